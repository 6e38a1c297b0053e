"""Swords, rapiers, daggers and spears, point up."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker
from art.parts import sparkle
from art.pictures.expedition.items.cells import item
from art.pictures.expedition.pen import (
    CHAR,
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    ICE,
    IRON,
    LEATHER,
    LILAC,
    MINT,
    OAK,
    SEA,
    SILVER,
    STONE,
    box,
    brass,
    cord,
    disc,
    dots,
    inked,
    oval,
    shade,
    solid,
)
from art.pictures.expedition.places.land import flame
from art.svg import join, line, mirrored, path


def _blade(outline: str, metal: str, *details: str) -> str:
    return solid(outline, metal, shade(box(0, 0, 32, 256)), *details)


def _grip(top: int, bottom: int, wrap: str, pommel: str = BRASS) -> str:
    turns = line(join(f"M-6 {y}l12 4" for y in range(top + 3, bottom, 7)), INK, 1.3)
    return solid(box(-6, top, 12, bottom - top), wrap, turns) + inked(disc(0, bottom + 3, 7.5), pommel)


def _pole(wood: str, top: int = 60) -> str:
    return (
        inked(box(-5, top, 10, 242 - top, 3), wood)
        + line("M-5 160l10 5M-5 168l10 5M-5 176l10 5M-5 184l10 5", INK)
        + brass(box(-6.5, 236, 13, 14, 3))
    )


@item(1, 3)
def practice_sword() -> Iterator[str]:
    yield _blade(
        "M-12 140V84l5-5-5-5V26Q0-4 12 26V48l-5 4 5 5V140z",
        OAK,
        line("M-4 30Q0 60-4 90T-3 136", WOOD, 1.2),
        path("M-14 100l28-8v14l-28 8z", PAPER),
    )
    yield _grip(142, 176, MANILA, OAK) + inked(box(-22, 134, 44, 11, 4), WOOD)


@item(1, 3)
def iron_sword() -> Iterator[str]:
    yield _blade("M-12 140V30L0 6 12 30V140z", SILVER, line("M0 40V130", IRON, 3)) + _grip(
        142, 176, LEATHER, IRON
    )
    yield inked("M-26 132L0 136 26 132V145L0 147-26 145z", IRON)


@item(1, 3)
def cinder_sabre() -> Iterator[str]:
    yield (
        flame(-13, 88, 0.7)
        + flame(-10, 54, 0.6)
        + solid(
            "M-8 140Q-20 60 22 6Q24 40 14 70Q8 104 10 140z",
            CHAR,
            line("M-8 140Q-20 60 22 6", VERMILION, 22),
            line("M-8 140Q-20 60 22 6", GLOW, 9),
        )
    )
    yield (
        cord("M18 141Q30 166 4 179", BRASS, 3) + _grip(142, 176, VERMILION) + brass(box(-20, 135, 42, 10, 5))
    )


@item(1, 3)
def feather_blade() -> Iterator[str]:
    barbs = line(join(f"M-20 {y}L0 {y + 16} 20 {y}" for y in range(24, 130, 15)), JADE, 1.6)
    yield _blade(
        "M0 138Q-20 122-20 92l9 5-10-17Q-20 36 4 5Q20 34 20 58l-9 12 10-3Q22 118 0 138z", MINT, barbs
    ) + cord("M2 26Q-2 80 0 142", CREAM, 2.4, 1)
    yield _grip(144, 176, JADE) + mirrored(brass("M0 138Q14 140 25 128Q22 150 0 149z"))


@item(1, 3)
def flint_cleaver() -> Iterator[str]:
    flakes = line(
        "M-22 30l14 8-14 16 16 10-16 16 14 12-14 16 16 8M-8 38L8 28M-6 64L12 74M-8 92L10 100",
        darker(STONE, 0.5),
        1.4,
    )
    yield _grip(132, 176, "#a8772e", STONE) + _blade(
        "M-10 136L-24 118-21 92-26 70-22 44-24 22 2 7 21 14 18 60 21 100 12 136z", STONE, flakes
    )
    yield cord("M-12 126L13 140M13 126L-12 140", BRASS, 4)


@item(1, 3)
def wave_kris() -> Iterator[str]:
    yield solid(
        (
            "M-14 136Q-2 120-12 102Q-20 86-8 70Q0 58-8 44Q-12 26 2 6"
            "Q0 26 9 40Q18 56 9 72Q2 86 12 100Q22 116 14 136z"
        ),
        SEA,
        line("M0 136Q10 118 0 101T0 71T0 42", ICE, 5),
    )
    yield _grip(142, 176, INDIGO, CREAM) + inked("M-18 134H14Q24 134 26 124Q32 148 8 146H-14z", SILVER)


@item(1, 3)
def night_edge() -> Iterator[str]:
    edge = "M-10 138L-16 40 0 6 16 40 10 138z"
    yield (
        cord(edge, LILAC, 4, 1)
        + path(edge, "#171226")
        + sparkle(0, 48, 9)
        + sparkle(2, 100, 5)
        + dots(CREAM, 1.2, -6, 70, 6, 76, -3, 86, -4, 118, 3, 128, 1, 26)
    )
    yield _grip(144, 176, DUSK, LILAC) + inked("M-26 122Q0 146 26 122Q22 150 0 150T-26 122z", VIOLET)


@item(1, 3)
def duelling_rapier() -> Iterator[str]:
    yield (
        _blade("M-4.500 134L-3 24 0 5 3 24 4.500 134z", SILVER)
        + cord("M20 142Q30 168 4 179", BRASS, 3)
        + _grip(142, 176, VERMILION)
    )
    yield cord("M-24 150q-4-8 4-8H20q8 0 4-8", BRASS, 3) + brass("M-17 140Q-15 122 0 122T17 140z")


@item(1, 3)
def icicle_rapier() -> Iterator[str]:
    yield _blade("M-10 138L-5 96-7 88 0 5 5 66 4 80 10 138z", ICE, line("M-3 130L-1 70", CREAM)) + _grip(
        142, 176, INDIGO, ICE
    )
    yield (
        mirrored(inked("M0 132L12 134 20 108 25 142 0 148z", SEA))
        + sparkle(-16, 50, 8, ICE)
        + sparkle(16, 78, 6, ICE)
    )


@item(1, 3)
def silver_needle() -> Iterator[str]:
    yield _blade("M0 5Q7 70 7 136Q14 184 0 186Q-14 184-7 136Q-7 70 0 5z", SILVER) + inked(
        oval(0, 166, 3.5, 12), DUSK
    )
    yield cord("M0 168Q30 160 22 132Q14 116-14 106Q-30 92-8 84M8 76Q28 62 18 44", VERMILION, 3, 1.2)


@item(1, 2)
def boot_knife() -> Iterator[str]:
    yield solid("M-12 76Q-18 30 9 6L11 76z", SILVER, shade("M9 6Q-6 36-3 76H14z")) + inked(
        "M-8 78H9V108Q14 122 0 122Q-14 120-8 106z", LEATHER
    )
    yield dots(GLOW, 2, 0, 92, 0, 108) + brass(box(-17, 73, 33, 8, 3))


@item(1, 2)
def hornet_dirk() -> Iterator[str]:
    yield (
        _blade("M-7 62L0 4 7 62z", MINT)
        + _grip(86, 112, JADE)
        + mirrored(inked("M4 88Q16 64 29 72Q30 90 4 92z", MINT, 1.4))
    )
    yield solid(
        "M0 42Q15 54 12 76Q8 92 0 92T-12 76Q-15 54 0 42z",
        GLOW,
        line("M-14 57H14M-14 69H14M-14 81H14", INK, 5),
    )


@item(1, 2)
def shadow_fang() -> Iterator[str]:
    yield _grip(80, 112, DUSK, LILAC) + solid(
        "M-14 80Q-22 30 18 5Q4 40 14 80z", LILAC, path("M18 5Q-6 36 2 80H20z", VIOLET)
    )
    yield inked("M-20 86L-21 68-11 76-4 66 4 76 12 66 21 72 18 86z", DUSK) + dots(GLOW, 2, -6, 81, 6, 81)


@item(1, 4)
def ash_spear() -> Iterator[str]:
    yield _pole(OAK) + inked("M0 68Q-24 84-19 110L-9 98-3 112 5 98 16 108Q20 82 0 68z", VERMILION)
    yield _blade("M0 5Q20 40 15 52L0 68-15 52Q-20 40 0 5z", SILVER) + brass(box(-9, 64, 18, 9, 2))


@item(1, 4)
def torch_pike() -> Iterator[str]:
    yield _pole("#7a3028") + flame(-1, 72, 1.6, VERMILION, FLAME) + _blade("M0 16L8 54 0 72-8 54z", GLOW)
    yield solid("M-20 64H20L9 90H-9z", CHAR, line("M-9 64l5 26M9 64l-5 26M-20 66H20", BRASS, 2.4))


@item(1, 4)
def pennant_lance() -> Iterator[str]:
    yield (
        _pole(JADE)
        + solid("M0 12L14 168H-14z", PAPER, line("M-14 110l28-14M-14 134l28-14M-14 158l28-14", JADE, 8))
        + brass("M-24 180Q-8 170-12 162H12Q8 170 24 180z")
    )
    yield (
        solid("M-2 36Q14 34 28 46L16 54 28 74Q10 66-2 74z", JADE, line("M2 55H16", MINT, 4))
        + _blade("M0 4L8 28 0 36-8 28z", SILVER)
        + line("M-10 50q-16 0-14 10M-10 72q-10 0-14 6", MINT, 2.4)
    )


@item(1, 4)
def stalactite_pike() -> Iterator[str]:
    yield _pole(WOOD) + _blade(
        "M0 4L6 34 10 40 11 62 17 70 16 92 22 106 8 118H-10L-22 104-15 86-16 70-8 54-7 32z",
        "#d0ac6c",
        line("M-8 40q8 6 18 0M-16 70q16 8 33 0M-18 94q16 8 35-2", WOOD, 1.6),
    )
    yield cord("M-10 116L10 128M10 116L-10 128", MANILA, 3.5)


@item(1, 4)
def river_trident() -> Iterator[str]:
    yield (
        _pole(INDIGO)
        + cord("M0 80V26M-19 36V56Q-19 76 0 76T19 56V36", ICE, 6)
        + inked("M0 4L9 30H-9zM-20 16L-11 42H-28zM20 16L28 42H11z", ICE)
    )
    yield brass(box(-9, 80, 18, 10, 3)) + inked("M-18 90q-9 16 0 16t0-16zM18 112q-9 16 0 16t0-16z", SEA, 1.3)


@item(1, 4)
def eclipse_glaive() -> Iterator[str]:
    crescent = "M20 6Q-28 16-26 58Q-22 94 24 92Q-6 78-4 50Q-2 24 20 6z"
    yield (
        _pole(PAPER, 84)
        + cord(crescent, LILAC, 3.5, 1)
        + path(crescent, "#171226")
        + sparkle(14, 52, 11, LILAC)
        + inked(box(-9, 88, 18, 14, 4), VIOLET)
    )
