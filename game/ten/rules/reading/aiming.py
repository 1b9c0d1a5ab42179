"""Settling the target of a deal that a command or a program gives."""

from game.base.common import InputError
from game.ten.rules.hand import HAND_SIZE, PLAIN, Deal, Hand, Rules, spaced


def _read(text: str, rules: Rules) -> tuple[Hand, int | None]:
    """Four bare digits need no reader, whose patterns take longer to compile than they take to solve."""
    if len(text) == HAND_SIZE and text.isdecimal():
        return tuple(map(int, text)), None
    from game.ten.rules.reading.deals import read_deal

    return read_deal(text, rules)


def aimed(given: str | Hand, rules: Rules, asked: int | None) -> Deal:
    """A deal with its target settled, for the commands and the API.

    `asked` is a target that was given apart from the cards, as by `--target`. The rules must have it already.
    """
    hand, target = _read(given, PLAIN if asked else rules) if isinstance(given, str) else (given, None)
    if target and asked not in (None, target):
        raise InputError(f"the cards come with the target {target}, but {asked} was asked for")
    if rules.has_own_deck and not (target or asked):
        raise InputError(f"{rules.game.title()} needs a target, as in: {spaced(hand[: rules.size])} = {rules.target}")
    return Deal(hand, rules._replace(target=target or rules.target))
