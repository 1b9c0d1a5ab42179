"""What the game says about a board and about how it is going."""

from game.arrooow.analysis import Analysis
from game.arrooow.board import Cell, arrow_count, place
from game.arrooow.difficulty import difficulty_of, odds
from game.common import counted
from game.play.attempt import Aid, Refusal
from game.play.board_attempt import BoardAttempt, Hint
from game.store.progress import Result
from game.ui.arrooow.keys import GO_BACK
from game.ui.keys import UNDO
from game.ui.kit.parts import Facts, Remark
from game.ui.kit.text import dotted

UNSOLVABLE = Remark("This board cannot be cleared", "No sequence of taps removes every arrow.", "bad")
SEARCHING = Remark("The solver is searching…")
_COACH_KEY = "A number is the fewest taps that win from there. A cross loses. A coached clear earns one star."
_WAYS_OUT = (
    f"Undo or restart at no cost. Or {GO_BACK} goes back to just before that tap and shows what would have won, "
    "which counts as a hint."
)
_AID_NOTES = {
    Aid.HINT: "With help, a clear earns one star. Restart to go for three.",
    Aid.SOLVER: "The solver has played, so this clear earns no stars. Restart to earn them.",
}


def where(cell: Cell) -> str:
    return "row {}, column {}".format(*place(cell))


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


def _on_hint(hint: Hint, taps_made: int) -> Remark:
    advice = f"Tap {where(hint.cell)} to win in {counted(hint.taps_to_win, 'tap')}."
    if hint.mistake is None:
        return Remark("Hint (a clear now earns one star)", advice)
    return Remark(f"Before tap {taps_made + 1}", f"You tapped {where(hint.mistake)}. {advice}")


def _on_replay(attempt: BoardAttempt) -> Remark:
    why = f"That position could not be cleared, so the solver went back {counted(attempt.rewound, 'tap')}."
    playing = "A shortest solution" if attempt.is_shortest else "The solver is playing"
    return Remark(playing if attempt.is_solver_busy else "The solver is done", why if attempt.rewound else "")


def remark(attempt: BoardAttempt, prompt: str) -> Remark:
    analysis, lost, aid_note = attempt.analysis, attempt.losing_tap, _AID_NOTES.get(attempt.aid)
    if attempt.replay:
        return _on_replay(attempt)
    if attempt.is_searching:
        return SEARCHING
    if isinstance(attempt.reply, Refusal):
        return Remark("That tap is not allowed", attempt.reply.cause, "bad")
    if isinstance(attempt.reply, Hint):
        return _on_hint(attempt.reply, len(attempt.history.moves))
    if attempt.is_cleared:
        advice = f"Clear it in {counted(attempt.par or 0, 'tap')} for three stars."
        return Remark(
            "Cleared", aid_note or ("It cannot be done in fewer taps." if attempt.stars == 3 else advice), "good"
        )
    if analysis and not analysis.start.solutions:
        return UNSOLVABLE
    if attempt.is_stuck and lost:
        return Remark(f"Stuck: tap {lost} lost it", _WAYS_OUT, "bad")
    if attempt.is_stuck:
        return Remark("Stuck", f"No arrow points at another. {UNDO} takes a tap back.", "bad")
    if lost:
        way_out = f"Tap {lost} lost it. {GO_BACK} goes back to just before it, and shows what would have won."
        return Remark("This can no longer be cleared", way_out, "bad")
    if analysis and attempt.is_coached:
        taps = analysis[attempt.history.position].fewest_taps or 0
        return Remark(f"Still winnable in {counted(taps, 'tap')}", _COACH_KEY, "good")
    usual = "Tap an arrow to remove the chain that it points along. Match par for three stars."
    return Remark("Clear the board", aid_note or prompt or usual)
