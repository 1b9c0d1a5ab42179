"""The full boards of plain `generate`."""

from random import Random

import pytest

from game import api
from game.arrooow.rules.difficulty import DIFFICULTIES, band_of, difficulty_of
from game.arrooow.rules.generating import generator

RELEASED = {
    "easy": "duulddlrllurrudrrulrrdlrl",
    "medium": "rududruduruurluudldrlulru",
    "hard": "ruuudluduruurluuludrluldu",
    "expert": "ruuudluduruurluulddrluldu",
    "inhuman": "ruudrldddrdurluulddrluldl",
}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_seed_gives_the_board_that_it_always_has_and_that_is_in_its_band(difficulty):
    board = generator.generate(difficulty, Random(7))
    assert board == RELEASED[difficulty]
    assert api.analyze(board).difficulty == difficulty


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_both_ends_of_a_band_are_in_it(difficulty):
    lowest, highest = band_of(difficulty)
    assert difficulty_of(lowest or 1e-30) == difficulty_of(highest) == difficulty


def test_the_generator_is_bounded(monkeypatch):
    monkeypatch.setattr(generator, "MOST_CLIMBS", 1)
    with pytest.raises(TimeoutError):
        generator.generate("inhuman", Random(1))
