import pytest

from game.base.common import InputError
from game.ten.rules.hand import Rules, checked_rules, read_signs, read_target


def test_signs():
    assert [read_signs(text) for text in ("-+", "＋ －", "÷,x", "+−×÷+")] == ["+-", "+-", "*/", "+-*/"]
    assert checked_rules(Rules(24, False, 1, 13, True)).signs == "+-*/"
    for signs in "", "+^", "=", "plus", None, ["+"]:
        with pytest.raises(InputError, match="signs are"):
            checked_rules(Rules(signs=signs))


def test_targets():
    assert [read_target(text) for text in ("1", "9,999", "２４")] == [1, 9999, 24]
    for text in "0", "10000", "2.5", "-3", "":
        with pytest.raises(InputError, match="from 1 to 9,999"):
            read_target(text)
