"""Passers-by and their animals, placed by their feet."""

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker
from art.pictures.expedition.pen import CREAM, DUSK, GLOW, LEATHER, SKINS, TIMBER, dots, shade
from art.pictures.expedition.places.fittings import awning, crate, lantern, pike, wheel
from art.svg import NONE, circle, ellipse, join, line, path, place, rect


def _headgear(trade: str, coat: str) -> str:
    hood = path("M-8-52Q-10-68 2-67Q10-66 10-59H0V-52z", darker(coat, 0.3))
    return {
        "farmer": path("M-17-58L1-71 19-58z", MANILA, stroke=TIMBER, width=1),
        "shopper": join(
            path("M-7-54Q-9-67 2-66Q9-65 9-59Q0-62-2-53z", INK) + circle(-7, -66, 4.5, INK),
            path("M11-33H28L25-21H14z", BRASS, stroke=TIMBER, width=1),
            circle(17, -35, 3.5, VERMILION) + circle(23, -35, 3.5, JADE),
        ),
        "climber": hood
        + rect(-28, -52, 18, 30, LEATHER, 6, stroke=TIMBER, width=1.2)
        + rect(-30, -59, 22, 9, JADE, 4)
        + pike(18, 0, 92),
        "porter": join(
            path("M-7-60Q1-70 9-60z", INK) + line("M-30-47H32M-27-47V-28M29-47V-28", TIMBER, 1.8),
            path("M-37-28h20l-4 12h-12zM19-28h20l-4 12h-12z", BRASS, stroke=TIMBER, width=1),
            ellipse(-27, -29, 8, 4, JADE) + ellipse(29, -29, 8, 4, VERMILION),
        ),
        "scholar": path("M-14-59L-6-63-6-86 8-63 16-60z", darker(coat, 0.3))
        + rect(12, -46, 13, 16, PAPER, 1, stroke=TIMBER, width=1.2),
        "shepherd": hood + line("M18 0V-70q0-10 8-10t6 10", TIMBER, 2.4),
    }[trade]


def walker(x: float, y: float, scale: float, coat: str, trade: str, flip: bool = False) -> str:
    skin = SKINS[int(x) % 3]
    body = join(
        ellipse(0, 0, 20, 4, DUSK, opacity=0.25) + line("M-4-14L-7-1h3M4-14L8-1h4", INK, 4),
        path("M-7-50H7Q13-34 15-11H-15Q-13-34-7-50z", coat) + shade("M1-50H7Q13-34 15-11H4z", 0.28),
        rect(-11, -33, 22, 4, VERMILION if coat == BRASS else BRASS),
        line("M2-44L8-34 16-37", darker(coat, 0.3), 5) + circle(17, -37, 2.6, skin),
        circle(1, -57, 7.5, skin) + circle(5, -56.5, 1, INK) + _headgear(trade, coat),
    )
    return place(body, x, y, scale, flip=flip)


def stall(x: float, y: float, scale: float, cloth: str) -> str:
    parts = [
        shade("M-62 0L-20 20H110L62-2z", 0.22) + line("M-54 0V-112M54 0V-112", TIMBER, 5),
        walker(0, -16, 1, VIOLET, "shopper") + rect(-60, -34, 120, 34, WOOD),
        path("M-60-34H60V-16L45-8 30-16 15-8 0-16-15-8-30-16-45-8-60-16z", cloth),
    ]
    for index, fruit in enumerate((VERMILION, BRASS, JADE)):
        heap = dots(darker(fruit, 0.2), 5.5, -10, 0, 0, 0, 10, 0) + dots(fruit, 5.5, -5, -7, 5, -7)
        parts.append(place(heap + rect(-17, 1, 34, 7, MANILA, 2), index * 38 - 38, -41))
    return place([*parts, *awning(-54, -130, 108, 26, cloth, 7), lantern(-62, -98, 0.8)], x, y, scale)


def horse(hide: str) -> str:
    return join(
        shade("M-70 2L-30 20H290L230 0z") + line("M-26-44L-38-22-30 0M34-46L44-24 40 0", darker(hide), 7),
        path("M42-70Q66-70 60-28Q50-40 46-58z", TIMBER),
        path(
            (
                "M-36-72Q0-66 30-76Q52-72 46-46L36-36Q0-32-28-38Q-44-46-46-66"
                "L-54-88-70-78-80-86-62-112-60-124-52-114Q-34-104-26-72z"
            ),
            hide,
        ),
        line("M-28-44L-50-32-46-14M-20-42L-18 0M32-44L24-22 28 0", hide, 8),
        line("M-20 0h4M26 0h4M-32 0h4M38 0h4M-47-12h3", INK, 6),
        path("M-54-116Q-26-112-18-70L-30-74Q-36-98-54-108z", TIMBER) + circle(-61, -102, 2, INK),
        path("M-12-71H18V-44H-12z", VERMILION, stroke=BRASS, width=2)
        + line("M-28-78L-44-58M-72-96L-64-84", TIMBER, 4),
        line("M-66-86Q20-76 84-96", TIMBER, 1.4) + line("M-34-62L96-46", WOOD, 4),
    )


def coach(x: float, y: float, scale: float) -> str:
    body = join(
        horse(CREAM) + walker(96, -62, 1.05, INDIGO, "farmer", True) + path("M76-74H116V-44H90z", TIMBER),
        rect(132, -158, 44, 22, LEATHER, 4, stroke=TIMBER, width=2) + crate(180, -162, 26),
        path("M112-132H226Q236-70 210-40H128Q104-70 112-132z", VERMILION, stroke=TIMBER, width=2.5),
        rect(104, -140, 130, 11, INK, 5) + rect(150, -122, 40, 74, NONE, 6, stroke=BRASS, width=2),
        rect(156, -116, 28, 32, GLOW, 5)
        + rect(120, -116, 22, 32, GLOW, 5)
        + rect(198, -116, 22, 32, GLOW, 5),
        circle(170, -66, 7, BRASS) + wheel(116, -25, 25) + wheel(214, -34, 34),
    )
    return place(body, x, y, scale)


def cart(x: float, y: float, scale: float) -> str:
    load = crate(122, -112, 42) + crate(166, -106, 36) + crate(144, -142, 30)
    bed = rect(84, -72, 136, 30, JADE, 3, stroke=TIMBER, width=2.5) + wheel(160, -34, 34)
    return place(horse(LEATHER) + walker(100, -52, 1.1, VERMILION, "farmer", True) + load + bed, x, y, scale)


def sheep(x: float, y: float, scale: float = 1, flip: bool = False) -> str:
    fleece = dots(CREAM, 11, -12, -24, 0, -28, 12, -25, 14, -18, 0, -17, -12, -17)
    head = ellipse(-25, -25, 8, 6, INK) + line("M-21-29l5-4", INK, 3.5) + circle(-27, -27, 1.2, CREAM)
    return place(
        ellipse(2, 0, 26, 4, DUSK, opacity=0.22)
        + line("M-12-10V0M-5-10V0M8-10V0M15-10V0", INK, 3)
        + fleece
        + head,
        x,
        y,
        scale,
        flip=flip,
    )


def goose(x: float, y: float, scale: float = 1) -> str:
    body = path("M-12-18Q0-22 18-22Q14-6 0-6T-12-18z", CREAM) + line("M-9-16Q-5-26-10-33", CREAM, 6)
    return place(
        line("M-2-7V0h-4M4-7V0h-4M-13-33h-6", "#ee8a3c", 2.4) + body + circle(-10, -34, 1, INK), x, y, scale
    )


def cat(x: float, y: float) -> str:
    body = path("M-12 0Q-16-18-4-22L-6-36 0-31 6-32 11-37 12-24Q12-18 7-17L10 0z", INK)
    return place(body + line("M-10-2Q-28-2-22-20", INK, 4) + dots(GLOW, 1.2, 1, -26, 8, -26), x, y, 0.9)
