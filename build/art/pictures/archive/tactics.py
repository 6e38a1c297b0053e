"""The Field's medals."""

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
from art.parts import cloud, sparkle
from art.pictures.archive.medal import medal
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, ring

on = medal("tactics", JADE)


def _helmet(x: float, y: float, scale: float, turn: float) -> str:
    dome = path("M-20 6Q-20-20 0-20T20 6z", STEEL, stroke=INK, width=1.6) + rect(-24, 4, 48, 7, BRASS, 3)
    plume = path("M0-20Q-3-34 14-34Q8-28 15-22Q6-25 0-20z", VERMILION) + line("M0-19V3", SLATE, 2)
    return place(plume + dome, x, y, scale, turn=turn)


@on(lighter(INDIGO, 0.15))
def first_banner() -> Iterator[str]:
    yield path("M-50 50V36Q-14 14 50 38V50z", INK) + line("M-18 30V-33", INK, 4)
    yield path("M-16-30Q4-36 36-24L26-13 36 0Q8-8-16 2z", VERMILION, stroke=PAPER, width=1.8)
    yield line("M-8-18q5-5 10 0t10 0M-8-10q5-5 10 0t10 0", PAPER, 2.4) + path("M-18-43l4 10h-8z", BRASS)


@on(darker(VERMILION, 0.25))
def five_cups() -> Iterator[str]:
    cup = path("M-12 0Q-11 13-4 14V17H4V14Q11 13 12 0z", CARD) + ellipse(
        0, 0, 12, 4, BRASS, stroke=CARD, width=1.5
    )
    for x, y in ((-14, -23), (14, -23), (-27, 5), (27, 5), (0, 13)):
        yield place(cup + line("M-7 8H7", INDIGO, 2), x, y, 1.05)


@on(BRASS)
def dropped_helmets() -> Iterator[str]:
    yield (
        path("M-50 50V8Q0-2 50 10V50z", darker(JADE, 0.3))
        + cloud(22, -14, 0.5)
        + line("M-6-22h-14M-2-30h-12", PAPER, 3)
    )
    yield _helmet(24, 8, 0.55, 150) + _helmet(-9, 18, 1, -22)


@on(INDIGO)
def knock_twice() -> Iterator[str]:
    yield rect(-50, -22, 100, 70, STEEL) + path("M-40-20Q-26-24-22-36H22Q26-24 40-20z", darker(JADE, 0.3))
    yield path("M-24 48V8a24 22 0 0 1 48 0V48z", INK)
    door = path("M0-20h17l-5 9 6 8-6 9 4 14H0z", VERMILION) + join(
        circle(6, y, 1.8, BRASS) for y in (-11, 0, 11)
    )
    yield (
        mirrored(place(door, -27, 16, turn=-18))
        + circle(0, 22, 13, WOOD, stroke=BRASS, width=3)
        + ring(0, 22, 6, MANILA, 1.5)
    )


@on(VERMILION)
def single_combat() -> Iterator[str]:
    blade = path("M-4 14V-30L0-42 4-30V14z", CARD, stroke=INK, width=1.3) + line("M0 16V36", INK, 5)
    yield mirrored(place(blade + rect(-10, 12, 20, 5, BRASS, 2), 0, 5, 1.08, turn=40))
    yield sparkle(0, -24, 11, lighter(BRASS, 0.4))


@on(VIOLET)
def feather_fan() -> Iterator[str]:
    quill = path("M0 0Q-14-34 0-56Q14-34 0 0z", CARD, stroke=INK, width=1.1) + path("M-6-44L0-56 6-44z", INK)
    yield join(place(quill, 0, 17, 1 - abs(turn) / 260, turn=turn) for turn in (-54, 54, -36, 36, -18, 18, 0))
    yield line("M0 17V40", BRASS, 6) + circle(0, 15, 9, BRASS) + circle(0, 15, 4.5, JADE)


@on(JADE)
def untied() -> Iterator[str]:
    rope = "M-6-20C-34-36-42 6-18 8S-14 36-36 36"
    strand = line(rope, INK, 10) + line(rope, MANILA, 7) + line(rope, WOOD, 7, dash="0.1 9", opacity=0.6)
    yield mirrored(place(strand + line("M-6-20l5-3M-6-20l6 2M-6-20l3 6", MANILA, 2), -4, 0))
    yield sparkle(0, 4, 10) + sparkle(0, -33, 5)


@on(darker(VERMILION, 0.4))
def marshal() -> Iterator[str]:
    yield rect(-25, 2, 50, 28, JADE, 3, stroke=INK, width=1.5) + rect(-25, 27, 50, 6, VERMILION, 1)
    yield line("M-17 10h9v11h-9M-3 10v11h7V10M17 10H9v11h8", lighter(JADE, 0.6), 2)
    yield path(
        "M-19 2Q-22-17-4-17L4-24 3-33 10-29 18-32 19-25 25-18 17-11 19 2H9L7-5H-7L-9 2z",
        BRASS,
        stroke=INK,
        width=1.4,
    )
    yield (
        line("M-18-9Q-32-14-23-26", BRASS, 4)
        + circle(15, -22, 1.7, INK)
        + line("M-10-15v5M-3-15v5M3-18l2 6", INK, 2)
    )


@on(darker(INDIGO, 0.3))
def capital() -> Iterator[str]:
    yield (
        circle(25, -25, 8, PAPER) + rect(-50, 16, 100, 34, MANILA) + path("M-9 48V33a9 9 0 0 1 18 0V48z", INK)
    )
    for y, scale in ((16, 1), (-9, 0.7)):
        hall = rect(-24, -15, 48, 15, VERMILION) + join(
            rect(x, -12, 7, 9, lighter(BRASS)) for x in (-17, -3.5, 10)
        )
        yield place(hall + path("M-38-19Q-22-17-17-28H17Q22-17 38-19L29-13H-29z", JADE), 0, y, scale)


@on(darker(JADE, 0.3))
def roll_call() -> Iterator[str]:
    yield rect(-31, -24, 62, 48, CARD) + mirrored(
        rect(28, -28, 8, 56, WOOD, 3) + rect(30, -32, 4, 64, BRASS, 2)
    )
    for index, x in enumerate((-20, -10, 0, 10, 20)):
        yield line(f"M{x} -9V{10 + index * 7 % 9}", INK, 4, dash="3 7") + circle(x, -17, 2.8, VERMILION)
