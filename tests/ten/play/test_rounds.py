import pytest

from game.ten.play import rounds
from game.ten.play.rounds import CHOSEN_CLOCK, NO_CLOCK
from game.ten.play.run import Phase
from game.ten.play.timed_run import TimedRun
from game.ten.rules.dealing.timed import Question
from game.ten.rules.hand import COUNTDOWN, Deal

FAMOUS = Deal((25, 50, 75, 100, 3, 6), COUNTDOWN)
EXACT = "((100+6)*3*75-50)/25"


@pytest.fixture
def mode(hands, context, monkeypatch):
    monkeypatch.setattr(rounds, "draw", lambda rules, rng: FAMOUS)
    monkeypatch.setattr(rounds, "question", lambda deal, check: Question(deal, EXACT, is_exact=True))
    mode = TimedRun(hands, context, lambda run: None)
    mode.choose_rules(COUNTDOWN)
    return mode


@pytest.fixture
def run(mode):
    return mode.contest


@pytest.fixture
def play(mode, run, settle):
    """Deals the next round, and enters some formulas."""

    def play(*formulas):
        run.move_on()
        run.deal_round(4)
        settle()
        run.start_round()
        for formula in formulas:
            mode.hand.write(formula)

    return play


@pytest.mark.parametrize(
    ("entered", "in_the_box", "made", "points"),
    [
        (["100+3", "(3+6)*100+50"], "", 950, 7),
        (["(3+6)*100+50+25"], "", 975, 0),  # it passes through 950
        (["(3+6)*100+50", "100+3"], "", 950, 7),
        (["100+3"], "(3+6)*100+50-", 950, 7),
        (["3+6", "9*100", "+50", "-25"], "", 950, 7),
        (["3+6"], "", 9, 0),
        (["100*75"], "", 7500, 0),
        ([], "100+", 0, 0),
    ],
)
def test_the_closest_number_that_was_made_counts(mode, run, play, entered, in_the_box, made, points):
    play(*entered)
    mode.advance(30, in_the_box)
    assert (mode.run.played[0].made, run.score) == (made, points)


def test_the_cards_come_first_then_the_target_and_only_then_does_the_clock_run(mode, run, settle):
    run.deal_round(4)
    settle()
    seen = []
    while mode.run.phase is Phase.OPENING:
        seen.append((int(run.opening.cards_turned), run.opening.shows_target))
        run.advance_opening(0.1)
    assert list(dict.fromkeys(seen)) == [*((count, False) for count in range(7)), (6, True)]
    assert (mode.run.phase, mode.run.clock) == (Phase.PLAYING, "0:30")


@pytest.mark.parametrize("seconds", [30, 60, 120])
def test_a_round_lasts_as_long_as_was_chosen_and_then_holds(mode, run, play, seconds):
    mode.progress[CHOSEN_CLOCK] = seconds
    play()
    mode.advance(seconds - 1, "")
    assert mode.run.phase is Phase.PLAYING
    mode.advance(1, "")
    assert mode.run.phase is Phase.ENDED


def test_a_round_with_no_clock_neither_ends_nor_pauses(mode, run, play):
    mode.progress[CHOSEN_CLOCK] = NO_CLOCK
    play()
    mode.advance(1000, "")
    run.pause()
    assert mode.run.phase is Phase.PLAYING


@pytest.mark.parametrize("extra_time", [None, "pause", "a longer clock", "no clock", "a late answer"])
def test_only_a_whole_run_with_no_extra_time_sets_the_best(mode, run, play, extra_time):
    for _ in range(3):
        play(EXACT)
        run.pause()  # between rounds, this gives no time
    assert mode.best == 0
    mode.progress[CHOSEN_CLOCK] = {"a longer clock": 60, "no clock": NO_CLOCK}.get(extra_time, 30)
    play()
    if extra_time == "pause":
        run.pause()
    run.declare()
    if extra_time == "a late answer":
        run.check("100+3")
    run.move_on()
    assert (run.score, mode.best) == (30, 0 if extra_time else 30)


def test_a_late_answer_scores_if_it_is_closer_and_a_declaration_never_does(mode, run, play):
    play("(3+6)*100+50")
    mode.advance(30, "")
    for late, value, score in ("100+3", 103, 7), ("952", 952, 7), (" ２８０ ", 280, 7), (EXACT, 952, 10):
        assert run.check(late).value == value
        assert (len(mode.run.played), run.score, mode.run.phase) == (1, score, Phase.ENDED)


def test_another_exact_answer_is_shown_and_does_not_make_the_run_practice(mode, run, play):
    play(EXACT)
    run.check("(100+3)*6*75/50+25")
    assert (run.score, mode.run.played[-1].working) == (10, "(100 + 3) × 6 × 75 ÷ 50 + 25")
    assert not mode.run.is_practice
