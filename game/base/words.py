"""Sentences in the player's language. Only the window speaks one, so the commands and the API answer in English."""

import gettext
from typing import Protocol

LANGUAGES = {"en": "English", "ja": "日本語", "ko": "한국어"}  # each in its own words
SUNDAY_FIRST = {"ja", "ko"}  # in a calendar; other weeks start on Monday

_language = "en"
_catalogue = gettext.NullTranslations()


def _catalogue_of(language: str) -> gettext.NullTranslations:
    from game.base.bundled import LOCALE  # It brings `pathlib`, which the quick commands start without.

    return gettext.translation("arrooow", LOCALE, [language], fallback=language == "en")  # English has none


def speak(language: str) -> None:
    global _language, _catalogue
    if language != _language:
        _catalogue = _catalogue_of(language)
        _language = language


def spoken() -> str:
    return _language


def tr(sentence: str, /, **values: object) -> str:
    """A whole sentence, translated, with its named placeholders filled in."""
    if not sentence:  # gettext would give the catalogue's header
        return ""
    return _catalogue.gettext(sentence).format(**values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, for a sentence that depends on a number, whose placeholder is `n`."""
    return _catalogue.ngettext(one, many, count).format(n=f"{count:,}", **values)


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
