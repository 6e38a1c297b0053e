"""What flies about in a battle. White ones are masks that the game tints."""

from functools import partial

from art.inks import BRASS, CARD, INK, VERMILION, WHITE, darker, lighter
from art.pictures.tactics.scenery import STONE
from art.registry import sprite
from art.svg import arc, circle, join, line, path, place, polar, polygon, ring

_TONGUE = "M0-60Q10-30 22-22L26-38Q52 10 0 14Q-48 10-24-28L-16-14Q-18-42 0-60z"


def flame(x: float, y: float, scale: float) -> str:
    return place(path(_TONGUE, VERMILION) + place(path(_TONGUE, lighter(BRASS)), 0, 4, 0.55), x, y, scale)


def _trigram(number: int) -> str:
    bars = ("M-7 {0}H7" if number >> bar & 1 else "M-7 {0}H-2.5M2.5 {0}H7" for bar in range(3))
    return line("".join(bar.format(-41 + 4.5 * place) for place, bar in enumerate(bars)), WHITE, 2.2)


_BOLT = [(6, -50), (-10, -26), (0, -25), (-13, 2), (-3, 2), (-9, 24), (-3, 23), (0, 50), (6, 15), (0, 16)]
_BOLT += [(9, -7), (-1, -7), (12, -33), (3, -33), (17, -50)]
_DRAWINGS = {
    "slash": path("M-48 22Q-6-38 48-20Q0-20-48 22z", CARD, stroke=INK, width=1.6),
    "spark": path("M0-46Q5-5 46 0Q5 5 0 46Q-5 5-46 0Q-5-5 0-46z", WHITE),
    "puff": join(
        circle(x, y, r, WHITE) for x, y, r in ((-26, 10, 20), (-4, -10, 27), (25, 6, 22), (2, 16, 20))
    ),
    "flame": flame(0, 30, 1.25),
    "stone": polygon(
        [(-40, -18), (8, -36), (42, -8), (28, 30), (-30, 32)], STONE, stroke=darker(STONE, 0.7), width=8
    ),
    "bolt": polygon(_BOLT, CARD, stroke=lighter(BRASS, 0.1), width=1.6),
    "gust": join(line(arc(0, 0, 14 + 8 * n, 110 * n, 110 * n + 170), WHITE, 4.5 - 0.6 * n) for n in range(5)),
    "sigil": ring(0, 0, 47, WHITE, 2.4)
    + ring(0, 0, 26, WHITE, 1.6)
    + join(place(_trigram(n), turn=45 * n) for n in range(8))
    + join(line([polar(0, 0, 26, 90 * n + turn) for n in range(5)], WHITE, 1.2) for turn in (0, 45)),
    "runner": circle(14, -32, 10, INK)
    + path("M10-40Q2-54-14-44Q-2-44 6-36z", VERMILION)
    + line("M8-18L-4 8", INK, 17)
    + line("M6-18L24-10L34-26M4-20L-16-24L-24-38M-2 8L18 20L12 42H20M-6 10L-16 28L-38 24", INK, 8),
}

for _name, _drawing in _DRAWINGS.items():
    _scale = 3.3 if _name in ("bolt", "sigil", "gust", "slash") else 1.5
    sprite(f"tactics/effects/{_name}", (100, 100), scale=_scale)(partial(place, _drawing, 50, 50))
