"""The three ways to see out a term."""

from collections.abc import Iterator

from art.inks import BLACK, BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import bust, clerk, cloud, desk, eye, halftone, paper_pile, rings, skyline, stars, tentacle
from art.pictures.desk.endings.props import ending, house, lamp, tree
from art.pictures.desk.portraits import features as face
from art.registry import DILEMMA
from art.svg import circle, clip, cut, ellipse, join, line, mirrored, path, place, rect, within


def _bowler(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    crown = path("M-14 0Q-15-19 0-18T14 0z", INK) + rect(-14, -6, 28, 4, VERMILION)
    return place(crown + line("M-22 0H22", INK, 3.6), x, y, scale, turn=turn)


def _successor(x: float, y: float) -> str:
    """Too small for the chair and the hat, and holding lunch."""
    sitter = join(
        face.shoulders(INK, face.shirt(VERMILION)),
        face.head(face.SAND, 21, 11, 76) + face.cheeks() + face.mouth(5),
        face.paired(circle(41, 52, 7.5, PAPER, stroke=INK, width=2) + circle(41, 52, 2.8, INK)),
        _bowler(50, 39, 1.85, -9),
        place(
            path("M-22 10L0-16 22 10z", PAPER, stroke=BRASS, width=3)
            + line("M-22 14q5 5 11 0t11 0t11 0t11 0", JADE, 4),
            84,
            88,
            turn=12,
        ),
        circle(76, 106, 7, face.SAND),
    )
    return place(sitter, x - 27, y - 59, 0.54)


@ending("term_served")
def term_served() -> Iterator[str]:
    """A hat is raised at the door. The thing at the window is already looking at the successor."""
    wall = darker(JADE, 0.62)
    yield rect(0, 0, *DILEMMA, wall) + halftone(0, 0, 280, 100, INK, 4, up=True, weight=0.55)
    window = "M116 160V80a68 68 0 0 1 136 0V160z"
    yield within(
        path(window, VIOLET),
        rings(184, 54, lighter(VIOLET, 0.18), gap=18),
        halftone(110, 90, 150, 70, MANILA, 4, weight=0.55),
        eye(184, 54, 50, BRASS, lid=darker(VIOLET, 0.4)),
    )
    yield line(window, INK, 4) + rect(0, 186, 280, 34, INK)
    doorway = "M20 186V48H84V186z"
    yield within(
        path(doorway, PAPER),
        halftone(18, 48, 70, 76, BRASS, 4, up=True, weight=0.6),
        path("M20 160Q50 138 84 152V186H20z", lighter(JADE, 0.45)),
        cloud(70, 110, 0.45),
    )
    yield (
        line("M19 186V47H85V186", BRASS, 3)
        + path("M20 48L2 38V198L20 186z", darker(WOOD, 0.2))
        + circle(7, 124, 2.4, BRASS)
    )
    yield path("M20 186H84L150 220H26z", MANILA) + path("M41 186H61L104 220H62z", INK)
    director = clerk(50, 187, 1.08, pose="case", hat=False, glasses=PAPER, tie=VERMILION)
    yield clip(path("M37 60H100V190H30V150L37 148z", INK), director)  # Trimmed of the arm that lifts the hat.
    yield line("M40 114L27 101 34 84", INK, 6) + _bowler(43, 80, 0.56, -18)
    yield path("M156 164V104Q156 88 184 88T212 104V164z", darker(VERMILION, 0.2), stroke=INK, width=2)
    yield from (
        circle(x, y, 1.5, INK) for x, y in ((166, 104), (184, 98), (202, 104), (163, 122), (205, 122))
    )
    yield _successor(184, 162) + desk(188, 162, 148, 48, darker(WOOD, 0.45), BRASS)
    yield paper_pile(246, 162, 40, 14, seed=2) + lamp(128, 162, 0.85)
    yield tentacle(186, 224, -100, 62, 14, -6, VIOLET, PAPER)


def _bird(x: float, y: float, scale: float) -> str:
    body = join(
        line("M-1 0v-6M3 0v-6", INK, 1.2),
        path("M-13-20Q-10-28-3-24Q0-17 8-16L20-22 14-10Q8-3-3-5Q-13-8-13-20z", VERMILION),
        path("M-12-16Q-4-16 0-5Q-11-6-12-16z", PAPER)
        + path("M-2-16Q8-16 11-11Q2-7-2-16z", darker(VERMILION, 0.4)),
        path("M-12-23l-7-2 6 4-6 2 7 1z", INK) + circle(-8, -21, 1.2, INK),
    )
    return place(body, x, y, scale, flip=True)


@ending("clean_desk")
def clean_desk() -> Iterator[str]:
    """The title picture, with the paper gone and the eye asleep."""
    wall = darker(JADE, 0.45)
    yield rect(0, 0, *DILEMMA, wall) + halftone(0, 0, 280, 120, darker(JADE, 0.75), 4, up=True, weight=0.55)
    window = "M52 166V94a88 86 0 0 1 176 0V166z"
    lashes = mirrored(
        line("M98 48q-3 6-10 6M110 54q-2 7-9 8M122 58q-1 7-7 9M134 60q0 6-3 10", darker(JADE, 0.55), 2.4), 140
    )
    yield within(
        path(window, lighter(JADE, 0.3)),
        halftone(50, 30, 180, 80, PAPER, 4, weight=0.62) + rect(50, 108, 180, 60, PAPER),
        halftone(50, 104, 180, 50, BRASS, 4, weight=0.55),
        path("M88 42Q140 -2 192 42Q140 84 88 42z", JADE)
        + path("M86 40Q140 76 194 40Q140 88 86 40z", darker(JADE, 0.55))
        + lashes,
        cloud(72, 96, 0.6) + cloud(210, 84, 0.5),
        skyline(280, 168, JADE, height=34, seed=5, windows=PAPER),
    )
    yield line(window, INK, 4)
    shutter = path("M50 78L16 60V176L50 164z", lighter(JADE, 0.15), stroke=INK, width=3) + line(
        "M33 70V170M16 118H50", INK, 2
    )
    yield mirrored(shutter + line("M21 92l7-9M21 102l8-10", PAPER, 1.4), 140)
    yield bust(140, 168, 0.82) + circle(134.3, 107.3, 4.3, PAPER) + circle(145.7, 107.3, 4.3, PAPER)
    yield line("M132 107q2.3 2.4 4.6 0M143.4 107q2.3 2.4 4.6 0", INK, 1) + path(
        "M148 113q-4 7 0 7.5q4-.5 0-7.5z", lighter(INDIGO, 0.55)
    )
    grain = line(
        "M0 172H90q20 4 44 0H280M0 180H40q22-6 44 0t50 0H280"
        "M0 189H150q24-7 50 0t40 0H280M58 180q6-2 12 0M166 189q9-3 18 0",
        darker(WOOD, 0.25),
        1,
    )
    yield rect(0, 176, 280, 44, INK)
    yield within(
        path("M30 165H250L280 196H0z", lighter(WOOD, 0.1)),
        path("M58 165H222L246 196H34z", BRASS),
        path("M97 165H183L190 182Q140 192 90 182z", darker(BRASS, 0.22)),
        grain,
    )
    yield (
        rect(0, 196, 280, 6, darker(WOOD, 0.3))
        + rect(104, 207, 72, 20, INK, 2, stroke=BRASS, width=1.2)
        + circle(140, 214, 2.4, BRASS)
    )
    yield mirrored(
        line("M104 148L98 168 118 173", INK, 12)
        + line("M122 171h9M122 174h10M121 177h9", PAPER, 2.6)
        + ellipse(121, 174, 5, 4.6, PAPER),
        140,
    )
    yield lamp(226, 180, 1.1, INK, flip=True)
    yield (
        path("M34 172h44l4 12h-56z", darker(WOOD, 0.55))
        + _bird(56, 180, 1.3)
        + path("M26 178h6l3 4h38l3-4h6v10h-56z", PAPER, stroke=INK, width=1)
    )


def _bakery(x: float, y: float) -> str:
    awning = (
        path(f"M{-18 + stripe * 6} -22h6v6a3 3 0 0 1-6 0z", PAPER if stripe % 2 else VERMILION)
        for stripe in range(6)
    )
    body = join(
        rect(-16, -28, 32, 32, INK) + path("M-19-27L0-39 7-35V-41h5v10l7 4z", INK),
        rect(-13, -15, 16, 10, BRASS) + rect(6, -15, 7, 16, BRASS) + ellipse(-5, -7, 5, 2.4, WOOD),
        awning,
        line("M10-44q5-4 1-8t3-8", PAPER, 1.5),
    )
    return place(body, x, y, turn=-33)


@ending("by_a_thread")
def by_a_thread() -> Iterator[str]:
    """What is left of the globe hangs by frayed red tape over an open mouth."""
    yield rect(0, 0, *DILEMMA, darker(INDIGO, 0.1)) + rings(140, 116, lighter(INDIGO, 0.1), gap=22)
    yield halftone(0, 0, 280, 50, darker(INDIGO, 0.7), 4, up=True, weight=0.6) + stars(280, 130, 50, 9)
    yield circle(140, 116, 88, lighter(INDIGO, 0.22)) + circle(140, 116, 70, lighter(INDIGO, 0.42))
    yield halftone(0, 130, 280, 80, VERMILION, 4, weight=0.62) + rect(0, 206, 280, 14, VERMILION)
    for x, y, turn, scale in ((34, 168, 42, 1), (58, 189, 32, 1.05), (88, 204, 20, 1), (122, 212, 7, 0.9)):
        yield mirrored(place(path("M-12 4Q-9-18 2-32Q4-14 12 4z", PAPER), x, y, scale, turn=turn), 140)
    yield path("M0 124Q50 208 140 210T280 124V220H0z", INK)
    yield tentacle(6, 160, -80, 130, 24, 7, INK, MANILA) + tentacle(276, 160, -98, 112, 22, -7, INK, MANILA)
    yield eye(22, 196, 17, BRASS, look=0.7) + eye(258, 196, 17, BRASS, look=-0.7)
    land = (
        "M92 92Q108 76 128 80L132 94 118 102 122 114 110 118 100 108z"
        "M112 124L130 126 134 142 120 162 114 144z"
        "M150 82L176 86 190 108 170 112 172 132 158 146 150 122 144 104z"
    )
    globe = within(
        circle(140, 118, 50, JADE),
        path(land, MANILA),
        halftone(88, 122, 104, 50, darker(JADE, 0.6), 3.5, weight=0.55),
        line("M168 130l-10-4-4 8-8-3M104 152l6-12-5-8 7-6M174 106l-12-8 3-10", INK, 1.4),
    )
    bites = (
        circle(x, y, r, BLACK) for x, y, r in ((188, 114, 16), (180, 134, 16), (172, 152, 15), (98, 154, 11))
    )
    yield _bakery(115, 80) + cut(globe, bites)
    yield path("M196 138l12-3 3 10-11 5z", JADE) + path("M186 162l8 2-3 8-7-3z", MANILA)
    yield house(216, 116, 0.5, turn=50, roof=VERMILION) + tree(76, 150, 0.55, JADE, -130)
    yield line("M140 68Q126 118 140 168M90 116Q128 128 163 124", VERMILION, 4.5)
    yield mirrored(line("M140 67Q124 52 126 64Q128 70 140 67", VERMILION, 2.6), 140)
    yield path("M137 0h6v26l-3 5-3-5zM137 68h6V52l-3-5-3 5z", VERMILION) + line("M140 28V50", VERMILION, 1)
    yield line("M138 26q-1 6-7 7M142 26q2 5 7 5M138 52q-2-6-7-6M142 52q1-7 7-8", VERMILION, 1)
    walker = clerk(0, 0, 0.4, pose="carry", glasses=PAPER) + place(
        ellipse(0, 0, 8, 3, BRASS) + line("M-3-1l1 2M1-1l1 2", WOOD, 0.8), 10, -25, turn=-35
    )
    yield place(walker, 164, 75, turn=27)
