"""Watching the depth-first search think. The game that it starts from is left as it was."""

from dataclasses import replace
from functools import partial

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import CLEARED, Cell
from game.arrooow.rules.solving.search import SearchEvent
from game.arrooow.rules.solving.trace import Trace
from game.arrooow.screens import keys
from game.arrooow.screens.board_view import CARD, BoardView, draw_card
from game.arrooow.screens.commentary import searching, where
from game.arrooow.screens.marks import Marks
from game.base.keys import WATCH
from game.base.words import tr, trn
from game.play.playback import Playback
from game.ui.context import Context
from game.ui.game_parts import playback_buttons
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    ICON,
    MAIN_ROW,
    PAD,
    PANEL,
    PANEL_ROW,
    REST,
    ROW,
    SMALL_GAP,
    Point,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, draw_facts, draw_heading, draw_panel
from game.ui.kit.text import BODY, HEADING, LABEL, NOTE, dotted
from game.ui.kit.theme import mix
from game.ui.screen import Screen

_SPEEDS = (1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000)  # steps a second
_, _COUNTS, _CAPTION, _CHART = split(inset(PANEL, PAD, 0), 82, 118, ROW, 104)
_SECONDS = 20  # that the whole search takes to show, unless it is too short to fill them
_BARS = 89
_DEEPEST = 12  # taps: each removes two of the 25 arrows at least


class ThinkScreen(Screen):
    def __init__(self, context: Context, attempt: BoardAttempt, name: str) -> None:
        self._context, self._attempt, self._name = context, attempt, name
        self._view = BoardView(context)
        self._view.show(attempt.history.position)
        self.playback = Playback(0, self._seek, _SPEEDS, 2)
        self._trace = attempt.trace()
        self._trace.use(self._begin)

    @property
    def title(self) -> str:
        return tr("{name} - thinking", name=self._name)

    def _begin(self, trace: Trace) -> None:
        speed = max(1, round(float(f"{len(trace) / _SECONDS:.2g}")))
        self.playback = Playback(len(trace), self._seek, sorted({*_SPEEDS, speed}), speed)

    def _seek(self, done: int) -> None:
        if trace := self._trace.value:
            ending = CLEARED if trace.solution else trace.start
            self._view.show(trace.board(done) if done < len(trace) else ending)

    def leave(self) -> None:
        self._trace.abandon()

    def _watch(self) -> None:
        self._context.back()
        self._attempt.watch()

    def buttons(self) -> list[Button]:
        playback, watch = self.playback, Button(tr("Play the answer"), WATCH, self._watch)
        skip = Button(
            tr("Skip to the answer"), keys.SKIP, partial(playback.go_to, playback.length), not playback.finished
        )
        if playback.finished:
            watch = replace(watch, look="primary")
        else:
            skip = replace(skip, look="primary")
        return [
            *playback_buttons(PANEL_ROW, playback),
            *row(MAIN_ROW, skip),
            *row(BOTTOM_ROW, Button(tr("Back to the game"), keys.STOP_THINKING, self._context.back), watch),
        ]

    def click(self, at: Point) -> None:
        if FIELD.collidepoint(at):
            self._context.back()

    @property
    def needs_time(self) -> bool:
        return self.playback.running

    def advance(self, seconds: float) -> None:
        self.playback.advance(seconds)

    def _now(self, trace: Trace) -> tuple[PanelMessage, Marks]:
        """The step that the search is taking."""
        index = self.playback.done
        if self.playback.finished and trace.solution:
            return PanelMessage(
                tr("Found an answer"), trn("It takes {n} tap.", "It takes {n} taps.", len(trace.solution)), "good"
            ), Marks()
        if self.playback.finished:
            return PanelMessage(tr("No answer"), tr("Every tap from here has failed."), "bad"), Marks(is_dim=True)
        cell = trace.cells[index]
        return {
            SearchEvent.TAP: (
                PanelMessage(tr("Trying a tap"), tr("The next in reading order: {cell}.", cell=where(cell))),
                Marks(cell, cell),
            ),
            SearchEvent.SKIP: (
                PanelMessage(
                    tr("Tried before"), tr("It skips {cell}, which leads somewhere that has failed.", cell=where(cell))
                ),
                Marks(cross=cell),
            ),
            SearchEvent.DEAD_END: (
                PanelMessage(tr("Dead end"), tr("No tap is legal, so it backs up."), "bad"),
                Marks(is_dim=True),
            ),
            SearchEvent.BACK_UP: (
                PanelMessage(tr("Backing up"), tr("Every tap from here has failed."), "bad"),
                Marks(is_dim=True),
            ),
        }[SearchEvent(trace.kinds[index])]

    def draw(self, canvas: Canvas) -> None:
        trace, done = self._trace.value, self.playback.done
        message, marks = self._now(trace) if trace else (searching(), Marks())
        self._view.draw(canvas, marks)
        if trace and trace.solution and self.playback.finished:
            _draw_answer(canvas, trace.solution)
        pace = trn("{n} step a second", "{n} steps a second", int(self.playback.speed))
        draw_heading(
            canvas,
            tr("The solver thinks"),
            dotted(trn("{done} of {n} step", "{done} of {n} steps", self.playback.length, done=f"{done:,}"), pace),
        )
        depth = trace.depths[done] if trace and done < len(trace) else None
        draw_panel(canvas, PANEL, message, "" if depth is None else trn("{n} tap deep", "{n} taps deep", depth))
        if trace:
            taps, skips, dead_ends, back_ups = (trace.count(kind, done) for kind in SearchEvent)
            counts = {
                tr("Taps tried"): taps + skips,
                tr("Dead ends"): dead_ends,
                tr("Times backed up"): dead_ends + back_ups,
                tr("Skipped as tried before"): skips,
            }
            draw_facts(canvas, _COUNTS, [(label, f"{n:,}") for label, n in counts.items()], pitch=29)
            _draw_depths(canvas, trace, min(done + 1, len(trace)))


def _draw_answer(canvas: Canvas, taps: list[Cell]) -> None:
    draw_card(canvas)
    title, below = split(inset(CARD, PAD), BUTTON_HEIGHT, REST, gap=PAD)
    canvas.text(tr("The answer"), title, HEADING, canvas.theme.text, CENTRE)
    lines = [
        line for half in split_across(below, REST, REST, gap=PAD) for line in split(half, *[REST] * (_DEEPEST // 2))
    ]
    for index, cell in enumerate(taps):
        number, words = split_across(lines[index], ICON, REST, gap=GAP)
        canvas.text(str(index + 1), number, LABEL, canvas.theme.accent_text, RIGHT)
        canvas.text(where(cell), words, BODY, canvas.theme.text)


def _draw_depths(canvas: Canvas, trace: Trace, steps: int) -> None:
    """Depth over time, hanging down. Once there are more steps than bars, a bar spans several."""
    theme, width, unit = canvas.theme, _CHART.width / _BARS, (_CHART.height - 8) / _DEEPEST
    canvas.text(tr("Depth over time"), _CAPTION, NOTE, theme.quiet)
    canvas.box(_CHART.inflate(SMALL_GAP, 0), theme.hollow, SMALL_GAP)
    trail = mix(theme.hollow, theme.accent, 0.2)
    for index, (low, high) in enumerate(trace.depth_ranges(steps, _BARS)):
        left, top = _CHART.x + index * width, _CHART.y + 4
        canvas.box(Rect(left, top, width, low * unit), trail)
        canvas.box(Rect(left, top + low * unit, width, (high - low) * unit + 3), theme.accent)
