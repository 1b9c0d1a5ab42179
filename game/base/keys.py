"""A key is declared once, with its meaning. Buttons, screens, sentences and the help all refer to that.

These are the keys that both puzzles share. Each puzzle and each mode declares its own.
"""

from dataclasses import dataclass

from game.base.words import tr

# Any other key is shown as its name, with a capital.
_SHOWN = {
    "escape": "Esc",
    "delete": "Del",
    "-": "−",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "left": "←",
    "right": "→",
    "shift+up": "Shift+↑",
    "shift+down": "Shift+↓",
}


@dataclass(frozen=True)
class Key:
    names: tuple[str, ...] = ()  # as `ui/kit/keyboard.py` names presses; any of them will do
    meaning: str = ""
    label: str = ""

    def __contains__(self, pressed: str) -> bool:
        return pressed in self.names

    def __str__(self) -> str:
        """As the player is shown it."""
        if self.label:
            return tr(self.label)
        first = self.names[0] if self.names else ""
        return _SHOWN.get(first, first.title())

    def nth(self, index: int) -> "Key":
        """One of a run of keys, such as the 3 of 1 to 9."""
        return Key(self.names[index : index + 1], self.meaning)


def shortcut(names: str, meaning: str, label: str = "") -> Key:
    """`names` are separated by spaces. The first is shown, unless there is a label."""
    return Key(tuple(names.split()), meaning, label)


NO_KEY = Key()

HINT = shortcut("? /", "a hint; again for more")
WATCH = shortcut("h", "watch the solver")
TAKE_OVER = shortcut("escape h", "take over from the solver")
PAUSE = shortcut("space", "pause, or go on")
STEP_BACK = shortcut(",", "one step back")
STEP_ON = shortcut(".", "one step forward")
SLOWER = shortcut("-", "slower")
FASTER = shortcut("+ =", "faster")
UNDO = shortcut("z ctrl+z backspace", "undo")
REDO = shortcut("y ctrl+y shift+z ctrl+shift+z", "redo")
RESTART = shortcut("r", "restart")
ONWARD = shortcut("enter n", "go on")

OTHER_PUZZLE = shortcut("tab", "the other puzzle")
HELP = shortcut("f1", "this help")
OPTIONS = shortcut("f6", "the options")
CLOSE = shortcut("escape", "close, or go back")
ACCEPT = shortcut("enter", "accept a name")
COPY = shortcut("ctrl+c", "copy")
PASTE = shortcut("ctrl+v", "paste a puzzle")
MUTE = shortcut("m", "mute")
FULL_SCREEN = shortcut("f11", "full screen")

WITHOUT_SAVING = shortcut("p", "play without saving")
QUIT_ANYWAY = shortcut("q", "quit anyway")
