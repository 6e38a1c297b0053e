"""What lives in the Stone Pagoda."""

from collections.abc import Iterator

from art.inks import BRASS, INK, JADE, MANILA, VERMILION, VIOLET, darker
from art.parts import cloud
from art.pictures.expedition.pen import (
    CHAR,
    CREAM,
    GLOW,
    LILAC,
    MOSS,
    ROSE,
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
from art.pictures.expedition.places.land import far_tower, flame, pine
from art.pictures.expedition.species.stage import glare, species
from art.svg import circle, ellipse, join, line, mirrored, path, place

DARK_STONE = "#5c5448"
PALE_STONE = "#c0b492"


@species
def moss_colossus() -> Iterator[str]:
    yield inked("M64 140L56 192H94L96 146zM104 146L106 192H144L136 140z", DARK_STONE)
    yield solid(
        "M46 66L76 48H124L154 66 143 126 130 158H70L57 126z",
        "#8d8168",
        shade("M124 48H160V160H112z"),
        line("M84 100l12 14-6 14 10 12M120 104l-10 10", GLOW, 3),
    )
    arm = join(
        inked("M22 92L14 136 44 140 52 94z", DARK_STONE)
        + inked("M12 70L30 48 58 50 66 82 44 102 16 96z", STONE),
        inked("M10 72L28 45 60 47 63 62Q56 72 51 62Q45 78 39 65Q31 76 27 67Q18 82 10 72z", JADE),
        inked("M6 136L26 126 52 136 56 172 44 186H12L2 170z", PALE_STONE)
        + line("M17 168V185M30 170V185M43 168V185M12 144l10 6-2 7", INK),
    )
    yield (
        mirrored(arm, 100)
        + cord("M164 46Q160 32 170 22", CHAR, 2)
        + inked(oval(172, 20, 19, 8) + oval(154, 31, 11, 5), MOSS)
    )
    yield (
        inked(box(34, 32, 7, 15), CREAM)
        + inked("M24 34Q37 12 51 34z", VERMILION)
        + dots(CREAM, 2, 34, 28, 42, 29)
    )
    yield inked("M74 44L84 30H110L121 44 119 78 108 88H86L76 78z", PALE_STONE) + path(
        "M75 50L96 57 120 50V67H75z", INK
    )
    yield path("M79 57L92 61 80 65zM113 57L100 61 112 65z", GLOW) + line("M85 79l5-4 6 4 6-4 5 4", INK)


@species
def miner_mole() -> Iterator[str]:
    fur = "#6a5a70"
    yield cord("M128 130L166 48", "#c08a4e", 6) + inked("M130 38Q172 26 196 74Q170 50 130 38z", "#b9c4c9")
    yield solid(
        "M58 90Q70 60 110 66Q160 84 158 180H56Q48 140 58 120L22 112 24 102z",
        fur,
        ellipse(88, 160, 30, 40, "#8d7a80"),
        shade("M130 70Q150 130 134 184H170V70z"),
    )
    yield inked(oval(20, 105, 11, 9), ROSE) + inked(box(38, 115, 10, 12, 2), CREAM, 1.3)
    yield (
        line("M70 94H128", CHAR, 5)
        + brass(disc(68, 96, 12))
        + circle(68, 96, 7.5, INK)
        + circle(65, 93, 2.4, CREAM)
    )
    yield (
        brass("M54 80Q56 44 92 44Q126 46 128 80z")
        + inked(box(42, 76, 94, 8, 4), darker(BRASS, 0.25))
        + inked(box(80, 26, 14, 22, 2), CREAM)
        + flame(87, 25, 0.55)
    )
    yield (
        inked("M18 194L34 172 58 176 78 166 110 174 140 166 170 176 190 194z", "#94703a")
        + dots(DARK_STONE, 4, 50, 186, 128, 184, 160, 186)
        + dots(GLOW, 3, 94, 186, 146, 178)
    )
    paw = inked("M-10-12L-36-10-14-3-38 4-13 6-30 18-6 13z", CREAM, 1.5) + inked(oval(0, 0, 15, 16), ROSE)
    yield place(paw, 50, 150, turn=-10) + place(paw, 122, 142, turn=-24)


@species
def geode_beetle() -> Iterator[str]:
    yield cord("M76 150L56 166 50 190M112 156l-8 16 8 18M150 152l24 14 6 24", CHAR, 6)
    yield solid(
        "M60 152Q54 70 124 66Q196 72 194 152Q126 172 60 152z",
        STONE,
        shade("M50 136Q140 150 190 100L200 170H50z", 0.3),
        line("M76 110l14 8-4 16M160 134l12 4 6 12", INK),
    )
    yield inked("M90 80L120 64 164 76 180 104 160 122 136 116 118 130 98 114z", CREAM) + path(
        "M98 84L122 72 160 82 172 103 158 114 135 109 118 121 104 110z", darker(VIOLET, 0.5)
    )
    for x, y, size, turn in (
        (112, 108, 0.9, -24),
        (154, 108, 0.95, 30),
        (132, 106, 1.45, 2),
        (121, 117, 0.5, -10),
        (146, 112, 0.55, 14),
    ):
        yield place(
            solid(
                "M-7 0L-11-40 0-56 11-40 7 0z", LILAC, path("M0-56L12-40 8 0H1z", VIOLET), width=1.5 / size
            ),
            x,
            y,
            size,
            turn=turn,
        )
    yield solid(
        "M36 128Q8 112 14 72L4 52 20 60 30 44 30 72Q32 100 56 108z",
        DARK_STONE,
        line("M20 74Q18 104 40 118", STONE, 3),
    )
    yield (
        inked("M26 136Q30 102 66 102Q84 124 74 156Q40 166 26 136z", DARK_STONE)
        + glare(50, 128, 1.15, LILAC)
        + inked("M32 148L12 156 26 164 44 158z", CREAM)
    )


@species
def clay_boar() -> Iterator[str]:
    clay = "#c8784a"
    yield inked("M72 150V186H90L96 150zM134 150V186H152L156 150z", darker(clay)) + cord(
        "M184 110q16-6 10-18t-10 0", clay, 3
    )
    yield inked(
        "M60 84L62 56 78 68 86 46 100 64 114 46 122 66 140 54 144 74 162 68 164 90z", darker(clay, 0.45)
    )
    saddle = path("M102 60H156V130Q128 142 102 130z", JADE, stroke=CREAM, width=4) + line(
        "M114 120V96H144V120H124V106H134", CREAM, 3
    )
    body = (
        "M14 122L46 98Q64 66 116 70Q186 72 188 130L180 160 182 192H160"
        "L154 162H112L106 192H84L82 160Q50 164 18 150z"
    )
    yield solid(
        body,
        clay,
        saddle,
        shade("M10 146Q110 160 190 134V200H10z"),
        line("M172 96l-6 16 10 8-6 14M84 96Q96 124 80 150", CHAR),
    )
    yield (
        inked("M62 96L64 66 86 90z", clay)
        + inked(oval(16, 136, 10, 17), ROSE)
        + dots(INK, 2.6, 14, 130, 14, 142)
    )
    yield (
        path("M42 114L66 104Q66 124 42 114z", INK)
        + circle(56, 113, 3, GLOW)
        + inked("M52 152Q20 144 28 102Q38 134 60 138z", CREAM)
    )


@species
def mountain_tortoise() -> Iterator[str]:
    hide = "#8f9460"
    yield inked("M76 160L72 192H100V160zM134 160V192H158V160zM186 152l13 16-20-2z", darker(hide))
    snow = path("M80 0H150V42L130 36 122 48 112 36 100 46 80 40z", CREAM)
    yield solid(
        "M50 140L76 78 88 76 116 6 138 54 150 62 156 92H176L196 140z",
        "#94805c",
        snow,
        shade("M116 6L112 50 128 80 120 140H200V0z", 0.3),
        line("M82 126L122 112 94 96 120 76", MANILA, 3, dash="5 4"),
    )
    yield (
        far_tower(166, 94, 0.32, VERMILION)
        + place(pine(0, 0, 0.36, darker(JADE, 0.2)), 78, 84, turn=-20)
        + cloud(132, 78, 0.5, CREAM)
    )
    yield solid(
        "M44 148Q48 124 80 126Q130 134 172 124Q198 126 198 152Q124 180 44 148z",
        MOSS,
        line("M40 150Q124 178 200 152", BRASS, 20),
        line("M64 146l-4 14M90 152l-2 16M120 154v16M150 152l2 16M178 146l4 14", INK),
    )
    for x in (54, 156):
        yield place(
            inked("M6 0Q20-8 34 4L36 36H-2z", hide)
            + inked("M-2 36q5-12 11 0q5-12 11 0q5-12 11 0z", CREAM, 1.3)
            + dots(darker(hide), 3, 14, 10, 24, 16, 12, 20),
            x,
            160,
        )
    yield inked("M14 134Q8 160 20 176Q24 158 34 140z", CREAM) + solid(
        "M58 156Q34 154 26 138L6 132 12 124 2 122Q0 94 30 92Q54 94 54 122L66 134z",
        hide,
        shade("M20 136Q44 134 56 120L70 160H20z"),
    )
    yield (
        glare(26, 110, 1.1)
        + line("M10 124L34 128", INK, 2.2)
        + inked("M12 106Q30 90 52 104Q56 116 50 126Q46 102 12 106z", CREAM, 1.2)
    )
