"""The sixteen pieces of equipment, each on a square of 100."""

from collections.abc import Callable, Iterator

from art.inks import (
    BRASS,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    SLATE,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
)
from art.parts import backdrop, cloud, sparkle
from art.pictures.tactics import costume as wear
from art.pictures.tactics.counters import HORSE
from art.registry import Painter, picture
from art.svg import circle, ellipse, join, line, mirrored, path, place, rect, ring, within

SQUARE = (100, 100)


def piece(name: str, ground: str) -> Callable[[Painter], Painter]:
    def register(paint: Painter) -> Painter:
        return picture(f"tactics/equipment/{name}", SQUARE)(lambda: join(backdrop(SQUARE, ground), paint()))

    return register


def _cuirass(plate: str, scale: str) -> str:
    body = path(
        "M34 16Q50 28 66 16L90 28L84 48L72 44L76 88H24L28 44L16 48L10 28z", plate, stroke=INK, width=2
    )
    scales = (
        place(scale, x + row % 2 * 4, 22 + row * 8) for row in range(8, -1, -1) for x in range(8, 96, 8)
    )
    return within(body, scales, rect(0, 62, 100, 7, VERMILION), circle(50, 65, 6, BRASS))


@piece("sabre", INDIGO)
def sabre() -> str:
    return place(
        wear.SABRE + line("M0 4V14", WOOD, 4) + ring(0, 19, 4, BRASS) + place(wear.TASSEL, 0, 22),
        38,
        66,
        1.35,
        turn=38,
    )


@piece("serpent_spear", darker(JADE))
def serpent_spear() -> str:
    return wear.hafted(wear.SERPENT, 42, 58, 35, 1.9)


@piece("twin_axes", VERMILION)
def twin_axes() -> str:
    return mirrored(wear.hafted(wear.AXE, 63, 30, 24, 1.3, INK), 50)


@piece("horn_bow", darker(MANILA))
def horn_bow() -> str:
    return wear.bow(54, 54, 1.15, 45) + line("M22 22L82 82", INK, 2) + path("M14 14l14 6-8 8z", STEEL)


@piece("crossbow", SLATE)
def crossbow() -> Iterator[str]:
    yield line("M12 44L50 66L88 44", PAPER, 1.2) + rect(45, 22, 10, 68, WOOD, 3, stroke=INK, width=1)
    yield line("M12 44Q50 10 88 44", BRASS, 6) + line("M50 64V16", MANILA, 2) + path("M50 6l6 13H44z", STEEL)


@piece("crane_fan", VIOLET)
def crane_fan() -> str:
    return wear.feather_fan(48, 68, 1.7, 10)


@piece("rattan_shield", JADE)
def rattan_shield() -> Iterator[str]:
    yield circle(50, 50, 38, MANILA, stroke=WOOD, width=4)
    yield from (ring(50, 50, radius, WOOD, 1.6, dash="5 3") for radius in (31, 25, 19, 13))
    yield circle(50, 50, 8, VERMILION, stroke=INK, width=1.5)


@piece("lamellar", darker(BRASS))
def lamellar() -> str:
    return _cuirass(SLATE, rect(-3.5, -5, 7, 11, STEEL, 2, stroke=INK, width=0.8))


@piece("goose_mail", darker(INDIGO))
def goose_mail() -> str:
    feather = path("M-4-6H4Q5 4 0 9Q-5 4-4-6z", BRASS, stroke=WOOD, width=0.8) + line("M0-2V6", PAPER, 0.7)
    return _cuirass(BRASS, feather) + sparkle(84, 14, 8)


@piece("straw_sandals", darker(JADE, 0.15))
def straw_sandals() -> str:
    sole = within(
        rect(-13, -34, 26, 68, MANILA, 13), (line(f"M-14 {y}H14", WOOD, 1) for y in range(-30, 34, 5))
    )
    return mirrored(place(sole + line("M-12 6L0-22L12 6", VERMILION, 3.5), 32, 52, turn=-8), 50)


def _mount(coat: str, mane: str) -> str:
    bridle = line("M11-5L7 5M10 1L-6 6", VERMILION, 1.2) + circle(6, -6, 1.3, INK)
    return place(
        line("M-2-16Q-18-8-16 18", mane, 6) + path(HORSE, coat, stroke=INK, width=0.7) + bridle, 48, 60, 2.4
    )


@piece("steppe_pony", BRASS)
def steppe_pony() -> str:
    return _mount(WOOD, INK)


@piece("jade_lion", darker(INDIGO, 0.5))
def jade_lion() -> str:
    return circle(80, 18, 10, lighter(BRASS)) + _mount(PAPER, JADE)


@piece("ram", darker(VERMILION))
def ram() -> Iterator[str]:
    yield line("M22 76L32 28H62L72 76M38 30V52M56 30V52", MANILA, 3.5) + path("M18 30L47 14L76 30z", INK)
    yield rect(8, 48, 68, 14, WOOD, 4, stroke=INK, width=1) + path(
        "M72 45H84L95 55L84 65H72z", STEEL, stroke=INK, width=1
    )
    yield from (circle(x, 79, 10, INK, stroke=BRASS, width=2.5) for x in (26, 68))


@piece("war_drum", darker(SLATE))
def war_drum() -> Iterator[str]:
    yield path("M20 42Q10 62 22 80Q50 94 78 80Q90 62 80 42z", VERMILION) + ellipse(
        50, 42, 30, 11, PAPER, stroke=INK, width=1.5
    )
    yield from (circle(x, 59 - abs(x - 50) ** 2 / 110, 1.8, BRASS) for x in range(22, 80, 8))
    yield mirrored(line("M18 10L42 34", MANILA, 3.5) + circle(42, 34, 4.5, VERMILION), 50) + ring(
        50, 73, 6, BRASS, 2.4
    )


@piece("heavenly_book", INDIGO)
def heavenly_book() -> Iterator[str]:
    yield rect(20, 24, 60, 46, PAPER) + mirrored(rect(13, 18, 10, 58, BRASS, 4), 50)
    yield line("M34 32V60M44 32q-5 7 0 14t0 14M56 32V50M66 32q5 7 0 14t0 14", INK, 2) + rect(
        52, 55, 8, 8, VERMILION
    )
    yield cloud(50, 94, 0.8, lighter(INDIGO, 0.7)) + sparkle(50, 12, 7, BRASS)


@piece("wine_gourd", darker(VIOLET))
def wine_gourd() -> str:
    return wear.gourd(44, 54, 2.1, 14) + path("M68 78H94Q92 90 81 90T68 78z", PAPER)
