import html
import re
from unittest.mock import Mock

import pytest

from game.base import files
from game.ten.play.settings import RULES
from game.ten.rules.hand import PLAIN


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
    for label in "Change rules", "×", "÷", "1–9", "Done", "Easy":
        player.click(label)
    player.press(*"12")
    assert player.title == "Worksheet - 12 hands - Make 10"
    page = saved(player)
    assert "Use only + and −." in page and "brackets" not in page and not re.search("[×÷]|<b>0", page)
    hands = re.findall(r"<b>(\d)</b><b>(\d)</b><b>(\d)</b><b>(\d)</b>", page)
    assert len(hands) == 12 and f"1. {' '.join(hands[0])} → 10 Easy 2. {' '.join(hands[1])}" in player.read()
    assert player.progress[RULES] == PLAIN


def test_the_choices_are_kept_and_no_file_is_overwritten(player, start, tmp_path):
    player.press("v", *"24", "w", "enter", "5")
    player = start()
    player.press("p", "n", "p")
    first, second = (tmp_path / f"Make 24 worksheet{number}.html" for number in ("", " 2"))
    assert second.name in player.app.context.toast.text and first.read_text() != second.read_text()
    assert "negative" in first.read_text() and player.title.startswith("Worksheet - 5 hands")


def test_too_few_hands_are_told_of_and_none_cannot_be_saved(player):
    player.click("Expert")
    player.press(*"200")
    assert re.search(r"Only \d+ hands were found", player.read())
    player.press("v", *"9998", "enter", "p")
    assert "No hand was found" in player.read() and not files.show.called


def test_a_number_past_the_limit_is_refused_and_the_last_sign_stays(player):
    player.press(*"201")
    assert "from 1 to 200" in player.read() and player.title.startswith("Worksheet - 20 hands")
    player.press("v", "+", "-", "*", "/", "enter")
    assert "Signs: ÷" in player.read()


@pytest.mark.parametrize(("label", "cards"), [("Three cards", 3), ("The 24 game", 4), ("Countdown", 6), ("Krypto", 5)])
def test_each_game_is_one_click(player, label, cards):
    player.press("4", "h")
    if label == "Countdown":  # its easy deals are rare, and slow to find
        player.click("Expert")
    player.click(label)
    pupils = saved(player).split("<main>")[1].split("</main>")[0]
    assert pupils.count("<b>") == 4 * cards and "<h2>" not in pupils


def test_a_sheet_that_was_left_holds_up_no_other_deal(player):
    player.is_patient = False
    player.click("Countdown")
    player.press(*"200", "tab")
    player.is_patient = True
    player.press("f3")
    assert "arrows left" in player.title
    player.is_patient = False
    player.press("tab")
    assert "Dealing…" in player.read() and player.app.context.workers.dealer.is_busy
