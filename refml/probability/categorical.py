"""The categorical distribution, a probability for each of a finite set of outcomes, and Bayes' rule on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from random import Random

from ..numerics import checks
from ..numerics.arithmetic import Real, close, exact, log, total
from ..numerics.checks import Outcome
from ..numerics.errors import RefmlError, ZeroProbabilityError
from .display import Printable, Sheet
from .values import FrozenMap, ordered


def frequency(count: Real, n: Real, smoothing: Real, size: int) -> Real:
    """θ̂ⱼ = (nⱼ + α) / (n + α m), over m outcomes. With α = 0 it is the MLE, nⱼ / n."""
    return (count + smoothing) / (n + smoothing * size)


def posterior(priors: Sequence[Real], likelihoods: Sequence[Real]) -> list[Real]:
    """p(h | e) = p(h) p(e | h) / Σ p(h′) p(e | h′), for each hypothesis h."""
    evidence = total(p * q for p, q in zip(priors, likelihoods, strict=True))
    return [p * q / evidence for p, q in zip(priors, likelihoods, strict=True)]


class Categorical(Printable, FrozenMap[Real]):
    """A mapping from outcomes to probabilities, p(x) = θₓ, kept in order of outcome.

    >>> coin = Categorical({"heads": F(1, 3), "tails": F(2, 3)})
    >>> print(coin)
    outcome  probability
    heads            1/3
    tails            2/3
    """

    def __init__(self, probs: Mapping[Outcome, Real]) -> None:
        if not isinstance(probs, Mapping):
            raise RefmlError("Give a dict from outcomes to probabilities, or use Categorical.fit on a sample.")
        checked = dict(zip(map(checks.hashable, probs), checks.probabilities(probs.values()), strict=True))
        super().__init__((x, checked[x]) for x in ordered(checked))

    @staticmethod
    def fit(sample: Iterable[Outcome], smoothing: Real = 0, support: Iterable[Outcome] | None = None) -> "Categorical":
        """The frequency of each outcome, after adding `smoothing` to the count of each one in `support`.

        >>> Categorical.fit("cgatacg", smoothing=1, support="acgt")
        Categorical({'a': 3/11, 'c': 3/11, 'g': 3/11, 't': 2/11})
        """
        alpha = checks.non_negative(smoothing, "smoothing")
        seen = checks.collection(sample) if alpha and support is not None else checks.items(sample)
        counts = Counter(checks.each(checks.hashable, seen))
        outcomes = counts.keys() if support is None else set(map(checks.hashable, checks.items(support, "support")))
        if strays := ordered(counts.keys() - outcomes):
            raise RefmlError(f"The sample has {strays[0]!r}, which is not in the support. Add it to the support.")
        return Categorical({x: frequency(counts[x], len(seen), alpha, len(outcomes)) for x in outcomes})

    @property
    def support(self) -> tuple[Outcome, ...]:
        """The outcomes listed, smallest first. Any other has probability 0."""
        return tuple(self)

    def prob(self, x: Outcome) -> Real:
        """p(x)"""
        return self._entries.get(checks.hashable(x), Fraction(0))

    def log_prob(self, x: Outcome) -> float:
        """log p(x)"""
        return self._logs.get(checks.hashable(x), log(0))

    def cdf(self, x: Real) -> Real:
        """P(X ≤ x), if the outcomes are numbers."""
        end = checks.point(x)
        return self.expect(lambda outcome: checks.real(outcome, "An outcome") <= end)

    def sample(self, rng: Random) -> Outcome:
        """One outcome, drawn at random."""
        return rng.choices(self._cumulative[0], cum_weights=self._cumulative[1])[0]

    def expect(self, f: Callable[..., Real]) -> Real:
        """E[f(X)] = Σ p(x) f(x)

        >>> print(Categorical.fit(range(1, 7)).expect(lambda x: x**2))
        91/6
        """
        return total(p * checks.real(f(x), "What is averaged") for x, p in self._entries.items() if p)

    @property
    def mean(self) -> Real:
        """E[X], if the outcomes are numbers."""
        return Categorical.expect(self, lambda x: x)

    @property
    def variance(self) -> Real:
        """E[(X − E[X])²], if the outcomes are numbers."""
        mean = self.mean
        return Categorical.expect(self, lambda x: (x - mean) ** 2)

    def modes(self) -> tuple[Outcome, ...]:
        """Every most probable outcome, smallest first."""
        return maximisers(self._entries)

    def map(self, f: Callable[[Outcome], Outcome]) -> "Categorical":
        """The distribution of f(X).

        >>> Categorical.fit(range(1, 7)).map(lambda x: x > 4)
        Categorical({False: 2/3, True: 1/3})
        """
        return Categorical(pooled((f(x), p) for x, p in self._entries.items()))

    def one_hot(self, x: Outcome) -> tuple[int, ...]:
        """x as a vector with a 1 at its place in the support.

        >>> Categorical.fit("acgt").one_hot("g")
        (0, 0, 1, 0)
        """
        if (x := checks.hashable(x)) not in self:
            raise RefmlError(f"{x!r} is not in the support, so it has no code. Fit with a support that lists it.")
        return tuple(int(x == outcome) for outcome in self)

    @cached_property
    def _logs(self) -> dict[Outcome, float]:
        return {x: log(p) for x, p in self._entries.items()}

    @cached_property
    def _cumulative(self) -> tuple[list[Outcome], list[float]]:
        return list(self), list(accumulate(map(float, self.values())))

    def __repr__(self) -> str:
        return f"Categorical({super().__repr__()})"

    def _sheet(self) -> Sheet:
        return Sheet(("outcome", "probability"), tuple(self.items()))


def bayes_rule(prior: Mapping[Outcome, Real], likelihood: Callable[[Outcome], Real]) -> Categorical:
    """The posterior, p(h | e) ∝ p(h) p(e | h), where `likelihood(h)` is p(e | h).

    >>> prior = Categorical({"ill": F(1, 100), "well": F(99, 100)})
    >>> bayes_rule(prior, {"ill": F(9, 10), "well": F(1, 10)}.get)
    Categorical({'ill': 1/12, 'well': 11/12})
    """
    prior = Categorical(prior)
    ps = list(prior.values())
    qs = [checks.non_negative(likelihood(h), f"The likelihood of {h!r}") if p else 0 for h, p in prior.items()]
    if not any(qs):
        raise ZeroProbabilityError("The evidence has probability 0 under every hypothesis. Widen the prior or model.")
    answer = posterior([Fraction(p) for p in ps], [Fraction(q) for q in qs])  # Exact, so that nothing underflows.
    return Categorical(dict(zip(prior, answer if exact(*ps, *qs) else map(float, answer), strict=True)))


def maximisers(scores: Mapping[Outcome, Real]) -> tuple[Outcome, ...]:
    """Every key with the highest score, smallest first."""
    top = max(scores.values())
    return tuple(ordered(key for key, score in scores.items() if close(score, top)))


def pooled(masses: Iterable[tuple[Outcome, Real]]) -> dict[Outcome, Real]:
    """The total mass of each outcome."""
    groups: dict[Outcome, list[Real]] = {}
    for x, mass in masses:
        groups.setdefault(checks.hashable(x), []).append(mass)
    return {x: total(group) for x, group in groups.items()}
