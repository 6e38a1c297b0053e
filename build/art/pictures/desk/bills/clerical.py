"""Shop wares that change a file, or get rid of one."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, SLATE, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, cloud, eye, file_card, glyph, grade_dots, hand, sheet, skyline, tentacle
from art.pictures.desk.bills.motifs import ICE, arrow, bowler, drop, ground, outlined, ware
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, ring


def _waves(y: float, colour: str, shift: float = 0) -> str:
    return path(f"M{shift - 24} {y}" + "q12 10 24 0" * 10 + "V106H-24z", colour)


@ware("classify")
def classify() -> Iterator[str]:
    """The same page, in a hat and dark glasses."""
    yield ground(SLATE, (136, 52), floor=96)
    yield sheet(36, 70, 0.95, turn=-5) + grade_dots(1, 37, 87, 2.8) + arrow(80, 52, -45, 1.1, BRASS)
    yield rect(108, 24, 58, 72, PAPER, 4, stroke=INK, width=1.3) + bowler(137, 25, 1.45, -4)
    yield mirrored(path("M115 35h20v6q-2 8-10 8t-10-8z", INK) + line("M119 42l4-4", PAPER, 1.2), 137)
    yield line("M108 36H166", INK, 2)
    yield mirrored(
        outlined("M137 72L102 50 108 66 103 96H137z", MANILA) + line("M108 66L128 72", INK, 1.2), 137
    )
    yield rect(112, 79, 50, 14, INK, 3) + grade_dots(3, 137, 86, 4, lighter(BRASS))


@ware("declassify")
def declassify() -> Iterator[str]:
    """A hot bath takes the black bars off."""
    yield ground(JADE, (84, 50), floor=96)
    yield line("M36 64V16q0-9 12-9t14 7", BRASS, 3.5) + path("M54 21q4-12 17-6z", BRASS)
    yield sheet(90, 44, 1.1, turn=9, ink=darker(MANILA, 0.45))
    yield place(path("M-17-5H17V4H12v9a2 2 0 0 1-4 0V4H-2v4a2 2 0 0 1-4 0V4H-17z", INK), 93, 28, turn=9)
    yield (drop(60, 30, 0.5, ICE) + drop(68, 25, 0.5, ICE) + drop(57, 42, 0.5, ICE))
    for x, y, radius in ((46, 62, 8), (58, 60, 10), (73, 65, 7), (106, 64, 7), (119, 60, 10), (131, 63, 7)):
        yield circle(x, y, radius, ICE)
    yield line("M52 88l-4 8M122 88l4 8", BRASS, 5) + outlined(
        "M34 66H140Q138 92 116 92H58Q36 92 34 66z", PAPER
    )
    yield rect(30, 63, 114, 6, PAPER, 3, stroke=INK, width=1.3) + grade_dots(1, 84, 80, 4)
    yield path("M116 62h10V84h-10z", INK) + place(rect(-12, -3, 24, 6, INK), 158, 94, turn=-8)
    yield ring(124, 38, 5, ICE, 1.3) + ring(134, 24, 3, ICE, 1.3) + arrow(168, 50, 90, 1.25, BRASS)


@ware("refer_threat")
def refer_threat() -> Iterator[str]:
    """Internal post, by way of the pit."""
    yield ground(VIOLET, (124, 50)) + rect(0, 80, 194, 24, darker(VIOLET, 0.55))
    yield ellipse(128, 91, 56, 11, INK, stroke=BRASS, width=2) + eye(122, 92, 13, BRASS, look=-0.6)
    yield tentacle(156, 94, -86, 112, 18, -6.5, INK, MANILA)
    yield file_card("threat", 2, 112, 43, 0.78, turn=16) + tentacle(92, 94, -104, 66, 12, 7, INK, MANILA)
    yield clerk(28, 96, 0.8, pose="point", glasses=PAPER, tie=VERMILION) + line(
        "M62 34q10-14 24-14", PAPER, 1.8, dash="3 5"
    )


@ware("refer_hr")
def refer_hr() -> Iterator[str]:
    """Passed from hand to hand until it is somebody else's."""
    yield ground(VERMILION, (97, 36))
    for x, y, turn in ((18, 88, 14), (50, 80, 20), (144, 80, -20), (176, 88, -14)):
        yield hand(x, y, 0.58, MANILA, turn=turn, flip=x > 97)
    yield hand(82, 96, 0.58, MANILA, turn=6) + hand(112, 96, 0.58, MANILA, turn=-6, flip=True)
    yield file_card("hr", 2, 97, 38, 0.78, turn=-8)
    yield line("M18 42Q36 10 64 22M130 20Q158 10 176 42", PAPER, 1.8, dash="3 5")


@ware("refer_pr")
def refer_pr() -> Iterator[str]:
    """Released to the public, at muzzle velocity."""
    yield ground(INDIGO, (146, 38)) + skyline(194, 104, INK, height=30, seed=2)
    yield cloud(100, 62, 0.5, lighter(INDIGO, 0.6)) + cloud(88, 26, 0.36, lighter(INDIGO, 0.6))
    yield place(glyph("pr", 0, 0, 82), 50, 56, turn=-10)
    yield circle(44, 84, 16, INK, stroke=BRASS, width=4) + circle(44, 84, 5, BRASS)
    yield line("M15 68Q4 66 7 54", INK, 1.8) + drop(7, 50, 0.7, BRASS)
    yield line("M96 42l18-5M102 33l12-3", PAPER, 2) + file_card("pr", 2, 150, 40, 0.76, turn=22)


@ware("refer_external")
def refer_external() -> Iterator[str]:
    """Forwarded to the appropriate foreign power."""
    yield ground(JADE, (92, 46))
    yield path("M150 84Q172 60 200 76V90z", MANILA) + clerk(180, 74, 0.4, pose="cheer")
    yield (
        line("M163 74V34", INK, 1.5)
        + path("M163 34l-15 5 15 6z", VERMILION)
        + _waves(76, darker(JADE, 0.45), 10)
    )
    bottle = join(
        rect(52, -7, 16, 14, BRASS, 2, stroke=INK, width=1.2),
        outlined(
            "M-48-29H16Q30-29 36-10H56V10H36Q30 29 16 29H-48q-8 0-8-8V-21q0-8 8-8z", lighter(JADE, 0.55)
        ),
        file_card("external", 2, -14, 0, 0.62, turn=8),
        line("M14-22q9 0 13 10M-49-18V8", PAPER, 2.6),
    )
    yield place(bottle, 76, 53, turn=-14) + _waves(88, darker(JADE, 0.7))
