"""Keeping a fit accurate when its terms differ hugely in size or nearly repeat each other."""

import numpy as np

from boundaries.numerics import polynomials
from boundaries.numerics.checks import Floats, Ints

ADVICE = (
    "Rounding error swamps this fit, so its weights cannot be trusted. Standardise the features "
    "first, with (X - X.mean(axis=0)) / X.std(axis=0). Remove any stand-in for a missing value, "
    "such as 999999, and any column that nearly copies another. Or lower the degree, or raise l2."
)


def typical_sizes(rows: Floats) -> Floats:
    """A size for each column that outliers do not sway, never 0."""
    sample = np.abs(rows[:: len(rows) // 1000 + 1])
    middle = np.sort(sample, axis=0)[len(sample) // 2]
    largest = np.abs(rows).max(axis=0)
    return np.where(middle > 1e-100 * largest, middle, largest + (largest == 0))


def unit_rows(rows: Floats) -> Floats:
    """The rows shrunk or stretched to length 1, so that each point counts equally."""
    rows = rows / np.abs(rows).max(axis=1, keepdims=True)  # so that no square overflows
    return rows / np.sqrt(np.einsum("ij,ij->i", rows, rows)[:, None])


def basis(rows: Floats, roots: Floats | None = None) -> Floats:
    """Independent mixtures of the columns, of equal size. Repeated columns merge into one."""
    matrix = np.asarray(np.linalg.qr(unit_rows(rows), mode="r"))
    if roots is not None:
        matrix = np.vstack([matrix, np.diag(roots)])
    lengths = np.hypot.reduce(np.abs(matrix), axis=0)
    lengths = np.where(lengths > 0, lengths, 1)
    _, sizes, directions = np.linalg.svd(matrix / lengths, full_matrices=False)
    kept = sizes > 1e-13 * sizes[0]
    return (directions[kept] / lengths).T / sizes[kept]


def centred_terms(X: Floats, powers: Ints) -> Floats:
    """Terms that can make the same boundaries as those of X and a bias, with far less rounding.

    They are products of features that have been moved to the origin, and no longer resemble
    each other.
    """
    centred = X - np.median(X, axis=0)
    rows = np.column_stack([centred / typical_sizes(centred), np.ones(len(X))])
    mixed = unit_rows(rows) @ basis(rows) * np.sqrt(len(X))
    mixed = np.pad(mixed, [(0, 0), (0, rows.shape[1] - mixed.shape[1])])
    powers = np.vstack([powers, 0 * powers[0]])
    degrees = powers.sum(axis=1)
    return polynomials.expand(mixed, np.column_stack([powers, degrees.max() - degrees]))


def require_all_directions(found: Floats, X: Floats, powers: Ints) -> None:
    """Refuse if terms merged only through rounding, as the powers of a timestamp would."""
    if found.shape[1] <= len(powers):
        terms = unit_rows(centred_terms(X, powers))
        if np.linalg.matrix_rank(terms, tol=1e-8 * np.sqrt(len(X))) > found.shape[1]:
            raise ValueError(ADVICE)


def repeats(rows: Floats, powers: Ints, names: list[str] | None) -> str:
    """Which term adds nothing to those before it. The last of the columns is the bias's."""
    columns = np.roll(unit_rows(rows / typical_sizes(rows)), 1, axis=1)
    fresh = np.abs(np.diagonal(np.linalg.qr(columns, mode="r")))
    lengths = np.linalg.norm(columns, axis=0)[: len(fresh)]
    shares = np.r_[fresh / np.where(lengths > 0, lengths, 1), np.zeros(len(rows.T) - len(fresh))]
    row = powers[np.argmax(shares[1:] <= max(1e-10, shares.min()))]
    term = polynomials.equation(np.ones(1), row[None], 0, names, 1, False).removesuffix(" = 0")
    return (
        f"Many weights fit equally well, because {term} is constant or follows from the terms "
        "before it. The fit adds its own bias, so remove a column of ones, a copy of another, or "
        "one of a full set of 0/1 columns. Or add a penalty, as in fit(X, y, l2=1)."
    )
