"""What is written where, for the tests of how a screen is laid out."""

from unittest.mock import patch

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.text import width_of

_OF_THE_LONG_NAME = "длинное"  # one scene has a name that is meant to be cut short


def written_on(player):
    """Each text in the picture that is in view, with the pixels that it covers. None may be cut short."""
    drawn = []
    draw = Canvas.text

    def spy(canvas, text, rect, style, colour, align=0, **more):
        if text and _OF_THE_LONG_NAME not in text:
            width = width_of(text, style)
            assert width <= rect.width + 0.5, text
            height = style.size * 1.1
            ink = pygame.FRect(rect.x + (rect.width - width) * align, rect.centery - height / 2, width, height)
            seen = canvas.pixels(ink).clip(canvas.painter.clip)
            if seen and canvas.painter.surface is player.surface:
                drawn.append((text, seen))
        return draw(canvas, text, rect, style, colour, align, **more)

    player.app.context.toast.show("")
    with patch.object(Canvas, "text", spy):
        player.look()
    return drawn
