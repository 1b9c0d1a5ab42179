import json

import pytest

from game import api


@pytest.mark.parametrize("signs", [["--signs", "+-"], ["--signs", "-+"], ["--signs", "+", "-"], ["--signs=−,＋"]])
def test_signs(say, signs):
    assert say("ten", *signs, "1467")[1:] == say("ten", "1467", *signs)[1:] == ["1 + 6 + 7 - 4"]
    assert say("check", "2348", "2*3+8-4", *signs, code=1) == ["Wrong. Only these signs may be used: + -"]
    examples = "".join(json.loads(line)["example"] or "" for line in say("hands", "--cards", "1-4", "--json", *signs))
    assert set(examples) & set("+-*/") == set("+-")
    assert say("worksheet", "--seed", "1", *signs) == api.worksheet(seed=1, signs="+-").splitlines()
    assert not api.ways("2348", signs="+-") and not api.check("2348", "2*3+8-4", signs="+-").right
