# %% [markdown]
# # Lab: the penguins, from question to conclusion
#
# A field worker has a pair of calipers and a penguin that is either an Adelie or a Chinstrap. Can
# we give her a rule, and say how far to trust it? This lab uses lessons
# [#](../lessons/prediction-regions.md) to [#](../lessons/overfitting.md). Each question is an
# exercise, which is marked as you go, and can call your earlier answers.

# %%
import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
names = ["Adelie", "Chinstrap"]
axes = {"xlabel": "bill length (mm)", "ylabel": "bill depth (mm)"}

X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)
print(len(y_train), "to train,", len(y_test), "to test")

# %% [markdown]
# We put the test set away before looking at anything, and open it once, near the end.
#
# ## Look first

# %%
# Figure: The training birds. Adelies, the rings, have shorter bills than Chinstraps, the crosses.
# Their depths cover the same range.
bd.plot_points(X_train, y_train, names=names).set(**axes)
plt.show()

# %% [markdown]
# /// exercise | penguins/baseline
# **What accuracy would you get with no measurements at all?** Any model has to beat that. Return
# the accuracy of always guessing the commoner of the labels in `y`.
#
# Hint: The mean of the labels is the share of class 1. Either class may be the commoner.
# ///

# %% tags=["solution"]
baseline = np.mean(y_train == 0)
print(f"{baseline:.1%}")

# %% [markdown] tags=["solution"]
# Saying "Adelie" every time is right for {{ lab.baseline:.0% }} of the training birds.

# %% [markdown]
# ## One measurement or two?
#
# /// exercise | penguins/three_losses
# Depth alone looks useless. **Can it still help, when added to length?** Return three log losses on
# the points given: of a fit to the first column alone, to the second alone, and to both. Use no
# penalty.
#
# Hint: `X[:, [0]]` is a table of the first column. `bd.log_loss` takes the scores, which
# `decision_function` gives.
# ///

# %% tags=["solution"]
same = np.full(len(y_train), bd.logit(y_train.mean()))
print(f"neither {bd.log_loss(same, y_train):.3f}")
for title, columns in [("length", [0]), ("depth", [1]), ("both", [0, 1])]:
    table = X_train[:, columns]
    z = bd.fit(table, y_train).decision_function(table)
    print(f"{title:7} {bd.log_loss(z, y_train):.3f}")

# %% [markdown] tags=["solution"]
# It helps a good deal. A large Adelie has a bill as long as a small Chinstrap's, but it is deeper
# too. Depth tells the model how long a bill to expect.

# %% [markdown]
# ## Read the boundary
#
# /// exercise | penguins/length_rule
# **Before you run this: will the weight on depth be positive or negative?** Turn the fit into a
# rule: "Chinstrap if the length is at least `per_depth` times the depth, plus `start`". Return
# those two numbers. The weight on length, `w[0]`, is positive.
#
# Hint: Write out $w_1 x_1 + w_2 x_2 + b \ge 0$, and solve it for the length $x_1$.
# ///

# %% tags=["solution"]
# Figure: A rising line between the two clusters, with a narrow band of doubt along it.
model = bd.fit(X_train, y_train)
per_depth = -model.w[1] / model.w[0]
start = -model.b / model.w[0]
print("w =", model.w.round(2))

ax = bd.plot_boundary(model, X_train, y_train, names=names, shade=True)
ax.set(**axes)
plt.show()

# %% [markdown] tags=["solution"]
# It is negative: at a given length, a deeper bill points to Adelie. Solve $z \ge 0$ for the
# length $x_1$, dividing by $w_1$, which is positive:
#
# $$
# x_1 \ge {{ lab.per_depth:.2f }}\, x_2 {{ lab.start:+.1f }}
# $$

# %% [markdown]
# ## Would a curve do better?
#
# /// exercise | penguins/validated
# **How can you compare degrees without opening the test set?** Split the training set again, ten
# times, and return the mean accuracy on the parts held out. This function standardises, and uses
# `l2=1` because some of those smaller sets are separable. But it judges each fit on the wrong
# points.
#
# Hint: Score `B` against `y_B`. Standardise it with the mean and the spread of `A`, as the model
# expects.
# ///

# %% tags=["solution"]
means = []
for degree in [1, 2, 3]:
    accuracies = []
    for seed in range(10):
        A, B, y_A, y_B = bd.datasets.split(X_train, y_train, seed)
        m, s = A.mean(axis=0), A.std(axis=0)
        trial = bd.fit((A - m) / s, y_A, degree, l2=1)
        accuracies.append(trial.score((B - m) / s, y_B))
    means.append(np.mean(accuracies))
    print(f"degree {degree}: {means[-1]:.1%}")
gap = np.ptp(means) * len(y_B)

# %% [markdown] tags=["solution"]
# The degrees differ by {{ lab.gap:.1f }} of a bird in each validation set. With nothing to choose
# between them, keep the line: it can be worked out on a clipboard.

# %% [markdown]
# ## Allow "not sure"
#
# /// exercise | penguins/second_look
# When the calipers leave doubt, she can take a second look: a Chinstrap has a thin black line under
# its chin. **If she does so whenever $p$ is above 0.1 and below 0.9, how many birds is that, and
# how many mistakes remain?** Return both counts. A second look is always right.
#
# Hint: Combine arrays of true and false with `&`, and turn one over with `~`. Put brackets round
# each comparison.
# ///

# %% tags=["solution"]
p = model.predict_proba(X_train)[:, 1]
unsure = (p > 0.1) & (p < 0.9)
wrong = model.predict(X_train) != y_train
birds, looks = len(p), unsure.sum()
mistakes, remaining = wrong.sum(), np.sum(wrong & ~unsure)
doubt = bd.logit(0.9) / model.w[0]  # in mm of length, on each side
print(looks, "second looks among", birds)
print(mistakes, "mistakes before,", remaining, "after")

# %% [markdown] tags=["solution"]
# She looks again at {{ lab.looks }} of the {{ lab.birds }} birds, and the mistakes fall from
# {{ lab.mistakes }} to {{ lab.remaining }}. They all lay close to the line, where the model had
# said that it was unsure.

# %% [markdown]
# ## Open the test set
#
# /// exercise | penguins/expected_misses
# **From the training set, how many test birds do you expect the line to get wrong?** Fit to the
# training set, with no penalty. Return the number that you expect if it errs at the training set's
# rate, unrounded, and then the number that it does get wrong.
#
# Hint: Multiply the share of the training set that is wrong by the size of the test set.
# ///

# %% tags=["solution"]
# Figure: The test birds under the same line, with {{ lab.missed }} mistakes.
tested = len(y_test)
expected = tested * mistakes / birds
missed = np.sum(model.predict(X_test) != y_test)
print(f"expected {expected:.1f}, found {missed} of {tested}")

bd.plot_boundary(model, X_test, y_test, names=names).set(**axes)
plt.show()

# %% [markdown] tags=["solution"]
# At the training set's rate we would expect {{ lab.expected:.1f }}, and there are
# {{ lab.missed }}. That is luck, and no sign that the line is perfect.

# %% [markdown]
# ## Conclude
#
# /// exercise | penguins/field_rule
# **What do you tell the field worker?** Write `advise` for one bird. It returns `"look again"`
# where the model's $p$ is above 0.1 and below 0.9, and otherwise `"Adelie"` or `"Chinstrap"`. Then,
# on paper, tell her how well the rule works, and when not to use it.
#
# Hint: `p` is a single number here, so an `if` will do. Test for doubt before you choose a species.
# ///

# %% [markdown] tags=["solution"]
# Call the bird a Chinstrap if its bill length, in millimetres, is at least
# {{ lab.per_depth:.2f }} times the depth, plus {{ lab.start:.1f }}, but if it is within
# {{ lab.doubt:.1f }} mm of that, look under its chin. The line alone made
# {{ lab.missed }} mistakes on {{ lab.tested }} birds that played no part in making it, but that
# is a small sample: without the second look, expect a few in every hundred. Use it only on adults
# of these two species, because it will give a Gentoo or a chick one of the two names just as
# confidently.
