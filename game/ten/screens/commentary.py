"""What the game says about a hand that is being played."""

from game.base.keys import RESTART, TAKE_OVER, UNDO, WATCH
from game.base.words import joined, phrase, tr, trn
from game.play.attempt import HelpUsed
from game.ten.play.attempt import HandAttempt
from game.ten.rules.expression import number, pretty
from game.ten.rules.hand import COUNTDOWN
from game.ui.game_parts import stars_note
from game.ui.kit.parts import PanelMessage

HOW = phrase("Click a card, a sign and another card. Or type a step or a whole answer, and press Enter.")
_POINTS = (5, 7), (10, 5)  # Countdown's, for a miss within so many


def _on_answer(attempt: HandAttempt) -> PanelMessage:
    found, left = len(attempt.found), attempt.ways_left
    if attempt.help_used is HelpUsed.SOLVER:
        heading = tr("{target}, with the solver's help", target=attempt.rules.target)
        return PanelMessage(heading, stars_note(attempt))
    if not found:  # the solver thread has yet to count the ways
        return PanelMessage(tr("Right!"), "", "good")
    if attempt.just_found and (earlier := attempt.just_found.earlier):
        more = tr("Can you find a different one?") if left else tr("You have them all.")
        return PanelMessage(
            tr("Right, but you have found it before"),
            joined(tr("It counts as the same way as {form}.", form=pretty(earlier)), more),
            "good",
        )
    if found + left == 1:
        return PanelMessage(tr("Right!"), stars_note(attempt) or tr("That is the only way."), "good")
    more = tr("Can you find another? Type it, or press {key} to start again.", key=RESTART)
    heading = trn("You found {count} of {n} way", "You found {count} of {n} ways", found + left, count=found)
    return PanelMessage(heading, stars_note(attempt) or (more if left else tr("That is every way there is.")), "good")


def _on_hint(attempt: HandAttempt) -> PanelMessage:
    return PanelMessage(tr("Hint"), attempt.hints[-1].sentence)


def _way_out() -> str:
    return tr("Press {undo} to undo, or {restart} to restart.", undo=UNDO, restart=RESTART)


def _on_near_miss(attempt: HandAttempt) -> PanelMessage:
    value, target = attempt.closest.value, attempt.rules.target
    distance = max(value - target, target - value)
    heading = tr(
        "{value} is {distance} away from {target}", value=number(value), distance=number(distance), target=target
    )
    points = next((points for within, points in _POINTS if distance <= within), 0)
    is_countdown = attempt.rules.game == COUNTDOWN.game
    scored = tr("On the programme, that scores {count} points.", count=points) if is_countdown else ""
    exact = "" if attempt.is_impossible else tr("Press {key} to see an exact answer.", key=WATCH)
    return PanelMessage(heading, joined(scored, exact, _way_out()))


def on_fault(attempt: HandAttempt) -> PanelMessage | None:
    """A move that was refused, or a last card that is not the target."""
    if attempt.refusal:
        return PanelMessage(tr("That does not work"), attempt.refusal, "bad")
    if attempt.is_over and not attempt.answer:
        value, target = attempt.closest.value, attempt.rules.target
        if attempt.rules.any_cards:
            return _on_near_miss(attempt)
        return PanelMessage(
            tr("That makes {value}, not {target}", value=number(value), target=target), _way_out(), "bad"
        )
    return None


def message(attempt: HandAttempt, prompt: str) -> PanelMessage:
    target = attempt.rules.target
    if fault := on_fault(attempt):
        return fault
    if attempt.is_impossible:
        return PanelMessage(
            tr("These cards cannot make {target}", target=target),
            tr("There is no way at all. Press {key} to see how near they come.", key=WATCH),
            "bad",
        )
    if attempt.hints:
        return _on_hint(attempt)
    if attempt.is_known_lost:
        return PanelMessage(tr("{target} is out of reach from here", target=target), _way_out(), "bad")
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
            why if attempt.rewound else tr("Press {key} or click the table to take over.", key=TAKE_OVER),
        )
    if attempt.history.moves and attempt.rules.any_cards:
        return PanelMessage(tr("The closest so far is {value}", value=number(attempt.closest.value)), tr(HOW))
    if attempt.history.moves or not attempt.answers:
        return PanelMessage(tr("Make {target}", target=target), tr(HOW))
    return PanelMessage(tr("These cards can make {target}", target=target), prompt or tr(HOW))
