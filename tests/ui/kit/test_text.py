import pytest

from game.arrooow.rules.stages import stages
from game.base.words import LANGUAGES, tr
from game.ten.rules.dealing.stages import stages as hand_stages
from game.ui.kit.text import BODY, width_of, wrapped
from tools import translate

OTHERS = sorted(LANGUAGES.keys() - {"en"})


def translations(language):
    messages = (message for message in translate.read(language) if message.id)
    return {message.id: message.string if isinstance(message.id, str) else message.string[0] for message in messages}


@pytest.mark.parametrize("language", OTHERS)
def test_no_line_starts_with_a_closing_mark_or_is_too_wide(player, language):
    for words in translations(language).values():
        for width in 200, 273, 356:
            lines = wrapped(words, BODY, width)
            assert "".join(lines).replace(" ", "") == words.replace(" ", "")
            assert all(width_of(line, BODY) <= width + 1 for line in lines)
            assert not any(line[0] in "。、）」！？" for line in lines[1:]), lines


def test_japanese_lines_break_between_phrases(player):
    words = "割ってから足すと間違えることがあるので、順番の確認が必要です。"
    for width in range(190, 400, 7):
        assert all(
            any(whole in line for line in wrapped(words, BODY, width)) for whole in ("割って", "間違える", "必要")
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stages_words_fit(start, language):
    start(language=language)
    for stage in *stages(), *hand_stages():
        for words in stage.prompt, stage.tip:
            assert len(wrapped(tr(words), BODY, 356)) <= 4, words
