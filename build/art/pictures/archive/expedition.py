"""The Tower's medals."""

from collections.abc import Iterator

from art.inks import BRASS, CARD, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import cloud, eye
from art.pictures.archive.medal import medal
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, ring

on = medal("expedition", VIOLET)


@on(lighter(INDIGO, 0.2))
def the_view() -> Iterator[str]:
    yield cloud(-28, 14, 0.6) + cloud(30, 28, 0.6)
    yield path("M-13 50V14L-19 8V-4H-11V2H-4V-4H4V2H11V-4H19V8L13 14V50z", INK) + rect(
        -3, 20, 6, 11, BRASS, 3
    )
    yield line("M0-4V-38", INK, 3) + path("M1-38L27-29 1-19z", VERMILION)


@on(JADE)
def worn_boots() -> Iterator[str]:
    boot = join(
        path("M-18-30H4V-2Q26 0 27 16H-20z", WOOD, stroke=INK, width=1.6),
        rect(-21, -34, 28, 9, MANILA, 3) + path("M-21 15H28V22H0L-6 19V24H-21z", INK),
        line("M-3-18H6M-3-11H6M-1-4H8", PAPER, 2) + rect(-14, -1, 11, 10, VERMILION, 1),
    )
    yield place(boot, 12, -4, 0.85, opacity=0.75) + place(boot, -7, 7, turn=-6)


@on(INDIGO)
def homework() -> Iterator[str]:
    yield mirrored(path("M0 24Q16 15 37 22V-20Q16-27 0-17z", CARD, stroke=INK, width=1.6))
    yield line("M-30-12h22M-30-4h22M-30 4h22M-30 12h14", INK, 1.8)
    yield ring(18, 1, 11, VERMILION, 3.5) + circle(18, 1, 4, VERMILION)
    yield line("M18 1L24-32", INK, 2.5) + path("M23-26l-5-8 2-7 5 7 7-5-1 8z", BRASS)


@on(BRASS)
def head_count() -> Iterator[str]:
    for x, y, coat in ((-25, 4, JADE), (25, 4, VIOLET), (0, -4, VERMILION)):
        face = circle(0, -8, 11, PAPER, stroke=INK, width=1.4) + path(
            "M-12-9a12 13 0 0 1 24 0Q0-16-12-9z", INK
        )
        smile = mirrored(circle(4, -7, 1.3, INK)) + line("M-4-2Q0 2 4-2", INK, 1.4)
        yield place(rect(-15, 3, 30, 56, coat, 12, stroke=INK, width=1.4) + face + smile, x, y)
    yield line("M-8 20L-2 27 9 13", PAPER, 4.5)


@on(VIOLET)
def hatchling() -> Iterator[str]:
    yield mirrored(path("M8-22L19-36 18-16z", BRASS)) + ellipse(0, -5, 21, 21, JADE, stroke=INK, width=1.5)
    yield mirrored(circle(8, -9, 6.5, CARD) + circle(7, -8, 3, INK)) + line("M-4 2Q0 5 4 2", INK, 1.6)
    yield path("M-27 4L-18 13-9 6 0 15 9 6 18 13 27 4Q29 38 0 38T-27 4z", CARD, stroke=INK, width=1.5)
    yield circle(-11, 24, 3.5, MANILA) + circle(9, 28, 4.5, MANILA)


@on(darker(INDIGO, 0.2))
def inseparable() -> Iterator[str]:
    yield path("M0 35C-52 2-32-42 0-20C32-42 52 2 0 35z", VERMILION, stroke=PAPER, width=2)
    yield path("M-11 12Q-12 5-5 1Q0-4 5 1Q12 5 11 12Q8 16 0 13Q-8 16-11 12z", PAPER)
    yield mirrored(ellipse(6, -9, 4, 5.5, PAPER) + ellipse(15, -2, 3.6, 5, PAPER))


@on(darker(JADE, 0.15))
def signboard() -> Iterator[str]:
    yield line("M-46-27H32a5 5 0 1 0-5-6M-17-27V-15M17-27V-15", INK, 3.5)
    yield path("M-28-16H28V14Q28 30 0 38Q-28 30-28 14z", WOOD, stroke=BRASS, width=3)
    yield path("M-8 24V4L-12 0V-8H-6V-4H-2V-8H2V-4H6V-8H12V0L8 4V24z", CARD) + rect(-2.5, 14, 5, 10, INK, 2)


@on(VERMILION)
def old_stones() -> Iterator[str]:
    yield rect(-50, 28, 100, 24, darker(JADE, 0.45))
    yield path("M-28 30V-20H-10V30zM10 30V-2L17 3 21-6 28 0V30z", PAPER, stroke=INK, width=1.4)
    yield path("M-33-20V-31H8L2-26 5-20z", CARD, stroke=INK, width=1.4) + line(
        "M-22-14V25M-16-14V25M16 9V25M22 7V25", MANILA, 2
    )
    yield line("M-29 22Q-8 14-19 5T-11-12", JADE, 3) + place(
        rect(-9, -5, 18, 10, PAPER, 1, stroke=INK, width=1.2), 1, 31, turn=18
    )


@on(BRASS)
def field_guide() -> Iterator[str]:
    yield rect(-23, -30, 50, 64, CARD, 3, stroke=INK, width=1.3) + rect(
        -27, -34, 50, 63, darker(JADE, 0.3), 3
    )
    yield rect(-27, -34, 8, 63, INK, 2) + eye(2, -12, 15, VERMILION)
    yield path("M-13 7H17Q14 23 2 23T-13 7z", INK) + path("M-11 7l4 8 3-8 6 9 5-9 4 8 4-8z", CARD)


@on(darker(VIOLET, 0.45))
def last_line() -> Iterator[str]:
    yield rect(-27, -31, 48, 64, CARD, 2) + line("M-19-21h30M-19-11h24M-19-1h30M-19 9h20", INK, 2.4)
    yield line("M-19 22q4-8 7 0t7-1 8 0", VERMILION, 2.8)
    yield path("M8 14Q10-22 36-28Q38-2 8 14z", BRASS, stroke=INK, width=1.3) + line("M4 21L29-18", INK, 1.8)
