"""Distances between rows, for `knn`."""

import math
from collections.abc import Iterator, Sequence
from operator import ne, sub

from ..numerics import checks
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome

euclidean = math.dist  # √Σ (aⱼ − bⱼ)², which neither overflows nor underflows on the way.


def manhattan(a: Sequence[Real], b: Sequence[Real]) -> float:
    """Σ |aⱼ − bⱼ|

    >>> manhattan((0, 0), (3, 4))
    7.0
    """
    return math.fsum(_gaps(a, b))


def chebyshev(a: Sequence[Real], b: Sequence[Real]) -> float:
    """max |aⱼ − bⱼ|

    >>> chebyshev((0, 0), (3, 4))
    4.0
    """
    return float(max(_gaps(a, b)))


def hamming(a: Sequence[Outcome], b: Sequence[Outcome]) -> float:
    """The number of positions at which a and b differ.

    >>> hamming("cgat", "caat")
    1.0
    """
    a = checks.row(a)
    return float(sum(map(ne, a, checks.row(b, len(a)))))


def _gaps(a: Sequence[Real], b: Sequence[Real]) -> Iterator[Real]:
    a = checks.vector(a)
    return map(abs, map(sub, a, checks.vector(b, len(a))))
