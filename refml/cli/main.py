"""Arguments in, an exit status out, and no traceback for any mistake of the user's."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn, TextIO

from .. import __version__
from ..datasets.bundled import CLASSIFICATION
from ..numerics.errors import RefmlError
from ..probability.display import cell
from .contest import run_contest
from .models import MODELS
from .predict import predict
from .problem import load
from .report import as_json, as_text


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None or sys.stderr is None:  # Closed by the shell.
        return 1
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _fail("Interrupted.", 130)
    except BrokenPipeError:
        return _give_up_on(sys.stdout, sys.stderr, status=141)
    except MemoryError:
        return _fail("Out of memory. Use fewer rows or columns.", 1)
    except RefmlError as error:
        return _fail(str(error), 1)
    except OSError as error:
        return _give_up_on(sys.stdout, status=_fail(str(error), 1))
    return 0


def _fail(message: str, status: int) -> int:
    print(f"refml: {cell(message)}", file=sys.stderr)
    return status


def _give_up_on(*streams: TextIO, status: int) -> int:
    """Python flushes each stream again on the way out, and would complain."""
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def _compare(options: argparse.Namespace) -> None:
    contest = run_contest(load(options), options)
    print(json.dumps(as_json(contest), indent=2) if options.json else as_text(contest))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """An option that takes several names also takes a file name that follows them."""
        lost = message.endswith(("DATA", "NEW"))
        super().error(message + ". Put file names before the options." * lost)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("refml", description="Compare classifiers on a table of data, and use the best.")
    parser.add_argument("--version", action="version", version=f"refml {__version__}")
    commands = parser.add_subparsers(required=True, metavar="{compare,predict}")
    compare = _command(commands.add_parser, "compare", "cross-validate five classifiers and test the best", "DATA")
    compare.add_argument("--json", action="store_true", help="print the result as JSON")
    compare.set_defaults(run=_compare)
    use = _command(commands.add_parser, "predict", "choose a model as compare does, and label new rows", "TRAIN")
    use.add_argument("new", metavar="NEW", help="a CSV file of rows to label; columns are matched by name")
    use.add_argument("-o", "--output", metavar="FILE", help="write the CSV here, not to standard output")
    use.add_argument("--explain", action="store_true", help="show the working for each row, on standard error")
    use.set_defaults(run=predict)
    return parser


def _command(
    make: Callable[..., argparse.ArgumentParser], name: str, summary: str, data: str
) -> argparse.ArgumentParser:
    """A command, with the options that both share."""
    parser = make(name, help=summary, description=summary.capitalize() + ".", allow_abbrev=False)
    add = parser.add_argument
    several = partial(add, nargs="+", action="extend", metavar="NAME")
    add("data", metavar=data, help=f"a CSV file, or one of: {', '.join(CLASSIFICATION)}")
    add("--label", metavar="COLUMN", help="the column to predict")
    several("--features", help="use only these columns (separate names by commas or spaces)")
    several("--ignore", help="leave these columns out")
    several("--categories", help="read these columns as categories, whatever they look like")
    add("--no-header", action="store_true", help="the first row is data; columns are numbered from 1")
    add("--encoding", default="utf-8", help="the text encoding of the input (default: utf-8)")
    several("--models", help=f"run only these, however long they take: {', '.join(MODELS)}")
    add("--folds", type=int, metavar="N", help="folds of cross-validation (default: 10)")
    add("--seed", type=int, default=0, metavar="N", help="decides the test set and the folds (default: 0)")
    return parser
