"""The Gaussian distribution on the real line."""

from collections.abc import Iterable
from dataclasses import KW_ONLY
from functools import cached_property
from math import erfc, pi, sqrt
from random import Random

from ..numerics import checks
from ..numerics.arithmetic import Real, centre, exp, log
from ..numerics.errors import NoMLEError
from ..numerics.moments import mean_and_variance
from ..probability.values import settle, value


def log_density(x: Real, mean: Real, variance: Real) -> float:
    """log N(x | μ, σ²) = −½ log(2πσ²) − (x − μ)² / 2σ²"""
    return -log(2 * pi * variance) / 2 - (x - mean) ** 2 / (2 * variance)


@value
class Gaussian:
    """The bell curve N(μ, σ²). The variance is given by name, so that it cannot be taken for σ.

    >>> Gaussian.fit([60, 62, 53, 58])
    Gaussian(mean=233/4, variance=179/16)
    """

    mean: Real
    _: KW_ONLY
    variance: Real

    def __post_init__(self) -> None:
        settle(self, mean=checks.parameter(self.mean, "mean"), variance=checks.positive(self.variance, "variance"))

    @staticmethod
    def fit(sample: Iterable[Real], ridge: Real = 0) -> "Gaussian":
        """The MLE, μ̂ = (1/n) Σ xᵢ and σ̂² = (1/n) Σ (xᵢ − μ̂)², with `ridge` added to the variance."""
        xs, ridge = checks.numbers(sample), checks.non_negative(ridge, "ridge")
        mean, variance = mean_and_variance(xs)
        if variance + ridge == 0:
            raise NoMLEError(f"Every value is {xs[0]}, so the variance is 0 and no MLE exists. Set ridge above 0.")
        return Gaussian(mean, variance=variance + ridge)

    def prob(self, x: Real) -> float:
        """The density at x, which can exceed 1."""
        return exp(self.log_prob(x))

    def log_prob(self, x: Real) -> float:
        """The twin of `log_density`, with its constants worked out once."""
        mean, sd, log_peak = self._constants
        z = (checks.real(x) - mean) / sd
        return log_peak - z * z / 2

    def cdf(self, x: Real) -> float:
        """P(X ≤ x)"""
        mean, sd, _ = self._constants
        return erfc((mean - checks.point(x)) / sd / sqrt(2)) / 2

    def sample(self, rng: Random) -> float:
        """μ + σ z, for a standard Gaussian z."""
        return rng.normalvariate(float(self.mean), sqrt(self.variance))

    @cached_property
    def _constants(self) -> tuple[Real, float, float]:
        sd = sqrt(self.variance)
        return centre(self.mean, sd), sd, log_density(0.0, 0.0, self.variance)

    # As a prior on the mean of measurements whose own variance is known

    def update(self, sample: Iterable[Real], *, variance: Real) -> "Gaussian":
        """The posterior: precisions add, and the new mean is the precision-weighted mean.

        >>> Gaussian(0, variance=1).update([3, 5], variance=2)
        Gaussian(mean=2, variance=1/2)
        """
        xs, noise = checks.each(checks.real, checks.collection(sample)), checks.positive(variance, "variance")
        precision = 1 / self.variance + len(xs) / noise
        return Gaussian((self.mean / self.variance + sum(xs) / noise) / precision, variance=1 / precision)

    def predictive(self, *, variance: Real) -> "Gaussian":
        """The next measurement: doubt about the mean, plus noise."""
        return Gaussian(self.mean, variance=self.variance + checks.positive(variance, "variance"))

    @property
    def mode(self) -> Real:
        """μ"""
        return self.mean
