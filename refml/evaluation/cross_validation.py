"""Cross-validation: predict every row with a model that never saw it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import field
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from ..classifiers.data import Data, Example, Learner, unzip
from ..classifiers.knn import Distance, knn
from ..classifiers.wrappers import standardized
from ..numerics import checks
from ..numerics.checks import Outcome, Row
from ..numerics.errors import RefmlError, blaming_rows
from ..probability.values import value
from .accuracy import share_correct
from .splits import fold_rows, without

if TYPE_CHECKING:
    from concurrent.futures import Executor

Folds = Sequence[Sequence[int]]


@value
class CrossValidation:
    """The accuracy over all rows pooled, the accuracy of each fold, and each row's prediction, in the data's order."""

    accuracy: Fraction
    fold_accuracies: tuple[Fraction, ...] = field(repr=False)
    predictions: Row = field(repr=False)


def predict_fold(learner: Learner, rows: Sequence[Example], fold: Sequence[int]) -> Row:
    """Learn from the rows outside the fold, and predict those in it."""
    train, held_out = without(rows, fold)
    f = learner(train)
    return checks.each(f, [x for x, _ in held_out], numbers=fold)


def cross_validate(
    learner: Learner,
    data: Data,
    folds: int = 10,
    seed: int = 0,
    executor: "Executor | None" = None,
    shuffle: bool = True,
    stratify: bool = True,
) -> CrossValidation:
    """(1/n) Σ 1[f₋ᵢ(xᵢ) = yᵢ], where f₋ᵢ is learned without the fold of row i. Folds run on `executor`, if given.

    >>> cross_validate(lda, iris())
    CrossValidation(accuracy=49/50)
    """
    rows = checks.items(data, "The data")
    parts = fold_rows(rows, folds, seed, shuffle, stratify)
    return scored(unzip(rows)[1], held_out_predictions(learner, rows, parts, executor), parts)


def knn_curve(
    data: Data,
    ks: Iterable[int] = range(1, 31),
    folds: int = 10,
    standardize: bool = False,
    *,
    distance: Distance = math.dist,
    ties: str = "share",
    seed: int = 0,
    executor: "Executor | None" = None,
    shuffle: bool = True,
    stratify: bool = True,
) -> dict[int, CrossValidation]:
    """For each k, what `cross_validate` gives for `knn`. It is that call's twin: one ranking of rows serves every k.

    >>> curve = knn_curve(iris(), ks=(1, 15))
    >>> curve[15] == cross_validate(partial(knn, k=15), iris())
    True
    """
    rows, ks = checks.items(data, "The data"), [checks.whole(k, "k", 1) for k in checks.items(ks, "ks")]
    parts, learner = fold_rows(rows, folds, seed, shuffle, stratify), partial(every_k, ks, distance=distance, ties=ties)
    by_row = held_out_predictions(standardized(learner) if standardize else learner, rows, parts, executor)
    labels = unzip(rows)[1]
    return {k: scored(labels, predictions, parts) for k, predictions in zip(ks, zip(*by_row, strict=True), strict=True)}


def every_k(ks: Sequence[int], data: Data, **settings: Outcome) -> Outcome:
    """A learner whose classifier answers with a label for each k."""
    return partial(knn(data, max(ks), **settings)._for_each_k, ks)


def held_out_predictions(learner: Learner, rows: Sequence[Example], folds: Folds, executor: Outcome = None) -> Row:
    """Each row's prediction, in the data's order."""
    if not callable(learner):
        raise RefmlError("The first argument is a learner, such as lda or partial(knn, k=3), and the second is data.")
    with blaming_rows(partial(learner, rows)):
        answers = list((executor.map if executor else map)(partial(predict_fold, learner, rows), folds))
    by_row = dict(zip(chain(*folds), chain(*answers), strict=True))
    return tuple(by_row[i] for i in range(len(rows)))


def scored(labels: Row, predictions: Row, folds: Folds) -> CrossValidation:
    """Score the predictions, pooled and by fold."""
    by_fold = (share_correct([labels[i] for i in fold], [predictions[i] for i in fold]) for fold in folds)
    return CrossValidation(share_correct(labels, predictions), tuple(by_fold), predictions)
