import threading
import time


def until_unwanted(worker, has_begun):
    has_begun.set()
    for _ in range(2000):
        worker.check()
        time.sleep(0.001)
    return "it ran to its end"


def test_a_job_that_was_left_gives_way_and_begins_again_when_the_player_comes_back(workers, settle):
    dealer, has_begun, answers = workers.dealer, threading.Event(), []
    runs = iter([lambda: until_unwanted(dealer, has_begun), lambda: "sheet"])
    dealer.ask("sheet", lambda: next(runs)(), answers.append)
    workers.attend("Worksheet")
    has_begun.wait()
    dealer.ask("board", lambda: "board", answers.append)
    workers.attend("Endless")
    settle()
    assert answers == ["board"]
    workers.attend("Worksheet")
    settle()
    assert answers == ["board", "sheet"]


def test_a_job_that_is_dropped_while_it_is_left_does_not_come_back(workers, settle):
    answers = []
    workers.dealer.ask("sheet", lambda: "sheet", answers.append)
    workers.attend("Worksheet")
    workers.attend("Endless")
    workers.dealer.drop("sheet")
    workers.attend("Worksheet")
    settle()
    assert answers == []
