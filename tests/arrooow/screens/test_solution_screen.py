import pygame
import pytest

from tests.support import BOARD
from tools import plain


@pytest.fixture
def copied(monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    return copied


def test_a_solution_is_followed_a_tap_at_a_time(player, copied):
    player.press("f5", *BOARD, "h")
    player.wait(5)
    assert f"Tap 1 of {plain.analyse(BOARD)[1]}" in player.read()
    player.press("right")
    player.click("Next tap")
    player.press("left", "ctrl+c")
    taps = [(int(line.split()[2][0]), int(line[-1])) for line in copied[0].splitlines()]
    assert f"Row {taps[1][0]} Column {taps[1][1]}" in player.read()
    board = BOARD
    for row, column in taps:
        board = plain.tap(board, row - 1, column - 1)
    assert board == "." * 25
    player.press("h", "ctrl+c", "escape")
    assert copied[1].splitlines() == [f"{n}. row {r}, column {c}" for n, (r, c) in enumerate(plain.dfs(BOARD), 1)]
    assert player.app.screen.draft.board == BOARD
