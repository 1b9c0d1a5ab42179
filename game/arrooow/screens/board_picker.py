"""The picker, with what Arrooow adds to it: turning from pack to pack, and changing one."""

from functools import partial

from game.arrooow.rules.board import ARROWS, SIZE, Board
from game.arrooow.screens import keys
from game.arrooow.screens.motion import resting
from game.arrooow.screens.pack_list_screen import PackListScreen
from game.arrooow.screens.pack_screen import PackScreen, draw_how_to_add
from game.base.keys import PASTE
from game.base.words import tr
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TINY_GAP, Rect, inset
from game.ui.picker_screen import ACTIONS, GRID, TABS, THUMBNAIL, PickerScreen


def draw_thumbnail(canvas: Canvas, board: Board) -> None:
    pitch = int(THUMBNAIL.width / SIZE * canvas.scale) / canvas.scale  # whole pixels, so that the gaps come out even
    for tile in resting(board):
        rect = Rect(tile.column * pitch, tile.row * pitch, pitch, pitch)
        quarter_turns = ARROWS.index(tile.arrow)
        canvas.icon("tile", rect.center, pitch, canvas.theme.arrows[quarter_turns], quarter_turns)


class BoardPicker(PickerScreen[Board]):
    keys = *PickerScreen.keys, keys.LIST

    def _list_all(self) -> None:
        self._context.show(PackListScreen(self._context, self.turn_to))

    def _change(self) -> None:
        self._context.show(PackScreen(self._context, self.shown.key, self._list_all))

    def buttons(self) -> list[Button]:
        list_keys = list(self.lists)
        shown = list_keys.index(self.shown.key)
        before = list_keys[shown - 1]
        after = list_keys[(shown + 1) % len(list_keys)]
        turning = [
            Button(tr("Previous"), keys.LIST_BEFORE, partial(self.turn_to, before), repeats=True),
            Button(tr("Next"), keys.LIST_AFTER, partial(self.turn_to, after), repeats=True),
            Button(tr("All {count} packs", count=len(list_keys)), keys.ALL_PACKS, self._list_all),
        ]
        numbered = list_keys[:9]  # The keys 1 to 9 turn to these.
        by_number = [Button("", keys.LIST.nth(at), partial(self.turn_to, key)) for at, key in enumerate(numbered)]
        actions = [Button(tr("Paste boards"), PASTE, self._context.paste), *super().buttons()]
        if self.shown.is_players:
            actions.insert(0, Button(tr("Edit or export"), keys.CHANGE_PACK, self._change))
        return [*packed(inset(TABS, 0, TINY_GAP), *turning), *by_number, *packed(ACTIONS, *actions)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.shown.levels:
            draw_how_to_add(canvas, GRID)
