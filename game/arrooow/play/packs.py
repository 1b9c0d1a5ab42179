"""Making, naming and changing the player's packs and My boards, with undo."""

import secrets
from itertools import count
from typing import NamedTuple

from game.arrooow.rules.board import MOST_BOARDS, Board
from game.arrooow.rules.reading.notation import NamedBoard, Pack, is_board, tidy_name
from game.base.common import InputError
from game.base.words import phrase, tr
from game.play.puzzle import MINE, LevelList
from game.store.progress import Progress
from game.store.settings import checked, items, optional


class BoardList(LevelList[Board]):
    def numbered(self, number: object) -> str:
        return tr("Board {number}", number=number)

    def labels(self, index: int) -> tuple[str, str]:
        name = self.levels[index][0]
        return name if name and not name.isdecimal() else self.numbered(name or index + 1), self.name

    @property
    def onward(self) -> str:
        return tr("Next board")


class _SavedPack(NamedTuple):
    place: int  # among the packs
    name: str
    boards: list[NamedBoard]


def read_board(data: object) -> Board:
    if not is_board(board := checked(str, data)):
        raise ValueError("not a board")
    return board


def read_named_board(data: object) -> NamedBoard:
    name, board = items(data)
    return NamedBoard(tidy_name(checked(str, name)), read_board(board))


def _read_pack(data: object) -> _SavedPack:
    place, name, boards = items(data)
    return _SavedPack(checked(int, place), tidy_name(checked(str, name)), list(map(read_named_board, items(boards))))


def _read_my_board(data: object) -> tuple[int, str, Board]:
    place, *named = items(data)
    return checked(int, place), *read_named_board(named)


_ABOUT = phrase("your packs and boards")
_PACK, _MY_BOARD = optional("pack", _read_pack, _ABOUT), optional("my board", _read_my_board, _ABOUT)


def name_in_my_boards(progress: Progress, board: Board) -> str:
    return saved[1] if (saved := progress[_MY_BOARD.of(board)]) else ""


class Packs:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._before: list[tuple[str, _SavedPack | None]] = []  # for each change, a pack's key and the pack as it was

    def _saved(self, key: str) -> _SavedPack | None:
        if key != MINE:
            return self._progress[_PACK.of(key)]
        mine = sorted(filter(None, self._progress.each(_MY_BOARD).values()))
        return _SavedPack(-1, tr("My boards"), [NamedBoard(name, board) for _, name, board in mine])

    def _every(self) -> dict[str, _SavedPack]:
        saved = [(pack, key) for key, pack in self._progress.each(_PACK).items() if pack]
        return {key: pack for pack, key in sorted(saved)}

    def lists(self) -> list[BoardList]:
        """My boards, and then each pack."""
        return [
            BoardList(key, pack.name, pack.boards, True) for key in (MINE, *self._every()) if (pack := self.pack(key))
        ]

    def pack(self, key: str) -> Pack | None:
        """None for a pack that is not the player's, or is gone."""
        return Pack(saved.name, saved.boards) if (saved := self._saved(key)) else None

    def _boards(self, key: str) -> list[NamedBoard]:
        return list(pack.boards) if (pack := self.pack(key)) else []

    def _put(self, key: str, pack: _SavedPack | None) -> None:
        if key != MINE or not pack:
            self._progress[_PACK.of(key)] = pack
            return
        placed = {board: (place, name, board) for place, (name, board) in enumerate(pack.boards)}
        for board in {*self._progress.each(_MY_BOARD), *placed}:
            self._progress[_MY_BOARD.of(board)] = placed.get(board)

    def _change(self, key: str, pack: Pack | None) -> None:
        self._before.append((key, before := self._saved(key)))
        place = before.place if before else 1 + max((one.place for one in self._every().values()), default=0)
        self._put(key, _SavedPack(place, pack.name, pack.boards) if pack else None)

    def _change_boards(self, key: str, boards: list[NamedBoard]) -> None:
        if pack := self.pack(key):
            self._change(key, pack._replace(boards=boards))

    @property
    def last_changed(self) -> str | None:
        """The pack that undo would change."""
        return self._before[-1][0] if self._before else None

    def undo(self) -> None:
        self._put(*self._before.pop())

    def keep(self, pack: Pack) -> str:
        """Keep a pack that was opened, and return its key. The same boards opened twice are one pack."""
        kept = {MINE: self._boards(MINE)} | {key: saved.boards for key, saved in self._every().items()}
        same = next((key for key, boards in kept.items() if boards == pack.boards), None)
        return same or self.make(pack.name, pack.boards)

    def make(self, name: str, boards: list[NamedBoard] | None = None) -> str:
        self._change(key := secrets.token_hex(8), Pack(name, boards or []))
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
