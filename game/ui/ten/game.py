"""What can happen in a game of Make 10: deals, merges, hints and the solver. `play` gives it a face."""

from contextlib import suppress
from functools import partial
from random import Random

from game.common import counted
from game.play.progress import UNSOUND
from game.ten.answers import DIFFICULTIES, deal
from game.ten.expression import equation, number, pretty
from game.ten.formula import LONGEST_FORMULA
from game.ten.hand import Hand, Rules
from game.ten.table import Merge, result
from game.ui.game_screen import PLAYING
from game.ui.kit import confetti, sound
from game.ui.kit.parts import Remark
from game.ui.kit.tween import Timer
from game.ui.services import Services
from game.ui.ten.picking import Picking
from game.ui.ten.round import Round, hand_key
from game.ui.ten.table_screen import TableScreen, made_by
from game.ui.ten.variants import current_rules


class TenGame(TableScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.round: Round | None = None
        self.picking = Picking(lambda: self.history.position, self._merge)
        self.formula = ""  # an answer being written out with brackets
        self.said: Remark | None = None  # about this position only
        self.hinted: Merge | None = None
        self.confetti = Timer()

    @property
    def difficulty(self) -> str:
        """Of the hands to be dealt."""
        saved = self.services.progress.get("hand difficulty")
        return str(saved) if saved in DIFFICULTIES else DIFFICULTIES[0]

    def change_difficulty(self) -> None:
        harder = DIFFICULTIES[(DIFFICULTIES.index(self.difficulty) + 1) % len(DIFFICULTIES)]
        self.services.progress.put("hand difficulty", harder)

    def enter(self) -> None:
        if not self.round:
            with suppress(*UNSOUND):
                self._begin(Round.restored(self.services.progress.get("hand game"), self.services.progress))
        if not self.round or self.round.rules != current_rules(self.services):
            self.round = None
            self.take_over()
            self.view.show((None,) * 4)
            self.deal()

    def deal(self) -> None:
        """Ask for a new hand. Some targets have none of a difficulty, and then an empty table takes any."""
        progress, rules, rng = (
            self.services.progress,
            current_rules(self.services),
            Random(self.services.rng.random()),
        )
        difficulty, or_any = self.difficulty, self.round is None
        played = {*progress.forms, *([hand_key(self.round.hand, rules)] if self.round else [])}
        wanted = [difficulty, *(other for other in DIFFICULTIES if or_any and other != difficulty)]

        def search() -> Hand | None:
            hands = (deal(name, rules, rng, lambda hand: hand_key(hand, rules) in played) for name in wanted)
            return next(filter(None, hands), None)

        self.services.solver.ask(self, search, partial(self._dealt, rules, "" if or_any else f"{difficulty} "))

    def _dealt(self, rules: Rules, kind: str, hand: Hand | None) -> None:
        if hand:
            self._begin(Round(hand, rules, self.services.progress))
        else:
            advice = "Try another level, or another target." if kind else "Choose another target in Variants."
            self.said = Remark(f"No {kind}hand makes {rules.target}", advice, "bad")

    def open(self, hand: Hand) -> None:
        self.services.solver.drop(self)
        self._begin(Round(hand, current_rules(self.services), self.services.progress))

    def _begin(self, round: Round) -> None:
        self.round, self.history = round, round.history
        self.take_over()
        self.view.show(self.history.position)
        self.moved()

    def moved(self) -> None:
        super().moved()
        self.said = self.hinted = None
        self.confetti.stop()
        self.picking.reset()
        self.formula = ""
        if self.round:
            self.services.progress.put("hand game", self.round.saved())

    def solver_moved(self) -> None:
        if self.round:
            self.round.is_solvers = True
        self.moved()

    def restart(self) -> None:
        if self.round:
            self.round.is_solvers = False
        super().restart()

    def _merge(self, move: Merge) -> None:
        if not self.history.moves and self.round:
            self.round.is_solvers = False  # from the first merge on, this answer is the player's own
        self.history.play(move)
        self.moved()
        if self.round and self.round.answer and not self.round.is_solvers:
            self.services.speaker.play(sound.WIN)
            if earlier := self.round.claim():
                same = f"It is the same way as {pretty(earlier)}. Can you find a different one?"
                self.said = Remark(
                    "Right, and already found", same if None in self.round.found else "You have them all.", "good"
                )
            else:
                self.confetti.start(self.services.motion(confetti.SECONDS))

    def type(self, letter: str) -> None:
        """Steps are taken as they are typed, but a bracket turns the run so far into a formula."""
        picking = self.picking
        if letter in "()" and not self.formula:
            written = "".join(picking.run) + picking.operator + picking.typed
            self.history.rewind(len(self.history.moves) - len(picking.run) // 2)
            self.moved()
            self.formula = written + letter
        elif self.formula:
            self.formula = (self.formula + letter)[:LONGEST_FORMULA]
        else:
            picking.type(letter)
        # `1*4+2*3` is 18 step by step. If it is right as a formula, that is what was meant.
        back = 0 if self.formula else len(picking.run) // 2
        text = self.formula or "".join(picking.run)
        if self.round and not self.round.answer and self.round.is_won_by(text, back):
            self.history.rewind(len(self.history.moves) - back)
            self.play_formula(text)

    def play_formula(self, text: str) -> None:
        """All of its merges are made, or none."""
        if self.round:
            for move in self.round.checked_merges(text, self.history.position)[0]:
                self._merge(move)
            self.formula = ""

    def _out_of_reach(self, round: Round) -> Remark:
        return Remark(f"{round.rules.target} is out of reach from here", "Z takes a step back, and R restarts.", "bad")

    def hint(self) -> None:
        self.take_over()
        self.picking.reset()
        if self.round and (moves := self.round.route()):
            self.hinted = moves[0]
            self.said = Remark("Hint", f"Try {equation(made_by(self.history.position, moves)[0])}.")
        elif self.round:
            self.said = self._out_of_reach(self.round)

    def watch(self) -> None:
        """Have the solver play the rest, from the last position that can still make the target."""
        made = len(self.history.moves)
        while self.round and not (moves := self.round.route()) and self.history.moves:
            self.history.undo()
        self.moved()
        if self.round and moves:
            rewound = made - len(self.history.moves)
            why = f"{self.round.rules.target} was out of reach, so it went back {counted(rewound, 'step')}."
            self.start_replay(moves, PLAYING._replace(body=why if rewound else "H, or a click, takes over."))

    def remark(self, round: Round) -> Remark:
        target, last, found = round.rules.target, result(self.history.position), round.found
        left = found.count(None)
        if self.said:
            return self.said
        if round.answer and round.is_solvers:
            return Remark(f"The solver made {target}", "Restart, and make it yourself to count it as found.")
        if self.replay:
            return self.replay_remark
        if round.answer:
            heading = f"You found {len(found) - left} of {counted(len(found), 'way')}"
            more = f"Can you find the other {left if left > 1 else 'one'}? R lays the cards out again."
            return Remark(heading, more if left else "That is every way there is. N deals a new hand.", "good")
        if last:
            return Remark(
                f"That makes {number(last.value)}, not {target}", "Z takes a step back, and R restarts.", "bad"
            )
        return Remark(
            "Use all four cards",
            "Pick a card, an operator and another card. Or type a step such as 8/4, or a whole answer.",
        )
