import re
from fractions import Fraction

import pytest

from game.base.hint import Hint
from game.ten.rules.dealing.stages import stages
from game.ten.rules.expression import cards_of, equation, steps
from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.table import lay, made_by, merge, route
from game.ten.rules.teaching.hints import dead_end, hints
from game.ten.rules.teaching.tricks import TRICKS, tricks_in
from tests.support import every_form
from tests.ten.cases import sample, solvable

ENDINGS = {"an addition": "+", "a subtraction": "-", "a multiplication": "*", "a division": "/"}


def values(text):
    return sorted(Fraction(word) for word in text.replace("−", "-").split(", "))


def check_first(sentence, goal, made, cards):
    if found := re.fullmatch(r"It ends with (.+)\.", sentence):
        assert ENDINGS[found[1]] == goal.operator
    elif sentence.startswith("You have"):
        assert goal.value in cards
    elif " early, " in sentence:
        assert goal.value in [step.value for step in made[:-1]]
    else:
        [trick] = (trick for trick in TRICKS if trick.sentence.format(target=goal.value) == sentence)
        assert trick in tricks_in(goal) or (
            trick.name in ("Add up", "Cancel out") and {step.operator for step in made} <= set("+-")
        )


def check_second(hint, first, goal, table, moves):
    """It must be true, and rule out something that the first hint left open, and yet not be the next move."""
    made, raised = made_by(table, moves), sorted(table[at].value for at in hint.about)
    if found := re.fullmatch(r"The last step is (.+)\.", hint.sentence):
        assert found[1] == equation(goal) and "2 and a 5" not in first
        assert goal.idle_steps == sum(part.idle_steps for part in goal.parts)
    elif found := re.fullmatch(r"Make (\S+) from just these cards: (.+)\.", hint.sentence):
        dealt = sorted(card for at in hint.about for card in cards_of(table[at]))
        assert values(found[2]) == raised and 2 <= len(raised) <= len(moves)
        assert any([step.value] == values(found[1]) and sorted(cards_of(step)) == dealt for step in made)
    elif found := re.fullmatch(r"Start with these two cards: (.+)\.", hint.sentence):
        assert values(found[1]) == raised and set(hint.about) == {moves[0].first, moves[0].second}
    else:
        assert hint.sentence == f"Two of the cards make {goal.value} by themselves." and "Wipe" not in first
        assert any(step.value == goal.value and len(cards_of(step)) == 2 for step in steps(goal))


def check(hand, goal):
    table = lay(hand)
    while moves := route(table, goal):
        *earlier, last = hints(table, moves)
        made = made_by(table, moves)
        assert last[:2] == (f"Try {equation(made[0])}.", (moves[0].first, moves[0].second))
        assert len(earlier) in {3: [1, 2], 2: [1, 2], 1: [0]}[len(moves)]
        if earlier:
            check_first(earlier[0].sentence, goal, made, [card.value for card in table if card])
        if earlier[1:]:
            check_second(earlier[1], earlier[0].sentence, goal, table, moves)
        table = merge(table, moves[0])
    assert len(hints(table, [])) == 1


def test_every_hint_is_true_and_says_more_than_the_last():
    for answers in sample(solvable(), 150):
        assert len(hints(lay(answers.hand), route(lay(answers.hand), answers.ways[0].form))) == 3
        for way in answers.ways:
            check(answers.hand, way.form)
            check(answers.hand, way.forms()[-1])


@pytest.mark.parametrize(("hand", "target"), [((3, 3, 8, 8), 24), ((5, 1, 2, 3), 5), ((1, 1, 13, 13), 1)])
def test_hints_for_other_targets(hand, target):
    for form in every_form(solve(hand, Rules(target))):
        check(hand, form)


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ((0, 0, 1, 9), ["Lose what", "Two of the cards make 10", "Try 1 + 9 = 10."]),
        ((4, 5, 5, 9), ["Build 20 or more", "Make 40 from just these cards: 5, 5, 9.", "Try 5 × 9 = 45."]),
        ((4, 6, 9, 9), ["Make 10 early", "Two of the cards make 10", "Try 4 + 6 = 10."]),
    ],
)
def test_the_trick_comes_first(hand, words):
    told = hints(lay(hand), route(lay(hand), solve(hand).ways[0].form))
    assert [hint.sentence[: len(start)] for hint, start in zip(told, words, strict=True)] == words


def test_a_tip_is_the_first_hint_until_a_merge_is_made():
    stage = stages()[-1]
    table, goal = lay(stage.level.hand), solve(stage.level.hand).ways[0].form
    moves = route(table, goal)
    assert hints(table, moves, stage.tip) == [Hint(stage.tip), *hints(table, moves)[1:]]
    assert hints(merge(table, moves[0]), moves[1:], stage.tip)[0].sentence != stage.tip


@pytest.mark.parametrize(
    ("cards", "rules", "told"),
    [
        ((3, 4), PLAIN, ["These two cards can make only 1, 7, 12, −1, 3/4, 4/3."]),
        ((3, 4), Rules(whole=True, in_order=True), ["These two cards can make only 7, 12."]),
        ((3, 4), Rules(whole=True, signs="/"), ["No step can join these two."]),
        (
            (2, 2, 9),
            Rules(whole=True, signs="+*"),
            [
                "To end with the 2, the other two would have to make: 5, 8.",
                "To end with the 9, the other two would have to make: 1.",
                "They can make none of those.",
            ],
        ),
        ((1, 1, 1, 1), PLAIN, []),
    ],
)
def test_a_dead_end_is_told_in_terms_that_can_be_checked(cards, rules, told):
    assert dead_end(lay(cards), rules) == told
