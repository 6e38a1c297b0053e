"""Incidents in vermilion."""

from collections.abc import Iterator

from art.inks import BRASS, INK, JADE, MANILA, PAPER, VERMILION, darker, lighter
from art.parts import backdrop, clerk, desk, glyph, halftone, paper_pile, sheet
from art.registry import DILEMMA, picture
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, within


def _placard(x: float, y: float, turn: float, board: str, sign: str) -> str:
    face = rect(-21, -68, 42, 36, board, 2) + glyph("hr", 0, -50, 28, sign)
    return place(line("M0 8V-40", board, 3.5) + face, x, y, turn=turn)


@picture("desk/incidents/shadow_strike", DILEMMA)
def shadow_strike() -> Iterator[str]:
    """Pale clerks type on while their shadows march along the wall."""
    shade = darker(VERMILION, 0.78)
    yield rect(0, 0, *DILEMMA, VERMILION) + halftone(0, 50, 280, 112, lighter(VERMILION, 0.45), weight=0.55)
    for x, turn in ((38, -6), (128, 5), (218, -3)):
        yield clerk(x, 164, 1.22, shade, pose="walk") + _placard(x + 30, 96, turn, shade, VERMILION)
        yield line(f"M{x + 30} 104V90", shade, 5)
    yield rect(0, 162, 280, 58, darker(VERMILION, 0.55)) + rect(0, 160, 280, 4, INK)
    for x in (26, 116, 206):
        yield path(f"M{x - 14} 163h14L{x + 12} 212h-14zM{x + 24} 163h14L{x + 22} 212h-10z", shade)
        yield line(f"M{x - 11} 176V212M{x - 11} 200h20v12", INK, 3)
        yield clerk(x, 213, 0.66, PAPER, pose="sit", hat=False, glasses=INK)
        yield desk(x + 40, 186, 46, 27) + paper_pile(x + 44, 186, 20, 2, seed=x)


@picture("desk/incidents/complaints_box", DILEMMA)
def complaints_box() -> Iterator[str]:
    """It has a cap now, and a mandate."""
    yield backdrop(DILEMMA, VERMILION, (160, 100)) + rect(0, 198, 280, 22, INK)
    yield line("M134 164L128 196H114M190 164L198 196H212", INK, 10)
    yield line("M104 112Q82 132 68 122M218 120Q246 126 248 98", INK, 8) + circle(66, 121, 8, INK)
    yield line("M64 118L48 122", INK, 5) + _placard(248, 92, 6, PAPER, VERMILION) + circle(248, 96, 8, INK)
    teeth = join(path(f"M{x} -1l6 13 6-13zM{x + 6} 41l6-12 6 12z", PAPER) for x in range(-48, 48, 12))
    box = join(
        within(
            rect(-60, -58, 120, 116, MANILA, 4),
            halftone(-60, 0, 120, 60, darker(BRASS, 0.25), 5, weight=0.42),
        ),
        rect(-50, -5, 100, 50, BRASS, 6, stroke=INK, width=1.5),
        within(rect(-45, 0, 90, 40, INK, 4), teeth),
        mirrored(
            path("M-40-34L-10-24Q-16-10-30-13T-40-34z", PAPER, stroke=INK, width=1.5)
            + circle(-27, -21, 5, INK)
            + line("M-45-38L-7-24", INK, 5)
        ),
        path("M-16 22H16Q18 50 8 72L0 67-6 74-13 68-20 73Q-12 48-16 22z", PAPER, stroke=INK, width=1.3),
        line("M-8 34h17m-17 8h17m-18 8h16m-18 8h10", INK, 1.8),
        path("M-62-52Q-60-86 6-84Q66-82 64-52z", INK) + path("M-84-46Q-60-64 0-58V-50z", INK),
        line("M-52-58Q0-64 58-57", darker(VERMILION, 0.3), 2),
    )
    yield place(box, 160, 110, turn=-5)
    yield clerk(30, 200, 0.72, pose="case", glasses=PAPER, tie=VERMILION, flip=True)
    yield sheet(70, 62, 0.45, turn=-22) + sheet(38, 36, 0.34, turn=18) + sheet(244, 172, 0.42, turn=25)


def _leaf(x: float, y: float, turn: float, scale: float = 1) -> str:
    blade = path("M0 0Q-12-14 0-28Q12-14 0 0z", JADE, stroke=INK, width=1.2) + line("M0 0V-20", INK, 1)
    return place(blade, x, y, scale, turn=turn)


@picture("desk/incidents/leave_pending", DILEMMA)
def leave_pending() -> Iterator[str]:
    """A sun hat and a summer dress, worn by a plant."""
    yield backdrop(DILEMMA, VERMILION, (134, 70)) + rect(0, 192, 280, 28, INK)
    sea = rect(200, 68, 70, 30, darker(JADE, 0.2)) + line("M210 77h14m8 8h18", PAPER, 1.5)
    sail = path("M236 66V38L252 66zM232 66V46L222 66z", PAPER) + path("M220 68h34l-6 6h-23z", INK)
    yield rect(202, 22, 62, 76, PAPER) + within(rect(206, 26, 54, 68, BRASS), sea, sail)
    yield rect(100, 92, 68, 64, INK, 8) + line("M104 156L100 194M164 156L168 194", INK, 6)
    yield line("M124 160Q120 180 125 194M144 160Q149 178 143 194", JADE, 5)
    yield mirrored(line("M125 194q-4 10-22 10t-24 8M125 194q2 12-8 22M112 203q-8 4-8 12", JADE, 2.4), 134)
    dots = halftone(90, 40, 90, 130, VERMILION, 11, weight=0.22)
    yield within(
        path("M118 92H150L158 102 148 128Q168 142 168 168H100Q100 142 120 128L110 102z", PAPER), dots
    )
    yield mirrored(
        line("M113 102Q90 124 122 142", JADE, 4) + _leaf(104, 116, -60, 0.8) + _leaf(108, 133, -120, 0.7), 134
    )
    yield sheet(134, 142, 0.6, turn=-6, colour=MANILA) + line("M134 96V60", JADE, 5)
    yield from (
        _leaf(134, 84, turn, scale)
        for turn, scale in ((-95, 1), (95, 1.1), (-58, 1.3), (60, 1.3), (-22, 1.3), (20, 1.3))
    )
    hat = (
        ellipse(0, 0, 48, 9, MANILA)
        + path("M-21-2Q-21-27 0-27T21-2z", MANILA)
        + path("M-21-9H21V-2Q0 2-21-2z", INK)
    )
    yield place(hat, 132, 52, turn=-9) + line("M140 26q2-10 12-12", JADE, 2.4) + _leaf(150, 15, 75, 0.7)
    yield line("M42 150v-8h20v8", INK, 4) + rect(20, 150, 64, 44, BRASS, 5, stroke=INK, width=1.5)
    yield line("M32 151v42M72 151v42", INK, 4) + circle(52, 172, 8, PAPER)
    yield within(
        circle(218, 173, 21, PAPER),
        path("M200 154Q222 168 216 196H196z", JADE),
        path("M214 150Q238 164 230 194H244V150z", BRASS),
    )
