"""The panel beside a board. Under its message it shows one thing: a preview, the figures, the taps, or the goals."""

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.play.mistake import MistakeStep
from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.rules.board import Board, Cell, legal_taps, origins, tap
from game.arrooow.screens import commentary
from game.arrooow.screens.board_view import Marks, draw_small_board
from game.arrooow.screens.tap_list import MESSAGE_HEIGHT, TapList
from game.base.words import tr, trn
from game.play.mode import Mode
from game.ui.game_parts import draw_title, panel_of, playback_note, stars_in_title
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import GAP, PANEL, REST, Point, Rect, inset, split, split_across
from game.ui.kit.parts import draw_facts, draw_panel, draw_stars
from game.ui.kit.text import BODY, NOTE

_, *MORE_ROWS = split(inset(PANEL, GAP), REST, 38, 38, gap=6)


class BoardPanel:
    def __init__(self, attempt: BoardAttempt, mode: Mode[Board], puzzle: BoardPuzzle) -> None:
        self._puzzle = puzzle
        self._attempt, self._mode, self._rect = attempt, mode, panel_of(mode)
        self.taps = TapList(self._rect, attempt)
        _, self._below = split(inset(self._rect, 20, 0), MESSAGE_HEIGHT, REST)

    def refresh(self) -> None:
        attempt, mode, self.labels = self._attempt, self._mode, self._mode.labels()
        self._stars = stars_in_title(mode, attempt)
        self._counts = commentary.counts(attempt, self._puzzle.result(attempt.level))
        self._message = commentary.message(attempt, self.labels.prompt)
        shows_mistake = attempt.mistake_step is MistakeStep.WHAT_WENT_WRONG and not (attempt.hint or attempt.replay)
        self._goals, self._mistake = attempt.goals, attempt.mistake if shows_mistake else None
        self.taps.follow()

    def draw(self, canvas: Canvas, previewed: Cell | None, shows_more: bool) -> None:
        attempt, position = self._attempt, self._attempt.history.position
        draw_title(canvas, self.labels, self._counts, self._stars)
        draw_panel(canvas, self._rect, self._message, playback_note(attempt.replay) if attempt.replay else "")
        if shows_more:
            figures = commentary.facts(attempt.analysis) if attempt.analysis else []
            draw_facts(canvas, self._below, figures, pitch=32)
        elif mistake := self._mistake:
            taps = [*mistake.taps_before, mistake.cell]
            marks = Marks(stranded=mistake.stranded, pair=mistake.pair)
            picture = self._caption(canvas, tr("After your tap at {cell}", cell=commentary.where(mistake.cell)))
            draw_small_board(canvas, picture, tap(mistake.before, mistake.cell), origins(attempt.level, taps), marks)
        elif previewed is not None and previewed in legal_taps(position):
            draw_small_board(canvas, self._caption(canvas, tr("After this tap")), tap(position, previewed))
        elif self.taps.taps:
            self.taps.draw(canvas)
        elif self._goals:
            rest = _draw_goals(canvas, self._below, self._goals)
            canvas.text(self.labels.tally, split(rest, 44)[0], BODY, canvas.theme.accent_text)

    def _caption(self, canvas: Canvas, words: str) -> Rect:
        """Returns the room for a picture under it."""
        caption, picture, _ = split(self._below.inflate(0, 24).move(0, -12), 28, REST, GAP)
        canvas.text(words, caption, NOTE, canvas.theme.quiet, CENTRE)
        return picture

    def click(self, at: Point) -> None:
        if not self._mistake:
            self.taps.click(at)


def _draw_goals(canvas: Canvas, rect: Rect, most_taps: dict[int, int]) -> Rect:
    """What a clear can still earn. Returns what is left under it."""
    goals = {stars: trn("up to {n} tap", "up to {n} taps", taps) for stars, taps in most_taps.items()}
    goals |= {3: commentary.taps_counted(most_taps[3])} if 3 in goals else {}
    goals[min(goals)] = tr("any clear")
    *lines, rest = split(rect, *[44] * len(goals), REST)
    for line, (stars, goal) in zip(lines, goals.items(), strict=True):
        canvas.box(split(line, 1.4)[0], canvas.theme.tile)
        draw_stars(canvas, split_across(line, 66)[0], stars)
        canvas.text(goal, line, BODY, canvas.theme.quiet, RIGHT)
    return rest
