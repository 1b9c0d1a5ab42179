"""Key presses on any layout, and with an input method.

Digits and signs come from the system's text input, as only the system knows what a key gives under Shift. A letter is
named by its key, or by the key's place if the layout has no Latin letters, so that H is H everywhere.
"""

import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import NamedTuple

import pygame


@dataclass(frozen=True)
class Press:
    name: str  # as a shortcut: "h", "shift+h", "ctrl+c", "7", "?", "enter", "f1" and so on; or nothing
    text: str = ""  # what it types
    is_composing: bool = False  # then the text is all that an input method has so far, and may change
    is_repeat: bool = False


class _Held(NamedTuple):
    """The key that is down, and what it gave."""

    key: int
    press: Press


_ARROW_KEYS = ("up", "down", "left", "right")
_OTHER_KEYS = ("tab", "space", "escape", "backspace", "delete", "home", "end", "pageup", "pagedown")
_F_KEYS = tuple(f"f{number}" for number in range(1, 13))
_NAMED = {getattr(pygame, f"K_{name.upper()}"): name for name in _ARROW_KEYS + _OTHER_KEYS + _F_KEYS}
_NAMED |= {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}
_KEYPAD = {pygame.K_KP_8: "up", pygame.K_KP_6: "right", pygame.K_KP_2: "down", pygame.K_KP_4: "left"}
_FULL_PIECE = 28  # bytes; on Linux a long composition comes in pieces of whole letters, up to 31 bytes each
_BY_PLACE = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))  # the letter that an American keyboard has there
_NAMED_WITH_SHIFT = {*_ARROW_KEYS, *ascii_lowercase}
_REPEATING = {*_ARROW_KEYS, "pageup", "pagedown", "backspace", "z", "y", ",", "."}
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
_COMPOSED = dict(zip("ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ", ascii_lowercase, strict=True))
_COMPOSED |= dict(zip("あいうえお", "aiueo", strict=True))


def _with_modifiers(name: str, modifiers: int) -> str:
    """Such as "ctrl+shift+z" for "z". A Mac's Command key counts as Ctrl."""
    if name in _NAMED_WITH_SHIFT and modifiers & pygame.KMOD_SHIFT:
        name = f"shift+{name}"
    if name and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        name = f"ctrl+{name}"
    return name


def _name_of_text(letter: str) -> str:
    """The shortcut that a typed character stands for, if any."""
    plain = _COMPOSED.get(letter) or unicodedata.normalize("NFKC", letter).lower()
    if plain in _SAME_AS:
        return _SAME_AS[plain]
    return plain if plain.isascii() else ""


def _name_of_key(event: pygame.Event) -> str:
    """The name of a named key or a letter. Any other key has none here, as it is named by its text."""
    if event.key in _NAMED:
        return _NAMED[event.key]
    if ord("!") <= event.key <= ord("~"):
        marked = chr(event.key)
        return marked if marked.isalpha() else ""
    return _BY_PLACE.get(getattr(event, "scancode", 0), "")


def _is_sign_or_digit(text: str) -> bool:
    return bool(text) and text.isascii() and not text.isalpha()


def _was_down_this_frame(key: int) -> bool:
    """A repeat may be queued just before its key's release. A key that is up with no release has lost that event."""
    return pygame.key.get_pressed()[key] or pygame.key.get_just_released()[key]


class Keyboard:
    """The keyboard joins a key's event to the text that follows it, so that one stroke gives one press."""

    def __init__(self) -> None:
        self._held: _Held | None = None
        self._echo = ""  # text that is still to come, but has been dealt with
        self._composed = ""  # what an input method has so far
        self._has_input_method = False
        self._is_listening = True  # whether the system's text input is on

    def listen(self, takes_text: bool) -> None:
        """Once an input method has shown itself, it is kept off the screens where nothing is typed."""
        should_listen = takes_text or not self._has_input_method
        if should_listen == self._is_listening:
            return
        self._is_listening = should_listen
        if should_listen:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def cancel(self, composing: Press) -> None:
        """Stop the input method, as what it has begun was taken as a key."""
        self._echo = composing.text  # some give it as text when they are stopped
        self._is_listening = False
        pygame.key.stop_text_input()

    def translate(self, event: pygame.Event, following: pygame.Event | None) -> Iterator[Press]:
        """The presses that an event makes, given the event after it."""
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key_down(event, following)
            case pygame.KEYUP if self._held and self._held.key == event.key:
                self._held = None
            case pygame.TEXTEDITING:
                yield self._compose(event)
            case pygame.TEXTINPUT:
                yield from self._text(event.text)

    def _key_down(self, event: pygame.Event, following: pygame.Event | None) -> Iterator[Press]:
        """A new press; or, for the key that is held, its press again if that is one that repeats."""
        if self._held and self._held.key == event.key and _was_down_this_frame(event.key):
            *_, bare_name = self._held.press.name.split("+")
            if bare_name in _REPEATING:
                yield replace(self._held.press, is_repeat=True)
            return
        text = following.text if following and following.type == pygame.TEXTINPUT else ""
        press = Press(self._shortcut(event, text), text)
        self._echo = text
        self._held = _Held(event.key, press)
        if press.name or text:
            yield press

    def _shortcut(self, event: pygame.Event, text: str) -> str:
        """The name of a key's press, given the text that it types."""
        modifiers = getattr(event, "mod", 0)
        if modifiers & pygame.KMOD_LALT and not text:  # Alt+Tab and its like belong to the desktop
            return ""
        if _is_sign_or_digit(text):  # it may be on a letter's key, with AltGr
            return _name_of_text(text)
        name = _name_of_key(event)
        keypad_has_digits = modifiers & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no Num Lock
        if not text and not keypad_has_digits:
            name = _KEYPAD.get(event.key, name)
        if not text and not self._is_listening:  # no text event will come, so the key's own letter has to do
            text = getattr(event, "unicode", "")
        if not name and text:
            name = _name_of_text(text)
        return _with_modifiers(name, modifiers)

    def _compose(self, event: pygame.Event) -> Press:
        """An input method has changed what it has so far. A single letter may stand for a key."""
        if event.text:
            self._has_input_method = True
        if self._is_next_piece(event):
            self._composed += event.text
        else:
            self._composed = event.text
        is_named_by_key = self._held and self._held.press.name  # a Mac reports the key as well
        name = ""
        if len(self._composed) == 1 and not is_named_by_key:
            name = _with_modifiers(_name_of_text(self._composed), pygame.key.get_mods())
        return Press(name, self._composed, is_composing=True)

    def _is_next_piece(self, event: pygame.Event) -> bool:
        """Whether it goes on with a composition that was too long for one event."""
        starts_at_its_end = event.start == len(self._composed) and event.length == len(event.text)
        return bool(event.text) and starts_at_its_end and len(self._composed.encode()) >= _FULL_PIECE

    def _text(self, text: str) -> Iterator[Press]:
        """A press for each character, unless a key's press has given the text already."""
        is_echo = text == self._echo
        self._echo = ""
        held = self._held.press if self._held else None
        is_repeat = held and held.text == text  # The system repeats a held key's text, but `_key_down` sees to that.
        if is_echo or is_repeat:
            return
        is_named_by_key = held and held.name and not held.text
        for letter in text:
            name = "" if is_named_by_key else _name_of_text(letter)
            yield Press(name, letter)
