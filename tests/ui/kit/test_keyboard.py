"""Events as other layouts and input methods send them. The real layouts are in test_window_on_x11."""

import sys

import pygame
import pytest

from tests.support import BOARD, position


def key(symbol, scancode=0, text="", held=0):
    code = ord(symbol) if isinstance(symbol, str) else symbol
    down, up = (pygame.Event(kind, key=code, scancode=scancode, mod=held) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    return [down, *([typed(text)] if text else []), up]


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def composing(text, start=0, length=0):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=length)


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
@pytest.mark.parametrize("keys", [[], ["tab", *"2348", "p"]], ids=["board", "hand"])
def test_h_is_pressed_once(player, events, keys):
    player.press(*keys)
    player.send(events)
    assert "Take over" in player.read()


def test_a_key_whose_text_comes_a_frame_late_counts_once(player):
    for event in key("h", text="h"):
        player.send([event])
    assert "Take over" in player.read()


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
    player.press("tab", *"1158", "p")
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


def as_a_mac_sends(symbol, *events):
    """The key comes first, and then what the input method made of it."""
    down, up = key(symbol)
    return [down, *events, up]


@pytest.fixture
def naming(player):
    player.press("f5", *BOARD, "a", "enter", *"ab")
    player.send([composing("やじ")])
    return player.app.screen


@pytest.mark.parametrize(
    ("symbol", "events", "text", "composed"),
    [
        (pygame.K_BACKSPACE, [composing("や")], "ab", "や"),
        (pygame.K_ESCAPE, [composing("")], "ab", ""),
        (pygame.K_RETURN, [composing(""), typed("矢")], "ab矢", ""),
        (pygame.K_TAB, [composing("矢印")], "ab", "矢印"),
        (pygame.K_F6, [composing("やじ")], "ab", "やじ"),
        (pygame.K_LEFT, [typed("矢")], "ab矢", ""),
    ],
)
def test_a_key_pressed_while_composing_is_the_input_methods_alone(player, naming, symbol, events, text, composed):
    player.send(as_a_mac_sends(symbol, *events))
    assert player.app.screen is naming and (naming.box.text, naming.box.composing) == (text, composed)


@pytest.mark.parametrize("ending", [composing(""), typed("矢")])
def test_keys_are_the_games_again_once_nothing_is_being_composed(player, naming, ending):
    player.send([ending])
    player.press("escape")
    assert player.title.startswith("Editor")


def test_keys_are_the_games_again_when_the_box_is_left_in_the_middle_of_a_word(player, naming):
    player.click("Cancel")
    player.press("backspace")
    assert player.title == "Editor - 24 arrows - Arrooow"


def test_the_enter_that_ends_a_composition_does_not_give_the_answer(player):
    player.press("tab", *"1158", "p", *"1+1")
    player.send([composing("＊５")])
    player.send(as_a_mac_sends(pygame.K_RETURN, typed("＊５")))
    assert "4 cards left" in player.title
    player.press("enter")
    assert "2 cards left" in player.title


def test_a_long_composition_comes_in_pieces_and_is_shown_whole(player, naming):
    text = "やじるしをたどってぜんぶけしてみようとおもう"
    for _ in range(2):
        player.send([composing(text[start : start + 10], start, len(text[start:][:10])) for start in (0, 10, 20)])
        assert f"ab{text}" in player.read().split()


def test_on_windows_and_macos_the_start_of_a_composition_is_only_its_caret(player, naming):
    player.send([composing("やじる", 3), composing("やじるし", 3)])
    assert naming.box.composing == "やじるし"


@pytest.mark.parametrize(
    ("system", "held", "board"), [("linux", 0, "urdl"), ("win32", pygame.KMOD_NUM, ""), ("darwin", 0, "")]
)
def test_the_keypad_has_arrows_when_num_lock_is_off(player, monkeypatch, system, held, board):
    player.press("f5")
    monkeypatch.setattr(sys, "platform", system)
    for digit in "8624":
        player.send(key(getattr(pygame, f"K_KP_{digit}"), held=held))
    assert player.app.screen.draft.board.strip(".") == board
