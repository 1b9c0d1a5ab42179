"""A question about the save, which takes the whole window until it is answered."""

from collections.abc import Callable

from game.base.keys import CLOSE, QUIT_ANYWAY, WITHOUT_SAVING
from game.base.words import joined, tr, trn
from game.play.terms import day_and_month
from game.store.recovery import Recovery
from game.store.savefile import SaveFile
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, PAD, PAGE, PANEL_RADIUS, REST, centred, inset, split
from game.ui.kit.text import HEADING, LARGE
from game.ui.screen import Screen

_CARD = centred(PAGE.center, 720, 290)
_TITLE, _WORDS, _ACTIONS = split(inset(_CARD, 32, PAD), 56, REST, BUTTON_HEIGHT)


class Dialog(Screen):
    def __init__(self, title: str, words: str, *buttons: Button) -> None:
        self._title = title
        self._words = words
        self._buttons = packed(_ACTIONS, *buttons, padding=PAD)

    @property
    def title(self) -> str:
        return self._title

    def buttons(self) -> list[Button]:
        return self._buttons

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_CARD, canvas.theme.panel, PANEL_RADIUS)
        canvas.text(self._title, _TITLE, HEADING, canvas.theme.text)
        canvas.paragraph(self._words, _WORDS, LARGE, canvas.theme.quiet)


def waiting_for_save(give_up: Callable[[], None]) -> Dialog:
    words = tr("Another program is using your save. The game will open as soon as that program lets go of it.")
    return Dialog(tr("Waiting for your save"), words, Button(tr("Play without saving"), WITHOUT_SAVING, give_up))


def before_quitting(file: SaveFile, stay: Callable[[], None], leave: Callable[[], None]) -> Dialog:
    kinds = ", ".join(tr(kind) for kind in file.unsaved)
    lost = tr("If you quit now, you lose the latest changes to these: {kinds}.", kinds=kinds)
    quit_anyway = Button(tr("Quit anyway"), QUIT_ANYWAY, leave)
    keep_playing = Button(tr("Keep playing"), CLOSE, stay, look="primary")
    return Dialog(tr("Not everything is saved"), joined(lost, file.trouble), quit_anyway, keep_playing)


def after_recovery(recovery: Recovery, go_on: Callable[[], None]) -> Dialog:
    title = tr("Your save was damaged") if recovery.damaged else tr("Your save was missing or empty")
    said = []
    if recovery.is_whole:
        said.append(tr("It has been repaired, and nothing was lost."))
    elif recovery.kept:
        said.append(trn("{n} entry could still be read.", "{n} entries could still be read.", recovery.kept))
    if made := recovery.backed_up:
        when = f"{day_and_month(made)} {made:%H:%M}"
        if recovery.kept:
            said.append(tr("The backup of {when} gave {count} more.", when=when, count=recovery.restored))
        else:
            said.append(tr("Your progress has been restored from the backup of {when}.", when=when))
        said.append(tr("Something that you did since then may be missing."))
    elif not recovery.is_whole:
        said.append(tr("Any others are lost.") if recovery.kept else tr("There is no backup, so this is a new start."))
    if recovery.damaged:
        said.append(tr("The damaged file is kept as {file}.", file=recovery.damaged.name))
    return Dialog(title, joined(*said), Button(tr("Continue"), CLOSE, go_on, look="primary"))
