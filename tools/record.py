"""Records each README's pictures from the real game.

python -m tools.record
"""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.base.words import LANGUAGES
from tools.player import FRAME, Player

_DOCS = Path(__file__).parent.parent / "docs"
_FRAMES_A_PICTURE = 3
_LOST = ".....udlddlduduudddrdrllu"


def main() -> None:
    with tempfile.TemporaryDirectory() as profile:
        player = Player(Path(profile), 35)
        player.resize((840, 540))
        player.wait(1)
        player.press("shift+h")
        pictures: list[Image.Image] = []
        while "cleared" not in player.title or player.board_screen.view.is_moving:
            player.wait(_FRAMES_A_PICTURE * FRAME)
            pictures.append(Image.frombytes("RGB", player.surface.size, pygame.image.tobytes(player.look(), "RGB")))
        # One palette for all, so that only what moves is stored.
        palette = pictures[15].quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures[13:])
        milliseconds = [round(_FRAMES_A_PICTURE * FRAME * 1000)] * len(rest) + [1500]
        first.save(_DOCS / "solver.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)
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
