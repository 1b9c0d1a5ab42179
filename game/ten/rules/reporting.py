"""How long work tells whoever is waiting for it how far it has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Report = Callable[[float], None]  # it is given the share of the work that is done, from 0 to 1


def unreported(share: float) -> None:
    """The report of work that nobody is watching."""


def part_of(report: Report, start: float, end: float) -> Report:
    """The report for one part of some work, which takes the whole from one share to another."""
    return lambda share: report(start + share * (end - start))


def reporting(items: Sequence[Item], report: Report) -> Iterator[Item]:
    """The items, with a report after each has been dealt with."""
    for done, item in enumerate(items, 1):
        yield item
        report(done / len(items))
