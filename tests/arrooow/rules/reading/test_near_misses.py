"""What is meant as a board is read, with its own name, or refused with its line."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arrooow.rules.board import rows
from game.arrooow.rules.reading.notation import read_boards
from game.arrooow.rules.reading.sources import on_guesses, read_path
from game.base.common import InputError
from tests.support import BOARD, OTHER, PINWHEEL

LAYOUTS = [str, rows, lambda board: rows(board).replace("\n", " "), lambda board: " ".join(rows(board))]
HALF = "..........dll..dru..rru.."


def spelt(board, signs):
    return board.translate(str.maketrans("urdl", signs))


def between(text):
    return f"Ann\n{BOARD}\nBob\n{text}\nCy\n{OTHER}\n"


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("signs", ["△▷▽◁", "上右下左", "∧>∨<", "ˆ>v<", "ordl"])
def test_a_board_in_other_signs_is_refused(signs, layout):
    with pytest.raises(InputError, match=r"line 4: "):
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
        (rows("?" * 25), r"line 4: '\?' is not an arrow"),
        *((rows(HALF).replace(".", gap), f"line 4: '{gap}' is not an arrow") for gap in "-_0x・"),
        ("\n".join(",".join(row).replace(".", "") for row in rows(HALF).split()), "line 6: an empty cell needs a dot"),
        (rows(HALF).replace(".", " "), "line 6: an empty cell needs a dot"),
        (
            "\n".join(map("   ".join, zip(rows(BOARD).split(), rows(OTHER).split(), strict=True))),
            "line 4: 10 cells, not 5",
        ),
        (f"Level B {rows(PINWHEEL)[:-1].replace(chr(10), ' ')}", "line 4: 24 cells"),
        (f"{rows(PINWHEEL)[:-1].replace(chr(10), ' ')},B", "line 4: 24 cells"),
        ("\n".join(map(" ".join, map(str.__add__, "ACEGI", rows(PINWHEEL).split()))), "line 6: 'E' is not an arrow"),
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


@pytest.mark.parametrize("layout", [*LAYOUTS, lambda board: "\n".join(map("\u3000".join, rows(board).split()))])
@pytest.mark.parametrize("signs", ["↑→↓←", "ｕｒｄｌ"])
@pytest.mark.parametrize("encoding", ["cp932", "cp949"])
def test_a_wrong_guess_at_an_encoding_is_named(encoding, signs, layout, tmp_path):
    (tmp_path / "pack.txt").write_bytes(between(layout(spelt(PINWHEEL, signs))).encode(encoding))
    try:
        assert "pack.txt: read as" in on_guesses(read_path(str(tmp_path)))
    except InputError as refusal:
        assert "line 4" in str(refusal) and "save it as UTF-8" in str(refusal)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_arrows_in_shift_jis_with_no_japanese_word_are_read(layout, tmp_path):
    (tmp_path / "pack.txt").write_bytes(between(layout(spelt(PINWHEEL, "↑→↓←"))).encode("cp932"))
    assert [board for _, board in read_path(str(tmp_path)).boards] == [BOARD, PINWHEEL, OTHER]


@pytest.mark.parametrize("cells", [PINWHEEL[:9], spelt(PINWHEEL, "ordl")])
def test_a_faulty_board_in_a_table_is_refused(cells):
    with pytest.raises(InputError, match="line 3: "):
        read_boards(f"Name,Board\nAnn,{BOARD}\nBob,{cells}\nCy,{OTHER}\nTotal,three")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (spelt(PINWHEEL, "↑>v<"), "Bob"),
        (rows(spelt(PINWHEEL, "u>v<")), "Bob"),
        (spelt(PINWHEEL, "^>v<").replace(">", "&gt;").replace("<", "&lt;"), "Bob"),
        (f"[code]{PINWHEEL}[/code]", "Bob"),
        (f"```text\n{rows(PINWHEEL)}\n```", "Bob"),
        (f"Puzzle D - {rows(PINWHEEL).replace(chr(10), '/')}", "Puzzle D"),
        (f"Burt {' '.join(PINWHEEL)}", "Burt"),
    ],
)
def test_a_board_as_it_comes_from_a_forum(text, name):
    assert read_boards(between(text)) == [("Ann", BOARD), (name, PINWHEEL), ("Cy", OTHER)]


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("Difficulty,Board,Stage", "easy,{board},{name}"),
        ("Timestamp,Student,Board", "12/1/2026 9:00 AM,{name},{board}"),
        ("Username,Name,Board", "someone,{name},{board}"),
        ("難易度,タイトル,盤面", "簡単,{name},{board}"),
        ("My boards\nWeek 1", "{board},{name}"),
        ("", "{board},{name},easy; short"),
        ("R1,R2,R3,R4,R5,Name", "{rows},{name}"),
        ("", "{cells},{name}"),
        ("| Board | Note | Name |\n|---|---|---|", "| {board} | easy | {name} |"),
        ("$ arrooow solve pack.txt --json", '{{"name": "{name}", "board": "{board}"}}'),
    ],
)
def test_each_row_keeps_its_own_name(head, row):
    named = [("Ann", BOARD), ("Bob", OTHER)]
    lines = [
        row.format(name=name, board=board, rows=",".join(rows(board).split()), cells=",".join(board))
        for name, board in named
    ]
    assert read_boards("\n".join([head, *lines])) == named


def test_json_keeps_its_names_at_any_depth():
    text = json.dumps(
        {"name": "Pack", "boards": [{"Name": "Ann", "Board": BOARD}, {"board": OTHER, "title": "Bob"}]}, indent=2
    )
    assert read_boards(text) == [("Ann", BOARD), ("Bob", OTHER)]


@pytest.mark.parametrize("heading", ["Puzzle", "盤面"])
def test_the_heading_of_a_lone_column_names_no_board(heading):
    assert read_boards(f"{heading}\n{BOARD}\n{OTHER}") == [("", BOARD), ("", OTHER)]
