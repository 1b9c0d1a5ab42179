"""A key is declared once, in a section of the help. Buttons, screens and sentences all refer to that."""

from dataclasses import dataclass, field

from game.words import tr

_SHOWN = {"escape": "Esc", "delete": "Del", "-": "−", "pageup": "PgUp", "pagedown": "PgDn"}
_SHOWN |= {"left": "←", "right": "→", "shift+up": "Shift+↑", "shift+down": "Shift+↓"}


@dataclass(frozen=True)
class Key:
    names: tuple[str, ...] = ()  # as `events` names presses; any of them will do
    meaning: str = ""
    label: str = ""

    def __contains__(self, pressed: str) -> bool:
        return pressed in self.names

    def __str__(self) -> str:
        first = self.names[0] if self.names else ""
        return tr(self.label) or _SHOWN.get(first) or first.title()

    def nth(self, index: int) -> "Key":
        """One of a run of keys, such as the 3 of 1 to 5."""
        return Key(self.names[index : index + 1], self.meaning)


NO_KEY = Key()


@dataclass
class Section:
    title: str
    keys: list[Key] = field(default_factory=list)

    def key(self, names: str, meaning: str, label: str = "") -> Key:
        """`names` are separated by spaces. The first is shown, unless there is a label."""
        self.keys.append(Key(tuple(names.split()), meaning, label))
        return self.keys[-1]
