"""What the game says about a board and about how it is going."""

from game.arrooow.play.attempt import BoardAttempt, Phase
from game.arrooow.rules.board import CLEARED, Board, Cell, arrow_count, is_stuck
from game.arrooow.rules.difficulty import odds
from game.arrooow.rules.generating.fairness import NONE
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.loss_film import on_stranded
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, SEARCH, partners_of
from game.base.words import phrase, tr, trn
from game.play.stars import HelpUsed
from game.ui.kit.parts import Facts, PanelMessage
from game.ui.kit.text import dotted

_IDEAS = {
    NONE: phrase("No tap loses"),
    ALONE: phrase("Leave no arrow alone"),
    OUTNUMBERED: phrase("Count the partners"),
    BLOCKED: phrase("See what is in the way"),
    SEARCH: phrase("May need trial and error"),
}
_BY_DIFFICULTY = {"easy": ALONE, "medium": OUTNUMBERED, "hard": BLOCKED, "expert": BLOCKED, "inhuman": SEARCH}


def title(name: str, position: Board) -> str:
    """For the window."""
    if position == CLEARED:
        return tr("{name} - cleared", name=name)
    if is_stuck(position):
        return tr("{name} - stuck", name=name)
    return trn("{name} - {n} arrow left", "{name} - {n} arrows left", arrow_count(position), name=name)


def facts(analysis: Analysis, reasoning: str | None) -> Facts:
    """The figures of a board. Its reasoning is None until the solver thread has found it."""
    start = analysis.start
    if start.solutions:
        idea = tr(_IDEAS[reasoning]) if reasoning else "…"
        chance = odds(start.win_chance)
    else:
        idea = tr("Unsolvable")
        chance = tr("never")
    return [
        (tr("Hardest idea"), idea),
        (tr("Chance with random taps"), chance),
        (tr("Solutions"), f"{start.solutions:,}"),
        (tr("Positions"), f"{analysis.positions:,}"),
    ]


def counts(attempt: BoardAttempt) -> str:
    """For the line under the title."""
    par = tr("Unsolvable") if attempt.is_unsolvable else tr("par {par}", par=attempt.par or "…")
    return dotted(trn("{n} tap", "{n} taps", len(attempt.history.moves)), par)


def _on_held(position: Board, held: Cell) -> PanelMessage:
    count = len(partners_of(position, held).all)
    if not count:
        return PanelMessage(tr("This arrow has no partner"))
    how = tr("To remember one, drag to it with the right button.")
    return PanelMessage(trn("This arrow has {n} partner", "This arrow has {n} partners", count), how)


def _on_loss(attempt: BoardAttempt) -> PanelMessage:
    if attempt.is_stuck:
        return PanelMessage(tr("You are stuck"), tone="bad")
    return PanelMessage(tr("The board can no longer be cleared"), tr("Finding that out is free."), "bad")


def message(attempt: BoardAttempt, phase: Phase, tally: str) -> PanelMessage:
    """While play simply goes on, a dealt board has its idea, and one that may need a guess says so."""
    match phase:
        case Phase.SEARCHING:
            return PanelMessage(tr("The solver is searching…"))
        case Phase.HOLDING if attempt.held is not None:
            return _on_held(attempt.history.position, attempt.held)
        case Phase.LOST:
            return _on_loss(attempt)
        case Phase.UNSOLVABLE:
            why = on_stranded(len(attempt.stranded)) if attempt.stranded and not attempt.history.moves else ""
            return PanelMessage(tr("This board cannot be cleared"), why, "bad")
    if attempt.refusal:
        return PanelMessage("", attempt.refusal)
    if attempt.help_used is HelpUsed.SOLVER:
        return PanelMessage(tr("The solver’s taps earn no stars"), tr("Restart to play for all three."))
    idea = _BY_DIFFICULTY.get(attempt.difficulty or "", SEARCH if attempt.reasoning == SEARCH else None)
    return PanelMessage(tr(_IDEAS[idea]) if idea else "", tally)
