"""Skies, textures and horizons."""

import random

from art.inks import BRASS, INK, PAPER, darker, lighter
from art.svg import Point, circle, group, join, path, place, rect, ring


def halftone(
    x: float,
    y: float,
    w: float,
    h: float,
    colour: str,
    step: float = 6,
    *,
    up: bool = False,
    weight: float = 0.5,
) -> str:
    """Dots that grow toward the bottom, or the top if `up`. They merge into solid ink at weight 0.6."""
    dots = []
    row_height = step * 0.6
    for row in range(int(h / row_height) + 1):
        depth = row * row_height
        radius = step * weight * (1 - depth / h if up else depth / h)
        if radius < 0.35:
            continue
        half_turn = f"a{radius:.2f} {radius:.2f} 0 1 0 "
        for column in range(int(w / step) + 2):
            left = x + (column + row % 2 / 2) * step - radius
            dots.append(
                f"M{left:.2f} {y + depth:.2f}{half_turn}{2 * radius:.2f} 0{half_turn}{-2 * radius:.2f} 0z"
            )
    return path(join(dots), colour)


def rings(x: float, y: float, colour: str, *, gap: float = 26, reach: float = 400, opacity: float = 1) -> str:
    """Concentric bands around a point."""
    bands = (ring(x, y, gap * (index + 0.92), colour, gap * 0.46) for index in range(int(reach / gap)))
    return group(bands, opacity=opacity)


def backdrop(size: tuple[float, float], colour: str, centre: Point | None = None) -> str:
    """The house ground: one ink, paler rings, and halftone gathering at the foot."""
    w, h = size
    x, y = centre or (w / 2, h * 0.55)
    return join(
        rect(0, 0, w, h, colour),
        rings(x, y, lighter(colour, 0.13)),
        halftone(0, h * 0.48, w, h * 0.55, darker(colour, 0.4)),
    )


def stars(w: float, h: float, count: int = 40, seed: int = 1, colour: str = PAPER) -> str:
    chance = random.Random(seed)
    return join(
        circle(chance.uniform(0, w), chance.uniform(0, h), chance.choice([0.6, 0.8, 1, 1.4]), colour)
        for _ in range(count)
    )


def sparkle(x: float, y: float, radius: float, colour: str = PAPER) -> str:
    return place(
        path("M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10z", colour), x, y, radius / 10
    )


def cloud(x: float, y: float, scale: float = 1, colour: str = PAPER) -> str:
    """A flat-bottomed cloud 70 wide, resting on x, y."""
    return place(
        path("M-26 0a9 9 0 0 1-1-18a14 14 0 0 1 23-9a15 15 0 0 1 27 7a10 10 0 0 1 3 20z", colour), x, y, scale
    )


def skyline(
    w: float,
    base: float,
    colour: str = INK,
    *,
    height: float = 50,
    seed: int = 1,
    windows: str | None = BRASS,
) -> str:
    """Rooftops from x = 0 to `w`, standing on y = `base`."""
    chance = random.Random(seed)
    parts = []
    x = -4.0
    while x < w:
        span, tall = chance.choice([17, 23, 29]), height * chance.uniform(0.4, 1)
        top = base - tall
        parts.append(rect(x, top, span + 0.6, tall, colour))
        roofs = (f"M{x} {top + 0.5}l{span / 2} -9 {span / 2} 9z", f"M{x + 4} {top + 1}v-9h4v9z", "")
        parts.append(path(chance.choice(roofs), colour))
        for row in range(int((tall - 6) / 8)):
            for column in range(span // 6):
                if chance.random() < 0.35 and windows:
                    parts.append(rect(x + 4 + column * 6, top + 5 + row * 8, 2.8, 4, windows))
        x += span
    return join(parts)
