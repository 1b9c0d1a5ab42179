"""The picture of a worksheet. It has what the saved page has, in the same order, on one long sheet."""

from collections.abc import Callable
from functools import partial

from game.ten.rules.hand import Hand
from game.ten.rules.worksheet import Example, Printout, Question
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import REST, Rect, inset, split, split_across
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import HEADING, LABEL, NOTE, STRONG, TINY, width_of, wrapped

_PAPER, _INK, _GREY = 0xFFFFFF, 0x111111, 0x666666
_LINE = 20  # every part is a whole number of lines high

Part = Callable[[Canvas, Rect], object]


def _words(text: str, canvas: Canvas, rect: Rect) -> None:
    canvas.text(text, rect, NOTE, _INK)


def _label(text: str, canvas: Canvas, rect: Rect) -> None:
    canvas.text(text, rect, TINY, _GREY, RIGHT)


def _heading(text: str, canvas: Canvas, rect: Rect) -> None:
    canvas.text(text, rect.move(0, 4), STRONG, _INK)


def _rule(canvas: Canvas, rect: Rect) -> None:
    canvas.box(Rect(rect.x, rect.centery + 7, rect.width, 1.4), _GREY)  # any thinner can vanish in a small window


def _top(page: Printout, canvas: Canvas, rect: Rect) -> None:
    name, date = (width_of(label, NOTE) for label in (page.name, page.date))
    title, *parts = split_across(rect, REST, name, 104, date, 64, gap=6)
    canvas.text(page.title, title, HEADING, _INK)
    for label, words, line in zip((page.name, page.date), parts[::2], parts[1::2], strict=True):
        _words(label, canvas, words)
        _rule(canvas, line)


def _cards(hand: Hand, canvas: Canvas, rect: Rect) -> None:
    for card, place in zip(hand, split_across(inset(rect, 0, rect.height / 2 - 13), *[26] * 4, gap=4), strict=True):
        canvas.box(place, _INK, 5, border=1)
        canvas.text(str(card), place, LABEL, _INK, CENTRE)


def _example(example: Example, target: int, canvas: Canvas, rect: Rect) -> None:
    canvas.box(inset(rect, 0, 5), _GREY, 8, border=1)
    left, working, answer = split_across(inset(rect, 14, 11), 140, 130, REST)
    heading, cards = split(left, 24, REST)
    canvas.text(example.heading, heading, LABEL, _INK)
    _cards(example.hand, canvas, cards)
    for step, line in zip(example.working, split(working, REST, REST, REST), strict=True):
        _words(step, canvas, line)
    canvas.text(f"{example.answer} = {target}", answer, NOTE, _INK, RIGHT)


def _questions(pair: list[Question], target: int, canvas: Canvas, rect: Rect) -> None:
    for question, half in zip(pair, split_across(rect, REST, REST, gap=20), strict=False):
        top, _, bottom, _ = split(half, 36, REST, 24, 16)
        number, cards = split_across(top, 28, REST, gap=6)
        canvas.text(f"{question.number}.", number, NOTE, _GREY, RIGHT)
        _cards(question.hand, canvas, cards)
        _, line, equals = split_across(bottom, 28, REST, width_of(f"= {target}", NOTE), gap=6)
        _rule(canvas, line)
        _words(f"= {target}", canvas, equals)


def _answer(question: Question, canvas: Canvas, rect: Rect) -> None:
    number, words = split_across(rect, 28, REST, gap=6)
    canvas.text(f"{question.number}.", number, NOTE, _GREY, RIGHT)
    _words(question.answer, canvas, words)
    canvas.text(question.remark, words, TINY, _GREY, RIGHT)


class Paper(ScrollList):
    def __init__(self, rect: Rect) -> None:
        super().__init__(inset(rect, 14), _LINE)
        self._paper = rect
        self._lines: list[tuple[Part, int, int]] = []  # each with the first line of its part, and how many that has

    def _add(self, height: int, part: Part) -> None:
        self._lines += [(part, len(self._lines), height)] * height

    def _add_paragraph(self, text: str) -> None:
        for line in wrapped(text, NOTE, self.rect.width - 2 * _LINE):
            self._add(1, partial(_words, line))

    def show(self, page: Printout) -> None:
        self._lines = []
        self._add(3, partial(_top, page))
        self._add_paragraph(page.instructions)
        self._add(1, partial(_label, page.label))
        if page.example:
            self._add(4, partial(_example, page.example, page.target))
        for heading, questions in page.sections:
            self._add(2, partial(_heading, heading))
            for at in range(0, len(questions), 2):
                self._add(5, partial(_questions, questions[at : at + 2], page.target))
        self._add(3, _rule)
        self._add(2, partial(_heading, page.key_title))
        self._add_paragraph(page.key_note)
        for question in (question for section in page.sections for question in section.questions):
            self._add(1, partial(_answer, question))
        self.resize(len(self._lines))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._paper, _PAPER, 6)
        drawn = None
        for index, _ in self.rows(canvas):
            part, first, height = self._lines[index]
            if first != drawn:
                part(canvas, inset(self.row_rect(first).union(self.row_rect(first + height - 1)), _LINE, 0))
                drawn = first
