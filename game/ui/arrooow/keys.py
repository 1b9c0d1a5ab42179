"""The keys of Arrooow."""

from game.ui.kit.keys import Section

BOARD = Section("On a board")
MOVE = BOARD.key("up right down left", "move the cursor", "Arrow keys")
TAP = BOARD.key("enter space", "tap")
HINT = BOARD.key("? /", "a hint; again for more")
SHORTEST = BOARD.key("shift+h", "watch a shortest solution")
COACH = BOARD.key("c", "the coach")
GO_BACK = BOARD.key("b", "back to the tap that lost it")
THINK = BOARD.key("t", "watch the solver think")
MORE = BOARD.key("e", "figures, and the rarer aids")
PREVIEW = BOARD.key("p", "preview where arrows land")
ADD = BOARD.key("a", "add the board to a pack")
MEND = BOARD.key("f", "mend it, if it is unsolvable")
ONWARD = BOARD.key("enter n", "after a clear, the next board")
PICK = BOARD.key("escape", "pick a stage")

THINKING = Section("While the solver thinks")
SKIP = THINKING.key("enter end", "skip to the answer")
STOP_THINKING = THINKING.key("t escape", "back to the game")

PICKER = Section("Among the stages")
FOCUS = PICKER.key("up right down left pageup pagedown home end", "choose a board", "Arrow keys")
OPEN = PICKER.key("enter space", "play it")
SHELF = PICKER.key("1 2 3 4 5 6 7 8 9", "stages, your boards or a pack", "1 to 9")
SHELF_BEFORE = PICKER.key("[ shift+left", "the one before")
SHELF_AFTER = PICKER.key("] shift+right", "the one after")
ALL_PACKS = PICKER.key("l", "list all packs")
NEW_PACK = PICKER.key("n", "there, make a new one")
CHANGE_PACK = PICKER.key("e", "change or export this pack")

PACK = Section("Changing a pack")
RENAME = PACK.key("r", "rename the board")
EARLIER = PACK.key("shift+up", "move it earlier")
LATER = PACK.key("shift+down", "move it later")
REMOVE = PACK.key("delete", "remove it")
RENAME_PACK = PACK.key("n", "rename the pack")
REMOVE_PACK = PACK.key("x", "remove the pack")
SAVE = PACK.key("s", "save it as a file")

ENDLESS = Section("In Endless")
DIFFICULTY = ENDLESS.key("1 2 3 4 5", "choose the difficulty", "1 to 5")
NEW_BOARD = ENDLESS.key("n", "a new board")

EDITOR = Section("In the editor")
TYPED = {  # by the cell that each types
    "u": EDITOR.key("u up t shift+u shift+t", "an arrow pointing up"),
    "r": EDITOR.key("r right shift+r", "an arrow pointing right"),
    "d": EDITOR.key("d down b shift+d shift+b", "an arrow pointing down"),
    "l": EDITOR.key("l left shift+l", "an arrow pointing left"),
    ".": EDITOR.key(". space", "an empty cell"),
}
RUB_OUT = EDITOR.key("backspace", "rub out the last one")
CURSOR = EDITOR.key("shift+up shift+right shift+down shift+left", "move the cursor", "Shift+arrows")
CLEAR = EDITOR.key("x", "clear the board")
KEEP = EDITOR.key("k", "keep it in My boards")
PLAY = EDITOR.key("enter", "play it")
NEXT_FIX = EDITOR.key("f", "if unsolvable, the next fix")
APPLY_FIX = EDITOR.key("enter", "apply that fix")
NEXT_TAP = EDITOR.key("right enter space . down", "in a solution, the next tap")
TAP_BEFORE = EDITOR.key("left backspace , z up", "the tap before")

SECTIONS = BOARD, THINKING, PICKER, PACK, ENDLESS, EDITOR
