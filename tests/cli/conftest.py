import pytest

from game.cli import main


@pytest.fixture
def say(capsys):
    """Runs a command, checks its exit code, and gives the lines that it printed."""

    def say(*words, code=0):
        assert main(list(words)) == code
        return capsys.readouterr().out.splitlines()

    return say
