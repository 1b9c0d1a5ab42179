import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.common import InputError
from game.ten.rules.expression import equation, pretty
from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.reading.deals import read_deal
from game.ten.rules.reading.formula import read_formula, value_of
from game.ten.rules.reading.marking import mark, play_formula
from game.ten.rules.solving.answers import solve
from game.ten.rules.table import Merge, lay, merge, places
from tests.support import WRITTEN_DEALS, every_form, table
from tests.ten import reference
from tests.ten.cases import sample
from tools import plain

HAND = 2, 3, 4, 8


def verdict(text, hand=HAND, rules=PLAIN):
    try:
        return "right" if mark(text, hand, rules).right else "wrong"
    except InputError:
        return "unreadable"


@pytest.mark.parametrize("case", table("written-answers.tsv"), ids=lambda case: case["answer"])
def test_answers_as_people_post_them(case):
    assert verdict(case["answer"], read_deal(case["cards"]).hand, Rules(int(case["target"]))) == case["verdict"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2*3=7, 7+8=15, 15-4=10", "Step 1 is wrong. It makes 6, not 7"),
        ("2*3=6, 6+8=14=7+8, 14-4=10", "Step 2 is wrong"),
        ("2*3=6, 6+8=14, 14-4=11", "makes 10, not 11"),
        ("2*3=6, 6+4=10", "leaves out 8"),
        ("2+8=10, 4-3=1", "leaves out 2+8"),
        ("8-3=5, 4-2=2, 5+5=10", "only one 5"),
        ("2*3=6, 8-4=4, 6+8=14, 14-4=10", "no card 8"),
        ("2*3=6, 2*3=6, 6+8-4=10", "Step 2 cannot be made. There is no card 2"),
        ("2*3=6+8=14-4=10", "2×3 is not 6+8. Put commas between the steps"),
        (r"{2+3}\times 8\div 4", "makes 8"),
        ("2+8", "leaves out 3, 4"),
        ("10", "no card 10"),
        ("02*3+8-4", "no card 02"),
        ("2+8+3-3", "only one 3"),
        ("2*3+8-4=6+5=10", "makes 10, not 11"),
        ("2*3+8-4=1/0", "divides by zero"),
        ("2+3+4+8=2*3+8-4", "makes 17"),
    ],
)
def test_a_wrong_answer_is_told_why(text, reason):
    right, _, told = mark(text, HAND, PLAIN)
    assert not right and reason in told


@pytest.mark.parametrize("rules", [PLAIN, Rules(in_order=True), Rules(whole=True), Rules(signs="+-*")], ids=str)
def test_marking_agrees_with_the_solver_on_every_tree(rules):
    hand = 5, 1, 5, 2

    def written(tree):
        return str(hand[tree]) if isinstance(tree, int) else f"({written(tree[0])}{tree[1]}{written(tree[2])})"

    forms = every_form(solve(hand, rules))
    answers = {reference.parse(form.text) for form in forms}
    assert forms and all(mark(pretty(form), hand, rules).right for form in forms)
    for value, trees in plain.forms_by_value(tuple(sorted(hand))).items():
        for tree in trees[::5]:
            assert mark(str(tree).replace(",", "").replace("'", ""), hand, rules)[:2] == (tree in answers, str(value))


@pytest.mark.parametrize(
    "gap",
    [", ", ",", ";", "\n", "\r\n", " ", "、", "，", "；", "。", ". ", " → ", "->", " => ", " | ", ", then ", " and "],
)
def test_working_in_steps_with_any_usual_separator(gap):
    assert mark(gap.join(["1+2=3", "3+3=6", "6+4=10"]), (1, 2, 3, 4), PLAIN) == (True, "10", "It makes 10.")
    assert verdict(gap.join(["1+2=3", "3+3=7", "6+4=10"]), (1, 2, 3, 4)) == "wrong"


@pytest.mark.parametrize(
    ("cards", "text", "rules"),
    [
        ("1234", "1+2, 3+3, 6+4", PLAIN),
        ("1234", "1+2=3, +3=6, +4=10.", PLAIN),
        ("1234", "3=1+2; 7=3+4; 10=3+7", PLAIN),
        ("1234", "1+2=3\n(3+3)+4=10", PLAIN),
        ("1234", "1+2+3+4\n=6+4\n=10", PLAIN),
        ("2348", "2*3+8-4=14\n-4=10", PLAIN),
        ("2348", "3-8=-5\n2-4=-2\n-5*-2=10", PLAIN),
        ("1158", "1÷5=1/5, 1-1/5=4/5, 8÷(4/5)=10", PLAIN),
        ("1158", r"$1 \div 5 = \frac15 \\ 1-\frac{1}{5}=\frac45 \\ 8 \div \frac{4}{5} = 10$", PLAIN),
        ("2222", "2*2=4, 2*4=8, 8+2=10", Rules(in_order=True)),
        ("5558", "5*5=25,25*5=125,125*8=1,000", Rules(1000)),
        ("25 50 75", "50x75=3,750, 3,750/25=150", Rules(150)),
    ],
)
def test_each_kind_of_working(cards, text, rules):
    assert verdict(text, read_deal(cards).hand, rules) == "right"


def test_a_minus_before_a_bracket_does_not_use_up_a_zero():
    assert verdict("3-8=-5, 2*-(-5)=10", (0, 2, 3, 8)) == "wrong"


@given(st.tuples(*[st.integers(0, 13)] * 4), st.randoms(use_true_random=False))
def test_every_step_that_is_shown_reads_back_as_true_and_can_be_typed(hand, rng):
    for _ in sample(range(10), 2):
        cards, lines = lay(hand), []
        while len(left := places(cards)) > 1:
            first, second = rng.sample(left, 2)
            move = Merge(first, rng.choice("+-*//" if cards[second].value else "+-*"), second)
            before, cards = cards, merge(cards, move)
            made = cards[second]
            lines.append(equation(made))
            written = read_formula(lines[-1], goes_on=True)
            assert value_of(written.answer) == value_of(*written.working) == made.value
            _, after, place = play_formula(written, before, PLAIN)
            assert after[place].value == made.value
        assert mark(", ".join(lines), hand, Rules(made.value)).right


@pytest.mark.parametrize("case", WRITTEN_DEALS["working"], ids=lambda case: case["answer"])
def test_working_as_people_write_it(case):
    assert verdict(case["answer"], read_deal(case["cards"]).hand, Rules(case["target"])) == case["verdict"]


def test_a_decimal_may_name_a_result_but_never_a_card():
    texts = "7/4=1.75, 3-1.75=1.25, 1.25*8=10", "7/4=1.7, 3-1.7=1.3, 1.3*8=10", "7/4=1.75, 3.0-1.75=1.25, *8", "1.25*8"
    assert verdict("1/5=.2, 1-.2=.8, 8/.8=10", (1, 1, 5, 8)) == "right"
    assert [verdict(text, (3, 4, 7, 8)) for text in texts] == ["right", "wrong", "wrong", "unreadable"]


@pytest.mark.parametrize("marks", ["• • •", "- - -", "* * *", "– – –", "1. 2. 3.", "(1) (2) (3)", "a) b) c)", "① ② ③"])
def test_working_may_be_a_list(marks):
    for steps, expected in ("2*3=6 8-4=4 6+4=10", "right"), ("2*3 8-4 6+4", "right"), ("2*3=7 8-4=4 7+4=10", "wrong"):
        lines = [f"{mark} {step}" for mark, step in zip(marks.split(), steps.split(), strict=True)]
        assert verdict("\n".join(lines)) == expected


@pytest.mark.parametrize("text", ["-2*3+8-4", "- 2*3+8-4", "-2*3=6\n-8-4=4\n-6+4=10", "• 2*3=6\n8-4=4\n• 6+4=10"])
def test_a_mark_is_no_bullet_on_one_line_or_on_only_some_or_as_a_sign(text):
    assert verdict(text) == "unreadable"


def test_a_bracket_that_begins_every_line_is_no_bullet():
    assert verdict("(2)*(3)=6\n(6+8)-4=10") == verdict("(2)(3)=6\n(8)-(4)=4\n(6)+(4)=10") == "right"
