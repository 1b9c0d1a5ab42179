"""The solver's panel: its three choices, and under them its taps, or how its search is going, or what it did."""

from math import ceil

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.play.search_show import SearchShow
from game.arrooow.rules.solving.search import SearchEvent
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.marks import Look, Marks
from game.arrooow.screens.tap_pictures import Tap, draw_tap, taps_from
from game.base.words import tr, trn
from game.play.playback import Playback
from game.ui.game_parts import UNDER_CHOICES
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    GAP,
    LINE,
    PANEL_RADIUS,
    RADIUS,
    REST,
    ROW,
    SMALL_GAP,
    TINY_GAP,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, draw_facts, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import LARGE, NOTE, TITLE
from game.ui.kit.theme import mix

_ACROSS = 3


def search_marks(show: SearchShow) -> Marks:
    """The tap that the search is trying or skipping. Where it has to back up, the board is dim."""
    if show.finished or show.event in (SearchEvent.DEAD_END, SearchEvent.BACK_UP):
        return Marks(others=Look.DIM)
    cell = show.trace.cells[show.done]
    return Marks(chain=cell, cross=cell) if show.event is SearchEvent.TAP else Marks(cursor=cell)


def _on_event(show: SearchShow) -> PanelMessage:
    if show.finished:
        return PanelMessage(tr("Every tap has failed"), tone="bad")
    return {
        SearchEvent.TAP: PanelMessage(tr("Trying the next tap")),
        SearchEvent.SKIP: PanelMessage(tr("This failed before, so skipping it")),
        SearchEvent.DEAD_END: PanelMessage(tr("Stuck, so backing up"), tone="bad"),
        SearchEvent.BACK_UP: PanelMessage(tr("No tap worked, so backing up"), tone="bad"),
    }[show.event]


def _duration(seconds: float) -> str:
    milliseconds = max(seconds * 1000, 0.01)
    return f"{milliseconds:.1g}" if milliseconds < 1 else f"{milliseconds:,.0f}"


class SolverPanel:
    def __init__(self, attempt: BoardAttempt) -> None:
        self.rows = ScrollList(inset(UNDER_CHOICES, GAP, SMALL_GAP), row_height=116)
        self.taps: list[Tap] = []  # the solver's, numbered on from the player's
        self._attempt = attempt
        self._playback: Playback | None = None
        self._lit = -1

    def follow(self, lit: int) -> None:
        """`lit` is the index of the solver's tap that the board is showing. The list scrolls only when that changes."""
        attempt = self._attempt
        history = attempt.history
        if attempt.playback is not self._playback:
            self._playback = attempt.playback
            self._lit = -1
            before = len(history.moves) - (attempt.replay.done if attempt.replay else 0)
            self.taps = list(taps_from(history.positions[before], attempt.solvers_taps, before + 1))
            self.rows.resize(ceil(len(self.taps) / _ACROSS))
        if lit != self._lit and self.taps:
            self._lit = lit
            self.rows.reveal(min(lit, len(self.taps) - 1) // _ACROSS)

    def as_text(self) -> str:
        return "\n".join(f"{one.number}. {one.where}" for one in self.taps)

    def _places(self, line: int) -> list[tuple[int, Rect]]:
        """The index and the place of each tap in a line of the list."""
        places = split_across(self.rows.row_rect(line), *[REST] * _ACROSS)
        return list(zip(range(line * _ACROSS, len(self.taps)), places, strict=False))

    def click(self, at: Point) -> None:
        """Go to where that tap is about to be made. If the game is there already, make it."""
        replay = self._attempt.replay
        if replay and (line := self.rows.row_at(at)) is not None:
            for index, place in self._places(line):
                if place.collidepoint(at):
                    replay.step(index - replay.done or 1)

    def draw(self, canvas: Canvas, is_done: bool) -> None:
        search = self._attempt.search_show
        if is_done:
            self._draw_summary(canvas)
        elif search:
            _draw_search(canvas, search)
        else:
            self._draw_taps(canvas)

    def _draw_taps(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(UNDER_CHOICES, theme.panel, PANEL_RADIUS)
        for line, _ in self.rows.rows(canvas):
            for index, place in self._places(line):
                _, picture, words = split(place, 10, REST, 20)
                square = centred(picture.center, picture.height)
                is_lit = index == self._lit
                if is_lit:
                    canvas.box(inset(square, -TINY_GAP), theme.accent, RADIUS - 3)
                draw_tap(canvas, square, self.taps[index], Grid())
                canvas.text(self.taps[index].where, words, NOTE, theme.accent_text if is_lit else theme.quiet, CENTRE)

    def _draw_summary(self, canvas: Canvas) -> None:
        attempt = self._attempt
        theme = canvas.theme
        taps = self.taps[-1].number
        if searched := attempt.searched:
            how = tr(
                "after trying {count} in {time} ms.", count=f"{searched.tried:,}", time=_duration(searched.seconds)
            )
        else:
            positions = attempt.analysis.positions if attempt.analysis else 0
            how = trn("after comparing {n} position.", "after comparing {n} positions.", positions)
        shortest = (
            tr("Nothing is shorter.") if taps == attempt.par else tr("The shortest takes {par}.", par=attempt.par)
        )
        _, top, middle, bottom, _ = split(inset(UNDER_CHOICES, GAP), REST, 2 * LINE, LINE, 3 * LINE, REST)
        canvas.box(UNDER_CHOICES, theme.panel, PANEL_RADIUS)
        if taps == len(self.taps):
            solved = trn("Solved in {n} tap,", "Solved in {n} taps,", taps)
        else:  # it went on from the player's
            solved = trn("Solved in {n} more tap,", "Solved in {n} more taps,", len(self.taps))
        canvas.text(solved, top, TITLE, theme.text, CENTRE)
        canvas.text(how, middle, LARGE, theme.text, CENTRE)
        canvas.text(shortest, bottom, LARGE, theme.quiet, CENTRE)


def _draw_search(canvas: Canvas, show: SearchShow) -> None:
    theme = canvas.theme
    trace = show.trace
    counts = {
        tr("Taps tried"): trace.count(SearchEvent.TAP, show.done),
        tr("Times backed up"): trace.count(SearchEvent.DEAD_END, show.done)
        + trace.count(SearchEvent.BACK_UP, show.done),
        tr("Steps a second"): int(show.speed),
    }
    below = draw_panel(canvas, UNDER_CHOICES, _on_event(show))
    facts, caption, chart, _ = split(below.move(0, SMALL_GAP), 3 * ROW, ROW, REST, GAP)
    draw_facts(canvas, facts, [(label, f"{count:,}") for label, count in counts.items()])
    canvas.text(tr("Taps made, as it goes on and backs up"), caption, NOTE, theme.quiet)
    canvas.box(chart.inflate(SMALL_GAP, 0), theme.hollow, SMALL_GAP)
    # The depth hangs down. Once there are more steps than bars, a bar spans several.
    bars = inset(chart, 0, TINY_GAP + 1)
    width = 4
    unit = bars.height / 12  # No line has more taps, as each removes at least two of the 25 arrows.
    for index, (low, high) in enumerate(trace.depth_ranges(min(show.done + 1, len(trace)), int(bars.width / width))):
        left = bars.x + index * width
        canvas.box(Rect(left, bars.y, width, low * unit), mix(theme.hollow, theme.accent, 0.2))
        canvas.box(Rect(left, bars.y + low * unit, width, (high - low) * unit + TINY_GAP), theme.accent)
