"""The film of a losing tap. Every caption must be true of its position, so most have variants."""

from collections.abc import Callable, Iterator, Sequence

from game.arrooow.rules.board import CELLS, EMPTY, Board, Cell, column_of, row_of, sign_of, tap
from game.arrooow.rules.film import Film, Step, Stop
from game.arrooow.rules.why_lost.loss import Loss, Obstacle, Wait, loss_of, passed_by
from game.arrooow.rules.why_lost.reasons import ALONE, OUTNUMBERED, SEARCH, Shortage, partners_of
from game.base.words import tr, trn


def on_stranded(count: int) -> str:
    return trn("However you play, this arrow stays.", "However you play, one of these stays.", count)


def _alone(lost: Board, arrow: Cell) -> Iterator[Step]:
    others = [cell for cell in CELLS if lost[cell] != EMPTY and cell != arrow]
    column = column_of(arrow)
    places = {
        "r": [cell for cell in others if column_of(cell) < column],
        "l": [cell for cell in others if column_of(cell) > column],
        "d": [cell for cell in others if column_of(cell) == column and cell < arrow],
        "u": [cell for cell in others if column_of(cell) == column and cell > arrow],
    }
    yield Step(tr("This arrow can never point at another."), arrows=[arrow], nudged=[arrow])
    searched = {way: cells for way, cells in places.items() if cells}
    yield Step(tr("And nothing is left that can take it."), arrows=[arrow], searched=searched, dims=False)


def _count(shortage: Shortage) -> Iterator[Step]:
    arrows, partners, are_dead_ends = shortage
    if are_dead_ends:
        need = tr("These {count} can never point at another arrow.", count=len(arrows))
        supply = trn("Only {n} arrow can ever take them.", "Only {n} arrows can ever take them.", len(partners))
        end = trn(
            "It can point at only one of them, so the other has to stay.",
            "Each can point at only one of them, so one has to stay.",
            len(partners),
        )
    else:
        need = tr("Nothing can ever take these {count}.", count=len(arrows))
        supply = trn("They have only {n} arrow to point at.", "They have only {n} arrows to point at.", len(partners))
        end = tr("Each needs its own, so one has to stay.")
    yield Step(need, arrows=arrows, counted=arrows, nudged=arrows if are_dead_ends else ())
    yield Step(supply, arrows=arrows, partners=partners, counted=partners)
    yield Step(end, arrows=arrows, partners=partners, doubted=arrows)


def _on_only_partner(lost: Board, arrow: Cell) -> str:
    partners = partners_of(lost, arrow)
    sign = sign_of(lost, arrow)
    if not partners.targets:
        return tr("Only one arrow can ever take this {arrow}, so they need to meet.", arrow=sign)
    if not partners.takers:
        return tr("This {arrow} can only ever point at one arrow, so they need to meet.", arrow=sign)
    return tr("This {arrow} has only one partner, so they need to meet.", arrow=sign)


def _on_blockers(lost: Board, obstacle: Obstacle) -> str:
    stop = obstacle.stop
    blocker = sign_of(lost, stop.by[0])
    if stop.way == "d" and column_of(obstacle.arrow) != column_of(obstacle.partner):
        return trn(
            "One must drop to meet the other, but this {blocker} blocks it.",
            "One must drop to meet the other, but these block it.",
            len(stop.by),
            blocker=blocker,
        )
    if stop.way in "lr" and row_of(stop.by[0]) != row_of(stop.start):
        return tr("But this {blocker} blocks them, by keeping a column between them.", blocker=blocker)
    return tr("But this {blocker} blocks the way.", blocker=blocker)


def _queued(lost: Board, waits: Sequence[Wait]) -> list[Wait]:
    """Partners that line up behind one another share the ghost of the first, as the same arrow stops them all."""

    def first_in_line(stop: Stop) -> Stop:
        passed = passed_by(stop, lost)
        ahead = [other for *_, other in waits if other.start in passed and (other.way, other.by) == (stop.way, stop.by)]
        return first_in_line(ahead[0]) if ahead else stop

    return [wait._replace(stop=first_in_line(wait.stop)) for wait in waits]


def _in_batches(lost: Board, waits: Sequence[Wait]) -> list[list[Wait]]:
    """Waits that can be shown together, as no ghost would pass through an arrow that another of them lights."""
    batches: list[list[Wait]] = []
    for wait in waits:
        for batch in batches:
            lit = {cell for one in (*batch, wait) for cell in (one.blocker, one.partner, *one.stop.by)}
            if all(lit.isdisjoint(passed_by(one.stop, lost)) for one in (*batch, wait)):
                batch.append(wait)
                break
        else:
            batches.append([wait])
    return batches


def _why_it_stays(lost: Board, obstacle: Obstacle) -> Iterator[Step]:
    """Why the blocker cannot leave before the pair does."""
    pair, blockers = [obstacle.arrow, obstacle.partner], obstacle.stop.by
    others = sorted({wait.partner for wait in obstacle.waits})
    shown = Step("", arrows=pair, blockers=blockers, faded=sorted(set(obstacle.can_leave).difference(others)))
    if not others:
        yield shown._replace(
            caption=tr("The blocker needs one of these two, but they need each other."), nudged=blockers
        )
        return
    if any(partner in pair for blocker in blockers for partner in partners_of(lost, blocker).all):
        yield shown._replace(
            caption=tr("The blocker cannot have one of these two, as they need each other."), nudged=blockers
        )
    if outside := [other for other in others if other not in blockers]:
        need = trn(
            "To leave, the blocker needs this partner.",
            "To leave, the blocker needs one of these partners.",
            len(outside),
        )
        yield shown._replace(caption=need, partners=outside)
    for index, batch in enumerate(_in_batches(lost, _queued(lost, obstacle.waits))):
        partners = sorted({wait.partner for wait in batch}.difference(blockers))
        in_the_way = {cell for wait in batch for cell in (wait.blocker, *wait.stop.by)}
        passed = {cell for wait in batch for cell in passed_by(wait.stop, lost)}
        if not obstacle.is_direct(batch):
            caption = tr("But that way is shut by arrows that are just as stuck.")
        elif index:
            caption = tr("The two that must meet shut this way too.")
        else:
            caption = tr("But one of the two that must meet is in the way.")
        yield Step(
            caption,
            arrows=pair,
            partners=partners,
            blockers=sorted(in_the_way.difference(pair, partners)),
            faded=sorted(passed.union(obstacle.can_leave).difference(partners, in_the_way)),
            stops=list(dict.fromkeys(wait.stop for wait in batch)),
        )


def _in_the_way(lost: Board, loss: Loss) -> Iterator[Step]:
    arrows, within_reach, _ = loss.shortage
    is_one_pair = len(arrows) == len(loss.obstacles) == 1
    if len(arrows) > 1:
        yield Step(
            tr("These {count} each need a partner of their own.", count=len(arrows)), arrows=arrows, counted=arrows
        )
        few = trn(
            "Only {n} partner is within their reach.", "Only {n} partners are within their reach.", len(within_reach)
        )
        yield Step(few, arrows=arrows, partners=within_reach, counted=within_reach)
    elif not is_one_pair:
        partners = [obstacle.partner for obstacle in loss.obstacles]
        choice = tr("This {arrow} can leave only with one of these.", arrow=sign_of(lost, arrows[0]))
        yield Step(choice, arrows=arrows, partners=partners, counted=partners)

    explained = []
    for obstacle in loss.obstacles:
        arrow, partner, stop, waits, can_leave = obstacle
        pair = [arrow, partner]
        if is_one_pair:
            yield Step(_on_only_partner(lost, arrow), arrows=pair, nudged=pair, doubted=[arrow])
            if can_leave:
                yield Step(tr("Some arrows in their way can leave with other partners."), arrows=pair, faded=can_leave)
            caption = _on_blockers(lost, obstacle)
        else:
            caption = trn(
                "These two would do, but this blocks the way.",
                "These two would do, but these block the way.",
                len(stop.by),
            )
        yield Step(caption, arrows=pair, blockers=stop.by, faded=can_leave, stops=[stop])
        if (stop.by, waits) not in explained:
            explained.append((stop.by, waits))
            yield from _why_it_stays(lost, obstacle)
    if is_one_pair:
        end = tr("So they can never meet, and this {arrow} has to stay.", arrow=sign_of(lost, arrow))
        yield Step(end, arrows=pair, blockers=stop.by, faded=can_leave, doubted=arrows)
    else:
        yield Step(on_stranded(len(arrows)), arrows=arrows, doubted=arrows)


def steps_of_loss(lost: Board, check: Callable[[], None] = lambda: None) -> list[Step]:
    """Why a position is lost. `check` is called often, and may raise to give up."""
    loss = loss_of(lost, check)
    arrows = loss.shortage.arrows
    if loss.kind == ALONE:
        return list(_alone(lost, arrows[0]))
    if loss.kind == OUTNUMBERED:
        return list(_count(loss.shortage))
    if loss.kind == SEARCH:
        return [Step(on_stranded(len(arrows)), arrows=arrows, doubted=arrows)]
    return list(_in_the_way(lost, loss))


def film_of_loss(before: Board, cell: Cell, opening: str, check: Callable[[], None] = lambda: None) -> Film:
    """A losing tap is outlined under the `opening` caption, and is then made, to show what it costs."""
    cost = [step._replace(taps=(cell,)) for step in steps_of_loss(tap(before, cell), check)]
    return Film(before, [Step(opening, chain=cell, dims=False), *cost])
