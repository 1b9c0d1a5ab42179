import gc
import threading
import weakref
from datetime import timedelta
from random import Random

import pygame
import pytest

from game.arrooow.play import puzzle as board_puzzle
from game.arrooow.rules.board import rows
from game.arrooow.rules.dealing import daily_board, dealt_as
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.solving.analysis import Analysis
from tests.support import BOARD, OTHER, PINWHEEL, UNSOLVABLE, clear, pack, position


def test_the_picker_opens_any_stage(player):
    player.press("f2")
    assert "Beyond reason" in player.read()
    player.click((1030, 600))
    assert player.title.startswith("Stage 40")
    player.press("escape", "up", "left", "enter")
    assert player.title.startswith("Stage 29")


def test_the_game_in_progress_comes_back_with_its_history(start):
    player = start(11)
    player.tap(8, 15)
    two_taps = position(player)
    player.press("z")
    title = player.title
    for opening in None, 11:
        player = start(opening)
        assert player.title == title
    player.press("y")
    assert position(player) == two_taps


def test_an_unfinished_board_waits_while_another_is_played(start):
    player = start(11)
    player.tap(8)
    left = position(player)
    player.press("f2", "right", "enter")
    player = start()
    player.press("f2", "left", "enter")
    assert position(player) == left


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


def test_the_daily_board_keeps_a_streak(player):
    for streak in "1 day", "2 days":
        player.press("f4")
        assert position(player) == daily_board(player.today)
        clear(player)
        player.press("z", "y")
        player.wait(2)
        assert f"Your streak: {streak}" in player.read()
        player.today += timedelta(1)
    player.press("f4", "shift+h", *"." * 12, "r")
    assert "Your streak: 2 days" in player.read()


def test_no_game_under_way_is_swept_off(player):
    for keys in ["f3", *"???", "enter"], ["f4", *"???", "enter"]:
        player.press(*keys)
        before = position(player)
        player.today += timedelta(1)
        player.press("2", "tab", "tab", "f2", "escape")
        assert position(player) == before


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
    player.press("f2", "]")
    assert "My board 1" in player.read()


def test_the_editor_says_what_is_wrong(player):
    player.press("f5")
    player.paste(UNSOLVABLE)
    assert "cannot be cleared" in player.read()
    player.press("shift+down", "space", "enter")
    assert "Nothing under the arrow at row 1, column 1" in player.read()


def test_copy_and_paste(start, monkeypatch):
    player, copied = start(pack(BOARD)), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("ctrl+c", "cmd+c", "tab")
    assert copied == [rows(BOARD)] * 2
    player.paste(f"Tricky: {OTHER}")
    assert player.title == "Tricky - 25 arrows left - Arrooow"


def test_a_dropped_pack_has_its_own_stars_and_can_be_removed(start, tmp_path):
    (tmp_path / "Favourites.txt").write_text(f"{BOARD}\n{OTHER}")
    player = start()
    player.drop(tmp_path / "Favourites.txt")
    player.drop(tmp_path / "Favourites.txt")
    clear(player)
    player.press("enter")
    assert position(player) == OTHER
    player = start()
    player.press("f2")
    assert (player.title, "3 / 6" in player.read()) == ("Favourites - Arrooow", True)
    player.press("e", "x")
    assert not start().boards.packs.lists()[1:]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"{BOARD}\n{OTHER[1:]}", "Line 2: 24 cells"), ("u" * 50_000_000, "More than 1 MiB"), ("", "no text")],
    ids=["short", "huge", "empty"],
)
def test_a_refusal_leaves_the_game_as_it_was(start, text, cause):
    player = start(11)
    player.tap(8)
    before = player.title
    player.paste(text)
    assert cause in player.read()
    assert (player.title, player.boards.packs.lists()[1:]) == (before, [])


def test_a_pack_of_10000_draws_only_what_is_in_view(player):
    rng = Random(1)
    player.paste("\n".join(random_board(rng) for _ in range(10_000)))
    player.press("f2")
    player.send([pygame.Event(pygame.MOUSEWHEEL, y=-13)])
    assert "61 to 70" in player.read() and len(player.read()) < 800
    player.click((1086, 622))
    assert "9,991 to 10,000" in player.read()
    player.press("end", "enter")
    assert player.title.startswith("Board 10000")


@pytest.mark.parametrize("name", ["W" * 5000, "矢印のパズル" * 30, "لوح", "a\u0301\0😀"], ids=range(4))
def test_no_name_spills_out_of_its_place(player, name):
    player.paste(f"{name}\n{BOARD}\n{OTHER}")
    for key in "f2", "escape":
        player.press(key)
        margin = pygame.surfarray.array2d(player.look())[1085:, 70:]
        assert (margin == margin[0, 0]).all()


def test_boards_that_were_played_are_let_go(player):
    rng, analyses = Random(1), weakref.WeakSet()
    for _ in range(30):
        player.paste(random_board(rng))
        player.press("t", "t", "shift+h", *"." * 12)
        analyses.add(player.app.screen.attempt.analysis)
    gc.collect()
    assert len(analyses) == 1


@pytest.mark.parametrize("arrows", ["^>v<", "⬆➡⬇⬅"])
def test_a_drawn_board_pasted_in_make_10_opens(player, arrows):
    player.press("tab", "f3")
    player.paste(rows(BOARD).translate(str.maketrans("urdl", arrows)))
    assert position(player) == BOARD


def test_earlier_stages_show_only_to_a_player_who_has_played_one(player):
    player.press("f2", "l")
    assert "Earlier stages" not in player.read()
    player.boards.stars.award(player.boards.stars.place_in("stages", PINWHEEL), 1)
    player.open(1)
    player.press("f2", "l")
    assert "Earlier stages" in player.read()


def test_both_top_bars_have_the_same_keys(player):
    for own in "Editor", "Solve":
        links = {str(button.key): button.label for button in player.app.buttons if "link" in button.look}
        assert {"F3": "Endless", "F4": "Daily", "F5": own, "F6": "Options", "F1": "Help"}.items() <= links.items()
        player.press("tab")


def test_inhuman_says_that_reasoning_may_not_be_enough(player):
    player.press("f3", *"ddd")
    assert "Reasoning may not be enough" in player.read()


def test_a_daily_board_copied_from_the_solver_is_not_perfect(player):
    player.press("f4", "shift+h", ".", "r")
    assert "You had help" in player.read()
    clear(player)
    player.wait(3)
    assert "Perfect" not in player.read() and "with help" in player.read()
