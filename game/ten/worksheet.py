"""A sheet of hands to print, with its answer key, as one HTML page that needs no other file."""

from html import escape
from itertools import islice
from random import Random, randrange
from string import Template
from typing import NamedTuple

from game.common import ASSETS, InputError, counted
from game.ten.answers import Answers, shuffled, solve
from game.ten.expression import pretty
from game.ten.hand import Rules
from game.words import joined, spoken, tr


class Worksheet(NamedTuple):
    hands: list[Answers]  # the easiest first
    rules: Rules
    difficulty: str | None
    seed: str


def choose(count: int, difficulty: str | None, rules: Rules, seed: str | None) -> Worksheet:
    """Different, solvable hands. The same seed gives the same ones."""
    seed = str(randrange(100_000)) if seed is None else seed  # it is printed, so that any sheet can be made again
    dealt = shuffled(rules, Random(seed.encode(errors="replace")))
    hands = list(islice((hand for hand, found in dealt if difficulty in (None, found)), count))
    if len(hands) < count:
        raise InputError(f"only {counted(len(hands), 'hand')} can be had with these rules, not {count}")
    solved = sorted((solve(hand, rules) for hand in hands), key=lambda answers: -answers.summary().ease)
    return Worksheet(solved, rules, difficulty, seed)


def _instructions(rules: Rules) -> str:
    sentences = [
        tr("Make {target} from each set of cards, with + − × ÷ and brackets. Use every card once.", target=rules.target)
    ]
    if rules.in_order:
        sentences.append(tr("Keep the cards in their order."))
    if rules.whole:
        sentences.append(tr("No step may give a fraction or a negative number."))
    return joined(*sentences)


def html(sheet: Worksheet) -> str:
    """In ASCII, so that it survives any pipe."""
    questions, key, target = [], [], sheet.rules.target
    for answers in sheet.hands:
        cards = "".join(f"<b>{card}</b>" for card in answers.hand)
        questions.append(f"<li><span>{cards}</span><u></u><span>= {target}</span></li>")
        others = tr("one of {count} ways", count=len(answers.ways)) if len(answers.ways) > 1 else tr("the only way")
        key.append(f"<li><span>{pretty(answers.ways[0][0])}</span><small>{others}</small></li>")
    page = Template((ASSETS / "worksheet.html").read_text(encoding="utf-8")).substitute(
        language=spoken(),
        title=tr("Make {target}", target=target),
        name=tr("Name"),
        date=tr("Date"),
        instructions=_instructions(sheet.rules),
        answer_key=tr("Answer key"),
        label=escape(" · ".join(filter(None, [tr("Sheet {seed}", seed=sheet.seed[:80]), sheet.difficulty]))),
        questions="\n".join(questions),
        key="\n".join(key),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()
