"""Compile the Coq proofs against the shipped formulas, and check what each theorem rests on."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .translate import shipped_formulas

FOLDER = Path(__file__).parent / "coq"
ORDER = [
    "Sums", "Shipped", "Probability", "Likelihood", "Spread", "Priors",
    "Bayes", "PlugIn", "Neighbours", "Sampling", "Counting",
]  # fmt: skip

TRUSTED = {  # The axioms on which Coq's standard library builds the real numbers.
    "ClassicalDedekindReals.sig_forall_dec",
    "ClassicalDedekindReals.sig_not_dec",
    "Classical_Prop.classic",
    "FunctionalExtensionality.functional_extensionality_dep",
}


class ProofError(Exception):
    """A proof does not hold."""


def sources() -> dict[str, str]:
    """Every file, in the order of compilation. Shipped.v is written afresh from the Python source."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.v")} | {
        "Shipped": shipped_formulas()
    }
    return {name: texts[name] for name in sorted(texts, key=ORDER.index)}


def theorems(files: Mapping[str, str]) -> list[str]:
    return [
        f"{name}.{theorem}" for name, text in files.items() for theorem in re.findall(r"^Theorem (\w+)", text, re.M)
    ]


def check(files: Mapping[str, str]) -> list[str]:
    """The theorems proved. `Admitted` compiles happily, so their assumptions are compared with the trusted ones."""
    names = theorems(files)
    everything = f"Definition everything := ({', '.join(['tt', *('@' + name for name in names)])})."
    audit = f"Require {' '.join(files)}.\n{everything}\nPrint Assumptions everything.\n"
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {**files, "Audit": audit}.items():
            Path(folder, f"{name}.v").write_text(text, encoding="utf-8")
            run = subprocess.run(["coqc", f"{name}.v"], cwd=folder, capture_output=True, text=True, check=False)
            if run.returncode:
                raise ProofError(run.stderr)
    assumed = set(re.findall(r"^\S+", run.stdout, re.M)) - {"Axioms:", "Closed"}
    if not run.stdout or assumed - TRUSTED:
        raise ProofError(f"Unproved assumptions: {sorted(assumed - TRUSTED)}")
    return names
