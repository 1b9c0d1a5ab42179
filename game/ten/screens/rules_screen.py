"""Choosing the rules: one of four games with a click, and under them each rule by itself."""

from functools import partial

from game.base.keys import NO_KEY, UNDO
from game.base.words import phrase, tr
from game.play.mode import Action
from game.ten.play.settings import RULES
from game.ten.rules.hand import COUNTDOWN, HIGHEST_TARGET, KRYPTO, LARGE_CARDS, PLAIN, SIZES, TWENTY_FOUR, Rules
from game.ten.screens import keys
from game.ten.screens.rule_rows import NumberField, rule_rows
from game.ui.context import Context
from game.ui.game_parts import button
from game.ui.kit.button import Button, Look, packed, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, REST, SHEET, inset, split, split_across
from game.ui.kit.setting_list import SettingList, SettingRow, chips, switch
from game.ui.kit.text import HEADING, LARGE, NOTE, SMALL, STRONG, TITLE
from game.ui.screen import Screen

_TITLE, _BUTTONS, _NOTES, _BELOW = split(SHEET, BUTTON_HEIGHT, 60, 52, REST, gap=GAP)
_LEFT, _RIGHT = split_across(_BELOW, REST, REST, gap=GAP)
_DEALING, _PAD = split(_LEFT, _LEFT.height * 3 / 4, REST)
_GAMES = (
    (phrase("Make 10"), phrase("Make 10 from four digits."), PLAIN, keys.PLAIN),
    (phrase("The 24 game"), phrase("Four cards from 1 to 13."), TWENTY_FOUR, keys.TWENTY_FOUR),
    (phrase("Countdown"), phrase("Reach a three-digit target with up to six cards."), COUNTDOWN, keys.COUNTDOWN),
    (phrase("Krypto"), phrase("Five cards from 1 to 25, and a sixth for the target."), KRYPTO, keys.KRYPTO),
)


def rules_action(context: Context) -> Action:
    return Action(tr("Rules"), keys.RULES, lambda: context.show(RulesScreen(context)))


def rules_button(context: Context, look: Look = "plain") -> Button:
    return button(rules_action(context), look, SMALL)


class RulesScreen(Screen):
    takes_text = True

    def __init__(self, context: Context) -> None:
        self._context, self._progress = context, context.progress
        self._dealing, self._answering = SettingList(_DEALING, 3), SettingList(_RIGHT, 4)
        self._target = NumberField(HIGHEST_TARGET, self._change_target, context.toast.show)
        self._before = self._progress[RULES]  # as they were when the player came here

    @property
    def title(self) -> str:
        return tr("Rules")

    def _choose(self, rules: Rules) -> None:
        self._progress[RULES] = rules
        self._target.set(rules.target)

    def _change_target(self, target: int) -> None:
        self._progress[RULES] = self._progress[RULES]._replace(target=target)

    def _dealing_rows(self, rules: Rules) -> list[SettingRow]:
        sizes = {str(size): rules._replace(size=size) for size in SIZES}
        large = {str(count): rules._replace(large=count) for count in range(len(LARGE_CARDS) + 1)}
        target = Button(
            str(rules.target), NO_KEY, partial(self._choose, rules), look="chosen", text=HEADING, other_label="0000"
        )
        about_target = tr("Endless picks one at random.") if rules.game else tr("Type a number.")
        return [
            SettingRow(tr("Number of cards"), "", chips(sizes, rules, keys.SIZE, self._choose)),
            SettingRow(tr("Large cards"), "25, 50, 75, 100", chips(large, rules, keys.LARGE, self._choose)),
            SettingRow(tr("Target"), about_target, self._target.buttons(rules.target, target)),
        ]

    def buttons(self) -> list[Button]:
        rules, games = self._progress[RULES], []
        for name, _, game, key in _GAMES:
            is_chosen = game.deck == rules.deck and (game.game or game.target == rules.target)
            games.append(
                Button(
                    tr(name), key, partial(self._choose, game), True, "chosen" if is_chosen else "plain", text=STRONG
                )
            )
        pad = [
            Button(digit, keys.TARGET.nth(at), partial(self._target.type, digit), text=LARGE, shows_key=False)
            for at, digit in enumerate(keys.TARGET.names)
        ]
        erase = Button("", keys.ERASE, partial(self._target.erase, rules.target), icon="erase")
        dealing, (upper, lower) = self._dealing_rows(rules), split(inset(_PAD, 0, 4), REST, REST, gap=6)
        for chip in dealing[1].buttons:
            chip.enabled = rules.game == COUNTDOWN.game
        flip = partial(self._choose, rules._replace(any_cards=not rules.any_cards))
        any_cards = SettingRow(
            tr("Spare cards allowed"),
            tr("You need not use every card."),
            [switch(keys.ANY_CARDS, rules.any_cards, flip)],
        )
        undo = Button(tr("Undo"), UNDO, partial(self._choose, self._before), rules != self._before)
        return [
            *row(_BUTTONS, *games, gap=GAP, even=True),
            *self._dealing.place(dealing),
            *self._answering.place([*rule_rows(rules, self._choose), any_cards]),
            *row(upper, *pad[:6], gap=6, even=True),
            *row(lower, *pad[6:], erase, gap=6, even=True),
            *packed(_TITLE, undo, Button(tr("Done"), keys.DONE, self._context.back, look="primary"), padding=24),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.title, _TITLE, TITLE, canvas.theme.text)
        for (_, note, _, _), rect in zip(_GAMES, split_across(_NOTES, *[REST] * len(_GAMES), gap=GAP), strict=True):
            canvas.paragraph(tr(note), inset(rect, 16, 0), NOTE, canvas.theme.quiet)
        self._dealing.draw(canvas)
        self._answering.draw(canvas)
