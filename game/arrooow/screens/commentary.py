"""What the game says about a board and about how it is going."""

from typing import NamedTuple

from game.arrooow.play.attempt import BoardAttempt, HintStep, Phase
from game.arrooow.rules.board import CLEARED, Board, Cell, arrow_count, is_stuck, place
from game.arrooow.rules.difficulty import odds
from game.arrooow.rules.generating.fairness import NONE
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import chapter_of
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, SEARCH, partners_of
from game.arrooow.screens.loss_words import on_stranded
from game.base.words import phrase, tr, trn
from game.play.mode import Labels
from game.play.stars import HelpUsed
from game.ui.game_parts import cost_of_next_hint, stars_note
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAD, Point
from game.ui.kit.parts import Facts, PanelMessage, Remark
from game.ui.kit.text import dotted


class _Words(NamedTuple):
    name: str
    advice: str  # to whoever is about to play


_ALONE = _Words(
    phrase("Leave no arrow alone"),
    phrase("You never need to guess here. A tap loses only if it leaves an arrow with no possible partner."),
)
_COUNTING = _Words(
    phrase("Count the partners"),
    phrase("You never need to guess here. Each dead end needs a taker of its own, and each starter a target."),
)
_IN_THE_WAY = _Words(
    phrase("See what is in the way"),
    phrase(
        "You never need to guess here, but counting is not enough. "
        "Two partners can meet only if what is between or under them can leave first."
    ),
)
_SEARCH = _Words(
    phrase("May need trial and error"),
    phrase("Reasoning may not be enough here. Some taps lose in ways that only trying every line shows."),
)
_BY_REASONING = {
    NONE: _Words(phrase("No tap loses"), phrase("No tap can lose on this board.")),
    ALONE: _ALONE,
    OUTNUMBERED: _COUNTING,
    BLOCKED: _IN_THE_WAY._replace(
        advice=phrase(
            "You never need to guess here. Count each arrow's partners, and see whether it can still reach them."
        )
    ),
    SEARCH: _SEARCH,
}
_BY_DIFFICULTY = {"easy": _ALONE, "medium": _COUNTING, "hard": _IN_THE_WAY, "expert": _IN_THE_WAY, "inhuman": _SEARCH}


def draw_hint_mark(canvas: Canvas, at: Point) -> None:
    canvas.icon("question", at, PAD, canvas.theme.accent_text)


def where(cell: Cell) -> str:
    row, column = place(cell)
    return tr("row {row}, column {column}", row=row, column=column)


def searching() -> PanelMessage:
    return PanelMessage(tr("The solver is searching…"))


def title(name: str, position: Board) -> str:
    """For the window."""
    if position == CLEARED:
        return tr("{name} - cleared", name=name)
    if is_stuck(position):
        return tr("{name} - stuck", name=name)
    return trn("{name} - {n} arrow left", "{name} - {n} arrows left", arrow_count(position), name=name)


def facts(analysis: Analysis, reasoning: str | None) -> Facts:
    """The figures of a board. Its reasoning is None until the solver thread has found it."""
    start = analysis.start
    if start.solutions:
        takes = tr(_BY_REASONING[reasoning].name) if reasoning else "…"
        chance = odds(start.win_chance)
    else:
        takes = tr("Unsolvable")
        chance = tr("never")
    return [
        (tr("Reasoning"), takes),
        (tr("Chance with random taps"), chance),
        (tr("Solutions"), f"{start.solutions:,}"),
        (tr("Positions"), f"{analysis.positions:,}"),
    ]


def counts(attempt: BoardAttempt, best: int | None) -> str:
    """The line under the title."""
    history = attempt.history
    return dotted(
        tr("Taps {count}", count=len(history.moves)),
        tr("Unsolvable") if attempt.is_unsolvable else tr("Par {par}", par=attempt.par or "…"),
        tr("Best {count}", count=best) if best else "",
        "" if attempt.is_won else trn("{n} arrow left", "{n} arrows left", arrow_count(history.position)),
    )


def verdict(attempt: BoardAttempt) -> str:
    """A line on a clear."""
    taps = len(attempt.history.moves)
    if attempt.help_used is HelpUsed.SOLVER:
        return tr("The solver played this one")
    if attempt.help_used is HelpUsed.HINT:
        return trn("{n} tap, with help", "{n} taps, with help", taps)
    if attempt.par is None:
        return trn("{n} tap", "{n} taps", taps)
    if taps == attempt.par:
        return trn("{n} tap: right on par", "{n} taps: right on par", taps)
    return trn("{n} tap: {over} over par", "{n} taps: {over} over par", taps, over=taps - attempt.par)


def on_replay(attempt: BoardAttempt) -> str:
    """Why the solver's taps may not be what the player expects."""
    if attempt.rewound:
        return trn(
            "That position could not be cleared, so the solver went back {n} tap.",
            "That position could not be cleared, so the solver went back {n} taps.",
            attempt.rewound,
        )
    if attempt.is_dfs:
        return tr("It plays the first solution that it finds, which may not be the hinted one.")
    return tr("This is a shortest solution.")


def _on_hints(attempt: BoardAttempt) -> PanelMessage:
    """The last hint. The one that ties arrows answers the question before it, so that question stays in view."""
    shown = attempt.hints[-2:] if attempt.hint_step is HintStep.TIES else attempt.hints[-1:]
    remarks = [Remark(hint.sentence) for hint in shown]
    return PanelMessage(tr("Hint"), remarks=[*remarks, Remark(cost_of_next_hint(attempt), is_quiet=True)])


def _on_held(position: Board, held: Cell) -> PanelMessage:
    partners = partners_of(position, held)
    heading = dotted(
        trn("{n} taker", "{n} takers", len(partners.takers)), trn("{n} target", "{n} targets", len(partners.targets))
    )
    words = tr("A taker could point at the white arrow. A target is one that the white arrow could point at.")
    how = tr("Choose a blue tile to tie the two with a line, as a reminder, or to untie them.")
    remarks = [Remark(how)] if partners.takers or partners.targets else []
    return PanelMessage(heading, words, remarks=[*remarks, Remark(tr("Click anywhere else to play on."))])


def _on_play(attempt: BoardAttempt, labels: Labels) -> PanelMessage:
    """A stage's lesson; or else the idea that the board's difficulty needs, or what its reasoning promises."""
    if attempt.refusal:
        return PanelMessage(tr("That tap is not allowed"), attempt.refusal, "bad")
    remarks = [Remark(attempt.tip, draw_hint_mark), Remark(stars_note(attempt) or labels.tally, is_quiet=True)]
    if labels.prompt:
        return PanelMessage(tr("Clear the board"), remarks=[Remark(labels.prompt), *remarks])
    if chapter_of(attempt.level) is not None:  # a promise might use words that the stages have yet to teach
        return PanelMessage(tr("Clear the board"), tr("Like every stage, it can be reasoned out."), remarks=remarks)
    if attempt.difficulty:
        idea = _BY_DIFFICULTY[attempt.difficulty]
        return PanelMessage(tr(idea.name), tr(idea.advice), remarks=remarks)
    promise = tr(_BY_REASONING[attempt.reasoning].advice) if attempt.reasoning else ""
    return PanelMessage(tr("Clear the board"), promise, remarks=remarks)


def _on_loss(attempt: BoardAttempt) -> PanelMessage:
    heading = tr("No taps are left") if attempt.is_stuck else tr("The board can no longer be cleared")
    if number := attempt.losing_tap:
        return PanelMessage(
            heading, tr("Tap {number} was the mistake. Seeing why costs no stars.", number=number), "bad"
        )
    return PanelMessage(heading, tone="bad")


def _after_win(attempt: BoardAttempt) -> PanelMessage | None:
    """The win itself is told on the board. Beside it goes a stage's tip, as the thing to remember."""
    return PanelMessage(tr("The key to this board"), attempt.tip) if attempt.tip else None


def message(attempt: BoardAttempt, phase: Phase, labels: Labels) -> PanelMessage | None:
    """For the phases in which the panel is only words."""
    match phase:
        case Phase.SEARCHING:
            return searching()
        case Phase.TYING if attempt.held is not None:
            return _on_held(attempt.history.position, attempt.held)
        case Phase.HINTING if not attempt.refusal:
            return _on_hints(attempt)
        case Phase.LOST:
            return _on_loss(attempt)
        case Phase.UNSOLVABLE:
            why = on_stranded(len(attempt.stranded)) if attempt.stranded else ""
            return PanelMessage(tr("This board cannot be cleared"), why, "bad")
        case Phase.WON:
            return _after_win(attempt)
    return _on_play(attempt, labels)
