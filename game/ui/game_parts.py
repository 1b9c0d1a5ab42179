"""What a game of either puzzle has around its board or table: the mode's title and buttons, undo, and playback."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from game.base import keys
from game.base.chapters import Level
from game.base.words import tr, trn
from game.play.attempt import Attempt
from game.play.history import Move, Position
from game.play.mode import Action, Labels, Mode
from game.play.playback import Playback
from game.ui.context import Context
from game.ui.kit.animation import Timer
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

CHOICES, UNDER_CHOICES = split(PANEL, ROW, REST, gap=GAP)
_, _WAIT, _ = split(UNDER_CHOICES, 3 * ROW, BUTTON_HEIGHT, REST, gap=GAP)  # under the message that it is dealing
_NAME_LINE, _STARS = split_across(TITLE_LINE, REST, 87, gap=SMALL_GAP)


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
        *row(CHOICES, *shown, gap=TINY_GAP),
        *only_keys,
        *packed(inset(_NAME_LINE, 0, SMALL_GAP), *labelled(actions)),
        *unlabelled(actions),
    ]


def draw_title(canvas: Canvas, labels: Labels, subtitle: str) -> None:
    beside = draw_heading(canvas, labels.name, subtitle, _NAME_LINE)
    if beside.width > 50:  # With less room, the caption is left out.
        canvas.text(labels.caption, beside.move(0, SMALL_GAP), BODY, canvas.theme.quiet)


def best_so_far(mode: Mode[Level]) -> str:
    """In words, so that it is not taken for the stars of this game."""
    return trn("best so far: {n} star", "best so far: {n} stars", mode.stars_won) if mode.stars_won else ""


class TitleStars:
    """The stars of this game, beside its title. One that goes out swells and falls away, so that it is seen to."""

    def __init__(self, context: Context, lit: int) -> None:
        self.timer = Timer()
        self._context = context
        self._lit = self._before = lit

    def follow(self, lit: int) -> None:
        if lit != self._lit:
            self._before, self._lit = self._lit, lit
            self.timer.start(self._context.motion(0.8))

    def draw(self, canvas: Canvas) -> None:
        draw_stars(canvas, _STARS, self._lit)
        if self.timer.running:
            time = self.timer.progress
            for place in split_across(_STARS, REST, REST, REST)[self._lit : self._before]:
                size = round(place.width * (0.9 + 3 * time) * (1 - time))
                canvas.icon("star", place.move(0, 60 * time**2).center, size, canvas.theme.accent)


def undo_button(mode: Mode[Level], attempt: Attempt[Level, Position, Move]) -> Button:
    """Held down, Undo stops at a restart, and a fresh press crosses it."""
    if instead := mode.undo():
        return button(instead)
    history = attempt.history
    return Button(tr("Undo"), keys.UNDO, attempt.undo, history.can_undo, repeats=not history.is_after_restart)


def redo_button(attempt: Attempt[Level, Position, Move]) -> Button:
    return Button("", keys.REDO, attempt.redo, attempt.history.can_redo, repeats=bool(attempt.history.undone))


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


def speed_note(playback: Playback) -> str:
    return "" if playback.speed == 1 else tr("{speed}× speed", speed=f"{playback.speed:g}")


def playback_note(playback: Playback) -> str:
    """`3 of 10 · 2× speed`."""
    step = min(playback.done + 1, playback.length)
    return dotted(tr("{number} of {all}", number=step, all=playback.length), speed_note(playback))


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
