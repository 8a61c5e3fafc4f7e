import dataclasses

import pytest

from proofs import derivations
from proofs.chains import Chain, FalseStepError
from proofs.derivations import DERIVATIONS
from proofs.notation import meaning, tex
from refml.numerics.arithmetic import total
from refml.numerics.moments import mean


@pytest.mark.parametrize("name", DERIVATIONS)
def test_each_derivation_holds_and_stops_holding_if_any_step_is_changed(name):
    derivation = DERIVATIONS[name]()
    derivation.check()
    for chain in derivation.chains:
        for i, (step, reason) in enumerate(chain.steps):
            steps = [*chain.steps[:i], (f"{step} + 1 / n", reason), *chain.steps[i + 1 :]]
            with pytest.raises(FalseStepError):
                dataclasses.replace(chain, steps=steps).check()


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Sum(x * y)", "Sum(x) * Sum(y) / n"),
        ("Sum(mu)", "mu"),
        ("Sum(log(x))", "log(Sum(x))"),
        ("Sum(x * x_bar)", "Sum(x**2)"),
    ],
)
def test_false_rules_for_sums_are_rejected(true, false):
    with pytest.raises(FalseStepError):
        Chain("", meaning(true), [(false, "")]).check()


def test_dividing_by_n_minus_one_breaks_the_derivation(monkeypatch):
    def variance(xs):
        mu = mean(xs)
        return total((x - mu) ** 2 for x in xs) / (len(xs) - 1)

    monkeypatch.setattr(derivations, "variance", variance)
    with pytest.raises(FalseStepError):
        derivations.gaussian_mle().check()


def test_a_root_must_solve_its_equation():
    *_, root = derivations.poisson_mle().chains
    with pytest.raises(FalseStepError, match="root"):
        dataclasses.replace(root, start=meaning("2 * x_bar"), steps=[("2 * x_bar", "")]).check()


@pytest.mark.parametrize(
    ("step", "printed"),
    [
        ("a - (b - c)", r"a - \left(b - c\right)"),
        ("(a + b) * c**2", r"\left(a + b\right) c^{2}"),
        ("(a * b) ** 2", r"\left(a b\right)^{2}"),
        ("-n / (2 * v**2)", r"-\frac{n}{2 \sigma^4}"),
        ("Sum(x - mu) * a", r"\left(\sum_{i=1}^n \left(x_i - \mu\right)\right) a"),
        ("log(2 * p)", r"\log \left(2 p\right)"),
    ],
)
def test_steps_print_as_written(step, printed):
    assert tex(step) == printed
