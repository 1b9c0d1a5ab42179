"""Choosing a game, with one control; and behind that control, each rule by itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.base.keys import UNDO, Key
from game.base.words import tr
from game.store.settings import Setting
from game.ten.rules.expression import OPERATORS, signs
from game.ten.rules.hand import COUNTDOWN, GAMES, HIGHEST_TARGET, LARGE_CARDS, SIZES, Rules, game_of
from game.ten.rules.teaching.instructions import game_name
from game.ten.screens import keys
from game.ten.screens.table_view import GAMES_ROW
from game.ui.context import Context
from game.ui.kit.button import Button, Look, packed, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAD, TINY_GAP
from game.ui.kit.setting_list import TITLE_ROW, NumberField, SettingList, SettingRow, chips, switch
from game.ui.kit.text import LARGE, SMALL
from game.ui.screen import Screen

_DECKS = {"0–9": (0, 9), "1–9": (1, 9), "1–13": (1, 13)}


def rules_button(context: Context, setting: Setting[Rules], look: Look = "plain", deals: bool = True) -> Button:
    return Button(
        tr("Rules"), keys.RULES, lambda: context.show(RulesScreen(context, setting, deals)), look=look, text=SMALL
    )


def game_control(rules: Rules, choose: Callable[[Rules], None], behind: Sequence[Button] = ()) -> list[Button]:
    """Along the top of the table. A game is lit unless its target has been changed."""
    game = GAMES[game_of(rules)]
    chosen = game if game.game or game.target == rules.target else None
    games = chips({game_name(one): one for one in GAMES.values()}, chosen, keys.GAME, choose)
    games = [replace(one, look="chosen felt" if one.look == "chosen" else "felt", text=SMALL) for one in games]
    return row(GAMES_ROW, *games, *behind, gap=TINY_GAP)


class RulesScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, setting: Setting[Rules], deals: bool) -> None:
        """`deals` is whether the rules are for dealing hands, and not for looking them up."""
        self._context, self._setting, self._deals = context, setting, deals
        self._list, self._before = SettingList(in_view=7), self._rules
        self._target = NumberField(
            HIGHEST_TARGET, lambda target: self._change(self._rules._replace(target=target)), context.toast.show
        )

    @property
    def title(self) -> str:
        return tr("Rules")

    @property
    def _rules(self) -> Rules:
        return self._context.progress[self._setting]

    def _change(self, rules: Rules) -> None:
        self._context.progress[self._setting] = rules

    def _choose(self, rules: Rules) -> None:
        self._change(rules)
        self._target.set(rules.target)

    def _dealing_rows(self, rules: Rules) -> list[SettingRow]:
        """A game with its own deck decides all of these, but for Countdown's large cards."""
        if rules.game:
            large = {str(count): rules._replace(large=count) for count in range(len(LARGE_CARDS) + 1)}
            choice = SettingRow(tr("Large cards"), "25, 50, 75, 100", chips(large, rules, keys.LARGE, self._choose))
            return [choice] * (rules.game == COUNTDOWN.game and self._deals)
        sizes = {str(size): rules._replace(size=size) for size in SIZES}
        decks = {name: rules._replace(lowest=lowest, highest=highest) for name, (lowest, highest) in _DECKS.items()}
        return [
            SettingRow(tr("Target"), tr("Type a number."), self._target.buttons(rules.target, keys.ERASE)),
            SettingRow(tr("Number of cards"), "", chips(sizes, rules, keys.SIZE, self._choose)),
            SettingRow(tr("Cards"), "", chips(decks, rules, keys.DECK, self._choose)),
        ]

    def _answering_rows(self, rules: Rules) -> list[SettingRow]:
        def toggle(sign: str, key: Key) -> Button:
            """The last sign stays."""
            flipped = "".join(one for one in OPERATORS if (one in rules.signs) != (one == sign))
            flip = partial(self._choose, rules._replace(signs=flipped or sign))
            return Button(signs(sign), key, flip, look="chosen" if sign in rules.signs else "plain", text=LARGE)

        def rule(label: str, note: str, key: Key, is_on: bool, flipped: Rules) -> SettingRow:
            return SettingRow(label, note, [switch(key, is_on, partial(self._choose, flipped))])

        whole, in_order, any_cards = rules.whole, rules.in_order, rules.any_cards
        return [
            SettingRow(tr("Signs"), tr("Click one to turn it off."), [*map(toggle, OPERATORS, keys.SIGNS)]),
            rule(
                tr("Whole numbers only"),
                tr("No fractions or negatives on the way."),
                keys.WHOLE,
                whole,
                rules._replace(whole=not whole),
            ),
            rule(
                tr("Cards in order"),
                tr("Use them in the order shown."),
                keys.IN_ORDER,
                in_order,
                rules._replace(in_order=not in_order),
            ),
            rule(
                tr("Spare cards allowed"),
                tr("You need not use every card."),
                keys.ANY_CARDS,
                any_cards,
                rules._replace(any_cards=not any_cards),
            ),
        ]

    def buttons(self) -> list[Button]:
        undo = [Button(tr("Undo"), UNDO, partial(self._choose, self._before))] * (self._rules != self._before)
        done = Button(tr("Done"), keys.DONE, self._context.back, look="primary")
        rows = self._list.place([*self._dealing_rows(self._rules), *self._answering_rows(self._rules)])
        return [*rows, *packed(TITLE_ROW, *undo, done, padding=PAD)]

    def press(self, key: str) -> None:
        if key in keys.TARGET and not self._rules.game:
            self._target.type(key)

    def draw(self, canvas: Canvas) -> None:
        self._list.draw(canvas, tr("Rules: {game}", game=game_name(self._rules)))
