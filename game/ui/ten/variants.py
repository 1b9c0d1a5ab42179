"""Choosing a variant: another target, cards in order, or the 24 game."""

from collections.abc import Callable
from functools import partial

from game.play.progress import UNSOUND
from game.ten.hand import HIGHEST_CARD, HIGHEST_TARGET, PLAIN, TWENTY_FOUR, Rules, checked_rules
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.form import control_rect, draw_form, row_rect, switch
from game.ui.kit.layout import Rect
from game.ui.screen import Screen
from game.ui.services import Services


def current_rules(services: Services) -> Rules:
    try:
        return checked_rules(Rules(*services.progress.get("rules")))
    except UNSOUND:
        return PLAIN


def choose_rules(services: Services, rules: Rules) -> None:
    services.progress.put("rules", list(rules))


def describe(rules: Rules) -> str:
    """What a player must be reminded of, besides the target."""
    return "keep their order" if rules.in_order else ""


class VariantsScreen(Screen):
    def __init__(self, services: Services, back: Callable[[], None]) -> None:
        super().__init__(services)
        self._back = back
        self._typed = ""  # the digits of a new target; the first one replaces the old target

    @property
    def title(self) -> str:
        return "Variants"

    def enter(self) -> None:
        self._typed = ""

    def _choose(self, rules: Rules) -> None:
        self._typed = ""
        choose_rules(self.services, rules)

    def _type(self, text: str) -> None:
        if text and not 1 <= int(text) <= HIGHEST_TARGET:
            self.services.toast.show(f"A target runs from 1 to {HIGHEST_TARGET:,}")
            return
        self._choose(current_rules(self.services)._replace(target=int(text or PLAIN.target)))
        self._typed = text

    def buttons(self) -> list[Button]:
        rules = current_rules(self.services)
        is_24 = rules.highest == HIGHEST_CARD
        other_game = (PLAIN if is_24 else TWENTY_FOUR)._replace(in_order=rules.in_order)
        pad = [Button(d, d, partial(self._type, self._typed + d), size=19, shown_key="") for d in "1234567890"]
        erase = Button("Rub out", "backspace", partial(self._type, str(rules.target)[:-1]), icon="erase")
        plain = Button("Plain Make 10", "p", partial(self._choose, PLAIN), rules != PLAIN)
        return [
            switch(0, "t", is_24, partial(self._choose, other_game)),
            switch(1, "o", rules.in_order, partial(self._choose, rules._replace(in_order=not rules.in_order))),
            *row(Rect(row_rect(3).topleft, (row_rect(3).width, 48)), *pad, erase, gap=6, even=True),
            *row(
                Rect(220, 560, 680, 46), plain, Button("Done", "enter escape", self._back, style="primary"), even=True
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        rows = [
            ("The 24 game", "Cards from 1 to 13, and a target of 24."),
            ("Keep the cards in order", "As on a ticket: only signs and brackets may be added."),
            ("Target", f"Type any number from 1 to {HIGHEST_TARGET:,}."),
        ]
        draw_form(canvas, "Variants", rows)
        field = control_rect(2)
        canvas.box(field, canvas.theme.hollow, 12)
        canvas.box(field, canvas.theme.accent, 12, border=1.5)
        canvas.text(str(current_rules(self.services).target), field.center, 22, canvas.theme.text, "Bold", CENTRE)
