"""Learners made from learners. Each fits a recoding of x to the training rows, so in a fold it sees no others."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import sub, truediv

from ..numerics import checks
from ..numerics.arithmetic import Real, centre
from ..numerics.checks import Outcome, Row
from ..numerics.errors import NoMLEError, RefmlError
from ..numerics.moments import standard_deviation, steady_mean
from ..probability.categorical import Categorical
from ..probability.values import ordered, value
from .data import Data, Label, Learner, numeric_columns, unzip


def standardized(learner: Learner) -> Learner:
    """Give the learner each number as (x − μ̂) / σ̂. A constant column is only centred; other values pass through.

    >>> print(accuracy(knn(wine()), wine()), accuracy(standardized(knn)(wine()), wine()))
    70/89 87/89
    """
    return recoding(Scaling.fit, learner)


def one_hot(learner: Learner) -> Learner:
    """Give the learner each category as a 0 or 1 for every value seen in training. An unseen value is all 0s.

    >>> one_hot(partial(knn, k=1))([(("red", 1), "a"), (("blue", 2), "b")]).transform(("red", 5))
    (0, 1, 5)
    """
    return recoding(Coding.fit, learner)


def imputed(learner: Learner) -> Learner:
    """Give the learner, for a missing value, its column's training mean or commonest category.

    >>> imputed(majority)([(("red", 1.0), "a"), ((None, 2.0), "b")]).transform((None, None))
    ('red', 1.5)
    """
    return recoding(Filling.fit, learner)


@value
class Scaling:
    """The mean and standard deviation of each numeric column, and None for the others."""

    means: tuple[Outcome, ...]
    sds: tuple[Outcome, ...]

    @staticmethod
    def fit(columns: Sequence[Row]) -> "Scaling":
        def scale(xs: Row) -> tuple[Real, float]:
            sd = standard_deviation(xs)
            return centre(steady_mean(xs), sd), sd or 1.0

        pairs = zip(columns, numeric_columns(columns), strict=True)
        return Scaling(*zip(*(scale(_present(xs)) if numeric else (None, None) for xs, numeric in pairs), strict=True))

    def __call__(self, x: Row) -> Row:
        if None not in self.sds and checks.NUMBERS.issuperset(map(type, x)):
            return tuple(map(truediv, map(sub, x, self.means), self.sds))
        return checks.each(_standard, zip(x, self.means, self.sds, strict=True), "Column")


def _standard(entry: Row) -> Outcome:
    cell, mean, sd = entry
    return cell if cell is None or sd is None else (checks.real(cell) - mean) / sd


@value
class Coding:
    """The values of each categorical column, and None for a numeric one."""

    categories: tuple[Row | None, ...]

    @staticmethod
    def fit(columns: Sequence[Row]) -> "Coding":
        def values(pair: tuple[Row, bool]) -> Row | None:
            return None if pair[1] else tuple(ordered(set(checks.each(checks.hashable, pair[0])) - {None}))

        return Coding(checks.each(values, zip(columns, numeric_columns(columns), strict=True), "Column"))

    def __call__(self, x: Row) -> Row:
        if not any(self.categories) and () not in self.categories:
            return x
        coded: list[Outcome] = []
        for cell, values in zip(x, self.categories, strict=True):
            coded += (cell,) if values is None else [None if cell is None else int(cell == v) for v in values]
        return tuple(coded)


@value
class Filling:
    """What stands in for a missing value of each column."""

    fills: Row

    @staticmethod
    def fit(columns: Sequence[Row]) -> "Filling":
        def fill(pair: tuple[Row, bool]) -> Outcome:
            if not (xs := _present(pair[0])):
                raise NoMLEError("Every value is missing, so there is nothing to fill it with. Drop the column.")
            return steady_mean(xs) if pair[1] else Categorical.fit(xs).modes()[0]

        return Filling(checks.each(fill, zip(columns, numeric_columns(columns), strict=True), "Column"))

    def __call__(self, x: Row) -> Row:
        return (
            tuple(fill if cell is None else cell for cell, fill in zip(x, self.fills, strict=True)) if None in x else x
        )


def _present(column: Row) -> Row:
    return tuple(cell for cell in column if cell is not None) if None in column else column


class Wrapper:
    """A classifier around another, whose attributes it passes on. Those that take an x get it through `transform`."""

    classifier: Outcome

    def transform(self, x: Outcome) -> Outcome:
        """x as the inner classifier sees it."""
        return x

    def __call__(self, x: Outcome) -> Label:
        return self.classifier(self.transform(x))

    def __getattr__(self, name: str) -> Outcome:
        if name.startswith("_") or name == "classifier":
            raise AttributeError(name)
        inner = getattr(self.classifier, name)
        takes_x = name in ("posterior", "exact_posterior", "neighbors", "risks")
        return (lambda x: inner(self.transform(x))) if takes_x else inner


@value
class Recoded(Wrapper):
    """f(x) = classifier(code(x))"""

    code: Callable[[Row], Row]
    size: int
    classifier: Outcome

    def transform(self, x: Outcome) -> Outcome:
        """x as the inner classifier sees it."""
        return _shaped_like(x, self.code(checks.row(x, self.size)))


def recoding(fit_code: Callable[[Sequence[Row]], Callable[[Row], Row]], learner: Learner) -> Learner:
    """The learner that fits a code to the training columns, and gives `learner` the coded rows."""
    if not callable(learner):
        raise RefmlError("A wrapper takes a learner, not data. Write standardized(knn)(data).")
    return partial(_learn, fit_code, learner)


def _learn(fit_code: Outcome, learner: Learner, data: Data, **settings: object) -> Recoded:
    xs, ys = unzip(data)
    rows = checks.rows(xs)
    code = fit_code(list(zip(*rows, strict=True)))
    coded = map(_shaped_like, xs, map(code, rows))
    return Recoded(code, len(rows[0]), learner(list(zip(coded, ys, strict=True)), **settings))


def _shaped_like(x: Outcome, coded: Row) -> Outcome:
    """A lone value that went in as a row of one comes out alone."""
    return coded[0] if len(coded) == 1 and not isinstance(x, Iterable) else coded
