"""From the user's file to labelled rows, with a plain note on every column or row that is treated specially."""

import os
import re
import unicodedata
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..classifiers.data import Example
from ..datasets.bundled import CLASSIFICATION, path_of
from ..datasets.columns import MISSING
from ..datasets.grid import Grid, read_grid
from ..datasets.reader import feature_places, feature_rows, holds_row_names, kinds_of, label_place
from ..numerics.errors import RefmlError
from .terminal import listed, plural

_ID_NAME = re.compile(r"(?i:(.*[\W_])?(id|uuid|key)|index|idx|row|row[\W_]?(name|number)s?|no\.?|#)|.*[a-z]I[dD]")


@dataclass(frozen=True)
class Problem:
    """What to learn: `kinds` maps each feature's name to "number", "category" or "text"."""

    name: str
    label: str
    kinds: dict[str, str]
    data: list[Example]
    rows_read: int
    columns: list[str]
    notes: list[str]


def load(options: Namespace) -> Problem:
    grid, target = _open(options)
    features, ignore, categories = (
        _names(grid, given) for given in (options.features, options.ignore, options.categories)
    )
    kinds = kinds_of(grid, feature_places(grid, target, features or None, ignore), categories)
    notes = grid.notes + ["The unnamed first column holds row names, and is left out."] * holds_row_names(grid, 0)
    notes += _check_labels(grid, target)
    asked_for = set(map(grid.find, [*features, *categories]))
    for j, kind in list(kinds.items()):
        if doubt := _doubt(grid.names[j], grid.columns[j], kind, j in asked_for):
            notes.append(f"Column {grid.names[j]!r} {doubt[0]}")
            if doubt[1]:
                del kinds[j]
    if not kinds:
        raise RefmlError(" ".join([f"{grid.path} has no features to learn from.", *notes]))
    data = [(x, y) for x, y in zip(feature_rows(grid, kinds), grid.columns[target], strict=True) if y]
    named = {grid.names[j]: kind for j, kind in kinds.items()}
    return Problem(options.data, grid.names[target], named, data, len(grid.numbers), grid.names, notes)


def _open(options: Namespace) -> tuple[Grid, int]:
    path, label, encoding = options.data, options.label, options.encoding
    if path in CLASSIFICATION and not os.path.isfile(path):
        path, label, encoding = path_of(path), label or CLASSIFICATION[path][0], "utf-8"
    elif not os.path.exists(path):
        raise RefmlError(f"There is no file {path}. Give a CSV file, or one of: {', '.join(CLASSIFICATION)}.")
    grid = replace(read_grid(path, encoding, not options.no_header, [label] if label else []), path=options.data)
    if label is None:
        raise RefmlError(f"Say which column of {path} to predict, with --label. {grid.listing()}")
    return grid, label_place(grid, label)


def _names(grid: Grid, given: list[str] | None) -> list[str]:
    """Names may be separated by commas, unless the comma is part of the name."""
    return [name for word in given or () for name in ([word] if word in grid.names else word.split(",")) if name]


def _check_labels(grid: Grid, target: int) -> list[str]:
    name, counts = grid.names[target], Counter(grid.columns[target])
    empty = counts.pop("", 0)
    if len(counts) < 2 or counts.total() < 5:
        raise RefmlError(
            f"The label {name!r} has {plural(len(counts), 'value')} in {plural(counts.total(), 'row')}. "
            "Comparing classifiers takes at least 2 classes and 5 labelled rows."
        )
    if 2 * len(counts) > counts.total() + 1:
        raise RefmlError(
            f"The label {name!r} has {len(counts):,} different values in {counts.total():,} rows, so it is a "
            "measurement or an identifier, not a class. Choose another --label, or group its values."
        )
    notes = [f"{plural(empty, 'row')} with an empty label cannot be used."] * (empty > 0)
    notes += [
        f"The label {y!r} counts as a class. If it means missing, empty those cells." for y in counts if y in MISSING
    ]
    if alike := _near_twins(counts):
        notes.append(f"These labels look alike, but count as different classes: {alike}.")
    if rare := sorted(y for y, n in counts.items() if n < 3):
        notes.append(f"Classes with under 3 rows can hardly be learned or tested: {listed(rare)}.")
    return notes


def _near_twins(values: Collection[str]) -> str:
    """The values that differ from another only in letter case or a final stop."""
    keys = {value: unicodedata.normalize("NFKC", value).casefold().rstrip(".") for value in values}
    counts = Counter(keys.values())
    return listed([repr(value) for value, key in sorted(keys.items()) if counts[key] > 1])


def _doubt(name: str, cells: Sequence[str], kind: str, asked_for: bool) -> tuple[str, bool] | None:
    """What is odd about a column, and whether that is reason to leave it out."""
    present = [cell for cell in cells if cell not in MISSING]
    if not present:
        return "is empty, and is left out.", True
    if asked_for or kind == "text" or len(present) < 10 or len(set(present)) < 0.9 * len(present):
        alike = kind == "category" and _near_twins(set(present))
        return (f"has values that look alike, but count as different: {alike}.", False) if alike else None
    whole = all(cell.isdecimal() and len(cell) < 100 for cell in present)
    if kind == "category" or (whole and _ID_NAME.fullmatch(name)):
        return "looks like an identifier, as nearly every row differs, and is left out. --features can keep it.", True
    if whole and (len(present[0]) > 6 or all(int(b) == int(a) + 1 for a, b in pairwise(present))):
        return "may be an identifier or a row number. If it is, leave it out with --ignore.", False
    return None
