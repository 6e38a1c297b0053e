"""The board, the stones and the other things that lie on it."""

import math
import random
from collections.abc import Iterator

from art.inks import BRASS, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WHITE, darker, lighter
from art.parts import cloud, eye, halftone, rings
from art.pictures.title import FOLDER
from art.registry import picture, sprite
from art.svg import (
    Point,
    arc,
    blur,
    circle,
    clip,
    cut,
    ellipse,
    gradient,
    group,
    join,
    line,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
)

DISC = "M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0z"
SIDE = 704


def stone(x: float, y: float, radius: float, white: bool) -> str:
    if white:
        stops = [(0, WHITE, 1), (0.6, "#f5eedc", 1), (1, "#c6baa0", 1)]
        grain = "M-17-7Q0-13 17-7M-19-1Q0-7 19-1M-18 6Q0 0 18 6M-14 12Q0 7 14 12"
        finish = ring(0, 0, 20.8, "#a89c84", 0.6) + place(line(grain, "#b9ab8c", 0.7, opacity=0.4), turn=55)
    else:
        stops = [(0, "#5c6070", 1), (0.5, "#262732", 1), (1, "#0e0e14", 1)]
        finish = place(ellipse(0, 0, 7, 3.2, WHITE, opacity=0.2), -7, -10, turn=-32)
    return place(gradient(DISC, stops, radial=True, cx=0.37, cy=0.31, r=0.75) + finish, x, y, radius / 21)


def coin(x: float, y: float, radius: float, *, holed: bool = True) -> str:
    rim = darker(BRASS, 0.55)
    face = gradient(DISC, [(0, lighter(BRASS, 0.5), 1), (1, darker(BRASS, 0.15), 1)], x2=1, y2=1)
    hole = rect(-5.5, -5.5, 11, 11, rim, 1) if holed else ""
    return place(face + ring(0, 0, 20.3, rim, 1.6) + ring(0, 0, 16.5, rim, 1) + hole, x, y, radius / 21)


def wax(x: float, y: float, radius: float) -> str:
    blob = polygon([polar(0, 0, 17 + 1.6 * math.sin(a / 8), a) for a in range(0, 360, 10)], VERMILION)
    return place(blob + ring(0, 0, 13, darker(VERMILION), 1.6), x, y, radius / 18)


def _cast(body: str) -> str:
    """A thing 42 across, in the middle of a square of 52 that holds its shadow."""
    return blur(circle(27, 28.2, 20, "#1a0e04", opacity=0.6), 1.4) + body


sprite("duel/black", (52, 52), scale=6)(lambda: _cast(stone(26, 26, 21, white=False)))
sprite("duel/white", (52, 52), scale=6)(lambda: _cast(stone(26, 26, 21, white=True)))
sprite("duel/coin", (52, 52), scale=3)(lambda: _cast(coin(26, 26, 21)))
sprite("duel/price", (52, 52), scale=3)(lambda: _cast(coin(26, 26, 21, holed=False)))
sprite("duel/wax", (52, 52), scale=3)(lambda: _cast(wax(26, 26, 22)))


@sprite("duel/dashes", (52, 52), scale=4)
def dashes() -> str:
    return join(line(arc(26, 26, 20, start, start + 16), WHITE, 2.4) for start in range(0, 360, 36))


@sprite("duel/tail", (20, 20), scale=4)
def tail() -> str:
    """Of a speech bubble, pointing up."""
    return path("M0 20L10 2 20 20z", WHITE)


@sprite("duel/fog", (200, 200))
def fog() -> Iterator[str]:
    yield blur(rect(10, 10, 180, 180, WHITE, 22, opacity=0.55), 4)
    for x, y, scale in ((52, 46, 0.9), (146, 78, 0.8), (64, 132, 0.7), (138, 182, 1)):
        yield group(cloud(x, y, scale, WHITE), opacity=0.6)


@sprite("duel/petal", (40, 40), scale=2)
def petal() -> str:
    return path("M20 38C2 26 4 8 15 2L20 8 25 2C36 8 38 26 20 38z", WHITE)


@sprite("duel/brush", (400, 60), scale=2)
def brush() -> str:
    """One stroke of a loaded brush, which runs dry toward the right."""
    chance = random.Random(5)
    body = path("M30 3Q2 4 2 30T32 57Q200 54 368 57Q398 55 398 30T370 4Q200 7 30 3z", WHITE)
    dry = [
        line(f"M{chance.uniform(368, 392):.0f} {y}H404", "#000", chance.uniform(1.5, 3.2))
        for y in range(9, 56, 7)
    ]
    return cut(body, dry)


@sprite("duel/victor", (100, 100), scale=3)
def victor() -> str:
    """The seal that is set on a beaten rung: a tick of five stones."""
    blob = polygon([polar(50, 50, 43 + 3 * math.sin(a / 6.37), a) for a in range(0, 360, 5)], JADE)
    tick = join(
        circle(x, y + 1.2, 8, darker(JADE, 0.55)) + circle(x, y, 7.4, PAPER)
        for x, y in ((30, 52), (41, 64), (51, 54), (61, 44), (71, 34))
    )
    rim = ring(50, 50, 37, darker(JADE), 2.4) + line(arc(50, 50, 40.5, 195, 265), lighter(JADE, 0.6), 2)
    edge = circle(50, 50, 47.5, PAPER)
    return blur(circle(51, 52, 46, INK, opacity=0.6), 1.2) + edge + blob + rim + tick


@sprite("duel/flag", (100, 100), scale=1.5)
def flag() -> str:
    return line("M20 10V92", WHITE, 10) + path("M20 12H88L72 35 88 58H20z", WHITE)


sprite("duel/first", (100, 100), scale=1.5)(lambda: line("M22 16V84M78 16L44 50 78 84", WHITE, 12))
sprite("duel/last", (100, 100), scale=1.5)(lambda: line("M78 16V84M22 16L56 50 22 84", WHITE, 12))


@sprite("duel/crown", (100, 100), scale=1.5)
def crown() -> str:
    return path("M16 70L6 24 32 44 50 12 68 44 94 24 84 70z", WHITE) + rect(16, 76, 68, 12, WHITE, 3)


@sprite("duel/lantern", (100, 100), scale=1.5)
def lantern() -> str:
    caps = rect(32, 4, 36, 11, WHITE, 3) + rect(32, 73, 36, 10, WHITE, 3) + line("M50 82V96", WHITE, 8)
    flame = path("M50 26Q66 44 62 54Q59 62 50 62T38 54Q34 44 50 26z", "#000")
    return cut(rect(12, 19, 76, 50, WHITE, 24), flame) + caps


@picture("duel/board", (SIDE, SIDE + 14), transparent=True)
def board() -> Iterator[str]:
    """Bare wood: the lines are drawn live, since rulesets differ in size."""
    chance = random.Random(2)
    grain = []
    for _ in range(150):
        x = chance.uniform(0, SIDE)
        bend, ink = 14 * math.sin(x / 110), chance.choice(["#9a6428", "#9a6428", "#ffe8b0"])
        route = f"M{x:.0f}-9C{x + bend:.0f} 230 {x - bend * 1.4:.0f} 430 {x + bend / 2:.0f} 720"
        grain.append(line(route, ink, chance.uniform(0.5, 2.8), opacity=chance.uniform(0.06, 0.2)))
    for n in range(22):
        top = 490 - n * 62
        route = f"M{522 - n * 7} 730Q{542 - n * 6} {top} 542 {top}Q{542 + n * 6} {top} {564 + n * 7} 730"
        grain.append(line(route, "#8a5420", chance.uniform(1, 3.4), opacity=0.1))
    stops = [(0, "#f0ca84", 1), (0.5, "#e0b063", 1), (1, "#c8914a", 1)]
    yield rect(0, 14, SIDE, SIDE, "#74461f", 10)
    yield clip(rect(0, 0, SIDE, SIDE, INK, 10), gradient(f"M0 0H{SIDE}V{SIDE}H0z", stops, x2=1, y2=1), grain)
    yield rect(1.5, 1.5, SIDE - 3, SIDE - 3, "none", 9, stroke="#ffe8b0", width=2, opacity=0.5)
    corner = path("M0 10Q0 0 10 0H30L22 8H8V22L0 30z", "#5a3418", stroke=BRASS, width=1.2)
    for turn, at in enumerate(((0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE))):
        yield place(corner, *at, turn=90 * turn)


def _in_perspective(column: float, row: float) -> Point:
    depth = row / 6
    return 120 + (column - 3) * (25 + 17 * depth), 134 + 92 * depth + 44 * depth**2


@picture("title/duel", FOLDER, scale=3)
def the_board() -> Iterator[str]:
    """Four in a row, and a hand coming down to block with a stone that is watching."""
    yield rect(0, 0, *FOLDER, VIOLET) + rings(120, 140, darker(VIOLET, 0.2), gap=22)
    yield halftone(0, -4, 240, 90, INK, up=True) + halftone(0, 110, 240, 100, PAPER, weight=0.4)
    yield path("M28 124H212L270 280H-30z", BRASS) + halftone(28, 124, 180, 26, darker(BRASS), 5, up=True)
    for n in range(7):
        yield line([_in_perspective(n, 0), _in_perspective(n, 6)], INK, 1.2)
        yield line([_in_perspective(0, n), _in_perspective(6, n)], INK, 1.2)
    yield line([_in_perspective(1, 5), _in_perspective(5, 1)], VERMILION, 7)
    for column, row, white in (
        *((1 + n, 5 - n, True) for n in range(4)),
        *((column, row, False) for column, row in ((2, 1), (1, 2), (3, 2), (5, 3), (4, 4), (3, 5))),
    ):
        (x, y), radius = _in_perspective(column, row), 10.5 + row * 1.4
        yield ellipse(x + 1, y + 3, radius, radius * 0.66, darker(BRASS, 0.45))
        yield ellipse(x, y, radius, radius * 0.66, PAPER if white else INK)
        yield "" if white else eye(x, y, radius * 0.68, VERMILION)
    x, y = _in_perspective(5, 1)
    yield ellipse(x, y, 12, 8, PAPER, stroke=VERMILION, width=2.4, dash="4 3")
    yield line(f"M{x} {y - 13}v-14", PAPER, 1.6, dash="2 5")
    fingers = "M150 42L188 50Q206 62 208 88M150 52L184 64Q196 76 194 98"
    yield line(fingers, lighter(VIOLET, 0.6), 8)
    yield path("M102 24L150 38Q172 48 164 76L132 78Q104 70 84 48z", PAPER)
    yield line("M152 52L177 72 181 100M134 72L150 92 166 103", PAPER, 10)
    yield path("M10-10H92L108 24 80 52z", INK) + line("M107 23L80 50", VERMILION, 6)
    yield ellipse(x, 110, 12, 8.5, INK) + eye(x, 110, 8, VERMILION) + circle(96, 30, 2, MANILA)
