"""One table of results, set three ways: aligned text, HTML for a notebook, and LaTeX."""

import html
import unicodedata
from collections.abc import Iterable
from decimal import MIN_EMIN, Context
from fractions import Fraction

from .values import value

_FOUR_DIGITS = Context(prec=4, Emin=MIN_EMIN)
_LATEX = {
    **{c: "\\" + c for c in "&%$#_{}"},
    **{c: f"{{{c}}}" for c in "[]*"},
    **{c: f"${c}$" for c in "<>|"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "×": r"$\times$"},
}


def cell(x: object) -> str:
    """Fractions stay fractions while they are short, other numbers get four digits, and text stays inert."""
    if isinstance(x, Fraction) and not _short(x):
        return f"{_FOUR_DIGITS.divide(x.numerator, x.denominator):g}"
    if type(x) is tuple:
        return f"({', '.join(map(cell, x))})"
    text = f"{x:.4g}" if isinstance(x, float) else str(x)
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def _short(x: Fraction) -> bool:
    return max(abs(x.numerator), x.denominator) < 10**6


def _width(text: str) -> int:
    """The columns that text takes in a terminal."""
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") - bool(unicodedata.combining(c)) for c in text)


def _latex(x: object) -> str:
    if isinstance(x, Fraction) and _short(x) and x.denominator > 1:
        return rf"${'-' * (x < 0)}\frac{{{abs(x.numerator)}}}{{{x.denominator}}}$"
    return "".join(_LATEX.get(c, c) for c in cell(x))


@value
class Sheet:
    """A header, rows of values, and lines of text to follow them. Columns listed in `left` align left."""

    header: tuple[object, ...]
    rows: tuple[tuple[object, ...], ...]
    notes: tuple[str, ...] = ()
    left: tuple[int, ...] = (0,)

    def __repr__(self) -> str:
        grid = [list(map(cell, row)) for row in (self.header, *self.rows)]
        widths = [max(map(_width, column)) for column in zip(*grid, strict=True)]

        def pad(j: int, text: str) -> str:
            space = " " * (widths[j] - _width(text))
            return text + space if j in self.left else space + text

        lines = ["  ".join(pad(j, text) for j, text in enumerate(row)).rstrip() for row in grid]
        return "\n".join([*lines, *map(cell, self.notes)])

    def _repr_html_(self) -> str:
        def tags(name: str, row: Iterable[object]) -> str:
            return "".join(f"<{name}>{html.escape(cell(x))}</{name}>" for x in row)

        body = "".join(f"<tr>{tags('td', row)}</tr>" for row in self.rows)
        table = f"<table><thead><tr>{tags('th', self.header)}</tr></thead><tbody>{body}</tbody></table>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{tags("p", self.notes)}</div>'

    def latex(self) -> str:
        """A `tabular` that needs no package."""
        columns = "".join("l" if j in self.left else "r" for j in range(len(self.header)))
        head, *body = (" & ".join(map(_latex, row)) + r" \\" for row in (self.header, *self.rows))
        table = "\n".join([rf"\begin{{tabular}}{{{columns}}}", head, r"\hline", *body, r"\end{tabular}"])
        return "\n\n".join([table, *map(_latex, self.notes)])


class Printable:
    """Anything with a `_sheet` prints as that table."""

    def _sheet(self) -> Sheet:
        raise NotImplementedError

    def __str__(self) -> str:
        return str(self._sheet())

    def _repr_html_(self) -> str:
        return self._sheet()._repr_html_()

    def latex(self) -> str:
        """The table as a LaTeX `tabular`."""
        return self._sheet().latex()
