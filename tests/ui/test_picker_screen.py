def test_the_picker_opens_any_stage(player):
    player.press("f2")
    assert "All together" in player.read()
    player.click((1030, 600))
    assert player.title.startswith("Stage 40")
    player.press("escape", "up", "left", "enter")
    assert player.title.startswith("Stage 29")
