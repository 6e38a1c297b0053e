"""The Board's medals."""

from collections.abc import Iterator

from art.inks import BRASS, CARD, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import cloud, hand, sparkle
from art.pictures.archive.medal import medal
from art.pictures.duel.furniture import stone
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect

on = medal("duel", INDIGO)


def _grid(step: int) -> str:
    return line("".join(f"M{at} -50V50M-50 {at}H50" for at in range(-3 * step, 4 * step, step)), WOOD, 1.1)


@on(lighter(BRASS, 0.15))
def first_five() -> Iterator[str]:
    yield _grid(13) + line("M-29 29L29-29", VERMILION, 22)
    yield join(stone(13 * step, -13 * step, 8.6, False) for step in range(-2, 3))


@on(JADE)
def halfway() -> Iterator[str]:
    yield cloud(-30, -12, 0.42) + cloud(32, 24, 0.42)
    rungs = "".join(f"M-15 {y}H15" for y in range(-39, 50, 17))
    yield line("M-15-50V50M15-50V50" + rungs, INK, 7) + line("M-15-50V50M15-50V50" + rungs, MANILA, 4)
    yield stone(0, -1, 11.5, False)


@on(VIOLET)
def mountain() -> Iterator[str]:
    yield path("M-56 44L-26 2-18 10 0-16 20 12 28 4 56 44z", darker(JADE, 0.45)) + path(
        "M0-16L13 2 5-1 0 6-5-1-12 1z", CARD
    )
    yield cloud(-24, 36, 0.55) + cloud(26, 40, 0.5) + stone(0, -25, 10, False) + mirrored(sparkle(21, -24, 6))


@on(darker(INDIGO, 0.25))
def after_you() -> Iterator[str]:
    yield (
        hand(-24, 22, 0.85, turn=78, sleeve=VERMILION) + stone(6, -12, 17, True) + sparkle(-20, -22, 7, BRASS)
    )


@on(VERMILION)
def tea_still_warm() -> Iterator[str]:
    yield ellipse(0, 30, 31, 6, INK) + path("M-25-2Q-25 24-10 27V31H10V27Q25 24 25-2z", lighter(JADE, 0.55))
    yield ellipse(0, -2, 25, 7, darker(JADE, 0.2), stroke=CARD, width=2) + line(
        "M-14 14q7-6 14 0t14 0", JADE, 2.2
    )
    yield line("M-12-14q-6-6 0-11t0-9M1-13q-6-7 0-13t0-13M14-14q-6-6 0-11t0-9", PAPER, 3)


@on(darker(JADE, 0.2))
def overline() -> Iterator[str]:
    yield line("M-50 16H50", MANILA, 22) + join(stone(x, 16, 6.8, False) for x in (-34, -21, -8, 5, 18))
    yield line("M32 4V-6", PAPER, 2, dash="1 4") + circle(32, 16, 7, VERMILION)
    leaf = path("M0 0C-18-8-8-24 0-15C8-24 18-8 0 0z", lighter(JADE, 0.55), stroke=INK, width=1.1)
    yield join(place(leaf, 0, -17, 0.95, turn=45 + 90 * quarter) for quarter in range(4))


@on(INDIGO)
def sleeves() -> Iterator[str]:
    for turn, ink in ((-8, JADE), (28, BRASS), (64, VERMILION)):
        card = rect(-11, -50, 22, 36, CARD, 3, stroke=INK, width=1.3) + sparkle(0, -37, 8, ink)
        yield place(card, -10, 14, turn=turn)
    yield path("M-50 10L-22-10 20 26Q4 56-50 56z", darker(VIOLET, 0.2)) + line("M-22-10L20 26", BRASS, 7)


@on(darker(INDIGO, 0.45))
def knots() -> Iterator[str]:
    loop = "M0 0C-22-22-10-34 0-34S22-22 0 0"
    petals = join(
        place(line(loop, INK, 8) + line(loop, VERMILION, 5), turn=90 * quarter) for quarter in range(4)
    )
    yield place(petals, 0, -4, turn=45) + line("M0 4V28", VERMILION, 4) + path("M-4 27H4L8 46H-8z", BRASS)
    yield stone(0, -4, 9, True)


@on(JADE)
def house_rules() -> Iterator[str]:
    yield rect(-26, -8, 52, 44, MANILA) + line("M-13-6V36M0-6V36M13-6V36M-26 7H26M-26 21H26", WOOD, 1.3)
    yield path("M-41-14Q-22-14-16-32H16Q22-14 41-14L31-5H-31z", INK) + line("M-18-33H18", PAPER, 2.5)
    yield stone(-13, 7, 6, False) + stone(0, 21, 6, True) + stone(13, 7, 6, True) + stone(13, 21, 6, False)


@on(INDIGO)
def empty_bowl() -> Iterator[str]:
    yield path("M-29-12Q-44 30-12 33H12Q44 30 29-12z", WOOD, stroke=INK, width=1.5) + line(
        "M-27 12Q0 24 27 12", BRASS, 2
    )
    yield ellipse(0, -12, 29, 15, darker(WOOD, 0.6), stroke=MANILA, width=3.5) + stone(2, -8, 7, True)
