"""Difficulties and dates, as the player's language writes them."""

from datetime import date

from game.base.words import phrase, tr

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


def weekdays() -> list[str]:
    return tr(_WEEKDAYS).split()


def _month(day: date) -> str:
    return tr(_MONTHS).split()[day.month - 1]


def day_and_month(day: date) -> str:
    return tr("{weekday} {day} {month}", weekday=weekdays()[day.weekday()], day=day.day, month=_month(day))


def month_and_year(day: date) -> str:
    return tr("{month} {year}", month=_month(day), year=day.year)
