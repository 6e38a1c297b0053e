"""Incidents in jade."""

from collections.abc import Iterator

from art.inks import BRASS, INK, JADE, MANILA, PAPER, VERMILION, darker, lighter
from art.parts import backdrop, clerk, cloud, eye, glyph, halftone, skyline, stars, tentacle
from art.registry import DILEMMA, picture
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, within


@picture("desk/incidents/bailiffs", DILEMMA)
def bailiffs() -> Iterator[str]:
    """A panel of sky is carried off, and half a cloud with it."""
    yield rect(0, 0, *DILEMMA, JADE) + halftone(0, 70, 280, 110, lighter(JADE, 0.6), weight=0.6)
    yield rect(0, 176, 280, 20, lighter(JADE, 0.6)) + cloud(144, 62, 1.1) + cloud(240, 36, 0.7)
    yield within(rect(22, 16, 122, 80, INK), stars(150, 100, 30, 2), eye(88, 56, 62, look=0.5))
    yield line("M22 96V16H144V96z", PAPER, 1.5) + tentacle(36, 90, 100, 64, 13, -7, INK, MANILA)
    yield skyline(280, 196, darker(JADE, 0.45), height=34, seed=4, windows=PAPER) + rect(
        0, 194, 280, 26, darker(JADE, 0.25)
    )
    yield line("M50 210L68 92M68 210L84 92", BRASS, 3)
    yield from (line(f"M{52 + rung * 2.2} {198 - rung * 14}h17", BRASS, 2.4) for rung in range(8))
    panel = within(
        rect(-58, -38, 116, 76, JADE),
        halftone(-60, 10, 120, 40, lighter(JADE, 0.6), weight=0.3),
        cloud(58, 8, 1.1),
        circle(-24, -10, 16, BRASS),
    )
    yield clerk(104, 212, 0.82, pose="walk") + clerk(256, 212, 0.82, pose="walk")
    yield place(rect(-61, -41, 122, 82, INK) + panel, 182, 150, turn=-5)
    yield place(rect(-11, -13, 22, 26, PAPER, 2) + glyph("external", 0, 0, 17, VERMILION), 150, 176, turn=10)


@picture("desk/incidents/treaty_lapsed", DILEMMA)
def treaty_lapsed() -> Iterator[str]:
    """The sea leaves in a top hat, with its luggage."""
    yield backdrop(DILEMMA, lighter(JADE, 0.12), (190, 80)) + rect(0, 168, 280, 52, MANILA)
    yield halftone(0, 176, 280, 46, darker(BRASS, 0.25), 5, weight=0.42)
    yield path("M0 170V120H34L48 170z", INK) + path("M10 120L14 66H26L30 120z", PAPER)
    yield (
        path("M12.5 84h15l1 14h-17zM10 56L20 46 30 56z", VERMILION)
        + rect(14, 56, 12, 8, BRASS)
        + rect(10, 64, 20, 3, INK)
    )
    ship = join(
        rect(-8, -50, 11, 20, INK)
        + rect(-22, -34, 40, 14, PAPER)
        + line("M-15-27h28", INK, 3.5, dash="0.1 8"),
        path("M-38-21H42L30 4H-30z", INK) + path("M-33-6H35L30 6H-28z", VERMILION),
    )
    yield place(ship, 74, 174, 0.95, turn=-16)
    wave = (
        "M104 198Q146 190 150 128Q152 58 204 56Q246 56 250 92Q238 80 224 88Q208 100 216 136Q222 176 250 198z"
    )
    swirls = line(
        "M130 198Q166 184 166 128Q168 92 184 80M164 198Q184 170 183 128M200 198Q204 180 198 150", JADE, 3
    )
    yield within(path(wave, darker(JADE, 0.62)), swirls)
    yield from (
        circle(x, y, r, PAPER)
        for x, y, r in (
            (176, 66, 6),
            (188, 60, 7),
            (230, 62, 8),
            (242, 71, 8),
            (249, 83, 7),
            (251, 95, 5),
            (245, 104, 3),
        )
    )
    yield line("M100 199H252", PAPER, 5, dash="14 7") + line("M202 78q6 6 13 0", PAPER, 2.4)
    yield place(
        rect(-16, -38, 32, 38, INK, 2) + rect(-16, -13, 32, 7, VERMILION) + line("M-26 0H26", INK, 5),
        204,
        56,
        turn=-10,
    )
    yield line("M210 122Q238 116 246 134", darker(JADE, 0.62), 8)
    case = (
        line("M-7 0v-7H7v7", INK, 2.5)
        + rect(-24, 0, 48, 32, BRASS, 4, stroke=INK, width=1.5)
        + line("M-14 1v30M14 1v30", INK, 3)
    )
    yield place(path("M20 16l16-9-3 9 3 9z", VERMILION) + case, 247, 142, turn=-6)
    yield place(
        path("M-16 0Q-3-12 9-2l8-6V8L9 2Q-3 12-16 0z", PAPER, stroke=INK, width=1.3)
        + circle(-9, -1, 1.5, INK),
        42,
        204,
        turn=12,
    )


@picture("desk/incidents/left_as_surety", DILEMMA)
def left_as_surety() -> Iterator[str]:
    """He visits his face in the pawnshop window."""
    yield backdrop(DILEMMA, JADE, (60, 110)) + rect(116, 0, 164, 220, darker(JADE, 0.7))
    yield within(
        rect(128, 44, 140, 136, darker(JADE, 0.35)),
        circle(196, 104, 52, JADE),
        halftone(128, 120, 140, 60, INK, 5),
    )
    yield rect(120, 178, 160, 8, BRASS) + rect(132, 194, 132, 30, INK, 3)
    for stripe in range(7):
        yield path(
            f"M{110 + stripe * 25} 0h25v36a12.5 12.5 0 0 1-25 0z", darker(JADE, 0.3) if stripe % 2 else PAPER
        )
    yield line("M110 12H48M56 12v12M72 12v26M88 12v12", INK, 2.5)
    yield from (circle(x, y, 8, BRASS, stroke=INK, width=1.2) for x, y in ((56, 28), (72, 42), (88, 28)))
    yield line("M196 136V174", BRASS, 4) + path("M178 178q18-14 36 0z", BRASS)
    features = mirrored(
        ellipse(-11, -5, 6, 3.6, PAPER)
        + circle(-11, -5, 2.8, INK)
        + line("M-19-11L-6-16", INK, 2.6)
        + path("M0 12Q-12 9-17 19Q-6 20 0 15z", INK)
    )
    mask = within(
        path("M-26-20Q-24-36 0-36T26-20Q30 30 0 38Q-30 30-26-20z", MANILA),
        path("M12-40Q24 10 6 40H40V-40z", BRASS),
    )
    yield place(mask + features + line("M1-4L4 8H-2M-5 25H5", INK, 1.6), 196, 104, turn=-5)
    yield line("M221 100Q238 108 238 128", PAPER, 1.2)
    yield place(
        path("M0 0l11 9v26h-22V9z", PAPER) + glyph("external", 0, 21, 16, VERMILION), 238, 126, turn=-12
    )
    yield line("M136 96l24-30M136 112l14-17", PAPER, 2, opacity=0.5)
    yield path("M4 220Q4 160 26 152L48 142H72L92 152Q106 160 108 220z", INK) + line(
        "M92 166L118 176 136 148", INK, 15
    )
    yield (
        glyph("hr", 143, 133, 28, MANILA)
        + path("M48 143H72L61 184z", PAPER)
        + path("M57 146h7l2 26-5 11-6-11z", VERMILION)
    )
    yield ellipse(61, 114, 23, 29, MANILA) + ellipse(
        64, 116, 17.5, 23, darker(JADE, 0.75), stroke=PAPER, width=1.3, dash="3 3"
    )
    yield place(
        path("M-22 0Q-23-28 0-27T22 0z", INK) + line("M-33 0H33", INK, 5) + rect(-22, -8, 44, 5, VERMILION),
        60,
        92,
        turn=6,
    )
