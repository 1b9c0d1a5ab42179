import threading

import pytest

from game.arrooow.play import puzzle as board_puzzle
from game.arrooow.rules.board import tap
from game.arrooow.rules.dealing import dealt_as
from tests.support import BOARD, clear, position


def test_endless_deals_the_chosen_difficulty_with_the_next_one_ready(start):
    player = start()
    player.press("f3", "d")
    first = position(player)
    assert dealt_as(first) == "hard" and "never need to guess" in player.read()
    clear(player)
    player.is_patient = False
    player.press("enter")
    second = position(player)
    assert second != first and "20 arrows" in player.title
    assert position(start()) == second


def test_dealing_never_delays_a_hint_or_h(player, monkeypatch):
    player.press("f3")
    gate = threading.Event()
    monkeypatch.setattr(board_puzzle, "dealt", lambda name: gate.wait() and [BOARD])
    player.is_patient = False
    player.press("n", "h")
    for _ in range(2):
        player.app.context.workers.solver.wait()
        player.send([])
    assert "The solver is playing" in player.read()
    gate.set()


@pytest.mark.parametrize("keys", ["n", "n n", "d", "shift+d n"])
def test_undo_brings_back_an_endless_game(player, keys):
    player.press("f3", *"???")
    board, cell = position(player), player.app.screen.attempt.advice.line[0]
    player.press("enter", *keys.split(), "z")
    assert position(player) == tap(board, cell)
    assert next(button.label for button in player.app.buttons if button.look == "chosen" and button.rect) == "Medium"


@pytest.mark.parametrize("keys", ["n", "n n", "d", "g", "1 1 5 8 enter"])
def test_undo_brings_back_a_hand_with_its_rules(player, keys):
    player.press("tab")
    player.write("2348", "8/4")
    player.press(*keys.split())
    assert "4 cards left" in player.title
    player.press("z")
    assert player.title == "2 3 4 8 - 3 cards left - Make 10"
    assert player.place.difficulty == "easy"
