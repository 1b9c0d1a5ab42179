"""What is written where, for the tests of how a screen is laid out."""

from unittest.mock import patch

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.text import width_of

_WIDEST_MARK = 60  # a box up to this wide is a caret, a badge or confetti, and is no panel
_OF_THE_LONG_NAME = "длинное"  # one scene has a name that is meant to be cut short


def written_on(player):
    """Each text in the picture that is in view, with the pixels that it covers.

    None may be cut short, or be crossed by a rule or by the edge of a panel.
    """
    drawn = []
    boxes = []
    marks = []
    draw = Canvas.text
    draw_box = Canvas.box

    def spy_on_boxes(canvas, rect, colour, radius=0, border=0):
        if not border and canvas.painter.surface is player.surface:
            (boxes if rect.width > _WIDEST_MARK else marks).append(canvas.pixels(rect).clip(canvas.painter.clip))
        draw_box(canvas, rect, colour, radius, border)

    def spy(canvas, text, rect, style, colour, align=0, **more):
        width = draw(canvas, text, rect, style, colour, align, **more)
        if text and _OF_THE_LONG_NAME not in text:
            assert width_of(text, style) <= rect.width + 0.5, text
            height = style.size * 1.1
            ink = pygame.FRect(rect.x + (rect.width - width) * align, rect.centery - height / 2, width, height)
            seen = canvas.pixels(ink).clip(canvas.painter.clip)
            if seen and canvas.painter.surface is player.surface:
                drawn.append((text, seen))
        return width

    player.app.context.toast.show("")
    with patch.object(Canvas, "text", spy), patch.object(Canvas, "box", spy_on_boxes):
        player.look()
    for text, pixels in drawn:
        ink = pixels.inflate(-2, -2)  # both are rounded to pixels
        is_on_a_badge = any(mark.contains(ink) for mark in marks)
        assert is_on_a_badge or all(box.contains(ink) for box in boxes if box.colliderect(ink)), f"clipped: {text}"
    return drawn
