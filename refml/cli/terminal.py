"""Talking to a person: lists, counts, wrapped lines, and progress."""

import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from ..probability.display import cell

T = TypeVar("T")
U = TypeVar("U")


def plural(n: int, noun: str, nouns: str = "") -> str:
    return f"{n:,} {noun if n == 1 else nouns or noun + 's'}"


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:6]) + f" and {len(names) - 6} more" * (len(names) > 6)


def wrapped(paragraphs: Iterable[str], bullet: str = "") -> str:
    """Lines that fit a terminal, with any control characters from the user's file made inert."""
    wrapper = textwrap.TextWrapper(80, bullet, " " * len(bullet), break_on_hyphens=False)
    return "\n".join(wrapper.fill(cell(paragraph)) for paragraph in paragraphs)


def say(*paragraphs: str) -> None:
    """Tell the user something, apart from the result."""
    print(wrapped(paragraphs), file=sys.stderr, flush=True)


class Progress:
    """An executor that runs folds one by one and, after the first second, says on a terminal how far it is."""

    def __init__(self) -> None:
        self.task, self.started = "", time.monotonic()

    def map(self, f: Callable[[T], U], folds: Sequence[T]) -> Iterator[U]:
        for i, fold in enumerate(folds, 1):
            showing = sys.stderr.isatty() and time.monotonic() - self.started > 1
            line = f"{self.task}: fold {i} of {len(folds)}"
            print(f"\r{line}" * showing, end="", file=sys.stderr, flush=True)
            try:
                yield f(fold)
            finally:
                print(f"\r{' ' * len(line)}\r" * showing, end="", file=sys.stderr, flush=True)
