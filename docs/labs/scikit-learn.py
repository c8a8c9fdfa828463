# %% [markdown]
# # Lab: the same work in scikit-learn
#
# Outside this course you will fit models with scikit-learn. Here you repeat the
# [penguin lab](penguins.py) in it, meet the ways in which it differs, and then fit a whole table with
# words and gaps: first the heart patients', and then your own. Try each question yourself first.

# %%
from io import StringIO

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import (
    GridSearchCV,
    cross_val_score,
    train_test_split,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    OneHotEncoder,
    PolynomialFeatures,
    StandardScaler,
)

import boundaries as bd

plt.style.use("boundaries.course")

table, species = bd.datasets.penguins()
birds = pd.DataFrame(table, columns=["bill length (mm)", "bill depth (mm)"])
X, y = birds[species != "Gentoo"], species[species != "Gentoo"]
X_train, X_test, y_train, y_test = train_test_split(
    X, y, stratify=y, random_state=0
)
X_train.head(3)

# %% [markdown]
# `stratify=y` keeps the two species in the same proportions in both sets.
#
# ## Fit
#
# The labels are now words. **Which species will scikit-learn treat as class 1?** Fit a
# `LogisticRegression`, and look at its `classes_`, `coef_` and `intercept_`.

# %% tags=["solution"]
model = LogisticRegression().fit(X_train, y_train)
print(model.classes_)
print("w =", model.coef_[0].round(2))
print("b =", model.intercept_[0].round(2))

# %% [markdown] tags=["solution"]
# It sorts the labels, and the second is class 1: here Chinstrap. Always check, because the order
# decides the sign of every weight.

# %% [markdown]
# ## Compare
#
# **Will `bd.fit` give the same weights?** If not, find the `l2` that makes the two agree.

# %% tags=["solution"]
print("scikit-learn", model.coef_[0].round(2))
for l2 in [0, 0.1, 1, 10]:
    ours = bd.fit(X_train, y_train == "Chinstrap", l2=l2)
    print(f"l2 = {l2:<7}", ours.w.round(2))

# %% [markdown] tags=["solution"]
# Only with `l2=1`. scikit-learn adds a
# [penalty](../lessons/separation.md#a-penalty-gives-it-a-bottom) of that strength unless you tell
# it otherwise. Its setting is `C`, which is `1 / l2`. From version 1.10 it prefers `alpha`, which is
# `l2` itself.

# %% [markdown]
# ## Choose a degree
#
# A *pipeline* chains steps into one model, so that new points are standardised exactly as the
# training set was. `cross_val_score` cuts the training set into five parts, and holds out each in
# turn. **Does a curve beat the line?**


# %% tags=["solution"]
def curved(degree):
    return make_pipeline(
        StandardScaler(),
        PolynomialFeatures(degree, include_bias=False),
        LogisticRegression(),
    )


for degree in [1, 2, 3]:
    accuracy = cross_val_score(curved(degree), X_train, y_train).mean()
    print(f"degree {degree}: {accuracy:.1%}")

# %% [markdown] tags=["solution"]
# No. Neither curve does better, so keep the line.

# %% [markdown]
# ## Test and draw
#
# **In scikit-learn's confusion matrix, which corner counts the Adelies that were called
# Chinstraps?**
# Print it for the test set, and draw the boundary.

# %% tags=["solution"]
# Figure: The test birds, with a rising line between Adelies on the left and Chinstraps on the
# right.
print(confusion_matrix(y_test, model.predict(X_test)))

bd.plot_boundary(model, X_test, y_test)
plt.show()

# %% [markdown] tags=["solution"]
# The top right. Rows are true labels and columns are predictions, both in the order of
# `classes_`.

# %% [markdown]
# ## A whole table
#
# The table of the [heart lab](heart.py) has numbers, words and gaps. A `ColumnTransformer` sends each
# kind of column through steps of its own. Here a gap among numbers is filled with the median, and a
# new column records that it was. Each word gets a column of 0s and 1s, and so does a gap among words.
# All of it is in the pipeline, so all of it is learned from the training rows alone.


# %%
def for_table(numbers, words):
    fill = SimpleImputer(strategy="median", add_indicator=True)
    encode = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    steps = [
        ("numbers", make_pipeline(fill, StandardScaler()), numbers),
        ("words", encode, words),
    ]
    prepare = ColumnTransformer(steps, verbose_feature_names_out=False)
    return make_pipeline(prepare, LogisticRegression(max_iter=1000))


columns, ill = bd.datasets.heart()
patients = pd.DataFrame(columns).replace("", np.nan)
disease = np.where(ill, "yes", "no")
A, B, y_A, y_B = train_test_split(
    patients, disease, stratify=disease, random_state=0
)
numbers = list(patients.select_dtypes("number"))
words = [name for name in patients if name not in numbers]
print(words)

# %% [markdown]
# `GridSearchCV` cross-validates each setting that you list, and then fits the best to the whole
# training set. The penalty's setting is `C`, or from version 1.10 `alpha`, which is 1 over `C`.
# **Which does it choose: 0.01, 0.1, 1 or 10 for `C`? Draw the boundary for each kind of scan.**

# %% tags=["solution"]
# Figure: A slice through ST depression and peak heart rate, with a parallel line for each kind of
# scan. The line for a reversible defect leaves the most room for disease.
Cs = [0.01, 0.1, 1, 10]
settings = {"logisticregression__C": Cs}
if "alpha" in LogisticRegression().get_params():
    settings = {"logisticregression__alpha": [1 / C for C in Cs]}
search = GridSearchCV(
    for_table(numbers, words), settings, scoring="neg_log_loss"
).fit(A, y_A)
print("C =", Cs[search.best_index_])
print(f"test accuracy: {np.mean(search.predict(B) == y_B):.0%}")

shown = ("st_depression", "peak_heart_rate")
bd.plot_boundary(search, A, y_A, features=shown, by="scan")
plt.show()

# %% [markdown] tags=["solution"]
# `plot_boundary` holds each other number at its median, and each other word at its commonest. To
# choose for yourself, add `at={"sex": "female"}`.

# %% [markdown]
# ## Your own data
#
# Download this lab from the site, as a notebook. Save your table as a CSV file beside it, with a first row of
# column names. In Colab, upload the file: press the folder at the left, and drop it there. Then set
# `source` to the file's name, such as `"mine.csv"`, and name the column of labels. Until you do, the
# cell reads a stand-in: the heart patients.
#
# List any names and identifiers under `leave_out`, and any numbers that are really codes, such as
# postcodes, under `codes`. If your spreadsheet writes 3,5 for 3.5 and puts semicolons between the
# columns, add `sep=";", decimal=","` to the call. If accents show as �, or a name that has one is not
# found, set `encoding` to `"cp1252"`, which Excel's plain CSV uses on Windows in western Europe and
# the Americas.

# %%
source = StringIO(patients.assign(disease=disease).to_csv(index=False))
label = "disease"
leave_out = []
codes = []
encoding = "utf-8"

table = pd.read_csv(
    source, encoding=encoding, encoding_errors="replace", na_values="?"
)
print("rows with no label:", table[label].isna().sum())
table = table.dropna(subset=label).dropna(axis=1, how="all")
print(table[label].value_counts().to_string(), end="\n\n")

X, y = table.drop(columns=[label, *leave_out]), table[label]
numbers = [name for name in X.select_dtypes("number") if name not in codes]
words = [name for name in X if name not in numbers]
kinds = ["numbers" if name in numbers else "words" for name in X]
pd.DataFrame(
    {"read as": kinds, "values": X.nunique(), "gaps": X.isna().sum()}
)

# %% [markdown]
# Check how it was read. A misspelt label shows up as an extra class. Words with nearly as many values
# as there are rows are names, or else numbers with a unit or a stray word among them. The next cell
# fits three quarters of your table. On the other quarter, it compares the model with always guessing
# the commonest class. **Does your model beat the guess?** If one class is rare, even a useful model may
# not, so read its confusion matrix too.

# %%
A, B, y_A, y_B = train_test_split(X, y, random_state=0)
mine = for_table(numbers, words).fit(A, y_A)
print(f"guessing: {np.mean(y_B == y_A.mode()[0]):.0%}")
print(f"model:    {mine.score(B, y_B):.0%}")
print(confusion_matrix(y_B, mine.predict(B)))

weights = pd.Series(mine[-1].coef_[-1], mine[0].get_feature_names_out())
print(f"\nThe weights, for {mine.classes_[-1]}:")
print(weights.round(2).to_string(max_rows=40))

# %% [markdown]
# On a small table, another `random_state` can move that accuracy by ten points.
# A number's weight is for one standard deviation. A word's weight means something only beside those
# of the other words in its column. For two classes, the next picture has the held-out rows along
# their score. Each one on the wrong side of 0 is a mistake.

# %%
# Figure: For the stand-in, the scores of "no" lie mostly below 0, and those of "yes" mostly above.
if len(mine.classes_) == 2:
    z = mine.decision_function(B)
    bins = np.histogram_bin_edges(z, 15)
    _, ax = plt.subplots(figsize=(4.6, 2.8))
    for name, line in zip(mine.classes_, ["-", "--"], strict=True):
        style = {"histtype": "step", "linestyle": line, "linewidth": 2}
        ax.hist(z[y_B == name], bins, label=name, **style)
    ax.axvline(0, color="k")
    ax.set(xlabel="score $z$", ylabel="rows")
    ax.legend()
plt.show()

# %% [markdown]
# Last comes a slice through two of the numbers. It holds the other columns at the values of the row
# that the model is least sure of, so the boundary passes close to that row. Every other row has its own
# values in those columns, so a point on the wrong side need not be a mistake.

# %%
# Figure: For the stand-in, a slice with one straight boundary across it. Most of "yes" lies on one
# side, and most of "no" on the other.
amounts = [name for name in numbers if X[name].nunique() > 5] or numbers
shown = weights.reindex(amounts).abs().nlargest(2).index
doubtful = B.iloc[mine.predict_proba(B).max(axis=1).argmin()]
if len(shown):
    bd.plot_boundary(mine, B, y_B, features=list(shown), at=doubtful)
plt.show()

# %% [markdown]
# If a picture surprises you, see [Why does my plot look wrong?](../plot-clinic.md)
