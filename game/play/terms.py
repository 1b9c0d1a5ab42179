"""Difficulties, counts and dates, as the player's language writes them."""

from datetime import date

from game.base.words import phrase, tr, trn
from game.ten.rules.answers import Summary

_DIFFICULTIES = {
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
    "expert": phrase("Expert"),
    "inhuman": phrase("Inhuman"),
}
_MONTHS = phrase("January February March April May June July August September October November December")
_WEEKDAYS = phrase("Mon Tue Wed Thu Fri Sat Sun")


def difficulty(name: str) -> str:
    return tr(_DIFFICULTIES[name])


def taps(count: int) -> str:
    return trn("{n} tap", "{n} taps", count)


def ways(count: int) -> str:
    return trn("{n} way", "{n} ways", count) if count else tr("no way")


def forms(count: int) -> str:
    return trn("{n} form", "{n} forms", count)


def details(summary: Summary) -> list[str]:
    """A hand's counts, other than its ways."""
    in_rpn = "" if summary.rpn_count is None else tr("{count} in RPN", count=f"{summary.rpn_count:,}")
    return [forms(summary.form_count), in_rpn]


def weekdays() -> list[str]:
    return tr(_WEEKDAYS).split()


def _month(day: date) -> str:
    return tr(_MONTHS).split()[day.month - 1]


def day_and_month(day: date) -> str:
    return tr("{weekday} {day} {month}", weekday=weekdays()[day.weekday()], day=day.day, month=_month(day))


def month_and_year(day: date) -> str:
    return tr("{month} {year}", month=_month(day), year=day.year)
