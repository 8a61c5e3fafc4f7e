"""`{theorem}` and `{theorem-index}` print the catalogue. `{derivation}` checks a derivation, then prints its steps."""

from itertools import groupby

from docutils import nodes
from sources import link
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from proofs.catalogue import Theorem, catalogue
from proofs.derivations import DERIVATIONS
from proofs.notation import tex

THEOREMS = catalogue()


class Directive(SphinxDirective):
    def paragraph(self, markdown: str, kind: str = "") -> nodes.paragraph:
        return nodes.paragraph("", "", *self.parse_inline(markdown)[0], classes=kind.split())

    def links(self, theorem: Theorem) -> list[nodes.Node]:
        """One link of each kind is named for its kind, and any more are numbered."""
        numbered = (
            (f"{kind} {i}" if i > 1 else kind, place)
            for kind, group in groupby(theorem.links(), lambda pair: pair[0])
            for i, (_, place) in enumerate(group, 1)
        )
        return [link(text, place, self.env.docname) for text, place in numbered]


class TheoremBox(Directive):
    """```{theorem} bayes-rule```"""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        theorem = THEOREMS[key := self.arguments[0]]
        title, reason = ("Tempting, but false", "Counterexample") if theorem.false else ("Theorem", "Proof")
        box = nodes.admonition("", nodes.title("", f"{title}: {theorem.name}"), ids=[f"theorem-{key}"])
        box["classes"] += ["theorem", "false"] if theorem.false else ["theorem"]
        box += self.paragraph(theorem.statement)
        if theorem.conditions:
            box += self.paragraph(f"*Conditions.* {theorem.conditions}", "aside")
        box += self.paragraph(f"*{reason}.* {theorem.argument}", "aside")
        box += nodes.paragraph("", "", *self.links(theorem), classes=["links"])
        return [box]


class TheoremIndex(Directive):
    def run(self) -> list[nodes.Node]:
        found: list[nodes.Node] = []
        for chapter, entries in groupby(THEOREMS.items(), lambda entry: entry[1].chapter):
            found.append(self.paragraph(f"**{{doc}}`book/{chapter}`**"))
            found.append(nodes.bullet_list("", *(self.item(*entry) for entry in entries), classes=["theorem-index"]))
        return found

    def item(self, key: str, theorem: Theorem) -> nodes.list_item:
        name = f"{theorem.name} (false)" if theorem.false else theorem.name
        box = nodes.reference("", name, refuri=f"book/{theorem.chapter}.html#theorem-{key}", internal=True)
        links = nodes.paragraph("", "", *self.links(theorem), classes=["links"])
        return nodes.list_item("", nodes.paragraph("", "", box), links)


class Derivation(Directive):
    """```{derivation} gaussian_mle```"""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        derivation = DERIVATIONS[self.arguments[0]]()
        derivation.check()
        heading = self.paragraph(f"*SymPy checks each step.* {derivation.conditions}", "aside")
        box = nodes.container("", heading, classes=["derivation"])
        for chain in derivation.chains:
            for i, (step, reason) in enumerate(chain.steps):
                line = self.paragraph(rf"$\displaystyle {'' if i else chain.left} = {tex(step)}$")
                kind = "continued" if i else "first"
                box += nodes.container("", line, self.paragraph(reason, "reason"), classes=["step", kind])
        return [box]


def setup(app: Sphinx) -> None:
    app.add_directive("theorem", TheoremBox)
    app.add_directive("theorem-index", TheoremIndex)
    app.add_directive("derivation", Derivation)
