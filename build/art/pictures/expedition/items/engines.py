"""Crossbows, chains, staves and hammers: the weapons with awkward shapes."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, STEEL, VERMILION, VIOLET, WOOD, darker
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
    MOSS,
    OAK,
    SEA,
    SILVER,
    STONE,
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
from art.pictures.expedition.places.land import flame
from art.svg import join, line, mirrored, path, place, ring

CROOK = "M-32 184Q-27 130-33 90Q-40 50-32 30Q-22 8 14 10Q50 12 52 34"


def _crossbow(limb: str, wood: str) -> str:
    """`limb` is the left half of the bow, whose tip is at -86, 46."""
    stock = inked("M-8 16H8L9 84 15 120Q0 126-15 120L-9 84z", wood) + brass(box(-11, 78, 22, 8, 2))
    return (
        line("M-86 46L0 62 86 46", PAPER, 2.2)
        + mirrored(limb)
        + stock
        + cord("M10 92q12 4 10 16", BRASS, 2.5, 1.2)
    )


def _hole(x: float, y: float, radius: float) -> str:
    return (
        glow(x, y, radius * 1.5, LILAC)
        + cord(disc(x, y, radius), LILAC, 4, 1.2)
        + path(disc(x, y, radius - 1), "#0d0a16")
    )


@item(3, 2)
def moor_crossbow() -> Iterator[str]:
    yield _crossbow(cord("M-88 46Q-60 18 0 22", OAK, 9) + line("M-60 25l4 10M-53 22l4 11", INK), LEATHER)
    yield (
        cord("M0 64V16", MANILA, 3, 1.2)
        + inked("M0 3L8 20H-8z", SILVER)
        + inked("M0 52l8 8v10L0 64-8 70V60z", VERMILION, 1.3)
    )


@item(3, 2)
def flare_crossbow() -> Iterator[str]:
    yield _crossbow(flame(-80, 42, 0.7) + cord("M-88 46Q-70 46-56 32T0 24", VERMILION, 9), CHAR)
    yield (
        solid(box(-11, 22, 22, 38), PAPER, line("M-12 36l24-8M-12 50l24-8M-12 64l24-8", VERMILION, 6))
        + inked("M0 3L16 24H-16z", FLAME)
        + line("M0 60q-2 10-14 12", GLOW)
        + sparkle(-18, 73, 11, GLOW)
    )


@item(3, 2)
def swallow_crossbow() -> Iterator[str]:
    wing = solid(
        "M0 20Q-60-4-92 50L-68 38-66 48-48 36-44 47-28 37-22 46 0 38z",
        JADE,
        line("M0 20Q-60-4-92 50", darker(JADE, 0.5), 16),
    )
    yield (
        _crossbow(wing, PAPER)
        + inked("M0 2L5 12Q13 20 9 42L16 76 0 58-16 76-9 42Q-13 20-5 12z", darker(JADE, 0.5))
        + dots(MINT, 1.8, -4, 19, 4, 19)
        + path("M0 3l4 9h-8z", GLOW)
    )


@item(3, 2)
def pebble_arbalest() -> Iterator[str]:
    yield _crossbow(
        inked("M0 14L-56 18-92 40-86 52-52 34 0 32z", "#a8772e")
        + inked(box(-58, 15, 10, 22, 2) + box(-30, 12, 10, 23, 2), IRON),
        WOOD,
    )
    yield solid("M-18 44L-10 28 8 26 19 40 14 58-8 62z", STONE, shade("M8 26L4 46-8 62H24V26z")) + cord(
        "M-24 100H24M-24 92v16M24 92v16", IRON, 3
    )


@item(3, 2)
def harpoon_crossbow() -> Iterator[str]:
    yield _crossbow(cord("M-82 34q-12 4-4 13Q-60 50-46 34T0 28", SEA, 8), INDIGO) + cord(
        oval(0, 100, 22, 8) + oval(0, 108, 22, 8) + "M0 64Q-30 74-22 98", MANILA, 3, 1.2
    )
    yield cord("M0 66V20", SILVER, 4) + inked("M0 2L15 26 4 21 12 40 0 33-12 40-4 21-15 26z", ICE)


@item(3, 2)
def comet_crossbow() -> Iterator[str]:
    yield _crossbow(
        solid(
            "M0 14Q-70 4-90 52Q-56 26 0 34z",
            DUSK,
            line("M0 14Q-70 4-90 52", LILAC, 7),
            dots(CREAM, 1.4, -30, 24, -50, 25, -64, 30),
        ),
        VIOLET,
    )
    yield (
        inked("M-11 20Q-10 48 0 76Q10 48 11 20z", LILAC)
        + inked(disc(0, 18, 13), CREAM)
        + sparkle(0, 18, 11, VIOLET)
    )


def _chain(metal: str, count: int = 7) -> str:
    """Links from a handle in the top left cell, round the bend, toward the bottom right cell."""
    links = ((-42, 26, 0), (-22, 26, 8), (-4, 36, 50), (2, 55, 88), (1, 75, 88), (8, 93, 45), (26, 100, 0))[
        :count
    ]
    open_links = join(
        place(cord(box(-12, -7, 24, 14, 7), metal, 3.6, 1.5), x, y, turn=turn) for x, y, turn in links[::2]
    )
    edge_on = join(place(cord("M-11 0H11", metal, 5, 1.5), x, y, turn=turn) for x, y, turn in links[1::2])
    return (
        open_links
        + edge_on
        + solid(box(-90, 18, 40, 16, 6), LEATHER, line("M-80 18l4 16M-71 18l4 16M-62 18l4 16", INK, 1.3))
    )


@item(3, 2)
def dock_chain() -> Iterator[str]:
    yield _chain(STEEL) + solid(
        "M36 92H52Q54 70 72 70Q94 74 90 100Q84 122 56 122Q78 112 78 96Q76 82 68 86Q62 108 36 108z",
        IRON,
        line("M56 88Q64 68 82 80", SILVER, 3),
    )


@item(3, 2)
def censer_chain() -> Iterator[str]:
    yield (
        _chain(BRASS)
        + flame(62, 98, 0.8, VERMILION)
        + brass("M36 94H90Q88 116 70 118l4 6H52l4-6Q38 116 36 94z")
        + dots(CHAR, 3.4, 50, 104, 63, 108, 76, 104)
        + inked(box(34, 90, 58, 7, 3), VERMILION)
    )


@item(3, 2)
def kite_chain() -> Iterator[str]:
    kite = "M34 100L68 68 92 94 72 124z"
    yield (
        _chain(MINT)
        + cord(kite, SILVER, 4, 1.4)
        + solid(kite, JADE, path("M34 100L68 68 70 96zM92 94L72 124 70 96z", CREAM), width=1.2)
    )


@item(3, 2)
def millstone_flail() -> Iterator[str]:
    yield (
        _chain("#c8983c")
        + solid(
            disc(63, 96, 28),
            STONE,
            shade("M92 76Q84 116 44 120H100z"),
            ring(63, 96, 18, darker(STONE), 2, dash="9 5"),
        )
        + inked(box(56, 89, 14, 14), CHAR)
        + cord("M34 100L60 96", "#c8983c", 4)
    )


@item(3, 2)
def anchor_chain() -> Iterator[str]:
    yield (
        _chain(ICE)
        + cord("M38 98H86M50 84v28M68 76Q104 98 68 120", SEA, 7)
        + inked("M58 70L78 69 69 85zM58 125L78 125 69 110z", SEA)
        + dots(CREAM, 2.6, 84, 92, 87, 100, 62, 98)
    )


@item(3, 2)
def endless_chain() -> Iterator[str]:
    yield (
        _hole(63, 96, 25)
        + _chain(LILAC)
        + cord("M36 100L52 98", LILAC, 4)
        + line(box(52, 93, 13, 9, 4.5), VIOLET, 2.6)
        + line("M64 97l8-2M75 94h2", VIOLET)
    )


@item(2, 3)
def student_staff() -> Iterator[str]:
    label = inked("M-14 0L-8-7H8L14 0V20H-14z", PAPER) + line("M-8 6H8M-8 13H3", INDIGO)
    yield (
        cord(CROOK + "q0 14-12 14", OAK, 10)
        + line("M8 6V30", VERMILION)
        + place(label, 8, 36, turn=8)
        + line("M-36 120l12 3M-36 128l12 3M-36 136l12 3", INDIGO, 4)
    )


@item(2, 3)
def lantern_staff() -> Iterator[str]:
    yield (
        cord(CROOK, "#8a3028", 10)
        + glow(18, 42, 30)
        + line("M18 12V22", BRASS, 3)
        + solid("M4 26H32L36 56H0z", CHAR, flame(18, 56, 0.72))
        + brass("M2 27L18 17 34 27z" + box(-2, 55, 40, 6, 2))
    )
    yield brass(box(-42, 66, 14, 10, 2) + box(-38, 140, 14, 10, 2))


@item(2, 3)
def reed_staff() -> Iterator[str]:
    yield (
        cord(CROOK, "#d9c078", 10)
        + dots(INK, 2.2, -31, 104, -30, 116, -29.5, 128, -29.5, 140)
        + inked("M-37 76Q-60 70-58 46Q-40 52-37 76zM-32 94Q-8 92-8 70Q-28 72-32 94z", JADE)
    )
    yield glow(18, 40, 28, MINT) + solid("M18 20L33 39 18 60 3 39z", MINT, path("M18 20L34 39 18 60z", JADE))


@item(2, 3)
def root_staff() -> Iterator[str]:
    yield cord(
        "M-32 160Q-46 168-50 184M-32 160Q-16 168-14 184M-32 160V186M14 14Q6 40 16 54M40 18Q56 40 42 54",
        WOOD,
        4.5,
    )
    yield cord("M-32 162Q-20 136-34 112T-32 66Q-48 26-16 16Q14 6 42 18", WOOD, 12) + line(
        "M-30 150q4-14-4-28M-34 56q-6-24 14-34", OAK, 2
    )
    yield solid("M16 32L32 24 46 36 40 54 20 54z", GLOW, path("M32 24L30 42 20 54H50V24z", BRASS)) + inked(
        "M-40 40Q-62 36-58 14Q-40 18-40 40zM-28 86Q-6 86-6 66Q-26 66-28 86z", MOSS
    )


@item(2, 3)
def coral_staff() -> Iterator[str]:
    branches = (
        "M-32 80Q-38 30 0 36Q20 60 44 50Q56 42 54 26M-32 54Q-52 44-52 24"
        "M-22 40Q-30 24-22 10M0 36Q-2 12 20 9M-2 22L-9 12M-46 42l-10 6"
    )
    yield (
        cord("M-32 184V76", INDIGO, 10)
        + cord(branches, "#e0604c", 8)
        + inked(disc(27, 32, 15), CREAM)
        + path("M40 28Q38 46 20 44Q34 40 40 28z", ICE)
        + inked(box(-41, 74, 18, 11, 3), ICE)
        + line("M-36 110l8 6-8 6 8 6-8 6", ICE)
    )


@item(2, 3)
def hollow_staff() -> Iterator[str]:
    yield cord("M-32 184V110L-38 96-30 80-38 34-14 10H30L54 26 50 52", DUSK, 10) + line(
        "M-32 176V110L-38 96-30 80-38 34-14 10H30L54 26", VIOLET, 3
    )
    yield _hole(14, 40, 15) + inked("M-32 118l9 11-9 11-9-11z", LILAC)


def _haft(wood: str) -> str:
    wrap = line(join(f"M-8 {y}l16 5" for y in range(134, 174, 8)), INK, 1.5)
    return solid(box(-8, 40, 16, 140, 4), wood, shade(box(-8, 130, 16, 50)), wrap) + brass(
        box(-11, 174, 22, 12, 4)
    )


@item(3, 3)
def quarry_maul() -> Iterator[str]:
    yield _haft(OAK) + solid(
        "M-86 16L-74 6H70L88 14 86 52 74 60H-76L-88 50z",
        "#9aa0ac",
        shade("M-90 44H90V62H-90z"),
        line("M-66 6l6 16-8 10M62 60l-4-16 10-10", INK, 1.5),
    )
    yield cord("M-18 7L18 60M18 7L-18 60", LEATHER, 7)


@item(3, 3)
def forge_hammer() -> Iterator[str]:
    heat = (
        path(box(-90, 0, 56, 64), VERMILION)
        + path(box(-90, 0, 36, 64), FLAME)
        + path(box(-90, 0, 18, 64), GLOW)
    )
    yield (
        _haft("#8a3028")
        + solid(
            "M-88 6H-56L-46 14H30L90 30V38L30 54H-46L-56 60H-88z",
            "#5a4a56",
            heat,
            shade(box(-90, 44, 180, 20)),
        )
        + brass(box(-16, 7, 32, 54, 4))
        + flame(0, 48, 0.7, VERMILION)
    )


@item(3, 3)
def bell_hammer() -> Iterator[str]:
    bell = "M-84 4Q-66 12-30 10H30Q68 12 68 33T30 56H-30Q-66 54-84 62z"
    yield (
        _haft(WOOD)
        + cord(disc(77, 33, 10), BRASS, 4.5)
        + brass(bell)
        + line("M-58 11V55M-50 11V55M44 13V53", darker(BRASS, 0.55), 2.4)
    )
    yield (
        dots(darker(BRASS, 0.55), 2.8, 12, 22, 22, 22, 32, 22, 12, 33, 22, 33, 32, 33, 12, 44, 22, 44, 32, 44)
        + inked(disc(-22, 33, 11), JADE)
        + inked(oval(-84, 33, 8, 29), CHAR)
    )
