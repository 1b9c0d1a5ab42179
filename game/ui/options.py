"""The options, which are remembered, and the folder that the save is in."""

from functools import partial

from game.base import keys
from game.base.keys import shortcut
from game.base.words import LANGUAGES, phrase, spoken, tr
from game.play.mode import Link
from game.store import settings
from game.ui.context import Context
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import LINE, PAD, PANEL_RADIUS, REST, TINY_GAP, inset, split
from game.ui.kit.setting_list import ROWS, TITLE_ROW, SettingList, SettingRow, switch
from game.ui.kit.text import BODY, STRONG, wrapped
from game.ui.screen import Screen

_REDUCED_MOTION = shortcut("r", "reduced motion")
_LIGHT_THEME = shortcut("l", "light theme")
_LANGUAGE = shortcut("g", "the next language")

_SWITCHES = (
    (settings.MUTED, keys.MUTE, phrase("Mute"), phrase("No sounds. {key} does this on every screen.")),
    (
        settings.REDUCED_MOTION,
        _REDUCED_MOTION,
        phrase("Reduced motion"),
        phrase("Arrows and cards go straight to their places."),
    ),
    (settings.LIGHT_THEME, _LIGHT_THEME, phrase("Light theme"), phrase("Dark text on a pale page.")),
    (settings.FULL_SCREEN, keys.FULL_SCREEN, phrase("Full screen"), phrase("{key} does this on every screen.")),
)


class OptionsScreen(Screen):
    link: Link = Link(phrase("Options"), "f6", "")

    def __init__(self, context: Context) -> None:
        self._context = context
        # A folder's name need not be Unicode. Any byte of it that is not becomes a question mark.
        folder = str(context.progress.file.folder).encode(errors="replace").decode()
        self._folder_lines = wrapped(folder, BODY, ROWS.width - 2 * PAD)[:18]  # That leaves one option in view.
        folder_height = 2 * PAD + LINE + BODY.leading * len(self._folder_lines)
        rows, self._folder_rect = split(ROWS, REST, folder_height)
        self._list = SettingList(rows, min(5, int(rows.height // 64)))  # as many rows as fit in view
        self.scroller = self._list

    @property
    def title(self) -> str:
        return tr(self.link.label)

    def buttons(self) -> list[Button]:
        progress = self._context.progress
        rows = []
        for option, key, label, note in _SWITCHES:
            button = switch(key, progress[option], partial(progress.toggle, option))
            rows.append(SettingRow(tr(label), tr(note, key=key), [button]))
        language = Button(LANGUAGES[spoken()], _LANGUAGE, self._choose_next_language)
        rows.append(SettingRow(tr("Language"), ", ".join(LANGUAGES.values()), [language]))
        return self._list.place(rows) + packed(TITLE_ROW, Button(tr("Close"), keys.CLOSE, self._context.back))

    def _choose_next_language(self) -> None:
        languages = list(LANGUAGES)
        following = (languages.index(spoken()) + 1) % len(languages)
        self._context.progress[settings.LANGUAGE] = languages[following]

    def press(self, key: str) -> None:
        self._list.press(key)

    def draw(self, canvas: Canvas) -> None:
        self._list.draw(canvas, self.title)
        self._draw_folder(canvas)

    def _draw_folder(self, canvas: Canvas) -> None:
        canvas.box(inset(self._folder_rect, 0, TINY_GAP), canvas.theme.panel, PANEL_RADIUS)
        label, rest = split(inset(self._folder_rect, PAD), LINE, REST)
        canvas.text(tr("The folder of your save"), label, STRONG, canvas.theme.text)
        for line in self._folder_lines:
            place, rest = split(rest, BODY.leading, REST)
            canvas.text(line, place, BODY, canvas.theme.quiet)
