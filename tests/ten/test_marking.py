import pytest

from game.common import InputError
from game.ten.answers import solve
from game.ten.expression import pretty
from game.ten.hand import PLAIN, Rules, read_hand
from game.ten.marking import mark
from tests.support import table
from tests.ten import reference

HAND = 2, 3, 4, 8


def verdict(text, hand=HAND, rules=PLAIN):
    try:
        return "right" if mark(text, hand, rules).right else "wrong"
    except InputError:
        return "unreadable"


@pytest.mark.parametrize("case", table("written-answers.tsv"), ids=lambda case: case["answer"])
def test_answers_as_people_post_them(case):
    assert verdict(case["answer"], read_hand(case["cards"]), Rules(int(case["target"]))) == case["verdict"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{left}2+3{right}*8/4"
            for left, right in ["[]", "{}", "（）", "［］", "｛｝", "〔〕", "【】", "⟨⟩", "「」", "❨❩"]
        ),
        *(f"2{times}3+8-4" for times in "×xXх✕✖⨯·⋅∙•・＊∗ｘ"),
        *(f"2*3+8{minus}4" for minus in "−–—―‐‑ーｰ－﹣➖ㅡ"),
        *(f"(2+3)*8{over}4" for over in "÷:：／∕⁄➗"),
        *["2️⃣✖️3️⃣➕8️⃣➖4️⃣", "\ufeff2*3\u00a0+\u30008\n-4\r\n", "٢*٣+٨-٤", "(2+3)(8/4)", "(3+8/4)2", "(2+3)8/4"],
        *["2*3+8-4=", "=2*3+8-4", "１０＝2*3+8-4", "(3-8)*(2-4)=(-5)×(−2)=10", "10=2*3+8-4=6+4"],
    ],
)
def test_each_kind_of_spelling(text):
    assert verdict(text) == "right"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3²+8/4", "Powers"),
        ("2*3+8-4!", "Factorials"),
        ("√4+8+3-2", "Roots"),
        ("2.3+8-4", "Decimal"),
        ("3½+8", "'½' is not"),
        ("2*3+8-4 lol", "'l' is not"),
        ("2 3+8-4", "sign is missing before 3"),
        ("2*3+8-", "missing at the end"),
        ("2*3++8-4", "missing before \\+"),
        ("2*3+8+-4", "leading minus"),
        ("2*3+8-4)", "never opened"),
        ("(2+3]*8/4", "does not match"),
        ("()", "number is missing"),
        ("8/(4)(2+3)", "two ways"),
        (" = ", "no answer"),
        ("2*3+8-4=1 0", "sign is missing"),
        ("2*3+8-4".ljust(201), "more than 200"),
        ("(" * 200, "missing at the end"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        mark(text, HAND, PLAIN)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2+8", "leaves out 3, 4"),
        ("10", "no card 10"),
        ("02*3+8-4", "no card 02"),
        ("2+8+3-3", "uses 3 more often"),
        ("2*3+8-4=6+5=10", "makes 10, not 11"),
        ("2*3+8-4=1/0", "divides by zero"),
        ("2+3+4+8=2*3+8-4", "makes 17"),
    ],
)
def test_a_wrong_answer_is_told_why(text, reason):
    right, _, told = mark(text, HAND, PLAIN)
    assert not right and reason in told


@pytest.mark.parametrize("rules", [PLAIN, Rules(in_order=True), Rules(whole=True)], ids=["plain", "in order", "whole"])
def test_marking_agrees_with_the_solver_on_every_tree(rules):
    hand = 5, 1, 5, 2

    def written(tree):
        return str(hand[tree]) if isinstance(tree, int) else f"({written(tree[0])}{tree[1]}{written(tree[2])})"

    forms = solve(hand, rules).forms
    answers = {reference.parse(form.text) for form in forms}
    assert forms and all(mark(pretty(form), hand, rules).right for form in forms)
    for tree in (tree for order in [(0, 1, 2, 3), (3, 0, 1, 2), (1, 2, 0, 3)] for tree in reference.trees(order)):
        right, value, _ = mark(written(tree), hand, rules)
        assert right == (reference.with_cards(tree, hand) in answers)
        assert str(value) == str(reference.outcome(tree, hand))
