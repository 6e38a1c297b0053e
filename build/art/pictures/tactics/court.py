"""The officers who begin in the court's service."""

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
    mix,
)
from art.parts import cloud, eye, sparkle
from art.pictures.desk.portraits import features as face
from art.pictures.desk.portraits.features import paired
from art.pictures.tactics import costume as wear
from art.pictures.tactics.costume import portrait
from art.svg import circle, ellipse, line, path, place, rect, ring


@portrait("li_kui")
def li_kui() -> Iterator[str]:
    yield paired(place(wear.hafted(wear.AXE, 0, 0, 10), 22, 44, flip=True)) + wear.bare(
        face.UMBER, line("M44 100l3 6 3-7 3 7 3-6", INK, 1.5)
    )
    yield (
        face.head(face.UMBER, 22, 15)
        + wear.hair()
        + paired(circle(34, 20, 7, INK) + line("M34 27l7-5", VERMILION, 2.5))
    )
    yield wear.bristles() + wear.glare(4.5)


@portrait("yang_zhi")
def yang_zhi() -> Iterator[str]:
    yield wear.hafted(wear.SABRE, 86, 80, 4) + wear.robe(darker(SLATE, 0.2), MANILA) + face.head(face.SAND)
    yield path("M32 44Q44 40 47 50Q48 62 38 66Q31 60 32 44z", INDIGO) + wear.hair() + wear.brimmed_hat(PAPER)
    yield (
        wear.glare(-2)
        + face.mouth(-4)
        + wear.goatee(darker(VERMILION), 7)
        + line("M86 72l8-10M86 72l11-4", BRASS, 1.3)
    )


@portrait("qin_ming")
def qin_ming() -> Iterator[str]:
    skin = mix(face.TAN, VERMILION, 0.3)
    yield (
        wear.hafted(wear.MACE, 13, 44, -5)
        + wear.armour(darker(VERMILION, 0.2), BRASS)
        + face.head(skin, 20, 14)
    )
    yield (
        wear.helmet(VERMILION, BRASS)
        + wear.bristles(darker(WOOD))
        + wear.glare(4)
        + cloud(86, 52, 0.3)
        + cloud(90, 38, 0.2)
    )


@portrait("huyan_zhuo")
def huyan_zhuo() -> Iterator[str]:
    yield paired(line("M9 30L22 96", STEEL, 5) + line("M9 30L22 96", INK, 5.4, dash="0.1 8")) + wear.armour(
        darker(SLATE, 0.5), VIOLET
    )
    yield (
        face.head(face.AMBER, 20, 14)
        + wear.helmet(darker(SLATE), INK)
        + wear.beard(STEEL, 88)
        + wear.glare(1, STEEL)
    )


@portrait("guan_sheng")
def guan_sheng() -> Iterator[str]:
    yield (
        wear.hafted(wear.GLAIVE, 11, 40, -2)
        + wear.armour(darker(JADE, 0.25), JADE)
        + face.head(mix(face.TAN, VERMILION, 0.6))
    )
    yield (
        wear.scarf(JADE)
        + circle(50, 31, 3.6, BRASS)
        + paired(line("M36 48L46 51", INK, 2))
        + face.brows(3, weight=3.6)
        + wear.beard(length=112)
    )


@portrait("lu_junyi")
def lu_junyi() -> Iterator[str]:
    yield (
        wear.hafted(wear.SPEAR, 89, 34, 4)
        + wear.armour(BRASS, PAPER, lighter(JADE))
        + face.head(face.PALE, 19, 12)
    )
    yield wear.helmet(BRASS, PAPER, lighter(JADE)) + path(
        "M45 33Q42 14 34 4Q52 12 55 33z", JADE, stroke=INK, width=0.8
    )
    yield wear.glare(1) + face.mouth() + wear.moustache(droop=10) + wear.goatee(length=16)


@portrait("hu_sanniang")
def hu_sanniang() -> Iterator[str]:
    yield (
        paired(wear.hafted(wear.SABRE, 19, 84, -12))
        + wear.mane()
        + wear.armour(darker(JADE), VERMILION)
        + face.head(face.PALE, 17, 6)
    )
    yield wear.topknot(BRASS) + paired(line("M46 16Q30-6 8 12", BRASS, 2)) + wear.headband(VERMILION)
    yield face.eyes() + face.brows(2.5, weight=1.7) + face.lips()


@portrait("zhang_qing")
def zhang_qing() -> Iterator[str]:
    yield (
        wear.armour(INDIGO, MANILA)
        + face.head(face.SAND, 18, 8)
        + wear.scarf(BRASS)
        + face.eyes(-2)
        + face.brows(-1)
        + face.mouth(5)
    )
    yield line("M12 84Q2 40 20 20", PAPER, 1, dash="2 4")
    yield from (ellipse(x, y, 5, 4, STEEL, stroke=INK, width=1) for x, y in ((10, 68), (10, 42), (22, 18)))


@portrait("shi_wengong")
def shi_wengong() -> Iterator[str]:
    yield (
        wear.arrows(76, 40, 10, JADE)
        + wear.armour(darker(VIOLET, 0.4), INK, STEEL)
        + face.head(face.SAND, 17, 7)
    )
    yield (
        wear.helmet(darker(VIOLET), JADE, STEEL)
        + wear.glare(4)
        + line("M44 69Q52 70 58 65", INK, 1.7)
        + wear.goatee(length=10)
    )
    yield line("M38 54l3 12", darker(VERMILION, 0.1), 1.4)


@portrait("dai_zong")
def dai_zong() -> Iterator[str]:
    yield (
        line("M2 34H20M6 48H22M0 62H18", PAPER, 2)
        + wear.robe(BRASS, INK)
        + face.head(face.TAN, 16, 7, 80)
        + wear.scarf(INDIGO)
    )
    yield face.eyes(2) + face.brows(-2) + ellipse(50, 70, 4, 2.6, INK)
    yield from (
        place(rect(-5, 0, 10, 22, PAPER) + line("M0 3q-4 3 0 6t0 6v4", VERMILION, 1.5), x, 84, turn=40)
        for x in (24, 84)
    )


@portrait("zhang_shun")
def zhang_shun() -> Iterator[str]:
    yield (
        wear.mane()
        + wear.bare(PAPER)
        + face.head(PAPER, 18, 8)
        + wear.topknot(VERMILION)
        + face.eyes()
        + face.brows(1.5)
    )
    yield path("M26 66H68Q78 66 84 71H26z", STEEL, stroke=INK, width=0.8) + rect(14, 66, 14, 5, WOOD, 2)
    yield (
        path("M0 98q8-9 17 0t17 0t17 0t17 0t17 0t17 0V112H0z", INDIGO)
        + ring(84, 44, 3, PAPER, 1)
        + ring(89, 32, 2, PAPER, 1)
    )


@portrait("gao_lian")
def gao_lian() -> Iterator[str]:
    yield (
        cloud(80, 30, 0.55, darker(SLATE))
        + path("M84 30l-6 11h5l-3 10 10-14h-5l4-7z", BRASS)
        + wear.mane()
        + wear.court_robe(darker(VIOLET))
    )
    yield (
        face.head(mix(face.PALE, JADE, 0.2), 17, 6)
        + wear.topknot(STEEL)
        + wear.glare(4)
        + face.grin()
        + wear.moustache(droop=18)
    )
    yield wear.gourd(84, 88, 1.1, 8)


@portrait("zhu_wu")
def zhu_wu() -> Iterator[str]:
    yield wear.hafted(path("M0-22L22-12L0 0z", VERMILION), 80, 46, 8, 0.8) + wear.hafted(
        path("M0-22L-22-12L0 0z", BRASS), 20, 46, -8, 0.8
    )
    yield (
        wear.robe(darker(JADE), MANILA)
        + face.head(face.SAND, 18, 9)
        + path("M29 42L36 12H64L71 42Q50 35 29 42z", INK)
    )
    yield (
        line("M42 19H58M42 25h6m4 0h6M42 31H58", PAPER, 2)
        + face.eyes(-1)
        + face.brows(2, weight=1.8)
        + face.mouth()
        + wear.goatee(length=18)
    )


@portrait("fan_rui")
def fan_rui() -> Iterator[str]:
    yield (
        wear.mane(darker(VERMILION))
        + wear.robe(INK, VERMILION)
        + face.head(face.AMBER)
        + wear.hair(darker(VERMILION))
    )
    yield (
        paired(path("M34 28Q20 22 22 4Q30 18 42 21z", PAPER))
        + eye(50, 39, 6, BRASS)
        + wear.glare(4)
        + face.grin()
    )
    yield face.beads(50, 78, 25, 3.6, PAPER, range(30, 160, 24))


@portrait("gao_qiu")
def gao_qiu() -> Iterator[str]:
    yield (
        wear.court_robe(VIOLET)
        + face.head(face.ROSE, 22, 15)
        + wear.winged_cap(span=49)
        + face.smiling_eyes()
        + face.brows(3)
    )
    yield face.grin() + wear.moustache(droop=-5) + circle(84, 76, 12, MANILA, stroke=WOOD, width=1.2)
    yield line("M84 64Q76 76 84 88M84 64Q92 76 84 88M72 76H96", WOOD, 1.1)


@portrait("cai_jing")
def cai_jing() -> Iterator[str]:
    yield (
        wear.court_robe(darker(VERMILION, 0.15))
        + face.head(face.PALE, 16, 6, 80)
        + wear.winged_cap(span=49, droop=-5)
    )
    yield (
        face.eyes(2)
        + face.brows(-2, PAPER, 3)
        + face.mouth(-3)
        + wear.moustache(PAPER, 16)
        + wear.goatee(PAPER, 24)
    )
    yield (
        line("M16 108V64", BRASS, 3)
        + path("M12 64Q12 54 16 46Q20 54 20 64z", INK)
        + paired(line("M36 56q4 3 8 1", face.AMBER, 1))
    )


@portrait("liang_shijie")
def liang_shijie() -> Iterator[str]:
    yield (
        wear.court_robe(JADE)
        + face.head(face.SAND, 21, 13)
        + wear.winged_cap(span=38, droop=16)
        + face.eyes(-2)
        + face.brows(-3.5)
    )
    yield line("M43 69q2-3 5 0t5 0t4 0", INK, 1.5) + path("M68 44q5 8 0 9t0-9z", lighter(INDIGO, 0.6))
    yield rect(4, 88, 26, 22, VERMILION, 2) + line(
        "M17 88V110M4 98H30M17 88q-12-12-9 0M17 88q12-12 9 0", BRASS, 2.2
    )


@portrait("pei_xuan")
def pei_xuan() -> Iterator[str]:
    yield (
        wear.court_robe(darker(SLATE, 0.4), STEEL)
        + face.head(darker(STEEL, 0.15), 20, 17)
        + wear.winged_cap(span=34)
        + wear.glare(0)
    )
    yield line("M42 68H58", INK, 2) + paired(circle(35, 58, 1.2, SLATE) + circle(36, 68, 1.2, SLATE))
    yield (
        rect(76, 70, 18, 40, PAPER, 1) + line("M81 76V100M88 76V92", INK, 1.4) + rect(85, 98, 6, 6, VERMILION)
    )


@portrait("li_shishi")
def li_shishi() -> Iterator[str]:
    yield (
        circle(50, 42, 40, lighter(BRASS, 0.6))
        + wear.robe(lighter(VERMILION, 0.3), PAPER)
        + face.head(lighter(face.PALE), 16, 5)
    )
    yield (
        wear.coiffure(BRASS)
        + wear.blossom(30, 26, 9, PAPER)
        + face.closed_eyes()
        + face.brows(-1, weight=1.2)
        + face.lips()
        + face.cheeks()
    )
    yield (
        circle(50, 39, 1.6, VERMILION)
        + ellipse(80, 104, 14, 17, WOOD)
        + line("M80 104L88 56", WOOD, 5)
        + line("M79 110L88 58", PAPER, 0.8)
    )


@portrait("bai_xiuying")
def bai_xiuying() -> Iterator[str]:
    yield (
        wear.robe(INDIGO, BRASS)
        + face.head(face.SAND, 17, 6)
        + wear.coiffure(JADE)
        + face.eyes(2)
        + face.brows(2.5, weight=1.4)
        + face.cheeks(3)
    )
    yield path("M44 100L16 72Q44 48 72 72z", VERMILION) + line(
        "M44 100L27 65M44 100L38 61M44 100L50 61M44 100L61 65", BRASS, 1
    )


@portrait("ma_lin")
def ma_lin() -> Iterator[str]:
    yield (
        wear.robe(darker(WOOD, 0.1), JADE)
        + face.head(face.AMBER, 20, 10)
        + wear.topknot(PAPER)
        + wear.headband(JADE)
    )
    yield face.closed_eyes() + face.brows(-2) + face.cheeks(6) + line("M34 68L97 78", darker(STEEL), 4.5)
    yield from (ellipse(x, 60 + x * 0.19, 2.4, 5, face.AMBER) for x in (70, 76, 86))


@portrait("ling_zhen")
def ling_zhen() -> Iterator[str]:
    yield wear.armour(darker(WOOD), MANILA, STEEL) + face.head(face.TAN, 20, 12)
    yield path("M29 46L20 30L31 31L28 15L40 22L45 6L53 20L64 9L65 24L79 22L71 46Q50 28 29 46z", INK)
    yield (
        ellipse(50, 52, 17, 9, INK, opacity=0.45)
        + face.eyes(0)
        + face.grin()
        + circle(84, 88, 13, INK, stroke=SLATE, width=1.5)
    )
    yield line("M84 75q-2-8 5-12", MANILA, 1.8) + sparkle(90, 60, 8, BRASS)


@portrait("meng_kang")
def meng_kang() -> Iterator[str]:
    yield (
        wear.robe(lighter(INDIGO), PAPER)
        + face.head(face.PALE, 15, 7, 82)
        + wear.hair()
        + face.eyes()
        + face.brows(0, weight=1.8)
        + face.mouth(2)
    )
    yield (
        path("M24 22H76L68 32H32z", WOOD)
        + line("M50 22V2", WOOD, 1.6)
        + path("M52 3Q68 8 66 20H52zM48 7Q37 10 37 20H48z", PAPER)
    )
    yield line("M82 110V72H98", BRASS, 4)


@portrait("sun_erniang")
def sun_erniang() -> Iterator[str]:
    yield (
        wear.hafted(rect(-2, -26, 17, 26, STEEL, 1, stroke=INK, width=1), 82, 78, 6)
        + wear.robe(JADE, VERMILION)
        + face.head(face.ROSE, 20, 10)
    )
    yield (
        wear.coiffure(STEEL)
        + wear.blossom(68, 26, 7, BRASS)
        + face.eyes(-1)
        + face.brows(3.5, weight=2)
        + face.lips()
        + face.cheeks(5)
    )
    yield path("M4 104Q2 88 17 85Q32 88 30 104z", PAPER) + line(
        "M17 86l-5 6M17 86v7M17 86l5 6M13 78q-3-4 0-8M21 78q-3-4 0-8", MANILA, 1.3
    )
