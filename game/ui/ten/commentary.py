"""What the game says about a hand that is being played."""

from game.play.attempt import Aid, Refusal
from game.play.hand_attempt import Found, HandAttempt, Hint, OutOfReach, Told
from game.ten.expression import equation, number, pretty
from game.ten.hand import Rules
from game.ten.table import made_by, result
from game.ui.keys import RESTART, TAKE_OVER, UNDO
from game.ui.kit.parts import Remark
from game.ui.kit.text import dotted
from game.ui.ten.keys import EVERY_WAY
from game.words import joined, phrase, tr, trn

_HOW = phrase("Click a card, a sign and another card. Or type a step or a whole answer, and press Enter.")
_ENDINGS = {
    "+": phrase("It ends with an addition."),
    "-": phrase("It ends with a subtraction."),
    "*": phrase("It ends with a multiplication."),
    "/": phrase("It ends with a division."),
}


def reminder(rules: Rules) -> str:
    """What a player must keep in mind, besides the target."""
    return dotted(tr("keep their order") if rules.in_order else "", tr("whole numbers only") if rules.whole else "")


def score(attempt: HandAttempt) -> str:
    return trn(
        "found {count} of {n} way", "found {count} of {n} ways", len(attempt.found), count=sum(map(bool, attempt.found))
    )


def _on_answer(attempt: HandAttempt) -> Remark:
    found, left, reply = attempt.found, attempt.found.count(None), attempt.reply
    if attempt.aid is Aid.SOLVER:
        heading = tr("{target}, with the solver's help", target=attempt.rules.target)
        return Remark(heading, tr("Restart, and make it alone to count it as found."))
    if isinstance(reply, Found) and reply.earlier:
        more = tr("Can you find a different one?") if left else tr("You have them all.")
        return Remark(
            tr("Right, and already found"),
            joined(tr("It is the same way as {form}.", form=pretty(reply.earlier)), more),
            "good",
        )
    more = tr("Can you find another? Type it, or {key} lays the cards out again.", key=RESTART)
    heading = trn("You found {count} of {n} way", "You found {count} of {n} ways", len(found), count=len(found) - left)
    return Remark(heading, more if left else tr("That is every way there is."), "good")


def _on_hint(hint: Hint, attempt: HandAttempt) -> Remark:
    heading, more = tr("Hint {number} of 3", number=hint.told + 1), tr("Ask again to be told more.")
    if hint.told is Told.LAST_OPERATOR:
        return Remark(heading, joined(tr(_ENDINGS[hint.goal.operator]), more))
    if hint.told is Told.LAST_VALUES:
        return Remark(heading, joined(tr("The last step is {step}.", step=equation(hint.goal)), more))
    return Remark(heading, tr("Try {step}.", step=equation(made_by(attempt.history.position, hint.moves)[0])))


def remark(attempt: HandAttempt, dealt_as: str | None) -> Remark:
    target, reply = attempt.rules.target, attempt.reply
    way_out = tr("{undo} takes a step back, and {restart} restarts.", undo=UNDO, restart=RESTART)
    if isinstance(reply, Refusal):
        return Remark(tr("Not that"), reply.cause, "bad")
    if attempt.is_impossible:
        return Remark(
            tr("These cards cannot make {target}", target=target),
            tr("There is no way at all. {key} shows how near they come.", key=EVERY_WAY),
            "bad",
        )
    if isinstance(reply, Hint):
        return _on_hint(reply, attempt)
    if isinstance(reply, OutOfReach):
        return Remark(tr("{target} is out of reach from here", target=target), way_out, "bad")
    if attempt.answer:
        return _on_answer(attempt)
    if attempt.replay:
        why = trn(
            "{target} was out of reach, so it went back {n} step.",
            "{target} was out of reach, so it went back {n} steps.",
            attempt.rewound,
            target=target,
        )
        return Remark(
            tr("The solver is playing"),
            why if attempt.rewound else tr("{key}, or a click on the table, takes over.", key=TAKE_OVER),
        )
    if last := result(attempt.history.position):
        return Remark(tr("That makes {value}, not {target}", value=number(last.value), target=target), way_out, "bad")
    if attempt.history.moves or not attempt.answers:
        return Remark(tr("Use all four cards"), tr(_HOW))
    if dealt_as and attempt.answers.summary().difficulty != dealt_as:
        return Remark(tr("No hand of that difficulty makes {target}", target=target), tr("So here is one of another."))
    return Remark(tr("These cards can make {target}", target=target), tr(_HOW))
