import os
from pathlib import Path

import pytest

from game.store import settings
from game.store.savefile import SaveFile
from game.ui import options
from game.ui.kit.theme import LIGHT, rgb
from tests.support import BOARD
from tests.ui.looking import written_on


def test_options_are_remembered(start):
    start().press("f6", "l", "r", "f11", "escape", "m")
    player = start()
    assert tuple(player.look().get_at((1, 1)))[:3] == rgb(LIGHT.background)
    assert all(player.progress[option] for option in (settings.MUTED, settings.REDUCED_MOTION, settings.FULL_SCREEN))


def written_without_spaces(player):
    return "".join(text for text, _ in written_on(player)).replace(" ", "")


def test_the_options_show_the_folder_of_the_save(player, tmp_path):
    player.press("f6")
    assert str(tmp_path).replace(" ", "") in written_without_spaces(player)


@pytest.mark.skipif(os.name != "posix", reason="needs a link")
def test_the_folder_is_the_one_that_a_link_leads_to(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    file = SaveFile(tmp_path / "link" / "progress.sqlite3")
    file.close()
    assert file.folder == tmp_path / "real"


@pytest.mark.parametrize(("name", "shown"), [("W" * 700, "W" * 700), ("矢" * 300, "矢" * 300), ("a\udcffb", "a?b")])
def test_a_long_or_odd_folder_is_shown_whole_and_the_options_stay_in_reach(player, monkeypatch, name, shown):
    monkeypatch.setattr(SaveFile, "folder", Path(name))
    player.resize((800, 560))
    player.press("f6", "pagedown")
    assert shown in written_without_spaces(player)
    player.click("English")
    assert player.progress[settings.LANGUAGE] == "ja"


def test_options_that_do_not_fit_scroll_into_view(start, monkeypatch):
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
