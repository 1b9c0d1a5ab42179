import csv
import io
import json
import os
import re
import sys
import tracemalloc
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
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
from game.arrooow.rules.reading.sources import read_dropped, read_path, read_source
from game.base.common import InputError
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
        f"Is it {BOARD}?",
        f"<board>{' '.join(BOARD)}</board>",
        f'b,"{" ".join(BOARD)}"',
        "\n".join(f"> {line}" for line in LINES),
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
        (f"{OTHER}\n1{BOARD[1:]}", "line 2: '1' is not"),
        (f"{OTHER}\nB,{BOARD[1:]}", "line 2: 24 cells"),
        (f"{OTHER}\n{' '.join(BOARD).replace('u', 'uu', 1)}", "line 2: 26 cells"),
        (f"{OTHER}\n{BOARD[:10]} {BOARD[10:12]}x{BOARD[13:20]} {BOARD[20:]}", "line 2: 'x' is not"),
        ("\n".join(f"> {line}" for line in LINES).replace("lullu", "lull"), "line 3: 4 cells"),
        (f"{OTHER}\n{BOARD[:15]}andmanyotherwords", "line 2: "),
        ("123456rudul\n123456lllru", "line 1: that is not one board"),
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
    guesses = {"mine.txt": "Windows-1252"} if encoding == "cp1252" else {}
    assert read_path(str(tmp_path / "mine.txt")) == Pack("mine", [("Café", BOARD)], guesses=guesses)


def test_a_guess_at_an_encoding_is_told_in_one_line_wherever_the_file_is_opened(tmp_path, capsys, player):
    (path := tmp_path / "table.csv").write_bytes(f"name,board\r\n問題1,{BOARD}\r\n".encode("cp932"))
    player.open(read_source([str(path)]))
    [line] = capsys.readouterr().err.splitlines()
    assert re.fullmatch(r"arrooow: table.csv: read as \S+, which is a guess; saving as UTF-8 avoids the doubt.", line)
    assert line.removeprefix("arrooow: ") in player.read()
    player.wait(20)
    player.drop(path)
    assert line.removeprefix("arrooow: ") in player.read()


def test_a_folder_is_read_in_name_order(tmp_path):
    for name, text in {"b.txt": BOARD, "a.txt": OTHER, "README": "Two boards"}.items():
        (tmp_path / name).write_text(text)
    assert [board for _, board in read_source([str(tmp_path)]).boards] == [OTHER, BOARD]


def test_the_limits(tmp_path):
    assert len(read_boards(f"{BOARD}\n" * 10_000)) == 10_000
    with pytest.raises(InputError, match="more than 10,000 boards"):
        read_boards(f"{BOARD}\n" * 10_001)
    with pytest.raises(InputError, match="more than 10,000 boards"):
        read_boards('{"board": "not yet made"}\n' * 10_001)
    with pytest.raises(InputError, match="more than 1 MiB"):
        read_boards("→" * 400_000)
    with open(tmp_path / "huge", "wb") as file:
        file.write(b"text " * 300_000)
        file.truncate(3 << 30)
    with pytest.raises(InputError, match="huge: more than 1 MiB"):
        read_path(str(tmp_path / "huge"))
    (tmp_path / "binary").write_bytes(Random(1).randbytes(50_000))
    with pytest.raises(InputError, match="binary: not a text file"):
        read_path(str(tmp_path / "binary"))


@pytest.mark.parametrize(
    ("name", "encoding"), [("x" * 73, "utf-8"), ("𠮷" * 80, "utf-8-sig"), ("𠮷" * 80, "utf-16")], ids=range(3)
)
def test_the_largest_pack_opens_as_it_was_exported_or_as_an_editor_saves_it(tmp_path, name, encoding):
    pack = Pack("Large", [*[NamedBoard(name, BOARD)] * 9_999, NamedBoard("Łódź", OTHER)], is_exported=True)
    (tmp_path / "pack.txt").write_text(written(pack), encoding, newline="\r\n")
    assert read_path(str(tmp_path / "pack.txt")) == pack


def test_an_exported_pack_has_a_limit_too(tmp_path):
    (tmp_path / "pack.txt").write_text(text := f"# Pack: Large\n{BOARD}\n" + "text " * 900_000)
    for read in lambda: read_pack(text), lambda: read_path(str(tmp_path / "pack.txt")):
        with pytest.raises(InputError, match="more than 4 MiB"):
            read()


def test_the_readers_give_a_result_or_their_own_error(tmp_path):
    outcomes = fuzz.run(tmp_path, cases=4000, seed=1)
    assert all(outcomes[f"{reader} {end}"] for reader in ("text", "file", "cards") for end in ("read", "refused"))


@pytest.mark.parametrize("case", json.loads((DATA / "board-files.json").read_bytes()), ids=lambda case: case["case"])
def test_the_listed_files(case, tmp_path):
    (tmp_path / "pack.txt").write_bytes(case["text"].encode(case.get("encoding", "utf-8")))
    for path in tmp_path / "pack.txt", tmp_path:
        names, found = zip(*read_path(str(path)).boards, strict=True)
        assert (list(found), list(names)) == (case["boards"], case.get("names", list(names)))


@pytest.mark.parametrize("encoding", ["cp932", "cp949", "utf-16-le"])
def test_japanese_and_korean_files_give_their_boards(encoding, tmp_path):
    name = "첫 번째 문제" if encoding == "cp949" else "最初の問題です"
    (tmp_path / "pack.txt").write_bytes(f"{name}\r\n{GRID}\r\n{name}: {OTHER}".encode(encoding))
    assert [board for _, board in read_path(str(tmp_path / "pack.txt")).boards] == [BOARD, OTHER]


DRAWN = GRID.translate(str.maketrans("urdl", "^>v<"))


@pytest.mark.parametrize(
    "text", [DRAWN, DRAWN.upper(), DRAWN.replace("\n", ""), DRAWN.replace("\n", " "), " ".join(DRAWN)]
)
def test_arrows_drawn_in_ascii(text):
    assert boards(f"Heading\n^^^^^^^\n> quoted: {OTHER}\n<b>List<Board></b> >>> x\n\n{text}") == [OTHER, BOARD]


@pytest.mark.parametrize("text", [DRAWN[1:], DRAWN.replace("v", "x"), DRAWN.replace("\n", "")[1:]])
def test_a_near_miss_in_ascii_arrows_is_refused(text):
    with pytest.raises(InputError, match="line"):
        read_boards(f"{OTHER}\n\n{text}")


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


@given(
    st.lists(st.one_of(st.text(), st.sampled_from([BOARD, "lullu", "a,b", "", "# Pack: x"])), min_size=2, max_size=5)
)
def test_an_exported_pack_reads_back_the_same_whatever_its_names(names):
    title, *names = map(tidy_name, names)
    pack = Pack(title or "Pack", [NamedBoard(name, (BOARD, HALF)[at % 2]) for at, name in enumerate(names)], True)
    assert read_pack(written(pack)) == pack


def test_a_folder_is_sorted_as_people_count_and_says_what_it_passed_over(tmp_path, capsys):
    (tmp_path / "stage10.txt").write_text(BOARD)
    (tmp_path / "Stage2.txt").write_text(OTHER)
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0" + Random(1).randbytes(3_000_000))
    assert [board for _, board in read_source([str(tmp_path)]).boards] == [OTHER, BOARD]
    assert capsys.readouterr().err == "arrooow: passed over photo.jpg: not a text file\n"


def test_a_folder_inside_a_folder_is_not_passed_over_in_silence(tmp_path, capsys):
    for folder in tmp_path, tmp_path / "more", tmp_path / ".git":
        folder.mkdir(exist_ok=True)
        (folder / "board.txt").write_text(BOARD)
    assert len(read_source([str(tmp_path)]).boards) == 1
    assert capsys.readouterr().err == "arrooow: passed over more: a folder inside the folder\n"


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe and a link")
def test_a_pipe_or_a_broken_link_in_a_folder_is_named(tmp_path):
    (tmp_path / "board.txt").write_text(BOARD)
    (tmp_path / "link: old").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe")
    assert read_dropped([str(tmp_path)])[1] == ["link: old", "pipe"]


def test_a_name_is_the_same_however_it_was_saved():
    text = f"board\n{BOARD}\n\x1b[32mCafe\u0301\x1b[0m\n{OTHER}"
    assert read_boards(text) == [("", BOARD), ("Café", OTHER)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (json.dumps({"board": BOARD, "more": [{"board": OTHER}]}), ["", ""]),
        (json.dumps({"board": "Level 1", "cells": f"{BOARD} {OTHER}"}), ["", ""]),
        (f"# Name: Rings: {BOARD}\n{OTHER}", ["Name: Rings", ""]),
        (f"Rings\n{BOARD}\nHard\n{OTHER}, tricky", ["Rings", "Hard"]),
        (f"Title\n^^^^^\n{GRID}\nOther\n^^^^^\n{OTHER}", ["Title", "Other"]),
        (f"{', '.join(BOARD)}, : {OTHER}", ["", ""]),
    ],
    ids=["nested JSON", "other keys", "a label", "a note", "an underline", "cells as fields"],
)
def test_what_only_resembles_a_table_or_a_drawing_is_read_as_plain_text(text, names):
    assert read_boards(text) == list(zip(names, [BOARD, OTHER], strict=True))


def test_a_letter_among_spaced_ascii_arrows_loses_no_board():
    assert boards(f"{OTHER}\n{' '.join(DRAWN.replace(chr(10), '').replace('v', 'd', 1))}") == [OTHER, BOARD]


FAMILY, HEART = "👨\u200d👩\u200d👧", "❤\ufe0f"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NAMES = ['First "one"', '"A" or "B"', "Hard [v2]", "[v2] Hard", "C#", "#1", "-1", "A-", "5*", "Wait...", "'90s", ".NET"]
NAMES += [FAMILY, f"We {HEART}", "1\ufe0f\u20e3", SCOTLAND, "New \U0001fae9", "می\u200cروم", "Ｎｏ１"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_keeps_every_character(name):
    csv.writer(table := io.StringIO()).writerows([["name", "board"], [name, BOARD]])
    texts = [f"{name}\n{GRID}", f"# {name}\n{BOARD}", f'{name}: "{BOARD}"', f"{name} - {BOARD}", table.getvalue()]
    texts += [json.dumps({"name": name, "board": BOARD}), written(Pack("Pack", [NamedBoard(name, BOARD)]))]
    for text in texts:
        assert read_boards(text) == [(name, BOARD)], text


@pytest.mark.parametrize("line", ['"Ann"', "[Ann]", "## Ann", "#Ann", "/* Ann */", "// Ann:", "**Ann:**", "- Ann"])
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("code", ["\x1b[1;32m", "\x1b[38:5:2m", "\x1b[m\x1b[K", "\x1b(B\x1b[m", "\x1b]0;title\a"])
def test_a_file_with_a_terminals_codes_is_text(code, encoding, tmp_path):
    for name in "Ann", "Café":
        (tmp_path / "log.txt").write_bytes(f"{code}{name}{code}\n{code.join(BOARD)}\n".encode(encoding))
        [(found, board)] = read_path(str(tmp_path / "log.txt")).boards
        assert board == BOARD and (found == name or (name, encoding) == ("Café", "cp1252"))  # which is only a guess


@pytest.mark.parametrize("text", ["8/(1-1/5)", "1 1 5 8", "11-58", "・・19", "(9 × 9 + 9) ÷ 9 = 10", "." * 25, ""])
def test_text_with_nothing_like_a_board_has_an_error_of_its_own(text):
    with pytest.raises(NoBoardError):
        read_boards(text)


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


@pytest.mark.parametrize("filler", ["\n", "a,", "a\n", "u\n", "u", "a,b\n", "{}", "é ", "\ufdfa"])
def test_filler_takes_no_more_steps_than_boards_and_little_memory(filler):
    size = 50_000
    steps, memory = cost(f"{BOARD}\n{filler * (size // len(filler.encode()))}")
    assert steps < cost(f"{'Stage':74}\n{BOARD}\n" * (size // 100))[0]
    assert memory < 40 * size
