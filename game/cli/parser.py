"""The commands and their flags."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import NoReturn

from game import __version__
from game.arrooow.rules.board import MOST_BOARDS, SIZE, Cell, cell_at
from game.arrooow.rules.difficulty import DIFFICULTIES, FAIR_SIZES
from game.arrooow.rules.why_lost.reasons import REASONS, SEARCH
from game.base.common import InputError, plain
from game.base.words import LANGUAGES
from game.ten.rules.dealing.difficulty import DIFFICULTIES as HAND_DIFFICULTIES
from game.ten.rules.expression import OPERATORS
from game.ten.rules.hand import (
    GAMES,
    MOST_ON_A_SHEET,
    PLAIN,
    PLAIN_SIGNS,
    SIZES,
    USUAL_ON_A_SHEET,
    Rules,
    read_deck,
    read_signs,
    read_target,
    with_deck,
)

_RULE_FLAGS = "target", "in_order", "whole", "signs", "any_cards", "size"
_FAIR_REASONINGS = [name for name in REASONS if name != SEARCH]
_ROW_AND_COLUMN = re.compile(f"(?P<row>[1-{SIZE}]) *, *(?P<column>[1-{SIZE}])")
_LEADING_MINUS = re.compile(r"-[^-h]")  # `-4+8`, but neither `--json` nor `-h`
_MOST_DIGITS = 9  # a longer number is refused unread, as `int` raises an error of its own on a very long one
_LONGEST_QUOTE = 20  # how much of a bad value a message repeats
_SOURCE = "a board, a file, a folder of files, or - for standard input"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def _from_one_to(most: int) -> Callable[[str], int]:
    """A reader of a flag's number, which may be written as `1,000`."""

    def read(text: str) -> int:
        digits = text.replace(",", "").strip()
        if not (digits.isdecimal() and len(digits) <= _MOST_DIGITS and 1 <= int(digits) <= most):
            raise argparse.ArgumentTypeError(f"expected a number from 1 to {most:,}, not {text[:_LONGEST_QUOTE]!r}")
        return int(digits)

    return read


def _as_flag(read: Callable[[str], object]) -> Callable[[str], object]:
    """A reader that fails with ArgumentTypeError, as argparse would put its own words in place of any other error's."""

    def read_flag(text: str) -> object:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_flag


def _cell(text: str) -> Cell:
    found = _ROW_AND_COLUMN.fullmatch(plain(text).strip())
    if not found:
        quote = text[:_LONGEST_QUOTE]
        raise argparse.ArgumentTypeError(f"expected a row and a column from 1 to {SIZE}, as in 4,2, not {quote!r}")
    return cell_at(int(found["row"]), int(found["column"]))


def _is_only_signs(word: str) -> bool:
    if word == "--":  # this ends the flags
        return False
    return all(letter in PLAIN_SIGNS or letter in f"{OPERATORS}, " for letter in plain(word))


def _with_minus_guarded(word: str) -> str:
    """A space stops an answer that starts with a minus from being taken for a flag."""
    return f" {word}" if _LEADING_MINUS.match(word) else word


def _with_signs_joined(words: list[str]) -> list[str]:
    """`--signs -+` and `--signs + -` are one flag with its value, and not a flag and a stray word."""
    joined: list[str] = []
    for word in words:
        previous = joined[-1] if joined else ""
        if previous == "--signs" and _is_only_signs(word):
            joined[-1] += f"={word}"
        elif previous.startswith("--signs=") and _is_only_signs(word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def has_rules(args: argparse.Namespace) -> bool:
    """Whether any flag of the rules was given. Each is left out of the arguments unless it was."""
    return any(name in args for name in (*_RULE_FLAGS, "game"))


def rules_of(args: argparse.Namespace, deck: str | None = None) -> Rules:
    """The rules of `--game`, as the deck and the other flags change them."""
    rules = GAMES[args.game] if "game" in args else PLAIN
    if deck is not None:
        rules = with_deck(rules, read_deck(deck))
    given = {name: getattr(args, name) for name in _RULE_FLAGS if name in args}
    return rules._replace(**given)


def _parser() -> argparse.ArgumentParser:
    """Every command with its flags, in the order in which the help lists them."""
    parser = _Parser(prog="arrooow", description="Two puzzles and their solvers. With no command, it plays.")
    parser.set_defaults(module="window", command="play", source=[], stage=None)
    parser.add_argument("--version", action="version", version=f"arrooow {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(module=module, command=name)
        return added

    play = command("play", "window", "open the window")
    play.add_argument("source", nargs="*", metavar="SOURCE", help=f"{_SOURCE}; or a hand, such as 2348")
    play.add_argument("--stage", type=int, metavar="N", help="a stage, from 1 to 40")

    solve = command("solve", "boards", "print the taps that clear a board")
    solve.add_argument("--shortest", action="store_true", help="a shortest solution, not the first one found")
    analyze = command("analyze", "boards", "print a board's positions, par, solutions and win chance")
    explain = command("explain", "boards", "print what clearing a board takes, or why it cannot be done")
    explain.add_argument("--tap", type=_cell, metavar="ROW,COLUMN", help="whether that tap loses, and why")
    for reader in solve, analyze, explain:
        reader.add_argument("source", nargs="+", metavar="SOURCE", help=_SOURCE)

    generate = command("generate", "boards", "print new solvable boards, one a line")
    generate.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, help="a band of win chance")
    generate.add_argument(
        "--reasoning", type=str.lower, choices=_FAIR_REASONINGS, help="fair boards that take just this"
    )
    generate.add_argument("--size", type=int, choices=FAIR_SIZES, help="with --reasoning, their side; 4 by default")
    generate.add_argument("--count", type=_from_one_to(MOST_BOARDS), default=1, metavar="N")
    generate.add_argument("--seed", metavar="S", help="any text; the same seed gives the same boards")

    ten = command("ten", "cards", "print every way to make 10 from three to six cards")
    ten.add_argument(
        "cards", nargs="+", metavar="CARDS", help="1158, 25 50 75 100 3 6 = 952, or - for a hand on each line of input"
    )
    ten.add_argument("--forms", action="store_true", help="list every form of each way")
    ten.add_argument("--rpn", action="store_true", help="write in reverse Polish notation")
    hands = command("hands", "cards", "print every hand with its counts, difficulty and an answer")
    hands.add_argument("--hardest", type=_from_one_to(1_000_000), metavar="N", help="only these, in rank order")
    hands.add_argument("--difficulty", type=str.lower, choices=HAND_DIFFICULTIES, help="only the hands of this one")
    hands.add_argument("--answers", action="store_true", help="every way of every hand")
    check = command("check", "cards", "mark a written answer")
    check.add_argument("cards", metavar="CARDS", help='the hand, as one argument: 1158 or "1 1 5 8"')
    check.add_argument("answer", metavar="ANSWER", help='in quotes, such as "8/(1-1/5)"')
    sheet = command("worksheet", "cards", "write a page of hands to print, with an answer key")
    sheet.add_argument("--count", type=_from_one_to(MOST_ON_A_SHEET), default=USUAL_ON_A_SHEET, metavar="N")
    sheet.add_argument("--difficulty", type=str.lower, choices=HAND_DIFFICULTIES)
    sheet.add_argument("--seed", metavar="S", help="any text; in one version, the same seed gives the same sheet")
    sheet.add_argument("--language", type=str.lower, choices=list(LANGUAGES), default="en", help="of the page")
    sheet.add_argument("--no-headings", action="store_true", help="leave difficulties off the pupils' page")
    sheet.add_argument("--output", metavar="FILE", help="the HTML file to write")
    for dealer in hands, sheet:
        dealer.add_argument("--cards", metavar="LOW-HIGH", help="0-9 by default, or 1-13 for the 24 game")
    for variant in ten, hands, check, sheet, play:
        rules = variant.add_argument_group("rules", argument_default=argparse.SUPPRESS)
        rules.add_argument("--target", type=_as_flag(read_target), metavar="N", help="from 1 to 9,999")
        rules.add_argument("--in-order", action="store_true", help="keep the cards in their order")
        rules.add_argument("--whole", action="store_true", help="allow no fraction or negative step")
        rules.add_argument("--signs", type=_as_flag(read_signs), help="allow only these, such as +- or +-x")
        if variant is not hands:
            rules.add_argument("--game", type=str.lower, choices=list(GAMES), help="other flags change its rules")
        if variant is sheet:
            rules.add_argument("--size", type=int, choices=SIZES, help="how many cards")
        if variant in (ten, check, play):
            rules.add_argument("--any-cards", action="store_true", help="cards may be left out")

    formats = hands.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="a table with a heading")
    for printer in solve, analyze, explain, ten, formats, check, sheet:
        printer.add_argument("--json", action="store_true", help="one JSON object a line")
    return parser


def parse(argv: list[str] | None) -> argparse.Namespace:
    """The arguments, among which `module` and `command` name the function that is to run."""
    words = _with_signs_joined(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["check"]:
        words = [_with_minus_guarded(word) for word in words]
    return _parser().parse_args(words)
