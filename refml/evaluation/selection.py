"""Choosing among learners by cross-validation. The choice is itself a learner, so it can be cross-validated too."""

from collections.abc import Mapping
from dataclasses import field
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from ..classifiers.data import Data, Learner
from ..classifiers.wrappers import Wrapper
from ..numerics import checks
from ..numerics.checks import Outcome
from ..numerics.errors import NoMLEError, RefmlError, ZeroProbabilityError
from ..probability.values import FrozenMap, value
from .cross_validation import cross_validate

if TYPE_CHECKING:
    from concurrent.futures import Executor


def select(
    learners: Mapping[Outcome, Learner],
    folds: int = 10,
    seed: int = 0,
    executor: "Executor | None" = None,
    shuffle: bool = True,
    stratify: bool = True,
) -> Learner:
    """The learner that cross-validates these on the same folds, then refits the best on all its data.

    The first listed of equals wins. One that has no MLE, or meets evidence of probability 0, is skipped.

    >>> f = select({"majority": majority, "lda": lda})(iris())
    >>> f.chosen, f.scores
    ('lda', {'majority': 1/3, 'lda': 49/50})
    """
    if not isinstance(learners, Mapping) or not learners:
        raise RefmlError('select takes a dict from names to learners, such as {"lda": lda, "qda": qda}.')
    validate = partial(cross_validate, folds=folds, seed=seed, executor=executor, shuffle=shuffle, stratify=stratify)
    return partial(_select, dict(learners), validate)


@value
class Selected(Wrapper):
    """The refitted winner, with the name `chosen`, each learner's `scores`, and why any was `skipped`."""

    chosen: Outcome
    scores: Mapping[Outcome, Fraction]
    skipped: Mapping[Outcome, str]
    classifier: Outcome = field(repr=False)


def _select(learners: Mapping[Outcome, Learner], validate: Outcome, data: Data) -> Selected:
    rows, scores, skipped = checks.items(data, "The data"), {}, {}
    for name, learner in learners.items():
        try:
            scores[name] = validate(learner, rows).accuracy
        except (NoMLEError, ZeroProbabilityError) as reason:
            skipped[name] = str(reason)
    if not scores:
        raise NoMLEError("No learner could be fitted. " + " ".join(f"{name}: {why}" for name, why in skipped.items()))
    chosen = max(scores, key=scores.__getitem__)
    return Selected(chosen, FrozenMap(scores), FrozenMap(skipped), learners[chosen](list(rows)))
