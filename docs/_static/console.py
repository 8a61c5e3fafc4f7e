"""Runs in the reader's browser: one example, as if typed at the prompt after the examples above it."""

import ast
import io
import json
import traceback
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache

Scope = dict[str, object]
LONGEST = 20_000


def execute(code: str, scope: Scope) -> Scope:
    for statement in ast.parse(code, "example").body:
        exec(compile(ast.Interactive([statement]), "example", "single"), scope)
    return scope


@lru_cache(maxsize=200)
def scope_after(codes: tuple[str, ...]) -> Scope:
    """Each example runs in a copy of the names before it, so running one again never sees a later one's names."""
    return execute(codes[-1], dict(scope_after(codes[:-1]))) if codes else {"__name__": "__main__"}


def run(message: str) -> str:
    *earlier, code = json.loads(message)
    output, state, place = io.StringIO(), "done", "An example above this one failed. Mend it, or reset it.\n"
    try:
        with redirect_stdout(io.StringIO()):
            scope, place = dict(scope_after(tuple(earlier))), ""
        with redirect_stdout(output), redirect_stderr(output):
            execute(code, scope)
    except BaseException as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "example"]
        place += f"Line {lines[0]}: " if lines else ""
        output.write(place + "".join(traceback.format_exception_only(error)))
        state = "error"
    text = output.getvalue() or "It ran, and printed nothing."
    return json.dumps([text if len(text) <= LONGEST else "…" + text[-LONGEST:], state])
