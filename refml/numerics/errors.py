"""One family of errors. Each message gives the cause, then the remedy."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


class RefmlError(ValueError):
    """A value that refml cannot use.

    >>> Bernoulli(2)
    Traceback (most recent call last):
    RefmlError: p must lie between 0 and 1, not 2.
    """


class NoMLEError(RefmlError):
    """No parameter maximises the likelihood of this sample.

    >>> Gaussian.fit([3, 3])
    Traceback (most recent call last):
    NoMLEError: Every value is 3, so the variance is 0 and no MLE exists. ...
    """


class ZeroProbabilityError(RefmlError):
    """The evidence has probability 0, so conditioning on it would divide by 0.

    >>> Table(("a",), {(1,): 1}).given(a=2)
    Traceback (most recent call last):
    ZeroProbabilityError: The evidence has probability 0, ...
    """


@contextmanager
def within(place: str) -> Iterator[None]:
    """Begin the message of any refml error with the place where it arose."""
    try:
        yield
    except RefmlError as error:
        raise type(error)(f"{place}: {error}") from None


@contextmanager
def blaming_rows(on_whole_data: Callable[[], object]) -> Iterator[None]:
    """Work on a part of the data numbers its rows afresh. If it meets a bad one, let the whole data name the row."""
    try:
        yield
    except RefmlError as error:
        if type(error) is RefmlError and "Row " in str(error):
            with suppress(NoMLEError, ZeroProbabilityError):
                on_whole_data()
        raise
