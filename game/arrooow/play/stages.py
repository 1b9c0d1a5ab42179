"""Arrooow's Stages, where a loose board that was typed or pasted is played too."""

from functools import partial

from game.arrooow.play.puzzle import BEYOND_REASON, BoardPuzzle
from game.arrooow.rules.board import Board
from game.base.keys import ONWARD
from game.base.words import tr
from game.play.mode import Action, Labels
from game.play.puzzle import STAGES
from game.play.saved import SavedGame
from game.play.stages import SavedChoice, Stages


class BoardStages(Stages[Board]):
    puzzle: BoardPuzzle

    def labels(self) -> Labels:
        labels = super().labels()
        return labels._replace(name=labels.name or tr("Your board"))

    @property
    def level_name(self) -> str:
        """The board's own name, if it has one."""
        if not self.spot:
            return super().labels().name
        pack, index = self.spot
        name, _ = pack.levels[index]
        return name

    def open_loose(self, name: str, board: Board) -> None:
        self._swap_for(SavedChoice(SavedGame(board), name=name))
        self.spot = None

    def after_last(self) -> Action:
        """The last stage leads on to Beyond reason."""
        if self.spot:
            pack, _ = self.spot
            if pack.key == STAGES:
                beyond = self.puzzle.lists()[BEYOND_REASON]
                return Action(tr("Try Beyond reason"), ONWARD, partial(self.open, beyond, 0))
        return super().after_last()
