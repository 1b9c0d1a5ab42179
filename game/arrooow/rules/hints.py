"""The two hints: what to notice, and then the next tap of a shortest solution."""

from collections.abc import Sequence

from game.arrooow.rules.board import CELLS, EMPTY, Board, Cell, cell_at, sign_of
from game.arrooow.rules.film import Film, Step
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stage_of
from game.arrooow.rules.why_lost.mistake import reasons_after
from game.arrooow.rules.why_lost.reasons import partners_of, tightest
from game.base.hint import Hint
from game.base.words import tr, trn


def _partner_count(position: Board, arrows: list[Cell]) -> int:
    """How many other arrows these have as partners between them."""
    return len({partner for arrow in arrows for partner in partners_of(position, arrow).all}.difference(arrows))


def _in_most_need(analysis: Analysis, position: Board) -> list[Cell]:
    """The arrows that the most taps would strand. If no tap would, those with the fewest partners to spare."""
    losing = [cell for cell, taps in analysis.taps_needed(position).items() if not taps]
    stranded_by_tap = [[set(reason.shortage.arrows) for reason in reasons_after(position, cell)] for cell in losing]

    def need(group: set[Cell]) -> tuple[int, int, int]:
        """The neediest group rules out the most taps, then has the fewest arrows, and then the fewest partners."""
        taps_ruled_out = sum(any(stranded <= group for stranded in groups) for groups in stranded_by_tap)
        return taps_ruled_out, -len(group), -_partner_count(position, list(group))

    if groups := [group for groups in stranded_by_tap for group in groups]:
        return sorted(max(groups, key=need))
    if shortage := tightest(position):
        return shortage.arrows
    arrows = [cell for cell in CELLS if position[cell] != EMPTY]
    return [min(arrows, key=lambda arrow: _partner_count(position, [arrow]))]


def _question(position: Board, needy: list[Cell]) -> str:
    partners = [partners_of(position, arrow) for arrow in needy]
    if not any(some.targets for some in partners):
        return trn(
            "This arrow can never point at another. Which will take it?",
            "These can never point at another arrow. Which will take them?",
            len(needy),
        )
    if not any(some.takers for some in partners):
        return trn(
            "Nothing can take this arrow. Which will it take?",
            "Nothing can take these arrows. Which will they take?",
            len(needy),
        )
    return trn(
        "This arrow is easily left behind. What could it leave with?",
        "These are easily left behind. What could they leave with?",
        len(needy),
    )


def tip_of(board: Board) -> Hint | None:
    """The key idea of a stage, or of a board of Beyond reason."""
    stage = stage_of(board)
    if not (stage and stage.tip):
        return None
    return Hint(tr(stage.tip), tuple(cell_at(*divmod(place, 10)) for place in stage.tip_places))


def hints(analysis: Analysis, position: Board, is_at_start: bool) -> list[Hint]:
    """For a position that has arrows and can be cleared. The last hint is about the cell to tap."""
    notice = tip_of(position) if is_at_start else None
    if not notice:
        needy = _in_most_need(analysis, position)
        notice = Hint(_question(position, needy), tuple(needy))
    cell = analysis.best_tap(position)
    assert cell is not None
    return [notice, Hint(tr("Tap this {arrow}.", arrow=sign_of(position, cell)), (cell,))]


def film_of_hints(position: Board, given: Sequence[Hint]) -> Film:
    """The rest of the board is not dimmed, as the player has to think about it."""
    notice, *move = given
    steps = [Step(notice.sentence, arrows=notice.about, nudged=notice.about, dims=False)]
    return Film(position, steps + [Step(hint.sentence, chain=hint.about[0], dims=False) for hint in move])
