import threading
from unittest.mock import patch

import pygame
import pytest

from game.arrooow.play import attempt as board_attempt
from game.arrooow.rules.board import CLEARED, arrow_count, legal_taps, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.stages import LESSON_FOR, beyond_reason, stages
from game.arrooow.screens.grid import cell_rect
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD, FOOT
from game.ui.kit.theme import DARK, rgb
from tests.arrooow.screens.seeing import marks_on, small_boards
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
    assert stages()[0].prompt in player.read()
    player.tap(20)
    assert player.title == "Stage 1 - cleared - Arrooow"
    player.wait(2)
    assert "Perfect!" in player.read()
    player.click("Next stage")
    assert player.title == f"Stage 2 - {arrow_count(stages()[1].level)} arrows left - Arrooow"


def test_a_win_shows_its_stars_and_each_way_on_once(player):
    player.tap(20)
    player.wait(4)
    icons = []
    with patch.object(Canvas, "icon", lambda canvas, name, *rest: icons.append(name)):
        player.look()
    keys = [str(button.key) for button in player.app.buttons if button.rect]
    assert (icons.count("star"), keys.count("Enter"), keys.count("R")) == (3, 1, 1)
    assert "star-outline" not in icons
    assert [board for board, _ in small_boards(player)] == [stages()[0].level]


def test_hovering_lights_the_chain_and_only_a_change_is_painted(start):
    player = start(pack(BOARD))
    player.wait(1)
    assert not player.send([], FRAME)
    player.draw()
    assert player.hover(cell_rect(0).center) and player.draw()
    player.hover(cell_rect(0).move(5, 5).center)
    assert not player.draw()
    faces = [colour(player, cell_rect(cell).move(10, 0).midleft) for cell in range(3)]
    assert faces == [rgb(DARK.arrows[1]), rgb(DARK.arrows[0]), rgb(DARK.tile)]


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
    assert colour(player, (70, cell_rect(taps[0]).centery - 25)) == rgb(DARK.accent)
    assert colour(player, (cell_rect(taps[0]).centerx - 25, 101)) == rgb(DARK.accent)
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
    player.tap(legal_taps(position(player))[0])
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
    assert "could not be cleared, so the solver went back 2 taps" in player.read()
    player.wait(15)
    assert "cleared" in player.title


@pytest.mark.parametrize("key", ["h", "shift+h", "?"])
def test_an_unsolvable_board_says_so(start, key):
    player = start(pack(UNSOLVABLE))
    player.press(key)
    assert "This board cannot be cleared" in player.read()


def test_an_answer_for_a_changed_position_is_dropped(start, monkeypatch):
    player, gate = start(pack(QUICKSAND)), threading.Event()
    monkeypatch.setattr(board_attempt, "dfs", lambda board: gate.wait() and dfs(board))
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
    monkeypatch.setattr(board_attempt, "dfs", lambda board: 1 / 0)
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
    assert stars(player) == 1


def test_stuck_names_the_losing_tap_and_b_goes_back(start):
    player = start(pack(MAELSTROM))
    player.tap(7)
    kept = position(player)
    player.tap(next(cell for cell, taps in Analysis(kept).taps_needed(kept).items() if not taps))
    get_stuck(player)
    assert player.title == "Your board - stuck - Arrooow"
    player.tap(20)
    assert "No taps are left Tap 2 was the mistake" in player.read()
    player.press("b")
    assert position(player) == kept
    player.wait(9)
    player.press("enter")
    assert position(player) == kept
    clear(player)
    assert stars(player) >= 2


def test_thinking_runs_fast_skips_and_leaves_the_game_alone(start):
    player = start(pack(QUICKSAND))
    player.press("t", ".")
    assert "1 of 3,915 steps · 200 steps a second" in player.read()
    player.press(*"+" * 2, "space")
    player.wait(1)
    assert "1,000 steps a second" in player.read()
    assert player.app.screen.playback.done in (1000, 1001)
    player.click("Skip to the answer")
    assert "The answer 1 row 1, column 3" in player.read()
    assert "Found an answer It takes 9 taps" in player.read()
    player.press("t")
    assert player.title == "Your board - 25 arrows left - Arrooow"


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


@pytest.mark.parametrize("keys", ["h h", "shift+h h", "t t"])
def test_a_look_at_the_answer_costs_stars(start, keys):
    player = start(pack(BOARD))
    player.press(*keys.split())
    assert not moves(player)
    clear(player)
    assert stars(player) == 1


def test_a_worse_clear_leaves_the_best_one(start):
    player = start(pack(BOARD))
    clear(player)
    best = f"Best {len(moves(player))}"
    player = start(pack(BOARD))
    player.tap(*dfs(BOARD))
    assert (stars(player), best in player.read()) == (3, True)


def test_an_arrow_is_drawn_falling_down_and_then_sliding_left(start):
    player, path = start(pack("." * 15 + ".u...rl...")), []
    player.wait(1)
    player.tap(20)
    for _ in range(60):
        path += [at for at, arrow in arrows_drawn(player).items() if arrow == "u"]
        player.wait(FRAME)
    (right, top), (left, bottom) = player.pixel(player.spot(16)), player.pixel(player.spot(20))
    assert (path[0], path[-1]) == ((right, top), (left, bottom))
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


def test_the_screen_opens_calm_and_the_rest_is_one_step_away(start):
    player = start(pack(MAELSTROM))
    placed = lambda: [button.label for button in player.app.screen.buttons() if button.rect]  # noqa: E731
    assert placed() == ["Hint", "Watch the solver", "Undo", "Restart", "More"] and "Positions" not in player.read()
    player.click("More")
    assert {"Think", "Shortest", "Redo", "Copy"} < set(placed()) and "Positions 1,263" in player.read()


def test_by_keyboard_alone(start):
    player = start(pack(HALFWAY))
    player.press("enter", "up", "down", "enter", "left", "left", "enter")
    assert player.title == "Your board - cleared - Arrooow"


@pytest.mark.parametrize(
    ("board", "cell", "news"), [("drdrddududdududdududrurul", 0, "Perfect"), (HALFWAY, 20, "No taps")]
)
def test_the_end_is_not_told_until_the_last_arrow_has_gone(start, board, cell, news):
    player = start(pack(board))
    player.wait(1)
    assert not any(button.look == "primary" for button in player.app.buttons)
    player.tap(cell)
    while player.app.screen.view.is_moving:
        assert not any(word in player.read() for word in (news, "Best", "Choose a stage", "mistake"))
        player.wait(0.1)
    assert news in player.read() and any(button.look == "primary" and button.rect for button in player.app.buttons)


def test_a_win_is_announced_once_and_a_stages_tip_is_left_beside_it(player):
    player.tap(20)
    player.wait(3)
    assert "Perfect!" in player.read() and "Cleared" not in player.read() and stages()[0].tip in player.read()


def test_the_last_stage_leads_on_to_beyond_reason(start):
    player = start(40)
    clear(player)
    player.press("enter")
    player.click("Try Beyond reason")
    assert player.place.attempt.level == beyond_reason()[0].level


def test_hints_give_the_tip_the_need_the_ties_and_the_tap_and_the_tip_stays(start):
    player = start(15)
    attempt = player.place.attempt
    told = stages()[14].tip, "white arrow", "tied to", "Tap the"
    for words, is_dear in zip(told, (False, False, True, True), strict=True):
        assert words not in player.read()
        player.press("?")
        assert words in player.read() and attempt.is_helped == bool(attempt.ties.on_board()) == is_dear
        assert ("After another hint" in player.read()) == (words == told[1])
    player.press("?", "enter")
    assert len(moves(player)) == 1 and not attempt.replay and stages()[14].tip in player.read()


def test_hints_asked_for_faster_than_the_solver_lead_to_a_clear_at_par_and_one_star(start):
    player = start(pack(BOARD))
    for _ in range(player.place.attempt.par):
        player.send(key_events("?") * 3)
        assert "Tap the" in player.read()
        player.press("enter")
    assert (len(moves(player)), stars(player)) == (player.place.attempt.par, 1)


@pytest.mark.parametrize(("keys", "is_on"), [([], True), (["p"], False)])
def test_a_tap_is_previewed_unless_that_is_turned_off(start, keys, is_on):
    player = start(pack(HALFWAY))
    player.press(*keys)
    player.wait(1)
    player.hover(player.spot(21))
    assert [board for board, _ in small_boards(player)] == [tap(HALFWAY, 21)] * is_on


def test_the_solvers_list_goes_on_from_the_players_taps_and_a_click_goes_to_that_position(start):
    player = start(pack("dlrld" * 5))
    player.tap(21)
    player.wait(1)
    player.press("h", "space")
    assert "Paused 2 of 11" in player.read() and "first solution that it finds" in player.read()
    for row, made in (1, 2), (0, 1), (2, 3), (2, 4):
        player.click(player.app.screen.scroller.row_rect(row).center)
        assert len(moves(player)) == made


def test_the_solvers_list_and_its_row_and_column_stay_on_a_tap_until_its_arrows_have_landed(start):
    player = start(pack(QUICKSAND))
    taps = dfs(QUICKSAND)
    player.wait(1)
    player.press("h")
    seen = []
    while "cleared" not in player.title or player.app.screen.view.is_moving:
        showing = len(moves(player)) - player.app.screen.view.is_moving
        assert f"{showing + 1} of 9" in player.read() and marks_on(player).cross == taps[showing]
        seen.append(player.app.screen.view.is_moving)
        player.send([], 0.2)
    assert set(seen) == {True, False}


def test_a_board_is_described_by_its_reasoning_and_escape_closes_more_first(start):
    player = start(pack("ddurdldurdudurdddurdddurd"))
    player.press("e")
    assert "Reasoning See what is in the way" in player.read() and "Expert" not in player.read()
    player.press("escape")
    assert player.title.startswith("Your board") and "Positions" not in player.read()


def test_more_gives_way_to_a_hint_and_to_the_end_of_the_game(start):
    player = start(pack(MAELSTROM))
    player.press("e", "?", "e", "?")
    assert "white arrow" in player.read()
    player.press("e")
    get_stuck(player)
    player.wait(2)
    assert "No taps are left" in player.read()


@pytest.mark.parametrize(
    ("keys", "idea", "stage"),
    [("shift+d", "Leave no arrow alone", "easy"), ("", "Count the partners", "medium"), ("d", "in the way", "hard")],
)
def test_each_difficulty_names_its_idea_and_leads_to_its_lesson(player, keys, idea, stage):
    player.press("f3", *keys.split())
    assert idea in player.read()
    player.click(f"See stage {LESSON_FOR[stage]}")
    assert player.title.startswith(f"Stage {LESSON_FOR[stage]} ")


def test_a_small_board_is_large_and_centred_with_its_usual_numbers(start):
    player = start(pack(HALFWAY))
    grid = player.board_screen.grid
    whole = grid.on_page(15).union(grid.on_page(22))
    assert grid.on_page(20).width > 1.4 * cell_rect(20).width and abs(whole.centerx - FIELD.centerx) < 30
    assert player.read().startswith("4 5 1 2 3 ")


def test_each_chapter_has_its_own_colour_behind_the_board(player):
    behind = set()
    for number in 1, 10, 11, 21, 31:
        player.open(number)
        behind.add(colour(player, FIELD.move(20, 20).topleft))
    assert len(behind) == 4 and rgb(DARK.panel) not in behind
