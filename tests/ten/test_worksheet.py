import re
from html import unescape

import pytest

from game import __version__
from game.base.common import InputError
from game.base.words import speak, spoken, tr
from game.ten.rules.answers import solve
from game.ten.rules.dealing import rating
from game.ten.rules.hand import PLAIN, TWENTY_FOUR, Rules
from game.ten.rules.marking import mark
from game.ten.rules.worksheet import Worksheet, choose, html, printout


def questions(content):
    return [question for section in content.sections for question in section.questions]


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_sheet_has_the_games_own_ratings_whatever_the_target(difficulty):
    assert {answers.difficulty for answers in choose(10, difficulty, Rules(360), "1").hands} == {difficulty}


def test_an_easy_sheet_has_few_zeros():
    hands = [answers.hand for seed in "12345" for answers in choose(20, "easy", PLAIN, seed).hands]
    assert sum(0 in hand for hand in hands) < 20


def test_the_page_has_its_seed_and_version_and_is_numbered_from_1():
    sheet = choose(30, None, PLAIN, "2")
    page, numbers = html(sheet), []
    for before, hands in re.findall(r'counter-reset: hand (\d+)">(.*?)</ol>', page, re.S):
        numbers += range(int(before) + 1, int(before) + 1 + hands.count("<li>"))
    assert numbers == [*range(1, 31)] * 2 and f"Sheet 2, version {__version__}" in page


@pytest.mark.parametrize("rules", [PLAIN, Rules(signs="+-", whole=True), Rules(in_order=True), TWENTY_FOUR], ids=str)
def test_the_example_and_the_key_keep_to_the_rules_and_the_headings_are_true(rules):
    content = printout(choose(30, None, rules, "2"), "en")
    example, asked = content.example, questions(content)
    assert [question.number for question in asked] == list(range(1, 31))
    assert all(mark(shown.answer, shown.hand, rules).right for shown in [example, *asked])
    assert mark(", ".join(example.working), example.hand, rules).right
    assert len({section.heading for section in content.sections}) == len(content.sections)
    for heading, under in content.sections:
        assert {rating(question.hand, rules) for question in under} == {heading.lower()}
    assert ("÷" in content.instructions) == ("/" in rules.signs)


def test_the_example_is_never_on_the_sheet():
    rules = Rules(lowest=1, highest=3)
    every = choose(200, None, rules, "1", or_fewer=True)
    assert every.example is None and "<aside>" not in html(every)
    sheet = choose(len(every.hands) - 1, None, rules, "1")
    assert sorted(sheet.example.hand) not in [sorted(answers.hand) for answers in sheet.hands]


def test_too_few_hands():
    with pytest.raises(InputError, match="only 1 hand can"):
        choose(2, None, Rules(6561), "1")
    assert [len(choose(2, name, Rules(6561), "1", or_fewer=True).hands) for name in ("easy", "medium")] == [1, 0]


def test_the_only_way_is_said_only_of_an_answer_that_cannot_be_written_otherwise():
    hands = [solve(hand) for hand in [(4, 6, 0, 0), (2, 3, 4, 8), (9, 9, 9, 9), (1, 1, 5, 8)]]
    remarks = [question.remark for question in questions(printout(Worksheet(hands, PLAIN, "1", None), "en"))]
    assert remarks == ["", "one of 13 ways", "", "the only way"]


@pytest.mark.parametrize("language", ["ja", "ko"])
def test_all_of_the_page_is_in_its_language(language):
    for signs in "+-", "+-*/":
        body = html(choose(60, None, Rules(whole=True, signs=signs), "1"), language).split("<body>")[1]
        assert not re.findall("[A-Za-z]+", unescape(re.sub("<.*?>", "", body)))


def test_the_page_neither_follows_nor_changes_the_language_of_the_window():
    speak("ko")
    sheet = choose(1, None, PLAIN, "1")
    assert [printout(sheet, language).title for language in ("ja", "en")] == ["10を作ろう", "Make 10"]
    assert (spoken(), tr("Easy")) == ("ko", "쉬움")
