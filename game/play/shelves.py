"""Every list of boards that the picker shows: the stages, the player's own boards, and packs."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.arrooow.stages import earlier_stages, stages
from game.store.progress import Progress
from game.words import tr

STAGES, MINE, EARLIER = "stages", "mine", "earlier"  # a pack's key is 16 hexadecimal digits


class Shelf(NamedTuple):
    key: str
    name: str
    boards: Sequence[tuple[str, str]]  # each a name and a board

    @property
    def is_players(self) -> bool:
        return self.key not in (STAGES, EARLIER)

    def labels(self, index: int) -> tuple[str, str]:
        """What a board is called, and a caption to go beside that."""
        name = self.boards[index][0]
        if self.key == STAGES:
            return tr("Stage {number}", number=index + 1), name
        return name if name and not name.isdecimal() else tr("Board {number}", number=name or index + 1), self.name


def shelves(progress: Progress) -> dict[str, Shelf]:
    """No two have the same name: the second `Mazes` is `Mazes (2)`."""
    found: dict[str, Shelf] = {}
    for shelf in (
        Shelf(STAGES, tr("Stages"), [(tr(stage.name), stage.level) for stage in stages()]),
        Shelf(MINE, tr("My boards"), [(name, board) for board, name in progress.my_boards.items()]),
        Shelf(EARLIER, tr("Earlier stages"), [(tr(name), board) for name, board in earlier_stages()]),
        *(Shelf(key, pack.name, pack.boards) for key, pack in progress.packs.items()),
    ):
        names = (f"{shelf.name} ({number})" if number > 1 else shelf.name for number in count(1))
        name = next(name for name in names if name not in found)
        found[name] = shelf._replace(name=name)
    return {shelf.key: shelf for shelf in found.values()}
