"""A product of independent distributions, one for each position of a row."""

import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import sub, truediv
from random import Random

from ..numerics import checks
from ..numerics.arithmetic import Real, exact, exp, product
from ..numerics.checks import Outcome, Row
from ..numerics.errors import NoMLEError, RefmlError, within
from ..probability.distribution import Distribution, Estimator, outcomes
from ..probability.values import settle, value
from .gaussian import Gaussian


@value
class Independent:
    """p(x) = Π pⱼ(xⱼ). A missing xⱼ, written None, is summed out, which leaves a factor of 1.

    >>> motif = Independent.fit(["cga", "caa", "cat"], Categorical)
    >>> print(motif.prob("caa"), motif.prob(("c", None, "t")))
    4/9 1/3
    """

    parts: Sequence[Distribution]

    def __post_init__(self) -> None:
        settle(self, parts=checks.each(distribution, checks.items(self.parts, "parts"), "Part"))

    def prob(self, x: Sequence[Outcome]) -> Real:
        """Π pⱼ(xⱼ)"""
        answer = product(part.prob(cell) for part, cell in self._observed(x))
        return answer if answer or exact(answer) else exp(self.log_prob(x))  # One factor may underflow.

    def log_prob(self, x: Sequence[Outcome]) -> float:
        """Σ log pⱼ(xⱼ)"""
        cells = self._cells(x)
        if self._gaussians and checks.NUMBERS.issuperset(map(type, cells)):
            return self._gaussian_log_prob(cells)
        return math.fsum(checks.each(_log_factor, zip(self.parts, cells, strict=True), "Column"))

    @staticmethod
    def fit(sample: Iterable[Sequence[Outcome]], families: Outcome) -> "Independent":
        """Fit each column by itself. `families` is one family or estimator for all, or one for each column."""
        columns = list(zip(*checks.rows(sample), strict=True))
        parts = []
        for j, (column, family) in enumerate(zip(columns, one_each(families, len(columns)), strict=True)):
            with within(f"Column {j}"):
                parts.append(fit_present(estimator(family), column))
        return Independent(parts)

    def sample(self, rng: Random) -> Row:
        """One draw from each part."""
        return tuple(part.sample(rng) for part in self.parts)

    @property
    def support(self) -> Iterator[Row]:
        """Every combination of the parts' outcomes, if the parts are discrete."""
        if not all(hasattr(part, "support") for part in self.parts):
            raise AttributeError("Only a product of discrete distributions has a support.")
        return self._combinations()

    @property
    def mean(self) -> Row:
        """The mean of each part."""
        return tuple(getattr(part, "mean") for part in self.parts)  # noqa: B009

    @property
    def variance(self) -> Row:
        """The variance of each part."""
        return tuple(getattr(part, "variance") for part in self.parts)  # noqa: B009

    def _combinations(self) -> Iterator[Row]:
        yield from itertools.product(*map(outcomes, self.parts))

    def _cells(self, x: Sequence[Outcome]) -> Row:
        return checks.row(x, len(self.parts))

    def _observed(self, x: Sequence[Outcome]) -> list[tuple[Distribution, Outcome]]:
        return [(part, cell) for part, cell in zip(self.parts, self._cells(x), strict=True) if cell is not None]

    def _gaussian_log_prob(self, x: Row) -> float:
        """The twin for a product of Gaussians, ten times quicker: Σ zⱼ² is one call to `hypot`."""
        means, sds, log_peak = self._gaussians
        length = math.hypot(*map(truediv, map(sub, x, means), sds))
        return float(log_peak - length * length / 2)

    @cached_property
    def _gaussians(self) -> Row:
        constants = [part._constants for part in self.parts if type(part) is Gaussian]
        if len(constants) < len(self.parts):
            return ()
        means, sds, log_peaks = zip(*constants, strict=True)
        return means, sds, math.fsum(log_peaks)


def _log_factor(pair: tuple[Distribution, Outcome]) -> float:
    part, cell = pair
    return 0.0 if cell is None else part.log_prob(cell)


def distribution(x: Outcome) -> Distribution:
    """x, if it is a distribution."""
    if isinstance(x, type) or not hasattr(x, "log_prob"):
        raise RefmlError(f"{x!r} is not a distribution. Give one, such as Bernoulli(0.5) or Categorical({{...}}).")
    return x  # type: ignore[no-any-return]


def estimator(family: Outcome) -> Estimator:
    """A family stands for its `fit`."""
    if not callable(fit := getattr(family, "fit", family)):
        raise RefmlError(f"{family!r} is not a family or an estimator. Give one, such as Gaussian or Poisson.fit.")
    return fit  # type: ignore[no-any-return]


def one_each(families: Outcome, size: int) -> list[Outcome]:
    """One family for each column, from one for all or a list of them."""
    found = list(families) if isinstance(families, list | tuple) else [families] * size
    if len(found) != size:
        raise RefmlError(f"There are {len(found)} families for {size} columns. Give one for all, or one for each.")
    return found


def fit_present(fit: Estimator, column: Row) -> Distribution:
    """Fit the values that are not missing."""
    present = column if checks.all_finite(column) else tuple(cell for cell in column if cell is not None)
    try:
        return fit(present)
    except RefmlError as error:
        if rows := [i for i, cell in enumerate(column) if cell is not None]:  # `fit` numbered only these.
            raise type(error)(re.sub(r"^Row (\d+)", lambda row: f"Row {rows[int(row[1])]}", str(error))) from None
        raise NoMLEError("Every value is missing, so no MLE exists. Drop the column, or use imputed(...).") from None
