"""Events as other layouts and input methods send them. The real layouts are in test_real_window."""

import pygame
import pytest

from tests.support import position


def key(symbol, scancode=0, text=""):
    code = ord(symbol) if isinstance(symbol, str) else symbol
    down, up = (pygame.Event(kind, key=code, scancode=scancode, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    return [down, *([typed(text)] if text else []), up]


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def composing(text):
    return pygame.Event(pygame.TEXTEDITING, text=text)


@pytest.mark.parametrize(
    "events",
    [
        key("р", pygame.KSCAN_H, "р"),
        [composing("ㅗ"), typed("ㅗ"), composing("")],
        [composing("ｈ")],
        [key("h")[0], composing("ㅗ"), key("h")[1]],
    ],
    ids=["Russian", "Korean", "Japanese", "key and composition"],
)
@pytest.mark.parametrize("keys", [[], ["tab", *"2348", "enter"]], ids=["board", "hand"])
def test_h_is_pressed_once(player, events, keys):
    player.press(*keys)
    player.send(events)
    assert "The solver is playing" in player.read()


def test_a_key_whose_text_comes_a_frame_late_counts_once(player):
    for event in key("h", text="h"):
        player.send([event])
    assert "The solver is playing" in player.read()


@pytest.mark.parametrize(
    "events",
    [
        [event for mark, digit in zip("é\"'_", "2348", strict=True) for event in key(mark, text=digit)],
        [event for digit in "2348" for event in key(getattr(pygame, f"K_KP_{digit}"), text=digit)],
        [typed("２３４８")],
    ],
    ids=["AZERTY", "keypad", "full-width"],
)
def test_digits_are_whatever_the_system_says(player, events):
    player.press("tab")
    player.send(events)
    assert player.title == "2 3 4 8 - 13 ways - Make 10"


def test_an_answer_is_composed_in_the_box(player):
    player.press("tab", *"1158", "enter")
    player.send([composing("８"), composing("８／（１ー")])
    assert "８／（１ー" in player.read()
    player.send([typed("８／（１ー１／５）"), composing("")])
    player.press("enter")
    assert [card.value for card in position(player) if card] == [10]


def test_an_input_method_is_kept_off_the_screens_with_no_text(player, monkeypatch):
    calls = []
    for name in "start_text_input", "stop_text_input":
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name[:4]))
    player.send([composing("ㅋ")])
    assert calls == ["stop"]
    player.press("tab", "tab")
    assert calls == ["stop", "star", "stop"]
