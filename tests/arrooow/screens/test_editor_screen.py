import pygame
import pytest

from game.arrooow.rules.solving.analysis import Analysis
from tests.support import BOARD, UNSOLVABLE
from tools import plain


def test_a_board_is_typed_judged_kept_and_solved(start):
    player = start()
    names = {"u": "up", "r": "right", "d": "down", "l": "left"}
    player.press("f5", *BOARD[:10], "u", "backspace", *(names[arrow] for arrow in BOARD[10:]))
    assert f"Solvable: par {Analysis(BOARD).start.fewest_taps}" in player.read()
    player.tap(0)
    assert player.app.screen.draft.board == "d" + BOARD[1:]
    player.press("z", "a", "enter", "enter", "enter")
    assert player.title == "My board 1 - 25 arrows left - Arrooow"
    player = start()
    player.press("f2", "3")
    assert "My board 1" in player.read()


def test_the_editor_says_what_is_wrong(player):
    player.press("f5")
    player.paste(UNSOLVABLE)
    assert "cannot be cleared" in player.read()
    player.press("shift+down", "space", "enter")
    assert "Nothing under the arrow at row 1, column 1" in player.read()


MISTYPED = "rlr..ddr..dur.luurrluurrl"


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_mistyped_board_is_mended(player, by_mouse):
    player.paste(MISTYPED)
    player.press("f")
    assert "one of these stays" in player.read()
    player.click(player.app.screen.scroller.row_rect(2).center) if by_mouse else player.press("f", "f", "enter")
    cell, arrow = plain.explain(MISTYPED)[2][2]
    assert player.app.screen.draft.board == MISTYPED[:cell] + arrow + MISTYPED[cell + 1 :]
    assert "Solvable" in player.read()


def test_solve_opens_the_board_with_the_solver_paused_to_step_along_and_copy(player, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("f5", *BOARD, "enter")
    player.tap(0)
    player.press("f5", "h")
    player.wait(2)
    assert (
        f"{plain.analyse(BOARD)[1]} row" in player.read()
        and "Resume" in player.read()
        and player.title.startswith("Your board - 25")
    )
    player.press("right")
    player.click("Next")
    player.press("left")
    player.press("ctrl+c")
    taps = [(int(line.split()[2][0]) - 1, int(line[-1]) - 1) for line in copied[0].splitlines()]
    assert player.place.attempt.history.position == plain.tap(BOARD, *taps[0])
    board = BOARD
    for row, column in taps:
        board = plain.tap(board, row, column)
    assert board == "." * 25
