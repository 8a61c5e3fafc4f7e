"""The other three kinds of problem, each by its smallest method: regression, clustering, and reducing dimensions."""

import math
from collections.abc import Iterable, Sequence
from operator import sub

from ..distributions.gaussian_mixture import GaussianMixture
from ..numerics import checks
from ..numerics.arithmetic import Matrix, Real, Vector, dot, total
from ..numerics.checks import Outcome
from ..numerics.linalg import eigen
from ..numerics.moments import means_and_covariances
from ..probability.values import value
from .bayes import BayesClassifier
from .data import Data, unzip
from .knn import Distance, NearestNeighbors, knn
from .population import Population


def knn_regression(data: Data, k: int = 5, distance: Distance = math.dist, ties: str = "share") -> "NeighborMean":
    """f(x) = (1/k) Σ yᵢ over the k rows nearest to x.

    >>> print(knn_regression([(0, 10), (1, 15), (5, 40)], k=2)(0.4))
    25/2
    """
    xs, ys = unzip(data)
    return NeighborMean(knn(zip(xs, checks.numbers(ys), strict=True), k, distance, ties))


@value
class NeighborMean:
    """What `knn_regression` returns."""

    model: NearestNeighbors

    def __call__(self, x: Outcome) -> Real:
        return total(neighbor.vote * neighbor.label for neighbor in self.model.neighbors(x)) / self.model.k


def cluster(sample: Iterable[Outcome], n_clusters: int = 2, seed: int = 0) -> BayesClassifier:
    """Fit a Gaussian mixture, and take its components as classes 0, 1, …, in order of their means.

    >>> f = cluster([0, 1, 2, 10, 11, 12])
    >>> f(1), f(9)
    (0, 1)
    """
    mixture = GaussianMixture.fit(sample, n_clusters, seed)
    return BayesClassifier(Population(dict(enumerate(mixture.weights)), dict(enumerate(mixture.components))))


def principal_components(sample: Iterable[Sequence[Real]], n_components: int = 2) -> "Projection":
    """The map x ↦ (v₁·(x − μ̂), v₂·(x − μ̂), …) onto the eigenvectors of Σ̂ with the largest eigenvalues.

    >>> project = principal_components([(0, 0), (3, 4), (6, 8)], n_components=1)
    >>> round(project((6, 8))[0], 9)
    5.0
    """
    mean, covariance = means_and_covariances(checks.rows(sample, checks.vector))
    variances, axes = zip(*eigen(covariance)[: checks.whole(n_components, "n_components", 1, len(mean))], strict=True)
    return Projection(mean, axes, tuple(max(v, 0.0) for v in variances))


@value
class Projection:
    """What `principal_components` returns: the `axes` through the `mean`, and the `variances` along them."""

    mean: Vector
    axes: Matrix
    variances: Vector

    def __call__(self, x: Sequence[Real]) -> Vector:
        centred = list(map(sub, checks.vector(x, len(self.mean)), self.mean))
        return tuple(dot(axis, centred) for axis in self.axes)
