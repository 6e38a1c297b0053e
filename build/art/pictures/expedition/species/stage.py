"""Monsters are drawn in a square of side 200, facing left, with their feet near y = 190."""

from art.inks import INK, PAPER
from art.pictures.expedition.pen import CREAM, GLOW, disc, inked, rimmed
from art.registry import Painter, picture
from art.svg import circle, path, place


def species(paint: Painter) -> Painter:
    """Register a monster under its function's name."""
    register = picture(f"expedition/species/{paint.__name__}", (100, 100), scale=4, transparent=True)
    register(lambda: rimmed(place(paint(), 2, 2, 0.48), PAPER, 0.7))
    return paint


def glare(x: float, y: float, scale: float = 1, colour: str = GLOW, flip: bool = False) -> str:
    """A narrowed eye that looks left."""
    return place(
        path("M-10 3L10-6Q9 8-10 3z", colour, stroke=INK, width=1.2) + circle(0, 1, 2.2, INK),
        x,
        y,
        scale,
        flip=flip,
    )


def stare(x: float, y: float, radius: float, iris: str = GLOW) -> str:
    pupil = circle(x - radius * 0.2, y, radius * 0.62, iris) + circle(
        x - radius * 0.25, y, radius * 0.34, INK
    )
    return (
        inked(disc(x, y, radius), CREAM)
        + pupil
        + circle(x - radius * 0.4, y - radius * 0.25, radius * 0.14, CREAM)
    )
