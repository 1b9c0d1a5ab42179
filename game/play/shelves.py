"""Every list of boards that the picker shows: the stages, the player's own boards, and opened packs."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arrooow.campaign import earlier_stages, stages
from game.store.progress import Progress

STAGES, MINE, EARLIER = "stages", "mine", "earlier"  # a pack's key is a digest


class Shelf(NamedTuple):
    key: str
    name: str
    boards: Sequence[tuple[str, str]]  # each a name and a board

    def labels(self, index: int) -> tuple[str, str]:
        """What a board is called, and a caption to go beside that."""
        name = self.boards[index][0]
        if self.key == STAGES:
            return f"Stage {index + 1}", name
        return f"Board {name}" if name.isdecimal() else name or f"Board {index + 1}", self.name


def shelves(progress: Progress) -> dict[str, Shelf]:
    found = [
        Shelf(STAGES, "Stages", [(stage.name, stage.board) for stage in stages()]),
        Shelf(MINE, "My boards", [(name, board) for board, name in progress.my_boards.items()]),
        Shelf(EARLIER, "Earlier stages", earlier_stages()),
        *(Shelf(key, *pack) for key, pack in progress.packs.items()),
    ]
    return {shelf.key: shelf for shelf in found}
