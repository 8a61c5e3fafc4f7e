import dataclasses
import re

import pytest

from proofs.catalogue import ROOT, catalogue
from proofs.check_coq import sources, theorems
from proofs.derivations import DERIVATIONS

THEOREMS = catalogue()


@pytest.mark.parametrize("key", THEOREMS)
def test_every_link_leads_to_its_definition(key):
    for _, place in THEOREMS[key].links():
        lines = (ROOT / place.path).read_text(encoding="utf-8").splitlines()[place.first - 1 : place.last]
        assert re.search(rf"(def|class|Theorem) {place.name.split('.')[-1]}\b", "\n".join(lines))
    assert THEOREMS[key].false or THEOREMS[key].conditions


@pytest.mark.parametrize(
    "link", [{"code": "nowhere.f"}, {"test": "test_bayes.test_x"}, {"coq": ["Bayes.x"]}, {"sympy": ["x"]}]
)
def test_a_broken_link_is_noticed(link):
    with pytest.raises(LookupError):
        dataclasses.replace(THEOREMS["bayes-rule"], **link).links()


def test_every_test_and_proof_is_in_the_catalogue():
    files = (ROOT / "tests/theorems").glob("test_*.py")
    tests = [f"{f.stem}.{name}" for f in files for name in re.findall(r"^def (test_\w+)", f.read_text("utf-8"), re.M)]
    assert sorted(tests) == sorted(t.test for t in THEOREMS.values())
    assert set(theorems(sources())) == {name for t in THEOREMS.values() for name in t.coq}
    assert set(DERIVATIONS) == {name for t in THEOREMS.values() for name in t.sympy}


def test_every_theorem_stands_once_in_its_chapter():
    pages = (ROOT / "docs/book").glob("*.md")
    boxes = [(key, p.stem) for p in pages for key in re.findall(r"\{theorem\} (\S+)", p.read_text("utf-8"))]
    assert sorted(boxes) == sorted((key, t.chapter) for key, t in THEOREMS.items())
