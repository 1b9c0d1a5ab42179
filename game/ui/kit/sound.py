"""Soft sounds, made from sine waves when they are first needed. With no sound card there is silence."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

_RATE = 22_050  # samples a second
_PENTATONIC = (0, 2, 4, 7, 9)  # the semitones above C of each step of the scale
_NOTE_SECONDS = 0.3
_OPEN_FOR = 60  # seconds after a sound, so that a player who stops to think does not wait for the device again
_STANDARD_ERROR = 2  # its file descriptor


class Tune(NamedTuple):
    notes: tuple[int, ...]  # steps of a pentatonic scale, where 0 is middle C
    gap: float = 0.08  # seconds from one to the next


PICK = Tune((5,))
MERGE = Tune((5, 8))
REFUSE = Tune((2, 1))
BACK = Tune((3, 1), 0.05)
STUCK = Tune((2, 0, -2), 0.14)
WIN = Tune((5, 7, 8, 10), 0.1)
FANFARE = Tune((0, 2, 3, 5, 3, 5, 7, 8, 10, 8, 10), 0.13)


def rising(count: int, gap: float) -> Tune:
    """A note for each arrow of a chain. A long chain climbs more slowly, to stay sweet."""
    first_note = 2
    climb = min(count, 12)  # steps of the scale, over the whole chain
    notes = tuple(first_note + climb * index // count for index in range(count))
    return Tune(notes, gap)


@lru_cache(maxsize=32)
def samples(tune: Tune) -> bytes:
    """The sound of a tune. Each note starts softly enough not to click, and dies away to nothing."""
    time = np.arange(int(_NOTE_SECONDS * _RATE)) / _RATE
    onset = np.minimum(time / 0.005, 1)
    decay = np.exp(-time * 18)
    fade = 1 - time / _NOTE_SECONDS
    envelope = onset * decay * fade
    wave = np.zeros(int(len(tune.notes) * tune.gap * _RATE) + len(time))
    for index, note in enumerate(tune.notes):
        octave, step = divmod(note, len(_PENTATONIC))
        pitch = 261.63 * 2 ** (octave + _PENTATONIC[step] / 12)  # in hertz, from middle C
        start = int(index * tune.gap * _RATE)
        wave[start : start + len(time)] += np.sin(2 * np.pi * pitch * time) * envelope
    return (wave * 5000).astype(np.int16).tobytes()  # softly, as a sample can hold 32,767


@contextmanager
def _hushed() -> Iterator[None]:
    """Silence the process's standard error meanwhile. With no sound card, ALSA writes a page of complaints to it."""
    with ExitStack() as stack:
        with suppress(OSError):  # there may be no standard error at all
            kept = os.dup(_STANDARD_ERROR)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, _STANDARD_ERROR)
            nowhere = stack.enter_context(open(os.devnull, "wb"))
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


class Speaker:
    """The audio device is open only around a sound, as an open one keeps Windows and macOS from sleeping."""

    def __init__(self, is_on: Callable[[], bool]) -> None:
        self._is_on = is_on
        self._seconds_left = 0.0  # until the device is closed. If it failed to open, it is not tried again till then.

    def play(self, tune: Tune) -> None:
        # A pygame that was built without sound has a stand-in for `mixer`, which is false.
        if not (self._is_on() and pygame.mixer):
            return
        if not self._seconds_left:
            with suppress(pygame.error), _hushed():
                pygame.mixer.init(_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)  # signed 16-bit samples
        self._seconds_left = _OPEN_FOR
        if pygame.mixer.get_init():
            pygame.mixer.Sound(buffer=samples(tune)).play()

    def advance(self, seconds: float) -> None:
        if self._seconds_left:
            self._seconds_left = max(self._seconds_left - seconds, 0) if self._is_on() else 0
            if not self._seconds_left:
                pygame.mixer.quit()
