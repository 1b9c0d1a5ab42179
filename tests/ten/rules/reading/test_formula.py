import pytest

from game.base.common import InputError
from game.ten.rules.hand import PLAIN
from game.ten.rules.reading.formula import read_formula
from game.ten.rules.reading.marking import mark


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
        *(f"{label}2*3+8-4" for label in ["Solution #12: ", "My answer: ", "Way 2) ", "Method 1. ", "答え2："]),
        "Step 1: 2*3=6 Step 2: 6+8=14\nStep 3: 14-4=10",
        *["2*3+8-4=", "=2*3+8-4", "１０＝2*3+8-4", "(3-8)*(2-4)=(-5)×(−2)=10", "10=2*3+8-4=6+4"],
    ],
)
def test_each_kind_of_spelling(text):
    assert mark(text, (2, 3, 4, 8), PLAIN).right


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3²+8/4", "Powers"),
        ("2 times 3+8-4", "'times' is not a card"),
        ("Answer 8:4*(2+3)", "'Answer' is not a card"),
        ("2*3+8-4!", "Factorials"),
        ("√4+8+3-2", "Roots"),
        ("2.3+8-4", "Decimal"),
        ("3½+8", "'½' is not"),
        ("2*3+8-4 lol", "'lol' is not"),
        ("2 3+8-4", "sign is missing before 3"),
        ("2*3+8-", "missing at the end"),
        ("2*3++8-4", "missing before \\+"),
        ("2*3+8+-4", "leading minus"),
        ("2*3+8-4)", "no opening one"),
        ("(2+3]*8/4", "does not match"),
        ("()", "number is missing"),
        ("8/(4)(2+3)", "two ways"),
        (" = ", "no answer"),
        ("2*3+8-4=1 0", "sign is missing"),
        ("2*3+8-4".ljust(201), "more than 200"),
        ("2,3,4,8", "2 stands alone"),
        ("3/2=1,5, 8*4", "5 stands alone"),
        (r"2\oplus 3", r"^'\\oplus' is not"),
        (r"2*3+8-4\ ".strip(), r"^'\\' is not"),
        (r"\sqrt{4}+8+3-2", "Roots"),
        (r"$2^{3}+8/4$", "Powers"),
        (r"3\frac{8}{4}+2", "two ways"),
        (r"\frac{8}{4", "not closed"),
        (r"\frac{8}", "number is missing"),
        ("(" * 200, "missing at the end"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_formula(text)
