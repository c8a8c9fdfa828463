"""A logistic regression: weights, a bias, and what follows from them."""

from collections.abc import Sequence
from copy import copy

import numpy as np
from numpy.typing import ArrayLike

from boundaries.metrics import confusion_matrix
from boundaries.numerics import checks, polynomials
from boundaries.numerics.checks import Floats, Ints
from boundaries.sigmoids import cutoff, sigmoid


class LogisticModel:
    """The model whose score is z = w·x + b and whose probability is p = sigmoid(z).

    `powers` curves it, with one row of exponents for each weight: `[2, 0]` is x₁². With
    `feature_names`, it refuses a DataFrame whose columns differ, and writes its equation in them.

    Examples:
        >>> circle = LogisticModel(w=[1, 1], b=-1, powers=[[2, 0], [0, 2]])
        >>> circle.predict([[0, 0], [1, 0], [2, 2]])
        array([0, 1, 1])
    """

    classes_ = np.array([0, 1])

    l2 = 0.0  # the penalty that it was fitted with
    largest_sum = 0.0  # of the sizes of a score's parts, over the points that it was fitted to

    def __init__(
        self,
        w: ArrayLike,
        b: float,
        powers: ArrayLike | None = None,
        *,
        feature_names: Sequence[str] | None = None,
    ) -> None:
        self.w = checks.numbers(w, "w").squeeze()
        if self.w.ndim > 1 or self.w.size == 0:
            raise ValueError("w must be a flat list of weights, as in w=[1, 1].")
        self.w = self.w.flatten()
        self.b = checks.number(b, "b")
        size = len(self.w)
        self.powers = checks.exponents(np.eye(size) if powers is None else powers, size)
        self.n_features_in_: int = self.powers.shape[1]
        self.feature_names = None if feature_names is None else [str(n) for n in feature_names]
        if self.feature_names is not None:
            if len(self.feature_names) != self.n_features_in_:
                raise ValueError(f"feature_names needs {self.n_features_in_} name(s).")
            self.feature_names_in_ = np.array(self.feature_names, dtype=object)

    def _moved(self, w: Floats, b: float) -> "LogisticModel":
        """A model of the same terms with other parameters. The two share one table of powers."""
        other = copy(self)
        other.w, other.b = checks.in_range(w), checks.number(b, "b")
        other.l2 = other.largest_sum = 0.0
        return other

    def __repr__(self) -> str:
        powers = "" if polynomials.is_plain(self.powers) else f", powers={self.powers.tolist()}"
        names = f", feature_names={self.feature_names}" if self.feature_names else ""
        return f"LogisticModel(w={self.w.tolist()}, b={self.b}{powers}{names})"

    @property
    def coef_(self) -> Floats:
        """The weights as scikit-learn has them, in a table with one row."""
        return self.w[None]

    @property
    def intercept_(self) -> Floats:
        """The bias as scikit-learn has it, in an array of one number."""
        return np.array([self.b])

    def terms(self, X: ArrayLike) -> Floats:
        """What the weights multiply: one row a point, one column a weight.

        Examples:
            >>> LogisticModel([1, 1], -1, powers=[[2, 0], [0, 2]]).terms([[2, 3]])
            array([[4., 9.]])
        """
        checks.column_names(X, self.feature_names)
        return polynomials.expand(checks.features(X, self.n_features_in_).copy("K"), self.powers)

    def decision_function(self, X: ArrayLike) -> Floats:
        """The score z of each row of `X`.

        Examples:
            >>> LogisticModel([1, 1], -3).decision_function([[1, 1], [2, 2]])
            array([-1.,  1.])
        """
        with np.errstate(over="ignore", invalid="ignore"):
            return checks.in_range(self.terms(X) @ self.w + self.b)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The probabilities of class 0 and of class 1, one row a point.

        Examples:
            >>> LogisticModel([1, 1], -3).predict_proba([[2, 2]]).round(3)
            array([[0.269, 0.731]])
        """
        z = self.decision_function(X)
        return np.column_stack([sigmoid(-z), sigmoid(z)])

    def predict(self, X: ArrayLike, threshold: float = 0.5) -> Ints:
        """1 where z >= logit(threshold), and 0 elsewhere. A tie goes to class 1.

        Examples:
            >>> LogisticModel([1, 1], -3).predict([[1, 1], [1, 2], [2, 2]])
            array([0, 1, 1])
        """
        return (self.decision_function(X) >= cutoff(threshold)).astype(int)

    def score(self, X: ArrayLike, y: ArrayLike, threshold: float = 0.5) -> float:
        """The accuracy: the share of points predicted rightly. The name is scikit-learn's.

        Examples:
            >>> LogisticModel([1, 1], -3).score([[1, 1], [2, 2]], [1, 1])
            0.5
        """
        checks.paired(X=X, y=y)
        predicted = self.predict(X, threshold)
        return confusion_matrix(checks.labels(y, len(predicted)), predicted).accuracy

    def normal(self) -> Floats:
        """The arrow of length 1 that is square to a straight boundary and points to class 1.

        Examples:
            >>> LogisticModel([3, 4], -5).normal()
            array([0.6, 0.8])
        """
        slopes = self._slopes()
        return slopes / float(np.hypot.reduce(np.abs(slopes)))

    def distance(self, X: ArrayLike, threshold: float = 0.5) -> Floats:
        """Each point's distance from a straight boundary, positive on the side of class 1.

        Examples:
            >>> LogisticModel([3, 4], -5).distance([[0, 0], [3, 4]])
            array([-1.,  4.])
        """
        length = float(np.hypot.reduce(np.abs(self._slopes())))
        return (self.decision_function(X) - cutoff(threshold)) / length

    def text(self, threshold: float = 0.5, digits: int | None = None) -> str:
        """The boundary's equation as plain text. Class 1 is where the left side is larger.

        By default it has four digits, or more where fewer would describe another boundary.

        Examples:
            >>> LogisticModel([1, 1], -3).text(threshold=0.7)
            'x₁ + x₂ = 3.847'
        """
        return self._equation(threshold, digits, latex=False)

    def latex(self, threshold: float = 0.5, digits: int | None = None) -> str:
        """The boundary's equation as LaTeX.

        Examples:
            >>> LogisticModel([1, -2], -1, powers=[[2, 0], [0, 1]]).latex()
            'x_{1}^{2} - 2 x_{2} = 1'
        """
        return self._equation(threshold, digits, latex=True)

    def _equation(self, threshold: float, digits: int | None, latex: bool) -> str:
        right = cutoff(threshold) - self.b
        if np.isinf(right):
            raise ValueError("A threshold of 0 or 1 predicts one class only: it has no boundary.")
        digits = self._digits() if digits is None else checks.whole(digits, "digits", 1)
        return polynomials.equation(self.w, self.powers, right, self.feature_names, digits, latex)

    def _digits(self) -> int:
        """Enough that rounding moves no score by more than 0.02, however its parts cancel."""
        # With no data to go by: far from the origin, the parts are a few times the bias.
        guess = (abs(self.b) + np.abs(self.w).max()) * 2.0 ** min(self.powers.sum(axis=1).max(), 20)
        needed = np.log10(5 * (self.largest_sum or guess or 1) / 0.02)
        return int(np.clip(np.ceil(needed), 4, 17))

    def _slopes(self) -> Floats:
        """How fast the score of a straight model grows along each feature."""
        if (self.powers[self.w != 0].sum(axis=1) > 1).any():
            raise ValueError("Only a straight boundary has a normal and a distance; this curves.")
        slopes = self.w @ self.powers
        if not slopes.any():
            raise ValueError("Every weight is 0, so there is no boundary to measure from.")
        return slopes
