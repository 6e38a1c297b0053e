"""The reports that have no row of their own to take a picture from, and the later phases."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, darker, lighter
from art.parts import (
    backdrop,
    bust,
    clerk,
    desk,
    eye,
    halftone,
    hand,
    paper_pile,
    rosette,
    sheet,
    skyline,
    stars,
    tentacle,
)
from art.registry import DILEMMA, picture
from art.svg import circle, join, line, mirrored, path, rect, ring


@picture("desk/reports/in_earnest", DILEMMA)
def in_earnest() -> Iterator[str]:
    """The Bureau can no longer keep it indoors."""
    yield backdrop(DILEMMA, VERMILION, (140, 90)) + skyline(
        280, 196, darker(VERMILION, 0.6), height=44, seed=3
    )
    yield tentacle(150, 70, -70, 110, 22, 7, VIOLET, PAPER) + tentacle(
        124, 70, -118, 90, 17, -7, VIOLET, PAPER
    )
    yield rect(78, 78, 124, 118, INK) + path("M68 80L140 48 212 80z", INK) + eye(140, 68, 13, BRASS)
    yield join(rect(x, y, 18, 24, BRASS, 2) for x in (90, 131, 172) for y in (92, 128))
    yield path("M126 196V174a14 14 0 0 1 28 0v22z", MANILA) + rect(0, 196, 280, 24, INK)
    yield tentacle(180, 106, -8, 112, 16, -7, VIOLET, PAPER) + tentacle(
        100, 142, 186, 104, 16, 7, VIOLET, PAPER
    )
    yield sheet(38, 50, 0.5, turn=-24) + sheet(246, 40, 0.42, turn=30) + sheet(226, 142, 0.4, turn=-14)
    yield clerk(250, 198, 0.6, pose="walk") + clerk(28, 198, 0.6, pose="walk", flip=True)


@picture("desk/reports/countdown", DILEMMA)
def countdown() -> Iterator[str]:
    """A date has been set, and it is looking forward to it."""
    yield backdrop(DILEMMA, VIOLET, (140, 100)) + stars(280, 120, 40)
    yield mirrored(tentacle(36, 226, -84, 170, 26, 6, INK, MANILA), 140)
    yield rect(70, 30, 140, 156, PAPER, 4, stroke=INK, width=2) + rect(70, 30, 140, 28, VERMILION, 4)
    yield join(line(f"M{x} 22v16", INK, 5) for x in (98, 140, 182))
    for day in range(13):
        x, y = 90 + day % 5 * 25, 76 + day // 5 * 26
        yield line(f"M{x - 7} {y - 7}l14 14m0-14l-14 14", INK, 3)
    yield eye(176, 152, 22, white=BRASS) + ring(176, 152, 27, VERMILION, 4)
    yield halftone(72, 146, 72, 38, MANILA, 5) + skyline(280, 220, INK, height=28, seed=6)


@picture("desk/reports/audit_passed", DILEMMA)
def audit_passed() -> Iterator[str]:
    """The paperwork outweighs the quota."""
    yield backdrop(DILEMMA, JADE, (140, 96)) + rect(0, 186, 280, 34, darker(JADE, 0.72))
    yield line("M140 58V180", INK, 8) + path("M108 188q6-18 32-18t32 18z", INK)
    yield line("M66 72L214 46", INK, 9) + line("M66 72L214 46", BRASS, 5) + circle(140, 59, 11, INK)
    yield line("M66 72L30 152M66 72l36 80M214 46l-32 74M214 46l32 74", INK, 2) + eye(140, 59, 9, BRASS)
    yield paper_pile(66, 152, 44, 7, seed=4) + path(
        "M24 152h84q-8 18-42 18t-42-18z", BRASS, stroke=INK, width=2
    )
    yield path("M200 120l5-26h18l5 26z", INK) + ring(214, 89, 5, INK, 3)
    yield path("M176 120h76q-8 16-38 16t-38-16z", BRASS, stroke=INK, width=2) + rosette("mixed", 66, 128, 12)


@picture("desk/reports/confidence", DILEMMA)
def confidence() -> Iterator[str]:
    """The hands go up, and one of them is not a hand."""
    yield backdrop(DILEMMA, INDIGO, (140, 84)) + circle(140, 84, 58, lighter(BRASS, 0.3))
    yield bust(140, 150, 0.98) + rect(80, 152, 120, 68, INK)
    yield desk(140, 150, 150, 70, darker(VERMILION, 0.5), BRASS)
    yield (
        hand(30, 150, 0.9, turn=8)
        + hand(72, 186, 0.85, MANILA, turn=4)
        + hand(210, 186, 0.85, turn=-4, flip=True)
    )
    yield tentacle(258, 226, -94, 170, 22, -5, VIOLET, PAPER)
