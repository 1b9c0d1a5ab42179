"""Kills a game at random moments, and checks that every clear it had announced is in the save.

python -m tools.kills --kills 100 --seed 1
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from game.arrooow.rules.generating.generator import random_board
from game.arrooow.rules.solving.search import dfs
from game.store.progress import Progress


def play_for_ever(folder: Path, seed: int) -> None:
    """The victim: it clears boards as fast as it can, and prints each one once the title says so."""
    from tools.player import Player

    player, rng = Player(folder), Random(seed)
    print("ready", flush=True)
    while True:
        board = random_board(rng)
        player.paste(board)
        player.tap(*dfs(board) or [])
        if "cleared" in player.title:
            print(board, flush=True)


def run(folder: Path, kills: int, seed: int) -> int:
    """Returns how many boards were cleared in all."""
    rng, cleared = Random(seed), set[str]()
    for _ in range(kills):
        line = [sys.executable, "-m", "tools.kills", "--victim", str(folder), "--seed", str(rng.randrange(10**9))]
        with subprocess.Popen(line, cwd=Path(__file__).parent.parent, stdout=subprocess.PIPE, text=True) as victim:
            assert victim.stdout and "ready\n" in victim.stdout
            time.sleep(rng.uniform(0, 0.6))
            victim.kill()
            cleared.update(victim.stdout.read().split())
        progress = Progress(folder / "progress.sqlite3")
        progress.file.close()
        assert not (progress.file.notices or progress.file.trouble)
        assert not [board for board in cleared if f"arrooow stars of mine {board}" not in progress.file.entries]
    return len(cleared)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        play_for_ever(args.victim, args.seed)
    with tempfile.TemporaryDirectory() as folder:
        print(f"{args.kills} kills lost none of {run(Path(folder), args.kills, args.seed):,} cleared boards")


if __name__ == "__main__":
    main()
