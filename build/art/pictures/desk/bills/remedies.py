"""Shop wares that calm a gauge, refill the ink or court the council."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, STEEL, VERMILION, VIOLET, darker, lighter
from art.parts import bust, clerk, cloud, eye, halftone, skyline, sparkle, tentacle
from art.pictures.desk.bills.motifs import OCHRE, candle, drop, ground, outlined, ware
from art.svg import NONE, circle, ellipse, join, line, mirrored, path, place, polar, rect, within


@ware("fresh_wards")
def fresh_wards() -> Iterator[str]:
    """A new chalk circle, and the thing inside tucked up for the night."""
    yield ground(VIOLET, (84, 52), floor=72)
    yield ellipse(84, 85, 70, 15, NONE, stroke=PAPER, width=2.4)
    yield ellipse(84, 85, 60, 11, NONE, stroke=BRASS, width=2.4, dash="1.5 4 6 4")
    yield tentacle(64, 82, 196, 58, 13, 7, INK, MANILA) + tentacle(104, 82, -16, 58, 13, -7, INK, MANILA)
    yield path("M54 86C50 16 118 16 114 86Q84 94 54 86z", INK, stroke=lighter(VIOLET, 0.2), width=1)
    yield line("M68 58Q84 72 100 58M73 63l-3 5M84 66v6M95 63l3 5", PAPER, 2.2)
    nightcap = outlined("M62 40Q70 8 98 12Q116 16 120 32Q108 24 102 26L106 40Q84 34 62 40z", PAPER)
    yield within(nightcap, line("M60 34Q84 22 108 34M68 20Q88 14 102 26M104 10V26M116 16l-4 14", INDIGO, 4))
    yield line("M120 32v6", PAPER, 1.2) + sparkle(120, 42, 6, BRASS)
    yield candle(14, 86, 18) + candle(62, 102, 10) + candle(106, 102, 10)
    yield clerk(178, 98, 0.74, lighter(MANILA), pose="bow", flip=True, glasses=INK) + line(
        "M168 68L153 84", BRASS, 2.6
    )


@ware("staff_picnic")
def staff_picnic() -> Iterator[str]:
    """Compulsory enjoyment. The hamper has brought its own sandwich."""
    yield (
        ground(VERMILION)
        + cloud(66, 20, 0.4)
        + cloud(132, 16, 0.3)
        + path("M0 70Q97 52 194 70V104H0z", darker(JADE, 0.2))
    )
    yield within(
        path("M38 74H156L184 102H10z", PAPER),
        (rect(0, y, 194, 4.5, VERMILION, opacity=0.5) for y in (77, 86, 95)),
        (
            line(f"M{97 + step * 16} 72L{97 + step * 24} 104", VERMILION, 7, opacity=0.5)
            for step in range(-4, 5)
        ),
    )
    for x, flip in ((34, False), (160, True)):
        yield rect(x - 10, 78, 20, 14, darker(BRASS, 0.4), 2)
        yield clerk(x, 94, 0.76, pose="sit", flip=flip, glasses=PAPER, tie=VERMILION)
        yield place(outlined("M-4-5h8l-1 8h-6z", PAPER), x + (-25 if flip else 25), 55)
    yield tentacle(96, 72, -92, 52, 11, 6.5, INK, MANILA)
    bread = outlined("M-15-2q0-8 15-8t15 8zM-15 3H15v4H-15z", PAPER)
    yield place(
        bread + line("M-16-1q4 4 8 0t8 0 8 0 8 0", JADE, 2.6) + line("M-14 2.500H14", darker(VERMILION), 2),
        100,
        33,
        turn=-8,
    )
    yield outlined("M76 68H118L114 90H80z", BRASS) + line(
        "M79 75H115M80 82H114M88 68v22M97 68v22M106 68v22", darker(BRASS), 1.2
    )
    yield line("M76 67L84 48", darker(BRASS, 0.2), 4)


@ware("good_news")
def good_news() -> Iterator[str]:
    """A kitten on the front page, held up by what is behind it."""
    yield ground(INDIGO) + skyline(194, 104, darker(INDIGO, 0.7), height=36, seed=3)
    yield path("M64 40C62-8 132-8 130 40z", INK) + eye(97, 16, 15, BRASS)
    yield outlined("M46 24L97 28 148 24V98L97 102 46 98z", PAPER) + line("M97 28V102", MANILA, 1.4)
    yield line("M54 35L90 38M104 38L140 35", INK, 6)
    yield line(join(f"M104 {y}l36-3" for y in range(76, 96, 6)), darker(MANILA, 0.3), 2)
    yield line("M122 58V70l6-6", JADE, 2) + join(
        circle(*polar(122, 53, 6, turn), 4, VERMILION) for turn in range(-90, 270, 72)
    )
    yield circle(122, 53, 3.6, BRASS)
    yield path("M53 46L91 49V94L53 91z", lighter(INDIGO, 0.5))
    yield path("M58 68V53l10 7h8l10-7V68Q88 82 72 82T58 68zM63 92q0-12 9-12t9 13z", INK)
    yield mirrored(
        circle(66, 68, 3.4, BRASS) + ellipse(66, 68, 1, 2.6, INK) + line("M64 74l-9 2", PAPER, 0.7), 72
    )
    yield path("M70 73h4l-2 3zM65 80l14 6v-6l-14 6z", VERMILION)
    yield mirrored(tentacle(22, 110, -84, 96, 16, 7, INK, MANILA), 97)


@ware("state_dinner")
def state_dinner() -> Iterator[str]:
    """The ambassadors are too polite to mention the main course."""
    yield ground(JADE, (97, 60))
    for x, sash in ((30, VERMILION), (164, BRASS)):
        yield bust(x, 82, 0.56, hat=False) + line(f"M{x - 17} 59L{x + 14} 82", sash, 5)
        yield (
            rect(x - 8, 14, 16, 18, INK, 1)
            + rect(x - 8, 27, 16, 3, sash)
            + line(f"M{x - 13} 32h26", INK, 2.6)
        )
    yield (
        tentacle(108, 74, -30, 46, 9, -7, VIOLET, PAPER)
        + path("M76 76C76 44 118 44 118 76z", VIOLET)
        + eye(97, 65, 12)
    )
    cloche = (
        outlined("M-28 0C-28-32 28-32 28 0z", STEEL)
        + circle(0, -26, 4, BRASS)
        + line("M-19-8q2-9 11-12", PAPER, 2)
    )
    yield place(cloche + line("M-30 0H30", PAPER, 3), 95, 44, turn=-14)
    yield rect(0, 80, 194, 24, PAPER) + halftone(0, 86, 194, 20, MANILA, 5) + line("M68 78H126", BRASS, 4)
    yield line("M0 88" + "q16 14 32.4 0" * 6, VERMILION, 2.4)
    yield (
        candle(62, 80, 20)
        + path("M131 60h12q0 11-6 11t-6-11z", VERMILION)
        + line("M137 71v8m-4 0h8", PAPER, 1.4)
    )


@ware("ink_delivery")
def ink_delivery() -> Iterator[str]:
    """Fresh from the source, which is also driving."""
    yield ground(OCHRE, floor=92) + skyline(194, 92, darker(OCHRE, 0.35), height=44, seed=5, windows=None)
    yield tentacle(80, 30, -100, 44, 10, -7, VIOLET, PAPER) + rect(68, 25, 24, 8, INK, 2)
    yield rect(28, 31, 100, 44, PAPER, 20, stroke=INK, width=1.4) + line("M48 32V74M108 32V74", INDIGO, 4)
    yield drop(78, 54, 2.2) + line("M72 60q1 5 5 6", PAPER, 1.4)
    yield (
        outlined("M130 80V36H156L166 56 180 60V80z", INDIGO)
        + path("M136 42H153L160 57H136z", VIOLET)
        + eye(147, 50, 9)
    )
    yield rect(26, 75, 158, 7, INK, 2) + circle(178, 66, 3, PAPER)
    for x in (52, 78, 156):
        yield circle(x, 85, 11, INK) + circle(x, 85, 4.5, PAPER)
    yield line("M28 64H19v5", INK, 3.5) + drop(18, 79, 0.7) + ellipse(14, 93, 16, 3, INK)
    yield line("M4 38H20M9 47H22", PAPER, 2)


@ware("fruit_baskets")
def fruit_baskets() -> Iterator[str]:
    """With compliments. One of the plums will be reporting back."""
    yield ground(VIOLET, floor=96)
    for x in (22, 172):
        yield bust(x, 97, 0.6, tie=BRASS)
    yield line("M58 62C54-6 140-6 136 62", darker(BRASS, 0.15), 4)
    yield path("M80 34L68 18 78 22 78 10 85 20 92 12 90 34z", JADE)
    yield within(
        ellipse(83, 49, 14, 19, BRASS),
        line("M66 36l34 24M66 46l34 24M100 36L66 60M100 46L66 70M76 32l24 18", darker(BRASS), 1),
    )
    yield place(
        rect(-9, -17, 18, 34, lighter(JADE, 0.4), stroke=INK, width=1) + circle(0, -4, 5, JADE),
        120,
        40,
        turn=20,
    )
    yield circle(66, 59, 10, VERMILION) + circle(126, 59, 10, VERMILION) + line("M126 50l2-5", INK, 1.6)
    yield circle(104, 55, 14, darker(VIOLET, 0.55)) + eye(104, 54, 11, JADE, look=0.6)
    yield within(
        outlined("M54 65H140L130 97H64z", MANILA),
        line(join(f"M{x} 65l20 32m0-32l-20 32" for x in range(40, 140, 12)), darker(MANILA, 0.35), 1.3),
    )
    yield line("M54 66H140", BRASS, 5) + mirrored(
        outlined("M97 74L80 66V82zM96 75L86 92l7-1z", VERMILION), 97
    )
    yield circle(97, 74, 3.6, VERMILION, stroke=INK, width=1.2) + sparkle(148, 18, 7) + sparkle(46, 24, 5)


@ware("regional_tour")
def regional_tour() -> Iterator[str]:
    """The Director's train calls at every branch, including the one at sea."""
    yield ground(INDIGO, (97, 90))
    yield tentacle(170, 92, -92, 78, 14, -7, INK, MANILA)
    yield within(
        circle(97, 206, 144, lighter(INDIGO, 0.45), stroke=INK, width=2.5),
        path(
            "M0 84Q50 50 92 66Q100 80 82 84T66 104H0zM112 72q20-8 40 4t-6 14-10 14h-26q10-12 0-18t2-14z",
            JADE,
        ),
        line("M30 98Q50 78 72 78T128 82 166 100", PAPER, 1.6, dash="1 4"),
    )
    for x, y in ((34, 96), (72, 92), (128, 94)):
        yield line(f"M{x} {y}v-15", INK, 1.5) + path(f"M{x} {y - 16}l12 4-12 5z", VERMILION)
    wheels = join(circle(x, -4, 5, INK, stroke=BRASS, width=1.4) for x in (-14, 0, 14))
    coach = rect(-23, -29, 46, 23, VERMILION, 3) + line("M-24-30H24M-28-9H28", INK, 3)
    windows = join(rect(x, -24, 9, 9, PAPER, 1) for x in (-18, -4.5, 9))
    yield place(clerk(0, -18, 0.36, pose="cheer", glasses=PAPER) + coach + windows + wheels, 62, 66, turn=-14)
    engine = path("M-23-6V-33H-3V-24H11L9-36H21L19-24Q26-22 25-12L31-3z", INK) + rect(
        -18, -28, 10, 9, BRASS, 1
    )
    yield place(engine + line("M3-23v13", BRASS, 2) + wheels, 116, 63, turn=8)
    yield cloud(128, 24, 0.42) + cloud(102, 16, 0.3)
