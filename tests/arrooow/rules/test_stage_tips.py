"""What the tips claim. An arrow goes by the cell where it began, written as 52 for row 5, column 2."""

import re
from functools import cached_property
from itertools import pairwise
from textwrap import wrap

import pytest

from game.arrooow.rules.board import tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import beyond_reason, stages
from game.arrooow.rules.why_lost.loss import loss_of
from tools import plain


def written(cells):
    return [(cell // 5 + 1) * 10 + cell % 5 + 1 for cell in cells]


def row(number):
    return [number * 10 + at for at in range(1, 6)]


def column(number):
    return [at * 10 + number for at in range(1, 6)]


class Game:
    """A board as the plain rules play it. `chains` are those of the line that the hints follow."""

    def __init__(self, board):
        self.board = board
        self.analysis = Analysis(board)
        chains, left = plain.follow(board, self.analysis.shortest(board))
        assert not left
        self.chains = [written(chain) for chain in chains]
        self.first = self.chains[0]
        self.last = self.chains[-1]
        self.sizes = [len(chain) for chain in chains]
        self.arrows = {at: arrow for at, arrow in zip(written(range(25)), board, strict=True) if arrow != "."}
        self.could_point = [written(pair) for pair in plain.could_point(board)]

    def can_clear(self, position):
        return self.analysis[position].solutions > 0

    @cached_property
    def every_chain(self):
        """Each chain of any solution."""
        chains = []
        seen = set()
        todo = [(self.board, [])]
        for position, line in todo:
            for (down, across), after in plain.taps(position):
                if not self.can_clear(after):
                    continue
                longer = [*line, (down - 1) * 5 + across - 1]
                taken, left = plain.follow(self.board, longer)
                chains.append(written(taken[-1]))
                if frozenset(left) not in seen:
                    seen.add(frozenset(left))
                    todo.append((after, longer))
        return chains

    def always(self, *runs):
        """Whether in every solution each arrow of each run takes the next."""
        links = [link for run in runs for link in pairwise(run)]
        for taker, target in links:
            if any(target in chain and (taker, target) not in pairwise(chain) for chain in self.every_chain):
                return False
        return True

    def hinted(self, *links):
        """Whether one arrow of each pair takes the other in the line that the hints follow."""
        return set(links) <= {link for chain in self.chains for link in pairwise(chain)}

    def chain_from(self, at):
        [chain], _ = plain.follow(self.board, [(at // 10 - 1) * 5 + at % 10 - 1])
        return written(chain)

    def winners(self):
        return [down * 10 + across for (down, across), after in plain.taps(self.board) if self.can_clear(after)]

    def longest_loses(self):
        longest = max(len(self.chain_from(at)) for at in self.arrows)
        return all(len(self.chain_from(at)) < longest for at in self.winners())

    def is_pointed_at(self, target):
        return any(self.chain_from(at)[1:2] == [target] for at in self.arrows)

    def pointing(self, direction):
        return [at for at, arrow in self.arrows.items() if arrow == direction]

    def targets(self, *arrows):
        return {target for taker, target in self.could_point if taker in arrows}

    def takers(self, *arrows):
        return {taker for taker, target in self.could_point if target in arrows}

    def takers_of_dead_ends(self, *arrows):
        assert not self.targets(*arrows)
        return self.takers(*arrows)

    def targets_of_starters(self, *arrows):
        assert not self.takers(*arrows)
        return self.targets(*arrows)

    def pairs_off(self, ones, others):
        return all([*pair] in self.chains for pair in zip(ones, others, strict=True))


RING = {*row(1), *row(5), *column(1), *column(5)}
COLUMNS = [column(number) for number in range(1, 6)]

# Each gives a list of facts, all of which must hold.
TIPS = {
    "Hairpins": lambda s: [s.sizes == [25], s.first[-1] == 15],
    "Lasso": lambda s: [s.sizes == [25], s.winners() == [33], len(s.chain_from(11)) == 24],
    "Trapdoor": lambda s: [s.winners() == [41], s.always((21, 42), (31, 52))],
    "Molehill": lambda s: [s.pointing("l")[0] == 32, s.chain_from(32) == [32], s.always((32, 41))],
    "Close ranks": lambda s: [s.takers(51) == {53}, s.always((53, 51))],
    "Slipway": lambda s: [set(s.first) >= {24, 34, 44, 54, 25, 35, 45, 55}, s.hinted((43, 15))],
    "Halfway": lambda s: [s.always((51, 42))],
    "Greed": lambda s: [s.always((41, 51), (42, 52))],
    "Leapfrog": lambda s: [s.targets(55) | s.takers(55) == {53}, s.winners() == [44], s.first == [44, 54]],
    "Jam jar": lambda s: [s.targets(15) | s.takers(15) <= set(s.chain_from(25)), s.always((15, 25))],
    "Two for two": lambda s: [s.winners() == [53], s.first == [53, 52]],
    "Spoken for": lambda s: [s.always((32, 52), (33, 53), (42, 41, 51), (43, 44, 54))],
    "Big top": lambda s: [
        chain[-1] != at and chain[chain.index(at) + 1] < 50 for chain in s.every_chain for at in {51, 54, 55} & {*chain}
    ],
    "Butterfly": lambda s: [s.takers_of_dead_ends(35, 45, 55) == {33, 44, 53}],
    "Harbour wall": lambda s: [
        len(s.takers_of_dead_ends(*column(1))) == 5,
        set(s.winners()) <= {*column(2), *column(3)},
    ],
    "Short-handed": lambda s: [s.takers_of_dead_ends(15, 35, 45, 55) == {25, 41, 52, 53}, s.arrows[25] == "d"],
    "One each": lambda s: [s.winners() == [41], s.arrows[41] == "r"],
    "Weathervane": lambda s: [len(s.targets_of_starters(23, 33, 43, 53)) == 5],
    "Musical chairs": lambda s: [
        s.pointing("r") == [23, 43, 53],
        s.targets_of_starters(23, 43, 53) == {24, 34, 44, 54},
    ],
    "Far corner": lambda s: [s.takers_of_dead_ends(11, 21) == {35, 54}],
    "Gatecrasher": lambda s: [s.always((33, 51), (42, 43), (52, 53))],
    "Corridor": lambda s: [s.pointing("r") == [31], s.always((31, 54))],
    "Footstool": lambda s: [s.always((43, 41))],
    "Stilts": lambda s: [s.always((33, 52)), s.winners() == [53]],
    "Rendezvous": lambda s: [s.always((41, 53))],
    "All four": lambda s: [s.always((43, 31))],
    "After you": lambda s: [s.always((43, 41), (44, 45)), s.pairs_off([31, 33, 34, 35], [51, 53, 54, 55])],
    "Long way down": lambda s: [s.takers_of_dead_ends(52) == {24}],
    "Crossed wires": lambda s: [s.pointing("d")[-2:] == [52, 54], s.always((31, 52), (42, 54))],
    "Long haul": lambda s: [s.takers_of_dead_ends(51) == {35}],
    "Whirlpool": lambda s: [s.always((15, 14)), s.winners() == [15, 44], loss_of(tap(s.board, 24)).kind == "blocked"],
    "Drizzle": lambda s: [s.always((21, 52))],
    "Hourglass": lambda s: [s.always((13, 53), (43, 33, 23))],
    "Going down": lambda s: [s.always((52, 11), (53, 12), (54, 13), (55, 14))],
    "Plumb line": lambda s: [s.always((43, 13)), s.winners() == [23], set(s.first[1:]) == set(s.chain_from(55))],
    "Turnstile": lambda s: [s.always((11, 52))],
    "Battlements": lambda s: [s.winners() == [24], set(s.first[1:]) == set(s.chain_from(55))],
    "Rush hour": lambda s: [s.always((31, 12))],
    "Organ pipes": lambda s: [s.always((25, 52))],
    "Homecoming": lambda s: [s.always((54, 51), (11, 12)), 13 not in s.winners()],
    # Beyond reason
    "Snake": lambda s: [s.sizes == [25], [at for at in s.arrows if not s.is_pointed_at(at)] == s.first[:1]],
    "Unwind": lambda s: [s.sizes == [25]],
    "Two rings": lambda s: [not s.is_pointed_at(33), set(s.last) == s.arrows.keys() - RING],
    "Drop in": lambda s: [s.chains == [[42, 52, 51], [32, 41, 31]]],
    "Less is more": lambda s: [s.longest_loses(), s.first in COLUMNS],
    "Landslide": lambda s: [[11, 51] in s.chains],
    "Maelstrom": lambda s: [RING.isdisjoint([*s.winners(), *s.first])],
    "Two-way street": lambda s: [s.pairs_off(row(1), row(5))],
    "Pinstripes": lambda s: [s.pairs_off(column(1), column(5))],
    "Splinters": lambda s: [s.pairs_off(column(4), column(5)), sorted(c[0] for c in s.chains[-5:]) == column(4)],
    "Dog-ear": lambda s: [s.last[-2:] == [35, 11]],
    "Strata": lambda s: [
        {chain[-1] for chain in s.chains} >= set(row(1)),
        sum(chain[-1] in row(1) and chain[-2] in row(5) for chain in s.chains) > 2,
    ],
    "Haystack": lambda s: [max(s.sizes[:-1]) == 3, s.sizes[-1] > 3, s.last[0] == 15],
    "The last arrow": lambda s: [len(s.winners()) == 1, s.sizes[:8] == [2] * 8],
}

WITH_TIPS = {stage.name: stage for stage in (*stages(), *beyond_reason()) if stage.tip}


def test_every_tip_has_a_proof():
    assert TIPS.keys() == WITH_TIPS.keys()


@pytest.mark.parametrize("name", TIPS)
def test_a_tip_is_true(name):
    stage = WITH_TIPS[name]
    assert all(TIPS[name](Game(stage.level))), stage.tip


def test_a_link_that_only_some_solutions_have_is_not_said_to_hold_always():
    game = Game(WITH_TIPS["Musical chairs"].level)
    assert game.hinted((33, 52))
    assert not game.always((33, 52))


def test_tips_are_short_and_light_only_arrows_and_none_gives_a_row_or_column_to_tap():
    for stage in WITH_TIPS.values():
        assert not stage.prompt and set(stage.tip_places) <= Game(stage.level).arrows.keys()
        assert len(wrap(stage.tip, 46)) <= 4, stage.tip
        assert not re.search(r"\b(row|column) \d", stage.tip)


def test_the_tip_of_a_stage_is_one_sentence():
    assert [stage.tip for stage in stages() if stage.tip.count(".") != 1] == []


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_a_tip_lights_as_many_arrows_as_it_says_and_of_its_kind(stage):
    lit = [Game(stage.level).arrows[place].translate(str.maketrans("urdl", "↑→↓←")) for place in stage.tip_places]
    assert lit and set(re.findall("[Tt]his ([↑→↓←])", stage.tip)) <= set(lit)
    if number := re.search("[Tt]hese (two|three|four|five)", stage.tip):
        assert len(lit) == ["two", "three", "four", "five"].index(number[1]) + 2


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_a_tip_counts_what_can_take_its_lit_arrows_rightly(stage):
    game, lit = Game(stage.level), stage.tip_places
    counts = {"Nothing": 0, "Just two arrows": 2, "Just three arrows": 3, "Just four arrows": 4, "Just five arrows": 5}
    if said := re.match(f"({'|'.join(counts)}) can take", stage.tip):
        assert len(game.takers(*lit)) == counts[said[1]]
    if stage.tip.startswith("Only this"):
        assert any(game.takers(one) == {other} for one in lit for other in lit)
