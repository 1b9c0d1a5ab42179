import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arrooow.rules.board import rows
from game.arrooow.rules.reading.notation import (
    read_boards,
)
from game.base.common import InputError
from tests.support import BOARD, OTHER, PINWHEEL

GRID = rows(BOARD)
LINES = GRID.split()
DRAWN = GRID.translate(str.maketrans("urdl", "^>v<"))
LAYOUTS = [str, rows, lambda board: rows(board).replace("\n", " "), lambda board: " ".join(rows(board))]
PLAYED = "..........dll..dru..rru.."


def spelt(board, signs):
    return board.translate(str.maketrans("urdl", signs))


def between(text):
    return f"Ann\n{BOARD}\nBob\n{text}\nCy\n{OTHER}\n"


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (GRID.replace("lullu", "luxlu"), "line 3: 'x' is not"),
        (GRID.replace("lullu", "lull"), "line 3: 4 cells, not 5"),
        (GRID.replace("lullu", "lxxlu"), "line 1: 2 rows"),
        (f"Blurt\n{GRID[:-1]}", "line 6: 4 cells"),
        ("\n".join(BOARD), "line 1: "),
        (f"{OTHER}\nrudull", "line 2: 6 cells"),
        (GRID.replace("lullu", "lu"), "line 3: 2 cells, not 5"),
        (f"{GRID}\nuuuul", "line 1: 6 rows"),
        (" ".join(LINES).replace("lullu", "luxlu"), "line 1: 'x' is not"),
        (" ".join(LINES).replace("rudul", "xudul"), "line 1: 'x' is not"),
        (" ".join(LINES[:4]), "line 1: 20 cells"),
        (f"{OTHER}\n{BOARD[:12]}", "line 2: 12 cells"),
        (f"{OTHER}\n{BOARD[:12]}:{BOARD[13:]}", "line 2: "),
        (f"{OTHER}\n{BOARD[:24]}1", "line 2: '1' is not"),
        (f"{OTHER}\n1{BOARD[1:]}", "line 2: '1' is not"),
        (f"{OTHER}\nB,{BOARD[1:]}", "line 2: that is not one board"),
        (f"{OTHER}\n{' '.join(BOARD).replace('u', 'uu', 1)}", "line 2: 26 cells"),
        (f"{OTHER}\n{BOARD[:10]} {BOARD[10:12]}x{BOARD[13:20]} {BOARD[20:]}", "line 2: 'x' is not"),
        ("\n".join(f"> {line}" for line in LINES), "line 1: 6 cells"),
        (f"Rings\n{GRID.replace('lullu', 'luxlu')}", "line 4: 'x' is not"),
        (f"{OTHER} {BOARD[1:]}", "line 1: 24 cells"),
        ("\n".join(line[:4] for line in LINES) + f"\n\n{OTHER}", "line 1: 4 cells, not 5"),
        ("." * 20 + "r.l..", "line 1: column 2 is empty"),
        (rows("." * 25), "no arrows"),
    ],
)
def test_a_near_miss_is_refused_not_passed_over(text, refusal):
    with pytest.raises(InputError, match=refusal):
        read_boards(text)


@pytest.mark.parametrize("text", [DRAWN[1:], DRAWN.replace("v", "x"), DRAWN.replace("\n", "")[1:]])
def test_a_near_miss_in_ascii_arrows_is_refused(text):
    with pytest.raises(InputError, match="line"):
        read_boards(f"{OTHER}\n\n{text}")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("signs", ["△▷▽◁", "上右下左", "∧>∨<", "ˆ>v<", "ordl"])
def test_a_board_in_other_signs_is_refused(signs, layout):
    with pytest.raises(InputError, match=r"line [4-6]: "):
        read_boards(between(layout(spelt(PINWHEEL, signs))))


@given(st.lists(st.characters(categories=["Lo", "Lu", "Ll"]), min_size=4, max_size=4, unique=True), st.booleans())
def test_no_four_letters_make_a_board_vanish(signs, is_grid):
    try:
        assert len(read_boards(between(LAYOUTS[is_grid](spelt(PINWHEEL, "".join(signs)))))) == 3
    except InputError as refusal:
        assert str(refusal).startswith("line ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (spelt(PINWHEEL, "NESW"), "line 4: 'N' is not an arrow"),
        *((rows(PLAYED).replace(".", gap), "line 6: 3 cells, not 5") for gap in "-_・"),
        *((rows(PLAYED).replace(".", gap), f"line 4: '{gap}' is not an arrow") for gap in "0x"),
        (
            "\n".join(",".join(row).replace(".", "") for row in rows(PLAYED).split()),
            "line 4: an empty cell needs a dot",
        ),
        (rows(PLAYED).replace(".", " "), "line 6: 3 cells, not 5"),
        (
            "\n".join(map("   ".join, zip(rows(BOARD).split(), rows(OTHER).split(), strict=True))),
            "line 4: 10 cells, not 5",
        ),
        (f"Level B {rows(PINWHEEL)[:-1].replace(chr(10), ' ')}", "line 4: that is not one board"),
        (f"{rows(PINWHEEL)[:-1].replace(chr(10), ' ')},B", "line 4: that is not one board"),
        (rows(PINWHEEL)[6:], "line 4: 4 rows"),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_boards(between(text))


@pytest.mark.parametrize(
    "text",
    [
        "|-----|-----|-----|-----|-----|",
        "+-----+-----+-----+-----+",
        "├─────┼─────┼─────┼─────┤",
        "\n".join(f"Stage {number}" for number in range(30)),
        json.dumps([False] * 5),
        json.dumps([[number % 5 + 1, number % 3 + 1] for number in range(30)]),
        ",".join("PPAPX" * 6),
        " ".join(["00", "ff", "1f"] * 10),
        "★☆" * 25,
        r'b"\x01\x01\x0b\x0b\x0b\x12\x12\x01"',
        "\n".join(f"// {' '.join(row)}" for row in rows(PINWHEEL).split()),
        "==========Level==========",
        f"{'＝' * 30}\n第１章\n{'＝' * 30}",
        f"{'★☆' * 12} 問題 {'★☆' * 12}",
    ],
)
def test_what_only_has_a_boards_shape_is_passed_over(text):
    assert [board for _, board in read_boards(between(text))] == [BOARD, OTHER]


@pytest.mark.parametrize("cells", [PINWHEEL[:9], spelt(PINWHEEL, "ordl")])
def test_a_faulty_board_in_a_table_is_refused(cells):
    with pytest.raises(InputError, match="line 3: "):
        read_boards(f"Name,Board\nAnn,{BOARD}\nBob,{cells}\nCy,{OTHER}\nTotal,three")


@pytest.mark.parametrize("layout", [*LAYOUTS, ", ".join, lambda board: rows(board).replace("\n", "\n\n")])
@pytest.mark.parametrize("board", [PINWHEEL, PLAYED, "." * 20 + "rl..."])
@pytest.mark.parametrize("around", [between, lambda text: f'name,board\nAnn,{BOARD}\nBob,"{text}"\nCy,{OTHER}'])
def test_a_board_with_one_slip_is_always_refused(layout, board, around):
    text = layout(board)
    for at in (at for at, sign in enumerate(text) if sign in "urdl."):
        for slip in "", "x", "7", "?", text[at] + "u":
            with pytest.raises(InputError, match=r"line \d+: "):
                read_boards(around(text[:at] + slip + text[at + 1 :]))
