"""What the two screens with cards on the table share: the game, and how a playback looks."""

from functools import partial
from itertools import accumulate

from game.play.history import History
from game.ten.expression import Form
from game.ten.hand import Hand, Rules
from game.ten.table import Merge, Table, lay, merge
from game.ui.game_screen import GameScreen
from game.ui.services import Services
from game.ui.ten.table_view import TableView

_RAISED_FROM = 0.45  # of a playback's step; before that the last merge is still settling


def new_game(hand: Hand, rules: Rules) -> History[Table, Merge]:
    return History(lay(hand), partial(merge, in_order=rules.in_order))


def made_by(table: Table, moves: list[Merge]) -> list[Form]:
    """The card that each of some merges makes."""
    tables = list(accumulate(moves, merge, initial=table))[1:]
    return [form for after, move in zip(tables, moves, strict=True) if (form := after[move.second])]


class TableScreen(GameScreen[Table, Merge]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.view = TableView(services)
        self.history = new_game((), Rules())

    def moved(self) -> None:
        self.view.follow(self.history, max(self.replay.speed, 1) if self.replay else 1)

    @property
    def solvers_cards(self) -> tuple[int, ...]:
        """The places of the two cards that the solver is about to merge."""
        replay = self.replay
        if not replay or replay.finished or (replay.running and replay.phase < _RAISED_FROM):
            return ()
        return replay.moves[replay.done].first, replay.moves[replay.done].second

    def update(self, seconds: float) -> bool:
        before = self.history.done, self.solvers_cards
        changed = self.view.update(seconds)
        if self.replay:
            self.replay.advance(seconds)
        return changed or before != (self.history.done, self.solvers_cards)
