"""The panel beside a board. Under its message it shows one thing: a preview, the figures, the taps, or the goals."""

from game.arrooow.board import Cell, legal_taps, tap
from game.play import terms
from game.play.attempt import HelpUsed
from game.play.board_attempt import BoardAttempt
from game.play.mode import Mode
from game.ui.arrooow import commentary
from game.ui.arrooow.board_view import draw_small_board
from game.ui.arrooow.tap_list import MESSAGE_HEIGHT, TapList
from game.ui.game_parts import draw_title, panel_of, playback_note
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import GAP, PANEL, REST, Rect, inset, split, split_across
from game.ui.kit.parts import draw_facts, draw_panel, draw_stars
from game.ui.kit.text import BODY, NOTE
from game.words import tr, trn

_, *MORE_ROWS = split(inset(PANEL, GAP), REST, 38, 38, gap=6)


class BoardPanel:
    def __init__(self, attempt: BoardAttempt, mode: Mode) -> None:
        self._attempt, self._mode, self._rect = attempt, mode, panel_of(mode)
        self.taps = TapList(self._rect, attempt)
        _, self._below = split(inset(self._rect, 20, 0), MESSAGE_HEIGHT, REST)

    def refresh(self) -> None:
        attempt, mode, self.labels = self._attempt, self._mode, self._mode.labels()
        has_room = not (attempt.is_won or any(action.label for action in mode.actions()))
        self._stars = mode.puzzle.stars(attempt.level) if has_room else None
        self._counts = commentary.counts(attempt, mode.progress.results.get(attempt.level))
        self._message = commentary.message(attempt, self.labels.prompt)
        self.taps.follow()

    def draw(self, canvas: Canvas, previewed: Cell | None, shows_more: bool) -> None:
        attempt, position = self._attempt, self._attempt.history.position
        draw_title(canvas, self.labels, self._counts, self._stars)
        draw_panel(canvas, self._rect, self._message, playback_note(attempt.replay) if attempt.replay else "")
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
            rest = _draw_goals(canvas, self._below, attempt.par, attempt.help_used)
            canvas.text(self.labels.tally, split(rest, 44)[0], BODY, canvas.theme.accent_text)


def _draw_goals(canvas: Canvas, rect: Rect, par: int, used: HelpUsed) -> Rect:
    """What a clear can still earn. Returns what is left under it."""
    goals = {
        HelpUsed.NONE: {3: terms.taps(par), 2: trn("up to {n} tap", "up to {n} taps", par + 2), 1: tr("any clear")},
        HelpUsed.HINT: {1: tr("any clear, now that you have had help")},
        HelpUsed.SOLVER: {0: tr("the solver has played since the restart")},
    }[used]
    *lines, rest = split(rect, *[44] * len(goals), REST)
    for line, (stars, goal) in zip(lines, goals.items(), strict=True):
        canvas.box(split(line, 1.4)[0], canvas.theme.tile)
        draw_stars(canvas, split_across(line, 66)[0], stars)
        canvas.text(goal, line, BODY, canvas.theme.quiet, RIGHT)
    return rest
