"""`{reference}` documents the public names that one package defines, so that none can be left out."""

import inspect
from importlib import import_module

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from proofs.catalogue import python_place


class Reference(SphinxDirective):
    """```{reference} refml refml.classifiers``` is each name in `refml.__all__` that `refml.classifiers` defines."""

    required_arguments, optional_arguments = 1, 1

    def run(self) -> list[nodes.Node]:
        module, home, entries = import_module(self.arguments[0]), self.arguments[-1], []
        for name in module.__all__:
            thing = getattr(module, name)
            if getattr(thing, "__module__", "").startswith(home):
                kind, options = ("class", "\n   :members:") if inspect.isclass(thing) else ("function", "")
                if any(base.__name__.startswith("_") for base in getattr(thing, "__bases__", ())):
                    options += "\n   :inherited-members:"
                entries.append(f".. auto{kind}:: {module.__name__}.{name}{options}")
        return self.parse_text_to_nodes("```{eval-rst}\n" + "\n\n".join(entries) + "\n```")


def source_link(domain: str, info: dict[str, str]) -> str | None:
    """Where a public name, or one of its methods, is written."""
    name, *member = info["fullname"].split(".")
    thing = getattr(import_module(info["module"]), name)
    try:
        place = python_place(".".join([thing.__module__, thing.__name__, *member]))
    except LookupError:  # A field or an alias, which has no definition of its own.
        return None
    return f"source/{place.path}.html#line-{place.first}"


def literal_bars(app: Sphinx, what: str, name: str, thing: object, options: object, lines: list[str]) -> None:
    """Docstrings are plain text, in which | is "given" and not reStructuredText's markup."""
    examples = next((i for i, line in enumerate(lines) if line.startswith(">>>")), len(lines))
    lines[:examples] = [line.replace("|", r"\|") for line in lines[:examples]]


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinx.ext.linkcode")
    app.config.linkcode_resolve = source_link
    app.add_directive("reference", Reference)
    app.connect("autodoc-process-docstring", literal_bars)
