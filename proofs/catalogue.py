"""Read the catalogue of theorems, and find the file and line that each of its links points to."""

import ast
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent


class Place(NamedTuple):
    """A definition in the project, by its path from the root and its lines."""

    name: str
    path: str
    first: int
    last: int


@dataclass(frozen=True)
class Theorem:
    name: str
    chapter: str
    statement: str
    argument: str
    code: str
    test: str
    conditions: str = ""
    sympy: list[str] = field(default_factory=list)
    coq: list[str] = field(default_factory=list)
    false: bool = False

    def links(self) -> list[tuple[str, Place]]:
        """It raises LookupError if any link is broken."""
        return [
            ("code", python_place(f"refml.{self.code}")),
            ("test", python_place(f"tests.theorems.{self.test}")),
            *(("SymPy", python_place(f"proofs.derivations.{name}")) for name in self.sympy),
            *(("Coq", coq_place(name)) for name in self.coq),
        ]


def catalogue() -> dict[str, Theorem]:
    entries = tomllib.loads((ROOT / "proofs/catalogue.toml").read_text(encoding="utf-8"))
    return {key: Theorem(**entry) for key, entry in entries.items()}


def python_place(dotted: str) -> Place:
    """Where a function, class or method is defined."""
    parts = dotted.split(".")
    for cut in range(1, len(parts)):
        if (ROOT / (path := "/".join(parts[:cut]) + ".py")).is_file():
            body = ast.parse((ROOT / path).read_text(encoding="utf-8")).body
            for name in parts[cut:]:
                node = {n.name: n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)}[name]
                body = node.body
            first = min(n.lineno for n in [node, *node.decorator_list])
            return Place(".".join(parts[cut:]), path, first, node.end_lineno or first)
    raise LookupError(dotted)


def coq_place(dotted: str) -> Place:
    module, name = dotted.split(".")
    text = (ROOT / (path := f"proofs/coq/{module}.v")).read_text(encoding="utf-8")
    if not (found := re.search(rf"^Theorem {name} .*?Qed\.", text, re.M | re.S)):
        raise LookupError(dotted)
    return Place(name, path, text.count("\n", 0, found.start()) + 1, text.count("\n", 0, found.end()) + 1)
