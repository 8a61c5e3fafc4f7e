"""Means, variances and covariances, all with divisor n."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import repeat
from operator import sub

from .arithmetic import Matrix, Real, Vector, centre, dot, exact, total
from .errors import RefmlError


def mean(xs: Sequence[Real]) -> Real:
    """μ̂ = (1/n) Σ xᵢ"""
    return total(xs) / len(xs)


def variance(xs: Sequence[Real]) -> Real:
    """σ̂² = (1/n) Σ (xᵢ − μ̂)²"""
    mu = mean(xs)
    return total((x - mu) ** 2 for x in xs) / len(xs)


def covariance(xs: Sequence[Real], ys: Sequence[Real]) -> Real:
    """(1/n) Σ (xᵢ − x̄)(yᵢ − ȳ)"""
    x_bar, y_bar = mean(xs), mean(ys)
    return total((x - x_bar) * (y - y_bar) for x, y in zip(xs, ys, strict=True)) / len(xs)


# Twins. Summing Fractions is 30 times slower than summing ints, and the mean of equal floats can round away from them.


def steady_mean(xs: Sequence[Real]) -> Real:
    """`mean`, except that equal floats give that float, and so a variance of exactly 0."""
    return xs[0] if type(xs[0]) is float and xs.count(xs[0]) == len(xs) else mean(xs)


def mean_and_variance(xs: Sequence[Real]) -> tuple[Real, Real]:
    """`mean` and `variance`. Exact data can use Σx² − (Σx)²/n, which in floats would cancel."""
    n, first = len(xs), sum(xs)
    if exact(first):
        return Fraction(first) / n, Fraction(n * dot(xs, xs) - first**2) / n**2
    return (float(xs[0]), 0.0) if _constant(xs) else (mean(xs), variance(xs))


def means_and_covariances(rows: Sequence[Vector]) -> tuple[Vector, Matrix]:
    """`mean` of each column and `covariance` of each pair, with each column centred only once."""
    n, columns = len(rows), list(zip(*sorted(rows), strict=True))  # Sorted, so that rounding ignores row order.
    sums = list(map(sum, columns))
    if exact(*sums):
        means: Vector = tuple(Fraction(first) / n for first in sums)
        centred, scale = [[n * x - first for x in xs] for xs, first in zip(columns, sums, strict=True)], Fraction(n**3)
        return means, _gram(centred, scale)
    centres = [xs[0] if _constant(xs) else centre(mean(xs), float(max(xs) - min(xs))) for xs in columns]
    centred = [list(map(float, map(sub, xs, repeat(mu)))) for xs, mu in zip(columns, centres, strict=True)]
    return tuple(map(float, centres)), _gram(centred, n)


def _gram(columns: Sequence[Sequence[Real]], divisor: Real) -> Matrix:
    """The dot product of each pair of columns, over the divisor. It is symmetric, so half is computed."""
    lower = [[dot(u, v) / divisor for v in columns[: i + 1]] for i, u in enumerate(columns)]
    return tuple((*left, *(below[i] for below in lower[i + 1 :])) for i, left in enumerate(lower))


def _constant(xs: Sequence[Real]) -> bool:
    """Are all the values equal? If not, their spread must be one that a float can square."""
    spread = max(xs) - min(xs)
    if spread and not 1e-150 < spread < 1e150:
        raise RefmlError(
            f"The values span {float(spread):.0e}, and a float cannot hold the square of that. "
            "Change the units, or wrap the learner in standardized(...)."
        )
    return not spread


def standard_deviation(xs: Sequence[Real]) -> float:
    """√`variance`, without squaring, so that it works in any units."""
    mu = centre(steady_mean(xs), float(max(xs) - min(xs)))
    return math.hypot(*sorted(x - mu for x in xs)) / math.sqrt(len(xs))
