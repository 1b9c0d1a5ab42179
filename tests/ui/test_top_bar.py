def test_both_top_bars_have_the_same_keys(player):
    for own in "Editor", "Solve":
        links = {str(button.key): button.label for button in player.app.buttons if "link" in button.look}
        assert {"F3": "Endless", "F4": "Daily", "F5": own, "F6": "Options", "F1": "Help"}.items() <= links.items()
        player.press("tab")
