"""What the game says about a hand that is being played."""

from fractions import Fraction

from game.base.keys import RESTART, UNDO, WATCH
from game.base.words import joined, phrase, tr, trn
from game.play.mode import Labels
from game.play.stars import HelpUsed
from game.store.progress import Progress
from game.ten.play.attempt import HandAttempt
from game.ten.play.puzzle import solved_keys
from game.ten.rules.dealing.timed import points
from game.ten.rules.expression import Form, number, pretty
from game.ten.rules.hand import COUNTDOWN, PLAIN
from game.ten.rules.teaching.hints import dead_end
from game.ten.rules.teaching.tricks import tricks_in
from game.ui.game_parts import playback_heading
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAD, Point
from game.ui.kit.parts import PanelMessage, Remark

_HOW = phrase("Drag one card onto another, or click a card, a sign and a card. You can also type an answer.")
_HANDS_TO_LEARN = 3


def how_to_play(progress: Progress) -> str:
    """A sentence that is yet to be translated; or none, for a player who has won a few hands."""
    return _HOW if len(solved_keys(progress)) < _HANDS_TO_LEARN else ""


def _on_answer(attempt: HandAttempt) -> PanelMessage:
    """What a right answer has added to the ways that the player has found."""
    found = len(attempt.found)
    left = attempt.ways_left
    if attempt.help_used is HelpUsed.SOLVER:
        return PanelMessage(tr("The solver’s steps earn no stars"))
    if not found:  # the solver thread has yet to count the ways
        return PanelMessage(tr("Right!"), "", "good")
    if attempt.just_found and (earlier := attempt.just_found.earlier):
        is_alike = attempt.answer and pretty(earlier) == pretty(attempt.answer)
        same = "" if is_alike else tr("It counts as the same way as {form}.", form=pretty(earlier))
        return PanelMessage(tr("Right, but you have found it before"), same, "good")
    ways = found + left
    if ways == 1:
        return PanelMessage(tr("Right! That is the only way"), "", "good")
    return PanelMessage(
        trn("You found {count} of {n} way", "You found {count} of {n} ways", ways, count=found), "", "good"
    )


def _way_out() -> str:
    return tr("Press {undo} to undo, or {restart} to restart.", undo=UNDO, restart=RESTART)


def _on_near_miss(attempt: HandAttempt) -> PanelMessage:
    value = attempt.closest.value
    target = attempt.rules.target
    distance = abs(Fraction(value - target))
    heading = tr(
        "{value} is {distance} away from {target}", value=number(value), distance=number(distance), target=target
    )
    sentences = []
    if attempt.rules.game == COUNTDOWN.game:
        sentences.append(tr("On TV's Countdown, that scores {count} points.", count=points(int(value), target)))
    if not attempt.is_impossible:
        sentences.append(tr("Press {key} to see an exact answer.", key=WATCH))
    return PanelMessage(heading, joined(*sentences, _way_out()))


def on_fault(attempt: HandAttempt) -> PanelMessage | None:
    """A move that was refused, or a last card that is not the target."""
    if attempt.refusal:
        return PanelMessage(tr("That does not work"), attempt.refusal, "bad")
    if attempt.is_won or not attempt.is_over:
        return None
    if attempt.rules.any_cards:
        return _on_near_miss(attempt)
    heading = tr("That makes {value}, not {target}", value=number(attempt.closest.value), target=attempt.rules.target)
    return PanelMessage(heading, _way_out(), "bad")


def _on_dead_end(attempt: HandAttempt) -> PanelMessage:
    target = attempt.rules.target
    spare = [card.value for card in attempt.history.position if card]
    if target in spare and not attempt.rules.any_cards:
        spare.remove(target)
        cards = ", ".join(map(number, spare))
        heading = trn("The {cards} has to be used too", "{cards} have to be used too", len(spare), cards=cards)
        return PanelMessage(
            heading,
            tr("From here, that cannot leave {target}.", target=target),
            "bad",
            [Remark(_way_out(), is_quiet=True)],
        )
    reasons = dead_end(attempt.history.position, attempt.rules)
    if not reasons:
        reasons = [tr("Every order of steps from here has been tried.")]
    remarks = [*map(Remark, reasons), Remark(_way_out(), is_quiet=True)]
    return PanelMessage(tr("{target} is out of reach from here", target=attempt.rules.target), "", "bad", remarks)


def _trick_remarks(attempt: HandAttempt, answer: Form) -> list[Remark]:
    """Remarks that name the trick of an answer, if the player has made it under the plain rules."""
    has_plain_rules = attempt.rules.of_answers == PLAIN
    if not has_plain_rules or attempt.help_used is HelpUsed.SOLVER:
        return []
    tricks = tricks_in(answer)
    if not tricks:
        return []
    trick = tricks[0]
    name = Remark(tr("Your trick: {name}", name=tr(trick.name)))
    return [name, Remark(tr(trick.sentence, target=attempt.rules.target), is_quiet=True)]


def _why_it_went_back(attempt: HandAttempt) -> str:
    if not attempt.rewound:
        return ""
    return trn(
        "{target} was out of reach, so it went back {n} step.",
        "{target} was out of reach, so it went back {n} steps.",
        attempt.rewound,
        target=attempt.rules.target,
    )


def _on_outcome(attempt: HandAttempt) -> PanelMessage | None:
    """What to say of a fault, a dead end, a win or a playback. It is None while the game simply goes on."""
    target = attempt.rules.target
    if fault := on_fault(attempt):
        return fault
    if attempt.is_impossible:
        return PanelMessage(
            tr("These cards cannot make {target}", target=target),
            tr("There is no way at all. Press {key} to see how near they come.", key=WATCH),
            "bad",
        )
    if attempt.is_known_lost:
        message = _on_dead_end(attempt)
        return message._replace(remarks=[*message.remarks, Remark(tr("Finding that out is free."), is_quiet=True)])
    if attempt.answer:
        return _on_answer(attempt)._replace(remarks=_trick_remarks(attempt, attempt.answer))
    if attempt.replay:
        return PanelMessage(playback_heading(attempt.replay), _why_it_went_back(attempt))
    return None


def left_over(attempt: HandAttempt) -> str:
    """What to say if the target has been made with cards to spare. Otherwise it is empty."""
    made = [card.value for card in attempt.history.position if card and card.is_result]
    if attempt.rules.target not in made:
        return ""
    return tr("That is {target}, but every card must be used", target=attempt.rules.target)


def _heading_in_play(attempt: HandAttempt) -> str:
    if attempt.rules.any_cards and attempt.history.moves:
        return tr("The closest so far is {value}", value=number(attempt.closest.value))
    return left_over(attempt)


def message(attempt: HandAttempt, labels: Labels, how: str) -> PanelMessage:
    """All that the panel says of a hand. While play goes on, a lesson stays in it, and so does each hint."""
    tally = Remark(labels.tally, is_quiet=True)
    if outcome := _on_outcome(attempt):
        if attempt.is_won:
            return outcome._replace(remarks=[*outcome.remarks, tally])
        return outcome
    if attempt.help_used is HelpUsed.SOLVER:
        return PanelMessage(tr("The solver’s steps earn no stars"), tr("Restart to play for all three."))
    heading = _heading_in_play(attempt)
    hints = [Remark(sentence, _draw_hint) for sentence in attempt.hints_so_far[-4:]]  # as many as fit
    if hints:
        return PanelMessage(heading, labels.prompt, remarks=hints)
    return PanelMessage(heading, labels.prompt or tr(how), remarks=[tally])


def _draw_hint(canvas: Canvas, at: Point) -> None:
    canvas.icon("question", at, PAD, canvas.theme.accent_text)
