"""From format 2 to format 3.

In format 2 a level had one set of stars wherever it was played, and a game noted its help once for each restart.
An entry that makes no sense goes on as it is, for today's checks to set aside.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from game.store.settings import UNSOUND, checked, fields, items

Entries = dict[str, str]  # the JSON of each, by name
Stars = dict[str, int]  # by the key of a level

GAME_OF_A_MODE = re.compile(r"(arrooow|ten) (chosen|endless|daily( of .*)?)")
BARE_GAME = re.compile(r"(arrooow|ten) put aside of .*|ten timed")
_DAILY_GAME = re.compile(r"(?P<puzzle>arrooow|ten) daily( of .*)?")
_RESULT, _STARS, _HELP = "result of ", "record stars ", "record help "  # how the names of these entries start
_HINT = 1  # as the help that a step was made with
_FURTHEST_THAT_SCORES = 10  # from the target, in a round of Countdown


def _game(old: object) -> object:
    """Each step is marked with the help that had been used since the restart before it."""
    if old is None:
        return None
    game = dict(fields(old))
    if game.pop("pins", None) is not None:  # a pin marked one arrow, so there is no tie to make of it
        game["ties"] = []
    game.pop("coach", None)
    by_restart = items(game.pop("aids"))
    of_the_day = min(checked(int, game.pop("kept")), _HINT)
    help_used = []
    restarts = 0
    for step in items(game["steps"]):
        if step is None:
            restarts += 1
        help_used.append(max(checked(int, by_restart[restarts]), of_the_day))
    return game | {"help_used": help_used}


def _number_made(old: object, question: object) -> int:
    """A card that was only dealt could pass for the closest number. It stays only if it was near enough to score."""
    closest = checked(int, old)
    deal = items(question)[0]
    cards, rules = items(deal)
    target = checked(int, items(rules)[0])
    if closest in items(cards) and abs(closest - target) > _FURTHEST_THAT_SCORES:
        return 0
    return closest


def _timed_run(old: object) -> object:
    """A timed run in its new shape. The working for a number was not kept, so it is left empty."""
    run = fields(old)
    questions = items(run["questions"])
    results = []
    for question, result in zip(questions, items(run["results"]), strict=False):
        outcome, closest = items(result)
        results.append([outcome, _number_made(closest, question), ""])
    ahead = questions[len(results) :]
    closest = _number_made(run["closest"], ahead[0]) if ahead else 0
    return run | {"results": results, "closest": closest, "working": "", "is_practice": False, "is_held": False}


def _entry(name: str, old: object) -> tuple[str, object]:
    """An entry's new name and value."""
    if GAME_OF_A_MODE.fullmatch(name):
        return name, fields(old) | {"game": _game(fields(old)["game"])}
    if BARE_GAME.fullmatch(name):
        return name, _game(old)
    if name.startswith("timed run of "):
        return name, _timed_run(old)
    if name.startswith(_RESULT):
        _, taps = items(old)
        return f"fewest taps of {name.removeprefix(_RESULT)}", taps
    return name, old


def _old_stars(old: Entries) -> dict[str, Stars]:
    """The stars that each level had, by puzzle."""
    stars: dict[str, Stars] = {"arrooow": {}, "ten": {}}
    for name, text in old.items():
        with suppress(*UNSOUND):
            if name.startswith(_RESULT):
                stars["arrooow"][name.removeprefix(_RESULT)] = checked(int, items(json.loads(text))[0])
            elif name.startswith(_STARS):
                stars["ten"][name.removeprefix(_STARS)] = checked(int, json.loads(text))
    return stars


def _key(level: object) -> str:
    """The key of a daily level: a board, or four digits under the plain rules."""
    if isinstance(level, str):
        return level
    hand = items(level)[0]
    cards = sorted(checked(int, card) for card in items(hand))
    return " ".join(map(str, cards)) + " = 10"


def _daily_levels(old: Entries) -> Iterator[tuple[str, str, str]]:
    """The puzzle, the day and the level's key, of each daily game."""
    for name, text in old.items():
        if daily := _DAILY_GAME.fullmatch(name):
            with suppress(*UNSOUND):
                saved = fields(json.loads(text))
                yield daily["puzzle"], checked(str, saved["day"]), _key(fields(saved["game"])["level"])


def _boards_in_packs(old: Entries) -> Iterator[tuple[str, str]]:
    """The key of the pack and the board, for each board of each pack."""
    for name, text in old.items():
        if name.startswith("pack of "):
            with suppress(*UNSOUND):
                _, _, boards = items(json.loads(text))
                for _, board in map(items, items(boards)):
                    yield name.removeprefix("pack of "), checked(str, board)


def _stars_by_place(old: Entries) -> Iterator[tuple[str, int]]:
    """Where a star was won was not saved, so it is given to every place that showed it."""
    stars = _old_stars(old)
    for hand, count in stars["ten"].items():
        yield f"ten stars of stages {hand}", count
    for board, count in stars["arrooow"].items():
        yield f"arrooow stars of stages {board}", count
        yield f"arrooow stars of mine {board}", count
    for pack, board in _boards_in_packs(old):
        yield f"arrooow stars of {pack} {board}", stars["arrooow"].get(board, 0)
    for puzzle, day, key in _daily_levels(old):
        if f"{puzzle} cleared of {day}" in old:
            yield f"{puzzle} stars of {day}", stars[puzzle].get(key, 0)


def from_format_2(old: Entries) -> Entries:
    new = {}
    for name, text in old.items():
        if name.startswith((_STARS, _HELP)):
            continue
        try:
            new_name, value = _entry(name, json.loads(text))
            new[new_name] = json.dumps(value)
        except UNSOUND:
            new[name.replace(_RESULT, "fewest taps of ", 1)] = text
    for name, count in _stars_by_place(old):
        if count > 0:
            new[name] = json.dumps(min(count, 3))
    return new
