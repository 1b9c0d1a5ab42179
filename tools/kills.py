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
from game.store.savefile import SaveFile


def play_for_ever(folder: Path, seed: int) -> None:
    """The victim: it clears boards as fast as it can, and prints each one once the title says so."""
    from tools.player import Player

    player = Player(folder)
    rng = Random(seed)
    print("ready", flush=True)
    while True:
        board = random_board(rng)
        player.paste(board)
        if taps := dfs(board):
            player.tap(*taps)
        if "cleared" in player.title:
            print(board, flush=True)


def _play_until_killed(folder: Path, rng: Random) -> list[str]:
    """Returns the boards that the victim had announced as cleared."""
    line = [sys.executable, "-m", "tools.kills", "--victim", str(folder), "--seed", str(rng.randrange(10**9))]
    with subprocess.Popen(line, cwd=Path(__file__).parent.parent, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        assert "ready\n" in victim.stdout  # this reads its lines until that one comes
        first = victim.stdout.readline()  # so that there is something to lose, however slow the machine is
        time.sleep(rng.uniform(0, 0.6))
        victim.kill()
        return (first + victim.stdout.read()).split()


def run(folder: Path, kills: int, seed: int) -> int:
    """Returns how many boards were cleared in all."""
    rng = Random(seed)
    cleared: set[str] = set()
    for _ in range(kills):
        cleared.update(_play_until_killed(folder, rng))
        file = SaveFile(folder / "progress.sqlite3")
        file.close()
        assert not (file.notices or file.recovery or file.trouble)
        lost = [board for board in cleared if f"arrooow stars of mine {board}" not in file.entries]
        assert not lost, lost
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
        cleared = run(Path(folder), args.kills, args.seed)
    print(f"{args.kills} kills lost none of {cleared:,} cleared boards")


if __name__ == "__main__":
    main()
