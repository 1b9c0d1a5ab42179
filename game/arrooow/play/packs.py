"""Making, naming and changing the player's packs and My boards, with undo."""

import secrets
from itertools import count
from typing import NamedTuple

from game.arrooow.rules.board import MOST_BOARDS, Board, is_board
from game.arrooow.rules.reading.notation import NamedBoard, Pack, tidy_name
from game.base.common import InputError
from game.base.words import phrase, tr
from game.play.puzzle import MINE, LevelList
from game.store.progress import Progress
from game.store.settings import checked, items, optional


class BoardList(LevelList[Board]):
    def numbered(self, number: object) -> str:
        return tr("Board {number}", number=number)

    def labels(self, index: int) -> tuple[str, str]:
        """A board with no name goes by its number, and so does one whose name is only a number."""
        name, _ = self.levels[index]
        if not name:
            name = self.numbered(index + 1)
        elif name.isdecimal():
            name = self.numbered(name)
        return name, self.name

    @property
    def onward(self) -> str:
        return tr("Next board")


class _SavedPack(NamedTuple):
    place: int  # among the packs
    name: str
    boards: list[NamedBoard]


class _MyBoard(NamedTuple):
    place: int  # among My boards
    name: str
    board: Board


def read_board(data: object) -> Board:
    board = checked(str, data)
    if not is_board(board):
        raise ValueError("not a board")
    return board


def read_named_board(data: object) -> NamedBoard:
    name, board = items(data)
    return NamedBoard(tidy_name(checked(str, name)), read_board(board))


def _read_pack(data: object) -> _SavedPack:
    place, name, boards = items(data)
    return _SavedPack(checked(int, place), tidy_name(checked(str, name)), list(map(read_named_board, items(boards))))


def _read_my_board(data: object) -> _MyBoard:
    place, *named = items(data)
    return _MyBoard(checked(int, place), *read_named_board(named))


_ABOUT = phrase("your packs and boards")
_PACK = optional("pack", _read_pack, _ABOUT)
_MY_BOARD = optional("my board", _read_my_board, _ABOUT)


def name_in_my_boards(progress: Progress, board: Board) -> str:
    saved = progress[_MY_BOARD.of(board)]
    return saved.name if saved else ""


class Packs:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._before: list[tuple[str, _SavedPack | None]] = []  # for each change, a pack's key and the pack as it was

    def _saved(self, key: str) -> _SavedPack | None:
        if key != MINE:
            return self._progress[_PACK.of(key)]
        mine = sorted(filter(None, self._progress.each(_MY_BOARD).values()))
        boards = [NamedBoard(name, board) for _, name, board in mine]
        return _SavedPack(place=-1, name=tr("My boards"), boards=boards)  # Its place is before every pack.

    def _every(self) -> dict[str, _SavedPack]:
        """The player's packs by key, in their order, without My boards."""
        saved = [(pack, key) for key, pack in self._progress.each(_PACK).items() if pack]
        return {key: pack for pack, key in sorted(saved)}

    def lists(self) -> list[BoardList]:
        """My boards, and then each pack."""
        found = []
        for key in MINE, *self._every():
            if pack := self.pack(key):
                found.append(BoardList(key, pack.name, pack.boards, is_players=True))
        return found

    def pack(self, key: str) -> Pack | None:
        """None for a pack that is not the player's, or is gone."""
        saved = self._saved(key)
        return Pack(saved.name, saved.boards) if saved else None

    def _boards(self, key: str) -> list[NamedBoard]:
        """A copy of a pack's boards, to be changed."""
        saved = self._saved(key)
        return list(saved.boards) if saved else []

    def _put(self, key: str, pack: _SavedPack | None) -> None:
        """A pack is one entry of the save, and My boards is one for each board."""
        if key != MINE or not pack:
            self._progress[_PACK.of(key)] = pack
            return
        placed = {board: _MyBoard(place, name, board) for place, (name, board) in enumerate(pack.boards)}
        for board in {*self._progress.each(_MY_BOARD), *placed}:
            self._progress[_MY_BOARD.of(board)] = placed.get(board)  # None removes one that is no longer there.

    def _change(self, key: str, pack: Pack | None) -> None:
        """Change a pack in a way that can be undone. A new pack goes last, and None removes one."""
        before = self._saved(key)
        self._before.append((key, before))
        last_place = max((one.place for one in self._every().values()), default=0)
        place = before.place if before else last_place + 1
        self._put(key, _SavedPack(place, pack.name, pack.boards) if pack else None)

    def _change_boards(self, key: str, boards: list[NamedBoard]) -> None:
        if pack := self.pack(key):
            self._change(key, pack._replace(boards=boards))

    @property
    def last_changed(self) -> str | None:
        """The pack that undo would change."""
        if not self._before:
            return None
        key, _ = self._before[-1]
        return key

    def undo(self) -> None:
        self._put(*self._before.pop())

    def keep(self, pack: Pack) -> str:
        """Keep a pack that was opened, and return its key. The same boards opened twice are one pack."""
        for key in MINE, *self._every():
            if self._boards(key) == pack.boards:
                return key
        return self.make(pack.name, pack.boards)

    def make(self, name: str, boards: list[NamedBoard] | None = None) -> str:
        """Returns the new pack's key."""
        key = secrets.token_hex(8)
        self._change(key, Pack(name, boards or []))
        return key

    def rename(self, key: str, name: str) -> None:
        self._change(key, Pack(name, self._boards(key)))

    def remove(self, key: str) -> None:
        self._change(key, None)

    def free_name(self, key: str) -> str:
        taken = {name for name, _ in self._boards(key)}
        names = (tr("My board {number}", number=number) for number in count(1))
        return next(name for name in names if name not in taken)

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
