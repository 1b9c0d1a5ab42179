"""A sheet of hands to print: choosing them, and the page as HTML that needs no other file."""

from collections.abc import Callable
from html import escape
from itertools import cycle, groupby, islice
from random import Random, randrange
from string import Template
from typing import NamedTuple

from game import __version__
from game.base.bundled import ASSETS
from game.base.common import InputError
from game.base.words import Translate, joined, phrase, spoken, translator, trn
from game.ten.rules.dealing.dealer import deal
from game.ten.rules.expression import awkwardness, equation, pretty, steps
from game.ten.rules.hand import HAND_SIZE, Deal, Rules
from game.ten.rules.reporting import Report, part_of, reporting, unreported
from game.ten.rules.solving.answers import Answers, solve
from game.ten.rules.solving.solver import Check
from game.ten.rules.teaching.instructions import game_name, instructions

_HEADINGS = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard"), "expert": phrase("Expert")}
_MIXED = "easy", "medium", "hard", "easy", "medium", "easy", "expert", "hard", "medium", "easy"
_SHARE_TO_DEAL = 0.6  # of the time that a sheet takes; the rest is for finding the answers
_LONGEST_SEED_SHOWN = 80  # in characters


class Worksheet(NamedTuple):
    hands: list[Answers]  # the easiest first
    rules: Rules
    seed: str
    example: Answers | None  # None if the sheet has no hands, or all that can be done


def _faults_as_an_example(answers: Answers) -> tuple[object, ...]:
    """What examples are sorted by. The best shows most and puzzles least."""
    form = answers.ways[0].form
    repeats = len(answers.hand) - len(set(answers.hand))
    has_one_sign = len({step.operator for step in steps(form)}) <= 1
    has_fraction_or_negative = not form.is_whole
    distractions = form.idle_steps + repeats
    return has_fraction_or_negative, distractions, has_one_sign, awkwardness(form)


def _choose_example(dealt: list[Deal], rules: Rules, rng: Random, check: Check, keeps_target: bool) -> Answers | None:
    """The best of a few more deals, whose cards are not on the sheet."""
    if not dealt:
        return None
    on_the_sheet = {tuple(sorted(one.hand)) for one in dealt}

    def is_on_the_sheet(other: Deal) -> bool:
        return tuple(sorted(other.hand)) in on_the_sheet

    wanted = ["easy", "medium"]
    if rules.size <= HAND_SIZE:  # these are quick to solve, so there can be more to choose from
        wanted *= 6
    others = deal(wanted, rules, rng, is_on_the_sheet, check, keeps_target=keeps_target)
    # The dealer falls back on hands of the sheet if it has no others.
    examples = [solve(one.hand, one.rules, check) for one in others if not is_on_the_sheet(one)]
    return min(examples, key=_faults_as_an_example, default=None)


def choose(
    count: int,
    difficulty: str | None,
    rules: Rules,
    seed: str | None,
    or_fewer: bool = False,
    check: Check = lambda: None,
    keeps_target: bool = False,
    report: Report = unreported,
) -> Worksheet:
    """Different, solvable hands. In one version, the same seed gives the same ones.

    If too few are found, it raises InputError; or with `or_fewer` it gives those, which may be none.
    """
    seed = str(randrange(100_000)) if seed is None else seed  # it is printed, so that any sheet can be made again
    rng = Random(seed.encode(errors="replace"))  # a seed from the command line need not be Unicode
    wanted = [difficulty] * count if difficulty else list(islice(cycle(_MIXED), count))
    dealing = part_of(report, 0, _SHARE_TO_DEAL)
    dealt = deal(wanted, rules, rng, check=check, or_nearest=not difficulty, keeps_target=keeps_target, report=dealing)
    if len(dealt) < count and not or_fewer:
        raise InputError(
            trn(
                "only {n} hand was found with these rules, not {count}",
                "only {n} hands were found with these rules, not {count}",
                len(dealt),
                count=count,
            )
        )
    example = _choose_example(dealt, rules, rng, check, keeps_target)
    solving = part_of(report, _SHARE_TO_DEAL, 1)
    solved = [solve(one.hand, one.rules, check) for one in reporting(dealt, solving)]
    solved.sort(key=lambda answers: answers.ease, reverse=True)
    return Worksheet(solved, rules, seed, example)


def _example(answers: Answers, tr: Translate) -> str:
    form = answers.ways[0].form
    cards = "".join(f"<i>{card}</i>" for card in answers.hand)
    working = "".join(f"<span>{equation(step)}</span>" for step in steps(form))
    answer = f"<strong>{pretty(form)} = {form.value}</strong>"
    heading = escape(tr("Example"))
    return f"<aside><h2>{heading}</h2><div>{cards}</div><p>{working}</p>{answer}</aside>"


def _question(answers: Answers) -> str:
    cards = "".join(f"<b>{card}</b>" for card in answers.hand)
    return f"<li><span>{cards}</span><u></u><span>= {answers.rules.target}</span></li>"


def _answer(answers: Answers, tr: Translate) -> str:
    form = answers.ways[0].form
    answer = pretty(form)
    if answers.rules.has_own_deck:  # each of its deals has a target of its own
        answer += f" = {form.value}"
    remark = ""
    if len(answers.ways) > 1:
        remark = tr("one of {count} ways", count=len(answers.ways))
    elif answers.form_count == 1:
        remark = tr("the only way")
    return f"<li><span>{answer}</span><small>{escape(remark)}</small></li>"


def _lists(hands: list[Answers], item: Callable[[Answers], str], heading: Callable[[Answers], str]) -> str:
    """A list for each run of hands that have the same heading. Their numbers go on from one list to the next."""
    lines = []
    listed = 0
    for words, run in groupby(hands, heading):
        items = [item(answers) for answers in run]
        if words:
            lines.append(f"<h2>{escape(words)}</h2>")
        lines += [f'<ol style="counter-reset: hand {listed}">', *items, "</ol>"]
        listed += len(items)
    return "\n".join(lines)


def html(sheet: Worksheet, language: str | None = None, has_headings: bool = True) -> str:
    """The page, in ASCII so that it survives any pipe. With no language given, it is in the one being spoken."""
    language = language or spoken()
    tr = translator(language)
    rules = sheet.rules

    def heading(answers: Answers) -> str:
        return tr(_HEADINGS[str(answers.difficulty)])

    if rules.has_own_deck:
        goal = tr("Make each target from its cards.")
    else:
        goal = tr("Make {target} from each set of {count} cards.", target=rules.target, count=rules.size)
    words = {
        "title": game_name(rules, tr),
        "name": tr("Name"),
        "date": tr("Date"),
        "instructions": joined(goal, *instructions(rules, tr)),
        "label": tr("Sheet {seed}, version {version}", seed=sheet.seed[:_LONGEST_SEED_SHOWN], version=__version__),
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
