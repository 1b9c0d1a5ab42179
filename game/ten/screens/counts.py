"""A hand's counts, in words."""

from game.base.words import tr, trn
from game.ten.rules.solving.answers import HandFigures


def ways(count: int) -> str:
    return trn("{n} way", "{n} ways", count) if count else tr("no way")


def forms(count: int) -> str:
    return trn("{n} form", "{n} forms", count)


def details(summary: HandFigures) -> list[str]:
    """A hand's counts other than its ways: its forms, and its RPN count if it has one."""
    in_rpn = "" if summary.rpn_count is None else tr("{count} in RPN", count=f"{summary.rpn_count:,}")
    return [forms(summary.form_count), in_rpn]
