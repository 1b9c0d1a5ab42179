from tests.support import BOARD


def test_thirty_packs_of_one_name_can_be_reached_and_told_apart(player):
    for number in range(30):
        player.paste(f"# Pack: Mazes\nBoard {number}: {BOARD}")
    player.press("f2", "1")
    player.click("All 33 packs")
    player.press("end", "up", "enter")
    assert player.title == "Mazes (29) - Arrooow"
