"""Roofs, windows, signs and street furniture."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, VERMILION, WOOD, darker, lighter
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    GLOW,
    LEATHER,
    OAK,
    SILVER,
    TIMBER,
    arch,
    box,
    dots,
    glow,
    shade,
)
from art.svg import NONE, Point, circle, ellipse, join, line, path, place, polar, rect, ring, through, within


def window(x: float, y: float, w: float, h: float, pane: str = GLOW, frame: str = TIMBER) -> str:
    glass = path(arch(x, y, w, h), pane, stroke=frame, width=2.4)
    return glass + line(f"M{x + w / 2} {y}v{h}M{x} {y + h * 0.55}h{w}", frame, 1.6)


def flower_box(x: float, y: float) -> str:
    blooms = dots(JADE, 5.5, x + 6, y - 3, x + 28, y - 3) + dots(VERMILION, 5.5, x + 17, y - 3, x + 39, y - 3)
    return rect(x, y, 46, 9, WOOD) + blooms


def wall(x: float, y: float, w: float, h: float, colour: str, course: str = "") -> str:
    """A wall with its shaded end. `course` is "brick", "plank" or "log"."""
    rows = range(int(h / 14) + 1)
    joints = {
        "": "",
        "brick": join(
            f"M{x} {y + row * 14}h{w}"
            + join(f"M{x + at + row % 2 * 14} {y + row * 14}v14" for at in range(6, int(w), 28))
            for row in rows
        ),
        "plank": join(f"M{x + at} {y}v{h}" for at in range(12, int(w), 14)),
        "log": join(f"M{x} {y + row * 14}h{w}" for row in rows),
    }[course]
    pointing = line(joints, darker(colour, 0.3), 3 if course == "log" else 1.2) if joints else ""
    return within(rect(x, y, w, h, colour), pointing, shade(box(x + w * 0.86, y, w, h), 0.22))


def cast_shadow(w: float) -> str:
    """The shadow of a building centred on the origin."""
    return shade(f"M{-w / 2} 0l60 30h{w}L{w / 2} -2z", 0.2)


def tiled_roof(x: float, y: float, w: float, h: float, colour: str, inset: float = 30) -> str:
    """A swept roof whose eaves lie along y."""
    eaves = f"M-20-8Q-14 4 0 4H{w}Q{w + 14} 4 {w + 20}-8"
    outline = f"{eaves}Q{w - inset * 0.6}-12 {w - inset} {-h}H{inset}Q{inset * 0.6}-12-20-8z"
    tiles = join(
        f"M{row % 2 * 8 - 30} {6 - h + row * 11}" + "q8 11 16 0" * int(w / 16 + 4)
        for row in range(int(h / 11) + 1)
    )
    slope = within(
        path(outline, colour),
        line(tiles, darker(colour, 0.45), 1.4),
        shade(f"M{w * 0.72} {-h}H{w + 30}V6H{w * 0.82}z"),
    )
    trim = line(f"M{inset - 4} {-h}H{w - inset + 4}", darker(colour, 0.5), 6) + line(
        eaves, darker(colour, 0.55), 4
    )
    return place(shade(box(0, 0, w, 15), 0.3) + slope + trim, x, y)


def thatch(x: float, y: float, w: float, h: float, colour: str, snow: bool = False) -> str:
    outline = (
        f"M-24 0Q-10 {-h * 0.9} {w * 0.22} {-h}H{w * 0.78}Q{w + 10} {-h * 0.9} {w + 24} 0Q{w / 2} 16-24 0z"
    )
    straws = join(
        f"M{at + row % 2 * 6} {-row * 19}l{(w / 2 - at) / 36:.1f}-13"
        for row in range(7)
        for at in range(-18, int(w) + 24, 12)
    )
    drift = f"M-30 {-h - 4}H{w + 40}V{-h * 0.56}" + "q-12 24-26 4q-16 12-30-4" * int(w / 56 + 2) + "z"
    top = path(drift, CREAM if snow else darker(colour, 0.22))
    straw = within(
        path(outline, colour),
        line(straws, darker(colour, 0.25), 1.6),
        top,
        shade(f"M{w * 0.72} {-h}H{w + 30}V16H{w * 0.86}z", 0.18),
    )
    return place(
        shade(box(0, 0, w, 22), 0.3) + straw + line(f"M-24 0Q{w / 2} 16 {w + 24} 0", darker(colour, 0.45), 4),
        x,
        y,
    )


def awning(x: float, y: float, w: float, h: float, colour: str, stripes: int) -> Iterator[str]:
    span = (w + 24) / stripes
    for index in range(stripes):
        cloth, left = CREAM if index % 2 else colour, x - 12 + index * span
        yield path(f"M{x + index * w / stripes} {y}h{w / stripes}L{left + span} {y + h}H{left}z", cloth)
        yield path(f"M{left} {y + h}v5a{span / 2} {span / 2.4} 0 0 0 {span} 0v-5z", darker(cloth, 0.16))


def lantern(x: float, y: float, scale: float = 1) -> str:
    paper = glow(0, 10, 30) + ellipse(0, 11, 9, 10, "#f0703c") + ellipse(0, 11, 4.5, 10, GLOW)
    return place(paper + path("M-4-1h8v3h-8zM-4 20h8v3h-8z", INK) + line("M0 23v6", VERMILION), x, y, scale)


def lamp_post(x: float, y: float, scale: float = 1) -> str:
    light = (
        glow(0, -92, 56)
        + path("M-10-104H10L7-82H-7z", GLOW, stroke=INK, width=2)
        + path("M-14-104L0-116 14-104z", INK)
    )
    return place(
        ellipse(0, 0, 50, 11, GLOW, opacity=0.18) + line("M0 0V-82M-7 0H7", INK, 4.5) + light, x, y, scale
    )


def crate(x: float, y: float, side: float) -> str:
    battens = line(box(x + 4, y + 4, side - 8, side - 8) + f"l{side - 8} {side - 8}", TIMBER, 1.4)
    return rect(x, y, side, side, "#c8924e", 1, stroke=TIMBER, width=2) + battens


def barrel(x: float, y: float, scale: float = 1) -> str:
    staves = path("M-12 0Q-18-17-12-34H12Q18-17 12 0z", "#a8683a", stroke=TIMBER, width=2)
    return place(
        staves + line("M-14-9H14M-14-25H14", TIMBER, 2.6) + line("M-4-33V0M5-33V0", TIMBER, 0.8), x, y, scale
    )


def sack(x: float, y: float, scale: float = 1) -> str:
    cloth = path("M-14 0Q-20-18-5-28L-9-36H9L5-28Q20-18 14 0z", MANILA, stroke=TIMBER, width=1.8)
    return place(cloth + line("M-6-28H6", VERMILION, 3), x, y, scale)


def stores(x: float, y: float) -> str:
    """A heap of goods for a warehouse door."""
    return place(crate(-42, -32, 32) + crate(-8, -32, 32) + crate(-26, -62, 30) + barrel(38, 0, 0.8), x, y)


def wheel(x: float, y: float, radius: float, colour: str = BRASS) -> str:
    spokes = line(
        join(through([(x, y), polar(x, y, radius, angle)]) for angle in range(0, 360, 45)), colour, 2.4
    )
    return ring(x, y, radius, INK, 7) + ring(x, y, radius - 3, colour, 3) + spokes + circle(x, y, 5, INK)


def round_shield(x: float, y: float, radius: float, colour: str) -> str:
    face = circle(x, y, radius, colour, stroke=TIMBER, width=2.4) + ring(x, y, radius * 0.68, CREAM, 2)
    return face + circle(x, y, radius * 0.3, BRASS, stroke=TIMBER, width=1.5)


def pike(x: float, y: float, height: float) -> str:
    head = path(f"M{x} {y - height}l6 17-6 7-6-7z", SILVER, stroke=TIMBER, width=1.4)
    return line(f"M{x} {y}v{20 - height}", TIMBER, 3.4) + head + rect(x - 4, y - height + 23, 8, 5, VERMILION)


def flask(x: float, y: float, colour: str) -> str:
    return place(path("M-3-26H3V-18A9 9 0 1 1-3-18z", colour, stroke=TIMBER, width=2), x, y)


def rucksack(x: float, y: float) -> str:
    return rect(x, y - 38, 30, 38, LEATHER, 8, stroke=TIMBER, width=2) + rect(
        x - 2, y - 40, 34, 16, VERMILION, 6, stroke=TIMBER, width=2
    )


def banner(x: float, y: float, colour: str, length: float = 92) -> str:
    cloth = path(f"M-16 0h32v{length}l-16-13-16 13z", colour, stroke=BRASS, width=2)
    return place(cloth + path("M0 22Q5 26 10 26Q10 41 0 46Q-10 41-10 26Q-5 26 0 22z", BRASS), x, y)


def pennant(x: float, y: float, colour: str = VERMILION) -> str:
    return place(
        line("M0 0V-44", INK, 3) + path("M1-42q16-6 26 2t24 0l-10 10 10 9q-14 7-24 0t-26-2z", colour), x, y
    )


def steps(x: float, y: float, w: float, colour: str) -> Iterator[str]:
    for index in range(3):
        left, span = x - w / 2 - index * 18, w + index * 36
        yield rect(left, y + index * 9, span, 9, darker(colour, index * 0.08)) + shade(
            box(left, y + 7 + index * 9, span, 2), 0.4
        )


def bunting(start: Point, end: Point, sag: float, count: int) -> Iterator[str]:
    (x1, y1), (x2, y2) = start, end
    yield line(f"M{x1} {y1}Q{(x1 + x2) / 2} {(y1 + y2) / 2 + 2 * sag} {x2} {y2}", INK, 1.5)
    for index in range(1, count):
        along = index / count
        x, y = x1 + (x2 - x1) * along, y1 + (y2 - y1) * along + 4 * sag * along * (1 - along)
        yield path(f"M{x - 8} {y}h16l-8 19z", (VERMILION, CREAM, JADE, BRASS)[index % 4])


def signpost(x: float, y: float, scale: float = 1) -> str:
    arms = path("M-26-84H26L38-74 26-64H-26zM24-58H-24L-36-48-24-38H24z", OAK, stroke=TIMBER, width=2)
    return place(
        line("M0 0V-92", TIMBER, 6) + arms + line("M-16-74H20M-18-48H14", TIMBER, 2, dash="7 5"), x, y, scale
    )


def fountain(x: float, y: float, scale: float = 1) -> str:
    basin = join(
        ellipse(26, 38, 120, 20, DUSK, opacity=0.25),
        path("M-90 0V24Q0 64 90 24V0z", "#b9a29a")
        + line("M-60 14V35M-20 18V42M22 18V42M62 14V34", DUSK, 1.2),
        ellipse(0, 0, 90, 21, "#e8d5bd")
        + ellipse(0, 0, 78, 15, "#5f9fb0")
        + line("M-50 2h20M22 6h26", CREAM),
        path("M-10 2L-5-32H5L10 2z", "#b9a29a") + path("M-34-42H34Q28-26 0-26T-34-42z", "#e8d5bd"),
        path("M0-50L-14-40H14zM-3-47Q-18-66-5-82L0-77 5-82Q17-64 3-47z", BRASS, stroke=TIMBER, width=1.3),
        circle(-4, -70, 1.6, INK) + line("M0-80Q-30-106-46-6M2-80Q34-106 48-6", "#dff3ee", 2.4, dash="12 6"),
    )
    return place(basin, x, y, scale)


def well(x: float, y: float) -> str:
    frame = (
        line("M-30-30V-88M30-30V-88M-30-70H30", TIMBER, 5) + line("M0-70V-56", MANILA) + barrel(0, -42, 0.45)
    )
    cap = path("M-46-82L0-112 46-82z", lighter(INDIGO, 0.1), stroke=TIMBER, width=3)
    return place(
        cast_shadow(50)
        + frame
        + wall(-38, -36, 76, 38, "#a9a8b0", "brick")
        + rect(-42, -40, 84, 8, "#d8d4cc", 3)
        + cap,
        x,
        y,
    )


def hanging_sign(x: float, y: float, emblem: str) -> str:
    board = rect(4, 10, 52, 48, CREAM, 6, stroke=TIMBER, width=3) + rect(
        9, 15, 42, 38, NONE, 3, stroke=BRASS, width=1.4
    )
    return place(line("M-4 0H60M14 0V10M46 0V10", TIMBER, 3.5) + board + place(emblem, 30, 34), x, y)
