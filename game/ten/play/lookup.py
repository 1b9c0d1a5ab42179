"""Looking a hand up: the cards typed so far, their answers, and the solver playing one of them out."""

from collections.abc import Callable
from functools import partial

from game.play.history import History
from game.play.playback import Replay
from game.play.stars import Stars
from game.play.worker import Pending, Worker
from game.store.progress import Progress
from game.ten.play.settings import RULES, TYPED_CARDS
from game.ten.rules.expression import Form
from game.ten.rules.hand import SIZES, Deal, Rules
from game.ten.rules.reading.typed import Typed, laid
from game.ten.rules.solving.nearest import Finding, find
from game.ten.rules.table import Merge, Table, lay, merge, route


class Lookup:
    def __init__(self, progress: Progress, solver: Worker, stars: Stars[Deal]) -> None:
        self._progress, self._solver, self._stars = progress, solver, stars
        self._finding: Pending[Finding] | None = None  # for a whole hand
        self._asked: Deal | None = None
        self.hides_answers = False  # for a player who wants to know only whether there is one
        cards, self.rules = progress[TYPED_CARDS], progress[RULES]
        self.typed = laid(cards, 0 if len(cards) in SIZES else self.rules.size)
        self.take_over()

    @property
    def finding(self) -> Finding | None:
        return self._finding.value if self._finding else None

    def enter(self) -> None:
        """The rules may have changed meanwhile. Cards that are no whole hand of the new kind would swallow the next."""
        rules, cards = self._progress[RULES], self.typed.cards
        if (rules.deck, rules.size) != (self.rules.deck, self.rules.size):
            self.change(laid(cards if {*cards} <= {*rules.deck} and len(cards) == rules.size else (), rules.size))
        elif rules != self.rules or not self._asked:
            self.change(self.typed)
        self._note_help()

    def choose_rules(self, rules: Rules) -> None:
        self._progress[RULES] = rules
        self.enter()

    def show(self, deal: Deal) -> None:
        """Its rules become the chosen ones."""
        self._progress[RULES] = deal.rules
        self.change(laid(deal.hand))

    def change(self, typed: Typed) -> None:
        self.typed, self.rules = typed, self._progress[RULES]
        if (asked := Deal(typed.cards, self.rules) if typed.is_whole else None) != self._asked:
            if self._finding:
                self._finding.abandon()
            self._asked, self._finding = asked, None
            if asked:
                self._finding = Pending(self._solver, partial(find, *asked, self._solver.check), self._note_help)
        self._progress[TYPED_CARDS] = typed.cards if typed.is_whole else ()
        self.take_over()

    def hide_answers(self, is_hidden: bool) -> None:
        self.hides_answers = is_hidden
        self._note_help()

    def _note_help(self) -> None:
        if self._asked and self.finding and not self.hides_answers:
            self._stars.note_help(self._asked)

    def take_over(self) -> None:
        """Lay the cards out afresh."""
        table = lay(self.typed.cards) + (None,) * (self.typed.size - len(self.typed.cards))
        self.history: History[Table, Merge] = History(table, merge)
        self.replay: Replay[Merge] | None = None

    def watch(self, choose: Callable[[Finding], Form | None]) -> None:
        """Play one of the forms out, as soon as they are known."""

        def play(finding: Finding) -> None:
            self.take_over()
            if (goal := choose(finding)) and (moves := route(self.history.position, goal, self.rules)):
                self.replay = Replay(self.history, moves, lambda: None)
                self.hide_answers(False)

        if self._finding:
            self._finding.use(play)
