"""Answers pasted from web pages come as LaTeX. This turns one into the text that the page showed."""

import re
from collections.abc import Iterator

from game.base.common import InputError
from game.base.words import tr

_MEANINGS = {
    "*": "times cdot cdotp ast bullet",
    "/": "div slash",
    "-": "minus",
    "√": "sqrt",
    ";": "\\ newline to rightarrow Rightarrow longrightarrow Longrightarrow implies",
    "(": "lparen",
    ")": "rparen",
    "[": "lbrack",
    "]": "rbrack",
    "{": "{ lbrace",
    "}": "} rbrace",
    " ": ", ; : quad qquad enspace thinspace",
    "": "! ( ) [ ] left right big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr displaystyle textstyle "
    "boxed text textbf mathrm mathbf",
}
_COMMANDS = {f"\\{name}": meaning for meaning, names in _MEANINGS.items() for name in names.split()}
_COMMANDS |= {"\\ ": " ", "~": " ", "$": "", "&": ""}
_FRACTIONS = "\\frac", "\\dfrac", "\\tfrac", "\\cfrac"


def _piece(token: str, rest: Iterator[str]) -> str:
    if token == "{":  # braces without a backslash are not seen on the page
        return _group(rest, "}")
    if token == "}":
        raise InputError(tr("A closing bracket has no opening one."))
    if token in _FRACTIONS:
        above, below = (_piece(next((first for first in rest if not first.isspace()), ""), rest) for _ in range(2))
        return f"(({above})/({below}))"
    if token.startswith("\\") and token not in _COMMANDS:
        raise InputError(tr("{letter} is not a card, a sign or a bracket.", letter=f"'{token.strip()}'"))
    return _COMMANDS.get(token, token)


def _group(rest: Iterator[str], end: str) -> str:
    text = ""
    while (token := next(rest, "")) != end:
        if not token:
            raise InputError(tr("A bracket is not closed."))
        if token == "\\over":
            return f"(({text})/({_group(rest, end)}))"
        if token in _FRACTIONS and text.rstrip(" ")[-1:].isdecimal():
            raise InputError(tr("A number just before a fraction can be read in two ways. Add the sign."))
        text += _piece(token, rest)
    return text


def without_latex(text: str) -> str:
    """A text with no backslash and no dollar sign is left as it is."""
    if "\\" not in text and "$" not in text:
        return text
    text = re.sub(r"\\\\(?=[A-Za-z]{2})", r"\\", text)  # as copied from a program's quoted text
    text = re.sub(r"\\(begin|end)\{(align|aligned|gather|gathered|equation)\*?\}", "", text)
    return _group(iter(re.findall(r"(?s)\\[A-Za-z]+|\\[ -~]|.", text)), "")
