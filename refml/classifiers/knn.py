"""k nearest neighbours: let the training rows closest to x vote."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..numerics import checks
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome, Row
from ..numerics.errors import RefmlError
from ..probability.categorical import Categorical
from ..probability.values import ordered, value
from .data import Data, Label, unzip
from .indexes import Index, Ranking, index_for
from .knn_input import checked_rows, like

Distance = Callable[[Outcome, Outcome], Real]


def knn(data: Data, k: int = 5, distance: Distance = math.dist, ties: str = "share") -> "NearestNeighbors":
    """P(y | x) = (1/k) Σ 1[yᵢ = y] over the k rows nearest to x, and f(x) is its mode.

    With `ties="share"` the order of the rows never matters. With `"first"`, the earlier of tied rows is nearer.

    >>> f = knn([((-1,), "a"), ((1,), "b"), ((1,), "b")], k=1)
    >>> f((0,)), f.posterior((0,))
    ('b', Categorical({'a': 1/3, 'b': 2/3}))
    """
    xs, ys = unzip(data)
    if (k := checks.whole(k, "k", 1)) > len(xs):
        raise RefmlError(f"k is {k}, but there are only {len(xs)} training rows. Use a k of at most {len(xs)}.")
    if ties not in ("share", "first"):
        raise RefmlError(f'ties must be "share" or "first", not {ties!r}.')
    if not callable(distance):
        raise RefmlError(f"distance must be a function of two rows, such as manhattan, not {distance!r}.")
    return NearestNeighbors(checked_rows(xs, distance), ys, k, distance, ties)


def votes(ranking: Ranking, k: int, ties: str) -> list[int]:
    """The votes of the nearest rows, in whole numbers. They count in proportion to their sum.

    Rows closer than the k-th distance get a full vote. With "share", rows at that distance split the votes left.
    """
    if ties == "first":
        return [1] * k
    radius = ranking[k - 1][0]
    closer, within = bisect_left(ranking, (radius, -1)), bisect_right(ranking, (radius, math.inf))
    tied = within - closer
    return [tied] * closer + [k - closer] * tied


class Neighbor(NamedTuple):
    """A training row near x, with its place in the data and its share of one vote."""

    row: int
    x: Outcome
    label: Label
    distance: Real
    vote: Fraction


@value
class NearestNeighbors:
    """What `knn` returns."""

    _xs: Row = field(repr=False)
    _ys: Row = field(repr=False)
    k: int
    distance: Distance = field(repr=False)
    ties: str

    def __call__(self, x: Outcome) -> Label:
        return _winner(self._tally(self._ranking(x), self.k))

    def posterior(self, x: Outcome) -> Categorical:
        """Each class's share of the votes, as a Fraction."""
        tally = self._tally(self._ranking(x), self.k)
        whole = sum(tally.values())
        return Categorical({y: Fraction(tally.get(y, 0), whole) for y in self._labels})

    exact_posterior = posterior

    def neighbors(self, x: Outcome) -> list[Neighbor]:
        """The rows that vote, nearest first: k of them, or more if they tie. Their votes sum to k."""
        ranking = self._ranking(x)
        shares = votes(ranking, self.k, self.ties)
        unit = Fraction(self.k, sum(shares))
        rows = [tuple(row) if type(row := self._xs[i]) is bytes else row for _, i in ranking]
        return [
            Neighbor(i, row, self._ys[i], d, n * unit) for (d, i), row, n in zip(ranking, rows, shares, strict=False)
        ]

    def _ranking(self, x: Outcome) -> Ranking:
        return sorted(self._index.near(like(self._xs[0], x, self.distance), self.k))

    def _tally(self, ranking: Ranking, k: int) -> dict[Label, int]:
        tally: dict[Label, int] = {}
        for (_, i), n in zip(ranking, votes(ranking, k, self.ties), strict=False):
            tally[self._ys[i]] = tally.get(self._ys[i], 0) + n
        return tally

    def _for_each_k(self, ks: Sequence[int], x: Outcome) -> list[Label]:
        """The twin of calling one model for each k up to `self.k`: one ranking and one running tally serve all."""
        ranking, winners, wanted, leader = self._ranking(x), {}, set(ks), None
        tally: dict[Label, int] = {}
        for k, (d, i) in enumerate(ranking[: self.k], 1):
            y = self._ys[i]
            tally[y] = tally.get(y, 0) + 1
            leader = leader if k > 1 and y == leader else _winner(tally)
            at_a_tie = k < len(ranking) and ranking[k][0] == d and k in wanted
            winners[k] = _winner(self._tally(ranking, k)) if at_a_tie else leader
        return [winners[k] for k in ks]

    @cached_property
    def _index(self) -> Index:
        return index_for(self._xs, self.distance)

    @cached_property
    def _labels(self) -> Iterable[Label]:
        return dict.fromkeys(self._ys)


def _winner(tally: dict[Label, int]) -> Label:
    top = max(tally.values())
    tied = [y for y, n in tally.items() if n == top]
    return tied[0] if len(tied) == 1 else ordered(tied)[0]
