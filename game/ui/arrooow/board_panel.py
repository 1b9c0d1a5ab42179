"""The panel beside a board. Under its remark it shows one thing: a preview, the figures, the taps, or the goals."""

from game.arrooow.board import Cell, legal_taps, tap
from game.play.attempt import Aid
from game.play.board_attempt import BoardAttempt
from game.ui import terms
from game.ui.arrooow import commentary
from game.ui.arrooow.board_view import draw_small_board
from game.ui.arrooow.mode_controls import NAME_LINE, STARS, ModeControls
from game.ui.arrooow.tap_list import REMARK_HEIGHT, TapList
from game.ui.controls import playback_note
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import GAP, PANEL, REST, Rect, inset, split, split_across
from game.ui.kit.parts import draw_facts, draw_heading, draw_panel, draw_stars
from game.ui.kit.text import BODY, NOTE
from game.words import tr, trn

_, *MORE_ROWS = split(inset(PANEL, GAP), REST, 38, 38, gap=6)


def draw_name(canvas: Canvas, controls: ModeControls, counts: str, stars: int) -> None:
    beside = draw_heading(canvas, controls.mode.labels.name, counts, NAME_LINE)
    if beside.width > 50:
        canvas.text(controls.caption, beside.move(0, 5), BODY, canvas.theme.quiet)
    draw_stars(canvas, STARS, stars)


class BoardPanel:
    def __init__(self, attempt: BoardAttempt, controls: ModeControls) -> None:
        self._attempt, self._controls = attempt, controls
        self.taps = TapList(controls.panel, attempt)
        _, self._below = split(inset(controls.panel, 20, 0), REMARK_HEIGHT, REST)

    def draw(self, canvas: Canvas, previewed: Cell | None, shows_more: bool) -> None:
        attempt, controls, position = self._attempt, self._controls, self._attempt.history.position
        best = controls.mode.progress.results.get(attempt.board)
        draw_name(canvas, controls, commentary.counts(attempt, best), best.stars if best else 0)
        note = playback_note(attempt.replay) if attempt.replay else ""
        draw_panel(canvas, controls.panel, commentary.remark(attempt, controls.mode.labels.prompt), note)
        if shows_more:
            figures = commentary.facts(attempt.analysis) if attempt.analysis else []
            draw_facts(canvas, self._below, figures, pitch=32)
        elif previewed is not None and previewed in legal_taps(position):
            caption, picture, _ = split(self._below, 28, REST, GAP)
            canvas.text(tr("After this tap"), caption, NOTE, canvas.theme.quiet, CENTRE)
            draw_small_board(canvas, picture, tap(position, previewed))
        elif self.taps.taps:
            self.taps.draw(canvas)
        elif attempt.par:
            rest = _draw_goals(canvas, self._below, attempt.par, attempt.aid)
            canvas.text(controls.postscript, split(rest, 44)[0], BODY, canvas.theme.accent_text)


def _draw_goals(canvas: Canvas, rect: Rect, par: int, aid: Aid) -> Rect:
    """What this go can still earn. Returns what is left under it."""
    goals = {
        Aid.NONE: {3: terms.taps(par), 2: trn("up to {n} tap", "up to {n} taps", par + 2), 1: tr("any clear")},
        Aid.HINT: {1: tr("any clear, now that you have had help")},
        Aid.SOLVER: {0: tr("the solver has played in this go")},
    }[aid]
    *lines, rest = split(rect, *[44] * len(goals), REST)
    for line, (stars, goal) in zip(lines, goals.items(), strict=True):
        canvas.box(split(line, 1.4)[0], canvas.theme.tile)
        draw_stars(canvas, split_across(line, 66)[0], stars)
        canvas.text(goal, line, BODY, canvas.theme.quiet, RIGHT)
    return rest
