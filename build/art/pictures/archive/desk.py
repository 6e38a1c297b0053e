"""The Desk's medals."""

from collections.abc import Iterator

from art.inks import (
    BLOTTER,
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    SLATE,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
)
from art.parts import bust, clerk, eye, file_card, glyph, hand, sheet, telephone
from art.pictures.archive.medal import medal
from art.svg import NONE, arc, circle, ellipse, join, line, mirrored, path, place, polar, rect, ring

on = medal("desk", VERMILION)


@on(JADE)
def wet_ink() -> Iterator[str]:
    yield place(rect(-34, -9, 68, 40, CARD, 2), 0, 22, turn=-6)
    yield ellipse(0, 29, 21, 7, NONE, stroke=VERMILION, width=3.5) + circle(26, 22, 2.6, VERMILION)
    yield place(glyph("external", 0, 0, 54, INK) + rect(-20, 19, 40, 6, VERMILION, 1), -1, -13, turn=-12)


@on(INDIGO)
def writers_cramp() -> Iterator[str]:
    yield hand(-2, 28, 0.98)
    yield line("M-13 17L11 9M-14 8L12 0M-12-2L11 18", VERMILION, 4.5)
    yield line("M-36-12l6-5-5-4 6-6M35-18l-6-4 5-5-6-4", BRASS, 3)


@on(VERMILION)
def by_the_armful() -> Iterator[str]:
    for index, axis in enumerate(("pr", "hr", "external", "pr", "threat")):
        yield place(file_card(axis, 4, 0, -36, 0.56), 0, 30, turn=(-48, 48, -24, 24, 0)[index])
    yield line("M-44 40Q-24 18 0 22Q24 18 44 40", INK, 13) + ellipse(0, 21, 11, 7, PAPER)


@on(BLOTTER)
def dominoes() -> Iterator[str]:
    yield rect(-50, 26, 100, 30, WOOD)
    for x, turn in ((30, 0), (8, 14), (-14, 34)):
        tile = rect(-19, -48, 19, 48, CARD, 3, stroke=INK, width=1.6) + line("M-16-24h13", INK, 1.5)
        pips = circle(-9.5, -36, 3.4, VERMILION) + circle(-13, -16, 2.4, INK) + circle(-6, -8, 2.4, INK)
        yield place(tile + pips, x + 4 - turn * 0.3, 26, turn=turn)


@on(VIOLET)
def calling() -> Iterator[str]:
    yield telephone(0, 6, 0.5) + eye(0, 15, 13, BRASS)
    yield line(arc(0, -6, 22, 235, 305) + arc(0, -6, 31, 232, 308), PAPER, 3)


@on(JADE)
def molehill() -> Iterator[str]:
    yield rect(-18, -16, 36, 50, SLATE, 17) + ellipse(0, 8, 7, 5, lighter(VERMILION, 0.4))
    yield path("M-28-14H28L16-20 13-36Q0-31-13-36L-16-20z", INK) + line("M-14-21H14", VERMILION, 3)
    yield mirrored(rect(2, -8, 15, 9, INK, 4) + line("M8 9L24 6M8 11L23 14", PAPER, 1.2)) + line(
        "M-3-5h6", INK, 2
    )
    yield path("M-50 48Q-34 18-14 22Q0 17 14 22Q34 18 50 48z", WOOD) + mirrored(
        ellipse(17, 22, 7, 4.5, PAPER)
    )


@on(BRASS)
def still_seated() -> Iterator[str]:
    yield rect(-20, -36, 40, 44, darker(VERMILION, 0.2), 11) + rect(-26, 4, 52, 12, VERMILION, 5)
    yield join(circle(x, y, 1.8, INK) for x in (-9, 0, 9) for y in (-22, -9))
    yield line("M0 17V33M-19 38L0 32 19 38", INK, 5)
    for x, y, turn in ((12, -24, -24), (-13, -12, 200), (13, -4, 8)):
        yield place(line("M0 0H26", INK, 2.5) + path("M18 0l6-5h8l-5 5 5 5h-8z", PAPER), x, y, turn=turn)


@on(INDIGO)
def gold_watch() -> Iterator[str]:
    yield (
        line("M0-32Q22-50 40-18", BRASS, 3, dash="1 5")
        + ring(0, -31, 6, BRASS, 3)
        + rect(-5, -27, 10, 8, BRASS)
    )
    yield circle(0, 7, 30, BRASS, stroke=INK, width=1.5) + circle(0, 7, 24, CARD)
    yield join(circle(*polar(0, 7, 20, hour * 30), 1.3, INK) for hour in range(12))
    yield line("M0-10V7L7 18", INK, 3) + circle(0, 7, 2.6, VERMILION)


@on(darker(INDIGO, 0.55))
def lights_out() -> Iterator[str]:
    yield rect(-19, -34, 38, 62, lighter(BRASS, 0.4)) + path("M-19 28H19L40 50H-40z", BRASS)
    yield path("M19-34L31-40V34L19 28z", WOOD) + clerk(-1, 28, 0.55, pose="case")


@on(SLATE)
def obituaries() -> Iterator[str]:
    yield sheet(-17, 0, 1, turn=-16, colour=MANILA) + sheet(17, 0, 1, turn=14, colour=MANILA)
    yield rect(-21, -28, 42, 58, CARD, 1, stroke=INK, width=4) + bust(0, 12, 0.31)
    yield line("M-12 19H12M-7 24H7", INK, 2) + line("M-21-13L-6-28M21-13L6-28", INK, 4)
