"""Looking a hand up: the cards typed so far, their answers, and the solver playing one of them out."""

from collections.abc import Callable
from functools import partial

from game.play.history import History
from game.play.playback import Replay
from game.play.worker import Pending, Worker
from game.store.progress import Progress
from game.ten.play.settings import RULES, TYPED_CARDS
from game.ten.rules.expression import Form
from game.ten.rules.hand import SIZES, Deal, Rules
from game.ten.rules.reading.typed import Typed, laid
from game.ten.rules.solving.nearest import Finding, find
from game.ten.rules.table import Merge, Table, lay, merge, route


class Lookup:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress = progress
        self._solver = solver
        self._finding: Pending[Finding] | None = None  # for a whole hand
        self._asked: Deal | None = None
        self.hides_answers = False  # for a player who wants to know only whether there is one
        self.rules = progress[RULES]
        cards = progress[TYPED_CARDS]
        is_a_hand = len(cards) in SIZES
        self.typed = laid(cards) if is_a_hand else laid(cards, self.rules.size)
        self.take_over()

    @property
    def finding(self) -> Finding | None:
        return self._finding.value if self._finding else None

    def enter(self) -> None:
        """Catch up with the chosen rules, which may have changed meanwhile.

        Cards that are no whole hand of the new kind are cleared, or the next hand would be typed onto their end.
        """
        rules = self._progress[RULES]
        cards = self.typed.cards
        if (rules.deck, rules.size) != (self.rules.deck, self.rules.size):
            is_still_a_hand = len(cards) == rules.size and set(cards) <= set(rules.deck)
            self.change(laid(cards if is_still_a_hand else (), rules.size))
        elif rules != self.rules or not self._asked:
            self.change(self.typed)

    def choose_rules(self, rules: Rules) -> None:
        self._progress[RULES] = rules
        self.enter()

    def show(self, deal: Deal) -> None:
        """Look a deal up, and make its rules the chosen ones."""
        self._progress[RULES] = deal.rules
        self.change(laid(deal.hand))

    def change(self, typed: Typed) -> None:
        """Take the cards as they now are, and look them up if they are a new, whole hand."""
        self.typed = typed
        self.rules = self._progress[RULES]
        deal = Deal(typed.cards, self.rules) if typed.is_whole else None
        if deal != self._asked:
            self._ask(deal)
        self._progress[TYPED_CARDS] = typed.cards if typed.is_whole else ()
        self.take_over()

    def _ask(self, deal: Deal | None) -> None:
        if self._finding:
            self._finding.abandon()
        self._asked = deal
        self._finding = None
        if deal:
            job = partial(find, deal.hand, deal.rules, self._solver.check)
            self._finding = Pending(self._solver, job)

    def take_over(self) -> None:
        """Lay the cards out afresh."""
        empty_places = (None,) * (self.typed.size - len(self.typed.cards))
        table = lay(self.typed.cards) + empty_places
        self.history: History[Table, Merge] = History(table, merge)
        self.replay: Replay[Merge] | None = None

    def watch(self, choose: Callable[[Finding], Form | None]) -> None:
        """Play one of the forms out, as soon as they are known."""

        def play(finding: Finding) -> None:
            self.take_over()
            goal = choose(finding)
            moves = route(self.history.position, goal, self.rules) if goal else None
            if moves:
                self.replay = Replay(self.history, moves, lambda: None)
                self.hides_answers = False

        if self._finding:
            self._finding.use(play)
