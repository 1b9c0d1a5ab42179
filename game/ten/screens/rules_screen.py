"""The buttons that choose a game, and the screen that changes each rule by itself."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.base.keys import UNDO, Key
from game.base.words import tr
from game.store.settings import Setting
from game.ten.rules.expression import OPERATORS, signs
from game.ten.rules.hand import COUNTDOWN, GAMES, HIGHEST_TARGET, LARGE_CARDS, PLAIN, SIZES, Rules, game_of
from game.ten.rules.teaching.instructions import game_name
from game.ten.screens import keys
from game.ui.context import Context
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import PAD
from game.ui.kit.setting_list import TITLE_ROW, NumberField, SettingList, SettingRow, chips, switch
from game.ui.kit.text import LARGE, SMALL
from game.ui.screen import Screen

THREE_CARDS = PLAIN._replace(size=3)  # a game that only a worksheet offers
_DECKS = {"0–9": (0, 9), "1–9": (1, 9), "1–13": (1, 13)}


def rules_button(context: Context, setting: Setting[Rules], deals: bool = True) -> Button:
    """The button that opens the screen for changing the rules in a setting."""

    def show() -> None:
        context.show(RulesScreen(context, setting, deals))

    return Button(tr("Change rules"), keys.RULES, show, text=SMALL)


def game_chips(games: dict[str, Rules], rules: Rules, choose: Callable[[Rules], None]) -> list[Button]:
    """A button for each of some games, by its label."""
    return chips(games, _lit_game(games.values(), rules), keys.GAME, choose)


def _lit_game(offered: Iterable[Rules], rules: Rules) -> Rules | None:
    """The game to light for some rules, or None if its target has been changed. Three cards may be a game too."""
    if not rules.has_own_deck and rules.size == THREE_CARDS.size and THREE_CARDS in offered:
        game = THREE_CARDS
    else:
        game = GAMES[game_of(rules)]
    if game.has_own_deck:  # its target is dealt, so any will do
        return game
    return game if game.target == rules.target else None


def named_games() -> dict[str, Rules]:
    return {game_name(game): game for game in GAMES.values()}


def on_felt(chip: Button) -> Button:
    return replace(chip, look="chosen felt" if chip.look == "chosen" else "felt")


def _with_sign_flipped(rules: Rules, sign: str) -> Rules:
    """Allow a sign that was not allowed, or the other way round. The last sign stays."""
    allowed = set(rules.signs) ^ {sign}
    if not allowed:
        return rules
    return rules._replace(signs="".join(one for one in OPERATORS if one in allowed))


class RulesScreen(Screen):
    keys = keys.ANY_SIGN, keys.TARGET
    takes_text = True

    def __init__(self, context: Context, setting: Setting[Rules], deals: bool) -> None:
        """`deals` is whether the rules are for dealing hands, and not for looking them up."""
        self._context = context
        self._setting = setting
        self._deals = deals
        self._list = SettingList(in_view=7)
        self._before = self._rules
        self._target = NumberField(HIGHEST_TARGET, self._change_target, context.toast.show)

    @property
    def title(self) -> str:
        return tr("Rules")

    @property
    def _rules(self) -> Rules:
        return self._context.progress[self._setting]

    def _change(self, rules: Rules) -> None:
        self._context.progress[self._setting] = rules

    def _change_target(self, target: int) -> None:
        self._change(self._rules._replace(target=target))

    def _choose(self, rules: Rules) -> None:
        """Change the rules, and start the typing of a target afresh."""
        self._change(rules)
        self._target.set(rules.target)

    def _dealing_rows(self, rules: Rules) -> list[SettingRow]:
        """The rows for the target and the cards. A game with its own deck has none, but for Countdown's large cards."""
        if rules.game == COUNTDOWN.game and self._deals:
            large = {str(count): rules._replace(large=count) for count in range(len(LARGE_CARDS) + 1)}
            which = ", ".join(map(str, LARGE_CARDS))
            choice = SettingRow(tr("Large cards"), which, chips(large, rules, keys.LARGE, self._choose))
            return [choice]
        if rules.has_own_deck:
            return []
        sizes = {str(size): rules._replace(size=size) for size in SIZES}
        decks = {name: rules._replace(lowest=lowest, highest=highest) for name, (lowest, highest) in _DECKS.items()}
        return [
            SettingRow(tr("Target"), tr("Type a number."), self._target.buttons(rules.target, keys.ERASE)),
            SettingRow(tr("Number of cards"), "", chips(sizes, rules, keys.SIZE, self._choose)),
            SettingRow(tr("Cards"), "", chips(decks, rules, keys.DECK, self._choose)),
        ]

    def _answering_rows(self, rules: Rules) -> list[SettingRow]:
        def sign_button(sign: str, key: Key) -> Button:
            flip = partial(self._choose, _with_sign_flipped(rules, sign))
            return Button(signs(sign), key, flip, look="chosen" if sign in rules.signs else "plain", text=LARGE)

        def switch_for(flipped: Rules, key: Key, is_on: bool) -> list[Button]:
            return [switch(key, is_on, partial(self._choose, flipped))]

        sign_buttons = [sign_button(sign, key) for sign, key in zip(OPERATORS, keys.SIGNS, strict=True)]
        whole = switch_for(rules._replace(whole=not rules.whole), keys.WHOLE, rules.whole)
        in_order = switch_for(rules._replace(in_order=not rules.in_order), keys.IN_ORDER, rules.in_order)
        any_cards = switch_for(rules._replace(any_cards=not rules.any_cards), keys.ANY_CARDS, rules.any_cards)
        return [
            SettingRow(tr("Signs"), tr("Click one to turn it off."), sign_buttons),
            SettingRow(tr("Whole numbers only"), tr("No fractions or negatives on the way."), whole),
            SettingRow(tr("Cards in order"), tr("Use them in the order shown."), in_order),
            SettingRow(tr("Spare cards allowed"), tr("You need not use every card."), any_cards),
        ]

    def buttons(self) -> list[Button]:
        rows = self._list.place([*self._dealing_rows(self._rules), *self._answering_rows(self._rules)])
        top = [Button(tr("Done"), keys.DONE, self._context.back, look="primary")]
        if self._rules != self._before:
            top.insert(0, Button(tr("Undo"), UNDO, partial(self._choose, self._before)))
        return [*rows, *packed(TITLE_ROW, *top, padding=PAD)]

    def press(self, key: str) -> None:
        if key in keys.TARGET and not self._rules.has_own_deck:
            self._target.type(key)

    def draw(self, canvas: Canvas) -> None:
        self._list.draw(canvas, tr("Rules: {game}", game=game_name(self._rules)))
