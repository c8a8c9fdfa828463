"""Which rows could exist, going by the rules that every row of a table keeps.

A slice varies two columns and holds the rest. That makes impossible rows where columns belong
together, as those of one category do, or a feature and its square.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from boundaries.numerics.checks import Floats

Columns = Mapping[int, Floats]  # of numbers, by position
Named = Callable[[int], str]

MOST = 2000  # rows that are searched for a rule between quantities
PROBES = 20  # places on the axes at which such a rule is tried
RARE = 20  # rows, of which only one has a value
FEW = 10  # rows, which can keep a rule by chance
PIPELINE = (
    "If the model's features are made from others, as powers are, put that step and the model in "
    "one pipeline, such as make_pipeline(PolynomialFeatures(3), LogisticRegression()), and draw "
    "that."
)


def flags(
    columns: Columns, given: Mapping[int, float], shown: Sequence[int], name: Named
) -> dict[int, float]:
    """Where to hold the columns of 0s and 1s: as near to their medians as `given` allows.

    >>> colours = dict(enumerate(np.array([[1.0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])))
    >>> flags(colours, {}, [], str), flags(colours, {2: 1}, [], str)
    ({0: 1.0, 1: 0.0, 2: 0.0}, {0: 0.0, 1: 0.0, 2: 1.0})
    """
    own = [i for i, cells in columns.items() if _is_flag(cells) and given.get(i, 0) in (0, 1)]
    if len(own) < 2 or set(own) <= set(shown):
        return {}
    table = np.column_stack([columns[i] for i in own])
    table = table[~np.isnan(table).any(axis=1)]
    if not len(seen := np.unique(table, axis=0)):
        return {}
    wanted = np.vstack([np.quantile(table, 0.5, axis=0, method="lower"), seen])
    for place, i in enumerate(own):
        wanted[:, place] = given.get(i, wanted[:, place])
    offsets, scale = wanted - table.mean(axis=0), np.linalg.pinv(np.cov(table.T, bias=True), 1e-10)
    # Mahalanobis's distance, to which a value that one row in k has adds about k. A category's
    # columns may all have the median 0, and a few rows with a gap must not make that usual.
    rarity = (offsets @ scale * offsets).sum(axis=1)
    is_odd = rarity > rarity[_fit(seen, wanted)].min(initial=np.inf) + RARE
    wanted = wanted[np.lexsort([np.abs(offsets).sum(axis=1).round(9), is_odd])]
    fits = _fit(seen, wanted)
    if not fits.any():
        asked = ", ".join(f"{name(i)} = {given[i]:g}" for i in own if i in given)
        raise ValueError(
            f"No row of X is like {asked}. Where columns of 0s and 1s stand for one category, set "
            "one to 1, and leave the others out. Use `at` and `ax` to draw a line for each."
        )
    for i in (i for i in shown if i in own):
        flipped = np.where(np.equal(own, i), 1 - wanted, wanted)
        if not (fits := fits & _fit(seen, flipped)).any():
            raise ValueError(
                f"{name(i)!r} cannot go on an axis: in X it changes only with other columns, as "
                f"those of one category do. Hold it instead, with at={{{name(i)!r}: 1}}."
            )
    row = wanted[fits.argmax()].tolist()
    return {i: value for i, value in zip(own, row, strict=True) if i not in shown}


def _is_flag(cells: Floats) -> bool:
    zeros, ones = cells == 0, cells == 1
    return bool(zeros.any() and ones.any() and (zeros | ones | np.isnan(cells)).all())


def _fit(seen: Floats, rows: Floats) -> NDArray[np.bool_]:
    """Whether each row keeps the sums of those that were seen, and has no new pair of 1s."""
    never_together = (seen.T @ seen == 0).astype(float)
    return ~(rows @ never_together * rows).any(axis=1) & ~_broken(seen, rows).any(axis=1)


def _broken(table: Floats, rows: Floats) -> NDArray[np.bool_]:
    """For each row, the columns of any weighted sum that is constant in the table alone."""
    mean, spread = table.mean(axis=0), table.std(axis=0)
    spread[spread == 0] = np.inf
    table, rows = (table - mean) / spread, (rows - mean) / spread
    sizes, directions = np.linalg.eigh(table.T @ table / len(table))
    rules = directions[:, sizes < 1e-10]
    return np.abs(rows @ rules @ rules.T) > 1e-3


def require_independent(
    columns: Columns, held: Mapping[int, float], shown: Sequence[int], name: Named
) -> None:
    """Refuse to hold a column that follows from others: their sum, their product, a logarithm."""
    own = [*shown, *(i for i in columns if i in held and not np.isnan(held[i]))]
    table = np.column_stack([columns[i][:: len(columns[i]) // MOST + 1] for i in own])
    table = table[~np.isnan(table).any(axis=1)]
    if len(own) == len(shown) or len(table) < 2 * FEW:
        return
    varies = (table != np.median(table, axis=0)).sum(axis=0) >= FEW
    varies &= np.ptp(table, axis=0) > 0
    rows = table[:: len(table) // PROBES].copy()
    rows[:, len(shown) :] = [held[i] for i in own[len(shown) :]]
    axes, others = np.flatnonzero(varies[: len(shown)]), np.flatnonzero(varies)
    pairs = [(a, b) for a in axes for b in others if b >= a]

    def terms(part: Floats) -> Floats:
        centred = part - table.mean(axis=0)
        return np.column_stack(
            [centred[:, others], *(centred[:, a] * centred[:, b] for a, b in pairs)]
        )

    tied = {own[b] for a, b in pairs if b >= len(shown) and _rise_together(table[:, [a, b]])}
    if 0 < 2 * (len(others) + len(pairs)) <= len(table):
        broken = _broken(terms(table), terms(rows))[:, : len(others)].any(axis=0)
        tied |= {own[b] for b in others[broken] if b >= len(shown) and not _is_flag(table[:, b])}
    if tied:
        listed = ", ".join(repr(name(i)) for i in sorted(tied)[:5])
        raise ValueError(
            f"In X, {listed} cannot be held still: the other columns decide it, so this slice "
            f"would show rows that cannot exist. {PIPELINE}"
        )


def _rise_together(pair: Floats) -> bool:
    """Whether each new value of the first column moves the second, and always the same way."""
    across, up = np.sign(np.diff(pair[pair[:, 0].argsort()], axis=0)).T
    return bool(across.sum() >= 2 * FEW and ((up == across).all() or (up == -across).all()))
