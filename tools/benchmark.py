"""Speed and memory, each beside what it is measured against, in one run.

python -m tools.benchmark [FILE] [--only PART ...]

FILE holds the boards to solve, such as the original app's 40. Without it, `levels/` is used.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import pygame

from game.arrooow.rules.board import CLEARED, tap
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.hints import hints
from game.arrooow.rules.reading.sources import read_path
from game.arrooow.rules.report.explanation import explain
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.why_lost.cause import cause
from game.arrooow.rules.why_lost.reasons import reasons
from game.arrooow.rules.why_lost.stranded import stranded
from game.base.bundled import LEVELS
from game.ten.rules.dealing import difficulty
from game.ten.rules.dealing.dealer import deal, draw
from game.ten.rules.hand import COUNTDOWN, KRYPTO, PLAIN, Deal, Hand, Rules, spaced
from game.ten.rules.solving import solver
from game.ten.rules.solving.answers import solve
from game.ui.window import Loop, open_window
from tools import plain
from tools.find_boards import WANTED
from tools.fit_difficulty import read_records
from tools.player import FRAME, Player

LARGEST = "lllulrrrldddurrllrduudldl"
LARGEST_UNSOLVABLE = "llldlddurrllluduudlrdldld"
# Of the hands of six cards that were tried, these take the longest, or gain the least on the plain version.
SLOWEST_DEALS = (
    Deal((1, 2, 3, 4, 5, 6), PLAIN),
    Deal((1, 2, 3, 4, 5, 6), Rules(1)),
    Deal((0, 1, 2, 3, 4, 5), Rules(1)),
    Deal((1,) * 6, Rules(1)),
)
_MOST_VISITS = 1_000_000  # beyond this a board is left out of the DFS race, which could otherwise take hours
_ROOT = Path(__file__).parent.parent
_PEAK = "import sys, game.cli; game.cli.main(sys.argv[1:]); print(open('/proc/self/status').read())"
_RACED_DEALS = 15  # of Countdown, against the plain version

Line = tuple[str, str, float, str, float]  # the work, what was measured, the figure, ">=" or "<=", the aim


def timed(work: Callable[[], object], repeats: int = 1) -> float:
    """The median of some runs, in seconds."""
    times = []
    for _ in range(repeats):
        started = perf_counter()
        work()
        times.append(perf_counter() - started)
    return median(times)


def command(*words: str, repeats: int = 9, program: str = "main.py", given: bytes = b"", code: int = 0) -> float:
    """A whole command as a player runs it, which is with Python's cache of compiled modules."""
    usual = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    line = [sys.executable, program, *words]

    def run() -> None:
        done = subprocess.run(line, cwd=_ROOT, env=usual, input=given, stdout=subprocess.DEVNULL)
        assert done.returncode == code, line

    return timed(run, repeats)


def megabytes(*words: str) -> float:
    status = subprocess.check_output([sys.executable, "-c", _PEAK, *words], cwd=_ROOT, text=True)
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


def speedup(work: str, slow: float, fast: float, aim: float) -> Line:
    return f"{work}, times faster", f"{fast * 1000:,.0f} ms against {slow * 1000:,.0f} ms", slow / fast, ">=", aim


def plain_visits(board: str) -> int:
    """How many positions the plain DFS would visit, found without making it."""

    @cache
    def search(position: str) -> tuple[int, bool]:
        visits = 1
        for _, after in plain.taps(position):
            more, is_solved = search(after)
            visits += more
            if is_solved:
                return visits, True
        return visits, position == CLEARED

    return search(board)[0]


def searches(path: str) -> Iterator[Line]:
    given = [board for _, board in read_path(path).boards]
    boards = [board for board in given if plain_visits(board) <= _MOST_VISITS]
    which = "" if boards == given else f" on {len(boards)} of {len(given)} boards"
    slow = timed(lambda: [plain.dfs(board) for board in boards])
    yield speedup(f"DFS in process{which}", slow, timed(lambda: [dfs(board) for board in boards], 9), 500)


def analyses(path: str) -> Iterator[Line]:
    boards = [board for _, board in read_path(path).boards]
    slow = timed(lambda: [plain.analyse(board) for board in boards])
    yield speedup("Analysis in process", slow, timed(lambda: [Analysis(b).positions for b in boards], 5), 40)

    def per_position(board: str) -> float:
        return timed(partial(Analysis, board), 3) / Analysis(board).positions

    large, usual = per_position(LARGEST), median(map(per_position, boards))
    measured = f"{large * 1e6:.2f} µs against {usual * 1e6:.2f} µs"
    yield "Time per position, largest board over a usual one", measured, large / usual, "<=", 2
    if sys.platform == "linux":
        yield "Largest board, MB", "peak of the process", megabytes("analyze", LARGEST), "<=", 250


def explanations() -> Iterator[Line]:
    boards = [random_board(Random(seed)) for seed in range(200)]
    lost = [board for board in boards if not Analysis(board).start.solutions]
    some = boards[:20]
    slow, fast = timed(lambda: list(map(plain.explain, some))), timed(lambda: list(map(explain, some)))
    yield speedup(f"`explain` on {len(some)} random boards, {len({*some} & {*lost})} unsolvable", slow, fast, 10)
    ratio = median(timed(partial(stranded, board), 3) / timed(partial(Analysis, board), 3) for board in lost)
    yield (
        "Time to find a stranded set, over time to analyse its board",
        f"median of {len(lost)} unsolvable boards",
        ratio,
        "<=",
        3,
    )

    def in_analyses(work: Callable[[], object], board: str) -> float:
        return timed(work, 3) / timed(partial(Analysis, board), 3)

    won = [Analysis(board) for board in boards if board not in lost]
    mistakes = [(one.board, cell) for one in won for cell, taps in one.taps_needed(one.board).items() if not taps]
    ratios = [in_analyses(partial(cause, board, cell), board) for board, cell in mistakes]
    measured = f"median of {len(ratios)} losing first taps"
    yield "Time to find why a tap loses, over time to analyse its board", measured, median(ratios), "<=", 3
    ratio = median(in_analyses(partial(hints, one, one.board, False), one.board) for one in won)
    yield (
        "Time to find a first hint, over time to analyse its board",
        f"median of {len(won)} solvable boards",
        ratio,
        "<=",
        3,
    )
    if sys.platform == "linux":
        peak = max(megabytes("explain", board) for board in (LARGEST, LARGEST_UNSOLVABLE))
        yield "`explain` on the largest boards, MB", "peak of the process", peak, "<=", 250


def fair() -> Iterator[Line]:
    boards = [board for level in WANTED for board in Random(1).sample(dealt(level), 10)]
    grading, analysing = (sum(timed(partial(work, board), 3) for board in boards) for work in (reasoning_of, Analysis))
    yield speedup(f"Grading {len(boards)} fair boards against analysing them", analysing, grading, 1)
    lost = [
        tap(board, cell) for board in boards for cell, taps in Analysis(board).taps_needed(board).items() if not taps
    ]
    times = sorted(timed(partial(reasons, position), 3) for position in lost)
    measured = f"median {median(times) * 1000:.2f} ms of {len(times)}, and at most {times[-1] * 1000:.1f} ms"
    yield "A position's reason, in frames", measured, median(times) / FRAME, "<=", 0.1
    fair_five = "generate", "--reasoning=blocked", "--size=5"
    times = [command(*fair_five, f"--seed={seed}", repeats=1) for seed in range(1, 10)]
    work = "`generate --reasoning blocked --size 5`"
    yield f"{work}, in seconds", "median of seeds 1 to 9", median(times), "<=", 3
    yield f"{work}, the slowest seed", "of the same nine", max(times), "<=", 9


def empty_caches() -> None:
    for remembered in solver.values, solver.splits, solver.partners, difficulty.weight:
        remembered.cache_clear()


def from_cold(hand: Hand, rules: Rules = PLAIN) -> None:
    empty_caches()
    solve(hand, rules)


def ten() -> Iterator[Line]:
    slow = timed(lambda: [plain.count_in_floats(hand) for hand in PLAIN.hands()])
    hands = command("hands")
    yield speedup("`hands` command", slow, hands, 8)
    every_ticket = "\n".join(f"{number:04}" for number in range(10_000)).encode()
    tickets = command("ten", "-", repeats=3, given=every_ticket, code=1)  # as some have no way
    yield (
        "`ten -` on 10,000 tickets, over `hands`",
        f"{tickets:.2f} s against {hands:.2f} s",
        tickets / hands,
        "<=",
        4.3,
    )
    one, start = command("ten", "2348", repeats=41), command("pass", program="-c", repeats=41)
    yield "`ten 2348`, over Python's start", f"{one * 1000:.1f} ms against {start * 1000:.1f} ms", one / start, "<=", 3
    seconds, hand = max((timed(partial(from_cold, hand), 3), hand) for hand in PLAIN.hands())
    yield "Slowest hand, in frames", f"{seconds * 1000:.1f} ms for {hand}", seconds / FRAME, "<=", 1


def six_cards() -> Iterator[Line]:
    def plainly(hand: Hand, rules: Rules) -> None:
        plain.list_forms(hand, rules.target)
        plain.forms_by_value.cache_clear()

    rng = Random(1)
    deals = [*(draw(PLAIN._replace(size=6), rng) for _ in range(9)), *SLOWEST_DEALS]
    pairs = sorted(
        (timed(partial(plainly, *deal)) / (ours := timed(partial(from_cold, *deal), 3)), ours) for deal in deals
    )
    for which, (ratio, ours) in ("median", pairs[len(pairs) // 2]), ("worst", pairs[0]):
        yield speedup(f"Every way of six cards, the {which} of {len(deals)} hands", ratio * ours, ours, 10)
    if sys.platform == "linux":
        peak = max(
            megabytes("ten", spaced(hand), "--target", str(rules.target), *flags)
            for hand, rules in SLOWEST_DEALS
            for flags in ([], ["--any-cards"])
        )
        yield "The slowest hands of six cards, MB", "peak of the process", peak, "<=", 300


def countdown() -> Iterator[Line]:
    """The televised games are used if ARROOOW_TELEVISED names their table."""
    rng = Random(1)
    if table := os.environ.get("ARROOOW_TELEVISED"):
        kind = "televised"
        deals = [one.deal for one in rng.sample(read_records(Path(table)), 100)]
    else:
        kind = "random"
        deals = [draw(COUNTDOWN._replace(large=number % 5), rng) for number in range(100)]
    times = [timed(partial(from_cold, *one)) for one in deals]
    work = f"Every way of a {kind} Countdown deal"
    yield f"{work}, in frames", f"median {median(times) * 1000:.1f} ms of 100", median(times) / FRAME, "<=", 1
    raced = deals[:_RACED_DEALS]
    slow = median(timed(partial(plain.list_countdown_forms, hand, rules.target)) for hand, rules in raced)
    yield speedup(f"{work}, the median of {len(raced)}", slow, median(times[: len(raced)]), 10)
    seconds = command("ten", "25 50 75 100 3 6 = 952", "--game", "countdown")
    yield "The whole command for 952, in ms", "median of 9", seconds * 1000, "<=", 60


def waits() -> Iterator[Line]:
    seconds = command("worksheet", "--game=countdown", "--difficulty=easy", "--count=200", "--seed=1", repeats=1)
    yield "A worksheet of 200 easy Countdown deals, in seconds", "the whole command, once", seconds, "<=", 15

    def deal_from_cold(rules: Rules, seed: int) -> None:
        empty_caches()
        deal(["hard"], rules, Random(seed))

    rare = {
        "Dealing Krypto with only ×": KRYPTO._replace(signs="*"),
        "Finding that no six digits make 9973": Rules(9973, size=6),
    }
    for work, rules in rare.items():
        seconds = median(timed(partial(deal_from_cold, rules, seed)) for seed in range(3))
        yield f"{work}, in seconds", "median of 3, with empty caches", seconds, "<=", 1

    hand, rules = SLOWEST_DEALS[0]
    search = solver.Search(solver.limits_of(rules))
    difficulty.ease(hand, rules, search)  # so that the steps have been found, as they have when a hand is solved

    def rate() -> None:
        difficulty.weight.cache_clear()
        difficulty.ease(hand, rules, search)

    rating = timed(rate, 9)
    whole = command("ten", "123456")
    measured = f"{rating * 1000:.0f} ms of {whole * 1000:.0f} ms"
    yield "The ease's share of the command `ten 123456`", measured, rating / whole, "<=", 0.1


def drawing(player: Player) -> Iterator[Line]:
    for size, aim in ((1120, 720), 0.25), ((3840, 2160), 0.25):
        player.resize(size)
        player.open(37)
        player.press("r", "h")
        times = []
        while "cleared" not in player.title:
            player.send([], FRAME)
            if player.board_screen.view.is_moving:
                times.append(timed(player.look))
        slow = quantiles(times, n=100)[-1]
        measured = f"median {median(times) * 1000:.1f} ms, 99th percentile {slow * 1000:.1f} ms"
        yield ("Drawing an animation at {}x{}, in frames".format(*size), measured, median(times) / FRAME, "<=", aim)


def long_play(player: Player) -> Iterator[Line]:
    rng = Random(1)
    player.resize((1120, 720))
    player.paste("\n".join(random_board(rng) for _ in range(10_000)))
    pages = []
    for number in range(1200 if sys.platform == "linux" else 0):
        player.press("shift+h", *"." * 12, "f2", "right", "enter")
        player.look()
        if number in (199, 1199):
            pages.append(int(Path("/proc/self/statm").read_text().split()[1]))
    if pages:
        yield "Memory after 1,000 more boards, over before", "resident, from board 200", pages[1] / pages[0], "<=", 1.1

    def scroll() -> None:
        player.send([pygame.Event(pygame.MOUSEWHEEL, y=-2)])
        player.look()

    player.press("f2")
    seconds = timed(scroll, 300)
    yield "Scrolling 10,000 boards, in frames", f"median {seconds * 1000:.1f} ms", seconds / FRAME, "<=", 1
    player.open(SLOWEST_DEALS[0])
    seconds = timed(scroll, 300)
    yield "Scrolling 1,149 ways, in frames", f"median {seconds * 1000:.1f} ms", seconds / FRAME, "<=", 1


def frames(player: Player) -> Iterator[Line]:
    player.open(37)
    player.press("h", ".", "h")
    loop, worker = Loop(open_window(), player.app), player.app.context.workers.solver

    def slowest(job: Callable[[], object] | None) -> float:
        times = []
        for frame in range(600):
            if frame % 12 == 0:  # a restart and its undo keep the board moving
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord("rz"[frame // 12 % 2])))
            for topic in range(2):  # two, so that the thread never rests
                if job and not worker.is_open(topic):
                    worker.ask(topic, job, lambda answer: None)
            times.append(timed(loop.turn))
        worker.wait()
        return quantiles(times, n=100)[-1]

    idle = slowest(None)
    jobs: dict[str, Callable[[], object]] = {
        "analysing": partial(Analysis, LARGEST),
        "explaining": partial(explain, LARGEST_UNSOLVABLE),
        "solving a Countdown deal": partial(solve, (25, 50, 75, 100, 3, 6), COUNTDOWN),
        "solving 1 2 3 4 5 6": partial(solve, *SLOWEST_DEALS[0]),
    }
    for work, job in jobs.items():
        busy = slowest(job)
        measured = f"{busy * 1000:.1f} ms against {idle * 1000:.1f} ms"
        yield f"99th percentile frame while {work}, over idle", measured, busy / idle, "<=", 1.25

    def share_of_a_core(turn: Callable[[], object]) -> float:
        timed(turn, 180)
        used = process_time()
        seconds = timed(lambda: [turn() for _ in range(300)])
        return (process_time() - used) / seconds

    player.open(1)
    player.wait(20)  # for its lesson to end
    clock = pygame.Clock()
    ours, bare = share_of_a_core(loop.turn), share_of_a_core(lambda: (clock.tick(60), pygame.event.get()))
    measured = f"{ours:.2%} of a core against {bare:.2%}"
    yield "An untouched stage 1, over a loop that only polls", measured, ours / bare, "<=", 1.5


def window() -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))
        yield from drawing(player)
        yield from long_play(player)
        yield from frames(player)
        player.quit()


def main() -> None:
    of_boards = {part.__name__: part for part in (searches, analyses)}
    others = {part.__name__: part for part in (explanations, fair, ten, six_cards, countdown, waits, window)}
    names = [*of_boards, *others]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", default=str(LEVELS))
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="PART", help=", ".join(names))
    args = parser.parse_args()
    path = os.path.abspath(args.file)

    print("| Work | Figure | Aim | Holds | Measured |\n|---|---|---|---|---|")
    for name in args.only:
        lines = of_boards[name](path) if name in of_boards else others[name]()
        for work, measured, figure, sense, aim in lines:
            holds = figure >= aim if sense == ">=" else figure <= aim
            verdict = "yes" if holds else "**no**"
            shown = f"{figure:,.0f}" if figure >= 20 else f"{figure:.2f}"
            print(f"| {work} | {shown} | {sense} {aim:g} | {verdict} | {measured} |", flush=True)


if __name__ == "__main__":
    main()
