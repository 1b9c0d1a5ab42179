"""What the game says about a hand that is being played."""

from game.keys import RESTART, TAKE_OVER, UNDO, WATCH
from game.play.attempt import HelpUsed
from game.play.hand_attempt import HandAttempt, Hint, HintLevel
from game.ten.expression import equation, number, pretty
from game.ten.hand import Rules
from game.ten.table import made_by, result
from game.ui.game_parts import stars_note
from game.ui.kit.parts import PanelMessage
from game.ui.kit.text import dotted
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


def _on_answer(attempt: HandAttempt) -> PanelMessage:
    found, left = attempt.found, attempt.found.count(None)
    if attempt.help_used is HelpUsed.SOLVER:
        heading = tr("{target}, with the solver's help", target=attempt.rules.target)
        return PanelMessage(heading, stars_note(attempt.help_used))
    if attempt.just_found and (earlier := attempt.just_found.earlier):
        more = tr("Can you find a different one?") if left else tr("You have them all.")
        return PanelMessage(
            tr("Right, and already found"),
            joined(tr("It is the same way as {form}.", form=pretty(earlier)), more),
            "good",
        )
    more = tr("Can you find another? Type it, or {key} lays the cards out again.", key=RESTART)
    heading = trn("You found {count} of {n} way", "You found {count} of {n} ways", len(found), count=len(found) - left)
    return PanelMessage(
        heading, stars_note(attempt.help_used) or (more if left else tr("That is every way there is.")), "good"
    )


def _on_hint(hint: Hint, attempt: HandAttempt) -> PanelMessage:
    heading, more = tr("Hint {number} of 3", number=hint.level + 1), tr("Ask again to be told more.")
    if hint.level is HintLevel.LAST_OPERATOR:
        return PanelMessage(heading, joined(tr(_ENDINGS[hint.goal.operator]), more))
    if hint.level is HintLevel.LAST_VALUES:
        return PanelMessage(heading, joined(tr("The last step is {step}.", step=equation(hint.goal)), more))
    return PanelMessage(heading, tr("Try {step}.", step=equation(made_by(attempt.history.position, hint.moves)[0])))


def message(attempt: HandAttempt, prompt: str) -> PanelMessage:
    target = attempt.rules.target
    way_out = tr("{undo} takes a step back, and {restart} restarts.", undo=UNDO, restart=RESTART)
    if attempt.refusal:
        return PanelMessage(tr("Not that"), attempt.refusal, "bad")
    if attempt.is_impossible:
        return PanelMessage(
            tr("These cards cannot make {target}", target=target),
            tr("There is no way at all. {key} shows how near they come.", key=WATCH),
            "bad",
        )
    if attempt.hint:
        return _on_hint(attempt.hint, attempt)
    if attempt.is_known_lost:
        return PanelMessage(tr("{target} is out of reach from here", target=target), way_out, "bad")
    if attempt.answer:
        return _on_answer(attempt)
    if attempt.replay:
        why = trn(
            "{target} was out of reach, so it went back {n} step.",
            "{target} was out of reach, so it went back {n} steps.",
            attempt.rewound,
            target=target,
        )
        return PanelMessage(
            tr("The solver is playing"),
            why if attempt.rewound else tr("{key}, or a click on the table, takes over.", key=TAKE_OVER),
        )
    if last := result(attempt.history.position):
        return PanelMessage(
            tr("That makes {value}, not {target}", value=number(last.value), target=target), way_out, "bad"
        )
    if attempt.history.moves or not attempt.answers:
        return PanelMessage(tr("Use all four cards"), tr(_HOW))
    return PanelMessage(tr("These cards can make {target}", target=target), prompt or tr(_HOW))
