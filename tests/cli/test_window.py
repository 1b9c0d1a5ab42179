import os
import subprocess
import sys

import pytest

from tests.support import MAIN, ROOT, run


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display(tmp_path):
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    env |= {"XDG_RUNTIME_DIR": str(tmp_path), "ARROOOW_HOME": str(tmp_path)}
    for less in None, "XDG_RUNTIME_DIR":
        env.pop(less, None)
        done = subprocess.run(MAIN, env=env, capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stderr.count("\n"), "solve" in done.stderr) == (2, 1, True)


def test_plain_pygame_says_how_to_mend_it(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    done = run(PYTHONPATH=str(tmp_path))
    has_own_pip = sys.prefix != sys.base_prefix
    mend = f"{sys.executable} -m pip install pygame-ce" if has_own_pip else "python main.py"
    assert (done.returncode, done.stderr.count("\n"), mend in done.stderr) == (2, 1, True)


def test_quitting_does_not_wait_for_a_search(tmp_path):
    script = """if True:
        import threading, pygame
        from game.cli import main
        from game.arrooow.play import attempt as board_attempt
        board_attempt.Analysis = lambda board: (pygame.event.post(pygame.Event(pygame.QUIT)), threading.Event().wait())
        raise SystemExit(main([]))
    """
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "ARROOOW_HOME": str(tmp_path)}
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, timeout=60).returncode == 0
