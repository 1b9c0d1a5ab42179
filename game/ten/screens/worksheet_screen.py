"""Choosing what is on a worksheet, and saving it to print. Its rules are its own."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.base import files
from game.base.words import phrase, tr, trn
from game.play import terms
from game.play.mode import Link
from game.store.progress import documents_folder
from game.store.settings import OPTIONS, Setting, Value, checked, option
from game.ten.play.settings import read_rules
from game.ten.rules.dealing.difficulty import DIFFICULTIES
from game.ten.rules.dealing.worksheet import Worksheet, choose, html
from game.ten.rules.hand import MOST_ON_A_SHEET, PLAIN, USUAL_ON_A_SHEET, Rules
from game.ten.rules.teaching.instructions import game_name, reminders
from game.ten.screens import keys
from game.ten.screens.rules_screen import THREE_CARDS, game_chips, named_games, rules_button
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, LINE, PAD, REST, ROW, SHEET, inset, split, split_across
from game.ui.kit.parts import PanelMessage, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.setting_list import NumberField, SettingList, SettingRow, chips, switch
from game.ui.kit.text import NOTE, STRONG, dotted
from game.ui.screen import Screen
from game.ui.wait import Wait

_HANDS, _SIDE = split_across(SHEET, 460, REST, gap=PAD)
_SETTINGS, _ACTIONS = split(_SIDE, REST, BUTTON_HEIGHT, gap=GAP)
_, _, _WAIT_ROW = split(inset(_HANDS, PAD, GAP), ROW, ROW, BUTTON_HEIGHT)  # while a sheet is dealt

_RULES = Setting("worksheet rules", PLAIN, read_rules, OPTIONS)
_COUNT = Setting(
    "worksheet hands", USUAL_ON_A_SHEET, partial(checked, int, allowed=range(1, MOST_ON_A_SHEET + 1)), OPTIONS
)
_DIFFICULTY = Setting("worksheet difficulty", "", partial(checked, str, allowed=("", *DIFFICULTIES)), OPTIONS)
_HEADINGS = option("worksheet headings", True)


class _Choices(NamedTuple):
    hand_count: int
    difficulty: str | None  # None for a mixed sheet
    rules: Rules


class WorksheetScreen(Screen):
    keys = (keys.SHEET_COUNT,)
    link = Link(phrase("Worksheet"), "f8", "worksheet")
    takes_text = True

    def __init__(self, context: Context) -> None:
        self._context = context
        self._progress = context.progress
        self._list = SettingList(_SETTINGS, in_view=5)
        _, under_heading = split(inset(_HANDS, PAD, GAP), BUTTON_HEIGHT, REST)
        self.scroller = self._hands = ScrollList(under_heading, LINE + 2)  # so that a sheet of 20 fills the panel
        self._count = NumberField(MOST_ON_A_SHEET, partial(self._change, _COUNT), context.toast.show)
        self._sheet: Worksheet | None = None
        self._asked: _Choices | None = None
        self._wait = Wait(context.workers.dealer, self, _WAIT_ROW)

    @property
    def title(self) -> str:
        if not self._sheet:
            return tr(self.link.label)
        return trn("Worksheet - {n} hand", "Worksheet - {n} hands", len(self._sheet.hands))

    @property
    def rules(self) -> Rules:
        return self._progress[_RULES]

    def enter(self) -> None:
        self._deal_if_needed()

    def _deal_if_needed(self) -> None:
        """Deal a sheet, unless these choices have one already or on its way."""
        is_dealt_or_dealing = self._sheet or self._wait.is_on
        if self._asked != self._choices or not is_dealt_or_dealing:
            self._deal()

    @property
    def _choices(self) -> _Choices:
        return _Choices(self._progress[_COUNT], self._progress[_DIFFICULTY] or None, self.rules)

    def _deal(self) -> None:
        """Each sheet gets another seed, so that answer keys are never mixed up."""
        self._asked = self._choices
        self._sheet = None
        dealer = self._context.workers.dealer
        seed = str(self._context.rng.randrange(100_000))  # short enough to copy from an answer key
        count, difficulty, rules = self._choices
        job = partial(choose, count, difficulty, rules, seed, or_fewer=True, check=dealer.check, report=dealer.report)
        dealer.ask(self, job, self._receive)

    def _receive(self, sheet: Worksheet) -> None:
        self._sheet = sheet

    def _change(self, setting: Setting[Value], value: Value) -> None:
        self._progress[setting] = value
        self._deal_if_needed()

    def _save(self) -> None:
        """Write the sheet to a new file, and open that in the browser."""

        def saved(path: Path) -> None:
            files.show(path)
            self._context.toast.show(tr("Print it from your browser. It is saved as {path}", path=path))

        if not self._sheet:
            return
        name = tr("{game} worksheet", game=game_name(self._sheet.rules))
        page = html(self._sheet, has_headings=self._progress[_HEADINGS])
        self._context.workers.reader.ask(self, partial(files.write_new, documents_folder(), name, ".html", page), saved)

    def _count_note(self) -> str:
        """The note under the number of hands, which tells if fewer were found than were asked for."""
        if not self._sheet or len(self._sheet.hands) >= self._progress[_COUNT]:
            return tr("Type a number.")
        if not self._sheet.hands:
            return tr("No hand was found.")
        return trn("Only {n} hand was found.", "Only {n} hands were found.", len(self._sheet.hands))

    def _rows(self) -> list[SettingRow]:
        count, difficulty, rules = self._choices
        # Make 10 is named here too, so that it comes before Three cards.
        games = {game_name(PLAIN): PLAIN, tr("Three cards"): THREE_CARDS} | named_games()
        levels = {tr("Mixed"): ""} | {terms.difficulty(name): name for name in DIFFICULTIES}
        headings = switch(keys.SHEET_HEADINGS, self._progress[_HEADINGS], partial(self._progress.toggle, _HEADINGS))
        return [
            SettingRow("", "", game_chips(games, rules, partial(self._change, _RULES))),
            SettingRow(
                "", "", chips(levels, difficulty or "", keys.SHEET_DIFFICULTY, partial(self._change, _DIFFICULTY))
            ),
            SettingRow(tr("Number of hands"), self._count_note(), self._count.buttons(count, keys.ERASE)),
            SettingRow(tr("Headings"), tr("Tell the pupils each hand's difficulty."), [headings]),
            SettingRow(tr("Other rules"), dotted(*reminders(rules)), [rules_button(self._context, _RULES)]),
        ]

    def buttons(self) -> list[Button]:
        has_hands = bool(self._sheet and self._sheet.hands)
        save = Button(tr("Save and print"), keys.SHEET_SAVE, self._save, has_hands, "primary")
        again = Button(tr("Other hands"), keys.SHEET_AGAIN, self._deal)
        return [*self._wait.buttons(), *self._list.place(self._rows()), *row(_ACTIONS, again, save, even=True)]

    def press(self, key: str) -> None:
        if key in keys.SHEET_COUNT:
            self._count.type(key)
        else:
            self._hands.press(key)

    def refresh(self) -> None:
        self._hands.resize(len(self._sheet.hands) if self._sheet else 0)
        self._wait.refresh()

    @property
    def needs_time(self) -> bool:
        return self._wait.is_on

    def advance(self, seconds: float) -> None:
        self._wait.advance(seconds)

    def _status(self) -> str:
        if self._wait.was_stopped:
            return tr("Dealing was stopped")
        return tr("Dealing…") if self._wait.is_on else ""

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hands = self._sheet.hands if self._sheet else []
        message = PanelMessage(game_name(self.rules), self._status())
        draw_panel(canvas, _HANDS, message, tr("With an answer key"))
        for index, rect in self._hands.rows(canvas):
            solved = hands[index]
            number, cards = split_across(rect, ROW, REST, gap=GAP)
            far_apart = "    ".join(map(str, solved.hand))
            canvas.text(f"{index + 1}.", number, NOTE, theme.quiet, RIGHT)
            canvas.text(f"{far_apart}   →  {solved.rules.target}", cards, STRONG, theme.text)
            canvas.text(terms.difficulty(str(solved.difficulty)), cards, NOTE, theme.quiet, RIGHT)
        self._wait.draw(canvas)
        self._list.draw(canvas)
