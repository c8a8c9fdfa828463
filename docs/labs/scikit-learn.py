# %% [markdown]
# # Lab: the same work in scikit-learn
#
# Outside this course you will fit models with scikit-learn. Here you repeat the
# [penguin lab](penguins.py) in it, meet the ways in which it differs, and then load a file of
# your own. Try each question yourself first.

# %%
from io import StringIO

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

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
# it otherwise. Its setting is `C`, which is `1 / l2`.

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
# **In scikit-learn's confusion matrix, which corner holds the Chinstraps that were missed?**
# Print it for the test set, and draw the boundary.

# %% tags=["solution"]
# Figure: The test birds, with a rising line between Adelies on the left and Chinstraps on the
# right.
print(confusion_matrix(y_test, model.predict(X_test)))

bd.plot_boundary(model, X_test, y_test)
plt.show()

# %% [markdown] tags=["solution"]
# The bottom left. Rows are true labels and columns are predictions, both in the order of
# `classes_`.

# %% [markdown]
# ## Your own data
#
# Download this lab as a notebook. Save your table as a CSV file beside it, with a first row of
# column names. In Colab, upload the file: press the folder at the left, and drop it there. Then set
# `source` to the file's name, such as `"mine.csv"`, and name two columns of numbers and a column of
# labels. Until you do, the cell reads a stand-in: all three species.
#
# If your spreadsheet writes 3,5 for 3.5 and puts semicolons between the columns, add
# `sep=";", decimal=","` to the call. If accents show as �, or a name that has one is not found,
# set `encoding` to `"cp1252"`, which Excel's plain CSV uses on Windows in western Europe and the
# Americas.

# %%
source = StringIO(birds.assign(species=species).to_csv(index=False))
features = ["bill length (mm)", "bill depth (mm)"]
label = "species"
encoding = "utf-8"

table = pd.read_csv(source, encoding=encoding, encoding_errors="replace")
print("columns:", list(table))
data = table[[*features, label]]
complete = data.dropna()
print("rows left out for gaps:", len(data) - len(complete))
print(complete[label].value_counts())

# %% [markdown]
# Check those counts: a misspelt label shows up as an extra class. The next cell fits three
# quarters of your table. On the other quarter, it compares the model with always guessing the
# commonest class. **Does your model beat the guess?**

# %%
# Figure: The regions fitted to three quarters of the table, under the other quarter. For the
# stand-in they are three wedges, one for each species.
A, B, y_A, y_B = train_test_split(
    complete[features], complete[label], random_state=0
)
mine = make_pipeline(StandardScaler(), LogisticRegression()).fit(A, y_A)
print(f"guessing: {np.mean(y_B == y_A.mode()[0]):.0%}")
print(f"model:    {mine.score(B, y_B):.0%}")

bd.plot_boundary(mine, B, y_B)
plt.show()

# %% [markdown]
# If the picture surprises you, see [Why does my plot look wrong?](../plot-clinic.md)
