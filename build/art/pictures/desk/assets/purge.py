"""Assets that get rid of files."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    INDIGO,
    INK,
    MANILA,
    PAPER,
    SLATE,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
)
from art.parts import (
    cloud,
    eye,
    glyph,
    sheet,
    tentacle,
)
from art.pictures.desk.assets.tile import BLUE, GOLD, GREEN, GREY, PURPLE, RED, asset, flame
from art.pictures.desk.bills.motifs import (
    drop,
    outlined,
)
from art.svg import (
    circle,
    clip,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    polar,
    rect,
    ring,
    within,
)


@asset(BLUE)
def shredder() -> Iterator[str]:
    yield sheet(0, -12, 0.8, turn=4)
    yield line("M-18 14q-4 8 0 16M-9 14q4 7 0 13M0 14q-4 9 1 17M9 14q4 6 0 14M18 14q-3 8 2 15", PAPER, 4.5)
    yield rect(-33, -7, 66, 24, INK, 6) + rect(-23, -7, 46, 3.5, STEEL) + circle(24, 4, 3.4, VERMILION)
    yield path("M-24 18" + "l4-8 4 8" * 5 + "z", STEEL)


@asset(GOLD)
def incinerator() -> Iterator[str]:
    yield line("M12-12V-24H24", INK, 10) + cloud(38, -20, 0.4) + rect(30, -28, 16, 4, INK)
    yield (
        rect(-27, -17, 52, 44, INK, 7)
        + line("M-19 26l-3 6M17 26l3 6", INK, 5)
        + rect(-30, -19, 58, 5, SLATE, 2)
    )
    yield within(
        path("M-19 21V2a18 12 0 0 1 36 0V21z", PAPER),
        flame(-10, 24, 0.9),
        flame(9, 24, 0.9),
        flame(-1, 23, 1.1),
    )
    yield line("M-19 17H17", INK, 2) + sheet(-32, 6, 0.42, turn=-24)


@asset(GREEN)
def office_goat() -> Iterator[str]:
    yield mirrored(
        tentacle(6, -16, -72, 40, 10, 3.4, INK, wave=0) + outlined("M12-13Q28-16 36-3Q22 1 12-4z", MANILA)
    )
    yield outlined("M-6 20L0 35 6 20z", MANILA) + outlined(
        "M-15-10Q-14-21 0-21T15-10L10 17Q0 28-10 17z", PAPER
    )
    yield mirrored(circle(8.5, -6, 4.4, BRASS, stroke=INK, width=1) + line("M6.5-6h4", INK, 2))
    yield (
        sheet(19, 21, 0.46, turn=104)
        + ellipse(0, 14, 10, 7, PAPER)
        + line("M-3 10L0 13 3 10M0 13v5M-7 18q7 3 15 0", INK, 1.7)
    )


@asset(RED)
def oubliette() -> Iterator[str]:
    yield outlined("M-27 6L-33-26H21L27 6z", darker(BRASS, 0.15)) + line(
        "M-19-26L-13 6M-6-26L0 6M8-26L14 6", WOOD, 1.5
    )
    yield ring(-18, -16, 4.5, INK, 2.2) + path("M-28 5H28L42 30H-42z", INK, stroke=MANILA, width=3)
    yield clip(rect(-50, -50, 100, 78.5, INK), sheet(9, 13, 0.75, turn=24)) + line(
        "M14-20l-2 8M24-15l-2 8", PAPER, 2
    )


@asset(GREEN)
def carbon_paper() -> Iterator[str]:
    yield sheet(17, 3, 1, turn=16, ink=INDIGO) + ring(21, 19, 5, INDIGO, 2.2)
    yield place(outlined("M-20-26H20V26H-20z", darker(INDIGO, 0.7)), 0, 0, turn=3)
    yield sheet(-16, -2, 1, turn=-12) + ring(-4, 12, 5.5, VERMILION, 2.6)


@asset(PURPLE)
def paper_moths() -> Iterator[str]:
    wings = outlined("M2 2Q24 0 28 16Q18 32 2 14z", MANILA) + outlined("M2-6Q18-28 40-22Q42 2 2 6z", PAPER)
    print_marks = line("M10-4l12-10M14 0l8-4M10 10l10 4M9 15l7 5", INK, 1.6) + circle(30, -13, 5, VERMILION)
    yield mirrored(wings + print_marks + circle(30, -13, 2, INK) + line("M1-12Q3-24 11-28", INK, 2))
    yield ellipse(0, 6, 5, 17, INK) + circle(0, -11, 5.5, INK) + mirrored(circle(2.5, -12, 1.6, BRASS))


@asset(BLUE)
def night_cleaner() -> Iterator[str]:
    yield path("M-28-29a12 12 0 1 0 9 19a11 11 0 0 1-9-19z", BRASS)
    yield outlined("M-18 30Q-15 8-13-12Q-12-29 2-29T16-12Q18 10 21 30l-7-4-6 5-6-5-7 5-6-5z", PAPER)
    yield outlined("M-13-15Q-12-31 2-31T16-15Q2-23-13-15zM-10-26l-8-4 1 9z", VERMILION)
    yield (
        ellipse(-2, -10, 2.6, 4, INK) + ellipse(8, -10, 2.6, 4, INK) + outlined("M-8 4H11L13 21H-10z", STEEL)
    )
    yield (
        line("M22-26L31 16", INK, 3.5) + outlined("M24 15l13-3 8 17-22 4z", BRASS) + circle(24, 0, 4.5, PAPER)
    )
    yield outlined("M-38 14h17l-2 17h-13z", INK) + line("M-37 14q8-14 15 0", INK, 1.6)


@asset(GREEN)
def ash_garden() -> Iterator[str]:
    yield line("M0 20V-8M-4 20Q-22 16-25 0M4 20Q22 16 25 0", INK, 3) + path("M0 12Q4 0 14 2Q12 12 0 12z", INK)
    for x, y, scale in ((-26, -3, 0.75), (26, -3, 0.75), (0, -15, 1.05)):
        petals = join(
            circle(*polar(0, 0, 8, a), 8, VERMILION, stroke=INK, width=1) for a in range(-90, 270, 72)
        )
        yield place(
            petals + circle(0, 0, 9, VERMILION) + glyph("threat", 0, 0, 18) + rect(-3, 3, 19, 6, INK),
            x,
            y,
            scale,
            turn=-10,
        )
    yield outlined("M-34 32Q-22 14 0 15T34 32z", STEEL) + line("M-14 25h6M4 22h5M12 28h7", SLATE, 2)


@asset(GOLD)
def hungry_drawer() -> Iterator[str]:
    yield rect(-31, -30, 62, 58, INK, 4) + rect(-26, -26, 52, 19, WOOD, 2) + mirrored(eye(13, -17, 10, BRASS))
    yield path("M-26-4H26L32 18H-32z", darker(VERMILION, 0.4)) + path(
        "M-26-4" + "l4.3 9 4.3-9" * 6 + "z", PAPER
    )
    yield (
        path("M-34 18" + "l4.2-8 4.3 8" * 8 + "z", PAPER)
        + outlined("M-36 17H36V32H-36z", WOOD)
        + circle(-8, 25, 3.4, BRASS)
    )
    yield outlined("M2 10Q12 4 22 10V24Q12 38 2 24z", VERMILION) + line("M12 12V23", INK, 1.2)


@asset(RED)
def boiler() -> Iterator[str]:
    yield line("M-14-22V-30H-38M14-2H33V6", INK, 6) + drop(33, 22, 1.4) + line("M26-3V-11M20-11H32", PAPER, 3)
    yield rect(-28, -26, 46, 58, BRASS, 14, stroke=INK, width=1.6) + line("M-28 2H18", INK, 1.4)
    yield circle(-5, -11, 10, PAPER, stroke=INK, width=2) + line("M-5-11l6-5", VERMILION, 2.2)
    yield (
        rect(-19, 7, 28, 20, INK, 4)
        + flame(-5, 26, 0.58)
        + join(circle(x, y, 1.2, INK) for x in (-23, 13) for y in (-4, 8, 18))
    )


@asset(BLUE)
def red_pencil() -> Iterator[str]:
    yield line("M-30 24q10 9 18 2t14 0t14 0t18 0", PAPER, 2.6)
    body = outlined("M-24-9H40V9H-24z", VERMILION) + line("M-24-3H40M-24 3H40", darker(VERMILION), 1.2)
    tip = outlined("M-24-9L-44 0-24 9z", MANILA) + path("M-35-4L-44 0-35 4z", VERMILION)
    yield place(body + tip + outlined("M30-9h7V9h-7z", BRASS), 4, -2, turn=-34)
    yield outlined("M-34-10q-2-16 14-17l-2 5 5 2-4 4 3 4q-9-4-16 2z", MANILA)


@asset(GREY)
def memory_hole() -> Iterator[str]:
    yield (
        circle(0, 0, 32, BRASS, stroke=INK, width=1.4)
        + circle(0, 0, 25, INK)
        + glyph("threat", 0, 1, 42, VIOLET)
    )
    yield from (circle(*polar(0, 0, 28.5, angle), 1.5, INK) for angle in range(20, 380, 45))
    yield sheet(-27, -9, 0.62, turn=-35) + sheet(-3, -8, 0.3, turn=50) + sheet(7, 4, 0.16, turn=130)
