"""Why a position is lost, in the detail that a film needs: who is short of partners, and what stops them meeting.

→ . . .    Only the ← can take the first ↓. It slides, and stops at the second ↓, which is their blocker. Only
↓ ↓ . ←    the → could clear that, but it has to drop, and stops at the first ↓.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, EMPTY, SIZE, Board, Cell, column_of, height_of
from game.arrooow.rules.film import Stop
from game.arrooow.rules.why_lost.arrow_sets import cell_of, cells_of
from game.arrooow.rules.why_lost.meeting import staying_for
from game.arrooow.rules.why_lost.partners import columns_of, links_of
from game.arrooow.rules.why_lost.reasons import BLOCKED, SEARCH, Reason, Shortage, partners_of, reasons
from game.arrooow.rules.why_lost.stranded import stranded


class Wait(NamedTuple):
    """Why a blocker cannot leave with one of its own partners."""

    blocker: Cell
    partner: Cell
    stop: Stop


class Obstacle(NamedTuple):
    """Why an arrow can never meet one of its partners."""

    arrow: Cell
    partner: Cell
    stop: Stop
    waits: list[Wait]  # one for each blocker with each of its other partners
    can_leave: list[Cell]  # the other arrows in their way

    def is_direct(self, waits: Sequence[Wait]) -> bool:
        """Whether it is the pair itself that stops these, and not some other arrow that waits for the pair."""
        return all(set(wait.stop.by) <= {self.arrow, self.partner} for wait in waits)

    @property
    def effort(self) -> int:
        """How much there is to take in."""
        return 4 + len(self.stop.by) + sum(1 if self.is_direct([wait]) else 5 for wait in self.waits)


class Loss(NamedTuple):
    kind: str  # the reason
    shortage: Shortage  # if only a search shows the loss, its arrows are a stranded set
    obstacles: Sequence[Obstacle] = ()

    @property
    def effort(self) -> int:
        return len(self.shortage.partners) + sum(obstacle.effort for obstacle in self.obstacles)


def _stops(one: Cell, other: Cell, staying: set[Cell]) -> Iterator[Stop]:
    """Each way in which two arrows are seen to be kept apart, once all but the staying arrows have left."""
    lower, higher = sorted((one, other), key=height_of)
    under = [cell for cell in CELLS[higher + SIZE :: SIZE] if cell in staying]
    if column_of(one) == column_of(other):
        if between := [cell for cell in under if cell < lower]:
            yield Stop(higher, between[0] - SIZE, "d", (between[0],))
            yield Stop(lower, between[-1] + SIZE, "u", (between[-1],))
        return
    if len(under) > height_of(lower):  # then it can never come down to the lower one's level
        yield Stop(higher, under[0] - SIZE, "d", tuple(under[: height_of(lower) + 1]))
    for start, goal in (one, other), (other, one):
        step = 1 if column_of(start) < column_of(goal) else -1
        for column in range(column_of(start) + step, column_of(goal), step):
            if in_the_way := [cell for cell in CELLS[column::SIZE] if cell in staying]:
                end = start + column - step - column_of(start)
                yield from (Stop(start, end, "r" if step > 0 else "l", (cell,)) for cell in in_the_way)
                break


def _obstacle(position: Board, arrow: Cell, partner: Cell, staying: set[Cell]) -> Obstacle:
    """The plainest of the ways to show that two arrows cannot meet."""
    pair = {arrow, partner}

    def wait(blocker: Cell, other: Cell) -> Wait:
        stops = [*_stops(other, blocker, pair)] or [*_stops(other, blocker, staying)]
        return Wait(blocker, other, min(stops, key=lambda stop: stop.start != other))

    left, right = sorted(map(column_of, pair))
    between = {cell for cell in CELLS if left < column_of(cell) < right and position[cell] != EMPTY}

    def shown_by(stop: Stop) -> Obstacle:
        waits = [wait(one, other) for one in stop.by for other in partners_of(position, one).all if other not in pair]
        return Obstacle(arrow, partner, stop, waits, sorted(between.union(passed_by(stop, position)) - staying))

    def plainness(obstacle: Obstacle) -> tuple[int, bool, bool]:
        """It is best if a ghost goes the way that it points, and runs straight into its blocker."""
        start, _, way, (blocker, *_) = obstacle.stop
        return obstacle.effort, way != position[start], height_of(blocker) != height_of(start)

    return min(map(shown_by, _stops(partner, arrow, staying)), key=plainness)


def _obstacles(position: Board, shortage: Shortage) -> list[Obstacle]:
    """One for each pair that would ease the shortage, if it could meet."""
    found = {}
    for pair, staying in staying_for(links_of(columns_of(position))).items():
        taker, target = map(cell_of, pair)
        # A partner that has been counted already would not ease it.
        if target in shortage.arrows and not (shortage.are_dead_ends and taker in shortage.partners):
            arrow, partner = target, taker
        elif taker in shortage.arrows and (shortage.are_dead_ends or target not in shortage.partners):
            arrow, partner = taker, target
        else:
            continue
        found[frozenset(pair)] = _obstacle(position, arrow, partner, set(cells_of(staying)))
    return sorted(found.values(), key=lambda obstacle: (obstacle.arrow, obstacle.stop.by, obstacle.effort))


def _loss(position: Board, reason: Reason) -> Loss:
    return Loss(reason.kind, reason.shortage, _obstacles(position, reason.shortage) if reason.kind == BLOCKED else ())


def loss_of(lost: Board, check: Callable[[], None] = lambda: None) -> Loss:
    """The plainest account of a lost position. `check` is called often, and may raise to give up."""
    losses = [_loss(lost, reason) for reason in reasons(lost)]
    if not losses:
        return Loss(SEARCH, Shortage(stranded(lost, check), [], are_dead_ends=True))
    return min(losses, key=lambda loss: loss.effort)


def passed_by(stop: Stop, position: Board) -> list[Cell]:
    """The arrows that must have left for a ghost to get as far as it does: whole columns, or those in its own."""
    if stop.way in "ud":
        top, bottom = sorted((stop.start, stop.end))
        return [cell for cell in CELLS[top : bottom + 1 : SIZE] if cell != stop.start]
    left, right = sorted((column_of(stop.start), column_of(stop.end)))
    columns = set(range(left, right + 1)) - {column_of(stop.start)}
    return [cell for cell in CELLS if column_of(cell) in columns and position[cell] != EMPTY]
