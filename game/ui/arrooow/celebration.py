"""What takes the place of the arrows once a board is cleared."""

from game.play.attempt import Aid
from game.ui.arrooow.attempt import BoardAttempt
from game.ui.arrooow.commentary import verdict
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.confetti import draw_confetti
from game.ui.kit.layout import STAGE, Rect
from game.ui.kit.parts import draw_stars
from game.ui.kit.theme import mix

CARD = Rect(157, 242, 400, 314)
CARD_ROW = Rect(181, 488, 352, 46)


def draw_card(canvas: Canvas) -> None:
    canvas.box(CARD.move(0, 4), canvas.theme.shadow, 24)
    canvas.box(CARD, mix(canvas.theme.panel, canvas.theme.tile, 0.35), 24)


def draw_celebration(canvas: Canvas, attempt: BoardAttempt, postscript: str, progress: float) -> None:
    """The stars light one by one as `progress` runs to 1."""
    theme = canvas.theme
    draw_card(canvas)
    draw_stars(canvas, (CARD.centerx, CARD.y + 72), 70, min(attempt.stars, int(progress * 8) + 1))
    cheer = "Solved" if attempt.aid is Aid.SOLVER else "Perfect!" if attempt.stars == 3 else "Cleared!"
    canvas.text(cheer, (CARD.centerx, CARD.y + 152), 36, theme.text, "Bold", CENTRE)
    canvas.text(verdict(attempt), (CARD.centerx, CARD.y + 194), 16, theme.quiet, align=CENTRE)
    canvas.text(postscript, (CARD.centerx, CARD.y + 220), 15, theme.accent_text, "SemiBold", CENTRE)
    if attempt.stars:
        draw_confetti(canvas, STAGE, progress)
