"""From format 3 to format 4.

In format 3 help counted for the rest of its day, and each step of a game was marked with the help that it had.
A timed run had no phase, and a day's score was a sentence.
An entry that makes no sense goes on as it is, for today's checks to set aside.
"""

import json
import re
from contextlib import suppress

from game.store.settings import UNSOUND, fields, items
from game.store.upgrades.format_2 import BARE_GAME, GAME_OF_A_MODE, Entries

_GONE = "arrooow help", "ten help", "more"
_SCORE = re.compile("(arrooow|ten) score of ")
_ROUNDS = 4  # of Countdown
_SOLVER = 2  # as the mark of a step; any mark but 0 is help


def _game(old: object) -> object:
    """Undoing was not saved, so only a game with no steps is known to be a first try."""
    if old is None:
        return None
    game = dict(fields(old))
    marks = items(game.pop("help_used"))
    start = 0
    helped = set()
    for index, (step, mark) in enumerate(zip(items(game["steps"]), marks, strict=True)):
        if step is None:
            start = index + 1
        elif mark:
            helped.add(start)
    by_solver = [index for index, mark in enumerate(marks) if mark == _SOLVER]
    return game | {"by_solver": by_solver, "helped": sorted(helped), "is_first_try": not marks}


def _timed_run(old: object, has_rounds: bool) -> object:
    """Its phase was worked out from the rest, and whether a round's answer had been shown was not kept."""
    run = fields(old)
    questions, results = items(run["questions"]), items(run["results"])
    played = [[question, *items(result)] for question, result in zip(questions, results, strict=False)]
    ahead = questions[len(played) :]
    if not has_rounds:
        phase = "over" if run["seconds"] == 0 else "paused" if questions else "ready"
    elif run["is_held"] and played:
        phase = "ended"
    else:
        phase = "playing" if ahead else "over" if len(played) >= _ROUNDS else "ready"
    kept = {name: run[name] for name in ("seconds", "working", "best_before", "is_practice")}
    return kept | {"phase": phase, "played": played, "ahead": ahead, "made": run["closest"], "lines_shown": 0}


def from_format_3(old: Entries) -> Entries:
    new = {name: text for name, text in old.items() if name not in _GONE}
    for name, text in new.items():
        with suppress(*UNSOUND):
            if GAME_OF_A_MODE.fullmatch(name):
                saved = fields(json.loads(text))
                new[name] = json.dumps(saved | {"game": _game(saved["game"])})
            elif BARE_GAME.fullmatch(name):
                new[name] = json.dumps(_game(json.loads(text)))
            elif name.startswith("timed run of "):
                new[name] = json.dumps(_timed_run(json.loads(text), has_rounds=name.endswith("countdown")))
            elif _SCORE.match(name):  # It was a sentence, with the same two numbers in every language.
                new[name] = json.dumps([int(digits) for digits in re.findall(r"\d+", json.loads(text))] or None)
    return new
