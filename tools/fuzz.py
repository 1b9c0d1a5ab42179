"""Feeds the board and card readers damaged input. They must give a sound result, or InputError.

python -m tools.fuzz --cases 1000000 --seed 1
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from game.arrooow.rules.board import rows, settled
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.reading.notation import read_pack, tidy_name, written
from game.arrooow.rules.reading.sources import read_path
from game.base.common import InputError
from game.ten.rules.expression import equation, pretty, steps
from game.ten.rules.hand import COUNTDOWN, KRYPTO, PLAIN, SIZES, TWENTY_FOUR, read_deck, read_signs, read_target
from game.ten.rules.reading.deals import looks_like_hand, read_deal
from game.ten.rules.reading.marking import mark
from game.ten.rules.reading.typed import Typed
from game.ten.rules.solving.answers import solve
from tools import plain

_NOISE = (
    "urdltbUX....  \n\n\r\t,/:=#\"'()[]{}「」×÷^KJ*+-−0123456789²٣９①→ｒ…·İß\0\x85\u2028\ufeff\u0301\ud800😀\u200d\x1b"
)
_ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp932"
_CARD_TEXTS = ["1158", "1 1 5 8", "11-58", "13, 12, 1, 10", "1-13", "9,999", "4 2 K A", "・・19", "D5432"]
_CARD_TEXTS += ["25 50 75 100 3 6", "12345"]
_ONLY_ARITHMETIC = re.compile(r"[ \d()+*/-]+", re.ASCII)
_UNWRITTEN_TIMES = re.compile(r"(?<=[\d)])(?=\()|(?<=\))(?=\d)")  # in `2(3+4)` or `(3+4)2`
_HAND = 2, 3, 4, 8
_FORMS = [form for way in solve(_HAND).ways for form in way.forms()]


def damaged(text: str, rng: Random) -> str:
    """The text with a few signs put in, replaced or taken out, or sometimes with none."""
    for _ in range(rng.choice([0, 1, 1, 2, 5, 30])):
        at = rng.randrange(len(text) + 1)
        noise = rng.choice(_NOISE) if rng.random() < 0.9 else chr(rng.randrange(0x110000))
        added = noise * rng.choice([0, 1, 1, 1, 7])
        removed = rng.choice([0, 1, 1, 6])
        text = text[:at] + added + text[at + removed :]
    return text


def _some_boards(rng: Random) -> str:
    """One board, written up to three times as people write it."""
    board = settled(random_board(rng), rng.sample(range(25), rng.choice([0, 0, 12])))
    spellings = [board, rows(board), ", ".join(board), f'Stage 5: "{board}"', f"# Name\n{rows(board)}\n"]
    spellings += [rows(board).translate(str.maketrans("urdl", "^>v<")), f"name;board\n最初;{board}", f'{board},"a, b"']
    spellings += [f'{{"name": "№1", "board": "{board}"}}', f"# Pack: a\n# Name: b\n{board}"]
    spellings += [
        f"| a | {board} |",
        f"[code]{board}[/code]",
        f'{{"all": [{{"Board": "{board}"}}]}}',
        f"B,{','.join(board)}",
    ]
    spellings += [json.dumps({"a": rows(board).split()}), f"a,{','.join(board).replace('.', '')}\nb,{','.join(board)}"]
    spellings += [f'a,"{rows(board)}"', f"\x1b[32m{board}\x1b[0m", "> " + rows(board).replace("\n", "\n> ")]
    spellings += [board.translate(str.maketrans("urdl", rng.choice(["上右下左", "↑>v<"])))]
    return "\n".join(rng.choices(spellings, k=rng.randint(1, 3)))


def _text(rng: Random, folder: Path) -> None:
    """Whatever is read has settled boards and tidy names, and reads back the same once it is exported."""
    pack = read_pack(damaged(_some_boards(rng), rng), "Pack")
    again = read_pack(written(pack))
    assert (again.name, again.boards) == (pack.name, pack.boards)
    for name, board in pack.boards:
        assert name == tidy_name(name) and len(board) == 25 and set(board) <= set("urdl.")
        assert settled(board, []) == board


def _file(rng: Random, folder: Path) -> None:
    """A file with damaged bytes, which may be cut short, gives some boards or is refused."""
    data = bytearray(_some_boards(rng).encode(rng.choice(_ENCODINGS), "replace"))
    for _ in range(rng.choice([0, 1, 3, 40])):
        data[rng.randrange(len(data))] = rng.randrange(256)
    length = rng.choice([len(data), len(data), rng.randrange(len(data))])
    (folder / "case").write_bytes(data[:length])
    assert read_path(str(folder / "case")).boards


def _cards(rng: Random, folder: Path) -> None:
    """The readers of cards, decks, signs and targets raise nothing but InputError."""
    text = damaged(rng.choice(_CARD_TEXTS), rng)
    looks_like_hand(text)
    readers: list[Callable[[str], object]] = [read_deal, read_deal, read_deck, read_signs, read_target]
    rng.choice(readers)(text)


def _keys(rng: Random, folder: Path) -> None:
    """Whatever is typed a key at a time gives cards of the deck, and no more than fit."""
    rules = rng.choice([PLAIN, TWENTY_FOUR, COUNTDOWN, KRYPTO])._replace(size=rng.choice(SIZES))
    typed = Typed(rules.size)
    for key in rng.choices("00111223557  tk<+", k=rng.randrange(16)):
        if key == "<":
            typed = typed.erased()
        elif key == "+":
            typed = typed.added(1, rules)
        else:
            typed = typed.pressed(key, rules)
        assert len(typed.cards) <= typed.size and set(typed.cards) <= set(rules.deck)


def _answer(rng: Random, folder: Path) -> None:
    """Only an answer that a plain reading of its characters finds right may be marked right."""
    form = rng.choice(_FORMS)
    latex = form.text.replace("*", r"\times ").replace("8/4", r"\frac{8}{4}")
    spellings = [form.text, pretty(form), f"{form.text} = 10", ", ".join(map(equation, steps(form))), f"${latex}$"]
    text = damaged(rng.choice(spellings), rng)
    if mark(text, _HAND, PLAIN).right and _ONLY_ARITHMETIC.fullmatch(text):
        bare = _UNWRITTEN_TIMES.sub("*", text.replace(" ", ""))
        assert sorted(map(int, re.findall(r"\d+", text))) == sorted(_HAND) and plain.value(bare) == 10, text


def run(folder: Path, cases: int, seed: int) -> Counter[str]:
    """How many cases each reader read and refused. A fault raises."""
    rng = Random(seed)
    outcomes = Counter[str]()
    for reader in rng.choices([_text, _file, _cards, _keys, _answer], weights=[4, 1, 2, 1, 3], k=cases):
        name = reader.__name__.removeprefix("_")
        try:
            reader(rng, folder)
            outcomes[f"{name} read"] += 1
        except InputError as refusal:
            assert str(refusal).isprintable()
            outcomes[f"{name} refused"] += 1
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        outcomes = run(Path(folder), args.cases, args.seed)
    print(f"{args.cases:,} cases and no fault:", ", ".join(f"{name} {n:,}" for name, n in sorted(outcomes.items())))


if __name__ == "__main__":
    main()
