"""`ten`, `hands`, `check` and `worksheet`.

They write `*` and `/`, which every console can print and every calculator reads.
"""

import csv
import gc
import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter

from game.base.common import InputError, counted
from game.cli.parser import rules_of
from game.ten.rules.expression import Form, infix, rpn
from game.ten.rules.hand import Deal, spaced
from game.ten.rules.reading.deals import aimed, read_deal
from game.ten.rules.solving.answers import Answers, HandFigures, every_hand, solve
from game.ten.rules.solving.nearest import Finding, Nearest, find

Writer = Callable[[Form], str]
_ASCII = str.maketrans("−×÷", "-*/")


def _ways_json(answers: Answers, write: Writer = attrgetter("text"), forms: bool = False) -> list[dict[str, object]]:
    return [
        {"expression": write(way.form), "forms": list(map(write, answers.forms_shown(way, forms)))}
        for way in answers.ways
    ]


def _deal(text: str, args: Namespace) -> Deal:
    return aimed(read_deal(text), rules_of(args), getattr(args, "target", None))


def _given_deals(args: Namespace) -> list[Deal]:
    """One, unless each of several arguments is long enough to be a hand of its own."""
    is_several = all(sum(letter.isdigit() or letter in "AJQKajqk・" for letter in word) >= 4 for word in args.cards)
    return [_deal(text, args) for text in (args.cards if is_several else [" ".join(args.cards)])]


def _piped_deals(args: Namespace) -> Iterator[Deal | None]:
    """One a line, as they come. A bad line is named, and gives None."""
    if sys.stdin is None:
        raise InputError("standard input is closed")
    for number, line in enumerate(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace"), 1):
        try:
            if {"\0", "\ufffd"} & {*line}:
                raise InputError("not UTF-8 text")
            yield from [_deal(line.strip(), args)] if line.strip() else []
        except InputError as error:
            print(f"arrooow: line {number}: {error}", file=sys.stderr)
            yield None


def _print_ways(finding: Finding, write: Writer, with_forms: bool) -> None:
    answers, best, other, house = finding
    hand, rules, ways = answers.hand, answers.rules, answers.ways
    if not ways:
        near = f"; the nearest is {write(best)} = {best.value}" if best else ""
        print(f"{spaced(hand)}: no way to make {rules.target}{near}")
        if other:
            print(f"Another order works: {write(other)} = {other.value}")
        if house:
            print(f"Outside the rules, with the house rule '{house.rule}': {house.expression} = {rules.target}")
        return
    counts = f"{counted(len(ways), 'way')} to make {rules.target}, {counted(answers.form_count, 'form')}"
    print(f"{spaced(hand)}: {counts}, {answers.difficulty}")
    for way in ways:
        print(write(way.form))
        for form in way.each_form() if with_forms else ():
            print(f"    {write(form)}")


def _print_ways_as_json(finding: Finding, write: Writer, with_forms: bool) -> None:
    answers, best, _, house = finding
    more = {
        "ease": answers.ease or None,
        "ways": _ways_json(answers, write, with_forms),
        "nearest": best and Nearest.of(best)._replace(expression=write(best))._asdict(),
        "house_rules": house and house._asdict(),
    }
    print(json.dumps(answers.figures()._asdict() | more))


def ten(args: Namespace) -> int:
    code = 0
    write: Writer = rpn if args.rpn else attrgetter("text") if args.json else infix
    for deal in _piped_deals(args) if args.cards == ["-"] else _given_deals(args):
        if finding := deal and find(*deal):
            (_print_ways_as_json if args.json else _print_ways)(finding, write, args.forms)
            sys.stdout.flush()
        code = max(code, 2 if not finding else 0 if finding.answers.ways else 1)
    return code


def _print_json(solved: Iterable[Answers], every_way: bool) -> None:
    for answers in solved:
        print(json.dumps(answers.figures()._asdict() | ({"ways": _ways_json(answers)} if every_way else {})))


def _print_csv(solved: Iterable[Answers], every_way: bool) -> None:
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow([*HandFigures._fields, *["ways"] * every_way])
    for answers in solved:
        ways = "; ".join(way.form.text for way in answers.ways)
        table.writerow([*(answers.figures()._asdict() | {"cards": spaced(answers.hand)}).values(), *[ways] * every_way])


def _print_table(solved: Iterable[Answers], every_way: bool) -> None:
    row = "{:<11} {:>5} {:>6} {:>6}  {:<10}  {}".format
    print(row("cards", "ways", "forms", "RPN", "difficulty", "answer"))
    for answers in solved:
        hand, _, ways, forms, strings, difficulty, _ = answers.figures()
        first, *rest = [infix(way.form) for way in answers.ways] or ["no way"]
        print(row(spaced(hand), ways, forms, strings, difficulty or "-", first))
        for text in rest if every_way else ():
            print(row("", "", "", "", "", text))


def hands(args: Namespace) -> int:
    rules = rules_of(args, args.cards)
    gc.disable()  # the solver makes many small tuples and no cycles, so looking for cycles only takes time
    solved = every_hand(rules, args.difficulty)
    if args.hardest:
        ranking = sorted((answers.ease, answers.hand) for answers in solved if answers.ways)
        solved = (solve(hand, rules) for _, hand in ranking[: args.hardest])
    (_print_json if args.json else _print_csv if args.csv else _print_table)(solved, args.answers)
    gc.enable()
    return 0


def check(args: Namespace) -> int:
    from game.ten.rules.reading.marking import mark

    try:
        verdict = mark(args.answer.removeprefix(" "), *_deal(args.cards, args))
    except InputError as error:
        raise InputError(str(error).translate(_ASCII)) from None
    verdict = verdict._replace(reason=verdict.reason.translate(_ASCII))
    print(json.dumps(verdict._asdict()) if args.json else f"{'Right' if verdict.right else 'Wrong'}. {verdict.reason}")
    return 0 if verdict.right else 1


def worksheet(args: Namespace) -> int:
    from pathlib import Path

    from game.base.files import write_new
    from game.ten.rules.dealing.worksheet import choose, html

    sheet = choose(args.count, args.difficulty, rules_of(args, args.cards), args.seed, keeps_target="target" in args)
    page = html(sheet, args.language, not args.no_headings)
    if args.output not in (None, "-"):
        path = Path(args.output)
        try:
            path.write_text(page, encoding="ascii")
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
