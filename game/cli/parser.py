"""The commands and their flags. Only the command that is asked for has its flags made, which saves start-up time."""

import argparse
import re
import sys
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from game import __version__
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
_MOST_DIGITS = 9  # a longer number is refused unread, as `int` raises an error of its own on a very long one
_LONGEST_QUOTE = 20  # how much of a bad value a message repeats
_JSON = "one JSON object a line"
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


def _cell(text: str) -> int:
    from game.arrooow.rules.board import SIZE, cell_at

    found = re.fullmatch(f"(?P<row>[1-{SIZE}]) *, *(?P<column>[1-{SIZE}])", plain(text).strip())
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
    return f" {word}" if re.match("-[^-h]", word) else word  # `-4+8`, but neither `--json` nor `-h`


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


def _rules(command: _Parser, deals: bool = False, has_games: bool = True) -> None:
    """The flags of the rules. A command that `deals` its own hands has a deck, and uses every card."""
    if deals:
        command.add_argument("--cards", metavar="LOW-HIGH", help="0-9 by default, or 1-13 for the 24 game")
    rules = command.add_argument_group("rules", argument_default=argparse.SUPPRESS)
    rules.add_argument("--target", type=_as_flag(read_target), metavar="N", help="from 1 to 9,999")
    rules.add_argument("--in-order", action="store_true", help="keep the cards in their order")
    rules.add_argument("--whole", action="store_true", help="allow no fraction or negative step")
    rules.add_argument("--signs", type=_as_flag(read_signs), help="allow only these, such as +- or +-x")
    if has_games:
        rules.add_argument("--game", type=str.lower, choices=list(GAMES), help="other flags change its rules")
    if not deals:
        rules.add_argument("--any-cards", action="store_true", help="cards may be left out")


def _play(command: _Parser) -> None:
    command.add_argument("source", nargs="*", metavar="SOURCE", help=f"{_SOURCE}; or a hand, such as 2348")
    command.add_argument("--stage", type=int, metavar="N", help="a stage, from 1 to 40")
    _rules(command)


def _analyze(command: _Parser) -> None:
    command.add_argument("source", nargs="+", metavar="SOURCE", help=_SOURCE)
    command.add_argument("--json", action="store_true", help=_JSON)


def _solve(command: _Parser) -> None:
    command.add_argument("--shortest", action="store_true", help="a shortest solution, not the first one found")
    _analyze(command)


def _explain(command: _Parser) -> None:
    command.add_argument("--tap", type=_cell, metavar="ROW,COLUMN", help="whether that tap loses, and why")
    _analyze(command)


def _generate(command: _Parser) -> None:
    from game.arrooow.rules.board import MOST_BOARDS
    from game.arrooow.rules.difficulty import DIFFICULTIES, FAIR_SIZES
    from game.arrooow.rules.why_lost.reasons import FAIR_REASONS

    bands = "a band of win chance with random taps: from 20%%, 2%%, 0.1%%, 0.001%%, or below that"
    command.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, help=bands)
    command.add_argument("--reasoning", type=str.lower, choices=FAIR_REASONS, help="fair boards that take just this")
    command.add_argument("--size", type=int, choices=FAIR_SIZES, help="with --reasoning, their side; 4 by default")
    command.add_argument("--count", type=_from_one_to(MOST_BOARDS), default=1, metavar="N")
    command.add_argument("--seed", metavar="S", help="any text; the same seed gives the same boards")


def _ten(command: _Parser) -> None:
    examples = "1158, 25 50 75 100 3 6 = 952, or - for a hand on each line of input"
    command.add_argument("cards", nargs="+", metavar="CARDS", help=examples)
    command.add_argument("--forms", action="store_true", help="list every form of each way")
    command.add_argument("--rpn", action="store_true", help="write in reverse Polish notation")
    _rules(command)
    command.add_argument("--json", action="store_true", help=_JSON)


def _hands(command: _Parser) -> None:
    command.add_argument("--hardest", type=_from_one_to(1_000_000), metavar="N", help="only these, in rank order")
    command.add_argument("--difficulty", type=str.lower, choices=HAND_DIFFICULTIES, help="only the hands of this one")
    command.add_argument("--answers", action="store_true", help="every way of every hand")
    _rules(command, deals=True, has_games=False)
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="a table with a heading")
    formats.add_argument("--json", action="store_true", help=_JSON)


def _check(command: _Parser) -> None:
    command.add_argument("cards", metavar="CARDS", help='the hand, as one argument: 1158 or "1 1 5 8"')
    command.add_argument("answer", metavar="ANSWER", help='in quotes, such as "8/(1-1/5)"')
    _rules(command)
    command.add_argument("--json", action="store_true", help=_JSON)


def _worksheet(command: _Parser) -> None:
    command.add_argument("--count", type=_from_one_to(MOST_ON_A_SHEET), default=USUAL_ON_A_SHEET, metavar="N")
    command.add_argument("--difficulty", type=str.lower, choices=HAND_DIFFICULTIES)
    command.add_argument("--seed", metavar="S", help="any text; in one version, the same seed gives the same sheet")
    command.add_argument("--language", type=str.lower, choices=list(LANGUAGES), default="en", help="of the page")
    command.add_argument("--no-headings", action="store_true", help="leave difficulties off the pupils' page")
    command.add_argument("--output", metavar="FILE", help="the HTML file to write")
    command.add_argument("--size", type=int, choices=SIZES, default=argparse.SUPPRESS, help="how many cards")
    _rules(command, deals=True)
    command.add_argument("--json", action="store_true", help=_JSON)


# For each command, in the order of the help: the module that has a function of its name, its flags, and its summary.
_COMMANDS = {
    "play": ("window", _play, "open the window"),
    "solve": ("boards", _solve, "print the taps that clear a board"),
    "analyze": ("boards", _analyze, "print a board's positions, par, solutions and win chance"),
    "explain": ("boards", _explain, "print what clearing a board takes, or why it cannot be done"),
    "generate": ("boards", _generate, "print new solvable boards, one a line"),
    "ten": ("cards", _ten, "print every way to make 10 from three to six cards"),
    "hands": ("cards", _hands, "print every hand with its counts, difficulty and an answer"),
    "check": ("cards", _check, "mark a written answer"),
    "worksheet": ("cards", _worksheet, "write a page of hands to print, with an answer key"),
}


def parse(argv: list[str] | None) -> argparse.Namespace:
    """The arguments, among which `module` and `command` name the function that is to run."""
    words = _with_signs_joined(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["check"]:
        words = [_with_minus_guarded(word) for word in words]

    layout = partial(argparse.HelpFormatter, width=78)  # To ask for the terminal's width takes three milliseconds.
    about = "Two puzzles and their solvers. With no command, it plays."
    parser = _Parser(prog="arrooow", description=about, formatter_class=layout)
    parser.set_defaults(module="window", command="play", source=[], stage=None)
    parser.add_argument("--version", action="version", version=f"arrooow {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in words[:1] if words and words[0] in _COMMANDS else _COMMANDS:
        module, add_flags, summary = _COMMANDS[name]
        command = commands.add_parser(
            name, help=summary, description=summary, allow_abbrev=False, formatter_class=layout
        )
        command.set_defaults(module=module, command=name)
        add_flags(command)
    return parser.parse_args(words)
