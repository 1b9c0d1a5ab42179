"""The keys that both puzzles share."""

from game.ui.kit.keys import Section

GAME = Section("In any game")
WATCH = GAME.key("h", "watch the solver")
TAKE_OVER = GAME.key("h escape", "take over from it")
PAUSE = GAME.key("space", "pause it, or let it go on")
STEP_BACK = GAME.key(",", "one step back")
STEP_ON = GAME.key(".", "one step on")
SLOWER = GAME.key("-", "slower")
FASTER = GAME.key("+ =", "faster")
UNDO = GAME.key("z ctrl+z backspace", "undo")
REDO = GAME.key("y ctrl+y shift+z ctrl+shift+z", "redo")
RESTART = GAME.key("r", "restart")

ANYWHERE = Section("Anywhere")
OTHER_PUZZLE = ANYWHERE.key("tab", "the other puzzle")
HELP = ANYWHERE.key("f1", "this help")
PLACES = ANYWHERE.key("f2 f3 f4 f5", "the screens of this puzzle", "F2 to F5")
OPTIONS = ANYWHERE.key("f6", "the options")
CLOSE = ANYWHERE.key("escape", "close, or go back")
COPY = ANYWHERE.key("ctrl+c", "copy")
PASTE = ANYWHERE.key("ctrl+v", "paste boards or a hand")
MUTE = ANYWHERE.key("m", "mute")
FULL_SCREEN = ANYWHERE.key("f11", "full screen")

IN_OPTIONS = Section("In the options")
REDUCED_MOTION = IN_OPTIONS.key("r", "reduced motion")
PREVIEW = IN_OPTIONS.key("p", "when a tap is previewed")
LIGHT_THEME = IN_OPTIONS.key("l", "light theme")
