"""Finding the rows nearest to x. `Scan` is the definition; the other two are its twins, and only rule rows out.

`near(x, k)` gives (distance, row number) for at least every row within the k-th distance, ties included.
"""

import math
from collections.abc import Callable, Sequence
from heapq import nsmallest
from itertools import repeat, takewhile
from operator import itemgetter
from typing import Protocol, TypeAlias

from ..numerics import checks
from ..numerics.arithmetic import Real, Vector, dot
from ..numerics.checks import Outcome

Ranking: TypeAlias = list[tuple[Real, int]]


class Index(Protocol):
    def near(self, x: Outcome, k: int) -> Ranking: ...


class Scan:
    """Measure the distance to every row."""

    def __init__(self, rows: Sequence[Outcome], distance: Callable[[Outcome, Outcome], Real] = math.dist) -> None:
        self.rows, self.distance = rows, distance

    def near(self, x: Outcome, k: int) -> Ranking:
        if self.distance is math.dist:
            distances: Sequence[Real] = list(map(math.dist, repeat(_floats(x)), self.rows))
        else:
            distances = [checks.point(self.distance(x, row), "A distance") for row in self.rows]
        radius = nsmallest(k, distances)[-1] if len(distances) > 50 * k else sorted(distances)[k - 1]
        return [(d, i) for i, d in enumerate(distances) if d <= radius]


class KDTree:
    """For many rows in few dimensions: halve the rows again and again, and skip a half that lies beyond the k-th."""

    LEAF = 32

    def __init__(self, rows: Sequence[Vector]) -> None:
        self.root = self._build([(*row, i) for i, row in enumerate(rows)], rows)

    def _build(self, points: list[Outcome], rows: Sequence[Vector]) -> tuple[Outcome, ...]:
        if len(points) <= self.LEAF:
            return [rows[point[-1]] for point in points], [point[-1] for point in points]
        spreads = [max(column) - min(column) for column in zip(*points[:: len(points) // 16], strict=True)][:-1]
        axis, half = spreads.index(max(spreads)), len(points) // 2
        points.sort(key=itemgetter(axis))
        return axis, points[half][axis], self._build(points[:half], rows), self._build(points[half:], rows)

    def near(self, x: Vector, k: int) -> Ranking:
        x, radius, pending = _floats(x), math.inf, [(0.0, self.root)]
        found: Ranking = []
        best: list[float] = []
        while pending:
            gap, node = pending.pop()
            if gap > radius:
                continue
            while len(node) == 4:
                axis, cut, low, high = node
                node, other = (low, high) if x[axis] < cut else (high, low)
                pending.append((abs(x[axis] - cut), other))
            distances = list(map(math.dist, repeat(x), node[0]))
            if min(distances) <= radius:
                best = sorted(best + distances)[:k]
                radius = best[-1] if len(best) == k else math.inf
                found += [pair for pair in zip(distances, node[1], strict=True) if pair[0] <= radius]
        return found


class Lanes:
    """For small non-negative ints: each column is one big int, with a lane of bytes for each row.

    One addition then works on all rows at once, and ‖r − x‖² = ‖r‖² − 2 r·x + ‖x‖² is exact in every lane.
    A squared distance needs `width` bytes. The columns have `narrow` lanes, which saves a quarter of time and memory.
    """

    def __init__(self, rows: Sequence[Outcome], packed: Sequence[bytes]) -> None:
        self.rows, d, cells = rows, len(packed[0]), b"".join(packed)
        self.top = next(level for level in range(255, -1, -1) if level in cells)
        self.width, self.narrow = ((d * self.top * n).bit_length() // 8 + 1 for n in (self.top, min(self.top, 32)))
        self.ones = _spread(bytes([1]) * len(rows), 1, self.width)
        self.columns = [_spread(cells[j::d], 1, self.narrow) for j in range(d)]
        self.norms = int.from_bytes(b"".join(int(dot(r, r)).to_bytes(self.width, "little") for r in packed), "little")

    def near(self, x: Vector, k: int) -> Ranking:
        query = _as_bytes(x)
        if not query or (bits := (len(x) * max(self.top, *query) ** 2).bit_length()) > 8 * self.width:
            return Scan(self.rows).near(x, k)
        squares = self.norms + int(dot(query, query)) * self.ones - 2 * self._products(query)
        coarse = (squares >> max(bits - 8, 0)).to_bytes(len(self.rows) * self.width, "little")[:: self.width]
        chosen: list[int] = []
        for level in range(256):  # The top byte of each lane sorts the rows roughly. Take whole levels until k are in.
            i = -1
            while (i := coarse.find(level, i + 1)) >= 0:
                chosen.append(i)
            if len(chosen) >= k:
                break
        x = _floats(x)
        return [(math.dist(x, self.rows[i]), i) for i in chosen]

    def _products(self, query: bytes) -> int:
        """Σ xⱼ · columnⱼ, by additions alone: a column joins a running sum that is added once for each level."""
        at_level: list[list[int]] = [[] for _ in range(max(query) + 1)]
        for level, column in zip(query, self.columns, strict=True):
            at_level[level].append(column)
        running, products, block = 0, 0, max(1, min(self.top, 32))
        for start in range(max(query), 0, -block):
            part = 0  # A block of levels fits the narrow lanes.
            for columns in at_level[start : max(start - block, 0) : -1]:
                running = sum(columns, running)
                part += running
            products += _spread(part.to_bytes(len(self.rows) * self.narrow, "little"), self.narrow, self.width)
        return products


def _spread(lanes: bytes, narrow: int, wide: int) -> int:
    """One big int with the same numbers in wider lanes."""
    wider = bytearray(len(lanes) // narrow * wide)
    for i in range(narrow):
        wider[i::wide] = lanes[i::narrow]
    return int.from_bytes(wider, "little")


def index_for(rows: Sequence[Outcome], distance: Callable[[Outcome, Outcome], Real]) -> Index:
    """The quickest index that applies."""
    if distance is not math.dist:
        return Scan(rows, distance)
    n, d = len(rows), len(rows[0])
    if tree_pays(n, d):
        return KDTree(list(map(_floats, rows)))
    packed = list(takewhile(bool, map(_as_bytes, rows))) if n >= 256 else []
    kept = [row if type(row) is bytes else _floats(row) for row in rows]
    return Lanes(kept, packed) if len(packed) == n else Scan(kept)


def tree_pays(n: int, d: int) -> bool:
    """Is a k-d tree quicker than a scan, for n rows of d features?"""
    return n >= 256 and d <= math.log2(n) / 1.5


def _floats(x: Sequence[Real]) -> tuple[float, ...]:
    """`math.dist` converts its arguments to floats each time, unless they already are."""
    return tuple(map(float, x))


def _as_bytes(x: Outcome) -> bytes:
    """x, if its values are whole and from 0 to 255. Otherwise nothing."""
    try:
        return bytes(x)
    except ValueError:
        return b""
    except TypeError:
        return bytes(map(int, x)) if all(0 <= v <= 255 and v % 1 == 0 for v in x) else b""
