"""The eight opponents, from the foot of the ladder up, and the place laid for a friend."""

from collections.abc import Callable, Iterator

from art.inks import (
    BRASS,
    INDIGO,
    INK,
    JADE,
    MANILA,
    NIGHT,
    PAPER,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
)
from art.parts import cloud, halftone
from art.pictures.desk.portraits import features as face
from art.pictures.desk.portraits.features import paired
from art.pictures.duel.furniture import stone
from art.registry import PORTRAIT, Painter, picture
from art.svg import circle, ellipse, join, line, path, place, polar, rect, ring, within

GREY = "#cfcac0"


def opponent(name: str) -> Callable[[Painter], Painter]:
    return picture(f"duel/faces/{name}", PORTRAIT, scale=4)


def ground(colour: str) -> str:
    return join(
        rect(0, 0, *PORTRAIT, darker(colour, 0.18)),
        circle(50, 54, 45, lighter(colour, 0.3), opacity=0.6),
        halftone(0, 50, 100, 62, darker(colour, 0.45), 4),
    )


def crossed_collar(colour: str = PAPER) -> str:
    return line("M39 82L52 101", darker(colour, 0.15), 6) + line("M61 82L41 112", colour, 6)


@opponent("bori")
def bori() -> Iterator[str]:
    """He keeps his lucky stone on his head."""
    yield ground(BRASS)
    stripes = (line(f"M0 {y}H100", VERMILION, 4) for y in (92, 101, 110))
    child = join(
        face.shoulders(PAPER, stripes),
        face.head(face.SAND, 21, 13, 76),
        path("M27 50Q22 19 50 19T73 50L70 41H58L56 35 53 41H30z", INK),
        paired(circle(41, 52, 3.4, INK) + circle(42, 51, 1.1, PAPER)) + face.cheeks(5),
        face.grin() + rect(50, 67.5, 3.2, 3.4, INK),
        place(rect(-6, -2.2, 12, 4.4, MANILA, 2), 63, 62, turn=-25),
        stone(52, 13, 7, white=True),
    )
    yield place(child, 5, 10, 0.9)


@opponent("postman")
def postman() -> Iterator[str]:
    uniform = darker(INDIGO, 0.4)
    yield ground(VERMILION) + line("M2 40h16M6 50h14M0 60h18", PAPER, 1.6)
    yield face.shoulders(uniform, face.shirt(VERMILION), face.lapels(uniform), line("M24 84L72 116", WOOD, 7))
    yield face.head(face.TAN, 18, 8) + face.eyes(2.2) + face.brows(-2)
    yield path("M27 36Q24 15 50 15T73 36z", uniform) + path("M27 35H74L86 41Q56 44 27 39z", INK)
    yield path("M42 24l8 3 8-5-4 8h-8z", BRASS) + path("M72 44q4 6 0 8q-4-2 0-8z", STEEL)
    letter = rect(-13, -8, 26, 16, PAPER, 1, stroke=INK, width=0.8) + line("M-13-8L0 2 13-8", INK, 0.8)
    yield place(letter + circle(0, 2, 2.6, VERMILION), 59, 76, turn=12) + line("M43 68q6 2 13 0", INK, 2)


@opponent("cook")
def cook() -> Iterator[str]:
    """Her ladle has come up with a stone in it."""
    yield ground(darker(VERMILION, 0.25)) + face.beads(50, 44, 21, 8.5, INK, range(140, 410, 22))
    dots = (circle(x, y, 2, PAPER) for x, y in ((12, 100), (20, 92), (22, 106), (80, 94), (88, 104)))
    yield face.shoulders(JADE, dots, path("M30 84h6v14H64V84h6v30H30z", PAPER))
    yield face.head(face.ROSE, 21, 14) + face.smiling_eyes() + face.brows(-1, INK, 1.8) + face.cheeks(5)
    yield face.grin() + within(
        path("M27 39Q28 16 50 16T73 39Q50 28 27 39z", PAPER), line("M26 33Q50 22 74 33", JADE, 2)
    )
    yield path("M50 18L38 6 36 16zM50 18L63 7 65 17z", PAPER)
    yield (
        line("M90 112L87 76", STEEL, 3.4)
        + stone(86, 66, 6, white=False)
        + path("M75 67H97Q96 80 86 80T75 67z", STEEL)
    )
    yield line("M82 56q-4-5 0-9t0-9M90 56q-4-5 0-9", PAPER, 1.3, opacity=0.8)


@opponent("seol")
def seol() -> Iterator[str]:
    yield ground(JADE) + line("M22 7L78 25", BRASS, 2.6) + circle(50, 15, 13, darker(GREY, 0.12))
    yield line("M42 11q8-6 16 1M40 17q10-7 20 1", darker(GREY), 0.8)
    yield line("M23 8V19", VERMILION, 0.9) + circle(23, 22, 3, VERMILION) + ellipse(50, 44, 26, 26, GREY)
    yield face.shoulders(VIOLET) + face.head(face.SAND, 18, 7) + crossed_collar()
    yield path("M29 52Q26 20 50 20T71 52Q66 36 50 30Q34 36 29 52z", GREY)
    yield paired(line("M48 27Q36 30 30 42", darker(GREY), 0.8))
    yield face.eyes(0) + paired(line("M36 49H45.5", INK, 2.2)) + face.brows(-1, darker(GREY, 0.5), 1.5)
    yield face.spectacles(BRASS, 7) + face.lips(darker(VERMILION, 0.12)) + circle(61, 66, 0.9, INK)
    yield paired(line("M43 61q-4 4-3 9", face.shaded(face.SAND), 0.8))
    leaf = join(
        path("M0 0L-30-24A38 38 0 0 1 30-24z", PAPER, stroke=INK, width=0.9),
        (line([(0, 0), polar(0, 0, 38, angle)], MANILA, 0.8) for angle in range(230, 320, 13)),
        line("M-22-24Q-8-34 4-26T24-24", INK, 1.1),
        (circle(x, y, 2.1, VERMILION) for x, y in ((-14, -27), (-3, -32), (4, -23), (14, -29), (18, -21))),
    )
    yield place(leaf, 76, 120, turn=8)


@opponent("inspector")
def inspector() -> Iterator[str]:
    yield ground(INDIGO) + face.shoulders(MANILA, face.shirt(INK)) + face.head(face.AMBER, 19, 14)
    yield paired(path("M38 80L27 70 22 88 44 108z", darker(MANILA, 0.18)))
    yield face.eyes() + face.brows(2) + path("M41 66Q50 60 59 66z", INK) + line("M46 70h8", INK, 1.4)
    yield path("M31 34L35 13Q50 19 65 13L69 34z", darker(WOOD, 0.3)) + rect(31, 28, 38, 6, INK)
    yield path("M16 38Q50 26 84 36Q50 45 16 38z", darker(WOOD, 0.15))
    yield line("M70 63L86 88", INK, 4.4) + circle(62, 53, 12, lighter(face.AMBER))
    yield ellipse(62, 53, 9, 6, PAPER) + stone(62, 53, 5, white=False) + ring(62, 53, 12, BRASS, 2.6)


@opponent("monk")
def monk() -> Iterator[str]:
    """His beads are the two colours, and a bird has taken him for a rock."""
    yield ground(BRASS) + face.shoulders(
        darker(STEEL, 0.3), line("M78 84L40 118", darker(VERMILION, 0.2), 15)
    )
    yield paired(ellipse(30, 58, 3.6, 9, face.TAN)) + face.head(face.TAN, 20, 12) + crossed_collar(STEEL)
    yield face.closed_eyes() + face.brows(-1.5, INK, 1.5) + face.mouth(3)
    yield line("M37 33q4-5 10-6", PAPER, 1.8, opacity=0.6)
    for number, angle in enumerate(range(10, 175, 18)):
        yield stone(*polar(50, 82, 23, angle), 3.6, white=number % 2 == 0)
    yield line("M52 24v-4m3 4v-4", INK, 0.9) + path("M42 11L50 15Q52 7 58 8T61 15Q60 22 50 20z", WOOD)
    yield circle(58, 11.5, 0.9, PAPER) + path("M61 11l4 1.5-4 1.5z", INK)


@opponent("prodigy")
def prodigy() -> Iterator[str]:
    """The board is still on her glasses."""
    yield ground(VIOLET) + path("M25 76Q18 16 50 16T75 76z", INK)
    yield face.shoulders(NIGHT, face.shirt(), face.lapels(NIGHT), circle(70, 98, 3, BRASS))
    yield face.head(face.PALE, 17, 6, ears=False) + path("M30 50Q46 40 56 27Q62 40 70 46V22H30z", INK)
    yield line("M62 29l7 6M60 33l7 6", VERMILION, 1.6) + line("M46 69q5 1 9-2", darker(VERMILION), 1.7)
    for x in (41, 59):
        grid = line(f"M{x - 3} 40v20M{x + 3} 40v20M{x - 9} 48h18M{x - 9} 54h18", WOOD, 0.6)
        yield within(
            circle(x, 51, 7.6, MANILA), grid, circle(x + 3, 48, 2.3, INK), circle(x - 3, 54, 2.3, PAPER)
        )
    yield face.spectacles(INK, 7.8) + line("M92 114L83 92 81 79M83 92L75 83", face.PALE, 5.4)
    yield stone(77, 77, 5, white=True)


@opponent("immortal")
def immortal() -> Iterator[str]:
    """He has sat so long that he has weather, and a pine."""
    yield (
        rect(0, 0, *PORTRAIT, NIGHT)
        + halftone(0, 10, 100, 100, INDIGO, 4, weight=0.6)
        + circle(78, 20, 13, BRASS)
    )
    yield path("M-6 112L12 70 18 60 46 6 80 70 88 66 106 112z", darker(JADE, 0.45))
    yield paired(ellipse(31, 54, 7, 18, GREY)) + face.head(face.SAND, 18, 9, ears=False)
    yield line("M42 33q8-3 16 0M40 37q10-3 20 0", face.shaded(face.SAND), 0.9)
    yield circle(50, 19, 6.5, GREY) + rect(45, 22, 10, 3.5, VERMILION, 1) + line("M38 19H62", BRASS, 1.6)
    yield face.closed_eyes() + paired(path("M48 44Q34 38 24 62Q34 47 47 48z", PAPER))
    yield path("M33 60Q50 72 67 60Q72 92 50 114Q28 92 33 60z", PAPER) + line("M46 69q4 2 8 0", INK, 1.3)
    yield line("M44 78q-2 14 3 24M56 78q2 14-3 24M50 76v16", STEEL, 1) + paired(
        line("M49 64Q38 63 31 78", GREY, 3)
    )
    yield line("M86 72V52", WOOD, 1.8) + path("M86 42l7 11h-4l6 9H77l6-9h-4z", JADE)
    yield cloud(14, 102, 0.55) + cloud(88, 108, 0.5) + cloud(16, 40, 0.3, STEEL)


@opponent("friend")
def friend() -> Iterator[str]:
    """Two bowls, one of each colour."""
    yield ground(JADE)
    for x, y, white in ((64, 40, True), (37, 76, False)):
        yield ellipse(x, y + 25, 24, 5, INK, opacity=0.35)
        yield path(f"M{x - 25} {y}C{x - 34} {y + 34} {x + 34} {y + 34} {x + 25} {y}z", lighter(WOOD, 0.15))
        yield line(f"M{x - 24} {y + 13}Q{x} {y + 23} {x + 24} {y + 13}", BRASS, 1.6)
        yield ellipse(x, y, 25, 8, darker(WOOD), stroke=BRASS, width=1.4)
        for dx, dy in ((-6, -9), (7, -8), (-15, -2), (15, -2), (-5, 0), (5, 0)):
            yield stone(x + dx, y + dy, 6.5, white)
