"""The three ways to be given a board. Each keeps its own game in progress."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Any

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, Board
from game.arrooow.campaign import stages
from game.arrooow.difficulty import DIFFICULTIES
from game.arrooow.generator import daily_board, generate
from game.common import counted
from game.play.progress import UNSOUND
from game.ui.arrooow.attempt import BoardAttempt
from game.ui.arrooow.play import BoardScreen
from game.ui.arrooow.shelves import STAGES, Shelf, shelves
from game.ui.kit.button import Button, row
from game.ui.kit.layout import PANEL, Rect
from game.ui.screen import Screen
from game.ui.services import Services


class ChosenScreen(BoardScreen):
    """A board that the player chose: a stage, one from a pack, or a loose one, typed or pasted."""

    slot = "chosen game"

    def __init__(self, services: Services, show: Callable[[Screen], None], pick: Callable[[], None]) -> None:
        super().__init__(services, show)
        self._pick = pick
        self.shelf_key = ""
        self._index = 0

    def enter(self) -> None:
        """The saved game, or stage 1 for a new player."""
        if not self.has_board and not self.resume():
            self.open(shelves(self.services.progress)[STAGES], 0)

    @property
    def place(self) -> tuple[Shelf, int] | None:
        """Where the board stands, unless it is loose or has lost its place."""
        shelf = shelves(self.services.progress).get(self.shelf_key)
        if shelf and self._index in range(len(shelf.boards)) and shelf.boards[self._index][1] == self.attempt.board:
            return shelf, self._index
        return None

    def details(self) -> dict[str, Any]:
        return {"shelf": self.shelf_key, "index": self._index, "name": self.name, "caption": self.caption}

    def recall(self, saved: dict[str, Any]) -> None:
        self.shelf_key, self._index = str(saved["shelf"]), int(saved["index"])
        self.name, self.caption = str(saved["name"]), str(saved["caption"])

    def begin(self, attempt: BoardAttempt) -> None:
        self.prompt = next((stage.prompt for stage in stages() if stage.board == attempt.board), "")
        super().begin(attempt)

    def _swap_for(self, board: Board) -> BoardAttempt:
        """Put the game aside if it is unfinished, and take up the one that was put aside for a board."""
        if not self.has_board:
            self.resume()
        progress = self.services.progress
        if self.history.steps and not self.attempt.is_cleared:
            progress.put(f"put aside {self.attempt.board}", self.attempt.saved())
        saved = progress.get(f"put aside {board}")
        progress.put(f"put aside {board}", None)
        try:
            return BoardAttempt.restored(saved | {"board": board})
        except UNSOUND:
            return BoardAttempt(board)

    def open(self, shelf: Shelf, index: int) -> None:
        """Start a board, or go on with it if it was left unfinished."""
        attempt = self._swap_for(shelf.boards[index][1])
        self.shelf_key, self._index = shelf.key, index
        self.name, self.caption = shelf.labels(index)
        self.begin(attempt)

    def open_loose(self, name: str, board: Board) -> None:
        attempt = self._swap_for(board)
        self.shelf_key, self.name, self.caption = "", name or "Your board", ""
        self.begin(attempt)

    def next_button(self) -> Button:
        shelf, index = self.place or (None, 0)
        if not shelf or index + 1 == len(shelf.boards):
            return Button("Pick a board", "enter n", self._pick)
        return Button(
            "Next stage" if shelf.key == STAGES else "Next board", "enter n", partial(self.open, shelf, index + 1)
        )

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("Stages", "escape", self._pick)]


class EndlessScreen(BoardScreen):
    """One new board after another, with the next one found while this one is played."""

    slot = "endless game"
    name = "Endless"
    panel = Rect(PANEL.x, PANEL.y + 44, PANEL.width, PANEL.height - 44)

    def __init__(self, services: Services, show: Callable[[Screen], None]) -> None:
        super().__init__(services, show)
        self._difficulty = "medium"
        self._ready: dict[str, Board] = {}
        self._order: object = None  # stands for the search that is wanted now

    def details(self) -> dict[str, Any]:
        return {"difficulty": self._difficulty}

    def recall(self, saved: dict[str, Any]) -> None:
        if saved["difficulty"] in DIFFICULTIES:
            self._difficulty = saved["difficulty"]

    def enter(self) -> None:
        if not self.has_board and self._order is None:
            self.resume()
        if self._difficulty not in self._ready and not self.services.dealer.is_open(self):
            self._prepare()

    def _prepare(self) -> None:
        self._order = order = object()
        job = partial(generate, self._difficulty, Random(self.services.rng.random()), lambda: self._order is order)
        self.services.dealer.ask(self, job, partial(self._prepared, self._difficulty))

    def _prepared(self, difficulty: str, board: Board) -> None:
        self._ready[difficulty] = board
        if not self.has_board:
            self._deal(difficulty)

    def _choose(self, difficulty: str) -> None:
        if difficulty != self._difficulty:
            self._deal(difficulty)

    def _deal(self, difficulty: str) -> None:
        is_on_its_way = difficulty == self._difficulty and self.services.dealer.is_open(self)
        self._difficulty = difficulty
        self.begin(BoardAttempt(self._ready.pop(difficulty, CLEARED)))
        if not is_on_its_way or self.has_board:
            self._prepare()

    def next_button(self) -> Button:
        return Button("Next board", "enter n", partial(self._deal, self._difficulty))

    def buttons(self) -> list[Button]:
        choices = [
            Button(name.title(), str(number), partial(self._choose, name), size=12.5)
            for number, name in enumerate(DIFFICULTIES, 1)
        ]
        choices[DIFFICULTIES.index(self._difficulty)].style = "chosen"
        skip = Button("New board", "n", partial(self._deal, self._difficulty), size=13, rect=Rect(836, 95, 124, 32))
        return [*super().buttons(), *row(Rect(PANEL.x, PANEL.y - 2, PANEL.width, 36), *choices, gap=4), skip]


class DailyScreen(BoardScreen):
    """The same board for everyone on a date."""

    slot = "daily game"
    name = "Daily"
    prompt = "Everyone has this board today. Clear it yourself, hints or not, to keep your streak."

    def __init__(self, services: Services, show: Callable[[Screen], None], endless: Screen) -> None:
        super().__init__(services, show)
        self._endless = endless
        self._day: date | None = None

    def details(self) -> dict[str, Any]:
        return {"day": str(self._day)}

    def recall(self, saved: dict[str, Any]) -> None:
        self._day = date.fromisoformat(saved["day"])

    def enter(self) -> None:
        today = self.services.today()
        is_under_way = self.history.moves and not self.attempt.is_cleared  # midnight must not take it away
        if self._day is None:
            self.resume()
        if not self.has_board or (self._day != today and not is_under_way):
            self._day = today
            self.begin(BoardAttempt(CLEARED))
            self.services.dealer.ask(self, partial(daily_board, today), lambda board: self.begin(BoardAttempt(board)))
        day = self._day or today
        self.caption = f"{day:%a} {day.day} {day:%B}"

    def record(self, attempt: BoardAttempt) -> None:
        if self._day and attempt.best and attempt is self.attempt:
            self.services.progress.record_day(self._day)
        super().record(attempt)

    @property
    def _streak(self) -> str:
        return counted(self.services.progress.streak(self.services.today()), "day")

    @property
    def postscript(self) -> str:
        return f"Your streak: {self._streak}"

    def facts(self, analysis: Analysis) -> list[tuple[str, str]]:
        return [("Your streak", self._streak), *super().facts(analysis)]

    def next_button(self) -> Button:
        return Button("Play Endless", "enter n", partial(self._show, self._endless))
