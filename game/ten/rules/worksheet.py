"""A sheet of hands to print: choosing them, what the page says, and the page as HTML that needs no other file."""

from collections.abc import Callable
from html import escape
from itertools import groupby, islice
from random import Random, randrange
from string import Template
from typing import NamedTuple

from game import __version__
from game.base.common import ASSETS, InputError
from game.base.words import joined, phrase, spoken, translator, trn
from game.ten.rules.answers import Answers, solve
from game.ten.rules.dealing import rating, solvable, varied
from game.ten.rules.expression import awkwardness, equation, pretty, steps
from game.ten.rules.hand import Hand, Rules
from game.ten.rules.instructions import instructions

_HEADINGS = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard"), "expert": phrase("Expert")}
_EXAMPLES_TRIED = 12


class Worksheet(NamedTuple):
    hands: list[Answers]  # the easiest first
    rules: Rules
    seed: str
    example: Answers | None  # None if the sheet has no hands, or all that can be done


class Example(NamedTuple):
    heading: str
    hand: Hand
    working: list[str]  # a line for each step
    answer: str  # without its `= 10`


class Question(NamedTuple):
    number: int
    hand: Hand
    answer: str  # for the key
    remark: str  # beside the answer


class Section(NamedTuple):
    heading: str
    questions: list[Question]


class Printout(NamedTuple):
    """Everything that is printed, in one language."""

    title: str
    name: str
    date: str
    instructions: str
    label: str  # it has the seed and the version
    target: int
    example: Example | None
    sections: list[Section]
    key_title: str
    key_note: str


def _hands(count: int, difficulty: str | None, rules: Rules, seed: bytes, check: Callable[[], None]) -> list[Hand]:
    dealt = solvable(varied(rules, Random(seed)), rules, check)
    return list(islice((hand for hand in dealt if not difficulty or rating(hand, rules) == difficulty), count))


def _example(hands: list[Hand], rules: Rules, seed: bytes, check: Callable[[], None]) -> Answers | None:
    """Of a few hands that are not on the sheet in any order, the one whose answer shows most and puzzles least."""

    def faults(answers: Answers) -> tuple[object, ...]:
        form, repeats = answers.ways[0].form, len(answers.hand) - len(set(answers.hand))
        has_one_sign = len({step.operator for step in steps(form)}) == 1
        return not form.is_whole, form.idle_steps + repeats, has_one_sign, awkwardness(form)

    taken = {tuple(sorted(hand)) for hand in hands}
    others = (
        hand
        for hand in solvable(varied(rules, Random(b"example" + seed)), rules, check)
        if tuple(sorted(hand)) not in taken
    )
    return min((solve(hand, rules) for hand in islice(others, _EXAMPLES_TRIED)), key=faults, default=None)


def choose(
    count: int,
    difficulty: str | None,
    rules: Rules,
    seed: str | None,
    or_fewer: bool = False,
    check: Callable[[], None] = lambda: None,
) -> Worksheet:
    """Different, solvable hands. In one version, the same seed gives the same ones.

    If too few fit, it raises InputError; or with `or_fewer` it gives as many as there are, which may be none.
    """
    seed = str(randrange(100_000)) if seed is None else seed  # it is printed, so that any sheet can be made again
    encoded = seed.encode(errors="replace")
    hands = _hands(count, difficulty, rules, encoded, check)
    if len(hands) < count and not or_fewer:
        raise InputError(
            trn(
                "only {n} hand can be had with these rules, not {count}",
                "only {n} hands can be had with these rules, not {count}",
                len(hands),
                count=count,
            )
        )
    solved = sorted((solve(hand, rules) for hand in hands), key=lambda answers: -answers.ease)
    return Worksheet(solved, rules, seed, _example(hands, rules, encoded, check) if hands else None)


def printout(sheet: Worksheet, language: str) -> Printout:
    """The language that the window speaks is neither used nor changed."""
    tr, rules = translator(language), sheet.rules

    def question(number: int, answers: Answers) -> Question:
        if len(answers.ways) > 1:
            remark = tr("one of {count} ways", count=len(answers.ways))
        else:
            remark = tr("the only way") * (answers.form_count == 1)
        return Question(number, answers.hand, pretty(answers.ways[0].form), remark)

    def heading(numbered: tuple[int, Answers]) -> str:
        return tr(_HEADINGS[str(numbered[1].difficulty)])

    example = None
    if sheet.example:
        form = sheet.example.ways[0].form
        example = Example(tr("Example"), sheet.example.hand, list(map(equation, steps(form))), pretty(form))
    grouped = groupby(enumerate(sheet.hands, 1), heading)
    return Printout(
        title=tr("Make {target}", target=rules.target),
        name=tr("Name"),
        date=tr("Date"),
        instructions=joined(tr("Make {target} from each set of cards.", target=rules.target), *instructions(rules, tr)),
        label=tr("Sheet {seed}, version {version}", seed=sheet.seed[:80], version=__version__),
        target=rules.target,
        example=example,
        sections=[Section(name, [question(*numbered) for numbered in hands]) for name, hands in grouped],
        key_title=tr("Answer key"),
        key_note=tr("One answer is shown for each. Other answers may be right too."),
    )


def html(sheet: Worksheet, language: str | None = None) -> str:
    """In ASCII, so that it survives any pipe. With no language given, it is in the one being spoken."""
    language = language or spoken()
    content = printout(sheet, language)
    example, questions, key = "", [], []
    if shown := content.example:
        cards = "".join(f"<i>{card}</i>" for card in shown.hand)
        working = "".join(f"<span>{line}</span>" for line in shown.working)
        answer = f"<strong>{shown.answer} = {content.target}</strong>"
        example = f"<aside><h2>{escape(shown.heading)}</h2><div>{cards}</div><p>{working}</p>{answer}</aside>"
    for section in content.sections:
        start = (
            f'<h2>{escape(section.heading)}</h2>\n<ol style="counter-reset: hand {section.questions[0].number - 1}">'
        )
        questions.append(start)
        key.append(start)
        for _, hand, answer, remark in section.questions:
            cards = "".join(f"<b>{card}</b>" for card in hand)
            questions.append(f"<li><span>{cards}</span><u></u><span>= {content.target}</span></li>")
            key.append(f"<li><span>{answer}</span><small>{escape(remark)}</small></li>")
        questions.append("</ol>")
        key.append("</ol>")
    words = {name: escape(text) for name, text in content._asdict().items() if isinstance(text, str)}
    filled = Template((ASSETS / "worksheet.html").read_text(encoding="utf-8")).substitute(
        words, language=language, example=example, questions="\n".join(questions), key="\n".join(key)
    )
    return filled.encode("ascii", "xmlcharrefreplace").decode()
