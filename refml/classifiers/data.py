"""Labelled data, as learners take it, and the names of what they make."""

from collections.abc import Callable, Iterable
from reprlib import repr as brief
from typing import TypeAlias

from ..numerics import checks
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome, Row
from ..numerics.errors import RefmlError
from ..probability.values import ordered

Label: TypeAlias = Outcome  # Anything hashable.
Example: TypeAlias = tuple[Outcome, Label]
Data: TypeAlias = Iterable[Example]
Classifier: TypeAlias = Callable[[Outcome], Label]
Learner: TypeAlias = Callable[..., Outcome]  # Data in, and out a classifier with whatever else it offers.
Loss: TypeAlias = Callable[[Label, Label], Real]


def unzip(data: Data) -> tuple[Row, Row]:
    """The xs and the labels."""
    xs, ys = zip(*checks.each(_example, checks.items(data, "The data")), strict=True)
    return xs, ys


def _example(pair: Outcome) -> Example:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise RefmlError(f"{brief(pair)} is not an (x, label) pair. Pair them with zip(xs, labels) or from_arrays.")
    x, y = pair
    if hasattr(x, "__next__"):
        raise RefmlError("This x is an iterator, which can be read only once. Make it a tuple or list.")
    if isinstance(y, list) or getattr(y, "ndim", 0) > 0 or y != y:
        raise RefmlError(f"{brief(y)} cannot be a label. Give the row a hashable label that is not NaN, or drop it.")
    return x, checks.hashable(y)


def by_class(xs: Iterable[Outcome], ys: Iterable[Label]) -> dict[Label, list[Outcome]]:
    """The xs of each class, smallest label first."""
    groups: dict[Label, list[Outcome]] = {}
    for x, y in zip(xs, ys, strict=True):
        groups.setdefault(y, []).append(x)
    return {y: groups[y] for y in ordered(groups)}


def is_numeric(column: Row) -> bool:
    """Does this column hold numbers, and not categories? Missing values are neither."""
    if checks.all_finite(column):
        return True
    kinds = set(map(type, column)) - {type(None)}
    if kinds & checks.NUMBERS and kinds - checks.NUMBERS:
        present = [(i, x) for i, x in enumerate(column) if x is not None]
        (i, number), (j, other) = (
            next(p for p in present if (type(p[1]) in checks.NUMBERS) == n) for n in (True, False)
        )
        raise RefmlError(
            f"Row {i} has the number {number} but row {j} has {brief(other)}. "
            "Write a missing value as None, and write categories as strings."
        )
    return bool(kinds & checks.NUMBERS)


def numeric_columns(columns: Iterable[Row]) -> tuple[bool, ...]:
    """`is_numeric`, for each column."""
    return checks.each(is_numeric, columns, "Column")
