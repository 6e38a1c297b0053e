"""Other ways to be left by the staff, the public or the council."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    STEEL,
    VERMILION,
    WOOD,
    darker,
    lighter,
)
from art.parts import (
    bust,
    clerk,
    cloud,
    glyph,
    halftone,
    hand,
    paper_pile,
    sheet,
    skyline,
    sparkle,
    stars,
)
from art.pictures.desk.bills.motifs import (
    ICE,
    candle,
    icicles,
    outlined,
)
from art.pictures.desk.early.props import chair, envelope
from art.pictures.desk.endings.props import ending, lamp, tree
from art.pictures.desk.middle.scenery import (
    bowler,
    ground,
    sky,
    waves,
    woman,
)
from art.registry import DILEMMA
from art.svg import (
    NONE,
    arc,
    circle,
    ellipse,
    join,
    line,
    path,
    place,
    polar,
    rect,
    ring,
    within,
)


def _cog(x: float, y: float, radius: float, colour: str) -> str:
    teeth = join(place(rect(-5, -36, 10, 12, colour, 2), turn=angle) for angle in range(0, 360, 36))
    return place(teeth + ring(0, 0, 22, colour, 13) + line("M-20 0H20M0-20V20", colour, 5), x, y, radius / 36)


@ending("self_service")
def self_service() -> Iterator[str]:
    """The line runs on behind a figure in the doorway."""
    yield (
        sky(darker(VERMILION, 0.3), glow=VERMILION, horizon=186)
        + _cog(118, 50, 46, darker(BRASS, 0.4))
        + _cog(190, 26, 34, darker(BRASS, 0.55))
        + _cog(250, 66, 42, darker(BRASS, 0.4))
        + ground(192)
    )
    yield (
        rect(12, 76, 56, 116, PAPER, stroke=INK, width=3)
        + path("M12 192H68L110 220H10z", MANILA)
        + clerk(38, 193, 0.98, pose="case", glasses=PAPER, tie=VERMILION)
    )
    yield (
        rect(84, 160, 210, 16, INK, 8)
        + line("M92 168H280", BRASS, 8, dash="0.1 16")
        + line("M104 176V194M250 176V194", INK, 6)
    )
    for x, reach in ((116, 112), (178, 138), (240, 102)):
        yield (
            line(f"M{x} 0V40l14 24-14 22V{reach - 10}", INK, 6)
            + circle(x + 14, 64, 6, STEEL, stroke=INK, width=1.4)
            + glyph("external", x, reach, 40)
        )
        yield paper_pile(x, 160, 36, 1 if reach > 130 else 2, x)
    yield (
        bowler(178, 122, 0.55, turn=-10)
        + sheet(86, 142, 0.45, turn=-30)
        + sparkle(204, 150, 6)
        + sparkle(152, 150, 5)
    )


@ending("annual_leave")
def annual_leave() -> Iterator[str]:
    """The porter sleeps in the Director's shadow."""
    yield (
        rect(0, 0, *DILEMMA, lighter(INDIGO, 0.5))
        + halftone(0, 30, 280, 80, PAPER, 4, weight=0.6)
        + circle(30, 30, 17, BRASS)
        + cloud(190, 40, 0.7, CARD)
    )
    yield waves(104, JADE, CARD, span=14) + waves(124, lighter(JADE, 0.25), CARD, span=20)
    yield from (
        circle(x, y + 3, 4.4, MANILA) + bowler(x, y, 0.3)
        for x, y in ((126, 116), (160, 112), (196, 118), (232, 111), (262, 120), (22, 118))
    )
    yield (
        waves(142, MANILA, CARD, span=56)
        + halftone(0, 170, 280, 54, BRASS, 4)
        + path("M66 200L96 202 226 208Q250 196 224 186L86 192z", darker(BRASS, 0.45))
    )
    yield (
        line("M134 128L196 200M140 200L204 168", WOOD, 4)
        + line("M136 130Q150 192 202 168", CARD, 9)
        + path("M136 130Q150 192 202 168", NONE, stroke=VERMILION, width=9, dash="7 7")
    )
    yield (
        line("M154 148L170 168", INDIGO, 19)
        + line("M172 168L202 158 218 186", INDIGO, 11)
        + line("M218 188l9-4", PAPER, 6)
        + line("M154 150L156 176 152 188", darker(INDIGO), 6)
        + circle(152, 191, 4, PAPER)
    )
    yield (
        circle(147, 130, 10, lighter(WOOD, 0.5))
        + path("M142 136Q152 138 157 130Q174 146 172 162Q150 156 142 136z", CARD)
        + line("M147 128q3 2 5-1", INK, 1.2)
        + path("M135 128Q136 114 152 118L158 122z", INK)
    )
    yield clerk(76, 200, 1.3, glasses=PAPER, tie=VERMILION) + outlined("M242 190h18l-3 16h-12z", VERMILION)


@ending("under_inspection")
def under_inspection() -> Iterator[str]:
    """Everyone watches an empty chair, except the one carrying the box."""
    coat = darker(INDIGO, 0.35)
    yield sky(darker(VERMILION, 0.25), centre=(140, 130), glow=lighter(VERMILION, 0.25), horizon=196)
    for floor in (62, 124):
        yield rect(0, floor, 280, 5, INK)
        for x in range(20 if floor < 100 else -8, 280, 68):
            yield (
                clerk(x, floor, 0.52, coat, pose="carry", glasses=BRASS)
                + sheet(x + 17, floor - 32, 0.2)
                + chair(x + 32, floor, 0.46, MANILA)
            )
    yield (
        ground(204)
        + circle(146, 154, 62, MANILA, stroke=INK, width=6)
        + line("M98 194L62 224", INK, 12)
        + ring(146, 154, 62, BRASS, 2)
    )
    box = outlined("M136 152h28v20h-28z", CARD) + lamp(146, 153, 0.5, VERMILION)
    yield (
        clerk(120, 202, 0.84, coat, pose="carry", glasses=BRASS)
        + box
        + clerk(180, 202, 0.82, flip=True, glasses=PAPER, tie=VERMILION)
    )


@ending("already_denied")
def already_denied() -> Iterator[str]:
    """The announcement continues, to deer."""
    yield sky(darker(INDIGO, 0.2), centre=(132, 54), glow=lighter(INDIGO, 0.45), horizon=184) + stars(
        280, 110, 50, 12
    )
    yield (
        skyline(280, 184, darker(INDIGO, 0.3), height=72, seed=12, windows=None)
        + tree(96, 150, 1, JADE)
        + tree(250, 140, 1.2, JADE)
        + ground(182, darker(JADE, 0.3), INK)
    )
    yield (
        line("M120 196V44", INK, 5)
        + line("M120 194q-12-12 0-22t0-22t0-22t0-22", JADE, 3)
        + glyph("pr", 142, 50, 66)
        + line(arc(160, 44, 26, -40, 30) + arc(160, 44, 40, -40, 30) + arc(160, 44, 54, -40, 30), BRASS, 3)
    )
    deer = join(
        line("M-17-26L-20 0M-11-26L-10 0M12-26L11 0M17-26L20 0", BRASS, 3)
        + ellipse(0, -30, 22, 10, BRASS)
        + line("M16-33L24-52", BRASS, 8),
        path("M19-58L28-60 38-54 24-48zM21-57l-9-5 7 9z", BRASS)
        + circle(28, -56, 1.2, INK)
        + line("M24-60L20-76M22-68l7-7M21-70l-8-3", PAPER, 1.8),
        (circle(x, y, 1.4, PAPER) for x, y in ((-12, -34), (-4, -36), (4, -34), (-7, -30), (-22, -35))),
    )
    yield place(deer, 178, 204, 1.05, flip=True) + place(deer, 240, 198, 0.62, flip=True)
    yield rect(30, 186, 30, 18, WOOD, 3) + clerk(46, 204, 0.9, pose="sit", glasses=PAPER, tie=VERMILION)


@ending("the_thaw")
def the_thaw() -> Iterator[str]:
    """A river of files comes down the front steps."""
    yield sky(lighter(INDIGO, 0.2), centre=(140, 60), glow=ICE, horizon=130) + ground(
        128, JADE, darker(JADE, 0.5)
    )
    yield (
        rect(62, 42, 156, 70, darker(INDIGO, 0.55))
        + path("M50 44L140 8 230 44z", INK)
        + join(rect(x, 44, 11, 68, STEEL) for x in (66, 94, 175, 203))
        + rect(120, 62, 40, 50, INK)
    )
    yield icicles(52, 45, 29, 18) + join(
        rect(58 - level * 9, 110 + level * 7, 164 + level * 18, 7, STEEL, stroke=INK, width=0.8)
        for level in range(4)
    )
    yield within(
        path("M122 100H158Q162 132 190 148T220 220H20Q110 176 104 152T122 100z", lighter(INDIGO, 0.15)),
        line("M132 104Q128 150 116 170T60 220M148 104Q152 150 170 170T176 220", ICE, 2, dash="14 8"),
    )
    yield from (
        sheet(x, y, y / 420, turn=turn)
        for x, y, turn in (
            (140, 112, 10),
            (130, 134, -24),
            (156, 142, 40),
            (126, 162, 70),
            (150, 178, -20),
            (104, 192, 50),
            (66, 212, -60),
            (136, 210, 100),
            (184, 170, 14),
        )
    )
    yield (
        clerk(214, 210, 0.95, pose="carry", flip=True, glasses=PAPER, tie=VERMILION)
        + envelope(178, 154, 0.62, turn=-14)
        + ellipse(212, 210, 22, 4, NONE, stroke=ICE, width=1.6)
    )
    for x, y in ((22, 168), (48, 158), (34, 192), (256, 170), (262, 204)):
        yield (
            line(f"M{x} {y}v10", INK, 1.4)
            + join(circle(*polar(x, y, 3.4, a), 2.6, CARD) for a in range(0, 360, 72))
            + circle(x, y, 2, BRASS)
        )


@ending("encore")
def encore() -> Iterator[str]:
    """Roses, applause, and the hook."""
    yield (
        sky(darker(JADE, 0.55))
        + ground(160, darker(WOOD, 0.3))
        + path("M112 0H136L178 166H70z", PAPER, opacity=0.4)
        + ellipse(124, 166, 54, 10, MANILA)
    )
    yield (
        clerk(124, 168, 1.2, pose="point", glasses=PAPER, tie=VERMILION)
        + circle(129, 94, 4, PAPER)
        + line("M0 108H128a14 13 0 0 1 0 26h-8", BRASS, 4)
    )
    yield path("M0 0H52Q46 90 26 170H0z", VERMILION) + line(
        "M16 0Q18 90 8 168M34 0Q34 80 20 160", darker(VERMILION), 3
    )
    yield (
        path("M204 90V40a32 30 0 0 1 64 0V90z", BRASS)
        + woman(240, 100, 0.72, flip=True, arms="M8-68L22-60")
        + line("M223 90V34", INK, 2)
        + line("M223 32q-8-2-8 12M223 32q-4 2-4 14M223 32v13M223 32q6 0 5 13", CARD, 2.6)
    )
    yield outlined("M198 78H274V94Q236 114 198 94z", darker(VERMILION, 0.2)) + line(
        "M200 86H272", BRASS, 2, dash="0.1 6"
    )
    yield from (
        line(f"M{x} {y}l14 5", JADE, 2) + circle(x, y, 4.4, VERMILION)
        for x, y in ((84, 162), (152, 166), (186, 128), (198, 164))
    )
    yield rect(0, 182, 280, 38, darker(JADE, 0.3))
    for x in range(18, 280, 49):
        yield hand(x + 21, 196, 0.34) + bust(x, 226, 0.46)


@ending("witch_hunt")
def witch_hunt() -> Iterator[str]:
    """All the string leads to a cake."""
    yield (
        sky(darker(JADE, 0.45), centre=(140, 90))
        + ground(196)
        + rect(22, 14, 236, 146, darker(BRASS, 0.25), stroke=darker(WOOD), width=6)
        + halftone(26, 90, 226, 66, WOOD, 4, weight=0.35)
    )
    pins = ((52, 26), (104, 22), (182, 24), (230, 32), (48, 96), (228, 104), (88, 112))
    for index, (x, y) in enumerate(pins):
        photo = within(rect(-16, 0, 32, 38, PAPER), bust(0, 34, 0.29, hat=index % 2 == 0)) + line(
            "M-12 6L12 32M12 6L-12 32", VERMILION, 1.6, opacity=0.7
        )
        yield place(photo, x, y, turn=index * 7 % 19 - 9)
    yield line([pins[i] for i in (0, 4, 1, 2, 5, 3, 2)], VERMILION, 1.3) + join(
        line(f"M{x} {y}L144 66", VERMILION, 1.3) + circle(x, y, 2.6, INK) for x, y in pins
    )
    cake = (
        outlined("M-20 8H20V26H-20z", lighter(VERMILION, 0.45))
        + path("M-20 7H20v6q-5 7-10 0q-5 7-10 0q-5 7-10 0q-5 7-10 0z", CARD)
        + candle(-11, 7, 9)
        + candle(0, 7, 11)
        + candle(11, 7, 9)
    )
    yield place(rect(-29, -28, 58, 62, INDIGO, stroke=PAPER, width=4) + cake, 144, 94, turn=-4) + circle(
        144, 66, 3.4, VERMILION
    )
    yield (
        clerk(196, 212, 0.95, pose="carry", flip=True, glasses=PAPER, tie=VERMILION)
        + envelope(158, 162, 0.85, turn=10)
        + line("M88 112Q60 200 104 204t30 4", VERMILION, 1.4)
        + circle(60, 204, 9, VERMILION)
        + line("M60 206H104", VERMILION, 1.4)
    )
