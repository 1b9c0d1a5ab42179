"""Plain solvers that share no code with the game. The tests check against them; the benchmark races them."""

import ast
import operator
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, permutations, product

MOVES = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}
CLEARED = "." * 25
RPN_SHAPES = ("nnnnooo", "nnnonoo", "nnnoono", "nnonnoo", "nnonono")
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def tap(board: str, row: int, column: int) -> str | None:
    """The board after a tap, counting from 0, or None if the tap is illegal."""
    cells = list(board)
    removed = 0
    while 0 <= row < 5 and 0 <= column < 5 and cells[row * 5 + column] != ".":
        down, right = MOVES[cells[row * 5 + column]]
        cells[row * 5 + column] = "."
        removed += 1
        row, column = row + down, column + right
    if removed < 2:
        return None
    columns = ["".join(cells[index::5]).replace(".", "") for index in range(5)]
    columns = [column.rjust(5, ".") for column in columns if column]
    columns += ["....."] * (5 - len(columns))
    return "".join(column[index] for index in range(5) for column in columns)


def taps(board: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Each legal tap in reading order, counting from 1, with the board after it."""
    for row, column in product(range(5), repeat=2):
        if after := tap(board, row, column):
            yield (row + 1, column + 1), after


def dfs(board: str) -> list[tuple[int, int]] | None:
    """Depth-first search on strings, remembering nothing."""
    if board == CLEARED:
        return []
    for place, after in taps(board):
        if (rest := dfs(after)) is not None:
            return [place, *rest]
    return None


def analyse(board: str) -> tuple[int, int | None, int, float]:
    """Positions, fewest taps, solutions and win chance, by memoised recursion on strings."""

    @cache
    def figures(position: str) -> tuple[int | None, int, float]:
        """Its fewest taps, solutions and win chance."""
        nexts = [(0, 1, 1.0) if after == CLEARED else figures(after) for _, after in taps(position)]
        return (
            min((fewest + 1 for fewest, _, _ in nexts if fewest is not None), default=None),
            sum(solutions for _, solutions, _ in nexts),
            sum(chance for _, _, chance in nexts) / max(len(nexts), 1),
        )

    start = figures(board)
    return figures.cache_info().currsize, *start


def count_in_floats(hand: tuple[int, ...], target: int = 10) -> int:
    """How many of a hand's 7,680 RPN strings come to the target, in floats."""
    count = 0
    for cards, operators, shape in product(permutations(hand), product("+-*/", repeat=3), RPN_SHAPES):
        numbers = iter(cards)
        signs = iter(operators)
        stack = []
        for kind in shape:
            if kind == "n":
                stack.append(float(next(numbers)))
                continue
            sign = next(signs)
            b = stack.pop()
            a = stack.pop()
            if sign == "/" and b == 0:
                break
            stack.append(OPERATIONS[sign](a, b))
        else:
            if abs(stack[0] - target) < 1e-9:
                count += 1
    return count


Tree = int | tuple["Tree", str, "Tree"]  # a card, or a sign between two trees


def _joined(cards: tuple[int, ...], wanted: int | None) -> dict[Fraction, list[Tree]]:
    """Every tree of two cards or more, by its value; or only those of the value that is wanted."""
    found: dict[Fraction, list[Tree]] = {}
    for left in {part for size in range(1, len(cards)) for part in combinations(cards, size)}:
        right = tuple((Counter(cards) - Counter(left)).elements())
        for (a, lefts), (b, rights) in product(forms_by_value(left).items(), forms_by_value(right).items()):
            for sign, operation in OPERATIONS.items():
                if sign == "/" and b == 0:
                    continue
                made = operation(a, b)
                if wanted in (None, made):
                    found.setdefault(made, []).extend(product(lefts, sign, rights))
    return found


@lru_cache(maxsize=64)
def forms_by_value(cards: tuple[int, ...]) -> dict[Fraction, list[Tree]]:
    """Every tree of some sorted cards, equal cards not told apart."""
    if len(cards) == 1:
        return {Fraction(cards[0]): [cards[0]]}
    return _joined(cards, None)


def list_forms(hand: tuple[int, ...], target: int) -> list[Tree]:
    """Every tree of all the cards that makes the target."""
    cards = tuple(sorted(hand))
    forms = forms_by_value(cards) if len(cards) == 1 else _joined(cards, target)
    return forms.get(Fraction(target), [])


def list_countdown_forms(hand: tuple[int, ...], target: int) -> list[Tree]:
    """Every tree of any of the cards that makes the target, with no fraction or negative number on the way."""

    @cache
    def by_value(cards: tuple[int, ...]) -> dict[int, list[Tree]]:
        if len(cards) == 1:
            return {cards[0]: [cards[0]]}
        found: dict[int, list[Tree]] = {}
        for left in {part for size in range(1, len(cards)) for part in combinations(cards, size)}:
            right = tuple((Counter(cards) - Counter(left)).elements())
            for (a, lefts), (b, rights) in product(by_value(left).items(), by_value(right).items()):
                results = {"+": a + b, "*": a * b}
                if a >= b:
                    results["-"] = a - b
                if b != 0 and a % b == 0:
                    results["/"] = a // b
                for sign, made in results.items():
                    if made == target or len(cards) < len(hand):
                        found.setdefault(made, []).extend(product(lefts, sign, rights))
        return found

    parts = {part for size in range(1, len(hand) + 1) for part in combinations(sorted(hand), size)}
    return [tree for part in parts for tree in by_value(part).get(target, [])]


def value(formula: str) -> Fraction:
    """The exact value of a sum in ASCII, by Python's own grammar."""

    def work_out(node: ast.expr) -> Fraction:
        if not isinstance(node, ast.BinOp):
            return Fraction(ast.unparse(node))
        operation = OPERATIONS[SIGNS[type(node.op)]]
        return Fraction(operation(work_out(node.left), work_out(node.right)))

    return work_out(ast.parse(formula, mode="eval").body)


def _chains(grid: list[list[str]]) -> list[set[tuple[int, int]]]:
    """The rows and columns that each legal tap removes."""
    chains = []
    for row, column in product(range(5), repeat=2):
        chain: set[tuple[int, int]] = set()
        while 0 <= row < 5 and 0 <= column < 5 and grid[row][column] != "." and (row, column) not in chain:
            chain.add((row, column))
            down, right = MOVES[grid[row][column][0]]
            row, column = row + down, column + right
        if len(chain) > 1:
            chains.append(chain)
    return chains


def _afters(cells: tuple[str, ...], without: str = "") -> Iterator[tuple[str, ...]]:
    """The positions after each tap, with one thing that a board may need ruled out. A cell may carry a label."""
    grid = [list(cells[row * 5 : row * 5 + 5]) for row in range(5)]
    chains = _chains(grid)
    for chain in chains:
        if without == "patience" and len(chain) < max(map(len, chains)):
            continue
        if without == "cut" and any(chain < other for other in chains):
            continue
        columns = [list(cells[column::5]) for column in range(5)]
        for row, column in chain:
            columns[column][row] = "."
        if without != "fall":
            columns = [sorted(stack, key=lambda cell: cell != ".") for stack in columns]
        if without != "slide":
            columns.sort(key=lambda column: set(column) == {"."})
        yield tuple(column[row] for row in range(5) for column in columns)


def clears(board: str, without: str = "") -> bool:
    """Whether a board can be cleared, with one thing that it may need ruled out."""

    @cache
    def search(cells: tuple[str, ...]) -> bool:
        return set(cells) == {"."} or any(map(search, _afters(cells, without)))

    return search(tuple(board))


def stranded_sets(board: str) -> list[set[int]]:
    """Every smallest one, by trying all sets against what every line of play leaves."""
    labelled = tuple("." if arrow == "." else f"{arrow}{at}" for at, arrow in enumerate(board))
    todo = [labelled]
    seen = {labelled}
    endings = set()
    while todo:
        cells = todo.pop()
        afters = set(_afters(cells))
        if not afters:
            endings.add(frozenset(int(cell[1:]) for cell in cells if cell != "."))
        todo += afters - seen
        seen |= afters
    arrows = sorted(set().union(*endings))
    for size in range(1, len(arrows) + 1):
        found = []
        for some in combinations(arrows, size):
            if all(ending.intersection(some) for ending in endings):
                found.append(set(some))
        if found:
            return found
    return []


def explain(board: str) -> tuple[list[str] | None, list[set[int]] | None, list[tuple[int, str]] | None]:
    """What a board needs; or its stranded sets and its fixes."""
    if clears(board):
        return [need for need in ("fall", "slide", "patience", "cut") if not clears(board, need)], None, None
    turns = [(at, arrow) for at in range(25) for arrow in "urdl" if board[at] not in (".", arrow)]
    fixes = [(at, arrow) for at, arrow in turns if clears(board[:at] + arrow + board[at + 1 :])]
    return None, stranded_sets(board), fixes


def _places(columns: list[list[int]]) -> dict[tuple[int, int], int]:
    """The arrow at each row and column, given the columns from the bottom up."""
    return {(4 - up, column): at for column, stack in enumerate(columns) for up, at in enumerate(stack)}


def follow(board: str, line: list[int]) -> tuple[list[list[int]], dict[int, int]]:
    """Each legal tap's chain in order, and where each arrow that is left now is. Arrows go by their first cells."""
    columns: list[list[int]] = [[] for _ in range(5)]
    for at in reversed(_filled(board)):
        columns[at % 5].append(at)
    chains = []
    for cell in line:
        grid = _places(columns)
        row, column = divmod(cell, 5)
        chain = []
        while (row, column) in grid:
            chain.append(grid.pop((row, column)))
            down, right = MOVES[board[chain[-1]]]
            row, column = row + down, column + right
        chains.append(chain)
        for stack in columns:
            stack[:] = [at for at in stack if at not in chain]
        columns = [stack for stack in columns if stack]
    return chains, {at: row * 5 + column for (row, column), at in _places(columns).items()}


Pairs = set[tuple[int, int]]  # each the cell of an arrow, and that of one that it could point at


def _filled(board: str) -> list[int]:
    """The cells that hold an arrow."""
    return [cell for cell in range(25) if board[cell] != "."]


def could_point(board: str) -> Pairs:
    """Every arrow with each of its targets."""
    pairs = set()
    for one, other in permutations(_filled(board), 2):
        row, column = divmod(one, 5)
        its_row, its_column = divmod(other, 5)
        is_ahead = {
            "u": its_column == column and its_row < row,
            "d": its_column == column and its_row > row,
            "l": its_column < column,
            "r": its_column > column,
        }
        if is_ahead[board[one]]:
            pairs.add((one, other))
    return pairs


def _is_clear(board: str, pair: tuple[int, int], gone: set[int]) -> bool:
    """Whether two arrows can be side by side if only those that are gone may leave."""
    high, low = sorted(pair)
    left, right = sorted((high % 5, low % 5))
    if left == right:
        return gone.issuperset(range(high + 5, low, 5))
    between = {cell for cell in _filled(board) if left < cell % 5 < right}
    gone_under = gone.intersection(range(high + 5, 25, 5))
    return between <= gone and len(gone_under) >= low // 5 - high // 5


def can_meet(board: str, pair: tuple[int, int], pairs: Pairs) -> bool:
    """Whether what is in the way of a pair can leave without either of them."""
    others = [other for other in pairs if set(other).isdisjoint(pair)]
    gone: set[int] = set()
    while not _is_clear(board, pair, gone):
        leaving = {cell for other in others if _is_clear(board, other, gone) for cell in other}
        if leaving <= gone:
            return False
        gone |= leaving
    return True


def short_groups(board: str, pairs: Pairs) -> list[tuple[list[int], list[int]]]:
    """Every smallest group of dead ends or of starters that has too few partners, with those partners."""
    backwards = {(target, arrow) for arrow, target in pairs}
    for size in range(1, len(_filled(board)) + 1):
        found = []
        for links in pairs, backwards:
            needy = set(_filled(board)) - {one for one, _ in links}
            for group in combinations(sorted(needy), size):
                partners = {one for one, other in links if other in group}
                if len(partners) < size:
                    found.append((list(group), sorted(partners)))
        if found:
            return found
    return []
