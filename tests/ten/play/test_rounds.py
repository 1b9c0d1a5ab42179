import pytest

from game.ten.play import rounds
from game.ten.play.rounds import NO_CLOCK, Phase
from game.ten.play.timed_run import TimedRun
from game.ten.rules.dealing.timed import Question
from game.ten.rules.hand import COUNTDOWN, Deal

FAMOUS = Deal((25, 50, 75, 100, 3, 6), COUNTDOWN)
EXACT = "((100+6)*3*75-50)/25"


@pytest.fixture
def run(hands, context, monkeypatch):
    monkeypatch.setattr(rounds, "draw", lambda rules, rng: FAMOUS)
    monkeypatch.setattr(rounds, "question", lambda deal, check: Question(deal, EXACT, is_exact=True))
    mode = TimedRun(hands, context, lambda run: None)
    mode.choose_rules(COUNTDOWN)
    return mode.run


@pytest.fixture
def play(run, settle):
    """Deals the next round, and enters some formulas."""

    def play(*formulas):
        run.move_on()
        run.deal_round(4)
        settle()
        run.start_round()
        for formula in formulas:
            run.hands.attempt.write(formula)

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
def test_the_closest_number_that_was_made_counts(run, play, entered, in_the_box, made, points):
    play(*entered)
    run.advance(30, in_the_box)
    assert (run.played[0].made, run.score) == (made, points)


def test_the_cards_come_first_then_the_target_and_only_then_does_the_clock_run(run, settle):
    run.deal_round(4)
    settle()
    seen = []
    while run.phase is Phase.OPENING:
        seen.append((int(run.opening.cards_turned), run.opening.shows_target))
        run.advance_opening(0.1)
    assert list(dict.fromkeys(seen)) == [*((count, False) for count in range(7)), (6, True)]
    assert (run.phase, run.hands.clock.reading) == (Phase.PLAYING, "0:30")


@pytest.mark.parametrize("seconds", [30, 60, 120])
def test_a_round_lasts_as_long_as_was_chosen_and_then_holds(run, play, seconds):
    run.choose_clock(seconds)
    play()
    run.advance(seconds - 1, "")
    assert run.phase is Phase.PLAYING
    run.advance(1, "")
    assert run.phase is Phase.HELD


def test_a_round_with_no_clock_neither_ends_nor_pauses(run, play):
    run.choose_clock(NO_CLOCK)
    play()
    run.advance(1000, "")
    run.pause()
    assert run.phase is Phase.PLAYING


@pytest.mark.parametrize("extra_time", [None, "pause", "a longer clock", "no clock", "a late answer"])
def test_only_a_whole_run_with_no_extra_time_sets_the_best(run, play, extra_time):
    for _ in range(3):
        play(EXACT)
        run.pause()  # between rounds, this gives no time
    assert run.hands.saved.best == 0
    run.choose_clock({"a longer clock": 60, "no clock": NO_CLOCK}.get(extra_time, 30))
    play()
    if extra_time == "pause":
        run.pause()
    run.declare()
    if extra_time == "a late answer":
        run.take_late_answer()
        run.declare()
    run.move_on()
    assert (run.score, run.hands.saved.best) == (30, 0 if extra_time else 30)


def test_a_late_answer_scores_if_it_is_closer(run, play):
    play("(3+6)*100+50")
    run.advance(30, "")
    for late, score in ("100+3", 7), (EXACT, 10):
        run.take_late_answer()
        run.advance(1000, "")
        run.hands.attempt.write(late)
        if run.hands.attempt:
            run.declare()
        assert (len(run.played), run.score, run.phase) == (1, score, Phase.HELD)


def test_the_score_stands_while_a_late_answer_is_entered(run, play):
    play("(3+6)*100+50")
    run.advance(30, "")
    run.take_late_answer()
    assert run.score == 7


def test_another_exact_answer_is_shown_and_does_not_make_the_run_practice(run, play):
    play(EXACT)
    run.take_late_answer()
    run.hands.attempt.write("(100+3)*6*75/50+25")
    assert (run.score, run.played[-1].working, run.hands.saved.is_practice) == (
        10,
        "(100 + 3) × 6 × 75 ÷ 50 + 25",
        False,
    )
