import json
import sys
import tracemalloc
from contextlib import suppress
from functools import cache

import pytest

from game.arrooow.rules.board import rows
from game.arrooow.rules.reading.notation import (
    read_boards,
)
from game.base.common import InputError
from tests.arrooow.samples import amount
from tests.support import BOARD, OTHER

GRID = rows(BOARD)
LINES = GRID.split()
HALF = "...............r....rl..."
DRAWN = GRID.translate(str.maketrans("urdl", "^>v<"))


def boards(text):
    return [board for _, board in read_boards(text)]


@cache
def cost(text):
    """How many lines of Python it takes to read a text, and how many bytes."""
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1
        return count

    tracemalloc.start()
    sys.settrace(count)
    with suppress(InputError):
        read_boards(text)
    sys.settrace(None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return steps, peak


@pytest.mark.parametrize(
    "text",
    [
        f"Try this one: {BOARD}.",
        f"1.{BOARD}",
        f"1. {BOARD}",
        f"Board B: {' '.join(LINES)}",
        f"{BOARD} // a hard one",
        f"\ufeff{BOARD[:9]}\u200b{BOARD[9:]}",
        f'{{"name": "b", "board": "{BOARD}"}}',
        json.dumps([list(line) for line in LINES]),
        json.dumps(LINES, indent=2),
        f"Brutal\n{GRID}",
        f"Blurt\n{GRID}\nBut",
        f"Turbo\n\n{GRID}\n\n..........",
        f"```\n{GRID}\n```",
        f"Is it {BOARD}?",
        f"<board>{' '.join(BOARD)}</board>",
        f'b,"{" ".join(BOARD)}"',
        "\n\n".join(LINES),
        "\n".join(f"| {' | '.join(line)} |\n|---|---|" for line in LINES),
        "  1 2 3 4 5\n" + "\n".join(f"{n} {' '.join(line)}" for n, line in enumerate(LINES, 1)),
        "\n".join(f"Row {n}: {line}" for n, line in enumerate(LINES, 1)),
        "\n".join(f"{n}. {line}" for n, line in enumerate(LINES, 1)),
        GRID.translate(str.maketrans({"u": "⬆️", "r": "➡️", "d": "⬇️", "l": "⬅️"})),
    ],
)
def test_a_board_as_people_write_it(text):
    assert boards(text) == [BOARD]


@pytest.mark.parametrize("text", [f"1. {HALF}", f"7 {HALF}", rows(HALF).replace("...", "…"), " ".join(HALF)])
def test_a_half_played_board_keeps_its_dots(text):
    assert boards(text) == [HALF]


@pytest.mark.parametrize(
    "text", [f"{GRID}\n{rows(OTHER)}", f"{BOARD}, {OTHER}", json.dumps([LINES, rows(OTHER).split()])]
)
def test_boards_with_little_between_them(text):
    assert boards(text) == [BOARD, OTHER]


@pytest.mark.parametrize(
    "text", [DRAWN, DRAWN.upper(), DRAWN.replace("\n", ""), DRAWN.replace("\n", " "), " ".join(DRAWN)]
)
def test_arrows_drawn_in_ascii(text):
    assert boards(f"Heading\n^^^^^^^\n> quoted: {OTHER}\n<b>List<Board></b> >>> x\n\n{text}") == [OTHER, BOARD]


def test_a_letter_among_spaced_ascii_arrows_loses_no_board():
    assert boards(f"{OTHER}\n{' '.join(DRAWN.replace(chr(10), '').replace('v', 'd', 1))}") == [OTHER, BOARD]


@pytest.mark.parametrize("filler", ["\n", "a,", "a\n", "u", "a,b\n", "{}", "é ", "\ufdfa"])
def test_filler_takes_no_more_steps_than_boards_and_little_memory(filler):
    size = amount(40_000, 80_000)
    steps, memory = cost(f"{BOARD}\n{filler * (size // len(filler.encode()))}")
    assert steps < cost(f"Stage\n{BOARD}\n" * (size // 32))[0]
    assert memory < 40 * size


@pytest.mark.parametrize("row", ["{}", "Top: {}", "A {}", "Row 1 {}", "1. {}", "{} # easy"])
def test_a_row_may_have_a_caption_a_number_or_a_remark(row):
    text = "\n".join(row.format(line) for line in LINES)
    assert boards(text) == [BOARD]


@pytest.mark.parametrize("dot", ".·")
def test_a_line_of_25_dots_is_passed_over(dot):
    assert boards(f"{dot * 25}\n{BOARD}") == [BOARD]


def test_a_decoration_that_runs_into_a_word_is_passed_over():
    assert boards(f"board{'-=' * 12}nameboard{'-=' * 12}Ann\n{BOARD}") == [BOARD]
