"""What the game says about a board and about how it is going."""

from collections.abc import Collection

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, Board, Cell, arrow_count, is_stuck, origins, place
from game.arrooow.campaign import stage_of
from game.arrooow.difficulty import difficulty_of, odds
from game.arrooow.ideas import Idea
from game.common import counted
from game.play.attempt import Aid, Refusal
from game.play.board_attempt import BoardAttempt, Hint, Told
from game.store.contents import Result
from game.ui.keys import UNDO
from game.ui.kit.parts import Facts, Remark
from game.ui.kit.text import dotted
from game.words import tr, trn

_COACH_KEY = "A number is the fewest taps that win from there. A cross loses. A coached clear earns one star."
_AID_NOTES = {
    Aid.HINT: "With help, a clear earns one star. Restart to go for three.",
    Aid.SOLVER: "The solver has played, so this clear earns no stars. Restart to earn them.",
}
_IDEAS = {
    Idea.ONE_TAP: "One tap can clear all that is left.",
    Idea.CUT_NOW: "Take only part of a chain here: every tap that wins is partway along a longer one.",
    Idea.LONGEST_LOSES: "The longest chain loses here.",
    Idea.SLIDE: "A column has to empty and close up, so that the arrows on either side of it meet.",
    Idea.CUT: "Sooner or later, you must tap a chain partway along and leave its first arrows.",
    Idea.PATIENCE: "A longest chain can be taken now, but taking one every time loses.",
    Idea.LONGEST_WINS: "This can be cleared by taking a longest chain every time.",
}
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


def where(cell: Cell) -> str:
    return "row {}, column {}".format(*place(cell))


def searching() -> Remark:
    return Remark(tr("The solver is searching…"))


def title(name: str, position: Board) -> str:
    if position == CLEARED:
        return tr("{name} - cleared", name=name)
    if is_stuck(position):
        return tr("{name} - stuck", name=name)
    return trn("{name} - {n} arrow left", "{name} - {n} arrows left", arrow_count(position), name=name)


def facts(analysis: Analysis) -> Facts:
    _, solutions, chance = analysis.start
    return [
        ("Difficulty", (difficulty_of(chance) or "unsolvable").capitalize()),
        ("Random taps clear it", odds(chance) if solutions else "never"),
        ("Solutions", f"{solutions:,}"),
        ("Positions", f"{analysis.positions:,}"),
    ]


def counts(attempt: BoardAttempt, best: Result | None) -> str:
    return dotted(
        f"Taps {len(attempt.history.moves)}",
        f"Par {attempt.par}" if attempt.par else "Unsolvable" if attempt.analysis else "Par …",
        f"Best {best.taps}" if best else "",
        f"{counted(arrow_count(attempt.history.position), 'arrow')} left",
    )


def verdict(attempt: BoardAttempt) -> str:
    """A line on a clear."""
    if attempt.aid is Aid.SOLVER:
        return "The solver played this one"
    taps = len(attempt.history.moves)
    if attempt.aid is Aid.HINT or attempt.par is None:
        return counted(taps, "tap") + (", with help" if attempt.aid else "")
    return f"{counted(taps, 'tap')}: " + ("right on par" if taps == attempt.par else f"{taps - attempt.par} over par")


def on_stranded(arrows: Collection[Cell]) -> str:
    if len(arrows) > 1:
        return f"Whatever you do, one of these {_NUMBERS.get(len(arrows), len(arrows))} marked arrows is left."
    return "Nothing can ever remove the marked arrow." if arrows else ""


def _on_loss(attempt: BoardAttempt, tap: int) -> Remark:
    why = on_stranded(attempt.marked)
    if not tap:
        return Remark("This board cannot be cleared", why, "bad")
    heading = f"Stuck: tap {tap} lost it" if attempt.is_stuck else f"Tap {tap} lost it"
    return Remark(heading, f"{why} Undo or restart at no cost, or go back and see why, which counts as a hint.", "bad")


def _on_hint(hint: Hint, attempt: BoardAttempt) -> Remark:
    advice, count = f"Tap {where(hint.cell)} to win in {counted(hint.taps_to_win, 'tap')}.", len(attempt.doomed)
    if hint.mistake is not None:
        stranded = "the marked arrow" if count == 1 else f"one of the {_NUMBERS.get(count, count)} marked arrows"
        heading = f"Before tap {len(attempt.history.moves) + 1}"
        return Remark(heading, f"Tapping {where(hint.mistake)} (crossed) strands {stranded}. {advice}")
    heading, more = f"Hint {hint.told + 1} of {len(Told)}", "Ask again to be told more."
    if hint.idea:
        stage = None if attempt.history.moves else stage_of(attempt.board)
        return Remark(heading, stage.tip if stage else f"{_IDEAS[hint.idea]} {more}")
    if hint.told is Told.COLUMN:
        return Remark(heading, f"A tap that wins is in column {place(hint.cell)[1]}. {more}")
    return Remark(heading, f"{advice} With help, a clear earns one star.")


def _on_replay(attempt: BoardAttempt) -> Remark:
    why = f"That position could not be cleared, so the solver went back {counted(attempt.rewound, 'tap')}."
    playing = "A shortest solution" if attempt.is_shortest else "The solver is playing"
    return Remark(playing if attempt.is_solver_busy else "The solver is done", why if attempt.rewound else "")


def remark(attempt: BoardAttempt, prompt: str) -> Remark:
    analysis, history, aid_note = attempt.analysis, attempt.history, _AID_NOTES.get(attempt.aid)
    if attempt.replay:
        return _on_replay(attempt)
    if attempt.is_searching:
        return searching()
    if isinstance(attempt.reply, Refusal):
        return Remark("That tap is not allowed", attempt.reply.cause, "bad")
    if isinstance(attempt.reply, Hint):
        return _on_hint(attempt.reply, attempt)
    if attempt.is_cleared:
        advice = f"Clear it in {counted(attempt.par or 0, 'tap')} for three stars."
        return Remark(
            "Cleared", aid_note or ("It cannot be done in fewer taps." if attempt.stars == 3 else advice), "good"
        )
    if (lost := attempt.losing_tap) is not None:
        return _on_loss(attempt, lost)
    if attempt.is_stuck:
        return Remark("Stuck", f"No arrow points at another. {UNDO} takes a tap back.", "bad")
    if analysis and attempt.is_coached:
        return Remark(
            f"Still winnable in {counted(analysis[history.position].fewest_taps or 0, 'tap')}", _COACH_KEY, "good"
        )
    if attempt.doomed.intersection(origins(attempt.board, history.moves).values()):
        return Remark("Clear the board", "The marks show what was stranded last time. Find a chain that takes it.")
    return Remark("Clear the board", aid_note or prompt or "Tap an arrow to remove the chain that it points along.")
