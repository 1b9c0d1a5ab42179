"""The command line. Each command imports only what it needs, as start-up is most of a short run."""

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module

from game.base.common import InputError
from game.cli.parser import parse

# Exit codes, besides the 0 and 1 by which a command answers yes or no.
BAD_INPUT = 2  # or anything else that stops a command and is no bug, such as a full disk
_INTERRUPTED = 130  # as a shell reports Ctrl+C


def _prepare_output() -> None:
    """Makes it safe to print anything, whatever the console is like."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # it is closed, or there is no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a board's name may be more than the console can print


def _advice() -> str:
    """For a Python that lacks a package: the README's command to play again, or if need be to set up."""
    from game.base.bundled import LEVELS

    checkout = LEVELS.parent
    if not (checkout / "main.py").exists():
        return "install the game again, in a virtual environment of its own"
    if sys.platform == "win32":
        python, set_up = r".venv\Scripts\python", r"py -m venv .venv; .venv\Scripts\pip install -e .; "
    else:
        python, set_up = ".venv/bin/python", "python3 -m venv .venv && .venv/bin/pip install -e . && "
    venv = checkout / ".venv"
    is_untried = venv.is_dir() and not venv.samefile(sys.prefix)
    return f"in the game's folder, run: {'' if is_untried else set_up}{python} main.py"


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has had enough, as `head` does. Windows calls that an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit code."""
    # NumPy's linear algebra is never used, so its pool of threads need not be started.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # or Python would spend its last milliseconds looking for garbage
    _prepare_output()
    try:
        args = parse(argv)
        module = import_module(f"game.cli.{args.module}")
        command = getattr(module, args.command)
        code: int = command(args)
        sys.stdout.flush()  # If the output cannot be written, that is found out here.
        return code
    except (InputError, TimeoutError) as error:
        print("arrooow:", *str(error).splitlines(), file=sys.stderr)  # all on one line
        return BAD_INPUT
    except ModuleNotFoundError as error:
        print(f"arrooow: this Python has no {error.name}; {_advice()}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the same output, so that is sent nowhere.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 0
        print(f"arrooow: {error}", file=sys.stderr)
        return BAD_INPUT
