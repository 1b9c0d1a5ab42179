"""What is beside a board: a message, and under it the solver's taps, the figures, a small board or the goals."""

from game.arrooow.play.attempt import BoardAttempt, Phase
from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.rules.board import Board, Cell, chain, landings, legal_taps, tap
from game.arrooow.screens import commentary
from game.arrooow.screens.explaining import Explanation
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.marks import Line, Look, Marks
from game.arrooow.screens.solver_list import SolverList
from game.arrooow.screens.tiles import draw_small_board
from game.base.words import tr, trn
from game.play.mode import Mode
from game.play.playback import Replay
from game.ui.game_parts import draw_title, panel_of, playback_heading, playback_note, stars_in_title
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    GAP,
    ICON,
    PAD,
    PANEL_RADIUS,
    PANEL_ROW,
    REST,
    ROW,
    SMALL_GAP,
    TALL_PANEL,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, draw_facts, draw_message, draw_panel, message_height
from game.ui.kit.text import BODY

_LEAST_ROW, _MOST_ROW = 17, 46  # the height of one row of a small board


class BoardPanel:
    def __init__(self, attempt: BoardAttempt, mode: Mode[Board], puzzle: BoardPuzzle, grid: Grid) -> None:
        self._attempt = attempt
        self._mode = mode
        self._puzzle = puzzle
        self._grid = grid
        self.taps = SolverList()
        self.refresh(attempt.phase, solver_step=0)

    def refresh(self, phase: Phase, solver_step: int) -> None:
        """`solver_step` is the index of the solver's tap that the board is showing."""
        attempt = self._attempt
        self.labels = self._mode.labels()
        self._phase = phase
        self._solver_step = solver_step
        self._rect = panel_of(self._mode)
        self._stars = stars_in_title(self._mode, attempt)
        self._counts = commentary.counts(attempt, self._puzzle.fewest_taps(attempt.level))
        self._message = commentary.message(attempt, phase, self.labels)
        room = self._room_for_taps(attempt.replay) if attempt.replay else Rect()
        self.taps.follow(attempt.history, attempt.replay, solver_step, room)

    def _room_for_taps(self, replay: Replay[Cell]) -> Rect:
        """The part of the panel between the message and the playback's buttons."""
        message_room = message_height(self._on_replay(replay), self._rect.width) - GAP  # without its bottom margin
        buttons_room = self._rect.bottom - PANEL_ROW.top + SMALL_GAP
        _, room, _ = split(inset(self._rect, GAP, 0), message_room, REST, buttons_room)
        return room

    def _on_replay(self, replay: Replay[Cell]) -> PanelMessage:
        is_landing = replay.finished and self._phase is Phase.WATCHING
        heading = tr("The solver is playing") if is_landing else playback_heading(replay)
        return PanelMessage(heading, commentary.on_replay(self._attempt))

    def draw(self, canvas: Canvas, previewed: Cell | None, explanation: Explanation | None, shows_more: bool) -> None:
        attempt = self._attempt
        draw_title(canvas, self.labels, self._counts, self._stars)
        match self._phase:
            case Phase.WATCHING | Phase.WATCHED if attempt.replay:
                note = playback_note(attempt.replay, self.taps.taps_before, self._solver_step)
                draw_panel(canvas, self._rect, self._on_replay(attempt.replay), note)
                self.taps.draw(canvas)
            case Phase.REPLAYING:
                heading = tr("Watch tap {number}", number=len(attempt.history.moves) + 1)
                draw_message(canvas, TALL_PANEL, PanelMessage(heading, tone="bad"))
            case Phase.EXPLAINING if explanation:
                self._draw_explanation(canvas, explanation)
            case _ if shows_more:
                below = draw_panel(canvas, self._rect, PanelMessage(tr("This board")))
                if attempt.analysis:
                    draw_facts(canvas, below, commentary.facts(attempt.analysis, attempt.reasoning))
            case _ if self._message:
                self._draw_under_message(canvas, draw_message(canvas, self._rect, self._message), previewed)

    def _draw_under_message(self, canvas: Canvas, rect: Rect, previewed: Cell | None) -> None:
        if previewed is not None and previewed in legal_taps(self._attempt.history.position):
            self._draw_preview(canvas, rect, previewed)
        elif self._phase is Phase.WON:  # the tip speaks of arrows that have gone
            self._draw_picture(canvas, rect, tr("At the start"), self._attempt.level, Marks())
        elif self._phase is Phase.PLAYING and not self._attempt.is_helped:
            _draw_goals(canvas, rect, self._attempt.goals)

    def _draw_explanation(self, canvas: Canvas, explanation: Explanation) -> None:
        heading = tr("Why tap {number} loses", number=len(self._attempt.history.moves))
        page = tr("{number} of {all}", number=explanation.page + 1, all=len(explanation.pages))
        message = PanelMessage(heading, tone="bad", remarks=explanation.remarks())
        below = draw_message(canvas, TALL_PANEL, message, page if len(explanation.pages) > 1 else "")
        self._draw_picture(canvas, below, tr("Before your tap"), explanation.mistake.before, explanation.marks_before())

    def _draw_preview(self, canvas: Canvas, rect: Rect, cell: Cell) -> None:
        """The board after a tap, with the ties that it keeps. An arrow that it parts from its tie is ringed."""
        position = self._attempt.history.position
        lands_at = landings(position, chain(position, cell))
        ties = self._attempt.ties
        kept = []
        for one, other in ties.on_board():
            if one in lands_at and other in lands_at:
                kept.append(Line(lands_at[one], lands_at[other]))
        parted = [lands_at[arrow] for pair in ties.broken_by(cell) for arrow in pair if arrow in lands_at]
        caption = tr("This tap would part two tied arrows") if parted else tr("After this tap")
        marks = Marks(looks=dict.fromkeys(parted, Look.LEFT_OVER), lines=kept)
        self._draw_picture(canvas, rect, caption, tap(position, cell), marks)

    def _draw_picture(self, canvas: Canvas, rect: Rect, caption: str, board: Board, marks: Marks) -> None:
        """A small board under a caption, if there is room for one."""
        rows = len(self._grid.rows)
        size = min(rect.height - SMALL_GAP - ROW - PAD, rows * _MOST_ROW)
        if size < rows * _LEAST_ROW:
            return
        card, _ = split(rect, SMALL_GAP + ROW + size + PAD, REST)
        _, words, picture = split(inset(card, PAD, 0), SMALL_GAP, ROW, size)
        canvas.box(card, canvas.theme.panel, PANEL_RADIUS)
        canvas.text(caption, words, BODY, canvas.theme.quiet, CENTRE)
        draw_small_board(canvas, picture, self._grid, board, marks)


def _draw_goals(canvas: Canvas, rect: Rect, goals: dict[int, int]) -> None:
    """One line: the taps for three stars, and for two if any clear earns two."""
    if rect.height < ROW:
        return
    top, _ = split(rect, ROW, REST)
    line = inset(top, PAD, 0)  # what is left of it, as each goal takes its part
    for stars, taps in goals.items():
        if stars == 1:
            continue
        words = trn("{n} tap", "{n} taps", taps) if stars == 3 else trn("up to {n} tap", "up to {n} taps", taps)
        icon_widths = [ICON] * stars
        *icons, _, line = split_across(line, *icon_widths, SMALL_GAP, REST)
        for icon in icons:
            canvas.icon("star", icon.center, ICON - 2, canvas.theme.accent)
        width = canvas.text(words, line, BODY, canvas.theme.quiet)
        _, line = split_across(line, width + PAD, REST)
