"""What the game says about a board and about how it is going."""

from game.arrooow.analysis import Analysis
from game.arrooow.board import Cell, is_stuck, place
from game.arrooow.difficulty import difficulty_of, odds
from game.common import counted
from game.play.attempt import Aid
from game.ui.arrooow.attempt import BoardAttempt
from game.ui.game_screen import PLAYING
from game.ui.kit.parts import Remark

UNSOLVABLE = Remark("This board cannot be cleared", "No sequence of taps removes every arrow.", "bad")
_COACH_KEY = "A number is the fewest taps that win from there. A cross loses. A coached clear earns one star."
_WAYS_OUT = (
    "Undo or restart at no cost. Or B goes back to just before that tap and shows what would have won, "
    "which counts as a hint."
)
_AID_NOTES = {
    Aid.HINT: "With help, a clear earns one star. Restart to go for three.",
    Aid.SOLVER: "The solver has played, so this clear earns no stars. Restart to earn them.",
}


def where(cell: Cell) -> str:
    return "row {}, column {}".format(*place(cell))


def facts(analysis: Analysis) -> list[tuple[str, str]]:
    _, solutions, chance = analysis.start
    return [
        ("Difficulty", (difficulty_of(chance) or "unsolvable").capitalize()),
        ("Random taps clear it", odds(chance) if solutions else "never"),
        ("Solutions", f"{solutions:,}"),
        ("Positions", f"{analysis.positions:,}"),
    ]


def playing(shortest: bool, rewound: int) -> Remark:
    """For a replay that began by taking some taps back, or none."""
    why = f"That position could not be cleared, so the solver went back {counted(rewound, 'tap')}."
    return Remark("A shortest solution" if shortest else PLAYING.heading, why if rewound else "")


def lost_by(tap: int) -> Remark:
    way_out = f"Tap {tap} lost it. B goes back to just before it, and shows what would have won."
    return Remark("This can no longer be cleared", way_out, "bad")


def verdict(attempt: BoardAttempt) -> str:
    """A line on a clear."""
    if attempt.aid is Aid.SOLVER:
        return "The solver played this one"
    taps = len(attempt.history.moves)
    if attempt.aid is Aid.HINT or attempt.par is None:
        return counted(taps, "tap") + (", with help" if attempt.aid else "")
    return f"{counted(taps, 'tap')}: " + ("right on par" if taps == attempt.par else f"{taps - attempt.par} over par")


def remark(attempt: BoardAttempt, prompt: str) -> Remark:
    analysis, position, lost = attempt.analysis, attempt.history.position, attempt.losing_tap
    aid_note = _AID_NOTES.get(attempt.aid)
    if attempt.is_cleared:
        advice = f"Clear it in {counted(attempt.par or 0, 'tap')} for three stars."
        return Remark(
            "Cleared", aid_note or ("It cannot be done in fewer taps." if attempt.stars == 3 else advice), "good"
        )
    if is_stuck(position):
        if lost:
            return Remark(f"Stuck: tap {lost} lost it", _WAYS_OUT, "bad")
        return UNSOLVABLE if analysis else Remark("Stuck", "No arrow points at another. Z takes a tap back.", "bad")
    if analysis and not analysis.start.solutions:
        return UNSOLVABLE
    if analysis and attempt.is_coached:
        if lost:
            return lost_by(lost)
        return Remark(f"Still winnable in {counted(analysis[position].fewest_taps or 0, 'tap')}", _COACH_KEY, "good")
    usual = "Tap an arrow to remove the chain that it points along. Match par for three stars."
    return Remark("Clear the board", aid_note or prompt or usual)
