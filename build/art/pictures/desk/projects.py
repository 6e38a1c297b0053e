"""The secret projects, each caught at its trial."""

from collections.abc import Iterator

from art.inks import (
    BLACK,
    BRASS,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    VERMILION,
    VIOLET,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from art.parts import (
    clerk,
    eye,
    folder,
    halftone,
    hand,
    sheet,
    skyline,
    sparkle,
    tentacle,
)
from art.pictures.desk.bills.motifs import (
    ICE,
    drop,
    icicles,
    outlined,
    snowflake,
)
from art.pictures.desk.early.props import chair
from art.pictures.desk.endings.props import lamp
from art.pictures.desk.middle.scenery import (
    dilemma,
    ground,
    ladder,
    skull,
    sky,
)
from art.registry import DILEMMA
from art.svg import (
    NONE,
    circle,
    cut,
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


@dilemma
def project_lampshade() -> Iterator[str]:
    """A shelf of years with one eaten out of it, and the culprit."""
    yield (
        sky(darker(VIOLET, 0.3), centre=(140, 70))
        + path("M120 26H160L230 196H50z", BRASS, opacity=0.3)
        + line("M140 0V10", INK, 3)
        + outlined("M112 30L126 8H154L168 30z", JADE)
    )
    wings = (
        outlined("M2 2Q24 0 28 16Q18 32 2 14z", MANILA)
        + outlined("M2-6Q18-28 40-22Q42 2 2 6z", PAPER)
        + eye(24, -9, 9)
        + line("M10 10l10 4M9 15l7 5M1-12Q3-22 10-25", INK, 1.4)
    )
    moth = mirrored(wings) + ellipse(0, 6, 5, 17, INK) + circle(0, -11, 5.5, INK)
    yield (
        place(moth, 140, 90, 1.7, turn=-6)
        + place(moth, 40, 60, 0.5, turn=-30)
        + place(moth, 238, 48, 0.42, turn=24)
        + place(moth, 232, 110, 0.3, turn=-10)
    )
    for index, x in enumerate((8, 34, 60, 86, 168, 194, 220, 246)):
        yield (
            outlined(f"M{x} 140h25v56h-25z", (VERMILION, INDIGO, JADE)[index % 3])
            + rect(x + 5, 150, 15, 12, PAPER)
            + line(f"M{x + 2} 184h21", BRASS, 2)
        )
    yield (
        outlined("M116 196V172q8 6 10-2q2 12 12 8q0 10 12 6q2 8 12 4V196z", PAPER)
        + ground(196)
        + rect(0, 196, 280, 5, WOOD)
    )


@dilemma
def project_long_winter() -> Iterator[str]:
    """A finger raised, in a block of ice."""
    yield (
        sky(INDIGO, centre=(130, 110), glow=lighter(INDIGO, 0.4), horizon=192)
        + icicles(0, 0, 47, 26)
        + ground(192)
    )
    yield (
        outlined("M66 56L90 38H196V178L172 200H66z", lighter(INDIGO, 0.6))
        + outlined("M66 56H172V200H66z", ICE)
        + line("M172 56L196 38", INK, 1.3)
    )
    yield (
        clerk(108, 194, 1.28, darker(INDIGO, 0.3), pose="point", glasses=PAPER, tie=VERMILION)
        + line("M159 106V90", darker(INDIGO, 0.3), 3.4)
        + sheet(150, 154, 0.45, turn=30)
    )
    yield line("M74 84l18-18M74 98l30-30M146 192l18-18", WHITE, 3) + icicles(67, 58, 17, 9)
    yield (
        rect(226, 66, 16, 110, PAPER, 8, stroke=INK, width=1.4)
        + circle(234, 178, 14, VERMILION, stroke=INK, width=1.4)
        + line("M228 82h6M228 100h6M228 118h6M228 136h6M228 154h6", INK, 1.4)
    )
    yield snowflake(32, 76, 1.6) + snowflake(24, 140) + snowflake(262, 50)


@dilemma
def project_inkwell() -> Iterator[str]:
    """The minutes are read aloud to the tank."""
    yield sky(darker(BRASS, 0.25), centre=(180, 100), glow=MANILA, horizon=194) + ground(194)
    arms = mirrored(
        tentacle(9, 8, 10, 46, 9, -6, VERMILION, PAPER) + tentacle(4, 8, 64, 38, 8, -5, VERMILION)
    )
    squid = (
        arms
        + outlined("M0-36L21-17 12-14Q18 2 13 12H-13Q-18 2-12-14L-21-17z", VERMILION)
        + mirrored(circle(7, 0, 7, PAPER, stroke=INK, width=1) + circle(7, 0, 1.6, INK))
        + ellipse(0, 9, 2, 2.6, INK)
    )
    yield within(
        rect(108, 30, 132, 140, lighter(JADE, 0.3), 8),
        halftone(106, 116, 136, 40, INK, 5, weight=0.62),
        rect(108, 152, 132, 20, INK),
        place(squid, 176, 96, 1.55, turn=8),
    )
    yield (
        rect(108, 30, 132, 140, NONE, 8, stroke=INK, width=4)
        + rect(102, 168, 144, 27, WOOD, stroke=INK, width=1.4)
        + line("M240 156h20v8", INK, 6)
        + drop(260, 173, 0.7)
        + outlined("M255 180h10v4l6 3v9h-22v-9l6-3z", INDIGO)
    )
    yield (
        clerk(46, 200, 1.2, pose="carry", glasses=PAPER, tie=VERMILION)
        + outlined("M76 116h22V190q0 14-16 14H56q18-2 20-16z", PAPER)
        + join(line(f"M80 {y}h14", INK, 1.6) for y in range(124, 190, 8))
    )


@dilemma
def project_midnight() -> Iterator[str]:
    """The minute hand bends against a pencil."""
    yield (
        sky(darker(VERMILION, 0.3), centre=(140, 122))
        + circle(140, 122, 98, BRASS, stroke=INK, width=2)
        + circle(140, 122, 88, PAPER, stroke=INK, width=2)
    )
    yield from (circle(*polar(140, 122, 76, angle), 4, INK) for angle in range(-60, 270, 30))
    yield (
        skull(140, 50, 0.5)
        + ring(140, 50, 15, VERMILION, 2.4)
        + line("M140 122L136 80", INK, 8)
        + line("M140 122Q148 92 116 50", INK, 5)
        + circle(140, 122, 9, VERMILION, stroke=INK, width=3)
    )
    pencil = (
        outlined("M-6-14V-84H6V-14z", JADE)
        + outlined("M-6-14L0 0 6-14z", MANILA)
        + outlined("M-6-84v-9H6v9z", VERMILION)
    )
    yield place(pencil, 132, 68, 0.9, turn=84) + line("M100 66l-8 4M108 76l-7 7M98 44l-6-4", VERMILION, 2.4)
    yield (
        skyline(280, 222, height=36, seed=9)
        + ladder((262, 220), (226, 84), INK)
        + clerk(234, 92, 0.56, pose="point", flip=True, glasses=PAPER)
    )


@dilemma
def project_applause() -> Iterator[str]:
    """The walls have hands."""
    yield rect(0, 0, *DILEMMA, darker(INDIGO, 0.6))
    for depth in range(5):
        yield rect(
            10 + depth * 21,
            8 + depth * 17,
            260 - depth * 42,
            220,
            lighter(darker(INDIGO, 0.3), depth * 0.17),
            60 - depth * 8,
            stroke=INK,
            width=1.4,
        )
    yield ground(194)
    for x, y, scale, turn in ((34, 160, 0.62, 60), (36, 94, 0.62, 84), (72, 36, 0.56, 128)):
        yield mirrored(
            hand(x, y, scale, MANILA, turn=turn - 16)
            + hand(x, y + 8, scale, turn=turn + 8)
            + sparkle(*polar(x, y, 48, turn - 92), 6, BRASS),
            140,
        )
    yield clerk(140, 198, 1.05, glasses=PAPER, tie=VERMILION) + outlined("M122 148h36l-6 54h-24z", VERMILION)
    yield outlined("M124 44h32q8 0 8 8v18q0 8-8 8H146l-6 10-6-10H124q-8 0-8-8V52q0-8 8-8z", PAPER) + line(
        "M129 61l8 8 14-17", JADE, 5
    )


@dilemma
def project_leftovers() -> Iterator[str]:
    """A lesson, with a chair and a file."""
    yield sky(darker(JADE, 0.3), centre=(180, 110), glow=lighter(JADE, 0.3), horizon=192)
    yield cut(
        rect(0, 0, 60, 192, darker(JADE, 0.65)),
        join(circle(x, y, 26, BLACK) for x, y in ((56, 50), (36, 84), (34, 124), (50, 160))),
    ) + ground(192)
    yield (
        path("M138 76H262V166H132z", darker(VERMILION, 0.5))
        + place(chair(0, 0, 1, MANILA), 216, 160, 0.9, turn=30)
        + lamp(170, 154, 0.9)
    )
    lid = (
        outlined("M0-44H-138V0H0z", WOOD)
        + path("M-136 0" + "l8.4 17 8.4-17" * 8 + "z", PAPER)
        + eye(-104, -22, 19, BRASS, look=-1)
        + eye(-56, -22, 19, BRASS, look=-1)
    )
    yield (
        place(lid, 266, 104, turn=16)
        + path("M126 156" + "l8.6-16 8.6 16" * 8 + "z", PAPER)
        + outlined("M122 154H268V196H122z", WOOD)
        + rect(130, 161, 130, 28, NONE, stroke=darker(WOOD), width=2)
        + line("M180 170q15 16 30 0", BRASS, 5)
    )
    yield clerk(62, 200, 1.05, pose="point", glasses=PAPER, tie=VERMILION) + folder(112, 118, 0.5, turn=-14)
