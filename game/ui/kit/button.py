"""Buttons. A screen lists them afresh from its state, and that one list serves keys, clicks and drawing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from game.ui.kit.art import Weight
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, text_width
from game.ui.kit.layout import Rect
from game.ui.kit.theme import Colour, Theme, mix

Style = Literal["plain", "primary", "chosen", "felt", "link", "current link", "tab", "current tab"]

_KEY_SIZE = 12.5
_KEY_NAMES = {"escape": "Esc", "delete": "Del", "-": "−"}


@dataclass
class Button:
    label: str
    keys: str  # separated by spaces; the first is shown
    action: Callable[[], object]
    enabled: bool = True
    style: Style = "plain"
    rect: Rect = field(default_factory=Rect)  # left empty, it is a key and nothing more
    size: float = 15
    shown_key: str | None = None  # in place of the first; none at all for a button that is its own key
    icon: str = ""  # in place of the label

    def use(self) -> None:
        if self.enabled:
            self.action()

    @property
    def key_label(self) -> str:
        key = self.keys.partition(" ")[0] if self.shown_key is None else self.shown_key
        return _KEY_NAMES.get(key, key.title())

    @property
    def is_key_a_sign(self) -> bool:
        return len(self.key_label) == 1 and self.key_label in ".,+−*/[]"

    @property
    def natural_width(self) -> float:
        key = 18 if self.is_key_a_sign else text_width(self.key_label, _KEY_SIZE)
        return text_width(self.label, self.size) + key + (10 if key else 0)


def row(rect: Rect, *buttons: Button, gap: float = 8, even: bool = False) -> list[Button]:
    """Lay buttons side by side, each as wide as it needs plus an equal share of what is left."""
    needs = [0 if even else button.natural_width for button in buttons]
    share = (rect.width - gap * (len(buttons) - 1) - sum(needs)) / len(buttons)
    left = rect.x
    for button, need in zip(buttons, needs, strict=True):
        button.rect = Rect(left, rect.y, need + share, rect.height)
        left = button.rect.right + gap
    return list(buttons)


def _colours(button: Button, theme: Theme, hovered: bool) -> tuple[Colour, Colour]:
    """A button's face and ink."""
    face, ink = {
        "primary": (theme.accent, theme.ink),
        "chosen": (mix(theme.tile, theme.accent, 0.2), theme.accent_text),
        "felt": (theme.felt_button, theme.card),
        "link": (theme.background, theme.text if hovered else theme.quiet),
        "tab": (theme.panel, theme.text if hovered else theme.quiet),
        "current link": (theme.background, theme.text),
    }.get(button.style, (theme.tile, theme.text))
    if not button.enabled:
        face = mix(theme.felt, face, 0.5) if button.style == "felt" else mix(theme.hollow, theme.tile, 0.65)
        return face, mix(face, theme.card if button.style == "felt" else theme.text, 0.35)
    return mix(face, ink, 0.1) if hovered else face, ink


def draw_button(canvas: Canvas, button: Button, hovered: bool) -> None:
    rect, theme = button.rect, canvas.theme
    if not rect:
        return
    face, ink = _colours(button, theme, hovered)
    margin = min(16, max(7, (rect.width - button.natural_width) / 2))
    if "link" not in button.style:
        canvas.box(rect, face, 18 if "tab" in button.style else 12)
    if button.style == "chosen":
        canvas.box(rect, theme.accent, 12, border=1.5)
    if button.style == "current link":
        canvas.box(Rect(rect.x + margin, rect.bottom - 6, rect.width - 2 * margin, 3), theme.accent, 1.5)
    if button.icon:
        canvas.icon(button.icon, rect.center, 24, ink)
    elif not button.key_label:
        canvas.text(button.label, rect.center, button.size, ink, "SemiBold", CENTRE)
    else:
        weight: Weight = "Medium" if "link" in button.style else "SemiBold"
        canvas.text(button.label, (rect.x + margin, rect.centery), button.size, ink, weight)
        _draw_key(canvas, button, rect.right - margin, face, ink)


def _draw_key(canvas: Canvas, button: Button, right: float, face: Colour, ink: Colour) -> None:
    middle = button.rect.centery
    if button.is_key_a_sign:  # alone, a full stop would pass for dust
        cap = Rect(right - 18, middle - 10, 18, 20)
        canvas.box(cap, mix(face, ink, 0.16), 5)
        canvas.text(button.key_label, (cap.centerx, middle - (button.key_label in ".,") * 2), 15, ink, "Bold", CENTRE)
    else:
        canvas.text(button.key_label, (right, middle), _KEY_SIZE, mix(face, ink, 0.68), "SemiBold", RIGHT)
