def test_the_help_and_the_table_follow_the_rules_in_force(player):
    player.press("f3", "g", "v", "o", "/", "enter", "f1")
    assert "Make 24 from the cards. Use every card once. You may use + − × and brackets. Keep the" in player.read()
    player.press("f3")
    assert "Cards in order · Signs: + − ×" in player.read()
    assert "÷" not in [button.label for button in player.app.buttons]
    player.press("f4", "f1")
    assert "Make 10 from the cards" in player.read() and "any order" in player.read()


def test_a_pasted_hand_of_another_size_is_solved_and_four_digits_still_are(start):
    player = start()
    player.paste("12345")
    assert player.title == "1 2 3 4 5 - 71 ways - Make 10"
    player.press("backspace", "6")
    assert player.title.startswith("1 2 3 4 6 - ")
    player.press(*"2348")
    assert player.title == "2 3 4 8 - 13 ways - Make 10"
    for text, cause in ("1234567", "3 to 6 cards"), ("1 2 101", "0 to 100"):
        player.paste(text)
        assert cause in player.read() and player.title.startswith("2 3 4 8")


def test_a_pasted_or_typed_deal_brings_its_target_and_its_game_and_leaves_endless_alone(start):
    player = start()
    player.paste("10, 75, 3, 3, 8, 2. Target: 517.")
    assert player.title.endswith("Countdown - Make 517")
    player.press("p")
    player.write("3 3 8 8 = 24")
    assert player.title == "3 3 8 8 - 4 cards left - The 24 game - Make 24"
    player.press("n")
    assert player.title.endswith("4 cards left - Make 10")


def test_the_list_of_stages_is_of_make_10_whatever_it_was_opened_over(player):
    for place in "f3", "f9", "f5":
        player.press(place, "g", "f2")
        assert player.title == "Stages - Make 10"
        player.press("f1")
        assert "Make 10 from the cards" in player.read()


def test_timed_has_its_own_link_and_its_own_game(player):
    player.press("f9")
    player.click("Krypto")
    player.click("Endless")
    assert player.title.endswith("4 cards left - Make 10")
    assert [button.look for button in player.app.buttons if button.label == "Timed"] == ["link"]
    player.click("Timed")
    assert player.title == "Timed run - Krypto"


def test_krypto_shows_its_target_as_a_card_and_says_that_all_five_are_needed(player):
    player.click("Krypto")
    player.press(*"2 8 14 18 23 24", "o")
    for keys in [], ["p"]:
        player.press(*keys)
        assert "24 Target" in player.read() and "All five cards must be used" in player.read()
    player.press("f9", "g", "g", "g", "enter")
    assert "All five cards must be used" in player.read()
