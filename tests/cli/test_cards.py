import csv
import json
import re
import subprocess
from html import unescape

import pytest

from game import api
from game.cli import main
from tests.support import MAIN, run


def test_ten(say):
    assert say("ten", "1", "1", "5", "8") == ["1 1 5 8: 1 way to make 10, 1 form, expert", "8 / (1 - 1 / 5)"]
    assert say("ten", "9999", "--forms", "--rpn")[2:] == ["    9 9 * 9 + 9 /", "    9 9 9 * + 9 /"]
    assert "nearest is 1 + 9 - 1 / 5 = 49/5" in say("ten", "1159", code=1)[0]
    assert say("ten", "1158", "--in-order", code=1)[1] == "Another order works: 8 / (1 - 1 / 5) = 10"
    assert say("ten", "0000", "--signs", "/", code=1) == ["0 0 0 0: no way to make 10"]
    answer = json.loads(*say("ten", "3,3,8,8", "--target", "24", "--json"))
    assert answer["ways"] == [{"expression": "8/(3-8/3)", "forms": ["8/(3-8/3)"]}]
    keys = "cards", "target", "way_count", "form_count", "rpn_count"
    assert [answer[key] for key in keys] == [[3, 3, 8, 8], 24, 1, 1, 4]


def test_hands(say):
    book = [json.loads(line) for line in say("hands", "--json", "--answers")]
    assert (len(book), sum(len(hand["ways"]) for hand in book)) == (715, 1446)
    assert (book[0]["difficulty"], book[0]["example"]) == (None, None)
    hardest = list(csv.DictReader(say("hands", "--hardest", "2", "--csv")))
    assert [(row["cards"], row["difficulty"]) for row in hardest] == [("3 4 7 8", "expert"), ("1 3 3 7", "expert")]
    assert list(hardest[0]) == ["cards", "target", "way_count", "form_count", "rpn_count", "difficulty", "example"]
    assert len(say("hands", "--answers")) == 1 + 1446 + 163
    assert len(say("hands", "--cards", "11-13", "--target", "24", "--in-order", "--json")) == 81


def test_the_simplest_form_is_shown(say):
    assert say("ten", "0019")[1:] == ["1 + 9 + 0 + 0"]
    assert say("ten", "1158", "--whole", code=1)
    assert len(say("ten", "JQKA", "2348", "--json", "--target", "12")) == 2


def test_check(say):
    assert say("check", "2348", "(2+3)×8÷4") == ["Right. It makes 10."]
    verdict = json.loads(*say("check", "1 1 5 8", "8-1/5*1", "--json", code=1))
    assert verdict == {"right": False, "value": "39/5", "reason": "It makes 39/5, not 10."}
    assert json.loads(*say("check", "1158", "8*5/(1-1)", "--json", code=1))["value"] is None
    for flag in "--whole", "--in-order":
        assert say("check", "1158", "8/(1-1/5)", flag, code=1)[0].startswith("Wrong.")
    assert say("check", "3388", "8/(3-8/3)", "--target", "24")


def test_a_worksheet_in_another_language_leaves_the_messages_in_english(say, tmp_path):
    words = "worksheet", "--seed", "1", "--language", "ja", "--output", str(tmp_path / "sheet.html")
    assert say(*words)[0].startswith("Wrote 20 hands")
    page = (tmp_path / "sheet.html").read_text(encoding="ascii")
    assert page == api.worksheet(seed=1, language="ja") and "10を作ろう" in unescape(page)
    assert "Answer key" in api.worksheet() and api.check("2348", "2+9").reason == "There is no card 9."


def test_worksheet(say, tmp_path):
    words = "worksheet", "--count", "30", "--difficulty", "hard", "--whole", "--seed", "<b>é"
    hands = [json.loads(line) for line in say(*words, "--json", "--output", str(tmp_path / "sheet.html"))]
    page = (tmp_path / "sheet.html").read_text(encoding="ascii")
    assert page.splitlines() == say(*words) != say(*words[:-1], "other")
    assert page == api.worksheet(30, "hard", "<b>é", whole=True)
    assert len({tuple(sorted(hand["cards"])) for hand in hands}) == 30
    assert {hand["difficulty"] for hand in hands} == {"hard"}
    questions, key = unescape(page).split("Answer key")
    assert "<b>é" in key and "<b>&#233;" not in page and "http" not in page
    cards = re.findall(r"<b>(\d)</b>", questions)
    answers = re.findall(r"<li><span>(.+?)</span>", key)
    assert len(answers) == 30 and not any(answer in questions for answer in answers)
    assert all(api.check("".join(cards[4 * at :][:4]), answer, whole=True).right for at, answer in enumerate(answers))
    assert len(say("worksheet", "--json")) == 20


def test_more_cards_on_the_command_line(say):
    famous = "25", "50", "75", "100", "3", "6", "--target", "952", "--whole", "--any-cards", "--json"
    short, long = (json.loads(*say("ten", *famous, *more)) for more in ([], ["--forms"]))
    assert (short["way_count"], short["form_count"], short["rpn_count"], short["difficulty"]) == (2, 88, None, "expert")
    assert [way["forms"] for way in short["ways"]] == api.ways("25 50 75 100 3 6", 952, whole=True, any_cards=True)
    assert sum(len(way["forms"]) for way in long["ways"]) == 88 and (short["nearest"], short["house_rules"]) == (
        None,
        None,
    )
    assert [way["forms"] for way in long["ways"]] == api.ways(
        short["cards"], 952, False, True, any_cards=True, forms=True
    )
    assert say("check", "1 2 5 10", "2*5", "--any-cards")
    assert not api.check("1 2 5 10", "2*5").right
    assert api.check("1 2 5 10", "2*5", any_cards=True).right


def test_a_hand_with_no_way_has_its_nearest_value_and_a_house_rule(say):
    told = json.loads(*say("ten", "1111", "--json", code=1))
    assert told["nearest"] == api.nearest("1111")._asdict() and told["nearest"]["value"] == "4"
    assert told["house_rules"] == api.house_rules("1111")._asdict() == {"rule": "join", "expression": "11-1*1"}
    assert json.loads(*say("ten", "1111", "--whole", "--json", code=1))["house_rules"] is None
    assert api.nearest("1234") is api.house_rules("1234") is None


@pytest.mark.parametrize(("lines", "code"), [("1158\n\n12345", 0), ("1158\r\n1111\r\n", 1), ("1158\n12x4\n1111", 2)])
def test_hands_from_standard_input(lines, code):
    done = subprocess.run([*MAIN, "ten", "-", "--json"], input=lines.encode("utf-8-sig"), capture_output=True)
    assert (done.returncode, len([*map(json.loads, done.stdout.splitlines())])) == (code, 2)
    assert (b"line 2: 'x' is not a card" in done.stderr) == (code == 2)


def test_a_slip_or_a_blank_field_on_standard_input_is_never_answered_as_another_hand():
    done = run("ten", "-", stdin="l158\n1\t\t3\t4\n\t1\t5\t8\n")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 3)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ten 1 2 3 4 5 6 7", "3 to 6 cards"),
        ("ten 1 2 101", "0 to 100"),
        ("play --whole", "rules go with a hand"),
        ("hands --any-cards", "unrecognized"),
    ],
)
def test_past_a_limit_of_the_cards(capsys, words, cause):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_hands_of_one_difficulty_and_the_version(say):
    rows = [json.loads(line) for line in say("hands", "--difficulty", "expert", "--json")]
    assert rows == [one._asdict() | {"cards": list(one.cards)} for one in api.hands("expert")]
    assert {row["difficulty"] for row in rows} == {"expert"} and len(api.hands()) == 715
    assert run("--version").stdout == f"arrooow {api.__version__}\n"


def test_a_game_gives_its_rules_and_the_cards_may_carry_the_target(say):
    deal = "25 75 100 8 2 7 = 613"
    found = json.loads(*say("ten", *deal.split(), "--game", "countdown", "--json"))
    assert [way["forms"] for way in found["ways"]] == api.ways(deal, game="countdown") != api.ways(deal)
    assert (found["difficulty"], found["ease"]) == api.rate(deal, 613, whole=True, any_cards=True)
    assert json.loads(*say("ten", "1111", "--json", code=1))["ease"] is api.rate("1111") is None
    assert say("check", "3388", "8/(3-8/3)", "--game", "24") and not api.check("3388→24", "8/(3-8/3)", whole=True).right
    piped = run("ten", "-", "--json", stdin="3388 = 24\n2348").stdout.splitlines()
    assert [json.loads(line)["target"] for line in piped] == [24, 10]


def test_a_worksheet_deals_as_its_game_does_unless_a_flag_says_otherwise(say):
    def dealt(*flags):
        hands = [json.loads(line) for line in say("worksheet", "--count", "2", "--seed", "1", "--json", *flags)]
        return {len(hand["cards"]) for hand in hands}, len({hand["target"] for hand in hands}) > 1

    assert dealt("--game", "krypto") == ({5}, True) and dealt("--size", "3") == ({3}, False)
    assert dealt("--game", "krypto", "--size", "4", "--target", "7") == ({4}, False)
    page = say("worksheet", "--count", "1", "--seed", "1", "--game", "countdown", "--no-headings")
    assert page == api.worksheet(1, seed=1, game="countdown", headings=False).splitlines()


@pytest.mark.parametrize("flags", [[], ["--in-order"]])
def test_tickets_of_one_hand_each_keep_their_own_cards_and_their_own_answers(capsys, flags):
    tickets = "8115", "1158", "5181", "8115"
    main(["ten", *tickets, "--json", *flags])
    for ticket, line in zip(tickets, capsys.readouterr().out.splitlines(), strict=True):
        told = json.loads(line)
        assert told["cards"] == list(map(int, ticket))
        assert [way["forms"] for way in told["ways"]] == api.ways(ticket, in_order=bool(flags))


def test_four_digits_of_any_kind_are_read_as_the_reader_reads_them():
    assert api.ways("２３４８") == api.ways("②③④⑧") == api.ways("2 3 4 8")
    with pytest.raises(api.InputError, match="Powers"):
        api.ways("234²")
