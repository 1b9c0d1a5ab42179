import os

import numpy as np
import pygame

from game.ui.kit import sound
from tests.support import PINWHEEL, pack


def test_a_tap_sounds_unless_muted(start, monkeypatch):
    player, heard, samples = start(pack(PINWHEEL)), [], sound.samples
    monkeypatch.setattr(sound, "samples", lambda tune: heard.append(tune) or samples(tune))
    player.tap(8)
    player.press("m", "z")
    assert [tune.notes for tune in heard] == [(2, 3, 4)]


def test_with_no_sound_card_it_plays_silently(start, monkeypatch):
    def refuse(*args, **more):
        raise pygame.error("no audio device")

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    player = start()
    player.tap(20)
    assert "cleared" in player.title


def test_a_sound_system_that_complains_is_not_heard(start, monkeypatch, capfd):
    monkeypatch.setattr(pygame.mixer, "init", lambda *args, **more: os.write(2, b"ALSA lib: no card"))
    start().tap(20)
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"


def test_the_device_is_open_only_from_a_sound_until_a_mute_or_a_quiet_minute(start):
    pygame.mixer.quit()
    player = start(pack(PINWHEEL))
    assert not pygame.mixer.get_init()
    player.tap(8)
    player.send([], 50)
    assert pygame.mixer.get_init()
    player.send([], 11)
    assert not pygame.mixer.get_init()
    player.press("z")
    assert pygame.mixer.get_init()
    player.press("m", "y")
    assert not pygame.mixer.get_init()


def loudness(tune):
    """In decibels, with the A-weighting of IEC 61672."""
    wave = np.frombuffer(sound.samples(tune), np.int16)
    square = np.fft.rfftfreq(len(wave), 1 / 22_050) ** 2
    weight = square**2 / ((square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194**2))
    return 10 * np.log10(np.sum(abs(np.fft.rfft(wave) * weight) ** 2) / len(wave))


def test_a_refusal_is_about_as_loud_to_the_ear_as_an_undo():
    assert abs(loudness(sound.REFUSE) - loudness(sound.BACK)) < 3
