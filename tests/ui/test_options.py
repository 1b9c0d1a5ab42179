from game.store import settings
from game.ui import options
from game.ui.kit.theme import LIGHT, rgb
from tests.support import BOARD


def test_options_are_remembered(start):
    start().press("f6", "l", "r", "f11", "escape", "m")
    player = start()
    assert tuple(player.look().get_at((1, 1)))[:3] == rgb(LIGHT.background)
    assert all(player.progress[option] for option in (settings.MUTED, settings.REDUCED_MOTION, settings.FULL_SCREEN))


def test_options_past_the_sixth_scroll_into_view(start, monkeypatch):
    monkeypatch.setattr(options, "_SWITCHES", options._SWITCHES * 2)
    player = start()
    player.press("f6")
    assert "English" not in player.read()
    player.press("pagedown")
    player.click("English")
    assert player.progress[settings.LANGUAGE] == "ja"


def test_the_options_change_the_language_at_once_and_remember_it(start):
    player = start(2)
    player.press("f6", "g", "escape")
    assert player.title == "ステージ 2 - 残り25本 - Arrooow"
    player.paste(BOARD[1:] + "x")
    assert "1行目：「x」は矢印ではありません" in player.read()
    player.press("f6", "g", "f4")
    assert "1월 7일(월)" in start().read()
