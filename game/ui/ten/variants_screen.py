"""Choosing a variant: another target, cards in order, whole numbers, or the 24 game."""

from collections.abc import Callable
from functools import partial

from game.store.progress import Progress
from game.store.settings import RULES
from game.ten.hand import HIGHEST_CARD, HIGHEST_TARGET, PLAIN, TWENTY_FOUR, Rules
from game.ui.feedback import Feedback
from game.ui.keys import UNDO
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.form import ROWS, control_rect, draw_form, switch
from game.ui.kit.layout import BUTTON_HEIGHT, split
from game.ui.kit.text import HEADING, LARGE
from game.ui.screen import Screen
from game.ui.ten import keys
from game.words import tr

_PAD, _ACTIONS = (split(rect, BUTTON_HEIGHT + 4)[0] for rect in ROWS[4:])


class VariantsScreen(Screen):
    takes_text = True

    def __init__(self, progress: Progress, feedback: Feedback, back: Callable[[], None]) -> None:
        self._progress, self._feedback, self._back = progress, feedback, back
        self._typed = ""  # the digits of a new target; the first one replaces the old target
        self._before = progress[RULES]  # as they were when the player came here

    @property
    def title(self) -> str:
        return tr("Variants")

    def enter(self) -> None:
        self._typed, self._before = "", self._progress[RULES]

    def _choose(self, rules: Rules, typed: str = "") -> None:
        self._progress[RULES], self._typed = rules, typed

    def _type(self, text: str) -> None:
        if text and not 1 <= int(text) <= HIGHEST_TARGET:
            self._feedback.toast.show(tr("A target runs from 1 to {highest}", highest=f"{HIGHEST_TARGET:,}"))
        else:
            self._choose(self._progress[RULES]._replace(target=int(text or PLAIN.target)), text)

    def buttons(self) -> list[Button]:
        rules = self._progress[RULES]
        is_24 = rules.highest == HIGHEST_CARD
        other_game = (PLAIN if is_24 else TWENTY_FOUR)._replace(in_order=rules.in_order, whole=rules.whole)
        pad = [
            Button(digit, keys.TARGET.nth(at), partial(self._type, self._typed + digit), text=LARGE, shows_key=False)
            for at, digit in enumerate(keys.TARGET.names)
        ]
        erase = Button("", keys.RUB_OUT, partial(self._type, str(rules.target)[:-1]), icon="erase")
        plain = Button(tr("Plain Make 10"), keys.PLAIN, partial(self._choose, PLAIN), rules != PLAIN)
        return [
            switch(0, keys.TWENTY_FOUR, is_24, partial(self._choose, other_game)),
            switch(
                1, keys.IN_ORDER, rules.in_order, partial(self._choose, rules._replace(in_order=not rules.in_order))
            ),
            switch(2, keys.WHOLE, rules.whole, partial(self._choose, rules._replace(whole=not rules.whole))),
            *row(_PAD, *pad, erase, gap=6, even=True),
            *row(
                _ACTIONS,
                Button(tr("Undo"), UNDO, partial(self._choose, self._before), rules != self._before),
                plain,
                Button(tr("Done"), keys.DONE, self._back, look="primary"),
                even=True,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        rows = [
            (tr("The 24 game"), tr("Cards from 1 to 13, and a target of 24.")),
            (tr("Keep the cards in order"), tr("As on a ticket: only signs and brackets may be added.")),
            (tr("Whole numbers only"), tr("No step may give a fraction or a negative number.")),
            (tr("Target"), tr("Type any number from 1 to {highest}.", highest=f"{HIGHEST_TARGET:,}")),
        ]
        draw_form(canvas, self.title, rows)
        field = control_rect(3)
        canvas.box(field, canvas.theme.hollow, 12)
        canvas.box(field, canvas.theme.accent, 12, border=1.5)
        canvas.text(str(self._progress[RULES].target), field, HEADING, canvas.theme.text, CENTRE)
