"""What is beside a board: a message, and under it the solver's taps, the figures, a preview or the goals."""

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.rules.board import Board, Cell, legal_taps, origins, tap
from game.arrooow.rules.why_lost.mistake import Mistake
from game.arrooow.screens import commentary
from game.arrooow.screens.board_view import draw_small_board
from game.arrooow.screens.explaining import claims
from game.arrooow.screens.marks import Marks
from game.arrooow.screens.solver_list import SolverList
from game.base.words import tr, trn
from game.play.mode import Mode
from game.ui.game_parts import draw_title, panel_of, playback_note, stars_in_title
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import (
    GAP,
    LINE,
    PAD,
    PANEL,
    PANEL_RADIUS,
    REST,
    ROW,
    SMALL_BUTTON,
    SMALL_GAP,
    TALL_PANEL,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import (
    PanelMessage,
    draw_facts,
    draw_message,
    draw_panel,
    draw_stars,
    message_height,
)
from game.ui.kit.text import BODY, NOTE

_, *MORE_ROWS = split(inset(PANEL, GAP), REST, SMALL_BUTTON, SMALL_BUTTON, gap=SMALL_GAP)
_SMALLEST_PICTURE, _LARGEST_PICTURE = 90, 220


class BoardPanel:
    def __init__(self, attempt: BoardAttempt, mode: Mode[Board], puzzle: BoardPuzzle) -> None:
        self._attempt, self._mode, self._puzzle = attempt, mode, puzzle
        self.taps = SolverList(attempt)
        self.refresh()

    def refresh(self) -> None:
        attempt, mode, self.labels = self._attempt, self._mode, self._mode.labels()
        self._stars, self._goals = stars_in_title(mode, attempt), attempt.goals
        self._counts = commentary.counts(attempt, self._puzzle.fewest_taps(attempt.level))
        self.claims = claims(attempt.mistake) if attempt.mistake else []
        self._message = commentary.message(attempt, self.labels.prompt, self.claims)
        self._rect = TALL_PANEL if attempt.mistake else panel_of(mode)
        self.taps.follow(self._rect, message_height(self._message, self._rect.width))

    def draw(self, canvas: Canvas, previewed: Cell | None, shows_more: bool) -> None:
        attempt, position = self._attempt, self._attempt.history.position
        draw_title(canvas, self.labels, self._counts, self._stars)
        if attempt.replay:
            draw_panel(canvas, self._rect, self._message, playback_note(attempt.replay, self.taps.first))
            self.taps.draw(canvas)
        elif shows_more:
            below = draw_panel(canvas, self._rect, PanelMessage(tr("This board")))
            draw_facts(canvas, below, commentary.facts(attempt.analysis, attempt.reasoning) if attempt.analysis else [])
        elif attempt.mistake:
            self._draw_before(canvas, draw_panel(canvas, self._rect, self._message), attempt.mistake)
        else:
            below = draw_message(canvas, self._rect, self._message)
            if previewed is not None and previewed in legal_taps(position):
                self._draw_preview(canvas, below, previewed)
            elif not (attempt.is_won or attempt.is_stuck or attempt.losing_tap is not None or attempt.hints):
                self._draw_goals(canvas, below)

    def _draw_before(self, canvas: Canvas, rect: Rect, mistake: Mistake) -> None:
        """The board before the tap, with its chain lit."""
        size = min(rect.height, _LARGEST_PICTURE)
        picture, caption = split_across(split(rect, size)[0], size, REST, gap=GAP)
        roles = {claim.role: claim.cells for claim in self.claims}
        draw_small_board(canvas, picture, mistake.before, Marks(chain=mistake.cell, roles=roles, is_dim=True))
        canvas.text(tr("Before your tap"), split(caption, REST, LINE)[1], NOTE, canvas.theme.quiet)

    def _draw_preview(self, canvas: Canvas, rect: Rect, cell: Cell) -> None:
        attempt, size = self._attempt, min(rect.height - ROW - GAP - PAD, _LARGEST_PICTURE)
        if size >= _SMALLEST_PICTURE:
            canvas.box(card := split(rect, size + ROW + GAP + PAD)[0], canvas.theme.panel, PANEL_RADIUS)
            _, caption, picture = split(inset(card, PAD, 0), GAP, ROW, size)
            began = origins(attempt.level, [*attempt.history.moves, cell])
            draw_small_board(canvas, picture, tap(attempt.history.position, cell), Marks(pins=attempt.pins), began)
            canvas.text(tr("After this tap"), caption, BODY, canvas.theme.quiet, CENTRE)

    def _draw_goals(self, canvas: Canvas, rect: Rect) -> None:
        """What a clear can still earn, if there is room to say."""
        goals = {stars: trn("up to {n} tap", "up to {n} taps", taps) for stars, taps in self._goals.items()}
        goals |= {3: commentary.taps_counted(self._goals[3])} if 3 in goals else {}
        goals |= {min(goals): tr("any clear")} if goals else {}
        height = ROW * (len(goals) + bool(self.labels.tally)) + 2 * GAP
        if goals and height <= rect.height:
            canvas.box(card := split(rect, height)[0], canvas.theme.panel, PANEL_RADIUS)
            *lines, last = split(inset(card, PAD, GAP), *[ROW] * (len(goals) + 1))
            for line, (stars, goal) in zip(lines, goals.items(), strict=True):
                draw_stars(canvas, split_across(line, 66)[0], stars)
                canvas.text(goal, line, BODY, canvas.theme.quiet, RIGHT)
            canvas.text(self.labels.tally, last, BODY, canvas.theme.accent_text)
