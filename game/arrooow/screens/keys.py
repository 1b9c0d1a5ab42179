"""The keys of Arrooow."""

from game.base.keys import shortcut
from game.base.words import phrase

MOVE = shortcut("up right down left", "move the cursor", phrase("Arrow keys"))
TAP = shortcut("enter space", "tap")
TIE = shortcut("x", "see partners; again to tie")
SHORTEST = shortcut("shift+h", "watch a shortest solution")
WHY = shortcut("? / b", "show why the game is lost")
REPLAY = shortcut("v", "show it again")
TAKE_BACK = shortcut("z escape", "take the losing tap back")
LESSON = shortcut("l", "the stage that teaches its idea")
THINK = shortcut("t", "watch the solver search")
PREVIEW = shortcut("p", "preview where arrows land")
ADD = shortcut("a", "add the board to a pack")
MEND = shortcut("f", "fix it, if it is unsolvable")

SKIP = shortcut("end", "skip to the end")
FOLLOW = shortcut("enter", "make this tap yourself")

LIST = shortcut("1 2 3 4 5 6 7 8 9", "stages, your boards or a pack", phrase("1 to 9"))
LIST_BEFORE = shortcut("[ shift+left", "the previous pack")
LIST_AFTER = shortcut("] shift+right", "the next pack")
ALL_PACKS = shortcut("l", "list all packs")
NEW_PACK = shortcut("n", "make a pack, in that list")
CHANGE_PACK = shortcut("e", "edit or export this pack")

CHOOSE = shortcut("up down", "choose one", phrase("Up, Down"))
RENAME = shortcut("r", "rename the board")
EARLIER = shortcut("shift+up", "move it earlier")
LATER = shortcut("shift+down", "move it later")
REMOVE = shortcut("delete", "remove it")
RENAME_PACK = shortcut("n", "rename the pack")
REMOVE_PACK = shortcut("x", "remove the pack")
SAVE = shortcut("s", "save it as a file")

TYPED = {  # by the cell that each types
    "u": shortcut("u up t shift+u shift+t", "an arrow pointing up"),
    "r": shortcut("r right shift+r", "an arrow pointing right"),
    "d": shortcut("d down b shift+d shift+b", "an arrow pointing down"),
    "l": shortcut("l left shift+l", "an arrow pointing left"),
    ".": shortcut(". space", "an empty cell"),
}
ERASE = shortcut("backspace", "erase the last one")
CURSOR = shortcut("shift+up shift+right shift+down shift+left", "move the cursor", phrase("Shift+arrows"))
CLEAR = shortcut("x", "clear the board")
PLAY = shortcut("enter", "play it")
NEXT_FIX = shortcut("f", "if unsolvable, the next fix")
APPLY_FIX = shortcut("enter", "apply that fix")
