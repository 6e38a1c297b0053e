"""What lives in the Rift."""

from collections.abc import Iterator

from art.inks import INK, MANILA, PAPER, VERMILION, VIOLET, darker
from art.parts import sparkle, stars
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    GLOW,
    LILAC,
    OAK,
    box,
    brass,
    cord,
    disc,
    dots,
    glow,
    inked,
    oval,
    shade,
    solid,
)
from art.pictures.expedition.species.stage import species, stare
from art.svg import circle, ellipse, line, mirrored, path, place, within


@species
def hollow_cat() -> Iterator[str]:
    cat = (
        "M30 62L28 14 58 36Q70 32 82 36L110 14 110 64Q108 80 100 88Q146 110 146 170Q176 170 168 134"
        "Q156 92 184 80Q198 82 192 92Q174 102 184 132"
        "Q196 192 134 192H46Q40 180 54 176Q44 130 52 92Q32 82 30 62z"
    )
    galaxy = glow(100, 146, 56, VIOLET, 1) + line(
        "M100 146q10-8 0-14q-20-4-18 16q6 22 32 10q18-14 4-36", LILAC, 2.4
    )
    yield within(
        path(cat, "#171226"), galaxy, stars(200, 200, 130, 4), sparkle(68, 112, 8), sparkle(126, 174, 6)
    ) + line(cat, LILAC, 3)
    yield mirrored(
        path("M40 56Q54 46 63 64Q46 72 40 56z", GLOW)
        + ellipse(51, 60, 2.2, 7, INK)
        + line("M44 76L10 72M46 81L14 88", LILAC, 1.6),
        69,
    ) + path("M64 73H74L69 79z", LILAC)


@species
def mask_wraith() -> Iterator[str]:
    cloak = (
        "M46 60Q48 8 96 8Q130 10 152 2Q138 26 140 60Q160 110 196 140"
        "L166 142 180 178 146 162 138 196 114 168 94 194 84 164 56 182 60 126 16 140 26 120 6 112"
        "Q44 96 46 60z"
    )
    yield solid(
        cloak,
        VIOLET,
        shade("M120 0Q120 110 150 200H200V0z", 0.4),
        path("M86 100Q66 150 84 176L116 180Q122 136 86 100z", INK),
        dots(LILAC, 1.6, 90, 136, 102, 154, 88, 160),
        line("M60 106L34 122M132 110L158 150", DUSK, 2.4),
    )
    yield inked(oval(86, 62, 37, 44), INK) + line("M110 56Q132 70 126 102", VERMILION, 3.5)
    face = line("M-23-10Q-15-22-6-10M6-10Q15-22 23-10", INK, 4.5) + line(
        "M-24-24Q-14-32-4-24M4-24Q14-32 24-24M0-10L-5 6H4", darker(OAK, 0.5), 2
    )
    grin = (
        path("M-22 10Q0 22 22 10Q16 32 0 32T-22 10z", INK)
        + path("M-17 14Q0 23 17 14L14 20Q0 26-14 20z", CREAM)
        + dots(VERMILION, 5.5, -22, 1, 22, 1, 0, -32)
    )
    yield place(
        solid(
            "M-31-10Q-32-42 0-42T31-10Q32 34 0 42Q-32 34-31-10z",
            "#e0b878",
            shade("M16-42Q30 0 10 44H40V-42z", 0.16),
            face,
            grin,
        ),
        80,
        64,
        turn=-10,
    )
    yield inked("M22 92Q4 80 20 54Q20 70 30 74Q38 88 22 92z", LILAC)


@species
def rift_bat() -> Iterator[str]:
    stripes = line("M16 20V170M40 20V170M64 20V170", darker(VIOLET, 0.3), 9) + "".join(
        sparkle(x, y + x % 5 * 4, 5.5, GLOW) for x in (4, 28, 52) for y in (52, 78, 104)
    )
    wing = (
        solid("M80 90L44 30 4 56 2 118 14 106 20 128 32 114 42 146 52 122 62 138 80 122z", VIOLET, stripes)
        + inked("M20 128L32 114 16 102z", PAPER, 1.3)
        + cord("M78 92L44 30 4 56M44 30l-2-12", DUSK, 4)
    )
    yield mirrored(
        wing
        + inked("M74 82L68 34 98 66z", DUSK)
        + path("M78 70L74 48 88 66z", LILAC)
        + cord("M88 140l-4 24-7 6M84 164l5 8", LILAC, 3),
        100,
    )
    yield inked("M66 100Q66 62 100 62T134 100Q136 136 112 146L100 158 88 146Q64 136 66 100z", DUSK) + stare(
        98, 96, 23, VERMILION
    )
    yield line("M82 126Q98 136 114 126", LILAC, 2.4) + path("M85 128l4 14 5-11zM102 131l5 11 4-14z", CREAM)


@species
def hourglass_snail() -> Iterator[str]:
    yield cord("M34 112L18 74M50 110L54 70", LILAC, 5)
    yield solid(
        "M18 128Q20 102 44 104Q66 108 68 150Q130 156 168 164L198 190H40Q14 186 22 160z",
        LILAC,
        line("M14 188H200", VIOLET, 16),
        dots(VIOLET, 3, 52, 146, 46, 162, 62, 166),
    )
    yield stare(17, 68, 11, VIOLET) + stare(55, 64, 11, VIOLET) + line("M22 134Q32 142 42 132", INK, 2.2)
    sand = (
        path("M-40-62H40V-36Q14-34 0-18Q-14-34-40-36zM-40 62V54Q0 44 40 54V62z", GLOW)
        + line("M0-20V46", GLOW, 3, dash="2 6")
        + line("M-8 34L0 26 8 34", GLOW, 2.4)
    )
    glass = solid(
        "M-34-60H34Q38-20 6 0Q38 20 34 60H-34Q-38 20-6 0Q-38-20-34-60z",
        darker(VIOLET, 0.35),
        sand,
        line("M-25 48Q-24 28-14 18", CREAM, 3),
    )
    yield place(
        glass
        + cord("M-41-60V60M41-60V60", OAK, 4)
        + brass(box(-49, -71, 98, 13, 5) + box(-49, 58, 98, 13, 5)),
        126,
        96,
        turn=10,
    )


@species
def unwritten_one() -> Iterator[str]:
    yield solid(
        "M72 60Q40 120 40 170Q10 178 8 190Q60 200 100 194Q150 200 194 190Q186 176 160 170Q160 120 128 60z",
        "#171226",
        glow(100, 140, 60, VIOLET, 1),
        stars(200, 200, 70, 9, LILAC),
    )
    scroll = solid("M70 72Q30 50 6 82L18 104Q38 78 68 96z", PAPER, shade("M50 50H80V100H54z", 0.15)) + cord(
        "M4 80L19 107", VERMILION, 5
    )
    stole = solid(
        "M64 76H90Q76 130 80 172H50Q52 120 64 76z",
        PAPER,
        path("M48 156q6-14 10 0q5-26 11-4q6-12 12 0V176H48z", DUSK),
    ) + cord("M47 174H83", VERMILION, 6)
    leaf = place(inked(box(-10, -13, 20, 26), PAPER), 28, 34, turn=-24) + line("M14 112v14M14 134v2", DUSK, 5)
    yield (
        mirrored(scroll + stole + leaf, 100)
        + inked("M56 80L70 58 100 76 130 58 144 80 100 102z", VIOLET)
        + brass(disc(100, 100, 7))
    )
    yield solid(
        "M76 32H122V74L112 84 104 76 96 88 88 78 76 82z",
        CREAM,
        shade("M112 30H124V90H108z", 0.15),
        line("M96 62V76M88 58v8", INK, 3),
    )
    yield (
        path("M80 52Q98 34 117 52Q98 68 80 52z", INK)
        + circle(96, 52, 6.5, LILAC)
        + ellipse(96, 52, 2, 6, INK)
        + brass("M74 34L66 8 84 20 90 6 99 18 108 2 114 20 132 8 124 34z")
        + dots(VERMILION, 2.6, 86, 28, 99, 28, 112, 28)
    )
    yield cord("M178 66L174 146", MANILA, 5) + inked("M168 144H181Q188 164 170 182Q162 162 168 144z", VIOLET)
