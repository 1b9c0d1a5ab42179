"""A loss in lines, which are drawn one after another. `loss_words.py` has the sentences that go with them.

Most losses are one page. One with arrows in the way has a page for each obstacle, after any for the count.
"""

from pygame import Vector2

from game.arrooow.rules.board import Cell, origins, place
from game.arrooow.rules.why_lost.loss import Loss, Obstacle
from game.arrooow.rules.why_lost.mistake import Mistake
from game.arrooow.screens.loss_words import on_loss, on_obstacle
from game.arrooow.screens.marks import Line, Look, Marks, Stroke
from game.ui.context import Context
from game.ui.kit.animation import Timer, phase
from game.ui.kit.layout import Point
from game.ui.kit.parts import Remark

_STEP_SECONDS = 0.6  # for each line, and for each other thing that is pointed out
_OBSTACLE_STEPS = 3
_LEAN = 0.16  # of a tile: how far two arrows move towards each other before they are stopped


def _towards(cell: Cell, other: Cell, distance: float) -> Point:
    """A move from one cell towards another, in columns and rows."""
    down, across = (Vector2(place(other)) - place(cell)).normalize() * distance
    return across, down


def _count_marks(loss: Loss, steps: float) -> Marks:
    """A step draws each pair's line, and the last one rings the arrow that is left over."""
    looks = {partner: Look.PARTNER for _, partner in loss.pairs} | dict.fromkeys(loss.needy, Look.NEEDY)
    if loss.left_over is not None and steps > len(loss.pairs):
        looks[loss.left_over] = Look.LEFT_OVER
    lines = [Line(partner, arrow, drawn=phase(steps, step, 1)) for step, (arrow, partner) in enumerate(loss.pairs)]
    return Marks(looks=looks, others=Look.DIM, lines=lines)


def _obstacle_looks(obstacle: Obstacle, shows_blockers: bool = True) -> dict[Cell, Look]:
    looks = dict.fromkeys(obstacle.partners, Look.PARTNER)
    if shows_blockers:
        looks |= dict.fromkeys(obstacle.blockers, Look.BLOCKER)
    looks[obstacle.arrow] = Look.NEEDY
    return looks


def _obstacle_marks(obstacle: Obstacle, steps: float) -> Marks:
    """In three steps: the pair try to meet, their blockers turn red, and those reach for partners of their own."""
    trying, stopped, waiting = (phase(steps, step, 1) for step in range(_OBSTACLE_STEPS))
    looks = _obstacle_looks(obstacle, shows_blockers=stopped > 0)
    if waiting:
        looks = {wait.partner: Look.CUT_OFF for wait in obstacle.waits} | looks
    lines = [Line(obstacle.arrow, partner, Stroke.STOPPED, trying) for partner in obstacle.partners]
    if len(obstacle.waits) == 1:  # two pairs wait for each other; any more lines would be a tangle
        [wait] = obstacle.waits
        lines.append(Line(wait.blocker, wait.partner, Stroke.WAITING, waiting))
    lean = _LEAN * (trying - stopped)  # They lean in during the first step, and back during the second.
    nudges = {partner: _towards(partner, obstacle.arrow, lean) for partner in obstacle.partners}
    nudges[obstacle.arrow] = _towards(obstacle.arrow, obstacle.partners[0], lean)
    return Marks(looks=looks, others=Look.DIM, lines=lines, nudges=nudges)


class Explanation:
    """One mistake, as it is shown."""

    def __init__(self, context: Context, mistake: Mistake) -> None:
        self.mistake = mistake
        self.timer = Timer()
        self._context = context
        self._loss = mistake.loss
        self.pages: list[Obstacle | None] = list(self._loss.obstacles)  # None is the count
        if self._loss.pairs or not self.pages:
            self.pages.insert(0, None)
        self._open_page(0)

    @property
    def _steps(self) -> int:
        return _OBSTACLE_STEPS if self.pages[self.page] else len(self._loss.pairs) + 1

    def _open_page(self, page: int) -> None:
        self.page = page
        self.timer.start(self._context.motion(self._steps * _STEP_SECONDS))

    def turn_page(self) -> None:
        self._open_page((self.page + 1) % len(self.pages))

    def remarks(self) -> list[Remark]:
        if obstacle := self.pages[self.page]:
            return on_obstacle(self._loss, obstacle)
        return on_loss(self._loss)

    def marks(self) -> Marks:
        """On the board after the tap."""
        steps = self.timer.progress * self._steps
        if obstacle := self.pages[self.page]:
            return _obstacle_marks(obstacle, steps)
        return _count_marks(self._loss, steps)

    def marks_before(self) -> Marks:
        """On the board before the tap: the tap and its chain, and where the arrows of this page were."""
        began = origins(self.mistake.before, [self.mistake.cell])
        looks = dict.fromkeys(self._loss.needy, Look.NEEDY)
        if obstacle := self.pages[self.page]:
            looks = _obstacle_looks(obstacle)
        looks_before = {began[arrow]: look for arrow, look in looks.items()}
        return Marks(chain=self.mistake.cell, looks=looks_before, others=Look.DIM)
