"""Reading a fitted model: LDA's weights, a text model's words, and why neighbours stop being near."""

import math
from operator import sub

from ..distributions.multivariate_gaussian import MultivariateGaussian
from ..distributions.words import Words, WordSets
from ..numerics import checks
from ..numerics.arithmetic import Real, dot, log
from ..numerics.checks import Outcome
from ..numerics.errors import RefmlError
from ..numerics.linalg import solve
from ..probability.values import ordered
from .data import Label
from .population import Population


def lda_weights(f: Outcome, label: Label, against: Label) -> tuple[tuple[float, ...], float]:
    """(w, b) with log P(label | x) / P(against | x) = w·x + b, where w = Σ⁻¹(μ₁ − μ₀).

    If f is wrapped, as by `standardized`, x is the row that the inner model sees.

    >>> w, b = lda_weights(lda([((0,), "a"), ((2,), "a"), ((4,), "b"), ((6,), "b")]), "b", against="a")
    >>> w, b
    ((4.0,), -12.0)
    """
    world = _population(f, label, against)
    p, q = world.conditionals[label], world.conditionals[against]
    if not (type(p) is type(q) is MultivariateGaussian and p.covariance == q.covariance):
        raise RefmlError("The boundary is linear only for Gaussians that share a covariance. Fit the model with lda.")
    w = solve(p.cholesky, list(map(sub, p.mean, q.mean)))
    middle = [(a + b) / 2 for a, b in zip(p.mean, q.mean, strict=True)]
    return w, log(world.prior[label]) - log(world.prior[against]) - dot(w, middle)


def telling_words(f: Outcome, label: Label, n: int = 10) -> list[tuple[Outcome, float]]:
    """The n words with the largest log θ(word | label) / θ(word | the other class that uses it most).

    >>> mail = [(["win", "win", "now"], "spam"), (["lunch", "at", "now"], "ham")]
    >>> f = multinomial_naive_bayes(mail, smoothing=1)
    >>> [(word, round(ratio, 3)) for word, ratio in telling_words(f, "spam", n=2)]
    [('win', 1.099), ('now', 0.0)]
    """
    others = dict(_population(f, label).conditionals)
    mine = others.pop(label)
    if not others or not isinstance(mine, Words | WordSets):
        raise RefmlError("Telling words need a text model of two or more classes. Fit multinomial_naive_bayes.")
    ratios = [(w, log(mine.rate(w)) - log(max(p.rate(w) for p in others.values()))) for w in ordered(mine.vocabulary)]
    return sorted(ratios, key=lambda pair: -round(pair[1], 12))[: checks.whole(n, "n", 1)]


def edge_length(share: Real, dimensions: int) -> float:
    """share^(1/d): the edge of a cube that holds this share of points spread evenly over the unit cube.

    >>> round(edge_length(0.01, 2), 2), round(edge_length(0.01, 100), 2)
    (0.1, 0.95)
    """
    return math.pow(checks.probability(share, "share"), 1 / checks.whole(dimensions, "dimensions", 1))


def distance_ratio(dimensions: int, n: int = 1000, seed: int = 0) -> float:
    """Nearest over farthest distance from a random point to n others in the unit cube. It tends to 1 as d grows.

    >>> distance_ratio(2) < 0.05, distance_ratio(500) > 0.8
    (True, True)
    """
    rng, d = checks.seeded(seed), checks.whole(dimensions, "dimensions", 1)
    x, *rows = ([rng.random() for _ in range(d)] for _ in range(checks.whole(n, "n", 1) + 1))
    distances = [math.dist(x, row) for row in rows]
    return min(distances) / max(distances)


def _population(f: Outcome, *labels: Label) -> Population:
    if not isinstance(world := getattr(f, "population", None), Population):
        raise RefmlError("This classifier has no population to read. Give a Bayes classifier or a plug-in one.")
    if unknown := [y for y in labels if y not in world.prior]:
        raise RefmlError(f"There is no class {unknown[0]!r}. Use one of {world.prior.support}.")
    return world
