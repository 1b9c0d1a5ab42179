"""A set of rules in words, for the help, the table and a worksheet."""

from game.base import words
from game.base.words import phrase
from game.ten.rules.expression import OPERATORS, signs
from game.ten.rules.hand import Rules, game_of

_GAMES = {"24": phrase("The 24 game"), "countdown": phrase("Countdown"), "krypto": phrase("Krypto")}


def game_name(rules: Rules, tr: words.Translate = words.tr) -> str:
    if name := _GAMES.get(game_of(rules)):
        return tr(name)
    return tr("Make {target}", target=rules.target)


def other_game(rules: Rules) -> str:
    """The name of the game, or nothing if it is a kind of Make 10."""
    return game_name(rules) if game_of(rules) in _GAMES else ""


def _signs_allowed(rules: Rules, tr: words.Translate) -> str:
    """Brackets are spoken of only where they can make a difference."""
    if rules.in_order or "*" in rules.signs or "/" in rules.signs:
        unbroken = signs("\N{NO-BREAK SPACE}".join(rules.signs))
        return tr("You may use {signs} and brackets.", signs=unbroken)
    if rules.signs == "+-":
        return tr("Use only {one} and {other}.", one=signs("+"), other=signs("-"))
    return tr("Use only {sign}.", sign=signs(rules.signs))


def instructions(rules: Rules, tr: words.Translate = words.tr) -> list[str]:
    """All that an answer must keep to, besides making the target."""
    told = [
        tr("Use each card once at most.") if rules.any_cards else tr("Use every card once."),
        _signs_allowed(rules, tr),
        tr("Keep the cards in their order.") if rules.in_order else tr("The cards may go in any order."),
    ]
    if rules.whole and "/" in rules.signs:
        told.append(tr("No step may give a fraction or a negative number."))
    elif rules.whole and "-" in rules.signs:
        told.append(tr("Do not go below 0."))
    return told


def reminders(rules: Rules) -> list[str]:
    """A few words for each rule that is not the usual one."""
    tr = words.tr
    unusual = {
        tr("Spare cards allowed"): rules.any_cards,
        tr("Cards in order"): rules.in_order,
        tr("Whole numbers only"): rules.whole,
        tr("Signs: {signs}", signs=signs(" ".join(rules.signs))): rules.signs != OPERATORS,
    }
    return [reminder for reminder, holds in unusual.items() if holds]
