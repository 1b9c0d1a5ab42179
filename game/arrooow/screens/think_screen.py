"""Watching the depth-first search think. The game that it starts from is left as it was."""

from dataclasses import replace
from functools import partial

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import CLEARED, Cell
from game.arrooow.rules.solving.search import SearchEvent
from game.arrooow.rules.solving.trace import Trace
from game.arrooow.screens import keys
from game.arrooow.screens.board_view import BoardView
from game.arrooow.screens.commentary import searching, where
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.marks import Look, Marks
from game.arrooow.screens.win_card import CARD, draw_card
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
    TINY_GAP,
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
_, _COUNTS, _CAPTION, _CHART = split(inset(PANEL, PAD, 0), 104, 108, ROW - 4, 92)
_SECONDS = 20  # that the whole search takes to show, unless it is too short to fill them
_BARS = 89
_DEEPEST = 12  # taps: each removes two of the 25 arrows at least


class ThinkScreen(Screen):
    def __init__(self, context: Context, attempt: BoardAttempt, name: str) -> None:
        self._context = context
        self._attempt = attempt
        self._name = name
        self._view = BoardView(context, Grid(attempt.level))
        self._view.show(attempt.history.position)
        self.playback = Playback(0, self._seek, _SPEEDS, speed=2)  # an empty one, until the trace has come
        self._trace = attempt.trace()
        self._trace.use(self._begin)

    @property
    def title(self) -> str:
        return tr("{name} - thinking", name=self._name)

    def _begin(self, trace: Trace) -> None:
        to_two_digits = float(f"{len(trace) / _SECONDS:.2g}")
        speed = max(1, round(to_two_digits))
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
        playback = self.playback
        watch = Button(tr("Play the answer"), WATCH, self._watch)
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

    def _at_the_end(self, trace: Trace) -> tuple[PanelMessage, Marks]:
        if not trace.solution:
            return PanelMessage(tr("No answer"), tr("Every tap from here has failed."), "bad"), Marks(others=Look.DIM)
        length = trn("It takes {n} tap.", "It takes {n} taps.", len(trace.solution))
        return PanelMessage(tr("Found an answer"), length, "good"), Marks()

    def _now(self, trace: Trace) -> tuple[PanelMessage, Marks]:
        """The step that the search is taking."""
        if self.playback.finished:
            return self._at_the_end(trace)
        cell = trace.cells[self.playback.done]
        match SearchEvent(trace.kinds[self.playback.done]):
            case SearchEvent.TAP:
                words = tr("The next in reading order: {cell}.", cell=where(cell))
                return PanelMessage(tr("Trying a tap"), words), Marks(chain=cell)
            case SearchEvent.SKIP:
                words = tr("It skips {cell}, which leads somewhere that has failed.", cell=where(cell))
                return PanelMessage(tr("Tried before"), words), Marks(cursor=cell)
            case SearchEvent.DEAD_END:
                words = tr("No tap is legal, so it backs up.")
                return PanelMessage(tr("Stuck"), words, "bad"), Marks(others=Look.DIM)
            case SearchEvent.BACK_UP:
                words = tr("Every tap from here has failed.")
                return PanelMessage(tr("Backing up"), words, "bad"), Marks(others=Look.DIM)

    def draw(self, canvas: Canvas) -> None:
        trace = self._trace.value
        done = self.playback.done
        steps = trn("{done} of {n} step", "{done} of {n} steps", self.playback.length, done=f"{done:,}")
        pace = trn("{n} step a second", "{n} steps a second", int(self.playback.speed))
        draw_heading(canvas, tr("The solver thinks"), dotted(steps, pace))
        if not trace:
            self._view.draw(canvas, Marks())
            draw_panel(canvas, PANEL, searching())
            return
        message, marks = self._now(trace)
        if trace.solution and self.playback.finished:
            _draw_answer(canvas, trace.solution)
        else:
            self._view.draw(canvas, marks)
        depth = "" if self.playback.finished else trn("{n} tap deep", "{n} taps deep", trace.depths[done])
        draw_panel(canvas, PANEL, message, depth)
        _draw_counts(canvas, trace, done)
        _draw_depths(canvas, trace, min(done + 1, len(trace)))


def _draw_counts(canvas: Canvas, trace: Trace, done: int) -> None:
    taps = trace.count(SearchEvent.TAP, done)
    skips = trace.count(SearchEvent.SKIP, done)
    dead_ends = trace.count(SearchEvent.DEAD_END, done)
    back_ups = trace.count(SearchEvent.BACK_UP, done)
    counts = {
        tr("Taps tried"): taps + skips,
        tr("Times stuck"): dead_ends,
        tr("Times backed up"): dead_ends + back_ups,
        tr("Skipped as tried before"): skips,
    }
    facts = [(label, f"{count:,}") for label, count in counts.items()]
    draw_facts(canvas, _COUNTS, facts, pitch=_COUNTS.height / len(facts))


def _draw_answer(canvas: Canvas, taps: list[Cell]) -> None:
    draw_card(canvas)
    title, below = split(inset(CARD, PAD), BUTTON_HEIGHT, REST, gap=PAD)
    canvas.text(tr("The answer"), title, HEADING, canvas.theme.text, CENTRE)
    left, right = split_across(below, REST, REST, gap=PAD)
    heights = [REST] * (_DEEPEST // 2)
    lines = split(left, *heights) + split(right, *heights)
    for index, cell in enumerate(taps):
        number, words = split_across(lines[index], ICON, REST, gap=GAP)
        canvas.text(str(index + 1), number, LABEL, canvas.theme.accent_text, RIGHT)
        canvas.text(where(cell), words, BODY, canvas.theme.text)


def _draw_depths(canvas: Canvas, trace: Trace, steps: int) -> None:
    """Depth over time, hanging down. Once there are more steps than bars, a bar spans several."""
    theme = canvas.theme
    bars = inset(_CHART, 0, TINY_GAP + 1)
    width = bars.width / _BARS
    unit = bars.height / _DEEPEST  # the height of one tap
    canvas.text(tr("Depth over time"), _CAPTION, NOTE, theme.quiet)
    canvas.box(_CHART.inflate(SMALL_GAP, 0), theme.hollow, SMALL_GAP)
    trail = mix(theme.hollow, theme.accent, 0.2)
    for index, (low, high) in enumerate(trace.depth_ranges(steps, _BARS)):
        left = bars.x + index * width
        canvas.box(Rect(left, bars.y, width, low * unit), trail)
        canvas.box(Rect(left, bars.y + low * unit, width, (high - low) * unit + TINY_GAP), theme.accent)
