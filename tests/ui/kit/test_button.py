def test_a_key_shows_only_while_its_button_is_pointed_at(start):
    player = start(19)
    assert "Watch the solver H Undo Restart Hint ? Arrooow Make 10 Stages Endless" in player.read()
    player.hover(next(button.rect.center for button in player.app.buttons if button.label == "Endless"))
    assert player.read().endswith("Help F3")
