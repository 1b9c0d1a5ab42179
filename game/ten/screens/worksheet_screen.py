"""Choosing what is on a worksheet, and saving it to print. Its rules are its own."""

from functools import partial
from pathlib import Path

from game.base import files
from game.base.words import phrase, tr, trn
from game.play import terms
from game.play.mode import Link
from game.store.progress import documents_folder
from game.store.settings import OPTIONS, Setting, Value, checked, option
from game.ten.play.settings import read_rules
from game.ten.rules.dealing.difficulty import DIFFICULTIES
from game.ten.rules.dealing.worksheet import Worksheet, choose, html
from game.ten.rules.hand import GAMES, MOST_ON_A_SHEET, PLAIN, USUAL_ON_A_SHEET, Rules, game_of, spaced
from game.ten.rules.teaching.instructions import game_name, reminders
from game.ten.screens import keys
from game.ten.screens.rules_screen import rules_button
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, LINE, PAD, REST, ROW, SHEET, inset, split, split_across
from game.ui.kit.parts import PanelMessage, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.setting_list import NumberField, SettingList, SettingRow, chips, switch
from game.ui.kit.text import NOTE, STRONG, dotted, widened
from game.ui.screen import Screen

_HANDS, _SIDE = split_across(SHEET, 460, REST, gap=PAD)
_SETTINGS, _ACTIONS = split(_SIDE, REST, BUTTON_HEIGHT, gap=GAP)
_THREE_CARDS = PLAIN._replace(size=3)

_RULES = Setting("worksheet rules", PLAIN, read_rules, OPTIONS)
_COUNTS = range(1, MOST_ON_A_SHEET + 1)
_COUNT = Setting("worksheet hands", USUAL_ON_A_SHEET, partial(checked, int, allowed=_COUNTS), OPTIONS)
_DIFFICULTY = Setting("worksheet difficulty", "", partial(checked, str, allowed=("", *DIFFICULTIES)), OPTIONS)
_HEADINGS = option("worksheet headings", True)


class WorksheetScreen(Screen):
    link, takes_text = Link(phrase("Worksheet"), "f8", "worksheet"), True

    def __init__(self, context: Context) -> None:
        self._context, self._progress, self._list = context, context.progress, SettingList(_SETTINGS, 5)
        self.scroller = self._hands = ScrollList(split(inset(_HANDS, PAD, GAP), BUTTON_HEIGHT, REST)[1], LINE + 2)
        self._count = NumberField(MOST_ON_A_SHEET, partial(self._change, _COUNT), context.toast.show)
        self._sheet: Worksheet | None = None
        self._asked: object = None

    @property
    def title(self) -> str:
        if not self._sheet:
            return tr(self.link.label)
        return trn("Worksheet - {n} hand", "Worksheet - {n} hands", len(self._sheet.hands))

    @property
    def rules(self) -> Rules:
        return self._progress[_RULES]

    def enter(self) -> None:
        """Other choices get another seed, so that answer keys are never mixed up."""
        if self._asked != self._choices or not (self._sheet or self._is_stale):
            self._deal()

    @property
    def _choices(self) -> tuple[int, str | None, Rules]:
        return self._progress[_COUNT], self._progress[_DIFFICULTY] or None, self.rules

    def _deal(self) -> None:
        dealer, self._asked, self._sheet = self._context.workers.dealer, self._choices, None
        job = partial(choose, *self._choices, str(self._context.rng.randrange(100_000)), True, dealer.check)
        dealer.ask(self, job, partial(setattr, self, "_sheet"))

    def _change(self, setting: Setting[Value], value: Value) -> None:
        self._progress[setting] = value
        self.enter()

    def _save(self, sheet: Worksheet) -> None:
        def saved(path: Path) -> None:
            files.show(path)
            self._context.toast.show(tr("Print it from your browser. It is saved as {path}", path=path))

        name, page = (
            tr("{game} worksheet", game=game_name(sheet.rules)),
            html(sheet, has_headings=self._progress[_HEADINGS]),
        )
        self._context.workers.reader.ask(self, partial(files.write_new, documents_folder(), name, ".html", page), saved)

    def _rows(self) -> list[SettingRow]:
        count, level, rules = self._choices
        note, sheet = tr("Type a number."), self._sheet
        if sheet and len(sheet.hands) < count:
            note = trn("Only {n} hand was found.", "Only {n} hands were found.", len(sheet.hands))
            note = note if sheet.hands else tr("No hand was found.")
        games = {game_name(PLAIN): PLAIN, tr("Three cards"): _THREE_CARDS} | {
            game_name(one): one for one in GAMES.values()
        }
        game = _THREE_CARDS if rules.size == _THREE_CARDS.size and not rules.game else GAMES[game_of(rules)]
        chosen = game if game.game or game.target == rules.target else None
        levels = {tr("Mixed"): "", **{terms.difficulty(name): name for name in DIFFICULTIES}}
        headings = switch(keys.SHEET_HEADINGS, self._progress[_HEADINGS], partial(self._progress.toggle, _HEADINGS))
        return [
            SettingRow("", "", chips(games, chosen, keys.GAME, partial(self._change, _RULES))),
            SettingRow("", "", chips(levels, level or "", keys.SHEET_DIFFICULTY, partial(self._change, _DIFFICULTY))),
            SettingRow(tr("Number of hands"), note, self._count.buttons(count, keys.ERASE)),
            SettingRow(tr("Headings"), tr("Tell the pupils each hand's difficulty."), [headings]),
            SettingRow(tr("Other rules"), dotted(*reminders(rules)), [rules_button(self._context, _RULES)]),
        ]

    @property
    def _is_stale(self) -> bool:
        return self._context.workers.dealer.is_open(self)

    def buttons(self) -> list[Button]:
        sheet = self._sheet
        save = Button(
            tr("Save and print"),
            keys.SHEET_SAVE,
            lambda: self._save(sheet) if sheet else None,
            bool(sheet and sheet.hands),
            "primary",
        )
        again = Button(tr("Other hands"), keys.SHEET_AGAIN, self._deal)
        return [*self._list.place(self._rows()), *row(_ACTIONS, again, save, even=True)]

    def press(self, key: str) -> None:
        self._count.type(key) if key in keys.SHEET_COUNT else self._hands.press(key)

    def refresh(self) -> None:
        self._hands.resize(len(self._sheet.hands) if self._sheet else 0)

    def draw(self, canvas: Canvas) -> None:
        theme, hands = canvas.theme, self._sheet.hands if self._sheet else []
        draw_panel(
            canvas,
            _HANDS,
            PanelMessage(game_name(self.rules), tr("Dealing…") * self._is_stale),
            tr("With an answer key"),
        )
        for index, rect in self._hands.rows(canvas):
            answers, (number, cards) = hands[index], split_across(rect, ROW, REST, gap=GAP)
            canvas.text(f"{index + 1}.", number, NOTE, theme.quiet, RIGHT)
            canvas.text(
                f"{widened(widened(spaced(answers.hand)))}   →  {answers.rules.target}", cards, STRONG, theme.text
            )
            canvas.text(terms.difficulty(str(answers.difficulty)), cards, NOTE, theme.quiet, RIGHT)
        self._list.draw(canvas)
