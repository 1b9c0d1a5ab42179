import re
from html import unescape
from itertools import accumulate, pairwise

import pytest

from game import __version__
from game.base.common import InputError
from game.base.words import speak, spoken, tr
from game.ten.rules.dealing.worksheet import Worksheet, choose, html
from game.ten.rules.hand import GAMES, PLAIN, TWENTY_FOUR, Rules
from game.ten.rules.reading.marking import mark
from game.ten.rules.solving.answers import solve
from tests.ten.cases import IS_SWEEP


def read(page):
    """The heading, cards and target of each question; and each answer in the key, with its remark."""
    main, key = unescape(page).split("<main>")[1].split("</main>")
    asked = [
        (heading, tuple(map(int, re.findall(r"<b>(\d+)", item))), int(re.search(r"= (\d+)", item)[1]))
        for heading, items in re.findall(r"(?s)(?:<h2>(.*?)</h2>\n)?<ol(.*?)</ol>", main)
        for item in items.split("<li>")[1:]
    ]
    return asked, re.findall("<li><span>(.*?)</span><small>(.*?)</small>", key)


def test_an_easy_sheet_has_few_zeros():
    hands = [answers.hand for seed in "12345" for answers in choose(20, "easy", PLAIN, seed).hands]
    assert sum(0 in hand for hand in hands) < 20


def test_only_the_key_has_the_seed_and_version_and_both_pages_are_numbered_from_1():
    sheet = choose(30, None, PLAIN, "2")
    page, numbers = html(sheet), []
    for before, hands in re.findall(r'counter-reset: hand (\d+)">(.*?)</ol>', page, re.S):
        numbers += range(int(before) + 1, int(before) + 1 + hands.count("<li>"))
    assert numbers == [*range(1, 31)] * 2
    for_pupils, key = page.split("</main>")
    assert f"Sheet 2, version {__version__}" in key and "Sheet 2" not in for_pupils


@pytest.mark.parametrize(
    "rules", [*GAMES.values(), Rules(size=3), Rules(signs="+-", whole=True), Rules(in_order=True)], ids=str
)
def test_the_example_and_the_key_keep_to_the_rules_and_the_headings_are_true(rules):
    is_slow = rules.game and not IS_SWEEP
    sheet = choose(3 if is_slow else 10, None, rules, "2")
    page = html(sheet)
    asked, key = read(page)
    for (heading, hand, target), (answer, _) in zip(asked, key, strict=True):
        assert len(hand) == rules.size and mark(answer, hand, rules._replace(target=target)).right
        assert solve(hand, rules._replace(target=target)).difficulty == heading.lower()
    assert asked[0][0] == "Easy" and (len({target for *_, target in asked}) > 1) == bool(rules.game)
    working = re.findall("<span>(.*?)</span>", unescape(page).split("</aside>")[0])
    assert mark(", ".join(working), sheet.example.hand, sheet.example.rules).right


def test_the_headings_can_be_left_off_the_pupils_page():
    page = html(choose(10, None, TWENTY_FOUR, "1"), has_headings=False)
    assert {heading for heading, *_ in read(page)[0]} == {""} and "<h2>Easy</h2>" in page.split("</main>")[1]


def test_the_example_is_never_on_the_sheet():
    rules = Rules(lowest=1, highest=3)
    every = choose(200, None, rules, "1", or_fewer=True)
    assert every.example is None and "<aside>" not in html(every)
    sheet = choose(len(every.hands) - 1, None, rules, "1")
    assert sorted(sheet.example.hand) not in [sorted(answers.hand) for answers in sheet.hands]


def test_a_sheet_reports_its_progress_to_the_end():
    shares = []
    choose(10, "hard", PLAIN, "1", report=shares.append)
    highest = list(accumulate(shares, max))
    assert highest[-1] == pytest.approx(1) and max(after - before for before, after in pairwise([0, *highest])) < 0.1


def test_too_few_hands():
    with pytest.raises(InputError, match="only 1 hand was"):
        choose(2, None, Rules(6561), "1")
    assert [len(choose(2, name, Rules(6561), "1", or_fewer=True).hands) for name in (None, "easy")] == [1, 0]


def test_the_only_way_is_said_only_of_an_answer_that_cannot_be_written_otherwise():
    hands = [solve(hand) for hand in [(4, 6, 0, 0), (2, 3, 4, 8), (9, 9, 9, 9), (1, 1, 5, 8)]]
    remarks = [remark for _, remark in read(html(Worksheet(hands, PLAIN, "1", None)))[1]]
    assert remarks == ["", "one of 13 ways", "", "the only way"]


@pytest.mark.parametrize("language", ["ja", "ko"])
def test_all_of_the_page_is_in_its_language(language):
    for rules in Rules(whole=True, signs="+-"), Rules(whole=True), GAMES["krypto"]:
        body = html(choose(2 if rules.game else 10, None, rules, "1"), language).split("<body>")[1]
        assert not re.findall("[A-Za-z]+", unescape(re.sub("<.*?>", "", body)))


def test_the_page_neither_follows_nor_changes_the_language_of_the_window():
    speak("ko")
    sheet = choose(1, None, PLAIN, "1")
    assert [re.search("<h1>(.*?)<", unescape(html(sheet, language)))[1] for language in ("ja", "en")] == [
        "10を作ろう",
        "Make 10",
    ]
    assert (spoken(), tr("Easy")) == ("ko", "쉬움")
