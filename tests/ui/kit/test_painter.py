from random import Random

import pygame
import pytest

from game.ui.kit.painter import Painter

SIZE = 40, 40
BACKGROUND = (0, 0, 0), (0, 0, *SIZE)
RED = (255, 0, 0), (5, 5, 20, 20)
BLUE = (0, 0, 255), (15, 15, 20, 20)
OVERLAP = 20, 20  # a pixel that both cover


@pytest.fixture
def painter():
    return Painter(pygame.Surface(SIZE, 0, 32))


def paint(painter, *strokes):
    """One frame. Each stroke is a colour with its area, or a picture with its corner."""
    for source, place in BACKGROUND, *strokes:
        if isinstance(source, tuple):
            painter.fill(source, place)
        else:
            painter.blit(source, place)
    return painter.finish()


def glass(colour):
    picture = pygame.Surface((15, 15), pygame.SRCALPHA)
    picture.fill((*colour, 128))
    return picture


def test_strokes_that_only_change_their_order_are_repainted(painter):
    paint(painter, RED, BLUE)
    assert painter.surface.get_at(OVERLAP) == pygame.Color("blue")
    assert paint(painter, BLUE, RED)
    assert painter.surface.get_at(OVERLAP) == pygame.Color("red")


def test_the_same_frame_again_paints_nothing(painter):
    paint(painter, RED, BLUE)
    painter.surface.set_at(OVERLAP, "white")
    assert not paint(painter, RED, BLUE)
    assert painter.surface.get_at(OVERLAP) == pygame.Color("white")


def test_a_stroke_that_goes_uncovers_what_was_under_it_and_nothing_else(painter):
    paint(painter, RED, BLUE)
    painter.surface.set_at((6, 6), "white")
    paint(painter, RED)
    assert painter.surface.get_at(OVERLAP) == pygame.Color("red")
    assert painter.surface.get_at((6, 6)) == pygame.Color("white")


def test_a_picture_that_is_drawn_on_again_is_repainted_with_its_new_edition(painter):
    picture = pygame.Surface(SIZE)
    for edition, colour in enumerate(["red", "blue"]):
        picture.fill(colour)
        painter.fill(*BACKGROUND)
        painter.blit(picture, (0, 0), edition=edition)
        painter.finish()
        assert painter.surface.get_at(OVERLAP) == pygame.Color(colour)


def test_any_run_of_frames_gives_what_painting_every_stroke_would(painter):
    rng = Random(1)
    strokes = [RED, BLUE, (glass((0, 255, 0)), (12, 12)), (glass((255, 255, 0)), (20, 3))]
    for _ in range(500):
        frame = rng.choices(strokes, k=rng.randrange(6))
        at_once = Painter(pygame.Surface(SIZE, 0, 32), keeps_strokes=False)
        paint(at_once, *frame)
        paint(painter, *frame)
        assert pygame.image.tobytes(painter.surface, "RGB") == pygame.image.tobytes(at_once.surface, "RGB"), frame


def test_a_frame_paints_nothing_where_nothing_has_changed(start):
    player = start(37)
    player.wait(2)
    player.look().set_at((5, 5), "red")
    player.press("h")
    player.wait(2)
    assert player.look().get_at((5, 5)) == pygame.Color("red")
