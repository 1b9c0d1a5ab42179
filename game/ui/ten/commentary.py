"""What the game says about a hand that is being played."""

from game.common import counted
from game.play.attempt import Aid, Refusal
from game.play.hand_attempt import Found, HandAttempt, Hint
from game.ten.expression import equation, number, pretty
from game.ten.hand import Rules
from game.ten.table import made_by, result
from game.ui.keys import RESTART, TAKE_OVER, UNDO
from game.ui.kit.parts import Remark
from game.ui.ten.keys import DEAL

_WAY_OUT = f"{UNDO} takes a step back, and {RESTART} restarts."
_HOW = "Pick a card, an operator and another card. Or type a step such as 8/4, or a whole answer."


def reminder(rules: Rules) -> str:
    """What a player must keep in mind, besides the target."""
    return "keep their order" if rules.in_order else ""


def score(attempt: HandAttempt) -> str:
    return f"found {sum(map(bool, attempt.found))} of {counted(len(attempt.found), 'way')}"


def _on_answer(attempt: HandAttempt) -> Remark:
    found, left = attempt.found, attempt.found.count(None)
    if attempt.aid is Aid.SOLVER:
        return Remark(
            f"{attempt.rules.target}, with the solver's help", "Restart, and make it alone to count it as found."
        )
    if isinstance(attempt.reply, Found) and attempt.reply.earlier:
        more = "Can you find a different one?" if left else "You have them all."
        return Remark(
            "Right, and already found", f"It is the same way as {pretty(attempt.reply.earlier)}. {more}", "good"
        )
    more = f"Can you find the other {left if left > 1 else 'one'}? {RESTART} lays the cards out again."
    heading = f"You found {len(found) - left} of {counted(len(found), 'way')}"
    return Remark(heading, more if left else f"That is every way there is. {DEAL} deals a new hand.", "good")


def remark(attempt: HandAttempt, dealt_as: str | None) -> Remark:
    target, table, reply = attempt.rules.target, attempt.history.position, attempt.reply
    if isinstance(reply, Refusal):
        return Remark("Not that", reply.cause, "bad")
    if isinstance(reply, Hint) and reply.move:
        return Remark("Hint", f"Try {equation(made_by(table, [reply.move])[0])}.")
    if isinstance(reply, Hint):
        return Remark(f"{target} is out of reach from here", _WAY_OUT, "bad")
    if attempt.answer:
        return _on_answer(attempt)
    if attempt.replay:
        why = f"{target} was out of reach, so it went back {counted(attempt.rewound, 'step')}."
        return Remark(
            "The solver is playing", why if attempt.rewound else f"{TAKE_OVER}, or a click on the table, takes over."
        )
    if last := result(table):
        return Remark(f"That makes {number(last.value)}, not {target}", _WAY_OUT, "bad")
    if dealt_as and attempt.answers and attempt.answers.summary().difficulty != dealt_as and not attempt.history.steps:
        return Remark(f"No {dealt_as} hand makes {target}", "So here is one of another level.")
    return Remark("Use all four cards", _HOW)
