from game.ten.rules.expression import equation, pretty, rpn, steps
from tests.support import every_form
from tests.ten import reference
from tests.ten.cases import book


def test_forms_have_no_spare_brackets():
    for form in every_form(book()[1, 2, 3, 4]):
        opened = []
        for index, letter in enumerate(form.text):
            if letter == "(":
                opened.append(index)
            elif letter == ")":
                first = opened.pop()
                bare = form.text[:first] + form.text[first + 1 : index] + form.text[index + 1 :]
                assert reference.parse(bare) != reference.parse(form.text)


def test_notations():
    (form,) = every_form(book()[1, 1, 5, 8])
    assert (pretty(form), rpn(form)) == ("8 ÷ (1 − 1 ÷ 5)", "8 1 1 5 / - /")
    assert list(map(equation, steps(form))) == ["1 ÷ 5 = 1/5", "1 − 1/5 = 4/5", "8 ÷ (4/5) = 10"]
