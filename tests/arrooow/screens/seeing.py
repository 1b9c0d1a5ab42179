"""What the picture of a board shows."""

from unittest.mock import patch

from game.arrooow.screens import board_view, preview, tap_pictures
from game.ui.kit.canvas import Canvas


def calls_of(player, owner, name):
    """The arguments of each call that drawing makes of a function."""
    with patch.object(owner, name, wraps=getattr(owner, name)) as spy:
        player.look()
    return [call.args for call in spy.call_args_list]


def marks_on(player):
    """Those that the large board is drawn with."""
    return calls_of(player, board_view, "draw_tiles")[-1][-1]


def with_look(player, *looks):
    return sorted(cell for cell, look in marks_on(player).looks.items() if look in looks)


def lines_on(player):
    return [({line.start, line.end}, line.is_broken) for line in marks_on(player).lines]


def previews(player):
    """Each board that is drawn beside the large one, with its marks."""
    return [args[-2:] for args in calls_of(player, preview, "draw_small_board")]


def pictured_taps(player):
    """The board and the cell of each small picture of a tap."""
    return [args[:2] for args in calls_of(player, tap_pictures, "_picture")]


def stars_drawn(player):
    """How many are lit, and how many are empty."""
    names = []
    with patch.object(Canvas, "icon", lambda canvas, name, *rest: names.append(name)):
        player.look()
    return names.count("star"), names.count("star-outline")
