"""What kNN accepts as an x, which depends on the distance."""

import math
from contextlib import suppress

from ..numerics import checks
from ..numerics.checks import Outcome, Row
from ..numerics.errors import RefmlError
from .distances import chebyshev, hamming, manhattan


def checked_rows(xs: Row, distance: Outcome) -> Row:
    """Every training x, checked against the first."""
    (first,) = checks.each(lambda x: like(None, x, distance), xs[:1])
    if distance is not math.dist:
        return checks.each(lambda x: like(first, x, distance), xs)
    size = len(first)
    return checks.each(lambda x: _packed(checks.vector(x, size)) if size > 100 else checks.vector(x, size), xs)


def like(first: Outcome, x: Outcome, distance: Outcome) -> Outcome:
    """x, if it can be compared with the first training row. A distance of the user's own takes any complete x."""
    size = len(first) if isinstance(first, tuple | bytes | str) else None
    if distance in (math.dist, manhattan, chebyshev):
        if not (vector := checks.vector(x, size)):
            raise RefmlError("The row has no features. Give it at least one.")
        return vector
    if distance is hamming:
        x = checks.row(x, size)
    x = checks.hashable(x) if isinstance(x, tuple) and hasattr(x, "_fields") else checks.plain(x)
    checks.each(_present, x if isinstance(x, tuple) else (x,), "Column")
    return x


def _present(cell: Outcome) -> None:
    if cell is None:
        checks.real(cell)


def _packed(x: Outcome) -> Outcome:
    """A long row of ints from 0 to 255, such as an image, takes an eighth of the memory as bytes."""
    with suppress(TypeError, ValueError):
        return bytes(x)
    return x
