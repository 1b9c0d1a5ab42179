import pytest

from game.arrooow.play.packs import MINE, Packs
from game.store.progress import Progress
from tests.support import reopened


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.sqlite3"


@pytest.mark.parametrize("removed", [[0], [1], [2], [1, 0, 2]], ids=str)
def test_a_pack_that_is_brought_back_has_its_place(path, removed):
    packs = Packs(progress := Progress(path))
    keys = [packs.make(name) for name in "cab"]
    for index in removed:
        packs.remove(keys[index])
        progress.file.flush()
    for _ in removed:
        packs.undo()
    assert [one.key for one in Packs(reopened(path, progress)).lists()] == [MINE, *keys]
