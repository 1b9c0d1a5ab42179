import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from html import unescape

import numpy as np
import pytest

from game import api
from game.cli import main
from tests.support import BOARD, MAIN, OTHER, ROOT, UNSOLVABLE, run
from tools import plain

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


@pytest.fixture
def say(capsys):
    def say(*words, code=0):
        assert main(list(words)) == code
        return capsys.readouterr().out.splitlines()

    return say


def test_solve(say):
    taps = plain.dfs(BOARD)
    assert say("solve", BOARD) == [f"[{n:2}] row: {row}, column {column}" for n, (row, column) in enumerate(taps, 1)]
    expected = {"name": "Board 1", "board": BOARD, "solvable": True, "taps": [list(tap) for tap in taps]}
    assert json.loads(*say("solve", BOARD.upper(), "--json")) == expected
    assert len(say("solve", "--shortest", OTHER)) == plain.analyse(OTHER)[1]
    assert json.loads(*say("solve", UNSOLVABLE, "--json", code=1))["taps"] is None


def test_several_boards_are_timed(say):
    lines = say("solve", str(ROOT / "levels"))
    assert sum(line.startswith("Time: ") for line in lines) == 40
    assert lines[-1].startswith("40 boards: maximum")


def test_analyze(say):
    positions, fewest, solutions, chance = plain.analyse(BOARD)
    figures = json.loads(*say("analyze", f"Mine: {BOARD}", "--json"))
    assert figures.pop("difficulty") in say("analyze", BOARD)[-1]
    named = {"name": "Mine", "board": BOARD, "positions": positions, "fewest_taps": fewest, "solutions": solutions}
    assert figures == named | {"win_chance": pytest.approx(chance)}
    figures = json.loads(*say("analyze", UNSOLVABLE, "--json"))
    assert (figures["fewest_taps"], figures["win_chance"], figures["difficulty"]) == (None, 0, None)


def test_explain(say):
    lesson, lost = "." * 15 + ".l...ruu..", "." * 15 + "l....dl..."
    solvable = {"solvable": True, "needs": plain.explain(lesson)[0], "stranded": None, "fixes": None}
    assert json.loads(*say("explain", lesson, "--json")) == {"name": "Board 1", "board": lesson} | solvable | {
        "reasoning": api.reasoning(lesson),
        "reason": None,
    }
    assert api.explain(lesson)._asdict() == solvable
    found = json.loads(*say("explain", lost, "--json"))
    assert (found["solvable"], found["needs"], found["stranded"]) == (False, None, [[4, 1]])
    assert found["fixes"] == [[at // 5 + 1, at % 5 + 1, arrow] for at, arrow in plain.explain(lost)[2]] != []


def test_explain_a_tap(say):
    greed = "." * 15 + "dd...rr..."
    usual = json.loads(*say("explain", greed, "--json"))
    assert "loses" not in usual
    why = {"loses": True, "arrow": [4, 2], "partner": [5, 2], "line": [[4, 2], [4, 1]]}
    why |= {"reason": {"kind": "alone", "arrows": [[4, 2]], "partners": []}}
    assert json.loads(*say("explain", greed, "--tap", "4,1", "--json")) == usual | why
    assert api.explain_tap(greed, 4, 1) == (True, (4, 2), (5, 2), [(4, 2), (4, 1)])
    fine = {"loses": False, "arrow": None, "partner": None, "line": None}
    assert json.loads(*say("explain", greed, "--tap", "４， ２", "--json")) == usual | fine
    assert api.explain_tap(greed, 4, 2)._asdict() == fine
    assert "does not lose" in say("explain", greed, "--tap", "4,2")[1]
    assert "parted them" in say("explain", "............r..drur.lrur.", "--tap", "5,2")[2]
    assert "one of these" in say("explain", ".....u....d....r.rl.ruld.", "--tap", "4,4")[2]
    for board, row, column in (greed, 1, 1), (greed, 6, 1), ("." * 15 + "l....dl...", 5, 2):
        with pytest.raises(api.InputError):
            api.explain_tap(board, row, column)


def test_generate_repeats_and_pipes_into_analyze(say):
    words = "generate", "--difficulty", "hard", "--count", "3", "--seed", "5"
    boards = run(*words)
    assert (boards.stdout.split(), boards.stderr) == (say(*words), "")
    lines = run("analyze", "-", "--json", stdin=boards.stdout).stdout.splitlines()
    assert [json.loads(line)["difficulty"] for line in lines] == ["hard"] * 3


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


@pytest.mark.parametrize("signs", [["--signs", "+-"], ["--signs", "-+"], ["--signs", "+", "-"], ["--signs=−,＋"]])
def test_signs(say, signs):
    assert say("ten", *signs, "1467")[1:] == say("ten", "1467", *signs)[1:] == ["1 + 6 + 7 - 4"]
    assert say("check", "2348", "2*3+8-4", *signs, code=1) == ["Wrong. Only these signs may be used: + -"]
    examples = "".join(json.loads(line)["example"] or "" for line in say("hands", "--cards", "1-4", "--json", *signs))
    assert set(examples) & set("+-*/") == set("+-")
    assert say("worksheet", "--seed", "1", *signs) == api.worksheet(seed=1, signs="+-").splitlines()
    assert not api.ways("2348", signs="+-") and not api.check("2348", "2*3+8-4", signs="+-").right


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
    assert "<b>é" in questions and "<b>&#233;" not in page and "http" not in page
    cards = re.findall(r"<b>(\d)</b>", questions)
    answers = re.findall(r"<li><span>(.+?)</span>", key)
    assert len(answers) == 30 and not any(answer in questions for answer in answers)
    assert all(api.check("".join(cards[4 * at :][:4]), answer, whole=True).right for at, answer in enumerate(answers))
    assert len(say("worksheet", "--json")) == 20


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check", "2348", "-4+8+2*3"], "leading minus"),
        (["check", "2348", "(2+3*8/4", "--json"], "not closed"),
        (["check", "23", "2+3"], "not 2"),
        (["worksheet", "--count", "201"], "from 1 to 200"),
        (["worksheet", "--target", "6561"], "only 1 hand"),
        (["worksheet", "--output", "no/such/folder.html"], "folder.html"),
        (["worksheet", "--language", "fr"], "fr"),
        (["ten", "1234", "--signs", "+^"], "signs are"),
        (["solve", BOARD[1:]], "24 cells"),
        (["solve", "missing.txt"], "no such file"),
        (["solve"], "SOURCE"),
        (["explain", "l" * 25, "--tap", "1,1"], "points off the board"),
        (["explain", "." * 15 + "l....dl...", "--tap", "5,2", "--json"], "cannot be cleared"),
        (["explain", BOARD, "--tap", "6,1"], "from 1 to 5"),
        (["analyze", "x" * 5000], "no board found"),
        (["ten", "12"], "not 2"),
        (["ten", "3388=24", "--target", "10"], "target 24, but 10"),
        (["check", "--game", "krypto", "1 2 3 4 5", "1+2"], "needs a target"),
        (["worksheet", "--game", "countdown", "--cards", "1-9"], "its own cards"),
        (["worksheet", "--size", "7"], "--size"),
        (["ten", "1234", "--target", "0"], "from 1 to 9,999"),
        (["hands", "--cards", "5-14"], "LOW-HIGH"),
        (["hands", "--csv", "--json"], "not allowed"),
        (["generate", "--count", "10001"], "from 1 to 10,000"),
        (["generate", "--difficulty", "cruel"], "cruel"),
        (["play", "--stage", "41"], "no stage 41"),
        (["play", "1234567"], "not 7"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(capsys, words, cause):
    assert main(words) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), cause in error) == ("", 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display(tmp_path):
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    env |= {"XDG_RUNTIME_DIR": str(tmp_path), "ARROOOW_HOME": str(tmp_path)}
    for less in None, "XDG_RUNTIME_DIR":
        env.pop(less, None)
        done = subprocess.run(MAIN, env=env, capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stderr.count("\n"), "solve" in done.stderr) == (2, 1, True)


def test_plain_pygame_says_how_to_mend_it(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    done = run(PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n"), "pip install pygame-ce" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("words", [["solve", "levels"], ["ten", "2348"], ["hands", "--cards", "1-2"]])
def test_quick_commands_import_neither_pygame_nor_numpy(words):
    imported = run(*words, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "game.cli" in imported and "pygame" not in imported and "numpy" not in imported


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*MAIN, "ten", "1158"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_an_ascii_console():
    assert run("ten", "2348", PYTHONIOENCODING="ascii").returncode == 0
    assert run("analyze", f"矢×: {BOARD}", PYTHONIOENCODING="ascii").stdout.startswith("??: ")


@posix
@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl+C"])
def test_a_command_ends_quietly(ending):
    line = [*MAIN, "generate", "--count", "10000"]
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731 (a background job ignores it)
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=restore) as process:
        process.stdout.readline()
        process.stdout.close() if ending == "closed pipe" else process.send_signal(signal.SIGINT)
        assert process.stderr.read() == b""
        assert process.wait(60) == (0 if ending == "closed pipe" else 130)


def test_quitting_does_not_wait_for_a_search(tmp_path):
    script = """if True:
        import threading, pygame
        from game.cli import main
        from game.arrooow.play import attempt as board_attempt
        board_attempt.Analysis = lambda board: (pygame.event.post(pygame.Event(pygame.QUIT)), threading.Event().wait())
        raise SystemExit(main([]))
    """
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "ARROOOW_HOME": str(tmp_path)}
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, timeout=60).returncode == 0


@posix
@pytest.mark.parametrize(
    ("line", "code", "lines"),
    [
        ("solve - <&-", 2, 1),
        ("solve - 0>/dev/null", 2, 1),
        ("hands --cards 1-2 --csv >&-", 0, 0),
        ("ten 12 2>&-", 2, 0),
    ],
)
def test_a_closed_stream_gets_one_line_or_silence(line, code, lines):
    done = subprocess.run(f"{shlex.join(MAIN)} {line}", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (code, "", lines)


def test_the_api_does_what_the_manual_says():
    assert len(api.solve(OTHER, True)) == plain.analyse(OTHER)[1]
    assert api.ways([3, 3, 8, 8], 24, False) == [["8/(3-8/3)"]]
    cleared = api.tap("." * 20 + "rl...", 5, 1)
    assert (api.solve(cleared), api.solve(cleared, True), api.explain(cleared).needs) == ([], [], [])
    assert api.analyze(cleared)[:4] == (0, 0, 1, 1.0)
    calls = [
        (api.tap, BOARD, "1", 1),
        (api.tap, BOARD, 1.5, 1),
        (api.tap, cleared, 1, 1),
        (api.solve, None),
        (api.ways, 7),
        (api.ways, "1234", 10, False, False, None),
        (api.worksheet, 1, None, 1, 10, False, False, (0, 9), "+-", "fr"),
        (api.generate, "easy", 7),
        *((api.worksheet, 1, None, 1, 10, False, False, cards) for cards in (13, (1, 2, 3), (1,))),
    ]
    for call, *arguments in calls:
        with pytest.raises(api.InputError):
            call(*arguments)
    with pytest.raises(api.InputError, match="'2' is not a card"):
        api.ways(["2", "3", "4", "8"])
    assert api.ways(np.array([9, 9, 9, 9])) == api.ways("9999")


def test_more_cards_on_the_command_line():
    famous = "25", "50", "75", "100", "3", "6", "--target", "952", "--whole", "--any-cards", "--json"
    short, long = (json.loads(run("ten", *famous, *more).stdout) for more in ([], ["--forms"]))
    assert (short["way_count"], short["form_count"], short["rpn_count"], short["difficulty"]) == (2, 88, None, "expert")
    assert [way["forms"] for way in short["ways"]] == api.ways("25 50 75 100 3 6", 952, whole=True, any_cards=True)
    assert sum(len(way["forms"]) for way in long["ways"]) == 88 and (short["nearest"], short["house_rules"]) == (
        None,
        None,
    )
    assert [way["forms"] for way in long["ways"]] == api.ways(
        short["cards"], 952, False, True, any_cards=True, forms=True
    )
    assert run("check", "1 2 5 10", "2*5", "--any-cards").returncode == 0 == api.check("1 2 5 10", "2*5").right
    assert api.check("1 2 5 10", "2*5", any_cards=True).right


def test_a_hand_with_no_way_has_its_nearest_value_and_a_house_rule():
    done = run("ten", "1111", "--json")
    told = json.loads(done.stdout)
    assert done.returncode == 1 and told["nearest"] == api.nearest("1111")._asdict() and told["nearest"]["value"] == "4"
    assert told["house_rules"] == api.house_rules("1111")._asdict() == {"rule": "join", "expression": "11-1*1"}
    assert json.loads(run("ten", "1111", "--whole", "--json").stdout)["house_rules"] is None
    assert api.nearest("1234") is api.house_rules("1234") is None


@pytest.mark.parametrize(("lines", "code"), [("1158\n\n12345", 0), ("1158\r\n1111\r\n", 1), ("1158\n12x4\n1111", 2)])
def test_hands_from_standard_input(lines, code):
    done = subprocess.run([*MAIN, "ten", "-", "--json"], input=lines.encode("utf-8-sig"), capture_output=True)
    assert (done.returncode, len([*map(json.loads, done.stdout.splitlines())])) == (code, 2)
    assert (b"line 2: 'x' is not a digit" in done.stderr) == (code == 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ten 1 2 3 4 5 6 7", "3 to 6 cards"),
        ("ten 1 2 101", "0 to 100"),
        ("play --whole", "rules go with a hand"),
        ("hands --any-cards", "unrecognized"),
    ],
)
def test_past_a_limit_of_the_cards(words, cause):
    done = run(*words.split())
    assert done.returncode == 2 and cause in done.stderr


def test_hands_of_one_difficulty_and_the_version():
    rows = [json.loads(line) for line in run("hands", "--difficulty", "expert", "--json").stdout.splitlines()]
    assert rows == [one._asdict() | {"cards": list(one.cards)} for one in api.hands("expert")]
    assert {row["difficulty"] for row in rows} == {"expert"} and len(api.hands()) == 715
    assert run("--version").stdout == f"arrooow {api.__version__}\n"


def test_explain_gives_the_reasoning_or_the_reason(capsys):
    def explained(*words):
        assert main(["explain", *words, "--json"]) == 0
        found = json.loads(capsys.readouterr().out)
        return found["reasoning"], found["reason"]

    fair = "..... ..... ..... .d... rrd.."
    assert explained(fair) == explained(fair, "--tap", "5,2") == ("alone", None)
    assert explained(fair, "--tap", "5,1") == ("alone", {"kind": "alone", "arrows": [[4, 2]], "partners": []})
    lost = {"kind": "outnumbered", "arrows": [[5, 1], [5, 2]], "partners": [[5, 3]]}
    assert explained("..... ..... ..... ..... ddl..") == (None, lost)
    main(["explain", "..... ..... ..... ..... ddl.."])
    assert (
        "The arrows at row 5, column 1; row 5, column 2 need a partner each, and have only 1" in capsys.readouterr().out
    )


def test_generate_finds_fair_boards_and_refuses_a_size_alone(capsys):
    assert main(["generate", "--reasoning", "outnumbered", "--size", "3", "--count", "2", "--seed", "1"]) == 0
    assert [api.reasoning(board) for board in capsys.readouterr().out.split()] == ["outnumbered"] * 2
    assert main(["generate", "--size", "3"]) == main(["generate", "--reasoning", "search"]) == 2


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
        hands = [json.loads(line) for line in say("worksheet", "--count", "4", "--seed", "1", "--json", *flags)]
        return {len(hand["cards"]) for hand in hands}, len({hand["target"] for hand in hands}) > 1

    assert dealt("--game", "krypto") == ({5}, True) and dealt("--size", "3") == ({3}, False)
    assert dealt("--game", "krypto", "--size", "4", "--target", "7") == ({4}, False)
    page = say("worksheet", "--count", "3", "--seed", "1", "--game", "countdown", "--no-headings")
    assert page == api.worksheet(3, seed=1, game="countdown", headings=False).splitlines()
