"""Key presses on any layout, and with an input method.

Digits and signs come from the system's text input, as only the system knows what a key gives under Shift. A letter is
named by its key, or by the key's place if the layout has no Latin letters, so that H is H everywhere.
"""

import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase

import pygame


@dataclass(frozen=True)
class Press:
    name: str  # as a shortcut: "h", "shift+h", "ctrl+c", "7", "?", "enter", "f1" and so on; or nothing
    text: str = ""  # what it types
    is_composing: bool = False  # then the text is all that an input method has so far, and may change
    is_repeat: bool = False


_NAMES = "up down left right tab space escape backspace delete home end pageup pagedown"
_NAMED = {getattr(pygame, f"K_{name.upper()}"): name for name in [*_NAMES.split(), *(f"f{n}" for n in range(1, 13))]}
_NAMED |= {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}
_KEYPAD = {pygame.K_KP_8: "up", pygame.K_KP_6: "right", pygame.K_KP_2: "down", pygame.K_KP_4: "left"}
_FULL_PIECE = 28  # bytes; on Linux a long composition comes in pieces of whole letters, up to 31 bytes each
_BY_PLACE = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_REPEATING = {"up", "down", "left", "right", "pageup", "pagedown", "backspace", "z", "y", ",", "."}
_SAME_AS = {
    "×": "*",
    "÷": "/",
    "−": "-",
    "。": ".",
    "、": ",",
    "ー": "-",
    "・": "/",
    "「": "[",
    "」": "]",
    " ": "space",
}
# An input method swallows the key, and reports only what it has begun to compose: Korean letters, or Japanese vowels.
_COMPOSED = dict(
    zip("ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋあいうえお", ascii_lowercase + "aiueo", strict=True)
)


def _with_modifiers(name: str, held: int) -> str:
    if held & pygame.KMOD_SHIFT and (name in ("up", "down", "left", "right") or name in _BY_PLACE.values()):
        name = f"shift+{name}"
    return f"ctrl+{name}" if name and held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


def _name_of_text(letter: str) -> str:
    plain = _COMPOSED.get(letter) or unicodedata.normalize("NFKC", letter).lower()
    return _SAME_AS.get(plain) or (plain if plain.isascii() else "")


def _name_of_key(event: pygame.Event) -> str:
    """For a named key or a letter."""
    marked = chr(event.key) if 32 < event.key < 128 else ""
    letter = marked if marked.isalpha() else "" if marked else _BY_PLACE.get(getattr(event, "scancode", 0), "")
    return _NAMED.get(event.key) or letter


class Keyboard:
    def __init__(self) -> None:
        self._held: tuple[int, Press] | None = None  # the key that is down, and what it gave
        self._echo = ""  # text that is still to come, but has been dealt with
        self._composed = ""
        self._has_input_method = False
        self._is_listening = True

    def listen(self, takes_text: bool) -> None:
        """Once an input method has shown itself, it is kept off the screens where nothing is typed."""
        if self._is_listening != (wanted := takes_text or not self._has_input_method):
            self._is_listening = wanted
            pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()

    def cancel(self, composing: Press) -> None:
        """What the input method has begun was taken as a key. Some give it as text when they are stopped."""
        self._echo, self._is_listening = composing.text, False
        pygame.key.stop_text_input()

    def translate(self, event: pygame.Event, following: pygame.Event | None) -> Iterator[Press]:
        if event.type == pygame.KEYDOWN:
            yield from self._key_down(event, following)
        elif event.type == pygame.KEYUP and self._held and self._held[0] == event.key:
            self._held = None
        elif event.type == pygame.TEXTEDITING:
            self._has_input_method |= bool(event.text)
            before = self._composed
            starts_at_its_end = (event.start, event.length) == (len(before), len(event.text))
            goes_on = event.text and starts_at_its_end and len(before.encode()) >= _FULL_PIECE
            self._composed = text = before + event.text if goes_on else event.text
            name = _name_of_text(text) if len(text) == 1 else ""
            is_named = bool(self._held and self._held[1].name)  # a Mac reports the key as well
            yield Press("" if is_named else _with_modifiers(name, pygame.key.get_mods()), text, is_composing=True)
        elif event.type == pygame.TEXTINPUT:
            echo, self._echo = self._echo, ""
            is_repeat = self._held is not None and self._held[1].text == event.text  # the system's; pygame has its own
            if event.text != echo and not is_repeat:
                is_named = bool(self._held and self._held[1].name and not self._held[1].text)
                yield from (Press("" if is_named else _name_of_text(letter), letter) for letter in event.text)

    def _key_down(self, event: pygame.Event, following: pygame.Event | None) -> Iterator[Press]:
        is_down = pygame.key.get_pressed()[event.key] or pygame.key.get_just_released()[event.key]
        if self._held and self._held[0] == event.key and is_down:
            if self._held[1].name.split("+")[-1] in _REPEATING:
                yield replace(self._held[1], is_repeat=True)
            return
        held = getattr(event, "mod", 0)
        self._echo = text = following.text if following and following.type == pygame.TEXTINPUT else ""
        name = _name_of_key(event)
        if not (text or held & pygame.KMOD_NUM or sys.platform == "darwin"):  # a Mac has no Num Lock
            name = _KEYPAD.get(event.key, name)
        if text.isascii() and text and not text.isalpha():  # such as a sign on a letter's key, with AltGr
            name, held = _name_of_text(text), 0
        elif not name and (text or not self._is_listening):
            name = _name_of_text(text or getattr(event, "unicode", ""))
        press = Press(_with_modifiers(name, held), text)
        if held & pygame.KMOD_LALT and not text:  # Alt+Tab and its like belong to the desktop
            press = Press("")
        self._held = event.key, press
        if press.name or text:
            yield press
