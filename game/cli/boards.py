"""`solve`, `analyze`, `explain` and `generate`."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import TYPE_CHECKING

from game.arrooow.rules.board import DIRECTIONS, Board, Cell, place
from game.arrooow.rules.difficulty import odds
from game.arrooow.rules.reading.notation import NamedBoard
from game.arrooow.rules.reading.sources import read_source
from game.arrooow.rules.report.needs import NEEDS
from game.arrooow.rules.solving.search import dfs
from game.base.common import InputError, counted

if TYPE_CHECKING:  # it brings NumPy, which `solve` starts without
    from game.arrooow.rules.report.explanation import Explanation, ReasonShown
    from game.arrooow.rules.why_lost.cause import Cause


def _boards(args: Namespace) -> list[NamedBoard]:
    boards = read_source(args.source).boards
    return [NamedBoard(name or f"Board {number}", board) for number, (name, board) in enumerate(boards, 1)]


def _shortest_solver() -> Callable[[Board], list[Cell] | None]:
    from game.arrooow.rules.solving.analysis import shortest_solution

    return shortest_solution


def _listed(taps: list[Cell]) -> list[str]:
    return ["[{:2}] row: {}, column {}".format(number, *place(cell)) for number, cell in enumerate(taps, 1)]


def solve(args: Namespace) -> int:
    boards = _boards(args)
    solver = _shortest_solver() if args.shortest else dfs
    times, code = [], 0
    for name, board in boards:
        started = perf_counter()
        cells = solver(board)
        times.append((perf_counter() - started) * 1000)
        taps = None if cells is None else [place(cell) for cell in cells]
        code |= taps is None
        if args.json:
            print(json.dumps({"name": name, "board": board, "solvable": taps is not None, "taps": taps}))
            continue
        text = "\n".join(_listed(cells or [])) or "No solution."
        print(f"{name}: {board}\n{text}\nTime: {times[-1]:.2f} ms\n" if len(boards) > 1 else text)
    if len(boards) > 1 and not args.json:
        spread = f"maximum {max(times):.2f} ms, minimum {min(times):.2f} ms, mean {sum(times) / len(times):.2f} ms"
        print(f"{counted(len(boards), 'board')}: {spread}")
    return code


def analyze(args: Namespace) -> int:
    boards = _boards(args)
    from game.arrooow.rules.solving.analysis import figures

    for index, (name, board) in enumerate(boards):
        positions, fewest, solutions, chance, difficulty = found = figures(board)
        if args.json:
            print(json.dumps({"name": name, "board": board, **found._asdict()}))
            continue
        print(f"\n{name}: {board}" if index else f"{name}: {board}")
        print(f"  positions    {positions:,}")
        print(f"  fewest taps  {fewest or 'none'}")
        print(f"  solutions    {solutions:,}")
        print(f"  win chance   {chance:.6g} ({odds(chance)})")
        print(f"  difficulty   {difficulty or 'unsolvable'}")
    return 0


_REASONINGS = {
    "none": "no tap loses",
    "alone": "a tap loses only by leaving an arrow with no possible partner",
    "outnumbered": "counting partners shows every tap that loses",
    "blocked": "counting the partners that can still meet shows every tap that loses",
    "search": "some taps lose in ways that only a search shows",
}


def _on_reason(reason: "ReasonShown") -> str:
    arrows, partners = ("; ".join("row {}, column {}".format(*at) for at in some) for some in reason[1:])
    if not arrows:
        return "Reason: search. No count shows it, but only trying every line."
    have = "can meet" if reason.kind == "blocked" else "have" if partners else "has"
    if not partners:
        return f"Reason: {reason.kind}. The arrow at {arrows} {have} no partner to leave with."
    few = f"only {len(reason.partners)}, at {partners}"
    return f"Reason: {reason.kind}. The arrows at {arrows} need a partner each, and {have} {few}."


def _explained(found: "Explanation") -> Iterator[str]:
    if found.needs is not None:
        yield "It can be cleared, and needs:" if found.needs else "It can be cleared, and needs nothing special."
        yield from (f"  {need:<9} {NEEDS[need]}" for need in found.needs)
    if found.stranded:
        one = "Nothing can ever remove this arrow:"
        yield f"It cannot be cleared. {'Whatever you do, one of these arrows is left:' if found.stranded[1:] else one}"
        yield from (f"  row {row}, column {column}" for row, column in found.stranded)
        yield "Turning any one of these arrows fixes it:" if found.fixes else "No turn of one arrow fixes it."
        yield from (
            f"  row {row}, column {column} to point {DIRECTIONS[arrow]}" for row, column, arrow in found.fixes or ()
        )


def _where(cell: Cell) -> str:
    return "row {}, column {}".format(*place(cell))


def _explained_tap(cell: Cell, why: "Cause | None") -> Iterator[str]:
    from game.arrooow.rules.why_lost.cause import Kind

    if not why:
        yield f"The tap at {_where(cell)} does not lose: the board can still be cleared."
        return
    yield f"The tap at {_where(cell)} loses."
    arrow, partner = _where(why.arrow), _where(why.partner)
    if why.kind is Kind.SEVERAL:
        yield "Whatever you do after it, one of these arrows is left:"
        yield from (f"  {_where(stranded)}" for stranded in why.stranded)
        yield f"The arrow at {arrow} could have left with the one at {partner}."
    elif why.kind is Kind.TOOK:
        yield f"The arrow at {arrow} needed the one at {partner}, and the tap took it."
    else:
        yield f"The arrow at {arrow} had to meet the one at {partner}, and the tap parted them."
    yield f"These taps win instead, and the two leave together in tap {why.together + 1}:"
    yield from _listed(why.line)


def explain(args: Namespace) -> int:
    boards = _boards(args)
    from game.arrooow.rules.report import explanation
    from game.arrooow.rules.why_lost import cause

    for index, (name, board) in enumerate(boards):
        try:
            why = None if args.tap is None else cause.cause_if_any(board, args.tap)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        reason = explanation.reason(board, args.tap)
        reasoning = explanation.reasoning(board) if args.json or args.tap is None else None
        if args.json:
            added = {} if args.tap is None else cause.TapExplanation.of(why)._asdict()
            added |= {"reasoning": reasoning, "reason": reason and reason._asdict()}
            print(json.dumps({"name": name, "board": board, **explanation.explain(board)._asdict(), **added}))
            continue
        lines = [*(_explained(explanation.explain(board)) if args.tap is None else _explained_tap(args.tap, why))]
        lines += [f"Reasoning: {reasoning}, as {_REASONINGS[reasoning]}."] if reasoning else []
        lines += [_on_reason(reason)] if reason else []
        print(f"\n{name}: {board}" if index else f"{name}: {board}", *lines, sep="\n")
    return 0


def generate(args: Namespace) -> int:
    from random import Random

    from tqdm import tqdm

    from game.arrooow.rules.generating import generator

    rng = Random(args.seed and args.seed.encode(errors="replace"))
    # The bar shows on a terminal only, and only once the run has proved long.
    with tqdm(total=args.count, unit="board", disable=None, delay=1, leave=False, miniters=0) as bar:
        for _ in range(args.count):
            board = generator.generate(args.difficulty, rng, lambda: bar.update(0), args.reasoning, args.size)
            bar.clear()
            print(board, flush=True)
            bar.update()
    return 0
