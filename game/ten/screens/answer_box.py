"""The box at the foot of the table, into which an answer or some cards are typed."""

from collections.abc import Callable
from functools import partial

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.hand import LONGEST_TEXT
from game.ten.rules.reading.formula import can_begin
from game.ten.screens import keys
from game.ten.screens.table_view import LOW_ROW
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.text_box import TextBox

# The box shows these for a new line and a tab, which may part two steps or two cards.
_NEW_LINE, _TAB = "↵", "⇥"


class AnswerBox:
    def __init__(
        self, context: Context, write: Callable[[str], None], on_try: Callable[[str], None] = lambda refusal: None
    ) -> None:
        """`write` is given what has been typed, and may refuse it with InputError.

        `on_try` is given an empty text before each thing that the player does, and then the reason if that is refused.
        """
        self.box = TextBox(LOW_ROW, LONGEST_TEXT)
        self.refusal = ""
        self._context = context
        self._write = write
        self._on_try = on_try

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something with the cards or the box, or say why not."""
        self.refusal = ""
        self._on_try("")
        try:
            action()
        except InputError as error:
            self.refusal = str(error)
            self._on_try(self.refusal)
            self._context.speaker.play(sound.REFUSE)

    @property
    def typed(self) -> str:
        """What is in the box, with its lines."""
        return self.box.text.replace(_NEW_LINE, "\n").replace(_TAB, "\t")

    def _submit(self) -> None:
        self._write(self.typed)
        self.box.clear()

    def type(self, press: Press) -> bool:
        """Says whether the box took the key. While it is empty, keys keep their other meanings."""
        if self.box.is_empty and not can_begin(press.text[:1]):
            # Backspace is swallowed, as held down it would empty the box and then go on to undo the game.
            return press.name in keys.ERASE
        is_a_buttons_key = press.name in keys.SUBMIT or press.name in keys.DROP
        if is_a_buttons_key or not self.box.takes(press):
            return False
        self.attempt(partial(self.box.press, press))
        return True

    def paste(self, text: str) -> bool:
        one_line = _NEW_LINE.join(text.lstrip(" \r\n").rstrip().splitlines()).replace("\t", _TAB)
        self.attempt(partial(self.box.insert, one_line))
        return True

    def buttons(self, label: str = "") -> list[Button]:
        """There are none while it is empty. They are yet to be placed."""
        if self.box.is_empty:
            return []
        return [
            Button(tr("Clear"), keys.DROP, partial(self.attempt, self.box.clear)),
            Button(label or tr("Work it out"), keys.SUBMIT, partial(self.attempt, self._submit), look="primary"),
        ]

    def draw(self, canvas: Canvas, prompt: str) -> None:
        self.box.draw(canvas, prompt, bool(self.refusal) and not self.box.is_empty)
