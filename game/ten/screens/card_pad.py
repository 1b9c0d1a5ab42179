"""Entering a hand a card at a time, by key or by the pad on the table."""

from collections.abc import Callable
from functools import partial

from game.base.common import InputError
from game.base.keys import NO_KEY
from game.base.words import tr
from game.ten.rules.hand import SIZES, Rules
from game.ten.rules.reading.typed import Typed
from game.ten.screens import keys
from game.ten.screens.table_view import LOW_ROW, PAD_ROW
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.layout import SMALL_GAP
from game.ui.kit.text import LARGE, SMALL

DIGITS_IN_A_ROW = 5  # of a pad


def card_tune(count: int) -> sound.Tune:
    """The sound of the last of so many cards. Each is a note higher than the one before."""
    return sound.Tune(notes=(3 + count,))


def _has_only_digits(rules: Rules) -> bool:
    """Whether every card of the deck is one key."""
    return max(rules.deck) <= 9


def pad(*buttons: Button) -> list[Button]:
    """Place some buttons in two rows, at the foot of the table."""
    half = (len(buttons) + 1) // 2
    upper = row(PAD_ROW, *buttons[:half], even=True)
    lower = row(LOW_ROW.move_to(top=PAD_ROW.bottom + SMALL_GAP), *buttons[half:], even=True)
    return upper + lower


class CardPad:
    """The pad keeps no cards: it is shown those so far, and calls `change` with the next ones."""

    def __init__(self, context: Context, change: Callable[[Typed], None]) -> None:
        self._context = context
        self._change = change

    def _add(self, typed: Typed) -> None:
        self._change(typed)
        self._context.speaker.play(card_tune(len(typed.cards)))

    def erase(self, typed: Typed) -> Button:
        erase = partial(self._change, typed.erased())
        return Button("", keys.ERASE, erase, bool(typed.cards), "felt", icon="erase", repeats=True)

    def _longer(self, typed: Typed) -> Button:
        """The button that makes room for another digit."""
        longer = typed.longer()
        shown_size = min(longer.size, max(SIZES))  # once there is no more room, it must not offer seven
        label = tr("{count} digits", count=shown_size)
        return Button(label, keys.LONGER, partial(self._change, longer), longer.size in SIZES, "felt", text=SMALL)

    def buttons(self, typed: Typed, rules: Rules) -> list[Button]:
        """A button for each card of the deck, with 0 last, as on a keyboard."""
        cards = []
        for card in sorted(rules.deck, key=lambda card: card == 0):
            add = partial(self._add, typed.added(card, rules))
            cards.append(Button(str(card), NO_KEY, add, look="felt", text=LARGE, repeats=True))
        if _has_only_digits(rules):
            cards.insert(DIGITS_IN_A_ROW, self._longer(typed))  # at the end of the upper row
        return pad(*cards, self.erase(typed))

    def press(self, key: str, typed: Typed, rules: Rules) -> bool:
        """Says whether the key was one for the cards."""
        key = key.removeprefix("shift+")
        has_cards_above_nine = not _has_only_digits(rules)
        is_within_a_card = bool(typed.keys) and not typed.keys.endswith(" ")
        if key in keys.CARD or (key in keys.COURT_CARD and has_cards_above_nine):
            try:
                self._add(typed.pressed(key, rules))
            except InputError as error:
                self._context.toast.show(str(error))
        elif key in keys.END_CARD and has_cards_above_nine and is_within_a_card:
            self._change(typed.pressed(" ", rules))
        else:
            return False
        return True


def prompt(typed: Typed, rules: Rules) -> str:
    """What the player is to type next."""
    if rules.has_own_deck:
        return tr("Type {count} cards and the target, with spaces between them", count=typed.size)
    if not _has_only_digits(rules):
        return tr("Type {count} cards, with spaces between them", count=typed.size)
    if typed.can_rejoin:
        ticket = "".join(map(str, typed.longer().cards))
        return tr("If you meant {ticket}, press {key}", ticket=ticket, key=keys.LONGER)
    return tr("Type {count} digits", count=typed.size)


def with_blanks(typed: Typed) -> str:
    """The cards so far, and a blank for each that is to come: `2 3 _ _`."""
    blanks = ["_"] * (typed.size - len(typed.cards))
    return " ".join([*map(str, typed.cards), *blanks])
