"""A key is declared once, in a group that the help lists. Buttons, screens and sentences all refer to that.

These are the keys that both puzzles share. Each puzzle and each mode declares its own.
"""

from dataclasses import dataclass, field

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


@dataclass
class KeyGroup:
    title: str
    keys: list[Key] = field(default_factory=list)

    def key(self, names: str, meaning: str, label: str = "") -> Key:
        """`names` are separated by spaces. The first is shown, unless there is a label."""
        self.keys.append(Key(tuple(names.split()), meaning, label))
        return self.keys[-1]


NO_KEY = Key()

GAME = KeyGroup("In any game")
HINT = GAME.key("? /", "a hint; again for more")
WATCH = GAME.key("h", "watch the solver, or take over")
TAKE_OVER = Key(("h", "escape"), WATCH.meaning)
PAUSE = GAME.key("space", "pause it, or let it go on")
STEP_BACK = GAME.key(",", "one step back")
STEP_ON = GAME.key(".", "one step forward")
SLOWER = GAME.key("-", "slower")
FASTER = GAME.key("+ =", "faster")
UNDO = GAME.key("z ctrl+z backspace", "undo, even a new game")
REDO = GAME.key("y ctrl+y shift+z ctrl+shift+z", "redo")
RESTART = GAME.key("r", "restart")
ONWARD = GAME.key("enter n", "after a win, go on")

ANYWHERE = KeyGroup("Anywhere")
OTHER_PUZZLE = ANYWHERE.key("tab", "the other puzzle")
HELP = ANYWHERE.key("f1", "this help")
OPTIONS = ANYWHERE.key("f6", "the options")
CLOSE = ANYWHERE.key("escape", "close, or go back")
ACCEPT = ANYWHERE.key("enter", "accept a name")
COPY = ANYWHERE.key("ctrl+c", "copy")
PASTE = ANYWHERE.key("ctrl+v", "paste a puzzle")
MUTE = ANYWHERE.key("m", "mute")
FULL_SCREEN = ANYWHERE.key("f11", "full screen")

UNSAVED = KeyGroup("If your save cannot be used")
WITHOUT_SAVING = UNSAVED.key("p", "play without saving")
QUIT_ANYWAY = UNSAVED.key("q", "quit anyway")
