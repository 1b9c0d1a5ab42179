"""`ten` and `hands`. They write `*` and `/`, which every console can print and every calculator reads."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable

from game.common import counted
from game.ten.answers import Answers, Summary, hardest_first, solve
from game.ten.expression import Form, infix, rpn
from game.ten.hand import Hand, Rules, read_deck, read_hand, read_target, spaced
from game.ten.solver import nearest

Writer = Callable[[Form], str]


def _ways_json(answers: Answers, write: Writer = lambda form: form.text) -> list[dict[str, object]]:
    return [{"expression": write(way[0]), "forms": [write(form) for form in way]} for way in answers.ways]


def _read_hands(words: list[str]) -> list[Hand]:
    """One hand, unless each of several arguments is long enough to be a hand of its own."""
    is_several = all(sum(map(str.isdigit, word)) >= 4 for word in words)
    return [read_hand(text) for text in (words if is_several else [" ".join(words)])]


def _print_ways(answers: Answers, write: Writer, with_forms: bool) -> None:
    hand, rules, ways = answers
    if not ways:
        best = nearest(hand, rules.target, rules.in_order)
        print(f"{spaced(hand)}: no way to make {rules.target}; the nearest is {write(best)} = {best.value}")
        return
    counts = f"{counted(len(ways), 'way')} to make {rules.target}, {counted(len(answers.forms), 'form')}"
    print(f"{spaced(hand)}: {counts}")
    for way in ways:
        print(write(way[0]))
        for form in way if with_forms else ():
            print(f"    {write(form)}")


def ten(args: Namespace) -> int:
    rules = Rules(read_target(args.target), args.in_order)
    solved = [solve(hand, rules) for hand in _read_hands(args.cards)]
    for answers in solved:
        if args.json:
            ways = _ways_json(answers, rpn) if args.rpn else _ways_json(answers)
            print(json.dumps({**answers.summary()._asdict(), "ways": ways}))
        else:
            _print_ways(answers, rpn if args.rpn else infix, args.forms)
    return 0 if all(answers.ways for answers in solved) else 1


def _print_json(solved: Iterable[Answers], every_way: bool) -> None:
    for answers in solved:
        print(json.dumps(answers.summary()._asdict() | ({"ways": _ways_json(answers)} if every_way else {})))


def _print_csv(solved: Iterable[Answers], every_way: bool) -> None:
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow([*Summary._fields, *["ways"] * every_way])
    for answers in solved:
        ways = "; ".join(way[0].text for way in answers.ways)
        table.writerow([spaced(answers.hand), *answers.summary()[1:], *[ways] * every_way])


def _print_table(solved: Iterable[Answers], every_way: bool) -> None:
    row = "{:<11} {:>5} {:>6} {:>6}  {:<10}  {}".format
    print(row("cards", "ways", "forms", "RPN", "difficulty", "answer"))
    for answers in solved:
        hand, _, ways, forms, strings, difficulty, _ = answers.summary()
        first, *rest = [infix(way[0]) for way in answers.ways] or ["no way"]
        print(row(spaced(hand), ways, forms, strings, difficulty or "-", first))
        for text in rest if every_way else ():
            print(row("", "", "", "", "", text))


def hands(args: Namespace) -> int:
    rules = Rules(read_target(args.target), args.in_order, *read_deck(args.cards))
    chosen: Iterable[Hand] = rules.hands()
    if args.hardest:
        ranking = hardest_first([solve(hand, rules).summary() for hand in chosen])
        chosen = [summary.cards for summary in ranking[: args.hardest]]
    printer = _print_json if args.json else _print_csv if args.csv else _print_table
    printer((solve(hand, rules) for hand in chosen), args.answers)
    return 0
