"""The keys of Make 10."""

from game.base.keys import Key, KeyGroup

_DIGITS = "1 2 3 4 5 6 7 8 9 0"

SOLVE = KeyGroup("In Solve")
CARD = SOLVE.key(_DIGITS, "type a card", "0 to 9")
COURT_CARD = SOLVE.key("a t j q k", "1, 10, 11, 12 or 13", "A, T, J, Q, K")
END_CARD = SOLVE.key("space ,", "go on to the next card")
ERASE = SOLVE.key("backspace", "erase the last card")
CLEAR = SOLVE.key("escape delete", "clear the table")
SELECT = SOLVE.key("up down pageup pagedown home end", "select a way", "Up, Down")
FORMS = SOLVE.key("right left space", "open and close its forms", "Right, Left")
DETAILS = SOLVE.key("e r", "details: forms and RPN")
RANDOM = SOLVE.key("n", "a random hand")
PLAY = SOLVE.key("enter", "play this hand")
HIDE = SOLVE.key("o", "hide or show the answers")
LONGER = SOLVE.key("+", "room for another digit")
NEW_TARGET = SOLVE.key("=", "type a target")

HAND = KeyGroup("Playing a hand")
TYPE = HAND.key("", "type an answer, or your cards", "8/4, *5")
SUBMIT = HAND.key("enter", "play what you have typed")
DROP = HAND.key("escape", "clear it, or deselect a card")
STOP = HAND.key("s", "stop at a near miss")

MAP = KeyGroup("In All hands")
MAP_MOVE = MAP.key("up down left right", "choose a hand on the map", "Arrow keys")
RANK_MOVE = MAP.key("pageup pagedown", "choose one by its rank", "PgUp, PgDn")
FIND = MAP.key(_DIGITS, "type a hand to find it", "0 to 9")
IMPOSSIBLE = MAP.key("i", "list the impossible hands")
OPEN = MAP.key("o space", "show its ways")
HARDEST = MAP.key("n", "play the hardest unsolved")

IN_RULES = KeyGroup("Games and rules")
GAME = IN_RULES.key("g", "the next game")
RULES = IN_RULES.key("v", "change the rules")
DECK = IN_RULES.key("c", "the next range of cards")
SIZE = IN_RULES.key("n", "the number of cards")
LARGE = IN_RULES.key("l", "the number of large cards")
ANY_CARDS = IN_RULES.key("a", "allow spare cards")
IN_ORDER = IN_RULES.key("o", "keep the cards in order")
WHOLE = IN_RULES.key("w", "whole numbers only")
IN_RULES.key("", "allow a sign, or not", "+ − * /")
SIGNS = [Key(("+", "=")), Key(("-",)), Key(("*", "x")), Key(("/",))]  # in the order of OPERATORS
TARGET = IN_RULES.key(_DIGITS, "type a target", "0 to 9")
DONE = IN_RULES.key("enter escape", "done")

SHEET = KeyGroup("In Worksheet")
SHEET_COUNT = SHEET.key(_DIGITS, "type the number of hands", "0 to 9")
SHEET_HEADINGS = SHEET.key("h", "print the difficulties, or not")
SHEET_DIFFICULTY = SHEET.key("d", "the next difficulty")
SHEET_AGAIN = SHEET.key("n", "other hands")
SHEET_SAVE = SHEET.key("p ctrl+p ctrl+s", "save it, and open it to print")

GROUPS = SOLVE, HAND, IN_RULES, MAP, SHEET
