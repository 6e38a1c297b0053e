"""The backpack, the padlock, the arch that creatures stand in, and the last page."""

from collections.abc import Iterator

from art.inks import BLACK, INDIGO, INK, JADE, MANILA, VIOLET, WHITE, darker, lighter
from art.parts import halftone, sparkle
from art.pictures.expedition.pen import (
    CREAM,
    ELEMENTS,
    GLOW,
    IRON,
    LEATHER,
    MOSS,
    SILVER,
    TIMBER,
    arch,
    box,
    brass,
    cord,
    glow,
    inked,
    wash,
)
from art.pictures.expedition.places import fittings as fit
from art.pictures.expedition.places import folk, land
from art.registry import picture, sprite
from art.svg import NONE, circle, clip, ellipse, line, mirrored, path, rect, shadow


@picture("expedition/props/backpack", (448, 484), transparent=True)
def backpack() -> Iterator[str]:
    strap = darker(LEATHER, 0.3)
    yield line("M170 30Q224-14 278 30", strap, 12)
    yield mirrored(rect(2, 210, 50, 170, strap, 18) + brass(box(2, 250, 28, 13, 3), 0), 224)
    yield shadow(wash(box(24, 50, 400, 424, 44), lighter(LEATHER, 0.06), LEATHER, darker(LEATHER, 0.15)))
    yield rect(33, 60, 382, 405, NONE, 37, stroke=MANILA, width=1.6, dash="7 6", opacity=0.75)
    yield rect(42, 84, 364, 328, darker(LEATHER, 0.8), 14)
    yield shadow(wash(box(8, 16, 432, 60, 28), lighter(INDIGO, 0.15), INDIGO, darker(INDIGO, 0.25)))
    yield ellipse(32, 46, 23, 29, darker(INDIGO, 0.3)) + line(
        "M32 46q7-7 0-11q-12 0-12 13q2 15 14 13q13-5 10-22", lighter(INDIGO), 2.5
    )
    yield line("M408 20Q420 46 408 72M418 22Q430 46 418 70", CREAM, 3)
    yield mirrored(
        rect(70, 12, 22, 70, strap, 4)
        + rect(66, 34, 30, 24, NONE, 5, stroke=GLOW, width=4)
        + line("M81 36V50", GLOW, 3),
        224,
    )


@sprite("expedition/props/padlock", (100, 100))
def padlock() -> Iterator[str]:
    yield line("M8 10L92 90M92 10L8 90", INK, 9) + line("M8 10L92 90M92 10L8 90", SILVER, 5.5, dash="7 8")
    yield cord("M39 46V36a11 11 0 0 1 22 0V46", GLOW, 5) + brass(box(30, 44, 40, 32, 5))
    yield circle(50, 57, 4.5, INK) + line("M50 58V68", INK, 4)


@sprite("expedition/props/niche", (200, 150))
def niche() -> Iterator[str]:
    """Light and shade, to lie over any colour."""
    opening = path(arch(24, 8, 152, 150), WHITE, opacity=0.16)
    yield opening + circle(100, 82, 58, WHITE, opacity=0.2)
    yield clip(opening, halftone(0, 0, 200, 150, WHITE, 6).replace("<path", '<path fill-opacity=".16"'))
    yield rect(0, 136, 200, 14, BLACK, opacity=0.28)


@picture("expedition/places/dawn", land.SCENE, scale=1.2)
def dawn() -> Iterator[str]:
    yield land.sky(520, "#5f7cb8", "#d8a0a4", "#f6c48c", "#fbe8b4") + land.birds(860, 130)
    yield (
        land.streak(160, 170, 1.4, CREAM)
        + land.streak(900, 230, 1.1, CREAM)
        + land.hills(500, 50, "#b490a8", 4)
    )
    for index, (body, light) in enumerate(ELEMENTS.values()):
        x, y = 280 + 180 * index, 604 - 8 * (2 - abs(index - 2))
        yield (
            glow(x, y - 170, 170, light, 0.6)
            + land.far_tower(x, y, 1.5, body, light)
            + sparkle(x, y - 350, 16, CREAM)
        )
    yield land.hills(560, 26, "#7fa070", 7) + wash("M0 640Q640 560 1280 640V744H0z", MOSS, darker(MOSS, 0.5))
    yield from land.tufts(640, darker(MOSS), CREAM)
    yield land.tree(150, 680, 2, "#d888a8") + land.tree(1130, 690, 1.8, "#d888a8")


@picture("expedition/props/hearth", (470, 290), transparent=True)
def hearth() -> Iterator[str]:
    yield glow(235, 200, 150, GLOW, 0.7) + ellipse(235, 250, 190, 26, GLOW, opacity=0.18)
    yield line("M170 250L235 92 300 250M235 96V128", TIMBER, 6)
    yield cord("M192 254L278 236M192 236L278 254", LEATHER, 11) + land.flame(235, 242, 1.7)
    yield inked("M210 132H260Q266 170 235 170T210 132z", IRON) + inked(box(205, 126, 60, 8, 4), SILVER)
    yield folk.walker(110, 262, 2.1, INDIGO, "climber") + folk.walker(364, 262, 2.1, JADE, "scholar", True)
    yield fit.sack(46, 268, 1.3) + fit.sack(428, 270, 1.1)


@picture("expedition/props/pedlar", (470, 290), transparent=True)
def pedlar() -> Iterator[str]:
    yield glow(235, 170, 145, GLOW, 0.6) + ellipse(235, 258, 200, 24, GLOW, opacity=0.18)
    yield folk.stall(235, 264, 1.7, VIOLET) + fit.pike(372, 262, 150) + fit.barrel(392, 268, 1.4)
    yield fit.round_shield(344, 244, 24, INDIGO) + folk.walker(70, 270, 2, JADE, "climber")
