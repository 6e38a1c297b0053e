"""The picture on The Tower's folder."""

import math
from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, MANILA, NIGHT, PAPER, darker, lighter
from art.parts import halftone, stars, tentacle
from art.pictures.expedition.pen import arch, glow
from art.pictures.title import FOLDER
from art.registry import picture
from art.svg import circle, line, path, place, rect, ring, within


def _storey(floor: int, w: float, h: float) -> Iterator[str]:
    yield path(f"M{-w} 6L{4 - w} {5 - h}L{w - 4} {-h - 4}L{w} 6z", INK)
    yield path(f"M{-w} 5L{4 - w} {5 - h}l{w * 0.36}-2V3z", darker(INDIGO, 0.45))
    yield line(f"M{-w} {5 - h}L{w} {-h - 4}", INK, 5) + line(
        f"M{-w} {2 - h}L{w} {-h - 7}", lighter(INDIGO, 0.3), 1.3
    )
    count = max(1, int(w / 10))
    for index in range(count):
        light = BRASS if (floor * 2 + index) % 3 else INDIGO
        yield path(arch((index - (count - 1) / 2) * 15 - 3, -19 - index * 1.2, 6, 11), light)


@picture("title/expedition", FOLDER, scale=3)
def the_tower() -> Iterator[str]:
    """One climber, one backpack, and far too many stairs."""
    yield (
        rect(0, 0, *FOLDER, INDIGO)
        + halftone(0, 0, 240, 150, NIGHT, up=True, weight=0.62)
        + stars(240, 140, 44)
    )
    yield within(circle(120, 80, 66, PAPER), halftone(50, 70, 140, 80, MANILA))
    yield ring(120, 80, 76, PAPER, 1, opacity=0.6) + ring(120, 80, 88, PAPER, 1, opacity=0.3)
    yield halftone(0, 170, 240, 70, lighter(INDIGO, 0.5)) + line(
        "M-5 140H56M176 118H250", lighter(INDIGO, 0.55), 6
    )
    y = 240.0
    for floor in range(7):
        height = 33 - floor * 1.7
        yield place(_storey(floor, 60 - floor * 7.3, height), 120 + 5 * math.sin(floor * 1.1), y)
        y -= height
    yield path("M110 46L121 4 132 44z", INK) + line("M18 150H84M156 128H216", lighter(INDIGO, 0.55), 6)
    yield path("M0 226Q50 216 90 240H160Q200 214 240 222V270H0z", NIGHT) + glow(120, 234, 26, BRASS, 0.6)
    yield path("M113 242v-14a7 7 0 0 1 14 0v14Q96 250 128 270H56Q70 248 113 242z", BRASS)
    yield path("M89 247h7l3 13H87z", INK) + circle(93, 243, 3.6, INK) + rect(81, 244, 8, 12, INK, 2.5)
    yield line("M90 259l-1 8M96 259l2 7M96 251l7-1M103 266V234", INK, 2)
    yield tentacle(214, 232, -85, 90, 13, -7, NIGHT, INDIGO) + tentacle(
        20, 230, -90, 70, 11, 7, NIGHT, INDIGO
    )
