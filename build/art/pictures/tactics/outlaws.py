"""The band, its volunteers, and the levies who face them."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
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
from art.parts import cloud, sparkle
from art.pictures.desk.portraits import features as face
from art.pictures.desk.portraits.features import paired
from art.pictures.tactics import costume as wear
from art.pictures.tactics.costume import portrait
from art.svg import circle, ellipse, line, path, rect, ring


@portrait("song_jiang")
def song_jiang() -> Iterator[str]:
    yield cloud(18, 24, 0.45) + line("M9 29l-2 7M17 30l-3 10M25 29l-2 7", lighter(INDIGO, 0.6), 1.6)
    yield wear.robe(VERMILION, BRASS) + face.head(face.BRONZE, 20, 12) + wear.winged_cap(span=28, droop=22)
    yield face.eyes() + face.brows(-1.5) + face.mouth(3) + wear.moustache() + wear.goatee()
    yield rect(60, 56, 6, 6, darker(INDIGO), opacity=0.6)


@portrait("lin_chong")
def lin_chong() -> Iterator[str]:
    yield wear.hafted(wear.SERPENT, 88, 34, 6) + wear.armour(darker(INDIGO, 0.2), PAPER)
    yield face.head(face.SAND) + wear.hair() + wear.brimmed_hat() + wear.glare(2)
    yield face.mouth(-2) + wear.moustache(droop=4) + wear.goatee(length=8)
    yield from (
        circle(x, y, 1.6, PAPER) for x, y in ((8, 14), (20, 22), (12, 56), (20, 70), (72, 10), (6, 76))
    )


@portrait("hua_rong")
def hua_rong() -> Iterator[str]:
    yield wear.bow(19, 62, turn=8) + wear.arrows(78, 48, 14) + wear.armour(darker(STEEL, 0.2), JADE)
    yield (
        face.head(face.PALE, 18, 7)
        + wear.helmet(STEEL, PAPER)
        + face.eyes(-1.5)
        + face.brows(1.5)
        + face.mouth(2)
    )
    yield line("M6 12q4-4 7 1q3-5 7-1M20 5q3-3 5 1q2-4 5-1", PAPER, 1.6)


@portrait("wu_yong")
def wu_yong() -> Iterator[str]:
    yield wear.robe(PAPER, INK) + face.head(face.PALE, 17, 8)
    yield path("M30 42L33 9H67L70 42Q50 34 30 42z", darker(JADE, 0.45)) + line(
        "M42 10V35M50 10V34M58 10V35", JADE, 1.4
    )
    yield (
        face.smiling_eyes()
        + face.brows(1, weight=1.6)
        + face.mouth(3)
        + wear.moustache(droop=14)
        + wear.goatee(length=22)
    )
    yield wear.feather_fan(80, 98, 0.95, 10)


@portrait("yan_qing")
def yan_qing() -> Iterator[str]:
    ink = darker(INDIGO, 0.1)
    yield wear.bare(
        face.PALE,
        wear.blossom(20, 100, 9, ink),
        wear.blossom(76, 101, 9, ink),
        line("M30 108q10-12 20-2t18-6", JADE, 2),
    )
    yield face.head(face.PALE, 18, 7) + wear.topknot(JADE) + wear.blossom(70, 33, 9)
    yield face.eyes(1.5) + face.brows(-1, weight=2) + face.grin() + face.cheeks(3)


@portrait("tang_long")
def tang_long() -> Iterator[str]:
    yield wear.hafted(wear.HAMMER, 84, 50, 12, 1.2) + wear.bare(
        face.TAN, path("M30 84L36 98H64L70 84 74 112H26z", WOOD)
    )
    yield (
        face.head(face.TAN, 21, 14) + wear.topknot(SLATE) + wear.headband(PAPER) + wear.glare(0) + face.grin()
    )
    spots = ((35, 58), (39, 63), (34, 65), (63, 58), (66, 63), (60, 62), (14, 101), (20, 95), (84, 100))
    yield from (circle(x, y, 1.4, darker(WOOD)) for x, y in spots)
    yield sparkle(14, 40, 6, BRASS) + sparkle(22, 24, 4, BRASS)


@portrait("ruan_xiaoqi")
def ruan_xiaoqi() -> Iterator[str]:
    yield wear.hafted(line("M-7-18V-3H7V-18M0-22V0", STEEL, 2.4), 13, 50, -6)
    yield wear.bare(face.AMBER, paired(path("M18 84H38L34 112H14z", darker(JADE))))
    yield face.head(face.AMBER) + wear.hair() + wear.glare(-1) + face.grin()
    yield path("M8 42L50 10L92 42Q50 32 8 42z", MANILA) + line(
        "M50 11L28 37M50 11V35M50 11L72 37", darker(MANILA), 1
    )
    yield (
        path("M84 50q8 10 0 22l5 7H79l5-7q-8-12 0-22z", STEEL)
        + line("M84 40V51", PAPER, 0.8)
        + circle(84, 56, 1.1, INK)
    )


@portrait("yue_he")
def yue_he() -> Iterator[str]:
    yield wear.robe(JADE, MANILA) + face.head(face.SAND, 19, 9) + wear.scarf(VIOLET) + face.closed_eyes()
    yield face.brows(-2.5, weight=2) + face.cheeks(5) + ellipse(50, 69, 3.4, 4.2, darker(VERMILION, 0.5))
    yield (
        path("M9 62q4-9 12-5l5-2-3 5q-1 8-10 7l-9 4z", BRASS)
        + circle(19, 59, 0.9, INK)
        + line("M15 67v20", WOOD, 1.5)
    )


@portrait("lu_zhishen")
def lu_zhishen() -> Iterator[str]:
    yield wear.hafted(path("M-11-20Q-10-4 0-4T11-20Q14 3 0 3T-11-20z", STEEL, stroke=INK, width=1), 86, 34, 4)
    yield wear.bare(face.ROSE, wear.blossom(17, 100, 9), path("M64 80L38 112H100V80z", darker(SLATE)))
    yield (
        face.beads(50, 76, 27, 4.4, WOOD, range(20, 170, 20))
        + face.head(face.ROSE, 23, 16)
        + wear.beard(length=86)
        + wear.glare()
    )
    yield from (circle(x, y, 1.1, face.shaded(face.ROSE)) for x in (44, 50, 56) for y in (29, 34))


@portrait("chai_jin")
def chai_jin() -> Iterator[str]:
    yield (
        wear.robe(VIOLET, PAPER, ring(20, 102, 6, BRASS), ring(80, 102, 6, BRASS))
        + face.head(face.PALE)
        + wear.hair()
    )
    yield (
        line("M32 17H70", JADE, 2.2)
        + path("M40 25L38 10L45 14L50 5L55 14L62 10L60 25z", BRASS)
        + circle(50, 18, 2.6, VERMILION)
    )
    yield face.eyes() + face.brows(0, weight=1.8) + face.mouth(4) + wear.moustache(droop=-2)
    yield path("M72 110V78Q82 68 92 78V110z", darker(SLATE), stroke=BRASS, width=1.4) + line(
        "M78 82V104M86 82V98", VERMILION, 2.2
    )


@portrait("gongsun_sheng")
def gongsun_sheng() -> Iterator[str]:
    yield (
        cloud(18, 56, 0.55, lighter(JADE, 0.6))
        + cloud(84, 36, 0.45, lighter(JADE, 0.6))
        + wear.robe(darker(INDIGO), PAPER)
    )
    yield (
        face.head(face.SAND, 17, 8)
        + wear.topknot(BRASS, PAPER)
        + line("M34 12H68", WOOD, 2)
        + face.closed_eyes()
    )
    yield (
        paired(line("M46 44Q34 39 29 54", PAPER, 2.8))
        + wear.beard(PAPER, 106)
        + circle(50, 40, 1.8, VERMILION)
    )


@portrait("wu_song")
def wu_song() -> Iterator[str]:
    stripes = paired(path("M6 96l18 3-20 4zM16 88l16 6-20-1zM3 107l22 0-22 5z", INK))
    yield wear.mane() + wear.robe(
        darker(SLATE, 0.5), PAPER, paired(path("M0 84H34L28 112H0z", BRASS)), stripes
    )
    yield face.head(face.TAN, 20, 13) + wear.hair() + line("M30 38Q50 31 70 38", BRASS, 3.4)
    yield line("M45 27q0 8 5 8t5-8", BRASS, 2.4) + wear.glare(3.5) + face.mouth(-3)


@portrait("spearman")
def spearman() -> Iterator[str]:
    yield wear.hafted(wear.SPEAR, 14, 30, -3) + wear.robe(
        darker(VERMILION), MANILA, rect(70, 96, 10, 9, MANILA)
    )
    yield face.head(face.SAND, 17, 7) + face.eyes(-2) + face.mouth(-4)
    yield (
        path("M24 48Q26 16 50 16T76 44z", SLATE)
        + line("M20 49L80 44", STEEL, 3.5)
        + circle(50, 14, 3.5, VERMILION)
    )


@portrait("bowman")
def bowman() -> Iterator[str]:
    yield wear.bow(20, 64, 0.9, 4, WOOD) + wear.robe(darker(MANILA), VERMILION) + face.head(face.TAN, 18, 9)
    yield wear.scarf(darker(VERMILION, 0.2)) + face.eyes(2) + face.brows(-3) + face.mouth(-1)
    yield (
        line("M22 20L82 12", MANILA, 1.6)
        + path("M82 12l8-6-1 5 3 4z", PAPER)
        + path("M15 21l8-4 1 6z", STEEL)
    )


@portrait("sergeant")
def sergeant() -> Iterator[str]:
    yield wear.armour(WOOD, SLATE, STEEL) + face.head(face.ROSE, 22, 16) + wear.brimmed_hat(SLATE)
    yield (
        face.closed_eyes()
        + face.mouth(-2)
        + wear.moustache(STEEL, 12)
        + circle(51, 59, 4, VERMILION, opacity=0.6)
    )
