"""How a round of Countdown opens: its cards are turned one by one, then the target is shown, and then it starts."""

_SECONDS_A_CARD = 0.35
_BEFORE_THE_TARGET = 0.8
_BEFORE_THE_START = 1.4


class Opening:
    def __init__(self, card_count: int) -> None:
        self._card_count = card_count
        self._target_at = card_count * _SECONDS_A_CARD + _BEFORE_THE_TARGET
        self._elapsed = 0.0

    @property
    def cards_turned(self) -> float:
        """How many cards are face up, counting part of a turn: 2.5 when the third is on its edge."""
        return min(self._elapsed / _SECONDS_A_CARD, self._card_count)

    @property
    def shows_target(self) -> bool:
        return self._elapsed >= self._target_at

    @property
    def is_over(self) -> bool:
        return self._elapsed >= self._target_at + _BEFORE_THE_START

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
