"""What the tests of Make 10's screens share."""

from game.ten.screens.table_view import card_rect
from tests.support import position


def values(player):
    return [str(form.value) for form in position(player) if form]


def play_hand(player, cards, *answers):
    """From Solve, and then type some answers."""
    player.press(*cards, "p")
    player.write(*answers)


def click(player, *steps):
    """Each step is the place of a card or the label of a button."""
    for step in steps:
        player.click(card_rect(step).center if isinstance(step, int) else step)


def pass_time(player, seconds):
    """In tenths of a second, which is cheaper than a frame at a time."""
    for _ in range(round(seconds * 10)):
        player.send([], 0.1)
