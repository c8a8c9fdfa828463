"""What Newton's method needs on hard data: good axes, short steps, and knowing when to give up."""

from collections.abc import Callable

import numpy as np

from boundaries.numerics import conditioning, polynomials
from boundaries.numerics.checks import Floats, Ints
from boundaries.numerics.separation import SeparationError, separable

Derivatives = Callable[[Floats, Floats, Floats], tuple[Floats, Floats]]

PATIENCE = 12  # Newton's method has usually settled by now; if not, look for separation
MAX_STEPS = 500
FLAT = 1e-8  # a curvature below this share of the largest is measured again, on better axes
DOUBT = 1e-5  # the most that rounding may move a probability
STRIDE = 11  # between the rows of a sample


class Safeguards:
    """The terms of one fit, and the axes that it is measured along.

    `signs` is 1 for class 1, and -1 for class 0.
    """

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
        self.axes, self.flat = np.eye(len(self.terms)), FLAT * np.eye(len(self.terms))
        self.steps, self.limit, self.attempts, self.resolved = 0, MAX_STEPS, 0, True

    def sample(self) -> "Safeguards | None":
        """The same problem on a few of the rows, where there are plenty."""
        if len(self.X) < STRIDE * max(300, 8 * len(self.terms)):
            return None
        X, signs, counts = (values[::STRIDE] for values in (self.X, self.signs, self.counts))
        sample = Safeguards(X, signs, counts * STRIDE, self.powers, self.l2)
        sample.limit = PATIENCE
        return sample

    def better_start(self, theta: Floats) -> Floats:
        """This theta, unless zeros fit better."""
        is_better = self.counts @ np.minimum(theta @ self.terms, 0) > -0.7 * self.counts.sum()
        return theta if is_better else 0 * theta

    def add_up(self, derivatives: Derivatives, margins: Floats) -> tuple[Floats, Floats]:
        """The gradient and the Hessian along the axes, a block of points at a time."""
        parts = (derivatives(self.mixed[:, b], margins[b], self.counts[b]) for b in self.blocks)
        gradient, hessian = next(parts)
        for slopes, bends in parts:
            gradient += slopes
            hessian += bends
        return gradient, hessian

    def on_axes(self, derivative: Floats) -> Floats:
        """A gradient or a Hessian by theta, as one along the axes."""
        if not self.remixed:
            return derivative
        return (
            self.axes.T @ derivative @ self.axes if derivative.ndim > 1 else derivative @ self.axes
        )

    def solve(self, hessian: Floats, target: Floats) -> Floats | None:
        """The step in theta that the Hessian turns into the target. If the Hessian is too flat to
        trust, this chooses better axes instead, and returns None."""
        scale = 1 / np.sqrt(hessian.diagonal())
        hessian *= scale * scale[:, None]
        finite = np.isfinite(hessian.sum())
        self.resolved = bool(finite) and _is_positive(hessian - self.flat)
        if not self.resolved:
            if self.remixed and not finite:
                raise ValueError(conditioning.ADVICE)
            if self.attempts < 2:
                self._remix(hessian, scale)
                return None
            hessian += self.flat
        self.attempts = 0
        step = scale * np.linalg.solve(hessian, scale * target)
        return self.axes @ step if self.remixed else step

    def _remix(self, hessian: Floats, scale: Floats) -> None:
        """Choose axes along which the loss curves about equally."""
        if self.remixed:
            curvature, directions = np.linalg.eigh(hessian)
            self.axes = (self.axes * scale) @ (directions / np.sqrt(np.maximum(curvature, 1e-12)))
        else:
            sizes = conditioning.typical_sizes(self.terms.T)
            found = conditioning.basis(self.terms.T / sizes, self.roots / sizes)
            conditioning.require_all_directions(found, self.X, self.powers)
            self.axes, self.flat = found / sizes[:, None], FLAT * np.eye(found.shape[1])
        self.mixed, self.remixed, self.attempts = self.axes.T @ self.terms, True, self.attempts + 1

    def shortened(
        self, theta: Floats, step: Floats, before: Floats, after: Floats, far: float
    ) -> tuple[Floats, Floats]:
        """As much of the step as does not overshoot, and the margins that it leads to. `far` is
        the most that the whole step moves one."""
        self.steps += 1
        while 1 < far < np.inf and self._overshoots(theta, step, before, after):
            step, far = step / 2, far / 2
            after = (theta + step) @ self.terms
        self.refuse_if_separated(after)
        if self.steps == self.limit or not np.isfinite(far):
            raise ValueError(conditioning.ADVICE)
        # Points that lie on the boundary can hide a separation from that simple test.
        if self.l2 == 0 and self.steps == PATIENCE:
            centred = conditioning.centred_terms(self.X, self.powers)
            if separable(centred * self.signs[:, None]):
                raise SeparationError
        return step, after

    def refuse_if_separated(self, margins: Floats) -> None:
        if self.l2 == 0 and margins.min() > 0:
            raise SeparationError

    def _overshoots(self, theta: Floats, step: Floats, before: Floats, after: Floats) -> bool:
        """Whether a step ends going uphill, and higher than it began."""

        def loss(theta: Floats, margins: Floats) -> float:
            return self.counts @ np.logaddexp(0, -margins) + np.sum((self.roots * theta) ** 2) / 2

        end = theta + step
        gain = (after - before) @ (self.counts / (1 + np.exp(after)))
        return not gain >= (self.roots**2 * end) @ step and loss(end, after) > loss(theta, before)

    def confirm(self, theta: Floats, names: list[str] | None) -> float:
        """The largest sum of the sizes of a score's parts. It refuses if they cancel too finely,
        or if other weights would fit as well."""
        if self.axes.shape[1] < len(self.terms) and not self.l2:
            raise ValueError(conditioning.repeats(self.terms.T, self.powers, names))
        largest = 0.0
        for block in self.blocks:
            sums = np.abs(theta) @ np.abs(self.terms[:, block])
            error, largest = sums * np.finfo(float).eps, max(largest, sums.max())
            if error.max() > DOUBT:  # that is harmless where a point is very sure
                slope = np.exp(np.minimum(error - np.abs(theta @ self.terms[:, block]), 0))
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
