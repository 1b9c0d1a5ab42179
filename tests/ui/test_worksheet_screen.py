import html
import re
from unittest.mock import Mock

import pytest

from game.base import files
from game.ten.play.settings import RULES
from game.ten.rules.hand import PLAIN
from game.ui.kit.canvas import Canvas


@pytest.fixture
def player(start, monkeypatch):
    monkeypatch.setattr(files, "show", Mock())
    player = start()
    player.press("tab")
    player.click("Worksheet")
    return player


def saved(player):
    player.click("Save and print")
    return html.unescape(files.show.call_args.args[0].read_text(encoding="utf-8"))


def test_a_sheet_for_a_class_that_only_adds_and_subtracts(player):
    for label in "×", "÷", "1–9", "Easy":
        player.click(label)
    player.press(*"12")
    assert player.title == "Worksheet - 12 hands - Make 10"
    page = saved(player)
    assert "You may use +\xa0−." in page and "brackets" not in page and not re.search("[×÷]|<b>0", page)
    hands = re.findall(r"<b>(\d)</b><b>(\d)</b><b>(\d)</b><b>(\d)</b>", page)
    assert len(hands) == 12 and f"1. {' '.join(hands[0])} = 10 2. {' '.join(hands[1])}" in player.read()
    assert player.progress[RULES] == PLAIN


def test_the_choices_are_kept_and_no_file_is_overwritten(player, start, tmp_path):
    player.press("t", *"24", "h", "5", "w")
    player = start()
    player.press("p", "n", "p")
    first, second = (tmp_path / f"Make 24 worksheet{number}.html" for number in ("", " 2"))
    assert second.name in player.app.context.toast.text and first.read_text() != second.read_text()
    assert "negative" in first.read_text() and player.title.startswith("Worksheet - 5 hands")


def test_too_few_hands_are_told_of_and_none_cannot_be_saved(player):
    player.click("Expert")
    player.press(*"200")
    assert re.search(r"Only \d+ hands fit", player.read())
    player.press("t", *"9998", "p")
    assert "No hand fits" in player.read() and not files.show.called


def test_a_number_past_the_limit_is_refused_and_the_last_sign_stays(player):
    player.press(*"201")
    assert "from 1 to 200" in player.read() and player.title.startswith("Worksheet - 20 hands")
    player.press("+", "-", "*", "/")
    assert "You may use ÷ and" in player.read()


def test_every_line_of_the_page_is_drawn_in_the_smallest_window(player, monkeypatch):
    heights, box = [], Canvas.box
    monkeypatch.setattr(
        Canvas,
        "box",
        lambda on, rect, *rest, **more: (heights.append(on.pixels(rect).height), box(on, rect, *rest, **more)),
    )
    player.resize((800, 560))
    player.look()
    assert min(heights) == 1
