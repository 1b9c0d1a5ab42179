import pytest


@pytest.fixture
def player(start):
    """In Make 10's Solve."""
    player = start()
    player.press("tab")
    return player
