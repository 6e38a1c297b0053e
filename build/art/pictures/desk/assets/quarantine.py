"""Assets that shut files away."""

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
    STEEL,
    VERMILION,
    VIOLET,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from art.parts import (
    bust,
    clerk,
    eye,
    folder,
    sheet,
    tentacle,
)
from art.pictures.desk.assets.tile import BLUE, GOLD, GREEN, PURPLE, RED, asset
from art.pictures.desk.bills.motifs import (
    ICE,
    arrow,
    icicles,
    outlined,
    padlock,
    snowflake,
)
from art.pictures.desk.early.props import envelope
from art.svg import (
    NONE,
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    ring,
    within,
)


@asset(PURPLE)
def lead_cabinet() -> Iterator[str]:
    yield rect(-24, -32, 48, 64, SLATE, 3, stroke=INK, width=2)
    for top in (-28, -9, 13):
        yield rect(-19, top, 38, 16, STEEL, 1.5, stroke=INK, width=1.2) + line(f"M-6 {top + 9}H6", INK, 3)
    yield rect(-19, -10, 38, 10, INK) + mirrored(eye(8, -5, 7, BRASS))
    yield line("M-26 4L26 28M26 4L-26 28", INK, 3.4, dash="4 4") + padlock(0, 20, 0.72)


@asset(GREEN)
def bottom_drawer() -> Iterator[str]:
    yield rect(-26, -30, 52, 52, darker(WOOD, 0.3), 2, stroke=INK, width=1.3) + rect(-30, -32, 60, 5, INK, 2)
    yield from (outlined(f"M-21 {y}h42v12h-42z", WOOD) + circle(0, y + 6, 2.4, BRASS) for y in (-24, -9))
    yield sheet(-20, 13, 0.46, turn=-24) + sheet(20, 13, 0.46, turn=22) + folder(0, 14, 0.48)
    yield outlined("M-35 16H35V32H-35z", BRASS) + line("M-8 22q8 8 16 0", INK, 3)


@asset(BLUE)
def cold_store() -> Iterator[str]:
    yield outlined("M-31-18L-19-30H33V18L21 31H-31z", lighter(INDIGO, 0.6)) + outlined(
        "M-31-18H21V31H-31z", ICE
    )
    yield folder(-5, 8, 0.62, turn=-10) + circle(3, 11, 5.5, VERMILION) + icicles(-30, -16, 8, 11)
    yield (
        line("M21-18L33-30", INK, 1.3)
        + line("M-26 26l8-8M27-12V4", WHITE, 2.4)
        + snowflake(-41, -20, 0.8)
        + snowflake(42, 20, 0.7)
    )


@asset(GOLD)
def subcommittee() -> Iterator[str]:
    yield bust(-27, 16, 0.34) + bust(27, 16, 0.34) + bust(0, 14, 0.44)
    yield outlined("M-38 12H38L42 19V31H-42V19z", darker(JADE, 0.15)) + line("M-42 19H42", INK, 1.2)
    yield from (outlined(f"M{x - 7} 13h14l2 9h-18z", PAPER) for x in (-27, 0, 27))


@asset(BLUE)
def sorting_owl() -> Iterator[str]:
    yield outlined("M-22-31L-10-24H10L22-31Q32 26 0 26T-22-31z", WOOD) + ellipse(0, 11, 13, 14, MANILA)
    yield mirrored(
        outlined("M21-4Q34 8 24 24Q12 12 21-4z", darker(WOOD))
        + circle(10, -11, 10.5, PAPER, stroke=INK, width=1.6)
    )
    yield mirrored(circle(10, -11, 6.5, BRASS) + circle(10, -11, 3.6, INK)) + outlined(
        "M-4-4H4L0 5z", VERMILION
    )
    yield envelope(0, 22, 0.85) + mirrored(line("M6 10v4M10 10v4", INK, 2))


@asset(RED)
def bell_jar() -> Iterator[str]:
    yield circle(0, -28, 4.5, ICE, stroke=INK, width=1.2) + outlined("M-25 26V-2a25 23 0 0 1 50 0V26z", ICE)
    yield path("M-15 26V4a15 17 0 0 1 30 0V26z", VIOLET) + eye(0, -1, 9, BRASS) + ellipse(0, 15, 7, 8, INK)
    yield (
        path("M-5 9l2.5 5L0 8l2.5 6L5 9z", PAPER)
        + line("M-20 4q-1-16 10-22", WHITE, 2.4)
        + rect(-32, 25, 64, 7, INK, 3)
    )


@asset(GREEN)
def pneumatic_tube() -> Iterator[str]:
    pipe = "M-30 50V16Q-30 2-16 2H16Q30 2 30-12V-50"
    yield line(pipe, INK, 23) + line(pipe, BRASS, 20) + outlined("M-19-9H19V13H-19z", ICE)
    yield rect(-13, -5, 26, 14, VERMILION, 6, stroke=INK, width=1.2) + rect(-5, -5, 10, 14, PAPER)
    yield mirrored(rect(17, -12, 5, 28, INK, 2)) + rect(-44, 22, 28, 5, INK, 2) + rect(16, -26, 28, 5, INK, 2)
    yield arrow(-8, -22, 0, 0.7)


@asset(GOLD)
def long_corridor() -> Iterator[str]:
    yield rect(-42, -32, 84, 64, darker(JADE, 0.3), stroke=INK, width=2) + path("M-42-32H42L6-9H-6z", INK)
    yield (
        path("M-42 32H42L6 5H-6z", MANILA)
        + path("M-18 32H18L2 5H-2z", VERMILION)
        + rect(-6, -9, 12, 14, CARD)
    )
    yield mirrored(path("M37 28V-19L28-15V21zM22 17V-12L17-10V13zM13 10V-8L10-7V8z", PAPER))
    yield clerk(0, 19, 0.26, pose="walk") + ellipse(0, -25, 7, 2.4, BRASS) + ellipse(0, -16, 4, 1.4, BRASS)


@asset(PURPLE)
def echo_chamber() -> Iterator[str]:
    bubble = outlined("M-14-17H14q7 0 7 7V6q0 7-7 7H-2L-13 22V13Q-21 13-21 6V-10q0-7 7-7z", PAPER)
    for x, y, scale in ((34, -20, 0.45), (17, -9, 0.75), (-15, 5, 1.2)):
        yield place(bubble + line("M-10-2L-3 5 10-9", VERMILION, 5), x, y, scale)


@asset(PURPLE)
def specimen_jar() -> Iterator[str]:
    yield within(
        rect(-23, -23, 46, 55, lighter(JADE, 0.5), 10),
        rect(-23, -14, 46, 50, JADE),
        tentacle(0, -2, 96, 46, 13, -6),
    )
    yield rect(-23, -23, 46, 55, NONE, 10, stroke=INK, width=1.4) + eye(0, -2, 19, look=-0.4)
    yield rect(-20, -32, 40, 10, BRASS, 3, stroke=INK, width=1.3) + line("M17 12v10", PAPER, 2.4)


@asset(BLUE)
def time_capsule() -> Iterator[str]:
    yield path("M-62 20Q0 8 62 20V46H-62z", darker(WOOD, 0.4))
    shell = within(
        rect(-40, -18, 80, 36, STEEL, 18), rect(-27, -18, 7, 36, VERMILION), rect(20, -18, 7, 36, VERMILION)
    )
    glass = path("M-9-12H9L1 0 9 12H-9L-1 0z", BRASS, stroke=INK, width=1.6) + line(
        "M-11-12H11M-11 12H11", INK, 3
    )
    yield place(shell + rect(-40, -18, 80, 36, NONE, 18, stroke=INK, width=1.5) + glass, 0, -1, turn=-22)


@asset(GOLD)
def forgetful_vault() -> Iterator[str]:
    yield (
        ellipse(20, 30, 22, 3.6, VIOLET) + rect(-31, -31, 58, 54, INK, 5) + line("M-22 24v4M18 24v4", INK, 7)
    )
    yield rect(-25, -25, 46, 42, SLATE, 3, stroke=STEEL, width=1.2) + line(
        "M-2-19V11M-15-11L11 3M-15 3L11-11", PAPER, 3.4
    )
    yield (
        ring(-2, -4, 10, BRASS, 4)
        + circle(-2, -4, 4, VERMILION)
        + line("M22 8Q35 6 35 28", lighter(VIOLET, 0.15), 6)
    )
    yield sheet(37, 8, 0.28, turn=35) + line("M-28-16v7M-28 2v7", BRASS, 4)
