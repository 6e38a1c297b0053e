"""The four ways to lose."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, NIGHT, PAPER, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, desk, eye, glyph, halftone, hand, rings, sheet, skyline, sparkle, stars, tentacle
from art.pictures.desk.endings.props import ending, house, lamp, scatter, tree
from art.registry import DILEMMA
from art.svg import NONE, circle, clip, ellipse, join, line, path, place, polar, polygon, rect, ring, within

VORTEX = (182, 80)


def _vortex_band(phase: float, share: float, colour: str) -> str:
    """One arm of a logarithmic spiral; `share` is its width as a fraction of its radius."""
    angles = range(0, 900, 5)
    inner = [polar(*VORTEX, 16 * 1.0034**angle, angle + phase) for angle in angles]
    outer = [polar(*VORTEX, 16 * 1.0034**angle * (1 + share), angle + phase) for angle in angles]
    return polygon(inner + outer[::-1], colour)


def _bicycle(x: float, y: float, scale: float, turn: float) -> str:
    wheels = ring(-13, 0, 8.5, PAPER, 1.8) + ring(13, 0, 8.5, PAPER, 1.8)
    frame = line("M-13 0L-6-12H9L-2 0zM-2 0L-7-15M13 0L8-17", BRASS, 2)
    return place(wheels + frame + line("M-10-16h6M8-17l-4-2", PAPER, 2.2), x, y, scale, turn=turn)


@ending("world_ends")
def world_ends() -> Iterator[str]:
    """Everything goes down the drain but the office, and a last form is held out to sign."""
    yield rect(0, 0, *DILEMMA, darker(VIOLET, 0.72)) + stars(280, 220, 110, 3)
    for phase in (0, 180):
        yield _vortex_band(phase, 0.42, darker(VIOLET, 0.3)) + _vortex_band(phase, 0.24, VIOLET)
        yield _vortex_band(phase, 0.035, lighter(VIOLET, 0.6))
    yield halftone(0, 140, 280, 84, INK, 4, weight=0.56)
    yield circle(*VORTEX, 33, INK) + eye(*VORTEX, 42)
    yield house(34, 62, 1.05, turn=-38, roof=VERMILION) + house(136, 30, 0.7, turn=35, roof=VERMILION)
    yield house(236, 46, 0.5, turn=125, roof=VERMILION) + house(228, 112, 0.34, turn=220, roof=VERMILION)
    yield _bicycle(84, 40, 1.1, -22) + tree(182, 26, 0.7, BRASS, 80) + tree(254, 78, 0.55, BRASS, 165)
    liner = path("M-20-6H22L14 4H-16z", VERMILION) + rect(-11, -13, 20, 7, PAPER) + rect(-4, -21, 6, 8, BRASS)
    yield place(liner, 252, 150, 0.9, turn=-48)
    yield sheet(118, 92, 0.26, turn=30) + sheet(130, 64, 0.2, turn=-25) + sheet(100, 112, 0.3, turn=-12)
    yield path(
        "M14 180H142L134 194 118 197 108 212 92 205 76 222 62 204 42 208 34 194 20 192z",
        INK,
        stroke=VIOLET,
        width=1,
    )
    yield rect(12, 177, 132, 5, BRASS) + path(
        "M12 177V98L24 92 34 104 48 98 58 116 72 114 80 132 98 136 104 156 120 162 124 177z", MANILA
    )
    yield within(
        path("M12 177V140H99L104 156 120 162 124 177z", MANILA),
        halftone(10, 140, 116, 40, BRASS, 3, weight=0.6),
    )
    yield circle(27, 116, 8, PAPER, stroke=INK, width=2) + line("M27 116v-6M27 116l-2-3.5", INK, 1.2)
    yield line("M36 138V176M36 163H52V176", VERMILION, 3) + clerk(
        46, 177, 0.62, pose="sit", glasses=PAPER, tie=VERMILION
    )
    yield desk(88, 153, 54, 24, trim=VERMILION) + lamp(104, 153, 0.55, PAPER, flip=True)
    yield sheet(150, 140, 0.62, turn=-14) + tentacle(198, 230, -118, 128, 24, -6, lighter(VIOLET, 0.35), INK)


def _staircase(x: float, y: float, steps: int, run: float, rise: float) -> str:
    """Path data for a flight descending to the right, filled down to the picture's foot."""
    return f"M{x} {y}" + f"h{run}v{rise}" * steps + f"V240H{x}z"


@ending("resignation")
def resignation() -> Iterator[str]:
    """The staff line the stairs, the dead among them."""
    yield rect(0, 0, *DILEMMA, darker(VERMILION, 0.3)) + halftone(
        0, 0, 280, 100, darker(VERMILION, 0.7), 4, up=True, weight=0.6
    )
    window = "M106 220V84a72 72 0 0 1 144 0V220z"
    yield within(
        path(window, VERMILION),
        halftone(100, 30, 160, 100, MANILA, 4, weight=0.62),
        rect(100, 128, 160, 100, MANILA),
        line("M154 10V220M202 10V220M100 72H260", darker(VERMILION, 0.62), 2),
        circle(178, 50, 24, darker(VERMILION, 0.62)) + glyph("hr", 178, 50, 32),
    )
    yield line(window, darker(VERMILION, 0.7), 5)
    for step in (0, 1, 2, 3, 4, 7, 8, 9):
        x, y = 14 + step * 28, 88 + step * 12
        gone = step in (0, 2, 9)
        yield clerk(
            x,
            y,
            0.5 + step % 3 * 0.025,
            PAPER if gone else darker(VERMILION, 0.55),
            hat=False,
            glasses=INK if gone else None,
        )
        if gone:
            yield ellipse(x, y - 53, 6, 1.8, NONE, stroke=BRASS, width=1.3)
    yield path(_staircase(0, 88, 10, 28, 12), darker(VERMILION, 0.55))
    yield path(_staircase(-28, 106, 11, 28, 12), INK)
    for step in range(9):
        x, y = step * 28, 118 + step * 12
        yield rect(x - 1, y - 1, 30, 2.6, MANILA)
    yield clerk(154, 177, 0.92, pose="carry", glasses=PAPER, tie=VERMILION)
    yield lamp(175, 118, 0.5, INK) + tentacle(193, 118, -80, 34, 7, 6, VIOLET, PAPER)
    yield (
        rect(167, 114, 32, 22, PAPER, 1, stroke=INK, width=1.4)
        + rect(178, 119, 10, 3.5, INK, 2)
        + line("M167 131h15", INK, 5.5)
    )
    letter = sheet(0, 0) + line("M0 19q3-8 4-2t4-1 6 0", VERMILION, 1.2)
    pen = (
        rect(0, -4, 44, 8, VERMILION, 4)
        + rect(20, -4, 4, 8, BRASS)
        + path("M43-3l7-1.5L62 0 50 4.5 43 3z", BRASS)
    )
    yield place(letter, 40, 180, 1.05, turn=-12) + place(pen + line("M52 0h9", INK, 0.8), 132, 207, turn=188)


def _fallen_megaphone() -> str:
    horn = path("M-6-22Q50-28 86-66V66Q50 28-6 22z", lighter(INDIGO, 0.3))
    return join(
        rect(-44, -21, 40, 42, lighter(INDIGO, 0.12), 10)
        + path("M-26 18h20l10 52h-20z", lighter(INDIGO, 0.12)),
        horn + line("M-34-21H-6Q50-28 86-66", PAPER, 3.5),
        ellipse(86, 0, 17, 66, NIGHT, stroke=lighter(INDIGO, 0.25), width=3),
        line("M44-33l6 16-9 10 7 14M20-24v48", NIGHT, 1.5),
    )


@ending("civilisation_falls")
def civilisation_falls() -> Iterator[str]:
    """A filing cabinet for a brazier; the files go up and become stars."""
    yield (
        rect(0, 0, *DILEMMA, INDIGO)
        + halftone(0, 0, 280, 110, NIGHT, 4, up=True, weight=0.64)
        + stars(280, 110, 60, 7)
    )
    yield halftone(0, 104, 280, 66, lighter(INDIGO, 0.35), 4)
    yield skyline(280, 172, darker(INDIGO, 0.45), height=54, seed=8, windows=darker(INDIGO, 0.75))
    tower = (
        path("M-13 0V-98L-5-90 0-104 6-88 13-94V0z", darker(INDIGO, 0.7))
        + circle(0, -74, 9, lighter(INDIGO, 0.6))
        + line("M0-80v6l4 4", INK, 1.4)
    )
    yield place(tower, 246, 176, 1.1, turn=9) + place(_fallen_megaphone(), 30, 150, 0.64, turn=-42)
    yield clip(circle(170, 164, 72, BRASS), halftone(94, 92, 150, 90, BRASS, 4, weight=0.5))
    yield within(
        path("M0 178Q70 164 150 174T280 170V220H0z", lighter(INDIGO, 0.55)),
        halftone(0, 186, 280, 38, darker(INDIGO, 0.3), 4),
        ellipse(172, 195, 86, 17, MANILA) + ellipse(172, 195, 56, 10, PAPER),
    )
    yield path(
        "M156 158Q146 138 159 124Q159 134 164 135Q160 114 175 100"
        "Q173 118 184 126Q188 122 187 116Q200 140 188 158z",
        VERMILION,
    )
    yield path(
        "M162 158Q157 146 164 139Q168 145 169 142Q168 130 175 122Q176 136 184 142Q188 150 182 158z", BRASS
    )
    yield path("M168 158Q165 150 173 142Q181 152 177 158z", PAPER) + rect(155, 156, 34, 41, INK, 2)
    for y in (160, 178):
        yield rect(159, y, 26, 15, INK, 1, stroke=BRASS, width=1) + line(f"M168 {y + 8}h8", BRASS, 2)
    yield rect(102, 181, 28, 17, darker(BRASS), 1) + clerk(
        116, 198, 0.8, pose="sit", glasses=BRASS, tie=VERMILION
    )
    yield sheet(145, 154, 0.28, turn=25) + rect(208, 187, 46, 11, darker(BRASS), 1)
    yield clerk(220, 198, 0.5, pose="sit", flip=True, hat=False) + circle(220, 158, 6.5, INK)
    yield (
        path("M213 156a7 7 0 0 1 14 0z", VERMILION)
        + circle(221, 147, 2.6, PAPER)
        + line("M215 166h10l7 9", VERMILION, 3.2)
    )
    yield path("M236 187Q234 176 240 173L239 164 243 167 247 164 248 172Q255 178 252 187z", INK) + line(
        "M251 186q9 0 7-10", INK, 2.2
    )
    for x, y, scale, turn in (
        (186, 90, 0.3, 25),
        (168, 70, 0.24, -20),
        (188, 54, 0.18, 40),
        (176, 38, 0.12, -30),
    ):
        yield sheet(x, y, scale, turn=turn)
    yield sparkle(194, 26, 6) + sparkle(216, 18, 4.5) + sparkle(160, 20, 4) + sparkle(236, 28, 3.5)
    yield from (circle(x, y + 70, 0.9, PAPER) for x, y in scatter(40, 280, 110, 2))


@ending("impeached")
def impeached() -> Iterator[str]:
    """The council house, whose columns are a show of hands."""
    stone = darker(JADE, 0.7)
    yield rect(0, 0, *DILEMMA, darker(JADE, 0.25)) + rings(140, 110, darker(JADE, 0.1))
    yield halftone(0, 0, 280, 80, stone, 4, up=True, weight=0.6) + skyline(
        280, 168, darker(JADE, 0.55), height=64, seed=2
    )
    yield within(rect(34, 56, 212, 104, stone), halftone(34, 90, 212, 70, JADE, 4, weight=0.55))
    yield path("M120 158V106a20 20 0 0 1 40 0V158z", BRASS) + path(
        "M120 158V106a20 20 0 0 1 10-17V158z", darker(BRASS)
    )
    for x in (48, 77, 106, 174, 203, 232):
        friend = x == 174
        yield hand(x, 97, 0.62, BRASS if friend else PAPER, flip=x > 140, sleeve=VERMILION if friend else INK)
        yield line(f"M{x - 4} 108V156M{x + 4} 108V156", darker(VERMILION if friend else JADE, 0.4), 1)
    yield path("M22 48L140 8 258 48z", INK, stroke=PAPER, width=2.5) + rect(24, 48, 232, 10, PAPER)
    yield line("M30 53H252", stone, 3, dash="0.1 8") + eye(140, 32, 21, JADE, lid=darker(JADE, 0.3))
    yield rect(0, 166, 280, 54, stone)
    for step in range(4):
        left, y = 26 - step * 11, 156 + step * 8
        yield rect(left, y, 280 - 2 * left, 8, darker(JADE, 0.35)) + rect(
            left, y, 280 - 2 * left, 2.2, lighter(JADE, 0.55)
        )
    yield within(
        path("M121 158H159L196 220H84z", MANILA),
        line("M80 164H200M80 172H200M80 180H200M80 188H200", darker(BRASS, 0.2), 2),
    )
    yield line("M14 200h40m-26 8h40M214 198h46m-34 10h38", JADE, 1.6) + path("M131 210H149L156 220H124z", INK)
    yield clerk(140, 211, 0.72, pose="case", glasses=PAPER, tie=VERMILION)
    canopy = path(
        "M-28 0Q-25-21 0-21T28 0q-7-6-14 0q-7-6-14 0q-7-6-14 0q-7-6-14 0z", VERMILION, stroke=INK, width=1
    )
    yield place(line("M0-25V42", INK, 1.6) + canopy, 133, 137, turn=8)
    yield from (
        line(f"M{x:.1f} {y:.1f}l-3 9", PAPER, 0.7, opacity=0.55) for x, y in scatter(110, 284, 214, 5)
    )
