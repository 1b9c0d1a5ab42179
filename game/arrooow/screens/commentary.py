"""What the game says about a board and about how it is going."""

from collections.abc import Collection

from game.arrooow.play.attempt import BoardAttempt, Result
from game.arrooow.play.hints import LineHint
from game.arrooow.play.mistake import Mistake, MistakeStep
from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import CLEARED, Board, Cell, arrow_count, is_stuck, origins, place
from game.arrooow.rules.cause import Kind
from game.arrooow.rules.difficulty import difficulty_of, odds
from game.arrooow.rules.stages import stage_of
from game.base.keys import UNDO
from game.base.words import joined, phrase, tr, trn
from game.play import terms
from game.play.attempt import HelpUsed
from game.ui.game_parts import stars_note
from game.ui.kit.parts import Facts, PanelMessage
from game.ui.kit.text import dotted

_LOST_BY, _STUCK_BY = phrase("Tap {number} was the mistake"), phrase("Stuck: tap {number} was the mistake")
_CAUSES = {
    Kind.TOOK: phrase("Arrow A could have left in one chain with B. Your tap took B, and now nothing can remove A."),
    Kind.PARTED: phrase(
        "Arrow A could have left in one chain with B. After your tap they can never line up, so nothing can remove A."
    ),
    Kind.SEVERAL: phrase(
        "Arrow A could have left in one chain with B. After your tap, one of the arrows with a ! mark has to stay."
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


def facts(analysis: Analysis) -> Facts:
    _, solutions, chance = analysis.start
    return [
        (tr("Difficulty"), terms.difficulty(band) if (band := difficulty_of(chance)) else tr("Unsolvable")),
        (tr("Chance with random taps"), odds(chance) if solutions else tr("never")),
        (tr("Solutions"), f"{solutions:,}"),
        (tr("Positions"), f"{analysis.positions:,}"),
    ]


def counts(attempt: BoardAttempt, best: Result | None) -> str:
    shown = attempt.demonstration
    history = shown.history if shown and not shown.finished else attempt.history
    return dotted(
        tr("Taps {count}", count=len(history.moves)),
        tr("Unsolvable") if attempt.analysis and not attempt.par else tr("Par {par}", par=attempt.par or "…"),
        tr("Best {count}", count=best.taps) if best else "",
        trn("{n} arrow left", "{n} arrows left", arrow_count(history.position)),
    )


def verdict(attempt: BoardAttempt) -> str:
    """A line on a clear."""
    taps = len(attempt.history.moves)
    if attempt.help_used is HelpUsed.SOLVER:
        return tr("The solver played this one")
    if attempt.help_used is HelpUsed.HINT:
        return trn("{n} tap, with help", "{n} taps, with help", taps)
    if attempt.par is None:
        return taps_counted(taps)
    if taps == attempt.par:
        return trn("{n} tap: right on par", "{n} taps: right on par", taps)
    return trn("{n} tap: {over} over par", "{n} taps: {over} over par", taps, over=taps - attempt.par)


def on_stranded(arrows: Collection[Cell]) -> str:
    if len(arrows) > 1:
        return tr("Whatever you do, one of the {count} arrows with a ! mark is left.", count=len(arrows))
    return tr("Nothing can ever remove the arrow with the ! mark.") if arrows else ""


def _on_loss(attempt: BoardAttempt, tap: int) -> PanelMessage:
    if not tap:
        return PanelMessage(tr("This board cannot be cleared"), on_stranded(attempt.stranded), "bad")
    heading = tr(_STUCK_BY if attempt.is_stuck else _LOST_BY, number=tap)
    left = {*attempt.stranded} & {*origins(attempt.level, attempt.history.moves).values()}
    return PanelMessage(heading, joined(on_stranded(left), tr("Going back to see why costs no stars.")), "bad")


def _on_mistake(mistake: Mistake, attempt: BoardAttempt) -> PanelMessage:
    if mistake.step is MistakeStep.WHAT_WENT_WRONG:
        heading = tr(_LOST_BY, number=len(mistake.taps_before) + 1)
        return PanelMessage(heading, tr(_CAUSES[mistake.cause.kind]), "bad")
    taps = mistake.cause.together + 1
    heading = trn("A and B can leave in {n} tap", "A and B can leave in {n} taps", taps)
    return PanelMessage(heading, tr("Watch how.") if attempt.is_solver_busy else tr("Now try it yourself."))


def _on_hint(hint: LineHint) -> PanelMessage:
    is_row, number = hint.advice.where
    look = (
        tr("Hint: look in row {number}", number=number)
        if is_row
        else tr("Hint: look in column {number}", number=number)
    )
    return PanelMessage(
        (tr("Hint"), look, tr("Hint: tap {cell}", cell=where(hint.advice.tap)))[hint.level], tr(hint.idea)
    )


def _on_replay(attempt: BoardAttempt) -> PanelMessage:
    why = trn(
        "That position could not be cleared, so the solver went back {n} tap.",
        "That position could not be cleared, so the solver went back {n} taps.",
        attempt.rewound,
    )
    playing = tr("A shortest solution") if attempt.is_shortest else tr("The solver is playing")
    return PanelMessage(playing if attempt.is_solver_busy else tr("The solver is done"), why if attempt.rewound else "")


def message(attempt: BoardAttempt, prompt: str) -> PanelMessage:
    analysis, history, help_note = attempt.analysis, attempt.history, stars_note(attempt.help_used)
    if attempt.replay:
        return _on_replay(attempt)
    if attempt.is_searching:
        return searching()
    if attempt.refusal:
        return PanelMessage(tr("That tap is not allowed"), attempt.refusal, "bad")
    if attempt.hint:
        return _on_hint(attempt.hint)
    if attempt.mistake and attempt.mistake_step:
        return _on_mistake(attempt.mistake, attempt)
    if attempt.is_won:
        advice = trn("Clear it in {n} tap for three stars.", "Clear it in {n} taps for three stars.", attempt.par or 0)
        return PanelMessage(
            tr("Cleared"),
            help_note or (tr("It cannot be done in fewer taps.") if attempt.stars == 3 else advice),
            "good",
        )
    if (lost := attempt.losing_tap) is not None:
        return _on_loss(attempt, lost)
    if attempt.is_stuck:
        return PanelMessage(tr("Stuck"), tr("No arrow points at another. Press {key} to undo.", key=UNDO), "bad")
    if analysis and attempt.is_coached:
        return PanelMessage(
            trn("Still winnable in {n} tap", "Still winnable in {n} taps", analysis[history.position].fewest_taps or 0),
            joined(tr("A number is the fewest taps that win from there. A cross loses."), help_note),
            "good",
        )
    if {*attempt.pair} & {*origins(attempt.level, history.moves).values()}:
        return PanelMessage(tr("Clear the board"), joined(tr("The marks show what went wrong last time."), help_note))
    usual = "" if stage_of(attempt.level) else tr("Tap an arrow to remove the chain that it points along.")
    return PanelMessage(tr("Clear the board"), help_note or prompt or usual)
