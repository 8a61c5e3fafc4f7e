"""Dividing data: into training, validation and test parts, or into folds."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, chain, pairwise

from ..classifiers.data import Data, Example, unzip
from ..numerics import checks
from ..numerics.arithmetic import Real, decimal
from ..numerics.errors import RefmlError


def split(
    data: Data, *shares: Real, seed: int = 0, shuffle: bool = True, stratify: bool = True
) -> tuple[list[Example], ...]:
    """The training rows, then a part of ⌈share · n⌉ rows for each share.

    Stratified parts keep the classes in proportion. Without shuffling, the last rows are the ones set aside.

    >>> [len(part) for part in split(iris(), 0.2, 0.1)]
    [105, 30, 15]
    """
    rows = checks.items(data, "The data")
    sizes = [math.ceil(decimal(checks.probability(share, "A share")) * len(rows)) for share in shares]
    if not sizes or min(sizes) == 0 or sum(sizes) >= len(rows):
        raise RefmlError(f"The shares {shares} of {len(rows)} rows leave a part empty. Try split(data, 0.2).")
    order = _order(len(rows), seed, shuffle)
    strata = _strata(rows, order, stratify)
    parts = [_take(strata, size) for size in reversed(sizes)]
    kept = [set(part) for part in (chain(*strata), *reversed(parts))]
    return tuple([rows[i] for i in order if i in part] for part in kept)


def k_fold(
    data: Data, folds: int = 10, seed: int = 0, shuffle: bool = True, stratify: bool = True
) -> Iterator[tuple[list[Example], list[Example]]]:
    """(train, held_out) for each fold, with rows in the data's order. `folds=len(data)` is leave-one-out.

    >>> [len(held_out) for _, held_out in k_fold(iris(), folds=4)]
    [38, 38, 37, 37]
    """
    rows = checks.items(data, "The data")
    return (without(rows, fold) for fold in fold_rows(rows, folds, seed, shuffle, stratify))


def fold_rows(rows: Sequence[Example], folds: int, seed: int, shuffle: bool, stratify: bool) -> list[list[int]]:
    """The row numbers of each fold. Stratified, each class in turn is dealt out like cards."""
    n, folds = len(rows), checks.whole(folds, "folds", 2)
    if folds > n:
        raise RefmlError(f"There are {folds} folds for {n} rows, so some would be empty. Use at most {n} folds.")
    deck = list(chain(*_strata(rows, _order(n, seed, shuffle), stratify)))
    hands = [deck[i::folds] for i in range(folds)]
    if not stratify:
        hands = [deck[start:end] for start, end in pairwise([0, *accumulate(map(len, hands))])]
    return list(map(sorted, hands))


def without(rows: Sequence[Example], fold: Sequence[int]) -> tuple[list[Example], list[Example]]:
    """The rows outside the fold, and those in it."""
    held = set(fold)
    return [row for i, row in enumerate(rows) if i not in held], [rows[i] for i in fold]


def _order(n: int, seed: int, shuffle: bool) -> list[int]:
    """Row numbers, shuffled by `random()` alone, the one method whose stream every Python version keeps."""
    rng = checks.seeded(seed)
    return sorted(range(n), key=lambda _: rng.random()) if shuffle else list(range(n))


def _strata(rows: Sequence[Example], order: list[int], stratify: bool) -> list[list[int]]:
    """Row numbers by class. The classes come in order of appearance, so their names do not matter."""
    if not stratify:
        return [list(order)]
    labels = unzip(rows)[1]
    groups: dict[object, list[int]] = {}
    for i in order:
        groups.setdefault(labels[i], []).append(i)
    return list(groups.values())


def _take(strata: list[list[int]], size: int) -> list[int]:
    """Remove `size` rows from the ends of the strata, in proportion. The largest remainders get the odd rows."""
    n = sum(map(len, strata))
    quotas = [Fraction(len(stratum) * size, n) for stratum in strata]
    odd = set(sorted(range(len(strata)), key=lambda j: -(quotas[j] % 1))[: size - sum(map(int, quotas))])
    return [stratum.pop() for j, stratum in enumerate(strata) for _ in range(int(quotas[j]) + (j in odd))]
