"""What can happen in a game of Make 10: deals, merges, hints and the solver. `play` gives it a face."""

from contextlib import suppress
from functools import partial
from random import Random

from game.common import counted
from game.play.attempt import Aid
from game.play.progress import UNSOUND
from game.ten.answers import DIFFICULTIES, deal
from game.ten.expression import equation, number, pretty
from game.ten.hand import HAND_SIZE, Hand, Rules
from game.ten.table import Merge, made_by, result
from game.ui.game_screen import PLAYING
from game.ui.kit import sound
from game.ui.kit.parts import Remark
from game.ui.services import Services
from game.ui.ten.entry import Entry
from game.ui.ten.round import Round, hand_key
from game.ui.ten.table_screen import TableScreen
from game.ui.ten.variants import current_rules

_WAY_OUT = "Z takes a step back, and R restarts."
_HOW = "Pick a card, an operator and another card. Or type a step such as 8/4, or a whole answer."


class TenGame(TableScreen):
    entry: Entry  # once there is a round

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.round: Round | None = None

    @property
    def difficulty(self) -> str:
        """Of the hands to be dealt."""
        saved = self.services.progress.get("hand difficulty")
        return str(saved) if saved in DIFFICULTIES else DIFFICULTIES[0]

    def change_difficulty(self) -> None:
        harder = DIFFICULTIES[(DIFFICULTIES.index(self.difficulty) + 1) % len(DIFFICULTIES)]
        self.services.progress.put("hand difficulty", harder)

    def _resume(self) -> None:
        """Take up the saved round, and put away one that the rules have left behind."""
        progress = self.services.progress
        if not self.round:
            with suppress(*UNSOUND):
                self._begin(Round.restored(progress.get("hand game"), progress))
        if self.round and self.round.rules != current_rules(self.services):
            self.round = None
            self.lay_out((None,) * HAND_SIZE)

    def enter(self) -> None:
        self._resume()
        if not self.round:
            self.deal()

    def deal(self) -> None:
        services, rules = self.services, current_rules(self.services)
        played = {*services.progress.forms, self.round and hand_key(self.round.hand, rules)}
        rng, self.said = Random(services.rng.random()), None
        search = partial(deal, self.difficulty, rules, rng, lambda hand: hand_key(hand, rules) in played)
        services.dealer.ask(self, search, partial(self._dealt, rules, self.difficulty))

    def _dealt(self, rules: Rules, wanted: str, hand: Hand | None) -> None:
        if not hand:
            self.said = Remark(f"No hand makes {rules.target}", "Choose another target in Variants.", "bad")
            return
        round = Round(hand, rules, self.services.progress)
        self._begin(round)
        if round.answers.summary().difficulty != wanted:
            self.said = Remark(f"No {wanted} hand makes {rules.target}", "So here is one of another level.")

    def open(self, hand: Hand) -> None:
        """Start a hand, or go on with it if it is the one in progress."""
        self.services.dealer.drop(self)
        self._resume()
        if not self.round or self.round.hand != hand or self.round.answer:
            self._begin(Round(hand, current_rules(self.services), self.services.progress))

    def _begin(self, round: Round) -> None:
        self.lay_out(round.history.position)
        self.attempt = self.round = round
        self.entry = Entry(round, partial(self._merge, round), self.moved)
        self.moved()

    def moved(self) -> None:
        super().moved()
        self.entry.reset()
        self.services.progress.put("hand game", self.attempt.saved())

    def _merge(self, round: Round, move: Merge) -> None:
        round.history.play(move)
        self.moved()
        if not round.answer or round.aid is Aid.SOLVER:
            return
        if earlier := round.claim(round.answer):
            more = "Can you find a different one?" if None in round.found else "You have them all."
            self.said = Remark("Right, and already found", f"It is the same way as {pretty(earlier)}. {more}", "good")
            self.services.speaker.play(sound.WIN)
        else:
            self.celebrate()

    def hint(self, round: Round) -> None:
        self.take_over()
        self.entry.reset()
        table = self.history.position
        if moves := round.route(table):
            self.said, self.hinted = Remark("Hint", f"Try {equation(made_by(table, moves)[0])}."), moves[0]
        else:
            self.said = Remark(f"{round.rules.target} is out of reach from here", _WAY_OUT, "bad")

    def watch(self, round: Round) -> None:
        """Have the solver play the rest, from the last position that can still make the target."""
        rewound = self.history.rewind_to(round.route)
        self.moved()
        why = f"{round.rules.target} was out of reach, so it went back {counted(rewound, 'step')}."
        remark = PLAYING._replace(body=why if rewound else "H, or a click on the table, takes over.")
        self.start_replay(round.route(self.history.position) or [], remark)

    def remark(self, round: Round) -> Remark:
        target, last, found = round.rules.target, result(self.history.position), round.found
        if self.said:
            return self.said
        if round.answer and round.aid is Aid.SOLVER:
            return Remark(f"{target}, with the solver's help", "Restart, and make it alone to count it as found.")
        if self.replay:
            return self.replay_remark
        if round.answer:
            left = found.count(None)
            more = f"Can you find the other {left if left > 1 else 'one'}? R lays the cards out again."
            heading = f"You found {len(found) - left} of {counted(len(found), 'way')}"
            return Remark(heading, more if left else "That is every way there is. N deals a new hand.", "good")
        if last:
            return Remark(f"That makes {number(last.value)}, not {target}", _WAY_OUT, "bad")
        return Remark("Use all four cards", _HOW)
