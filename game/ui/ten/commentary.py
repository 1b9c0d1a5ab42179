"""What the game says about a hand that is being played."""

from game.common import counted
from game.play.attempt import Aid, Refusal
from game.play.hand_attempt import Found, HandAttempt, Hint, OutOfReach, Told
from game.ten.expression import equation, number, pretty
from game.ten.hand import Rules
from game.ten.table import made_by, result
from game.ui.keys import RESTART, TAKE_OVER, UNDO
from game.ui.kit.parts import Remark
from game.ui.kit.text import dotted
from game.ui.ten.keys import EVERY_WAY

_WAY_OUT = f"{UNDO} takes a step back, and {RESTART} restarts."
_HOW = "Click a card, a sign and another card. Or type a step or a whole answer, and press Enter."
_ENDINGS = {
    "+": "It ends with an addition.",
    "-": "It ends with a subtraction.",
    "*": "It ends with a multiplication.",
    "/": "It ends with a division.",
}


def reminder(rules: Rules) -> str:
    """What a player must keep in mind, besides the target."""
    return dotted("keep their order" if rules.in_order else "", "whole numbers only" if rules.whole else "")


def score(attempt: HandAttempt) -> str:
    return f"found {sum(map(bool, attempt.found))} of {counted(len(attempt.found), 'way')}"


def _on_answer(attempt: HandAttempt) -> Remark:
    found, left, reply = attempt.found, attempt.found.count(None), attempt.reply
    if attempt.aid is Aid.SOLVER:
        heading = f"{attempt.rules.target}, with the solver's help"
        return Remark(heading, "Restart, and make it alone to count it as found.")
    if isinstance(reply, Found) and reply.earlier:
        more = "Can you find a different one?" if left else "You have them all."
        return Remark("Right, and already found", f"It is the same way as {pretty(reply.earlier)}. {more}", "good")
    more = f"Can you find another? Type it, or {RESTART} lays the cards out again."
    heading = f"You found {len(found) - left} of {counted(len(found), 'way')}"
    return Remark(heading, more if left else "That is every way there is.", "good")


def _on_hint(hint: Hint, attempt: HandAttempt) -> Remark:
    heading, more = f"Hint {hint.told + 1} of {len(Told)}", "Ask again to be told more."
    if hint.told is Told.LAST_OPERATOR:
        return Remark(heading, f"{_ENDINGS[hint.goal.operator]} {more}")
    if hint.told is Told.LAST_VALUES:
        return Remark(heading, f"The last step is {equation(hint.goal)}. {more}")
    return Remark(heading, f"Try {equation(made_by(attempt.history.position, hint.moves)[0])}.")


def remark(attempt: HandAttempt, dealt_as: str | None) -> Remark:
    target, reply = attempt.rules.target, attempt.reply
    if isinstance(reply, Refusal):
        return Remark("Not that", reply.cause, "bad")
    if attempt.is_impossible:
        return Remark(
            f"These cards cannot make {target}", f"There is no way at all. {EVERY_WAY} shows how near they come.", "bad"
        )
    if isinstance(reply, Hint):
        return _on_hint(reply, attempt)
    if isinstance(reply, OutOfReach):
        return Remark(f"{target} is out of reach from here", _WAY_OUT, "bad")
    if attempt.answer:
        return _on_answer(attempt)
    if attempt.replay:
        why = f"{target} was out of reach, so it went back {counted(attempt.rewound, 'step')}."
        return Remark(
            "The solver is playing", why if attempt.rewound else f"{TAKE_OVER}, or a click on the table, takes over."
        )
    if last := result(attempt.history.position):
        return Remark(f"That makes {number(last.value)}, not {target}", _WAY_OUT, "bad")
    if attempt.history.moves or not attempt.answers:
        return Remark("Use all four cards", _HOW)
    if dealt_as and attempt.answers.summary().difficulty != dealt_as:
        return Remark(f"No {dealt_as} hand makes {target}", "So here is one of another difficulty.")
    return Remark(f"These cards can make {target}", _HOW)
