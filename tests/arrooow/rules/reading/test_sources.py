import json
import os
import re
from random import Random

import pytest

from game.arrooow.rules.board import rows
from game.arrooow.rules.reading.notation import (
    NamedBoard,
    Pack,
    read_boards,
    read_pack,
    written,
)
from game.arrooow.rules.reading.sources import on_guesses, read_dropped, read_path, read_source
from game.base.common import InputError
from tests.support import BOARD, DATA, OTHER, PINWHEEL

GRID = rows(BOARD)
LAYOUTS = [str, rows, lambda board: rows(board).replace("\n", " "), lambda board: " ".join(rows(board))]


def spelt(board, signs):
    return board.translate(str.maketrans("urdl", signs))


def between(text):
    return f"Ann\n{BOARD}\nBob\n{text}\nCy\n{OTHER}\n"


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
        read_boards(f'{{"board": "{BOARD}"}}\n' * 10_001)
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


@pytest.mark.parametrize("layout", [*LAYOUTS, lambda board: "\n".join(map("\u3000".join, rows(board).split()))])
@pytest.mark.parametrize("signs", ["↑→↓←", "ｕｒｄｌ"])
@pytest.mark.parametrize("encoding", ["cp932", "cp949"])
def test_a_wrong_guess_at_an_encoding_is_named(encoding, signs, layout, tmp_path):
    (tmp_path / "pack.txt").write_bytes(between(layout(spelt(PINWHEEL, signs))).encode(encoding))
    try:
        assert "pack.txt: read as" in on_guesses(read_path(str(tmp_path)))
    except InputError as refusal:
        assert "line 4" in str(refusal)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_arrows_in_shift_jis_with_no_japanese_word_are_read(layout, tmp_path):
    (tmp_path / "pack.txt").write_bytes(between(layout(spelt(PINWHEEL, "↑→↓←"))).encode("cp932"))
    assert [board for _, board in read_path(str(tmp_path)).boards] == [BOARD, PINWHEEL, OTHER]
