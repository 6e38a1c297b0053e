"""Other ways for a term, or the world, to end."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    NIGHT,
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
    paper_pile,
    rings,
    sheet,
    stars,
    tentacle,
)
from art.pictures.desk.bills.motifs import (
    outlined,
)
from art.pictures.desk.early.props import envelope
from art.pictures.desk.endings.props import ending
from art.pictures.desk.middle.scenery import (
    coin,
    ground,
    house,
    sky,
    waves,
    woman,
)
from art.registry import DILEMMA
from art.svg import (
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    within,
)


@ending("golden_handshake")
def golden_handshake() -> Iterator[str]:
    """A house on a hill of coins, and a pair of boots going out by post."""
    yield (
        sky(darker(JADE, 0.35), centre=(100, 80), glow=MANILA, horizon=190)
        + stars(280, 80, 30, 6)
        + waves(176, darker(INDIGO, 0.2), PAPER, span=14)
    )
    yield path("M-20 220Q20 104 96 104T226 220z", darker(BRASS, 0.35))
    for row in range(8):
        yield from (coin(96 + (column - row / 2 - 1.5) * 21, 114 + row * 14, 12) for column in range(row + 4))
    yield house(92, 108, 1.9, window=darker(BRASS, 0.3)) + ground(206)
    yield (
        rect(250, 152, 22, 56, VERMILION, 4, stroke=INK, width=1.3)
        + outlined("M247 156q14-18 28 0z", VERMILION)
        + rect(254, 162, 14, 4, INK)
    )
    boot = outlined("M-7-22H5V-9L15-5V0H-7z", WOOD)
    yield (
        clerk(206, 208, 0.92, pose="carry", glasses=PAPER, tie=VERMILION)
        + place(boot, 227, 158, 0.9)
        + place(boot, 234, 160, 0.9)
    )
    yield (
        envelope(214, 84, 0.6, turn=-14) + envelope(244, 56, 0.45, turn=12) + envelope(190, 46, 0.35, turn=-8)
    )


@ending("paper_mountain")
def paper_mountain() -> Iterator[str]:
    """Dawn at the summit. Something is pinned under the foothills."""
    pink = lighter(VERMILION, 0.5)
    yield (
        sky(lighter(VIOLET, 0.1), glow=pink, horizon=130)
        + stars(280, 50, 24, 2)
        + cloud(40, 70, 0.7, pink)
        + cloud(240, 52, 0.55, pink)
    )
    yield path("M0 150L36 106 80 160 220 150 252 112 280 140V220H0z", VIOLET)
    for index, (x, count) in enumerate(
        (
            (140, 23),
            (112, 18),
            (168, 17),
            (84, 12),
            (196, 11),
            (140, 12),
            (56, 7),
            (224, 6),
            (110, 6),
            (172, 7),
        )
    ):
        yield paper_pile(x, 204, 34, count, index + 1, lighter(pink, 0.55) if x > 140 else PAPER)
    yield (
        cloud(46, 150, 1.1, CARD)
        + cloud(226, 160, 1.2, CARD)
        + clerk(138, 55, 0.42, glasses=PAPER, tie=VERMILION)
    )
    yield (
        line("M152 55V14", INK, 1.4)
        + path("M152 14l20 6-20 7z", VERMILION)
        + line("M84 112L110 74 136 40", VERMILION, 1)
    )
    yield clerk(108, 88, 0.26, pose="point") + clerk(80, 126, 0.26, pose="walk") + ground(202)
    yield eye(140, 210, 18, BRASS, lid=VIOLET) + mirrored(
        tentacle(70, 208, 186, 76, 12, 7, darker(VIOLET, 0.1), PAPER), 140
    )


@ending("under_budget")
def under_budget() -> Iterator[str]:
    """Ice creams all round, on the last of the pavement."""
    yield (
        sky(darker(VIOLET, 0.3), centre=(200, 44))
        + glyph("threat", 200, 44, 130, VIOLET)
        + eye(202, 42, 22)
        + stars(280, 200, 40, 8)
    )
    yield (
        circle(130, 190, 96, lighter(VIOLET, 0.3), opacity=0.7)
        + place(house(0, 0, 0.7), 254, 104, turn=40)
        + place(house(0, 0, 0.55), 112, 30, turn=-30)
    )
    yield path("M10 186H266L240 204 190 208 150 220H90L40 206z", INK) + rect(10, 183, 256, 5, MANILA)
    yield line("M52 146V92", INK, 2.4) + within(
        path("M14 104a38 28 0 0 1 76 0z", PAPER), (rect(x, 70, 10, 40, VERMILION) for x in range(17, 90, 20))
    )
    yield (
        outlined("M22 142H82V174H22z", lighter(JADE, 0.4))
        + circle(52, 174, 11, INK)
        + circle(52, 174, 3, BRASS)
    )
    cone = (
        outlined("M-5-12H5L0 3z", BRASS)
        + circle(0, -16, 6, CARD)
        + circle(0, -24, 5, lighter(VERMILION, 0.4))
    )
    yield (
        clerk(110, 184, 0.95, pose="point", glasses=PAPER, tie=VERMILION)
        + place(cone, 148, 118, 1.1)
        + outlined("M80 146h26v17H80z", JADE)
    )
    yield clerk(174, 184, 0.5, pose="point", flip=True, hat=False) + place(cone, 154, 150, 0.7)
    yield (
        woman(204, 184, 0.8, flip=True, arms="M8-68L20-60")
        + place(cone, 187, 134, 0.8)
        + clerk(244, 184, 0.8, pose="carry", flip=True)
        + place(cone, 219, 140, 0.8)
    )
    yield from (
        coin(x, y, r)
        for x, y, r in ((92, 138, 5), (94, 66, 6), (128, 66, 7), (150, 48, 5), (160, 76, 4), (68, 46, 4))
    )


@ending("shredded_last")
def shredded_last() -> Iterator[str]:
    """One scrap of floor, trailing streamers."""
    yield (
        rect(0, 0, *DILEMMA, NIGHT)
        + rings(96, 86, darker(VIOLET, 0.66), gap=22)
        + stars(280, 220, 60, 11)
        + circle(96, 86, 62, darker(VIOLET, 0.1))
        + circle(96, 86, 46, lighter(VIOLET, 0.2))
    )
    yield path("M34 136H156L140 152 112 156 90 178 70 156 46 150z", SLATE) + rect(34, 133, 122, 5, MANILA)
    for strip in range(8):
        x = 102 + strip * 5
        yield line(
            f"M{x} 106C{x} {200 - strip * 9} {190 - strip * 2} {226 - strip * 17} 216 {184 - strip * 16}"
            f"S260 {170 - strip * 22} 290 {196 - strip * 25}",
            (PAPER, MANILA, PAPER, VERMILION)[strip % 4],
            2.6,
        )
    yield (
        line("M96 108V133M144 108V133", INK, 4)
        + sheet(124, 72, 0.6, turn=6)
        + rect(90, 82, 60, 28, INK, 6)
        + rect(104, 82, 38, 3, STEEL)
    )
    yield (
        circle(140, 96, 6, VERMILION, opacity=0.4)
        + circle(140, 96, 3, VERMILION)
        + clerk(64, 134, 1, pose="carry", glasses=PAPER, tie=VERMILION)
        + ellipse(98, 80, 5, 3, PAPER)
    )


@ending("first_week")
def first_week() -> Iterator[str]:
    """The welcome balloons are still up. The roof is not."""
    yield sky(VIOLET, centre=(140, 56)) + eye(140, 62, 46, BRASS)
    yield place(
        path("M-110 0L0-34 110 0z", INK) + line("M-60 0v16", INK, 1.4) + path("M-70 26q10-20 20 0z", BRASS),
        160,
        30,
        turn=-10,
    ) + tentacle(290, 70, 226, 100, 24, -6, INK, MANILA)
    yield within(
        path(
            "M0 84l24 10 16-12 22 20 30-4 22 12 30-6 26 8 24-16 28 6 22-18 36 8V220H0z", lighter(JADE, 0.25)
        ),
        (rect(x, 70, 7, 130, lighter(JADE, 0.5)) for x in range(4, 280, 18)),
        rect(0, 166, 280, 32, darker(JADE, 0.3)),
        rect(0, 164, 280, 3, PAPER),
        rect(16, 134, 34, 24, PAPER, stroke=WOOD, width=3),
        circle(252, 146, 11, PAPER, stroke=INK, width=2),
        line("M252 138v8h-6", INK, 1.6),
    ) + ground(196)
    yield line("M0 104Q70 134 140 114Q210 134 280 102", INK, 1)
    yield from (
        path(f"M{x - 6} {y}h12l-6 12z", (VERMILION, BRASS, PAPER)[x % 3])
        for x, y in ((16, 110), (41, 117), (66, 121), (91, 121), (203, 122), (228, 119), (253, 112))
    )
    yield (
        bust(132, 172, 0.62)
        + desk(132, 170, 130, 40, darker(WOOD, 0.4), BRASS)
        + outlined("M112 161h40v9h-40z", CARD)
    )
    yield (
        woman(208, 204, 0.98, darker(VERMILION, 0.2), flip=True, arms="M8-68L28-58 48-60M-8-68L-12-46")
        + outlined("M72 148h26v22H72z", MANILA)
        + rect(83, 148, 4, 22, VERMILION)
    )
    for x, y, colour in ((40, 60, VERMILION), (64, 70, BRASS)):
        yield line(f"M{x} {y}Q{x - 6} 120 84 148", INK, 0.8) + ellipse(
            x, y, 12, 15, colour, stroke=INK, width=1
        )
