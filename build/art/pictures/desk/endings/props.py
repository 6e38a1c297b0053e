"""What the endings share."""

import random
from collections.abc import Callable

from art.inks import BRASS, INK, PAPER
from art.registry import DILEMMA, Painter, picture
from art.svg import Point, circle, join, line, path, place, rect


def ending(name: str) -> Callable[[Painter], Painter]:
    """Endings are shown large, so they are baked at twice a card's sharpness."""
    return picture(f"desk/endings/{name}", DILEMMA, scale=4)


def lamp(x: float, y: float, scale: float = 1, colour: str = BRASS, *, flip: bool = False) -> str:
    """The Director's lamp, 44 tall, standing on x, y and leaning right."""
    body = join(
        path("M-10 0Q0-8 10 0z", colour)
        + line("M0-3L-7-22 8-39", colour, 2.4)
        + circle(-7, -22, 2.4, colour),
        circle(16, -31, 4, PAPER) + path("M5-26Q1-43 12-44Q21-45 27-35z", colour),
    )
    return place(body, x, y, scale, flip=flip)


def house(
    x: float, y: float, scale: float = 1, *, turn: float = 0, wall: str = PAPER, roof: str = INK
) -> str:
    body = join(
        rect(-12, -18, 24, 18, wall) + path("M-16-17L0-31 6-26V-31h4v9l6 5z", roof),
        rect(-8, -13, 6, 6, INK) + rect(2, -12, 6, 12, INK),
    )
    return place(body, x, y, scale, turn=turn)


def tree(x: float, y: float, scale: float, colour: str, turn: float = 0) -> str:
    crown = circle(0, -24, 9, colour) + circle(-7, -16, 7, colour) + circle(7, -16, 7, colour)
    return place(crown + line("M0 0V-20M0-10l5-6", INK, 2), x, y, scale, turn=turn)


def scatter(count: int, w: float, h: float, seed: int) -> list[Point]:
    chance = random.Random(seed)
    return [(chance.uniform(0, w), chance.uniform(0, h)) for _ in range(count)]
