"""What someone is told who runs the game or its tests with the wrong Python."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def command_named_by(done):
    """The command that ends a message of one line, which must be one that the README gives."""
    [line] = done.stderr.splitlines()
    command = line.rpartition(": ")[2]
    assert done.returncode and (f"\n{command}\n" in README or f"`{command}`" in README), line
    return command


def python(*words, **more):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=60, **more)


def test_an_old_python_is_told_which_it_needs_before_the_game_is_imported():
    script = "import sys, runpy; sys.version_info = (3, 10, 12); sys.modules['game'] = None; "
    done = python("-c", script + "runpy.run_path('main.py', run_name='__main__')", cwd=ROOT)
    assert "3.11 or newer" in done.stderr and command_named_by(done) == "uv run main.py"


@pytest.mark.parametrize("is_set_up", [False, True])
def test_a_python_without_the_packages_is_given_the_command_to_set_up_or_to_play_again(tmp_path, is_set_up):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copy(ROOT / "main.py", tmp_path)
    if is_set_up:
        (tmp_path / ".venv").mkdir()
    command = command_named_by(python("-S", "main.py", cwd=tmp_path))
    assert command.endswith("python main.py") and ("install" in command) != is_set_up


def test_pytest_without_its_plugins_names_the_test_command(tmp_path):
    (tmp_path / "xdist.py").write_text("raise ModuleNotFoundError(name='xdist')")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    assert command_named_by(python("-m", "pytest", cwd=ROOT, env=env)).endswith("pytest")
