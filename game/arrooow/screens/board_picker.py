"""The picker, with what Arrooow adds to it: turning from pack to pack, and changing one."""

from functools import partial

from game.arrooow.rules.board import ARROWS, Board
from game.arrooow.screens import keys
from game.arrooow.screens.motion import resting
from game.arrooow.screens.pack_list_screen import PackListScreen
from game.arrooow.screens.pack_screen import PackScreen, draw_how_to_add
from game.base.keys import PASTE
from game.base.words import tr
from game.play.puzzle import STAGES
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TINY_GAP, Rect, inset
from game.ui.picker_screen import ACTIONS, GRID, TABS, PickerScreen


def draw_thumbnail(canvas: Canvas, board: Board) -> None:
    pitch = int(13 * canvas.scale) / canvas.scale  # whole pixels, so that the gaps come out even
    for tile in resting(board):
        rect, turns = Rect(tile.column * pitch, tile.row * pitch, pitch, pitch), ARROWS.index(tile.arrow)
        canvas.icon("tile", rect.center, pitch, canvas.theme.arrows[turns], turns)


class BoardPicker(PickerScreen[Board]):
    def _list_all(self) -> None:
        self._context.show(PackListScreen(self._context, self.turn_to))

    def _change(self) -> None:
        self._context.show(PackScreen(self._context, self.shown.key, self._list_all))

    def buttons(self) -> list[Button]:
        found = list(self.lists)
        at = found.index(self.shown.key)
        turning = [
            Button(tr("Previous"), keys.LIST_BEFORE, partial(self.turn_to, found[at - 1]), repeats=True),
            Button(tr("Next"), keys.LIST_AFTER, partial(self.turn_to, found[(at + 1) % len(found)]), repeats=True),
            Button(tr("All {count} packs", count=len(found)), keys.ALL_PACKS, self._list_all),
        ]
        if self.shown.key != STAGES or sum(bool(one.levels) for one in self.lists.values()) > 1:
            turning = packed(inset(TABS, 0, TINY_GAP), *turning)  # for a player who has no packs, they are only keys
        by_number = [
            Button("", keys.LIST.nth(index), partial(self.turn_to, key)) for index, key in enumerate(found[:9])
        ]
        change = [Button(tr("Edit or export"), keys.CHANGE_PACK, self._change)] * self.shown.is_players
        paste = Button(tr("Paste boards"), PASTE, self._context.paste)
        return [*turning, *by_number, *packed(ACTIONS, *change, paste, *super().buttons())]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.shown.levels:
            draw_how_to_add(canvas, GRID)
