"""The command line. Each command imports only what it needs, as start-up is most of a short run."""

import io
import os
import sys
from importlib import import_module
from typing import NamedTuple

from game.base.common import InputError
from game.cli.parser import parse

# Exit codes, besides the 0 and 1 by which a command answers yes or no.
BAD_INPUT = 2  # or anything else that stops a command and is no bug, such as a full disk
_INTERRUPTED = 130  # as a shell reports Ctrl+C


class Ending(NamedTuple):
    code: int
    error: Exception | None = None  # what stopped the command; standard error has been told of it


def _prepare_output() -> None:
    """Makes it safe to print anything, whatever the console is like."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # it is closed, or there is no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a board's name may be more than the console can print


def run(argv: list[str] | None) -> Ending:
    """Run a command, and say how it ended."""
    # NumPy's linear algebra is never used, so its pool of threads need not be started.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_output()
    try:
        args = parse(argv)
        module = import_module(f"game.cli.{args.module}")
        command = getattr(module, args.command)
        code: int = command(args)
        sys.stdout.flush()  # If the output cannot be written, that is found out here.
        return Ending(code)
    except (InputError, TimeoutError) as error:
        print("arrooow:", *str(error).splitlines(), file=sys.stderr)  # all on one line
        return Ending(BAD_INPUT, error)
    except ModuleNotFoundError as error:
        print(f"arrooow: {error.name} is not installed; in the checkout, run: pip install -e .", file=sys.stderr)
        return Ending(BAD_INPUT, error)
    except KeyboardInterrupt:
        return Ending(_INTERRUPTED)
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the same output, so that is sent nowhere.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
            return Ending(0)
        print(f"arrooow: {error}", file=sys.stderr)
        return Ending(BAD_INPUT, error)


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit code."""
    return run(argv).code
