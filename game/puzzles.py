"""The puzzles that the window has, in the order of their tabs. Take a line out, and it runs the rest."""

from game.arrooow.screens.tab import ArrooowTab
from game.ten.screens.tab import TenTab
from game.ui.context import MakeTab

PUZZLES: list[MakeTab] = [
    ArrooowTab,
    TenTab,
]
