"""A step is written once, as a Python expression. From that one text come the SymPy to check and the TeX to print."""

import ast

import sympy as sp

from .symbolic import Expr, Sample, i, j, m, n, over

x, y, k = Sample("x"), Sample("y"), Sample("k", j)
_x_bar, _y_bar = over(x.element) / n, over(y.element) / n

NAMES: dict[str, tuple[str, Expr]] = {  # name: (TeX, meaning)
    "n": ("n", n),
    "m": ("m", m),
    "pi": (r"\pi", sp.pi),
    "x": ("x_i", x.element),
    "y": ("y_i", y.element),
    "k": ("n_j", k.element),
    "theta": (r"\theta_j", sp.IndexedBase("theta", positive=True)[j]),
    "rolls": ("n", over(k.element)),
    "x_bar": (r"\bar x", _x_bar),
    "y_bar": (r"\bar y", _y_bar),
    "s2": (r"\hat\sigma^2", over((x.element - _x_bar) ** 2) / n),
    "mu": (r"\mu", sp.Symbol("mu", real=True)),
    "mu0": (r"\mu_0", sp.Symbol("mu0", real=True)),
    "mu1": (r"\mu_1", sp.Symbol("mu1", real=True)),
    "mu2": (r"\mu_2", sp.Symbol("mu2", real=True)),
    "point": ("x", sp.Symbol("point", real=True)),
    "c": ("c", sp.Symbol("c", real=True)),
    **{
        name: (tex, sp.Symbol(name, positive=True))
        for name, tex in {
            **{name: name for name in ("p", "a", "b", "t", "f", "g")},
            **{"v": r"\sigma^2", "lam": r"\lambda", "nu": r"\nu", "eta": r"\eta", "alpha": r"\alpha"},
        }.items()
    },
}
_FUNCTIONS = {
    "Sum": lambda term: over(term, i),
    "Faces": lambda term: over(term, j),
    "log": sp.log,
    "fact": sp.factorial,
    "choose": sp.binomial,
}


def meaning(text: str) -> Expr:
    """The expression that a step stands for."""
    scope = {name: value for name, (_, value) in NAMES.items()} | _FUNCTIONS
    return sp.parse_expr(text, local_dict=scope)


def tex(text: str) -> str:
    """The step as it is printed: the same terms, in the same order."""
    return _tex(ast.parse(text, mode="eval").body)


SUM, NEGATION, PRODUCT, OPERATOR, ATOM = range(5)


def _binding(node: ast.expr) -> int:
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return SUM
        case ast.UnaryOp() | ast.BinOp(ast.UnaryOp(), ast.Mult() | ast.Div()):
            return NEGATION
        case ast.BinOp(op=ast.Mult()):
            return PRODUCT
        case ast.BinOp() | ast.Call():
            return OPERATOR
    return ATOM


def _inside(node: ast.expr, least: int) -> str:
    return _tex(node) if _binding(node) >= least else rf"\left({_tex(node)}\right)"


def _tex(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return NAMES[name][0]
        case ast.Constant(int(number)):
            return str(number)
        case ast.UnaryOp(ast.USub(), operand):
            return "-" + _inside(operand, PRODUCT)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            return f"{_tex(left)} {'+' if isinstance(sign, ast.Add) else '-'} {_inside(right, PRODUCT)}"
        case ast.BinOp(left, ast.Mult(), right):
            first = _inside(left, ATOM if isinstance(left, ast.Call) else NEGATION)
            return first + (r" \cdot " if (second := _inside(right, PRODUCT))[0].isdigit() else " ") + second
        case ast.BinOp(ast.UnaryOp(ast.USub(), top), ast.Div(), bottom):
            return rf"-\frac{{{_tex(top)}}}{{{_tex(bottom)}}}"
        case ast.BinOp(top, ast.Div(), bottom):
            return rf"\frac{{{_tex(top)}}}{{{_tex(bottom)}}}"
        case ast.BinOp(ast.Name("v"), ast.Pow(), ast.Constant(2)):
            return r"\sigma^4"
        case ast.BinOp(base, ast.Pow(), exponent):
            return f"{_inside(base, ATOM)}^{{{_tex(exponent)}}}"
        case ast.Call(ast.Name(name), arguments):
            return _call(name, arguments)
    raise NotImplementedError(f"Cannot print {ast.unparse(node)}")


def _call(name: str, arguments: list[ast.expr]) -> str:
    match name, arguments:
        case "Sum" | "Faces", [term]:
            return (r"\sum_{i=1}^n " if name == "Sum" else r"\sum_{j=1}^m ") + _inside(term, PRODUCT)
        case "log", [operand]:
            return r"\log " + _inside(operand, OPERATOR)
        case "fact", [operand]:
            return _inside(operand, ATOM) + "!"
        case "choose", [top, bottom]:
            return rf"\binom{{{_tex(top)}}}{{{_tex(bottom)}}}"
    raise NotImplementedError(f"Cannot print a call of {name}")
