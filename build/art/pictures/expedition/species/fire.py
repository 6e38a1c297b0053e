"""What lives in the Ember Tower."""

from collections.abc import Iterator

from art.inks import BRASS, INK, MANILA, PAPER, VERMILION, darker
from art.pictures.expedition.pen import (
    CHAR,
    CREAM,
    FLAME,
    GLOW,
    arch,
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
from art.pictures.expedition.species.stage import glare, species, stare
from art.svg import circle, ellipse, join, line, mirrored, path, place


@species
def cinder_hound() -> str:
    hound = join(
        path("M150 92Q186 86 178 54Q194 60 190 30Q208 52 200 78Q194 106 156 108z", FLAME)
        + path("M160 96Q190 88 187 62Q198 92 160 104z", GLOW),
        path(
            "M132 104L150 128 140 150H124L130 143 132 130 116 116zM66 108L52 132 36 143 28 150H52L84 120z",
            "#24141b",
        ),
        inked(
            (
                "M42 56Q40 28 62 12Q60 30 72 32Q76 12 98 4Q90 26 100 36"
                "Q110 22 128 22Q116 38 120 52Q132 46 146 52Q134 60 136 80L80 112z"
            ),
            FLAME,
        ),
        path(
            (
                "M56 54Q58 38 64 34Q68 46 76 44Q80 28 88 22Q86 44 98 50"
                "Q104 40 112 38Q106 56 112 64L126 62 118 84 80 100z"
            ),
            GLOW,
        ),
        path(
            (
                "M56 70Q84 52 112 74Q130 80 148 80Q172 86 168 112L180 130 176 152H154"
                "L163 143 162 132 142 114Q122 112 102 122L94 143 96 153H66L76 143 74 118Q54 104 56 70z"
            ),
            CHAR,
        ),
        line("M104 86L98 98 104 108M118 88L113 97 118 105M150 92L158 102 153 110", FLAME, 3),
        path("M66 56L82 30 84 68Q84 92 62 100L28 108 20 100 44 90 12 86 4 72 30 62 40 50 44 28 56 50z", CHAR),
        path("M72 56L79 42 80 62zM14 86L56 84 24 101z", VERMILION),
        path("M14 85L18 94 22 86 26 93 30 86 34 92 38 85zM24 101L27 95 31 98 34 93 38 95z", CREAM),
        glare(44, 66)
        + circle(8, 73, 4.5, INK)
        + line("M85 74Q84 98 64 106", BRASS, 6)
        + brass(disc(74, 111, 6)),
    )
    return place(hound, -2, 38, 0.99)


@species
def lantern_moth() -> Iterator[str]:
    eyespot = circle(42, 62, 19, CHAR) + circle(42, 62, 13, GLOW) + circle(42, 62, 6, VERMILION)
    fore = solid(
        "M94 78Q60 18 6 24Q-2 70 24 102Q60 112 94 94z",
        FLAME,
        line("M6 24Q-2 70 24 102", CHAR, 18),
        eyespot,
        dots(CREAM, 2.4, 10, 40, 10, 58, 14, 76, 22, 92),
    )
    hind = solid(
        "M92 96Q40 96 26 126Q30 150 46 154L36 184Q78 160 92 110z",
        VERMILION,
        dots(GLOW, 8, 52, 128),
        line("M88 104L48 160", CHAR),
    )
    feeler = line("M94 46Q86 20 66 10", CHAR, 3) + line(
        "M91 36l-11 2M87 28l-11 3M81 21l-10 4M91 34l4-10M86 26l3-10M79 18l1-9", CHAR, 2.4
    )
    yield mirrored(hind + fore + feeler, 100)
    yield line("M100 172v20", VERMILION, 5) + solid(
        oval(100, 134, 27, 36),
        FLAME,
        ellipse(100, 134, 17, 36, GLOW),
        line("M70 118H130M70 134H130M70 150H130", VERMILION, 1.2),
    )
    yield flame(100, 150, 0.7, CREAM, CREAM) + inked(box(87, 166, 26, 8, 2), CHAR)
    yield inked(
        "M78 68L68 82 78 86 74 100 88 98 100 110 112 98 126 100 122 86 132 82 122 68z", PAPER
    ) + inked(oval(99, 60, 21, 18), CHAR)
    yield glare(89, 60, 0.95, GLOW, True) + glare(109, 60, 0.95)


@species
def kiln_crab() -> Iterator[str]:
    shell = "#b9562e"
    yield cord(
        "M110 150l22 14 4 26M130 146l32 12 8 32M150 142l32 6 12 34", darker(VERMILION, 0.25), 7
    ) + flame(142, 42, 0.95)
    yield inked(box(128, 40, 28, 34), darker(shell)) + inked(box(123, 37, 38, 8, 2), CHAR)
    courses = line(
        (
            "M60 80H200M60 100H200M60 120H200M60 140H200M110 62V80"
            "M146 62V80M96 80v20M164 80v20M104 100v20M176 100v20"
        ),
        CHAR,
        1.5,
    )
    yield solid(
        "M70 150Q62 62 128 60Q194 62 188 150z", "#d9a070", courses, shade("M150 60Q178 100 168 150H200V60z")
    )
    yield (
        inked(arch(116, 92, 46, 52), CHAR)
        + flame(139, 143, 1.15)
        + inked("M132 143q-9-12 3-18v-5h8v5q12 6 3 18z", CREAM, 1.2)
    )
    yield cord("M66 130L58 100M86 128V98", VERMILION, 5) + cord("M84 160l-4 16 8 14", VERMILION, 7)
    yield solid(
        "M46 146Q50 120 84 122Q112 126 112 156Q80 176 46 146z", VERMILION, ellipse(76, 166, 36, 12, FLAME)
    ) + line("M64 146q10-6 20 2", INK)
    yield (
        stare(57, 94, 10)
        + stare(86, 92, 10)
        + line("M45 80l20 6M98 78l-20 6", INK, 3.5)
        + cord("M52 146L30 134", VERMILION, 9)
    )
    yield solid(
        "M32 138Q-4 128 6 78Q16 96 22 108L28 100 38 78Q56 120 32 138z",
        VERMILION,
        dots(FLAME, 2.6, 16, 116, 24, 126, 34, 120),
    )
    yield inked("M70 170Q50 150 18 166L42 174 22 186Q56 196 70 170z", VERMILION)


@species
def wick_newt() -> Iterator[str]:
    wax = "#f6e2b8"
    yield (
        cord("M66 158L48 176 34 184M128 158l12 14-6 14", MANILA, 10)
        + line("M166 66V52", INK, 3)
        + flame(166, 56, 1.25)
    )
    gills = (
        "M52 112Q48 84 62 74Q68 94 62 112zM60 116Q70 88 88 86"
        "Q84 108 68 120zM64 124Q82 106 100 112Q88 128 68 130z"
    )
    yield inked(gills, VERMILION)
    body = (
        "M6 134Q8 106 44 106Q68 108 78 128Q110 122 132 126Q152 122 150 68"
        "Q166 62 182 68Q196 160 136 168Q90 176 62 158Q14 162 6 134z"
    )
    melt = path("M146 60H190V100q-6 14-10-6q-4 34-11 4q-6 10-9-8q-6 14-14 0z", VERMILION)
    yield solid(
        body,
        wax,
        line("M10 150Q40 166 64 160Q100 178 140 168Q190 156 188 100", FLAME, 15),
        melt,
        dots(VERMILION, 5, 94, 138, 114, 142, 134, 138, 156, 130),
    )
    yield cord("M82 156l-6 20-12 10M150 156l16 14-4 16", wax, 11) + line(
        "M56 188l8-3-2 7M154 190l8-4 6 5", INK
    )
    yield (
        stare(36, 122, 11, FLAME)
        + line("M8 138Q28 150 52 140", INK, 2.2)
        + circle(13, 126, 1.6, INK)
        + inked("M106 172q-8 14 0 15t0-15z", wax, 1.4)
    )


@species
def furnace_king() -> Iterator[str]:
    iron, dark = "#5a4a56", "#372c38"
    for x, top in ((76, 30), (124, 30), (100, 22)):
        yield (
            flame(x, top + 2, 0.58)
            + brass(box(x - 8, top, 16, 30))
            + inked(box(x - 10, top - 2, 20, 6), dark)
        )
    leg = inked("M62 150L54 182H90L94 156z", dark) + brass("M52 180H92V196H74L72 188 69 196H48z")
    arm = inked("M16 96L6 140H38L48 100z", dark) + solid(
        "M2 136H42L46 164 34 176H8L0 164z",
        iron,
        line("M12 160v16M23 160v16M34 160v16", INK),
        line("M0 141H44", BRASS, 7),
    )
    yield mirrored(leg + arm, 100)
    yield solid(
        "M40 76H160L150 140 130 168H70L50 140z",
        iron,
        shade("M130 70H170V170H116z", 0.35),
        dots(BRASS, 2.4, 56, 116, 60, 134, 70, 156, 144, 116, 140, 134, 130, 156),
    )
    yield solid(
        arch(68, 104, 64, 56),
        VERMILION,
        flame(100, 166, 1.6, FLAME, CREAM),
        line("M81 104v60M94 104v60M107 104v60M120 104v60", INK, 3),
    ) + cord(arch(68, 104, 64, 56), BRASS, 3, 1.2)
    pauldron = solid(
        "M6 104Q6 66 44 66Q64 72 60 100Q30 96 6 104z",
        VERMILION,
        line("M6 102Q30 94 62 99", BRASS, 7),
        dots(GLOW, 2.4, 22, 86, 34, 80, 47, 82),
    )
    yield mirrored(pauldron + inked("M76 64Q26 66 24 12Q42 46 80 46z", CREAM), 100)
    yield solid("M72 46H126L124 78 114 100H80L72 78z", dark, path("M94 46H104L106 80H92z", iron)) + brass(
        box(68, 42, 62, 9, 3)
    )
    yield (
        glare(84, 66, 0.95, GLOW, True)
        + glare(113, 66, 0.95)
        + inked(oval(97, 91, 20, 12), "#8a7480")
        + dots(FLAME, 3.4, 89, 89, 105, 89)
    )
    yield cord("M90 96a8 8 0 1 0 14 0", BRASS, 2.6, 1.1)
