"""The help of either puzzle: a moving example, the rules, and the keys of the screen that it was opened from."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol

from game.base import keys
from game.base.keys import Key
from game.base.words import phrase, tr
from game.play.history import History, Move, Position
from game.play.mode import Link
from game.ui.context import Context
from game.ui.kit.animation import Beat
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    LINE,
    PAD,
    PANEL_RADIUS,
    RADIUS,
    REST,
    ROW,
    SIDE,
    SMALL_GAP,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import BODY, HEADING, LABEL, SMALL
from game.ui.screen import Screen

HELP = Link(phrase("Help"), "f1", "")

_RULES_TITLE, _UPPER, _LOWER = split(inset(FIELD, PAD, GAP), BUTTON_HEIGHT, 250, REST, gap=SMALL_GAP)
_EXAMPLE, _BESIDE = split_across(_UPPER, 250, REST, gap=PAD)
_KEYS_TITLE, _KEYS = split(inset(SIDE, PAD, GAP), BUTTON_HEIGHT, REST, gap=SMALL_GAP)
_SPELT = {",": phrase("Comma"), ".": phrase("Full stop")}  # alone, they would pass for dust
_SPEED = 0.6  # of its animation
_RULES_BESIDE = 2  # how many of the rules go beside the example; the rest go under it


class View(Protocol[Position, Move]):
    """The picture of a position, which moves to keep up with a history."""

    def follow(self, history: History[Position, Move], speed: float) -> bool: ...

    def advance(self, seconds: float) -> None: ...


class Example(NamedTuple, Generic[Position, Move]):
    """A game that makes the same moves over and over."""

    history: History[Position, Move]
    moves: Sequence[Move]
    view: View[Position, Move]
    draw: Callable[[Canvas], None]  # as if it filled the field


class HelpScreen(Screen, Generic[Position, Move]):
    link = HELP

    def __init__(self, context: Context, example: Example[Position, Move], rules: Sequence[str]) -> None:
        self._context = context
        self._example = example
        self._rules = rules
        self.listed = _keys_that_work(context)
        self._next_move = Beat(seconds=2)
        example.view.follow(example.history, _SPEED)

    @property
    def title(self) -> str:
        return tr(HELP.label)

    def buttons(self) -> list[Button]:
        return packed(_KEYS_TITLE, Button(tr("Close"), keys.CLOSE, self._context.back))

    @property
    def needs_time(self) -> bool:
        return True

    def advance(self, seconds: float) -> None:
        history, moves, view, _ = self._example
        if self._next_move.is_due_after(seconds):
            if history.done < len(moves):
                history.play(moves[history.done])
            else:
                history.rewind_to(lambda position: position == history.start)
        view.advance(seconds)
        view.follow(history, _SPEED)

    def draw(self, canvas: Canvas) -> None:
        _draw_titled_panel(canvas, FIELD, _RULES_TITLE, tr("How to play"))
        _draw_titled_panel(canvas, SIDE, _KEYS_TITLE, tr("Keys"))
        self._example.draw(canvas.shrunk(FIELD, _EXAMPLE))
        _draw_rules(canvas, _BESIDE, self._rules[:_RULES_BESIDE], first_number=1)
        _draw_rules(canvas, _LOWER, self._rules[_RULES_BESIDE:], first_number=_RULES_BESIDE + 1)
        pitch = min(ROW, _KEYS.height / len(self.listed))
        for key, line in zip(self.listed, split(_KEYS, *[pitch] * len(self.listed)), strict=True):
            _draw_key(canvas, line, key)


def _keys_that_work(context: Context) -> list[Key]:
    """The keys of the screen that is showing, and then those of any screen. The first to have a key wins."""
    screen = context.screen
    of_buttons = [button.key for button in screen.buttons()]
    names = [one.link.key for one in context.tab.destinations]
    links = Key(tuple(names), phrase("the screens in the top bar"), f"{min(names)}–{max(names)}".upper())
    anywhere = links, keys.OTHER_PUZZLE, keys.OPTIONS, keys.PASTE, keys.MUTE, keys.FULL_SCREEN
    listed: list[Key] = []
    for key in *screen.keys, *of_buttons, *anywhere:
        if key.meaning and not any(key.meaning == other.meaning or str(key) == str(other) for other in listed):
            listed.append(key)
    return listed


def _draw_titled_panel(canvas: Canvas, panel: Rect, title_line: Rect, title: str) -> None:
    canvas.box(panel, canvas.theme.panel, PANEL_RADIUS)
    canvas.text(title, title_line, HEADING, canvas.theme.text)


def _draw_rules(canvas: Canvas, rect: Rect, rules: Sequence[str], first_number: int) -> None:
    """The rules go one under another, each with its number in a badge."""
    theme = canvas.theme
    for number, rule in enumerate(rules, first_number):
        _, under_gap = split(rect, 14, REST)
        margin, words = split_across(under_gap, 24, REST, gap=12)
        first_line, _ = split(margin, BODY.leading, REST)
        badge = centred(first_line.center, LINE)
        canvas.box(badge, theme.tile, RADIUS)
        canvas.text(str(number), badge, SMALL, theme.accent_text, CENTRE)
        below = canvas.paragraph(rule, words, BODY, theme.text)
        rect = rect.move(0, below.y - rect.y)


def _draw_key(canvas: Canvas, rect: Rect, key: Key) -> None:
    left, right = split_across(rect, 114, REST)
    name = str(key)
    if name in _SPELT:
        name = tr(_SPELT[name])
    canvas.text(name, left, LABEL, canvas.theme.accent_text)
    canvas.text(tr(key.meaning), right, BODY, canvas.theme.text)
