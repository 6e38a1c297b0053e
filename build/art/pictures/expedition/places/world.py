"""The world map: four settlements, and five towers with a ruin near each."""

import random
from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker, lighter, mix
from art.parts import cloud, halftone, sparkle, tentacle
from art.pictures.expedition.pen import (
    CHAR,
    CREAM,
    DUSK,
    ELEMENTS,
    FLAME,
    GLOW,
    ICE,
    LILAC,
    MINT,
    MOSS,
    PLASTER,
    TIMBER,
    arch,
    glow,
    halo,
    shade,
)
from art.pictures.expedition.places import fittings as fit
from art.pictures.expedition.places import land
from art.registry import picture
from art.svg import Point, circle, ellipse, join, line, mirrored, path, place, rect, ring, within

COAST = (
    "M40 250Q20 120 150 96Q260 40 400 70Q520 30 660 62Q800 36 900 84"
    "Q960 130 930 200Q900 270 980 310Q1090 330 1070 410"
    "Q1040 470 950 480Q880 510 900 580Q930 680 800 700Q680 730 560 700"
    "Q420 736 280 706Q120 724 60 640Q10 560 56 470Q80 400 44 350z"
)
ROADS = (
    "M400 410Q330 330 390 220M400 410Q420 520 480 610M400 410Q600 470 850 400M480 610Q680 540 850 400"
    "M400 410Q280 440 170 400M390 220Q500 250 610 200M480 610Q600 660 720 650M850 400Q760 300 610 200"
)
TOWERS: dict[str, tuple[Point, Point]] = {
    "fire": ((160, 410), (130, 560)),
    "wind": ((620, 220), (790, 170)),
    "earth": ((730, 650), (630, 490)),
    "water": ((1130, 570), (985, 590)),
    "void": ((1150, 240), (1020, 150)),
}


def _house(x: float, y: float, scale: float, roof: str, walls: str = PLASTER) -> str:
    body = rect(-20, -26, 40, 26, walls, stroke=TIMBER, width=2) + path(
        "M-27-24L-15-46H15L27-24z", roof, stroke=TIMBER, width=2
    )
    return place(
        body
        + shade("M6-46H15L27-24H20V0H10z")
        + path(arch(-13, -17, 10, 17), TIMBER)
        + rect(3, -17, 8, 8, GLOW),
        x,
        y,
        scale,
    )


def _turret(x: float, y: float, height: float, roof: str) -> str:
    shaft = rect(-12, -height, 24, height, PAPER, stroke=TIMBER, width=2) + path(
        arch(-4, 10 - height, 8, 14), TIMBER
    )
    return place(
        shaft + path(f"M-18 {-height}L0 {-height - 32}L18 {-height}z", roof, stroke=TIMBER, width=2), x, y
    )


def _settlements() -> Iterator[str]:
    for x, y in ((400, 410), (390, 210), (480, 612), (860, 402)):
        yield ellipse(x, y - 6, 82, 24, PAPER, opacity=0.7)
    yield _turret(448, 404, 66, VIOLET) + path(
        "M372 356Q372 318 398 316Q424 318 424 356z", JADE, stroke=TIMBER, width=2
    )
    yield (
        _house(360, 408, 0.9, JADE, PAPER)
        + rect(370, 354, 56, 56, PAPER, stroke=TIMBER, width=2)
        + sparkle(398, 308, 10, BRASS)
    )
    yield path(arch(388, 378, 20, 32), GLOW, stroke=TIMBER, width=2) + path(
        "M364 372L398 350 432 372z", VERMILION, stroke=TIMBER, width=2
    )
    yield (
        _house(358, 202, 0.85, CREAM, WOOD)
        + _house(424, 204, 0.75, CREAM, WOOD)
        + _house(392, 216, 1.05, BRASS, WOOD)
    )
    yield (
        _turret(488, 600, 44, INDIGO)
        + line("M464 526l48 48M512 526l-48 48", TIMBER, 11)
        + line("M464 526l48 48M512 526l-48 48", CREAM, 7)
    )
    yield _house(442, 612, 0.95, FLAME) + _house(524, 616, 0.85, BRASS) + _house(482, 624, 0.7, VERMILION)
    yield (
        _house(826, 376, 0.9, JADE)
        + _house(900, 378, 0.9, VIOLET)
        + _turret(862, 390, 62, INDIGO)
        + fit.pennant(862, 312)
    )
    yield _house(806, 404, 1, VERMILION) + _house(914, 406, 1, JADE) + _house(860, 414, 1.1, INDIGO)


def _ruin(x: float, y: float, element: str) -> str:
    body, light = ELEMENTS[element]
    stone = mix(PAPER, body, 0.25)
    stones = (
        "M-34 0V-44Q-30-64-4-66L0-56-6-50Q-20-48-20-36V0zM14 0V-40"
        "L20-34 28-42V0zM34 0V-14L44-18 48 0zM-52 0l3-11h12V0z"
    )
    standing = path(stones, stone, stroke=darker(body, 0.7), width=2.4) + line(
        "M-34-16h14M-34-32h14M14-18h14", darker(body), 1.4
    )
    return place(
        ellipse(0, 0, 58, 12, darker(body, 0.3))
        + glow(-3, -20, 34, light)
        + standing
        + sparkle(-3, -20, 9, light),
        x,
        y,
    )


def _tower(x: float, y: float, element: str) -> str:
    body, light = ELEMENTS[element]
    crown = {
        "fire": land.flame(0, -140, 0.9),
        "wind": line("M-62-60Q0-30 54-70Q62-82 44-84M-50-110Q0-86 42-118", CREAM, 3.5)
        + cloud(-40, -4, 0.9, CREAM),
        "earth": land.boulder(-36, 4, 0.9) + land.boulder(34, 6, 0.7) + land.boulder(0, -140, 0.45, light),
        "water": line("M-56 6q10-14 22 0q10-14 22 0q10-14 22 0q10-14 22 0q10-14 22 0", CREAM, 4)
        + circle(0, -150, 8, ICE),
        "void": circle(0, -158, 13, INK, stroke=LILAC, width=3),
    }[element]
    return place(
        glow(0, -70, 100, light, 0.6)
        + ellipse(0, 0, 48, 11, darker(body, 0.6))
        + land.far_tower(0, 0, 0.72, darker(body, 0.12), light)
        + crown,
        x,
        y,
    )


def _sea() -> Iterator[str]:
    yield rect(0, 0, *land.SCENE, "#35607f") + halftone(0, 420, 1280, 330, "#2a4a6c", 10)
    chance = random.Random(3)
    yield line(
        join(f"M{chance.randint(0, 1280)} {chance.randint(0, 744)}q6-7 12 0q6-7 12 0" for _ in range(260)),
        "#6f9cb4",
        1.8,
    )
    yield glow(1130, 150, 260, DUSK, 1) + halo(1130, 160, 250, VIOLET, 0.8, 11)
    yield path(
        "M1060 20L1120 70 1110 96 1180 120 1200 170 1270 230 1180 196 1150 150 1080 124 1086 80z",
        INK,
        stroke=LILAC,
        width=2.5,
    )
    yield tentacle(1236, 330, -95, 90, 14, -7, DUSK, LILAC) + line("M1216 332h40", ICE, 3)
    for x, y, w in ((1150, 240, 78), (1020, 150, 62)):
        yield place(
            path("M-100 0L-60 44-40 34-6 84 30 40 56 50 100 0z", DUSK) + ellipse(0, 0, 100, 22, VIOLET),
            x,
            y,
            w / 100,
        )
    for x, y, w in ((1130, 570, 80), (985, 590, 64)):
        yield ellipse(x, y + 2, w + 14, w / 3 + 8, "#6f9cb4") + ellipse(x, y, w, w / 3.4, MANILA)
    yield place(
        path("M-26 0H26L16 12H-18z", TIMBER) + path("M0-44Q24-20 20-4H0zM-4-34V-4H-22z", CREAM), 1190, 410
    )


def _mainland() -> Iterator[str]:
    yield line(COAST, "#4f809c", 44) + line(COAST, "#7fb0c0", 18) + place(path(COAST, TIMBER), 0, 8)
    yield within(
        path(COAST, "#b4bc7c"),
        glow(130, 480, 300, VERMILION, 1) + halo(130, 470, 210, CHAR, 0.4),
        glow(690, 160, 260, MINT, 1) + halo(690, 160, 200, JADE),
        glow(700, 600, 260, "#d89a48", 1) + halo(710, 600, 190, WOOD),
        glow(300, 130, 260, CREAM, 1) + glow(380, 650, 170, VIOLET, 0.7),
        line("M500 130Q470 260 580 310T760 330Q860 250 960 280", "#5f9fb0", 11),
        line(COAST, MANILA, 14),
    )
    yield line(COAST, TIMBER, 2.5) + line(ROADS, PAPER, 10, opacity=0.7) + line(ROADS, WOOD, 3, dash="9 9")
    yield line("M930 420Q1060 450 1090 550M940 380Q1120 370 1140 300", PAPER, 3, dash="2 11")
    for x, y, height in ((150, 190, 70), (300, 150, 76), (226, 200, 96), (470, 140, 62), (110, 250, 50)):
        yield land.peak(x, y, height, "#7f8cb8", CREAM)
    yield (
        land.peak(104, 340, 44, CHAR, FLAME)
        + land.peak(232, 520, 60, CHAR, FLAME)
        + land.smoke(232, 452, DUSK)
        + land.peak(170, 660, 44, CHAR, FLAME)
    )
    yield (
        land.peak(830, 640, 56, "#a8772e")
        + land.peak(790, 540, 46, "#b8873e")
        + land.peak(640, 676, 40, "#a8772e")
    )
    for x, y in (
        (280, 270),
        (256, 292),
        (304, 300),
        (470, 230),
        (500, 210),
        (476, 300),
        (280, 322),
        (720, 120),
        (870, 220),
        (846, 244),
    ):
        yield land.pine(x, y, 0.36, darker(JADE, 0.3))
    for x, y in (
        (540, 370),
        (574, 384),
        (610, 372),
        (690, 392),
        (720, 380),
        (340, 520),
        (366, 546),
        (510, 500),
        (990, 400),
        (690, 290),
    ):
        yield land.tree(x, y, 0.3, MOSS)
    yield from (
        land.bush(x, y, 0.45, lighter(VIOLET, 0.1))
        for x, y in ((340, 660), (380, 684), (310, 680), (560, 668))
    )


@picture("expedition/places/world", land.SCENE, scale=1.5)
def world() -> Iterator[str]:
    yield from _sea()
    yield from _mainland()
    yield from _settlements()
    for element, (tower, ruin) in TOWERS.items():
        yield _ruin(*ruin, element) + _tower(*tower, element)
    needle = mirrored(path("M0-30L8 0 0 30z", PAPER)) + path("M0-30L8 0H-8z", VERMILION)
    yield place(ring(0, 0, 24, BRASS, 3) + needle + circle(0, 0, 3, BRASS), 52, 66)
