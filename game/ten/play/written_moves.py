"""Which merges a typed formula stands for, given how the game stands."""

from collections.abc import Sequence
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.hand import Rules
from game.ten.rules.reading.formula import Written, read_formula
from game.ten.rules.reading.marking import PlayedFormula, false_working, play_formula
from game.ten.rules.table import Merge, Table, result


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
    """A formula that cannot be played raises InputError with the reason."""
    written = read_formula(formula, goes_on=game.last is not None)
    played = _on_the_table(written, game)
    starts_afresh = played is None
    if played is None:
        played = play_formula(written, game.dealt, game.rules)
    _check_working(written, played, game.rules)
    if not (played.merges or _wins_with_spare_cards(played, game.rules)):
        raise InputError(tr("That is only one card. Add a sign and another card."))
    return WrittenMoves(played.merges, starts_afresh)


def _on_the_table(written: Written, game: Standing) -> PlayedFormula | None:
    """The formula played on the cards as they lie, or None if it is meant for the cards as they were dealt."""
    try:
        played = play_formula(written, game.table, game.rules, game.last)
    except InputError:
        if game.is_over or _is_whole_answer(written, game):
            return None
        raise
    if game.is_won or (game.is_over and not played.merges):
        return None
    return played


def _is_whole_answer(written: Written, game: Standing) -> bool:
    """Whether it plays the dealt cards to the end, rightly or not."""
    try:
        played = play_formula(written, game.dealt, game.rules)
    except InputError:
        return False
    return result(played.table) is not None or _wins_with_spare_cards(played, game.rules)


def _wins_with_spare_cards(played: PlayedFormula, rules: Rules) -> bool:
    made = played.table[played.place]
    return rules.any_cards and made is not None and made.value == rules.target


def _check_working(written: Written, played: PlayedFormula, rules: Rules) -> None:
    """Refuse a false `= 11`, unless the formula ends the game on a wrong number, which the game tells of anyway."""
    made = played.table[played.place]
    if made is None or (made == result(played.table) and made.value != rules.target):
        return
    if fault := false_working(written, made.value):
        raise InputError(fault)
