"""Words that the rules and the commands keep in English, as the window says them."""

from game.words import phrase, tr, trn

_DIFFICULTIES = {
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
    "expert": phrase("Expert"),
    "inhuman": phrase("Inhuman"),
}


def difficulty(name: str) -> str:
    return tr(_DIFFICULTIES[name])


def taps(count: int) -> str:
    return trn("{n} tap", "{n} taps", count)


def ways(count: int) -> str:
    return trn("{n} way", "{n} ways", count) if count else tr("no way")


def forms(count: int) -> str:
    return trn("{n} form", "{n} forms", count)
