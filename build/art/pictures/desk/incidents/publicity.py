"""Incidents in indigo."""

import math
from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, MANILA, PAPER, VERMILION, darker, lighter
from art.parts import backdrop, clerk, eye, glyph, halftone, skyline, sparkle, tentacle
from art.registry import DILEMMA, picture
from art.svg import NONE, circle, clip, ellipse, join, line, mirrored, path, place, rect, ring, within


def _kiosk(x: float, y: float) -> str:
    """An enquiries window with its shutter down."""
    body = join(
        rect(-27, -66, 54, 66, INK) + path("M-35-64L0-86 35-64z", VERMILION),
        rect(-19, -56, 38, 30, MANILA) + line("M-19-49h38m-38 7h38m-38 7h38", INK, 1.2),
        rect(-25, -26, 50, 4, BRASS) + line("M0-84v-10", INK, 3) + glyph("pr", 2, -104, 28),
    )
    return place(body, x, y)


@picture("desk/incidents/the_queue", DILEMMA)
def the_queue() -> Iterator[str]:
    """A closed loop of patient people."""
    yield backdrop(DILEMMA, INDIGO, (140, 40)) + skyline(280, 92, darker(INDIGO, 0.55), height=52, seed=6)
    yield rect(0, 90, 280, 130, darker(INDIGO, 0.3)) + halftone(0, 150, 280, 74, INK)
    yield ellipse(140, 154, 112, 48, NONE, stroke=PAPER, width=30)
    standing = [(150.0, _kiosk(140, 152))]
    for index in range(20):
        angle = math.radians(index * 18 + 9)
        x, y = 140 + 113 * math.cos(angle), 158 + 49 * math.sin(angle)
        colour = VERMILION if index == 4 else INK
        figure = clerk(
            x,
            y,
            0.5 + 0.15 * math.sin(angle),
            colour,
            pose="walk" if index % 3 else "case",
            flip=y < 158,
            hat=index % 4 != 1,
        )
        standing.append((y, figure))
    yield from (figure for _, figure in sorted(standing))


@picture("desk/incidents/own_statement", DILEMMA)
def own_statement() -> Iterator[str]:
    """The anomaly at the lectern, in a tie."""
    yield (
        rect(0, 0, *DILEMMA, INDIGO)
        + circle(140, 84, 84, lighter(INDIGO, 0.3))
        + circle(140, 84, 68, lighter(INDIGO, 0.6))
    )
    curtain = path("M0 0H58Q52 80 14 124Q28 160 26 220H0z", darker(INDIGO, 0.5))
    yield halftone(0, 110, 280, 100, darker(INDIGO, 0.5)) + mirrored(
        curtain + line("M20 0Q22 70 6 120M40 0Q36 70 10 122", INK, 2), 140
    )
    yield tentacle(100, 122, 205, 96, 20, 7, INK, MANILA) + tentacle(180, 120, -35, 100, 20, -7, INK, MANILA)
    for heading, length, curl in ((-125, 84, -6), (-55, 84, 6), (-100, 96, -6), (-78, 92, 6)):
        yield tentacle(140, 84, heading, length, 24, curl, INK, wave=0.5)
    yield path("M88 160Q88 108 108 102L128 92H152L172 102Q192 108 192 160z", INK) + circle(140, 70, 27, INK)
    yield (
        eye(140, 70, 23, BRASS)
        + path("M127 97H153L140 134z", PAPER)
        + path("M137 98h6l3 22-6 12-6-12z", VERMILION)
    )
    for x, turn, colour in ((108, 18, PAPER), (122, 8, BRASS), (158, -8, PAPER), (172, -18, VERMILION)):
        yield place(
            line("M0 0V-14", PAPER, 2) + rect(-5, -28, 10, 16, colour, 5) + line("M-5-19H5", INK, 1.3),
            x,
            148,
            turn=turn,
        )
    yield path("M100 152H180L172 220H108z", MANILA) + rect(90, 144, 100, 10, PAPER, 2)
    yield circle(140, 182, 19, INDIGO) + glyph("pr", 140, 182, 26)
    for x, y in ((18, 200), (64, 208), (216, 208), (262, 198)):
        hat = path("M-15-8Q-16-28 0-27T15-8z", INK) + line("M-23-8H23", INK, 4) + rect(3, -22, 8, 11, PAPER)
        yield place(ellipse(0, 4, 15, 18, INK) + ellipse(0, 34, 32, 20, INK) + hat, x, y)
    yield sparkle(44, 160, 16) + sparkle(238, 156, 13)


def _switchboard() -> Iterator[str]:
    yield rect(160, 14, 126, 170, INK, 5) + rect(166, 20, 120, 158, NONE, 3, stroke=BRASS, width=1.5)
    for row in range(6):
        for column in range(5):
            x, y = 180 + column * 22, 34 + row * 25
            yield circle(x, y, 4, VERMILION if (row * 2 + column) % 3 else BRASS) + ring(
                x, y + 11, 3, lighter(INDIGO), 1.5
            )


@picture("desk/incidents/please_hold", DILEMMA)
def please_hold() -> Iterator[str]:
    """A headset, worn by the static that is left of her."""
    yield backdrop(DILEMMA, darker(INDIGO, 0.15), (84, 80))
    yield from _switchboard()
    profile = (
        "M14 190Q16 140 58 132Q70 126 68 108Q54 100 51 84Q28 88 28 68T54 52Q64 28 92 32Q118 36 117 64"
        "L126 84 118 87 119 94 116 97 117 106Q114 114 98 112Q94 126 102 134Q134 146 136 190z"
    )
    scan = (
        line(f"M{y * 7 % 13} {y}" + "q3-2.4 6 0t6 0" * 12, PAPER, 3.4 - y / 80) for y in range(32, 190, 4)
    )
    yield path(profile, darker(INDIGO, 0.45)) + clip(path(profile, INK), scan)
    yield line("M82 76Q76 50 84 31", INK, 6) + circle(82, 80, 13, INK) + circle(82, 80, 6, BRASS)
    yield (
        line("M86 90Q100 110 126 102", INK, 3.5)
        + circle(128, 101, 5.5, INK)
        + line("M100 70q6 5 12 0", INK, 2.6)
    )
    yield rect(0, 186, 280, 34, INK) + rect(0, 184, 280, 5, MANILA)
    for start, x, y in ((152, 180, 70), (160, 224, 95), (168, 202, 145), (176, 246, 120)):
        yield line(f"M{start / 2 + 44} {start}Q{x - 10} 226 {x} {y}", PAPER, 2.2) + circle(x, y, 4.5, PAPER)
    yield within(path("M22 166h24v12q0 7-12 7t-12-7z", VERMILION), rect(20, 170, 30, 3, PAPER)) + ring(
        48, 174, 4.5, VERMILION, 2.5
    )
