"""The second lecture's method: set a test set aside, choose by cross-validation, refit, and test once."""

import re
from argparse import Namespace
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from ..classifiers.data import Example, unzip
from ..evaluation.accuracy import answers, share_correct
from ..evaluation.cross_validation import Folds, held_out_predictions
from ..evaluation.splits import fold_rows, split
from ..numerics.checks import Outcome, Row
from ..numerics.errors import NoMLEError, RefmlError
from .models import MODELS, Setting, every_setting, learner, seconds, settings
from .problem import Problem
from .terminal import Progress, say

TEST_SHARE = 0.2
TOO_LONG = 300  # Seconds.


@dataclass(frozen=True)
class Entry:
    """A model, at its best setting."""

    model: str
    setting: Setting
    accuracy: Fraction


@dataclass(frozen=True)
class Contest:
    """`entries` are best first. Of equals, the simpler model is listed first and so wins."""

    problem: Problem
    train: list[Example]
    test: list[Example]
    folds: int
    seed: int
    entries: list[Entry]
    left_out: dict[str, str]

    def refit(self, entry: Entry, data: list[Example]) -> Outcome:
        return learner(entry.model, self.problem, entry.setting)(data)

    def test_answers(self) -> list[Row]:
        """The test labels, then the answers of the winner and the runner-up. Both were fixed before this look."""
        return [unzip(self.test)[1], *(answers(self.refit(e, self.train), self.test)[1] for e in self.entries[:2])]


def run_contest(problem: Problem, options: Namespace) -> Contest:
    train, test = split(problem.data, TEST_SHARE, seed=options.seed)
    count = min(10, len(train)) if options.folds is None else options.folds
    folds, progress = fold_rows(train, count, options.seed, shuffle=True, stratify=True), Progress()
    models, left_out = _affordable(problem, options.models, len(train), count)
    entries = []
    for model in models:
        try:
            entries.append(_best_setting(model, problem, train, folds, progress))
        except NoMLEError as reason:
            left_out[model] = re.sub(r"Column (\d+)(?=:)", partial(_named, model, problem), str(reason))
    if not entries:
        raise RefmlError(
            " ".join(["No model could be fitted.", *(f"{MODELS[m]}: {why}" for m, why in left_out.items())])
        )
    return Contest(problem, train, test, count, options.seed, sorted(entries, key=lambda e: -e.accuracy), left_out)


def _named(model: str, problem: Problem, column: re.Match[str]) -> str:
    """A column by the user's name for it, unless coding text has moved the columns."""
    moved = model != "naive_bayes" and "text" in problem.kinds.values()
    return "A column" if moved else f"Column {list(problem.kinds)[int(column[1])]!r}"


def _affordable(problem: Problem, asked: list[str] | None, n: int, folds: int) -> tuple[list[str], dict[str, str]]:
    """The models to run, and why any is not. A slow one is announced at once, and runs only if it was asked for."""
    names = [
        name.strip().lower().replace("-", "_").replace(" ", "_") for word in asked or MODELS for name in word.split(",")
    ]
    if unknown := [name for name in names if name not in MODELS]:
        raise RefmlError(f"There is no model {unknown[0]!r}. Choose from: {', '.join(MODELS)}.")
    left_out = {}
    for model in (models := [model for model in MODELS if model in names]):
        if (time := seconds(model, problem, n, folds)) > TOO_LONG:
            reason = f"It would take roughly {time / 60:,.0f} minutes on data of this size."
            if not asked:
                left_out[model] = reason = f"{reason} To run it anyway, name it in --models."
            say(f"{MODELS[model]} {'is slow here' if asked else 'is left out'}. {reason}")
    return [model for model in models if model not in left_out], left_out


def _best_setting(model: str, problem: Problem, train: list[Example], folds: Folds, progress: Progress) -> Entry:
    """A setting with no MLE in some fold is passed over. If all are, the last one's reason is the model's."""
    tried, labels = settings(model, problem, len(train) - max(map(len, folds))), unzip(train)[1]
    progress.task = MODELS[model]
    by_row = held_out_predictions(every_setting(model, problem, tried), train, folds, progress)
    entries = []
    for setting, predictions in zip(tried, zip(*by_row, strict=True), strict=True):
        if not (errors := [answer for answer in predictions if isinstance(answer, NoMLEError)]):
            entries.append(Entry(model, setting, share_correct(labels, predictions)))
    if not entries:
        raise errors[0]
    return max(entries, key=lambda entry: entry.accuracy)
