"""What the pages load: KaTeX, Pyodide and refml's wheel. Without npm's copies, the first two come from a CDN."""

import json
import shutil
from pathlib import Path

from sphinx.application import Sphinx

DOCS = Path(__file__).parent.parent
MODULES = DOCS / "node_modules"
PINNED = json.loads((DOCS / "package.json").read_text(encoding="utf-8"))["dependencies"]
NEEDED = {
    "katex": ["dist/katex.min.*", "dist/fonts/*.woff2", "LICENSE"],
    "pyodide": ["pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip"],
}


def folder(package: str) -> str:
    """A package's address, in full or from `_static`."""
    return (
        f"{package}/" if (MODULES / package).is_dir() else f"https://cdn.jsdelivr.net/npm/{package}@{PINNED[package]}/"
    )


def copy(app: Sphinx, error: Exception | None) -> None:
    static = Path(app.outdir, "_static")
    for file in (file for name, patterns in NEEDED.items() for p in patterns for file in (MODULES / name).glob(p)):
        (target := static / file.relative_to(MODULES)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
    if not error:
        (wheel,) = (DOCS / "_build/wheel").glob("*.whl")
        shutil.copy(wheel, static / "refml.whl")


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinx.ext.mathjax")  # It leaves TeX in the page, and loads this script wherever there is any.
    app.config.mathjax_path = folder("katex") + "dist/katex.min.js"
    app.add_css_file(folder("katex") + "dist/katex.min.css")
    app.add_js_file("page.js", loading_method="defer")
    app.add_js_file("run.js", loading_method="defer", **{"data-pyodide": folder("pyodide")})  # type: ignore[arg-type]
    app.connect("build-finished", copy)
