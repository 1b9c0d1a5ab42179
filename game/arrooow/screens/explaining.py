"""A loss in lines and two sentences. The lines are drawn one after another.

Most losses are one page. One with arrows in the way has a page for each obstacle, after any for the count.
"""

from functools import partial

from pygame import Vector2

from game.arrooow.rules.board import SIZE, Cell, origins
from game.arrooow.rules.why_lost.loss import Cut, Loss, Obstacle
from game.arrooow.rules.why_lost.mistake import Mistake
from game.arrooow.rules.why_lost.reasons import ALONE, SEARCH
from game.arrooow.screens.marks import Line, Look, Marks, Stroke
from game.arrooow.screens.tiles import draw_face
from game.base.words import joined, tr, trn
from game.ui.context import Context
from game.ui.kit.animation import Timer, phase
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import ICON, Point, centred
from game.ui.kit.parts import Remark

_STEP_SECONDS = 0.6  # for each line, and for each other thing that is pointed out
_OBSTACLE_STEPS = 3
_MOST_WAITING_LINES = 2  # any more would be a tangle, so the outlines have to do
_LEAN = 0.16  # of a tile: how far two arrows move towards each other before they are stopped


def draw_sample(canvas: Canvas, at: Point, look: Look) -> None:
    """A small tile, beside the sentence that speaks of those with its look."""
    face = canvas.theme.stop if look is Look.BLOCKER else canvas.theme.card
    draw_face(canvas, centred(at, ICON), look, face)


def _about(look: Look, sentence: str) -> Remark:
    return Remark(sentence, partial(draw_sample, look=look))


def on_stranded(count: int) -> str:
    return trn("The white arrow can never be removed.", "Whatever you do, one of the white arrows has to stay.", count)


def _on_count(loss: Loss) -> list[Remark]:
    count = len(loss.needy)
    if loss.obstacles:
        need = tr("These {count} each need a partner of their own.", count=count)
        few = tr(
            "They can reach only {count}, as any other has an arrow in its way. One is left over.", count=count - 1
        )
    elif loss.are_dead_ends:
        need = tr("These {count} can never point at anything, so each needs a taker.", count=count)
        few = trn(
            "They have only {n} taker, so one is left over.",
            "They have only {n} takers, so one is left over.",
            count - 1,
        )
    else:
        need = tr("Nothing can ever take these {count}, so each needs a target.", count=count)
        few = trn(
            "They have only {n} target, so one is left over.",
            "They have only {n} targets, so one is left over.",
            count - 1,
        )
    return [_about(Look.NEEDY, need), _about(Look.LEFT_OVER, few)]


def _on_need(loss: Loss, obstacle: Obstacle) -> str:
    """Why the pair matters."""
    count = len(obstacle.partners)
    if len(loss.needy) > 1 or len(loss.obstacles) > 1:
        return trn(
            "The white arrow could leave with the one at the end of the dashed line, if they could meet.",
            "The white arrow could leave with one at the end of a dashed line, if they could meet.",
            count,
        )
    return trn(
        "The white arrow has only one partner, at the end of the dashed line.",
        "The white arrow has only {n} partners, at the ends of the dashed lines.",
        count,
    )


def _on_blockers(obstacle: Obstacle) -> str:
    """What is in the pair's way."""
    if obstacle.is_underneath:
        return trn(
            "The red arrow holds the higher one up.", "The red arrows hold the higher one up.", len(obstacle.blockers)
        )
    return tr("The red arrow stands between them.")


def _on_waits(obstacle: Obstacle) -> str:
    """Why that cannot leave first."""
    cuts = {wait.cut for wait in obstacle.waits}
    if len(obstacle.blockers) > 1:
        if not cuts:
            return tr("They have no other arrows to leave with.")
        return tr("They cannot leave first, as that pair is in the way of their own partners (outlined).")
    if not cuts:
        return tr("It has no other arrow to leave with.")
    count = len(obstacle.waits)
    if cuts == {Cut.BEHIND}:
        return trn(
            "It cannot leave first, as its own partner (outlined) is behind one of that pair.",
            "It cannot leave first, as its own partners (outlined) are all behind that pair.",
            count,
        )
    if cuts == {Cut.ON_TOP}:
        return trn(
            "It cannot leave first, as its own partner (outlined) is held up by one of that pair.",
            "It cannot leave first, as its own partners (outlined) are all held up by that pair.",
            count,
        )
    if cuts == {Cut.BEHIND, Cut.ON_TOP}:
        return tr("It cannot leave first, as its own partners (outlined) are all behind that pair, or held up by it.")
    if cuts == {Cut.FROM_ABOVE}:
        return tr("It cannot leave first, as it sits on one of that pair and cannot drop to a partner (outlined).")
    return tr(
        "It cannot leave first, as the way to each of its own partners (outlined) stays shut while that pair is there."
    )


def _towards(cell: Cell, other: Cell, distance: float) -> Point:
    """A move from one cell towards another, in columns and rows."""
    move = Vector2(other % SIZE - cell % SIZE, other // SIZE - cell // SIZE).normalize() * distance
    return move.x, move.y


def _count_marks(loss: Loss, steps: float) -> Marks:
    """A step draws each pair's line, and the last one rings the arrow that is left over."""
    looks = {partner: Look.PARTNER for _, partner in loss.pairs} | dict.fromkeys(loss.needy, Look.NEEDY)
    if loss.left_over is not None and steps > len(loss.pairs):
        looks[loss.left_over] = Look.LEFT_OVER
    lines = [Line(partner, arrow, drawn=phase(steps, step, 1)) for step, (arrow, partner) in enumerate(loss.pairs)]
    return Marks(looks=looks, others=Look.DIM, lines=lines)


def _obstacle_marks(obstacle: Obstacle, steps: float) -> Marks:
    """In three steps: the pair try to meet, their blockers turn red, and those reach for partners of their own."""
    trying, stopped, waiting = (phase(steps, step, 1) for step in range(_OBSTACLE_STEPS))
    looks = dict.fromkeys(obstacle.partners, Look.PARTNER)
    if waiting:
        looks = {wait.partner: Look.CUT_OFF for wait in obstacle.waits} | looks
    if stopped:
        looks |= dict.fromkeys(obstacle.blockers, Look.BLOCKER)
    looks[obstacle.arrow] = Look.NEEDY
    lines = [Line(obstacle.arrow, partner, Stroke.STOPPED, trying) for partner in obstacle.partners]
    if len(obstacle.waits) <= _MOST_WAITING_LINES:
        lines += [Line(wait.blocker, wait.partner, Stroke.WAITING, waiting) for wait in obstacle.waits]
    lean = _LEAN * (trying - stopped)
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
        self.page = -1
        self.turn_page()

    @property
    def _steps(self) -> int:
        return _OBSTACLE_STEPS if self.pages[self.page] else len(self._loss.pairs) + 1

    def turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.pages)
        self.timer.start(self._context.motion(self._steps * _STEP_SECONDS))

    def remarks(self) -> list[Remark]:
        loss = self._loss
        if obstacle := self.pages[self.page]:
            why = joined(_on_blockers(obstacle), _on_waits(obstacle))
            return [_about(Look.NEEDY, _on_need(loss, obstacle)), _about(Look.BLOCKER, why)]
        if loss.kind == ALONE:
            alone = tr("This arrow is alone. It can never point at another, and no other can ever point at it.")
            return [_about(Look.LEFT_OVER, alone)]
        if loss.kind == SEARCH:
            by_search = tr("Only a search of every line shows this loss.")
            return [Remark(by_search), _about(Look.NEEDY, on_stranded(len(loss.needy)))]
        return _on_count(loss)

    def marks(self) -> Marks:
        """On the board after the tap."""
        steps = self.timer.progress * self._steps
        if obstacle := self.pages[self.page]:
            return _obstacle_marks(obstacle, steps)
        return _count_marks(self._loss, steps)

    def marks_before(self) -> Marks:
        """On the board before the tap: its chain, and the arrows that it was to leave in need."""
        began = origins(self.mistake.before, [self.mistake.cell])
        looks = {began[arrow]: Look.NEEDY for arrow in self._loss.needy}
        return Marks(chain=self.mistake.cell, looks=looks, others=Look.DIM)
