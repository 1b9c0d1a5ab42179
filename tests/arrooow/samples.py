"""Boards for the tests of Arrooow's rules. The suite takes samples, and `tools.sweep` takes every case."""

import os

from hypothesis import strategies as st

from game.arrooow.rules.board import settled
from tools.sweep import EVERY_CASE

small_boards = st.text("urdl.", min_size=18, max_size=18).map(lambda cells: settled("." * 7 + cells, []))


def amount(usual, in_a_sweep):
    return in_a_sweep if EVERY_CASE in os.environ else usual
