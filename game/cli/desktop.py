"""The standalone app's way in. It may have no console, so what stops it is shown in a dialog and kept in a log."""

import io
import os
import platform
import re
import sys
import textwrap
import traceback
from contextlib import redirect_stderr, suppress
from datetime import datetime
from pathlib import Path

from game import cli
from game.base.words import in_english, phrase, speak, tr

REFUSED = phrase("Arrooow could not go on.")
CRASHED = phrase("Arrooow met an unexpected error and has to close.")
KEPT = phrase("Your progress is kept, and your game will be there when you start again.")
LOGGED = phrase("The details are in this file: {path}")
NOT_LOGGED = phrase("The details could not be written to this file: {path}")

_COMMAND = re.compile("[a-z]{1,12}")  # a dropped file has a full path, a hand has digits, and a board is longer
_BAD_INPUT, _BUG = 2, 70  # exit codes; 1 is a command's answer of no
_LONGEST_REASON, _WIDEST_LINE = 400, 120  # characters; on Linux the dialog neither scrolls nor breaks lines


def _with_command(words: list[str]) -> list[str]:
    """Whatever is neither a command nor a flag is something to play."""
    is_source = words and not (_COMMAND.fullmatch(words[0]) or words[0].startswith("-"))
    return ["play", *words] if is_source else words


def _find_streams() -> bool:
    """Windows gives a program with no console no streams. Supply them, and say whether anyone can read errors."""
    is_heard, screen = sys.stderr is not None, os.devnull
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):  # the console of the shell that started it, if one did
            is_heard, screen = True, "CONOUT$"
    for name, path, mode in ("stdin", os.devnull, "r"), ("stdout", screen, "w"), ("stderr", screen, "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(path).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115
    return is_heard


def _restore_library_path() -> None:
    """The launcher points it at the app's own libraries, which a browser opened for a worksheet must not load."""
    if getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
        if sys.platform == "win32":
            import ctypes

            # The app's own libraries are still found, as its folder is added for this process alone.
            os.add_dll_directory(vars(sys)["_MEIPASS"])
            ctypes.windll.kernel32.SetDllDirectoryW(None)


def _log(words: list[str], details: str) -> tuple[str, Path]:
    """Add to the log. Returns the sentence that says whether it could, and the log's path."""
    from game.store.progress import default_path

    path = default_path().with_name("errors.log")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S}", platform.platform(), words, file=log)
            print(details, file=log)
    except OSError:
        return NOT_LOGGED, path
    return LOGGED, path


def _show(news: str, reason: str, where: str, path: Path) -> None:
    """It is given in English too, as on X11 the dialog may have no Japanese or Korean font."""
    import pygame

    english = news, in_english(reason)[:_LONGEST_REASON], KEPT, where.format(path=path)
    paragraphs = dict.fromkeys([*english, tr(news), reason[:_LONGEST_REASON], tr(KEPT), tr(where, path=path)])
    text = "\n\n".join(textwrap.fill(paragraph, _WIDEST_LINE) for paragraph in paragraphs)
    text = text.encode(errors="replace").decode()  # a file's name need not be Unicode
    with suppress(pygame.error):  # with no display, the log and standard error are all that there is
        pygame.display.message_box("Arrooow", text, message_type="error")


def _run(words: list[str], has_dialog: bool) -> int:
    complaints = io.StringIO()
    try:
        with redirect_stderr(complaints if has_dialog else sys.stderr):
            code = cli.main(words)
    except Exception as error:
        code, reason = _BUG, f"{type(error).__name__}: {error}"
        complaints.write(traceback.format_exc())
    else:
        reason = complaints.getvalue().rpartition("arrooow: ")[2].strip()
    sys.stderr.write(complaints.getvalue())
    if code == _BUG or (code == _BAD_INPUT and has_dialog):
        where = _log(words, complaints.getvalue())
        if has_dialog:
            _show(CRASHED if code == _BUG else REFUSED, reason, *where)
    return code


def main(argv: list[str]) -> int:
    """Run as the command line does. A command that prints gets no dialog, as it would hold up a script."""
    words, is_heard = _with_command(argv), _find_streams()
    _restore_library_path()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prints = bool(words and words[0] != "play" and _COMMAND.fullmatch(words[0]))
    if not prints:
        with suppress(Exception):  # the window's own code may be what is broken
            from game.ui.window import system_language

            speak(system_language())
    return _run(words, has_dialog=not (prints and is_heard))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
