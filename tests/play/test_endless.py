import threading
from unittest.mock import patch

import pytest

from game.arrooow.play import puzzle as board_puzzle
from game.arrooow.rules.board import tap
from game.arrooow.rules.dealing import dealt, dealt_as
from game.play.endless import Endless
from game.ten.play.endless import HandEndless
from game.ten.play.puzzle import hand_key
from game.ten.play.settings import DEALT_RULES
from game.ten.rules.hand import KRYPTO, PLAIN, Deal, Rules
from game.ten.rules.solving.answers import every_hand
from tests.support import BOARD, OTHER, clear, position, take_a_hint, win
from tests.ten.screens.support import play_hand


def test_endless_deals_the_chosen_difficulty_with_the_next_one_ready(start):
    player = start()
    player.press("f3", "d")
    first = position(player)
    assert dealt_as(first) == "hard" and "See what is in the way" in player.read()
    clear(player)
    player.is_patient = False
    player.press("enter")
    second = position(player)
    assert second != first and "16 arrows" in player.title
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
    assert "Take over" in player.read()
    gate.set()


@pytest.mark.parametrize("keys", ["n", "n n", "d", "shift+d n"])
def test_undo_brings_back_an_endless_game(player, keys):
    player.press("f3", *"???")
    board, cell = position(player), player.app.screen.attempt.hints[-1].about[0]
    player.press("enter", *keys.split(), "z")
    assert position(player) == tap(board, cell)
    assert next(button.label for button in player.app.buttons if button.look == "chosen" and button.rect) == "Medium"


@pytest.mark.parametrize("keys", ["n", "n n", "d", "g", "1 1 5 8 enter"])
def test_undo_brings_back_a_hand_with_its_rules(player, keys):
    player.press("tab")
    play_hand(player, "2348", "8/4")
    player.press(*keys.split())
    assert "4 cards left" in player.title
    player.press("z")
    assert player.title == "2 3 4 8 - 3 cards left - Make 10"
    assert player.place.difficulty == "easy"


LEVELS = {"arrooow": (BOARD, OTHER), "ten": (Deal((2, 3, 4, 8), PLAIN), Deal((1, 1, 5, 8), PLAIN))}


def lit(mode):
    return [choice.label for choice in mode.choices() if choice.is_chosen]


def test_endless_has_no_attempt_until_a_level_of_the_chosen_difficulty_is_dealt(puzzle, context, settle):
    mode = Endless(puzzle, context)
    mode.enter()
    settle()
    mode.choose("hard")
    assert mode.attempt is None and Endless(puzzle, context).difficulty == "hard"
    settle()
    assert (mode.attempt.difficulty, lit(mode)) == ("hard", ["Hard"])
    first = mode.attempt
    mode.choose("hard")
    assert mode.attempt is first
    mode.deal_next()
    assert mode.attempt.level != first.level


def test_endless_deals_no_board_that_has_been_cleared(boards, context, settle, monkeypatch):
    few = dealt("easy")[:8]
    monkeypatch.setattr(board_puzzle, "dealt", lambda difficulty: few)
    mode = Endless(boards, context)
    mode.enter()
    cleared = set()
    for _ in few:
        settle()
        cleared.add(mode.attempt.level)
        win(mode.attempt)
        mode.deal_next()
    assert cleared == set(few)


def keys_dealt(kind, puzzle, context, settle, count):
    """Of games that are passed over without a move. The mode is made afresh for every third, as if by a new window."""
    keys = []
    for number in range(count):
        if number % 3 == 0:
            mode = kind(puzzle, context)
            mode.enter()
            mode.choose("expert")
        settle()
        keys.append(puzzle.key(mode.attempt.level))
        mode.deal_next()
    return keys


def test_no_board_comes_again_until_the_rest_have_come(boards, context, settle, monkeypatch):
    few = dealt("easy")[:8]
    monkeypatch.setattr(board_puzzle, "dealt", lambda difficulty: few)
    monkeypatch.setattr(Endless, "_is_as_chosen", True)
    keys = keys_dealt(Endless, boards, context, settle, 16)
    assert sorted(keys[:8]) == sorted(keys[8:]) == sorted(few)


def test_no_hand_comes_again_until_the_rest_have_come(hands, context, settle):
    rules = context.progress[DEALT_RULES] = Rules(lowest=6)
    expert = sorted(hand_key(Deal(answers.hand, rules)) for answers in every_hand(rules, "expert"))
    keys = keys_dealt(HandEndless, hands, context, settle, 2 * len(expert))
    assert sorted(keys[: len(expert)]) == sorted(keys[len(expert) :]) == expert


def test_a_game_that_draws_its_deals_repeats_none_either(hands, context, settle):
    context.progress[DEALT_RULES] = KRYPTO._replace(signs="*", size=3)
    with patch("game.ten.rules.dealing.dealer.difficulty_of", lambda ease, *_: "expert" if ease else None):
        keys = keys_dealt(HandEndless, hands, context, settle, 15)
    assert len(set(keys)) == len(keys)


def test_undo_brings_back_the_last_game_that_had_moves_until_the_next_move(puzzle, context, settle):
    mode = Endless(puzzle, context)
    mode.enter()
    settle()
    win(mode.attempt, 1)
    position, difficulty = mode.attempt.history.position, mode.difficulty
    for discard in mode.deal_next, lambda: mode.choose("hard"), mode.deal_next:
        discard()
        settle()
    mode.undo().run()
    assert (mode.attempt.history.position, mode.difficulty, mode.undo()) == (position, difficulty, None)
    settle()
    mode.deal_next()
    win(mode.attempt, 1)
    assert mode.undo() is None


def test_a_level_dealt_ahead_is_not_used_under_other_rules(hands, context, settle):
    mode = HandEndless(hands, context)
    mode.enter()
    settle()
    context.progress[DEALT_RULES] = Rules(target=97)
    mode.enter()
    assert mode.attempt is None
    settle()
    assert mode.attempt.rules.target == mode.attempt.answers.ways[0].form.value == 97


def test_no_difficulty_is_lit_that_is_not_the_games(hands, context, settle):
    mode = HandEndless(hands, context)
    mode.open(Deal((3, 4, 7, 8), context.progress[DEALT_RULES]))
    settle()
    assert (lit(mode), mode.labels().prompt) == ([], "")
    mode.choose("easy")
    settle()
    assert lit(mode) == ["Easy"]


def test_ways_found_in_any_order_do_not_count_for_cards_kept_in_order(hands, context, settle):
    mode = HandEndless(hands, context)
    mode.open(Deal((1, 2, 3, 4), context.progress[DEALT_RULES]))
    mode.attempt.write("1+2+3+4")
    settle()
    context.progress[DEALT_RULES] = Rules(in_order=True)
    mode.open(Deal((1, 2, 3, 4), context.progress[DEALT_RULES]))
    settle()
    assert not any(mode.attempt.found)
    assert hand_key(Deal((4, 3, 2, 1), context.progress[DEALT_RULES])) == "4 3 2 1 = 10 in order"


def test_endless_counts_each_dealt_game_once_and_help_ends_a_run(puzzle, context, settle):
    mode = Endless(puzzle, context)
    mode.enter()
    for is_helped in False, False, True, False:
        settle()
        if is_helped:
            take_a_hint(mode.attempt)
            settle()
        for _ in range(2):
            win(mode.attempt)
            mode.attempt.restart()
            mode = Endless(puzzle, context)
            mode.enter()
        mode.deal_next()
    mode.open(LEVELS[puzzle.name][0])
    win(mode.attempt)
    assert mode.labels().tally == "Won 4 · Without help: 1 in a row, best 2"
