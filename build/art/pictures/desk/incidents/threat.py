"""Incidents in violet."""

from collections.abc import Iterator

from art.inks import BLACK, BRASS, INK, MANILA, PAPER, VERMILION, VIOLET, darker, lighter
from art.parts import backdrop, bust, clerk, desk, eye, halftone, paper_pile, rings, skyline, stars, tentacle
from art.pictures.desk.middle.scenery import waves
from art.registry import DILEMMA, picture
from art.svg import circle, cut, join, line, mirrored, path, place, rect, ring, within


@picture("desk/incidents/taken_root", DILEMMA)
def taken_root() -> Iterator[str]:
    """The building in section, with the in-tray in flower."""
    yield rect(0, 0, *DILEMMA, VIOLET) + rings(130, 40, lighter(VIOLET, 0.15))
    for floor, depth in ((104, 0.25), (144, 0.5), (184, 0.72)):
        yield rect(0, floor, 280, 40, darker(VIOLET, depth)) + halftone(
            0, floor, 280, 20, INK, 4, up=True, weight=0.4
        )
        yield rect(0, floor - 3, 280, 6, INK)
    yield (
        clerk(20, 141, 0.36, pose="sit")
        + desk(44, 126, 32, 15)
        + clerk(252, 141, 0.34, pose="point", flip=True)
    )
    yield clerk(28, 181, 0.34, pose="case")
    roots = ((118, 140, 112, 12, 6), (142, 42, 118, 12, -6), (124, 112, 140, 16, 5), (137, 74, 120, 14, -5))
    for x, heading, length, girth, curl in (*roots, (130, 92, 135, 20, 3)):
        yield tentacle(x, 96, heading, length, girth + 3, curl, INK, wave=0.7)
        yield tentacle(x, 96, heading, length, girth, curl, PAPER, VIOLET, wave=0.7)
    yield line("M130 58Q120 42 132 28", INK, 4)
    yield mirrored(path("M127 52Q100 54 92 32Q118 30 127 52z", INK), 128)
    yield from (
        place(path("M0 0Q-13-14 0-25Q13-14 0 0z", BRASS), 132, 26, turn=a) for a in range(30, 390, 60)
    )
    yield circle(132, 26, 13, INK) + eye(132, 26, 15)
    yield paper_pile(127, 96, 66, 7, seed=1) + path(
        "M86 82H96L100 90H160L164 82H174L168 102H92z", BRASS, stroke=INK, width=1.5
    )
    can = join(
        ring(17, -1, 10, BRASS, 3),
        rect(-14, -13, 28, 26, BRASS, 3),
        line("M-12 7L-34-10", BRASS, 4),
        path("M-31-8l-10 1 7-11z", BRASS),
        line("M-14-6h28M-14 7h28", darker(BRASS), 1.5),
    )
    yield place(can, 222, 176, turn=-22) + tentacle(266, 228, -120, 98, 20, -7, lighter(VIOLET, 0.2), INK)
    yield line("M182 180Q166 184 158 200M184 185Q174 192 170 208", lighter(VIOLET, 0.7), 2, dash="2 5")


@picture("desk/incidents/spare_moon", DILEMMA)
def spare_moon() -> Iterator[str]:
    """The sea goes up to meet it."""
    yield rect(0, 0, *DILEMMA, darker(VIOLET, 0.25)) + rings(196, 62, VIOLET)
    yield halftone(0, 0, 280, 90, darker(VIOLET, 0.7), up=True) + stars(280, 140, 36, 4)
    yield cut(circle(46, 50, 21, PAPER), circle(37, 44, 18, BLACK))
    craters = (
        circle(x, y, r, MANILA) for x, y, r in ((172, 32, 7), (218, 30, 5), (176, 92, 5), (200, 24, 3))
    )
    yield within(circle(196, 62, 50, PAPER), craters, halftone(140, 66, 110, 50, MANILA, 5, weight=0.6))
    yield eye(196, 62, 41, white=INK, pupil=INK, iris=BRASS, look=-0.3)
    yield halftone(0, 120, 280, 70, lighter(VIOLET, 0.4), weight=0.6) + rect(
        0, 188, 280, 32, lighter(VIOLET, 0.4)
    )
    yield skyline(84, 200, height=56, seed=3)
    sea = "M-4 224V200Q110 206 160 170Q190 146 192 118Q198 110 203 118Q208 180 284 194V224z"
    yield path(sea, INK) + line(
        "M86 198Q130 191 160 170Q190 146 192 118Q198 110 203 118Q208 180 284 194", PAPER, 2.5
    )
    yield line(
        "M110 206Q190 186 197 140M160 208Q192 196 200 170M208 172Q222 198 262 206M20 211h56",
        VIOLET,
        2.5,
        dash="22 8",
    )
    boat = path("M-24-9H26L17 2H-19z", VERMILION) + rect(-13, -18, 22, 9, PAPER) + rect(-6, -28, 7, 10, INK)
    yield place(boat + line("M-8-13.5h14", INK, 2.4, dash="0.1 5"), 156, 170, 1.1, turn=-38)


@picture("desk/incidents/door_held", DILEMMA)
def door_held() -> Iterator[str]:
    """The lift is full, and the warden holds its door from the wet side."""
    yield backdrop(DILEMMA, VIOLET, (110, 100)) + rect(36, 30, 132, 150, INK, 4)
    yield path("M80 30a22 22 0 0 1 44 0z", PAPER, stroke=BRASS, width=3) + line(
        "M102 28L113 15", VERMILION, 2.6
    )
    riders = ((70, 112), (104, 106), (136, 112), (84, 146), (122, 146), (66, 182), (102, 184), (138, 182))
    yield within(
        rect(44, 38, 116, 140, PAPER),
        halftone(44, 38, 116, 50, BRASS, 4, up=True),
        (bust(x, y, 0.44, darker(VIOLET, y / 220)) for x, y in riders),
    )
    yield mirrored(rect(42, 36, 14, 144, BRASS, stroke=INK, width=1.3), 102)
    yield tentacle(262, 200, -92, 170, 28, -7, INK, MANILA)
    yield clerk(210, 206, 1.36, pose="point", flip=True, glasses=PAPER, tie=VERMILION)
    yield waves(182, darker(VIOLET, 0.45), PAPER) + waves(202, darker(VIOLET, 0.75), VIOLET, shift=14)
    yield eye(60, 208, 15, BRASS, look=1)
