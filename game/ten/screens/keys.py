"""The keys of Make 10."""

from game.base.keys import Key, shortcut
from game.base.words import phrase

_DIGITS = "1 2 3 4 5 6 7 8 9 0"

CARD = shortcut(_DIGITS, "type a card", "0 to 9")
COURT_CARD = shortcut("a t j q k", "1, 10, 11, 12 or 13", "A, T, J, Q, K")
END_CARD = shortcut("space ,", "go on to the next card")
ERASE = shortcut("backspace", "erase the last card")
CLEAR = shortcut("escape delete", "clear the table")
SELECT = shortcut("up down pageup pagedown home end", "select a way", phrase("Up, Down"))
FORMS = shortcut("right left space", "open and close its forms", phrase("Right, Left"))
DETAILS = shortcut("e r", "details: forms and RPN")
RANDOM = shortcut("n", "a random hand")
PLAY = shortcut("p", "play this hand")
HIDE = shortcut("o", "hide or show the answers")
LONGER = shortcut("+", "room for another digit")
NEW_TARGET = shortcut("=", "type a target")

TYPE = shortcut("", "type an answer, or your cards", "8/4, *5")
SUBMIT = shortcut("enter", "play what you have typed")
DROP = shortcut("escape", "clear it, or deselect a card")
STOP = shortcut("s", "stop at a near miss")

MAP_MOVE = shortcut("up down left right", "choose a hand on the map", phrase("Arrow keys"))
RANK_MOVE = shortcut("pageup pagedown", "choose one by its rank", "PgUp, PgDn")
FIND = shortcut(_DIGITS, "type a hand to find it", "0 to 9")
IMPOSSIBLE = shortcut("i", "list the impossible hands")
OPEN = shortcut("o space", "show its ways")
HARDEST = shortcut("n", "play the hardest unsolved")

GAME = shortcut("g", "the next game")
RULES = shortcut("v", "change the rules")
DECK = shortcut("c", "the next range of cards")
SIZE = shortcut("n", "the number of cards")
LARGE = shortcut("l", "the number of large cards")
ANY_CARDS = shortcut("a", "allow spare cards")
IN_ORDER = shortcut("o", "keep the cards in order")
WHOLE = shortcut("w", "whole numbers only")
ANY_SIGN = shortcut("+ - * /", "allow a sign, or not", "+ − * /")
SIGNS = [Key(("+", "=")), Key(("-",)), Key(("*", "x")), Key(("/",))]  # in the order of OPERATORS
TARGET = shortcut(_DIGITS, "type a target", "0 to 9")
DONE = shortcut("enter escape", "done")

SHEET_COUNT = shortcut(_DIGITS, "type the number of hands", "0 to 9")
SHEET_HEADINGS = shortcut("h", "print the difficulties, or not")
SHEET_DIFFICULTY = shortcut("d", "the next difficulty")
SHEET_AGAIN = shortcut("n", "other hands")
SHEET_SAVE = shortcut("p ctrl+p ctrl+s", "save it, and open it to print")
