from unittest.mock import patch

import pygame
import pytest

from game.base.words import LANGUAGES
from game.ui.kit import art
from tests.support import BOARD
from tools import translate

OTHERS = sorted(LANGUAGES.keys() - {"en"})


def translations(language):
    messages = (message for message in translate.read(language) if message.id)
    return {message.id: message.string if isinstance(message.id, str) else message.string[0] for message in messages}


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
