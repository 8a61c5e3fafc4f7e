"""Each law is silent about a right answer, however it breaks ties, and names the slip in a wrong one."""

import math
import os
import random
import statistics
from collections import Counter
from functools import partial

import pytest

from refml import RefmlError, laws

# What a student might write, with a switch for each slip. None of it calls refml.


def gaussian(xs, less=0, root=False, divide=True):
    mean = sum(xs) / len(xs)
    variance = sum((x - mean) ** 2 for x in xs) / (len(xs) - less if divide else 1)
    return mean, math.sqrt(variance) if root else variance


def posterior(p, likelihood, prior=True, divide=True):
    joint = {h: (p[h] if prior else 1) * likelihood[h] for h in p}
    return {h: mass / (sum(joint.values()) if divide else 1) for h, mass in joint.items() if mass}


def best(scores):
    """Ties go to the largest label, where refml's go to the smallest."""
    return max(scores, key=lambda y: (scores[y], y))


def bayes(p, conditionals, x, prior=True, evidence=True):
    return best({y: p[y] ** prior * conditionals[y][x] ** evidence for y in p})


def classes(data):
    return {y: [x for x, label in data if label == y] for _, y in data}


def naive(data, x, smoothing, prior=True, top=1, bottom=1):
    def factor(rows, j):
        values = len({row[j] for row, _ in data})
        return (sum(row[j] == x[j] for row in rows) + top * smoothing) / (len(rows) + bottom * smoothing * values)

    columns = range(len(x))
    return best(
        {y: len(rows) ** prior * math.prod(factor(rows, j) for j in columns) for y, rows in classes(data).items()}
    )


def quadratic(data, x, prior=True, log_det=True, less=0, shared=False, correlated=True):
    means = {y: [statistics.fmean(column) for column in zip(*rows)] for y, rows in classes(data).items()}

    def score(y):
        gaps = [(u - means[z][0], v - means[z][1]) for (u, v), z in data if shared or z == y]
        a, b, c = (sum(g[i] * g[j] for g in gaps) / (len(gaps) - less) for i, j in ((0, 0), (0, 1), (1, 1)))
        u, v, b = x[0] - means[y][0], x[1] - means[y][1], b * correlated
        distance = (c * u * u - 2 * b * u * v + a * v * v) / (a * c - b * b)
        return prior * math.log(len(classes(data)[y])) - (distance + log_det * math.log(a * c - b * b)) / 2

    return best({y: score(y) for y in means})


def neighbors(data, k, x, count=lambda k: k, distance=math.dist):
    random.Random(repr(data)).shuffle(data)  # Tied rows, and so tied votes, go any way.
    return Counter(y for _, y in sorted(data, key=lambda row: distance(row[0], x))[: count(k)]).most_common(1)[0][0]


def manhattan(a, b):
    return sum(abs(u - v) for u, v in zip(a, b))


def folds(data, k, cut=lambda n, k, i: n * i // k, leak=False):
    random.Random(k).shuffle(data)
    for i in range(k):
        start, end = cut(len(data), k, i), cut(len(data), k, i + 1)
        yield data if leak else data[:start] + data[end:], data[start:end]


RIGHT = {
    gaussian: laws.check_gaussian_mle,
    posterior: laws.check_bayes_rule,
    bayes: laws.check_bayes_classifier,
    naive: laws.check_naive_bayes,
    quadratic: laws.check_qda,
    neighbors: laws.check_knn,
    folds: laws.check_k_fold,
}
SLIPS = [
    (gaussian, {"less": 1}, "slip: dividing by n − 1"),
    (gaussian, {"root": True}, "slip: returning the standard deviation, not"),
    (gaussian, {"root": True, "less": 1}, "slip: returning the standard deviation, and"),
    (gaussian, {"divide": False}, "slip: not dividing"),
    (posterior, {"prior": False}, "slip: leaving out the prior"),
    (posterior, {"divide": False}, "slip: not dividing by the evidence"),
    (bayes, {"prior": False}, "slip: leaving out the class prior"),
    (bayes, {"evidence": False}, "slip: using the prior alone"),
    (naive, {"prior": False}, "slip: leaving out the class prior"),
    (naive, {"top": 0, "bottom": 0}, "slip: not smoothing"),
    (naive, {"bottom": 0}, "slip: adding the smoothing to each count"),
    (quadratic, {"prior": False}, "slip: leaving out the class prior"),
    (quadratic, {"log_det": False}, "slip: leaving out the log-determinant"),
    (quadratic, {"less": 1}, "slip: dividing the covariance by n − 1"),
    (quadratic, {"shared": True}, "slip: sharing one covariance"),
    (quadratic, {"correlated": False}, "slip: ignoring the correlations"),
    (neighbors, {"count": lambda k: 1}, "slip: using only the nearest"),
    (neighbors, {"count": lambda k: k + 1}, r"slip: using k \+ 1"),
    (neighbors, {"distance": lambda a, b: -math.dist(a, b)}, "slip: taking the farthest"),
    (neighbors, {"distance": manhattan}, "slip: using the Manhattan"),
    (folds, {"cut": lambda n, k, i: n // k * i}, "slip: dropping the remainder"),
    (folds, {"cut": lambda n, k, i: n if i == k else n // k * i}, "sizes to differ by at most 1"),
    (folds, {"leak": True}, "exactly the rows that are not held out"),
]


@pytest.mark.parametrize("f", RIGHT)
def test_a_right_function_gets_silence(f, monkeypatch):
    if not os.environ.get("LONG"):
        monkeypatch.setattr(laws.search, "TRIES", 100)
    assert RIGHT[f](f) is None


@pytest.mark.parametrize(("f", "switches", "message"), SLIPS)
def test_a_slip_is_named(f, switches, message):
    with pytest.raises(AssertionError, match=message):
        RIGHT[f](partial(f, **switches))


def test_an_unknown_mistake_gets_the_smallest_case_and_no_guess():
    def fit(xs):
        return max(xs), statistics.pvariance(xs)

    with pytest.raises(AssertionError) as caught:
        laws.check_gaussian_mle(fit)
    assert str(caught.value) == "fit([0.0, 1.0]) returned (1.0, 0.25).\nExpected (0.5, 0.25)."


def test_an_exception_is_reported_and_kept_as_the_cause():
    with pytest.raises(AssertionError, match="raised ZeroDivisionError") as caught:
        laws.check_gaussian_mle(lambda xs: 1 / 0)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_a_function_that_is_wrong_only_once_is_still_reported():
    answers = iter([(99, 99)])
    with pytest.raises(AssertionError, match=r"returned \(99, 99\)"):
        laws.check_gaussian_mle(lambda xs: next(answers, gaussian(xs)))


@pytest.mark.parametrize("check", [laws.check_bayes_rule, laws.check_k_fold])
def test_a_function_that_forgets_to_return_fails(check):
    with pytest.raises(AssertionError, match="returned None"):
        check(lambda *arguments: None)


def test_a_result_in_place_of_the_function_is_refused():
    with pytest.raises(RefmlError, match="the function itself"):
        laws.check_gaussian_mle(gaussian([0, 1]))
