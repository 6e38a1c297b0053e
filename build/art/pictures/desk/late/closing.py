"""The world's last days of trading, and those who stayed behind."""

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
    clerk,
    cloud,
    eye,
    halftone,
    rings,
    skyline,
    stars,
    tentacle,
)
from art.pictures.desk.bills.motifs import (
    ICE,
    drop,
    outlined,
    padlock,
)
from art.pictures.desk.early.props import globe, heart, key
from art.pictures.desk.endings.props import tree
from art.pictures.desk.middle.scenery import (
    bowler,
    dilemma,
    ground,
    house,
    ladder,
    sky,
    waves,
    woman,
)
from art.svg import (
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
    within,
)


@dilemma
def the_viewing() -> Iterator[str]:
    """A family with a tape measure."""
    yield sky(darker(VIOLET, 0.45), centre=(140, 160)) + stars(280, 220, 60, 14)
    yield (
        path("M10 220V80a48 56 0 0 1 96 0V220z", INK)
        + eye(62, 74, 26, BRASS, look=1)
        + bowler(54, 30, 1.1, SLATE, turn=-10)
    )
    yield (
        path("M176 220V92a46 52 0 0 1 92 0V220z", darker(JADE, 0.45))
        + eye(218, 84, 24, look=-1)
        + line("M182 116q40 26 82 0", PAPER, 6, dash="0.1 8")
        + mirrored(path("M226 40l-20-12v22z", VERMILION), 226)
    )
    yield globe(140, 176, 62) + house(140, 117, 0.55) + clerk(116, 121, 0.24, PAPER, pose="cheer")
    yield (
        tentacle(70, 150, -70, 62, 16, 5, VIOLET, PAPER)
        + tentacle(208, 156, -110, 62, 16, -5, JADE, PAPER)
        + line("M84 142H196", BRASS, 7)
        + line("M86 140H196", INK, 2, dash="0.1 6")
    )
    for x in (28, 66, 140, 214, 252):
        yield path(f"M{x - 16} 222V204a16 18 0 0 1 32 0V222z", VIOLET, stroke=INK, width=1.3) + eye(
            x, 203, 10, BRASS
        )


@dilemma
def closing_credits() -> Iterator[str]:
    """The town watches from its seats."""
    yield sky(darker(INDIGO, 0.55), glow=darker(VERMILION, 0.05), horizon=190) + stars(280, 120, 30, 2)
    for row in range(9):
        y, half = 8 + row * 15, 36 + row * 5 + row * 7 % 4 * 6
        yield line(
            f"M132 {y}H{140 - half}", BRASS, 3 + row * 0.3, dash="18 8 9 8", opacity=0.4 + row * 0.07
        ) + line(f"M148 {y}H{146 + half}", PAPER, 3 + row * 0.3, dash="12 8 26 8", opacity=0.4 + row * 0.07)
    yield skyline(280, 192, darker(INDIGO, 0.6), height=32, seed=10) + ground(190, darker(INDIGO, 0.6))
    for x in range(22, 280, 47):
        yield (
            circle(x, 188, 10, INK)
            + bowler(x, 183, 0.56)
            + rect(x - 20, 196, 40, 34, VERMILION, 10, stroke=INK, width=2)
        )
    yield clerk(140, 198, 0.6, pose="point", glasses=PAPER) + mirrored(
        path("M0 0H26Q24 110 8 200H0z", darker(VERMILION, 0.2)), 140
    )


@dilemma
def effects_first() -> Iterator[str]:
    """The keys have landed and the piano is expected. A clerk waits with an umbrella."""
    yield (
        sky(darker(JADE, 0.1), centre=(120, 30), glow=PAPER, horizon=136)
        + cloud(44, 66, 0.8)
        + cloud(232, 44, 0.6)
        + ground(134, BRASS, darker(BRASS, 0.5))
    )
    piano = "M-44 14V-8H4Q20-8 26 0H44V14H38V32H33V14H-33V32H-38V14zM-40-8L20-34 22-30-26-8z"
    yield place(line(piano, INK, 1.6, dash="3 4"), 122, 60, turn=-12) + line(
        "M122 100v22l-7-8M122 122l7-8", VERMILION, 3
    )
    for x, y, scale in ((116, 180, 1), (32, 146, 0.36), (244, 146, 0.4), (174, 140, 0.24), (24, 204, 0.4)):
        rim = outlined("M-78 14L-60-14-46-8-30-22-8-14 14-24 30-14 52-18 78 14Q0 40-78 14z", WOOD) + ellipse(
            0, 2, 54, 15, INK
        )
        yield place(rim, x, y, scale)
    yield from (
        place(outlined("M-3-10H3V10H-3z", PAPER), x, y, turn=x * 7)
        for x, y in ((76, 146), (96, 136), (148, 142), (166, 160))
    )
    yield (
        clerk(226, 208, 0.9, pose="carry", flip=True, glasses=PAPER, tie=VERMILION)
        + line("M197 162V106", INK, 2)
        + outlined("M167 116a32 24 0 0 1 64 0q-8-7-16 0q-8-7-16 0q-8-7-16 0q-8-7-16 0z", VERMILION)
    )


@dilemma
def split_horizon() -> Iterator[str]:
    """Sky and land part company, and a clerk arrives with a needle."""
    yield (
        sky(INDIGO, centre=(220, 110), glow=lighter(INDIGO, 0.5), horizon=120)
        + ground(118, JADE, darker(JADE, 0.6))
        + path("M116 118Q200 104 280 44V186Q200 134 116 118z", INK)
    )
    yield from (
        circle(x, y, r, CARD, stroke=MANILA, width=1.4)
        for x, y, r in (
            (166, 118, 10),
            (188, 114, 15),
            (214, 106, 18),
            (268, 86, 24),
            (242, 100, 21),
            (206, 132, 17),
            (270, 142, 28),
            (236, 140, 23),
            (250, 174, 16),
            (218, 186, 9),
        )
    )
    yield (
        eye(252, 116, 13, white=MANILA)
        + join(line(f"M{x} 111l8 14M{x + 8} 111l-8 14", VERMILION, 2.4) for x in range(4, 116, 16))
        + line("M128 114q-4-16 8-20M150 108q-4-16 10-22M132 122q-2 12 8 14", VERMILION, 2.4)
    )
    yield (
        house(26, 166, 0.7)
        + tree(62, 156, 0.8, darker(JADE))
        + clerk(108, 210, 0.8, pose="point", glasses=PAPER)
    )
    yield outlined("M120 200L166 110q8-6 6 5z", STEEL) + line(
        "M167 116Q190 190 160 200T186 214", VERMILION, 2
    )


@dilemma
def closing_down_sale() -> Iterator[str]:
    """The mountains, cut down and ticketed. One is already in a trolley."""
    yield sky(darker(BRASS, 0.05), centre=(140, 110), glow=PAPER, horizon=164) + line(
        "M34 126L80 36 126 126M150 120L198 22 246 120", INK, 1.6, dash="4 5"
    )
    yield (
        outlined("M10 170L34 126H126L150 170z", INDIGO)
        + outlined("M126 170L150 120H246L272 170z", darker(INDIGO, 0.25))
        + ground(168, darker(JADE, 0.2), INK)
    )
    tag = (
        outlined("M0 0L15 12V52H-15V12z", VERMILION)
        + circle(0, 10, 2.4, PAPER)
        + line("M8 22L-8 44", PAPER, 3)
        + ring(-6, 25, 3.4, PAPER, 2.2)
        + ring(6, 41, 3.4, PAPER, 2.2)
    )
    yield (
        place(tag, 54, 126, 0.9, turn=12)
        + place(tag, 226, 120, 0.9, turn=-14)
        + cloud(140, 40, 0.7, CARD)
        + place(tag, 140, 38, 0.6, turn=6)
    )
    yield within(
        outlined("M106 178L140 108 176 178z", VIOLET), path("M120 100H160V140l-10-6-8 10-8-10-14 6z", CARD)
    )
    yield (
        line("M86 158h12l12 38h62l10-30H102M106 181H177M122 166l4 30M142 166v30M162 166l-4 30", STEEL, 3)
        + circle(118, 205, 6, PAPER)
        + circle(166, 205, 6, PAPER)
        + tentacle(-6, 206, -14, 124, 24, -5, INK, MANILA)
    )


@dilemma
def specimens_return() -> Iterator[str]:
    """Back behind bars, with the key on the inside."""
    yield (
        sky(darker(VERMILION, 0.3), centre=(120, 110), glow=VERMILION, horizon=196)
        + ground(196)
        + rect(24, 40, 184, 156, darker(BRASS, 0.4))
    )
    for x, top, half, colour in (
        (64, 56, 32, VIOLET),
        (164, 62, 36, INK),
        (114, 84, 30, JADE),
        (56, 136, 24, INK),
        (172, 140, 26, VIOLET),
        (112, 156, 20, VERMILION),
    ):
        yield path(
            f"M{x - half} 196V{top + half}a{half} {half} 0 0 1 {half * 2} 0V196z",
            colour,
            stroke=INK,
            width=1.3,
        )
        yield mirrored(
            circle(x - half / 3, top + half * 0.8, half / 3.4, PAPER)
            + circle(x - half / 3, top + half * 0.68, half / 9, INK),
            x,
        ) + drop(x + half * 0.8, top + 6, 0.6, ICE)
    yield from (line(f"M{x} 40V196", STEEL, 3) for x in range(26, 210, 26))
    yield (
        rect(16, 30, 200, 12, INK, 3)
        + rect(16, 192, 200, 10, SLATE, 3)
        + padlock(206, 112, 1.3)
        + padlock(206, 160, 1)
        + padlock(206, 72, 1)
        + key(134, 140, 0.5, turn=40)
    )
    yield clerk(248, 204, 0.95, flip=True, pose="point", glasses=PAPER, tie=VERMILION)


@dilemma
def the_guarantor() -> Iterator[str]:
    """Two hens, brought to a very high counter."""
    yield (
        sky(darker(INDIGO, 0.2), centre=(110, 130), glow=lighter(INDIGO, 0.5), horizon=198)
        + stars(280, 90, 30, 4)
        + ground(200)
    )
    yield (
        path("M186 70V40a42 36 0 0 1 84 0V70z", INK)
        + eye(224, 38, 24, BRASS, look=-1, lid=darker(VIOLET, 0.3))
        + outlined("M176 72H280V202H176z", darker(WOOD, 0.2))
        + rect(168, 64, 112, 10, BRASS, 2)
        + globe(228, 132, 32)
        + tentacle(190, 64, 170, 76, 14, -6, INK, MANILA)
    )
    hen = join(
        line("M-3 10v9h4M5 10v9h4", BRASS, 2)
        + path("M7-22q0-8 4-4q3-6 5 0q5-2 2 5zM19-17l7 3-7 3z", VERMILION),
        outlined("M-22-16Q-10-4 4-8Q4-24 14-22T20-6Q20 12 0 12T-22-16z", CARD)
        + circle(14, -16, 1.4, INK)
        + line("M-10-2q6 10 16 2", MANILA, 2),
    )
    yield (
        woman(84, 206, 1.2, darker(VERMILION, 0.3), arms="M8-68L20-56 38-62M-8-68L-20-54-34-58")
        + path("M72 120L84 148 98 120z", MANILA)
        + circle(77, 100, 6, PAPER)
        + circle(88, 106, 2.4, PAPER)
    )
    yield place(hen, 132, 110, 1.1) + place(hen, 40, 116, 1)


@dilemma
def first_aid() -> Iterator[str]:
    """A small figure on a great curve, and the heart a long way down."""
    yield (
        sky(darker(INDIGO, 0.4), centre=(140, 90), glow=lighter(INDIGO, 0.3), horizon=130)
        + stars(280, 80, 40, 7)
        + line("M0 44H64l8-16 10 32 8-16H190l8-24 10 44 8-20H280", lighter(JADE, 0.3), 2.4)
    )
    yield (
        circle(140, 340, 232, JADE)
        + within(
            circle(140, 340, 222, darker(WOOD, 0.35)),
            rings(140, 172, WOOD, gap=18),
            halftone(0, 160, 280, 64, INK),
        )
        + heart(140, 172, 3.2)
        + line("M140 116v22", PAPER, 2.4, dash="3 5")
    )
    yield (
        line("M98 105H118L112 84", PAPER, 10)
        + line("M112 82L134 70", PAPER, 17)
        + line("M137 72L140 104", PAPER, 6)
        + ellipse(141, 106, 7, 3, MANILA)
        + circle(150, 60, 8, MANILA)
        + path("M141 58q4-12 16-6l6 6z", darker(JADE, 0.2))
        + drop(162, 74, 0.5, ICE)
    )
    yield (
        rect(176, 96, 24, 16, darker(JADE, 0.3), 2, stroke=PAPER, width=1)
        + line("M188 100v8M184 104h8", PAPER, 2.6)
        + place(house(0, 0, 0.55), 36, 134, turn=-26)
        + tree(246, 135, 0.9, JADE, 27)
    )


@dilemma
def excess_weight() -> Iterator[str]:
    """She waves from the quay, standing by her scales."""
    yield (
        sky(darker(VERMILION, 0.35), centre=(200, 130), glow=BRASS, horizon=160)
        + tentacle(0, 160, -84, 190, 36, 6, darker(VERMILION, 0.7), VERMILION)
        + waves(156, darker(INDIGO, 0.2), PAPER, span=14)
    )
    yield (
        rect(196, 66, 18, 40, VERMILION, stroke=INK, width=1.3)
        + cloud(186, 60, 0.6, INK)
        + outlined("M168 98H246V126H168z", PAPER)
        + join(circle(x, 110, 4, INDIGO) for x in range(180, 240, 18))
    )
    yield from (clerk(x, 146, 0.3 + x % 3 * 0.03, hat=x % 2 == 0) for x in range(146, 272, 11))
    yield (
        outlined("M136 138H278L260 174H146z", INK)
        + line("M142 148H270", PAPER, 2.4)
        + waves(170, INDIGO, PAPER, span=20)
        + waves(198, darker(INDIGO, 0.5))
    )
    yield (
        rect(0, 180, 112, 9, MANILA)
        + line("M14 190V220M56 190V220M100 190V220", INK, 8)
        + line("M34 176V128", STEEL, 5)
        + rect(20, 174, 34, 6, STEEL)
        + circle(34, 118, 15, PAPER, stroke=INK, width=2.4)
        + line("M34 118V107", VERMILION, 2)
    )
    yield (
        woman(80, 180, 0.9, arms="M-8-68L-13-44M8-68L20-80 24-96")
        + rect(73, 96, 16, 5, PAPER, 2)
        + outlined("M100 90l14-8 2 12z", PAPER)
    )


@dilemma
def proof_of_spring() -> Iterator[str]:
    """Above, what is left. Below, a flower is being handed round."""
    yield (
        sky(darker(VIOLET, 0.4), glow=VIOLET, horizon=84)
        + eye(204, 30, 26)
        + tentacle(130, 86, -100, 84, 16, -6)
        + tentacle(262, 86, -90, 70, 14, -6)
        + line("M24 84V44M24 62L12 48M24 54l12-14", INK, 3)
        + ground(82)
    )
    yield (
        within(
            path("M44 210V140q0-36 40-36H226q40 0 40 36V210z", BRASS),
            rings(146, 146, lighter(BRASS, 0.3), gap=16),
            halftone(40, 170, 230, 44, darker(BRASS, 0.3), 4),
        )
        + rect(58, 80, 26, 34, darker(BRASS, 0.4))
        + ladder((71, 210), (71, 72), MANILA)
    )
    yield (
        clerk(106, 210, 0.92, darker(JADE, 0.4), pose="carry", glasses=PAPER)
        + path("M92 186l5-8 3 9 6-6 2 7z", BRASS)
        + line("M138 162Q146 152 146 138", darker(JADE, 0.1), 2.6)
    )
    yield join(
        circle(*polar(146, 132, 8, angle), 6, CARD, stroke=INK, width=0.8) for angle in range(0, 360, 60)
    ) + circle(146, 132, 5, VERMILION)
    yield (
        clerk(174, 210, 0.5, pose="cheer", hat=False)
        + woman(204, 210, 0.54, VERMILION, flip=True, arms="M8-68L28-82M-8-68L-14-46")
        + clerk(236, 210, 0.44, INDIGO, pose="point", flip=True, hat=False)
    )
