"""From format 1 to format 2.

Format 1 had a table for each kind of result, and a game's fields stood side by side with those of its mode.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.store.settings import UNSOUND, checked, fields, items

OLD_TABLES = "results", "packs", "my_boards", "days", "ways", "settings"

Row = tuple[object, ...]


class _Mode(NamedTuple):
    new_name: str
    usual: dict[str, object]  # the fields that it had, or came to have, each with its value for a save that lacks it


_CHOSEN: dict[str, object] = {"shelf": None, "index": None, "name": None, "caption": None}
_ENDLESS: dict[str, object] = {"difficulty": "", "counts": True}
_DAILY: dict[str, object] = {"day": None, "on_time": True, "over": False}
_GAMES = {
    "chosen game": _Mode("arrooow chosen", _CHOSEN),
    "endless game": _Mode("arrooow endless", _ENDLESS),
    "daily game": _Mode("arrooow daily", _DAILY),
    "chosen hand": _Mode("ten chosen", _CHOSEN),
    "hand game": _Mode("ten endless", _ENDLESS),
    "daily hand": _Mode("ten daily", _DAILY),
}
# In the order in which `_are_sound_rules` names them.
_USUAL_RULES = [10, False, 0, 9, False, "+-*/", False, 4, "", 2]
_EMPTY_BOARD = "." * 25
_SIGNS = re.compile(r"[-+*/]+")
_PUT_ASIDE = re.compile("put aside (?P<board>.*)")
_CLEARED = re.compile(r"cleared (?P<puzzle>\w+) (?P<day>.*)")


def _rules(old: object) -> list[object]:
    """The full list of rules. Each release added some, so those that a save lacks are the usual ones."""
    saved = items(old)
    return saved + _USUAL_RULES[len(saved) :]


def _game(old: dict[str, object]) -> dict[str, object] | None:
    """A game in its new shape. None for an empty board, which the first release wrote for one yet to be dealt."""
    if "hand" in old:
        own: dict[str, object] = {"level": [old["hand"], _rules(old["rules"])]}
    elif old.get("board", _EMPTY_BOARD) != _EMPTY_BOARD:
        own = {"level": old["board"], "coach": old["coach"], "pins": []}
    else:
        return None
    return own | {"steps": old["steps"], "done": old["done"], "aids": old["aids"], "kept": 0}


def _game_of_mode(mode: _Mode, old: dict[str, object]) -> dict[str, object]:
    new: dict[str, object] = {"game": _game(old)}
    for field, usual in mode.usual.items():
        new[field] = old.get(field, usual)
    return new


def _renamed(name: str) -> str:
    """A mode's game has a new name: `daily hand of 2030-01-06` becomes `ten daily of 2030-01-06`."""
    kind, _, _ = name.partition(" of ")
    if kind in _GAMES:
        return _GAMES[kind].new_name + name.removeprefix(kind)
    return name


def _setting(name: str, old: object) -> tuple[str, object]:
    """A setting's new name and value."""
    kind, _, which = name.partition(" of ")
    if kind in _GAMES:
        return _renamed(name), _game_of_mode(_GAMES[kind], fields(old))
    if put_aside := _PUT_ASIDE.fullmatch(name):
        board = put_aside["board"]
        return f"arrooow put aside of {board}", _game(fields(old) | {"board": board})
    if kind == "hand":
        cards = " ".join(sorted(which.split()))
        return f"ten put aside of {cards} = 10", _game(fields(old))
    if cleared := _CLEARED.fullmatch(name):
        is_on_time = checked(int, old, (0, 1)) == 1
        return f"{cleared['puzzle']} cleared of {cleared['day']}", is_on_time
    if kind == "run without help":
        return f"record run {which}", old
    if name in ("rules", "worksheet rules"):
        return name, _rules(old)
    if name == "preview":
        return name, checked(str, old, ("lessons", "always", "never")) != "never"
    if name == "ten screen" and old == "play":
        return name, "endless"
    return name, old


def _entries(rows: Mapping[str, list[Row]]) -> Iterator[tuple[str, str]]:
    """Each new entry's name and JSON. A row that makes no sense goes on as it is, for today's checks to set aside."""
    for name, text in rows["settings"]:
        try:
            new, value = _setting(str(name), json.loads(str(text)))
            yield new, json.dumps(value)
        except UNSOUND:
            yield _renamed(str(name)), str(text)
    for board, stars, taps in rows["results"]:
        yield f"result of {board}", json.dumps([stars, taps])
    for place, (key, name, boards) in enumerate(rows["packs"]):
        yield f"pack of {key}", f"[{place}, {json.dumps(name)}, {boards}]"  # the boards are JSON already
    for place, (board, name) in enumerate(rows["my_boards"]):
        yield f"my board of {board}", json.dumps([place, name, board])
    for (day,) in rows["days"]:
        yield f"arrooow cleared of {day}", "true"
    ways = defaultdict(list)
    for hand, form in rows["ways"]:
        ways[f"ways of {hand}"].append(str(form))
    for name, forms in ways.items():
        yield name, json.dumps(forms)


def _as_text(cell: object) -> object:
    return cell.decode(errors="replace") if isinstance(cell, bytes) else cell


def _move_hand_difficulty(entries: dict[str, str]) -> None:
    """The difficulty of a hand was once a setting of its own, and is now saved with the game in Endless."""
    with suppress(*UNSOUND):
        saved = fields(json.loads(entries.get("ten endless", "{}")))
        endless = {"game": None} | _ENDLESS | saved
        if not endless["difficulty"]:
            endless["difficulty"] = json.loads(entries["hand difficulty"])
        entries["ten endless"] = json.dumps(endless)
    entries.pop("hand difficulty", None)


def _are_sound_rules(text: str) -> bool:
    """Whether an entry holds rules that a release of format 1 could have saved."""
    try:
        target, in_order, lowest, highest, whole, signs, any_cards, size, game, large = items(json.loads(text))
        checked(int, target, range(1, 10_000))
        deck_starts = checked(int, lowest, range(14))
        checked(int, highest, range(deck_starts, 14))
        for switch in in_order, whole, any_cards:
            checked(bool, switch)
        checked(int, size, range(3, 7))
        checked(str, game, ("", "countdown", "krypto"))
        checked(int, large, range(5))
        return bool(_SIGNS.fullmatch(checked(str, signs)))
    except UNSOUND:
        return False


def from_format_1(tables: Mapping[str, list[Row]]) -> dict[str, str]:
    """A table that the save lacks has no rows."""
    rows = {table: [tuple(map(_as_text, row)) for row in tables.get(table, ())] for table in OLD_TABLES}
    entries = dict(_entries(rows))
    _move_hand_difficulty(entries)
    # Solve and Endless once shared their rules. Damaged ones are not copied, or they would cost two entries.
    if _are_sound_rules(entries.get("rules", "")):
        entries["endless rules"] = entries["rules"]
    return entries
