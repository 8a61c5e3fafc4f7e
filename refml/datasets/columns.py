"""What a column of text holds (numbers, categories or free text) and the values that it spells."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from ..numerics.checks import Outcome
from ..numerics.errors import RefmlError
from .grid import Grid

MISSING = frozenset({"", "NA", "?"})

_NUMBER = {mark: re.compile(rf"[-+−]?(\d+[{mark}]?\d*|[{mark}]\d+)([eE][-+]?\d+)?", re.ASCII) for mark in ".,"}
_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_MEANT_AS_NUMBER = re.compile(
    r"[-+−($€£¥' ]*[.,]?\d[\d.,'’\s]*([eE][-+]?\d+)?[%$€£)]?"  # With a currency, a percentage or thousands marked.
    r"|[-+−]?\d+([.,]\d+\s?|\s)(\w{1,2}|°[CF]?)"  # With a unit.
)
_WORD = re.compile(r"\w+")
_composed = partial(unicodedata.normalize, "NFC")  # Some systems save é as e and an accent.


def tokenize(text: str) -> tuple[str, ...]:
    """The words of a text, in lower case: its runs of letters and digits.

    >>> tokenize("WIN £100, now!")
    ('win', '100', 'now')
    """
    return tuple(_WORD.findall(_composed(text).lower()))


def kind_of(cells: Sequence[str]) -> str:
    """ "number" if most cells look like numbers, "text" if they are phrases that seldom repeat, else "category"."""
    counts = Counter(cell for cell in cells if cell not in MISSING)
    numeric = [n for cell, n in counts.items() if _MEANT_AS_NUMBER.fullmatch(cell)]
    if 2 * sum(numeric) >= counts.total() or 2 * len(numeric) > len(counts):
        return "number"
    words = sum(len(cell.split()) * n for cell, n in counts.items()) / counts.total()
    varied = len(counts) > 30 or 2 * len(counts) > counts.total()
    return "text" if (words > 2 and varied) or (words >= 4 and len(counts) > 7) or words >= 6 else "category"


def decimal_mark(grid: Grid, places: Iterable[int]) -> str:
    """The file's decimal mark. A cell such as 1,234 proves nothing, except that semicolons go with commas."""
    cells = {cell for j in places for cell in grid.columns[j]}
    marked = {mark: [cell for cell in cells if mark in cell and _NUMBER[mark].fullmatch(cell)] for mark in ".,"}
    points, commas = (sum(not _THOUSANDS.fullmatch(cell) for cell in marked[mark]) for mark in ".,")
    return "," if commas > points or (grid.delimiter == ";" and marked[","] and not points) else "."


def values(grid: Grid, j: int, kind: str, mark: str) -> list[Outcome]:
    """Column j as numbers, strings or tuples of words, with None for a missing cell. Each spelling is read once."""
    spellings = [cell for cell in dict.fromkeys(grid.columns[j]) if cell not in MISSING]
    if kind == "number":
        meanings: Iterable[Outcome] = _numbers(grid, j, spellings, mark)
    else:
        meanings = map(tokenize if kind == "text" else _composed, spellings)
    return list(map(dict(zip(spellings, meanings, strict=True)).get, grid.columns[j]))


def _numbers(grid: Grid, j: int, spellings: list[str], mark: str) -> list[float]:
    """Ints if every cell is one, and otherwise floats."""
    plain = [cell.replace("−", "-").replace(mark, ".") for cell in spellings]
    for cell, digits in zip(spellings, plain, strict=True):
        if not _NUMBER[mark].fullmatch(cell) or len(cell) > 400 or not math.isfinite(float(digits)):
            row = grid.numbers[grid.columns[j].index(cell)]
            raise RefmlError(
                f"{grid.path}, row {row}, column {grid.names[j]!r}: {cell[:40]!r} is not a plain number like "
                f"1234{mark}5. Correct it, or leave it empty if it is missing. "
                "For the whole column, use --categories or --ignore."
            )
    return list(map(int if all(digits.lstrip("+-").isdigit() for digits in plain) else float, plain))
