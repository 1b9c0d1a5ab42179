"""Pieces that many screens draw alike."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    GAP,
    HEAD,
    PAD,
    PANEL_RADIUS,
    REST,
    ROW,
    RULE,
    SMALL_GAP,
    Point,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import BODY, LABEL, STRONG, TITLE, wrapped

TITLE_LINE, SUBTITLE_LINE = split(HEAD, BUTTON_HEIGHT, REST)
Facts = Sequence[tuple[str, str]]  # each a label and a value

_MARGIN = 34  # beside a remark, for its mark


def _text_height(words: str, width: float) -> float:
    return len(wrapped(words, BODY, width)) * BODY.leading


class Remark(NamedTuple):
    """A paragraph in a panel, perhaps with a mark in its margin."""

    words: str
    draw_mark: Callable[[Canvas, Point], None] | None = None
    is_quiet: bool = False

    def height(self, width: float) -> float:
        if self.draw_mark:
            return _text_height(self.words, width - _MARGIN) + 2 * SMALL_GAP
        return _text_height(self.words, width) + SMALL_GAP


class PanelMessage(NamedTuple):
    heading: str
    body: str = ""
    tone: Literal["text", "good", "bad"] = "text"
    remarks: Sequence[Remark] = ()  # under the body

    @property
    def heading_height(self) -> float:
        return ROW if self.heading else SMALL_GAP

    @property
    def paragraphs(self) -> list[Remark]:
        """The body and then the remarks, without any that is empty."""
        body = Remark(self.body, is_quiet=True)
        return [remark for remark in (body, *self.remarks) if remark.words]


def draw_heading(canvas: Canvas, title: str, subtitle: str, line: Rect = TITLE_LINE) -> Rect:
    """The two lines above the panel. Returns what is left of the title's line."""
    canvas.text(subtitle, SUBTITLE_LINE, BODY, canvas.theme.quiet)
    title_width = canvas.text(title, line, TITLE, canvas.theme.text)
    _, rest = split_across(line, title_width, REST, gap=GAP)
    return rest


def message_height(message: PanelMessage, width: float) -> float:
    """A message with no words has no panel."""
    if not (message.heading or message.paragraphs):
        return 0
    return 2 * GAP + message.heading_height + sum(remark.height(width - 2 * PAD) for remark in message.paragraphs)


def list_under(message: PanelMessage, room: Rect, row_count: int) -> Rect:
    """Where the rows of a list go, under a message at the top of some room. They take no more than they need."""
    height = message_height(message, room.width)
    _, below = split(room, height, REST, gap=GAP if height else 0)
    panel, _ = split(below, min(below.height, ROW * row_count + 2 * GAP), REST)
    return inset(panel, GAP)


def draw_list_panel(canvas: Canvas, rows: Rect) -> None:
    """The panel behind the rows of a list."""
    canvas.box(inset(rows, -GAP), canvas.theme.panel, PANEL_RADIUS)


def draw_remarks(canvas: Canvas, rect: Rect, remarks: Sequence[Remark]) -> Rect:
    """The remarks go one under another. Returns what is left of the rectangle."""
    for remark in remarks:
        words, rect = split(rect, remark.height(rect.width), REST)
        if remark.draw_mark:
            margin, words = split_across(words.move(0, SMALL_GAP / 2), _MARGIN, REST)
            remark.draw_mark(canvas, (margin.x + GAP, margin.y + BODY.leading / 2))
        canvas.paragraph(remark.words, words, BODY, canvas.theme.quiet if remark.is_quiet else canvas.theme.text)
    return rect


def draw_panel(canvas: Canvas, rect: Rect, message: PanelMessage, note: str = "") -> Rect:
    """A panel with a message at its top, and perhaps a short note opposite the heading. Returns the room left in it."""
    theme = canvas.theme
    heading, body = split(inset(rect, PAD, GAP), message.heading_height, REST)
    canvas.box(rect, theme.panel, PANEL_RADIUS)
    canvas.text(message.heading, heading, STRONG, getattr(theme, message.tone))
    canvas.text(note, heading, BODY, theme.quiet, RIGHT)
    return draw_remarks(canvas, body, message.paragraphs)


def draw_message(canvas: Canvas, rect: Rect, message: PanelMessage, note: str = "") -> Rect:
    """A panel only as high as its message, at the top of a rectangle. Returns what is left under it."""
    panel, rest = split(rect, message_height(message, rect.width), REST, gap=GAP)
    if not panel:
        return rect
    draw_panel(canvas, panel, message, note)
    return rest


def draw_facts(canvas: Canvas, rect: Rect, facts: Facts, pitch: float = ROW) -> None:
    """Labels down the left, with their values on the right."""
    lines = split(rect, *[pitch] * len(facts))
    for line, (label, value) in zip(lines, facts, strict=True):
        (top_edge,) = split(line, RULE)
        canvas.box(top_edge, canvas.theme.tile)
        canvas.text(label, line, BODY, canvas.theme.quiet)
        canvas.text(value, line, LABEL, canvas.theme.text, RIGHT)


def draw_stars(canvas: Canvas, rect: Rect, earned: int) -> None:
    for index, part in enumerate(split_across(rect, REST, REST, REST)):
        size = part.width * 0.9
        if index < earned:
            canvas.icon("star", part.center, size, canvas.theme.accent)
        else:
            canvas.icon("star-outline", part.center, size, canvas.theme.faint)
