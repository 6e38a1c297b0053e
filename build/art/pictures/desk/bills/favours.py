"""Wares and protocols that give the Director something for a price."""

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
    WOOD,
    darker,
    lighter,
)
from art.parts import (
    bust,
    clerk,
    cloud,
    desk,
    eye,
    glyph,
    hand,
    paper_pile,
    sheet,
    sparkle,
    tentacle,
    wax_seal,
)
from art.pictures.desk.bills.motifs import (
    OCHRE,
    candle,
    drop,
    ground,
    outlined,
    protocol,
    ware,
)
from art.pictures.desk.early.props import pen
from art.pictures.desk.middle.scenery import (
    bowler,
    coin,
)
from art.svg import (
    NONE,
    circle,
    ellipse,
    line,
    mirrored,
    place,
    rect,
)


@ware("blank_warrant")
def blank_warrant() -> Iterator[str]:
    """Signed and sealed. The rest is left to you."""
    yield ground(JADE)
    form = outlined("M-38-44H38V44H-38z", PAPER) + rect(-33, -39, 66, 78, NONE, stroke=BRASS, width=1.4)
    form += rect(-25, -30, 50, 36, NONE, 2, stroke=SLATE, width=1.2, dash="3 3") + line(
        "M-26 28q8-22 8-4t7-6t4 4t14-2", INDIGO, 2
    )
    yield place(form + wax_seal("external", 24, 28, 14, VERMILION), 86, 53, turn=-7) + pen(
        104, 42, 0.52, turn=62
    )
    yield sparkle(28, 30, 8) + sparkle(156, 72, 6)


@ware("tactical_leak")
def tactical_leak() -> Iterator[str]:
    """The envelope drips all the way to the press."""
    yield (
        ground(INDIGO, floor=96)
        + bust(158, 104, 0.8)
        + place(outlined("M-4-7h9v12h-9z", PAPER), 167, 28, turn=14)
    )
    yield hand(44, 48, 0.6, turn=84) + place(
        outlined("M-28-18H28V18H-28z", MANILA) + line("M-27-17L0 4 27-17", INK, 1.4), 92, 42, turn=10
    )
    yield (
        circle(91, 46, 5, VERMILION)
        + line("M96 61v8M106 63v12M114 64v4", INK, 4)
        + drop(106, 86, 0.9)
        + ellipse(104, 98, 22, 3.4, INK)
    )
    yield (
        rect(136, 74, 36, 24, STEEL, 3, stroke=INK, width=1.3)
        + circle(154, 86, 9, INK)
        + circle(154, 86, 4, INDIGO)
        + sparkle(138, 68, 10, BRASS)
    )


@ware("small_bargain")
def small_bargain() -> Iterator[str]:
    """A firm grip, and no sign of its ending."""
    yield ground(OCHRE) + tentacle(204, 66, 190, 130, 34, 2, VIOLET, PAPER, wave=0.5)
    yield hand(56, 58, 1.05, turn=86)
    for x in (76, 92):
        coil = f"M{x + 7} 36Q{x - 7} 54 {x + 1} 77"
        yield line(coil, INK, 13) + line(coil, VIOLET, 10.5) + line(coil, PAPER, 3, dash="0.1 7")
    yield sparkle(116, 20, 8) + sparkle(52, 22, 5) + coin(132, 88, 9)


@ware("precedent")
def precedent() -> Iterator[str]:
    """It has been done before, and bound."""
    yield ground(VIOLET, floor=92)
    volume = outlined("M-30-34H36V40H-30z", PAPER) + outlined("M10 30h11v24l-5.5-6-5.5 6z", VERMILION)
    volume += rect(-36, -40, 68, 74, darker(JADE, 0.4), 4, stroke=INK, width=1.4) + line(
        "M-26-39V33M-35-26h8M-35 20h8", BRASS, 2
    )
    yield place(
        volume + rect(-19, -32, 44, 58, NONE, stroke=BRASS, width=1.2) + glyph("external", 3, -3, 32, BRASS),
        97,
        48,
        turn=-6,
    )
    yield paper_pile(30, 93, 34, 4, 2) + candle(164, 93, 28)


@protocol("open_government")
def open_government() -> Iterator[str]:
    """Everyone may watch, and everyone has brought something to sign."""
    yield ground(JADE, floor=98) + bust(97, 76, 0.44)
    yield mirrored(
        place(
            bust(0, 0, 0.62, darker(INDIGO, 0.5), tie=BRASS) + rect(-33, -1, 66, 50, darker(INDIGO, 0.5)),
            32,
            62,
            turn=30,
        ),
        97,
    )
    yield (
        desk(97, 74, 150, 30, darker(WOOD, 0.4), BRASS)
        + paper_pile(56, 74, 26, 3, 1)
        + paper_pile(138, 74, 26, 4, 4)
    )
    yield sheet(84, 12, 0.36, turn=-20) + sheet(108, 16, 0.36, turn=24)


@protocol("capital_grant")
def capital_grant() -> Iterator[str]:
    """It has air holes."""
    yield (
        ground(INDIGO, floor=94)
        + outlined("M54 34H140V96H54z", BRASS)
        + line("M54 50H140M54 65H140M54 80H140", WOOD, 1.2)
    )
    yield (
        rect(58, 38, 78, 54, NONE, stroke=WOOD, width=6)
        + rect(91, 34, 12, 62, VERMILION)
        + eye(120, 58, 9)
        + circle(72, 58, 3, INK)
        + circle(81, 58, 3, INK)
    )
    yield mirrored(outlined("M97 32Q74 2 66 18Q64 36 97 32zM97 32L76 48 86 50z", VERMILION), 97) + circle(
        97, 31, 6, darker(VERMILION, 0.2)
    )
    yield clerk(26, 96, 0.62, pose="cheer", glasses=PAPER) + sparkle(164, 30, 9) + sparkle(174, 60, 5)


@protocol("supplementary_budget")
def supplementary_budget() -> Iterator[str]:
    """It was down the back of the Treasury all along."""
    yield ground(JADE, floor=96)
    for x, count in ((38, 4), (70, 8), (102, 5)):
        yield from (
            rect(x - 15 + level % 3, 89 - level * 7, 30, 7, BRASS, 2, stroke=INK, width=1.1)
            for level in range(count)
        )
    yield clerk(174, 97, 0.7, pose="carry", flip=True, hat=False, glasses=PAPER) + bowler(
        143, 60, 0.7, turn=180
    )
    yield coin(142, 48, 9) + coin(128, 26, 11) + coin(148, 8, 8) + coin(102, 42, 12) + sparkle(44, 30, 8)


@protocol("general_amnesty")
def general_amnesty() -> Iterator[str]:
    """The files are let out, and take to it at once."""
    yield ground(lighter(INDIGO, 0.12), (120, 36)) + cloud(160, 96, 0.8) + cloud(22, 26, 0.45)
    yield line(
        "M14 104V74a22 22 0 0 1 44 0V104M25 104V58M36 104V46M47 104V58M14 78H58M58 80l18-6v26l-18 4M67 77v24",
        INK,
        2.4,
    )
    wings = mirrored(outlined("M14-2Q26-30 54-24Q48-18 44-17Q46-10 37-9Q36 0 14 8z", CARD))
    for x, y, scale, turn in ((104, 54, 0.76, 14), (160, 26, 0.52, 22), (76, 18, 0.38, -10)):
        yield place(wings + sheet(0, 2, 0.8) + circle(7, 15, 4, VERMILION), x, y, scale, turn=turn)
