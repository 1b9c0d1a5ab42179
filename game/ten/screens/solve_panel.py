"""What Solve says beside the table: how to begin, a hand's ways, or how near a hand with no way comes."""

import re

from game.base.words import joined, phrase, tr, trn
from game.play import terms
from game.play.playback import Replay
from game.ten.play.lookup import Lookup
from game.ten.rules.expression import Form, number, pretty, signs
from game.ten.rules.hand import (
    COUNTDOWN,
    KRYPTO,
    PLAIN,
    TWENTY_FOUR,
)
from game.ten.rules.solving.answers import Answers
from game.ten.rules.solving.nearest import Finding
from game.ten.rules.table import Merge
from game.ten.rules.teaching.instructions import instructions, other_game
from game.ten.screens import counts
from game.ui.game_parts import playback_note
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    GAP,
    PAD,
    PANEL,
    PANEL_RADIUS,
    REST,
    Rect,
    inset,
    split,
)
from game.ui.kit.parts import PanelMessage, Remark, draw_heading, draw_message
from game.ui.kit.text import DISPLAY, LARGE, TextStyle, dotted, shrunk_to_fit
from game.ui.kit.theme import Colour

_FEATURE = 180  # the height of a panel with one large figure
_EXAMPLES = {PLAIN: "2348", TWENTY_FOUR: "3388", COUNTDOWN: "25 50 75 100 3 6 = 952", KRYPTO: "2 8 14 18 23 = 24"}
_HOUSE_RULES = {
    "join": phrase("Outside the rules, with joined digits"),
    "power": phrase("Outside the rules, with a power"),
    "root": phrase("Outside the rules, with a square root"),
    "factorial": phrase("Outside the rules, with a factorial"),
}
_SQUARE_ROOT = re.compile(r"sqrt(?:\((\d+)\))?")  # with the brackets round a lone number, which √ does not need
_DECIMALS = 3


def draw_invitation(canvas: Canvas, title: str, lookup: Lookup) -> None:
    """The panel while there are no answers yet."""
    rules = lookup.rules
    working = tr("Working them out…") if lookup.typed.is_whole else ""
    draw_heading(canvas, title, dotted(other_game(rules), working))
    how = joined(*instructions(rules), tr("Every way to make {target} will appear here.", target=rules.target))
    example = [Remark(tr("Try {cards}.", cards=_EXAMPLES[rules]))] if rules in _EXAMPLES else []
    draw_message(canvas, PANEL, PanelMessage(tr("Every way to solve a hand"), how, remarks=example))


def draw_yes_or_no(canvas: Canvas, finding: Finding) -> None:
    """The panel while the answers are hidden."""
    rules = finding.answers.rules
    draw_heading(canvas, tr("Yes") if finding.answers.ways else tr("No"), other_game(rules))
    question = tr("Can these cards make {target}?", target=rules.target)
    draw_message(canvas, PANEL, PanelMessage(question, tr("The answers are hidden.")))


def draw_ways_heading(canvas: Canvas, answers: Answers, replay: Replay[Merge] | None, has_details: bool) -> None:
    title = trn("{n} way to make {target}", "{n} ways to make {target}", len(answers.ways), target=answers.rules.target)
    about = [other_game(answers.rules), terms.difficulty(str(answers.difficulty))]
    if has_details:
        about += counts.details(answers.figures())
    draw_heading(canvas, title, playback_note(replay) if replay else dotted(*about))


def draw_no_way(canvas: Canvas, finding: Finding) -> None:
    """The closest that the cards come, and any way that bends the rules."""
    rules = finding.answers.rules
    subtitle = other_game(rules) or tr("Every possibility has been tried.")
    draw_heading(canvas, tr("No way to make {target}", target=rules.target), subtitle)
    first, second = split(PANEL, _FEATURE, _FEATURE, gap=GAP)
    if other := finding.in_another_order:
        _draw_feature(canvas, second, tr("In another order, they make"), str(rules.target), pretty(other))
    if house := finding.by_house_rules:
        _draw_feature(canvas, second, tr(_HOUSE_RULES[house.rule]), _as_printed(house.expression), f"= {rules.target}")
    if near := finding.nearest:
        _draw_feature(canvas, first, tr("The closest you can get is"), number(near.value), _with_decimal(near))


def _as_printed(expression: str) -> str:
    """`sqrt(9)*2` becomes `√9 × 2`."""
    with_roots = _SQUARE_ROOT.sub(r"√\1", expression)
    with_spaces = re.sub("[-+*/]", r" \g<0> ", with_roots)
    return signs(with_spaces)


def _with_decimal(form: Form) -> str:
    """A form, followed by its value as a decimal if that is a fraction."""
    if form.value.denominator == 1:
        return pretty(form)
    is_exact = 10**_DECIMALS % form.value.denominator == 0
    sign = "=" if is_exact else "≈"
    return f"{pretty(form)} {sign} {round(float(form.value), _DECIMALS)}"


def _draw_feature(canvas: Canvas, rect: Rect, above: str, big: str, below: str) -> None:
    """A panel with one large line between two small ones."""

    def draw_line(text: str, line: Rect, style: TextStyle, ink: Colour) -> None:
        canvas.text(text, line, shrunk_to_fit(text, style, line.width), ink, CENTRE)

    theme = canvas.theme
    canvas.box(rect, theme.panel, PANEL_RADIUS)
    top, middle, bottom = split(inset(rect, PAD), REST, REST, REST)
    draw_line(above, top, LARGE, theme.quiet)
    draw_line(big, middle, DISPLAY, theme.text)
    draw_line(below, bottom, LARGE, theme.text)
