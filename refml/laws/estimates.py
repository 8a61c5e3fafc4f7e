"""Laws for Bayes' rule, the Gaussian MLE and K-fold splitting."""

import math
from collections import Counter
from collections.abc import Callable, Mapping

from hypothesis import strategies as st

from ..classifiers.data import Example
from ..distributions.gaussian import Gaussian
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome
from ..probability.categorical import Categorical, bayes_rule
from .search import Candidate, Judge, Law, enforce, smallest
from .strategies import categoricals, samples


def check_gaussian_mle(fit: Callable[[list[float]], Outcome]) -> None:
    """`fit(xs)` returns (mean, variance).

    >>> import statistics
    >>> check_gaussian_mle(lambda xs: (statistics.mean(xs), statistics.pvariance(xs)))
    >>> try:
    ...     check_gaussian_mle(lambda xs: (statistics.mean(xs), statistics.variance(xs)))
    ... except AssertionError as error:
    ...     print(error)
    <lambda>([0.0, 1.0]) returned (0.5, 0.5).
    Expected (0.5, 0.25).
    Likely slip: dividing by n − 1, where the MLE divides by n.
    """

    def spread(change: Callable[[Real, int], Real]) -> Judge:
        return lambda xs: [(float((p := Gaussian.fit(xs)).mean), float(change(p.variance, len(xs))))]

    slips = {
        "dividing by n − 1, where the MLE divides by n": spread(lambda v, n: v * n / (n - 1)),
        "returning the standard deviation, not the variance": spread(lambda v, n: math.sqrt(v)),
        "returning the standard deviation, and dividing by n − 1": spread(lambda v, n: math.sqrt(v * n / (n - 1))),
        "not dividing the sum of squares by n": spread(lambda v, n: v * n),
    }
    enforce(Law(samples().map(lambda xs: ([*map(float, xs)],)), spread(lambda v, n: v), slips), fit)


def check_bayes_rule(posterior: Callable[[dict[str, float], dict[str, float]], Outcome]) -> None:
    """`posterior(prior, likelihood)` takes two dicts over the hypotheses, and returns a third.

    >>> check_bayes_rule(lambda prior, likelihood: bayes_rule(prior, likelihood.get))
    """

    def cases(size: int) -> st.SearchStrategy[Outcome]:
        tenths = st.fixed_dictionaries({h: st.integers(0, 10).map(lambda i: i / 10) for h in "abcd"[:size]})
        return st.tuples(
            categoricals("abcd"[:size], positive=True).map(floats), tenths.filter(lambda q: any(q.values()))
        )

    slips: dict[str, Judge] = {
        "leaving out the prior": lambda p, q: [floats(bayes_rule(Categorical.fit(p), q.get))],
        "not dividing by the evidence, Σ prior × likelihood": lambda p, q: [{h: p[h] * q[h] for h in p}],
    }
    enforce(Law(st.integers(2, 4).flatmap(cases), lambda p, q: [floats(bayes_rule(p, q.get))], slips), posterior)


def floats(p: Mapping[Outcome, Real]) -> dict[Outcome, float]:
    return {x: float(mass) for x, mass in p.items()}


def check_k_fold(k_fold: Callable[[list[Example], int], Outcome]) -> None:
    """`k_fold(data, folds)` gives a (train, held_out) pair of lists of rows for each fold. Any partition will do.

    >>> check_k_fold(k_fold)
    """
    sizes = st.integers(2, 12).flatmap(lambda n: st.tuples(st.just(n), st.integers(2, n)))
    cases = sizes.map(lambda size: ([((i,), "ab"[i % 2]) for i in range(size[0])], size[1]))
    answer = Candidate(k_fold)
    if case := smallest(cases, lambda case: bool(_flaw(answer(case), *case))):
        raise answer.failure(case, _flaw(answer(case), *case))


def _flaw(answer: Outcome, data: list[Example], folds: int) -> str:
    try:
        pairs = [(Counter(train), Counter(held_out)) for train, held_out in answer]
    except (TypeError, ValueError):
        return "Expected a (train, held_out) pair of lists of rows for each fold."
    held, sizes = sum((held for _, held in pairs), Counter[Example]()), [held.total() for _, held in pairs]
    if len(pairs) != folds:
        return f"Expected {folds} folds, not {len(pairs)}."
    if held != Counter(data):
        lost = held.total() == len(data) - len(data) % folds < len(data)
        return (
            "Expected each row to be held out exactly once."
            + "\nLikely slip: dropping the remainder of n // folds." * lost
        )
    if any(train + held != Counter(data) for train, held in pairs):
        return "Expected each training part to be exactly the rows that are not held out."
    return "Expected the folds' sizes to differ by at most 1." * (max(sizes) - min(sizes) > 1)
