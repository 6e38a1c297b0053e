"""The endings that a chain of precedents leads to."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    SLATE,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
)
from art.parts import (
    backdrop,
    clerk,
    cloud,
    eye,
    glyph,
    halftone,
    hand,
    rings,
    sheet,
    skyline,
    sparkle,
    stars,
    tentacle,
)
from art.pictures.desk.bills.motifs import (
    ICE,
    drop,
    outlined,
)
from art.pictures.desk.early.props import chair, globe, pen
from art.pictures.desk.endings.props import ending, tree
from art.pictures.desk.middle.scenery import (
    bowler,
    coin,
    ground,
    sky,
    waves,
    woman,
)
from art.registry import DILEMMA
from art.svg import (
    NONE,
    circle,
    ellipse,
    join,
    line,
    path,
    place,
    rect,
    ring,
    within,
)


@ending("take_a_seat")
def take_a_seat() -> Iterator[str]:
    """Two on a bench, one of them up to the ceiling."""
    yield sky(darker(JADE, 0.3), centre=(170, 100), glow=lighter(JADE, 0.2), horizon=184) + ground(
        186, darker(WOOD, 0.5), INK
    )
    kite = (
        path("M56 42l9 9-9 14-9-14z", VERMILION)
        + line("M56 65Q52 82 38 88", INK, 0.8)
        + clerk(31, 106, 0.25, pose="point", hat=False)
    )
    yield within(
        rect(16, 32, 62, 78, PAPER), halftone(14, 60, 66, 46, BRASS, 4), rect(16, 104, 62, 8, JADE), kite
    ) + rect(16, 32, 62, 78, NONE, stroke=INK, width=3)
    yield rect(40, 146, 226, 8, WOOD) + rect(36, 168, 234, 8, BRASS) + line("M46 176V198M260 176V198", INK, 5)
    yield path("M128 170C112 70 136 14 190 14S268 70 252 170z", INK) + bowler(
        192, 18, 0.7, darker(VIOLET, 0.2), turn=8
    )
    yield from (
        tentacle(x, 164, 92, 56, 18, curl, INK, VIOLET)
        for x, curl in ((146, 6), (178, 6), (208, -6), (238, -6))
    )
    yield eye(182, 66, 34, BRASS, look=-0.9, lid=darker(VIOLET, 0.3)) + tentacle(
        244, 146, 196, 80, 15, 4, VIOLET, PAPER
    )
    yield place(outlined("M-11-15H11V15H-11z", PAPER) + line("M-3-4l4-4V8", VERMILION, 3), 190, 116, turn=-8)
    yield clerk(84, 191, 1.08, pose="sit", glasses=PAPER, tie=VERMILION) + sheet(
        124, 134, 0.5, turn=18, colour=MANILA, ink=VERMILION
    )


@ending("never_lodged")
def never_lodged() -> Iterator[str]:
    """An orchard, and the dotted line where a building would have been."""
    yield (
        rect(0, 0, *DILEMMA, lighter(JADE, 0.5))
        + rings(140, 110, lighter(JADE, 0.62), gap=22)
        + halftone(0, 70, 280, 90, PAPER, 4, weight=0.62)
    )
    yield line(
        "M70 160V56H60L140 14 220 56H210V160M70 56H210M98 66V150M126 66V150M154 66V150M182 66V150",
        darker(JADE, 0.2),
        1.6,
        dash="3 5",
    )
    yield (
        cloud(34, 40, 0.6)
        + cloud(250, 30, 0.5)
        + path("M0 156Q140 140 280 156V220H0z", JADE)
        + halftone(0, 166, 280, 56, darker(JADE, 0.5), 4)
    )
    pear = path("M0-6Q3-6 3-1Q8 7 0 7T-3-1Q-3-6 0-6z", BRASS)
    for x, y, scale in ((100, 156, 1.5), (168, 154, 1.3), (32, 176, 3), (250, 178, 3.2)):
        fruit = join(
            place(pear, dx, dy, 0.32) for dx, dy in ((-9, -16), (-3, -27), (4, -23), (9, -15), (-3, -20))
        )
        yield tree(x, y, scale, darker(JADE, 0.35)) + place(fruit, x, y, scale)
    yield (
        path("M0 206Q140 184 280 198V212Q140 200 0 220z", MANILA)
        + clerk(88, 204, 0.98, hat=False, glasses=PAPER, tie=VERMILION)
        + bowler(92, 160, 0.52, SLATE, turn=70)
    )
    yield woman(184, 202, 0.95, VERMILION, arms="M-8-68L-15-46M8-68L14-52 22-54") + line(
        "M192 168q10-30 20 0", WOOD, 2
    )
    yield place(pear, 198, 164, 0.8) + place(pear, 207, 164, 0.8) + outlined("M189 167h26l-4 14h-18z", WOOD)


@ending("nobodys_signature")
def nobodys_signature() -> Iterator[str]:
    """A round robin, with one place left."""
    yield (
        backdrop(DILEMMA, darker(BRASS, 0.35), (140, 104))
        + circle(143, 108, 66, INK, opacity=0.4)
        + circle(140, 104, 66, PAPER, stroke=INK, width=1.3)
    )
    yield glyph("hr", 142, 104, 40, VERMILION) + ring(140, 104, 28, INK, 1.2)
    sleeves = (INK, INDIGO, darker(JADE, 0.3), SLATE, darker(VIOLET, 0.2))
    for index, angle in enumerate(range(126, 415, 36)):
        stroke = line(
            ("M32 0q5-9 8 0t8-2t8 2", "M33 3l7-7 3 8 6-8 6 5", "M33 0c12-12 12 10 4 4s10-8 18-3")[index % 3],
            sleeves[index % 5],
            2,
        )
        writer = line("M57 0L78-9", INK, 3.4) + hand(
            102, 0, 0.58, (MANILA, PAPER, lighter(WOOD))[index % 3], turn=-90, sleeve=sleeves[index % 5]
        )
        yield place(stroke + writer, 140, 104, turn=angle)
    yield (
        line("M140 136V164", VERMILION, 2, dash="2 5")
        + pen(142, 166, 0.42, turn=158)
        + hand(150, 216, 0.66, turn=-6)
    )


@ending("erratum")
def erratum() -> Iterator[str]:
    """A boy in a hat too big for him, and the page with the ring on it."""
    yield sky(INDIGO, centre=(176, 84), glow=MANILA, horizon=170) + stars(280, 70, 30, 4)
    yield place(
        skyline(150, 0, darker(INDIGO, 0.4), height=80, seed=6, windows=None), -20, 186, turn=-6
    ) + path("M120 190Q220 120 280 132V200z", darker(JADE, 0.2))
    yield (
        tree(22, 122, 0.8, JADE) + tree(256, 136, 1, darker(JADE, 0.5)) + ground(186, darker(JADE, 0.55), INK)
    )
    page = (
        outlined("M-42-50H42V50H-42z", PAPER)
        + line("M0-50V50M-42 0H42", MANILA, 1.4)
        + line("M-32-38H32M-32-26H32M-32-14H10M-32 26H32M-32 38H4", INK, 3)
    )
    slip = (
        line("M-32 6H-4M12 6H32", INK, 3)
        + ellipse(4, 6, 17, 12, NONE, stroke=VERMILION, width=3)
        + line("M-1 11L4 1 9 11", VERMILION, 2.6)
    )
    yield place(page + slip, 178, 88, turn=6) + sparkle(232, 40, 10, BRASS) + sparkle(124, 34, 6, BRASS)
    yield clerk(172, 202, 0.68, VERMILION, pose="cheer", hat=False) + bowler(172, 144, 0.5, INDIGO, turn=-10)
    yield clerk(92, 204, 1.15, pose="bow", hat=False, glasses=PAPER) + drop(135, 134, 0.5, ICE)


@ending("tea_break")
def tea_break() -> Iterator[str]:
    """The sky peels off, and what is behind it holds a watch."""
    yield (
        rect(0, 0, *DILEMMA, INK)
        + stars(280, 150, 60, 3)
        + eye(150, 44, 50, lid=darker(VIOLET, 0.5), look=0.6)
    )
    for x, top in ((0, 0), (40, 34), (80, 84), (120, 104), (160, 92), (200, 108), (240, 14)):
        yield within(
            rect(x, top, 40.4, 200, lighter(VIOLET, 0.15 + x % 80 / 400)),
            halftone(x - 4, 90, 48, 84, MANILA, 4, weight=0.62),
        )
        yield outlined(f"M{x} {top}h40q4 16-8 24q-8-12-32-24z", PAPER)
    yield (
        tentacle(236, 0, 110, 70, 16, -5, VIOLET, PAPER)
        + line("M222 50V68", BRASS, 1.4)
        + circle(222, 78, 11, PAPER, stroke=BRASS, width=3)
        + line("M222 70v8l-4-4", INK, 1.4)
    )
    yield (
        rect(0, 184, 280, 36, INK)
        + rect(0, 182, 280, 5, BRASS)
        + join(rect(x, 197, 14, 23, darker(BRASS, 0.4)) for x in range(14, 280, 34))
    )
    cup = outlined("M26-57h12l-2 10h-8z", CARD) + line("M32-61q-4-4 0-8t0-8", CARD, 1.6)
    for x, flip, colour in (
        (22, False, INK),
        (62, False, darker(INDIGO, 0.4)),
        (108, False, INK),
        (180, True, darker(VERMILION, 0.2)),
        (222, True, INK),
        (260, True, darker(JADE, 0.4)),
    ):
        sitter = chair(0, 0) + clerk(
            0, 0, 1, colour, pose="sit", hat=x == 108, glasses=PAPER, tie=VERMILION if x == 108 else None
        )
        yield place(sitter + cup, x, 183, 0.72, flip=flip)


@ending("under_new_management")
def under_new_management() -> Iterator[str]:
    """The sea, through a turnstile."""
    yield sky(darker(JADE, 0.35), centre=(160, 100)) + ground(190)
    gate = "M84 190V104a76 70 0 0 1 152 0V190z"
    boat = path("M186 122h26l-5 6h-17zM199 120V98l12 22z", VERMILION)
    yield within(
        path(gate, PAPER),
        halftone(80, 30, 160, 76, BRASS, 4, up=True),
        cloud(130, 88, 0.7, CARD),
        waves(126, lighter(INDIGO, 0.2), CARD, span=14),
        boat,
        waves(146, INDIGO, CARD, span=20),
        waves(172, MANILA, CARD, span=40),
    )
    yield (
        line(gate, INK, 10)
        + line(gate, BRASS, 3, dash="0.1 8")
        + circle(160, 28, 24, VIOLET, stroke=BRASS, width=3)
        + globe(160, 28, 14)
        + tentacle(140, 40, 10, 56, 8, -6, PAPER)
    )
    yield (
        rect(186, 154, 16, 38, STEEL, 3, stroke=INK, width=1.4)
        + line("M188 162H154M188 162L170 182M188 162L172 146", INK, 3.4)
        + circle(188, 162, 4, VERMILION)
    )
    yield (
        rect(232, 110, 48, 82, VERMILION)
        + path("M224 112L256 92 288 112z", INK)
        + rect(240, 122, 34, 30, INK)
        + eye(257, 136, 14, BRASS, look=-1)
    )
    yield clerk(118, 196, 0.95, pose="carry", glasses=PAPER, tie=VERMILION) + coin(152, 141, 5)
    yield (
        woman(58, 196, 0.84, MANILA)
        + clerk(32, 196, 0.48, MANILA, pose="cheer", hat=False)
        + clerk(6, 196, 0.86, MANILA)
    )
