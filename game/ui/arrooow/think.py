"""Watching the depth-first search think. The game that it starts from is left as it was."""

from collections.abc import Callable
from functools import partial

from game.arrooow.board import CLEARED, Cell
from game.arrooow.search import Step
from game.arrooow.trace import Trace
from game.common import counted
from game.play.attempt import Aid
from game.play.playback import Playback
from game.ui.arrooow.board_view import BoardView, Marks
from game.ui.arrooow.celebration import CARD, draw_card
from game.ui.arrooow.commentary import where
from game.ui.arrooow.game import ArrooowGame
from game.ui.game_screen import transport
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import BOTTOM_ROW, MAIN_ROW, PANEL, STAGE, TRANSPORT_ROW, Point, Rect
from game.ui.kit.parts import Remark, dotted, draw_facts, draw_heading, draw_panel
from game.ui.kit.theme import mix
from game.ui.screen import Screen

_SPEEDS = (1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000)  # steps a second
_CHART = Rect(704, 406, 356, 104)
_BARS = 89
_DEEPEST = 12  # taps: each removes two of the 25 arrows at least


class ThinkScreen(Screen):
    def __init__(self, game: ArrooowGame, name: str, back: Callable[[], None]) -> None:
        super().__init__(game.services)
        self._game, self._name, self._back = game, name, back
        self._view = BoardView(self.services)
        self._view.show(game.history.position)
        game.accept(Aid.HINT)  # it ends on the answer
        self.trace: Trace | None = None
        self.playback = Playback(0, self._seek, _SPEEDS, 2)
        self.services.solver.ask("think", partial(Trace, game.history.position), self._begin)

    @property
    def title(self) -> str:
        return f"{self._name} - thinking"

    def _begin(self, trace: Trace) -> None:
        self.trace, self.playback.length = trace, len(trace)

    def _seek(self, done: int) -> None:
        if trace := self.trace:
            ending = CLEARED if trace.solution else trace.start
            self._view.show(trace.board(done) if done < len(trace) else ending)

    def _close(self) -> None:
        self.services.solver.drop("think")
        self._back()

    def _watch(self) -> None:
        self._close()
        self._game.watch()

    def buttons(self) -> list[Button]:
        playback, watch = self.playback, Button("Play the answer", "h", self._watch)
        skip = Button(
            "Skip to the answer", "enter end", partial(playback.go_to, playback.length), not playback.finished
        )
        (watch if playback.finished else skip).style = "primary"
        return [
            *transport(TRANSPORT_ROW, playback),
            *row(MAIN_ROW, skip),
            *row(BOTTOM_ROW, Button("Back to the game", "t escape", self._close), watch),
        ]

    def click(self, at: Point) -> None:
        if STAGE.collidepoint(at):
            self._close()

    def update(self, seconds: float) -> bool:
        before = self.playback.done
        self.playback.advance(seconds)
        return self.playback.done != before

    def _now(self, trace: Trace) -> tuple[Remark, Marks]:
        """The step that the search is taking."""
        index = self.playback.done
        if self.playback.finished and trace.solution:
            return Remark("Found an answer", f"It takes {counted(len(trace.solution), 'tap')}.", "good"), Marks()
        if self.playback.finished:
            return Remark("No answer", "Every tap from here has failed.", "bad"), Marks(is_dim=True)
        cell = trace.cells[index]
        return {
            Step.TAP: (Remark("Trying a tap", f"The next in reading order: {where(cell)}."), Marks(cell, cell)),
            Step.SKIP: (Remark("Known to be dead", f"It skips {where(cell)}: it has been there."), Marks(cross=cell)),
            Step.DEAD_END: (Remark("Dead end", "No tap is legal, so it backs up.", "bad"), Marks(is_dim=True)),
            Step.BACK_UP: (Remark("Backing up", "Every tap from here has failed.", "bad"), Marks(is_dim=True)),
        }[Step(trace.kinds[index])]

    def draw(self, canvas: Canvas) -> None:
        trace, done = self.trace, self.playback.done
        remark, marks = self._now(trace) if trace else (Remark("The solver is searching…"), Marks())
        self._view.draw(canvas, marks)
        if trace and trace.solution and self.playback.finished:
            _draw_answer(canvas, trace.solution)
        pace = f"{counted(int(self.playback.speed), 'step')} a second"
        draw_heading(canvas, "The solver thinks", dotted(f"{done:,} of {counted(self.playback.length, 'step')}", pace))
        depth = trace.depths[done] if trace and done < len(trace) else None
        draw_panel(canvas, PANEL, remark, "" if depth is None else f"{counted(depth, 'tap')} deep")
        if trace:
            taps, skips, dead_ends, back_ups = (trace.count(kind, done) for kind in Step)
            counts = {
                "Taps tried": taps + skips,
                "Dead ends": dead_ends,
                "Times backed up": dead_ends + back_ups,
                "Skipped as known dead": skips,
            }
            draw_facts(canvas, PANEL, [(label, f"{n:,}") for label, n in counts.items()], drop=82, pitch=29)
            _draw_depths(canvas, trace, min(done + 1, len(trace)))


def _draw_answer(canvas: Canvas, taps: list[Cell]) -> None:
    draw_card(canvas)
    canvas.text("The answer", (CARD.centerx, CARD.y + 44), 24, canvas.theme.text, "Bold", CENTRE)
    for index, cell in enumerate(taps):
        column, line = divmod(index, _DEEPEST // 2)
        x, y = CARD.x + 44 + column * 186, CARD.y + 98 + line * 35
        canvas.text(str(index + 1), (x, y), 14, canvas.theme.accent_text, "SemiBold", RIGHT)
        canvas.text(where(cell), (x + 14, y), 15, canvas.theme.text)


def _draw_depths(canvas: Canvas, trace: Trace, steps: int) -> None:
    """Depth over time, hanging down. Once there are more steps than bars, a bar spans several."""
    theme, width, unit = canvas.theme, _CHART.width / _BARS, (_CHART.height - 8) / _DEEPEST
    canvas.text("Depth over time", (_CHART.x, _CHART.y - 16), 13, theme.quiet)
    canvas.box(_CHART.inflate(8, 0), theme.hollow, 8)
    trail = mix(theme.hollow, theme.accent, 0.2)
    for index, (low, high) in enumerate(trace.depth_ranges(steps, _BARS)):
        left, top = _CHART.x + index * width, _CHART.y + 4
        canvas.box(Rect(left, top, width, low * unit), trail)
        canvas.box(Rect(left, top + low * unit, width, (high - low) * unit + 3), theme.accent)
