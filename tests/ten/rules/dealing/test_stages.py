from math import log
from statistics import correlation, mean

import pytest

from game.ten.rules.dealing.stages import stage_of, stages
from game.ten.rules.expression import cards_of, steps
from game.ten.rules.solving.answers import solve
from game.ten.rules.teaching import tricks
from tests.support import every_form, tricks_needed

# The words by which a tip names its trick.
NAMED = {
    "Only add": tricks.ADD_UP,
    "Lose a spare": tricks.LOSE_A_SPARE,
    "Wipe a card out": tricks.WIPE_OUT,
    "Make a 1": tricks.MAKE_A_ONE,
    "Build a 2 and a 5": tricks.TWO_AND_FIVE,
    "Overshoot, and subtract": tricks.OVERSHOOT,
    "Build 20 or more, and divide last": tricks.DIVIDE_LAST,
    "Go through a fraction": tricks.FRACTION,
}


def trick_of(stage):
    return next(trick for words, trick in NAMED.items() if stage.tip.startswith(words))


def signs(form):
    return [step.operator for step in steps(form)]


def sides(step):
    return [part.value for part in step.parts]


def step_with(form, sign):
    return next(step for step in steps(form) if step.operator == sign)


def taken_away(form, is_taken=False):
    if not form.parts:
        return [form.value] * is_taken
    return taken_away(form.parts[0], is_taken) + taken_away(form.parts[1], is_taken != (form.operator == "-"))


def never(a, sign, b):
    return lambda form: not any(step.operator == sign and sorted(sides(step)) == [a, b] for step in steps(form))


def without(unused):
    return lambda form: not set(signs(form)) & set(unused)


def one_changes_nothing(form):
    return any(step.operator in "*/" and 1 in sides(step) for step in steps(form))


# What each tip says after it has named its trick.
CLAIMS = {
    "Any two cards will do to start with": without("-*/"),
    "Just one card is taken away": lambda form: len(taken_away(form)) == 1,
    "Three of these make 10 without it": lambda form: sum(cards_of(form)) - 1 == 10 and one_changes_nothing(form),
    "The other two can then be added": lambda form: sum(cards_of(form)) - 2 == 10 and "2" in wiped(form),
    "Adding the other two will not do": lambda form: not never(2, "*", 5)(form) and "6" in wiped(form),
    "Adding or subtracting the 1 will not help": one_changes_nothing,
    "The 0 wipes nothing out here, as the other three are all needed": lambda form: not tricks.WIPE_OUT.is_in(form),
    "Taking a card away, instead of adding it, lowers the total by twice that card": (
        lambda form: sum(cards_of(form)) - 2 * sum(taken_away(form)) == 10
    ),
    "The 4 and the 6 make 10, but that leads nowhere": lambda form: (
        not {"4+6", "6+4"} & {step.text for step in steps(form)}
    ),
    "4 + 6 makes 10, but it leads nowhere": never(4, "+", 6),
    "This time two cards are taken away": lambda form: len(taken_away(form)) == 2,
    "After that, adding is enough": lambda form: sorted(signs(form)) == ["+", "+", "/"],
    "You will need to multiply, too": lambda form: "*" in signs(form),
    "This time the 1 is taken away": lambda form: sum(cards_of(form)) - 2 * sides(step_with(form, "/"))[0] - 1 == 10,
    "Each takes two cards": lambda form: all(len(cards_of(part)) == 2 for part in form.parts),
    "5 + 5 makes 10, but it leads nowhere": never(5, "+", 5),
    "2 × 5 makes 10, but it leads nowhere": never(2, "*", 5),
    "Nothing is multiplied": without("*"),
    "On the way, make a 1 by dividing equals": tricks.MAKE_A_ONE.is_in,
    "Nothing is added": without("+"),
    "One of them takes a subtraction": lambda form: signs(form).count("-") == 1,
    "You will go past 20 on the way": lambda form: any(step.value > 20 for step in steps(form)),
    "First build a small number to multiply by": lambda form: next(steps(form)).value == min(sides(form.parts[0])) == 2,
    "It starts with a subtraction, too": lambda form: signs(form)[0] == "-",
    "What you take away is more than 10 as well": lambda form: sides(form)[1] > 10,
    "Adding alone will not get you high enough": lambda form: "*" in signs(form),
    "There is a division on the way": lambda form: "/" in signs(form),
    "Dividing does not help here": without("/"),
    "You will go past 80": lambda form: any(step.value > 80 for step in steps(form)),
    "Use it to build a 2 and a 5": tricks.TWO_AND_FIVE.is_in,
    "The equal cards do not make a 1 this time": lambda form: not tricks.MAKE_A_ONE.is_in(form),
    "It takes three different signs": lambda form: len(set(signs(form))) == 3,
    "Nothing is added or divided": without("+/"),
    "The two tens that you can see are no help": never(4, "+", 6),
    "There is a subtraction on the way": lambda form: "-" in signs(form),
    "The first one is less than 1": lambda form: 0 < next(steps(form)).value < 1,
    "This time it is more than 1 from the start": lambda form: all(step.value > 1 for step in steps(form)),
    "Dividing by less than 1 makes a number bigger": lambda form: form.operator == "/" and 0 < sides(form)[1] < 1,
}


def wiped(form):
    return next(step.text for step in steps(form) if step.value == 0)


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_a_tip_is_true_of_every_answer_and_does_not_give_one(stage):
    forms, (_, claim) = every_form(solve(stage.level.hand)), stage.tip.removesuffix(".").split(". ")
    assert trick_of(stage) in tricks_needed(forms)
    assert [form.text for form in forms if not (trick_of(stage).is_in(form) and CLAIMS[claim](form))] == []
    assert sum(map(stage.tip.count, "+−×÷")) <= 1


def test_there_are_four_chapters_of_ten_different_hands():
    chapters = list(dict.fromkeys(stage.chapter for stage in stages()))
    assert [stage.chapter for stage in stages()] == [chapter for chapter in chapters for _ in range(10)]
    assert len(chapters) == 4 and len({stage.name for stage in stages()}) == 40
    assert all(stage_of(stage.level.hand[::-1]) == stage for stage in stages()) and not stage_of((1, 1, 1, 1))
    assert sum(0 in stage.level.hand for stage in stages()) <= 8


@pytest.mark.parametrize(
    "trick", [one for one in tricks.TRICKS if one is not tricks.CANCEL], ids=lambda trick: trick.name
)
def test_a_trick_is_taught_with_a_prompt_and_then_hidden_in_a_harder_hand(trick):
    lesson, *later = (stage for stage in stages() if trick_of(stage) == trick)
    hidden = [solve(stage.level.hand).ease for stage in later if not stage.prompt]
    assert lesson.prompt and min(hidden) < solve(*lesson.level).ease


def test_difficulty_rises_to_a_mixed_chapter_that_ends_on_the_fractions():
    eases = [log(solve(stage.level.hand).ease) for stage in stages()]
    chapters = [mean(eases[at : at + 10]) for at in range(0, 40, 10)]
    assert chapters == sorted(chapters, reverse=True) and correlation(range(40), eases) < -0.85
    last = [trick_of(stage) for stage in stages()[30:]]
    assert len(set(last)) >= 5 and last[-4:] == [tricks.FRACTION] * 4
