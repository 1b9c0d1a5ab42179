import json

import pytest

from game import api
from game.cli import main
from tests.support import BOARD, ROOT, UNSOLVABLE, run
from tools import plain

SMALL = ".........r....urlluuudluu"  # Its first solution is not its shortest.


def test_solve(say):
    taps = plain.dfs(SMALL)
    assert say("solve", SMALL) == [f"[{n:2}] row: {row}, column {column}" for n, (row, column) in enumerate(taps, 1)]
    expected = {"name": "Board 1", "board": SMALL, "solvable": True, "taps": [list(tap) for tap in taps]}
    assert json.loads(*say("solve", SMALL.upper(), "--json")) == expected
    assert len(say("solve", "--shortest", SMALL)) == plain.analyse(SMALL)[1]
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
    assert "could have left with the one at row 5, column 2" in say("explain", greed, "--tap", "4,1")[3]
    assert "one of these" in say("explain", ".....u....d....r.rl.ruld.", "--tap", "4,4")[2]
    for board, row, column in (greed, 1, 1), (greed, 6, 1), ("." * 15 + "l....dl...", 5, 2):
        with pytest.raises(api.InputError):
            api.explain_tap(board, row, column)


def test_generate_repeats_and_pipes_into_analyze(say):
    words = "generate", "--difficulty", "medium", "--count", "2", "--seed", "5"
    boards = run(*words)
    assert (boards.stdout.split(), boards.stderr) == (say(*words), "")
    lines = run("analyze", "-", "--json", stdin=boards.stdout).stdout.splitlines()
    assert [json.loads(line)["difficulty"] for line in lines] == ["medium"] * 2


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
