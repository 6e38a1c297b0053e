"""Things lying on the Director's desk. Each canvas leaves room for the prop's shadow."""

import math
from collections.abc import Callable, Iterator

from art.inks import BLACK, BRASS, INK, MANILA, PAPER, STEEL, VERMILION, VIOLET, WHITE, WOOD, darker, lighter
from art.parts import eye, glyph, telephone, tentacle
from art.registry import Painter, Size, sprite
from art.svg import NONE, circle, gradient, join, line, path, place, rect, ring, shadow

POLISHED_BRASS = [(0, "#f6e0a0", 1), (0.4, BRASS, 1), (1, "#87621f", 1)]
FOXING = [(0.5, "#8a5a20", 0), (1, "#8a5a20", 0.24)]


def prop(name: str, size: Size) -> Callable[[Painter], Painter]:
    return sprite(f"props/{name}", size, scale=2.5)


def _brass(data: str) -> str:
    return gradient(data, POLISHED_BRASS, x2=0.6, y2=1)


def _disc(x: float, y: float, radius: float) -> str:
    half_turn = f"a{radius} {radius} 0 1 0 "
    return f"M{x - radius} {y}{half_turn}{2 * radius} 0{half_turn}{-2 * radius} 0z"


@prop("pen", (200, 36))
def pen() -> str:
    barrel = rect(0, -7, 130, 14, INK, 7) + path("M124-6.500L152-4V4L124 6.500z", INK)
    body = join(
        shadow(barrel + _brass("M152-4.500L164-6 182 0 164 6 152 4.500z")),
        rect(56, -7, 7, 14, BRASS) + rect(126, -6.3, 2, 12.6, BRASS),
        line("M10-3.500H120", PAPER, 1.3, opacity=0.35),
        line("M12 1H48", BRASS, 3),
        line("M165 0h15", INK, 0.8) + circle(165, 0, 1.3, INK),
    )
    return place(body, 8, 16)


@prop("hand", (64, 80))
def hand() -> str:
    """It points up, with its fingertip at (19, 5)."""
    outline = (
        "M13.500 10a5.500 5.500 0 0 1 11 0V28c2-5 9-4.500 10 1c3-4 9-2.500 9.500 3c4-3 9-1 9 5V48"
        "c0 6-2 9-5 14H22C16 55 9 48 4 41c-3-5 3-10 7-5l2.500 3z"
    )
    return join(
        shadow(path(outline, PAPER) + rect(19, 61, 32, 11, VERMILION, 2)),
        line(outline, INK, 2.2),
        line("M24.500 28v9M34.500 29v9M44 32v7", INK, 1.6),
        line("M19 61h32v11H19z", INK, 2.2) + circle(44, 66.5, 2.2, BRASS),
    )


@prop("phone", (280, 200))
def phone() -> Iterator[str]:
    turns = (step / 4 for step in range(260))
    coil = [
        (140 + t * 2.3 + 8 * math.cos(t * 1.3), 90 + t * 2.2 + 9 * math.sin(t * 1.3) - t * t * 0.012)
        for t in turns
    ]
    yield shadow(line(coil, darker(VERMILION, 0.35), 3.2))
    yield shadow(telephone(100, 70, 1.18, turn=9), 8, 0.6)


@prop("cup", (168, 168))
def cup() -> str:
    body = join(
        shadow(circle(0, 0, 62, lighter(MANILA, 0.5)), 6, 0.6),
        ring(0, 0, 55, BRASS),
        shadow(place(rect(30, -8, 38, 16, PAPER, 8), turn=35) + circle(0, 0, 42, PAPER)),
        circle(0, 0, 35, "#2a160f"),
        glyph("threat", 0, 0, 46, "#8a6240"),
        line("M-28-12A30 30 0 0 1-10-28", PAPER, opacity=0.5),
    )
    return place(body, 84, 82)


@prop("memo", (212, 264))
def memo() -> str:
    page = "M0 0H190V240H0z"
    typed = (
        rect(20, 78 + row * 16, 150 - row * 37 % 60, 7, INK, opacity=0.85 if row % 3 == 1 else 0.2)
        for row in range(9)
    )
    body = join(
        shadow(path(page, lighter(MANILA, 0.3))),
        gradient(page, FOXING, radial=True, r=0.8),
        eye(95, 34, 22, darker(MANILA, 0.2), white=darker(MANILA, 0.6)),
        line("M20 60H170", INK, 1.2, opacity=0.5),
        typed,
    )
    return place(body, 10, 10)


@prop("gavel", (204, 108))
def gavel() -> str:
    timber = join(
        rect(-150, -6, 150, 12, WOOD, 6),
        rect(-156, -9, 52, 18, WOOD, 9),
        rect(-21, -38, 42, 76, "#8a4c2b", 7),
        rect(-25, -42, 50, 14, "#6a3820", 5),
        rect(-25, 28, 50, 14, "#6a3820", 5),
    )
    shine = line("M-12-24v9M-12 15v9M-146-4H-30", MANILA, opacity=0.4)
    return place(shadow(timber) + _brass("M-22-11H22V11H-22z") + shine, 166, 52)


@prop("paperclip", (24, 56))
def paperclip() -> str:
    wire = "M4 12V40a5 5 0 0 0 10 0V7a7.5 7.5 0 0 0-15 0V44"
    shade = place(line(wire, BLACK, 2.6, opacity=0.35), 1, 2)
    return place(shade + line(wire, darker(BRASS, 0.25), 2.8) + line(wire, lighter(BRASS, 0.5), 1), 5, 4)


@prop("tentacle", (128, 200))
def creeping_tentacle() -> str:
    return shadow(tentacle(48, 208, -74, 300, 42, 7.5, darker(VIOLET, 0.62), lighter(VIOLET, 0.2)))


@prop("blotter_corner", (48, 48))
def blotter_corner() -> Iterator[str]:
    yield path("M0 48V10Q0 0 10 0H48z", BLACK, opacity=0.35)
    yield path("M0 46V10Q0 0 10 0H46z", "#2c1a17")
    yield line("M1 44L44 1", "#54322a", 1)
    yield line("M4 35L35 4", BRASS, 1, dash="3 3", opacity=0.75)


@prop("signature", (96, 32))
def signature() -> str:
    name = "M4 25Q16-4 21 5T14 24Q8 20 24 16q6-6 5 0t6 0 5 1 7-3q9-13 7-6t-1 11q5-9 8-4t9-1 22-3"
    return line(name + "M30 27Q56 22 78 24", WHITE, 1.6)


@prop("inkwell", (96, 96))
def inkwell() -> Iterator[str]:
    """The glass is clear from x 20 to 76 and y 44 to 88, where the game draws the ink behind it."""
    outside = "M38 35H58Q80 36 81 46V87q0 6-6 6H21q-6 0-6-6V46Q16 36 38 35z"
    # Wound against the outside, so that it is a hole.
    inside = "M25 44q-5 0-5 5V85q0 3 3 3H73q3 0 3-3V49q0-5-5-5z"
    yield line("M37 80L56 24", lighter(MANILA), 1.8, opacity=0.8)
    yield path("M55 27Q54 6 92 1Q88 8 81 10L84 11Q78 18 70 18L73 20Q66 25 55 27z", PAPER)
    yield line("M55 27Q63 12 84 5", darker(MANILA, 0.3), 1)
    yield path(outside + inside, darker(STEEL, 0.42))
    yield path(inside, STEEL, opacity=0.1)
    yield path(outside, NONE, stroke=lighter(STEEL), width=1.4)
    yield line("M26 51V70M26 76v2", WHITE, 3, opacity=0.55)
    yield line("M69 55h6M71 66h4M69 77h6M22 41q6-3 13-3", PAPER, 1.2, opacity=0.6)
    yield _brass("M35 28H61V38H35z") + rect(35, 29, 26, 2, darker(BRASS, 0.5))
    yield _brass("M34 24H62a2.5 2.5 0 0 1 0 5H34a2.5 2.5 0 0 1 0-5z")


@prop("dial", (100, 100))
def dial() -> Iterator[str]:
    yield _brass(_disc(50, 50, 49.8))
    yield circle(50, 50, 45, darker(BRASS, 0.6)) + circle(50, 50, 43, PAPER)
    yield gradient(_disc(50, 50, 43), FOXING, radial=True, cx=0.42, cy=0.35, r=0.85)
