"""What the two screens with cards on the table share: the game, and how a playback looks."""

from game.play.attempt import Attempt
from game.ten.table import Merge, Table, merge
from game.ui.game_screen import GameScreen
from game.ui.services import Services
from game.ui.ten.table_view import TableView

_RAISED_FROM = 0.45  # of a playback's step; before that the last merge is still settling


class TableScreen(GameScreen[Table, Merge]):
    view: TableView

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.view = TableView(services)
        self.lay_out(self.view.table)

    def lay_out(self, table: Table) -> None:
        """Start afresh with these cards, which need not be a whole hand."""
        self.replay, self.attempt = None, Attempt(table, merge)
        self.view.show(table)

    @property
    def solvers_cards(self) -> tuple[int, ...]:
        """The places of the two cards that the solver is about to merge."""
        replay = self.replay
        if not replay or replay.finished or (replay.running and replay.phase < _RAISED_FROM):
            return ()
        return replay.moves[replay.done].first, replay.moves[replay.done].second

    def update(self, seconds: float) -> bool:
        before = self.history.done, self.solvers_cards
        changed = super().update(seconds)
        if self.replay:
            self.replay.advance(seconds)
        return changed or before != (self.history.done, self.solvers_cards)
