"""A population: the joint distribution of x and its label."""

from collections.abc import Iterator, Mapping
from itertools import repeat
from random import Random

from ..distributions.independent import distribution
from ..distributions.mixture import union
from ..numerics import checks
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome
from ..numerics.errors import RefmlError
from ..probability.categorical import Categorical
from ..probability.distribution import Distribution, finite
from ..probability.table import Table
from ..probability.values import FrozenMap, ordered, settle, value
from .data import Example, Label


@value
class Population:
    """p(x, y) = P(y) p(x | y): a prior over the classes, and a distribution of x for each.

    >>> world = Population({"fair": F(1, 2), "bent": F(1, 2)}, {"fair": Bernoulli(F(1, 2)), "bent": Bernoulli(1)})
    >>> print(world.prob((1, "fair")))
    1/4
    """

    prior: Categorical
    conditionals: Mapping[Label, Outcome]

    def prob(self, example: Example) -> Real:
        """P(y) p(x | y)"""
        x, y = example
        return self.prior.prob(y) and self.prior[y] * self.conditionals[y].prob(x)

    def log_prob(self, example: Example) -> float:
        """log P(y) + log p(x | y)"""
        x, y = example
        return self.prior.log_prob(y) + (self.conditionals[y].log_prob(x) if self.prior.prob(y) else 0.0)

    def sample(self, rng: Random) -> Example:
        """Draw a class, then an x from that class."""
        y = self.prior.sample(rng)
        return self.conditionals[y].sample(rng), y

    @property
    def support(self) -> Iterator[Example]:
        """Each class with each of its outcomes, if they are discrete."""
        return union([zip(p.support, repeat(y)) for y, p in self.conditionals.items()])

    def __init__(
        self,
        prior: Distribution | Mapping[Label, Real],
        conditionals: Mapping[Label, Distribution | Mapping[Outcome, Real]],
    ) -> None:
        conditionals, prior = checks.mapping(conditionals, "classes to distributions of x"), finite(prior)
        if unmatched := ordered(prior.keys() ^ conditionals.keys()):
            raise RefmlError(f"Class {unmatched[0]!r} needs both a prior probability and a distribution of x.")
        given = (finite(p) if isinstance(p, dict) else distribution(p) for p in map(conditionals.get, prior))
        settle(self, prior=prior, conditionals=FrozenMap(zip(prior, given, strict=True)))

    @staticmethod
    def from_joint(joint: Mapping[Example, Real]) -> "Population":
        """Factor a table of p(x, y). A class of probability 0 has no p(x | y), so it is given p(x)."""
        table = Table(("x", "y"), joint)
        prior = table.map(lambda cell: cell[1])
        rows: dict[Label, dict[Outcome, Real]] = {y: {} for y in prior}
        for (x, y), p in table.items():
            rows[y][x] = p and p / prior[y]
        return Population(prior, {y: rows[y] if prior[y] else table.map(lambda cell: cell[0]) for y in prior})
