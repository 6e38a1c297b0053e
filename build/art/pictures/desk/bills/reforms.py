"""Protocols that move a limit, for better or worse."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, SLATE, STEEL, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, cloud, eye, folder, halftone, paper_pile, rosette, sparkle, tentacle, token
from art.pictures.desk.bills.motifs import OCHRE, arrow, bowler, drop, ground, outlined, protocol
from art.svg import NONE, arc, circle, ellipse, join, line, path, place, polar, rect, within


@protocol("crisis_standard")
def crisis_standard() -> Iterator[str]:
    """The danger zone is being repainted, a little nearer the needle."""
    yield ground(SLATE, (78, 88))
    yield circle(78, 90, 72, BRASS, stroke=INK, width=1.3) + circle(78, 90, 65, PAPER, stroke=INK, width=1.3)
    yield path(arc(78, 90, 50, 180, 360), NONE, stroke=MANILA, width=18)
    yield path(arc(78, 90, 50, 306, 338), NONE, stroke=VERMILION, width=18)
    yield path(arc(78, 90, 50, 338, 360), NONE, stroke=INK, width=18)
    for angle in range(200, 300, 22):
        yield line([polar(78, 90, 43, angle), polar(78, 90, 57, angle)], INK, 1.4)
    yield line("M106 57v12M113 64v15", VERMILION, 2.6)
    yield path("M73 87L95 38 83 91z", INK) + circle(78, 88, 8, INK) + circle(78, 88, 3, BRASS)
    yield rect(0, 94, 194, 10, INK) + clerk(170, 95, 0.8, pose="point", flip=True, glasses=PAPER)
    yield line("M142 41L124 47 120 36", INK, 2.4)
    yield place(rect(-13, -5, 26, 10, darker(VERMILION, 0.15), 4, stroke=INK, width=1.3), 108, 48, turn=-54)
    yield outlined("M139 80h16l-2 15h-12z", STEEL) + path("M139 80h16v4l-4 1-2 5-2-5-8-1z", VERMILION)


@protocol("efficiency_review")
def efficiency_review() -> Iterator[str]:
    """One excuse is found surplus, and reeled in."""
    yield ground(INDIGO, (150, 40))
    yield rect(8, 44, 178, 52, INK, 4, stroke=BRASS, width=2)
    yield rosette("hr", 36, 65, 15) + rosette("external", 76, 65, 15) + rosette("threat", 116, 65, 15)
    yield circle(157, 67, 14, NONE, stroke=PAPER, width=1.4, dash="3 3") + line("M151 67h12", PAPER, 3)
    yield line("M66 25Q110-2 158 6", INK, 2.2) + line("M158 6V14", PAPER, 1)
    yield place(rosette("mixed", 0, 0, 15), 160, 27, turn=-16)
    yield clerk(52, 43, 0.43, pose="carry", glasses=PAPER) + line("M62 27L68 23", INK, 2.6)
    yield line("M136 28q-2 6 0 11M183 18q3 5 2 11", PAPER, 1.4)


@protocol("backlog_rule")
def backlog_rule() -> Iterator[str]:
    """The pile has grown teeth."""
    yield ground(OCHRE, (90, 60), floor=96)
    yield path("M34 76V44L100 38 62 64 100 76z", darker(VERMILION, 0.3))
    yield tentacle(52, 70, -6, 92, 10, -6, VERMILION)
    yield join(outlined(f"M{x} 78l5-11 5 11z", PAPER) for x in range(62, 110, 12)) + paper_pile(
        68, 97, 84, 3, 2
    )
    fangs = join(outlined(f"M{x} -2l5 13 5-13z", PAPER) for x in range(24, 80, 12))
    brow = eye(60, -18, 14, VERMILION, white=lighter(BRASS)) + line("M45-30L74-22", INK, 4)
    yield place(fangs + paper_pile(38, 0, 84, 6, 3) + brow, 32, 66, turn=-22)
    yield clerk(158, 97, 0.68, pose="walk", hat=False, glasses=PAPER, tie=VERMILION) + bowler(
        148, 22, 0.6, -30
    )


@protocol("austerity")
def austerity() -> Iterator[str]:
    """The coin is cut, and the price goes up."""
    yield ground(INDIGO)
    yield token("budget", 110, 52, 36)
    yield outlined("M38 44L132 16 66 58z", PAPER) + outlined("M38 64L132 92 66 50z", PAPER)
    for y in (38, 70):
        yield ellipse(26, y, 15, 11, NONE, stroke=INK, width=6)
    yield circle(60, 54, 4, INK)
    yield line("M145 56Q156 92 171 70", PAPER, 1.3)
    tag = (
        outlined("M-14-26H14V14L0 27-14 14z", PAPER)
        + circle(0, 19, 2.4, INK)
        + arrow(0, -6, -90, 0.85, VERMILION)
    )
    yield place(tag, 173, 48, turn=6)


@protocol("ink_ration")
def ink_ration() -> Iterator[str]:
    """A queue with empty pens, and one drop between them."""
    yield ground(JADE, (154, 58), floor=94)
    nib = (
        outlined("M-4-12Q-11-22 0-40Q11-22 4-12z", BRASS)
        + line("M0-38V-23", INK, 1)
        + circle(0, -22, 1.8, INK)
    )
    pen = rect(-4, -12, 8, 42, VERMILION, 3, stroke=INK, width=1.2) + rect(-4, -8, 8, 3, PAPER) + nib
    for x in (16, 58, 100):
        yield clerk(x, 95, 0.66, pose="carry", glasses=PAPER) + place(pen, x + 21, 56, turn=8)
    yield outlined("M147 14h14V34L156 46h-4L147 34z", PAPER) + path("M149 30h10v4l-4 11h-2l-4-11z", INK)
    yield rect(144, -8, 20, 22, VERMILION, 7) + rect(141, 11, 26, 5, INK, 2)
    yield circle(154, 60, 11, lighter(JADE, 0.6)) + drop(154, 60, 1)
    yield rect(144, 80, 20, 14, PAPER, 3, stroke=INK, width=1.3) + rect(146, 90, 16, 3, INK)
    yield rect(149, 75, 10, 5, BRASS, stroke=INK, width=1)


@protocol("short_forms")
def short_forms() -> Iterator[str]:
    """The whole pile, folded into something that leaves."""
    yield ground(JADE) + cloud(168, 100, 0.8, lighter(JADE, 0.55))
    yield paper_pile(38, 105, 54, 14, seed=2) + line("M70 70Q92 98 122 84", PAPER, 1.8, dash="3 5")
    yield clerk(140, 66, 0.52, pose="cheer", glasses=PAPER, tie=VERMILION)
    yield outlined("M128 70L130 90 146 76 188 38z", MANILA)
    yield outlined("M104 60L188 38 128 70zM138 73L188 38 160 86z", PAPER)


@protocol("deep_inkwell")
def deep_inkwell() -> Iterator[str]:
    """The inkwell goes down further than the desk does."""
    yield ground(JADE, (97, 24)) + rect(0, 40, 194, 64, MANILA) + halftone(0, 50, 194, 56, OCHRE, 5)
    yield rect(0, 38, 194, 5, darker(BRASS, 0.5))
    yield outlined("M88 16h18q12 1 12 9V42H76V25q0-8 12-9z", lighter(STEEL, 0.5))
    yield within(
        path("M80 26H114V46C116 58 176 48 188 106H6C18 48 78 58 80 46z", INK),
        halftone(0, 66, 194, 42, darker(INDIGO, 0.3), 5),
        tentacle(52, 108, -100, 58, 12, 7, VIOLET, PAPER)
        + tentacle(142, 108, -80, 58, 12, -7, VIOLET, PAPER),
        eye(97, 82, 28, BRASS),
        (
            circle(x, y, size, NONE, stroke=PAPER, width=0.9)
            for x, y, size in ((102, 57, 3), (93, 47, 2), (100, 37, 1.5))
        ),
    )
    yield outlined("M100 13Q104-2 132 2Q120 12 100 13z", PAPER) + rect(
        86, 11, 22, 6, BRASS, 1, stroke=INK, width=1
    )
    yield clerk(52, 38, 0.37, pose="bow")


def _tray(x: float, y: float, turn: float = 0) -> str:
    front = outlined("M-36-12h20l4 6h24l4-6h20L32 6H-32z", BRASS) + rect(-9, -2, 18, 5, PAPER, 1)
    return place(folder(0, -14, 0.78, turn=-4) + front, x, y, turn=turn)


@protocol("second_tray")
def second_tray() -> Iterator[str]:
    """Something under the desk is happy to hold that for you."""
    yield ground(VIOLET, (138, 40))
    yield tentacle(150, 110, -84, 104, 24, -6.5, INK, MANILA, wave=0.7)
    yield rect(0, 92, 110, 12, INK) + rect(0, 88, 114, 5, MANILA) + _tray(52, 82)
    yield _tray(140, 41, -4) + line("M44 26h16m-8-8v16", PAPER, 4.5)
    yield sparkle(182, 14, 7) + sparkle(96, 16, 5)
