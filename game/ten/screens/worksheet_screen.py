"""Choosing what is on a worksheet, seeing it, and saving it to print. Its rules are its own, apart from the game's."""

from functools import partial
from pathlib import Path

from game.base import files
from game.base.keys import NO_KEY, Key
from game.base.words import phrase, spoken, tr, trn
from game.play import terms
from game.play.mode import Link
from game.store.progress import documents_folder
from game.store.settings import OPTIONS, Setting, Value, checked
from game.ten.play.settings import read_rules
from game.ten.rules.difficulty import DIFFICULTIES
from game.ten.rules.hand import HIGHEST_TARGET, MOST_ON_A_SHEET, PLAIN, USUAL_ON_A_SHEET, Rules
from game.ten.rules.worksheet import Worksheet, choose, html, printout
from game.ten.screens import keys
from game.ten.screens.paper import Paper
from game.ten.screens.rule_rows import NumberField, rule_rows
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, REST, SHEET, split, split_across
from game.ui.kit.setting_list import SettingList, SettingRow, chips
from game.ui.kit.text import LARGE
from game.ui.screen import Screen

_PAPER, _SIDE = split_across(SHEET, 520, REST, gap=24)
_SETTINGS, _ACTIONS = split(_SIDE.move(0, -4).union(_SIDE), REST, BUTTON_HEIGHT, gap=8)
_DECKS = {"0–9": (0, 9), "1–9": (1, 9), "1–13": (1, 13)}

_RULES = Setting("worksheet rules", PLAIN, read_rules, OPTIONS)
_COUNTS = range(1, MOST_ON_A_SHEET + 1)
_COUNT = Setting("worksheet hands", USUAL_ON_A_SHEET, partial(checked, int, allowed=_COUNTS), OPTIONS)
_DIFFICULTY = Setting("worksheet difficulty", "", partial(checked, str, allowed=("", *DIFFICULTIES)), OPTIONS)


class WorksheetScreen(Screen):
    link, takes_text = Link(phrase("Worksheet"), "f8", "worksheet"), True

    def __init__(self, context: Context) -> None:
        self._context, self._progress, self._list = context, context.progress, SettingList(_SETTINGS, 7)
        self.scroller = self._paper = Paper(_PAPER)
        self._count = NumberField(MOST_ON_A_SHEET, partial(self._change, _COUNT), context.toast.show)
        self._target = NumberField(HIGHEST_TARGET, self._change_target, context.toast.show)
        self._typing_into, self._seed = self._count, ""
        self._sheet: Worksheet | None = None

    @property
    def title(self) -> str:
        if not self._sheet:
            return tr(self.link.label)
        return trn("Worksheet - {n} hand", "Worksheet - {n} hands", len(self._sheet.hands))

    @property
    def rules(self) -> Rules:
        return self._progress[_RULES]

    def enter(self) -> None:
        self._make() if self._seed else self._deal_again()

    def _deal_again(self) -> None:
        self._seed = str(self._context.rng.randrange(100_000))
        self._make()

    def _change(self, setting: Setting[Value], value: Value) -> None:
        """Another sheet gets another number, so that their answer keys are never mixed up."""
        if value != self._progress[setting]:
            self._progress[setting] = value
            self._deal_again()

    def _change_target(self, target: int) -> None:
        self._change(_RULES, self._progress[_RULES]._replace(target=target))

    def _make(self) -> None:
        def receive(sheet: Worksheet) -> None:
            self._sheet = sheet
            self._paper.show(printout(sheet, spoken()))

        count, difficulty, rules = (self._progress[_COUNT], self._progress[_DIFFICULTY], self._progress[_RULES])
        job = partial(
            choose,
            count,
            difficulty or None,
            rules,
            self._seed,
            or_fewer=True,
            check=self._context.workers.dealer.check,
        )
        self._context.workers.dealer.ask(self, job, receive)

    def _save(self, sheet: Worksheet) -> None:
        def saved(path: Path) -> None:
            files.show(path)
            self._context.toast.show(tr("Print it from your browser. It is saved as {path}", path=path))

        name = tr("Make {target} worksheet", target=sheet.rules.target)
        job = partial(files.write_new, documents_folder(), name, ".html", html(sheet))
        self._context.workers.reader.ask(self, job, saved)

    def _type_into(self, field: NumberField, value: int) -> None:
        self._typing_into = field
        field.set(value)

    def _rows(self) -> list[SettingRow]:
        rules, count, choose_rules = self._progress[_RULES], self._progress[_COUNT], partial(self._change, _RULES)

        def number(field: NumberField, value: int, key: Key) -> list[Button]:
            middle = Button(str(value), key, partial(self._type_into, field, value), text=LARGE, other_label="0000")
            middle.look = "chosen" if field is self._typing_into else "plain"
            erase = Button("", keys.ERASE if field is self._typing_into else NO_KEY, partial(field.erase, value))
            return [*field.buttons(value, middle), erase]

        def choose_deck(deck: tuple[int, int]) -> None:
            choose_rules(rules._replace(lowest=deck[0], highest=deck[1]))

        note, sheet = tr("Type a number."), self._sheet
        if sheet and len(sheet.hands) < count and not self._is_stale:
            note = trn("Only {n} hand fits these choices.", "Only {n} hands fit these choices.", len(sheet.hands))
            note = note if sheet.hands else tr("No hand fits these choices.")
        levels = {tr("Mixed"): "", **{terms.difficulty(name): name for name in DIFFICULTIES}}
        level = self._progress[_DIFFICULTY]
        return [
            SettingRow(tr("Number of hands"), note, number(self._count, count, keys.SHEET_COUNT)),
            SettingRow("", "", chips(levels, level, keys.SHEET_DIFFICULTY, partial(self._change, _DIFFICULTY))),
            SettingRow(tr("Target"), "", number(self._target, rules.target, keys.SHEET_TARGET)),
            SettingRow(tr("Cards"), "", chips(_DECKS, (rules.lowest, rules.highest), keys.SHEET_CARDS, choose_deck)),
            *rule_rows(rules, choose_rules),
        ]

    @property
    def _is_stale(self) -> bool:
        return self._context.workers.dealer.is_open(self)

    def buttons(self) -> list[Button]:
        sheet = None if self._is_stale else self._sheet
        save = Button(
            tr("Save and print"),
            keys.SHEET_SAVE,
            lambda: self._save(sheet) if sheet else None,
            bool(sheet and sheet.hands),
            "primary",
        )
        again = Button(tr("Other hands"), keys.SHEET_AGAIN, self._deal_again)
        return [*self._list.place(self._rows()), *row(_ACTIONS, again, save, even=True)]

    def press(self, key: str) -> None:
        self._typing_into.type(key) if key in keys.TARGET else self._paper.press(key)

    def draw(self, canvas: Canvas) -> None:
        self._paper.draw(canvas)
        self._list.draw(canvas)
