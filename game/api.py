"""The public Python API. These names keep working in later releases; no other module is promised to.

A board is 25 characters, or any text that `read_boards` finds one board in. Rows and columns count from 1.
"""

from collections.abc import Iterable
from numbers import Integral
from random import Random

import numpy as np

from game import __version__
from game.arrooow.rules import board as rules
from game.arrooow.rules.difficulty import DIFFICULTIES, FAIR_SIZES
from game.arrooow.rules.generating import generator
from game.arrooow.rules.reading import notation
from game.arrooow.rules.report import explanation
from game.arrooow.rules.report.explanation import Explanation
from game.arrooow.rules.report.explanation import ReasonShown as Reason
from game.arrooow.rules.solving.analysis import Figures, figures, shortest_solution
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.why_lost.cause import TapExplanation, cause
from game.arrooow.rules.why_lost.reasons import FAIR_REASONS
from game.base.common import InputError
from game.base.words import LANGUAGES
from game.ten.rules import hand
from game.ten.rules.dealing.difficulty import DIFFICULTIES as HAND_DIFFICULTIES
from game.ten.rules.dealing.difficulty import Rating, difficulty_of, ease
from game.ten.rules.dealing.worksheet import choose, html
from game.ten.rules.expression import Form
from game.ten.rules.reading.aiming import aimed
from game.ten.rules.reading.marking import Verdict, mark
from game.ten.rules.solving import answers
from game.ten.rules.solving.answers import HandFigures
from game.ten.rules.solving.house_rules import HouseAnswer, house_answer
from game.ten.rules.solving.nearest import Nearest
from game.ten.rules.solving.nearest import nearest as nearest_form
from game.ten.rules.solving.solver import form_count

__all__ = [
    "Explanation",
    "Figures",
    "HandFigures",
    "HouseAnswer",
    "InputError",
    "Nearest",
    "Rating",
    "Reason",
    "TapExplanation",
    "Verdict",
    "__version__",
    "analyze",
    "check",
    "explain",
    "explain_tap",
    "generate",
    "hands",
    "house_rules",
    "nearest",
    "rate",
    "read_boards",
    "reason",
    "reasoning",
    "solve",
    "tap",
    "ways",
    "worksheet",
]


def _text(text: str) -> str:
    """The argument, once it is known to be text."""
    if not isinstance(text, str):
        raise InputError(f"expected text, not {type(text).__name__}")
    return text


def read_boards(text: str) -> list[tuple[str, str]]:
    """The name, which may be empty, and the board of every board in a text."""
    return [(name, board) for name, board in notation.read_boards(_text(text))]


def _one_board(text: str) -> str:
    if text == rules.CLEARED:  # `tap` can give the empty board, which the reader would refuse
        return text
    boards = notation.read_boards(_text(text))
    if len(boards) > 1:
        raise InputError(f"{len(boards)} boards, not one")
    return boards[0].board


def _cell(row: int, column: int) -> int:
    if not all(isinstance(number, Integral) and 1 <= number <= rules.SIZE for number in (row, column)):
        raise InputError(f"rows and columns are whole numbers from 1 to {rules.SIZE}")
    return rules.cell_at(int(row), int(column))


def tap(board: str, row: int, column: int) -> str:
    """The board after a legal tap."""
    return rules.tap(_one_board(board), _cell(row, column))


def solve(board: str, shortest: bool = False) -> list[tuple[int, int]] | None:
    """The DFS taps or a shortest solution, or None if there is none."""
    start = _one_board(board)
    cells = shortest_solution(start) if shortest else dfs(start)
    return None if cells is None else [rules.place(cell) for cell in cells]


def analyze(board: str) -> Figures:
    """A board's positions, fewest taps, solutions, and win chance with its band."""
    return figures(_one_board(board))


def explain(board: str) -> Explanation:
    """What clearing a board takes, or why it cannot be done."""
    return explanation.explain(_one_board(board))


def explain_tap(board: str, row: int, column: int) -> TapExplanation:
    """Whether a legal tap loses a board that can be cleared, and why."""
    return TapExplanation.of(cause(_one_board(board), _cell(row, column)))


def reasoning(board: str) -> str | None:
    """What it takes never to lose on a board. None if it cannot be cleared."""
    return explanation.reasoning(_one_board(board))


def reason(board: str, row: int | None = None, column: int | None = None) -> Reason | None:
    """Why a board is lost, or why it is after that tap. None if it can be cleared."""
    cell = None
    if row is not None or column is not None:
        cell = _cell(row or 0, column or 0)  # if only one is given, the other is 0, which is refused
    return explanation.reason(_one_board(board), cell)


def generate(difficulty: str | None, rng: Random, reasoning: str | None = None, size: int | None = None) -> str:
    """A full board in that band of win chance; or with a reasoning, a fair square, whose band may be None for any."""
    is_any_fair_board = reasoning and difficulty is None
    if difficulty not in DIFFICULTIES and not is_any_fair_board:
        raise InputError(f"the difficulties are {', '.join(DIFFICULTIES)}")
    is_known_reasoning = reasoning is None or reasoning in FAIR_REASONS
    is_known_size = size is None or (type(size) is int and size in FAIR_SIZES)
    if not (is_known_reasoning and is_known_size):
        raise InputError(f"the reasonings are {', '.join(FAIR_REASONS)}, and the sizes are 3, 4 and 5")
    if not hasattr(rng, "random"):
        raise InputError(f"expected a random.Random, not {type(rng).__name__}")
    return generator.generate(difficulty, rng, reasoning=reasoning, size=size)


def _rules(
    game: str | None,
    target: int | None,
    in_order: bool,
    whole: bool,
    signs: str,
    any_cards: bool = False,
    deck: tuple[int, int] | None = None,
) -> hand.Rules:
    """A game's rules, as the other arguments change them."""
    if game is not None and _text(game) not in hand.GAMES:
        raise InputError(f"the games are {', '.join(hand.GAMES)}")
    if deck is not None and (not isinstance(deck, tuple | list) or len(deck) != 2):
        raise InputError("cards are two numbers: the lowest and the highest")
    rules = hand.GAMES[game] if game else hand.PLAIN
    if deck:
        rules = hand.with_deck(rules, deck)
    rules = rules._replace(
        target=rules.target if target is None else target,
        in_order=in_order,
        whole=whole or rules.whole,
        signs=signs,
        any_cards=any_cards or rules.any_cards,
    )
    return hand.checked_rules(rules)


def _deal(cards: Iterable[int] | str, rules: hand.Rules, target: int | None) -> hand.Deal:
    """The cards under these rules. A text may carry a target, which must agree with one that is given."""
    if not isinstance(cards, Iterable):
        raise InputError("a hand is three to six numbers, or a text")
    asked_target = None if target is None else rules.target  # the rules have it checked, and as an `int`
    if isinstance(cards, str):
        return aimed(cards, rules, asked_target)
    numbers = tuple(int(card) if isinstance(card, np.integer) else card for card in cards)
    return aimed(hand.checked_hand(numbers), rules, asked_target)


def _difficulty(name: str | None) -> str | None:
    if name is not None and name not in HAND_DIFFICULTIES:
        raise InputError(f"the difficulties are {', '.join(HAND_DIFFICULTIES)}")
    return name


def _texts(forms: Iterable[Form]) -> list[str]:
    return [form.text for form in forms]


def ways(
    cards: Iterable[int] | str,
    target: int | None = None,
    in_order: bool = False,
    whole: bool = False,
    signs: str = "+-*/",
    any_cards: bool = False,
    forms: bool = False,
    game: str | None = None,
) -> list[list[str]]:
    """Every way to make the target, the simplest first, each as its forms with the most natural first.

    Unless it is four cards, all used, a way has only its first form, or with `forms` all of them.
    """
    chosen = _rules(game, target, in_order, whole, signs, any_cards)
    dealt = _deal(cards, chosen, target)
    found = answers.solve(*dealt)
    shown = [found.forms_shown(way, forms) for way in found.ways]
    return [_texts(way) for way in shown]


def nearest(
    cards: Iterable[int] | str,
    target: int | None = None,
    in_order: bool = False,
    whole: bool = False,
    signs: str = "+-*/",
    any_cards: bool = False,
    game: str | None = None,
) -> Nearest | None:
    """The closest that a hand with no way can come. None if it has a way, or can make nothing at all."""
    chosen = _rules(game, target, in_order, whole, signs, any_cards)
    dealt = _deal(cards, chosen, target)
    form = None if form_count(*dealt) else nearest_form(*dealt)
    return Nearest.of(form) if form else None


def rate(
    cards: Iterable[int] | str,
    target: int | None = None,
    in_order: bool = False,
    whole: bool = False,
    signs: str = "+-*/",
    any_cards: bool = False,
    game: str | None = None,
) -> Rating | None:
    """How hard a deal is for a person. None if it has no way."""
    chosen = _rules(game, target, in_order, whole, signs, any_cards)
    dealt = _deal(cards, chosen, target)
    its_ease = ease(*dealt)
    band = difficulty_of(its_ease, dealt.rules, dealt.hand)
    return Rating(band, its_ease) if band else None


def house_rules(cards: Iterable[int] | str) -> HouseAnswer | None:
    """For four digits with no way to make 10: an answer by the lowest house rule that has one. Otherwise None."""
    dealt = _deal(cards, hand.PLAIN, None)
    return None if form_count(*dealt) else house_answer(*dealt)


def hands(
    difficulty: str | None = None,
    target: int = 10,
    in_order: bool = False,
    whole: bool = False,
    cards: tuple[int, int] = (0, 9),
    signs: str = "+-*/",
) -> list[HandFigures]:
    """Every hand of four cards, or those of one difficulty. `cards` are the lowest and the highest."""
    wanted = _difficulty(difficulty)
    chosen = _rules(None, target, in_order, whole, signs, deck=cards)
    return [one.figures() for one in answers.every_hand(chosen, wanted)]


def check(
    cards: Iterable[int] | str,
    answer: str,
    target: int | None = None,
    in_order: bool = False,
    whole: bool = False,
    signs: str = "+-*/",
    any_cards: bool = False,
    game: str | None = None,
) -> Verdict:
    """Marks a written answer. One that cannot be read raises InputError."""
    written = _text(answer)
    chosen = _rules(game, target, in_order, whole, signs, any_cards)
    dealt = _deal(cards, chosen, target)
    return mark(written, *dealt)


def worksheet(
    count: int = hand.USUAL_ON_A_SHEET,
    difficulty: str | None = None,
    seed: str | int | None = None,
    target: int | None = None,
    in_order: bool = False,
    whole: bool = False,
    cards: tuple[int, int] | None = None,
    signs: str = "+-*/",
    language: str = "en",
    game: str | None = None,
    size: int | None = None,
    headings: bool = True,
) -> str:
    """A page to print, as HTML. `cards` are the lowest and the highest."""
    if type(count) is not int or not 1 <= count <= hand.MOST_ON_A_SHEET:
        raise InputError(f"a sheet has from 1 to {hand.MOST_ON_A_SHEET} hands")
    if _text(language) not in LANGUAGES:
        raise InputError(f"the languages are {', '.join(LANGUAGES)}")
    if size is not None and (type(size) is not int or size not in hand.SIZES):
        raise InputError("a hand is three to six cards")
    rules = _rules(game, target, in_order, whole, signs, deck=cards)
    if size:
        rules = rules._replace(size=size)
    seed_text = None if seed is None else str(seed)
    sheet = choose(count, _difficulty(difficulty), rules, seed_text, keeps_target=target is not None)
    return html(sheet, language, headings)
