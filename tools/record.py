"""Records the pictures of the READMEs and the guides from the real game.

python -m tools.record
"""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.arrooow.rules.solving.analysis import Analysis
from game.base.words import LANGUAGES
from tools.player import Player

_DOCS = Path(__file__).parent.parent / "docs"
_SECONDS_A_PICTURE = 0.04
_LOST = ".....udlddlduduudddrdrllu"


def _record_a_game(player: Player) -> None:
    """A player points at each tap of a shortest solution, and makes it."""
    pictures: list[Image.Image] = []

    def watch(seconds: float) -> None:
        for _ in range(round(seconds / _SECONDS_A_PICTURE)):
            player.wait(_SECONDS_A_PICTURE)
            pictures.append(Image.frombytes("RGB", player.surface.size, pygame.image.tobytes(player.look(), "RGB")))

    player.resize((840, 540))
    player.wait(1)
    board = player.board_screen.attempt.level
    for number, cell in enumerate(Analysis(board).shortest(board) or []):
        player.hover(player.spot(cell))
        watch(0.7 if number else 1.5)
        player.tap(cell)
        player.hover((0, 0))
        while player.board_screen.view.is_moving:
            watch(_SECONDS_A_PICTURE)
    watch(3.5)
    # One palette for all, so that only what moves is stored.
    sample = Image.new("RGB", (840, 540 * 3))
    for index, picture in enumerate((pictures[0], pictures[-65], pictures[-1])):
        sample.paste(picture, (0, 540 * index))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(_DOCS / "long-arrow.gif", save_all=True, append_images=rest, duration=_SECONDS_A_PICTURE * 1000, loop=0)


def _record_the_guides(player: Player) -> None:
    def save(name: str) -> None:
        pygame.image.save(player.look(), _DOCS / f"{name}.png")

    player.resize((840, 540))
    player.open(12)
    player.right_click(21)
    player.wait(1)
    save("partners")
    for name, stage, step in ("too-few", 16, 2), ("in-the-way", 21, 3), ("underneath", 23, 2):
        player.open(stage)
        player.press(*"." * step)
        player.wait(2)
        save(name)
    player.open(37)
    player.press("h", ".", ".")
    player.wait(1)
    save("solver")
    player.press("tab", *"2348", "p")
    player.wait(1)
    player.drag((580, 300), (500, 300), (415, 335))
    player.wait(1)
    save("drag")


def main() -> None:
    with tempfile.TemporaryDirectory() as profile:
        player = Player(Path(profile), 37)
        _record_a_game(player)
        player.quit()
    with tempfile.TemporaryDirectory() as profile:
        player = Player(Path(profile))
        _record_the_guides(player)
        player.quit()
    for language in LANGUAGES:
        with tempfile.TemporaryDirectory() as profile:
            player, ending = (
                Player(Path(profile), language=language),
                ".png" if language == "en" else f".{language}.png",
            )
            player.paste(_LOST)
            player.tap(11)
            player.press("?", "b", ".", ".")
            player.wait(4)
            player.hover((0, 0))
            pygame.image.save(player.look(), _DOCS / f"lost{ending}")
            player.press("tab", *"2348", "down")
            pygame.image.save(player.look(), _DOCS / f"make-10{ending}")
            player.quit()


if __name__ == "__main__":
    main()
