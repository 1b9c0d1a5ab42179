"""Threads that answer questions, so that the window never waits."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from queue import Queue, SimpleQueue
from typing import Generic, NamedTuple, TypeVar

Answer = TypeVar("Answer")


@dataclass(eq=False)
class _Question:
    topic: Hashable
    job: Callable[[], Callable[[], None]]  # it returns what is then to be done with its answer


class Worker:
    """Jobs run in turn on the thread. Their answers are handed over on the caller's thread, by `deliver`.

    A topic has one open question at most: asking again, or `drop`, throws the earlier answer away.
    """

    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._open: dict[Hashable, _Question] = {}
        self._questions: Queue[_Question | None] = Queue()
        self._answers: SimpleQueue[tuple[_Question, Callable[[], None]]] = SimpleQueue()
        self._running: _Question | None = None
        # A daemon, so that quitting in the middle of a search is immediate.
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def ask(self, topic: Hashable, job: Callable[[], Answer], then: Callable[[Answer], None]) -> None:
        self._open[topic] = question = _Question(topic, lambda: partial(then, job()))
        self._questions.put(question)

    def drop(self, topic: Hashable) -> None:
        self._open.pop(topic, None)

    def is_open(self, topic: Hashable) -> bool:
        return topic in self._open

    @property
    def is_busy(self) -> bool:
        return bool(self._open)

    def check(self) -> None:
        """For a long job to call now and then. It raises if the job's answer is no longer wanted."""
        if not self._running or self._open.get(self._running.topic) is not self._running:
            raise TimeoutError("no longer wanted")

    def deliver(self) -> bool:
        """Hand over the answers that are ready, and say whether there were any."""
        ready = [self._answers.get() for _ in range(self._answers.qsize())]
        for question, hand_over in ready:
            if self._open.get(question.topic) is question:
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
        lately = deque[object](maxlen=2)  # so that a large answer is freed on this thread, and not on the window's
        while question := self._questions.get():
            if self._open.get(question.topic) is question:
                self._running = question
                try:
                    self._answers.put((question, hand_over := question.job()))
                    lately.append(hand_over)
                except Exception as error:
                    self._answers.put((question, partial(self._on_error, error)))
            self._running = None
            self._questions.task_done()
        self._questions.task_done()


class Workers(NamedTuple):
    """A thread for each kind of work, so that a hint never queues behind a deal or a slow disk."""

    solver: Worker
    dealer: Worker
    reader: Worker


class Pending(Generic[Answer]):
    """A value that a worker is working out. One question may wait for it.

    A `Future` would not do: it calls back on the worker's thread, and an executor's threads hold up quitting.
    """

    def __init__(self, worker: Worker, job: Callable[[], Answer], then: Callable[[], object] = lambda: None) -> None:
        self.value: Answer | None = None
        self._worker, self._job, self._then = worker, job, then
        self._question: Callable[[Answer], None] | None = None
        worker.ask(self, job, self._receive)

    @property
    def is_awaited(self) -> bool:
        return self._question is not None and self._worker.is_open(self)

    def use(self, question: Callable[[Answer], None]) -> None:
        """Call it with the value, at once or when there is one. A job that had failed is tried again."""
        if self.value is not None:
            question(self.value)
            return
        self._question = question
        if not self._worker.is_open(self):
            self._worker.ask(self, self._job, self._receive)

    def withdraw(self) -> None:
        """The question no longer stands."""
        self._question = None

    def abandon(self) -> None:
        """The value itself is no longer wanted."""
        self._worker.drop(self)

    def _receive(self, value: Answer) -> None:
        self.value, question, self._question = value, self._question, None
        self._then()
        if question:
            question(value)
