"""The Bayes classifier: choose the class that is most probable, given x."""

import math
from contextlib import suppress
from functools import cached_property

from ..numerics.arithmetic import exact, log, softmax
from ..numerics.checks import Outcome, rereadable
from ..numerics.errors import RefmlError, ZeroProbabilityError
from ..probability.categorical import Categorical, bayes_rule
from ..probability.values import value
from .data import Label
from .far_out import TOO_LARGE, exact_differences
from .population import Population

NEAR_TIE = 1e-7  # Float scores closer than this are looked at again, exactly if they can be.


@value
class BayesClassifier:
    """f(x) = arg max_y P(y | x) = arg max_y P(y) p(x | y). Of tied classes, the smallest label wins.

    >>> world = Population({"fair": F(1, 2), "bent": F(1, 2)}, {"fair": Bernoulli(F(1, 2)), "bent": Bernoulli(1)})
    >>> f = BayesClassifier(world)
    >>> f(1), f.exact_posterior(1)
    ('bent', Categorical({'bent': 2/3, 'fair': 1/3}))
    """

    population: Population

    def exact_posterior(self, x: Outcome) -> Categorical:
        """P(y | x) by Bayes' rule as written, in Fractions."""
        x, prior = self._evidence(x), self.population.prior
        likelihoods = {y: p.prob(x) for y, p in self.population.conditionals.items() if prior[y]}
        if not exact(*prior.values(), *likelihoods.values()):
            raise RefmlError("This model's probabilities are floats, so it has no exact posterior. Use posterior(x).")
        if not any(likelihoods.values()):
            raise _impossible()
        return bayes_rule(prior, likelihoods.__getitem__)

    def posterior(self, x: Outcome) -> Categorical:
        """P(y | x) in floats: the twin that works in logs, and so cannot underflow."""
        return Categorical(dict(zip(self.population.prior, softmax(self._scores(self._evidence(x))), strict=True)))

    def __call__(self, x: Outcome) -> Label:
        scores = self._scores(x := self._evidence(x))
        *others, top = sorted(scores)
        if others and top - others[-1] < NEAR_TIE:
            return best_posterior(self, x).modes()[0]
        return self._classes[scores.index(top)][0]

    def _scores(self, x: Outcome) -> list[float]:
        """log P(y) + log p(x | y) for each class, give or take a constant."""
        scores = [log_prior + p.log_prob(x) if p is not None else log_prior for _, log_prior, p in self._classes]
        if abs(max(scores)) > TOO_LARGE:
            scores = exact_differences(scores, [entry[1:] for entry in self._classes], x)
            if max(scores) == -math.inf:
                raise _impossible()
        return scores

    def _evidence(self, x: Outcome) -> Outcome:
        """What of x the classes are asked about. Each reads it in turn, so an iterator is read out first."""
        return rereadable(x)

    def __post_init__(self) -> None:
        if not isinstance(self.population, Population):
            raise RefmlError("A BayesClassifier takes a Population. To learn one from data, use plug_in.")

    @cached_property
    def _classes(self) -> list[tuple[Label, float, Outcome]]:
        prior, conditionals = self.population.prior, self.population.conditionals
        return [(y, log(p), conditionals[y] if p else None) for y, p in prior.items()]


def posterior_of(f: Outcome, x: Outcome) -> Categorical:
    """`f.posterior(x)`, for a classifier that has one."""
    if not hasattr(f, "posterior"):
        raise RefmlError("This classifier gives labels but no posterior. Use one that has a .posterior(x).")
    return f.posterior(x)  # type: ignore[no-any-return]


def best_posterior(f: Outcome, x: Outcome) -> Categorical:
    """The exact posterior if the model has one, and otherwise the float one."""
    x = rereadable(x)
    if hasattr(f, "exact_posterior"):
        with suppress(RefmlError):
            return Categorical(f.exact_posterior(x))
    return posterior_of(f, x)


def _impossible() -> ZeroProbabilityError:
    return ZeroProbabilityError(
        "This x has probability 0 in every class, so it has no posterior. "
        "If the classes were fitted to counts, set smoothing above 0; otherwise use a family that covers x."
    )
