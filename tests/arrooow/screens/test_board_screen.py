import threading
from unittest.mock import patch

import pygame
import pytest

from game.arrooow.play import attempt as board_attempt
from game.arrooow.rules.board import CLEARED, legal_taps, tap
from game.arrooow.rules.board import cell_at as cell_of
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.reasons import reasons
from game.arrooow.screens import board_panel
from game.arrooow.screens.board_view import cell_at, cell_rect
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD, FOOT
from game.ui.kit.theme import DARK, rgb
from tests.support import BOARD, PINWHEEL, UNSOLVABLE, clear, get_stuck, pack, position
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
    player.tap(0)
    assert player.title == "Stage 1 - cleared - Arrooow"
    player.wait(2)
    assert "Perfect!" in player.read()
    player.click("Next stage")
    assert player.title == "Stage 2 - 25 arrows left - Arrooow"


def test_a_win_shows_its_stars_and_each_way_on_once(player):
    player.tap(0)
    player.wait(4)
    stars = []
    with patch.object(Canvas, "icon", lambda canvas, name, *rest: stars.append(name)):
        player.look()
    keys = [str(button.key) for button in player.app.buttons if button.rect]
    assert (stars, keys.count("Enter"), keys.count("R")) == (["star"] * 3, 1, 1)


def test_by_keyboard_alone(start):
    player = start(2)
    player.press("enter", "down", "down", "right", "right", "enter")
    assert player.title == "Stage 2 - cleared - Arrooow"
    player.press("enter")
    assert player.title.startswith("Stage 3")


def test_hovering_lights_the_chain_and_only_a_change_is_redrawn(start):
    player = start(pack(BOARD))
    player.wait(1)
    assert not player.send([], FRAME)
    assert player.hover(cell_rect(0).center)
    assert not player.hover(cell_rect(0).move(5, 5).center)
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
    player.tap(20, 20, 20)
    player.click((440, 510))
    assert player.title == "Your board - cleared - Arrooow"


@pytest.mark.parametrize(("over", "earned"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_follow_par(player, over, earned):
    board = position(player)

    def line(now, taps):
        if now == CLEARED or not taps:
            return [] if now == CLEARED and not taps else None
        options = ((cell, line(tap(now, cell), taps - 1)) for cell in legal_taps(now))
        return next(([cell, *rest] for cell, rest in options if rest is not None), None)

    player.tap(*line(board, 1 + over))
    assert stars(player) == earned


def test_win_undo_win_counts_once(player):
    player.tap(0)
    player.press("z")
    player.tap(0)
    player.press("z", "y", "f2")
    assert "3 / 120" in player.read()


@pytest.mark.parametrize("next_key", ["enter", "r"])
def test_a_clear_made_before_par_is_known_gets_its_stars_later(player, monkeypatch, next_key):
    gate = threading.Event()
    monkeypatch.setattr(board_attempt, "Analysis", lambda board: gate.wait() and Analysis(board))
    player.is_patient = False
    player.open(2)
    player.tap(12)
    player.press(next_key)
    gate.set()
    player.is_patient = True
    player.wait(0.1)
    assert player.boards.stars.won_in("stages", stages()[1].level) == 3


def test_h_plays_the_dfs_about_one_tap_a_second(start):
    player = start(37)
    taps = dfs(position(player))
    player.wait(1)
    player.press("h")
    row, column = divmod(taps[0], 5)
    assert colour(player, (60, cell_rect(taps[0]).centery)) == rgb(DARK.highlight)
    assert colour(player, (cell_rect(taps[0]).centerx, 101)) == rgb(DARK.highlight)
    assert f"1 row {row + 1}, column {column + 1}" in player.read()
    player.wait(3.6)
    assert moves(player) == taps[:3]
    player.wait(10)
    assert (moves(player), stars(player)) == (taps, 0)


def test_the_playback_controls(start):
    player = start(37)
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
    player = start(37)
    player.press("h", ".", "space", "tab", *"23")
    player.wait(3)
    player.click("Arrooow")
    assert len(moves(player)) == 1
    player.press("tab")
    assert player.title == "2 3 _ _ - Make 10"


def test_h_rewinds_from_a_lost_position(start):
    player = start(19)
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
    player, gate = start(37), threading.Event()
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
    player = start(3)
    player.press("shift+h", ".", "r", "z")
    player = start()
    clear(player)
    assert stars(player) == 0
    player.press("r")
    clear(player)
    assert stars(player) == 1


def test_hints_lead_to_a_clear_and_earn_one_star(start):
    player = start(19)
    for _ in range(12):
        if "cleared" not in player.title:
            player.press(*"???", *"?" * (not moves(player)), "enter")
    assert ("cleared" in player.title, stars(player)) == (True, 1)


def test_the_coach(start):
    player = start(19)
    player.tap(0)
    assert "mistake" not in player.read()
    player.press("c")
    assert "Tap 1 was the mistake" in player.read()
    player.press("z")
    player.wait(1)
    assert "Still winnable in 6 taps" in player.read()
    badges = [colour(player, cell_rect(cell).move(-21, -12).bottomright) for cell in (7, 0)]
    assert badges == [rgb(DARK.good), rgb(DARK.panel)]
    clear(player)
    assert stars(player) == 1
    player.press("enter")
    clear(player)
    assert stars(player) == 3


def test_stuck_names_the_losing_tap_and_b_goes_back(start):
    player = start(19)
    player.tap(7)
    kept = position(player)
    player.tap(next(cell for cell, taps in Analysis(kept).taps_needed(kept).items() if not taps))
    get_stuck(player)
    assert player.title == "Stage 19 - stuck - Arrooow"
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
    player = start(37)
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
    assert player.title == "Stage 37 - 25 arrows left - Arrooow"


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
    player.tap(0)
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
    (right, top), (left, bottom) = cell_rect(16).center, cell_rect(20).center
    assert (path[0], path[-1]) == ((right, top), (left, bottom))
    assert all((x == right and top <= y <= bottom) or (y == bottom and left <= x <= right) for x, y in path)
    heights = [y for _, y in path if y < bottom - 10]
    assert heights == sorted(heights) and len(set(heights)) > 5


def marked(player, icon):
    """The cells of the large board that have a mark, which sits on a corner or an edge."""
    seen = []

    def note(canvas, name, at, *rest):
        if name == icon and canvas.scale == 1 and at[0] < FIELD.right:
            seen.append(cell_at(at))

    with patch.object(Canvas, "icon", note):
        player.look()
    return sorted(seen)


def show_why(player, *taps):
    player.tap(*taps)
    player.press("?", "?") if legal_taps(position(player)) else player.press("b")
    player.wait(9)


def test_a_loss_replays_and_then_shows_its_reason_on_the_board_as_the_tap_left_it(start):
    player = start(pack(".....udlddlduduudddrdrllu"))
    show_why(player, 11)
    assert (marked(player, "alert"), marked(player, "link"), moves(player)) == ([20, 21, 22], [12, 23], [11])
    assert "These 3 (↓ ↓ ↓) have nothing to point at" in player.read() and "Only these 2 (← ←)" in player.read()
    player.tap(12)
    player.press("b")
    player.wait(1)
    assert (marked(player, "alert"), marked(player, "cross")) == ([6, 17, 20], [11, 16, 21, 22])
    player.wait(9)
    player.click("Take it back")
    assert not (moves(player) or marked(player, "alert"))


def test_every_later_mistake_marks_the_arrows_of_its_reason_where_they_now_stand(start):
    kinds = set()
    for board in dealt("hard")[7:80:8]:
        player, analysis = start(pack(board)), Analysis(board)
        for cell in analysis.shortest(board):
            losing = [at for at, taps in analysis.taps_needed(position(player)).items() if not taps]
            if losing and moves(player):
                show_why(player, losing[-1])
                shown = marked(player, "alert"), marked(player, "link"), marked(player, "bar")
                found = reasons(position(player))
                assert shown in [(*reason.shortage[:2], reason.blockers) for reason in found]
                kinds.add(found[0].kind)
                player.press("z")
            player.tap(cell)
    assert kinds == {"alone", "outnumbered", "blocked"}


def test_the_words_on_a_loss_fit_the_board_on_screen_and_admit_when_only_a_search_shows_it(start):
    player = start(22)
    player.tap(*(cell_of(*at) for at in ((1, 3), (4, 5), (2, 4), (4, 3), (4, 2), (4, 4), (4, 4))))
    player.wait(2)
    assert "No taps are left Tap 2 was the mistake" in player.read() and not marked(player, "alert")
    show_why(player)
    assert (len(moves(player)), marked(player, "alert"), marked(player, "link")) == (2, [10, 15, 20], [13, 14])
    player.paste("..........ul...ud...rl...")
    player.tap(15)
    player.press("?", "?")
    player.wait(8)
    assert set(marked(player, "alert")) in plain.stranded_sets(position(player))
    assert "only trying every line" in player.read()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_pin_shows_an_arrows_partners_and_follows_it(start, by_key):
    player = start(10)
    player.press("x", "x") if by_key else player.pin(16)
    player.wait(1)
    assert (marked(player, "circle"), marked(player, "circle-outline")) == ([16, 20], [21])
    assert "Takers: 1 · Targets: 1" in player.read()
    player.tap(21)
    player.wait(2)
    assert (marked(player, "circle"), marked(player, "circle-outline")) == ([20, 21], [])
    clear(player)
    assert stars(player) == 3


def test_asking_about_a_lost_position_is_free_as_it_says(start):
    player = start(9)
    player.tap(3)
    player.press("?")
    player.wait(2)
    assert "costs no stars" in player.read()
    player.press("b")
    player.wait(9)
    player.press("z")
    clear(player)
    assert stars(player) == 3


def test_the_end_is_not_told_until_the_last_arrow_has_gone(start, stage, cell, news):
    player = start(stage)
    player.wait(1)
    assert not any(button.look == "primary" for button in player.app.buttons)
    player.tap(cell)
    while player.app.screen.view.is_moving:
        assert not any(word in player.read() for word in (news, "Best", "Next stage", "mistake"))
        player.wait(0.1)
    assert news in player.read() and any(button.look == "primary" and button.rect for button in player.app.buttons)


def test_the_end_of_a_chapter_is_shown_and_leads_on(start):
    player = start(10)
    for stage in stages()[:9]:
        player.boards.stars.award(player.boards.stars.place_in("stages", stage.level), 2)
    clear(player)
    player.press("enter")
    assert "First steps: 21 of 30 stars" in player.read()
    player.press("enter")
    assert player.title.startswith("Stage 11")


@pytest.mark.parametrize("words", ["Sound off", "a long path " * 40, "長い名前" * 70])
def test_a_toast_stays_under_everything_else(player, words):
    above = pygame.Rect(0, 0, 1120, FOOT.top)
    before = pygame.image.tobytes(player.look().subsurface(above), "RGB")
    player.app.context.toast.show(words)
    assert words[:9] in player.read() and pygame.image.tobytes(player.look().subsurface(above), "RGB") == before


def test_hints_give_the_tip_the_need_what_follows_and_the_tap_and_the_tip_stays(start):
    player = start(10)
    player.wait(1)
    told = stages()[9].tip, "Which arrows could take it", "would strand it", "Tap the → at row 5, column 2"
    for words, cost, crosses in zip(told, (0, 0, 1, 1), ([], [], [20], []), strict=True):
        assert words not in player.read()
        player.press("?")
        assert words in player.read() and (player.place.attempt.help_counted, marked(player, "cross")) == (cost, crosses)
        assert ("After another hint, a win today earns one star" in player.read()) == (words == told[1])
    player.press("enter")
    assert stages()[9].tip in player.read()


def test_hints_asked_for_faster_than_the_solver_all_count(start):
    player = start(19)
    player.send(key_events("?") * 4)
    assert "Tap the" in player.read()


def test_the_screen_opens_calm_and_the_rest_is_one_step_away(start):
    player = start(19)
    placed = lambda: [button.label for button in player.app.screen.buttons() if button.rect]  # noqa: E731
    assert placed() == ["Hint", "Watch the solver", "Undo", "Restart", "More"] and "Positions" not in player.read()
    player.click("More")
    assert {"Coach", "Think", "Shortest", "Redo", "Copy"} < set(placed()) and "Positions 1,263" in player.read()


@pytest.mark.parametrize(("stage", "keys", "is_on"), [(10, [], True), (10, ["p"], False), (1, [], True)])
def test_a_tap_is_previewed_unless_that_is_turned_off(start, stage, keys, is_on):
    player = start(stage)
    player.press(*keys)
    player.wait(1)
    player.hover(cell_rect(21).center)
    with patch.object(board_panel, "draw_small_board") as small:
        player.look()
    assert [call.args[2] for call in small.call_args_list] == [tap(position(player), 21)] * is_on


def test_the_solvers_list_goes_on_from_the_players_taps_and_a_click_goes_to_that_position(start):
    player = start(21)
    player.tap(21)
    player.press("h", "space")
    assert "Paused 2 of 11" in player.read() and "first solution that it finds" in player.read()
    for row, made in (1, 2), (0, 1), (2, 3), (2, 4):
        player.click(player.app.screen.scroller.row_rect(row).center)
        assert len(moves(player)) == made


def test_a_board_is_described_by_its_reasoning_and_escape_closes_more_first(start):
    player = start(26)
    player.press("e")
    assert "Reasoning See what is in the way" in player.read() and "Expert" not in player.read()
    player.press("escape")
    assert player.title.startswith("Stage 26") and "Positions" not in player.read()


def test_more_gives_way_to_a_hint_and_to_the_end_of_the_game(start):
    player = start(19)
    player.press("e", "?")
    assert stages()[18].tip in player.read()
    player.press("e")
    get_stuck(player)
    player.wait(2)
    assert "No taps are left" in player.read()
