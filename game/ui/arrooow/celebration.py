"""The card that takes the place of the arrows when there are none, as after a clear."""

from game.play.attempt import Aid
from game.play.board_attempt import BoardAttempt
from game.ui.arrooow.board_view import GRID
from game.ui.arrooow.commentary import verdict
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.confetti import draw_confetti
from game.ui.kit.layout import BUTTON_HEIGHT, FIELD, REST, centred, inset, split
from game.ui.kit.parts import draw_stars
from game.ui.kit.text import BODY, DISPLAY, LABEL
from game.ui.kit.theme import mix
from game.words import tr

CARD = centred(GRID.center, 400, 314)
_STARS, _CHEER, _VERDICT, _POSTSCRIPT, _, CARD_ROW = split(inset(CARD, 24), 96, 60, 28, 26, REST, BUTTON_HEIGHT)


def draw_card(canvas: Canvas) -> None:
    canvas.box(CARD.move(0, 4), canvas.theme.shadow, 24)
    canvas.box(CARD, mix(canvas.theme.panel, canvas.theme.tile, 0.35), 24)


def draw_celebration(canvas: Canvas, attempt: BoardAttempt, postscript: str, progress: float) -> None:
    """The stars light one by one as `progress` runs to 1."""
    theme = canvas.theme
    draw_card(canvas)
    draw_stars(canvas, inset(_STARS, 58), min(attempt.stars, int(progress * 8) + 1))
    cheer = tr("Solved") if attempt.aid is Aid.SOLVER else tr("Perfect!") if attempt.stars == 3 else tr("Cleared!")
    canvas.text(cheer, _CHEER, DISPLAY, theme.text, CENTRE)
    canvas.text(verdict(attempt), _VERDICT, BODY, theme.quiet, CENTRE)
    canvas.text(postscript, _POSTSCRIPT, LABEL, theme.accent_text, CENTRE)
    if attempt.stars:
        draw_confetti(canvas, FIELD, progress)
