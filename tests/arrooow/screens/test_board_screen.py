import re
import threading
from itertools import accumulate, groupby, pairwise
from math import dist
from unittest.mock import patch

import pygame
import pytest

from game.arrooow.play import attempt as board_attempt
from game.arrooow.rules.board import CLEARED, arrow_count, chain, legal_taps, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import SearchEvent, dfs, search
from game.arrooow.rules.solving.trace import Trace
from game.arrooow.rules.stages import LESSON_FOR, beyond_reason, stages
from game.arrooow.screens import board_view, tiles
from game.arrooow.screens.grid import cell_rect
from game.ui.kit.layout import FIELD, FOOT
from game.ui.kit.theme import DARK, rgb
from tests.arrooow.screens.seeing import calls_of, marks_on, pictured_taps, previews, stars_drawn
from tests.support import BOARD, HALFWAY, MAELSTROM, PINWHEEL, QUICKSAND, UNSOLVABLE, clear, get_stuck, pack, position
from tools import plain
from tools.monkey import arrows_drawn, check_history, check_picture
from tools.player import FRAME, key_events


def stars(player):
    return player.place.stars_won


def moves(player):
    return player.app.screen.attempt.history.moves


def colour(player, at):
    return tuple(player.look().get_at(player.pixel(at)))[:3]


def test_a_new_player_clears_stage_1_and_goes_on(player):
    assert player.title == "Stage 1 - 25 arrows left - Arrooow"
    assert "takes the one that it points at" in player.read()
    player.tap(20)
    assert player.title == "Stage 1 - cleared - Arrooow"
    player.wait(2)
    assert "Perfect!" in player.read()
    player.click("Next stage")
    assert player.title == f"Stage 2 - {arrow_count(stages()[1].level)} arrows left - Arrooow"


def test_a_win_shows_its_stars_and_each_way_on_once(player):
    player.tap(20)
    player.wait(4)
    keys = [str(button.key) for button in player.app.buttons if button.rect]
    assert (stars_drawn(player), keys.count("Enter"), keys.count("R")) == ((3, 0), 1, 1)


def test_a_win_pictures_the_players_own_taps_under_an_o_for_each_arrow_of_the_longest_chain(start):
    player = start(pack(QUICKSAND))
    taps = dfs(QUICKSAND)
    player.tap(*taps)
    player.wait(4)
    boards = list(accumulate(taps, tap, initial=QUICKSAND))
    longest = max(arrow_count(before) - arrow_count(after) for before, after in pairwise(boards))
    assert pictured_taps(player) == list(zip(boards, taps, strict=False))
    assert f"Arr {'o' * longest} w!" in player.read()


def test_the_long_arrow_shoots_off_along_its_chain_and_undo_brings_it_back(start):
    player = start(37)
    player.wait(1)

    def flight():
        gone = []
        while player.board_screen.view.is_moving:
            with patch.object(board_view, "draw_solid") as drawn:
                player.look()
            assert drawn.call_args.args[2] == chain(stages()[36].level, 8)
            gone.append(drawn.call_args.kwargs["gone"])
            player.send([], 0.05)
        return gone

    player.tap(8)
    away = flight()
    player.press("z")
    back = flight()
    assert away == sorted(away) and back == sorted(back, reverse=True) and away[0] == 0 and away[-1] > 15 + 4


def test_the_long_arrows_tail_follows_its_head(start):
    player = start(37)
    player.wait(1)
    player.tap(8)
    covered = []  # of a cell near the tail, one halfway along, and one that only the head's flight crosses
    while player.board_screen.view.is_moving:
        picture = player.look()
        colours = [tuple(picture.get_at(player.pixel(player.spot(cell))))[:3] for cell in (11, 21, 3)]
        covered.append(tuple(colour == rgb(DARK.long_arrow) for colour in colours))
        player.send([], 0.02)
    assert [seen for seen, _ in groupby(covered)] == [(1, 1, 0), (1, 1, 1), (0, 1, 1), (0, 0, 1), (0, 0, 0)]


def test_hovering_outlines_the_chain_and_only_a_change_is_painted(start):
    player = start(pack(BOARD))
    player.wait(1)
    assert not player.send([], FRAME)
    player.draw()
    assert player.hover(cell_rect(0).center) and player.draw()
    player.hover(cell_rect(0).move(5, 5).center)
    assert not player.draw()
    assert [args[2] for args in calls_of(player, tiles, "draw_outline") if args[1] == BOARD] == [chain(BOARD, 0)]
    assert colour(player, cell_rect(0).move(2, 0).midleft) == rgb(DARK.long_arrow)
    assert len(arrows_drawn(player)) == 25


def test_an_illegal_tap_shakes_and_says_why(start):
    player = start(pack(PINWHEEL))
    player.wait(1)
    still = pygame.image.tobytes(player.look().subsurface(cell_rect(0)), "RGB")
    player.tap(0)
    player.wait(0.04)
    assert pygame.image.tobytes(player.look().subsurface(cell_rect(0)), "RGB") != still
    assert "points off the board" in player.read()
    assert not moves(player)


def test_undo_redo_and_an_undoable_restart(start):
    player = start(pack(BOARD))
    player.tap(0)
    player.press("r")
    assert position(player) == BOARD
    player.press("z")
    assert position(player) == tap(BOARD, 0)
    player.press(*"z" * 30)
    assert position(player) == BOARD
    player.press("y")
    assert moves(player) == [0]


def test_the_wheel_never_taps(player):
    at = player.pixel(cell_rect(0).center)
    player.send([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button) for button in (4, 5)])
    player.send([pygame.Event(pygame.MOUSEWHEEL, y=1)])
    assert not moves(player)


def test_a_triple_click_on_the_last_tap_does_not_leave_the_stage(start):
    player = start(pack("rrrl.".rjust(25, ".")))
    player.click(player.spot(20), times=3)
    assert player.title == "Your board - cleared - Arrooow"


@pytest.mark.parametrize(("over", "earned"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_follow_par(start, over, earned):
    player = start(pack("drdrddududdududdududrurul"))
    board = position(player)

    def line(now, taps):
        if now == CLEARED or not taps:
            return [] if now == CLEARED and not taps else None
        options = ((cell, line(tap(now, cell), taps - 1)) for cell in legal_taps(now))
        return next(([cell, *rest] for cell, rest in options if rest is not None), None)

    player.tap(*line(board, 1 + over))
    assert stars(player) == earned


def test_win_undo_win_counts_once(player):
    player.tap(20)
    player.press("z")
    player.tap(20)
    player.press("z", "y", "f2")
    assert "3 / 120" in player.read()


@pytest.mark.parametrize("next_key", ["enter", "r"])
def test_a_clear_made_before_par_is_known_gets_its_stars_later(player, monkeypatch, next_key):
    gate = threading.Event()
    monkeypatch.setattr(board_attempt, "Analysis", lambda board: gate.wait() and Analysis(board))
    player.is_patient = False
    player.open(2)
    clear(player)
    player.press(next_key)
    gate.set()
    player.is_patient = True
    player.wait(0.1)
    assert player.boards.stars.won_in("stages", stages()[1].level) == 3


def test_h_plays_the_dfs_about_one_tap_a_second(start):
    player = start(pack(QUICKSAND))
    taps = dfs(position(player))
    player.wait(1)
    player.press("h")
    row, column = divmod(taps[0], 5)
    assert marks_on(player).cross == marks_on(player).chain == taps[0]
    assert colour(player, (cell_rect(0).x - 28, cell_rect(taps[0]).centery)) == rgb(DARK.accent)
    assert colour(player, (cell_rect(taps[0]).centerx - 11, cell_rect(0).y - 17)) == rgb(DARK.accent)
    assert f"1 row {row + 1}, column {column + 1}" in player.read()
    player.wait(3.6)
    assert moves(player) == taps[:3]
    player.wait(10)
    assert (moves(player), stars(player)) == (taps, 0)


def test_the_playback_controls(start):
    player = start(pack(QUICKSAND))
    player.press("h", "space")
    player.wait(3)
    assert not moves(player)
    player.press(".", ".", ",")
    assert len(moves(player)) == 1
    player.press("+", "+", "-", "space")
    assert "2× speed" in player.read()
    player.wait(1.4)
    assert len(moves(player)) == 3
    player.tap(next(cell for cell in legal_taps(position(player)) if cell != dfs(QUICKSAND)[3]))
    player.wait(3)
    assert len(moves(player)) == 3
    player.press("h", "h")
    player.wait(3)
    assert len(moves(player)) == 3


def test_tab_keeps_both_puzzles_as_they_were(start):
    player = start(pack(QUICKSAND))
    player.press("h", ".", "space", "tab", *"23")
    player.wait(3)
    player.click("Arrooow")
    assert len(moves(player)) == 1
    player.press("tab")
    assert player.title == "2 3 _ _ - Make 10"


def test_h_rewinds_from_a_lost_position(start):
    player = start(pack(MAELSTROM))
    get_stuck(player)
    player.press("h")
    assert "it went back 2 taps" in player.read()
    player.wait(15)
    assert "cleared" in player.title


@pytest.mark.parametrize("key", ["h", "shift+h", "?"])
def test_an_unsolvable_board_says_so(start, key):
    player = start(pack(UNSOLVABLE))
    player.press(key)
    assert "This board cannot be cleared" in player.read()


def test_an_answer_for_a_changed_position_is_dropped(start, monkeypatch):
    player, gate = start(pack(QUICKSAND)), threading.Event()
    monkeypatch.setattr(board_attempt, "search", lambda board: gate.wait() and search(board))
    player.tap(2)
    player.is_patient = False
    player.press("h")
    assert "searching" in player.read()
    player.press("z")
    gate.set()
    player.app.context.workers.solver.wait()
    player.wait(3)
    assert not moves(player)


def test_an_error_in_the_thread_reaches_the_player(player, monkeypatch):
    monkeypatch.setattr(board_attempt, "search", lambda board: 1 / 0)
    player.press("h")
    assert "Something went wrong: division by zero" in player.read()
    assert "Watch the solver" in player.read()


def test_a_tap_of_the_solvers_costs_every_star_and_is_remembered_through_quitting(start):
    player = start(pack(BOARD))
    player.press("shift+h", ".", "r", "z")
    player = start()
    clear(player)
    assert stars(player) == 0
    player.press("r")
    clear(player)
    assert stars(player) == 3


def test_stuck_names_the_losing_tap_and_b_goes_back(start):
    player = start(pack(MAELSTROM))
    player.tap(7)
    kept = position(player)
    player.tap(next(cell for cell, taps in Analysis(kept).taps_needed(kept).items() if not taps))
    get_stuck(player)
    assert player.title == "Your board - stuck - Arrooow"
    player.tap(20)
    assert "You are stuck" in player.read()
    player.press("b")
    assert "Tap 2 was the mistake" in player.read()
    player.wait(9)
    player.press("enter")
    assert position(player) == kept
    clear(player)
    assert stars(player) >= 2


def test_thinking_runs_fast_skips_and_leaves_the_game_alone(start):
    player = start(pack(QUICKSAND))
    player.press("t", ".")
    search = player.place.attempt.search_show
    assert "Taps tried 1 " in player.read() and "Steps a second 200" in player.read()
    player.press(*"+" * 2, "space")
    player.wait(1)
    assert search.done in (1000, 1001) and player.board_screen.view.board == search.board != QUICKSAND
    player.click("Skip to the end")
    assert "Solved in 9 taps" in player.read() and [cell for _, cell in pictured_taps(player)] == dfs(QUICKSAND)
    player.press("t")
    assert player.title == "Your board - 25 arrows left - Arrooow"


def test_the_solver_ends_on_what_it_did_and_now_you_try_restarts(start):
    player = start(pack(BOARD))
    player.press("h")
    player.wait(25)
    tried = Trace(BOARD).count(SearchEvent.TAP, 10**9)
    said = rf"Solved in {len(plain.dfs(BOARD))} taps, after trying {tried:,} in [\d.]+ ms\. The shortest takes 7\."
    assert re.search(said, player.read()) and stars_drawn(player) == (0, 0)
    player.press("enter")
    player.wait(1)
    assert (position(player), stars_drawn(player)) == (BOARD, (3, 0))


def test_the_three_shows_are_one_panel(start):
    player = start(pack(BOARD))
    player.press("h")
    for label, taps in ("Shortest", 7), ("The search", len(dfs(BOARD))), ("First solution", len(dfs(BOARD))):
        player.click(label)
        assert [button.label for button in player.app.screen.buttons() if button.look == "chosen" and button.rect] == [
            label
        ]
        assert len(player.place.attempt.solvers_taps) == taps


@pytest.mark.parametrize("by", ["click", "enter"])
def test_following_the_solver_makes_each_tap_as_the_players_own(start, by):
    player = start(pack(BOARD))
    player.press("shift+h")
    for made in range(7):
        cell = marks_on(player).cross
        player.tap(cell) if by == "click" else player.press("enter")
        player.wait(3)
        assert moves(player)[made:] == [cell]
    assert stars(player) == 2 and "Cleared!" in player.read()


def test_a_hint_is_seen_to_put_out_a_star_and_restart_lights_it_again(start):
    player = start(pack(BOARD))
    clear(player)
    player.press("r")
    player.wait(1)
    assert stars_drawn(player) == (3, 0) and "best so far: 3 stars" in player.read()
    player.press("?")
    assert stars_drawn(player) == (3, 1)  # one is falling from its place
    player.wait(1)
    assert stars_drawn(player) == (2, 1)
    player.click("Restart")
    assert stars_drawn(player) == (3, 0)


@pytest.mark.parametrize("keys", [["z"], ["r"], ["h", "h"], ["tab", "tab"], ["f1", "f1"], [","], ["t", "t"]])
def test_any_action_at_any_frame_ends_on_the_position(start, keys):
    player = start(pack(PINWHEEL))
    for frames in range(0, 110, 11):
        player.press("r", "h")
        player.wait(frames * FRAME)
        player.send([event for key in keys for event in key_events(key)])
        check_history(player)
        check_picture(player)


def test_reduced_motion_goes_straight_to_the_position(player):
    player.press("f6", "r", "escape")
    player.tap(20)
    assert "Perfect!" in player.read()


def test_shift_h_plays_a_shortest_solution(start):
    player = start(pack(BOARD))
    player.press("shift+h")
    player.wait(15)
    assert position(player) == CLEARED
    assert len(moves(player)) == plain.analyse(BOARD)[1] < len(plain.dfs(BOARD))


@pytest.mark.parametrize("keys", ["h h", "shift+h escape", "t t"])
def test_a_look_at_the_answer_costs_a_star(start, keys):
    player = start(pack(BOARD))
    player.press(*keys.split())
    assert not moves(player)
    clear(player)
    assert stars(player) == 2


def test_a_worse_clear_leaves_the_best_one(start):
    player = start(pack(BOARD))
    clear(player)
    player = start(pack(BOARD))
    player.tap(*dfs(BOARD))
    player.wait(3)
    assert stars(player) == 3 and "best so far: 3 stars" in player.read() and player.boards.fewest_taps(BOARD) == 7


def test_an_arrow_is_drawn_falling_down_and_then_sliding_left(start):
    player, path = start(pack("." * 15 + ".u...rl...")), []
    player.wait(1)
    player.tap(20)
    for _ in range(60):
        path += [at for at, arrow in arrows_drawn(player).items() if arrow == "u"]
        player.wait(FRAME)
    (right, top), (left, bottom) = path[0], path[-1]
    assert dist(path[0], player.spot(16)) < 2 and dist(path[-1], player.spot(20)) < 2
    assert all((x == right and top <= y <= bottom) or (y == bottom and left <= x <= right) for x, y in path)
    heights = [y for _, y in path if y < bottom - 10]
    assert heights == sorted(heights) and len(set(heights)) > 5


def test_the_end_of_a_chapter_is_shown_and_leads_on(start):
    player = start(10)
    for stage in stages()[:9]:
        player.boards.stars.award(player.boards.stars.place_in("stages", stage.level), 2)
    clear(player)
    player.press("enter")
    assert f"{stages()[0].chapter}: 21 of 30 stars" in player.read()
    player.press("enter")
    assert player.title.startswith("Stage 11")


@pytest.mark.parametrize("words", ["Sound off", "a long path " * 40, "長い名前" * 70])
def test_a_toast_stays_under_everything_else(player, words):
    above = pygame.Rect(0, 0, 1120, FOOT.top)
    before = pygame.image.tobytes(player.look().subsurface(above), "RGB")
    player.app.context.toast.show(words)
    assert words[:9] in player.read() and pygame.image.tobytes(player.look().subsurface(above), "RGB") == before


def test_a_board_has_four_buttons_and_two_icons_which_no_move_shifts(start):
    player = start(pack(MAELSTROM))
    for keys in "", "? ? enter", "z":
        player.press(*keys.split())
        placed = [button.label or button.icon for button in player.app.screen.buttons() if button.rect]
        assert placed == ["Watch the solver", "Undo", "Restart", "Hint", "copy", "add"]


def test_by_keyboard_alone(start):
    player = start(pack(HALFWAY))
    player.press("enter", "up", "down", "enter", "left", "left", "enter")
    assert player.title == "Your board - cleared - Arrooow"


@pytest.mark.parametrize(
    ("board", "cell", "news"), [("drdrddududdududdududrurul", 0, "Perfect"), (HALFWAY, 20, "You are stuck")]
)
def test_the_end_is_not_told_until_the_last_arrow_has_gone(start, board, cell, news):
    player = start(pack(board))
    player.wait(1)
    assert not any(button.look == "primary" for button in player.app.buttons)
    player.tap(cell)
    while player.app.screen.view.is_moving:
        assert not any(word in player.read() for word in (news, "best", "Choose a stage", "mistake"))
        player.wait(0.1)
    assert news in player.read() and any(button.look == "primary" and button.rect for button in player.app.buttons)


def test_a_win_is_announced_once_and_a_stages_tip_is_left_beside_it(player):
    player.tap(20)
    player.wait(3)
    assert "Perfect!" in player.read() and "Cleared" not in player.read() and stages()[0].tip in player.read()


def test_the_last_stage_leads_on_to_beyond_reason(start):
    player = start(40)
    clear(player)
    player.wait(3)
    player.click("Try Beyond reason")
    assert player.place.attempt.level == beyond_reason()[0].level


def test_hints_asked_for_faster_than_the_solver_lead_to_a_clear_at_par_and_two_stars(start):
    player = start(pack(BOARD))
    for _ in range(player.place.attempt.par):
        player.send(key_events("?") * 3)
        assert "Tap this" in player.read()
        player.press("enter")
    assert (len(moves(player)), stars(player)) == (player.place.attempt.par, 2)


@pytest.mark.parametrize(("keys", "is_on"), [([], True), (["p"], False)])
def test_a_tap_is_previewed_unless_that_is_turned_off(start, keys, is_on):
    player = start(pack(HALFWAY))
    player.press(*keys, *"..")  # to the end of its lesson
    player.wait(2)
    player.hover(player.spot(21))
    assert [board for board, _ in previews(player)] == [tap(HALFWAY, 21)] * is_on


def test_the_solvers_list_goes_on_from_the_players_taps_and_a_click_goes_to_that_position(start):
    player = start(pack("dlrld" * 5))
    player.tap(21)
    player.wait(1)
    player.press("h", "space")
    assert "2 row " in player.read() and "1 row " not in player.read()
    line = player.app.screen.scroller.row_rect(0)
    for place, made in (1, 2), (0, 1), (2, 3), (2, 4):
        player.click((line.x + line.width * (place + 0.5) / 3, line.centery))
        assert len(moves(player)) == made


def test_the_solvers_list_and_its_row_and_column_stay_on_a_tap_until_its_arrows_have_landed(start):
    player = start(pack(QUICKSAND))
    taps = dfs(QUICKSAND)
    player.wait(1)
    player.press("h")
    seen = []
    while "cleared" not in player.title or player.app.screen.view.is_moving:
        showing = len(moves(player)) - player.app.screen.view.is_moving
        assert marks_on(player).cross == taps[showing]
        seen.append(player.app.screen.view.is_moving)
        player.send([], 0.2)
    assert set(seen) == {True, False}


@pytest.mark.parametrize(
    ("keys", "idea", "stage"),
    [("shift+d", "Leave no arrow alone", "easy"), ("", "Count the partners", "medium"), ("d", "in the way", "hard")],
)
def test_each_difficulty_names_its_idea_and_leads_to_its_lesson(player, keys, idea, stage):
    player.press("f3", *keys.split())
    assert idea in player.read()
    player.click(f"See stage {LESSON_FOR[stage]}")
    assert player.title.startswith(f"Stage {LESSON_FOR[stage]} ")


def test_a_small_board_is_large_and_centred_and_is_numbered_only_for_the_solver_on_the_whole_grid(start):
    player = start(pack(HALFWAY))
    grid = player.board_screen.view.grid
    whole = grid.on_page(15).union(grid.on_page(22))
    assert grid.on_page(20).width > 1.4 * cell_rect(20).width and abs(whole.centerx - FIELD.centerx) < 30
    assert player.read().startswith("0 taps")
    player.press("h")
    assert player.read().startswith("1 2 3 4 5 1 2 3 4 5 ")


def test_each_chapter_has_its_own_colour_behind_the_board(player):
    behind = set()
    for number in 1, 10, 11, 21, 31:
        player.open(number)
        behind.add(colour(player, FIELD.move(20, 20).topleft))
    assert len(behind) == 4 and rgb(DARK.panel) not in behind


def test_the_solver_counts_only_its_own_taps_when_it_goes_on_from_the_players(start):
    player = start(pack(QUICKSAND))
    player.tap(dfs(QUICKSAND)[0])
    player.press("h", *"." * 12)
    player.wait(3)
    assert "Solved in 8 more taps," in player.read()
