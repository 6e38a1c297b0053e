"""Assets that make the piles press less."""

from collections.abc import Iterator

from art.inks import (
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
from art.parts import (
    bust,
    cloud,
    eye,
    paper_pile,
    sheet,
    sparkle,
    tentacle,
    wax_seal,
)
from art.pictures.desk.assets.tile import BLUE, GOLD, GREEN, GREY, PURPLE, RED, asset
from art.pictures.desk.bills.motifs import (
    outlined,
)
from art.pictures.desk.middle.scenery import (
    coin,
    top_hat,
)
from art.svg import (
    NONE,
    circle,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    polar,
    rect,
    ring,
)


@asset(GOLD)
def rubber_plant() -> Iterator[str]:
    yield paper_pile(24, 31, 22, 6, 2) + line("M-4 14V-14", INK, 3)
    leaf = outlined("M0 0Q10-13 30 0Q10 13 0 0z", darker(JADE, 0.2)) + line(
        "M2 0H22", lighter(JADE, 0.5), 1.2
    )
    yield from (
        place(leaf, -4, y, scale, turn=turn)
        for y, scale, turn in (
            (6, 1.15, -14),
            (6, 1.15, 194),
            (-5, 1.05, -42),
            (-5, 1.05, 222),
            (-8, 0.82, -90),
        )
    )
    yield outlined("M-17 14H9L6 32H-14z", VERMILION) + outlined("M-20 11H12v6H-20z", VERMILION)


@asset(RED)
def tea_trolley() -> Iterator[str]:
    yield line("M-42-10h9V24H33V4H-33", INK, 4) + join(
        circle(x, 28, 5, INK) + circle(x, 28, 1.6, BRASS) for x in (-26, 26)
    )
    yield ring(-22, -12, 6, PAPER, 3) + outlined("M4-8L12-22H18L8-1z", PAPER) + circle(-7, -25, 3, BRASS)
    yield outlined("M-18 1Q-26-23-7-23T4 1z", PAPER) + line("M-19-11H5", INDIGO, 4)
    yield outlined("M17-8h14l-2 9h-10z", PAPER) + line("M25-13q-4-4 0-7t0-8", PAPER, 1.8)
    yield (
        outlined("M-20 22V12H4V22z", BRASS)
        + line("M-19 17H3", CARD, 2.4)
        + outlined("M12 13h13l-2 9h-9z", PAPER)
    )


@asset(BLUE)
def blackout_curtain() -> Iterator[str]:
    yield rect(-28, -27, 56, 56, BRASS) + eye(0, 0, 12, INDIGO)
    drape = path("M1-27H36V31H3Q18 4 1-27z", INK) + line("M14-24Q22 4 15 29M26-24Q30 4 27 29", SLATE, 1.6)
    yield mirrored(drape + circle(40, -28, 4, PAPER)) + line("M-39-28H39", PAPER, 3.4)


@asset(GREEN)
def short_form() -> Iterator[str]:
    page = outlined("M-28-26H28V2l-7 6-7-6-7 6-7-6-7 6-7-6-7 6-7-6z", PAPER) + line(
        "M-2-17H21M-2-8H12", INK, 3
    )
    yield place(
        page
        + rect(-22, -19, 13, 13, NONE, stroke=INK, width=1.8)
        + line("M-20-13l5 5 10-15", VERMILION, 3.6),
        0,
        -1,
        1.1,
        turn=-6,
    )
    yield place(
        path("M-26 0l7 5 7-5 7 5 7-5 7 5 7-5 7 5V15H-26z", MANILA) + line("M-18 10H14", INK, 2),
        8,
        16,
        turn=10,
    )


@asset(BLUE)
def lunch_sign() -> Iterator[str]:
    board = (
        rect(-36, 18, 72, 40, PAPER, 4, stroke=INK, width=1.5)
        + circle(0, 38, 15, VERMILION)
        + line("M0 28V38l7-4", PAPER, 2.8)
    )
    cutlery = line("M-25 37V52M-30 25v8q5 7 10 0v-8M-25 25v12M23 25V52", INK, 2.4) + path(
        "M23 24q9 6 6 17h-6z", INK
    )
    yield place(
        line("M-24 19L0 0 24 19", BRASS, 2.4) + board + cutlery + circle(0, 0, 3.4, INK), 2, -29, turn=5
    )


@asset(PURPLE)
def stopped_clock() -> Iterator[str]:
    yield mirrored(
        line("M14 22l7 8", INK, 4) + place(outlined("M-11 2a11 11 0 0 1 22 0z", BRASS), 19, -21, turn=38)
    )
    yield circle(0, 3, 27, VERMILION, stroke=INK, width=1.4) + circle(0, 3, 21.5, PAPER)
    yield from (circle(*polar(0, 3, 18, angle), 1.2, INK) for angle in range(0, 360, 30))
    yield (
        line("M0-8V3L-5-13", INK, 2.8)
        + circle(0, 3, 3, INK)
        + line("M19 12L9 11 7 17 1 15M9 11l2-6", SLATE, 1.2)
    )


@asset(GREEN)
def lobbyist() -> Iterator[str]:
    yield bust(-4, 46, 0.62, tie=BRASS, hat=False) + top_hat(-4, -8, 0.62) + path("M-11 5q7 10 14 0z", PAPER)
    yield (
        line("M20 26L32 14", INK, 9)
        + circle(33, 10, 5, PAPER)
        + coin(34, -3, 10)
        + circle(-21, 26, 4, VERMILION)
    )


@asset(RED)
def overtime_bell() -> Iterator[str]:
    bell = join(
        circle(5, 24, 6, INK) + ring(0, -26, 5, INK, 3),
        outlined("M-27 21Q-17 12-17-4a17 19 0 0 1 34 0Q17 12 27 21z", BRASS),
        line("M-22 15H22", WOOD, 2) + path("M2-13a10 10 0 1 0 8 16a9 9 0 0 1-8-16z", INK),
    )
    yield place(bell, turn=14) + mirrored(line("M31-16q6 9 4 19M38-22q9 14 6 28", PAPER, 2.4))


@asset(BLUE)
def worry_beads() -> Iterator[str]:
    for angle in range(126, 430, 32):
        x, y = polar(0, 0, 20, angle)
        yield circle(x * 1.5, y - 6, 7, BRASS, stroke=INK, width=1.2) + circle(x * 1.5 - 2, y - 8, 1.8, CARD)
    yield outlined("M-3 20H3L10 34H-10z", VERMILION) + circle(0, 14, 9.5, PAPER, stroke=INK, width=1.2)
    yield circle(0, 14, 5.5, VERMILION) + ellipse(0, 14, 1.6, 4.5, INK)


@asset(GOLD)
def diplomatic_bag() -> Iterator[str]:
    yield line("M-11-12q0-14 11-14t11 14", INK, 4.5) + tentacle(20, -8, -62, 34, 9, 6, VIOLET, PAPER)
    yield path("M-34 30Q-40-12-22-13H22Q40-12 34 30z", INK) + mirrored(
        line("M21-11Q26 8 23 28", VERMILION, 5)
    )
    yield (
        line("M-27-6H27", BRASS, 2.4)
        + wax_seal("external", 0, 11, 13)
        + line("M-29-17q-4-4 0-7t0-7M-21-19q-3-3 0-6t0-6", PAPER, 1.8)
    )


@asset(GREY)
def lightning_rod() -> Iterator[str]:
    yield path("M-8 46V30L20 16 48 30V46z", INK) + line("M20 20V-4", INK, 6) + line("M20 18V-4", PAPER, 3.4)
    yield circle(20, 9, 5, PAPER, stroke=INK, width=1.2)
    yield place(outlined("M-6-30H16L5-9H17L-8 30-2 2H-15z", lighter(BRASS, 0.15)), -4, -13, 0.95, turn=-78)
    yield cloud(-28, -2, 0.56, INK) + sparkle(22, -12, 14, CARD)


@asset(RED)
def endless_tray() -> Iterator[str]:
    loop = "M0 0C12-26 37-22 37 0S12 26 0 0S-37-22-37 0S-12 26 0 0"
    crossing = "M-12 13Q-5 9 0 0T12-13"
    yield (
        line(loop, INK, 15)
        + line(loop, BRASS, 11)
        + path(crossing, NONE, stroke=INK, width=15)
        + line(crossing, BRASS, 11)
    )
    yield (
        sheet(-24, -19, 0.4, turn=-10)
        + sheet(25, -19, 0.4, turn=14)
        + sheet(-25, 19, 0.4, turn=100)
        + sheet(25, 19, 0.4, turn=70)
    )
