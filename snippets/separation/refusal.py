from textwrap import fill

import boundaries as bd

X, y = bd.datasets.six_points()
try:
    bd.fit(X, y)
except bd.SeparationError as error:
    print(fill(str(error), 34))

print("\nWith l2=1:", bd.fit(X, y, l2=1).text(), sep="\n")
