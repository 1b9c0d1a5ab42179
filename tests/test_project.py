"""The direction of imports, and the manual's examples."""

import ast
import doctest
import importlib
import pkgutil
import re
import shlex

import pytest

import game
from game import api
from game.cli import main
from tests.support import ROOT

# What each part of `game` may import, besides itself. The first that fits a file is its part.
_SHARED = ["game.base", "game.store", "game.play"]
_RULES = ["game.base", "game.arrooow.rules", "game.ten.rules", "game.__version__"]
MAY_IMPORT = {
    "base": [],
    "store": ["game.base"],
    "play": _SHARED,
    "ui/kit": ["pygame", "game.base"],
    "ui": ["pygame", *_SHARED],
    **{f"{puzzle}/rules": ["game.base", "game.__version__"] for puzzle in ("arrooow", "ten")},
    **{f"{puzzle}/play": [*_SHARED, f"game.{puzzle}.rules"] for puzzle in ("arrooow", "ten")},
    **{f"{puzzle}/screens": ["pygame", *_SHARED, "game.ui", f"game.{puzzle}"] for puzzle in ("arrooow", "ten")},
    "puzzles": ["game.ui", "game.arrooow.screens.tab", "game.ten.screens.tab"],
    "api": _RULES,
    "cli/window": [*_RULES, "pygame", "game.cli.parser", "game.store", "game.ui.window", "game.puzzles"],
    "cli/desktop": ["pygame", "game.base", "game.cli", "game.store", "game.ui.window"],
    "cli": _RULES,
    "": [],
}
COMMANDS = ROOT / "docs" / "commands.md"


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    for path in (ROOT / "game").rglob("*.py"):
        part = next(part for part in MAY_IMPORT if path.relative_to(ROOT / "game").as_posix().startswith(part))
        allowed = (*MAY_IMPORT[part], f"game.{part.replace('/', '.') or 'nothing'}")
        for name in imports(path):
            assert name.startswith(allowed) or not name.startswith(("game", "pygame", "tools", "tests")), (path, name)


def test_the_python_examples_run_and_cover_the_api():
    text = COMMANDS.read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0))
    assert results.attempted and not results.failed
    assert all(f"`{name}" in text for name in api.__all__)


@pytest.mark.parametrize(
    ("command", "shown"), re.findall(r"^\$ arrooow (.+)\n((?:[^$`\n].*\n)*)", COMMANDS.read_text("utf-8"), re.M)
)
def test_the_command_examples_print_what_the_manual_shows(capsys, command, shown):
    main(shlex.split(command))
    assert capsys.readouterr().out == shown


def test_no_class_is_more_than_three_deep():
    for module in pkgutil.walk_packages(game.__path__, "game."):
        for kind in vars(importlib.import_module(module.name)).values():
            if isinstance(kind, type) and kind.__module__ == module.name:
                assert sum(base.__module__.startswith("game") for base in kind.__mro__) <= 3, kind


def test_every_link_in_the_manual_leads_somewhere():
    for page in *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"):
        for target, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            assert not heading or f"# {heading.replace('-', ' ')}\n" in path.read_text(encoding="utf-8").lower(), (
                heading
            )
