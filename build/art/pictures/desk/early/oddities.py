"""Small irregularities of doors, dreams and print."""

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
    desk,
    eye,
    halftone,
    stars,
    tentacle,
)
from art.pictures.desk.bills.motifs import (
    ICE,
    drop,
    outlined,
)
from art.pictures.desk.early.props import face, heart
from art.pictures.desk.middle.scenery import (
    bowler,
    dilemma,
    ground,
    skull,
    sky,
    woman,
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
    rect,
    within,
)


@dilemma
def shared_dream() -> Iterator[str]:
    """Three beds and one dream, with a ribbon across its door."""
    yield sky(darker(INDIGO, 0.4), glow=INDIGO, horizon=200) + stars(280, 160, 50, 3) + ground(204)
    yield from (
        circle(x, y, r, PAPER)
        for x, y, r in (
            (62, 72, 36),
            (98, 46, 36),
            (148, 42, 38),
            (196, 50, 36),
            (222, 80, 32),
            (182, 96, 34),
            (136, 98, 34),
            (92, 96, 32),
        )
    )
    yield (
        rect(94, 44, 96, 76, VIOLET)
        + eye(142, 32, 24)
        + path("M124 120V84a18 18 0 0 1 36 0V120z", INK)
        + join(
            path(f"M{x} 50h13v12a6.5 6 0 0 1-13 0z", VERMILION if x % 2 else BRASS)
            for x in range(90, 190, 13)
        )
    )
    yield mirrored(
        tentacle(96, 116, 214, 60, 14, 6, INK, PAPER)
        + line("M142 102H100", VERMILION, 4)
        + path("M142 102l-13-8v16z", VERMILION),
        142,
    )
    for x in (12, 102, 192):
        yield (
            circle(x + 26, 154, 3, PAPER)
            + circle(x + 33 - x / 16, 141, 5, PAPER)
            + rect(x + 4, 180, 24, 9, PAPER, 4)
            + circle(x + 18, 175, 9, MANILA)
            + bowler(x + 15, 170, 0.4, turn=-24)
            + line(f"M{x + 18} 176q3 2 5-1", INK, 1.2)
        )
        yield path(f"M{x + 26} 194V178q24-10 50 2V194z", VERMILION) + line(
            f"M{x} 168V206M{x} 194h78M{x + 78} 180V206", BRASS, 4
        )


@dilemma
def revolving_door() -> Iterator[str]:
    """In at one side, and out of the other with the same briefcase."""
    yield (
        sky(darker(BRASS, 0.2), centre=(140, 110), glow=MANILA, horizon=190)
        + ground(190)
        + ellipse(140, 192, 62, 9, VERMILION)
    )
    yield (
        rect(86, 52, 108, 138, darker(JADE, 0.5))
        + path("M140 52L98 58V198L140 188z", lighter(JADE, 0.4), stroke=BRASS, width=4)
        + path("M140 52L178 60V200L140 188z", JADE, stroke=BRASS, width=4)
    )
    yield (
        clerk(120, 190, 0.76, darker(JADE, 0.4), pose="walk")
        + line("M150 96l16-16M150 110l18-18", PAPER, 2)
        + rect(78, 34, 124, 24, INK, 5)
        + line("M108 46H172l-9-6M172 46l-9 6", BRASS, 3)
    )
    yield clerk(36, 198, 1.2, pose="case", glasses=PAPER) + path("M29 105q7 34 15 0z", PAPER)
    yield (
        clerk(228, 202, 0.5, pose="cheer", hat=False, tie=VERMILION)
        + circle(228, 156, 10, PAPER)
        + ellipse(228, 160, 3, 3.6, VERMILION)
        + bowler(227, 152, 0.62, turn=-10)
        + rect(244, 180, 28, 22, INK, 3, stroke=BRASS, width=1.2)
        + line("M252 180v-5h12v5", INK, 2.4)
    )


@dilemma
def word_at_large() -> Iterator[str]:
    """A hole in the page, and inky footprints to the nearest tongue."""
    yield sky(darker(JADE, 0.2), centre=(190, 90)) + ground(196)
    pages = mirrored(
        outlined("M0 0Q24-12 54-6V66Q24 60 0 72z", PAPER)
        + join(line(f"M8 {y}q18-7 38-3", INK, 2.2, dash="12 4 7 4") for y in range(10, 62, 10))
    )
    yield place(
        rect(-58, -2, 116, 76, VERMILION, 3)
        + pages
        + rect(10, 20, 32, 12, PAPER, stroke=VERMILION, width=1.6, dash="3 2"),
        66,
        122,
        turn=-4,
    )
    yield (
        path("M164 220Q168 166 214 164T272 220z", INK)
        + place(face(MANILA) + ellipse(0, 16, 7, 5.5, INK), 214, 100, 2.2)
        + bowler(216, 62, 2, turn=5)
    )
    yield outlined("M220 136Q196 148 166 134Q156 140 168 150Q204 166 224 144z", VERMILION)
    yield (
        line("M148 106q4-22 8-4t7-6t6 2t10-4", INK, 5)
        + line("M158 112l-6 12-7 1M168 110l3 14-3 11", INK, 2.4)
        + eye(164, 82, 9)
    )
    yield from (ellipse(x, y, 3, 1.8, INK) for x, y in ((112, 140), (124, 134), (128, 142), (138, 132)))


@dilemma
def empty_cage() -> Iterator[str]:
    """The bars are bent, and something is not standing behind the keeper."""
    yield sky(darker(VIOLET, 0.15), centre=(200, 100), glow=lighter(VIOLET, 0.4), horizon=186) + ground(
        186, darker(VIOLET, 0.65), INK
    )
    yield (
        rect(14, 62, 104, 124, darker(VIOLET, 0.6))
        + line("M18 62V186M34 62V186M50 62Q24 124 50 186M82 62Q108 124 82 186M98 62V186M114 62V186", STEEL, 4)
        + rect(8, 52, 116, 12, INK, 3)
        + rect(8, 182, 116, 10, INK, 3)
    )
    yield line(
        "M168 188C160 120 176 80 190 60L182 26 210 46Q226 40 240 46L266 26 260 62C278 100 274 150 270 188",
        PAPER,
        2.4,
        dash="5 7",
    )
    yield from (
        ellipse(x, y, 7, 3, PAPER)
        + line(f"M{x + 8} {y - 3}l5-1M{x + 9} {y}h6M{x + 8} {y + 3}l5 1", PAPER, 1.6)
        for x, y in ((72, 202), (108, 210), (140, 202), (178, 208))
    )
    yield (
        clerk(186, 196, 1, pose="carry", flip=True, glasses=PAPER, tie=VERMILION)
        + outlined("M138 132h28l4 10h-36z", VERMILION)
        + drop(214, 92, 0.9, ICE)
    )


@dilemma
def sympathy_card() -> Iterator[str]:
    """It is passed over the Director's head."""
    yield sky(darker(VERMILION, 0.25), centre=(140, 70), glow=lighter(VERMILION, 0.2), horizon=196) + ground(
        200
    )
    lily = line("M-22 24Q-26 4-20-6", JADE, 2.4) + outlined(
        "M-20-2Q-36-12-32-22L-24-16-20-28-15-16-7-21Q-6-8-20-2z", CARD
    )
    names = join(line(f"M8 {y}q4-7 6 0t6-1t6 1t8-1", INDIGO, 1.4) for y in (-18, -7, 4, 15, 25))
    yield place(
        rect(-44, -33, 88, 66, MANILA, stroke=INK, width=5) + rect(0, -30, 41, 60, PAPER) + lily + names,
        140,
        58,
        turn=-5,
    )
    yield (
        clerk(52, 204, 1.45, pose="point", glasses=PAPER)
        + line("M106 106L104 90", INK, 8)
        + clerk(228, 204, 1.45, pose="point", flip=True, glasses=PAPER)
        + line("M172 106L176 86", INK, 8)
    )
    yield (bust(140, 180, 0.6) + desk(140, 178, 110, 42, darker(WOOD, 0.4), BRASS))


@dilemma
def spared_mice() -> Iterator[str]:
    """The doctor lectures from a cotton reel."""
    yield sky(darker(JADE, 0.25), centre=(140, 120), glow=lighter(JADE, 0.35), horizon=186)
    yield (
        within(
            outlined("M122 20h36V70L204 178q2 10-10 10H86q-12 0-10-10L122 70z", lighter(JADE, 0.6)),
            rect(70, 104, 140, 90, VIOLET),
            circle(128, 92, 5, VIOLET),
            circle(146, 72, 3.4, VIOLET),
        )
        + rect(116, 16, 48, 8, PAPER, 3)
        + skull(140, 48, 0.4)
    )
    yield (
        ground(186, WOOD, INK) + rect(128, 176, 24, 20, VERMILION) + line("M124 176h32M124 197h32", MANILA, 4)
    )
    yield woman(140, 175, 0.56, PAPER, arms="M-8-68L-14-48M8-68L24-80") + circle(137, 125, 3.4, INK)
    mouse = join(
        line("M-22-6Q-50-4-40-34", lighter(VERMILION, 0.4), 2.6)
        + outlined("M-24 0Q-30-48 2-56L14-44Q24-20 16 0z", STEEL),
        outlined("M-6-62Q10-76 34-52Q12-38-4-46z", STEEL)
        + circle(-6, -72, 13, STEEL, stroke=INK, width=1.3)
        + circle(-6, -72, 8, lighter(VERMILION, 0.4)),
        circle(15, -58, 2.4, INK)
        + circle(34, -52, 3.4, VERMILION)
        + line("M26-50l8 10M23-49l2 11M8-30l14-4", INK, 1.2),
    )
    yield mirrored(place(mouse, 60, 204, 1.15), 140) + heart(104, 112, 0.7) + heart(178, 108, 0.55)


@dilemma
def request_stop() -> Iterator[str]:
    """The passengers are on the kerb. The road goes into a mouth."""
    yield sky(darker(INDIGO, 0.15), centre=(230, 130), glow=lighter(INDIGO, 0.45), horizon=186) + stars(
        280, 90, 30, 5
    )
    yield (
        path("M280 20Q196 16 184 86L280 92z", INK)
        + rect(214, 84, 66, 104, darker(VIOLET, 0.3))
        + halftone(212, 84, 70, 100, INK, 5, up=True, weight=0.6)
        + path("M186 85" + "l9 22 9-21" * 6 + "z", PAPER)
        + eye(236, 56, 22, BRASS, look=-1)
        + ground(186)
    )
    yield (
        rect(96, 116, 126, 62, VERMILION, 9, stroke=INK, width=1.5)
        + join(rect(x, 124, 20, 22, BRASS, 2) for x in (104, 128, 152, 176))
        + rect(199, 124, 18, 28, PAPER, 2)
        + bust(208, 152, 0.22)
        + line("M98 158H220", PAPER, 3)
    )
    yield from (
        circle(x, 179, 12, INK, stroke=SLATE, width=1.4) + circle(x, 179, 4, PAPER) for x in (122, 196)
    )
    yield (
        line("M0 206H280", MANILA, 2.4, dash="16 14")
        + woman(18, 188, 0.72)
        + clerk(42, 188, 0.42, pose="cheer", hat=False)
        + clerk(68, 188, 0.74, pose="case", glasses=PAPER)
    )


@dilemma
def line_to_fill() -> Iterator[str]:
    """A page of black borders, and his own likeness going into the last."""
    yield (
        sky(darker(BRASS, 0.3), centre=(100, 100), glow=BRASS, horizon=196)
        + ground(198)
        + outlined("M22 18H172V198H22z", PAPER)
        + line("M36 34H158", INK, 9)
    )
    for x, y in ((32, 50), (78, 50), (124, 50), (32, 122), (78, 122)):
        yield (
            rect(x, y, 38, 64, MANILA, stroke=INK, width=3)
            + skull(x + 19, y + 22, 0.56)
            + line(f"M{x + 7} {y + 46}h24m-24 8h16", INK, 2)
        )
    yield rect(124, 122, 38, 64, NONE, stroke=VERMILION, width=2, dash="4 3")
    yield (
        clerk(222, 206, 1.45, pose="carry", flip=True, hat=False, glasses=PAPER)
        + path("M210 116h24l6 54h-38z", INDIGO)
        + path("M204 80l26-5v6z", JADE)
    )
    portrait = within(
        rect(-17, -26, 34, 52, CARD), bust(0, 28, 0.42, hat=False), path("M-13-8l21-5v5z", JADE)
    ) + rect(-17, -26, 34, 52, NONE, stroke=INK, width=3)
    yield place(portrait, 158, 138, turn=12)
