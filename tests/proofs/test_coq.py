import os
import shutil

import pytest

from proofs.check_coq import ProofError, check, sources
from proofs.translate import PACKAGE, shipped_formulas

needs_coq = pytest.mark.skipif(
    not shutil.which("coqc") and not os.environ.get("CI"), reason="the Coq proofs were skipped: coqc is not installed"
)


def edited(folder, module, old, new):
    """The Coq definitions of a copy of the package with one change to its Python."""
    path = shutil.copytree(PACKAGE, folder / "refml") / module
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return shipped_formulas(folder / "refml")


@needs_coq
def test_the_proofs_hold():
    assert "Likelihood.gaussian_mle_is_maximum" in check(sources())


@needs_coq
@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Theorem t : 1 = 2. Proof. reflexivity. Qed.", "Unable to unify"),
        ("Theorem t : 1 = 2. Admitted.", "Unproved assumptions"),
        ("Axiom a : 1 = 2.\nTheorem t : 1 = 2. Proof. exact a. Qed.", "Unproved assumptions"),
    ],
)
def test_a_false_statement_is_rejected(text, complaint):
    assert check({"True": "Theorem t : 1 = 1. Proof. reflexivity. Qed."}) == ["True.t"]
    with pytest.raises(ProofError, match=complaint):
        check({"Wrong": text})


@needs_coq
@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("numerics/moments.py", "** 2 for x in xs) / len(xs)", "** 2 for x in xs) / (len(xs) - 1)"),
        ("probability/categorical.py", "[p * q / evidence", "[q / evidence"),
        ("classifiers/decisions.py", "p * loss(y, decision)", "p * loss(decision, y)"),
    ],
)
def test_changing_the_python_breaks_the_proof(tmp_path, module, old, new):
    with pytest.raises(ProofError, match=r"(Likelihood|Probability|Bayes)\.v"):
        check(sources() | {"Shipped": edited(tmp_path, module, old, new)})


def test_python_outside_the_subset_is_refused(tmp_path):
    with pytest.raises(NotImplementedError):
        edited(tmp_path, "numerics/moments.py", "    mu = mean(xs)\n", "    mu = mean(xs)\n    mu += 1\n")
