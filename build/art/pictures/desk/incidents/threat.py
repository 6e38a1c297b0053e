"""Incidents in violet."""

from collections.abc import Iterator

from art.inks import BLACK, BRASS, INK, MANILA, PAPER, VERMILION, VIOLET, darker, lighter
from art.parts import backdrop, clerk, desk, eye, halftone, paper_pile, rings, skyline, stars, tentacle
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
    """The warden, fitted where the bolt should be."""
    yield backdrop(DILEMMA, VIOLET, (140, 110)) + rect(0, 200, 280, 20, INK)
    for limb in (
        (62, 70, 205, 90, 22, 7),
        (60, 180, 190, 84, 20, 6),
        (218, 60, -30, 86, 20, -7),
        (220, 168, 0, 88, 24, -7),
    ):
        yield tentacle(*limb, INK, MANILA)
    yield path("M48 202V66Q48 8 140 8T232 66V202z", INK)
    yield (
        rect(112, 17, 56, 183, darker(VIOLET, 0.1))
        + halftone(112, 84, 50, 50, PAPER, 4, weight=0.6)
        + rect(112, 132, 56, 68, PAPER)
    )
    yield eye(140, 58, 30)
    leaf = "M57 200V68Q57 20 118 17Q106 62 134 112Q138 160 131 200z"
    rivets = line("M66 192V70Q66 32 106 27", INK, 4, dash="0.1 13")
    door = within(path(leaf, BRASS), halftone(50, 130, 90, 74, darker(BRASS), 5), rivets)
    yield mirrored(door + rect(48, 72, 32, 9, INK, 3) + rect(48, 168, 32, 9, INK, 3), 140)
    yield path("M131 199h18l24 21h-66z", PAPER)
    yield place(clerk(0, 0, 1.52, glasses=PAPER, tie=VERMILION), 58, 132, turn=90)
    yield rect(80, 109, 10, 46, VIOLET, 3, stroke=INK, width=2)
    yield rect(140, 98, 10, 68, VIOLET, 3, stroke=INK, width=2)
    yield from (circle(x, y, 2, PAPER) for x, y in ((85, 115), (85, 149), (145, 104), (145, 160)))
    yield path("M190 150q-5 8 0 9q5-1 0-9zM199 162q-4 7 0 8q4-1 0-8z", PAPER)
