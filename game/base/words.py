"""Sentences in the player's language. Only the window speaks one, so the commands and the API answer in English."""

import gettext
from collections import deque
from typing import Protocol

from game.base.common import ASSETS

LANGUAGES = {"en": "English", "ja": "日本語", "ko": "한국어"}  # each in its own words
SUNDAY_FIRST = {"ja", "ko"}  # in a calendar; other weeks start on Monday
LOCALE = ASSETS / "locale"

_language, _catalogue = "en", gettext.NullTranslations()
_lately = deque[tuple[str, str, dict[str, object]]](maxlen=16)  # each translation, its English and its values


def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation("arrooow", LOCALE, [language], fallback=language == "en")


def speak(language: str) -> None:
    global _language, _catalogue
    if language != _language:
        _language, _catalogue = language, _catalogue_of(language)


def spoken() -> str:
    return _language


def _filled(translation: str, sentence: str, values: dict[str, object]) -> str:
    _lately.append((translated := translation.format(**values), sentence, values))
    return translated


def tr(sentence: str, /, **values: object) -> str:
    """A whole sentence, translated, with its named placeholders filled in."""
    return _filled(_catalogue.gettext(sentence), sentence, values) if sentence else ""


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The same for a sentence that depends on a number, whose placeholder is `n`."""
    return _filled(_catalogue.ngettext(one, many, count), one if count == 1 else many, values | {"n": f"{count:,}"})


def in_english(text: str) -> str:
    """A text that has just been put together from translated sentences, as it would have been in English."""
    for translated, sentence, values in reversed([*_lately]):
        text = text.replace(translated, sentence.format(**values))
    return text


class Translate(Protocol):
    def __call__(self, sentence: str, /, **values: object) -> str: ...


def translator(language: str) -> Translate:
    """A `tr` for one language, whichever is being spoken. Call it `tr`, so that its sentences are found."""
    catalogue = _catalogue_of(language)
    return lambda sentence, /, **values: catalogue.gettext(sentence).format(**values)


def phrase(sentence: str) -> str:
    """Marks a sentence for the translators, where it is declared before the language is known. `tr` it to show it."""
    return sentence


def joined(*sentences: str) -> str:
    """Japanese has no space after a full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")
