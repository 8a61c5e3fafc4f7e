"""Is my classifier better than yours? The sign test, the ROC curve, and learning curves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import field
from fractions import Fraction
from functools import partial
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from ..classifiers.data import Classifier, Data, Label, Learner
from ..numerics import checks
from ..numerics.arithmetic import Real, log, total
from ..numerics.checks import Outcome
from ..numerics.errors import RefmlError
from ..probability.values import value
from .accuracy import answers
from .cross_validation import CrossValidation, cross_validate
from .splits import split

if TYPE_CHECKING:
    from concurrent.futures import Executor


@value
class SignTest:
    """The number of rows that only the first classifier got right, and that only the second did."""

    wins: int
    losses: int

    @property
    def p_value(self) -> Fraction:
        """The chance that a fair coin splits these rows at least this unevenly: 2 Σ C(n, i) / 2ⁿ, up to the fewer."""
        n = self.wins + self.losses
        combinations = accumulate(range(min(self.wins, self.losses)), lambda c, i: c * (n - i) // (i + 1), initial=1)
        return min(Fraction(2 * sum(combinations), 2**n), Fraction(1))

    @staticmethod
    def of(truths: Sequence[Label], mine: Sequence[Label], yours: Sequence[Label]) -> "SignTest":
        right = Counter((a == y, b == y) for y, a, b in zip(truths, mine, yours, strict=True))
        return SignTest(right[True, False], right[False, True])


def sign_test(f: Classifier, g: Classifier, data: Data) -> SignTest:
    """The exact two-sided test of whether f and g are equally accurate, on data that neither has seen.

    >>> test = sign_test(Constant("a"), Constant("b"), [(0, "a")] * 9 + [(0, "b")])
    >>> print(test, test.p_value)
    SignTest(wins=9, losses=1) 11/512
    """
    rows = checks.items(data, "The data")
    return SignTest.of(*answers(f, rows), answers(g, rows)[1])


@value
class ROC:
    """(false positive rate, true positive rate) as the threshold falls, from (0, 0) to (1, 1)."""

    points: tuple[tuple[Fraction, Fraction], ...] = field(repr=False)
    area: Real


def roc(f: Outcome, data: Data, positive: Label) -> ROC:
    """The ROC curve of f's posterior for one class, or of any function that scores x.

    Its area is the chance that a positive row outscores a negative one, with half credit for a tie.

    >>> roc(lambda x: x, [(1, "no"), (2, "yes"), (3, "no"), (4, "yes")], positive="yes")
    ROC(area=3/4)
    """
    ys, scores = answers(partial(_score, f, positive), data)
    counts = Counter((score, y == positive) for score, y in zip(scores, ys, strict=True))
    if not 0 < (positives := ys.count(positive)) < len(ys):
        raise RefmlError(f"A ROC curve needs rows of class {positive!r} and rows of another. Check `positive`.")
    falling = sorted(set(scores), reverse=True)
    false, true = (accumulate([counts[score, hit] for score in falling], initial=0) for hit in (False, True))
    points = tuple((Fraction(a, len(ys) - positives), Fraction(b, positives)) for a, b in zip(false, true, strict=True))
    return ROC(points, total((x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(points)))


def _score(f: Outcome, positive: Label, x: Outcome) -> Real:
    """The log-odds, which still tells rows apart after the posterior has rounded to 1."""
    if not hasattr(f, "posterior"):
        return checks.point(f(x), "A score")
    posterior = f.posterior(x)
    return log(posterior.get(positive, 0)) - log(total(p for y, p in posterior.items() if y != positive))


def learning_curve(
    learner: Learner,
    data: Data,
    sizes: Iterable[int],
    folds: int = 10,
    seed: int = 0,
    executor: "Executor | None" = None,
    shuffle: bool = True,
    stratify: bool = True,
) -> dict[int, CrossValidation]:
    """For each size, `cross_validate` with the learner given only that many of each fold's training rows.

    >>> curve = learning_curve(partial(knn, k=3), iris(), sizes=(6, 120))
    >>> curve[6].accuracy < curve[120].accuracy
    True
    """
    rows, options = checks.items(data, "The data"), {"seed": seed, "shuffle": shuffle, "stratify": stratify}
    return {
        size: cross_validate(partial(_on_part, learner, size, options), rows, folds, seed, executor, shuffle, stratify)
        for size in (checks.whole(size, "A size", 1) for size in checks.items(sizes, "sizes"))
    }


def _on_part(learner: Learner, size: int, options: dict[str, Outcome], train: Sequence[Outcome]) -> Outcome:
    if size > len(train):
        raise RefmlError(f"A fold has only {len(train)} training rows, not {size}. Use smaller sizes or more folds.")
    return learner(train if size == len(train) else split(train, 1 - Fraction(size, len(train)), **options)[0])
