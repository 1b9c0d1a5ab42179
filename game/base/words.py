"""Sentences in the player's language. Only the window speaks one, so the commands and the API answer in English."""

import gettext
from typing import Protocol

from game.base.common import ASSETS, InputError

LANGUAGES = {"en": "English", "ja": "日本語", "ko": "한국어"}  # each in its own words
SUNDAY_FIRST = {"ja", "ko"}  # in a calendar; other weeks start on Monday
LOCALE = ASSETS / "locale"

_language = "en"
_catalogue = gettext.NullTranslations()


class _Translated(str):
    """A sentence that knows its English, so that an error which is raised with it can be told in both."""

    english: str


def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation("arrooow", LOCALE, [language], fallback=language == "en")  # English has none


def speak(language: str) -> None:
    global _language, _catalogue
    if language != _language:
        _catalogue = _catalogue_of(language)
        _language = language


def spoken() -> str:
    return _language


def _filled(translation: str, sentence: str, values: dict[str, object]) -> str:
    """The translation with its placeholders filled in. It carries the English `sentence`, filled in too."""
    if _language == "en":
        return sentence.format(**values)
    translated = _Translated(translation.format(**values))
    english_values = {name: in_english(value) for name, value in values.items()}
    translated.english = sentence.format(**english_values)
    return translated


def tr(sentence: str, /, **values: object) -> str:
    """A whole sentence, translated, with its named placeholders filled in."""
    if not sentence:  # gettext would give the catalogue's header
        return ""
    return _filled(_catalogue.gettext(sentence), sentence, values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, for a sentence that depends on a number, whose placeholder is `n`."""
    sentence = one if count == 1 else many
    return _filled(_catalogue.ngettext(one, many, count), sentence, values | {"n": f"{count:,}"})


def in_english(said: object) -> object:
    """The English of a sentence from `tr`, or of an error that was raised with one. Anything else stays as it is."""
    if isinstance(said, _Translated):
        return said.english
    if isinstance(said, InputError) and said.args:
        return in_english(said.args[0])
    return said


class Translate(Protocol):
    def __call__(self, sentence: str, /, **values: object) -> str: ...


def translator(language: str) -> Translate:
    """A `tr` for one language, whichever is being spoken. Call it `tr`, so that its sentences are found."""
    catalogue = _catalogue_of(language)

    def translate(sentence: str, /, **values: object) -> str:
        return catalogue.gettext(sentence).format(**values)

    return translate


def phrase(sentence: str) -> str:
    """Marks a sentence for the translators, where it is declared before the language is known. `tr` it to show it."""
    return sentence


def joined(*sentences: str) -> str:
    """The sentences that are not empty, one after another. Japanese has no space after a full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")
