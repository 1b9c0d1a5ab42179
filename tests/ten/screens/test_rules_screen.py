from tests.ten.screens.support import pass_time, play_hand, values


def test_whole_numbers_only_keeps_the_ways_found_without_it(player):
    play_hand(player, "1245", "2/(1-4/5)")
    player.press("f5", "v", "w", "enter", "p")
    player.write("4/5")
    assert "Whole numbers only" in player.read() and "ways to find" in player.read() and "found" not in player.read()
    player.press("escape", "f5", "v", "w", "enter", "p")
    assert "found 1 of 5 ways" in player.read()


def test_other_rules(start):
    player = start()
    player.press("tab", "g", *"1 11 2 13")
    assert player.title.startswith("1 11 2 13 - ")
    player.press(*"3388")
    assert player.title == "3 3 8 8 - 1 way - The 24 game - Make 24"
    player.press("f3", "v", *"99999", "enter")
    assert "No game was found" in player.read()
    player.press("f5", *"ggg", "v", "o", "enter", *"1158")
    assert start().title == "1 1 5 8 - no way - Make 10"
    player = start((8, 1, 1, 5))
    player.press("p", *"8+5", "enter")
    assert "The cards keep their order" in player.read()
    player.press("escape", "h")
    pass_time(player, 4)
    assert values(player) == ["10"]
