# %% [markdown]
# # Lab: a whole study of heart disease
#
# An angiogram shows whether the heart's arteries have narrowed, but it means passing a tube into
# them. Can milder tests say who needs one? Here are the records of {{ lab.patients }} patients of
# the Cleveland Clinic, with words, gaps and all. You will take them from the raw table to one honest
# test. The lab builds on [lesson #](../lessons/categories.md), and each step is a marked exercise,
# which can call your earlier answers. The checks try your function on small tables of their own, so use
# only what is passed to it, and not the patients' `X` or `y`.

# %%
import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
classes = ["well", "ill"]

table, label = bd.datasets.heart()
patients, ill = len(label), label.sum()
for name, cells in table.items():
    print(f"{name:16}", *(f"{cell!s:12}" for cell in cells[:3]))

# %% [markdown]
# ## Look first
#
# Those are the first three patients. The label is 1, "ill", for the {{ lab.ill }} whose angiogram
# showed an artery narrowed by more than half. We call the rest "well". Angina is chest pain that comes
# from the heart, and `chest_pain` says how like it a patient's usual pain was. The peak heart rate,
# `exercise_angina` and the two `st_` columns, which describe a dip in the heart's electrical trace (ECG), come from an exercise
# test. `vessels` counts the large arteries, 0 to 3, that showed up in a moving X-ray (fluoroscopy), and
# `scan` is the kind of defect that a scan of its blood flow found.
#
# /// exercise | heart/whole_rows
# **Which patients have every value?** `table` is a dict of columns. A gap is NaN in a column of
# floats, and `""` in a column of words. Return an array that is true for each row with no gap.
#
# Hint: NaN is not equal to anything, even to itself. `np.isnan` finds it, but only among numbers.
# ///

# %% tags=["solution"]
for name, cells in table.items():
    gaps = np.isnan(cells) if cells.dtype == float else cells == ""
    if gaps.any():
        print(name, "has", gaps.sum(), "gaps")

# %% [markdown] tags=["solution"]
# So few rows have a gap that we can leave them out. With many, that would waste data, and could
# mislead: a test may be skipped *because* a patient seems well. Then fill each gap with the training
# set's median, and add a column that says where you did.

# %% [markdown]
# ## Split, and beat the guess
#
# `heart_encoded` gives the whole rows, with their words turned into numbers. You will write that step
# next. We put a quarter of the patients away now, and open that test set once, at the end.

# %%
# Figure: The training patients by age and peak heart rate. The ill, the crosses, tend to have the
# lower rates, but the classes overlap widely on both sides of a gently rising line.
X, y, names = bd.datasets.heart_encoded()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)
trained, tested, terms = len(y_train), len(y_test), len(names)

pair = X_train[:, [names.index("age"), names.index("peak_heart_rate")]]
ax = bd.plot_boundary(bd.fit(pair, y_train), pair, y_train, names=classes)
ax.set(xlabel="age (years)", ylabel="peak heart rate (beats a minute)")
plt.show()

# %% [markdown]
# /// exercise | heart/two_scores
# **Do these two columns beat a guess?** Return two counts: the rows that you get right by always
# guessing the commoner class, and the rows that a fit with no penalty gets right.
#
# Hint: Compare the predictions with `y`, and add up the matches.
# ///

# %% tags=["solution"]
guessed = np.bincount(y_train).max()
by_two = np.sum(bd.fit(pair, y_train).predict(pair) == y_train)
print(guessed, by_two, "of", trained)

# %% [markdown] tags=["solution"]
# They do, by {{ lab.by_two }} to {{ lab.guessed }}. But no simple boundary in this picture could do much
# better. To pull the classes apart, we need the other columns.

# %% [markdown]
# ## Encode the words
#
# /// exercise | heart/encode
# **Turn a column of words into numbers.** Give each word in `cells` but the commonest a column of
# 0s and 1s, in the order of `np.unique`. The commonest makes a good reference, because every other
# word is compared with it.
#
# Hint: `counts.argmax()` is the place of the commonest word, and `np.delete` takes it out.
# ///

# %% tags=["solution"]
print(*(name for name in names if ":" in name), sep="\n")

# %% [markdown] tags=["solution"]
# Chest pain needs three columns, for its four kinds. With the columns of numbers, the model has {{ lab.terms }} weights.

# %% [markdown]
# ## Standardise by the training rows
#
# A penalty charges every weight alike, so the columns should be on one scale. For simplicity, we
# treat the columns of 0s and 1s like the rest.
#
# /// exercise | heart/rescale
# **Whose mean should a new patient be measured from?** Standardise each column of `other` with the
# mean and the standard deviation of the same column of `train`.
#
# Hint: `train.mean(axis=0)` has one mean for each column, and so has `train.std(axis=0)`.
# ///

# %% [markdown] tags=["solution"]
# The training set's. The mean and the spread are part of the model. One new patient has no spread at
# all, and a prediction should not depend on who else came in that day.

# %% [markdown]
# ## Cross-validate the penalty
#
# /// exercise | heart/held_out_p
# **How strong should the penalty be?** This function should give each row the probability from a
# model that never saw its [fold](../lessons/overfitting.md#cross-validation). But the held-out rows
# get in, in two places. Run it before and after you correct it, and watch which penalty looks best.
#
# Hint: `~held` picks the other rows. They alone should set `m`, `s` and the fit.
# ///


# %% tags=["solution"]
def fitted(X, y, l2):
    """A model for standardised rows, converted back to real units."""
    m, s = X.mean(axis=0), X.std(axis=0)
    model = bd.fit((X - m) / s, y, l2=l2)
    return bd.LogisticModel(model.w / s, model.b - model.w @ (m / s))


def held_out_z(X, y, fit):
    z, fold = np.zeros(len(y)), np.arange(len(y)) % 5
    for held in (fold == k for k in range(5)):
        z[held] = fit(X[~held], y[~held])(X[held])
    return z


def with_penalty(l2):
    return lambda X, y: fitted(X, y, l2).decision_function


strengths = [0.1, 0.3, 1, 3, 10, 30, 100, 300]
own = [with_penalty(l2)(X_train, y_train)(X_train) for l2 in strengths]
crossed = [
    held_out_z(X_train, y_train, with_penalty(l2)) for l2 in strengths
]
losses = [bd.log_loss(z, y_train) for z in crossed]
best, z_held = strengths[np.argmin(losses)], crossed[np.argmin(losses)]
accuracy = np.mean((z_held >= 0) == y_train)
print("the best penalty is", best)

# %% tags=["solution"]
# Figure: As the penalty grows, the training loss only rises. The cross-validated loss first falls, to
# its lowest at a penalty of {{ lab.best:g }}, and then rises.
_, ax = plt.subplots(figsize=(4.6, 3))
training = [bd.log_loss(z, y_train) for z in own]
ax.semilogx(strengths, training, "--", color="C4", label="training")
ax.semilogx(strengths, losses, "o-", color="C3", label="cross-validated")
ax.set(xlabel="penalty $\\lambda$", ylabel="log loss")
ax.legend()
plt.show()

# %% [markdown] tags=["solution"]
# On its own rows the weakest penalty always wins. On held-out rows the best is
# $\lambda = {{ lab.best:g }}$, which gets {{ lab.accuracy:.0% }} of them right. We choose by the loss,
# because it is steadier than a count, and because the next step relies on the probabilities.

# %% [markdown]
# ## A leak
#
# When a model learns from anything that it would not have in use, its accuracy flatters it. That is a
# **leak**. The held-out rows are such a thing, and their labels most of all. Suppose
# that our patients had 2,000 more columns, all pure noise. We keep the 20 that best follow the label,
# and cross-validate a model of those alone. **What accuracy do you expect, if we choose the 20 once, from
# all the rows? And if we choose them afresh for each fold, from the rows that are being fitted?**

# %% tags=["solution"]
noise = np.random.RandomState(0).normal(size=(trained, 2000))


def best_twenty(X, y):
    return np.argsort(-np.abs((y - y.mean()) @ X))[:20]


def choose_and_fit(X, y):
    kept = best_twenty(X, y)
    model = fitted(X[:, kept], y, best)
    return lambda new: model.decision_function(new[:, kept])


chosen = noise[:, best_twenty(noise, y_train)]
z_before = held_out_z(chosen, y_train, with_penalty(best))
z_inside = held_out_z(noise, y_train, choose_and_fit)
before, inside = (
    np.mean((z >= 0) == y_train) for z in (z_before, z_inside)
)
print(f"chosen before: {before:.0%}, chosen inside: {inside:.0%}")

# %% [markdown] tags=["solution"]
# Chosen before, noise gets {{ lab.before:.0% }}, because the choice had seen every label. Chosen
# inside, it gets {{ lab.inside:.0% }}, about what guessing does. Another common leak is a column that
# was filled in *after* the label was known, such as "was sent for surgery". No split catches that one.

# %% [markdown]
# ## Let the costs choose a threshold
#
# From here on we keep the penalty that cross-validation chose, $\lambda = {{ lab.best:g }}$.
#
# /// exercise | heart/cost_of
# **Say that a missed patient costs `miss`, and a needless angiogram costs 1.** Use the threshold that
# [those costs imply](../lessons/thresholds.md#let-the-costs-choose), and return the total cost of the
# mistakes.
#
# Hint: The threshold is the cost of a false alarm, divided by the sum of the two costs.
# ///

# %% tags=["solution"]
miss = 4
t = 1 / (1 + miss)
for threshold in [0.5, t]:
    counts = bd.confusion_matrix(y_train, z_held >= bd.logit(threshold))
    cost = miss * counts.fn + counts.fp
    print(
        f"t = {threshold}: {counts.fn} missed, {counts.fp} needless, {cost = }"
    )

# %% [markdown] tags=["solution"]
# We take a miss to cost {{ lab.miss }}, a made-up figure, so $t = {{ lab.t }}$. These counts come from
# the cross-validated probabilities. The test set is still shut.

# %% [markdown]
# ## Read the odds ratios
#
# /// exercise | heart/odds_ratio
# **What do ten more beats a minute do to the odds?** A feature with the standard deviation `s` has
# the weight `v` once it is standardised. Return the factor by which `step` more of its real units
# multiply the odds.
#
# Hint: The weight in real units is `v / s`. The odds are $e$ to the power of the score.
# ///

# %% tags=["solution"]
final = fitted(X_train, y_train, best)
steps = [10 if spread > 5 else 1 for spread in X_train.std(axis=0)]
ratios = np.exp(final.w * steps)
top = np.argsort(np.abs(final.w) * X_train.std(axis=0))[-8:]
per_vessel = ratios[names.index("vessels")]
ten_beats = ratios[names.index("peak_heart_rate")]
print(f"a vessel: {per_vessel:.2f}, ten beats: {ten_beats:.2f}")

# %% tags=["solution"]
# Figure: The eight columns that move the score most. Being female, any chest pain rather than none,
# and a higher heart rate lower the odds. The others raise them.
_, ax = plt.subplots(figsize=(4.6, 3.3))
rows = [
    names[j] + ("" if ":" in names[j] else f" +{steps[j]}") for j in top
]
ax.hlines(rows, 1, ratios[top], color="C4", linewidth=1)
ax.semilogx(ratios[top], rows, "o", color="C3")
ax.axvline(1, color="k", linewidth=1)
ax.set(xlabel="odds ratio", xlim=(0.2, 5))
ax.set_xticks([0.25, 0.5, 1, 2, 4], ["¼", "½", "1", "2", "4"])
ax.minorticks_off()
plt.show()

# %% [markdown] tags=["solution"]
# Ten more beats multiply the odds by {{ lab.ten_beats:.2f }}, and each vessel by {{ lab.per_vessel:.1f }},
# with the other columns held still. The
# penalty has pulled most ratios towards 1, so these describe the model, and are no estimates to
# publish. Nor are they causes. Chest pain does not protect anyone: these patients were all sent for
# an angiogram, and those with no pain were probably sent because of other, worse signs.

# %% [markdown]
# ## Draw it
#
# The model has {{ lab.terms }} columns, and a picture has two axes. **Which would show its boundary
# truly for every patient: a slice through two columns, or the patients along their score?**

# %% tags=["solution"]
# Figure: A slice through ST depression and peak heart rate, at a threshold of 0.5. It has a rising
# line for each count of vessels, and each further vessel leaves more room for "ill".
across, up = names.index("st_depression"), names.index("peak_heart_rate")
_, ax = plt.subplots()
ax.set(xlabel="ST depression (mm)", ylabel="peak heart rate")
ax.set_title("A man with no pain, usual in all else")
named = bd.LogisticModel(final.w, final.b, feature_names=names)
view = {"features": (across, up), "by": "vessels", "names": classes}
bd.plot_boundary(named, X_train, y_train, ax=ax, **view)
plt.show()

# %% tags=["solution"]
# Figure: Every training patient along the score, with the boundary at our lower threshold. Nearly all
# of the ill are to its right, and so are many of the well.
z = final.decision_function(X_train)
height = y_train + np.random.RandomState(0).uniform(-0.3, 0.3, trained)
_, ax = plt.subplots(figsize=(4.6, 2.9))
ax.set(xlabel="score $z$", ylabel="label $y$", yticks=[0, 1])
sign = bd.LogisticModel([1, 0], 0)
view = {"threshold": t, "names": classes}
bd.plot_boundary(sign, np.c_[z, height], y_train, ax=ax, **view)
plt.show()

# %% [markdown] tags=["solution"]
# The score. Each line of the slice is true only for patients with the values that are held, though
# all the patients are drawn on it. Along the score, every cross on the left is a real miss.
# But these are the rows that were fitted, so there are fewer misses than cross-validation found.

# %% [markdown]
# ## Test once
#
# We take a miss to cost {{ lab.miss }} needless angiograms, which makes the threshold {{ lab.t }}.
#
# /// exercise | heart/rates
# **Every choice is made, so open the test set.** Doctors ask for two shares. The *sensitivity* is
# the share of the ill who are predicted ill, and the *specificity* is the share of the well who are
# predicted well. Return both, for the threshold `t`.
#
# Hint: `alarm[y == 1]` holds the predictions for the ill alone.
# ///

# %% tags=["solution"]
counts = bd.confusion_matrix(y_test, final.predict(X_test, t))
found, sick = counts.tp, counts.tp + counts.fn
cleared, well = counts.tn, counts.tn + counts.fp
print(f"sensitivity {found / sick:.0%}, specificity {cleared / well:.0%}")
print(f"at t = 0.5, {final.score(X_test, y_test):.0%} right")
print(f"guessing, {np.mean(y_test == y_train.mean().round()):.0%} right")

# %% [markdown] tags=["solution"]
# The rule finds {{ lab.found }} of the {{ lab.sick }} who are ill, and spares {{ lab.cleared }} of the
# {{ lab.well }} who are well an angiogram. With so few patients, either share could be off by ten
# points or more. If you now go back and change the model, this test no longer counts.

# %% [markdown]
# ## Whom it does not describe
#
# These patients were referred to one hospital in the 1980s, and two in three were men. Nearly half
# were ill, far more than among people at large, so its probabilities would be
# [much too high](../lessons/rare-classes.md#only-the-bias-moves) for screening. Tests and treatments
# have changed since. The model is here to teach a method, and says nothing about your own heart.
#
# To do the same study with a library, and then with a table of your own, go on to the
# [scikit-learn lab](scikit-learn.py#a-whole-table).
