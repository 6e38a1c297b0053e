"""Skies, hills, trees and paving. Anything that stands is placed by its foot."""

import random
from collections.abc import Iterator

from art.inks import INK, JADE, VERMILION, darker, lighter, mix
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    STONE,
    TIMBER,
    arch,
    box,
    dots,
    glow,
    halo,
    shade,
    wash,
)
from art.svg import circle, ellipse, join, line, path, place, rect, within

SCENE = (1280, 744)


def sky(depth: float, *colours: str) -> str:
    return rect(0, 0, *SCENE, colours[-1]) + wash(box(0, 0, 1280, depth), *colours)


def moon(x: float, y: float, radius: float, colour: str = "#fff0c0") -> str:
    return (
        glow(x, y, radius * 2.8, colour, 0.5) + halo(x, y, radius * 3, colour) + circle(x, y, radius, colour)
    )


def streak(x: float, y: float, scale: float, colour: str, opacity: float = 0.75) -> str:
    """A long, low cloud."""
    bands = (
        rect(0, 0, 190, 16, colour, 8) + rect(40, -14, 100, 18, colour, 9) + rect(90, 12, 160, 14, colour, 7)
    )
    return place(bands, x, y, scale, opacity=opacity)


def birds(x: float, y: float, colour: str = DUSK) -> str:
    return place(
        line("M36 22q8-8 14 2q6-10 14-2M72 48q6-6 10 1q4-7 10-1M0 0q6-6 10 1q4-7 10-1", colour, 2.2), x, y
    )


def hills(y: float, rise: float, colour: str, seed: int, span: int = 260) -> str:
    chance = random.Random(seed)
    crests = join(
        f"Q{x + span / 2} {y - chance.uniform(0.6, 2) * rise:.0f} "
        f"{x + span} {y + chance.uniform(-0.3, 0.3) * rise:.0f}"
        for x in range(-chance.randint(20, 120), 1280, span)
    )
    return path(f"M-130 744V{y}{crests}V744z", colour)


def peak(x: float, y: float, height: float, colour: str, cap: str | None = None) -> str:
    snow = path("M-50-110H50V-58L26-66 17-55 6-69-5-56-13-68-28-57-50-62z", cap) if cap else ""
    body = path("M-92 0L-44-52-34-54 0-100 22-74 32-72 92 0z", colour)
    return place(within(body, snow, shade("M0-100L-5-72 10-52 2-30 20 0H95V-100z", 0.2)), x, y, height / 100)


def pine(x: float, y: float, scale: float, colour: str, snow: str | None = None) -> str:
    parts = [rect(-4, -18, 8, 18, darker(colour, 0.5))]
    for tier in range(4):
        bough = path("M-34 0Q-14-16 0-44Q14-16 34 0Q0 7-34 0z", colour) + shade("M0-44Q14-16 34 0L6 3z", 0.22)
        dusting = path("M-34 0Q-20-11-13-22L-6-12-14-9-16-3z", snow) if snow else ""
        parts.append(place(bough + dusting, 0, -14 - tier * 23, 1 - tier * 0.18))
    return place(parts, x, y, scale)


def tree(x: float, y: float, scale: float, colour: str = JADE) -> str:
    crown = join(
        circle(22, -80, 30, darker(colour, 0.45)),
        circle(-24, -78, 28, darker(colour, 0.3)),
        circle(0, -108, 32, darker(colour, 0.22)),
        circle(-12, -106, 20, colour) + circle(-32, -84, 14, colour),
        dots(lighter(colour, 0.4), 2.2, -20, -112, -10, -118, -14, -102, -36, -88, 12, -96),
    )
    return place(
        ellipse(8, 0, 34, 6, DUSK, opacity=0.2) + line("M0 0V-70M0-40L-18-66", TIMBER, 8) + crown, x, y, scale
    )


def bush(x: float, y: float, scale: float, colour: str, bloom: str = CREAM) -> str:
    leaves = path("M-34 0a16 16 0 0 1 12-24a20 20 0 0 1 36-4a17 17 0 0 1 20 28z", colour)
    flowers = dots(bloom, 2.6, -22, -12, -10, -26, -2, -12, 8, -26, 22, -16)
    return place(leaves + shade("M-34 0Q10-4 34-20Q38-8 34 0z") + flowers, x, y, scale)


def boulder(x: float, y: float, scale: float, colour: str = STONE) -> str:
    return place(
        path("M-30 0L-24-20-6-30 18-24 30 0z", colour) + shade("M-6-30L18-24 30 0H6L8-16z", 0.3), x, y, scale
    )


def paving(top: float, light: str, dark: str, seed: int = 1) -> Iterator[str]:
    """Cobbles that widen toward the viewer."""
    chance = random.Random(seed)
    for row in range(17):
        y, w = top + row * row * 0.55 + row * 9, 15 + row * 1.9
        for column in range(int(1320 / w / 1.18) + 1):
            if chance.random() < 0.55:
                x = column * w * 1.18 + row % 2 * w / 2 - 20
                yield rect(x, y, w, 4 + row * 0.6, chance.choice([light, dark, dark]), 4, opacity=0.2)


def tufts(top: float, colour: str, bloom: str, count: int = 130, seed: int = 1) -> Iterator[str]:
    chance = random.Random(seed)
    for index in range(count):
        y = chance.uniform(top, 744)
        blades = line("M-3 0L-7-8M0 0V-11M3 0L7-8", colour, 1.8)
        heads = dots(bloom, 2.4, -7, -9, 0, -13, 7, -9) if index % 3 == 0 else ""
        yield place(blades + heads, chance.uniform(0, 1280), y, 0.6 + (y - top) / 330)


def fence(x: float, y: float, posts: int, colour: str = TIMBER, height: float = 34) -> str:
    rails = line(
        f"M{x} {y - height * 0.7}h{(posts - 1) * 28}M{x} {y - height * 0.3}h{(posts - 1) * 28}", colour, 3.5
    )
    return rails + line(join(f"M{x + index * 28} {y}v{-height}" for index in range(posts)), colour, 5.5)


def smoke(x: float, y: float, colour: str = CREAM) -> str:
    return join(
        circle(x + n * n * 3 + n * 6, y - n * 18, 8 + n * 3, colour, opacity=0.5 - n * 0.1) for n in range(4)
    )


def flame(x: float, y: float, scale: float = 1, outer: str = FLAME, inner: str = GLOW) -> str:
    tongue = "M0 0Q-18-2-13-22L-8-16Q-10-30 2-42Q2-28 10-22L12-28Q22-2 0 0z"
    return place(path(tongue, outer) + place(path(tongue, inner), 0, -1, 0.55), x, y, scale)


def far_tower(x: float, y: float, scale: float, colour: str, light: str = GLOW) -> str:
    """Eight storeys of swept eaves, 215 tall."""
    parts = []
    for floor in range(8):
        half, top = 34 - floor * 3.2, -floor * 24 - 24
        parts.append(rect(-half, top, 2 * half, 25, colour) + shade(box(half * 0.4, top, half * 0.6, 25)))
        parts.append(
            path(
                f"M{-half - 12} {top - 2}q12 2 18-7H{half - 6}q6 9 18 7l-6 5H{-half - 6}z",
                darker(colour, 0.3),
            )
        )
        parts.append(path(arch(-3, top + 9, 6, 11), light))
    return place([*parts, line("M0-200v-16", darker(colour, 0.3), 3)], x, y, scale)


def rooftops(base: float, colour: str, low: float, high: float, seed: int) -> Iterator[str]:
    chance = random.Random(seed)
    x = -10.0
    while x < 1280:
        w, y = chance.uniform(40, 72), base - chance.uniform(low, high)
        yield rect(x, y, w + 1, 260, colour)
        eaves = path(f"M-9-3Q8-5 13-22H{w - 13}Q{w - 8}-5 {w + 9}-3l-7 6H-2z", darker(colour, 0.2))
        gable = path(f"M-5 2L{w / 2}-34L{w + 5} 2z", mix(colour, VERMILION, 0.3))
        dome = path(f"M0 1Q0-30 {w / 2}-38Q{w}-30 {w} 1z", mix(colour, JADE, 0.35)) + line(
            f"M{w / 2}-36v-16", colour
        )
        yield place(chance.choice([eaves, eaves, eaves, gable, gable, dome]), x, y)
        for column in range(int((w - 8) / 16)):
            for row in range(4):
                pane = chance.choice([mix(GLOW, colour, 0.3), mix(colour, INK, 0.3)])
                yield rect(x + 9 + column * 16, y + 14 + row * 24, 6, 11, pane, 3)
        x += w
