"""The Desk's two cards that are not dilemmas."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, NIGHT, PAPER, VERMILION, VIOLET, darker, lighter
from art.parts import (
    backdrop,
    clerk,
    desk,
    eye,
    folder,
    halftone,
    paper_pile,
    sheet,
    skyline,
    stars,
    tentacle,
    wax_seal,
)
from art.registry import DILEMMA, picture
from art.svg import circle, ellipse, join, line, path, place, rect, within


@picture("desk/cards/close_of_business", DILEMMA)
def close_of_business() -> Iterator[str]:
    """The ledger is shut and the Director is leaving. The moon is not."""
    yield rect(0, 0, *DILEMMA, darker(INDIGO, 0.55)) + halftone(0, 0, 280, 130, NIGHT, up=True, weight=0.6)
    window = "M34 138V76a62 62 0 0 1 124 0v62z"
    yield within(
        path(window, INDIGO),
        halftone(30, 70, 132, 70, lighter(INDIGO, 0.4), 5),
        stars(170, 110, 46),
        circle(96, 62, 35, MANILA) + eye(96, 62, 32, look=0.8),
        skyline(170, 138, NIGHT, height=38, seed=4),
    )
    yield line(window + "M34 104H158M96 104v34", INK, 5)
    yield rect(0, 194, 280, 26, NIGHT)
    yield rect(212, 62, 56, 132, BRASS, stroke=INK, width=4) + halftone(
        216, 66, 42, 70, lighter(BRASS, 0.6), 5, up=True
    )
    yield path("M214 194H266L280 220H176z", darker(BRASS, 0.3)) + path("M232 196h16l-8 24h-30z", NIGHT)
    yield clerk(238, 197, 1.12, pose="case")
    yield circle(240, 32, 15, PAPER, stroke=BRASS, width=3) + line("M240 21V32l5 7", INK, 2)
    yield desk(100, 158, 168, 54, INK, darker(MANILA, 0.25))
    yield rect(62, 143, 66, 12, PAPER) + line("M66 147h60M66 151h60", MANILA, 1)
    yield line("M130 141H63q-7 8 0 15h67", VERMILION, 5) + rect(104, 138, 9, 20, BRASS, 1)
    yield paper_pile(30, 158, 32, 4, seed=3)
    yield (
        line("M156 157h20M166 156V128", BRASS, 3)
        + path("M148 130q2-16 18-16t18 16z", JADE)
        + line("M178 130v12", BRASS, 1)
    )
    yield tentacle(198, 222, -86, 128, 15, -6.5, VIOLET, PAPER)
    yield eye(86, 188, 9, BRASS, look=1) + eye(112, 188, 9, BRASS, look=1)


@picture("desk/cards/bundle", DILEMMA)
def bundle() -> Iterator[str]:
    """The afternoon post, some of which is helping to push."""
    yield backdrop(DILEMMA, JADE, (164, 96)) + rect(0, 196, 280, 24, darker(JADE, 0.75))
    yield ellipse(166, 202, 86, 5, INK)
    yield tentacle(214, 122, -38, 112, 17, -7, INK, MANILA) + tentacle(236, 164, 40, 70, 12, -7, INK, MANILA)
    yield rect(150, 70, 40, 60, INK)
    yield paper_pile(126, 134, 54, 12, seed=2) + paper_pile(206, 134, 52, 9, seed=5)
    yield eye(167, 106, 14, look=-0.8) + paper_pile(166, 92, 56, 10, seed=7)
    yield folder(116, 44, 0.7, turn=-20) + folder(212, 64, 0.66, turn=18, colour=VERMILION)
    yield sheet(56, 36, 0.55, turn=-30) + sheet(250, 26, 0.45, turn=25) + sheet(22, 66, 0.4, turn=15)
    yield within(
        path("M94 128H240L232 180H102z", MANILA, stroke=INK, width=2),
        halftone(90, 140, 150, 42, darker(MANILA, 0.3), 5),
    )
    yield wax_seal("threat", 167, 153, 18, VERMILION)
    yield line("M72 146L80 131 92 128H242M100 182H234M94 128l7 54M240 128l-7 54", INK, 5)
    yield join(circle(x, 191, 11, INK) + circle(x, 191, 4.5, BRASS) for x in (118, 216))
    pusher = clerk(0, 0, 1.15, pose="walk", glasses=PAPER, tie=VERMILION)
    yield place(pusher, 38, 198, turn=10)
