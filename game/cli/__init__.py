"""The command line. Each command imports only what it needs, as start-up is most of a short run."""

import io
import os
import sys
from importlib import import_module

from game.base.common import InputError
from game.cli.parser import parse


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit code."""
    # NumPy's linear algebra is never used, so its pool of threads need not be started.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # it is closed, or there is no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a board's name may be more than the console can print
    try:
        args = parse(argv)
        code: int = getattr(import_module(f"game.cli.{args.module}"), args.command)(args)
        print(end="", flush=True)
        return code
    except (InputError, TimeoutError) as error:
        print("arrooow:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        print(f"arrooow: {error.name} is not installed; in the checkout, run: pip install -e .", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the same output.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"arrooow: {error}", file=sys.stderr)
        return 2
