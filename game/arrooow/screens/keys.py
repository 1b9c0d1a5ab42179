"""The keys of Arrooow."""

from game.base.keys import KeyGroup

BOARD = KeyGroup("On a board")
MOVE = BOARD.key("up right down left", "move the cursor", "Arrow keys")
TAP = BOARD.key("enter space", "tap")
TIE = BOARD.key("x", "tie two arrows (or right-click)")
SHORTEST = BOARD.key("shift+h", "watch a shortest solution")
MORE = BOARD.key("e", "statistics, and more buttons")
MISTAKE = BOARD.key("b", "after a loss, show why")
NEXT_PAGE = BOARD.key("space right", "the next part of the reason")
TAKE_BACK = BOARD.key("z escape", "take the losing tap back")
LESSON = BOARD.key("l", "the stage that teaches its idea")
THINK = BOARD.key("t", "watch the solver think")
PREVIEW = BOARD.key("p", "preview where arrows land")
ADD = BOARD.key("a", "add the board to a pack")
MEND = BOARD.key("f", "fix it, if it is unsolvable")

THINKING = KeyGroup("While the solver thinks")
SKIP = THINKING.key("enter end", "skip to the answer")
STOP_THINKING = THINKING.key("t escape", "back to the game")

PICKER = KeyGroup("In the packs")
LIST = PICKER.key("1 2 3 4 5 6 7 8 9", "stages, your boards or a pack", "1 to 9")
LIST_BEFORE = PICKER.key("[ shift+left", "the previous pack")
LIST_AFTER = PICKER.key("] shift+right", "the next pack")
ALL_PACKS = PICKER.key("l", "list all packs")
NEW_PACK = PICKER.key("n", "make a pack, in that list")
CHANGE_PACK = PICKER.key("e", "edit or export this pack")

PACK = KeyGroup("Editing a pack")
RENAME = PACK.key("r", "rename the board")
EARLIER = PACK.key("shift+up", "move it earlier")
LATER = PACK.key("shift+down", "move it later")
REMOVE = PACK.key("delete", "remove it")
RENAME_PACK = PACK.key("n", "rename the pack")
REMOVE_PACK = PACK.key("x", "remove the pack")
SAVE = PACK.key("s", "save it as a file")

EDITOR = KeyGroup("In the Editor")
TYPED = {  # by the cell that each types
    "u": EDITOR.key("u up t shift+u shift+t", "an arrow pointing up"),
    "r": EDITOR.key("r right shift+r", "an arrow pointing right"),
    "d": EDITOR.key("d down b shift+d shift+b", "an arrow pointing down"),
    "l": EDITOR.key("l left shift+l", "an arrow pointing left"),
    ".": EDITOR.key(". space", "an empty cell"),
}
ERASE = EDITOR.key("backspace", "erase the last one")
CURSOR = EDITOR.key("shift+up shift+right shift+down shift+left", "move the cursor", "Shift+arrows")
CLEAR = EDITOR.key("x", "clear the board")
PLAY = EDITOR.key("enter", "play it")
NEXT_FIX = EDITOR.key("f", "if unsolvable, the next fix")
APPLY_FIX = EDITOR.key("enter", "apply that fix")

GROUPS = BOARD, THINKING, PICKER, PACK, EDITOR
