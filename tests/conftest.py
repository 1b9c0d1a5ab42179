import os
from datetime import date
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

try:
    import xdist  # noqa: F401
    from hypothesis import settings
except ModuleNotFoundError as error:
    # Otherwise pytest would complain only of the arguments that pyproject.toml gives it.
    raise SystemExit(
        f"The tests need {error.name} and the other development packages. Use the README's command, which for most is: "
        'python3 -m venv .venv && .venv/bin/pip install -e ".[dev]" && .venv/bin/python -m pytest'
    ) from None

from game.arrooow.play.puzzle import BoardPuzzle
from game.base.words import speak
from game.play.worker import Worker, Workers
from game.store.progress import Progress
from game.ten.play.puzzle import HandPuzzle
from tests.support import table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the machine's language is, and whatever the last test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    speak("en")


@pytest.fixture
def originals():
    path = os.environ.get("ARROOOW_ORIGINALS")
    if not path:
        pytest.skip("the original app's boards are not bundled; ARROOOW_ORIGINALS names their table")
    return table(Path(path))


@pytest.fixture
def start(tmp_path):
    """Starts the game. Starting it again quits the first, and keeps the profile."""
    from tools.player import Player

    players = []

    def start(opening=None, language="en"):
        if players:
            players.pop().quit()
        players.append(Player(tmp_path, opening, language))
        return players[0]

    yield start
    for player in players:
        player.quit()


@pytest.fixture
def player(start):
    return start()


@pytest.fixture
def workers():
    """Real threads, for games with no window. An error on one fails the test."""

    def fail(error):
        raise error

    workers = Workers(*(Worker(name, fail) for name in Workers._fields))
    yield workers
    for worker in workers:
        worker.close()


@pytest.fixture
def settle(workers):
    """Waits until the threads have answered everything."""

    def settle():
        while any(worker.is_busy for worker in workers):
            for worker in workers:
                worker.wait()
                worker.deliver()

    return settle


@pytest.fixture
def progress(tmp_path):
    progress = Progress(tmp_path / "progress.sqlite3")
    yield progress
    progress.file.close()


@pytest.fixture
def context(progress, workers):
    """All that a mode needs, with no window. What it copies is kept in `copied`."""
    copied = []
    return SimpleNamespace(
        progress=progress,
        workers=workers,
        rng=Random(1),
        today=lambda: date(2030, 1, 7),
        copied=copied,
        copy=lambda text, message: copied.append(text),
        go_to=Mock(),
    )


@pytest.fixture
def boards(context):
    return BoardPuzzle(context.progress, context.workers)


@pytest.fixture
def hands(context):
    return HandPuzzle(context.progress, context.workers)


@pytest.fixture(params=["boards", "hands"])
def puzzle(request):
    return request.getfixturevalue(request.param)
