"""The card that takes the place of the arrows once they are gone."""

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.screens.commentary import verdict
from game.base.words import tr
from game.play.stars import HelpUsed
from game.ui.kit.animation import draw_confetti
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, FIELD, LINE, PANEL_RADIUS, REST, TINY_GAP, centred, inset, split
from game.ui.kit.parts import draw_stars
from game.ui.kit.text import BODY, DISPLAY, LABEL
from game.ui.kit.theme import mix

CARD = centred(FIELD.center, 420, 340)
_STARS, _CHEER, _VERDICT, _TALLY, CARD_ROW = split(inset(CARD, LINE), 96, 60, LINE, REST, BUTTON_HEIGHT)
_STARS_A_FALL = 8  # how many would light while the confetti falls, at the pace of the three


def draw_card(canvas: Canvas) -> None:
    """An empty field, with a blank card on it."""
    canvas.box(FIELD, canvas.theme.panel, PANEL_RADIUS)
    canvas.box(CARD.move(0, TINY_GAP), canvas.theme.shadow, PANEL_RADIUS)
    canvas.box(CARD, mix(canvas.theme.panel, canvas.theme.tile, 0.5), PANEL_RADIUS)


def _cheer(attempt: BoardAttempt) -> str:
    if attempt.help_used is HelpUsed.SOLVER:
        return tr("Solved")
    return tr("Perfect!") if attempt.stars == 3 else tr("Cleared!")


def draw_win(canvas: Canvas, attempt: BoardAttempt, tally: str, progress: float) -> None:
    """The stars light one by one while the confetti falls, which `progress` follows from 0 to 1."""
    theme = canvas.theme
    draw_card(canvas)
    draw_stars(canvas, inset(_STARS, 58), min(attempt.stars, int(progress * _STARS_A_FALL) + 1))
    canvas.text(_cheer(attempt), _CHEER, DISPLAY, theme.text, CENTRE)
    canvas.text(verdict(attempt), _VERDICT, BODY, theme.quiet, CENTRE)
    canvas.text(tally, _TALLY, LABEL, theme.accent_text, CENTRE)
    if attempt.stars:
        draw_confetti(canvas, FIELD, progress)
