"""Pieces that many screens draw alike."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import SIDE, Point, Rect


class Remark(NamedTuple):
    """What the panel says about the game."""

    heading: str
    body: str = ""
    tone: Literal["text", "good", "bad"] = "text"


def draw_heading(canvas: Canvas, title: str, subtitle: str, width: float = SIDE.width) -> float:
    """The two lines above the panel. Returns where the title ends."""
    canvas.text(subtitle, (SIDE.x, 148), 15, canvas.theme.quiet, width=SIDE.width)
    return SIDE.x + canvas.text(title, (SIDE.x, 111), 30, canvas.theme.text, "Bold", width=width)


def draw_panel(canvas: Canvas, rect: Rect, remark: Remark, note: str = "") -> None:
    """A panel with a remark at its top, and perhaps a short note opposite the heading."""
    theme = canvas.theme
    canvas.box(rect, theme.panel, 18)
    canvas.text(remark.heading, (rect.x + 20, rect.y + 28), 16, getattr(theme, remark.tone), "SemiBold")
    canvas.text(note, (rect.right - 20, rect.y + 28), 14, theme.quiet, align=RIGHT)
    canvas.paragraph(remark.body, (rect.x + 20, rect.y + 56), rect.width - 40, 14.5, theme.quiet)


def draw_facts(
    canvas: Canvas, panel: Rect, facts: Sequence[tuple[str, str]], drop: float = 136, pitch: float = 38
) -> None:
    """Labels down the left of a panel, from some way below its top, with their values on the right."""
    rect = panel.inflate(-40, 0).move(0, drop)
    for index, (label, value) in enumerate(facts):
        top = rect.y + index * pitch
        canvas.box(Rect(rect.x, top, rect.width, 1.4), canvas.theme.tile)
        canvas.text(label, (rect.x, top + pitch / 2), 14, canvas.theme.quiet)
        canvas.text(value, (rect.right, top + pitch / 2), 14, canvas.theme.text, "SemiBold", RIGHT)


def draw_stars(canvas: Canvas, middle: Point, size: float, earned: int) -> None:
    for index in range(3):
        centre = middle[0] + (index - 1) * size * 1.12, middle[1]
        name, colour = ("star", canvas.theme.accent) if index < earned else ("star-outline", canvas.theme.faint)
        canvas.icon(name, centre, size, colour)


def widened(text: str) -> str:
    """For rows of digits, where the font's narrow space would let 1 1 pass for 11."""
    return text.replace(" ", "  ")


def dotted(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))
