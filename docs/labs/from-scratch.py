# %% [markdown]
# # Lab: a whole logistic regression, from scratch
#
# Here you write all of it yourself, with NumPy alone: the cost, its gradient, the descent and the
# picture of the boundary. Then you bend the boundary, and add a penalty. If you have that to hand in as
# an assignment, you can [use its data](#use-your-own-file) and [save your program](#save-your-program).
#
# You need Python's loops and lists. Each piece of NumPy is explained when you first need it, and each step
# links to the lesson that says why it works. Allow two or three hours. Your code is kept in this
# browser, so you can stop and come back.
#
# **The lab is one program.** Each box can use what the boxes above it define, and the page runs those
# for you. So your `cost` can call your `sigmoid`. If an answer that it needs is not right yet, the page
# tells you which, and you can go on.

# %%
import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd  # only for the look of this page's pictures

plt.style.use("boundaries.course")

# %% [markdown]
# ## Load the data
#
# The file [bills.csv](bills.csv) has a line for each of 100 penguins. On it are the length and the depth
# of the bird's bill, in millimetres, and then its label: 0 for an Adelie, and 1 for a Chinstrap.
#
# `np.loadtxt` reads such a file into an **array**, which is like a list of lists, but can do arithmetic.
# Its `shape` is its number of rows, and then its number of columns. To pick a part of it, put the rows
# before a comma and the columns after. A lone `:` means "all of them", and `-1` is the last.

# %%
table = np.loadtxt("bills.csv", delimiter=",")
print("shape:", table.shape)
print("first row:", table[0, :])
print("its first two columns:", table[0, :2])
print("last column, first five rows:", table[:5, -1])

# %% [markdown]
# /// exercise | from-scratch/load_file
# Make `load` return two arrays. `X` is a table of the features, with a row for each bird. `y` is a flat
# array of the labels. The label is always in the last column, however many there are.
#
# Hint: You want all the rows, so start with `table[:, `. Then `:-1` is every column before the last.
# ///

# %%
# Figure: The rings, which are Adelies, have shorter bills than the crosses, which are Chinstraps. A few
# of each are mixed in the middle.
X, y = load("bills.csv")
ax = bd.plot_points(X, y, names=["Adelie", "Chinstrap"])
ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()

# %% [markdown]
# We want the line that parts these best. But nobody can check a sum over 100 birds by eye, so we will try each
# piece on three made-up points first, with a model that is only a guess. Call this the *tiny example*.

# %%
X = np.array([[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]])  # 3 points, 2 features
y = np.array([0, 1, 1])  # a label for each point
w = np.array([1.0, -1.0])  # a weight for each feature
b = 0.5  # the bias
print(X.shape, y.shape, w.shape)

# %% [markdown]
# A shape such as `(3,)` has one length: that array is flat, like a plain list.
#
# ## From a score to a probability
#
# A point's **score** $z$ is each feature times its weight, all added up, plus the bias. The first point is
# $(1, 2)$, so its score is $1 \times 1 + 2 \times (-1) + 0.5 = -0.5$. The
# [sigmoid](../lessons/sigmoid.md) $g$ turns a score into $p$, the probability of class 1:
#
# $$
# g(z) = \frac{1}{1 + e^{-z}}
# $$
#
# In NumPy, $e^{-z}$ is `np.exp(-z)`. Arithmetic on an array is done to each of its numbers, so one line
# serves for a single score and for a whole array of them.
#
# /// exercise | from-scratch/array_sigmoid
# Write `sigmoid`. It needs no loop.
#
# Hint: Divide 1 by all of `1 + np.exp(-z)`, which needs brackets round it.
# ///
#
# ## The cost
#
# How bad is our guess? For each point, take the probability that the model gave to the *true* label. That is $p$
# if the label is 1, and $1 - p$ if it is 0. The point's [loss](../lessons/fitting.md#a-price-for-being-wrong)
# is minus the natural logarithm of that. In NumPy, that logarithm is `np.log`.
#
# | $y$ | $z$ | $p$ | Given to $y$ | Loss |
# |--:|--:|--:|--:|--:|
# | 0 | {{ by_hand.z1 }} | {{ by_hand.p1:.3f }} | {{ by_hand.q1:.3f }} | {{ by_hand.l1:.3f }} |
# | 1 | {{ by_hand.z2 }} | {{ by_hand.p2:.3f }} | {{ by_hand.p2:.3f }} | {{ by_hand.l2:.3f }} |
# | 1 | {{ by_hand.z3 }} | {{ by_hand.p3:.3f }} | {{ by_hand.p3:.3f }} | {{ by_hand.l3:.3f }} |
#
# The third point is on the wrong side, and pays the most. The **cost** is the mean of the losses, here
# {{ by_hand.mean:.3f }}. The lessons call it the log loss, $L$. Here is that table as code, in two ways.
# Read the loops first.
#
# === "With loops"
#
#     `X[i, j]` is feature `j` of point `i`. Each score starts from the bias, so that the bias is added
#     only once.
#
#     /// snippet | from-scratch/cost_loops.py
#     ///
#
# === "With arrays"
#
#     `X @ w` is the inner loop, for every row at once: it multiplies each feature by its weight, and
#     adds up. `np.where` is the `if`, for every point at once: it takes from `p` where the label is 1,
#     and from `1 - p` elsewhere.
#
#     /// snippet | from-scratch/cost_arrays.py
#     ///
#
# /// exercise | from-scratch/mean_cost
# Write `cost`, for any number of points and of features. Call your `sigmoid`. Loops and arrays are
# both right, but arrays are many times faster, and you will soon call this a thousand times.
#
# Hint: Take the lines after the blank one in either tab, indent them under the `def`, and end with
# `return mean`. You can leave out the `print` lines.
# ///
#
# **A check that needs no marker.** With every weight and the bias at 0, every $p$ is 0.5. So the cost is
# $-\ln 0.5$, which is {{ by_hand.nothing:.3f }}, whatever the data. If yours is not, it has a mistake.
#
# Books write the loss with no `if`, as $-y \ln p - (1 - y) \ln(1 - p)$. That is the same number, because
# one of its halves is always multiplied by 0. But a very sure $p$ gets rounded to exactly 1, and then
# the computer meets $\ln 0$, and answers `nan`, "not a number". Choosing the half first avoids that.
#
# ## The gradient
#
# To lower the cost, we need to know which way to move each weight. The **slope** along a weight says how
# fast the cost rises as that weight rises. [Lesson #](../lessons/fitting.md#which-way-is-downhill) derives
# a short rule for it:
#
# 1. Find each point's **error**, $p - y$.
# 2. For a weight, multiply each error by the feature that the weight belongs to.
# 3. Take the mean over the points.
#
# For the bias, skip the second step. Here is the first weight of the tiny example:
#
# | $p - y$ | $x_1$ | $(p - y) \, x_1$ |
# |--:|--:|--:|
# | {{ by_hand.e1:.3f }} | 1 | {{ by_hand.t1:.3f }} |
# | {{ by_hand.e2:.3f }} | 3 | {{ by_hand.t2:.3f }} |
# | {{ by_hand.e3:.3f }} | 2 | {{ by_hand.t3:.3f }} |
#
# The mean of the last column is {{ by_hand.dw1:.3f }}. That is below 0, so raising the first weight would
# *lower* the cost. All the slopes together are the **gradient**. In the code, `dw` holds those along the
# weights, and `db` the one along the bias.
#
# === "With loops"
#
#     The first half of the loop is as before. `np.zeros(len(w))` is an array with a 0 for each weight, in which the
#     totals grow.
#
#     /// snippet | from-scratch/gradient_loops.py
#     ///
#
# === "With arrays"
#
#     `errors @ X` multiplies the errors by each column of `X`, and adds up. That gives one total for each
#     feature. For `@` to work, the two lengths that stand next to it must be equal: here both are 3.
#
#     /// snippet | from-scratch/gradient_arrays.py
#     ///
#
# /// exercise | from-scratch/cost_gradient
# Write `gradient`. It returns an array `dw`, and then a number `db`.
#
# Hint: It starts as `cost` does, as far as `p`. Remember to divide both totals by `len(y)`.
# ///
#
# ## Check it by a small step
#
# A wrong gradient gives no error message, so it is worth testing. A slope is a rise divided by a step,
# and we can measure both. Raise the first weight by 0.0001, and the cost goes from {{ by_hand.mean:.7f }} to
# {{ by_hand.nudged:.7f }}. That is a rise of {{ by_hand.rise:.7f }}. Divide it by 0.0001, and you have
# {{ by_hand.measured:.3f }}, as the rule said.
#
# /// exercise | from-scratch/small_step
# Measure the slope along `w[j]` in that way, with a step of 0.0001 upwards. Call your `cost` twice. The two
# columns that are printed should agree to about four digits. `w.copy()` is a new array with the same numbers, so changing it
# leaves `w` as it was.
#
# Hint: Add 0.0001 to `nudged[j]`. The rise is
# the cost with `nudged`, minus the cost with `w`.
# ///
#
# ## Descend
#
# Start with every weight and the bias at 0. Find the slopes, and take a small multiple of each slope
# *away* from its weight. Do the same for the bias, and repeat. That is
# [gradient descent](../lessons/fitting.md#walk-downhill), and the multiple is the **learning rate**.
#
# Say that a weight is 1, its slope is −0.4, and the rate is 0.5. Then the new weight is
# $1 - 0.5 \times (-0.4) = 1.2$. With arrays, `w - rate * dw` does that to every weight.
#
# /// exercise | from-scratch/descend
# Finish the loop. `X.shape[1]` is the number of features, and `_` is a name for a counter that is never used.
#
# Hint: It takes three lines. Get `dw, db` from your `gradient`, then change `w`, and then change `b`.
# ///
#
# **Another check.** The cost must fall at every step. If it rises or bounces, try a tenth of the rate. If
# it rises even at a tiny rate, a sign is wrong.
#
# ## Predict
#
# We predict 1 where $p \ge 0.5$, and [that is just where](../lessons/decision-rule.md#the-sigmoid-drops-out)
# the score is 0 or more. The **accuracy** is the share of the predictions that are right. Comparing two
# arrays with `==` gives a true or a false for each point, and `np.mean` counts a true as 1.
#
# /// exercise | from-scratch/predict_labels
# Write `predict`. A score of exactly 0 goes to class 1.
#
# Hint: Find the scores as in `cost`. `np.where(condition, 1, 0)` has a 1 wherever the condition is true.
# ///
#
# ## Put the features on one scale
#
# That is every piece of a fit. Try them on the birds, with two learning rates.

# %%
X, y = load("bills.csv")
for rate in [0.01, 0.001]:
    w, b, costs = descend(X, y, rate, steps=200)
    print("rate", rate, "ends with the costs", np.round(costs[-3:], 3))

# %% [markdown]
# At the larger rate the cost bounces, and at the smaller it crawls. The code is right, but the features are
# large numbers, far from 0, and [no one rate suits](../lessons/fitting.md#where-it-breaks-mixed-units) both their weights
# and the bias.
#
# The cure is to **standardise** each column: subtract its mean $m$, and divide by its standard deviation
# $s$, which is the typical distance from that mean. Lengths of 40 and 50 have $m = 45$ and $s = 5$. They
# become $(40 - 45)/5 = -1$ and $(50 - 45)/5 = 1$.
#
# `X.mean()` is the mean of the whole table. `X.mean(axis=0)` goes down the rows, and gives a mean for each
# column. `X - m` then takes each column's own mean from it.
#
# /// exercise | from-scratch/standard_columns
# Make `m` and `s` arrays, with a number for each column. Use them to make the standardised table `U`, and leave `X` as it was.
#
# Hint: `X.std` takes `axis=0` too. Subtract before you divide.
# ///
#
# ## Fit a line
#
# Descent on `U` finds weights `v` and a bias `c` that suit `U`. To draw the boundary over the birds, we
# [turn them back](../lessons/fitting.md#eq-multiplied-out) into a `w` and a `b` that suit millimetres.
#
# Say that a length has $m = 45$ and $s = 5$, and gets the weight 10. It adds $10 (x - 45) / 5$ to the score, which
# is $2x - 90$. So its real weight is $10 / 5 = 2$, and the bias loses $10 \times 45 / 5 = 90$. The two lines after
# `descend` do that for every feature.
#
# This box has nothing to finish. Press **Edit and run**, and then **Run**, and your own functions do the work.

# %% tags=["script"]
file = "bills.csv"
titles = ["bill length (mm)", "bill depth (mm)"]
X, y = load(file)
print("A line for", file, "whose labels are", np.unique(y))

zeros = np.zeros(X.shape[1])
dw, db = gradient(X, y, zeros, 0)
print(f"at zero, the cost is {cost(X, y, zeros, 0):.3f}")
print("and dw =", np.round(dw, 4), "db =", round(db, 4))

U, m, s = standardise(X)
v, c, costs = descend(U, y, rate=4, steps=1000)
w = v / s
b = c - np.sum(v * m / s)

print(f"at the end, the cost is {cost(X, y, w, b):.3f}")
print("w =", np.round(w, 3), "b =", round(b, 3))
print(f"accuracy {np.mean(predict(X, w, b) == y):.1%}")

# %% [markdown]
# Before you trust a fit, plot its list of costs. The page cannot run Matplotlib, but this code will be in the
# program that you save.

# %% tags=["script"]
# Figure: The cost drops steeply over the first few steps, and is flat long before the last.
fig, ax = plt.subplots(figsize=(4.6, 2.8), layout="constrained")
ax.plot(costs, color="k")
ax.set(xlabel="step", ylabel="cost", ylim=(0, None))
plt.show()

# %% [markdown]
# ## Draw the boundary
#
# The boundary is where the score is 0. To find it, cover the picture with a **grid** of made-up points, called
# nodes, and score each one. Matplotlib's `contour` then
# [traces where the scores pass 0](../lessons/prediction-regions.md#trace-the-score).
#
# `np.meshgrid` makes the grid. It pairs each value across with each value up, and returns two tables. One holds
# every node's $x_1$, and the other its $x_2$.

# %%
x1, x2 = np.meshgrid([1, 2, 3], [10, 20])
print(x1)
print(x2)

# %% [markdown]
# /// exercise | from-scratch/straight_grid
# Make `z` the table of the nodes' scores. Press Run before you change anything: the picture shows what
# `contour` makes of your three arrays, right or wrong, with the `w` and `b` that you have just fitted.
#
# Hint: `x1` and `x2` have one shape, so you can write the score as if they were single numbers.
# ///
#
# Here is the Matplotlib. `np.linspace(low, high, 100)` is 100 evenly spaced numbers, and `X[y == 0, 0]` is
# the first column of the rows whose label is 0.


# %% tags=["script"]
# Figure: A rising line, with the Adelies on its left and the Chinstraps on its right.
def draw(X, y, x1, x2, z, titles, heading):
    """The points, and the curve along which z is 0."""
    fig, ax = plt.subplots(layout="constrained")
    ax.plot(X[y == 0, 0], X[y == 0, 1], "o", mfc="none", label="class 0")
    ax.plot(X[y == 1, 0], X[y == 1, 1], "x", label="class 1")
    ax.contour(x1, x2, z, levels=[0], colors="k")
    ax.set(xlabel=titles[0], ylabel=titles[1], title=heading)
    fig.legend(loc="outside lower center", ncols=2)
    plt.show()


def span(column):
    """100 numbers, from just below the column to just above it."""
    margin = (column.max() - column.min()) / 20
    return np.linspace(column.min() - margin, column.max() + margin, 100)


x1, x2, z = score_grid(w, b, span(X[:, 0]), span(X[:, 1]))
draw(X, y, x1, x2, z, titles, f"A line for {file}")

# %% [markdown]
# ## Bend it
#
# The file [loaves.csv](loaves.csv) is made up. A baker has varied the heat and the time, and marked each of
# 120 loaves as good (1) or not (0). Both are measured from the recipe, on a scale from −1 to 1, so they need
# no standardising.

# %%
# Figure: The good loaves, the crosses, fill a slanting patch in the middle. The rings are all round them.
X, y = load("loaves.csv")
ax = bd.plot_points(X, y, names=["spoilt", "good"])
ax.set(xlabel="extra heat", ylabel="extra time")
plt.show()

# %% [markdown]
# No line can part these. But we need no new model, only
# [more features](../lessons/curved-boundaries.md): the products of powers of $x_1$ and $x_2$. The *degree* of
# such a product is the total of its two powers.
#
# | Degree | Features | For the point $(2, 3)$ |
# |---|---|---|
# | 1 | $x_1$, $x_2$ | 2, 3 |
# | 2 | $x_1^2$, $x_1 x_2$, $x_2^2$ | 4, 6, 9 |
# | 3 | $x_1^3$, $x_1^2 x_2$, $x_1 x_2^2$, $x_2^3$ | 8, 12, 18, 27 |
#
# Along each row, the power of $x_2$ counts up from 0, and $x_1$ gets what is left of the total. Anything to the
# power 0 is 1, so $x_1^2$ is the same as $x_1^2 x_2^0$.
#
# /// exercise | from-scratch/powers
# Return all the features up to `degree`, in the order of that table. In Python a power is written `**`.
# `np.column_stack` stands the arrays of a list side by side, as the columns of a table.
#
# Hint: Put the `append` inside a second loop, in which `k` runs from 0 up to `total` itself. `k` is the power of `x2`, and `(total - k)`, with its brackets, is
# the power of `x1`.
# ///
#
# ## Add a penalty
#
# Degree 6 makes {{ by_hand.terms }} features, which is enough to [bend round every stray loaf](../lessons/overfitting.md). A
# **penalty** holds the boundary back, by making large weights cost something. Its strength is $\lambda$, which
# is `l2` in the code. To try it, we go back to the tiny example.

# %%
X = np.array([[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]])
y = np.array([0, 1, 1])
w = np.array([1.0, -1.0])
b = 0.5

# %% [markdown]
# Square each weight, and add up: $1^2 + (-1)^2 = 2$. The bias is left out. Multiply by half of $\lambda$: with
# $\lambda = 6$, that makes $3 \times 2 = 6$. This is the penalty on the *sum* of the losses. Our cost is their *mean*,
# so divide by the number of points, $n$. The cost gains $6 / 3 = 2$.
#
# /// exercise | from-scratch/penalised_cost
# Add the penalty to your `cost`.
#
# Hint: `np.sum(w**2)` adds up the squares. Multiply by `l2 / 2`, and divide by `len(y)`.
# ///
#
# A new cost has new slopes. [Lesson #](../lessons/separation.md#descend-with-a-penalty) shows that each weight's slope gains
# $\lambda / n$ times that weight, and that the bias's slope stays as it was. Here $\lambda / n$ is $6 / 3 = 2$, so the first slope
# gains $2 \times 1 = 2$, and the second gains $2 \times (-1) = -2$.
#
# /// exercise | from-scratch/penalised_gradient
# Add the penalty's slopes to your `gradient`.
#
# Hint: A number times the array `w` is an array, which you can add to `dw`.
# ///
#
# /// exercise | from-scratch/penalised_descent
# Copy in the lines of your `descend`, and make them use the two penalised functions. The weights should come out smaller with the
# penalty.
#
# Hint: Two lines change. Each calls the penalised function in place of the plain one, and passes `l2` last.
# ///
#
# ## Fit a curve
#
# To `gradient` and `predict`, the {{ by_hand.terms }} powers are a table like any other. If your functions use loops, this box
# takes a while, and so does each run of the next exercise, which needs it.

# %% tags=["script"]
file = "loaves.csv"
titles = ["extra heat", "extra time"]
degree = 6
l2 = 1
X, y = load(file)
print("A curve for", file, "with l2 =", l2)

U = powers(X, degree)
w, b, costs = penalised_descend(U, y, l2, rate=1, steps=1000)
print("U has the shape", U.shape)
print(f"the penalised cost is {costs[-1]:.3f}")
print(f"accuracy {np.mean(predict(U, w, b) == y):.1%}")

# %% [markdown]
# This model has {{ by_hand.terms }} weights, so each node of the grid needs its {{ by_hand.terms }} features too. `powers` wants a table with a row for
# each point. So flatten the grid with `ravel`, score the rows, and fold the scores back with `reshape`. Here is that
# journey, with the sum of the two features standing in for a score.

# %%
x1, x2 = np.meshgrid([1, 2, 3], [10, 20])  # each has the shape (2, 3)
nodes = np.column_stack([x1.ravel(), x2.ravel()])  # (6, 2)
sums = nodes[:, 0] + nodes[:, 1]  # (6,)
print(nodes)
print(sums.reshape(x1.shape))  # (2, 3) again

# %% [markdown]
# /// exercise | from-scratch/curved_grid
# Run this as it is, and see the mistake that most people make first. Then give each node its true score.
#
# Hint: Make `nodes` as above. Their scores are `powers(nodes, degree) @ w + b`.
# ///

# %% tags=["script"]
# Figure: A closed, slanting curve goes round the good loaves.
x1, x2, z = curved_grid(w, b, degree, span(X[:, 0]), span(X[:, 1]))
draw(X, y, x1, x2, z, titles, f"Degree {degree}, penalty {l2}")

# %% [markdown]
# **What does the penalty do to the picture?** In the box that fits the curve, set `l2` to 0, and then to 100.
# Each time, run the last exercise again to see the boundary.

# %% tags=["solution"]
for strength in [0, 1, 100]:
    v, c, costs = penalised_descend(U, y, strength, rate=1, steps=1000)
    right = np.mean(predict(U, v, c) == y)
    print(
        f"l2 = {strength:3}: {right:.0%} right, v up to {max(abs(v)):.2f}"
    )

# %% [markdown] tags=["solution"]
# With no penalty the weights grow, and the boundary follows these particular loaves more closely. They would go on growing, with more
# steps. With a strong one they are almost 0, and the model has learned very little. The accuracy on the fitted points
# cannot choose between these: for that, [hold some points out](../lessons/overfitting.md#judge-on-points-that-the-fit-has-not-seen).

# %% [markdown]
# ## Use your own file
#
# You need a text file of numbers, with two features and then a label of 0 or 1 on each line, and commas between them.
#
# 1. Go to the box under [Fit a line](#fit-a-line), or the one under [Fit a curve](#fit-a-curve), and press **Edit and run**.
# 2. Press **Add a file**, and choose yours. It stays in this tab, and is sent nowhere. After a reload, add it again.
# 3. In the box's first line, put your file's name in place of ours. In the second, say what its columns hold.
# 4. Press **Run**. Then run the exercise that comes next, to see your boundary. Labels other than 0 and 1
#    give a wrong fit with no error, so change any in the file.
#
# In a notebook, put the file beside it. In Colab, drop it on the folder at the left.
#
# If your file starts with a line of names, delete that line first. For a curve, the features should lie between about −1 and 1, or their sixth powers will be
# enormous. If they do not, add `X, m, s = standardise(X)` after loading them.
#
# An assignment may spell the same things differently:
#
# | Here | Elsewhere |
# |---|---|
# | $n$ points | $m$ examples, and then $n$ is the number of features |
# | `cost`, $L$ | `compute_cost`, $J$ |
# | `dw, db` | `dj_db, dj_dw`, with the bias first |
# | `rate`, `l2` | `alpha`, `lambda_` |
# | `powers` | `map_feature` |
# | `w` and `b` | One array `theta`, with a column of 1s in `X`. Then `theta[0]` is the bias, so leave it out of the penalty. |
#
# If it asks for descent on features that are not standardised, expect to need a tiny rate, a good starting point and very many steps.
#
# ## Save your program
#
# On the site, a button here saves your work as one program. A notebook is one already: run its cells from the top.
#
# /// script | from_scratch.py
# The program has your functions, the boxes under “Fit a line” and “Fit a curve” with any changes of yours, and the Matplotlib that draws.
# It needs only NumPy and Matplotlib. Put it in a folder with its data, which is [bills.csv](bills.csv) and
# [loaves.csv](loaves.csv) unless you chose your own. Then run `python from_scratch.py` there. Close each picture to get the next.
# ///
#
# Next, [do the same in scikit-learn](scikit-learn.py), where the fit is one line. If a picture of yours goes wrong, see
# [Why does my plot look wrong?](../plot-clinic.md)
#
# //// details | The code behind the answers
# /// snippet | from-scratch/by_hand.py
# ///
# ////
