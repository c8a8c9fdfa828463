# %% [markdown]
# # Lab: the six points { #lab-the-six-points-from-scratch }
#
# In this lab you score six points with NumPy alone, find the boundary and draw it. To fit a model too, go on to
# [the lab from scratch](from-scratch.py). This one follows [lesson #](../lessons/straight-boundaries.md). Each step is an exercise, which
# is marked as you go, in the page or in the notebook. Each can call your earlier answers.

# %%
import matplotlib.pyplot as plt
import numpy as np

plt.style.use("boundaries.course")

X = np.array([[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]])
y = np.array([0, 0, 0, 1, 1, 1])

# %% [markdown]
# ## Look at the data
#
# `X` has one row for each point. `X[y == 0]` picks the rows of class 0, and `.T` turns them into a
# list of $x_1$ values and a list of $x_2$ values.


# %%
# Figure: Three rings near the origin, and three crosses further out.
def draw_points():
    _, ax = plt.subplots()
    ax.plot(*X[y == 0].T, "o", mfc="none", ms=8, label="class 0")
    ax.plot(*X[y == 1].T, "x", ms=8, label="class 1")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
    ax.set(xlim=(0, 4), ylim=(0, 3.5))
    ax.figure.legend(loc="outside lower center", ncols=2)
    return ax


draw_points()
plt.show()

# %% [markdown]
# ## Score each point
#
# The score is $z = w_1 x_1 + w_2 x_2 + b$, and we take these parameters:

# %%
w, b = np.array([1, 1]), -3

# %% [markdown]
# /// exercise | six-points/all_scores
# **Which point has the highest score?** Work it out by hand. Then make `scores` return the score of
# every row of `X`.
#
# Hint: `X @ w` takes the dot product of each row with `w`.
# ///

# %% tags=["solution"]
z = X @ w + b
top = X[z.argmax()]
print(z, "is highest at", top)

# %% [markdown] tags=["solution"]
# `X @ w` takes the dot product of each row with `w`. The highest score belongs to
# $({{ lab.top }})$, the cross furthest from the boundary.

# %% [markdown]
# ## Turn scores into probabilities
#
# $$
# g(z) = \frac{1}{1 + e^{-z}}
# $$
#
# /// exercise | six-points/own_sigmoid
# **Will any of the six probabilities be above 0.9?** Write `sigmoid` for an array of scores, and
# find out.
#
# Hint: `np.exp(-z)` is $e^{-z}$. The whole of the denominator needs brackets.
# ///


# %% tags=["solution"]
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


p = sigmoid(z)
surest = p.max()
print(p.round(2), f"is at most {surest:.2f}")

# %% [markdown] tags=["solution"]
# No: the largest is {{ lab.surest:.2f }}. The scores are all close to zero, so the model is not
# very sure of any point.

# %% [markdown]
# ## Predict
#
# /// exercise | six-points/accuracy_of
# **Can you predict the labels without calling `sigmoid`?** Return the accuracy of the scores `z`,
# as a number from 0 to 1. A tie goes to class 1.
#
# Hint: Compare `z` with one number to get the predictions. The mean of a list of true and false is
# the share that is true.
# ///

# %% tags=["solution"]
from_p = (p >= 0.5).astype(int)
from_z = (z >= 0).astype(int)
print(from_p, from_z)
print("accuracy:", np.mean(from_z == y))

# %% [markdown] tags=["solution"]
# The two agree, because [the sigmoid drops out](../lessons/decision-rule.md#the-sigmoid-drops-out).

# %% [markdown]
# ## Draw the boundary
#
# /// exercise | six-points/line_height
# **Where does the boundary meet each axis?** Solve $z = 0$ for $x_2$, and return the line's height
# at each value in the array `x1`.
#
# Hint: Move $w_1 x_1 + b$ to the other side, and divide by $w_2$. In the code they are `w[0]` and
# `w[1]`.
# ///

# %% tags=["solution"]
# Figure: A line from (0, {{ lab.up }}) to ({{ lab.across }}, 0), with the rings below it and the
# crosses above.
across, up = -b / w
print("It meets the axes at", across, "and", up)
x1 = np.array([0, 4])
x2 = -(w[0] * x1 + b) / w[1]

ax = draw_points()
ax.plot(x1, x2, color="k")
ax.text(0.2, 0.3, "predict 0")
ax.text(2.8, 2.8, "predict 1")
plt.show()

# %% [markdown]
# ## Break it
#
# /// exercise | six-points/bias_range
# Keep $\mathbf{w} = (1, 1)$. **For which biases are all six points still predicted rightly?**
# Return the two ends of that range, the lower first, for any points that `w` can separate. Decide which
# end belongs to the range.
#
# Hint: Every cross needs `X @ w + b` to be at least 0, so the one with the least `X @ w` sets the
# lower end. Which ring sets the upper?
# ///

# %% tags=["solution"]
for bias in [-4, -3.6, -3.5, -3, -2.1, -2]:
    right = np.sum((X @ w + bias >= 0) == y)
    print(f"b = {bias:4}: {right} right")

lowest = -(X @ w)[y == 1].min()
highest = -(X @ w)[y == 0].max()
print("from", lowest, "up to", highest)

# %% [markdown] tags=["solution"]
# The range is ${{ lab.lowest }} \le b < {{ lab.highest }}$. At the lower end two crosses are on
# the line, and a tie counts as class 1, so they are still right. At the upper end the rings are
# on the line, and the same rule makes them wrong.

# %% [markdown]
# ## A line with no slope
#
# /// exercise | six-points/score_grid
# **What does `height` do with $\mathbf{w} = (1, 0)$ and $b = -1.75$?** There is a way to find any
# boundary: see where the score changes sign on a grid. Return a table of the scores themselves,
# with a row for each value in `up` and a column for each value in `across`.
#
# Hint: `np.meshgrid(across, up)` gives two tables of that shape, one of $x_1$ and one of $x_2$.
# ///

# %% tags=["solution"]
# Figure: A vertical line at {{ lab.cut }}. All the rings and one cross are on its left, and the
# other crosses on its right.
grid_1, grid_2 = np.meshgrid(np.linspace(0, 4, 50), np.linspace(0, 3.5, 50))
w, b = [1, 0], -1.75
scores = w[0] * grid_1 + w[1] * grid_2 + b
cut = -b / w[0]

ax = draw_points()
ax.contour(grid_1, grid_2, scores, levels=[0], colors="k")
ax.text(0.4, 3.1, "predict 0")
ax.text(2.5, 3.1, "predict 1")
plt.show()

# %% [markdown] tags=["solution"]
# Solving for $x_2$ divides by $w_2 = 0$. Tracing the score divides by no weight, and it works for
# curves too. [Lesson #](../lessons/prediction-regions.md) builds on it.
