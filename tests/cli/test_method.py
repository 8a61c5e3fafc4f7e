"""`compare` keeps to the lecture's method: its scores are plain cross-validation, and the test rows choose nothing."""

import random
from argparse import Namespace
from dataclasses import replace

import pytest

from refml import NoMLEError, accuracy, cross_validate, split
from refml.cli.contest import run_contest
from refml.cli.models import MODELS, every_setting, learner, settings
from refml.cli.problem import Problem
from refml.evaluation.accuracy import share_correct

OPTIONS = Namespace(seed=3, folds=3, models=None)
KINDS = {"size": "number", "colour": "category", "remark": "text"}


def invented(rng, y):
    """A row that says a little about its class, with ties and gaps."""
    words = tuple(rng.choices(["good", "bad", "ripe"], [1 + y, 1, 1], k=2))
    cells = rng.randint(0, 3) + y, rng.choice("rgb"[y:]), words
    return tuple(None if rng.random() < 0.1 else cell for cell in cells), "pq"[y]


rng = random.Random(0)
MIXED = Problem(None, "kind", KINDS, [invented(rng, i % 2) for i in range(36)], [])
NUMBERS = replace(MIXED, kinds={"size": "number"}, data=[(x[:1], y) for x, y in MIXED.data])


@pytest.mark.parametrize("problem", [MIXED, NUMBERS], ids=["mixed", "numbers"])
@pytest.mark.parametrize("model", MODELS)
def test_scoring_every_setting_at_once_equals_cross_validating_each(model, problem):
    tried = settings(model, problem, smallest_fold=24)
    together = cross_validate(every_setting(model, problem, tried), problem.data, folds=3).predictions
    for setting, answers in zip(tried, zip(*together), strict=True):
        if any(isinstance(answer, NoMLEError) for answer in answers):
            with pytest.raises(NoMLEError):
                cross_validate(learner(model, problem, setting), problem.data, folds=3)
        else:
            assert answers == cross_validate(learner(model, problem, setting), problem.data, folds=3).predictions


def test_every_model_is_scored_on_the_same_folds_of_the_training_rows():
    train, test = split(MIXED.data, 0.2, seed=3)
    contest = run_contest(MIXED, OPTIONS)
    learners = [learner(entry.model, MIXED, entry.setting) for entry in contest.entries]
    scores = [cross_validate(each, train, folds=3, seed=3).accuracy for each in learners]
    assert [entry.accuracy for entry in contest.entries] == scores == sorted(scores, reverse=True)
    assert share_correct(*contest.test_answers()[:2]) == accuracy(learners[0](train), test)


def test_the_test_rows_do_not_affect_the_choice():
    before = run_contest(MIXED, OPTIONS)
    held = set(map(id, before.test))
    spoiled = [((1e6, "mauve", ("new",)), row[1]) if id(row) in held else row for row in MIXED.data]
    after = run_contest(replace(MIXED, data=spoiled), OPTIONS)
    assert {x for x, _ in after.test} == {(1e6, "mauve", ("new",))}
    assert after.entries == before.entries
