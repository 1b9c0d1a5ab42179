import pytest

from game.ten.rules.hand import PLAIN
from game.ten.rules.reading.marking import mark


@pytest.mark.parametrize(
    "text",
    [
        r"2 \times (8 \div 4 + 3) = 10",
        r"$2\cdot\left(\frac{8}{4}+3\right)$",
        r"\[ \dfrac{3 \times 8 - 4}{2} = \boxed{10} \]",
        r"\(\frac84\,\bigl[2+3\bigr]\)",
        r"{\displaystyle \left\{2+3\right\}{\times}{8 \over 4}}",
        r"\frac{2+3}{\tfrac{4}{8}}",
        r"2 \\times 3 + 8 - 4",
        r"\begin{aligned} 2\times3 &= 6 \\ 6+8-4 &= 10 \end{aligned}",
    ],
)
def test_latex(text):
    assert mark(text, (2, 3, 4, 8), PLAIN).right
