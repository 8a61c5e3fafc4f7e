"""Naive Bayes: the plug-in learner that takes the features to be independent within each class."""

from collections.abc import Mapping
from dataclasses import field
from functools import partial
from itertools import chain

from ..distributions.bernoulli import Bernoulli
from ..distributions.gaussian import Gaussian
from ..distributions.independent import Independent, estimator, one_each
from ..distributions.words import Words, WordSets, document
from ..numerics import checks
from ..numerics.arithmetic import Real
from ..numerics.checks import Outcome, Row
from ..numerics.errors import blaming_rows, within
from ..probability.categorical import Categorical
from ..probability.distribution import Estimator
from ..probability.values import FrozenMap, value
from .bayes import BayesClassifier
from .data import Data, is_numeric, unzip
from .plug_in import estimate


def naive_bayes(data: Data, families: Outcome = None, smoothing: Real = 0, ridge: Real = 0) -> BayesClassifier:
    """f(x) = arg max_y P̂(y) Πⱼ p̂(xⱼ | y). A missing value, or one that no class has seen, is left out.

    Numbers are Gaussian, tuples of words are `Words`, and the rest is categorical, unless `families` gives one
    family or estimator for all features, or one for each. An estimator of your own is used as it is.
    An x that is a string, as of DNA, has a feature for each letter.

    >>> days = [(("sun", 25), "go"), (("sun", 21), "go"), (("rain", 12), "stay"), (("sun", 8), "stay")]
    >>> naive_bayes(days, smoothing=1)(("rain", 20))
    'go'
    """
    xs, ys = unzip(data)
    rows = checks.rows(xs)
    settings = checks.non_negative(smoothing, "smoothing"), checks.non_negative(ridge, "ridge")
    fits, seen = [], {}
    for j, (column, family) in enumerate(zip(zip(*rows, strict=True), one_each(families, len(rows[0])), strict=True)):
        with within(f"Column {j}"):
            fit, values = _plan(column, family, *settings)
        fits.append(fit)
        if values is not None:
            seen[j] = values
    fit_class = partial(Independent.fit, families=fits)
    with blaming_rows(partial(fit_class, rows)):
        return NaiveBayes(estimate(rows, ys, fit_class), len(fits), FrozenMap(seen))


def multinomial_naive_bayes(documents: Data, smoothing: Real = 0) -> BayesClassifier:
    """f(x) = arg max_y P̂(y) Π θ̂_yw over the words w of x, with repeats. Unknown words are left out.

    >>> mail = [(["win", "cash"], "spam"), (["lunch", "now"], "ham")]
    >>> multinomial_naive_bayes(mail, smoothing=1).exact_posterior(["win", "win", "now"])
    Categorical({'ham': 1/3, 'spam': 2/3})
    """
    return _over_words(documents, Words, smoothing)


def bernoulli_naive_bayes(documents: Data, smoothing: Real = 0) -> BayesClassifier:
    """f(x) = arg max_y P̂(y) Π_present θ̂_yw Π_absent (1 − θ̂_yw), over the whole vocabulary.

    >>> mail = [(["win", "cash"], "spam"), (["lunch", "now"], "ham")]
    >>> bernoulli_naive_bayes(mail, smoothing=1).exact_posterior(["win", "win", "now"])
    Categorical({'ham': 1/2, 'spam': 1/2})
    """
    return _over_words(documents, WordSets, smoothing)


@value
class NaiveBayes(BayesClassifier):
    """A Bayes classifier that treats as missing a category outside `seen`, the values that any class has had."""

    size: int = field(repr=False)
    seen: Mapping[int, frozenset[Outcome]] = field(repr=False)

    def _evidence(self, x: Outcome) -> Row:
        cells = checks.row(x, self.size)
        unseen = [j for j, values in self.seen.items() if checks.hashable(cells[j]) not in values]
        return tuple(None if j in unseen else cell for j, cell in enumerate(cells)) if unseen else cells


def _over_words(data: Data, family: type[Words | WordSets], smoothing: Real) -> BayesClassifier:
    xs, ys = unzip(data)
    documents = checks.each(document, xs)
    return BayesClassifier(estimate(documents, ys, _plan(documents, family, smoothing, 0)[0]))


def _plan(column: Row, family: Outcome, smoothing: Real, ridge: Real) -> tuple[Estimator, frozenset[Outcome] | None]:
    """A column's estimator and, if it counts categories, the ones seen. Every class smooths over the same values."""
    fit: Outcome = estimator(_default_family(column) if family is None else family)
    if fit is Gaussian.fit:
        return partial(Gaussian.fit, ridge=ridge), None
    if fit in (Words.fit, WordSets.fit):
        vocabulary = frozenset(chain.from_iterable(document(x) for x in column if x is not None))
        return partial(fit, smoothing=smoothing, support=vocabulary), None
    if getattr(fit, "func", fit) not in (Categorical.fit, Bernoulli.fit):
        return fit, None
    seen = frozenset(checks.each(checks.hashable, column)) - {None}
    if not seen:
        return lambda _: Categorical({None: 1}), seen  # Nothing was ever seen here, so it is always left out.
    if fit is Categorical.fit:
        return partial(fit, smoothing=smoothing, support=seen), seen
    return partial(fit, smoothing=smoothing) if fit is Bernoulli.fit else fit, seen


def _default_family(column: Row) -> type:
    if is_numeric(column):
        return Gaussian
    texts = (type(x) is tuple and all(type(word) is str for word in x) for x in column if x is not None)
    return Words if next(texts, False) and all(texts) else Categorical
