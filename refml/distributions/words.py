"""Two distributions over documents. A document is its words, and a word outside the vocabulary is left out.

Both keep counts for only the words that were seen, and do work only for the words in the document at hand.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import cached_property
from itertools import chain, repeat
from random import Random
from typing import Self

from ..numerics import checks
from ..numerics.arithmetic import Real, log, product
from ..numerics.checks import Outcome, Row
from ..numerics.errors import NoMLEError, RefmlError
from ..probability.categorical import Categorical, frequency
from ..probability.values import FrozenMap, ordered, value


@value
class _WordCounts:
    counts: Mapping[Outcome, int] = field(repr=False)
    documents: int
    smoothing: Real
    vocabulary: frozenset[Outcome] = field(repr=False)

    @classmethod
    def fit(
        cls, sample: Iterable[Iterable[Outcome]], smoothing: Real = 0, support: Iterable[Outcome] | None = None
    ) -> Self:
        """Count words, adding `smoothing` to each count. `support` is the vocabulary, by default the words seen."""
        documents = checks.each(document, checks.items(sample))
        counts = Counter(chain.from_iterable(map(cls._counted, documents)))
        vocabulary = frozenset(counts if support is None else support)
        if not vocabulary.issuperset(counts):
            raise RefmlError(f"{ordered(counts.keys() - vocabulary)[0]!r} is not in the support. Add it.")
        return cls(FrozenMap(counts), len(documents), checks.non_negative(smoothing, "smoothing"), vocabulary)

    @staticmethod
    def _counted(words: Row) -> Iterable[Outcome]:
        return words

    def _rate(self, count: int) -> Real:
        raise NotImplementedError

    def rate(self, word: Outcome) -> Real:
        """θ for one word of the vocabulary."""
        return self._rate(self.counts.get(word, 0))

    def _known(self, x: Iterable[Outcome]) -> Iterable[Outcome]:
        return filter(self.vocabulary.__contains__, document(x))

    def _by_word(self, of_count: Mapping[int, float]) -> dict[Outcome, float]:
        return dict(zip(self.counts, map(of_count.__getitem__, self.counts.values()), strict=True))


@value
class Words(_WordCounts):
    """Each word is a roll of one die: p(document | its length) = Π θ_w over its words.

    >>> print(Words.fit([["win", "cash", "win"]]).prob(["win", "cash"]))
    2/9
    """

    def __post_init__(self) -> None:
        if self.vocabulary and not self.counts and not self.smoothing:
            raise NoMLEError("The documents have no words, so no MLE exists. Set smoothing above 0.")

    def _rate(self, count: int) -> Real:
        return frequency(count, self._length, self.smoothing, len(self.vocabulary))

    def prob(self, x: Iterable[Outcome]) -> Real:
        """Π θ_w"""
        return product(self.rate(word) ** n for word, n in Counter(self._known(x)).items())

    def log_prob(self, x: Iterable[Outcome]) -> float:
        """Σ log θ_w"""
        logs, unseen = self._logs
        return math.fsum(map(logs.get, self._known(x), repeat(unseen)))

    def sample(self, rng: Random, length: int | None = None) -> Row:
        """A document, by default of the mean length."""
        return tuple(self._die.sample(rng) for _ in range(self._length // self.documents if length is None else length))

    @cached_property
    def _length(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def _die(self) -> Categorical:
        return Categorical({word: self.rate(word) for word in self.vocabulary})

    @cached_property
    def _logs(self) -> tuple[dict[Outcome, float], float]:
        of_count = {count: log(self._rate(count)) if self.vocabulary else 0.0 for count in {0, *self.counts.values()}}
        return self._by_word(of_count), of_count[0]


@value
class WordSets(_WordCounts):
    """Each word of the vocabulary is a coin, present or not: p(document) = Π_present θ_w · Π_absent (1 − θ_w).

    >>> print(WordSets.fit([["win", "cash"], ["win"]]).prob(["win"]))
    1/2
    """

    @staticmethod
    def _counted(words: Row) -> Iterable[Outcome]:
        return dict.fromkeys(words)

    def _rate(self, count: int) -> Real:
        return frequency(count, self.documents, self.smoothing, 2)

    def prob(self, x: Iterable[Outcome]) -> Real:
        """Π_present θ_w · Π_absent (1 − θ_w)"""
        present = set(self._known(x))
        absent = Counter(self.counts.get(word, 0) for word in self.vocabulary - present)
        factors = [*map(self.rate, present), *((1 - self._rate(count)) ** n for count, n in absent.items())]
        return product(sorted(factors))  # Sorted, so that rounding ignores the hash seed.

    def log_prob(self, x: Iterable[Outcome]) -> float:
        """The twin of log `prob`: start from the empty document, and add the log-odds of each word present."""
        empty, odds, unseen, certain = self._logs
        present = set(self._known(x))
        return empty + math.fsum(map(odds.get, present, repeat(unseen))) if certain <= present else -math.inf

    def sample(self, rng: Random) -> Row:
        """The words whose coins come up heads."""
        return tuple(word for word in ordered(self.vocabulary) if rng.random() < self.rate(word))

    @cached_property
    def _logs(self) -> tuple[float, dict[Outcome, float], float, set[Outcome]]:
        """Words with θ = 1 have infinite odds, so they are kept apart as certain."""
        rates = {count: self._rate(count) for count in {0, *self.counts.values()}}
        absent = {count: log(1 - rate) if rate < 1 else 0.0 for count, rate in rates.items()}
        odds = {count: log(rate) - absent[count] for count, rate in rates.items()}
        empty = math.fsum([*self._by_word(absent).values(), absent[0] * (len(self.vocabulary) - len(self.counts))])
        return empty, self._by_word(odds), odds[0], {word for word, count in self.counts.items() if rates[count] == 1}


def document(x: Outcome) -> Row:
    """The words of a document, from a list of them or a mapping from words to counts."""
    if type(x) in (tuple, list):
        return tuple(x)
    if isinstance(x, Mapping):
        return tuple(word for word, n in x.items() for _ in range(checks.whole(n, "A count")))
    if isinstance(x, str | bytes) or not isinstance(x, Iterable):
        raise RefmlError(
            f"A document is a list of words, not a {type(x).__name__}. Use text.split() or tokenize(text)."
        )
    return checks.row(list(x))
