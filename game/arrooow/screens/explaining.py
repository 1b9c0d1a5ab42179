"""A mistake in words and marks. Each sentence goes with the arrows that have its mark."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arrooow.rules.board import SIZE, Cell, chain, origins, signs_of, tap
from game.arrooow.rules.why_lost.cause import Cause
from game.arrooow.rules.why_lost.mistake import Mistake
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, Reason, partners_of
from game.arrooow.screens.marks import Role
from game.base.words import joined, tr, trn


class Claim(NamedTuple):
    role: Role
    cells: list[Cell]  # before the tap
    sentence: str


def _on_count(mistake: Mistake, reason: Reason) -> Iterator[Claim]:
    (arrows, partners, are_dead_ends), board = reason.shortage, mistake.before
    needy, left = {"arrows": signs_of(board, arrows)}, {"arrows": signs_of(board, partners)}
    need = trn(
        "This {arrows} has nothing to point at, no matter how the rest fall, so another arrow must take it.",
        "These {n} ({arrows}) have nothing to point at, no matter how the rest fall, so each must be taken.",
        len(arrows),
        **needy,
    )
    if reason.kind == ALONE:
        none = tr("None can: there is no → to its left, ← to its right, ↓ above it or ↑ below it.")
        yield Claim(Role.NEEDY, arrows, joined(need, none))
    elif are_dead_ends:
        few = trn(
            "Only this {arrows} could ever point at them. It can take just one, so one is left over.",
            "Only these {n} ({arrows}) could ever point at them. Each takes just one, so one is left over.",
            len(partners),
            **left,
        )
        yield from (Claim(Role.NEEDY, arrows, need), Claim(Role.PARTNER, partners, few))
    else:
        need = tr(
            "Nothing can ever point at these {count} ({arrows}), so each needs a tap of its own.",
            count=len(arrows),
            **needy,
        )
        few = trn(
            "Each needs an arrow to point at. They have only this {arrows}, so one is left over.",
            "Each needs an arrow to point at. They have only these {n} ({arrows}), so one is left over.",
            len(partners),
            **left,
        )
        yield from (Claim(Role.NEEDY, arrows, need), Claim(Role.PARTNER, partners, few))


def _on_blockers(mistake: Mistake, reason: Reason) -> str:
    board, after, arrows, blockers = (
        mistake.before,
        tap(mistake.before, mistake.cell),
        reason.shortage.arrows,
        reason.blockers,
    )
    began, signs = origins(board, [mistake.cell]), {"arrows": signs_of(board, blockers)}
    now = {start: cell for cell, start in began.items()}
    pairs = [(other, blocker) for other, way in reason.out_of_reach.items() for blocker in way]
    if len(blockers) == len(arrows) == 1 and all(
        other % SIZE != arrows[0] % SIZE and blocker % SIZE in (other % SIZE, arrows[0] % SIZE)
        for other, blocker in pairs
    ):
        where = tr("They must be in one row, but this {arrows} stops the higher one falling.", **signs)
    else:
        where = trn("This {arrows} is in the way.", "These ({arrows}) are in the way.", len(blockers), **signs)
    theirs = {began[cell] for blocker in blockers for side in partners_of(after, now[blocker]) for cell in side}
    if others := sorted(
        theirs - ({*arrows, *reason.out_of_reach} if len(arrows) == len(reason.out_of_reach) == 1 else set())
    ):
        why = trn(
            "It would have to go first, but until those two leave, it cannot reach another partner ({arrows}).",
            "They would have to go first, but until that pair leaves, they cannot reach other partners ({arrows}).",
            len(blockers),
            arrows=signs_of(board, others),
        )
    else:
        why = trn("It has no other arrow to leave with.", "They have no other arrows to leave with.", len(blockers))
    return joined(where, why)


def _on_block(mistake: Mistake, reason: Reason) -> Iterator[Claim]:
    (arrows, partners, _), board, others = reason.shortage, mistake.before, list(reason.out_of_reach)
    need = trn(
        "This {arrows} needs a partner to leave with.",
        "These {n} ({arrows}) need a partner each.",
        len(arrows),
        arrows=signs_of(board, arrows),
    )
    yield Claim(Role.NEEDY, arrows, need)
    if partners:
        yield Claim(Role.PARTNER, partners, tr("They can meet only {arrows}.", arrows=signs_of(board, partners)))
    apart = trn(
        "It could only pair with {arrows}, but they can never meet.",
        "They can never meet their other partners ({arrows}).",
        len(arrows),
        arrows=signs_of(board, others),
    )
    yield Claim(Role.OUT_OF_REACH, others, apart)
    yield Claim(Role.BLOCKER, reason.blockers, _on_blockers(mistake, reason))


def _on_tap(mistake: Mistake, reason: Reason) -> Claim:
    """What it took: first the partners that they are short of, or else what made them need those."""
    (arrows, _, are_dead_ends), board = reason.shortage, mistake.before
    targets, takers = mistake.took(arrows)
    had_no_other_way = not any(partners_of(board, arrow)[not are_dead_ends] for arrow in arrows)
    if takers and (not targets or (are_dead_ends and had_no_other_way)):
        took = trn(
            "Your tap removed {arrows}, which pointed towards it.",
            "Your tap removed {arrows}, which pointed towards one of them.",
            len(arrows),
            arrows=signs_of(board, takers),
        )
        return Claim(Role.TAKEN, takers, took)
    if targets and (not takers or had_no_other_way):
        took = trn(
            "Your tap removed {arrows}, which it pointed towards.",
            "Your tap removed {arrows}, which one of them pointed towards.",
            len(arrows),
            arrows=signs_of(board, targets),
        )
        return Claim(Role.TAKEN, targets, took)
    if both := sorted({*targets, *takers}):
        took = trn(
            "Your tap removed {arrows} from among its possible partners.",
            "Your tap removed {arrows} from among their possible partners.",
            len(arrows),
            arrows=signs_of(board, both),
        )
        return Claim(Role.TAKEN, both, took)
    helpers = sorted({cell for side in mistake.took(reason.blockers) for cell in side})
    took = tr("Your tap removed {arrows}, which could have cleared the way.", arrows=signs_of(board, helpers))
    return Claim(Role.TAKEN, helpers, took if helpers else tr("Your tap moved them out of line."))


def _on_search(mistake: Mistake, cause: Cause) -> Iterator[Claim]:
    board, partner = mistake.before, [cause.partner]
    stranded = {"arrows": signs_of(board, cause.stranded)}
    stays = tr("One of these {count} ({arrows}) has to stay.", count=len(cause.stranded), **stranded)
    stays = stays if cause.stranded[1:] else tr("This {arrows} can never be removed.", **stranded)
    yield Claim(Role.NEEDY, cause.stranded, joined(stays, tr("Counting cannot show this: only trying every line can.")))
    pair = {"arrow": signs_of(board, [cause.arrow]), "partner": signs_of(board, partner)}
    if cause.partner in chain(board, mistake.cell):
        yield Claim(
            Role.TAKEN, partner, tr("The {arrow} could have left with this {partner}, which your tap removed.", **pair)
        )
    else:
        yield Claim(
            Role.PARTNER, partner, tr("Before your tap, the {arrow} could have left with this {partner}.", **pair)
        )


def claims(mistake: Mistake) -> list[Claim]:
    if isinstance(why := mistake.why, Cause):
        return list(_on_search(mistake, why))
    return [*(_on_block if why.kind == BLOCKED else _on_count)(mistake, why), _on_tap(mistake, why)]
