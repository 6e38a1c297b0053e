"""Politics, money and entertainment in the capital."""

import random
from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, SLATE, STEEL, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, cloud, eye, folder, halftone, hand, rings, rosette, sheet, skyline, tentacle
from art.pictures.desk.middle.scenery import (
    HEIGHT,
    WIDTH,
    bowler,
    coin,
    dilemma,
    ground,
    ladder,
    sky,
    top_hat,
    woman,
)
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
    polar,
    rect,
    ring,
    transform,
    within,
)


def _bunting(y: float, sag: float) -> Iterator[str]:
    yield line(f"M0 {y}Q140 {y + 2 * sag} 280 {y}", INK, 1.4)
    for index, x in enumerate(range(10, 280, 20)):
        along = x / WIDTH
        flag = path("M-7 0H7L0 15z", (VERMILION, PAPER, BRASS)[index % 3])
        yield place(flag, x, y + 4 * sag * along * (1 - along), turn=(0.5 - along) * sag * 1.6)


@dilemma
def by_election() -> Iterator[str]:
    """The winning candidate is a hole. It shakes hands and holds the baby."""
    yield sky(JADE, centre=(140, 120)) + skyline(280, 138, darker(JADE, 0.55), height=52, seed=8)
    yield from _bunting(16, 16)
    yield ground(136, MANILA, darker(BRASS, 0.25))
    yield ellipse(140, 168, 92, 31, darker(BRASS, 0.5)) + ellipse(140, 171, 88, 27, INK)
    yield line("M52 162l-16-4-10 5M228 174l18 5 10-4M196 195l10 9M84 194l-12 10", INK, 2)
    yield tentacle(102, 162, -122, 128, 20, -5, INK, PAPER, wave=-0.7)
    yield line("M182 162Q212 130 190 104", INK, 13) + line("M190 104Q178 88 194 80", INK, 9)
    yield line("M190 152Q206 128 190 108", PAPER, 3.4, dash="0.1 8")
    baby = ellipse(0, 0, 19, 10, PAPER) + circle(18, -5, 9, PAPER) + circle(19, -5, 6.4, MANILA)
    baby += circle(17, -7, 1, INK) + circle(22, -7, 1, INK) + circle(20, -2, 1.8, VERMILION)
    yield place(baby + line("M-4 10V-9", INK, 7), 198, 74, 1.15, turn=-18)
    yield top_hat(140, 118, 1.25, turn=-7)
    yield (
        eye(121, 166, 15, BRASS)
        + eye(159, 166, 15, BRASS)
        + path("M112 179Q140 187 168 179Q140 202 112 179z", PAPER)
    )
    yield rosette("pr", 202, 172, 19)
    yield woman(256, 180, 0.76, arms="M-8-68L8-86M8-68L24-88", flip=True)
    yield clerk(24, 192, 0.72, pose="cheer", glasses=PAPER, tie=VERMILION)


@dilemma
def shadow_market() -> Iterator[str]:
    """A man takes his coin while the buyer peels his shadow off the wall."""
    yield sky(BRASS, glow=lighter(BRASS, 0.5), horizon=186)
    grid = join(f"M{x} 0V186" for x in range(14, 280, 28)) + join(f"M0 {y}H280" for y in range(18, 186, 28))
    yield line(grid, darker(BRASS, 0.3), 0.8)
    yield line("M-4 132L22 98 38 110 64 58 80 72 108 34", VERMILION, 6) + path(
        "M98 28l24-10-4 26z", VERMILION
    )
    yield ground(184, darker(VERMILION, 0.1), darker(VERMILION, 0.6))
    yield path("M70 200L150 183H184L88 203z", INK) + line("M100 186l8 22", PAPER, 1.8, dash="4 4")
    yield place(transform(clerk(0, 0, pose="cheer"), "skewX(-9)"), 166, 185, 1.5)
    yield line("M222 50Q228 66 228 84", INK, 1.2)
    yield place(
        path("M0 0L13 12V44H-13V12z", PAPER) + coin(0, 27, 9) + circle(0, 8, 2, INK), 228, 80, turn=-12
    )
    yield hand(262, 30, 0.85, PAPER, turn=-112, sleeve=darker(VIOLET, 0.3))
    scissors = (
        line("M-4-16L5 14M8-15L-6 13", STEEL, 3.4) + ring(7, 19, 5, INK, 2.6) + ring(-8, 18, 5, INK, 2.6)
    )
    yield place(scissors, 124, 198, turn=-84)
    yield clerk(74, 202, 0.98, INDIGO, pose="carry", flip=True, glasses=PAPER, tie=VERMILION)
    yield coin(40, 140, 8)
    for x, top in ((232, 142), (248, 134), (264, 146)):
        yield (
            rect(x - 6, top, 12, 196 - top, INK, 5) + rect(x - 6, 166, 12, 5, PAPER) + bowler(x, top + 2, 0.4)
        )


@dilemma
def classified_snow() -> Iterator[str]:
    """A redacted snowman under a cloud with a shredder's teeth."""
    yield sky(darker(INDIGO, 0.1), centre=(150, 130))
    yield skyline(280, 176, darker(INDIGO, 0.6), height=62, seed=2)
    chance = random.Random(4)
    for x in range(8, 280, 11):
        strip = f"M{x} {chance.uniform(34, 52):.0f}" + "q4 8 0 16t0 16" * 4
        yield line(strip, PAPER, 2.2, dash=f"{chance.randint(7, 14)} {chance.randint(22, 40)}")
    yield join(cloud(x, 40, 1.05, INK) for x in range(20, 290, 60))
    yield join(path(f"M{x} 39l5 9 5-9z", STEEL) for x in range(0, 280, 10))
    yield path("M0 176Q50 160 110 176T280 170V220H0z", PAPER) + halftone(0, 184, 280, 38, lighter(INDIGO), 5)
    yield line("M126 128L98 110m8 5l-2-12M198 128l26-20", INK, 3) + folder(234, 102, 0.5, turn=16)
    yield within(
        circle(162, 156, 44, PAPER, stroke=INK, width=2),
        line(join(f"M118 {y}h90" for y in range(132, 200, 9)), SLATE, 2, dash="12 4 6 4 18 4"),
        path("M130 138h38v7h-38zM156 156h44v7h-44zM126 174h30v7h-30z", INK),
    )
    yield circle(162, 94, 28, PAPER, stroke=INK, width=2) + rect(138, 85, 48, 11, INK)
    yield path("M162 98l-26 7 26 3z", VERMILION) + bowler(164, 72, 1.05, turn=7)
    yield line("M142 118Q162 128 184 117M180 120l8 24", VERMILION, 7)
    yield clerk(52, 198, 0.72, pose="carry", glasses=PAPER) + line("M74 162L60 118", INK, 2)
    yield place(
        path("M-34 0Q-28-26 0-26T34 0q-11-7-22 0q-12-7-24 0q-11-7-22 0z", VERMILION), 60, 122, turn=-15
    )


@dilemma
def parliament_egg() -> Iterator[str]:
    """The dome is hatching, with a civil servant sitting on it."""
    yield sky(VERMILION, centre=(140, 104), glow=BRASS, horizon=180)
    yield within(
        path("M140 58Q180 60 192 122Q196 166 140 166T88 122Q100 60 140 58z", PAPER),
        halftone(86, 110, 110, 56, MANILA, 5, weight=0.6),
        join(circle(x, y, r, JADE) for x, y, r in ((118, 78, 4), (164, 84, 3), (172, 140, 4), (104, 138, 3))),
        path("M104 112l12-12 8 5 12-13 12 10 12-6 16 18-12 14-10-4-12 12-12-9-12 4z", INK),
        line("M104 112l-8 6-8-6M176 114l8-6 8 6M136 92l-3-10 5-6", INK, 2),
    )
    yield eye(140, 113, 24, JADE)
    yield clerk(134, 76, 0.6, pose="sit", glasses=PAPER) + sheet(158, 42, 0.32, turn=14)
    yield ladder((226, 160), (174, 72), INK, 11)
    yield path("M0 220V164H36V134L46 116 56 134V164H72V154H208V164H224V134L234 116 244 134V164H280V220z", INK)
    yield line("M78 154Q140 168 204 148M74 146Q130 164 208 158M84 158l-16-16M196 158l18-16", BRASS, 2.6)
    yield path("M92 178L140 162 188 178z", PAPER) + rect(88, 204, 104, 4, PAPER)
    yield join(rect(x, 181, 6, 21, PAPER) for x in range(95, 185, 14))
    yield mirrored(
        join(rect(x, 178, 6, 14, BRASS, 3) for x in range(10, 80, 16)) + circle(46, 142, 5, BRASS), 140
    )


@dilemma
def angling_season() -> Iterator[str]:
    """A hook baited with money, and bankers rising to it."""
    yield sky(darker(JADE, 0.05), centre=(146, 96), glow=lighter(JADE, 0.55), horizon=210)
    yield skyline(280, 220, darker(JADE, 0.4), height=80, seed=5, windows=None)
    for left, top, w in ((-4, 62, 40), (34, 112, 30), (220, 100, 28), (246, 56, 40)):
        yield rect(left, top, w, 170, INK) + rect(left + 8, top - 10, w - 16, 12, INK)
        for x in range(left + 7, left + w - 4, 9):
            yield path(f"M{x} {top + 8}V220", NONE, stroke=BRASS, width=3.4, dash="6 6 6 18")
    yield line("M156 0V50", PAPER, 2) + cloud(66, 46, 1.1) + cloud(222, 38, 0.9)
    yield within(circle(156, 27, 12, PAPER, stroke=INK, width=2), rect(140, 12, 32, 15, VERMILION))
    yield ring(156, 50, 6, INK, 4) + line("M156 56V112a24 24 0 0 1-48 0V92", INK, 8)
    yield path("M103 98L106 72 122 104z", INK) + line("M154 62V110", STEEL, 1.6)
    bag = path("M-7 0L-13-12H13L7 0Q30 20 23 36Q0 46-23 36Q-30 20-7 0z", PAPER, stroke=INK, width=1.6)
    yield place(bag + line("M-8 0H8", VERMILION, 4) + coin(0, 23, 11), 132, 130, 0.9, turn=8)
    for x, y, turn in ((84, 214, 26), (194, 208, -38), (136, 246, 0)):
        banker = clerk(0, 0, pose="cheer", hat=False, glasses=PAPER, tie=VERMILION) + top_hat(0, -88, 0.45)
        yield place(banker, x, y, 0.66, turn=turn)
    yield clerk(54, 103, 0.42, pose="point") + clerk(232, 91, 0.42, pose="point", flip=True)


@dilemma
def screen_debut() -> Iterator[str]:
    """The leading lady reaches out of the screen and puts an arm round the stalls."""
    yield rect(0, 0, WIDTH, HEIGHT, darker(VERMILION, 0.7))
    yield within(
        rect(40, 22, 200, 128, PAPER),
        rings(140, 84, MANILA, gap=18, reach=140),
        halftone(40, 100, 200, 52, BRASS, 5),
        path("M96 150Q116 124 102 98Q90 40 140 38T178 98Q164 124 184 150z", JADE),
        tentacle(106, 146, -150, 84, 18, 7, JADE, PAPER),
        tentacle(174, 146, -30, 84, 18, -7, JADE, PAPER),
    )
    curls = (
        (102, 78, 11),
        (104, 58, 13),
        (120, 43, 14),
        (143, 38, 15),
        (165, 46, 14),
        (177, 62, 12),
        (178, 80, 10),
    )
    yield join(
        circle(x, y, r, BRASS) + line(arc(x, y, r / 2, 20, 290), darker(BRASS), 1.5) for x, y, r in curls
    )
    yield eye(140, 78, 25, VERMILION, lid=VIOLET) + line(
        "M122 77l-6-6M131 76l-4-9M149 76l4-9M158 77l6-6", INK, 1.6
    )
    yield path("M124 108Q134 97 140 103Q146 97 156 108Q140 124 124 108z", VERMILION) + line(
        "M127 108H153", INK, 1.2
    )
    yield join(circle(*polar(140, 106, 32, angle), 3.6, PAPER) for angle in range(38, 150, 13))
    curtain = within(
        path("M0 0H58Q56 80 22 116Q34 140 32 170H0z", VERMILION),
        line("M14 0Q16 70 8 116V170M30 0Q30 70 14 116M44 0Q44 70 18 116l4 54", darker(VERMILION), 2.4),
    )
    yield mirrored(curtain + line("M0 118H24", BRASS, 5), 140)
    yield join(circle(x, 2, 18, darker(VERMILION, 0.2), stroke=BRASS, width=2) for x in range(14, 280, 28))
    limbs = ((112, 140, 130, 6), (168, 40, 130, -6), (130, 96, 70, 6), (150, 84, 70, -6))
    yield halftone(0, 152, 280, 40, VERMILION, 5, up=True)
    yield join(tentacle(x, 142, a, n, 20, c, JADE, PAPER) for x, a, n, c in limbs)
    for x in (26, 83, 140, 197, 254):
        yield circle(x, 190, 11, BRASS) + ellipse(x, 214, 22, 15, BRASS) + bowler(x, 186, 0.62)
        yield rect(x - 26, 205, 52, 30, darker(VERMILION, 0.3), 10, stroke=INK, width=2)
