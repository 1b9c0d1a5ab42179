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


def without_packages(folder, *words):
    """Starts a copy of the game's code with a Python that can see no package."""
    shutil.copytree(ROOT / "game", folder / "game")
    return python(
        "-S", "-c", "; ".join(["import sys", *words, "from game.cli import main", "sys.exit(main())"]), cwd=folder
    )


@pytest.mark.parametrize(("venv", "sets_up"), [("none", True), ("another", False), ("this one", True)])
def test_a_python_without_the_packages_is_given_the_command_to_set_up_or_to_play_again(tmp_path, venv, sets_up):
    shutil.copy(ROOT / "main.py", tmp_path)
    if venv != "none":
        (tmp_path / ".venv").mkdir()
    command = command_named_by(without_packages(tmp_path, *["sys.prefix = '.venv'"] * (venv == "this one")))
    assert command.endswith("python main.py") and ("install" in command) == sets_up


def test_an_installed_copy_is_not_sent_to_a_checkout_that_it_lacks(tmp_path):
    done = without_packages(tmp_path)
    assert done.returncode == 2 and "main.py" not in done.stderr and "install the game again" in done.stderr


def test_pytest_without_its_plugins_names_the_test_command(tmp_path):
    (tmp_path / "xdist.py").write_text("raise ModuleNotFoundError(name='xdist')")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    assert command_named_by(python("-m", "pytest", cwd=ROOT, env=env)).endswith("pytest")
