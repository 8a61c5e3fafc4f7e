"""The checks at the door. Each returns its argument as plain Python values, or says what is wrong with it."""

import math
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from random import Random
from reprlib import repr as brief
from typing import Any, TypeAlias

from .arithmetic import Real, Vector, close, exact, total
from .errors import RefmlError, within

Outcome: TypeAlias = Any  # An x can be anything: a number, a row, a document, a roll of two dice.
Row: TypeAlias = tuple[Outcome, ...]

NUMBERS = {int, float, Fraction}
_FAST = {int, float}
_ALREADY_PLAIN = {int, Fraction, bool, str, type(None)}


def plain(x: Outcome) -> Outcome:
    """x with NumPy values made Python's, which cannot wrap around, and lists made tuples. NaN and ∞ are refused."""
    if hasattr(x, "tolist"):
        x = x.tolist()
    if isinstance(x, tuple | list):
        return row(x)
    if isinstance(x, Decimal) and x.is_finite():
        return Fraction(x)
    if isinstance(x, float | Decimal) and not math.isfinite(x):
        raise RefmlError(f"{x} is not a finite number. Write a missing value as None, and remove infinite ones.")
    return x


def real(x: Outcome, name: str = "A value") -> Real:
    """A finite number."""
    if type(x) is float and math.isfinite(x):
        return x
    x = plain(x)
    if x is None:
        raise RefmlError(f"{name} is missing (None). Leave it out, or wrap the learner in imputed(...).")
    if not isinstance(x, int | float | Fraction):
        raise RefmlError(
            f"{name} must be an int, float or Fraction, not {brief(x)}. "
            "Convert it or, if it is a category, wrap the learner in one_hot(...)."
        )
    return int(x) if isinstance(x, int) else x


def point(x: Outcome, name: str = "A value") -> Real:
    """A number, or an end of the real line."""
    return float(x) if isinstance(x, float) and math.isinf(x) else real(x, name)


def parameter(x: Outcome, name: str) -> Real:
    """A number that divides exactly: an int becomes a Fraction."""
    number = real(x, name)
    return Fraction(number) if exact(number) else number


def positive(x: Outcome, name: str) -> Real:
    if (number := parameter(x, name)) <= 0:
        raise RefmlError(f"{name} must be above 0, not {x}.")
    return number


def non_negative(x: Outcome, name: str) -> Real:
    if (number := parameter(x, name)) < 0:
        raise RefmlError(f"{name} must be 0 or more, not {x}.")
    return number


def probability(x: Outcome, name: str = "A probability") -> Real:
    if not 0 <= (number := parameter(x, name)) <= 1:
        raise RefmlError(f"{name} must lie between 0 and 1, not {x}.")
    return number


def probabilities(xs: Iterable[Outcome]) -> Vector:
    """Numbers that sum to 1: all Fractions, or all floats if any is one."""
    ps = tuple(non_negative(x, "A probability") for x in collection(xs, "The probabilities"))
    if not close(whole := total(ps), 1, 1e-9):
        raise RefmlError(f"The probabilities sum to {whole}, not 1. Divide each by their sum.")
    return ps if exact(whole) else tuple(map(float, ps))


def whole(x: Outcome, name: str, low: int = 0, high: float = math.inf) -> int:
    """An integer from `low` to `high`."""
    if (number := real(x, name)) % 1 or not low <= number <= high:
        span = f"of at least {low}" if high == math.inf else f"from {low} to {high}"
        raise RefmlError(f"{name} must be a whole number {span}, not {x}.")
    return int(number)


def count(x: Outcome, most: float = math.inf) -> int | None:
    """x as an int, or None if it is a number but not one of 0, 1, …, most."""
    number = real(x)
    return None if number % 1 or not 0 <= number <= most else int(number)


def collection(xs: Iterable[Outcome], name: str = "The sample") -> Row:
    """A collection, which may be empty."""
    if not isinstance(xs, Iterable):
        raise RefmlError(f"{name} must be a collection, such as a list, not {brief(xs)}.")
    return tuple(xs.tolist() if hasattr(xs, "tolist") else xs)


def items(xs: Iterable[Outcome], name: str = "The sample") -> Row:
    """A collection that is not empty."""
    if not (found := collection(xs, name)):
        raise RefmlError(f"{name} is empty. Give at least one item.")
    return found


def mapping(x: Outcome, contents: str) -> Mapping[Outcome, Outcome]:
    if not isinstance(x, Mapping):
        raise RefmlError(f"Give a dict from {contents}, not {brief(x)}.")
    return x


def rereadable(x: Outcome) -> Outcome:
    """x, or its items if it is an iterator, which a second reader would find empty."""
    return tuple(x) if hasattr(x, "__next__") else x


def all_finite(values: Row) -> bool:
    """Are these all Python's own finite ints and floats? Their sum tells, and spares a check of each cell."""
    try:
        return not values or (type(values[0]) in _FAST and type(whole := sum(values)) in _FAST and math.isfinite(whole))
    except (TypeError, OverflowError):
        return False


def _cells(x: Outcome, size: int | None) -> Row:
    """The cells of a row, unchecked. A lone value is a row of one, and a string is the row of its letters."""
    if type(x) in (list, bytes):
        x = tuple(x)
    elif type(x) is not tuple:
        x = x.tolist() if hasattr(x, "tolist") else x
        if isinstance(x, Mapping | Set):
            raise RefmlError(f"A row must be a tuple or list of features in order, not {brief(x)}.")
        if isinstance(x, str) and size not in (None, len(x)):
            raise RefmlError(
                f"A string is read as a row of letters, and {brief(x)} does not have {size}. Write ({brief(x)},)."
            )
        x = tuple(x) if isinstance(x, Iterable) else (x,)
    if size is not None and len(x) != size:
        raise RefmlError(f"The row has {len(x)} features where {size} are expected. Give every row the same length.")
    return x  # type: ignore[no-any-return]


def row(x: Outcome, size: int | None = None) -> Row:
    """A tuple of features of any kind. None is a missing one."""
    cells = _cells(x, size)
    if all_finite(cells) or _ALREADY_PLAIN.issuperset(map(type, cells)):
        return cells
    return each(plain, cells, "Column")


def vector(x: Outcome, size: int | None = None) -> Vector:
    """A tuple of numbers."""
    cells = _cells(x, size)
    return cells if all_finite(cells) else each(real, cells, "Column")


def numbers(sample: Iterable[Outcome]) -> Vector:
    """A sample of numbers."""
    xs = items(sample)
    return xs if all_finite(xs) else each(real, xs)


def rows(sample: Iterable[Outcome], check: Any = row) -> Sequence[Row]:
    """A sample of rows of one length, each passed through `row` or `vector`."""
    first, *rest = items(sample)
    with within("Row 0"):
        if not (size := len(first := check(first))):
            raise RefmlError("The row has no features. Give it at least one.")
    return each(lambda x: check(x, size), [first, *rest])


def each(check: Any, xs: Iterable[Outcome], unit: str = "Row", numbers: Sequence[int] = ()) -> Row:
    """Check every item. An error says which one failed, counting from 0 unless `numbers` are given."""
    done: list[Outcome] = []
    try:
        done.extend(map(check, xs))
    except RefmlError as error:
        raise type(error)(f"{unit} {numbers[len(done)] if numbers else len(done)}: {error}") from None
    return tuple(done)


def hashable(x: Outcome) -> Outcome:
    """An outcome that can be counted and looked up."""
    if type(x) in _ALREADY_PLAIN:
        return x
    checked = plain(x)
    try:
        hash(checked)
    except TypeError:
        raise RefmlError(f"{brief(x)} cannot be an outcome, as it is not hashable. Use a tuple or frozenset.") from None
    return x if hasattr(x, "_fields") else checked  # A named tuple keeps its names.


def counts(sample: Iterable[Outcome], most: float = math.inf) -> tuple[int, ...]:
    """A sample of whole numbers from 0 to `most`."""
    return each(lambda x: whole(x, "A count", 0, most), items(sample))


def affordable(n: int, *probs: Real, bits: int = 2_000_000) -> None:
    """Refuse an exact mass whose numerator and denominator would take minutes to reduce."""
    if n * max(Fraction(p).denominator.bit_length() for p in probs) > bits:
        raise RefmlError(f"At n = {n:,} the exact answer is too long to write. Use log_prob, or give floats.")


def seeded(seed: Outcome) -> Random:
    """A source of randomness that the seed alone decides."""
    if not isinstance(number := plain(seed), int):
        raise RefmlError(f"seed must be a whole number, so that the result can be repeated, not {seed!r}.")
    return Random(number)
