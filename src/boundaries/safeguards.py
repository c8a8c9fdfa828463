"""What Newton's method needs on hard data: good axes, short steps, and knowing when to give up."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from boundaries import conditioning, polynomials
from boundaries.checks import Floats, Ints
from boundaries.separation import SeparationError, separable

Derivatives = Callable[[Floats, Floats, Floats], tuple[Floats, Floats]]

PATIENCE = 12  # Newton's method has usually settled by now; if not, look for separation
MAX_STEPS = 500
SETTLED = 1e-4  # a step that moves the scores this little leaves an error of about its square
FLAT = 1e-8  # a curvature below this share of the largest is measured again, on better axes
DOUBT = 1e-5  # the most that rounding may move a probability
STRIDE = 11  # between the rows of a sample


class Safeguards:
    """The state of one fit. `signs` is 1 for class 1, and -1 for class 0."""

    def __init__(self, X: Floats, signs: Floats, counts: Floats, powers: Ints, l2: float) -> None:
        self.X, self.signs, self.counts, self.powers, self.l2 = X, signs, counts, powers, l2
        self.blocks = polynomials.blocks(len(X), len(powers))
        self.terms = np.empty((len(powers) + 1, len(X)))
        self.terms[-1] = signs
        for block in self.blocks:
            columns = polynomials.expand(X[block], powers).T
            np.multiply(columns, signs[block], out=self.terms[:-1, block])
        self.roots = np.full(len(self.terms), np.sqrt(l2))  # the penalty is |roots * theta|² / 2
        self.roots[-1] = 0
        # Steps are worked out along `axes`: mixtures of the terms. At first, they are the terms.
        self.mixed, self.remixed = self.terms, False
        self._use(np.eye(len(self.terms)))
        self.theta, self.margins = np.zeros(len(self.terms)), np.zeros(len(X))
        self.steps, self.limit, self.settled, self.resolved = 0, MAX_STEPS, False, True

    def sample(self) -> "Safeguards | None":
        """The same problem on a few of the rows, where there are plenty."""
        if len(self.X) < STRIDE * max(300, 8 * len(self.terms)):
            return None
        X, signs, counts = (values[::STRIDE] for values in (self.X, self.signs, self.counts))
        sample = Safeguards(X, signs, counts * STRIDE, self.powers, self.l2)
        sample.limit = PATIENCE
        return sample

    def start_from(self, theta: Floats) -> None:
        margins = theta @ self.terms
        if self.counts @ np.minimum(margins, 0) > -0.7 * self.counts.sum():  # or zeros are better
            self.theta, self.margins = theta, margins

    def add_up(self, derivatives: Derivatives) -> tuple[Floats, Floats]:
        """The gradient and the Hessian with the penalty, along axes on which they are accurate."""
        for attempt in range(3):
            gradient, hessian = self.pull @ self.theta, self.stiffness.copy()
            for block in self.blocks:
                more = derivatives(self.mixed[:, block], self.margins[block], self.counts[block])
                gradient += more[0]
                hessian += more[1]
            self.scale = 1 / np.sqrt(hessian.diagonal())
            hessian *= self.scale * self.scale[:, None]
            finite = np.isfinite(hessian.sum())
            self.resolved = bool(finite) and _is_positive(hessian - self.flat)
            if self.resolved:
                break
            if self.remixed and not finite:
                raise ValueError(conditioning.ADVICE)
            if attempt == 2:
                hessian += self.flat
            else:
                self._remix(hessian)
        return gradient * self.scale, hessian

    def _remix(self, hessian: Floats) -> None:
        """Choose axes along which the loss curves about equally."""
        if self.remixed:
            curvature, directions = np.linalg.eigh(hessian)
            stretch = 1 / np.sqrt(np.maximum(curvature, 1e-12))
            self._use((self.axes * self.scale) @ (directions * stretch))
        else:
            sizes = conditioning.typical_sizes(self.terms.T)
            found = conditioning.basis(self.terms.T / sizes, self.roots / sizes)
            conditioning.require_all_directions(found, self.X, self.powers)
            self._use(found / sizes[:, None])
        self.mixed, self.remixed = self.axes.T @ self.terms, True

    def _use(self, axes: Floats) -> None:
        penalty = axes.T * self.roots
        self.axes, self.flat = axes, FLAT * np.eye(len(penalty))
        self.pull, self.stiffness = penalty * self.roots, penalty @ penalty.T

    def take(self, scaled: NDArray[np.floating]) -> None:
        """Move by the step, or by as much of it as does not overshoot."""
        step = self.axes @ (self.scale * scaled)
        margins = (self.theta + step) @ self.terms
        change = margins - self.margins
        far = np.abs(change).argmax()
        if abs(change[far]) < SETTLED * (1 + abs(margins[far])) and self.resolved:
            self.settled = bool((np.abs(change) < SETTLED * (1 + np.abs(margins))).all())
        while abs(change[far]) > 1 and not self.settled and self._overshoots(step, margins, change):
            step, change = step / 2, change / 2
            margins = (self.theta + step) @ self.terms
        self.theta, self.margins, self.steps = self.theta + step, margins, self.steps + 1

        if self.l2 == 0 and margins.min() > 0:
            raise SeparationError
        if not self.settled and (self.steps == self.limit or not np.isfinite(change[far])):
            raise ValueError(conditioning.ADVICE)
        # Points that lie on the boundary can hide a separation from the test above.
        if self.l2 == 0 and self.steps == PATIENCE and not self.settled:
            centred = conditioning.centred_terms(self.X, self.powers)
            if separable(centred * self.signs[:, None]):
                raise SeparationError

    def _overshoots(self, step: Floats, margins: Floats, change: Floats) -> bool:
        """Whether a step ends going uphill, and higher than it began."""

        def loss(theta: Floats, margins: Floats) -> float:
            return self.counts @ np.logaddexp(0, -margins) + np.sum((self.roots * theta) ** 2) / 2

        if not np.isfinite(change).all():
            return False  # `take` refuses it
        end = self.theta + step
        downhill = change @ (self.counts / (1 + np.exp(margins))) >= (self.roots**2 * end) @ step
        return not downhill and loss(end, margins) > loss(self.theta, self.margins)

    def confirm(self, names: list[str] | None) -> float:
        """The largest sum of the sizes of a score's parts. It refuses if they cancel too finely,
        or if other weights would fit as well."""
        if self.axes.shape[1] < len(self.terms) and not self.l2:
            raise ValueError(conditioning.repeats(self.terms.T, self.powers, names))
        largest = 0.0
        for block in self.blocks:
            sums = np.abs(self.theta) @ np.abs(self.terms[:, block])
            error, largest = sums * np.finfo(float).eps, max(largest, sums.max())
            if error.max() > DOUBT:  # that is harmless where a point is very sure
                slope = np.exp(np.minimum(error - np.abs(self.margins[block]), 0))
                if (error * slope).max() > 4 * DOUBT:
                    raise ValueError(conditioning.ADVICE)
        return largest


def _is_positive(matrix: Floats) -> bool:
    """Whether it curves upwards in every direction."""
    try:
        np.linalg.cholesky(matrix)
    except np.linalg.LinAlgError:
        return False
    return True
