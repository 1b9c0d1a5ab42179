"""A sheet of hands to print: choosing them, and the page as HTML that needs no other file."""

from collections.abc import Callable
from html import escape
from itertools import cycle, groupby, islice
from random import Random, randrange
from string import Template
from typing import NamedTuple

from game import __version__
from game.base.common import ASSETS, InputError
from game.base.words import Translate, joined, phrase, spoken, translator, trn
from game.ten.rules.dealing.dealer import deal
from game.ten.rules.expression import awkwardness, equation, pretty, steps
from game.ten.rules.hand import HAND_SIZE, Rules
from game.ten.rules.solving.answers import Answers, solve
from game.ten.rules.teaching.instructions import game_name, instructions

_HEADINGS = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard"), "expert": phrase("Expert")}
_MIXED = "easy", "medium", "hard", "easy", "medium", "easy", "expert", "hard", "medium", "easy"


class Worksheet(NamedTuple):
    hands: list[Answers]  # the easiest first
    rules: Rules
    seed: str
    example: Answers | None  # None if the sheet has no hands, or all that can be done


def _faults_as_an_example(answers: Answers) -> tuple[object, ...]:
    """The best shows most and puzzles least."""
    form, repeats = answers.ways[0].form, len(answers.hand) - len(set(answers.hand))
    has_one_sign = len({step.operator for step in steps(form)}) <= 1
    return not form.is_whole, form.idle_steps + repeats, has_one_sign, awkwardness(form)


def choose(
    count: int,
    difficulty: str | None,
    rules: Rules,
    seed: str | None,
    or_fewer: bool = False,
    check: Callable[[], None] = lambda: None,
    keeps_target: bool = False,
) -> Worksheet:
    """Different, solvable hands. In one version, the same seed gives the same ones.

    If too few are found, it raises InputError; or with `or_fewer` it gives those, which may be none.
    """
    seed = str(randrange(100_000)) if seed is None else seed  # it is printed, so that any sheet can be made again
    rng, wanted = Random(seed.encode(errors="replace")), [*islice(cycle([difficulty] if difficulty else _MIXED), count)]
    dealt = deal(wanted, rules, rng, check=check, or_nearest=not difficulty, keeps_target=keeps_target)
    if len(dealt) < count and not or_fewer:
        raise InputError(
            trn(
                "only {n} hand was found with these rules, not {count}",
                "only {n} hands were found with these rules, not {count}",
                len(dealt),
                count=count,
            )
        )
    taken, tried = {tuple(sorted(one.hand)) for one in dealt}, _MIXED[:2] * (6 if rules.size <= HAND_SIZE else 1)
    others = deal(tried, rules, rng, lambda one: one.hand in taken, check, keeps_target=keeps_target) if dealt else []
    examples = (solve(*one, check) for one in others if tuple(sorted(one.hand)) not in taken)
    solved = sorted((solve(*one, check) for one in dealt), key=lambda answers: -answers.ease)
    return Worksheet(solved, rules, seed, min(examples, key=_faults_as_an_example, default=None))


def _example(answers: Answers, tr: Translate) -> str:
    form, cards = answers.ways[0].form, "".join(f"<i>{card}</i>" for card in answers.hand)
    working = "".join(f"<span>{equation(step)}</span>" for step in steps(form))
    answer = f"<strong>{pretty(form)} = {form.value}</strong>"
    heading = escape(tr("Example"))
    return f"<aside><h2>{heading}</h2><div>{cards}</div><p>{working}</p>{answer}</aside>"


def _question(answers: Answers) -> str:
    cards = "".join(f"<b>{card}</b>" for card in answers.hand)
    return f"<li><span>{cards}</span><u></u><span>= {answers.rules.target}</span></li>"


def _answer(answers: Answers, tr: Translate) -> str:
    form, count = answers.ways[0].form, len(answers.ways)
    remark = tr("one of {count} ways", count=count) if count > 1 else tr("the only way") * (answers.form_count == 1)
    answer = pretty(form) + f" = {form.value}" * bool(answers.rules.game)
    return f"<li><span>{answer}</span><small>{escape(remark)}</small></li>"


def _lists(hands: list[Answers], item: Callable[[Answers], str], heading: Callable[[Answers], str]) -> str:
    lines = []
    for words, numbered in groupby(enumerate(hands), lambda pair: heading(pair[1])):
        places, some = zip(*numbered, strict=True)
        start = f"<h2>{escape(words)}</h2>\n" * bool(words) + f'<ol style="counter-reset: hand {places[0]}">'
        lines += [start, *map(item, some), "</ol>"]
    return "\n".join(lines)


def html(sheet: Worksheet, language: str | None = None, has_headings: bool = True) -> str:
    """In ASCII, so that it survives any pipe. With no language given, it is in the one being spoken."""
    tr, rules = translator(language := language or spoken()), sheet.rules

    def heading(answers: Answers) -> str:
        return tr(_HEADINGS[str(answers.difficulty)])

    goal = tr("Make {target} from each set of {count} cards.", target=rules.target, count=rules.size)
    words = {
        "title": game_name(rules, tr),
        "name": tr("Name"),
        "date": tr("Date"),
        "instructions": joined(
            tr("Make each target from its cards.") if rules.game else goal, *instructions(rules, tr)
        ),
        "label": tr("Sheet {seed}, version {version}", seed=sheet.seed[:80], version=__version__),
        "key_title": tr("Answer key"),
        "key_note": tr("One answer is shown for each. Other answers may be right too."),
    }
    filled = Template((ASSETS / "worksheet.html").read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in words.items()},
        language=language,
        example=_example(sheet.example, tr) if sheet.example else "",
        questions=_lists(sheet.hands, _question, heading if has_headings else lambda answers: ""),
        key=_lists(sheet.hands, lambda answers: _answer(answers, tr), heading),
    )
    return filled.encode("ascii", "xmlcharrefreplace").decode()
