"""What the game says about a board and about how it is going."""

from collections.abc import Collection, Sequence
from functools import partial

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import CLEARED, Board, Cell, arrow_count, is_stuck, origins, place, signs_of
from game.arrooow.rules.difficulty import odds
from game.arrooow.rules.generating.fairness import NONE
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stage_of
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, SEARCH, partners_of
from game.arrooow.screens.explaining import Claim
from game.arrooow.screens.marks import Role, draw_pin
from game.base.words import joined, phrase, tr, trn
from game.play.playback import Replay
from game.play.stars import HelpUsed
from game.ui.game_parts import cost_of_next_hint, playback_heading, stars_note
from game.ui.kit.parts import Facts, PanelMessage, Remark
from game.ui.kit.text import dotted

_REASONINGS = {  # in a few words, and as a promise to whoever is about to play
    NONE: (phrase("No tap loses"), phrase("No tap can lose on this board.")),
    ALONE: (
        phrase("Leave no arrow alone"),
        phrase("You never need to guess here. A tap loses only if it leaves an arrow with no possible partner."),
    ),
    OUTNUMBERED: (
        phrase("Count the partners"),
        phrase("You never need to guess here. A tap loses only if it leaves some arrows with too few partners."),
    ),
    BLOCKED: (
        phrase("See what is in the way"),
        phrase("You never need to guess here. Count each arrow's partners, and see whether it can still reach them."),
    ),
    SEARCH: (
        phrase("May need trial and error"),
        phrase("Reasoning may not be enough here. Some taps lose in ways that only trying every line shows."),
    ),
}


def where(cell: Cell) -> str:
    row, column = place(cell)
    return tr("row {row}, column {column}", row=row, column=column)


def taps_counted(count: int) -> str:
    return trn("{n} tap", "{n} taps", count)


def searching() -> PanelMessage:
    return PanelMessage(tr("The solver is searching…"))


def title(name: str, position: Board) -> str:
    if position == CLEARED:
        return tr("{name} - cleared", name=name)
    if is_stuck(position):
        return tr("{name} - stuck", name=name)
    return trn("{name} - {n} arrow left", "{name} - {n} arrows left", arrow_count(position), name=name)


def facts(analysis: Analysis, reasoning: str | None) -> Facts:
    _, solutions, chance = analysis.start
    return [
        (tr("Reasoning"), tr(_REASONINGS[reasoning][0]) if reasoning else "…" if solutions else tr("Unsolvable")),
        (tr("Chance with random taps"), odds(chance) if solutions else tr("never")),
        (tr("Solutions"), f"{solutions:,}"),
        (tr("Positions"), f"{analysis.positions:,}"),
    ]


def counts(attempt: BoardAttempt, best: int | None) -> str:
    history = attempt.history
    return dotted(
        tr("Taps {count}", count=len(history.moves)),
        tr("Unsolvable") if attempt.analysis and not attempt.par else tr("Par {par}", par=attempt.par or "…"),
        tr("Best {count}", count=best) if best else "",
        trn("{n} arrow left", "{n} arrows left", arrow_count(history.position)),
    )


def verdict(attempt: BoardAttempt) -> str:
    """A line on a clear."""
    taps = len(attempt.history.moves)
    if attempt.help_used is HelpUsed.SOLVER:
        return tr("The solver played this one")
    if attempt.help_counted:
        return trn("{n} tap, with help", "{n} taps, with help", taps)
    if attempt.par is None:
        return taps_counted(taps)
    if taps == attempt.par:
        return trn("{n} tap: right on par", "{n} taps: right on par", taps)
    return trn("{n} tap: {over} over par", "{n} taps: {over} over par", taps, over=taps - attempt.par)


def on_stranded(arrows: Collection[Cell]) -> str:
    if len(arrows) > 1:
        return tr("Whatever you do, one of the {count} arrows with a ! mark has to stay.", count=len(arrows))
    return tr("Nothing can ever remove the arrow with the ! mark.") if arrows else ""


def hinted_roles(attempt: BoardAttempt) -> list[Role | None]:
    """The mark that goes with each hint so far. A tip has none, and nor has the tap."""
    roles = iter((Role.NEEDY, Role.PARTNER, None))
    return [next(roles) if hint.about else None for hint in attempt.hints]


def _on_hints(attempt: BoardAttempt) -> PanelMessage:
    told = [
        Remark(hint.sentence, role and role.draw)
        for hint, role in zip(attempt.hints, hinted_roles(attempt), strict=True)
    ]
    return PanelMessage(
        tr("Hint"),
        remarks=[*told[-2 if attempt.next_hint else -1 :], Remark(cost_of_next_hint(attempt), is_quiet=True)],
    )


def _on_pins(attempt: BoardAttempt) -> list[Remark]:
    position, remarks = attempt.history.position, []
    for cell, start in origins(attempt.level, attempt.history.moves).items():
        if (pin := attempt.pins.get(start)) is not None:
            targets, takers = map(len, partners_of(position, cell))
            words = tr(
                "{arrow} Takers: {takers} · Targets: {targets}",
                arrow=signs_of(position, [cell]),
                takers=takers,
                targets=targets,
            )
            remarks.append((pin, Remark(words, partial(draw_pin, pin=pin))))
    return [remark for _, remark in sorted(remarks)]


def _on_replay(attempt: BoardAttempt, replay: Replay[Cell]) -> PanelMessage:
    why = trn(
        "That position could not be cleared, so the solver went back {n} tap.",
        "That position could not be cleared, so the solver went back {n} taps.",
        attempt.rewound,
    )
    which = tr("It plays the first solution that it finds, which may not be the hinted one.") * attempt.is_dfs
    return PanelMessage(playback_heading(replay), why if attempt.rewound else which)


def _on_play(attempt: BoardAttempt, prompt: str) -> PanelMessage:
    if pins := _on_pins(attempt):
        return PanelMessage(
            tr("Pinned"),
            tr("A small filled mark is a taker: it could point at the pinned arrow. A hollow mark is a target."),
            remarks=pins,
        )
    promise = tr(_REASONINGS[attempt.reasoning][1]) if attempt.reasoning else ""
    how = "" if stage_of(attempt.level) or attempt.history.moves else tr("Right-click an arrow to see its partners.")
    remarks = [Remark(attempt.tip), Remark(stars_note(attempt), is_quiet=True)]
    return PanelMessage(tr("Clear the board"), prompt or joined(promise, how), remarks=remarks)


def message(attempt: BoardAttempt, prompt: str, claims: Sequence[Claim]) -> PanelMessage:
    analysis, history, help_note = attempt.analysis, attempt.history, stars_note(attempt)
    if attempt.replay:
        return _on_replay(attempt, attempt.replay)
    if attempt.mistake:
        number = len(history.moves) + bool(attempt.demonstration)
        heading = (
            tr("Watch tap {number}", number=number)
            if attempt.demonstration
            else tr("Why tap {number} loses", number=number)
        )
        remarks = [Remark(claim.sentence, claim.role.draw if claim.cells else None) for claim in claims]
        return PanelMessage(heading, tone="bad", remarks=[] if attempt.demonstration else remarks)
    if attempt.is_searching:
        return searching()
    if attempt.refusal:
        return PanelMessage(tr("That tap is not allowed"), attempt.refusal, "bad")
    if attempt.hints:
        return _on_hints(attempt)
    if attempt.is_won:
        advice = trn("Clear it in {n} tap for three stars.", "Clear it in {n} taps for three stars.", attempt.par or 0)
        best = tr("It cannot be done in fewer taps.")
        return PanelMessage(tr("Cleared"), help_note or (best if attempt.stars == 3 else advice), "good")
    if (lost := attempt.losing_tap) == 0:
        return PanelMessage(tr("This board cannot be cleared"), on_stranded(attempt.stranded), "bad")
    if lost or attempt.is_stuck:
        heading = tr("No taps are left") if attempt.is_stuck else tr("The board can no longer be cleared")
        why = tr("Tap {number} was the mistake. Seeing why costs no stars.", number=lost) if lost else ""
        return PanelMessage(heading, why, "bad")
    if analysis and attempt.is_coached:
        return PanelMessage(
            trn("Still winnable in {n} tap", "Still winnable in {n} taps", analysis[history.position].fewest_taps or 0),
            joined(tr("A number is the fewest taps that win from there. A cross loses."), help_note),
            "good",
        )
    return _on_play(attempt, prompt)
