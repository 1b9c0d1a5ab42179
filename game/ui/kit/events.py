"""The one place where pygame's events become the game's own.

Text input is switched off, so that an input method cannot swallow keys. The price is that pygame
reports a key's plain symbol even under Shift, so the few shifted ones that matter are listed here.
"""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame

from game.ui.kit.layout import Point


@dataclass
class Press:
    name: str  # "h", "shift+h", "ctrl+c", "7", "?", "enter", "f1" and so on


@dataclass
class Click:
    at: Point


@dataclass
class Move:
    at: Point
    dragging: bool = False


@dataclass
class Wheel:
    notches: float  # downwards


@dataclass
class Drop:
    path: str


Event = Press | Click | Move | Wheel | Drop
NOWHERE: Point = (-1e6, -1e6)

_NAMES = "up down left right tab space escape backspace delete home end pageup pagedown f1 f2 f3 f4 f5 f6 f11"
_NAMED = {getattr(pygame, f"K_{name.upper()}"): name for name in _NAMES.split()}
_NAMED |= {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_KP_PERIOD: "."}
_NAMED |= {getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"}
_NAMED |= {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-", pygame.K_KP_MULTIPLY: "*", pygame.K_KP_DIVIDE: "/"}
# What each key would be on a US keyboard, for layouts that have no Latin letters.
_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_BY_PLACE |= dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS))
_SHIFTED = {
    "qwerty": {"/": "?", "=": "+", "8": "*", "9": "(", "0": ")", ";": "+", ":": "*", "'": "?"},
    "qwertz": {"ß": "?", "7": "/", "8": "(", "9": ")", "+": "*", "'": "?"},
    "non-Latin": {"7": "?", "=": "+", "8": "*", "9": "(", "0": ")", ".": ","},
    "azerty": {",": "?", "=": "+", ";": ".", ":": "/"},  # and its digits, which need Shift
}
_SAME_AS = {"×": "*", "÷": "/", "−": "-", "。": ".", "、": ",", "ー": "-", " ": "space"}
_REPEATING = {"up", "down", "left", "right", "pageup", "pagedown", "backspace", "z", "y", ",", "."}


def layout() -> str:
    """The family of the keyboard, told by where A and Z are."""
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore
    if not place_of[pygame.K_a]:
        return "non-Latin"
    if place_of[pygame.K_a] == pygame.KSCAN_Q:
        return "azerty"
    return "qwertz" if place_of[pygame.K_z] == pygame.KSCAN_Y else "qwerty"


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    return _SAME_AS.get(text, text)


def _symbol(event: pygame.Event, shift: bool) -> str:
    """The letter, digit or sign that a key stands for."""
    marked = chr(event.key) if 32 < event.key < 0xD800 else ""
    typed = _plain(getattr(event, "unicode", ""))
    placed = _BY_PLACE.get(getattr(event, "scancode", 0), "")
    if typed != marked and len(typed) == 1 and typed in "0123456789+-*/?.,()":
        return typed
    if placed.isdigit() and not marked.isdigit():
        return placed
    if shift and (shifted := _SHIFTED[layout()].get(marked)):
        return shifted
    if event.key == ord(")"):  # AZERTY has its minus under the 6, which is needed as a digit
        return "-"
    return marked if marked and marked.isascii() else placed


def key_name(event: pygame.Event) -> str:
    """A key press by name, or "" for one that means nothing here."""
    held = getattr(event, "mod", 0)
    shift = bool(held & pygame.KMOD_SHIFT)
    name = _NAMED.get(event.key) or _symbol(event, shift)
    if not name or held & pygame.KMOD_LALT:  # Alt+Tab and its like belong to the desktop
        return ""
    if shift and (name in ("up", "down", "left", "right") or (len(name) == 1 and name.isalpha())):
        name = f"shift+{name}"
    return f"ctrl+{name}" if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


class Translator:
    def __init__(self) -> None:
        self._down: set[int] = set()

    def _is_repeat(self, key: int) -> bool:
        is_held = pygame.key.get_pressed()[key] or pygame.key.get_just_released()[key]
        return key in self._down and is_held

    def translate(self, event: pygame.Event, to_page: Callable[[Point], Point]) -> Iterator[Event]:
        match event.type:
            case pygame.KEYDOWN:
                name = key_name(event)
                if name and (name.split("+")[-1] in _REPEATING or not self._is_repeat(event.key)):
                    yield Press(name)
                self._down.add(event.key)
            case pygame.KEYUP:
                self._down.discard(event.key)
            case pygame.TEXTINPUT:  # ASCII has already come as a key press
                yield from (Press(_plain(letter).lower()) for letter in event.text if not letter.isascii())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:  # the wheel is buttons too
                yield Click(to_page(event.pos))
            case pygame.MOUSEMOTION:
                yield Move(to_page(event.pos), bool(event.buttons[0]))
            case pygame.WINDOWLEAVE:
                yield Move(NOWHERE)
            case pygame.MOUSEWHEEL:
                yield Wheel(-getattr(event, "precise_y", event.y))
            case pygame.DROPFILE:
                yield Drop(event.file)
