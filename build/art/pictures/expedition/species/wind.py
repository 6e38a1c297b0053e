"""What lives in the Gale Spire."""

from collections.abc import Iterator

from art.inks import BRASS, INK, JADE, MANILA, PAPER, VERMILION, darker
from art.pictures.expedition.pen import (
    CREAM,
    GLOW,
    IRON,
    MINT,
    SILVER,
    brass,
    cord,
    dots,
    inked,
    shade,
    solid,
)
from art.pictures.expedition.species.stage import glare, species, stare
from art.svg import circle, join, line, mirrored, path, place

PINE = darker(JADE, 0.45)


def _wing(x: float, y: float, angles: tuple[int, ...], inks: tuple[str, str, str], size: float) -> str:
    """Three layers of feathers fanned from a shoulder."""
    feather = "M0 0Q46-19 92-4Q55 14 0 6z"
    layers = zip(inks, (1, 0.66, 0.38), strict=True)
    return join(
        place(inked(feather, ink, 1.5 / reach), x, y, size * reach, turn=angle)
        for ink, reach in layers
        for angle in angles
    )


@species
def gale_owl() -> Iterator[str]:
    talon = cord("M114 150l4 22M118 172l-8 9M118 172l1 13M118 172l9 7", BRASS, 3, 1.2)
    yield mirrored(_wing(116, 96, (44, 24, 4, -16, -36, -56), (PINE, JADE, PAPER), 0.92) + talon, 100)
    yield solid(
        "M100 164Q62 152 66 90H134Q138 152 100 164z",
        PAPER,
        line("M82 124l5 5 5-5M108 124l5 5 5-5M95 138l5 5 5-5", JADE, 2.5),
    )
    yield inked("M56 26L84 48Q100 43 116 48L144 26 139 64Q148 108 100 112Q52 108 61 64z", PINE)
    yield (
        stare(82, 80, 19, BRASS)
        + stare(118, 80, 19, BRASS)
        + path("M62 56L100 78 138 56 100 50z", PINE)
        + inked("M92 87L100 79 108 87 100 106z", VERMILION)
    )


@species
def sickle_weasel() -> Iterator[str]:
    fur = "#d9b070"
    yield solid(
        "M62 132Q120 116 182 130Q170 164 134 176L126 196Q90 172 62 132z",
        JADE,
        line("M60 140Q120 158 184 134M80 160Q124 174 170 152M104 178Q126 184 144 174", MINT, 4),
    )
    yield solid(
        "M138 126Q176 122 164 80Q160 50 190 36Q186 60 196 90Q200 140 146 142z",
        fur,
        path("M150 30H200V76L186 68 178 80 160 70z", PINE),
    )
    yield cord("M80 92L52 96", darker(fur, 0.25), 9) + inked("M54 100Q14 112 2 72Q24 94 52 88z", SILVER)
    yield solid(
        "M62 58Q100 40 108 80Q112 100 138 104Q162 116 146 140Q94 152 78 112Q72 84 62 74z",
        fur,
        line("M62 74Q74 90 78 112Q88 140 114 146", CREAM, 20),
    )
    yield inked("M78 32Q84 12 98 22Q102 34 92 42z", darker(fur, 0.25))
    yield solid(
        "M24 54L52 34Q84 22 98 48Q100 74 68 76Q44 72 24 54z",
        fur,
        path("M20 56L70 60 90 80H30z", CREAM),
        path("M44 44L80 34 78 56 46 56z", PINE),
    )
    yield (
        glare(62, 47, 1, MINT)
        + circle(26, 53, 4.5, INK)
        + line("M34 62L62 66", INK)
        + inked("M44 64l3 8 4-7z", CREAM, 1)
    )
    yield inked("M72 76Q90 78 100 64L132 52 122 66 138 72 102 78Q90 92 74 86z", VERMILION)
    yield (
        cord("M98 104L70 120", fur, 10)
        + inked("M74 124Q50 170 8 146Q48 146 64 114z", SILVER)
        + line("M62 134Q48 154 26 151", IRON)
    )


@species
def kite_ray() -> Iterator[str]:
    yield line("M140 104Q196 104 180 140T190 190", INK, 2.6) + line("M70 116Q44 150 58 166T36 192", PAPER, 2)
    for x, y, ink in ((172, 110, VERMILION), (180, 142, GLOW), (177, 172, VERMILION)):
        yield place(inked("M0 0L-13-8V8L13-8V8z", ink, 1.4), x, y, turn=x * 7)
    panels = path("M20 96L128 0 96 100zM96 100L170 104 110 196z", JADE) + path(
        "M110 0H150L120 38 86 30zM76 160L130 156 124 200H90z", VERMILION
    )
    spars = line("M30 98H152M128 8Q78 100 110 190", MANILA, 4) + line(
        "M30 98H152M128 8Q78 100 110 190", INK, 1
    )
    yield inked("M40 80Q14 68 4 82Q20 82 30 94zM38 116Q12 128 4 112Q20 114 30 102z", PINE)
    yield solid(
        "M26 98Q30 70 58 58Q84 20 132 6Q112 60 154 102Q110 130 112 192Q70 170 54 136Q30 124 26 98z",
        PAPER,
        panels,
        spars,
    )
    yield (
        circle(96, 99, 15, VERMILION, stroke=INK, width=1.6)
        + line("M96 99q6-6-1-9q-9 0-8 9t12 9", CREAM, 2.4)
        + stare(52, 82, 9)
        + stare(52, 114, 9)
        + line("M34 90q6 8 0 16", INK, 2.4)
    )


@species
def cloud_ram() -> Iterator[str]:
    storm = "#6f8c98"
    yield join(place(inked("M0 0H18L10 20H20L-2 52 3 28H-6z", GLOW), x, 140) for x in (62, 92, 130, 158))
    fleece = (
        "M62 140a22 22 0 0 1-12-40a26 26 0 0 1 30-38a28 28 0 0 1 50-6a24 24 0 0 1 42 18"
        "a24 24 0 0 1 12 42a22 22 0 0 1-30 28a26 26 0 0 1-46 4a28 28 0 0 1-46-8z"
    )
    curls = line("M118 84q14-12 22 2t-10 12M152 104q14-8 18 4M108 118q12 12 24 0", darker(storm), 2.6)
    yield solid(
        fleece,
        storm,
        dots("#b4ccc8", 28, 84, 64, 112, 50, 152, 58),
        shade("M40 126Q120 146 200 110V170H40z", 0.35),
        curls,
    )
    yield solid(
        "M40 74Q70 62 80 92Q78 120 46 132L18 142Q4 136 8 120z", PINE, path("M0 112L30 124 34 150H0z", MANILA)
    )
    yield dots(CREAM, 10, 40, 74, 52, 66, 66, 68) + cord(
        "M58 78Q70 48 96 62Q116 82 98 106Q78 118 72 98Q74 86 86 90", BRASS, 13
    )
    yield line("M70 58l6 11M90 54l-3 13M108 74l-12 4M106 100l-10-6M84 116v-12", darker(BRASS, 0.5), 1.8)
    yield glare(42, 98, 1.15) + line("M12 124l6 2M16 136l16-5", INK, 2.2)


@species
def storm_roc() -> Iterator[str]:
    inks = ("#1f4a4c", JADE, GLOW)
    yield _wing(106, 130, (48, 112, 68, 90), (inks[0], VERMILION, JADE), 0.72)
    yield mirrored(
        _wing(112, 100, (32, 16, 0, -16, -32, -48, -62), inks, 0.96)
        + cord("M112 104Q146 86 158 34", inks[0], 9),
        100,
    )
    yield mirrored(cord("M118 142l10 24M128 166l-10 14M128 166l2 18M128 166l13 11", BRASS, 5), 100)
    yield solid(
        "M76 78Q60 130 80 152L100 146 122 152Q142 126 124 74z",
        inks[0],
        path("M104 102L88 126H99L94 146 114 118H103L110 102z", GLOW),
    )
    yield (
        line("M98 44V6M78 16H118", INK, 5.5)
        + line("M98 44V6M78 16H118", BRASS, 3)
        + brass("M68 16L82 8V24zM112 16l8-8h10l-7 8 7 8h-10z")
    )
    yield solid(
        "M74 52Q94 32 120 48L138 46 126 60 136 72 126 76 130 100 112 92 102 106 92 92 74 100 78 76z",
        CREAM,
        shade("M112 40Q120 80 104 110H150V40z", 0.16),
    )
    yield brass("M82 46L78 28 90 36 98 24 106 36 118 28 114 46z") + inked(
        "M82 68L62 76Q72 86 88 80z", darker(BRASS, 0.2)
    )
    yield (
        inked("M80 54Q48 52 50 86Q62 68 90 74z", BRASS)
        + glare(96, 61, 1.1, VERMILION)
        + line("M84 62L108 52", INK, 3)
    )
