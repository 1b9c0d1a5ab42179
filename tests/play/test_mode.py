from unittest.mock import Mock

from game.arrooow.screens import tab
from game.base.keys import ONWARD
from game.play.mode import Action, Link, Mode
from game.play.stages import Stages
from tests.support import BOARD, OTHER, open_one, position, win


def test_a_mode_is_one_class_and_one_entry(start, monkeypatch):
    class Hardest(Mode):
        link = Link("Hardest", "f9", "hardest")

        def enter(self):
            if not self.resume():
                self.onward().run()

        def onward(self):
            job = self.puzzle.deal_job(self.puzzle.difficulties[2], self.context.rng)
            return Action("Another", ONWARD, lambda: self.deal(job))

    monkeypatch.setattr(tab, "Endless", Hardest)
    player = start()
    player.press("f9")
    win(player.app.screen.attempt, 1)
    left = position(player)
    assert player.app.screen.attempt.difficulty == "hard" and position(start()) == left


def test_a_late_par_does_not_bring_an_old_attempt_back(boards, context, workers, settle):
    mode = Stages(boards, context, Mock(), Mock())
    open_one(mode, OTHER)
    win(mode.attempt)
    open_one(mode, BOARD)
    workers.solver.drop(mode.attempt._analysis)  # so that the old attempt is the last to report
    settle()
    again = Stages(boards, context, Mock(), Mock())
    again.enter()
    assert again.attempt.level == BOARD
