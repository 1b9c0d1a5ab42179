"""A seeded random player, which sends events to every screen and checks that nothing breaks.

python -m tools.monkey --events 500000 --seed 1
"""

import argparse
import sqlite3
import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, Board, arrow_count, legal_taps
from game.arrooow.rules.generating.generator import random_board
from game.arrooow.screens.board_screen import BoardScreen
from game.store.settings import LIGHT_THEME
from game.ten.play.attempt import HandAttempt
from game.ten.rules.table import places
from game.ten.screens.all_hands_screen import AllHandsScreen
from game.ten.screens.hand_screen import HandScreen
from game.ten.screens.table_view import card_rect
from game.ui.app import fit
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD, PAGE
from game.ui.kit.theme import DARK, LIGHT, rgb
from tools import plain
from tools.player import FRAME, Player, key_events

_KEYS = [*"hhhzzzyrbctnkxudlpojqgwiaeesfv0123456789.,+-*/()?[]", *["enter", "space", "up", "down", "left", "right"] * 2]
_KEYS += [
    "shift+h",
    "shift+d",
    "shift+left",
    "shift+up",
    "shift+down",
    "pageup",
    "backspace",
    "delete",
    "escape",
    "pagedown",
    "home",
    "end",
    "ctrl+c",
]
_PLACES = ["tab", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f11", "m"]
_SIZES = (800, 560), (1120, 720), (1301, 577), (811, 999)


def _shown(screen: BoardScreen) -> Board:
    """The game's position, unless a film or the solver's search is showing another."""
    if search := screen.attempt.search_show:
        return search.board
    return (screen.film or screen.attempt).history.position


def check_history(player: Player) -> None:
    """The game on screen is legal, and the picture is heading for its position."""
    screen = player.app.screen
    assert "Something went wrong" not in player.app.context.toast.text, player.app.context.toast.text
    if isinstance(screen, BoardScreen):
        position: Board | None = screen.attempt.level
        for cell in screen.attempt.history.moves:
            position = position and plain.tap(position, *divmod(cell, 5))
        assert position == screen.attempt.history.position
        assert screen.view.board == _shown(screen)
        assert screen.attempt.stars <= 2 or not screen.attempt.playback
    if isinstance(screen, HandScreen):
        table = screen.attempt.history.position
        used = "+".join(form.text for form in table if form).translate(str.maketrans("+-*/()", " " * 6))
        rules, unused = screen.attempt.rules, Counter(screen.attempt.hand)
        unused.subtract(map(int, used.split()))
        assert not -unused and (not +unused or (rules.in_order and rules.any_cards))
        assert len(places(table)) == len(table) - len(screen.attempt.history.moves) - unused.total() or +unused
        assert screen.view.table == table


def check_up_to_date(player: Player, was_drawn: bool) -> None:
    """The window shows the game as it is: a refresh that nothing has asked for changes nothing.

    `was_drawn` is whether the real loop would have drawn after the last step.
    """
    if was_drawn:
        player.draw()
    app = player.app
    if isinstance(app.screen, AllHandsScreen) and app.screen.needs_time:  # each drawing adds to its map
        return
    title = app.title
    keys = [(button.label, button.key, button.enabled) for button in app.buttons]
    app.refresh()
    assert app.title == title
    assert [(button.label, button.key, button.enabled) for button in app.buttons] == keys, title
    assert not player.draw(), title


def arrows_drawn(player: Player) -> dict[tuple[int, int], str]:
    """Each arrow in the picture, by the pixel at its centre."""
    seen: dict[tuple[int, int], str] = {}

    def note(canvas: Canvas, name: str, at: tuple[float, float], size: float, ink: int, quarter_turns: int = 0) -> None:
        x, y = canvas.pixel(at)
        if name == "arrow" and x < player.pixel(FIELD.topright)[0]:  # and so not in a small board
            seen[x, y] = ARROWS[quarter_turns]

    with patch.object(Canvas, "icon", note):
        player.look()
    player.look()  # with its arrows again
    return seen


def check_picture(player: Player) -> None:
    """Once all motion has ended, the pixels show the position."""
    player.send([])
    screen = player.app.screen
    if isinstance(screen, BoardScreen | HandScreen) and screen.attempt.replay:
        screen.attempt.replay.paused = True
    for _ in range(10):
        player.send([], 0.25)
    picture, theme = player.look(), LIGHT if player.progress[LIGHT_THEME] else DARK
    while isinstance(screen, BoardScreen) and screen.needs_time:
        player.send([], 5)
    if isinstance(screen, BoardScreen) and _shown(screen) != CLEARED and not (screen.film and screen.film.step.moves):
        scale, (left, top) = fit(player.surface.size)
        seen = arrows_drawn(player)
        by_cell = {
            screen.view.grid.cell_at(((x - left) / scale, (y - top) / scale)): arrow for (x, y), arrow in seen.items()
        }
        assert "".join(by_cell.get(cell, EMPTY) for cell in CELLS) == _shown(screen)
        assert len(seen) == arrow_count(_shown(screen))
    if isinstance(screen, HandScreen) and not screen.attempt.is_won:  # A win fans the cards out.
        for place, form in enumerate(screen.attempt.history.position):
            colour = tuple(picture.get_at(player.pixel(card_rect(place, len(screen.attempt.hand)).move(0, 8).midtop)))[
                :3
            ]
            assert (colour in (rgb(theme.card), rgb(theme.accent))) == bool(form)


def _clicks(player: Player, rng: Random) -> list[pygame.Event]:
    screen, roll = player.app.screen, rng.random()
    spots = [button.rect for button in player.app.buttons if button.rect]
    if roll < 0.55 and isinstance(screen, BoardScreen):
        spots = [screen.view.grid.on_page(cell) for cell in legal_taps(screen.attempt.history.position)]
    elif roll < 0.5:
        spots = [
            card_rect(place, len(screen.attempt.hand) if isinstance(screen, HandScreen) else 4) for place in range(4)
        ]
    anywhere = rng.uniform(-20, PAGE.width), rng.uniform(-20, PAGE.height)
    at = player.pixel(rng.choice(spots).center if spots and roll < 0.85 else anywhere)
    button = rng.choice([1] * 8 + [3, 3, 4, 5])
    times = rng.choice([1, 1, 1, 2, 3])
    downs = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button, clicks=click + 1) for click in range(times)]
    let_go_at = player.pixel(rng.choice(spots).center) if spots and rng.random() < 0.5 else at
    return [*downs, pygame.Event(pygame.MOUSEBUTTONUP, pos=let_go_at, button=button)]


def _pasted(rng: Random) -> str:
    board = random_board(rng)
    pack = "\n".join(random_board(rng) for _ in range(rng.randrange(2, 60)))
    return rng.choice(
        [
            board,
            board[1:],
            pack,
            f"name,board\nA,{board}\nB,{board[::-1]}",
            board.replace("u", "上"),
            f"名前 {'é' * 200}\n{board}",
            "2348",
            "13 12 1 0",
            " ".join(map(str, rng.choices([0, 1, 2, 7, 25, 100], k=rng.randint(2, 7)))),
            "",
            "12x",
            "2*(3+4)",
            "1" * 300,
        ]
    )


def _dropped(folder: Path, rng: Random) -> list[pygame.Event]:
    drops = folder / "drops"
    drops.mkdir(exist_ok=True)
    text = _pasted(rng).encode(rng.choice(["utf-8", "utf-16", "cp932"]), "replace")
    (drops / f"{rng.randrange(4)}.txt").write_bytes(rng.choice([text, text, rng.randbytes(99)]))
    paths = rng.sample([drops, *(drops / f"{number}.txt" for number in range(5))], rng.choice([1, 1, 2]))
    return [pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths]


def _act(player: Player, rng: Random, folder: Path) -> list[pygame.Event]:
    roll = rng.random()
    if roll < 0.02:
        text = rng.choice(["", "ㅗ", "ｎ", "２＋", "やじるし", "8/4", "\u0301"])
        return [pygame.Event(rng.choice([pygame.TEXTEDITING, pygame.TEXTINPUT]), text=text, start=0, length=0)]
    place = player.place if player.app.context.tabs else None  # there is none while the save is waited for
    if roll < 0.08 and isinstance(attempt := getattr(place, "attempt", None), HandAttempt):
        cards = [f"({card.value})" for card in attempt.history.position if card]
        step = rng.choice("+-*/").join(rng.sample(cards, rng.randint(1, len(cards))))
        return [event for key in ["escape", *step, "enter"] for event in key_events(key)]
    if roll < 0.5:
        return key_events(rng.choice(_KEYS))
    if roll < 0.53:
        return key_events(rng.choice(_PLACES))
    if roll < 0.85:
        return _clicks(player, rng)
    if roll < 0.94:
        at = player.pixel((rng.uniform(0, PAGE.width), rng.uniform(0, PAGE.height)))
        return [pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(rng.random() < 0.3, 0, 0))]
    if roll < 0.99:
        return [pygame.Event(pygame.MOUSEWHEEL, y=rng.choice([-3, -1, 1, 5]))]
    if roll < 0.994:
        player.resize(rng.choice(_SIZES))
        player.look()
        return [pygame.Event(rng.choice([pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSLOST]))]
    if roll < 0.995:
        player.today += timedelta(rng.choice([1, 1, 1, -1, 30]))
        return _dropped(folder, rng)
    return key_events("ctrl+v")


def _restart(player: Player, folder: Path, rng: Random) -> tuple[Player, sqlite3.Connection]:
    """Now and then the save is busy, until the connection that is returned is closed."""
    player.quit()
    other = sqlite3.connect(folder / "progress.sqlite3")
    if is_busy := rng.random() < 0.2:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    player = Player(folder)
    player.look()
    assert player.progress.file.is_waiting == is_busy and not player.progress.file.notices  # the save is sound
    return player, other


def run(folder: Path, events: int, seed: int) -> Counter[str]:
    """Returns how many events each kind of screen was sent."""
    rng, sent = Random(seed), Counter[str]()
    player, lock = _restart(Player(folder), folder, rng)
    with patch.object(pygame.scrap, "get_text", lambda: _pasted(rng)):
        while sent.total() < events:
            batch = _act(player, rng, folder)
            sent[type(player.app.screen).__name__] += len(batch)
            player.is_patient = rng.random() < 0.05  # so most events race the threads
            was_drawn = player.send(batch, rng.choice([0, FRAME, FRAME, 0.1, 0.25]))
            check_up_to_date(player, was_drawn)
            while rng.random() < 0.2:  # time also passes with no event, which would hide a stale picture
                check_up_to_date(player, player.send([], rng.choice([0.25, 0.25, 1, 40])))
            check_history(player)
            roll = rng.random()
            if roll < 0.005:
                player.is_patient = True
                check_picture(player)
            elif roll < 0.0055:
                lock.close()
                player, lock = _restart(player, folder, rng)
            elif roll < 0.01:
                lock.close()
    lock.close()
    player.quit()
    return sent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sent = run(Path(folder), args.events, args.seed)
    print(f"{sent.total():,} events and no fault:", ", ".join(f"{name} {n:,}" for name, n in sent.most_common()))


if __name__ == "__main__":
    main()
