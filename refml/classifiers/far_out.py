"""The twin of a Bayes classifier's scores, for an x so far out that floats cannot tell the classes apart.

A feature 10⁹ standard deviations out adds about −10¹⁸ to every class's score, and a float of that size has no
digits left for the other features. Added as Fractions, the shared part cancels and the evidence survives.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

from ..distributions.gaussian import Gaussian
from ..distributions.independent import Independent
from ..distributions.multivariate_gaussian import MultivariateGaussian, log_density
from ..numerics import checks
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome
from ..numerics.errors import RefmlError

TOO_LARGE = 1e4  # Below this, a score's rounding error is about 10⁻¹² or less.


def exact_differences(scores: list[float], classes: Sequence[tuple[float, Outcome]], x: Outcome) -> list[float]:
    """Each score less the best. Only classes within reach of the best are worked out again."""
    top = max(scores)
    if top == math.inf:
        if scores.count(top) > 1:
            raise RefmlError("Several classes have infinite density at this x, so it has no posterior. Move x inside.")
        return [0.0 if score == top else -math.inf for score in scores]
    rivals = [i for i, score in enumerate(scores) if score >= top - 800 - 1e-6 * abs(top) and classes[i][1] is not None]
    if len(rivals) == 1 and top > -math.inf:
        return [score - top for score in scores]
    again = {i: Fraction(classes[i][0]) + log for i in rivals if (log := _log_prob(classes[i][1], x)) is not None}
    best = max(again.values(), default=Fraction(0))
    return [float(max(again[i] - best, Fraction(-1000))) if i in again else -math.inf for i in range(len(scores))]


def _log_prob(p: Outcome, x: Outcome) -> Fraction | None:
    """`p.log_prob(x)`, with no rounding in its large terms. None stands for −∞."""
    if type(p) is Independent:
        logs = [_log_prob(part, cell) for part, cell in p._observed(x)]
        return None if None in logs else sum(filter(None, logs), Fraction(0))
    if type(p) is Gaussian:
        return Fraction(p._constants[2]) - _minus(checks.real(x), p.mean) ** 2 / Fraction(p.variance) / 2
    if type(p) is MultivariateGaussian:
        return Fraction(log_density(len(p.mean), p._log_det, 0)) - _squared_distance(p, checks.vector(x)) / 2
    return Fraction(log) if math.isfinite(log := p.log_prob(x)) else None


def _squared_distance(p: MultivariateGaussian, x: Sequence[Real]) -> Fraction:
    """‖L⁻¹(x − μ)‖², by forward substitution in Fractions."""
    z: list[Fraction] = []
    for i, row in zip(p.cholesky.order, p.cholesky.lower, strict=True):
        known = sum(Fraction(entry) * earlier for entry, earlier in zip(row, z, strict=False) if entry)
        z.append(_trimmed((_minus(x[i], p.mean[i]) - known) / Fraction(row[-1])))
    return sum((each * each for each in z), Fraction(0))


def _trimmed(z: Fraction) -> Fraction:
    """z, to enough binary places that z² is right to 2⁻⁶⁴. Left whole, the denominators would multiply up."""
    unit = 1 << (66 + int(z).bit_length())
    return Fraction(round(z * unit), unit)


def _minus(a: Real, b: Real) -> Fraction:
    return Fraction(a) - Fraction(b)
