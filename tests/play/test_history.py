import operator

from hypothesis import given
from hypothesis import strategies as st

from game.play.attempt import Attempt
from game.play.history import History
from game.play.saved import SavedGame


def begin(saved):
    return Attempt(saved, History(0, operator.add), lambda: None)


@given(st.lists(st.sampled_from(["undo", "redo", "restart", 0, 1, 2])))
def test_a_history_is_a_list_of_games_with_a_cursor(actions):
    attempt, games, at = begin(SavedGame(0)), [[]], 0
    history = attempt.history
    for action in actions:
        if action in ("undo", "redo"):
            getattr(history, action)()
            at = min(max(at + (1 if action == "redo" else -1), 0), len(games) - 1)
        else:
            attempt.restart() if action == "restart" else attempt.play(action)
            games[at + 1 :] = [[] if action == "restart" else [*games[at], action]]
            at += 1
        assert (history.moves, history.position) == (games[at], sum(games[at]))
    copy = begin(attempt.saved())
    assert (copy.history.positions, copy.history.can_redo) == (history.positions, history.can_redo)
