"""A scripted player: it sends pygame events into the real game, with no window and with time passed in."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import pygame

from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Cell
from game.arrooow.screens.board_screen import BoardScreen
from game.arrooow.screens.grid import Grid
from game.cli.window import Opening, note_of
from game.puzzles import PUZZLES
from game.store.progress import Progress
from game.ui.app import App, fit
from game.ui.context import Context
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point
from game.ui.kit.painter import Painter

FRAME = 1 / 60
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI}


def key_events(name: str) -> list[pygame.Event]:
    """A press and release, such as "h", "?" or "ctrl+c", with the text that the system would give for it."""
    *held, key = [name] if len(name) == 1 else name.replace("enter", "return").split("+")
    code = ord(key.lower()) if len(key) == 1 else getattr(pygame, f"K_{key.upper()}")
    text = "" if {"ctrl", "cmd"} & {*held} else " " if key == "space" else key * (len(key) == 1)
    details = {"key": code, "mod": sum(_MODIFIERS[modifier] for modifier in held), "scancode": 0, "unicode": text}
    typed = [pygame.Event(pygame.TEXTINPUT, text=text.upper() if held else text)] if text else []
    return [pygame.Event(pygame.KEYDOWN, details), *typed, pygame.Event(pygame.KEYUP, details)]


class Player:
    def __init__(self, folder: Path, opening: Opening = None, language: str = "en") -> None:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", ARROOOW_HOME=str(folder))
        patch("webbrowser.open").start()
        pygame.display.init()
        pygame.font.init()
        self.today = date(2030, 1, 7)
        self.progress = Progress(folder / "progress.sqlite3")
        self.app = App(Context(self.progress, Random(1), lambda: self.today), PUZZLES, language)
        self.app.launch(note_of(opening))
        self.resize((1120, 720))
        self.is_patient = True  # waits for the threads after everything that it does
        self.send([])

    @property
    def title(self) -> str:
        return self.app.title

    @property
    def board_screen(self) -> BoardScreen:
        assert isinstance(self.app.screen, BoardScreen)
        return self.app.screen

    @property
    def place(self) -> object:
        """The mode or screen that the top bar has led to."""
        return self.app.context.tab.current.owner

    @property
    def boards(self) -> BoardPuzzle:
        owners = (one.owner for tab in self.app.context.tabs for one in tab.destinations)
        return next(owner.puzzle for owner in owners if isinstance(owner, BoardStages))

    def open(self, opening: Opening) -> None:
        """As if from the command line."""
        self.app.launch(note_of(opening))
        self.send([])

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self._painter = Painter(self.surface)

    def send(self, events: Sequence[pygame.Event], seconds: float = 0) -> bool:
        """One turn of the loop. Says whether it would have drawn."""
        changed = self.app.step(events, seconds, self.surface.size)
        while self.is_patient and any(worker.is_busy for worker in self.app.context.workers):
            for worker in self.app.context.workers:
                worker.wait()
            changed |= self.app.step([], 0, self.surface.size)
        return changed

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.send([], FRAME)

    def press(self, *names: str) -> None:
        for name in names:
            self.send(key_events(name))

    def write(self, *lines: str) -> None:
        """Type each, and Enter after it."""
        for line in lines:
            self.press(*line, "enter")

    def pixel(self, at: Point) -> tuple[int, int]:
        scale, (left, top) = fit(self.surface.size)
        return round(left + at[0] * scale), round(top + at[1] * scale)

    def hover(self, at: Point, held: bool = False) -> bool:
        return self.send([pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(at), rel=(0, 0), buttons=(held, 0, 0))])

    def click(self, where: Point | str, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        """A point of the page, or the button with a label. Two times make a double click."""
        if isinstance(where, str):
            if where not in [b.label for b in self.app.buttons if b.rect and b.look != "current tab"]:  # a game
                self.click(next(b.rect.center for b in self.app.buttons if b.icon == "menu"))
            where = next(b.rect.center for b in self.app.buttons if b.label == where and b.rect)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        for clicks in range(1, times + 1):
            self.send([pygame.Event(kind, pos=self.pixel(where), button=button, clicks=clicks) for kind in kinds])

    def drag(self, *path: Point, lets_go: bool = True) -> None:
        """With the left button, from the first point by way of the rest."""
        self.send([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(path[0]), button=pygame.BUTTON_LEFT, clicks=1)])
        for at in path[1:]:
            self.hover(at, held=True)
        if lets_go:
            self.send([pygame.Event(pygame.MOUSEBUTTONUP, pos=self.pixel(path[-1]), button=pygame.BUTTON_LEFT)])

    def spot(self, cell: Cell) -> Point:
        """The middle of a cell of the board that is showing. The Editor's is always full size."""
        screen = self.app.screen
        return (screen.view.grid if isinstance(screen, BoardScreen) else Grid()).on_page(cell).center

    def tap(self, *cells: Cell) -> None:
        for cell in cells:
            self.click(self.spot(cell))

    def right_click(self, *cells: Cell) -> None:
        for cell in cells:
            self.click(self.spot(cell), pygame.BUTTON_RIGHT)

    def tie(self, one: Cell, other: Cell) -> None:
        """Drag with the right button."""
        for kind, cell in (pygame.MOUSEBUTTONDOWN, one), (pygame.MOUSEBUTTONUP, other):
            self.hover(self.spot(cell))
            self.send([pygame.Event(kind, pos=self.pixel(self.spot(cell)), button=pygame.BUTTON_RIGHT)])

    def paste(self, text: str) -> None:
        with patch.object(pygame.scrap, "get_text", return_value=text):
            self.press("ctrl+v")

    def drop(self, *paths: Path) -> None:
        self.send([pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths])

    def draw(self) -> bool:
        """Says whether anything had to be painted."""
        return self.app.draw(self._painter)

    def look(self) -> pygame.Surface:
        self.draw()
        return self.surface

    def read(self) -> str:
        """All the words that are drawn."""
        words, draw_text = [], Canvas.text

        def spy(canvas: Canvas, text: str, *args: Any, **more: Any) -> float:
            words.append(text)
            return draw_text(canvas, text, *args, **more)

        with patch.object(Canvas, "text", spy):
            self.look()
        return " ".join(" ".join(words).split())

    def quit(self) -> None:
        self.app.close()
