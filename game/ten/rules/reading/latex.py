"""Answers pasted from web pages come as LaTeX. This turns one into the text that the page showed."""

import re
from collections.abc import Iterator

from game.base.common import InputError
from game.base.words import tr

_DOUBLED_BACKSLASH = re.compile(r"\\\\(?=[A-Za-z]{2})")  # before a command, as copied from a program's quoted text
_ENVIRONMENT = re.compile(r"\\(begin|end)\{(align|aligned|gather|gathered|equation)\*?\}")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\[ -~]|.", re.DOTALL)  # a command such as `\times` or `\,`, or any one character

# What the page shows, and the names of the commands that show it.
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
_COMMANDS |= {"\\ ": " ", "~": " ", "$": "", "&": ""}  # these have a space for a name, or need no backslash
_FRACTIONS = "\\frac", "\\dfrac", "\\tfrac", "\\cfrac"


def _argument(rest: Iterator[str]) -> str:
    """The text of a command's next argument, which is one token or a group in braces."""
    for token in rest:
        if not token.isspace():
            return _piece(token, rest)
    return ""


def _piece(token: str, rest: Iterator[str]) -> str:
    """The text of a token, together with whatever belongs to it among the rest."""
    if token == "{":  # braces without a backslash are not seen on the page
        return _group(rest, "}")
    if token == "}":
        raise InputError(tr("A closing bracket has no opening one."))
    if token in _FRACTIONS:
        above = _argument(rest)
        below = _argument(rest)
        return f"(({above})/({below}))"
    if token.startswith("\\") and token not in _COMMANDS:
        raise InputError(tr("{word} is not a card, a sign or a bracket.", word=f"'{token.strip()}'"))
    return _COMMANDS.get(token, token)


def _group(rest: Iterator[str], end: str) -> str:
    """The text of the tokens up to `end`, which is a closing brace, or nothing for the end of them all."""
    text = ""
    while (token := next(rest, "")) != end:
        if not token:
            raise InputError(tr("A bracket is not closed."))
        if token == "\\over":  # all of the group before it is divided by all of the group after it
            below = _group(rest, end)
            return f"(({text})/({below}))"
        follows_a_digit = text.rstrip(" ")[-1:].isdecimal()
        if token in _FRACTIONS and follows_a_digit:
            raise InputError(tr("A number just before a fraction can be read in two ways. Add the sign."))
        text += _piece(token, rest)
    return text


def without_latex(text: str) -> str:
    """A text with no backslash and no dollar sign is left as it is."""
    if "\\" not in text and "$" not in text:
        return text
    text = _DOUBLED_BACKSLASH.sub(r"\\", text)  # in a replacement, this stands for one backslash
    text = _ENVIRONMENT.sub("", text)
    tokens = iter(_TOKEN.findall(text))  # one iterator is shared, so what one function takes, the next does not see
    return _group(tokens, end="")
