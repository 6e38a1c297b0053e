"""The campaign's opening, and its four endings."""

from collections.abc import Iterator

from art.inks import BRASS, CARD, INDIGO, INK, JADE, MANILA, PAPER, SLATE, VERMILION, WOOD, darker, lighter
from art.parts import cloud, halftone
from art.parts.grounds import stars
from art.pictures.tactics import costume as wear
from art.pictures.tactics.effects import flame
from art.pictures.tactics.scenery import STONE, WATER, gate, hall, house, keep, peak, pine, ripple, warrior
from art.registry import picture
from art.svg import circle, ellipse, gradient, join, line, path, place, rect

SCENE, WIDE = (600, 400), (600, 234)
_ARMS = (wear.SPEAR, wear.GLAIVE, wear.SERPENT, wear.AXE, wear.MACE)


def _sky(high: str, low: str, h: float = 400) -> str:
    return gradient(f"M0 0H600V{h}H0z", [(0, high, 1), (0.75, low, 1)], x2=0, y2=1)


def _banner(x: float, y: float, scale: float, colour: str = INDIGO) -> str:
    cloth = path("M1-96Q24-106 46-94L33-82L48-66Q26-76 1-64z", colour, stroke=INK, width=1.5)
    return place(line("M0 0V-100", INK, 2.6) + cloth + line("M10-86q4-6 8 0q4-6 8 0", CARD, 2), x, y, scale)


def _reeds(left: int, right: int, y: float, colour: str = INK) -> str:
    stems = ((x, 38 + x * 37 % 43, x * 13 % 17 - 8) for x in range(left, right, 7))
    return join(
        line(f"M{x} {y}q0 {-h / 2} {lean} {-h}", colour, 1.8) + ellipse(x + lean, y - h, 2.4, 8, colour)
        for x, h, lean in stems
    )


def _boat(x: float, y: float, scale: float) -> str:
    hull = path("M-52-10Q-30 10 0 8Q36 10 56-14Q30-4 0-4Q-28-4-52-10z", INK)
    sail = path("M2-70L36-56Q42-34 34-12H2z", MANILA, stroke=INK, width=1.5) + line(
        "M2-54L38-44M2-38L38-30M2-24L36-20", INK, 1
    )
    return place(sail + line("M0-4V-74", INK, 2.6) + warrior(-22, -3, 0.42, wear.SPEAR) + hull, x, y, scale)


@picture("tactics/muster", WIDE, scale=2.5)
def muster() -> Iterator[str]:
    """The band on the shore of its marsh, with the capital far off."""
    yield _sky(lighter(JADE, 0.3), PAPER, 234)
    yield from (cloud(x, y, scale, CARD) for x, y, scale in ((90, 46, 1), (330, 36, 0.7), (470, 60, 0.9)))
    yield from (
        peak(x, 156, scale, flip=x % 20 == 0)
        for x, scale in ((20, 2.3), (90, 1.5), (300, 1.1), (360, 1.7), (430, 1.2), (590, 2.2))
    )
    yield place(keep(), 514, 114, 1.1) + rect(0, 150, 600, 84, WATER) + halftone(0, 170, 600, 64, INDIGO)
    yield from (ripple(x, y) for x, y in ((330, 168), (420, 216), (540, 170), (370, 200), (500, 222)))
    yield (
        _boat(450, 190, 0.9) + _boat(390, 166, 0.45) + path("M0 186Q150 172 260 204Q310 222 340 234H0z", INK)
    )
    yield _banner(118, 190, 1.35) + _reeds(540, 600, 240) + _reeds(290, 330, 244)
    yield from (warrior(28 + 50 * n, 192 + n * n, 1.0 + 0.08 * (n % 2), arm) for n, arm in enumerate(_ARMS))


@picture("tactics/hall", (620, 316))
def great_hall() -> Iterator[str]:
    """Where prisoners are brought, at night."""
    yield _sky(darker(INDIGO, 0.7), darker(INDIGO, 0.2), 316) + rect(598, 0, 22, 316, INK) + stars(620, 150)
    yield rect(0, 170, 620, 80, darker(INDIGO, 0.45)) + _boat(150, 196, 0.5) + _boat(470, 186, 0.36)
    yield _reeds(30, 110, 250) + _reeds(520, 600, 250)
    yield (
        rect(0, 244, 620, 72, darker(WOOD, 0.55)) + halftone(0, 252, 620, 64, INK) + rect(0, 0, 620, 20, INK)
    )
    for x in (0, 190, 406, 596):
        yield rect(x, 0, 24, 262, darker(VERMILION, 0.45), stroke=INK, width=2)
    for x in (64, 150, 470, 556):
        yield line(f"M{x} 20V84", INK, 1.5) + ellipse(
            x, 56, 15, 19, lighter(BRASS, 0.3), stroke=INK, width=1.5
        )
        yield rect(x - 8, 35, 16, 5, VERMILION) + rect(x - 8, 72, 16, 5, VERMILION)
    yield warrior(80, 304, 1.9, wear.SPEAR) + warrior(540, 304, 1.9, wear.GLAIVE, flip=True)


@picture("tactics/endings/capital_taken", SCENE)
def capital_taken() -> Iterator[str]:
    yield _sky(JADE, lighter(BRASS, 0.6))
    yield from (cloud(x, y, scale, CARD) for x, y, scale in ((80, 70, 1.3), (520, 56, 1.1)))
    yield place(keep(), 100, 180, 1.8) + place(keep(), 500, 180, 1.8)
    yield path("M0 330V232" + "v-12h14v12h10" * 25 + "V330z", STONE, stroke=INK, width=2)
    yield line("".join(f"M0 {y}H600" for y in range(250, 330, 20)), INK, 1, opacity=0.3)
    yield from (_banner(x, 222, 0.9) for x in (26, 160, 424, 556))
    yield place(gate(), 300, 208, 3.8) + path("M250 330V273A50 46 0 0 1 350 273V330z", lighter(BRASS, 0.6))
    yield rect(0, 328, 600, 72, INK) + path("M250 329H350L410 400H190z", BRASS)
    yield from (
        warrior(x, 392, 1.25, arm, flip=x > 300) for x, arm in zip((240, 300, 364), _ARMS, strict=False)
    )
    yield from (
        circle(x * x * 97 % 601, x * 53 % 210, 3, (VERMILION, CARD, INDIGO)[x % 3]) for x in range(46)
    )


@picture("tactics/endings/lord_lost", SCENE)
def lord_lost() -> Iterator[str]:
    yield _sky(darker(INDIGO, 0.6), INDIGO) + stars(600, 200) + circle(420, 110, 34, PAPER)
    yield (
        rect(0, 220, 600, 110, darker(INDIGO, 0.35))
        + _boat(440, 250, 0.7)
        + _boat(150, 238, 0.45)
        + _reeds(40, 130, 316)
    )
    yield rect(0, 312, 600, 88, darker(WOOD, 0.5)) + halftone(0, 320, 600, 80, INK) + rect(0, 0, 600, 34, INK)
    yield from (rect(x, 0, 34, 340, darker(VERMILION, 0.35), stroke=INK, width=2) for x in (30, 536))
    yield ellipse(300, 366, 120, 14, INK, opacity=0.6) + line(
        "M240 366V190Q300 150 360 190V366M222 262H378", INK, 13
    )
    yield path(
        "M256 178Q300 164 344 178L350 290L362 344L326 326L300 356L274 326L238 344L250 290z",
        BRASS,
        stroke=INK,
        width=2,
    )
    yield line("".join(f"M254 {y}l30 7M346 {y}l-30 7" for y in range(194, 320, 22)), INK, 5)
    yield place(line("M0 0V190", INK, 5) + place(wear.SPEAR, 0, 0, 2), 388, 180, turn=-10)


@picture("tactics/endings/landless", SCENE)
def landless() -> Iterator[str]:
    yield _sky(INK, darker(VERMILION, 0.25))
    yield from (
        cloud(x, y, scale, darker(SLATE, 0.4))
        for x, y, scale in ((330, 120, 2.6), (440, 76, 2.2), (560, 50, 2))
    )
    yield flame(250, 200, 2.2) + flame(350, 220, 1.7) + place(hall(40, 0) + hall(26, -22), 300, 268, 2.4)
    yield (
        house(140, 268, 1.9)
        + pine(450, 268, 2, darker(JADE, 0.7))
        + flame(140, 232, 0.8)
        + flame(370, 258, 1)
        + flame(226, 262, 0.8)
    )
    yield rect(0, 270, 600, 130, darker(INDIGO, 0.6)) + ellipse(300, 274, 230, 10, INK)
    yield from (
        line(f"M{220 + n * 47 % 70} {296 + n * 11}h{130 - n * 12}", (VERMILION, BRASS)[n % 2], 4)
        for n in range(9)
    )
    yield _reeds(0, 130, 410) + _reeds(480, 600, 410)


@picture("tactics/endings/out_of_time", SCENE)
def out_of_time() -> Iterator[str]:
    yield _sky(SLATE, lighter(SLATE, 0.7))
    yield from (
        peak(x, 300, scale, flip=x > 300) for x, scale in ((40, 3.4), (150, 2), (470, 2.2), (570, 3.2))
    )
    yield rect(0, 290, 600, 110, CARD) + halftone(0, 320, 600, 80, lighter(INDIGO))
    yield from (warrior(50 + n * (92 - 4 * n), 388 - 10 * n, 1.15 - 0.11 * n, _ARMS[n % 5]) for n in range(9))
    decree = rect(-120, -66, 240, 132, lighter(BRASS, 0.3), stroke=INK, width=2) + rect(
        -100, 16, 36, 36, VERMILION, 3
    )
    decree += line("".join(f"M{x} -46v{50 + x * 7 % 44}" for x in range(-44, 104, 20)), INK, 4, opacity=0.75)
    yield place(
        decree + join(rect(x, -78, 14, 156, darker(VERMILION), 5) for x in (-130, 116)), 300, 122, turn=-4
    )
    yield from (circle(x * 131 % 600, x * 71 % 390, 2.2, CARD) for x in range(70))
