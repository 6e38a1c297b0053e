"""The twelve regional directors, three to an axis."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    SOFT_INK,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
)
from art.parts import eye, glyph, halftone, sparkle
from art.pictures.desk.portraits import features as face
from art.pictures.desk.portraits.features import paired, portrait
from art.svg import circle, ellipse, join, line, path, place, polar, rect, ring, within


def _fur(x: float, y: float, radius: float, colour: str, spacing: int = 15) -> str:
    tufts = (
        place(path("M-7-8Q3-11 1 7L-7 8z", colour), *polar(x, y, radius - 3, a), turn=a - 25)
        for a in range(0, 360, spacing)
    )
    return circle(x, y, radius - 4, colour) + join(tufts)


@portrait("deep_survey")
def pike() -> Iterator[str]:
    yield face.shoulders(SOFT_INK) + path("M20 80H80L74 100H26z", darker(BRASS, 0.25))
    yield from (circle(x, 93, 2, INK) for x in (32, 44, 56, 68))
    yield rect(12, 40, 76, 22, darker(BRASS), 5) + rect(43, 11, 14, 10, darker(BRASS), 2)
    yield circle(50, 51, 33, BRASS, stroke=darker(BRASS, 0.6), width=1.5)
    yield path("M60 20A33 33 0 0 1 50 84Q82 58 60 20z", darker(BRASS, 0.25))
    yield within(
        circle(49, 52, 22, darker(JADE, 0.7)), path("M24 44q12-5 24 0t26 0V80H24z", lighter(JADE, 0.25))
    )
    yield ring(49, 52, 22, darker(BRASS, 0.55), 3.5) + face.beads(49, 52, 27, 1.3, INK, range(0, 360, 45))
    yield path("M34 57q11-13 22-2l8-6v15l-8-5q-11 10-22-2z", VERMILION)
    yield circle(41, 55.5, 2.6, PAPER) + circle(40.6, 55.5, 1.3, INK) + line("M38 52l6 1", INK, 1.1)
    yield ring(38, 46, 1.6, PAPER, 0.9) + ring(43, 38, 2.2, PAPER, 0.9)


@portrait("polar_watch")
def ivalu() -> Iterator[str]:
    hide = darker(INDIGO, 0.3)
    yield face.shoulders(hide, line("M2 106l8-7 8 7 8-7 8 7 8-7 8 7 8-7 8 7 8-7 8 7 8-7 8 7", PAPER, 2.6))
    yield _fur(50, 52, 41, PAPER) + _fur(51, 53, 32, MANILA, 20) + ellipse(50, 53, 23, 26, INK)
    yield within(ellipse(50, 53, 23, 26, INK), face.head(face.AMBER, 20, 12, 77, ears=False))
    yield paired(path("M50 28Q46 41 29 46L31 33 42 27z", INK)) + face.cheeks(4.5)
    yield path("M28 45Q50 41 72 45V55Q60 58 50 53Q40 58 28 55z", CARD, stroke=INK, width=1.1)
    yield paired(line("M34 50H45", INK, 2.4)) + face.mouth(-1)
    yield line("M46.5 72v3m3.5-3v4.5m3.5-4.5v3", darker(INDIGO, 0.6), 1)


@portrait("scavengers")
def zuzu() -> Iterator[str]:
    """Her magpie has found an eye."""
    leather = darker(BRASS, 0.12)
    yield face.shoulders(
        darker(WOOD), rect(12, 96, 14, 12, MANILA), line("M11 99h4m-4 5h4m9-5h4m-4 5h4", INK, 1)
    )
    yield path("M25 46Q22 14 50 14T75 46L77 70Q70 76 66 66H34Q30 76 23 70z", leather)
    yield paired(line("M31 42Q28 56 29 69", PAPER, 5) + line("M26 72q-3 6-1 11", leather, 2))
    yield face.head(face.BRONZE, 18, 7, ears=False) + path("M30 38Q50 32 70 38V23H30z", leather)
    yield path("M33 37L37 44 42 39 47 43 52 38 60 41 67 37Q50 31 33 37z", INK)
    yield line("M29 32Q50 26 71 32", INK, 5)
    yield paired(circle(40, 29, 8, lighter(JADE, 0.45), stroke=INK, width=3) + line("M37 29l4-4", PAPER, 1.5))
    yield face.eyes(1.6) + line("M36 44l9 1M55 44l9-3", INK, 2) + face.grin() + rect(51, 68, 3, 4, BRASS)
    yield place(rect(-5, -2, 10, 4, MANILA, 1), 38, 59, turn=-20)
    yield path("M32 78Q50 86 68 78L70 88 46 106 30 88z", PAPER) + line(
        "M35 87Q48 94 64 87M42 95l10 1", VERMILION
    )
    magpie = (
        path("M-5-20Q-6-29 2-28Q9-27 8-18Q14-8 15 10L9 9 5-2Q-8-4-5-20z", INK)
        + path("M-5-15Q4-15 4-3Q-6-5-5-15z", PAPER)
        + path("M-4-26L-12-23-4-21z", BRASS)
        + line("M6-15L11-2", lighter(INDIGO, 0.2), 2)
        + circle(0, -24, 1.3, PAPER)
    )
    yield place(magpie, 83, 91) + line("M73 68v5", PAPER, 0.8) + eye(73, 76, 5.5)


@portrait("night_shift")
def mott() -> Iterator[str]:
    """A moth in a clerk's eyeshade."""
    yield paired(path("M46 90Q30 56 3 60Q-1 86 14 112H46z", darker(MANILA, 0.25), stroke=INK, width=1))
    yield paired(circle(14, 74, 6.5, INK) + circle(14, 74, 4, PAPER) + circle(14, 74, 2, VERMILION))
    yield face.shoulders(INK, face.shirt(BRASS), face.lapels(INK))
    feeler = path("M0 0Q-11-14 0-33Q11-14 0 0z", PAPER) + line(
        "M0 4V-30M-4-12l4 4 4-4M-4.5-18l4.5 4 4.5-4M-3-24l3 4 3-4", WOOD, 1
    )
    yield paired(place(feeler, 43, 35, turn=-32))
    yield _fur(50, 68, 23, MANILA, 30) + _fur(50, 53, 25, PAPER, 24)
    yield paired(ellipse(38, 55, 10, 12, INK)) + sparkle(36, 56, 5, BRASS) + sparkle(60, 56, 5, BRASS)
    yield glyph("threat", 50, 70, 10, WOOD)
    yield path("M27 37Q50 28 73 37L81 48Q50 39 19 48z", darker(JADE, 0.2), stroke=INK, width=1.2)
    yield line("M27 37Q50 28 73 37", INK, 3.5)


@portrait("pensioners")
def calvo() -> Iterator[str]:
    """Still drawing her pension."""
    rinse = lighter(VIOLET, 0.45)
    yield face.shoulders(darker(VIOLET, 0.15), halftone(0, 78, 100, 36, rinse, 6, weight=0.3))
    yield path("M37 81H63L50 102z", INK) + line("M46 81h8m-8 4h8m-8 4h8", PAPER, 2.6)
    yield paired(path("M37 80L50 96Q38 106 30 94Q24 88 30 83z", PAPER)) + circle(50, 98, 4.5, BRASS)
    yield line("M30 10L68 24M70 10L32 24", BRASS, 1.8) + circle(50, 16, 11, darker(rinse, 0.2))
    yield face.beads(50, 44, 19, 9, rinse, range(170, 380, 25))
    skull = "M30 48Q30 29 50 29T70 48Q72 62 62 64V72Q60 79 50 79T38 72V64Q28 62 30 48z"
    yield within(path(skull, CARD), path("M62 28Q70 50 58 62L56 80H80V28z", MANILA))
    yield face.beads(50, 48, 19, 5.5, rinse, range(210, 340, 24))
    yield paired(ellipse(41, 51, 6, 6.5, INK) + circle(41.5, 51, 1.4, PAPER)) + face.spectacles(BRASS, 8)
    yield path("M50 57l3.5 6h-7z", INK) + line("M39 67Q50 74 61 67M43 66v6m4.7-5v7m4.6-7v7m4.7-8v6", INK, 1.1)
    yield paired(line("M33 53Q22 72 32 85", BRASS, 1.2, dash="0.1 2.4"))


@portrait("academy")
def amsel() -> Iterator[str]:
    yield face.shoulders(INK) + path("M43 84H57L61 108H52L50 94 48 108H39z", PAPER)
    yield face.head(face.ROSE, 17, 8, 81)
    for curl in range(6):
        x, y = 26 - curl * 1.4, 34 + curl * 11
        yield paired(circle(x, y, 8.5, PAPER) + ring(x, y, 3.5, darker(MANILA, 0.25), 1.4))
    yield path("M27 37Q26 16 50 16T73 37Q50 29 27 37z", PAPER)
    yield face.eyes() + face.brows(2, SOFT_INK) + face.mouth(-5)
    yield paired(line("M42 60l-3 10M38 55h7", darker(face.ROSE), 1))
    yield path("M33 17H67V27Q50 22 33 27z", INK) + path("M50 5L82 15 50 22 18 15z", INK)
    yield line("M50 13L78 17V26", BRASS, 1.4) + path("M78 24l3 10h-6z", BRASS)


@portrait("broadcasters")
def lark() -> Iterator[str]:
    jacket = darker(VERMILION, 0.35)
    yield face.shoulders(jacket, face.shirt(), face.lapels(jacket)) + face.head(face.PALE, 18, 5, 82)
    yield path("M50 91l-11-5v11l22-11v11z", INK)
    yield path("M30 48Q20 14 48 12Q62 6 76 12Q76 30 70 48L66 32Q56 30 50 37Q44 30 34 33z", INK)
    yield line("M36 24Q46 15 64 16", INDIGO, 1.8)
    yield path("M32 46H68L66 55H54L50 49 46 55H34z", INK) + line("M37 52l3-4M57 52l3-4", PAPER, 1.2)
    yield path("M36 62Q50 69 64 62Q50 86 36 62z", CARD, stroke=INK, width=1.4)
    yield line("M42 65v5M47 66v7M53 66v7M58 65v5", INK, 0.8)
    yield line("M18 90V112", INK, 3.5) + rect(10, 68, 16, 25, STEEL, 8, stroke=INK, width=1.4)
    yield line("M13 75h10m-11 5h12m-11 5h10", INK, 1.4)


@portrait("pilgrims")
def quispe() -> Iterator[str]:
    """A tour leader, pennant up."""
    yield line("M88 112V40", INK, 2) + path("M88 39L73 47 88 56z", PAPER)
    bands = ((90, BRASS), (96, darker(VIOLET, 0.2)), (102, PAPER), (108, darker(JADE, 0.3)))
    yield face.shoulders(
        darker(VERMILION, 0.25), (line(f"M0 {y - 2}L50 {y + 8} 100 {y - 2}", ink, 3.2) for y, ink in bands)
    )
    yield ellipse(50, 47, 24, 22, INK) + face.head(face.AMBER, 21, 13, 77, ears=False)
    yield paired(path("M50 30Q46 42 28 50Q24 26 50 22z", INK))
    for knot in range(7):
        yield paired(
            place(ellipse(0, 0, 4, 5.5, INK), 28 - knot * 0.3, 58 + knot * 7, turn=25 - knot % 2 * 50)
        )
    yield paired(circle(26, 105, 3.6, BRASS)) + face.smiling_eyes() + face.cheeks(4.5) + face.grin()
    bowler = path("M-15 0Q-16-22 0-22T15 0z", darker(WOOD, 0.2)) + rect(-15, -6, 30, 5, BRASS)
    yield place(
        bowler + line("M-22-2Q0 5 22-2", darker(WOOD, 0.45), 4) + eye(0, -13, 7, VIOLET), 49, 28, turn=-8
    )


@portrait("forecasters")
def amaya() -> Iterator[str]:
    """Overcast, and dressed for it."""
    yield face.shoulders(BRASS, line("M50 92V112", darker(BRASS), 1.3), path("M38 80H62L50 96z", INK))
    yield paired(path("M39 78L50 95 36 100 28 85z", lighter(BRASS, 0.3), stroke=darker(BRASS), width=1))
    yield circle(55, 102, 1.8, INK) + circle(55, 108, 1.8, INK)
    yield path("M48 62L41 77H49L46 91 60 72H52L57 62z", PAPER, stroke=INK, width=1)
    yield line("M22 71l-2 6M31 72l-2 6M70 71l-2 6M79 71l-2 6M15 80l-2 6M87 79l-2 6", lighter(INDIGO, 0.65), 2)
    puffs = "M25 67a14 14 0 0 1-4-27a15 15 0 0 1 15-17a17 17 0 0 1 31 3a13 13 0 0 1 12 15a13 13 0 0 1-3 26z"
    yield within(
        path(puffs, lighter(STEEL, 0.5)), halftone(8, 42, 86, 28, lighter(INDIGO, 0.3), 3.5, weight=0.45)
    )
    yield line("M36 23q4 1 6 5M67 26q-4 0-7 3", lighter(INDIGO, 0.3), 1.3)
    yield paired(
        path("M35 45H46a5.5 5.5 0 0 1-11 0z", CARD, stroke=INK, width=1.3) + circle(41, 47, 2.3, INK)
    )
    yield paired(line("M35 41L45 37", INK, 2.2)) + line("M44 59Q50 54 56 59", INK, 2)


@portrait("underwriters")
def nobody() -> Iterator[str]:
    yield face.shoulders(
        INK, face.shirt(VERMILION), face.lapels(INK), path("M68 101l4-6 3 4 3-3 1 5z", PAPER)
    )
    yield ellipse(50, 81, 12, 4, SOFT_INK, stroke=PAPER, width=2)
    yield (
        path("M31 32Q30 8 50 8T69 32z", INK)
        + rect(31, 28, 38, 7, INK)
        + rect(31, 25, 38, 5, MANILA)
        + line("M22 31Q50 39 78 31", INK, 5)
    )
    yield line("M37 19Q39 13 46 12", SOFT_INK, 2)
    yield paired(circle(40, 52, 7, PAPER, stroke=INK, width=2.5) + line("M47 51h3M33 51l-4-2", INK, 2))


@portrait("embassies")
def ondine() -> Iterator[str]:
    yield ellipse(50, 22, 19, 19, PAPER) + ellipse(50, 42, 25, 20, PAPER)
    yield line("M34 20Q50 22 61 9M32 30Q54 30 67 18", darker(MANILA, 0.2), 1.4)
    yield face.shoulders(darker(INDIGO, 0.15), line("M30 88L70 114", BRASS, 8))
    yield face.beads(50, 66, 27, 8.5, INK, range(35, 150, 22))
    yield face.head(face.TAN, 17, 6) + path("M31 46Q46 40 54 30Q60 40 69 46V24H31z", PAPER)
    yield (
        face.eyes(-1)
        + paired(line("M30 45L48 48Q46 58 37 55z", INK, 2.2))
        + face.lips(darker(VERMILION, 0.2))
    )
    yield paired(path("M31 59l3 6-3 5-3-5z", BRASS)) + circle(59, 63, 0.9, INK)


@portrait("harbour_trust")
def haddad() -> Iterator[str]:
    """A harbour master, with a lifebelt for a collar."""
    scarf = darker(INDIGO, 0.05)
    yield face.shoulders(INK, paired(circle(42, 107, 2.2, BRASS) + line("M6 102l10-3M5 107l11-3", BRASS, 2)))
    belt = "M14 85a36 17 0 1 0 72 0a36 17 0 1 0-72 0z"
    yield within(
        path(belt, CARD), paired(path("M50 82L10 92 30 106z", BRASS)), line("M14 90Q50 112 86 90", MANILA)
    )
    yield path("M25 44Q25 22 50 22T75 44Q80 70 70 84Q50 95 30 84Q20 70 25 44z", scarf, stroke=INK, width=1)
    yield line("M28 68Q40 88 66 82M72 62Q68 78 54 82", darker(scarf, 0.45), 1.4)
    yield within(ellipse(50, 54, 18, 23.5, darker(scarf, 0.6)), face.head(face.TAN, 17, 7, 76, ears=False))
    yield face.eyes() + line("M36 44.5h10M54 44l10-2", INK, 2.3) + face.lips(darker(VERMILION, 0.3))
    yield (
        path("M20 22Q50 6 80 22L72 31H28z", CARD)
        + rect(27, 28, 46, 6, INK)
        + path("M26 33H74Q50 45 26 33z", INK)
    )
    yield line("M29 33H71", BRASS, 1.4) + line("M50 17v9m-3-7h6M45 23q5 6 10 0", darker(BRASS, 0.3), 1.6)
