"""Talking to a person: lists, counts, wrapped lines, and progress."""

import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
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
    wrapper = textwrap.TextWrapper(80, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False)
    return "\n".join(wrapper.fill(cell(paragraph)) for paragraph in paragraphs)


def say(*paragraphs: str, bullet: str = "") -> None:
    """Tell the user something, apart from the result."""
    print(wrapped(paragraphs, bullet), file=sys.stderr, flush=True)


@contextmanager
def status(line: str) -> Iterator[None]:
    """On a terminal, show what is going on, and wipe it afterwards."""
    showing = sys.stderr.isatty()
    try:
        print(f"\r{line}" * showing, end="", file=sys.stderr, flush=True)
        yield
    finally:
        print(f"\r{' ' * len(line)}\r" * showing, end="", file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Progress:
    """An executor that runs folds one by one, and says how far it is."""

    task: str

    def map(self, f: Callable[[T], U], folds: Sequence[T]) -> Iterator[U]:
        for i, fold in enumerate(folds, 1):
            with status(f"{self.task}: fold {i} of {len(folds)}"):
                result = f(fold)
            yield result
