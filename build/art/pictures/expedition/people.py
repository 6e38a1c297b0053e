"""The recruits."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import sparkle
from art.pictures.expedition.costumes import (
    GREY,
    PLATE,
    head,
    knight,
    mage,
    megnum,
    ochler,
    recruit,
    sage,
)
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    ICE,
    IRON,
    LILAC,
    MINT,
    SILVER,
    SKINS,
    box,
    brass,
    cord,
    disc,
    dots,
    inked,
    shade,
)
from art.svg import circle, ellipse, line, mirrored, path, place, ring, within


@recruit
def you() -> Iterator[str]:
    yield (
        path("M50 6Q82 16 80 58L72 80H28L20 58Q18 16 50 6z", "#b8843c")
        + shade("M50 6Q82 16 80 58L72 80H58z")
        + ellipse(50, 48, 23, 29, darker(WOOD, 0.6))
    )
    yield (
        ochler("#b8843c")
        + head(SKINS[0], WOOD, "calm")
        + path("M31 46Q28 18 50 18T69 46L63 35 57 38 50 33 43 38 38 34z", darker(WOOD))
    )
    yield line("M28 29Q50 22 72 29", INK, 4) + mirrored(
        brass(disc(41, 25, 8), 0.9) + circle(41, 25, 5.2, MINT) + line("M38 25l3-3", CREAM, 1.4), 50
    )


@recruit
def bram() -> Iterator[str]:
    yield (
        path("M50 18Q46-2 70 1Q88 8 86 34Q76 16 58 20z", VERMILION)
        + path("M28 40L26 72H74L72 40z", IRON)
        + knight(INDIGO)
        + head(SKINS[1], INK, "calm")
    )
    yield path("M34 50Q38 58 44 57Q50 55 56 57Q62 58 66 50Q70 74 50 79Q30 74 34 50z", "#5a2e1c") + path(
        "M43 61H57Q55 68 50 68T43 61z", CREAM
    )
    yield path("M28 42Q27 14 50 13T72 42L70 60 64 54V37H36V54L30 60z", PLATE) + shade(
        "M50 13Q73 14 72 42L70 60 64 54V37H50z"
    )
    yield inked("M27 35L50 22 73 35 50 38z", SILVER, 0.8) + line(
        "M42 30V34M47 28V35M53 28V35M58 30V34", INK, 1.4
    )


@recruit
def isolde() -> Iterator[str]:
    hair = "#b84a2c"
    yield (
        path("M31 34Q18 56 24 66Q14 76 26 86H74Q86 76 76 66Q82 56 69 34z", hair)
        + mage(JADE, MINT)
        + head(SKINS[0], darker(hair), "grin")
    )
    yield dots(WOOD, 0.6, 38, 53, 41, 54, 44, 53, 56, 53, 59, 54, 62, 53) + path(
        "M31 52Q28 28 50 28T69 52Q66 40 56 35Q40 36 31 52z", hair
    )
    yield (
        path("M8 35Q50 14 92 31Q50 38 8 35z", darker(JADE, 0.4))
        + path("M31 28Q40 4 58 0L78 8 62 10 69 27Q50 32 31 28z", JADE)
        + path("M33 22Q50 26 67 21L69 27Q50 32 31 28z", BRASS)
    )


@recruit
def noor() -> Iterator[str]:
    yield (
        path("M50 8Q78 14 78 56L84 84H16L22 56Q22 14 50 8z", darker(VIOLET, 0.2))
        + ellipse(50, 48, 22, 28, INK)
        + sage(VIOLET, LILAC)
    )
    yield (
        head(SKINS[1], PAPER, "lips", shut=True)
        + path("M31 56Q26 17 50 17T69 56L62 32 50 26 38 33z", CREAM)
        + sparkle(50, 14, 5, BRASS)
        + ellipse(50, 37, 1.8, 3, VIOLET)
    )


@recruit
def kestrel() -> Iterator[str]:
    yield (
        path("M50 5Q82 22 80 62L70 80H30L20 62Q18 22 50 5z", VERMILION)
        + ellipse(50, 48, 23, 28, darker(VERMILION, 0.65))
        + megnum(VERMILION)
        + head(SKINS[2], INK, "grim", frown=2.5)
    )
    yield path("M32 53L50 51 68 53Q66 72 50 84Q34 72 32 53z", INK) + line(
        "M38 60Q50 67 62 60M42 69Q50 74 58 69", "#55505e", 1.2
    )
    yield (
        path("M31 44Q30 18 50 18T69 42L60 31 55 37 48 30 40 36 38 32z", INK)
        + line("M61 37L59 43M58 49l-1 3", PAPER, 1.2)
        + ring(32, 56, 3, BRASS, 1.4)
    )


@recruit
def dara() -> Iterator[str]:
    yield (
        dots(INK, 11, 27, 21, 73, 21)
        + path("M28 64Q22 16 50 15T72 64z", INK)
        + knight(JADE, "#a88c74")
        + head(SKINS[0], INK, "grin")
    )
    yield (
        path("M31 46Q29 18 50 18T69 46L65 36H35z", INK)
        + line("M28 31L36 20M72 31L64 20", VERMILION, 3)
        + line("M42 24Q50 20 58 24", IRON, 1.4)
        + dots(CREAM, 2.2, 14, 91, 18, 88, 21, 92, 17, 95)
        + circle(17.5, 91.5, 1.7, GLOW)
    )


@recruit
def osric() -> Iterator[str]:
    yield (
        path(
            "M30 48L20 38 28 34 20 20 34 22 34 8 45 16 54 4 59 16 72 10 69 23 82 24 73 34 80 42 70 48z",
            "#c8924e",
        )
        + dots(INK, 2.2, 21, 21, 34, 9, 54, 5, 72, 11, 81, 24)
        + mage("#a8452c", FLAME)
    )
    yield (
        head(SKINS[0], SKINS[1], "grin")
        + path("M32 38Q32 18 50 18T68 38L60 28 54 32 46 27 40 32z", "#c8924e")
        + ellipse(60, 56, 5, 3, INK, opacity=0.3)
    )
    yield mirrored(ring(41.5, 47, 7, INK, 1.6) + line("M37 37.500l2-2 2 2 2-2", INK, 1.2), 50) + line(
        "M24 16q-5-4-1-8t0-7", GREY, 1.6
    )


@recruit
def old_han() -> Iterator[str]:
    yield (
        sage(WOOD, GLOW)
        + head(SKINS[0], CREAM, "calm", shut=True)
        + path("M33 52Q40 60 50 57Q60 60 67 52Q68 80 48 102Q32 78 33 52z", CREAM)
    )
    yield (
        line("M46 63Q50 65 54 63", WOOD, 1.6)
        + line("M44 70q0 10 4 18M55 70q0 8-3 14", GREY, 1)
        + mirrored(line("M46 41Q36 38 32 48", CREAM, 2.6), 50)
    )
    yield (
        path("M8 37L50 7 92 37Q50 30 8 37z", BRASS)
        + shade("M50 7L92 37Q70 33 58 33z")
        + line("M29 23Q50 27 71 23M40 15Q50 18 60 15", WOOD, 0.9)
    )


@recruit
def tomoe() -> Iterator[str]:
    lacquer = darker(VERMILION, 0.15)
    yield (
        path("M30 32L17 68Q50 78 83 68L70 32z", darker(lacquer))
        + line("M26 46H74M23 55H77M20 63H80", BRASS, 1.4)
        + path("M31 40H69V78H31z", INK)
        + knight(DUSK, lacquer)
        + head("#f4d8b8", INK, "lips")
    )
    yield (
        path("M29 39Q29 13 50 12T71 39Q50 31 29 39z", lacquer)
        + line("M29 38Q50 30 71 38", BRASS, 2.6)
        + brass("M50 31Q22 27 22 1Q32 20 50 21Q68 20 78 1Q78 27 50 31z", 0.8)
        + inked(disc(50, 26, 4), JADE, 0.8)
    )


@recruit
def seol() -> Iterator[str]:
    yield (
        ellipse(50, 44, 30, 37, INDIGO)
        + mage(INDIGO, ICE)
        + ellipse(50, 47, 22, 28, DUSK)
        + head("#f6e0cc", IRON, "lips")
    )
    yield path("M31 62Q26 20 50 20T69 62L64 37H36z", "#2c3450") + mirrored(
        line("M37.500 45H46.500", "#b89aa0", 2), 50
    )
    yield (
        line("M50 16Q76 18 75 50Q72 76 50 80Q28 76 25 50Q24 18 50 16", CREAM, 11, dash="0.1 6.500")
        + line("M45 84v10M55 84v8", PAPER, 1.2)
        + dots(CREAM, 3.2, 45, 96, 55, 94)
    )


@recruit
def pip() -> Iterator[str]:
    curls = "#5a3424"
    yield sage(BRASS, MINT) + place(
        dots(curls, 9, 31, 40, 30, 28, 39, 21, 50, 19, 61, 21, 70, 28, 69, 40)
        + head(SKINS[2], INK, "grin")
        + path(box(49, 61, 2.4, 3), INK)
        + dots(curls, 6, 36, 31, 45, 28, 55, 28, 64, 31),
        3,
        9,
        0.94,
    )
    yield (
        path("M36 19H64Q60 28 50 28T36 19z", MANILA)
        + line("M35 20l16 5M65 20l-18 5", WOOD, 1)
        + path("M42 19Q38 5 48 5Q54 6 55 12L66 8Q64 19 56 19z", ICE)
        + path("M42 8L35 11 42 13z", FLAME)
        + circle(46, 10, 1.2, INK)
    )


@recruit
def gaspard() -> Iterator[str]:
    yield (
        knight(VIOLET)
        + head(SKINS[1], darker(GREY), "grim", frown=2.5)
        + line("M40 28Q44 24 50 24", CREAM, 2, opacity=0.7)
        + line("M34 32L67 51", INK, 1.5)
        + path("M52 43H64Q64 53 58 53T52 43z", INK)
    )
    yield mirrored(inked("M50 57Q42 53 35 59Q26 62 25 51Q18 66 32 67Q44 67 50 61z", GREY, 0.8), 50)


@recruit
def mirae() -> Iterator[str]:
    yield (
        path("M29 66Q22 16 50 15T71 66z", "#2c2430")
        + circle(50, 12, 9, "#2c2430")
        + ochler("#b8507c")
        + head(SKINS[0], INK, "lips")
    )
    yield (
        path("M31 50Q28 18 50 18T69 46Q58 38 54 28Q44 40 31 50z", "#2c2430")
        + line("M42 17H58", GLOW, 2.4)
        + ring(58, 47, 6.5, BRASS, 1.6)
        + line("M64 50Q72 66 64 78", BRASS, 0.9)
    )
    yield (
        cord("M33 46L20 24", MANILA, 2.4, 0.6)
        + inked("M22 24Q22 16 13 13Q13 23 19 26z", CREAM, 0.7)
        + ellipse(32, 56, 1.8, 3, JADE)
    )


@recruit
def ambrose() -> Iterator[str]:
    yield (
        ochler(JADE, path("M36 88H64L68 108H32z", WOOD))
        + head(SKINS[3], INK, "calm", frown=1)
        + path("M34 52Q40 60 50 57Q60 60 66 52Q68 74 50 80Q32 74 34 52z", INK)
        + path("M43 61H57L55 66H45z", CREAM)
        + brass(disc(58, 66, 5), 0.8)
    )
    yield (
        within(
            path("M29 42Q16 12 50 6Q84 12 71 42L50 32z", PAPER),
            line(
                "M24 34Q44 26 62 6M26 20Q38 16 46 6M76 34Q62 30 52 20M76 22L60 12", darker(MANILA, 0.15), 1.8
            ),
        )
        + brass(disc(50, 28, 4.6), 0.8)
        + circle(50, 28, 2.4, VERMILION)
    )


@recruit
def jin() -> Iterator[str]:
    yield (
        path("M66 33Q82 24 90 32L80 35 88 46Q76 44 66 37z", VERMILION)
        + ellipse(50, 10, 7, 9, INK)
        + megnum(INDIGO)
        + head(SKINS[1], INK, "calm", frown=2)
    )
    yield (
        path("M31 46Q28 16 50 16T69 46L65 33H35z", INK)
        + line("M44 17H56", PAPER, 2.4)
        + path("M32 31Q50 25 68 31V37Q50 31 32 37z", VERMILION)
        + line("M53 63Q66 62 76 54", lighter(JADE), 1.4)
        + line("M73 57l7-6", GLOW, 3)
        + dots(WOOD, 0.5, 46, 67, 49, 68, 52, 68, 54, 66)
    )


@recruit
def zuri() -> Iterator[str]:
    braids = line("M36 26Q20 40 22 82M38 28Q28 46 30 86", INK, 6.5) + line(
        "M19.500 54h6M19 72h6M27 64h6", GLOW, 3
    )
    yield (
        megnum(FLAME)
        + mirrored(braids, 50)
        + head(SKINS[3], INK, "lips", frown=2)
        + path("M31 42Q28 15 50 15T69 42Q62 29 50 29T31 42z", INK)
    )
    yield (
        line("M50 17V28M42 18l-2 11M58 18l2 11", IRON, 0.9)
        + mirrored(line("M36 53l9 1M37 57l6 1", CREAM, 1.5), 50)
        + line("M50 32v7", CREAM, 1.8)
        + line("M42 72Q50 77 58 72M42 76Q50 81 58 76", GLOW, 2)
    )


@recruit
def vesna() -> Iterator[str]:
    pelt = "#7c8090"
    yield (
        megnum(darker(JADE))
        + path(
            "M28 26L20 60 24 66 16 82 28 80 32 92 40 74H60L68 92 72 80 84 82 76 66 80 60 72 26z",
            darker(pelt, 0.2),
        )
        + mirrored(line("M33 38Q28 58 35 76", SILVER, 6), 50)
    )
    yield head(SKINS[0], darker(GREY), "grim", frown=2) + mirrored(
        line("M44 56Q41 60 42 63M38 51q3 2 6 1", SKINS[2], 0.8), 50
    )
    yield (
        mirrored(
            path("M51 11L40 12 27 1 25 36 40 33 44 38H51z", pelt)
            + path("M30 8L37 15 30 19z", DUSK)
            + path("M35 22l9 3-7 2z", GLOW)
            + path("M36 33l2 6 3-6z", CREAM),
            50,
        )
        + path("M46 22H54L57 36H43z", GREY)
        + ellipse(50, 34, 4.4, 3, INK)
    )
