import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arrooow.rules.board import rows
from game.arrooow.rules.reading.notation import (
    NamedBoard,
    NoBoardError,
    Pack,
    read_boards,
    read_pack,
    tidy_name,
    written,
)
from game.base.common import InputError
from tests.arrooow.samples import amount
from tests.support import BOARD, DATA, OTHER, PINWHEEL

GRID = rows(BOARD)
HALF = "...............r....rl..."
FAMILY, HEART = "👨\u200d👩\u200d👧", "❤\ufe0f"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NAMES = ['First "one"', '"A" or "B"', "Hard [v2]", "[v2] Hard", "C#", "#1", "-1", "A-", "5*", "Wait...", "'90s", ".NET"]
NAMES += [FAMILY, f"We {HEART}", "1\ufe0f\u20e3", SCOTLAND, "New \U0001fae9", "می\u200cروم", "Ｎｏ１"]


def boards(text):
    return [board for _, board in read_boards(text)]


def spelt(board, signs):
    return board.translate(str.maketrans("urdl", signs))


def between(text):
    return f"Ann\n{BOARD}\nBob\n{text}\nCy\n{OTHER}\n"


@pytest.mark.parametrize("case", json.loads((DATA / "board-inputs.json").read_bytes()), ids=lambda c: c["case"])
def test_the_listed_inputs(case):
    if "boards" in case:
        assert boards(case["text"]) == case["boards"]
        return
    with pytest.raises(InputError) as refusal:
        read_boards(case["text"])
    line = case["refused_at_line"]
    assert str(refusal.value).startswith(f"line {line}: " * bool(line) + case["cause"])


def test_names():
    text = f'# Warm-up\n{GRID}\nStage 5: {OTHER}\nString[] b = {{\n"{BOARD}",\n/* 7 */ "{OTHER}"}};'
    assert [name for name, _ in read_boards(text)] == ["Warm-up", "Stage 5", "", "7"]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("heading", [[], [["Name", "Board", "Par"]], [["My boards"], [], ["name", "board", "par"]]])
@pytest.mark.parametrize("order", [(0, 1), (1, 0), (2, 1, 0)])
def test_each_board_of_a_table_keeps_its_own_name(delimiter, heading, order):
    named = [('Rings, "big"; №1', BOARD), ("", OTHER), ("Brutal", GRID)]
    records = [[record[at] for at in order] if record[1:] else record for record in heading]
    records += [[(name, board, "7" * bool(name))[at] for at in order] for name, board in named]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(records)
    assert read_boards(text.getvalue()) == [named[0], named[1], ("Brutal", BOARD)]


def test_a_near_miss_in_a_table_or_in_json_is_refused_with_its_line():
    for text in (
        f"name,board\nA,{BOARD}\nB,{OTHER[1:]}",
        "\n".join(json.dumps({"board": b}) for b in (BOARD, BOARD, OTHER[1:])),
    ):
        with pytest.raises(InputError, match="line 3: 24 cells"):
            read_boards(text)


def test_json_as_a_list_keeps_its_names():
    named = [("a = {b}", BOARD), ("矢", OTHER)]
    assert read_boards(json.dumps([{"board": board, "name": name} for name, board in named], indent=2)) == named


@settings(max_examples=amount(25, 200))
@given(
    st.lists(st.one_of(st.text(), st.sampled_from([BOARD, "lullu", "a,b", "", "# Pack: x"])), min_size=2, max_size=5)
)
def test_an_exported_pack_reads_back_the_same_whatever_its_names(names):
    title, *names = map(tidy_name, names)
    pack = Pack(title or "Pack", [NamedBoard(name, (BOARD, HALF)[at % 2]) for at, name in enumerate(names)], True)
    assert read_pack(written(pack)) == pack


def test_a_name_is_the_same_however_it_was_saved():
    text = f"board\n{BOARD}\n\x1b[32mCafe\u0301\x1b[0m\n{OTHER}"
    assert read_boards(text) == [("", BOARD), ("Café", OTHER)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (json.dumps({"board": BOARD, "more": [{"board": OTHER}]}), ["", ""]),
        (f"# Name: Rings: {BOARD}\n{OTHER}", ["Name: Rings", ""]),
        (f"Rings\n{BOARD}\nHard\n{OTHER}, tricky", ["Rings", "Hard"]),
    ],
    ids=["nested JSON", "a label", "a note"],
)
def test_what_only_resembles_a_table_or_a_drawing_is_read_as_plain_text(text, names):
    assert read_boards(text) == list(zip(names, [BOARD, OTHER], strict=True))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_keeps_every_character(name):
    csv.writer(table := io.StringIO()).writerows([["name", "board"], [name, BOARD]])
    texts = [f"{name}\n{GRID}", f"# {name}\n{BOARD}", f'{name}: "{BOARD}"', f"{name} - {BOARD}", table.getvalue()]
    texts += [json.dumps({"name": name, "board": BOARD}), written(Pack("Pack", [NamedBoard(name, BOARD)]))]
    for text in texts:
        assert read_boards(text) == [(name, BOARD)], text


@pytest.mark.parametrize("line", ['"Ann"', "## Ann", "#Ann", "/* Ann */", "// Ann:", "- Ann"])
def test_the_marks_around_a_name_are_no_part_of_it(line):
    assert read_boards(f"{line}\n{BOARD}") == [("Ann", BOARD)]


def test_a_pack_with_no_name_reads_back_with_the_names_of_its_boards():
    pack = Pack("", [NamedBoard("a = {b}", BOARD)])
    assert read_pack(written(pack)) == pack


def test_a_line_break_in_a_field_moves_neither_a_name_nor_a_line_number():
    text = f'Name,Note,Board\nAnn,"one\ntwo",{BOARD}\nBob,,"{GRID}"\n'
    assert read_boards(text) == [("Ann", BOARD), ("Bob", BOARD)]
    with pytest.raises(InputError, match="line 9: 24 cells"):
        read_boards(f"{text}Cy,,{OTHER[1:]}")


@pytest.mark.parametrize("text", ["8/(1-1/5)", "1 1 5 8", "11-58", "・・19", "(9 × 9 + 9) ÷ 9 = 10", "." * 25, ""])
def test_text_with_nothing_like_a_board_has_an_error_of_its_own(text):
    with pytest.raises(NoBoardError):
        read_boards(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (spelt(PINWHEEL, "↑>v<"), "Bob"),
        (rows(spelt(PINWHEEL, "u>v<")), "Bob"),
        (spelt(PINWHEEL, "^>v<").replace(">", "&gt;").replace("<", "&lt;"), "Bob"),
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


def test_an_old_line_break_in_a_board_of_json_is_a_line_break():
    assert read_boards(json.dumps({"board": f"Ann\r{BOARD},x"})) == [("", BOARD)]


@pytest.mark.parametrize("case", json.loads((DATA / "board-records.json").read_bytes()), ids=lambda case: case["case"])
def test_no_board_of_a_record_is_passed_over(case):
    if "boards" in case:
        assert read_boards(case["text"]) == list(zip(case["names"], case["boards"], strict=True))
        return
    cause = case["refused"].replace(" has ", ": ") if case["refused"].startswith("line") else "line 1: "
    with pytest.raises(InputError, match=cause):
        read_boards(case["text"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([{"taps": ["a", "b"], "board": BOARD}, {"board": "dd"}], indent=1), "line 10: 2 cells"),
        (json.dumps([{"board": BOARD}, {"board": OTHER}])[:-30], "line 1: the JSON is faulty"),
        (json.dumps({"Ann": BOARD, "Bob": spelt(OTHER, "↑→↓←")})[:-9], "line 1: the JSON is faulty"),
        (f"name,board\nAnn,\nBob,{BOARD}", "line 2: a board is missing"),
        (f"Ann,,,,dd,rr\nBob,{GRID.replace(chr(10), ',')}", "line 1: 4 cells"),
        (f"Ann,{','.join(BOARD)}\nBob,u,{','.join(OTHER)}", "line 2: 26 cells"),
        (f"# Pack: P\n{BOARD}\n# Name: Bob\n", "line 3: a board is missing"),
    ],
)
def test_what_is_declared_to_be_a_board_is_read_or_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_boards(text)


@pytest.mark.parametrize(
    "text",
    [
        f'{{"Ann": "{BOARD}", "Ann": "{OTHER}"}}',
        f"name,board,mirror\nAnn,{BOARD},\n\n{OTHER}",
        f"call(name, board, 7)\ncall(one, two, 8)\nboards = [\n  '{BOARD}',\n  '{OTHER}',\n]",
        f'[\n  "{BOARD}",  # Ann\n  "{OTHER}",\n]',
        "\n".join(json.dumps(list(row)) for row in rows(BOARD).split() + rows(OTHER).split()),
        f"[code]{BOARD}[/code]\n```text\n{rows(OTHER)}\n```",
    ],
    ids=["a key twice", "under a table", "like a heading", "like JSON", "rows as JSON Lines", "markup"],
)
def test_no_board_is_lost_to_the_kind_of_its_text(text):
    assert boards(text) == [BOARD, OTHER]


def test_five_lines_of_25_cells_are_five_boards():
    assert boards(f"{' '.join(GRID.split())}\n" * 5) == [BOARD] * 5
