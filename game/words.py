"""Sentences in the player's language. Only the window chooses one, so the commands and the API stay in English."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(sentence: str, /, **values: object) -> str:
    """A whole sentence, translated, with its named placeholders filled in."""
    return _catalogue.gettext(sentence).format(**values) if sentence else ""


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The same for a sentence that depends on a number, whose placeholder is `n`."""
    return _catalogue.ngettext(one, many, count).format(n=f"{count:,}", **values)


def phrase(sentence: str) -> str:
    """Marks a sentence for the translators, where it is declared before the language is known. `tr` it to show it."""
    return sentence
