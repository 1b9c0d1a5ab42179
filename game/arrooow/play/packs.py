"""Making, naming and changing the player's packs and My boards, with undo."""

from itertools import count

from game.arrooow.rules.board import Board
from game.arrooow.rules.notation import MOST_BOARDS, NamedBoard, Pack
from game.base.common import InputError
from game.base.words import tr
from game.play.puzzle import MINE
from game.store.progress import Progress, new_key


class PackEditor:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        # For each change: a pack's key, the pack as it was, and if it was removed the keys of those after it.
        self._before: list[tuple[str, Pack | None, list[str]]] = []

    def pack(self, key: str) -> Pack | None:
        """None for a pack that is not the player's, or is gone."""
        if key == MINE:
            return Pack(tr("My boards"), [NamedBoard(name, board) for board, name in self._progress.my_boards.items()])
        return self._progress.packs.get(key)

    def _boards(self, key: str) -> list[NamedBoard]:
        return list(pack.boards) if (pack := self.pack(key)) else []

    def _put(self, key: str, pack: Pack | None) -> None:
        if key == MINE and pack:
            self._progress.put_my_boards(pack.boards)
        else:
            self._progress.put_pack(key, pack)

    def _change(self, key: str, pack: Pack | None) -> None:
        keys = list(self._progress.packs)
        self._before.append((key, self.pack(key), [] if pack else keys[keys.index(key) + 1 :]))
        self._put(key, pack)

    def _change_boards(self, key: str, boards: list[NamedBoard]) -> None:
        if pack := self.pack(key):
            self._change(key, pack._replace(boards=boards))

    @property
    def last_changed(self) -> str | None:
        """The pack that undo would change."""
        return self._before[-1][0] if self._before else None

    def undo(self) -> None:
        key, pack, later = self._before.pop()
        self._put(key, pack)
        for other in later:
            self._progress.move_pack_to_end(other)

    def keep(self, pack: Pack) -> str:
        """Keep a pack that was opened, and return its key. The same boards opened twice are one pack."""
        same = next((key for key, kept in self._progress.packs.items() if kept.boards == pack.boards), None)
        return same or self.make(pack.name, pack.boards)

    def make(self, name: str, boards: list[NamedBoard] | None = None) -> str:
        self._change(key := new_key(), Pack(name, boards or []))
        return key

    def rename(self, key: str, name: str) -> None:
        self._change(key, Pack(name, self._boards(key)))

    def remove(self, key: str) -> None:
        self._change(key, None)

    def free_name(self, key: str) -> str:
        taken = {name for name, _ in self._boards(key)}
        return next(name for number in count(1) if (name := tr("My board {number}", number=number)) not in taken)

    def add_board(self, key: str, name: str, board: Board) -> None:
        boards = self._boards(key)
        if any(board == kept for _, kept in boards):
            raise InputError(tr("That board is there already."))
        if len(boards) >= MOST_BOARDS:
            raise InputError(tr("A pack holds {most} boards at most.", most=f"{MOST_BOARDS:,}"))
        self._change_boards(key, [*boards, NamedBoard(name, board)])

    def rename_board(self, key: str, index: int, name: str) -> None:
        boards = self._boards(key)
        boards[index] = boards[index]._replace(name=name)
        self._change_boards(key, boards)

    def move_board(self, key: str, index: int, to: int) -> None:
        boards = self._boards(key)
        boards.insert(to, boards.pop(index))
        self._change_boards(key, boards)

    def remove_board(self, key: str, index: int) -> None:
        boards = self._boards(key)
        del boards[index]
        self._change_boards(key, boards)
