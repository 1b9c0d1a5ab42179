"""Plain solvers that share no code with the game. The tests check against them; the benchmark races them."""

import ast
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import permutations, product

MOVES = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}
RPN_SHAPES = ("nnnnooo", "nnnonoo", "nnnoono", "nnonnoo", "nnonono")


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
    if board == "." * 25:
        return []
    for place, after in taps(board):
        if (rest := dfs(after)) is not None:
            return [place, *rest]
    return None


def analyse(board: str) -> tuple[int, int | None, int, float]:
    """Positions, fewest taps, solutions and win chance, by memoised recursion on strings."""

    @cache
    def figures(position: str) -> tuple[int | None, int, float]:
        nexts = [(0, 1, 1.0) if after == "." * 25 else figures(after) for _, after in taps(position)]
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
        numbers, signs, stack = iter(cards), iter(operators), []
        for kind in shape:
            if kind == "n":
                stack.append(float(next(numbers)))
                continue
            sign, b, a = next(signs), stack.pop(), stack.pop()
            if sign == "/" and b == 0:
                break
            stack.append(a + b if sign == "+" else a - b if sign == "-" else a * b if sign == "*" else a / b)
        else:
            count += abs(stack[0] - target) < 1e-9
    return count


def value(formula: str) -> Fraction:
    """The exact value of a sum in ASCII, by Python's own grammar."""

    def work_out(node: ast.expr) -> Fraction:
        if not isinstance(node, ast.BinOp):
            return Fraction(ast.unparse(node))
        a, b = work_out(node.left), work_out(node.right)
        return a / b if isinstance(node.op, ast.Div) else {ast.Add: a + b, ast.Sub: a - b}.get(type(node.op), a * b)

    return work_out(ast.parse(formula, mode="eval").body)
