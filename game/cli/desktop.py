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
from typing import IO

from game import cli
from game.base.words import phrase, speak, tr

REFUSED = phrase("Arrooow could not go on.")
CRASHED = phrase("Arrooow met an unexpected error and has to close.")
KEPT = phrase("Your progress is kept, and your game will be there when you start again.")
LOGGED = phrase("The details are in this file: {path}")
NOT_LOGGED = phrase("The details could not be written to this file: {path}")

_COMMAND = re.compile("[a-z]{1,12}")  # a dropped file has a full path, a hand has digits, and a board is longer
_PARENTS_CONSOLE = -1  # what Windows calls the console of the shell that started a program

_BUG = 70  # the exit code of a crash

# In characters. On Linux the dialog neither scrolls nor breaks lines.
_LONGEST_REASON = 400
_WIDEST_LINE = 120


def _with_command(words: list[str]) -> list[str]:
    """Whatever is neither a command nor a flag is something to play."""
    is_source = words and not (_COMMAND.fullmatch(words[0]) or words[0].startswith("-"))
    return ["play", *words] if is_source else words


def _text_stream(path: str, mode: str) -> IO[str]:
    return open(path, mode, encoding="utf-8", errors="replace")


def _find_streams() -> bool:
    """Windows gives a program with no console no streams. Supply them, and say whether anyone can read errors."""
    is_heard = sys.stderr is not None
    screen = os.devnull
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENTS_CONSOLE):
            is_heard = True
            screen = "CONOUT$"
    sys.stdin = sys.stdin or _text_stream(os.devnull, "r")
    sys.stdout = sys.stdout or _text_stream(screen, "w")
    sys.stderr = sys.stderr or _text_stream(screen, "w")
    return is_heard


def _restore_library_path() -> None:
    """The launcher points the path at the app's own libraries, which a browser opened for a worksheet must not load."""
    if getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
        if sys.platform == "win32":
            import ctypes

            # The app's own libraries are still found, as its folder is added for this process alone.
            app_folder = vars(sys)["_MEIPASS"]  # PyInstaller sets this
            os.add_dll_directory(app_folder)
            ctypes.windll.kernel32.SetDllDirectoryW(None)


def _log(words: list[str], details: str) -> tuple[str, Path]:
    """Add to the log. Returns the sentence that says whether it could, and the log's path."""
    from game.store.database import make_folder_for
    from game.store.progress import default_path

    path = default_path().with_name("errors.log")
    try:
        make_folder_for(path)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S}", platform.platform(), words, file=log)
            print(details, file=log)
    except OSError:
        return NOT_LOGGED, path
    return LOGGED, path


def _show(news: str, reason: str, where: str, path: Path) -> None:
    """Show the dialog. It names the log in English too, as on X11 it may have no Japanese or Korean font."""
    import pygame

    said = [tr(news), reason[:_LONGEST_REASON], tr(KEPT), tr(where, path=path), where.format(path=path)]
    paragraphs = dict.fromkeys(said)  # In English the last two are the same.
    text = "\n\n".join(textwrap.fill(paragraph, _WIDEST_LINE) for paragraph in paragraphs)
    text = text.encode(errors="replace").decode()  # a file's name need not be Unicode
    with suppress(pygame.error):  # with no display, the log and standard error are all that there is
        pygame.display.message_box("Arrooow", text, message_type="error")


def _run(words: list[str], has_dialog: bool) -> int:
    """Run a command, and return its exit code. A crash is logged, and so is a refusal that needs the dialog."""
    complaints = io.StringIO()
    try:
        with redirect_stderr(complaints if has_dialog else sys.stderr):
            code = cli.main(words)
    except Exception as crash:
        code = _BUG
        reason = f"{type(crash).__name__}: {crash}"
        complaints.write(traceback.format_exc())
    else:
        _, _, last_complaint = complaints.getvalue().rpartition("arrooow: ")
        reason = last_complaint.strip()
    sys.stderr.write(complaints.getvalue())
    if code == _BUG or (code == cli.BAD_INPUT and has_dialog):
        where, path = _log(words, complaints.getvalue())
        if has_dialog:
            _show(CRASHED if code == _BUG else REFUSED, reason, where, path)
    return code


def main(argv: list[str]) -> int:
    """Run as the command line does. A command that prints gets no dialog, as it would hold up a script."""
    words = _with_command(argv)
    is_heard = _find_streams()
    _restore_library_path()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    command = words[0] if words else "play"
    prints = command != "play" and bool(_COMMAND.fullmatch(command))
    if not prints:
        with suppress(Exception):  # the window's own code may be what is broken
            from game.ui.window import system_language

            speak(system_language())
    return _run(words, has_dialog=not (prints and is_heard))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
