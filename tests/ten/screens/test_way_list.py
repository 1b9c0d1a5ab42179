import pygame

from game.ten.rules.expression import pretty
from game.ten.rules.solving.answers import solve


def test_a_way_opens_to_its_forms_and_the_list_is_copied(start, monkeypatch):
    player, copied = start((9, 9, 9, 9)), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("ctrl+c")
    player.press("e")
    player.click((1048, 191))
    player.press("ctrl+c")
    assert copied[0] == "(9 × 9 + 9) ÷ 9"
    assert copied[1].split("\n")[1:] == ["    (9 × 9 + 9) ÷ 9\t9 9 × 9 + 9 ÷", "    (9 + 9 × 9) ÷ 9\t9 9 9 × + 9 ÷"]


def test_all_the_ways_of_2348_are_in_view(player):
    player.press(*"2348")
    assert all(pretty(way.form) in player.read() for way in solve((2, 3, 4, 8)).ways)


def test_a_thousand_ways_are_listed_and_a_large_way_opens_to_its_first_forms(start):
    player = start((1, 2, 3, 4, 5, 6))
    player.press("e", "right")
    assert "1,149 ways" in player.read() and "1,000 of 32,314" in player.read() and "RPN" not in player.read()
