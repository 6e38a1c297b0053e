"""Armour, charms and what sharpens a weapon."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, STEEL, VERMILION, VIOLET, WOOD, darker
from art.parts import sparkle
from art.pictures.expedition.items.cells import item
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    ICE,
    IRON,
    LEATHER,
    LILAC,
    MINT,
    MOSS,
    OAK,
    SEA,
    SILVER,
    arch,
    box,
    brass,
    cord,
    disc,
    dots,
    glow,
    inked,
    shade,
    solid,
)
from art.svg import circle, join, line, mirrored, path, place, polar, ring


def _scales(top: int, rows: int, colour: str) -> str:
    return line(
        join(f"M{row % 2 * 6 - 66} {top + row * 10}" + "q6 14 12 0" * 11 for row in range(rows)), colour, 1.5
    )


@item(1, 1)
def whetstone() -> Iterator[str]:
    yield (
        inked(box(-28, 42, 56, 12, 3), OAK)
        + solid(
            "M-25 44V22L-16 16Q2 28 20 14L25 20V44z",
            "#8d94a0",
            path("M-25 22L-16 16Q2 28 20 14L25 20Q0 36-25 22z", SILVER),
        )
        + sparkle(2, 12, 8, GLOW)
    )


@item(1, 1)
def dragon_hone() -> Iterator[str]:
    yield (
        solid(
            "M-22 14Q0 2 20 14Q24 44-2 60Q-26 44-22 14z",
            JADE,
            shade(box(-1, 0, 30, 64), 0.3),
            line("M-14 22L-1 32 12 22M-11 36L-1 44 9 36", MINT),
        )
        + sparkle(20, 14, 10, GLOW)
        + sparkle(22, 50, 6, FLAME)
    )


@item(1, 2)
def quiver() -> Iterator[str]:
    yield join(
        place(
            cord("M0 0V-36", MANILA, 2, 1) + inked("M0-22l6-6v-14l-6 5-6-5v14z", VERMILION, 1.3),
            x,
            48,
            turn=x,
        )
        for x in (-12, -2)
    )
    yield (
        inked("M4 46L14 18 28 44z", CREAM)
        + line("M11 40l5-13", MOSS, 3)
        + solid(
            "M-20 44H22L16 118Q0 126-14 118z",
            LEATHER,
            shade(box(8, 40, 20, 90)),
            line("M-20 70L22 96", WOOD, 9),
        )
        + brass(box(-23, 41, 48, 9, 3) + box(-5, 77, 12, 12, 2))
    )


@item(1, 2)
def hunters_quiver() -> Iterator[str]:
    yield join(
        place(
            cord("M0 0V-36", MANILA, 2, 1) + inked("M0-22l6-6v-14l-6 5-6-5v14z", CREAM, 1.3),
            x - 4,
            48,
            turn=x * 1.2,
        )
        for x in (-9, 9, 0)
    )
    yield solid(
        "M-24 44H16L11 118Q-4 126-19 118z", darker(JADE, 0.3), line("M-14 62l8 10-8 10 8 10-8 10", GLOW)
    ) + brass(box(-27, 41, 46, 9, 3))
    yield solid(
        "M10 48Q34 64 27 94Q24 108 12 118Q14 104 4 92Q-2 70 10 48z",
        FLAME,
        path("M0 98l10-5 5 6 6-7 10 4V124H0z", CREAM),
    )


@item(1, 1)
def buckler() -> Iterator[str]:
    yield (
        brass(disc(0, 32, 28))
        + inked(disc(0, 32, 21), INDIGO)
        + ring(0, 32, 15, PAPER, 1.6)
        + brass(disc(0, 32, 9))
        + circle(-3, 29, 2.5, CREAM)
    )
    yield join(circle(*polar(0, 32, 24.5, angle), 1.4, INK) for angle in range(0, 360, 36))


@item(1, 1)
def turtle_buckler() -> Iterator[str]:
    yield (
        inked(disc(0, 32, 28), MANILA)
        + ring(0, 32, 25, WOOD, 6, dash="1 12")
        + solid(
            disc(0, 32, 22),
            MOSS,
            path("M-6 21H6L12 32 6 43H-6L-12 32z", "#a8c070", stroke=INK, width=1.6),
            line("M-6 21L-12 10M6 21L12 10M12 32H24M-12 32H-24M-6 43L-12 54M6 43L12 54", INK, 1.6),
        )
    )


@item(2, 2)
def kite_shield() -> Iterator[str]:
    yield brass("M0 4Q26 16 52 14Q56 90 0 124Q-56 90-52 14Q-26 16 0 4z") + solid(
        "M0 13Q22 23 44 23Q45 84 0 114Q-45 84-44 23Q-22 23 0 13z", INDIGO, shade(box(0, 0, 60, 128))
    )
    yield inked("M-17 88L-13 52-18 46V32h8v6h6v-6h8v6h6v-6h8V46L13 52 17 88z", PAPER) + path(
        arch(-6, 70, 12, 18) + arch(-3, 52, 6, 10), INK
    )


@item(2, 2)
def gate_shield() -> Iterator[str]:
    yield solid(
        arch(-50, 5, 100, 118),
        LEATHER,
        line("M-30 0V128M-10 0V128M10 0V128M30 0V128", INK, 1.3),
        shade(box(30, 0, 30, 128)),
    ) + cord(arch(-48, 7, 96, 114), IRON, 4)
    yield (
        inked("M-50 38H20l10 5-10 5H-50zM-50 96H20l10 5-10 5H-50z", IRON)
        + dots(SILVER, 2, -38, 43, -16, 43, 8, 43, -38, 101, -16, 101, 8, 101)
        + cord(disc(0, 76, 11), BRASS, 4)
        + brass(disc(0, 63, 8))
        + path("M32 68a4 4 0 1 1 4 0l2 9h-8z", INK)
    )


@item(1, 1)
def fire_crystal() -> Iterator[str]:
    yield glow(0, 34, 31, FLAME) + solid(
        "M-8 59L-22 30-10 36 2 4 12 30 22 22 18 46 8 59z",
        VERMILION,
        path("M2 4L0 59H-8L-10 36z", FLAME),
        path("M0 32L7 48 0 58-6 48z", GLOW),
    )


@item(1, 1)
def wind_crystal() -> Iterator[str]:
    yield (
        glow(0, 30, 30, MINT)
        + solid("M0 4L16 26 0 50-16 26z", MINT, path("M0 4L17 26 0 50z", JADE), line("M-16 26H16", CREAM, 1))
        + line("M-22 40Q-30 52 0 54T24 42M-8 60H8", MINT, 2.4)
    )


@item(1, 1)
def earth_crystal() -> Iterator[str]:
    yield solid(
        "M0 6L24 18V46L0 59-24 46V18z",
        "#d8983c",
        path("M0 6L24 18 0 31-24 18z", GLOW),
        path("M0 31L24 18V46L0 59z", "#96622a"),
    ) + sparkle(-12, 38, 6)


@item(1, 1)
def water_crystal() -> Iterator[str]:
    yield (
        glow(0, 34, 30, ICE)
        + solid(
            "M0 4Q20 28 20 40A20 19 0 0 1-20 40Q-20 28 0 4z",
            SEA,
            path("M0 4L8 40 0 60H24V4z", INDIGO),
            path("M0 4L-9 40H8z", ICE),
        )
        + line("M-14 42q1 8 8 11", CREAM, 2.4)
    )


@item(1, 1)
def void_crystal() -> Iterator[str]:
    yield (
        glow(0, 32, 31, LILAC)
        + solid("M6 4L20 20 14 48-6 60-20 44-14 16z", VIOLET, path("M6 4L-14 16-20 44-8 38z", LILAC))
        + path("M4 16L11 24 7 42-4 48-9 38-5 22z", "#0d0a16")
        + sparkle(1, 32, 5)
    )


@item(1, 1)
def paper_charm() -> str:
    script = (
        line(box(-11, -22, 22, 44), VERMILION, 1)
        + line("M-6-16H6M-5-9H5L-5-2H5L-5 5H5L0 10", VERMILION, 2.2)
        + path(box(-4, 13, 8, 6), VERMILION)
    )
    return place(inked(box(-15, -26, 30, 52, 2), GLOW) + script, 0, 32, turn=10)


@item(1, 1)
def jade_amulet() -> Iterator[str]:
    yield solid(
        "M2 18Q22 20 19 42Q14 60-12 59Q2 52-2 46Q-16 42-14 30Q-12 18 2 18z",
        JADE,
        line("M-7 30Q-4 23 4 24", MINT, 3),
        shade("M20 30Q12 52-12 60H24z"),
    ) + circle(3, 31, 3.5, INK)
    yield cord("M3 30V14Q-22 16-18 7Q-8 2 3 14Q14 2 22 7Q26 16 3 14", VERMILION, 2.4, 1.1)


@item(1, 1)
def watchful_amulet() -> Iterator[str]:
    yield (
        cord(disc(0, 10, 5), BRASS, 2.4, 1.1)
        + brass(disc(0, 37, 23))
        + inked(disc(0, 37, 18), INDIGO)
        + solid(
            "M-16 37Q0 19 16 37Q0 53-16 37z",
            CREAM,
            circle(0, 36, 8, SEA),
            circle(0, 36, 4, INK),
            circle(-2, 34, 1.5, CREAM),
            width=1.3,
        )
    )


@item(2, 1)
def pot_helm() -> Iterator[str]:
    yield (
        cord("M20 44L56 36", WOOD, 8)
        + circle(54, 36.5, 2, INK)
        + solid(
            "M-50 52L-46 16Q-44 8-34 8H8Q18 8 20 16L24 52z",
            STEEL,
            shade(box(4, 0, 30, 60)),
            line("M-38 18v10M-8 9l-4 8 6 4", CREAM, 2.4),
        )
    )
    yield inked(box(-56, 50, 86, 8, 4), IRON) + path(box(-36, 34, 19, 6, 3) + box(-10, 34, 19, 6, 3), INK)


@item(2, 1)
def plumed_helm() -> Iterator[str]:
    yield solid(
        "M-26 14Q-10-4 22 6Q52 14 60 48L46 40 48 58Q30 46 20 30Q4 16-26 14z",
        VERMILION,
        line("M-6 9Q30 10 46 40", FLAME),
    )
    yield (
        solid("M-52 58V38Q-52 10-24 10T4 38L10 58z", SILVER, shade(box(-16, 0, 40, 64)))
        + inked("M-60 40L-50 26-6 32-14 50-50 54z", STEEL)
        + line("M-48 35v11M-40 35v11M-32 36v9", INK, 2.4)
        + brass(disc(-10, 37, 5))
    )


@item(2, 2)
def quilted_coat() -> Iterator[str]:
    stitches = line(
        join(f"M{x} 0l128 128M{x + 128} 0l-128 128" for x in range(-190, 70, 20)), darker(JADE, 0.3), 1.3
    )
    yield solid(
        "M-16 8L-42 16-60 78-42 84-34 56-40 120H40L34 56 42 84 60 78 42 16 16 8z",
        JADE,
        stitches,
        line("M-40 118H40M-60 78l18 6M60 78l-18 6", PAPER, 10),
    )
    yield (
        inked("M-16 8H16L0 34z", DUSK)
        + cord("M-16 9L0 34M16 9L-12 56V116", PAPER, 5)
        + cord("M-34 74H34M-6 74l-8 22M-6 74l8 20", VERMILION, 5)
        + inked(box(13, 88, 17, 17), BRASS, 1.3)
    )


@item(2, 2)
def scale_mail() -> Iterator[str]:
    yield solid(
        "M-16 10Q0 28 16 10L38 14 34 76 46 118Q0 128-46 118L-34 76-38 14z",
        BRASS,
        _scales(22, 11, darker(BRASS, 0.6)),
        shade(box(16, 0, 40, 128)),
    )
    yield (
        mirrored(
            solid("M-30 10Q-58 14-60 54L-36 50z", BRASS, line("M-60 30L-30 26M-60 43L-30 39", VERMILION, 3))
        )
        + cord("M-18 10Q0 32 18 10M-34 78H34", VERMILION, 6)
        + brass(disc(0, 78, 8))
    )


@item(2, 1)
def straw_sandals() -> Iterator[str]:
    sole = solid(
        "M-28 0Q-28-14-12-14L16-11Q28-10 28 0T16 11L-12 14Q-28 14-28 0z",
        MANILA,
        line(join(f"M{x}-14v28" for x in range(-22, 28, 6)), OAK, 1.6),
    ) + cord("M8-11Q-6-12-18 0Q-6 12 8 11", VERMILION, 3, 1.2)
    yield place(sole, -28, 32, 1.1, turn=32) + place(sole, 28, 32, 1.1, turn=32)


@item(2, 1)
def winged_boots() -> Iterator[str]:
    boot = (
        inked("M-8 10H16V58H-28Q-30 44-8 40z", LEATHER)
        + inked(box(-11, 6, 30, 9, 3), BRASS)
        + line("M-27 57H16", INK, 4)
        + inked("M4 38Q8 16 32 12Q32 22 25 25L30 28Q26 36 19 35L21 40Q12 46 4 38z", CREAM, 1.5)
    )
    yield place(boot, -31) + place(boot, 28)
