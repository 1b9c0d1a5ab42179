"""Buttons. A screen lists them from its state, and that one list serves keys, clicks and drawing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from game.base.keys import HINT, WATCH, Key
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import (
    GAP,
    LINE,
    PAD,
    PANEL_RADIUS,
    RADIUS,
    RING,
    RULE,
    SMALL_GAP,
    Rect,
    centred,
    split_across,
)
from game.ui.kit.text import LABEL, SMALL, TextStyle, width_of
from game.ui.kit.theme import Colour, Theme, mix

Look = Literal[
    "plain", "primary", "chosen", "felt", "chosen felt", "quiet", "link", "current link", "tab", "current tab", "bare"
]  # a bare one is not drawn, as it is something in the picture that can be clicked


@dataclass(frozen=True)
class Button:
    label: str
    key: Key
    action: Callable[[], object]
    enabled: bool = True
    look: Look = "plain"
    rect: Rect = field(default_factory=Rect)  # left empty, it is a key and nothing more
    text: TextStyle = LABEL
    icon: str = ""  # in place of the label
    note: str = ""  # what it costs or does, which is told while it is pointed at
    repeats: bool = False  # whether a double click, or its key held down, uses it again, as one that steps along should
    other_label: str = ""  # one that it changes to; there is room for both, so nothing moves from under the pointer

    def use(self) -> None:
        if self.enabled:
            self.action()

    @property
    def is_shown(self) -> bool:
        return bool(self.rect)

    @property
    def key_label(self) -> str:
        return str(self.key) if self.key in (HINT, WATCH) else ""  # Any other shows only when it is pointed at.

    @property
    def natural_width(self) -> float:
        return _width(self.label, self.other_label, self.key_label, self.text)


@lru_cache(maxsize=512)
def _width(label: str, other_label: str, key_label: str, style: TextStyle) -> float:
    width = max(width_of(label, style), width_of(other_label, style))
    if key_label:
        width += width_of(key_label, SMALL) + GAP
    return width


def row(rect: Rect, *buttons: Button, gap: float = SMALL_GAP, even: bool = False) -> list[Button]:
    """The buttons, placed to fill a rectangle: each is as wide as it needs, plus an equal share of what is left."""
    needs = [0 if even else button.natural_width for button in buttons]
    spare = rect.width - gap * (len(buttons) - 1) - sum(needs)
    share = spare / max(len(buttons), 1)
    places = split_across(rect, *(need + share for need in needs), gap=gap)
    return [replace(button, rect=place) for button, place in zip(buttons, places, strict=True)]


def packed(
    rect: Rect, *buttons: Button, gap: float = SMALL_GAP, padding: float = GAP, align: float = RIGHT
) -> list[Button]:
    """The buttons, placed at one end of a rectangle, each only as wide as it needs."""
    width = sum(button.natural_width + 2 * padding + gap for button in buttons) - gap
    spare = max(rect.width - width, 0)
    _, used = split_across(rect, spare * align, rect.width - spare)
    return row(used, *buttons, gap=gap)


def labelled(buttons: Iterable[Button]) -> list[Button]:
    """The buttons that are there to be seen."""
    return [button for button in buttons if button.label]


def unlabelled(buttons: Iterable[Button]) -> list[Button]:
    """The buttons that are only keys."""
    return [button for button in buttons if not button.label]


def _usual_colours(look: Look, theme: Theme, hovered: bool) -> tuple[Colour, Colour]:
    match look:
        case "primary":
            return theme.accent, theme.ink
        case "chosen":
            return mix(theme.tile, theme.accent, 0.2), theme.accent_text
        case "felt":
            return theme.felt_button, theme.card
        case "chosen felt":
            return theme.card, theme.ink
        case "link":
            return theme.background, (theme.text if hovered else theme.quiet)
        case "tab" | "quiet":
            return theme.panel, (theme.text if hovered else theme.quiet)
        case "current link":
            return theme.panel, theme.accent_text
    return theme.tile, theme.text


def _faded_colours(look: Look, theme: Theme) -> tuple[Colour, Colour]:
    if look == "quiet":
        return theme.panel, mix(theme.panel, theme.quiet, 0.25)
    if look == "felt":
        face = mix(theme.felt, theme.felt_button, 0.5)
        return face, mix(face, theme.card, 0.35)
    face = mix(theme.hollow, theme.tile, 0.65)
    return face, mix(face, theme.text, 0.35)


def _colours(button: Button, theme: Theme, hovered: bool) -> tuple[Colour, Colour]:
    """A button's face and ink."""
    if not button.enabled:
        return _faded_colours(button.look, theme)
    face, ink = _usual_colours(button.look, theme, hovered)
    if hovered:
        face = mix(face, ink, 0.1)
    return face, ink


def draw_button(canvas: Canvas, button: Button, hovered: bool) -> None:
    if button.look == "bare":
        return
    rect = button.rect
    theme = canvas.theme
    face, ink = _colours(button, theme, hovered)
    canvas.box(rect, face, PANEL_RADIUS if "tab" in button.look else RADIUS)
    if button.look == "chosen" and button.enabled:
        canvas.box(rect, theme.accent, RADIUS, border=RULE)
    if button.icon:
        canvas.icon(button.icon, rect.center, LINE, ink)
    elif button.key_label:
        inside = centred(rect.center, min(button.natural_width, rect.width - SMALL_GAP), rect.height)
        canvas.text(button.label, inside, button.text, ink)
        canvas.text(button.key_label, inside, SMALL, mix(face, ink, 0.68), RIGHT)
    else:
        canvas.text(button.label, rect, button.text, ink, CENTRE)


def draw_key(canvas: Canvas, button: Button) -> None:
    """Show the key of the button that is pointed at, on a cap at its foot, unless the button shows it already."""
    key = str(button.key)
    if key and key not in (button.label, button.key_label):
        cap = centred(button.rect.move(0, RING).midbottom, width_of(key, SMALL) + GAP, PAD)
        canvas.box(cap, canvas.theme.text, SMALL_GAP)
        canvas.text(key, cap, SMALL, canvas.theme.background, CENTRE)
