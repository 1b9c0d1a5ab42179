"""The page that every screen is laid out on. Its units are pixels only when the window is its size."""

from pygame import FRect as Rect

__all__ = ["BOTTOM_ROW", "MAIN_ROW", "PAGE", "PANEL", "SIDE", "STAGE", "TALL_PANEL", "TRANSPORT_ROW", "Point", "Rect"]

Point = tuple[float, float]

PAGE = Rect(0, 0, 1120, 720)
STAGE = Rect(40, 88, 612, 604)  # the board, the table or the map
SIDE = Rect(684, 88, 396, 604)  # all that is beside it:
PANEL = Rect(684, 174, 396, 404)
TALL_PANEL = Rect(684, 174, 396, 462)  # where there is no main row
TRANSPORT_ROW = Rect(696, 522, 372, 44)
MAIN_ROW = Rect(684, 592, 396, 44)
BOTTOM_ROW = Rect(684, 648, 396, 44)
