"""The desk top, its lighting, and the masks behind a portrait."""

import math
import random
from collections.abc import Iterator

from art.inks import WHITE
from art.parts import halftone
from art.registry import PORTRAIT, picture, sprite
from art.svg import circle, gradient, line, rect

DESK_TOP = (1280, 800)
WASH = (256, 256)
WASH_OUTLINE = "M0 0H256V256H0z"


@picture("backdrops/wood", DESK_TOP, scale=1.25)
def wood() -> Iterator[str]:
    width, height = DESK_TOP
    chance = random.Random(4)
    yield rect(0, 0, width, height, "#3d251c")
    for _ in range(280):
        y = chance.uniform(-8, height + 8)
        phase = y / 70
        grain = [
            (x, y + 7 * math.sin(x / 190 + phase) + 2.5 * math.sin(x / 61 + phase * 2))
            for x in range(-20, width + 40, 15)
        ]
        colour = chance.choice(["#24140f", "#24140f", "#66402a"])
        yield line(grain, colour, chance.uniform(0.6, 3), opacity=chance.uniform(0.12, 0.4))


@sprite("backdrops/lamp", WASH, scale=1)
def lamp() -> str:
    return gradient(
        WASH_OUTLINE, [(0, "#ffb866", 0.4), (0.55, "#ffa858", 0.13), (1, "#ffa858", 0)], radial=True
    )


@sprite("backdrops/vignette", WASH, scale=1)
def vignette() -> str:
    return gradient(WASH_OUTLINE, [(0.5, "#06070b", 0), (1, "#06070b", 0.8)], radial=True, r=0.75, cy=0.45)


@sprite("backdrops/halo", PORTRAIT, scale=3)
def halo() -> str:
    return circle(50, 48, 41, WHITE)


@sprite("backdrops/halftone", PORTRAIT, scale=3)
def portrait_halftone() -> str:
    return halftone(0, 55, 100, 58, WHITE)
