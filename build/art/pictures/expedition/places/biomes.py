"""Where battles are fought: one hall of each tower, with the floor beginning at y = 480."""

import random
from collections.abc import Iterator

from art.inks import INK, JADE, darker, lighter, mix
from art.parts import cloud, eye, halftone, rings, stars, tentacle
from art.pictures.expedition.pen import (
    CHAR,
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    ICE,
    LILAC,
    MINT,
    MOSS,
    arch,
    box,
    glow,
    shade,
    wash,
)
from art.pictures.expedition.places import fittings as fit
from art.pictures.expedition.places import land
from art.registry import picture
from art.svg import NONE, circle, cut, ellipse, join, line, mirrored, path, place, rect, ring

FLOOR = 480


def _arcade(stone: str, bays: int, top: float = 90) -> str:
    """A wall pierced by arches, with whatever was drawn before it showing through."""
    span = 1280 / bays
    openings = join(arch(bay * span + 44, top, span - 88, FLOOR - 30 - top) for bay in range(bays))
    masonry = fit.wall(0, 0, 1500, FLOOR, stone, "brick") + halftone(
        0, 0, 1280, 200, darker(stone, 0.5), 10, up=True
    )
    piers = join(rect(bay * span - 50, 290, 100, 16, lighter(stone, 0.14), 3) for bay in range(bays + 1))
    return cut(masonry, path(openings, "#000")) + line(openings, lighter(stone, 0.14), 12) + piers


def _floor(stone: str, light: str) -> str:
    joints = join(f"M{640 + n * 110} {FLOOR}L{640 + n * 230} 744" for n in range(-6, 7))
    courses = join(f"M0 {FLOOR + depth}H1280" for depth in (22, 54, 100, 160, 236))
    return join(
        wash(box(0, FLOOR, 1280, 264), stone, darker(stone, 0.25), darker(stone, 0.7)),
        line(joints + courses, darker(stone, 0.6), 2, opacity=0.45) + shade(box(0, FLOOR, 1280, 10), 0.4),
        ellipse(640, 560, 560, 66, light, opacity=0.1) + halftone(0, 630, 1280, 120, darker(stone, 0.75), 10),
    )


def _motes(colour: str, seed: int) -> Iterator[str]:
    chance = random.Random(seed)
    for _ in range(46):
        yield circle(
            chance.uniform(0, 1280), chance.uniform(20, 500), chance.uniform(1, 3), colour, opacity=0.55
        )


@picture("expedition/biomes/ember", land.SCENE, scale=1.5)
def furnace() -> Iterator[str]:
    yield (
        land.sky(460, CHAR, "#8a3028", "#d8703c")
        + land.peak(640, 460, 270, "#5a2428", "#d8703c")
        + land.smoke(640, 180, CHAR)
    )
    yield land.peak(200, 460, 170, "#6a2a28") + land.peak(1090, 460, 200, "#6a2a28") + _arcade("#4a2428", 3)
    yield _floor("#70403a", FLAME) + line(
        "M0 660l90-14 50 20 110-6M1280 630l-120 12-40 30-120 6M520 720l80-22 70 16 60-8",
        FLAME,
        3,
        opacity=0.7,
    )
    for x in (427, 853):
        yield (
            glow(x, 200, 130, FLAME, 0.6)
            + land.flame(x, 226, 1.5)
            + path(f"M{x - 34} 222h68l-20 26h-8l-6 30-6-30h-8z", INK)
        )
    yield mirrored(line("M0 30Q200 130 400 0", INK, 8, dash="12 10"), 640)
    yield from _motes(GLOW, 1)


@picture("expedition/biomes/gale", land.SCENE, scale=1.5)
def eyrie() -> Iterator[str]:
    yield (
        land.sky(470, "#2f7078", "#6fb0a0", "#c4dcb8")
        + land.moon(640, 230, 60, "#e4f0d0")
        + land.birds(860, 170, "#2f5f5c")
    )
    yield land.peak(180, 470, 220, "#5f9c98", "#c4dcc8") + land.peak(1120, 470, 250, "#5f9c98", "#c4dcc8")
    yield from (cloud(x, 470, 3 + x % 3 * 0.5, "#b4d4c0") for x in range(40, 1300, 170))
    yield _arcade("#35625e", 4, 70) + _floor("#5f8578", MINT)
    for x in (320, 640, 960):
        yield place(
            line("M0 0V40M-14 52V96M0 52V116M14 52V86", "#b4d4c0", 3)
            + path("M-22 54Q0 20 22 54z", "#d1a54a"),
            x,
            110,
            turn=-12,
        )
    yield line(
        "M60 200H220q34 0 30-24t-30-8M980 260h150q34 0 30-24t-30-8M440 350h110", CREAM, 3, opacity=0.45
    )
    yield from _motes(MINT, 2)


@picture("expedition/biomes/stone", land.SCENE, scale=1.5)
def undercroft() -> Iterator[str]:
    yield land.sky(470, "#2c2420", "#5c4428", "#94703a") + glow(640, 300, 300, GLOW, 0.35)
    yield from (land.peak(x, 470, 90 + x % 7 * 18, "#54402a") for x in range(30, 1300, 150))
    yield from (
        path(f"M{x} 80l30 {120 + x % 9 * 14} 30 {-120 - x % 9 * 14}z", "#3c3024") for x in range(20, 1280, 85)
    )
    yield _arcade("#5c4c38", 3, 70) + _floor("#806844", GLOW)
    roots = line(
        "M427 0Q390 90 430 170T416 330M427 60Q480 110 462 200M0 40Q70 120 30 260M150 0Q170 50 140 110",
        "#33261e",
        13,
    )
    crystals = glow(427, 450, 80, GLOW, 0.5) + path(
        "M400 484L388 440 404 424 418 470 422 408 440 396 446 466 462 436 472 450 456 484z", "#d1a54a"
    )
    yield mirrored(
        roots
        + crystals
        + land.bush(30, 500, 1.6, darker(MOSS), MOSS)
        + land.boulder(60, 720, 2.4, "#4a3c2c"),
        640,
    )
    yield from _motes(GLOW, 3)


@picture("expedition/biomes/tide", land.SCENE, scale=1.5)
def cistern() -> Iterator[str]:
    yield land.sky(470, "#4f94b4", "#2f5c94", "#20346a")
    whale = path(
        "M-170 0Q-160-56-40-46Q70-40 130-4L180-40 168 4 190 40 128 16Q40 56-30 46L0 84-70 44Q-170 44-170 0z",
        "#264a80",
    )
    yield place(whale + circle(-120, 0, 5, ICE), 620, 260, 1.1)
    for x, y in ((150, 220), (200, 250), (130, 280), (1040, 300), (1100, 270), (1120, 326)):
        yield place(path("M-18 0Q0-14 14-2L24-9V9L14 2Q0 14-18 0z", "#6fa8c8"), x, y)
    yield from (
        line(f"M{x} 460q-18-30 0-60t0-{40 + x % 50}", darker(JADE, 0.4), 9) for x in range(70, 1280, 97)
    )
    yield _arcade("#2c3c68", 3) + _floor("#44608c", ICE)
    for x in (427, 853):
        yield rect(x - 13, 200, 26, 296, ICE, opacity=0.4) + line(
            f"M{x - 5} 210V490M{x + 6} 240V490", CREAM, 2, dash="30 22", opacity=0.5
        )
        yield path(f"M{x - 26} 204a26 26 0 0 1 52 0z", "#5f7cac") + ellipse(
            x, 498, 56, 9, NONE, stroke=ICE, width=2, opacity=0.6
        )
    yield from (ring(x, 60 + x * 7 % 330, 3 + x % 5, ICE, 1.4, opacity=0.5) for x in range(30, 1280, 53))


@picture("expedition/biomes/rift", land.SCENE, scale=1.5)
def rift() -> Iterator[str]:
    stone = "#43345e"
    yield (
        land.sky(470, "#14101f", DUSK, "#553a7c")
        + rings(640, 200, "#7a55a3", gap=54, reach=760, opacity=0.14)
        + stars(1280, 440, 130, 2, LILAC)
    )
    yield glow(640, 190, 250, LILAC, 0.4) + place(eye(0, 0, 130, LILAC), 640, 180, opacity=0.4)
    for x, y, turn in (
        (110, 250, -14),
        (330, 130, 22),
        (960, 150, -28),
        (1170, 280, 12),
        (70, 470, 0),
        (1210, 470, 0),
    ):
        yield place(
            fit.wall(-32, -70, 64, 130, stone, "brick") + rect(-42, -80, 84, 14, mix(stone, LILAC, 0.2), 3),
            x,
            y,
            turn=turn,
        )
    yield tentacle(250, 500, -95, 250, 36, 6, "#2c2044", stone) + tentacle(
        1040, 500, -85, 230, 34, -6, "#2c2044", stone
    )
    yield _floor("#57447a", LILAC) + line(
        "M0 650l130 14 50-18 120 30M1280 680l-150-22-50 20-130-8", LILAC, 2.5, opacity=0.6
    )
    yield from _motes(LILAC, 5)
