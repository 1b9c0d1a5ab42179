"""The sentences that explain a loss. Each has a small tile beside it, which looks like the arrows that it speaks of."""

from collections.abc import Collection
from functools import partial

from game.arrooow.rules.board import Cell, column_of
from game.arrooow.rules.why_lost.loss import Cut, Loss, Obstacle
from game.arrooow.rules.why_lost.reasons import ALONE, SEARCH
from game.arrooow.screens.marks import Look
from game.arrooow.screens.tiles import draw_sample
from game.base.words import tr, trn
from game.ui.kit.parts import Remark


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


def on_loss(loss: Loss) -> list[Remark]:
    """The sentences on a loss, but for those on its obstacles."""
    if loss.kind == ALONE:
        alone = tr("This arrow is alone. It can never point at another, and no other can ever point at it.")
        return [_about(Look.LEFT_OVER, alone)]
    if loss.kind == SEARCH:
        by_search = tr("Only a search of every line shows this loss.")
        return [Remark(by_search), _about(Look.NEEDY, on_stranded(len(loss.needy)))]
    return _on_count(loss)


def _named(arrows: Collection[Cell], obstacle: Obstacle) -> str:
    """The words for some arrows of an obstacle: its white tile, a blue one, or both."""
    if obstacle.arrow not in arrows:
        return tr("the blue tile")
    return tr("the white tile") if len(arrows) == 1 else tr("one of the pair")


def _on_need(loss: Loss, obstacle: Obstacle) -> str:
    """Why the pair matters."""
    count = len(obstacle.partners)
    if loss.pairs:
        return trn(
            "The white tile cannot use the blue one instead.", "The white tile cannot use a blue one instead.", count
        )
    if len(loss.obstacles) > 1:
        every_partner = {partner for one in loss.obstacles for partner in one.partners}
        return tr(
            "The white tile has {count} partners, and can meet none. This page is about those in blue.",
            count=len(every_partner),
        )
    return trn(
        "The white tile can leave only with the blue one.", "The white tile can leave only with a blue one.", count
    )


def _on_blockers(obstacle: Obstacle) -> str:
    """What is in the pair's way."""
    if not obstacle.is_underneath:
        return tr("The stop sign is between them, so it must leave first, without either of them.")
    is_under_white = column_of(obstacle.blockers[0]) == column_of(obstacle.arrow)
    return trn(
        "For them to meet, {arrow} must drop. So the stop sign under it must leave first, without either of them.",
        "For them to meet, {arrow} must drop. So a stop sign under it must leave first, without either of them.",
        len(obstacle.blockers),
        arrow=_named([obstacle.arrow] if is_under_white else obstacle.partners, obstacle),
    )


def _on_waits(obstacle: Obstacle) -> str:
    """Why a blocker cannot leave with any of its other partners."""
    count = len(obstacle.waits)
    cuts = {wait.cut for wait in obstacle.waits}
    arrow = _named({cell for wait in obstacle.waits for cell in wait.by}, obstacle)
    if Cut.IN_TURN in cuts:
        return tr("But the way to every other partner is shut, by arrows that are just as stuck.")
    if len(obstacle.blockers) > 1:
        return tr("But {arrow} cuts them off from every arrow that they could leave with.", arrow=arrow)
    if cuts == {Cut.BEHIND}:
        return trn(
            "But the only arrow that it could leave with is on the far side of {arrow}.",
            "But the arrows that it could leave with are all on the far side of {arrow}.",
            count,
            arrow=arrow,
        )
    if cuts == {Cut.ON_TOP}:
        return trn(
            "But the only arrow that it could leave with sits above {arrow}, and cannot drop far enough.",
            "But the arrows that it could leave with all sit above {arrow}, and cannot drop far enough.",
            count,
            arrow=arrow,
        )
    if cuts == {Cut.FROM_ABOVE}:
        return tr("But it sits above {arrow}, and cannot drop to any arrow that it could leave with.", arrow=arrow)
    if cuts == {Cut.BEHIND, Cut.ON_TOP}:
        return tr(
            "But each arrow that it could leave with is stuck on top of {arrow}, or is on its far side.", arrow=arrow
        )
    return tr("But {arrow} cuts it off from every arrow that it could leave with.", arrow=arrow)


def on_obstacle(loss: Loss, obstacle: Obstacle) -> list[Remark]:
    """A pair has to meet, something has to leave first, and that cannot."""
    if obstacle.waits:
        why_not = _about(Look.CUT_OFF, _on_waits(obstacle))
    else:
        no_other = trn(
            "But it has nothing else to leave with.",
            "But they have nothing else to leave with.",
            len(obstacle.blockers),
        )
        why_not = _about(Look.BLOCKER, no_other)
    return [_about(Look.NEEDY, _on_need(loss, obstacle)), _about(Look.BLOCKER, _on_blockers(obstacle)), why_not]
