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
    """The boards of the source. One that has no name is given its number."""
    boards = read_source(args.source).boards
    return [NamedBoard(name or f"Board {number}", board) for number, (name, board) in enumerate(boards, 1)]


def _shortest_solver() -> Callable[[Board], list[Cell] | None]:
    """The solver for `--shortest`, which is imported only when it is asked for, as it brings NumPy."""
    from game.arrooow.rules.solving.analysis import shortest_solution

    return shortest_solution


def _at(row: int, column: int) -> str:
    return f"row {row}, column {column}"


def _where(cell: Cell) -> str:
    return _at(*place(cell))


def _listed(taps: list[Cell]) -> Iterator[str]:
    """A numbered line for each tap."""
    for number, cell in enumerate(taps, 1):
        row, column = place(cell)
        yield f"[{number:2}] row: {row}, column {column}"


def _print_heading(index: int, name: str, board: Board) -> None:
    if index > 0:
        print()
    print(f"{name}: {board}")


def solve(args: Namespace) -> int:
    """The exit code is 1 if a board has no solution."""
    boards = _boards(args)
    solver = _shortest_solver() if args.shortest else dfs
    times = []
    code = 0
    for name, board in boards:
        started = perf_counter()
        cells = solver(board)
        milliseconds = (perf_counter() - started) * 1000
        times.append(milliseconds)
        if cells is None:
            code = 1
        if args.json:
            taps = None if cells is None else [place(cell) for cell in cells]
            print(json.dumps({"name": name, "board": board, "solvable": taps is not None, "taps": taps}))
            continue
        text = "\n".join(_listed(cells)) if cells else "No solution."
        if len(boards) > 1:
            print(f"{name}: {board}\n{text}\nTime: {milliseconds:.2f} ms\n")
        else:
            print(text)
    if len(boards) > 1 and not args.json:
        mean = sum(times) / len(times)
        spread = f"maximum {max(times):.2f} ms, minimum {min(times):.2f} ms, mean {mean:.2f} ms"
        print(f"{counted(len(boards), 'board')}: {spread}")
    return code


def analyze(args: Namespace) -> int:
    boards = _boards(args)
    from game.arrooow.rules.solving.analysis import figures

    for index, (name, board) in enumerate(boards):
        found = figures(board)
        if args.json:
            print(json.dumps({"name": name, "board": board, **found._asdict()}))
            continue
        _print_heading(index, name, board)
        print(f"  positions    {found.positions:,}")
        print(f"  fewest taps  {found.fewest_taps or 'none'}")
        print(f"  solutions    {found.solutions:,}")
        band = f"which is in the band '{found.difficulty}'" if found.difficulty else "as it is unsolvable"
        print(f"  win chance   {found.win_chance:.6g} ({odds(found.win_chance)}) with random taps, {band}")
    return 0


_REASONINGS = {
    "none": "no tap loses",
    "alone": "a tap loses only by leaving an arrow with no possible partner",
    "outnumbered": "counting partners shows every tap that loses",
    "blocked": "counting the partners that can still meet shows every tap that loses",
    "search": "some taps lose in ways that only a search shows",
}


def _on_reason(reason: "ReasonShown") -> str:
    """A sentence on why a position is lost."""
    arrows = "; ".join(_at(row, column) for row, column in reason.arrows)
    partners = "; ".join(_at(row, column) for row, column in reason.partners)
    if not arrows:
        return "Reason: search. No count shows it, but only trying every line."
    is_blocked = reason.kind == "blocked"
    if not partners:
        has = "can meet" if is_blocked else "has"
        return f"Reason: {reason.kind}. The arrow at {arrows} {has} no partner to leave with."
    have = "can meet" if is_blocked else "have"
    few = f"only {len(reason.partners)}, at {partners}"
    return f"Reason: {reason.kind}. The arrows at {arrows} need a partner each, and {have} {few}."


def _explained(found: "Explanation") -> Iterator[str]:
    """The lines that tell what a board needs, or why it cannot be cleared."""
    if found.needs is not None:
        yield "It can be cleared, and needs:" if found.needs else "It can be cleared, and needs nothing special."
        for need in found.needs:
            yield f"  {need:<9} {NEEDS[need]}"
    if not found.stranded:
        return
    if len(found.stranded) == 1:
        yield "It cannot be cleared. Nothing can ever remove this arrow:"
    else:
        yield "It cannot be cleared. Whatever you do, one of these arrows is left:"
    for row, column in found.stranded:
        yield f"  {_at(row, column)}"
    if not found.fixes:
        yield "No turn of one arrow fixes it."
        return
    yield "Turning any one of these arrows fixes it:"
    for row, column, arrow in found.fixes:
        yield f"  {_at(row, column)} to point {DIRECTIONS[arrow]}"


def _explained_tap(cell: Cell, why: "Cause | None") -> Iterator[str]:
    """The lines that tell whether a tap loses, and why."""
    if not why:
        yield f"The tap at {_where(cell)} does not lose: the board can still be cleared."
        return
    yield f"The tap at {_where(cell)} loses."
    if len(why.stranded) > 1:
        yield "Whatever you do after it, one of these arrows is left:"
        yield from (f"  {_where(stranded)}" for stranded in why.stranded)
    else:
        yield f"After it, nothing can ever remove the arrow at {_where(why.arrow)}."
    yield f"The arrow at {_where(why.arrow)} could have left with the one at {_where(why.partner)}."
    yield f"These taps win instead, and the two leave together in tap {why.together + 1}:"
    yield from _listed(why.line)


def _explanation_json(board: Board, tap: Cell | None, why: "Cause | None") -> dict[str, object]:
    from game.arrooow.rules.report import explanation
    from game.arrooow.rules.why_lost.cause import TapExplanation

    fields = explanation.explain(board)._asdict()
    if tap is not None:
        fields |= TapExplanation.of(why)._asdict()
    reason = explanation.reason(board, tap)
    fields["reasoning"] = explanation.reasoning(board)
    fields["reason"] = reason._asdict() if reason else None
    return fields


def _explanation_lines(board: Board, tap: Cell | None, why: "Cause | None") -> list[str]:
    from game.arrooow.rules.report import explanation

    if tap is None:
        lines = list(_explained(explanation.explain(board)))
        if reasoning := explanation.reasoning(board):
            lines.append(f"Reasoning: {reasoning}, as {_REASONINGS[reasoning]}.")
    else:
        lines = list(_explained_tap(tap, why))
    if reason := explanation.reason(board, tap):
        lines.append(_on_reason(reason))
    return lines


def explain(args: Namespace) -> int:
    boards = _boards(args)
    from game.arrooow.rules.why_lost.cause import cause

    for index, (name, board) in enumerate(boards):
        try:
            why = None if args.tap is None else cause(board, args.tap)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        if args.json:
            print(json.dumps({"name": name, "board": board, **_explanation_json(board, args.tap, why)}))
        else:
            lines = _explanation_lines(board, args.tap, why)
            _print_heading(index, name, board)
            print("\n".join(lines))
    return 0


def generate(args: Namespace) -> int:
    from random import Random

    from tqdm import tqdm

    from game.arrooow.rules.generating import generator

    seed = None if args.seed is None else args.seed.encode(errors="replace")  # an argument need not be Unicode
    rng = Random(seed)
    # The bar shows on a terminal only, and only once the run has proved long.
    with tqdm(total=args.count, unit="board", disable=None, delay=1, leave=False, miniters=0) as bar:

        def keep_the_clock_going() -> None:
            bar.update(0)

        for _ in range(args.count):
            board = generator.generate(args.difficulty, rng, keep_the_clock_going, args.reasoning, args.size)
            bar.clear()
            print(board, flush=True)
            bar.update()
    return 0
