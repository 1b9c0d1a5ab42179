"""`ten`, `hands`, `check` and `worksheet`.

They write `*` and `/`, which every console can print and every calculator reads.
"""

import gc
import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from game.base.common import InputError, counted
from game.cli import BAD_INPUT
from game.cli.parser import rules_of
from game.ten.rules.expression import Form, infix, rpn
from game.ten.rules.hand import HAND_SIZE, Deal, Hand, Rules, spaced
from game.ten.rules.reading.aiming import aimed
from game.ten.rules.reporting import Report
from game.ten.rules.solving.answers import Answers, HandFigures, every_hand, solve
from game.ten.rules.solving.nearest import Finding, Nearest, find

Writer = Callable[[Form], str]
_ASCII = str.maketrans("−×÷", "-*/")


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The solver makes many small tuples and no cycles, so looking for cycles only takes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _json(fields: dict[str, object]) -> str:
    import json

    return json.dumps(fields)


def _compact(form: Form) -> str:
    """A form with no spaces, as JSON gives it."""
    return form.text


def _ways_json(answers: Answers, write: Writer = _compact, with_forms: bool = False) -> list[dict[str, object]]:
    ways: list[dict[str, object]] = []
    for way in answers.ways:
        forms = [write(form) for form in answers.forms_shown(way, with_forms)]
        ways.append({"expression": write(way.form), "forms": forms})
    return ways


def _deal(text: str, args: Namespace) -> Deal:
    asked_target = getattr(args, "target", None)  # it is among the arguments only if it was given
    return aimed(text, rules_of(args), asked_target)


def _is_a_whole_hand(word: str) -> bool:
    """Whether one argument has four cards or more, as `1158` and `JQKA` do."""
    cards = [letter for letter in word if letter.isdigit() or letter in "AJQKajqk・"]
    return len(cards) >= HAND_SIZE


def _given_deals(args: Namespace) -> list[Deal]:
    """The arguments are one deal, unless each of them is long enough to be a hand of its own."""
    if all(map(_is_a_whole_hand, args.cards)):
        return [_deal(word, args) for word in args.cards]
    return [_deal(" ".join(args.cards), args)]


def _piped_deals(args: Namespace) -> Iterator[Deal | None]:
    """The deal on each line of standard input, as it comes. A bad line is named, and gives None."""
    if sys.stdin is None:
        raise InputError("standard input is closed")
    lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(lines, 1):
        try:
            if "\0" in line or "\N{REPLACEMENT CHARACTER}" in line:
                raise InputError("not UTF-8 text")
            if line.strip():
                yield _deal(line.rstrip(), args)
        except InputError as error:
            print(f"arrooow: line {number}: {error}", file=sys.stderr)
            yield None


def _in_words(finding: Finding, write: Writer, with_forms: bool) -> Iterator[str]:
    """What follows the cards. It leaves them out, so that it serves for them in any order."""
    answers, nearest, reordered, house = finding
    target = answers.rules.target
    if not answers.ways:
        near = f"; the nearest is {write(nearest)} = {nearest.value}" if nearest else ""
        yield f"no way to make {target}{near}\n"
        if reordered:
            yield f"Another order works: {write(reordered)} = {reordered.value}\n"
        if house:
            yield f"Outside the rules, with the house rule '{house.rule}': {house.expression} = {target}\n"
        return
    counts = f"{counted(len(answers.ways), 'way')} to make {target}, {counted(answers.form_count, 'form')}"
    yield f"{counts}, {answers.difficulty}\n"
    for way in answers.ways:
        yield f"{write(way.form)}\n"
        if with_forms:
            yield from (f"    {write(form)}\n" for form in way.each_form())


def _in_json(finding: Finding, write: Writer, with_forms: bool) -> Iterator[str]:
    """Likewise, the rest of an object that opens with the cards."""
    answers, nearest, _, house = finding
    fields = answers.figures()._asdict() | {
        "ease": answers.ease or None,
        "ways": _ways_json(answers, write, with_forms),
        "nearest": Nearest.of(nearest)._replace(expression=write(nearest))._asdict() if nearest else None,
        "house_rules": house._asdict() if house else None,
    }
    del fields["cards"]
    yield _json(fields).removeprefix("{") + "\n"


def ten(args: Namespace) -> int:
    """The exit code is 2 if a line was bad, or else 1 if a hand has no way."""
    tell = _in_json if args.json else _in_words
    write = rpn if args.rpn else _compact if args.json else infix

    def answer(hand: Hand, rules: Rules) -> tuple[int, Iterator[str]]:
        """The exit code, and all that is printed after the cards."""
        finding = find(hand, rules)
        return 0 if finding.answers.ways else 1, tell(finding, write, args.forms)

    @lru_cache(maxsize=2048)
    def remembered(hand: Hand, rules: Rules) -> tuple[int, list[str]]:
        """The 10,000 tickets are only 715 hands. A larger hand may have too many forms to keep."""
        code, lines = answer(hand, rules)
        return code, ["".join(lines)]

    worst_code = 0
    for deal in _piped_deals(args) if args.cards == ["-"] else _given_deals(args):
        if deal is None:
            worst_code = BAD_INPUT
            continue
        hand, rules = deal
        with _without_collecting():
            code, lines = remembered(rules.standard(hand), rules) if len(hand) <= HAND_SIZE else answer(hand, rules)
            sys.stdout.write(f'{{"cards": {list(hand)}, ' if args.json else f"{spaced(hand)}: ")
            sys.stdout.writelines(lines)
        sys.stdout.flush()
        worst_code = max(worst_code, code)
    return worst_code


def _print_json(solved: Iterable[Answers], every_way: bool) -> None:
    for answers in solved:
        fields = answers.figures()._asdict()
        if every_way:
            fields["ways"] = _ways_json(answers)
        print(_json(fields))


def _print_csv(solved: Iterable[Answers], every_way: bool) -> None:
    import csv

    table = csv.writer(sys.stdout, lineterminator="\n")
    heading = list(HandFigures._fields)
    if every_way:
        heading.append("ways")
    table.writerow(heading)
    for answers in solved:
        fields = answers.figures()._asdict()
        fields["cards"] = spaced(answers.hand)
        if every_way:
            fields["ways"] = "; ".join(way.form.text for way in answers.ways)
        table.writerow(fields.values())


def _print_table(solved: Iterable[Answers], every_way: bool) -> None:
    row = "{:<11} {:>5} {:>6} {:>6}  {:<10}  {}".format
    print(row("cards", "ways", "forms", "RPN", "difficulty", "answer"))
    for answers in solved:
        figures = answers.figures()
        counts = figures.way_count, figures.form_count, figures.rpn_count
        texts = [infix(way.form) for way in answers.ways]
        first, *rest = texts or ["no way"]
        print(row(spaced(figures.cards), *counts, figures.difficulty or "-", first))
        if every_way:
            for text in rest:
                print(row("", "", "", "", "", text))


@_without_collecting()
def hands(args: Namespace) -> int:
    rules = rules_of(args, args.cards)
    solved = every_hand(rules, args.difficulty)
    if args.hardest:
        ranking = sorted((answers.ease, answers.hand) for answers in solved if answers.ways)
        solved = (solve(hand, rules) for _, hand in ranking[: args.hardest])
    if args.json:
        _print_json(solved, args.answers)
    elif args.csv:
        _print_csv(solved, args.answers)
    else:
        _print_table(solved, args.answers)
    return 0


def check(args: Namespace) -> int:
    from game.ten.rules.reading.marking import mark

    answer = args.answer.removeprefix(" ")  # The parser puts a space before a leading minus.
    try:
        verdict = mark(answer, *_deal(args.cards, args))
    except InputError as error:
        raise InputError(str(error).translate(_ASCII)) from None
    verdict = verdict._replace(reason=verdict.reason.translate(_ASCII))
    if args.json:
        print(_json(verdict._asdict()))
    else:
        print("Right." if verdict.right else "Wrong.", verdict.reason)
    return 0 if verdict.right else 1


@contextmanager
def _progress_bar() -> Iterator[Report]:
    """A report that draws a bar. It shows on a terminal only, and only once the work has proved long."""
    from tqdm import tqdm

    with tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}", disable=None, delay=1, leave=False, miniters=0) as bar:

        def report(share: float) -> None:
            gain = share - bar.n  # `n` is the share that the bar shows
            bar.update(max(gain, 0))  # a report may be lower than the last, but the bar never goes back

        yield report


def worksheet(args: Namespace) -> int:
    """The page goes to `--output`; or else nowhere with `--json`, to a new file on a terminal, or to the pipe."""
    from pathlib import Path

    from game.base.files import write_new, write_whole
    from game.ten.rules.dealing.worksheet import choose, html

    rules = rules_of(args, args.cards)
    with _progress_bar() as report:
        sheet = choose(args.count, args.difficulty, rules, args.seed, keeps_target="target" in args, report=report)
    page = html(sheet, args.language, not args.no_headings)
    if args.output not in (None, "-"):
        path = Path(args.output)
        try:
            write_whole(path, page)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
    elif args.json:
        path = None
    elif args.output is None and sys.stdout.isatty():
        path = write_new(Path(), "worksheet", ".html", page)
    else:
        print(page, end="")
        return 0
    if args.json:
        _print_json(sheet.hands, every_way=False)
    else:
        print(f"Wrote {counted(args.count, 'hand')} and their answers to {path}. Open it in a browser to print it.")
    return 0
