"""What the game says about a hand that is being played."""

from game.base.keys import RESTART, UNDO, WATCH
from game.base.words import joined, phrase, tr, trn
from game.play.mode import Labels
from game.play.stars import HelpUsed
from game.ten.play.attempt import HandAttempt
from game.ten.rules.dealing.timed import points
from game.ten.rules.expression import number, pretty
from game.ten.rules.hand import COUNTDOWN, PLAIN
from game.ten.rules.teaching.hints import dead_end
from game.ten.rules.teaching.tricks import tricks_in
from game.ui.game_parts import cost_of_next_hint, playback_heading, stars_note
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAD, Point
from game.ui.kit.parts import PanelMessage, Remark

HOW = phrase("Click a card, a sign and another card. Or type a step or a whole answer, and press Enter.")
_MOST_HINTS = 4  # in the panel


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


def _way_out() -> str:
    return tr("Press {undo} to undo, or {restart} to restart.", undo=UNDO, restart=RESTART)


def _on_near_miss(attempt: HandAttempt) -> PanelMessage:
    value, target = attempt.closest.value, attempt.rules.target
    distance = max(value - target, target - value)
    heading = tr(
        "{value} is {distance} away from {target}", value=number(value), distance=number(distance), target=target
    )
    is_countdown = attempt.rules.game == COUNTDOWN.game
    scored = (
        tr("On TV's Countdown, that scores {count} points.", count=points(int(value), target)) if is_countdown else ""
    )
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


def _on_outcome(attempt: HandAttempt) -> PanelMessage | None:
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
        why = dead_end(attempt.history.position, attempt.rules) or [
            tr("Every order of steps from here has been tried.")
        ]
        remarks = [*map(Remark, why), Remark(_way_out(), is_quiet=True)]
        return PanelMessage(tr("{target} is out of reach from here", target=target), "", "bad", remarks)
    if attempt.answer:
        trick = next(iter(tricks_in(attempt.answer)), None)
        if not trick or attempt.rules.of_answers != PLAIN or attempt.help_used is HelpUsed.SOLVER:
            return _on_answer(attempt)
        named = Remark(tr("Your trick: {name}", name=tr(trick.name)), _draw_star)
        return _on_answer(attempt)._replace(remarks=[named, Remark(tr(trick.sentence, target=target), is_quiet=True)])
    if attempt.replay:
        why_back = trn(
            "{target} was out of reach, so it went back {n} step.",
            "{target} was out of reach, so it went back {n} steps.",
            attempt.rewound,
            target=target,
        )
        return PanelMessage(playback_heading(attempt.replay), why_back * bool(attempt.rewound))
    return None


def _draw_star(canvas: Canvas, at: Point) -> None:
    canvas.icon("star", at, PAD, canvas.theme.accent)


def left_over(attempt: HandAttempt) -> str:
    made = (card.value for card in attempt.history.position if card and card.parts)
    return tr("That is {target}, but every card must be used", target=attempt.rules.target) * (
        attempt.rules.target in made
    )


def message(attempt: HandAttempt, labels: Labels) -> PanelMessage:
    """A lesson stays in the panel, and so does each hint."""
    tally, moves = Remark(labels.tally, is_quiet=True), attempt.history.moves
    if outcome := _on_outcome(attempt):
        return outcome._replace(remarks=[*outcome.remarks, *[tally] * bool(attempt.answer)])
    heading = tr("These cards can make {target}", target=attempt.rules.target) if attempt.answers else tr("Your move")
    if moves:
        closest = tr("The closest so far is {value}", value=number(attempt.closest.value))
        heading = left_over(attempt) or (closest if attempt.rules.any_cards else tr("Your move"))
    hints = [Remark(sentence, _draw_hint) for sentence in attempt.hints_so_far[-_MOST_HINTS:]]
    cost = Remark(cost_of_next_hint(attempt) or stars_note(attempt), is_quiet=True)
    return PanelMessage(heading, labels.prompt or tr(HOW) * (not hints), remarks=[*hints, cost, *[tally] * (not hints)])


def _draw_hint(canvas: Canvas, at: Point) -> None:
    canvas.icon("question", at, PAD, canvas.theme.accent_text)
