"""Renders every screen and state, at the smallest, the usual and the largest size.

python -m tools.screenshots [FOLDER] [--language ja]
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.arrooow.rules.board import legal_taps
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stages
from game.base.words import LANGUAGES
from game.ten.play import rounds
from game.ten.rules.hand import COUNTDOWN, Deal
from tools.player import Player

Script = list[tuple[str, list[str | float]]]  # the name of each scene, with the keys and the waits that lead to it

SIZES = (800, 560), (1120, 720), (3840, 2160)
_LONG_SEARCH = "udrlrrudllrrudrrrrudrrrru"
_MISTAKES = (
    ("alone", "................d...rrd..", 16),
    ("outnumbered-takers", ".....udlddlduduudddrdrllu", 11),
    ("outnumbered-targets", ".....drdurdldurulrdulldud", 10),
    ("blocked-several", ".....duudrdlldlrdldudruld", 8),
    ("blocked", ".....lddldudludrrrulludrd", 7),
    ("search", "..........ul...ud...rl...", 15),
)


def _clear(player: Player) -> None:
    board = player.board_screen.attempt.history.position
    player.tap(*Analysis(board).shortest(board) or [])


def _steps_of_film(player: Player, name: str) -> Iterator[str]:
    film = player.board_screen.film
    assert film
    for number in range(1, len(film.film.steps) + 1):
        player.wait(2.4 if number == 1 else 4)
        yield f"{name}-step-{number}"
        player.press(".")


def _arrooow_stages(player: Player) -> Iterator[str]:
    player.hover(player.spot(20))
    player.wait(1)
    yield "first-stage"
    player.tap(20)
    player.wait(0.5)
    yield "popping"
    player.wait(1.1)
    yield "cleared"
    player.hover((0, 0))
    for stage in 2, 4, 8, 9, 23:
        player.open(stage)
        yield from _steps_of_film(player, f"lesson-{stage}")
    for stage in range(2, 11):
        player.open(stage)
        _clear(player)
    player.press("enter")
    player.wait(2)
    yield "chapter-complete"
    for stage in range(11, 41):
        player.open(stage)
        _clear(player)
        if stage in (33, 37):
            player.wait(3)
            yield f"cleared-{stage}"
    player.press("enter")
    player.wait(5)
    yield "last-stage"
    player.open(37)
    player.wait(1)
    player.hover(player.spot(8))
    yield "long-arrow"
    player.open(14)
    player.tap(0)
    player.wait(1)
    yield "illegal-tap"
    player.open(12)
    player.right_click(21)
    player.wait(1)
    yield "partners"
    player.tie(21, 11)
    player.hover(player.spot(11))
    yield "tie-broken"
    player.hover((0, 0))
    player.open(15)
    for step in "tip", "tap":
        player.press("?")
        player.wait(2)
        yield f"hint-{step}"


def _arrooow_losses(player: Player) -> Iterator[str]:
    player.open(31)
    while taps := legal_taps(player.board_screen.attempt.history.position):
        player.tap(taps[0])
    player.hover((0, 0))
    player.wait(2)
    yield "stuck"
    for name, board, cell in _MISTAKES:
        player.paste(board)
        player.tap(cell)
        player.press("?", "?")
        yield from _steps_of_film(player, f"mistake-{name}")
    player.paste("rlr.. ddr.. dur.l uurrl uurrl")
    player.wait(1)
    yield "unsolvable"


def _arrooow_solver(player: Player) -> Iterator[str]:
    player.open(31)
    player.press("y", "h")
    player.wait(1.8)
    yield "solver-after-rewind"
    player.wait(20)
    yield "solved-by-solver"
    player.open(37)
    player.press("h", ".", ".")
    player.wait(1)
    yield "solver"
    player.paste(_LONG_SEARCH)
    player.press("t", *"." * 17)
    yield "thinking-skips"
    player.press("space")
    player.wait(2)
    yield "thinking"
    player.press("end")
    yield "thought"


def _arrooow_places(player: Player) -> Iterator[str]:
    player.open(37)
    places = {
        "f2": "stages",
        "2": "beyond-reason",
        "3": "my-boards-empty",
        "f3": "endless",
        "f4": "daily",
        "f1": "help",
    }
    for key, name in places.items():
        player.press(key)
        player.wait(0.5)
        yield name
    player.press("f6")
    yield "options"
    player.press("f5", *stages()[37].level[:13])
    yield "editor"
    player.press(*stages()[37].level[13:], "a", "enter", "enter")
    yield "editor-full"
    player.wait(8)
    player.press("h", "right")
    player.wait(1)
    yield "follow"
    player.press("f5", "a")
    yield "add-to-pack"
    player.press("n")
    yield "name"
    player.write("Mazes", "Knot")
    player.paste("rlr.. ddr.. dur.l uurrl uurrl")
    yield "editor-unsolvable"
    player.wait(8)
    player.press("f2", "3")
    yield "my-boards"
    player.press("l")
    yield "all-packs"
    player.press("end", "enter", "e")
    yield "change-pack"
    player.press("f4")
    _clear(player)
    player.wait(3)
    yield "daily-cleared"
    player.press("d", "left", "enter")
    _clear(player)
    player.press("d")
    yield "calendar"
    player.press("f3", "n")
    player.is_patient = False
    player.press("f3", "shift+d", "shift+d")
    yield "dealing"
    player.is_patient, rng = True, Random(1)
    player.paste("Очень длинное имя " * 9 + "\n" + "\n".join(random_board(rng) for _ in range(10_000)))
    player.wait(0.5)
    yield "long-name"
    player.press("f2", "end")
    player.paste("rudul\nlllru\nluxlu\nldrud\nuuuul")
    yield "pack-and-refusal"
    player.wait(8)


def _ten(player: Player) -> Iterator[str]:
    script: Script = [
        ("ten-empty", ["tab", *"23"]),
        ("ten-ways", [*"48", "down"]),
        ("ten-forms", ["e", "right", "down"]),
        ("ten-playback", ["e", "h", ".", "space"]),
        ("ten-no-way", [*"1159"]),
        ("ten-play", [*"1245", "p", *"4/5", "enter", *"2/(1-"]),
        ("ten-refused", [*"3)", "enter"]),
        ("ten-won", ["left", "backspace", *"4/5", "enter", 1]),
        ("ten-hint", ["enter", "?", "?"]),
        ("ten-play-solver", ["h", "."]),
        ("ten-solver-done", [".", ".", 1]),
        ("ten-many-ways", ["f5", *"2348"]),
        ("ten-long-ticket", ["5"]),
        ("ten-five-digits", ["+"]),
        ("ten-target", [*"=1"]),
        ("ten-hidden", ["0", "enter", "o", *"1158"]),
        ("ten-own-impossible", ["o", "f3", *"1159", "enter"]),
        ("ten-daily", ["f4"]),
        ("ten-stages", ["f2"]),
        ("ten-stage", ["right", "right", "enter"]),
        ("ten-stage-hints", [*"???"]),
        ("ten-left-over", [*"8+1+1", "enter"]),
        ("ten-dead-end", ["r", *"8*1", "enter", "z", *"1-8", "enter", "?"]),
        ("ten-stage-won", ["r", *"8+1+1*1", "enter", 1]),
        ("timed-ready", ["f9"]),
        ("timed", ["enter"]),
        ("timed-wrong-call", ["n"]),
        ("timed-paused", ["space"]),
        ("timed-over", ["space", *"s" * 16]),
        ("krypto-timed", [*"ggg", "enter"]),
        ("countdown-rules", ["f3", *"gg", "v"]),
        ("countdown-dealt", ["enter"]),
        ("countdown-play", [*"25 50 75 100 3 6 = 952", "enter", *"100+6", "enter", *"*3", "enter", *"*75", "enter"]),
        ("countdown-hint", ["?", "?"]),
        ("countdown-won", [*"-50", "enter", *"/25", "enter", 1]),
        ("countdown-stopped", ["r", *"(3+6)*100+50", "enter", "s"]),
        ("no-game", [*"ggv", *"9999", "enter"]),
        ("three-cards", ["v", "1", "0", *"nnn", "enter", "h", "."]),
        ("worksheet", ["f8"]),
        ("worksheet-too-few", [*"200", "v", "*", "/", "w", "enter", "d"]),
        ("worksheet-countdown", ["backspace", *"ggg"]),
        ("ten-hands", ["f7"]),
        ("ten-hand-found", [*"1159"]),
        ("ten-hand-chosen", ["i", "pagedown"]),
        ("ten-help", ["f1"]),
        ("ten-rules", ["f5", "v"]),
        ("another-order", ["o", "enter", *"1158"]),
        ("house-rule", ["v", "o", "enter", *"0588"]),
        ("six-digits", [*"123456+", "e", "right"]),
        ("twenty-four", ["e", "g", *"3388"]),
        ("countdown-empty", ["g"]),
        ("countdown-ways", [*"25 50 75 100 3 6"]),
        ("countdown-no-way", ["escape", *"1 3 7 10 25 50=831"]),
        ("krypto", ["g", *"2 8 14 18 23"]),
        ("krypto-play", ["p"]),
    ]
    yield from _follow(player, script)


def _rounds(player: Player) -> Iterator[str]:
    """Every round has the same famous deal, so that the script can answer it."""
    script: Script = [
        ("round-ready", ["f9", *"ggg", *"cc"]),
        ("round-own-cards", ["o", *"25 50 75", "enter"]),
        ("round-turning", ["escape", "escape", "4", 0.5]),
        ("round-target", [2.5]),
        ("round", [2]),
        ("round-refused", [*"3+6=9, 9/100", "enter"]),
        ("round-paused", ["escape", *"(3+6)*100+50", "enter", "space"]),
        ("round-declared", ["space", "s"]),
        ("round-checked", [*"948", "enter"]),
        ("round-revealed", [*"hhhhhh"]),
        ("round-between", ["enter", *"cc"]),
        ("round-last-seconds", ["4", "enter", 22]),
        ("round-time-up", [9]),
        ("round-late-answer", [2, *"(100+6)*3", "enter"]),
        ("round-exact", [*"((100+6)*3*75-50)/25", "enter"]),
        ("round-last", ["n", "4", "enter", "s", "n", "4", "enter", *"(3+6)*(100+75/25)", "enter", "s"]),
        ("rounds-over", ["n"]),
    ]
    with patch.object(rounds, "draw", return_value=Deal((25, 50, 75, 100, 3, 6), COUNTDOWN)):
        yield from _follow(player, script)


def _follow(player: Player, script: Script) -> Iterator[str]:
    for name, keys in script:
        for key in *keys, 0.6:
            if isinstance(key, str):
                player.press(key)
            else:
                player.wait(key)
        yield name


def _light(player: Player) -> Iterator[str]:
    script = [
        ("hands", "f5 g f6 l f7"),
        ("ten", "f5 2 3 4 8"),
        ("round", "f9 r 2 enter"),
        ("stages", "tab f2 1"),
        ("hint", "down right right right right enter r ? ?"),
        ("solver", "h ."),
    ]
    for name, keys in script:
        player.press(*keys.split())
        player.wait(1)
        yield f"light-{name}"


def scenes(player: Player) -> Iterator[str]:
    """Plays through the game, and stops to name each state."""
    for tour in _arrooow_stages, _arrooow_losses, _arrooow_solver, _arrooow_places, _ten, _rounds, _light:
        yield from tour(player)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("screenshots"))
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    args = parser.parse_args()
    folder = args.folder
    with tempfile.TemporaryDirectory() as profile:
        player = Player(Path(profile), language=args.language)
        for number, name in enumerate(scenes(player), 1):
            for size in (*SIZES[::2], SIZES[1]):
                player.resize(size)
                for _ in range(15):  # a large map takes several frames
                    player.look()
                shelf = folder / "{}x{}".format(*size)
                shelf.mkdir(parents=True, exist_ok=True)
                pygame.image.save(player.surface, shelf / f"{number:02}-{name}.png")
            pygame.image.save(pygame.transform.grayscale(player.surface), shelf / f"grey-{number:02}-{name}.png")
        player.quit()
    print(f"{number} scenes in {folder}")


if __name__ == "__main__":
    main()
