"""From format 1 to format 2.

Format 1 had a table for each kind of result, and a game's fields stood side by side with those of its mode.
"""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from game.store.settings import UNSOUND, checked, fields, items

OLD_TABLES = "results", "packs", "my_boards", "days", "ways", "settings"

# The old name of each kind of game, its new name, and the fields that its mode had, or came to have.
_CHOSEN: dict[str, object] = {"shelf": None, "index": None, "name": None, "caption": None}
_ENDLESS: dict[str, object] = {"difficulty": "", "counts": True}
_DAILY: dict[str, object] = {"day": None, "on_time": True, "over": False}
_GAMES = {
    "chosen game": ("arrooow chosen", _CHOSEN),
    "endless game": ("arrooow endless", _ENDLESS),
    "daily game": ("arrooow daily", _DAILY),
    "chosen hand": ("ten chosen", _CHOSEN),
    "hand game": ("ten endless", _ENDLESS),
    "daily hand": ("ten daily", _DAILY),
}
_USUAL_RULES = [10, False, 0, 9, False, "+-*/", False, 4, "", 2]


def _rules(old: object) -> list[object]:
    """Each release added some."""
    return items(old) + _USUAL_RULES[len(items(old)) :]


def _game(old: dict[str, object]) -> dict[str, object] | None:
    """The first release wrote an empty board for one that had yet to be dealt."""
    if "hand" in old:
        own: dict[str, object] = {"level": [old["hand"], _rules(old["rules"])]}
    elif old.get("board", "." * 25) != "." * 25:
        own = {"level": old["board"], "coach": old["coach"], "pins": []}
    else:
        return None
    return own | {name: old[name] for name in ("steps", "done", "aids")} | {"kept": 0}


def _setting(name: str, old: object) -> tuple[str, object]:
    kind, of, which = name.partition(" of ")
    if kind in _GAMES:
        new, of_mode = _GAMES[kind]
        of_mode = {field: fields(old).get(field, usual) for field, usual in of_mode.items()}
        return new + of + which, {"game": _game(fields(old))} | of_mode
    if board := re.fullmatch("put aside (.*)", name):
        return f"arrooow put aside of {board[1]}", _game(fields(old) | {"board": board[1]})
    if kind == "hand":
        return f"ten put aside of {' '.join(sorted(which.split()))} = 10", _game(fields(old))
    if day := re.fullmatch(r"cleared (\w+) (.*)", name):
        return f"{day[1]} cleared of {day[2]}", bool(checked(int, old, range(2)))
    if kind == "run without help":
        return f"record run {which}", old
    if name in ("rules", "worksheet rules"):
        return name, _rules(old)
    if name == "preview":
        return name, checked(str, old, ("lessons", "always", "never")) != "never"
    return name, "endless" if (name, old) == ("ten screen", "play") else old


def _entries(rows: dict[str, list[tuple[object, ...]]]) -> Iterator[tuple[str, str]]:
    """A row that makes no sense goes on as it is, for today's checks to set aside."""
    for name, text in rows["settings"]:
        try:
            new, value = _setting(str(name), json.loads(str(text)))
            yield new, json.dumps(value)
        except UNSOUND:
            kind, of, which = str(name).partition(" of ")
            yield _GAMES.get(kind, [kind])[0] + of + which, str(text)
    for board, stars, taps in rows["results"]:
        yield f"result of {board}", json.dumps([stars, taps])
    for place, (key, name, boards) in enumerate(rows["packs"]):
        yield f"pack of {key}", f"[{place}, {json.dumps(name)}, {boards}]"
    for place, (board, name) in enumerate(rows["my_boards"]):
        yield f"my board of {board}", json.dumps([place, name, board])
    for (day,) in rows["days"]:
        yield f"arrooow cleared of {day}", "true"
    ways = defaultdict(list)
    for hand, form in rows["ways"]:
        ways[f"ways of {hand}"].append(str(form))
    yield from ((name, json.dumps(forms)) for name, forms in ways.items())


def from_format_1(database: sqlite3.Connection) -> dict[str, str]:
    present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    rows: dict[str, list[tuple[object, ...]]] = {table: [] for table in OLD_TABLES}
    for table in present & rows.keys():
        for row in database.execute(f"SELECT * FROM {table} ORDER BY rowid"):
            rows[table].append(tuple(str(cell, "utf-8", "replace") if type(cell) is bytes else cell for cell in row))
    entries = dict(_entries(rows))
    with suppress(*UNSOUND):  # the difficulty of a hand was once a setting of its own
        endless = {"game": None, **_ENDLESS} | fields(json.loads(entries.get("ten endless", "{}")))
        endless["difficulty"] = endless["difficulty"] or json.loads(entries["hand difficulty"])
        entries["ten endless"] = json.dumps(endless)
    entries.pop("hand difficulty", None)
    if "rules" in entries:  # Solve and Endless once shared them
        entries["endless rules"] = entries["rules"]
    return entries
