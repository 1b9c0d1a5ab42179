"""What the picture of a board shows."""

from unittest.mock import patch

from game.arrooow.screens import board_panel, board_view


def marks_on(player):
    """Those that the large board is drawn with."""
    with patch.object(board_view, "draw_tiles", wraps=board_view.draw_tiles) as drawn:
        player.look()
    return drawn.call_args.args[-1]


def with_look(player, *looks):
    return sorted(cell for cell, look in marks_on(player).looks.items() if look in looks)


def lines_on(player):
    return [({line.start, line.end}, line.stroke) for line in marks_on(player).lines if line.drawn == 1]


def small_boards(player):
    """Each board that is drawn beside the large one, with its marks."""
    with patch.object(board_panel, "draw_small_board") as drawn:
        player.look()
    return [call.args[-2:] for call in drawn.call_args_list]
