"""Laws for classifiers. Each takes a function that returns a label, and accepts any label that ties for best."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import combinations

from hypothesis import strategies as st

from ..classifiers.data import Example, Label, by_class, unzip
from ..classifiers.distances import manhattan
from ..classifiers.knn import Distance, knn
from ..classifiers.naive_bayes import naive_bayes
from ..classifiers.plug_in import lda, qda
from ..classifiers.population import Population
from ..numerics.arithmetic import Real, log
from ..numerics.checks import Outcome, Row
from ..probability.categorical import Categorical
from .estimates import floats
from .search import Judge, Law, enforce
from .strategies import datasets, gaussian_datasets, populations

NO_PRIOR = "leaving out the class prior"


def check_bayes_classifier(classify: Callable[[dict[Label, float], dict[Label, dict[int, float]], int], Label]) -> None:
    """`classify(prior, conditionals, x)` returns a label. `prior[y]` is P(y), and `conditionals[y][x]` is p(x | y).

    >>> check_bayes_classifier(lambda prior, p, x: max(prior, key=lambda y: prior[y] * p[y][x]))
    """

    def cases(world: Population) -> st.SearchStrategy[Row]:
        conditionals = {y: floats(p) for y, p in world.conditionals.items()}
        xs = sorted({x for p in conditionals.values() for x in p if p[x]})
        return st.tuples(st.just(floats(world.prior)), st.just(conditionals), st.sampled_from(xs))

    def right(prior: Outcome, p: Outcome, x: int) -> list[Label]:
        return _best({y: prior[y] * p[y][x] for y in prior})

    slips: dict[str, Judge] = {
        NO_PRIOR: lambda prior, p, x: _best({y: p[y][x] for y in prior}),
        "using the prior alone, and not x": lambda prior, p, x: _best(prior),
    }
    enforce(Law(populations().flatmap(cases), right, slips), classify)


def check_naive_bayes(predict: Callable[[list[Example], Row, int], Label]) -> None:
    """`predict(data, x, smoothing)` returns a label, for categorical features.

    `smoothing` is 1 or 2. It is added to each class's count of every value seen in any class, and not to the priors.

    >>> check_naive_bayes(lambda data, x, smoothing: naive_bayes(data, smoothing=smoothing)(x))
    """

    def cases(numbers: list[Example]) -> st.SearchStrategy[Row]:
        data = [(tuple("pqr"[v] for v in x), y) for x, y in numbers]
        x = st.tuples(*(st.sampled_from(sorted(set(column))) for column in zip(*unzip(data)[0], strict=True)))
        return st.tuples(st.just(data), x, st.integers(1, 2))

    def judge(prior: bool = True, top: int = 1, bottom: int = 1) -> Judge:
        return lambda data, x, alpha: _best(_counted_scores(data, x, prior, top * alpha, bottom * alpha))

    def right(data: list[Example], x: Row, alpha: int) -> list[Label]:
        return _best(naive_bayes(data, smoothing=alpha).exact_posterior(x))

    slips = {
        NO_PRIOR: judge(prior=False),
        "not smoothing": judge(top=0, bottom=0),
        "adding the smoothing to each count, but not smoothing × the number of values to the total": judge(bottom=0),
    }
    enforce(Law(datasets(3, max_value=2, min_size=2, max_size=14).flatmap(cases), right, slips), predict)


def _counted_scores(data: list[Example], x: Row, prior: bool, top: int, bottom: int) -> dict[Label, Real]:
    """Naive Bayes by counting, with a switch for each slip."""
    sizes = [len(set(column)) for column in zip(*unzip(data)[0], strict=True)]

    def score(rows: list[Row]) -> float:
        counts = (sum(row[j] == value for row in rows) for j, value in enumerate(x))
        factors = ((n + top) / (len(rows) + bottom * size) for n, size in zip(counts, sizes, strict=True))
        return (len(rows) if prior else 1) * math.prod(factors)

    return {y: score(rows) for y, rows in by_class(*unzip(data)).items()}


def check_qda(predict: Callable[[list[Example], Row], Label]) -> None:
    """`predict(data, x)` returns a label. Rows have two features, and every class has an MLE.

    >>> check_qda(lambda data, x: qda(data)(x))
    """
    slips: dict[str, Judge] = {
        NO_PRIOR: partial(_gaussian_choice, prior=False),
        "leaving out the log-determinant of the covariance": partial(_gaussian_choice, log_det=False),
        "dividing the covariance by n − 1, where the MLE divides by n": partial(_gaussian_choice, less=1),
        "sharing one covariance among the classes, which is LDA": lambda data, x: _best(lda(data).posterior(x)),
        "ignoring the correlations, which is naive Bayes": lambda data, x: _best(naive_bayes(data).posterior(x)),
    }
    cases = gaussian_datasets().flatmap(_with_query)
    enforce(Law(cases, lambda data, x: _best(qda(data).posterior(x)), slips), predict)


def _with_query(data: list[Example]) -> st.SearchStrategy[Row]:
    rows = [(tuple(map(float, x)), y) for x, y in data]
    return st.tuples(st.just(rows), st.tuples(*[st.integers(-6, 6).map(float)] * len(data[0][0])))


def _gaussian_choice(
    data: list[Example], x: Row, prior: bool = True, log_det: bool = True, less: int = 0
) -> list[Label]:
    """QDA, with a switch for each slip."""
    world, scores = qda(data).population, {}
    for y, p in world.conditionals.items():
        n = world.prior[y] * len(data)
        stretch = n / (n - less)
        penalty = p.mahalanobis(x) ** 2 / stretch + log_det * (p._log_det + len(x) * log(stretch))
        scores[y] = prior * log(world.prior[y]) - penalty / 2
    return _best(scores)


def check_knn(predict: Callable[[list[Example], int, Row], Label]) -> None:
    """`predict(data, k, x)` returns a label, by Euclidean distance. Tied rows and tied votes may go either way.

    >>> check_knn(lambda data, k, x: knn(data, k, ties="first")(x))
    """

    def cases(data: list[Example]) -> st.SearchStrategy[Row]:
        ks = st.integers(1, len(data)) | st.just(min(3, len(data)))  # A small odd k seldom hides a slip in a tie.
        return st.tuples(_with_query(data), ks).map(lambda c: (c[0][0], c[1], c[0][1]))

    slips: dict[str, Judge] = {
        "using only the nearest row": lambda data, k, x: _votes(data, 1, x),
        "using k + 1 neighbours": lambda data, k, x: _votes(data, min(k + 1, len(data)), x),
        "taking the farthest rows": partial(_votes, distance=lambda a, b: -math.dist(a, b)),
        "using the Manhattan distance": partial(_votes, distance=manhattan),
    }
    few, many = datasets(max_value=6), datasets(max_value=6, max_classes=2, min_size=6)
    enforce(Law((few | many).flatmap(cases), _votes, slips), predict)


def _votes(data: list[Example], k: int, x: Row, distance: Distance = math.dist) -> list[Label]:
    """Every label that wins when the rows at the k-th distance share the votes left, all vote, or are chosen among."""
    f = knn(data, k, distance)
    near = f.neighbors(x)
    closer = [n.label for n in near if n.distance < near[-1].distance]
    tied = [n.label for n in near[len(closer) :]]
    juries = [closer + list(chosen) for chosen in {*combinations(sorted(tied), k - len(closer)), tuple(tied)}]
    return sorted({*f.posterior(x).modes(), *(y for jury in juries for y in Categorical.fit(jury).modes())})


def _best(scores: Mapping[Label, Real]) -> list[Label]:
    top = max(scores.values())
    return [y for y, score in scores.items() if math.isclose(score, top, rel_tol=1e-9, abs_tol=1e-12)]
