"""The search that every law shares: find the smallest failing input, and say what went wrong on it."""

import copy
import math
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from numbers import Real
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import SearchStrategy

from ..numerics.checks import Outcome, Row
from ..numerics.errors import RefmlError

TRIES = 500
_SEARCH = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=(Phase.generate, Phase.shrink),
    suppress_health_check=list(HealthCheck),
)

Judge = Callable[..., list[Outcome]]  # From the arguments to every answer that is acceptable.


class Law(NamedTuple):
    """`right` gives the acceptable answers. Each of the `slips` gives the answers of one well-known mistake."""

    cases: SearchStrategy[Row]
    right: Judge
    slips: Mapping[str, Judge]


class Candidate:
    """The function under test. It is asked about each case once, so one that uses chance keeps to its answer."""

    def __init__(self, f: Callable[..., Outcome]) -> None:
        if not callable(f):
            raise RefmlError(f"A check takes the function itself, not {f!r}. Leave out the parentheses after its name.")
        self.f = f
        self.answers: dict[str, Outcome] = {}

    def __call__(self, case: Row) -> Outcome:
        if repr(case) not in self.answers:
            self.answers[repr(case)] = _attempt(self.f, case)
        return self.answers[repr(case)]

    def failure(self, case: Row, *lines: str) -> AssertionError:
        raised = isinstance(answer := self(case), Exception)
        call = f"{getattr(self.f, '__name__', 'f')}({', '.join(map(repr, case))})"
        error = AssertionError("\n".join([f"{call} {'raised' if raised else 'returned'} {answer!r}.", *lines]))
        error.__cause__ = answer if raised else None
        return error


def enforce(law: Law, f: Callable[..., Outcome]) -> None:
    """A slip is named only if f also agrees with it on many other inputs: one match could be chance."""
    answer = Candidate(f)
    tried: dict[str, Row] = {}

    def fails(case: Row) -> bool:
        tried[repr(case)] = case
        return not _among(answer(case), law.right(*case))

    if (case := smallest(law.cases, fails)) is None:
        return
    others = [*tried.values(), *_examples(law.cases)]
    slips = (name for name, slip in law.slips.items() if all(_among(answer(c), slip(*c)) for c in others))
    expected = " or ".join(map(repr, law.right(*case)))
    raise answer.failure(case, f"Expected {expected}.", *(f"Likely slip: {slip}." for slip in islice(slips, 1)))


def smallest(cases: SearchStrategy[Row], fails: Callable[[Row], bool], tries: int | None = None) -> Row | None:
    try:
        return find(cases, fails, settings=settings(_SEARCH, max_examples=tries or TRIES))
    except NoSuchExample:
        return None


def _examples(cases: SearchStrategy[Row]) -> list[Row]:
    found: list[Row] = []

    def keep(case: Row) -> bool:
        found.append(case)
        return False

    smallest(cases, keep, TRIES // 5)
    return found


def _attempt(f: Callable[..., Outcome], case: Row) -> Outcome:
    """f's answer, or the exception that it raised. It gets copies, so it may change its arguments."""
    try:
        answer = f(*copy.deepcopy(case))
        return list(answer) if hasattr(answer, "__next__") else answer
    except Exception as error:
        return error


def _among(answer: Outcome, acceptable: Iterable[Outcome]) -> bool:
    return any(_same(answer.tolist() if hasattr(answer, "tolist") else answer, other) for other in acceptable)


def _same(answer: Outcome, expected: Outcome) -> bool:
    """Equal, within rounding, and whatever the kind of container. A class left out of a dict has probability 0."""
    if isinstance(expected, float):
        return isinstance(answer, Real) and math.isclose(answer, expected, rel_tol=1e-7, abs_tol=1e-9)
    if isinstance(expected, dict):
        keys_fit = isinstance(answer, Mapping) and expected.keys() >= set(answer)
        return keys_fit and all(_same(answer.get(key, 0), p) for key, p in expected.items())
    if isinstance(expected, tuple):
        return isinstance(answer, tuple | list) and len(answer) == len(expected) and all(map(_same, answer, expected))
    return bool(answer == expected)
