import os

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
    start()
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"
