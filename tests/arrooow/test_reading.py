import json
from random import Random

import pytest

from game.arrooow.board import rows
from game.arrooow.notation import read_boards
from game.arrooow.sources import read_path, read_source
from game.common import InputError
from tests.support import BOARD, DATA, OTHER
from tools import fuzz

GRID = rows(BOARD)
LINES = GRID.split()
HALF = "...............r....rl..."


def boards(text):
    return [board for _, board in read_boards(text)]


@pytest.mark.parametrize("case", json.loads((DATA / "board-inputs.json").read_bytes()), ids=lambda c: c["case"])
def test_the_listed_inputs(case):
    if "boards" in case:
        assert boards(case["text"]) == case["boards"]
        return
    with pytest.raises(InputError) as refusal:
        read_boards(case["text"])
    line = case["refused_at_line"]
    assert str(refusal.value).startswith(f"line {line}: " * bool(line) + case["cause"])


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
    ("text", "refusal"),
    [
        (GRID.replace("lullu", "luxlu"), "line 3: 'x' is not"),
        (GRID.replace("lullu", "lull"), "line 3: 4 cells, not 5"),
        (GRID.replace("lullu", "lxxlu"), "line 3: 'x' is not"),
        (GRID.replace("lullu", "lu"), "line 3: 2 cells, not 5"),
        (f"{GRID}\nuuuul", "line 1: 6 rows"),
        (" ".join(LINES).replace("lullu", "luxlu"), "line 1: 'x' is not"),
        (" ".join(LINES).replace("rudul", "xudul"), "line 1: 'x' is not"),
        (" ".join(LINES[:4]), "line 1: 20 cells"),
        (f"{OTHER}\n{BOARD[:12]}", "line 2: 12 cells"),
        (f"{OTHER}\n{BOARD[:12]}:{BOARD[13:]}", "line 2: "),
        (f"{OTHER}\n{BOARD[:24]}1", "line 2: '1' is not"),
        (f"{OTHER}\n1{BOARD[1:]}", "line 2: 24 cells"),
        (f"{OTHER} {BOARD[1:]}", "line 1: 24 cells"),
        ("\n".join(line[:4] for line in LINES) + f"\n\n{OTHER}", "line 1: 4 cells, not 5"),
        ("." * 20 + "r.l..", "line 1: column 2 is empty"),
        (rows("." * 25), "no arrows"),
    ],
)
def test_a_near_miss_is_refused_not_passed_over(text, refusal):
    with pytest.raises(InputError, match=refusal):
        read_boards(text)


def test_names():
    text = f'# Warm-up\n{GRID}\nStage 5: {OTHER}\nString[] b = {{\n"{BOARD}",\n/* 7 */ "{OTHER}"}};'
    assert [name for name, _ in read_boards(text)] == ["Warm-up", "Stage 5", "", "7"]


def test_the_originals_open_from_a_java_source(originals, tmp_path):
    spelt = [case["board"].translate(str.maketrans("ud", "tb")) for case in originals]
    listed = "".join(f'\t\t/* {number} */ "{board}", // stage {number}\r\n' for number, board in enumerate(spelt, 1))
    (tmp_path / "Example.java").write_text(
        "import java.util.List;\n/**\n * t: top, b: bottom, l: left, r: right\n * t\n * b\n */\n"
        f"public class Example {{\n\tstatic String[] stages = {{\n{listed}\t}};\n"
        "\tpublic static void main(String... args) {\n\t\tBoard b = new Board(stages[0]);\n\t\tlong t = 0L;\n"
        '\t\tSystem.out.println("--------------------------");\n\t\tb.dd();\n\t}\n}\n'
    )
    assert [board for _, board in read_path(str(tmp_path / "Example.java")).boards] == [c["board"] for c in originals]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_they_are_saved(encoding, tmp_path):
    (tmp_path / "mine.txt").write_bytes(f"Café\r\n{BOARD}\r\n".encode(encoding))
    assert read_path(str(tmp_path / "mine.txt")) == ("mine", [("Café", BOARD)])


def test_a_folder_is_read_in_name_order(tmp_path):
    for name, text in {"b.txt": BOARD, "a.txt": OTHER, "README": "Two boards"}.items():
        (tmp_path / name).write_text(text)
    assert [board for _, board in read_source([str(tmp_path)]).boards] == [OTHER, BOARD]


def test_the_limits(tmp_path):
    assert len(read_boards(f"{BOARD}\n" * 10_000)) == 10_000
    with pytest.raises(InputError, match="more than 10,000 boards"):
        read_boards(f"{BOARD}\n" * 10_001)
    with pytest.raises(InputError, match="more than 1 MiB"):
        read_boards("→" * 400_000)
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(3 << 30)
    with pytest.raises(InputError, match="huge: more than 1 MiB"):
        read_path(str(tmp_path / "huge"))
    (tmp_path / "binary").write_bytes(Random(1).randbytes(50_000))
    with pytest.raises(InputError, match="binary: not a text file"):
        read_path(str(tmp_path / "binary"))


def test_the_readers_give_a_result_or_their_own_error(tmp_path):
    outcomes = fuzz.run(tmp_path, cases=4000, seed=1)
    assert all(outcomes[f"{reader} {end}"] for reader in ("text", "file", "cards") for end in ("read", "refused"))
