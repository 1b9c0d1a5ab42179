"""Threads that answer questions, so that the window never waits."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from queue import Queue, SimpleQueue
from typing import Generic, NamedTuple, TypeVar

Answer = TypeVar("Answer")
HandOver = Callable[[], None]  # it gives an answer, or an error, to whoever asked


@dataclass(eq=False)
class _Question:
    topic: Hashable
    job: Callable[[], HandOver]
    place: object = None  # where the player was when it was asked; None until `attend` has said
    is_kept: bool = False  # whether it goes on after the player has left that place
    share_done: float = 0


class Worker:
    """Jobs run in turn on the thread. Their answers are handed over on the caller's thread, by `deliver`.

    A topic has one open question at most: asking again, or `drop`, throws the earlier answer away. Only the place that
    the player is looking at has its jobs run, so nothing that was left can hold it up.
    """

    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._open: dict[Hashable, _Question] = {}  # the questions that are queued or running
        self._left: dict[Hashable, _Question] = {}  # the questions of places that the player has left
        self._questions: Queue[_Question | None] = Queue()
        self._answers: SimpleQueue[tuple[_Question, HandOver]] = SimpleQueue()
        self._running: _Question | None = None
        # A daemon, so that quitting in the middle of a search is immediate.
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def ask(self, topic: Hashable, job: Callable[[], Answer], then: Callable[[Answer], None]) -> None:
        """Run `job` on the thread. A later `deliver` calls `then` with what it gave."""

        def on_the_thread() -> HandOver:
            answer = job()
            return partial(then, answer)

        self._queue(_Question(topic, on_the_thread))

    def _queue(self, question: _Question) -> None:
        self._left.pop(question.topic, None)
        self._open[question.topic] = question
        self._questions.put(question)

    def drop(self, topic: Hashable) -> None:
        self._open.pop(topic, None)
        self._left.pop(topic, None)

    def keep(self, topic: Hashable) -> None:
        """Something that the player has earned waits on this answer, so it is found wherever they go."""
        if question := self._open.get(topic):
            question.is_kept = True

    def attend(self, place: object) -> None:
        """The player is at this place now. Drop the jobs of any other, and begin again those that were dropped here."""
        for question in list(self._open.values()):
            if question.place is None:
                question.place = place
            elif question.place is not place and not question.is_kept:
                self._left[question.topic] = self._open.pop(question.topic)
        for question in list(self._left.values()):
            if question.place is place:
                self._queue(replace(question, share_done=0))  # a copy, so that its first run is not taken for this one

    def is_open(self, topic: Hashable) -> bool:
        """Whether an answer is still to come."""
        return topic in self._open or topic in self._left

    @property
    def is_busy(self) -> bool:
        return bool(self._open)

    def _is_wanted(self, question: _Question) -> bool:
        return self._open.get(question.topic) is question

    def check(self) -> None:
        """For a long job to call now and then. It raises if the job's answer is no longer wanted."""
        if not (self._running and self._is_wanted(self._running)):
            raise TimeoutError("no longer wanted")

    def report(self, share_done: float) -> None:
        """For a long job to say how much of it is done, from 0 to 1. The highest that it has said counts."""
        if self._running:
            self._running.share_done = max(self._running.share_done, share_done)

    def share_done(self, topic: Hashable) -> float:
        question = self._open.get(topic)
        return question.share_done if question else 0

    def deliver(self) -> bool:
        """Hand over the answers that are ready, and say whether there were any."""
        ready = [self._answers.get() for _ in range(self._answers.qsize())]
        for question, hand_over in ready:
            if self._is_wanted(question):
                del self._open[question.topic]
                hand_over()
        return bool(ready)

    def wait(self) -> None:
        """Block until every job so far has run. The window never does this; tests and tools do."""
        self._questions.join()

    def close(self) -> None:
        self._open.clear()
        self._questions.put(None)

    def _work(self) -> None:
        # Never read. It holds the latest answers, so that a large one is freed on this thread, and not on the window's.
        lately = deque[HandOver](maxlen=2)
        while question := self._questions.get():
            if self._is_wanted(question):
                hand_over = self._run(question)
                lately.append(hand_over)
                self._answers.put((question, hand_over))
            self._questions.task_done()
        self._questions.task_done()  # for the None that `close` sent

    def _run(self, question: _Question) -> HandOver:
        self._running = question
        try:
            return question.job()
        except Exception as error:
            if not self._is_wanted(question):
                error.__traceback__ = None  # it would keep all of an abandoned search alive
            return partial(self._on_error, error)
        finally:
            self._running = None


class Workers(NamedTuple):
    """A thread for each kind of work, so that a hint never queues behind a deal or a slow disk."""

    solver: Worker
    dealer: Worker
    reader: Worker

    def attend(self, place: object) -> None:
        """A file is read or written wherever the player goes meanwhile, so the reader is not told."""
        self.solver.attend(place)
        self.dealer.attend(place)


class Pending(Generic[Answer]):
    """A value that a worker is working out. One caller may wait for it.

    A `Future` would not do: it calls back on the worker's thread, and an executor's threads hold up quitting.
    """

    def __init__(self, worker: Worker, job: Callable[[], Answer], then: Callable[[], object] = lambda: None) -> None:
        self.value: Answer | None = None
        self._worker = worker
        self._job = job
        self._then = then
        self._waiter: Callable[[Answer], None] | None = None
        worker.ask(self, job, self._receive)

    @property
    def is_awaited(self) -> bool:
        return self._waiter is not None and self._worker.is_open(self)

    def use(self, waiter: Callable[[Answer], None]) -> None:
        """Call `waiter` with the value, at once or when there is one. A job that had failed is tried again."""
        if self.value is not None:
            waiter(self.value)
            return
        self._waiter = waiter
        if not self._worker.is_open(self):
            self._worker.ask(self, self._job, self._receive)

    def withdraw(self) -> None:
        """The caller no longer waits."""
        self._waiter = None

    def keep(self) -> None:
        """The value is wanted even if the player leaves."""
        self._worker.keep(self)

    def abandon(self) -> None:
        """The value itself is no longer wanted."""
        self._worker.drop(self)

    def _receive(self, value: Answer) -> None:
        waiter = self._waiter
        self._waiter = None
        self.value = value
        self._then()
        if waiter:
            waiter(value)
