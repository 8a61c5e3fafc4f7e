"""A derivation is chains of equalities. Each step is checked against the one before, the first against the code."""

from dataclasses import dataclass, field

import sympy as sp

from .notation import meaning
from .symbolic import Expr, equal, linear


class FalseStepError(Exception):
    """A step does not follow."""


@dataclass(frozen=True)
class Chain:
    """left = step = step = …, where `left` is TeX for `start`, and each step is (expression, reason)."""

    left: str
    start: Expr
    steps: list[tuple[str, str]]

    @property
    def end(self) -> Expr:
        return meaning(self.steps[-1][0])

    def check(self) -> None:
        before = self.start
        for step, reason in self.steps:
            if not equal(before, after := meaning(step)):
                raise FalseStepError(f"{self.left} = {step} ({reason}) does not follow from {before}")
            before = after


@dataclass(frozen=True)
class Root(Chain):
    """A chain whose value is the only root, in `unknown`, of the end of the chain `of`."""

    of: Chain = field(kw_only=True)
    unknown: str = field(kw_only=True)

    def check(self) -> None:
        super().check()
        symbol = sp.Dummy()
        roots = sp.solve(linear(self.of.end).xreplace({meaning(self.unknown): symbol}), symbol)
        if len(roots) != 1 or not equal(roots[0], self.end):
            raise FalseStepError(f"{self.steps[-1][0]} is not the only root of {self.of.steps[-1][0]}: {roots}")


@dataclass(frozen=True)
class Derivation:
    """`conditions` are for the reader: SymPy does not check side conditions."""

    conditions: str
    chains: list[Chain]

    def check(self) -> None:
        for chain in self.chains:
            chain.check()
