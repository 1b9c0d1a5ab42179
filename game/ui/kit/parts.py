"""Pieces that many screens draw alike."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import HEAD, REST, Rect, inset, split, split_across
from game.ui.kit.text import BODY, LABEL, STRONG, TITLE

TITLE_LINE, SUBTITLE_LINE = split(HEAD, 46, REST)
Facts = Sequence[tuple[str, str]]  # each a label and a value


class PanelMessage(NamedTuple):
    heading: str
    body: str = ""
    tone: Literal["text", "good", "bad"] = "text"


def draw_heading(canvas: Canvas, title: str, subtitle: str, line: Rect = TITLE_LINE) -> Rect:
    """The two lines above the panel. Returns what is left of the title's line."""
    canvas.text(subtitle, SUBTITLE_LINE, BODY, canvas.theme.quiet)
    return split_across(line, canvas.text(title, line, TITLE, canvas.theme.text), REST, gap=12)[1]


def draw_panel(canvas: Canvas, rect: Rect, message: PanelMessage, note: str = "") -> None:
    """A panel with a message at its top, and perhaps a short note opposite the heading."""
    theme = canvas.theme
    heading, body = split(inset(rect, 20, 11), 34, REST)
    canvas.box(rect, theme.panel, 18)
    canvas.text(message.heading, heading, STRONG, getattr(theme, message.tone))
    canvas.text(note, heading, BODY, theme.quiet, RIGHT)
    canvas.paragraph(message.body, body, BODY, theme.quiet)


def draw_facts(canvas: Canvas, rect: Rect, facts: Facts, pitch: float = 38) -> None:
    """Labels down the left, with their values on the right."""
    for line, (label, value) in zip(split(rect, *[pitch] * len(facts)), facts, strict=True):
        canvas.box(split(line, 1.4)[0], canvas.theme.tile)
        canvas.text(label, line, BODY, canvas.theme.quiet)
        canvas.text(value, line, LABEL, canvas.theme.text, RIGHT)


def draw_stars(canvas: Canvas, rect: Rect, earned: int) -> None:
    for index, part in enumerate(split_across(rect, REST, REST, REST)):
        name, colour = ("star", canvas.theme.accent) if index < earned else ("star-outline", canvas.theme.faint)
        canvas.icon(name, part.center, part.width * 0.9, colour)
