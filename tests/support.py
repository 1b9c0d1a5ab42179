"""Data and small helpers that many tests share."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

from game.arrooow.rules.board import legal_taps, settled
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.reading.notation import NamedBoard, Pack
from game.arrooow.rules.solving.analysis import Analysis
from game.play.puzzle import LevelList
from game.store.progress import Progress
from game.ten.rules.solving.answers import solve
from game.ten.rules.table import route
from game.ten.rules.teaching.tricks import TRICKS

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
WRITTEN_DEALS = json.loads((DATA / "written-deals.json").read_text(encoding="utf-8"))
BOARD = "rudullllrululluldruduuuul"
OTHER = "rlurllrdrrldulurdudlrddll"
PINWHEEL = "urrrruluuduldrduddrdlllld"  # stage 11 in version 1.0
MAELSTROM = "dlllldlduudrlluddururrrru"  # its first legal tap loses
QUICKSAND = "udldrrrllrddlrrudldlrrlru"  # the depth-first search takes nine taps
HALFWAY = "................d...rrd.."  # only the middle of the bottom row wins
UNSOLVABLE = "uuuuuluuurllurrldddrddddd"
MAIN = [sys.executable, str(ROOT / "main.py")]


def table(path):
    with open(DATA / path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def pack(*boards):
    return Pack("Test pack", [NamedBoard("", board) for board in boards])


def some_board(seed, fewest_gone=10, most_gone=20):
    """A random board that is small enough for the plain solvers."""
    rng = Random(seed)
    return settled(random_board(rng), rng.sample(range(25), rng.randrange(fewest_gone, most_gone + 1)))


def run(*words, stdin=None, **environment):
    """The real program, in a process of its own."""
    env = os.environ | environment
    return subprocess.run([*MAIN, *words], input=stdin, env=env, capture_output=True, text=True, timeout=120)


def position(player):
    place = player.place
    return (place.lookup if hasattr(place, "lookup") else place.attempt).history.position


def clear(player):
    player.tap(*Analysis(position(player)).shortest(position(player)))


def get_stuck(player):
    """On a board such as MAELSTROM, whose first legal tap loses."""
    while taps := legal_taps(position(player)):
        player.tap(taps[0])


def win(attempt, moves=99):
    """Makes the moves that win a game of either puzzle, or the first few of them."""
    position = attempt.history.position
    if isinstance(position, str):
        line = Analysis(position).shortest(position)
    else:
        routes = (route(position, form, attempt.rules) for form in every_form(solve(*attempt.level)))
        line = next(filter(None, routes))
    for move in line[:moves]:
        attempt.play(move)


def every_form(answers):
    return [form for way in answers.ways for form in way.forms()]


def tricks_needed(forms):
    """Those that a hand cannot be done without, given all its forms. If whole numbers will do, only they count."""
    counted = [form for form in forms if form.is_whole] or forms
    return [trick for trick in TRICKS if counted and all(map(trick.is_in, counted))]


def open_one(stages, level):
    stages.open(LevelList("one", "One", [("", level)]), 0)


def take_a_hint(attempt):
    attempt.ask_hint()


def reopened(path, *windows):
    for progress in windows:
        progress.file.close()
    progress = Progress(path)
    progress.file.close()
    return progress
