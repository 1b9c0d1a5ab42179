"""What a game of either puzzle has around its board or table: the mode's title and buttons, undo, and playback."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from game.base import keys
from game.base.chapters import Level
from game.base.words import tr
from game.play.attempt import Attempt
from game.play.history import Move, Position
from game.play.mode import Action, Labels, Mode
from game.play.playback import Playback
from game.play.stars import HelpUsed
from game.ui.kit.button import Button, Look, labelled, packed, row, unlabelled
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    GAP,
    PANEL,
    REST,
    ROW,
    SMALL_GAP,
    TINY_GAP,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import TITLE_LINE, PanelMessage, draw_heading, draw_message, draw_stars
from game.ui.kit.text import BODY, LABEL, LARGE, SMALL, TextStyle, dotted
from game.ui.screen import Screen
from game.ui.wait import Wait

_CHOICES, UNDER_CHOICES = split(PANEL, ROW, REST, gap=GAP)
_, _WAIT, _ = split(UNDER_CHOICES, 3 * ROW, BUTTON_HEIGHT, REST, gap=GAP)  # under the message that it is dealing
_NAME_LINE, _STARS = split_across(TITLE_LINE, REST, 87, gap=SMALL_GAP)
_NARROWEST_CAPTION = 50  # with no more room than this, it is left out


def button(action: Action, look: Look = "plain", text: TextStyle = LABEL) -> Button:
    """The button for something that a mode offers."""
    label, key, run, enabled, is_chosen = action
    return Button(label, key, run, enabled, "chosen" if is_chosen else look, text=text)


def panel_of(mode: Mode[Level]) -> Rect:
    """What is left of the panel when the mode's choices have their row."""
    return UNDER_CHOICES if mode.choices() else PANEL


def mode_buttons(mode: Mode[Level], shows_choices: bool = True) -> list[Button]:
    """A mode's choices go above the panel, and its actions beside the title."""
    choices = [button(choice, text=SMALL) for choice in mode.choices()]
    actions = [button(action, text=SMALL) for action in mode.actions()]
    shown = [choice for choice in labelled(choices) if choice.enabled and shows_choices]
    only_keys = [choice for choice in choices if choice not in shown]
    return [
        *row(_CHOICES, *shown, gap=TINY_GAP),
        *only_keys,
        *packed(inset(TITLE_LINE, 0, SMALL_GAP), *labelled(actions)),
        *unlabelled(actions),
    ]


def draw_title(canvas: Canvas, labels: Labels, subtitle: str, stars: int | None = None) -> None:
    beside = draw_heading(canvas, labels.name, subtitle, _NAME_LINE)
    if beside.width > _NARROWEST_CAPTION:
        canvas.text(labels.caption, beside.move(0, SMALL_GAP), BODY, canvas.theme.quiet)
    if stars is not None:
        draw_stars(canvas, _STARS, stars)


def stars_in_title(mode: Mode[Level], attempt: Attempt[Level, Position, Move]) -> int | None:
    """The most stars that have been won here, unless a win's own stars are showing."""
    return None if attempt.is_won else mode.stars_won


def stars_note(attempt: Attempt[Level, Position, Move]) -> str:
    """What the help so far has cost."""
    match attempt.help_counted:
        case HelpUsed.SOLVER:
            return tr("The solver has made a move, so this game earns no stars. Restart to earn one.")
        case HelpUsed.HINT:
            return tr("You had help, so a win earns one star. Tomorrow you can go for three.")
    return ""


def cost_of(cost: HelpUsed, attempt: Attempt[Level, Position, Move]) -> str:
    """What some help would cost, if that is more than has been lost already."""
    if cost <= attempt.help_counted or attempt.is_won:
        return ""
    if cost is HelpUsed.HINT:
        return tr("After this help, this game can earn only one star until tomorrow.")
    return tr("The solver's win earns no stars, and yours today earns one.")


def cost_of_next_hint(attempt: Attempt[Level, Position, Move]) -> str:
    """A warning, if the next hint would be the first to cost stars."""
    hint = attempt.next_hint
    if not hint or hint.is_free or attempt.is_helped:
        return ""
    return tr("After another hint, this game can earn only one star until tomorrow.")


def undo_button(mode: Mode[Level], attempt: Attempt[Level, Position, Move]) -> Button:
    """Held down, Undo stops at a restart, and a fresh press crosses it."""
    if instead := mode.undo():
        return button(instead)
    history = attempt.history
    return Button(tr("Undo"), keys.UNDO, attempt.undo, history.can_undo, repeats=not history.is_after_restart)


def redo_button(attempt: Attempt[Level, Position, Move]) -> Button:
    return Button(tr("Redo"), keys.REDO, attempt.redo, attempt.history.can_redo, repeats=bool(attempt.history.undone))


def playback_buttons(rect: Rect, playback: Playback) -> list[Button]:
    has_more = not playback.finished
    label = tr("Resume") if playback.paused else tr("Pause")
    other = tr("Pause") if playback.paused else tr("Resume")
    return row(
        rect,
        Button(label, keys.PAUSE, playback.toggle, has_more, other_label=other),
        Button(tr("Prev"), keys.STEP_BACK, partial(playback.step, -1), playback.done > 0, repeats=True),
        Button(tr("Next"), keys.STEP_ON, partial(playback.step, 1), has_more, repeats=True),
        Button("−", keys.SLOWER, partial(playback.change_speed, -1), text=LARGE, repeats=True),
        Button("+", keys.FASTER, partial(playback.change_speed, 1), text=LARGE, repeats=True),
    )


def playback_heading(playback: Playback) -> str:
    if playback.finished:
        return tr("The solver is done")
    if playback.paused:
        return tr("Paused")
    return tr("The solver is playing")


def playback_note(playback: Playback, before: int = 0, showing: int | None = None) -> str:
    """`3 of 10 · 2× speed`, counting the moves that were made before it began.

    `showing` is the index of the move that is showing, if that is not yet the next one.
    """
    if showing is None:
        showing = playback.done
    step = min(showing + 1, playback.length)
    count = tr("{number} of {all}", number=before + step, all=before + playback.length)
    if playback.speed == 1:
        return count
    return dotted(count, tr("{speed}× speed", speed=f"{playback.speed:g}"))


class WaitingScreen(Screen, Generic[Level]):
    """What a mode shows while it has no attempt."""

    def __init__(
        self, mode: Mode[Level], draw_field: Callable[[Canvas], None], on_field: Callable[[], list[Button]] = list
    ) -> None:
        """`on_field` gives the buttons that go where the board or the table would be."""
        self._mode = mode
        self._draw_field = draw_field
        self._on_field = on_field
        self._wait = Wait(mode.context.workers.dealer, mode, _WAIT)

    @property
    def title(self) -> str:
        name = self._mode.labels().name
        return tr("{name} - dealing", name=name) if self._mode.is_dealing else name

    def refresh(self) -> None:
        self._wait.refresh()

    @property
    def needs_time(self) -> bool:
        return self._wait.is_on

    def advance(self, seconds: float) -> None:
        self._wait.advance(seconds)

    def buttons(self) -> list[Button]:
        buttons = self._wait.buttons() + mode_buttons(self._mode) + self._on_field()
        if undo := self._mode.undo():
            buttons += row(BOTTOM_ROW, button(undo))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        message = PanelMessage(tr("Dealing…"), tr("The hardest games take a moment to find."))
        if self._wait.was_stopped:
            message = PanelMessage(tr("Dealing was stopped"), tr("Choose other rules, or ask for a new game."))
        elif not self._mode.is_dealing:
            message = PanelMessage(tr("No game was found for these rules"), tr("Choose other rules."), "bad")
        self._draw_field(canvas)
        draw_title(canvas, self._mode.labels(), "")
        draw_message(canvas, panel_of(self._mode), message)
        self._wait.draw(canvas)
