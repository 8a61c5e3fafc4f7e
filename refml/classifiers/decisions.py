"""Decisions whose mistakes have different prices."""

from collections.abc import Iterable, Mapping

from ..numerics import checks
from ..numerics.arithmetic import Real, total
from ..numerics.checks import Outcome, Row
from ..numerics.errors import RefmlError
from ..probability.categorical import maximisers
from ..probability.values import FrozenMap, value
from .bayes import NEAR_TIE, best_posterior, posterior_of
from .data import Label, Loss
from .wrappers import Wrapper


def zero_one(truth: Label, decision: Label) -> int:
    """The loss that counts mistakes.

    >>> zero_one("a", "a"), zero_one("a", "b")
    (0, 1)
    """
    return int(truth != decision)


def conditional_risk(posterior: Mapping[Label, Real], loss: Loss, decision: Label) -> Real:
    """R(a | x) = Σ_y P(y | x) loss(y, a)"""
    return total(p * loss(y, decision) for y, p in posterior.items() if p)


def min_risk(f: Outcome, loss: Loss, decisions: Iterable[Label] | None = None) -> "MinRisk":
    """g(x) = arg min_a R(a | x), under f's posterior. The decisions are the classes, unless you list others.

    >>> f = majority([(1, "well"), (2, "well"), (3, "ill")])
    >>> g = min_risk(f, lambda truth, decision: 0 if truth == decision else 5 if truth == "ill" else 1)
    >>> f(0), g(0), g.risks(0)
    ('well', 'ill', {'ill': 2/3, 'well': 5/3})
    """
    if not hasattr(f, "posterior"):
        posterior_of(f, None)
    return MinRisk(f, loss, None if decisions is None else checks.items(decisions, "decisions"))


@value
class MinRisk(Wrapper):
    """What `min_risk` returns."""

    classifier: Outcome
    loss: Loss
    decisions: Row | None

    def risks(self, x: Outcome) -> Mapping[Label, Real]:
        """R(a | x) for each decision, exact if the model is."""
        return self._risks(best_posterior(self.classifier, x))

    def __call__(self, x: Outcome) -> Label:
        posterior, price = self.classifier.posterior(x := checks.rereadable(x)), priced(self.loss)
        risks = self._risks(posterior)
        least, *others = sorted(risks.values())
        scale = max(abs(float(price(y, a))) for y in posterior for a in risks)
        if others and others[0] - least <= NEAR_TIE * scale:
            risks = self.risks(x)
        return maximisers({decision: -risk for decision, risk in risks.items()})[0]

    def _risks(self, posterior: Mapping[Label, Real]) -> Mapping[Label, Real]:
        return FrozenMap((a, conditional_risk(posterior, priced(self.loss), a)) for a in self.decisions or posterior)


def priced(loss: Loss) -> Loss:
    """The loss, checked to be a finite number."""

    def checked(truth: Label, decision: Label) -> Real:
        try:
            return checks.real(loss(truth, decision))
        except RefmlError:
            raise RefmlError(
                f"loss({truth!r}, {decision!r}) is {loss(truth, decision)!r}. Give every pair a finite number."
            ) from None

    return checked
