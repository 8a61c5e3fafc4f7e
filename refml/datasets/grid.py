"""Finding the table in a CSV file: its delimiter, its header and its rows, all still text."""

import csv
import io
import os
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ..numerics.errors import RefmlError

FilePath = str | os.PathLike[str]
Line = tuple[int, list[str]]  # A row's number as a spreadsheet shows it, and its cells.

MAX_BYTES, MAX_COLUMNS, MAX_CELL = 500_000_000, 20_000, 10_000_000


@dataclass(frozen=True)
class Grid:
    """Named columns of text, each row's number in the file, and a note on anything that was passed over."""

    path: str
    names: list[str]
    columns: list[Sequence[str]]
    numbers: list[int]
    delimiter: str
    notes: list[str]

    def find(self, name: str | int) -> int:
        """The place of the column with this name. Padding and letter case count only if they must."""
        exact = [j for j, other in enumerate(self.names) if other == str(name)]
        found = exact or [j for j, other in enumerate(self.names) if _key(other) == _key(str(name))]
        if len(found) == 1:
            return found[0]
        problem = f"has {len(found)} columns named" if found else "has no column"
        raise RefmlError(f"{self.path} {problem} {str(name)!r}. {self.listing()}")

    def listing(self) -> str:
        """The column names, for an error message."""
        names = ", ".join(map(repr, self.names[:50])) + ", …" * (len(self.names) > 50)
        return f"Its columns are {names}. If its first row is not a header, use --no-header (header=False)."


def read_grid(
    path: FilePath, encoding: str, header: bool, expected: Iterable[str | int], keep_gaps: bool = False
) -> Grid:
    """`expected` names help to tell the header from a title. `keep_gaps` keeps rows of empty cells between others."""
    text = _text(path, encoding)
    delimiter = max("\t;,|", key=lambda mark: _evenness(text[:1_000_000], mark))
    lines = [line for line in _lines(path, text, delimiter) if line[1] not in ([], [""]) or (keep_gaps and line[1])]
    filled = [i for i, (_, cells) in enumerate(lines) if any(cells)]
    start = _header_place([lines[i][1] for i in filled[:30]], expected) if header and filled else 0
    if len(filled) <= start + header:
        raise RefmlError(f"{path} has no rows of data. Give a CSV file with a row for each example.")
    body = [lines[i] for i in filled[start + header :]]
    if keep_gaps:
        body = [line for line in lines[filled[start + header] : filled[-1] + 1] if _is_row(line[1], len(body[0][1]))]
    names = lines[filled[start]][1] if header else [""] * len(body[0][1])
    notes = [f"The text above the header in row {lines[filled[start]][0]} is not data."] * (start > 0)
    return Grid(str(path), *_columns(path, names, body, header), [number for number, _ in body], delimiter, notes)


def _is_row(cells: list[str], width: int) -> bool:
    return any(cells) or len(cells) == width


def _text(path: FilePath, encoding: str) -> str:
    try:
        with open(path, encoding=encoding, newline="") as file:
            text = "" if (large := os.path.getsize(path) > MAX_BYTES) else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RefmlError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except LookupError:
        raise RefmlError(f"There is no text encoding {encoding!r}. Try utf-8, utf-16 or cp1252.") from None
    except UnicodeError:
        text, large = "\0", False
    if large or len(text) > MAX_BYTES:
        raise RefmlError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Use a sample of its rows.")
    if "\0" in text:
        raise RefmlError(
            f"{path} is not {encoding} text. Save it as CSV UTF-8, or give --encoding, such as cp1252 or utf-16."
        )
    return text.removeprefix("\ufeff")


def _reader(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL))
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _evenness(text: str, delimiter: str) -> tuple[int, bool]:
    """How many of the first rows this delimiter cuts into the same number of cells. If none does, commas win."""
    widths = Counter(len(cells) for cells in islice(filter(any, _reader(text, delimiter)), 100))
    even = max((rows for width, rows in widths.items() if width > 1 and 2 * rows >= widths[1]), default=0)
    return even, not even and delimiter == ","


def _lines(path: FilePath, text: str, delimiter: str) -> Iterator[Line]:
    number = 0
    try:
        for number, cells in enumerate(_reader(text, delimiter, strict=True), 1):
            if len(cells) > MAX_COLUMNS:
                raise RefmlError(f"{path}, row {number}: over the limit of {MAX_COLUMNS:,} columns. Keep fewer.")
            yield number, list(map(sys.intern, map(str.strip, cells)))  # Interned, equal cells share their memory.
    except csv.Error as error:
        raise RefmlError(
            f"{path}, row {number + 1}: {error}. Close each opening quote, and double any quote inside a cell."
        ) from None


def _header_place(rows: list[list[str]], expected: Iterable[str | int]) -> int:
    """The header is the first row that names an expected column, or is too full to be a title."""
    keys, sizes = {_key(str(name)) for name in expected}, [sum(map(bool, cells)) for cells in rows]
    least = min(2, max(sizes))
    for i, (cells, size) in enumerate(zip(rows, sizes, strict=True)):
        if size >= least and (
            not keys.isdisjoint(map(_key, cells)) or size >= max(3, max(sizes) - 1) or size == max(sizes)
        ):
            return i
    return 0


def _columns(path: FilePath, names: list[str], body: list[Line], header: bool) -> tuple[list[str], list[Sequence[str]]]:
    """Names and columns. One with no name gets its number, unless it is empty, as after a trailing delimiter."""
    if header and all(len(cells) == len(names) + 1 and cells[0] == str(i) for i, (_, cells) in enumerate(body, 1)):
        names = ["", *names] if body[0][1][-1] else names  # R's write.table gives the row numbers no heading.
    needed = max(j + 1 for j, cell in enumerate(names if header else body[0][1]) if cell)
    for number, cells in body:
        if len(cells) < needed or any(cells[len(names) :]):
            raise RefmlError(
                f"{path}, row {number}: expected {needed} cells, found {len(cells)}. "
                "Give each row one cell for each column, and put quotes around a cell that holds the delimiter."
            )
        cells[:] = cells[: len(names)] + [""] * (len(names) - len(cells))
    columns = enumerate(zip(names, zip(*(cells for _, cells in body), strict=True), strict=True))
    kept = [
        (name if name or (header and j == 0) else str(j + 1), cells)
        for j, (name, cells) in columns
        if name or any(cells)
    ]
    return [name for name, _ in kept], [cells for _, cells in kept]


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
