"""The film of a losing tap. Every caption must be true of its position, so most have variants."""

from collections.abc import Callable, Iterator, Sequence

from game.arrooow.rules.board import CELLS, EMPTY, Board, Cell, column_of, row_of, sign_of, tap
from game.arrooow.rules.film import Film, Step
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
            "One must drop to meet the other, but this {blocker} holds it up.",
            "One must drop to meet the other, but these hold it up.",
            len(stop.by),
            blocker=blocker,
        )
    if stop.way in "lr" and row_of(stop.by[0]) != row_of(stop.start):
        return tr("But this {blocker} keeps a column between them.", blocker=blocker)
    return tr("But this {blocker} is in the way.", blocker=blocker)


def _on_waits(lost: Board, waits: Sequence[Wait], obstacle: Obstacle, is_all: bool) -> str:
    """Why the blocker's own partners are no help. `is_all` says whether these are all of them."""
    (_, partner, stop), *others = waits
    if not obstacle.is_direct(waits):
        return tr("What it could leave with is stopped by arrows just as stuck.")
    if others and is_all:
        return tr("It needs one of these, but the two that must meet block them.")
    if others:
        return tr("It could leave with these, but the two that must meet block them.")
    signs = {"partner": sign_of(lost, partner), "arrow": sign_of(lost, stop.by[0])}
    if not is_all:
        return tr("It could leave with this {partner}, but the {arrow} keeps them apart.", **signs)
    if stop.way != "d":
        return tr("It needs this {partner}, but the {arrow} is between them.", **signs)
    if stop.start == partner:
        return tr("It needs this {partner}, which cannot drop past the {arrow}.", **signs)
    return tr("It needs this {partner}, but cannot drop past the {arrow}.", **signs)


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
    pair = [obstacle.arrow, obstacle.partner]
    blockers = obstacle.stop.by
    if any(partner in pair for blocker in blockers for partner in partners_of(lost, blocker).all):
        if obstacle.waits:
            caption = tr("Neither of these two can be spared to leave with it.")
        else:
            caption = tr("It can leave only with one of these two, and neither can be spared.")
        yield Step(caption, arrows=pair, blockers=blockers, faded=obstacle.can_leave, nudged=blockers)
    batches = _in_batches(lost, obstacle.waits)
    for batch in batches:
        partners = sorted({wait.partner for wait in batch}.difference(obstacle.stop.by))
        in_the_way = {cell for wait in batch for cell in (wait.blocker, *wait.stop.by)}
        passed = {cell for wait in batch for cell in passed_by(wait.stop, lost)}
        faded = sorted(passed.union(obstacle.can_leave).difference(partners, in_the_way))
        yield Step(
            _on_waits(lost, batch, obstacle, is_all=len(batches) == 1),
            arrows=pair,
            partners=partners,
            blockers=sorted(in_the_way.difference(pair, partners)),
            faded=faded,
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
            yield Step(_on_only_partner(lost, arrow), arrows=[arrow], partners=[partner], nudged=pair)
            if can_leave:
                yield Step(tr("Suppose that some others get out of their way."), arrows=pair, faded=can_leave)
            caption = _on_blockers(lost, obstacle)
        else:
            caption = trn(
                "These two would do, but this is in the way.",
                "These two would do, but these are in the way.",
                len(stop.by),
            )
        yield Step(caption, arrows=pair, blockers=stop.by, faded=can_leave, stops=[stop])
        if (stop.by, waits) not in explained:
            explained.append((stop.by, waits))
            yield from _why_it_stays(lost, obstacle)
    if is_one_pair:
        end = tr("So they can never meet, and this {arrow} has to stay.", arrow=sign_of(lost, arrow))
        yield Step(end, arrows=[arrow], partners=[partner], blockers=stop.by, faded=can_leave, doubted=arrows)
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
