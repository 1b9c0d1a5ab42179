import operator

from game.play.history import History
from game.play.playback import Replay


def test_a_replay_moves_the_history_both_ways_but_not_past_its_start():
    history = History("a", operator.add)
    history.play("b")
    replay = Replay(history, list("cde"), lambda: None)
    replay.advance(2.5)
    assert history.position == "abcd"
    for _ in range(5):
        replay.step(-1)
    replay.advance(9)
    assert history.position == "ab"
    replay.toggle()
    replay.change_speed(1)
    replay.advance(1.5)
    assert (history.position, replay.finished) == ("abcde", True)
