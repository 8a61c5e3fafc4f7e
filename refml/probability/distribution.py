"""What it takes to be a distribution or an estimator, and the likelihood of a sample."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from random import Random
from typing import Protocol, TypeAlias

from ..numerics.arithmetic import Real, exact, exp, product
from ..numerics.checks import Outcome, collection
from ..numerics.errors import RefmlError
from .categorical import Categorical

MAX_OUTCOMES = 1_000_000


class Distribution(Protocol):
    """Anything with these three methods. A discrete one also has `support`, and one on the line has `cdf`."""

    def prob(self, x: Outcome, /) -> Real: ...
    def log_prob(self, x: Outcome, /) -> float: ...
    def sample(self, rng: Random, /) -> Outcome: ...


Estimator: TypeAlias = Callable[[Outcome], Distribution]


def likelihood(distribution: Distribution, sample: Iterable[Outcome]) -> Real:
    """L = Π p(xᵢ)

    >>> print(likelihood(Bernoulli(F(1, 3)), [1, 0, 0]))
    4/27
    """
    xs = collection(sample)
    answer = product(distribution.prob(x) for x in xs)
    return answer if answer or exact(answer) else exp(log_likelihood(distribution, xs))  # One factor may underflow.


def log_likelihood(distribution: Distribution, sample: Iterable[Outcome]) -> float:
    """ℓ = Σ log p(xᵢ), which is still a number when L is too small for a float.

    >>> round(log_likelihood(Bernoulli(0.5), [1] * 2000), 2)
    -1386.29
    """
    return math.fsum(distribution.log_prob(x) for x in collection(sample))


def outcomes(distribution: Outcome) -> tuple[Outcome, ...]:
    """The support of a distribution, which must be finite and small enough to list."""
    found = tuple(islice(getattr(distribution, "support", ()), MAX_OUTCOMES + 1))
    if not 0 < len(found) <= MAX_OUTCOMES:
        raise RefmlError(
            f"This {type(distribution).__name__} is not a distribution over at most {MAX_OUTCOMES:,} outcomes, "
            "so they cannot be listed. Draw from it instead, as simulated_distribution and estimate_risk do."
        )
    return found


def finite(distribution: Distribution | Mapping[Outcome, Real]) -> Categorical:
    """Any finite distribution, or a dict of probabilities, as a `Categorical`."""
    if isinstance(distribution, Mapping):
        return distribution if type(distribution) is Categorical else Categorical(distribution)
    return Categorical({x: distribution.prob(x) for x in outcomes(distribution)})
