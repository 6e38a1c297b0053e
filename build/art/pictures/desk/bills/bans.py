"""Protocols that forbid a hand or a kind of file."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, STEEL, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, cloud, file_card, grade_dots, sparkle, tentacle
from art.pictures.desk.bills.motifs import (
    ICE,
    OCHRE,
    bowler,
    drop,
    ground,
    icicles,
    outlined,
    padlock,
    protocol,
    snowflake,
)
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, ring


@protocol("flush_ban")
def flush_ban() -> Iterator[str]:
    """Three of a seal, cordoned off like a crime."""
    yield ground(VERMILION)
    yield file_card("pr", 1, 54, 54, 0.9, turn=-14) + file_card("pr", 4, 140, 54, 0.9, turn=14)
    yield file_card("pr", 2, 97, 46, 0.9)
    stripes = (path(f"M{x} 8l10-16h10l-10 16z", BRASS) for x in range(-120, 120, 22))
    yield place(join(rect(-120, -11, 240, 22, INK), stripes), 97, 80, turn=-7)
    yield circle(97, 80, 19, PAPER, stroke=INK, width=1.3) + ring(97, 80, 14, VERMILION, 5)
    yield line("M88 71l18 18", VERMILION, 5)


@protocol("straight_ban")
def straight_ban() -> Iterator[str]:
    """A staircase of grades with a step withdrawn, and a clerk who has not been told."""
    yield ground(INDIGO, (118, 44))
    for grade, x, top in ((1, 30, 84), (2, 72, 66), (4, 164, 28)):
        yield rect(x - 21, top, 42, 90, PAPER, 3, stroke=INK, width=1.3) + rect(x - 21, top, 42, 5, VERMILION)
        yield grade_dots(grade, x, top + 12, 3.4)
    yield line("M98 106V48h40v58", PAPER, 1.5, dash="4 4")
    yield line("M108 68l20 20m0-20l-20 20", INK, 9) + line("M108 68l20 20m0-20l-20 20", VERMILION, 6)
    yield place(clerk(12, 0, 0.6, pose="walk", glasses=PAPER, tie=VERMILION), 76, 66, turn=-4)
    yield tentacle(172, 29, -90, 42, 9, -7, INK, MANILA)


@protocol("pair_ban")
def pair_ban() -> Iterator[str]:
    """Two files in love, parted by order."""
    yield ground(VIOLET, floor=96)
    yield mirrored(
        line("M44 80l-3 16h-6M58 80l2 16h6M68 62Q80 68 87 58", INK, 3) + circle(88, 57, 3.4, PAPER), 97
    )
    yield file_card("external", 2, 48, 52, 0.8, turn=-9) + file_card("external", 2, 146, 52, 0.8, turn=9)
    yield outlined("M93 30H101V88L97 99 93 88z", STEEL)
    yield place(outlined("M0-8C-8-22-24-12-18 0Q-12 9 0 17L-3 8 2 3-3-2z", VERMILION), 91, 22, turn=-14)
    yield place(outlined("M0-8C8-22 24-12 18 0Q12 9 0 17L-3 8 2 3-3-2z", VERMILION), 103, 22, turn=14)
    yield rect(94, -2, 6, 34, INK) + rect(87, 40, 20, 4, BRASS, 2) + rect(94, 30, 6, 10, INK)
    yield drop(15, 40, 0.7, ICE) + drop(180, 42, 0.7, ICE) + drop(10, 56, 0.5, ICE)


@protocol("triple_quorum")
def triple_quorum() -> Iterator[str]:
    """Three files in session, waiting on an empty chair."""
    yield ground(JADE, (160, 50))
    for seat, x in enumerate((29, 73, 117)):
        yield file_card("threat", 2, x, 55, 0.66, turn=seat * 3 - 2) + bowler(x, 28, 0.95, seat * 6 - 5)
    yield rect(140, 18, 46, 70, darker(JADE, 0.7), 12)
    yield line("M145 84V31q0-4 4-4h28q4 0 4 4V84", PAPER, 1.6, dash="4 4")
    yield line("M154 53h18m-9-9v18", lighter(BRASS), 5)
    yield rect(0, 82, 194, 22, INK) + rect(0, 80, 194, 5, MANILA)
    for x in (29, 73, 117, 163):
        yield rect(x - 12, 91, 24, 7, BRASS if x < 150 else darker(JADE, 0.4), 1)


@protocol("threat_embargo")
def threat_embargo() -> Iterator[str]:
    """The file is chained shut. Its contents are not."""
    yield ground(VIOLET)
    yield tentacle(74, 72, 196, 104, 17, 7, INK, MANILA) + tentacle(120, 70, -18, 106, 17, -7, INK, MANILA)
    yield file_card("threat", 3, 97, 50, 1.08)
    for turn in (20, -20):
        links = join(
            rect(x, -4, 13, 8, "none", 4, stroke=BRASS, width=2.4)
            + line(f"M{x + 11} 0h8", lighter(BRASS), 2.6)
            for x in range(-119, 119, 17)
        )
        yield place(line("M-120 0H120", INK, 4, opacity=0.35) + links, 97, 72, turn=turn)
    yield padlock(97, 83, 1.15)


@protocol("hr_freeze")
def hr_freeze() -> Iterator[str]:
    """A personnel file in a block of ice, with the clerk who was carrying it."""
    yield ground(VERMILION, floor=94)
    yield ellipse(99, 97, 76, 5, ICE, opacity=0.6)
    yield outlined("M44 20L58 8H156V84L142 96H44z", darker(ICE, 0.25)) + outlined(
        "M44 20L58 8H156L142 20z", PAPER
    )
    yield rect(44, 20, 98, 76, ICE, stroke=INK, width=1.3)
    yield clerk(65, 94, 0.68, darker(INDIGO, 0.55), pose="carry", glasses=PAPER)
    yield file_card("hr", 2, 111, 59, 0.76, turn=7)
    yield path("M44 56L80 20H94L44 70zM108 96L142 62V72L118 96z", PAPER, opacity=0.35)
    yield icicles(45, 22, 16, 8)
    yield snowflake(21, 28, 1.2) + snowflake(175, 58, 1.1) + snowflake(24, 68, 0.7) + sparkle(156, 9, 8)


@protocol("pr_gag")
def pr_gag() -> Iterator[str]:
    """A corked megaphone, cracking with what it has to say."""
    yield ground(INDIGO)
    pores = ((48, -14), (58, -6), (49, 2), (59, 11), (47, 15), (57, -19))
    horn = join(
        outlined("M-56 10H-41L-35 40H-49z", PAPER),
        rect(-76, -13, 28, 26, VERMILION, 7, stroke=INK, width=1.3),
        outlined("M-50-12Q-2-16 30-38V38Q-2 16-50 12z", PAPER),
        path("M-49 6Q-2 8 30 24V37Q-2 15-49 11z", MANILA),
        line("M6-24l2 9-6 5 6 7M-14 17l-1-7 5-5", INK, 1.3),
        outlined("M34-21L64-27Q69 0 64 27L34 21z", BRASS),
        (circle(x, y, 1.6, darker(BRASS, 0.5)) for x, y in pores),
        rect(27, -41, 10, 82, VERMILION, 5, stroke=INK, width=1.3),
    )
    yield place(horn, 100, 53, turn=-7)
    yield line("M173 24q6 18 4 38M181 28q4 14 3 28", PAPER, 1.8)
    yield (
        cloud(84, 26, 0.42, ICE)
        + circle(101, 26, 2.6, ICE)
        + cloud(100, 98, 0.3, ICE)
        + circle(97, 81, 2, ICE)
    )


@protocol("clearance_floor")
def clearance_floor() -> Iterator[str]:
    """You must be this secret to enter."""
    yield ground(OCHRE, (44, 70), floor=94)
    yield path("M132 94V34a26 26 0 0 1 52 0V94z", INK) + file_card("pr", 4, 158, 56, 0.66, turn=5)
    yield line("M150 83v11M164 84v10", PAPER, 2.4)
    yield clerk(104, 96, 0.92, pose="point", flip=True, glasses=PAPER, tie=VERMILION)
    yield rect(9, 12, 9, 82, PAPER, stroke=INK, width=1.1)
    yield line(join(f"M9 {y}h4" for y in range(18, 94, 8)), INK, 1.1) + line(
        "M10 33H60", VERMILION, 3, dash="5 6"
    )
    yield line("M38 86v8h-3M48 86v8h3", INK, 2) + file_card("pr", 1, 43, 68, 0.5, turn=-5)
    yield line("M72 68Q98 92 126 68", VERMILION, 4)
    for x in (72, 126):
        yield line(f"M{x} 68V97m-5 0h10", lighter(BRASS, 0.5), 3) + circle(x, 65, 4, lighter(BRASS, 0.5))
