"""Write the shipped formulas as Coq definitions, straight from their Python source.

Only a small, pure subset of Python is understood. Anything else is an error, so a formula cannot drift out of the
proofs unnoticed. `int` becomes `nat`, `Real` and `float` become `R`, and sequences become lists.
"""

import ast
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "refml"

FORMULAS = {  # Module: (prefix of the Coq names, functions)
    "numerics/moments": ("", ["mean", "variance"]),
    "probability/categorical": ("", ["frequency", "posterior"]),
    "distributions/bernoulli": ("bernoulli_", ["mass", "mle"]),
    "distributions/binomial": ("binomial_", ["mass", "mle"]),
    "distributions/poisson": ("poisson_", ["mass", "mle"]),
    "distributions/gaussian": ("gaussian_", ["log_density"]),
    "distributions/exponential": ("exponential_", ["log_density", "mle"]),
    "distributions/uniform": ("uniform_", ["density"]),
    "classifiers/decisions": ("", ["conditional_risk"]),
    "evaluation/accuracy": ("", ["share_correct"]),
}
TYPES = {
    "int": "nat",
    "Real": "R",
    "Label": "Y",
    "Loss": "Y -> Y -> R",
    "tuple[int, ...]": "list nat",
    "Sequence[Real]": "list R",
    "Sequence[Label]": "list Y",
    "Mapping[Label, Real]": "list (Y * R)",
}
OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
HEADER = """Require Import Reals List Sums.
Open Scope R_scope.
Section Shipped.
Context {Y : Type} (same : forall a b : Y, {a = b} + {a <> b}).
"""

Scope = dict[str, str]  # The Coq type of each name.


def shipped_formulas(package: Path = PACKAGE) -> str:
    """The text of Shipped.v."""
    definitions = []
    for module, (prefix, names) in FORMULAS.items():
        body = ast.parse((package / f"{module}.py").read_text(encoding="utf-8")).body
        functions = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
        definitions += [definition(prefix + name, functions[name]) for name in names]
    return "\n".join([HEADER, *definitions, "End Shipped.\n"])


def definition(name: str, function: ast.FunctionDef) -> str:
    scope = {a.arg: TYPES[ast.unparse(a.annotation or a)] for a in function.args.args}
    head = " ".join([f"Definition {name}", *(f"({parameter} : {kind})" for parameter, kind in scope.items())])
    lets = ""
    for statement in function.body[1:]:  # After the docstring.
        match statement:
            case ast.Assign([ast.Name(target)], value):
                lets += f"let {target} := {real(value, scope)} in "
                scope[target] = "R"
            case ast.Return(ast.expr() as value) if not function.decorator_list:
                return f"{head} :=\n  {lets}{real(value, scope)}.\n"
            case _:
                break
    raise NotImplementedError(f"{name} is not a pure formula: a docstring, assignments, then a return.")


def real(node: ast.expr, scope: Scope) -> str:
    """An expression over the reals, or a list of them."""
    match node:
        case ast.Constant(int(number)):
            return str(number)
        case ast.Name("pi"):
            return "PI"
        case ast.Name(name):
            return {"nat": f"(INR {name})", "list nat": f"(map INR {name})"}.get(scope[name], name)
        case ast.UnaryOp(ast.USub(), operand):
            return f"(- {real(operand, scope)})"
        case ast.BinOp(base, ast.Pow(), exponent):
            return f"({real(base, scope)} ^ {natural(exponent, scope)})"
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            return f"({real(left, scope)} {OPERATORS[type(operator)]} {real(right, scope)})"
        case ast.ListComp(element, [loop]):
            return over("map", element, loop, scope)
        case ast.Call(ast.Name(name), arguments, []):
            return call(name, arguments, scope)
    raise NotImplementedError(f"Cannot translate {ast.unparse(node)}")


def call(name: str, arguments: list[ast.expr], scope: Scope) -> str:
    match name, arguments:
        case "total" | "sum", [ast.GeneratorExp(element, [loop])]:
            return over("sum", element, loop, scope)
        case "total", [terms]:
            return f"(sum (fun x => x) {real(terms, scope)})"
        case "len", [ast.Name(terms)]:
            return f"(INR (length {terms}))"
        case "Fraction", [top, bottom]:
            return f"({real(top, scope)} / {real(bottom, scope)})"
        case "factorial", [k]:
            return f"(INR (fact {natural(k, scope)}))"
        case "comb", [n, k]:
            return f"(C {natural(n, scope)} {natural(k, scope)})"
        case "log" | "exp" | "mean" | "loss", _:
            return f"({' '.join(['ln' if name == 'log' else name, *(real(a, scope) for a in arguments)])})"
    raise NotImplementedError(f"Cannot translate a call of {name}")


def natural(node: ast.expr, scope: Scope) -> str:
    """An exponent or a factorial's argument. Coq's subtraction stops at 0, so the theorems must say k ≤ n."""
    match node:
        case ast.Constant(int(number)):
            return f"{number}%nat"
        case ast.Name(name) if scope[name] == "nat":
            return name
        case ast.BinOp(left, ast.Sub(), right):
            return f"({natural(left, scope)} - {natural(right, scope)})%nat"
    raise NotImplementedError(f"{ast.unparse(node)} is not a natural number")


def over(combinator: str, element: ast.expr, loop: ast.comprehension, scope: Scope) -> str:
    """`element for names in items if test`, as a sum or a map."""
    match loop.iter:
        case ast.Name(items):
            kinds = [scope[items].removeprefix("list ")]
        case ast.Call(ast.Name("zip"), [ast.Name(a), ast.Name(b)]):
            items, kinds = f"(combine {a} {b})", [scope[name].removeprefix("list ") for name in (a, b)]
        case ast.Call(ast.Attribute(ast.Name(items), "items"), []):
            kinds = ["Y", "R"]
        case _:
            raise NotImplementedError(f"Cannot loop over {ast.unparse(loop.iter)}")
    names = ast.unparse(loop.target).strip("()").split(", ")
    inner = scope | dict(zip(names, kinds, strict=True))
    body = real(element, inner)
    for test in loop.ifs:
        match combinator, test:
            case "sum", ast.Name(name):
                body = f"(if Req_EM_T {name} 0 then 0 else {body})"
            case "sum", ast.Compare(ast.Name(a), [ast.Eq()], [ast.Name(b)]):
                body = f"(if same {a} {b} then {body} else 0)"
            case _:
                raise NotImplementedError(f"Cannot filter by {ast.unparse(test)}")
    pattern = names[0] if len(names) == 1 else f"'({', '.join(names)})"
    return f"({combinator} (fun {pattern} => {body}) {items})"
