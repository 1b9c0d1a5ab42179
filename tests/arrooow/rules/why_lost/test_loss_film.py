"""Everything that a film shows or says must be true of its position. It is checked as a player would check it."""

import re
from functools import cache
from random import Random

import pytest

from game.arrooow.rules.board import CLEARED, tap
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.loss_film import film_of_loss, steps_of_loss
from tests.arrooow.samples import amount
from tests.support import table
from tools import plain

SIGNS = dict(zip("urdl", "↑→↓←", strict=True))
STEPS = {"l": -1, "r": 1, "d": 5, "u": -5}


class Position:
    def __init__(self, board):
        self.board = board
        self.arrows = {cell for cell in range(25) if board[cell] != "."}
        self.links = set(map(tuple, plain.could_point(board)))
        self.can_leave = cache(self._can_leave)

    def targets(self, *arrows):
        return {target for taker, target in self.links if taker in arrows}

    def takers(self, *arrows):
        return {taker for taker, target in self.links if target in arrows}

    def partners(self, arrow):
        return self.targets(arrow) | self.takers(arrow)

    def are_kept_apart(self, one, other, staying):
        """Whether two arrows cannot meet while those stay."""
        (row, column), (its_row, its_column) = divmod(min(one, other), 5), divmod(max(one, other), 5)
        under = [cell for cell in staying if cell % 5 == column and cell // 5 > row]
        if column == its_column:
            return any(cell // 5 < its_row for cell in under)
        between = [cell for cell in staying if min(column, its_column) < cell % 5 < max(column, its_column)]
        return bool(between) or len(under) > 4 - its_row

    def _can_leave(self, *pair):
        """The arrows that can leave without either of a pair."""
        gone = set()
        while (
            more := {
                cell
                for link in self.links
                if set(pair).isdisjoint(link) and not self.are_kept_apart(*link, self.arrows - gone)
                for cell in link
            }
            - gone
        ):
            gone |= more
        return gone

    def can_meet(self, one, other):
        return not self.are_kept_apart(one, other, self.arrows - self.can_leave(one, other))


def check_picture(position, step):
    """Only arrows are lit, a ghost passes only where they have faded, and it stops where one is."""
    lit = {*step.arrows, *step.partners, *step.blockers}
    assert lit | {*step.faded, *step.counted, *step.doubted, *step.nudged} <= position.arrows
    assert lit.isdisjoint(step.faded) and len(lit) == len(step.arrows) + len(step.partners) + len(step.blockers)
    for start, end, way, by in step.stops:
        assert {start, *by} <= lit
        assert position.arrows.difference(step.faded).isdisjoint(
            range(start + STEPS[way], end + STEPS[way], STEPS[way])
        )
        assert by[0] == end + STEPS[way] if way in "ud" else (by[0] % 5, end // 5) == (end % 5 + STEPS[way], start // 5)
    signs = {SIGNS[position.board[cell]] for cell in lit}
    assert set(re.findall("[↑→↓←]", step.caption)) <= signs
    assert re.findall(r"\d+", step.caption) in ([], [str(len(step.counted))])
    assert len(step.caption.split()) <= 14


def check_count(position, need, supply, end):
    arrows, partners = set(need.arrows), set(supply.partners)
    assert len(partners) < len(arrows) and set(end.doubted) == arrows
    if "never point" in need.caption:
        assert not position.targets(*arrows) and position.takers(*arrows) == partners and "take them" in supply.caption
    else:
        assert not position.takers(*arrows) and position.targets(*arrows) == partners and "point at" in supply.caption


def check_alone(position, need, search):
    [arrow] = need.arrows
    assert not position.partners(arrow)
    assert {cell for cells in search.searched.values() for cell in cells} == position.arrows - {arrow}
    for way, cells in search.searched.items():
        for cell in cells:
            turned = position.board[:cell] + way + position.board[cell + 1 :]
            assert turned != position.board and (cell, arrow) in Position(turned).links


def check_waits(position, pair, blockers, steps):
    """Every partner of every blocker is one of the pair, or is seen to be stopped."""
    others = {(blocker, other) for blocker in blockers for other in position.partners(blocker) - set(pair)}
    assert ("needs one of these two" in steps[0].caption) == (not others)
    assert ("need each other" in steps[0].caption) == any(
        position.partners(blocker) & set(pair) for blocker in blockers
    )
    for blocker, other in others:
        assert any(
            other in {*step.partners, *step.blockers} and position.are_kept_apart(blocker, other, stop.by)
            for step in steps
            for stop in step.stops
        )
    for step in steps:
        stopped_by = {cell for stop in step.stops for cell in stop.by}
        assert stopped_by.isdisjoint(position.can_leave(*pair))
        assert stopped_by <= set(pair) or "just as stuck" in step.caption
        assert set(step.partners) <= {other for _, other in others}
        if "To leave" in step.caption:
            assert {other for _, other in others} <= {*step.partners, *step.blockers}


def check_in_the_way(position, steps):
    first = steps[0]
    needy = first.doubted or first.arrows
    assert steps[-1].doubted == needy
    within_reach = set(steps[1].partners) if len(needy) > 1 else set()
    assert len(within_reach) < len(needy)
    shown_apart = set()
    explained = set()
    starts = [at for at, step in enumerate(steps) if re.match("But this|One must drop|These two would", step.caption)]
    for at, end in zip(starts, [*starts[1:], -1], strict=True):
        step = steps[at]
        shown_apart.add(frozenset(step.arrows))
        assert position.are_kept_apart(*step.arrows, step.blockers) and not position.can_meet(*step.arrows)
        assert set(step.faded) <= position.can_leave(*step.arrows)
        if waits := [one for one in steps[at + 1 : end] if one.blockers]:
            check_waits(position, step.arrows, step.blockers, waits)
            explained.add(step.blockers)
        assert step.blockers in explained
    for arrow in needy:
        for partner in position.partners(arrow):
            assert partner in within_reach or {arrow, partner} in shown_apart
    if not first.counted:
        arrow, partner = first.arrows
        assert position.partners(arrow) == {partner} and needy == [arrow]
        assert "take" not in first.caption or not position.targets(arrow)
        assert "point at" not in first.caption or not position.takers(arrow)


def check_film(lost):
    """Returns the reason that it shows."""
    position, steps = Position(lost), steps_of_loss(lost)
    for step in steps:
        check_picture(position, step)
    if any(step.stops for step in steps):
        check_in_the_way(position, steps)
        return "blocked"
    if len(steps) == 1:
        assert len(position.arrows) > 12 or set(steps[0].arrows) in plain.stranded_sets(lost)
        return "search"
    (check_alone if len(steps) == 2 else check_count)(position, *steps)
    return "alone" if len(steps) == 2 else "outnumbered"


def test_the_film_of_each_listed_position_is_true_and_shows_its_reason():
    for case in table("arrooow-lost-positions.tsv"):
        lost = next(iter(case.values()))
        assert check_film(lost) == case["reason"], lost


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard", "expert", "inhuman"])
def test_the_film_of_every_losing_tap_along_seeded_games_is_true(difficulty):
    rng = Random(1)
    reasons = []
    for position in rng.sample(dealt(difficulty), amount(2 if difficulty == "inhuman" else 8, 100)):
        analysis = Analysis(position)
        while position != CLEARED:
            needed = analysis.taps_needed(position)
            reasons += [check_film(tap(position, cell)) for cell, taps in needed.items() if not taps]
            position = tap(position, rng.choice([cell for cell, taps in needed.items() if taps]))
    assert len(reasons) > 20 and ("search" not in reasons or difficulty == "inhuman")


def test_a_film_opens_on_the_tap_and_goes_on_after_it():
    start, (opening, *rest) = film_of_loss(board := ".....luuulududldrddludulr", 19, "This one.")
    assert (start, opening.caption, opening.chain, opening.taps) == (board, "This one.", 19, ())
    assert [step._replace(taps=()) for step in rest] == steps_of_loss(tap(board, 19))
    assert {step.taps for step in rest} == {(19,)} and not any(step.stops for step in rest)
