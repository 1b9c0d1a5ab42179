"""Which merges a typed formula stands for, given how the game stands."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.hand import Rules
from game.ten.rules.reading.formula import LAST, Formula, Written, read_formula
from game.ten.rules.reading.marking import PlayedFormula, false_working, play_formula
from game.ten.rules.table import Merge, Table, result

_TOKEN = re.compile(r"\d+|\S")


class Standing(NamedTuple):
    """How a game stands when a formula is typed."""

    rules: Rules
    dealt: Table
    table: Table
    last: int | None  # the place of the card that a formula such as `*5` goes on from
    is_over: bool
    is_won: bool


class WrittenMoves(NamedTuple):
    merges: Sequence[Merge]  # there are none if one card is the target by itself
    starts_afresh: bool  # whether they are made on the cards as they were dealt


def written_moves(formula: str, game: Standing) -> WrittenMoves:
    """A formula that does not fit the cards as they lie is a fresh try, with the cards as they were dealt.

    One that fits neither raises InputError with the reason.
    """
    written = read_formula(formula, goes_on=game.last is not None)
    played = _on_the_table(written, game)
    starts_afresh = played is None
    if played is None:
        played = play_formula(written, game.dealt, game.rules)
    _check_working(written, played, game.rules)
    if not (played.merges or _wins_with_spare_cards(played, game.rules)):
        raise InputError(tr("That is only one card. Add a sign and another card."))
    return WrittenMoves(played.merges, starts_afresh)


def beginnings(formula: str) -> list[str]:
    """All that may be meant by a formula that was cut short, the longest first: `25*4+`, `25*4`, `25*` and `25`."""
    ends = [token.end() for token in _TOKEN.finditer(formula)]
    return [formula[:end] for end in reversed(ends)]


def _on_the_table(written: Written, game: Standing) -> PlayedFormula | None:
    """The formula played on the cards as they lie, or None if it is meant for the cards as they were dealt."""
    try:
        played = play_formula(written, game.table, game.rules, game.last)
    except InputError:
        if _is_meant_for_the_table(written, game):
            raise
        return None
    only_names_the_last_card = game.is_over and not played.merges
    is_a_new_try = game.is_won or only_names_the_last_card
    return None if is_a_new_try else played


def _is_meant_for_the_table(written: Written, game: Standing) -> bool:
    """For a formula that does not fit the cards as they lie: whether to report that, and not try the deal."""
    if game.is_over:
        return False
    return _uses_a_result(written, game.table) and not _fits_the_deal(written, game)


def _uses_a_result(written: Written, table: Table) -> bool:
    """Whether a formula names a card that the player has made."""
    results = {LAST}
    for card in table:
        if card and card.is_result:
            results.add(str(card.value))
    steps = [*written.earlier, written]
    return any(results.intersection(_numbers_in(step.answer)) for step in steps)


def _numbers_in(formula: Formula) -> list[str]:
    """Each number that is written, and each fraction such as `1/2`, which may be one card."""
    if isinstance(formula, str):
        return [formula]
    numbers = _numbers_in(formula.left) + _numbers_in(formula.right)
    has_plain_sides = len(numbers) == 2
    if formula.operator == "/" and has_plain_sides:
        numbers.append("/".join(numbers))
    return numbers


def _fits_the_deal(written: Written, game: Standing) -> bool:
    try:
        play_formula(written, game.dealt, game.rules)
    except InputError:
        return False
    return True


def _wins_with_spare_cards(played: PlayedFormula, rules: Rules) -> bool:
    made = played.table[played.place]
    return rules.any_cards and made is not None and made.value == rules.target


def _check_working(written: Written, played: PlayedFormula, rules: Rules) -> None:
    """Refuse a false `= 11`, unless the formula ends the game on a wrong number, which the game tells of anyway."""
    made = played.table[played.place]
    if made is None:
        return
    is_last_card = made == result(played.table)
    if is_last_card and made.value != rules.target:
        return
    if fault := false_working(written, made.value):
        raise InputError(fault)
