"""The application to end the world, from its arrival to the last blank line."""

import math
from collections.abc import Iterator

from art.inks import (
    BRASS,
    INDIGO,
    INK,
    JADE,
    MANILA,
    NIGHT,
    PAPER,
    VERMILION,
    VIOLET,
    darker,
    lighter,
)
from art.parts import (
    bust,
    clerk,
    desk,
    eye,
    glyph,
    halftone,
    paper_pile,
    rings,
    sheet,
    skyline,
    sparkle,
    stars,
    tentacle,
)
from art.pictures.desk.early.props import (
    bowler,
    coin,
    face,
    floor,
    globe,
    glow,
    pen,
    wall,
)
from art.registry import DILEMMA, picture
from art.svg import (
    NONE,
    arc,
    circle,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
    within,
)


@picture("desk/dilemmas/the_application", DILEMMA)
def the_application() -> Iterator[str]:
    """A form is handed down from the dark, with the planet clipped to it."""
    yield (
        wall(VIOLET, (140, 100)) + stars(280, 110, 30, 4) + glow(190, lighter(VIOLET, 0.55), 70) + floor(188)
    )
    form = join(
        rect(-50, -66, 108, 142, INK, opacity=0.5) + rect(-54, -71, 108, 142, PAPER, 2),
        rect(-42, -58, 84, 72, NIGHT) + globe(0, -22, 31),
        line("M-34-46V-66a5 5 0 0 1 10 0V-50", BRASS, 2.4),
        (
            rect(-42, y, 10, 10, NONE, stroke=INK, width=1.6) + line(f"M-24 {y + 5}H{right}", INK, 2.6)
            for y, right in ((22, 40), (37, 24), (52, 34))
        ),
        (line(f"M-41 {y}l4 5 9-12", VERMILION, 3) for y in (25, 40, 55)),
    )
    yield place(form, 146, 104, 1.04, turn=7)
    yield tentacle(296, 20, 160, 170, 38, 6.5, INK, MANILA)
    yield desk(244, 160, 64, 36, INK, BRASS) + path("M224 148h40l-4 12h-32z", BRASS, stroke=INK, width=1.5)
    yield clerk(46, 196, 0.86, pose="point", glasses=PAPER, tie=VERMILION)


@picture("desk/dilemmas/the_fee", DILEMMA)
def the_fee() -> Iterator[str]:
    """A coin as tall as a house, and a cashier with the change."""
    yield wall(darker(JADE, 0.25), (108, 104)) + glow(186, lighter(JADE, 0.4), 70) + floor(186)
    yield circle(116, 106, 82, darker(BRASS, 0.5)) + ring(116, 106, 79, INK, 6, dash="1.5 5")
    yield within(
        circle(106, 106, 82, BRASS),
        halftone(20, 110, 172, 80, darker(BRASS, 0.3), 5),
        ring(106, 106, 74, darker(BRASS, 0.55), 4, dash="0.5 3 4 3")
        + circle(106, 106, 64, darker(BRASS, 0.6)),
        (
            tentacle(106 + side * 9, 112, 90 - side * 24, 68, 15, -6 if side > 0 else 6, BRASS, wave=0.6)
            for side in (-2, -0.8, 0.8, 2)
        ),
        path("M80 118Q68 66 106 66T132 118z", BRASS) + eye(106, 96, 20),
        path("M86 72L82 50 96 60 106 46 116 60 130 50 126 72z", PAPER),
        line("M58 38L66 56 58 66M176 150l-16-6-4 8", INK, 2),
    )
    yield sparkle(46, 56, 13) + clerk(254, 186, 0.9, pose="carry", flip=True, glasses=PAPER, tie=VERMILION)
    yield line("M204 136h34", INK, 3) + coin(209, 129, 5.5) + coin(221, 129, 5.5) + coin(233, 129, 5.5)


@picture("desk/dilemmas/the_notice", DILEMMA)
def the_notice() -> Iterator[str]:
    """A constellation in the shape of a posted notice: the globe, struck out."""
    yield wall(darker(INDIGO, 0.4)) + stars(280, 170, 80, 9) + glow(192, lighter(INDIGO, 0.4), 60)
    corners = [(112, 34), (240, 26), (252, 126), (230, 150), (122, 156)]
    yield polygon(corners, INDIGO, opacity=0.55) + polygon(corners, NONE, stroke=PAPER, width=1.6)
    yield line("M252 126L228 127 230 150M134 128L206 124M136 142L184 139", PAPER, 1.6)
    yield (
        ring(178, 76, 34, PAPER, 2)
        + ellipse(178, 76, 15, 34, NONE, stroke=PAPER, width=1.2)
        + line("M144 76h68M150 58h56M150 94h56", PAPER, 1.2)
    )
    yield line("M142 46L216 106M212 42L146 110", VERMILION, 5)
    for x, y in (*corners, (142, 46), (216, 106), (212, 42), (146, 110)):
        yield sparkle(x, y, 10, BRASS) + circle(x, y, 2.6, PAPER)
    yield join(
        circle(x, y, 2.6, PAPER) for x, y in ((134, 128), (206, 124), (136, 142), (184, 139), (228, 127))
    )
    yield path("M0 186Q60 170 130 190T280 184V220H0z", INK)
    for x in (196, 236):
        yield path(f"M{x} 206v-28h-2v-6h28v6h-2v28h-7v-27h-10v27z", INK)
    yield line("M76 134L62 184M76 134L92 186M76 134V184", INK, 3)
    barrel = (
        rect(-32, -3, 20, 6, BRASS)
        + rect(-16, -6, 30, 12, BRASS)
        + rect(10, -9, 28, 18, BRASS, 2)
        + line("M10-8V8M34-8V8", INK, 2)
    )
    yield place(barrel, 78, 126, turn=-32) + clerk(24, 186, 0.74, pose="bow")


def _tag(x: float, y: float, scale: float, turn: float, drop: float = 14) -> str:
    """A removal label, hanging by its string from x, y."""
    label = path("M0 0l10 8v24h-20V8z", PAPER, stroke=INK, width=1.1) + line(
        "M-5 14L5 26M5 14L-5 26", VERMILION, 2.8
    )
    return place(
        place(label, 0, drop) + line(f"M0 0V{drop + 5}", INK, 1.2) + circle(0, drop + 6, 1.8, INK),
        x,
        y,
        scale,
        turn=turn,
    )


@picture("desk/dilemmas/the_inventory", DILEMMA)
def the_inventory() -> Iterator[str]:
    """Everything in the landscape has a label on it, the Director included."""
    yield wall(VERMILION) + glow(140, BRASS, 110) + floor(140, BRASS) + circle(226, 52, 24, PAPER)
    yield path("M70 160L150 62 190 110 212 88 280 150V170z", darker(JADE, 0.55)) + path(
        "M150 62L131 85 144 82 151 92 158 82 168 84z", PAPER
    )
    yield path("M0 140Q70 116 140 150T280 138V220H0z", JADE) + halftone(0, 160, 280, 62, darker(JADE, 0.65))
    yield path("M168 158Q214 164 186 178T230 220H150Q124 190 166 176Q192 168 168 158z", lighter(INDIGO, 0.2))
    yield (
        line("M250 184V146", INK, 5)
        + circle(250, 132, 20, INK)
        + circle(236, 144, 12, INK)
        + circle(264, 144, 12, INK)
    )
    bird = path("M-22-8Q-8-12 0 0Q8-16 24-14Q10-8 3 6H-4Q-10-4-22-8z", INK)
    yield place(bird, 104, 34) + place(bird, 36, 36, 0.7)
    yield (
        _tag(104, 38, 0.7, 14)
        + _tag(36, 39, 0.5, 20)
        + _tag(236, 68, 0.8, -12)
        + _tag(151, 84, 1.2, 8)
        + _tag(256, 140, 0.75, -14)
        + _tag(186, 166, 0.7, -30)
    )
    yield bust(62, 221, 1.4) + _tag(90, 102, 1.35, -14, 22)


@picture("desk/dilemmas/the_applicant", DILEMMA)
def the_applicant() -> Iterator[str]:
    """The Bureau in section, with its floors fitted around a seated figure."""
    yield (
        wall(darker(INDIGO, 0.2), (140, 90))
        + stars(280, 100, 24, 5)
        + skyline(280, 198, darker(INDIGO, 0.65), height=56, seed=2)
    )
    yield path("M30 62L140 14 250 62z", PAPER) + rect(38, 60, 204, 138, PAPER)
    yield within(rect(46, 66, 188, 130, BRASS), halftone(44, 66, 192, 80, VERMILION, 5, up=True))
    for level, y in enumerate((108, 152, 196)):
        yield rect(44, y - 2, 192, 4, PAPER)
        yield clerk(58, y - 2, 0.3, pose="walk" if level % 2 else "sit") + place(
            paper_pile(0, 0, 30, 5 + level), 76, y - 2, 0.4
        )
        yield clerk(222, y - 2, 0.3, pose="carry", flip=True)
    body = "M84 198Q72 150 96 120Q104 108 112 104Q100 50 140 48T168 104Q176 108 184 120Q208 150 196 198z"
    yield path(body, INK) + bowler(140, 54, 1.6) + eye(140, 80, 23, lid=darker(VIOLET, 0.3))
    yield path("M128 106H152L140 126z", PAPER) + path("M137 108h6l2 12-5 7-5-7z", VERMILION)
    yield tentacle(96, 138, 44, 78, 17, -5, darker(VIOLET, 0.15), MANILA) + tentacle(
        184, 138, 136, 78, 17, 5, darker(VIOLET, 0.15), MANILA
    )
    yield place(
        path("M-13-19H13V19l-4-3-5 3-4-3-4 3-5-3-4 3z", PAPER) + line("M0-10V8", VERMILION, 5),
        140,
        154,
        turn=6,
    )
    yield floor(196) + rect(26, 195, 228, 5, PAPER)


@picture("desk/dilemmas/the_review", DILEMMA)
def the_review() -> Iterator[str]:
    """A lawyer's glass finds a flawless comma, which looks back."""
    yield wall(darker(VERMILION, 0.15), (150, 96)) + glow(190, MANILA, 70) + floor(190)
    yield paper_pile(246, 196, 62, 30, 2) + paper_pile(20, 196, 52, 17, 5) + paper_pile(186, 198, 56, 6, 7)
    yield line("M112 138L84 168", INK, 13) + line("M116 134L108 142", BRASS, 15)
    yield within(
        circle(156, 92, 62, PAPER),
        halftone(92, 104, 128, 54, MANILA, 5),
        line("M90 50H128M146 50H220M90 92H112M196 92H220", darker(MANILA, 0.2), 11),
        path("M154 66a24 24 0 1 0 4 47Q156 130 138 138Q182 132 179 92Q178 66 154 66z", INK),
        eye(154, 89, 18, look=-1),
    )
    yield (
        ring(156, 92, 63, INK, 11)
        + ring(156, 92, 63, BRASS, 7)
        + line(arc(156, 92, 52, 300, 335), lighter(INDIGO, 0.6), 3)
    )
    yield clerk(62, 198, 0.8, pose="carry", glasses=PAPER, tie=VERMILION)


@picture("desk/dilemmas/the_predecessor", DILEMMA)
def the_predecessor() -> Iterator[str]:
    """An old Director is still signing, on paper that runs over the horizon."""
    yield wall(INDIGO, (214, 76)) + stars(280, 70, 20, 8) + circle(214, 72, 26, PAPER)
    yield path("M0 104Q70 76 140 96T280 84V220H0z", darker(INDIGO, 0.45)) + path(
        "M0 140Q110 112 180 134T280 126V220H0z", darker(INDIGO, 0.7)
    )
    spine: list[tuple[float, float, float]] = []
    for step in range(901):
        along = step / 900
        near = (1 - along) ** 1.7
        spine.append(
            (
                196 + 62 * math.sin(along * 11 - 1.35) * (0.35 + near) + along * 16,
                92 + 92 * near,
                1 + 17 * near,
            )
        )
    yield join(ellipse(x, y, half * 1.1, half, PAPER) for x, y, half in spine[::2])
    loops = (
        polar(x, y, half * (0.5 + 0.15 * math.sin(step / 9)), step * 31)
        for step, (x, y, half) in enumerate(spine)
    )
    yield line(list(loops)[:620], INK, 1.2)
    director = join(
        path("M-50 84Q-50 42-10 32H10Q46 42 46 84z", darker(VERMILION, 0.2)),
        circle(0, -34, 13, PAPER) + circle(0, -6, 25, PAPER) + face(MANILA, shut=True),
        path("M-22-4Q-24-30 0-29T22-4Q14-18 0-21Q-14-18-22-4z", PAPER),
        mirrored(ring(9, 1, 7.5, INK, 1.4) + line("M8 11l2 7", darker(MANILA), 1))
        + line("M-4 17H4", INK, 1.5),
        path("M-12 32L0 50 12 32z", PAPER) + circle(0, 48, 4, BRASS),
    )
    yield place(director, 60, 86, 1.15, turn=7) + rect(0, 172, 104, 48, INK) + rect(0, 170, 104, 5, BRASS)
    yield (
        line("M86 146L112 152", darker(VERMILION, 0.2), 17)
        + pen(124, 186, 0.52, turn=6)
        + ellipse(125, 152, 10, 9, MANILA)
    )


@picture("desk/dilemmas/the_assessment", DILEMMA)
def the_assessment() -> Iterator[str]:
    """On the scales, a single page outweighs the world."""
    yield wall(BRASS, (140, 70)) + glow(192, PAPER, 60) + floor(190)
    yield path("M135 60H145L149 178Q172 180 174 196H106Q108 180 131 178z", INK)
    yield line("M62 30L218 82", INK, 7) + circle(140, 56, 17, INK) + eye(140, 56, 13, lid=darker(BRASS, 0.5))
    yield globe(62, 88, 36)
    for x, top in ((62, 30), (218, 82)):
        yield line(f"M{x - 44} {top + 92}L{x} {top} {x + 44} {top + 92}", INK, 1.8) + circle(
            x, top, 5, VERMILION
        )
        yield path(f"M{x - 48} {top + 92}h96q-10 17-48 17t-48-17z", VERMILION, stroke=INK, width=2)
    yield sheet(218, 149, 0.92, turn=3) + line("M210 158l7 8 16-20", JADE, 5)
    yield clerk(52, 197, 0.54, pose="carry", glasses=PAPER) + sheet(72, 166, 0.26, turn=12)


@picture("desk/dilemmas/the_countersignatures", DILEMMA)
def the_countersignatures() -> Iterator[str]:
    """Hands stamp the globe from every side, above a row of blindfolded delegates."""
    yield (
        rect(0, 0, *DILEMMA, darker(JADE, 0.2))
        + rings(140, 106, JADE)
        + halftone(0, 0, 280, 80, darker(JADE, 0.7), up=True)
    )
    yield globe(140, 104, 52)
    for x, y, size in (
        (118, 84, 11),
        (158, 80, 9),
        (146, 110, 13),
        (112, 118, 9),
        (172, 112, 8),
        (138, 138, 9),
    ):
        yield circle(x, y, size, VERMILION, stroke=PAPER, width=1.2) + glyph("threat", x, y, size * 1.3)
    for turn, skin, sleeve in (
        (-98, MANILA, INK),
        (-56, darker(BRASS, 0.45), INDIGO),
        (56, PAPER, VIOLET),
        (98, darker(BRASS, 0.2), INK),
    ):
        arm = join(
            glyph("external", 0, -18, 38, VERMILION),
            rect(-13, -48, 26, 23, skin, 8) + line("M-6-32v6M0-32v6M6-32v6", darker(skin, 0.5), 1.2),
            rect(-13, -53, 26, 8, PAPER)
            + path("M-14-52H14L19-160H-19z", sleeve)
            + circle(6, -61, 2.4, BRASS),
        )
        yield place(place(arm, 0, -53), 140, 104, turn=turn)
    yield floor(190) + rect(0, 188, 280, 4, BRASS)
    for index, x in enumerate(range(26, 280, 38)):
        yield bust(x, 206, 0.5, hat=index % 2 == 0) + rect(x - 13, 165, 26, 8, PAPER, 2)


@picture("desk/dilemmas/the_dotted_line", DILEMMA)
def the_dotted_line() -> Iterator[str]:
    """The Director stands on the dotted line, and the pen comes down from the sky."""
    yield wall(darker(VERMILION, 0.1), (92, 70)) + glow(142, BRASS, 60) + eye(92, 66, 62, BRASS, look=0.7)
    yield skyline(280, 144, darker(VERMILION, 0.7), height=30, seed=6) + floor(142)
    yield within(path("M44 142H236L290 220H-10z", PAPER), halftone(0, 142, 280, 30, MANILA, 5, up=True))
    yield line("M66 150H214M58 158H180", darker(MANILA, 0.3), 2.4) + line("M62 188H240", INK, 3.5, dash="7 9")
    yield line("M34 174l15 15M50 174l-17 15", VERMILION, 4.5)
    yield ellipse(170, 184, 22, 3, MANILA) + pen(160, 176, 1.3, turn=26)
    yield tentacle(296, 112, 196, 150, 26, 7, darker(VIOLET, 0.2), MANILA)
    yield path("M159 178q-5 7 0 8q5-1 0-8z", VERMILION)
    yield path("M92 187H106L84 220H50z", darker(MANILA, 0.3)) + clerk(100, 188, 0.68)
