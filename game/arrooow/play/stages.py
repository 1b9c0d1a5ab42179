"""Arrooow's Stages, where a loose board that was typed or pasted is played too."""

from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.rules.board import Board
from game.base.words import tr
from game.play.mode import Labels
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
        return self.spot[0].levels[self.spot[1]][0] if self.spot else super().labels().name

    def open_loose(self, name: str, board: Board) -> None:
        self._swap_for(SavedChoice(SavedGame(board), name=name))
        self.spot = None
