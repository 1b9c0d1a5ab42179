"""Buttons. A screen lists them from its state, and that one list serves keys, clicks and drawing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from game.base.keys import Key
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import REST, Rect, centred, inset, split, split_across
from game.ui.kit.text import LABEL, SMALL, STRONG, TINY, TextStyle, width_of
from game.ui.kit.theme import Colour, Theme, mix

Look = Literal["plain", "primary", "chosen", "felt", "link", "current link", "tab", "current tab"]

_SIGNS = set(".,+−*/[]")
_KEY_CAP = 18  # the width of the cap that a sign is drawn on; alone, a full stop would pass for dust


@dataclass
class Button:
    label: str
    key: Key
    action: Callable[[], object]
    enabled: bool = True
    look: Look = "plain"
    rect: Rect = field(default_factory=Rect)  # left empty, it is a key and nothing more
    text: TextStyle = LABEL
    shows_key: bool = True  # not if the label is the key itself
    icon: str = ""  # in place of the label
    note: str = ""  # what it costs, which is told while it is pointed at
    repeats: bool = True  # whether holding its key down uses it again, if that key repeats at all
    other_label: str = ""  # one that it changes to; there is room for both, so nothing moves from under the pointer

    def use(self) -> None:
        if self.enabled:
            self.action()

    @property
    def key_label(self) -> str:
        return str(self.key) if self.shows_key and not self.icon else ""

    @property
    def natural_width(self) -> float:
        return _width(self.label, self.other_label, "" if "link" in self.look else self.key_label, self.text)


@lru_cache(maxsize=512)
def _width(label: str, other_label: str, key_label: str, style: TextStyle) -> float:
    key = _KEY_CAP if key_label in _SIGNS else width_of(key_label, SMALL)
    return max(width_of(label, style), width_of(other_label, style)) + key + (10 if key else 0)


def row(rect: Rect, *buttons: Button, gap: float = 8, even: bool = False) -> list[Button]:
    """Fill a rectangle: each is as wide as it needs, plus an equal share of what is left."""
    needs = [0 if even else button.natural_width for button in buttons]
    share = (rect.width - gap * (len(buttons) - 1) - sum(needs)) / max(len(buttons), 1)
    for button, part in zip(buttons, split_across(rect, *(need + share for need in needs), gap=gap), strict=True):
        button.rect = part
    return list(buttons)


def packed(rect: Rect, *buttons: Button, gap: float = 8, padding: float = 14, align: float = RIGHT) -> list[Button]:
    """At one end of a rectangle, each only as wide as it needs."""
    width = sum(button.natural_width + 2 * padding + gap for button in buttons) - gap
    spare = max(rect.width - width, 0)
    return row(split_across(rect, spare * align, rect.width - spare)[1], *buttons, gap=gap)


def _colours(button: Button, theme: Theme, hovered: bool) -> tuple[Colour, Colour]:
    """A button's face and ink."""
    face, ink = {
        "primary": (theme.accent, theme.ink),
        "chosen": (mix(theme.tile, theme.accent, 0.2), theme.accent_text),
        "felt": (theme.felt_button, theme.card),
        "link": (theme.background, theme.text if hovered else theme.quiet),
        "tab": (theme.panel, theme.text if hovered else theme.quiet),
        "current link": (theme.panel, theme.accent_text),
    }.get(button.look, (theme.tile, theme.text))
    if not button.enabled:
        face = mix(theme.felt, face, 0.5) if button.look == "felt" else mix(theme.hollow, theme.tile, 0.65)
        return face, mix(face, theme.card if button.look == "felt" else theme.text, 0.35)
    return mix(face, ink, 0.1) if hovered else face, ink


def draw_button(canvas: Canvas, button: Button, hovered: bool) -> None:
    rect, theme = button.rect, canvas.theme
    face, ink = _colours(button, theme, hovered)
    inside = inset(rect, min(16, max(3, (rect.width - button.natural_width) / 2)), 0)
    canvas.box(rect, face, 18 if "tab" in button.look else 12)
    if "link" in button.look:  # its key goes under it, so that the top bar has room for many
        label, key = split(inset(rect, 0, 4), REST, 14)
        canvas.text(button.label, label, button.text, ink, CENTRE)
        canvas.text(button.key_label, key, TINY, theme.quiet, CENTRE)
        return
    if button.look == "chosen" and button.enabled:
        canvas.box(rect, theme.accent, 12, border=1.5)
    if button.icon:
        canvas.icon(button.icon, rect.center, 24, ink)
    elif not button.key_label:
        canvas.text(button.label, rect, button.text, ink, CENTRE)
    else:
        canvas.text(button.label, inside, button.text, ink)
    if button.key_label in _SIGNS:
        cap = centred(split_across(inside, REST, _KEY_CAP)[1].center, _KEY_CAP, 20)
        canvas.box(cap, mix(face, ink, 0.16), 5)
        canvas.text(button.key_label, cap.move(0, -2 * (button.key_label in ".,")), STRONG, ink, CENTRE)
    else:
        canvas.text(button.key_label, inside, SMALL, mix(face, ink, 0.68), RIGHT)
