"""A table's columns as a picture needs them: which are quantities, and where to hold the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boundaries.numerics import checks


class Column(NamedTuple):
    cells: NDArray[Any]  # a quantity's are floats, with NaN for a gap
    is_category: bool = False
    dtype: Any = float  # NumPy's for a quantity, and its table's own for a category

    def counts(self) -> Counter[Any]:
        return Counter(cell for cell in self.cells.tolist() if not checks.is_missing(cell))

    def typical(self) -> Any:
        """A category's commonest value, or a quantity's median. Whole numbers may be codes, so
        theirs is one that occurs.

        >>> Column(np.array([0.0, 1.0])).typical(), Column(np.array([0.5, np.nan, 1.5])).typical()
        (0.0, 1.0)
        """
        if self.is_category:
            return next((value for value, _ in self.counts().most_common(1)), self.cells[0])
        known = self.cells[~np.isnan(self.cells)]
        if not len(known):
            return np.nan
        return float(np.quantile(known, 0.5, method="linear" if (known % 1).any() else "lower"))


def of_quantities(X: Any, gaps: bool) -> list[Column]:
    dtype = np.float32 if getattr(X, "dtype", None) is np.dtype(np.float32) else float
    return [Column(cells, dtype=dtype) for cells in checks.features(X, gaps=gaps).T]


def of_frame(X: Any, encoded: Sequence[Any]) -> list[Column]:
    """Each column of a DataFrame. It is a category if it holds no numbers, or is `encoded`."""
    if not len(X):
        raise ValueError("X is empty: it has no rows. Give at least one point.")
    found = []
    for name, kind in zip(X.columns, X.dtypes, strict=True):
        cells = np.asarray(X[name].to_numpy())
        is_coded = checks.CATEGORIES.search(str(kind)) or checks.DATES.search(str(kind))
        has_words = cells.dtype.kind in "OUS" and any(isinstance(c, str | bytes) for c in cells)
        if is_coded or has_words or name in encoded:
            cells = np.array(X[name].to_list(), dtype=object)
            found.append(Column(cells, True, kind))
        else:
            dtype = cells.dtype if cells.dtype.kind in "biuf" else float
            cells = checks.numbers(cells, f"The column {name!r}", gaps=True)
            found.append(Column(cells, dtype=dtype))
    return found


def frame(like: Any, columns: Sequence[Column], names: Sequence[Any]) -> Any:
    """A polars DataFrame if `like` is one, and else pandas', with each column in its own type."""
    if type(like).__module__.startswith("polars"):
        import polars as pl

        def series(column: Column) -> Any:
            if not column.is_category:
                return pl.Series(_typed(column), nan_to_null=True)
            cells = [None if cell != cell else cell for cell in column.cells.tolist()]
            return pl.Series(cells, dtype=column.dtype)

        return pl.DataFrame(dict(zip(names, map(series, columns), strict=True)))
    import pandas as pd

    each = (pd.Series(c.cells, dtype=c.dtype) if c.is_category else _typed(c) for c in columns)
    return pd.DataFrame(dict(zip(names, each, strict=True)))


def _typed(quantity: Column) -> NDArray[Any]:
    """Its cells in its own type, unless that would drop their fractions."""
    with np.errstate(invalid="ignore"):
        cells = quantity.cells.astype(quantity.dtype)
    return cells if cells.dtype.kind == "f" or (cells == quantity.cells).all() else quantity.cells


def categories(step: Any, names: Sequence[Any] = ()) -> Iterator[tuple[Any, list[Any]]]:
    """Each column that an encoder inside a scikit-learn model was given, with its values."""
    names = getattr(step, "feature_names_in_", names)
    known = getattr(step, "categories_", ())
    if len(known) == len(names):
        yield from ((n, v.tolist()) for n, v in zip(names, known, strict=True) if len(v))
    inside = [part[1] for part in getattr(step, "transformers_", getattr(step, "steps", ()))]
    inside += [getattr(step, name) for name in ("best_estimator_",) if hasattr(step, name)]
    for part in inside:
        yield from categories(part, names)
