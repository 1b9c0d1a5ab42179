"""Reading an answer written out in full, such as `8/(1-1/5)`, as merges of the cards on the table."""

import ast
import re
import unicodedata

from game.common import InputError
from game.ten.table import Merge, Table, places

LONGEST_FORMULA = 60
_PLAIN = str.maketrans("×xX·÷:−–[]", "****//--()", " \t\r\n")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def looks_like_formula(text: str) -> bool:
    return len(text) <= LONGEST_FORMULA and bool(re.search(r"\d.*[-−+*/×÷x].*\d", text))


def read_formula(text: str, table: Table) -> list[Merge]:
    """The merges that work it out, with × and ÷ before + and −. It is only ever parsed, never run."""
    plain = unicodedata.normalize("NFKC", text[: LONGEST_FORMULA + 1]).translate(_PLAIN).partition("=")[0]
    unused, merges = places(table), []

    def build(node: ast.expr) -> int:
        written = ast.unparse(node).replace(" ", "")
        for place in unused:
            if (form := table[place]) and str(form.value) == written:
                unused.remove(place)
                return place
        if not (isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS):
            raise InputError(f"There is no card worth {written} left to use.")
        merge = Merge(build(node.left), _OPERATORS[type(node.op)], build(node.right))
        merges.append(merge)
        return merge.second

    try:
        # Python would take `2(3)` for a call, and `()` for a tuple.
        if len(text) > LONGEST_FORMULA or re.search(r"[^\d()+*/-]|[\d)]\(|\(\)", plain, re.ASCII):
            raise SyntaxError
        build(ast.parse(plain, mode="eval").body)
    except SyntaxError:
        raise InputError("That is not a whole sum: check its brackets and operators.") from None
    return merges
