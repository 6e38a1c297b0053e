"""Omens that arrive through the proper channels."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
    mix,
)
from art.parts import (
    backdrop,
    clerk,
    cloud,
    eye,
    halftone,
    hand,
    skyline,
    stars,
    tentacle,
    wax_seal,
)
from art.pictures.desk.bills.motifs import (
    arrow,
    candle,
    drop,
    outlined,
)
from art.pictures.desk.early.props import face, pen
from art.pictures.desk.endings.props import tree
from art.pictures.desk.middle.scenery import (
    bowler,
    dilemma,
    ground,
    house,
    sky,
    top_hat,
    waves,
)
from art.registry import DILEMMA
from art.svg import (
    NONE,
    arc,
    circle,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    rect,
    ring,
    within,
)


@dilemma
def volcanos_will() -> Iterator[str]:
    """The testator has its reading glasses on, and the heirs live below."""
    yield (
        sky(darker(VERMILION, 0.15), centre=(120, 50), glow=BRASS, horizon=186)
        + cloud(128, 34, 1.1, INK)
        + cloud(84, 22, 0.6, INK)
    )
    yield path("M0 190L94 52H146L250 190z", darker(VIOLET, 0.55)) + path(
        "M94 50H146L156 68q-8 14-12 0q-4 30-12 6q-8-10-12 4q-8 18-12-4q-10 6-22-8z", BRASS
    )
    yield mirrored(
        eye(102, 112, 14, lid=darker(VIOLET, 0.2), look=0.8) + ring(102, 112, 16, BRASS, 2), 120
    ) + line("M110 144q10-6 20 0", INK, 3)
    will = (
        outlined("M-30-44H30V44H-30z", PAPER)
        + line("M-20-28H20M-20-17H20M-20-6H20M-20 5H6", INK, 2.4)
        + rect(-35, -50, 70, 10, MANILA, 5, stroke=INK, width=1.2)
        + wax_seal("threat", 10, 28, 13, VERMILION)
    )
    yield place(will, 222, 100, turn=9) + path("M0 186Q140 168 280 186V220H0z", darker(JADE, 0.3))
    yield from (
        house(x, y, 0.72) for x, y in ((34, 206), (76, 198), (118, 208), (162, 198), (204, 208), (246, 202))
    )


@dilemma
def spreading_yawn() -> Iterator[str]:
    """Along the shore, and under it."""
    yield sky(lighter(INDIGO, 0.2), glow=MANILA, horizon=96)
    for index, x in enumerate(range(32, 280, 54)):
        yawner = face((PAPER, MANILA, lighter(WOOD, 0.45))[index % 3], shut=True) + ellipse(
            0, 17, 5 + index, 4 + index * 1.3, INK
        )
        yield (
            path(f"M{x - 24} 100q0-28 24-28t24 28z", (INK, VERMILION, darker(JADE))[index % 3])
            + place(yawner, x, 50, 0.82, turn=index % 2 * 14 - 7)
            + bowler(x, 35, 0.72, turn=index % 2 * 14 - 7)
        )
    yield waves(94, darker(JADE, 0.15), PAPER) + halftone(0, 110, 280, 100, darker(JADE, 0.6))
    yield (
        mirrored(tentacle(62, 214, -122, 130, 28, 6, INK, JADE), 140)
        + path("M52 220C50 84 230 84 228 220z", INK)
        + mirrored(line("M100 146q12-10 24 0", PAPER, 3.4), 140)
    )
    yield (
        ellipse(140, 190, 34, 32, darker(VERMILION, 0.2))
        + path("M116 168l7 12 5-18 6 14 6-18 6 18 6-14 5 18 7-12Q140 148 116 168z", PAPER)
        + ellipse(140, 214, 20, 12, lighter(VERMILION, 0.3))
    )


@dilemma
def tea_ring() -> Iterator[str]:
    """The cup is lifted, and there are already boats on the ring."""
    yield backdrop(DILEMMA, darker(WOOD, 0.2))
    roads = line(
        "M10 110Q90 130 140 100T280 130M70 40Q100 140 60 220M200 40Q190 150 240 220",
        VERMILION,
        1.8,
        dash="6 3",
    )
    yield within(
        outlined("M28 60H252L274 208H6z", MANILA),
        path("M0 50H120Q130 100 70 110T0 170zM280 120Q200 140 190 220H280z", lighter(JADE, 0.2)),
        roads,
        line("M103 60L96 208M177 60L184 208", darker(MANILA, 0.2), 1),
    )
    yield ellipse(128, 152, 72, 36, NONE, stroke=WOOD, width=18) + join(
        line(f"M{x} {y}q3 3 6 0q3 3 6 0", PAPER, 1.2)
        for x, y in ((50, 150), (86, 122), (130, 114), (176, 128), (122, 186), (152, 184))
    )
    boat = outlined("M-13-5H13L8 2H-8z", INK) + outlined("M0-7V-28L14-7z", CARD)
    yield (
        place(boat, 84, 182)
        + place(boat, 186, 170, 0.8)
        + house(118, 160, 0.55)
        + house(146, 158, 0.45)
        + tree(36, 126, 0.8, darker(JADE))
        + tree(244, 190, 0.9, darker(JADE))
        + line("M60 134q-6-8 0-14t0-14M104 106q-5-7 0-12t0-12", CARD, 2.4)
    )
    cup = (
        ring(40, -4, 14, PAPER, 6)
        + within(outlined("M-38-26H38Q36 26 18 30H-18Q-36 26-38-26z", PAPER), rect(-40, -10, 80, 9, INDIGO))
        + ellipse(0, -26, 38, 7, WOOD, stroke=INK, width=1.3)
    )
    yield hand(258, 44, 0.7, MANILA, turn=-98) + place(cup, 168, 54, turn=-8) + drop(160, 100, 0.9, WOOD)


@dilemma
def hats_off() -> Iterator[str]:
    """Bronzes on their plinths, and a shadow coming up the avenue."""
    yield (
        sky(darker(VIOLET, 0.3), centre=(290, 150), glow=BRASS, horizon=180)
        + stars(280, 90, 30, 9)
        + skyline(280, 182, darker(VIOLET, 0.4), height=26, seed=3, windows=None)
        + ground(180, darker(VIOLET, 0.6))
    )
    yield path("M280 184L150 200 200 202 120 214 280 220z", INK)
    for x, y, scale in ((218, 186, 0.55), (150, 196, 0.82), (54, 216, 1.25)):
        figure = clerk(0, -42, 1, lighter(JADE, 0.1), pose="carry", hat=False, glasses=INK) + top_hat(
            38, -98, 0.56, darker(JADE, 0.2), turn=170
        )
        plinth = (
            outlined("M-22-36H22V-6H-22z", STEEL)
            + outlined("M-27-43H27v8H-27zM-29-8H29V0H-29z", PAPER)
            + rect(-11, -27, 22, 11, BRASS)
        )
        yield place(figure + plinth, x, y, scale)
    yield path("M44 54q-2-14 10-12l4-6 6 3-4 3q0 12-16 12l-8-4z", PAPER)


@dilemma
def born_in_transit() -> Iterator[str]:
    """The nursery, under a departures board."""
    yield (
        sky(lighter(JADE, 0.1), centre=(140, 130))
        + ground(198)
        + line("M84 0V16M196 0V16", INK, 3)
        + rect(62, 14, 156, 54, INK, 4, stroke=BRASS, width=2)
    )
    yield from (line(f"M76 {y}H168", BRASS, 6, dash="0.1 9") + arrow(196, y, -30, 0.42) for y in (27, 41, 55))
    for x, colour in ((44, VERMILION), (134, INDIGO), (224, VIOLET)):
        yield (
            outlined(f"M{x - 24} 112a24 24 0 0 1 48 0V150q0 26-24 26t-24-26z", PAPER)
            + circle(x, 112, 17, lighter(VERMILION, 0.62))
            + line(f"M{x - 23} 130l44 26M{x + 23} 130l-22 13", MANILA, 2)
        )
        yield (
            mirrored(circle(x - 6, 110, 2, INK) + line(f"M{x - 11} 106h8", INK, 1.4), x)
            + circle(x, 120, 4, BRASS, stroke=INK, width=1)
            + bowler(x, 98, 0.62, turn=x % 7 * 4 - 10)
        )
        yield (
            line(f"M{x - 30} 164q30 30 60 0M{x - 18} 200l18-20 18 20", INK, 4)
            + line(f"M{x + 22} 164v-9h14v9", INK, 2.6)
            + rect(x + 10, 163, 38, 30, colour, 4, stroke=INK, width=1.4)
            + circle(x + 22, 180, 5, PAPER)
            + rect(x + 32, 169, 10, 7, BRASS)
        )


@dilemma
def unsafe_number() -> Iterator[str]:
    """Propped up, with the rainbow still on it."""
    yield sky(INDIGO, centre=(140, 110), glow=lighter(INDIGO, 0.55), horizon=196) + ground(196)
    for band, colour in enumerate(
        (VERMILION, mix(VERMILION, BRASS, 0.6), MANILA, JADE, lighter(INDIGO), darker(INDIGO), VIOLET)
    ):
        yield path(arc(140, 62, 54 - band * 5, 180, 360), NONE, stroke=colour, width=5.2)
    yield line("M84 92L58 198M84 140L70 150M180 124L232 198M206 160L168 198", WOOD, 6)
    yield within(
        outlined("M72 60H208V86L150 198H108L166 94H72z", PAPER),
        halftone(70, 120, 140, 80, MANILA, 4),
        line("M150 110l14 8-6 8 16 6 8-4M120 60l6 14-8 8 4 12M126 164l12 4 2 10 16 2", INK, 2.4),
        circle(204, 84, 12, JADE),
        circle(190, 96, 7, JADE),
    )
    yield (
        path("M196 150l9 3-3 8-8-3zM168 182l8 4-6 8-5-5z", PAPER)
        + clerk(30, 204, 0.8, pose="point", hat=False, glasses=PAPER)
        + path("M21 136a9 10 0 0 1 18 0h3v2H18v-2z", BRASS)
    )
    yield from (
        outlined(f"M{x - 9} 212l9-28 9 28z", VERMILION) + line(f"M{x - 3} 199h6", PAPER, 4)
        for x in (96, 186, 254)
    )


@dilemma
def prize_crossword() -> Iterator[str]:
    """Everything is filled in but one column, and the black squares are impatient."""
    yield (
        sky(darker(VIOLET, 0.2), centre=(140, 110))
        + mirrored(tentacle(70, 170, 200, 120, 24, 7, INK, MANILA), 140)
        + outlined("M56 22H224V200H56z", PAPER)
    )
    for row, cells in enumerate(("..#.?.", "#...?#", "..#.?.", ".#..?.", "....?#", "#..#..")):
        for column, cell in enumerate(cells):
            x, y = 65 + column * 25, 36 + row * 25
            yield rect(x, y, 25, 25, {"#": INK, "?": BRASS, ".": CARD}[cell], stroke=INK, width=1.4)
            if cell == "#":
                yield eye(x + 12.5, y + 12.5, 10, look=1 if column < 4 else -1)
            if cell == ".":
                rune = (
                    "M0 0q4-2 3 2t-7 0t4-8t7 6",
                    "M-5-6Q8-4 0 2T5 7",
                    "M-6 4q3-14 6-4t6-4M0 6v.1",
                    "M-6-4H6M-3-4q4 8-2 10M3-4q-3 10 4 8",
                )[(row + column * 3) % 4]
                yield place(line(rune, INDIGO, 1.8), x + 12.5, y + 12.5)
    yield pen(178, 152, 0.7, turn=128) + candle(30, 214, 30)
