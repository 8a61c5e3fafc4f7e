"""`refml predict`: label the rows of a new file."""

import csv
import io
import os
import re
import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..classifiers.explain import explain
from ..datasets.grid import Grid, read_grid
from ..datasets.reader import feature_rows
from ..numerics.checks import Outcome, Row, each
from ..numerics.errors import RefmlError
from .contest import run_contest
from .models import MODELS
from .problem import Problem, load
from .report import described, notes
from .terminal import plural, say

_FORMULA = re.compile(r"[=@\t\r]|[-+](?!(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?\Z)")


def predict(options: Namespace) -> None:
    target = _target(options)
    problem = load(options)
    grid = _new_grid(problem, options)
    xs = feature_rows(grid, {grid.find(name): kind for name, kind in problem.kinds.items()})
    contest = run_contest(problem, options)
    best = contest.entries[0]
    f = contest.refit(best, problem.data)
    say(
        f"Chosen: {', '.join(filter(None, [MODELS[best.model], described(best)]))} (cross-validated accuracy "
        f"{float(best.accuracy):.1%}), refitted on all {plural(len(problem.data), 'labelled row')}.",
        *notes(contest),
        *grid.notes,
    )
    text = _as_csv(_labelled(f, grid, xs, sorted({y for _, y in problem.data})))
    for number, x in zip(grid.numbers, xs, strict=True) if options.explain else ():
        print(f"\nRow {number}\n{explain(f, x, list(problem.kinds))}", file=sys.stderr)
    if target:
        _replace(target, text)
    else:
        sys.stdout.buffer.writelines(text.encode().splitlines(keepends=True))


def _target(options: Namespace) -> Path | None:
    """Where to write, checked before any work is done."""
    if options.output is None:
        return None
    path = Path(os.path.realpath(options.output))
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise RefmlError(f"Cannot write to {options.output}. Name a file in a folder that exists.")
    if path.exists() and any(os.path.exists(other) and path.samefile(other) for other in (options.data, options.new)):
        raise RefmlError(f"{options.output} is one of the input files, and would be lost. Choose another --output.")
    return path


def _new_grid(problem: Problem, options: Namespace) -> Grid:
    """Without a header, the new file has the training file's columns, with or without the label's."""
    grid = read_grid(options.new, options.encoding, not options.no_header, problem.kinds, keep_gaps=True)
    unlabelled = [name for name in problem.columns if name != problem.label]
    if options.no_header and grid.names == [str(j) for j in range(1, len(problem.columns))]:
        return replace(grid, names=unlabelled)
    return grid


def _labelled(f: Outcome, grid: Grid, xs: list[Row], classes: list[str]) -> list[Sequence[str]]:
    def answer(x: Row) -> list[str]:
        posterior = f.posterior(x)
        return [f(x), *(f"{float(posterior[y]):.12g}" for y in classes)]

    added = ["prediction", *(f"P({y})" for y in classes)]
    while not set(added).isdisjoint(grid.names):
        added = [f"new {name}" for name in added]
    answers = each(answer, xs, f"{grid.path}, row", grid.numbers)
    return [
        grid.names + added,
        *([*old, *new] for old, new in zip(zip(*grid.columns, strict=True), answers, strict=True)),
    ]


def _as_csv(rows: Iterable[Sequence[str]]) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe in front, which keeps it text."""
    text = io.StringIO()
    csv.writer(text).writerows(["'" + cell if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return text.getvalue()


def _replace(path: Path, text: str) -> None:
    """Write beside the file, then swap, so that a failure leaves the old one whole."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.write_text(text, encoding="utf-8", newline="")
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
