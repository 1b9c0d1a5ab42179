import threading

import pytest


class SlowJob:
    """It gets 40% of the way, and stays there until it is let go."""

    def __init__(self):
        self.has_reported = threading.Event()
        self.may_end = threading.Event()

    def __call__(self, *arguments, report, **more):
        report(0.4)
        report(0.2)
        self.has_reported.set()
        self.may_end.wait(5)


@pytest.mark.parametrize(
    ("work", "key"),
    [("game.ten.play.puzzle.deal", "f3"), ("game.ten.screens.worksheet_screen.choose", "f8")],
    ids=["Endless", "Worksheet"],
)
def test_a_wait_of_over_a_second_shows_its_progress_and_can_be_stopped(player, monkeypatch, work, key):
    player.press("tab")
    slow = SlowJob()
    player.is_patient = False
    with monkeypatch.context() as patched:
        patched.setattr(work, slow)
        player.press(key)
        slow.has_reported.wait(5)
    player.wait(0.9)
    assert "Dealing…" in player.read() and "Stop" not in player.read()
    player.wait(0.2)
    assert "40%" in player.read()
    player.click("Stop")
    assert "Dealing was stopped" in player.read() and not player.app.context.workers.dealer.is_busy
    slow.may_end.set()
    player.is_patient = True
    player.press("n")
    assert "Dealing" not in player.read()
