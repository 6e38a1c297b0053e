"""The game's own signs. An axis is "threat", "hr", "pr" or "external"."""

import math

from art.inks import AXIS_INKS, BLACK, BRASS, CARD, INK, MANILA, PAPER, STEEL, darker, lighter
from art.parts.grounds import sparkle
from art.svg import NONE, circle, join, line, path, place, polar, polygon, rect, ring


def _spiral(colour: str) -> str:
    turns = (step * 0.12 for step in range(122))
    return line([polar(3, -3, 2 + turn * 2.95, math.degrees(turn + 0.9)) for turn in turns], colour, 10.5)


def _hand(colour: str) -> str:
    fingers = line("M-19 6L-24-29M-5 2L-7-42M9 2L11-39M21 8L27-23M-16 31L-39 6", colour, 12)
    return fingers + path("M-25 0H28L26 24Q23 37 17 40V48H-15V39Q-26 28-25 0z", colour)


def _megaphone(colour: str) -> str:
    horn = path(
        "M-44-13H-24V15H-44Q-50 1-44-13zM-20-14Q6-18 22-38V40Q6 20-20 16zM-30 19H-15L-8 43H-22z", colour
    )
    mouth = line("M29-38V40", colour, 7) + path("M35-11a12 12 0 0 1 0 24z", colour)
    return place(horn + mouth, 2, -2, turn=-12)


def _stamp(colour: str) -> str:
    return join(
        circle(0, -28, 19, colour),
        path("M-10-16H10Q5 2 15 10H-15Q-5 2-10-16z", colour),
        path("M-42 31V19Q-42 9-32 9H32Q42 9 42 19V31z", colour),
        rect(-37, 36, 74, 10, colour, 2),
    )


_GLYPHS = {"threat": _spiral, "hr": _hand, "pr": _megaphone, "external": _stamp}


def glyph(axis: str, x: float, y: float, size: float, colour: str = PAPER) -> str:
    """An axis's sign, centred in a square of side `size`."""
    return place(_GLYPHS[axis](colour), x, y, size / 100)


def wax_seal(axis: str, x: float, y: float, radius: float, colour: str | None = None) -> str:
    wax = colour or AXIS_INKS[axis]
    phase = list(AXIS_INKS).index(axis)
    rim = []
    for angle in range(0, 360, 2):
        turn = math.radians(angle)
        rim.append(
            polar(0, 0, 50 + 2.2 * math.sin(turn * 7 + phase) + 1.6 * math.sin(turn * 4 + phase * 2), angle)
        )
    body = join(
        place(polygon(rim, BLACK, opacity=0.35), 1, 6),
        place(polygon(rim, darker(wax, 0.4)), 0, 3),
        polygon(rim, wax),
        circle(0, 1.5, 40, lighter(wax, 0.25)),
        circle(0, -1, 40, darker(wax, 0.4)),
        circle(0, 1, 38.5, darker(wax, 0.12)),
        line("M-39-21A44 44 0 0 1-12-43", lighter(wax, 0.6), 2.5),
        glyph(axis, 1, 3, 58, darker(wax, 0.55)),
        glyph(axis, 0, 0, 58),
    )
    return place(body, x, y, radius / 50)


def grade_dots(grade: int, x: float, y: float, radius: float, colour: str = INK) -> str:
    centres = [x + (index - 1.5) * radius * 2.6 for index in range(4)]
    filled = (circle(centre, y, radius, colour) for centre in centres[:grade])
    empty = (ring(centre, y, radius * 0.85, colour, radius * 0.3, opacity=0.6) for centre in centres[grade:])
    return join(filled, empty)


def file_card(axis: str, grade: int, x: float, y: float, scale: float = 1, *, turn: float = 0) -> str:
    """A file as the player holds it, 58 by 82, centred."""
    body = join(
        rect(-27.5, -38, 58, 82, INK, 6, opacity=0.4),
        rect(-29, -41, 58, 82, CARD, 6, stroke=INK, width=1),
        rect(-25.5, -37.5, 51, 75, NONE, 4, stroke=AXIS_INKS[axis], width=1.5),
        glyph(axis, 0, -9, 38, AXIS_INKS[axis]),
        grade_dots(grade, 0, 25, 4.2),
    )
    return place(body, x, y, scale, turn=turn)


def token(kind: str, x: float, y: float, radius: float = 14) -> str:
    """A "staff" badge, "budget" coin or "intel" keyhole."""
    outline, colour, face = {
        "staff": (
            "M-8-14H8q5 0 5 5V9q0 5-5 5H-8q-5 0-5-5V-9q0-5 5-5z",
            MANILA,
            circle(0, -5, 4.6, INK) + path("M-8 9Q-8 1 0 1T8 9z", INK),
        ),
        "budget": (
            "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z",
            BRASS,
            rect(-4, -4, 8, 8, INK)
            + ring(0, 0, 10, darker(BRASS, 0.5), 1.1)
            + line("M-11-5A12 12 0 0 1-3-11.7", PAPER, 1.2),
        ),
        "intel": (
            "M0-15L13-7.500V7.500L0 15-13 7.500V-7.500z",
            STEEL,
            circle(0, -3.5, 4.6, INK) + path("M-2-2H2L4.5 8H-4.500z", INK),
        ),
    }[kind]
    edge = place(path(outline, darker(colour, 0.5)), 0, 2)
    return place(edge + path(outline, colour) + face, x, y, radius / 14)


def rosette(axis: str, x: float, y: float, radius: float = 16) -> str:
    """A justification: an axis's, or "mixed". The ribbons hang 1.75 radii below the centre."""
    colour = darker(BRASS, 0.2) if axis == "mixed" else AXIS_INKS[axis]
    frill = [polar(0, 0, 15.2 + index % 2 * 2.3, index * 360 / 32) for index in range(32)]
    body = join(
        path("M-11 8L-15 26-8 23-3 28 0 12 3 28 8 23 15 26 11 8z", darker(colour, 0.15)),
        line("M-6 14L-8 21M6 14L8 21", lighter(colour, 0.45), 1.2),
        polygon(frill, lighter(colour, 0.45)),
        circle(0, 0, 13.5, colour),
        sparkle(0, 0, 11) if axis == "mixed" else glyph(axis, 0, 0, 19),
    )
    return place(body, x, y, radius / 16)
