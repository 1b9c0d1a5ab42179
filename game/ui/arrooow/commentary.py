"""What the game says about a board and about how it is going."""

from collections.abc import Collection

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, Board, Cell, arrow_count, is_stuck, origins, place
from game.arrooow.difficulty import difficulty_of, odds
from game.arrooow.ideas import Idea
from game.arrooow.stages import stage_of
from game.keys import UNDO
from game.play import terms
from game.play.attempt import HelpUsed
from game.play.board_attempt import BoardAttempt, Hint, HintLevel
from game.store.contents import Result
from game.ui.kit.parts import Facts, PanelMessage
from game.ui.kit.text import dotted
from game.words import joined, phrase, tr, trn

_COACH_KEY = phrase("A number is the fewest taps that win from there. A cross loses. A coached clear earns one star.")
_HELP_NOTES = {
    HelpUsed.HINT: phrase("With help, a clear earns one star. Restart to go for three."),
    HelpUsed.SOLVER: phrase("The solver has played, so this clear earns no stars. Restart to earn them."),
}
_IDEAS = {
    Idea.ONE_TAP: phrase("One tap can clear all that is left."),
    Idea.CUT_NOW: phrase("Take only part of a chain here: every tap that wins is partway along a longer one."),
    Idea.LONGEST_LOSES: phrase("The longest chain loses here."),
    Idea.SLIDE: phrase("A column has to empty and close up, so that the arrows on either side of it meet."),
    Idea.CUT: phrase("Sooner or later, you must tap a chain partway along and leave its first arrows."),
    Idea.PATIENCE: phrase("A longest chain can be taken now, but taking one every time loses."),
    Idea.LONGEST_WINS: phrase("This can be cleared by taking a longest chain every time."),
}


def where(cell: Cell) -> str:
    row, column = place(cell)
    return tr("row {row}, column {column}", row=row, column=column)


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
        (tr("Random taps clear it"), odds(chance) if solutions else tr("never")),
        (tr("Solutions"), f"{solutions:,}"),
        (tr("Positions"), f"{analysis.positions:,}"),
    ]


def counts(attempt: BoardAttempt, best: Result | None) -> str:
    return dotted(
        tr("Taps {count}", count=len(attempt.history.moves)),
        tr("Unsolvable") if attempt.analysis and not attempt.par else tr("Par {par}", par=attempt.par or "…"),
        tr("Best {count}", count=best.taps) if best else "",
        trn("{n} arrow left", "{n} arrows left", arrow_count(attempt.history.position)),
    )


def verdict(attempt: BoardAttempt) -> str:
    """A line on a clear."""
    taps = len(attempt.history.moves)
    if attempt.help_used is HelpUsed.SOLVER:
        return tr("The solver played this one")
    if attempt.help_used is HelpUsed.HINT:
        return trn("{n} tap, with help", "{n} taps, with help", taps)
    if attempt.par is None:
        return terms.taps(taps)
    if taps == attempt.par:
        return trn("{n} tap: right on par", "{n} taps: right on par", taps)
    return trn("{n} tap: {over} over par", "{n} taps: {over} over par", taps, over=taps - attempt.par)


def on_stranded(arrows: Collection[Cell]) -> str:
    if len(arrows) == 2:
        return tr("Whatever you do, one of these two marked arrows is left.")
    if len(arrows) > 2:
        return tr("Whatever you do, one of these {count} marked arrows is left.", count=len(arrows))
    return tr("Nothing can ever remove the marked arrow.") if arrows else ""


def _on_loss(attempt: BoardAttempt, tap: int) -> PanelMessage:
    why = on_stranded(attempt.marked)
    if not tap:
        return PanelMessage(tr("This board cannot be cleared"), why, "bad")
    heading = (
        tr("Stuck: tap {number} lost it", number=tap) if attempt.is_stuck else tr("Tap {number} lost it", number=tap)
    )
    return PanelMessage(
        heading, joined(why, tr("Undo or restart at no cost, or go back and see why, which counts as a hint.")), "bad"
    )


def _on_hint(hint: Hint, attempt: BoardAttempt) -> PanelMessage:
    advice = trn(
        "Tap {cell} to win in {n} tap.", "Tap {cell} to win in {n} taps.", hint.taps_to_win, cell=where(hint.cell)
    )
    if hint.mistake is not None:
        why = tr("Taking the crossed arrows strands the marked one.")
        if len(attempt.doomed) > 1:
            why = tr("Taking the crossed arrows strands one of the {count} marked ones.", count=len(attempt.doomed))
        return PanelMessage(tr("Before tap {number}", number=len(attempt.history.moves) + 1), joined(why, advice))
    heading, more = tr("Hint {number} of 3", number=hint.level + 1), tr("Ask again to be told more.")
    if hint.idea:
        stage = None if attempt.history.moves else stage_of(attempt.level)
        return PanelMessage(heading, tr(stage.tip) if stage else joined(tr(_IDEAS[hint.idea]), more))
    if hint.level is HintLevel.COLUMN:
        return PanelMessage(
            heading, joined(tr("A tap that wins is in column {column}.", column=place(hint.cell)[1]), more)
        )
    return PanelMessage(heading, advice)


def _on_replay(attempt: BoardAttempt) -> PanelMessage:
    why = trn(
        "That position could not be cleared, so the solver went back {n} tap.",
        "That position could not be cleared, so the solver went back {n} taps.",
        attempt.rewound,
    )
    playing = tr("A shortest solution") if attempt.is_shortest else tr("The solver is playing")
    return PanelMessage(playing if attempt.is_solver_busy else tr("The solver is done"), why if attempt.rewound else "")


def message(attempt: BoardAttempt, prompt: str) -> PanelMessage:
    analysis, history, help_note = attempt.analysis, attempt.history, tr(_HELP_NOTES.get(attempt.help_used, ""))
    if attempt.replay:
        return _on_replay(attempt)
    if attempt.is_searching:
        return searching()
    if attempt.refusal:
        return PanelMessage(tr("That tap is not allowed"), attempt.refusal, "bad")
    if attempt.hint:
        return _on_hint(attempt.hint, attempt)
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
        return PanelMessage(tr("Stuck"), tr("No arrow points at another. {key} takes a tap back.", key=UNDO), "bad")
    if analysis and attempt.is_coached:
        return PanelMessage(
            trn("Still winnable in {n} tap", "Still winnable in {n} taps", analysis[history.position].fewest_taps or 0),
            tr(_COACH_KEY),
            "good",
        )
    if attempt.doomed.intersection(origins(attempt.level, history.moves).values()):
        return PanelMessage(
            tr("Clear the board"), tr("The marks show what was stranded last time. Find a chain that takes it.")
        )
    usual = "" if stage_of(attempt.level) else tr("Tap an arrow to remove the chain that it points along.")
    return PanelMessage(tr("Clear the board"), help_note or prompt or usual)
