import ast
import gettext
import re
import sys
from itertools import combinations
from string import Formatter
from unittest.mock import patch

import pygame
import pytest

from game.arrooow.rules.stages import stages
from game.base.words import LANGUAGES, LOCALE, tr
from game.ten.rules.dealing.stages import stages as hand_stages
from game.ui.kit import art
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FOOT, PAGE
from game.ui.kit.text import BODY, width_of, wrapped
from game.ui.window import system_language
from tests.support import BOARD, ROOT, run
from tools import screenshots, translate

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


def test_every_character_has_a_glyph_in_the_font_that_draws_it(player):
    texts = [*(words for language in OTHERS for words in translations(language).values()), *LANGUAGES.values()]
    texts += [
        *map("".join, translate.sentences()),
        "Лёгкий Їжак Ђорђе",
        "Łódź Ĉ",
        "Λαβύρινθος",
        "简单",
        "繁體",
        "№1 €5 ≈",
    ]
    for letter in {*"".join(texts)} - {" "}:
        face, _ = art._face(letter, 48, "Medium")
        drawn, missing = (
            pygame.image.tobytes(face.render(one, True, "white"), "RGBA") for one in (letter, "\U000f0000")
        )
        assert drawn != missing, letter


@pytest.mark.parametrize("name", ["Łódź ★", "迷路Ђорђе", "미로 Λαβύρινθος ₹5", "★ H₂O"])
def test_a_name_that_needs_two_fonts_has_every_letter(player, name):
    player.paste(f"# Pack: Mazes\n# Name: {name}\n{BOARD}")
    with patch.object(art, "lettering", wraps=art.lettering) as lettering:
        player.look()
    texts = [call.args[0] for call in lettering.call_args_list]
    assert name in "".join(texts)
    for text in texts:
        face, _ = art._face(text, 48, "Medium")
        *drawn, missing = (pygame.image.tobytes(face.render(one, True, "white"), "RGBA") for one in f"{text}\U000f0000")
        assert missing not in drawn, text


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


def written_on(player):
    """Each text in the picture that is in view, with the pixels that it covers."""
    drawn, draw = [], Canvas.text

    def spy(canvas, text, rect, style, colour, align=0, **more):
        width = width_of(text, style)
        assert width <= rect.width + 0.5 or "длинное" in text, text
        ink = pygame.FRect(
            rect.x + (rect.width - width) * align, rect.centery - style.size * 0.55, width, style.size * 1.1
        )
        if text and canvas.painter.surface is player.surface and (seen := canvas.pixels(ink).clip(canvas.painter.clip)):
            drawn.append((text, seen))
        return draw(canvas, text, rect, style, colour, align, **more)

    player.app.context.toast.show("")
    with patch.object(Canvas, "text", spy):
        player.look()
    return [(text, pixels) for text, pixels in drawn if "длинное" not in text]


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cut_short_or_overlaps_in_any_scene_at_the_smallest_size(start, language):
    player = start(language=language)
    player.resize((800, 560))
    for scene in screenshots.scenes(player):
        texts = written_on(player)
        assert all(player.surface.get_rect().contains(pixels) for _, pixels in texts), scene
        assert not [(a, b) for (a, one), (b, other) in combinations(texts, 2) if one.colliderect(other)], scene
        if language != "en":
            english = {word for text, _ in texts for word in re.findall("[A-Za-z]{4,}", text)}
            assert english <= KEPT_IN_ENGLISH, scene
        assert not any(pixels.bottom > player.pixel(FOOT.topleft)[1] for _, pixels in texts), scene
        shown = [button for button in player.app.buttons if button.rect]
        for button in shown:
            assert button.key_label in ("", "H", "?"), (scene, button.label)
            assert button.icon or button.natural_width <= button.rect.width - 6, (scene, button.label)
            assert PAGE.contains(button.rect) and not FOOT.colliderect(button.rect.inflate(-1, -1))
        assert not any(a.rect.inflate(-1, -1).colliderect(b.rect) for a, b in combinations(shown, 2)), scene


KEPT_IN_ENGLISH = {"Arrooow", "English", "Mazes", "Knot", "Enter", "Space", "Shift", "Ctrl", "Backspace"}
KEPT_IN_ENGLISH |= {"PgUp", "PgDn"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_the_help_and_every_stages_words_fit(start, language):
    player = start(language=language)
    for _ in range(2):
        player.press("f1")
        for _ in range(12):
            assert written_on(player)
            player.press("pagedown")
        player.press("tab")
    assert max(len(wrapped(tr(words), BODY, 356)) for stage in (*stages(), *hand_stages()) for words in stage[3:]) <= 4


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have a setting instead")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "ko_KR.eucKR"}, "ko"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ko"}, "ko"),
        ({"LANGUAGE": "fr:ja:en", "LANG": "fr_FR"}, "ja"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_system_says_which_language(monkeypatch, variables, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_the_options_change_the_language_at_once_and_remember_it(start):
    player = start(3)
    player.press("f6", "g", "escape")
    assert player.title == "ステージ 3 - 残り25本 - Arrooow"
    player.paste(BOARD[1:] + "x")
    assert "1行目：「x」は矢印ではありません" in player.read()
    player.press("f6", "g", "f4")
    assert "1월 7일(월)" in start().read()


def test_the_worksheet_follows_the_window_but_the_commands_stay_in_english(start, tmp_path):
    start(language="ja").press("tab", "f8", "p")
    assert 'lang="ja"' in (tmp_path / "10を作ろう プリント.html").read_text(encoding="utf-8")
    assert run("check", "2348", "2+3", LANGUAGE="ja", LANG="ja_JP.UTF-8").stdout == "Wrong. It leaves out 4, 8.\n"


@pytest.mark.parametrize(("language", "days"), [("en", "Mon Tue"), ("ja", "日 月"), ("ko", "일 월")])
def test_the_week_starts_as_the_language_has_it(start, language, days):
    player = start(language=language)
    player.press("f4", "d")
    seen = dict(written_on(player))
    first, second = (seen[day].centerx for day in days.split())
    assert first < second and min(seen[str(day)].centerx for day in range(1, 8)) == pytest.approx(first, abs=2)
    assert seen["7"].centerx == pytest.approx(first if language == "en" else second, abs=2)  # which is a Monday


def untranslated(node):
    if isinstance(node, ast.Constant):
        yield str(node.value)
    elif not (isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "trn")):
        yield from (text for child in ast.iter_child_nodes(node) for text in untranslated(child))


def test_no_refusal_that_the_window_can_show_is_left_in_english():
    only_for_commands = {"cause_if_any", "read_deck", "with_deck", "aimed", "generate", "generate_fair"}
    folders = "arrooow", "ten", "store", "play", "ui"
    for path in [path for folder in folders for path in (ROOT / "game" / folder).rglob("*.py")]:
        functions = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef))
        for node in (node for one in functions if one.name not in only_for_commands for node in ast.walk(one)):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if called.endswith(("InputError", "NoBoardError", "toast.show", "notices.append")):
                assert not [text for text in untranslated(node.args[0]) if re.search("[a-z]{2} [a-z]", text)], path.name


def test_a_picture_that_is_dropped_is_told_apart(player, tmp_path):
    (tmp_path / "phone.PNG").write_bytes(b"\x89PNG\0")
    player.drop(tmp_path / "phone.PNG")
    assert player.app.context.toast.text == "phone.PNG is a picture. Type its arrows in the Editor."
