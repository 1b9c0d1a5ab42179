"""The help of either puzzle: a moving example, the rules, and every key that has been declared."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol

from game.base import keys
from game.base.keys import Key, KeyGroup
from game.base.words import phrase, tr
from game.play.history import History, Move, Position
from game.play.mode import Link
from game.ui import options
from game.ui.context import Context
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
    SIDE,
    SMALL_GAP,
    TINY_GAP,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, HEADING, LABEL, SMALL
from game.ui.screen import Screen

HELP = Link(phrase("Help"), "f1", "")

_RULES_TITLE, _UPPER, _LOWER = split(inset(FIELD, PAD, GAP), BUTTON_HEIGHT, 250, REST, gap=SMALL_GAP)
_EXAMPLE, _BESIDE = split_across(_UPPER, 250, REST, gap=PAD)
_KEYS_TITLE, _KEYS = split(inset(SIDE, PAD, GAP), BUTTON_HEIGHT, REST, gap=SMALL_GAP)
_SPELT = {",": phrase("Comma"), ".": phrase("Full stop")}  # alone, they would pass for dust
_PACE, _SPEED = 2.0, 0.6  # the example's seconds a move, and how fast its animation runs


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

    def __init__(
        self, context: Context, example: Example[Position, Move], rules: Sequence[str], groups: Sequence[KeyGroup]
    ) -> None:
        self._context, self._example, self._rules = context, example, rules
        links = KeyGroup(phrase("Screens"), [Key((one.link.key,), one.link.label) for one in context.tab.linked])
        of_modes = [one.keys for one in context.tab.destinations if one.keys and one.keys.keys]
        self._lines: list[KeyGroup | Key] = []
        for group in groups[0], keys.GAME, links, *of_modes, *groups[1:], keys.ANYWHERE, options.KEYS, keys.UNSAVED:
            self._lines += [group, *group.keys]
        self.scroller = self._list = ScrollList(_KEYS, _KEYS.height / 19)
        self._list.resize(len(self._lines))
        self._waited = 0.0
        example.view.follow(example.history, _SPEED)

    @property
    def title(self) -> str:
        return tr(HELP.label)

    def buttons(self) -> list[Button]:
        return packed(_KEYS_TITLE, Button(tr("Close"), keys.CLOSE, self._context.back))

    def press(self, key: str) -> None:
        self._list.press(key)

    @property
    def needs_time(self) -> bool:
        return True

    def advance(self, seconds: float) -> None:
        history, moves, view, _ = self._example
        is_due, self._waited = divmod(self._waited + seconds, _PACE)
        if is_due and history.done < len(moves):
            history.play(moves[history.done])
        elif is_due:
            history.rewind_to(lambda position: position == history.start)
        view.advance(seconds)
        view.follow(history, _SPEED)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for panel, rect, title in (FIELD, _RULES_TITLE, tr("How to play")), (SIDE, _KEYS_TITLE, tr("Keys")):
            canvas.box(panel, theme.panel, PANEL_RADIUS)
            canvas.text(title, rect, HEADING, theme.text)
        self._example.draw(canvas.shrunk(FIELD, _EXAMPLE))
        for rect, first, rules in (_BESIDE, 1, self._rules[:2]), (_LOWER, 3, self._rules[2:]):
            for number, rule in enumerate(rules, first):
                margin, words = split_across(split(rect, 14, REST)[1], 24, REST, gap=12)
                badge = centred(split(margin, BODY.leading)[0].center, LINE)
                canvas.box(badge, theme.tile, RADIUS)
                canvas.text(str(number), badge, SMALL, theme.accent_text, CENTRE)
                rect = rect.move(0, canvas.paragraph(rule, words, BODY, theme.text).y - rect.y)
        for index, rect in self._list.rows(canvas):
            if isinstance(line := self._lines[index], KeyGroup):
                canvas.box(inset(rect, 0, TINY_GAP), theme.hollow, SMALL_GAP)
                canvas.text(tr(line.title), inset(rect, SMALL_GAP, 0), SMALL, theme.quiet)
            else:
                left, right = split_across(inset(rect, SMALL_GAP, 0), 108, REST)
                canvas.text(tr(_SPELT[str(line)]) if str(line) in _SPELT else str(line), left, LABEL, theme.accent_text)
                canvas.text(tr(line.meaning), right, BODY, theme.text)
