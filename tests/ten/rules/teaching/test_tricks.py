from collections import Counter

from tests.support import every_form, tricks_needed
from tests.ten.cases import solvable


def test_how_many_hands_cannot_be_done_without_each_trick():
    assert Counter(trick.name for answers in solvable() for trick in tricks_needed(every_form(answers))) == {
        "Add up": 49,
        "Lose a spare": 115,
        "Wipe out": 30,
        "Make a 1": 35,
        "Two times five": 16,
        "Overshoot": 9,
        "Divide last": 12,
        "Use a fraction": 4,
    }
    assert tricks_needed([]) == []
