"""The sky and its fittings."""

from collections.abc import Iterator

from art.inks import (
    BLACK,
    BRASS,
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
from art.parts import clerk, cloud, eye, halftone, hand, rings, skyline, sparkle, stars
from art.pictures.desk.middle.scenery import HEIGHT, WIDTH, coin, dilemma, ground, sky, woman
from art.svg import NONE, circle, cut, ellipse, join, line, mirrored, path, place, polar, rect, within


@dilemma
def moon_repossessed() -> Iterator[str]:
    """The moon, parcelled and labelled, on a crane hook."""
    yield sky(darker(INDIGO, 0.5), centre=(140, 108), glow=darker(INDIGO, 0.1), horizon=200) + stars(
        280, 150, 50, 3
    )
    yield within(
        circle(140, 112, 62, PAPER),
        join(circle(x, y, r, MANILA) for x, y, r in ((104, 110, 6), (128, 62, 7), (92, 92, 4))),
        eye(114, 84, 15, INDIGO, white=lighter(INDIGO, 0.7), look=-0.7),
        path("M70 132L98 124 108 110 126 108 134 88 148 82 150 44H210V180H70z", BRASS, stroke=INK, width=1.4),
        halftone(76, 116, 130, 62, darker(BRASS, 0.5), 5),
        line("M160 76l20 8m-66 52l-12 16m70-50l20-2", darker(BRASS, 0.5), 1.4),
    )
    yield line("M140 50Q166 112 140 174M78 116Q140 142 202 116", VERMILION, 3.6)
    yield line("M153 128q-26-20-22-4t22 4q24-22 22-6t-22 6l-12 20m12-20l42 18", VERMILION, 2.8)
    label = path("M0 0L10-12H46V12H10z", PAPER, stroke=INK, width=1.2) + line("M16-4h22m-22 8h14", INK, 2)
    yield place(label, 194, 145, turn=28)
    yield (
        line("M133 0V22M147 0V22", STEEL, 2) + rect(126, 14, 28, 18, VERMILION, 8) + circle(140, 23, 3.4, INK)
    )
    yield line("M140 32v6a8 8 0 1 1-8 9", STEEL, 4.4)
    yield skyline(280, 208, height=26, seed=14) + ground(206) + path("M14 208V190H76V208z", INK)
    wolf = "M0 0Q-2-16 10-26L12-38 8-44 16-43 30-54 31-47 27-44 33-44 23-32 24 0zM2-1Q-16 0-18-14Q-8-6 2-8z"
    yield place(path(wolf, INK), 34, 191, 0.95)


@dilemma
def stars_unscrewed() -> Iterator[str]:
    """The stars are light bulbs, and half of the sky is already bare sockets."""
    yield sky(darker(VIOLET, 0.62), glow=darker(VIOLET, 0.15), horizon=196)
    socket = line("M0-200V-20", SLATE, 1.4) + rect(-6, -24, 12, 12, SLATE, 2)
    bulb = path("M-6-13H6Q6-8 11-4a15 15 0 1 1-22 0Q-6-8-6-13z", BRASS) + sparkle(0, 6, 12)
    glow = circle(0, 6, 34, BRASS, opacity=0.12) + circle(0, 6, 24, BRASS, opacity=0.2)
    yield line("M156 56L204 92 250 64 256 128 212 146 204 92", PAPER, 1, dash="2 5")
    yield join(place(socket, x, y, 0.9) for x, y in ((20, 70), (46, 108), (70, 54), (100, 84)))
    for x, y, scale in ((256, 124, 0.62), (212, 142, 0.55), (250, 60, 0.8), (204, 88, 0.9), (158, 50, 1.3)):
        yield place(glow + socket + bulb, x, y, scale)
    yield ground(194)
    yield line("M92 196L114 130H130L152 196M98 180h48m-43-16h38m-33-17h28", PAPER, 3.4)
    yield clerk(120, 129, 0.8, VERMILION, pose="point", hat=False) + circle(121, 63, 6, PAPER)
    yield path("M114 61q2-10 12-6l6 5z", INK) + circle(152, 65, 3.4, PAPER)
    yield join(
        place(bulb, x, y, 0.55, turn=t) for x, y, t in ((30, 164, 150), (62, 165, 215), (46, 158, 185))
    )
    yield rect(18, 168, 58, 28, MANILA, stroke=INK, width=1.4) + line("M18 177h58m-58 9h58", INK, 1.2)
    yield clerk(184, 196, 0.46, pose="case", flip=True, glasses=PAPER)


@dilemma
def metered_sun() -> Iterator[str]:
    """A cashier on a ladder puts her last coin into a sun that is running down."""
    yield sky(darker(VERMILION, 0.66), glow=darker(VERMILION, 0.2), horizon=196) + stars(280, 100, 24, 9)
    yield join(circle(180, 96, radius, BRASS, opacity=0.16) for radius in (112, 96, 82))
    yield within(
        circle(180, 96, 70, BRASS),
        halftone(108, 92, 144, 76, VERMILION, 6, weight=0.56),
    )
    yield path("M144 84a38 38 0 0 1 76 0z", PAPER, stroke=INK, width=3) + path(
        "M182 84H146a36 36 0 0 1 7-21z", VERMILION
    )
    yield join(line([polar(182, 84, 27, a), polar(182, 84, 33, a)], INK, 2) for a in range(234, 360, 22))
    yield line("M182 82L154 73", INK, 3.4) + circle(182, 83, 5, INK)
    yield rect(126, 94, 20, 36, PAPER, 3, stroke=INK, width=2) + rect(133, 99, 6, 26, INK, 2)
    yield line("M160 104q9 8 18 0M198 104q9 8 18 0M178 130q10-6 20 0", INK, 3)
    yield cloud(236, 160, 1.1, darker(VERMILION, 0.6)) + cloud(140, 172, 0.8, darker(VERMILION, 0.6))
    yield skyline(280, 204, height=26, seed=21, windows=None) + ground(200)
    yield line("M56 202L70 166H90L104 202M61 190h38m-34-12h30", PAPER, 3)
    yield woman(80, 165, 0.86, PAPER, arms="M-8-68L-20-56-32-60M8-68L26-62 42-62") + coin(123, 110, 8)
    yield path("M73 97Q70 82 87 89Q78 90 78 98z", INK) + circle(73, 88, 4.4, INK)
    yield path("M40 130Q34 114 42 113H58Q66 114 60 130L50 122z", JADE) + line(
        "M39 131L50 122 61 131", BRASS, 2.4
    )
    moth = mirrored(path("M0 0Q-12-12-10 0Q-8 8 0 2z", MANILA))
    yield place(moth, 34, 150, 0.8, turn=-30)


@dilemma
def load_bearing_staff() -> Iterator[str]:
    """The sky has come down like a ceiling, and rests on one man on a roof."""
    yield rect(0, 0, WIDTH, HEIGHT, darker(VERMILION, 0.25)) + rings(150, 140, VERMILION)
    yield halftone(0, 120, 280, 76, BRASS, weight=0.6) + rect(0, 194, 280, 26, BRASS)
    yield path("M-4 40L150 104 284 30V0H-4z", darker(INDIGO, 0.1), stroke=INK, width=2)
    yield within(
        path("M-4 28L150 92 284 18V-4H-4z", darker(INDIGO, 0.62), stroke=PAPER, width=1.5),
        halftone(0, 0, 280, 70, NIGHT, up=True),
        stars(280, 96, 60, 5),
        cut(circle(196, 36, 16, PAPER), circle(204, 31, 14, BLACK)),
        sparkle(96, 40, 8, BRASS) + sparkle(128, 24, 5),
        line("M150 92l-6-18 9-12-7-16 6-14M144 74l-14-6M153 62l14-2", PAPER, 1.6),
    )
    yield sparkle(84, 102, 7) + sparkle(214, 96, 6) + sparkle(226, 126, 4)
    yield line("M84 82v9M214 76v10M226 108v8", PAPER, 1.2)
    yield skyline(280, 220, darker(VERMILION, 0.65), height=48, seed=4)
    yield line("M130 97L124 114 140 122H160L176 114 170 95", INK, 8) + circle(150, 112, 8.5, INK)
    yield path("M137 118H163L160 146H140z", INK) + line(
        "M144 144L128 154 134 174h-7M156 144L172 154 166 174h7", INK, 9
    )
    yield (
        circle(146.5, 112, 2, PAPER)
        + circle(153.5, 112, 2, PAPER)
        + line("M144 122v22m12-22v22", VERMILION, 2.4)
    )
    yield path("M84 220V202H74L104 178H196L226 202H216V220z", INK) + line(
        "M96 190H204", SLATE, 1.4, dash="7 4"
    )
    yield rect(188, 168, 9, 10, PAPER, 1) + line("M197 171h3v4h-3M192 164q-3-4 0-7", PAPER, 1.5)


@dilemma
def planet_stocktake() -> Iterator[str]:
    """An abacus strung with planets, and dotted rings where the rest should be."""
    yield sky(darker(JADE, 0.55), centre=(150, 104))
    yield rect(50, 32, 198, 146, NIGHT, 5) + place(stars(190, 140, 50, 2), 54, 34)
    yield line("M50 62H248M50 106H248M50 150H248", STEEL, 2)
    planets = (
        (68, 62, 8, MANILA),
        (91, 62, 13, BRASS),
        (120, 62, 15, INDIGO),
        (146, 62, 10, VERMILION),
        (80, 106, 22, MANILA),
        (134, 106, 17, BRASS),
        (72, 150, 14, JADE),
        (101, 150, 14, VIOLET),
    )
    for x, y, radius, colour in planets:
        shade = halftone(x - radius, y - 3, 2 * radius, radius + 5, darker(colour, 0.55), 4)
        yield within(circle(x, y, radius, colour), shade)
    yield path("M112 52l10-2 4 7-7 4 2 9-7-4z", JADE) + line("M62 98h36M60 106h14m12 0h14", VERMILION, 3)
    yield place(line("M-16-5C-44 2-20 10 0 8S44-4 16-6", PAPER, 2.6), 134, 106, turn=-18)
    for x, y, radius in ((222, 62, 14), (218, 106, 18), (194, 150, 11), (224, 150, 14)):
        yield circle(x, y, radius, NIGHT, stroke=VERMILION, width=2.6, dash="5 4")
    yield rect(50, 32, 198, 146, NONE, 5, stroke=BRASS, width=8) + path(
        "M62 180h20l6 14H56zM216 180h20l6 14H210z", BRASS
    )
    yield ground(192) + hand(158, 196, 0.78, turn=-34, sleeve=VERMILION)
    yield clerk(22, 198, 0.6, PAPER, pose="cheer", glasses=INK)


@dilemma
def distance_abolished() -> Iterator[str]:
    """Saturn wedged in the high street, with a bus waiting."""
    yield sky(darker(VIOLET, 0.55), centre=(146, 104)) + stars(280, 110, 40, 11)
    yield place(ellipse(0, 0, 118, 24, NONE, stroke=PAPER, width=13), 146, 108, turn=-15)
    for left, top, w in ((-2, 74, 30), (28, 146, 34), (226, 108, 28), (252, 92, 30)):
        yield rect(left, top, w, 120, INK) + path(f"M{left} {top + 1}l{w / 2} -14 {w / 2} 14z", INK)
        for x in (left + 9, left + w - 9):
            yield path(f"M{x} {top + 10}V180", NONE, stroke=VERMILION, width=6, dash="9 11")
    globe = within(
        circle(0, 0, 78, BRASS),
        line("M-80-50Q0-30 80-50M-80-18Q0 4 80-18", lighter(BRASS, 0.5), 10),
        line("M-80-34Q0-12 80-34M-80 40Q0 62 80 40", VERMILION, 5),
        halftone(-80, 10, 160, 70, darker(VIOLET, 0.4)),
    )
    near_ring = "M-118 0A118 24 0 0 0 118 0"
    yield place(globe + line(near_ring, PAPER, 13) + line(near_ring, MANILA, 2.4), 146, 108, turn=-15)
    yield ground(188) + line("M0 208H280", PAPER, 2, dash="16 12")
    yield rect(14, 150, 74, 44, VERMILION, 7) + rect(14, 169, 74, 3, PAPER)
    yield join(rect(x, y, 10, 9, PAPER, 1) for x in range(19, 84, 13) for y in (156, 176))
    yield join(circle(x, 195, 6.5, INK, stroke=PAPER, width=1.6) for x in (30, 72))
    cone = within(path("M-8 0L-2-22H2L8 0z", VERMILION), rect(-8, -13, 16, 5, PAPER)) + rect(
        -11, -2, 22, 3, VERMILION
    )
    yield join(place(cone, x, 199) for x in (116, 152, 188)) + clerk(
        226, 200, 0.5, PAPER, pose="point", flip=True
    )


@dilemma
def last_one_out() -> Iterator[str]:
    """The world hangs under one lamp, and the caretaker sits by the cord with his sandwich."""
    yield rect(0, 0, WIDTH, HEIGHT, NIGHT) + rings(140, 50, darker(INDIGO, 0.75))
    light = path("M112 52H168L262 220H18z", darker(BRASS, 0.45))
    yield within(light, halftone(10, 50, 260, 150, BRASS, up=True, weight=0.66))
    yield line("M140 0V26", SLATE, 3) + circle(140, 52, 12, PAPER)
    yield path("M104 53Q110 30 132 28V22h16v6Q170 30 176 53z", JADE) + line(
        "M116 44q5-8 14-10", lighter(JADE, 0.6), 2
    )
    yield within(
        circle(140, 262, 100, INDIGO),
        path(
            "M70 186l30-18 52-8 26 12-16 12-26-2-8 16-24 4-4 18H76l10-22zM186 190l24-6 24 36h-48l-10-14z",
            JADE,
        ),
        halftone(40, 180, 200, 42, NIGHT, 5),
    )
    yield line("M164 54V108", INK, 2.2, dash="0.1 3.4") + path("M164 106q9 14 0 15q-9-1 0-15z", VERMILION)
    yield line("M116 118V164M116 148h22v15", WOOD, 3.4) + clerk(
        128, 164, 0.8, pose="sit", hat=False, glasses=PAPER
    )
    yield path("M121 101q2-10 13-5l6 5z", INK) + path("M144 124l18 2-8-13z", PAPER, stroke=INK, width=1)
    yield line("M190 172L200 116", INK, 2.4) + path("M181 166l20 4-1 9-22-5z", INK)
    yield place(path("M-9-16H9L7 0H-7z", VERMILION) + line("M-8-16q8-14 16 0", INK, 1.4), 92, 175, turn=-24)
