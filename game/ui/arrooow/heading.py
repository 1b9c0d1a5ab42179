"""The lines above a board's panel: its name, its counts and its stars."""

from game.arrooow.board import CLEARED, arrow_count
from game.common import counted
from game.play.progress import Result
from game.ui.arrooow.attempt import BoardAttempt
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import SIDE
from game.ui.kit.parts import dotted, draw_heading, draw_stars


def _counts(attempt: BoardAttempt, best: Result | None) -> str:
    if attempt.board == CLEARED:
        return ""
    return dotted(
        f"Taps {len(attempt.history.moves)}",
        f"Par {attempt.par}" if attempt.par else "Unsolvable" if attempt.analysis else "Par …",
        f"Best {best.taps}" if best else "",
        f"{counted(arrow_count(attempt.history.position), 'arrow')} left",
    )


def draw_board_heading(canvas: Canvas, name: str, caption: str, attempt: BoardAttempt, best: Result | None) -> None:
    end = draw_heading(canvas, name, _counts(attempt, best), width=296) + 12
    if (room := SIDE.right - 92 - end) > 50:
        canvas.text(caption, (end, 116), 15, canvas.theme.quiet, width=room)
    draw_stars(canvas, (SIDE.right - 42, 111), 26, best.stars if best else 0)
