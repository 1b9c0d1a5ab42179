"""The film of each stage that brings in a rule or an idea. Each ends back at the start, on the thing to remember."""

from functools import lru_cache

from game.arrooow.rules.board import Board, Cell, cell_at, chain
from game.arrooow.rules.film import Film, Step
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.loss_film import film_of_loss
from game.arrooow.rules.why_lost.reasons import partners_of
from game.base.words import tr


def _shown(caption: str, *taps: Cell, chain: Cell | None = None) -> Step:
    """A step with the whole board in view."""
    return Step(caption, taps, chain=chain, dims=False)


def _tempting(board: Board, row: int, column: int) -> list[Step]:
    return list(film_of_loss(board, cell_at(row, column), tr("This tap looks tempting. But see what it leaves.")).steps)


def _steps(number: int, board: Board) -> list[Step]:
    match number:
        case 1:
            short = cell_at(3, 1)
            return [
                _shown(
                    tr("A tapped arrow takes the one that it points at, which takes the next, and so on."), chain=short
                ),
                _shown(tr("The whole chain goes. To win, leave nothing behind."), short),
                _shown(tr("Par is the fewest taps that can win. Point at the arrows to find the one.")),
            ]
        case 2:
            loop, middle = cell_at(1, 1), cell_at(3, 3)
            stuck = tr("But an arrow cannot leave by itself, so this one would be stuck.")
            return [
                _shown(tr("Tap a loop anywhere, and all of it goes."), chain=loop),
                Step(stuck, arrows=[middle], nudged=[middle], faded=chain(board, loop)),
                _shown(tr("Never leave one arrow by itself.")),
            ]
        case 3:
            under = cell_at(4, 1)
            return [
                _shown(tr("When a chain goes…"), chain=under),
                _shown(tr("…the arrows above it fall."), under),
                _shown(tr("Point at an arrow to see where the rest will land.")),
            ]
        case 4:
            earlier, emptying = (cell_at(4, 2), cell_at(4, 2)), cell_at(5, 2)
            return [
                _shown(tr("Two taps later, this tap would empty a column…"), *earlier, chain=emptying),
                _shown(tr("…and the rest close up to the left."), *earlier, emptying),
                _shown(tr("So arrows that are far apart can meet.")),
            ]
        case 7:
            longest = cell_at(5, 1)
            return [
                _shown(tr("The longest chain looks tempting."), chain=longest),
                Step(
                    tr("But it leaves this arrow by itself."),
                    (longest,),
                    arrows=[cell_at(5, 1)],
                    nudged=[cell_at(5, 1)],
                ),
                _shown(tr("You can tap a chain partway along.")),
            ]
        case 8:
            arrow = cell_at(4, 2)
            meaning = tr("Two arrows are partners if one could ever take the other.")
            return [
                *_tempting(board, 4, 1),
                Step(meaning, arrows=[arrow], partners=partners_of(board, arrow).all),
                _shown(tr("Leave every arrow a partner. Right-click one to see its partners.")),
            ]
        case 9:
            arrow = cell_at(5, 3)
            reach = tr("As arrows fall and slide, this → could point at any of these.")
            return [
                Step(reach, arrows=[arrow], partners=partners_of(board, arrow).targets, nudged=[arrow]),
                _shown(tr("Partners need not be side by side yet.")),
            ]
        case 11:
            return [*_tempting(board, 4, 3), _shown(tr("If an arrow can point at nothing, save an arrow to take it."))]
        case 12:
            arrow = cell_at(5, 2)
            need = tr("This arrow has just one partner, which is easy to forget.")
            return [
                Step(need, arrows=[arrow], partners=partners_of(board, arrow).all, nudged=[arrow]),
                _shown(tr("To tie partners with a line, as a reminder, drag with the right button.")),
            ]
        case 16:
            return [
                *_tempting(board, 3, 2),
                _shown(tr("If nothing can take an arrow, save an arrow for it to point at.")),
            ]
        case 21:
            return [*_tempting(board, 4, 2), _shown(tr("Partners can meet only if what is between them leaves first."))]
        case 23:
            return [*_tempting(board, 5, 1), _shown(tr("An arrow can drop only if what is under it leaves first."))]
        case 25:
            return [*_tempting(board, 5, 1), _shown(tr("Do not leave two pairs in each other's way."))]
    return []


@lru_cache(maxsize=4)
def lesson_of(board: Board, language: str) -> Film | None:
    """In the language that is being spoken, which is given only to tell one film from another in the cache."""
    for number, stage in enumerate(stages(), 1):
        if stage.level == board and (steps := _steps(number, board)):
            return Film(board, steps)
    return None
