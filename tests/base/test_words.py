import ast
import gettext
import re
from string import Formatter

import pytest

from game.base.bundled import LOCALE
from game.base.words import LANGUAGES
from tests.support import ROOT, run
from tools import translate

OTHERS = sorted(LANGUAGES.keys() - {"en"})


def translations(language):
    messages = (message for message in translate.read(language) if message.id)
    return {message.id: message.string if isinstance(message.id, str) else message.string[0] for message in messages}


def placeholders(sentence):
    return sorted(name for _, name, _, _ in Formatter().parse(sentence) if name is not None)


@pytest.mark.parametrize("language", OTHERS)
def test_every_sentence_is_translated_with_its_placeholders_and_compiled(language):
    translated, compiled = translations(language), gettext.translation("arrooow", LOCALE, [language])
    assert set(translated) == set(translate.sentences())
    for sentence, words in translated.items():
        is_plural = not isinstance(sentence, str)
        assert words and placeholders(words) == placeholders(sentence[1] if is_plural else sentence), sentence
        assert words == (compiled.ngettext(*sentence, 2) if is_plural else compiled.gettext(sentence))


def test_the_worksheet_follows_the_window_but_the_commands_stay_in_english(start, tmp_path):
    start(language="ja").press("tab", "f8", "p")
    assert 'lang="ja"' in (tmp_path / "10を作ろう プリント.html").read_text(encoding="utf-8")
    assert run("check", "2348", "2+3", LANGUAGE="ja", LANG="ja_JP.UTF-8").stdout == "Wrong. It leaves out 4, 8.\n"


def untranslated(node):
    if isinstance(node, ast.Constant):
        yield str(node.value)
    elif not (isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "trn")):
        yield from (text for child in ast.iter_child_nodes(node) for text in untranslated(child))


def test_no_refusal_that_the_window_can_show_is_left_in_english():
    only_for_commands = {"cause", "read_deck", "with_deck", "aimed", "generate", "grow"}
    folders = "arrooow", "ten", "store", "play", "ui"
    for path in [path for folder in folders for path in (ROOT / "game" / folder).rglob("*.py")]:
        functions = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef))
        for node in (node for one in functions if one.name not in only_for_commands for node in ast.walk(one)):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if called.endswith(("InputError", "NoBoardError", "toast.show", "notices.append")):
                assert not [text for text in untranslated(node.args[0]) if re.search("[a-z]{2} [a-z]", text)], path.name
