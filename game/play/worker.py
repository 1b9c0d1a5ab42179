"""A thread that answers questions, so that the window never waits."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from queue import Queue, SimpleQueue
from typing import Any, TypeVar

Answer = TypeVar("Answer")


@dataclass(eq=False)
class _Question:
    topic: Hashable
    job: Callable[[], Any]
    then: Callable[[Any], None]


class Worker:
    """Jobs run in turn on the thread. Their answers are handed over on the caller's thread, by `deliver`.

    A topic has one open question at most: asking again, or `drop`, throws the earlier answer away.
    """

    def __init__(self, name: str, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._open: dict[Hashable, _Question] = {}
        self._questions: Queue[_Question | None] = Queue()
        self._answers: SimpleQueue[tuple[_Question, object]] = SimpleQueue()
        # A daemon, so that quitting in the middle of a search is immediate.
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def ask(self, topic: Hashable, job: Callable[[], Answer], then: Callable[[Answer], None]) -> None:
        self._open[topic] = question = _Question(topic, job, then)
        self._questions.put(question)

    def drop(self, topic: Hashable) -> None:
        self._open.pop(topic, None)

    def is_open(self, topic: Hashable) -> bool:
        return topic in self._open

    @property
    def is_busy(self) -> bool:
        return bool(self._open)

    def deliver(self) -> bool:
        """Hand over the answers that are ready, and say whether there were any."""
        ready = [self._answers.get() for _ in range(self._answers.qsize())]
        for question, answer in ready:
            if self._open.get(question.topic) is question:
                del self._open[question.topic]
                if isinstance(answer, Exception):
                    self._on_error(answer)
                else:
                    question.then(answer)
        return bool(ready)

    def wait(self) -> None:
        """Block until every job so far has run. The window never does this; tests and tools do."""
        self._questions.join()

    def close(self) -> None:
        self._open.clear()
        self._questions.put(None)

    def _work(self) -> None:
        while question := self._questions.get():
            if self._open.get(question.topic) is question:
                try:
                    self._answers.put((question, question.job()))
                except Exception as error:
                    self._answers.put((question, error))
            self._questions.task_done()
        self._questions.task_done()
