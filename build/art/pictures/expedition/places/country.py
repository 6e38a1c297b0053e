"""Northglen, a hamlet under the snow line, and Southmoor, a village on the heath."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import cloud
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    ICE,
    IRON,
    LEATHER,
    MOSS,
    OAK,
    PLASTER,
    SILVER,
    TIMBER,
    arch,
    dots,
    glow,
    shade,
    wash,
)
from art.pictures.expedition.places import fittings as fit
from art.pictures.expedition.places import folk, land
from art.registry import picture
from art.svg import circle, ellipse, line, mirrored, path, place, rect, within

STRAW = "#d2a656"
FIR = "#2c6660"
HEATHER = "#9a62a8"


def _smithy() -> Iterator[str]:
    yield (
        fit.cast_shadow(300)
        + fit.wall(-116, -290, 44, 120, "#8d8a98", "brick")
        + rect(-121, -298, 54, 11, CREAM, 5)
    )
    yield (
        land.smoke(-92, -314)
        + fit.wall(-150, -150, 300, 150, LEATHER, "log")
        + fit.thatch(-150, -146, 300, 108, STRAW, True)
    )
    yield rect(-128, -116, 150, 116, "#5a2a22", stroke=TIMBER, width=6) + glow(-84, -50, 84, FLAME)
    yield (
        path(arch(-116, -92, 56, 60), INK)
        + land.flame(-88, -34, 1.1)
        + fit.wall(-122, -34, 68, 34, "#8d8a98", "brick")
    )
    yield folk.walker(-22, 0, 1.4, INDIGO, "farmer") + path(
        "M0-32H52Q46-20 30-20V-10l8 10H6l8-10V-20H0z", INK
    )
    yield fit.round_shield(62, -92, 21, INDIGO) + fit.round_shield(114, -92, 21, VERMILION)
    yield line("M76-36H190M82 10V-36M184 10V-36", TIMBER, 5)
    yield from (fit.pike(x, 10, 84 + x % 3 * 6) for x in range(98, 180, 22))
    yield fit.barrel(-166, 12, 1.2) + fit.lantern(-146, -126)


def _granary() -> Iterator[str]:
    yield fit.cast_shadow(170)
    for x in (-72, -26, 26, 72):
        yield path(f"M{x - 10} 0l4-38h12l4 38z", "#8d8a98") + ellipse(x, -38, 17, 6, "#b8b4bc")
    yield fit.wall(-88, -162, 176, 120, OAK, "plank") + rect(-94, -50, 188, 9, TIMBER)
    yield (
        fit.thatch(-88, -160, 176, 92, STRAW, True)
        + rect(-50, -130, 100, 80, GLOW, stroke=TIMBER, width=5)
        + fit.stores(-2, -52)
    )
    yield line("M-18-48L-28 10M14-48L24 10M-20-34H16M-23-19H19M-26-4H22", TIMBER, 4)
    yield fit.sack(-100, 14, 1.2) + fit.sack(-72, 20) + fit.barrel(104, 14)


def _cottage(walls: str, roof: str, snow: bool) -> Iterator[str]:
    yield (
        fit.wall(-60, -60, 120, 60, walls) + fit.thatch(-60, -58, 120, 58, roof, snow) + land.smoke(20, -126)
    )
    yield fit.window(-42, -38, 20, 24) + path(arch(6, -42, 26, 42), TIMBER)


def _timber_gate() -> Iterator[str]:
    for x in range(76, 150, 17):
        yield mirrored(path(f"M{x} 0V{x % 3 * 5 - 86}l8-14 8 14V0z", LEATHER, stroke=TIMBER, width=2))
    yield mirrored(rect(56, -164, 18, 168, WOOD, stroke=TIMBER, width=2) + line("M58-116L30-148", TIMBER, 6))
    yield rect(-92, -156, 184, 13, WOOD, 4, stroke=TIMBER, width=2) + fit.thatch(
        -76, -160, 152, 38, STRAW, True
    )
    yield fit.round_shield(0, -146, 16, JADE) + fit.lantern(-86, -140) + fit.lantern(86, -140)


@picture("expedition/places/northglen", land.SCENE, scale=1.5)
def northglen() -> Iterator[str]:
    yield land.sky(360, "#5f8cc0", "#a8cadc", "#f6e2c4") + land.moon(880, 130, 50, CREAM)
    for x, height, rock in (
        (60, 270, "#8d9cc4"),
        (760, 250, "#8d9cc4"),
        (1210, 290, "#8d9cc4"),
        (440, 350, "#6f80b0"),
    ):
        yield land.peak(x, 390, height, rock, CREAM)
    yield (
        land.far_tower(990, 340, 0.75, "#7f8cb8")
        + land.streak(140, 220, 1.1, CREAM)
        + land.streak(600, 250, 1, CREAM)
    )
    yield land.birds(660, 80) + land.hills(370, 36, "#5f8f94", 2)
    yield from (
        land.pine(x, 402 + x % 7 * 3, 0.6 + x % 5 * 0.07, "#437a7c")
        for x in range(0, 1290, 31)
        if not 1010 < x < 1110
    )
    yield wash("M0 420Q320 390 640 412T1280 404V744H0z", "#c4d4b0", "#7fa878", "#3f6a60")
    yield from land.tufts(440, "#3f7a62", CREAM)
    yield path(
        (
            "M1050 404Q1010 440 1000 490Q900 560 640 550T180 560L200 604Q420 590 500 650"
            "Q520 700 420 744H820Q780 660 900 620Q1130 560 1116 480Q1070 440 1066 404z"
        ),
        "#d9bf94",
    )
    yield line("M1056 470Q1040 560 850 592T640 730", "#b89a70", 4, dash="26 20") + path(
        "M610 490H690L720 560H580z", "#d9bf94"
    )
    for x, y, w in ((70, 640, 90), (830, 470, 70), (470, 450, 60), (1130, 700, 90)):
        yield ellipse(x, y, w, w / 7, CREAM) + ellipse(x + w * 0.6, y + w / 7, w / 2, w / 10, CREAM)
    yield place(_cottage(PLASTER, STRAW, True), 460, 432, 0.6) + place(
        _cottage(OAK, STRAW, True), 840, 436, 0.66
    )
    yield (
        land.pine(30, 520, 2.3, FIR, CREAM)
        + land.pine(1250, 500, 2.1, FIR, CREAM)
        + land.pine(772, 470, 1.2, FIR, CREAM)
    )
    yield place(_smithy(), 250, 548) + place(_granary(), 650, 504) + place(_timber_gate(), 1060, 490)
    yield fit.signpost(930, 540, 0.9) + folk.walker(1050, 520, 0.9, VERMILION, "climber") + fit.well(560, 640)
    yield (
        ellipse(150, 712, 190, 44, CREAM)
        + ellipse(150, 714, 174, 35, ICE)
        + line("M60 704h60M150 722h80M200 698h40", CREAM, 3)
    )
    yield (
        land.boulder(320, 726, 1.1, "#8d8a98")
        + land.boulder(30, 686, 0.9, "#8d8a98")
        + folk.goose(360, 660, 1.2)
    )
    yield land.fence(1040, 620, 9) + folk.sheep(1150, 590, 0.9) + folk.sheep(1220, 600, 1, True)
    yield folk.sheep(850, 660, 1.2) + folk.sheep(930, 640, 1.05) + folk.sheep(800, 706, 1.3, True)
    yield folk.walker(720, 660, 1.4, VIOLET, "shepherd") + folk.walker(460, 640, 1.2, VERMILION, "shopper")


def _bowyer() -> Iterator[str]:
    yield (
        fit.cast_shadow(240)
        + fit.wall(-120, -240, 240, 240, CREAM)
        + fit.wall(-120, -34, 240, 34, "#b8a48c", "brick")
    )
    yield fit.wall(50, -340, 28, 60, "#b4634a", "brick") + land.smoke(66, -354)
    yield line("M-118-240V-34M118-240V-34M-118-150H118M-40-240V-150M40-240V-150", TIMBER, 6)
    yield fit.tiled_roof(-120, -236, 240, 76, "#c8683c", 50)
    for x in (-96, -17, 62):
        yield fit.window(x, -214, 34, 44, ICE) + fit.flower_box(x - 6, -168)
    yield rect(-102, -112, 126, 74, GLOW, stroke=TIMBER, width=5) + path(
        arch(44, -108, 56, 108), JADE, stroke=TIMBER, width=4
    )
    yield line("M-92-46L-52-92M-52-46L-92-92", IRON, 3) + line("M-92-56l10 8M-52-56l-10 8", WOOD, 4)
    yield (
        line("M-30-104Q-12-50 6-104", WOOD)
        + circle(-12, -68, 9, VIOLET, stroke=TIMBER, width=2)
        + circle(88, -52, 3.5, BRASS)
    )
    yield from fit.awning(-108, -142, 138, 26, VIOLET, 7)
    yield fit.hanging_sign(
        122, -176, line("M-16-2Q0-20 16-2M0-14V16", WOOD, 4) + line("M-16-2L0 6 16-2", INK, 1.2)
    )
    yield line("M150 20l14-60 14 60", TIMBER, 4) + circle(164, -26, 24, MANILA, stroke=TIMBER, width=2)
    yield circle(164, -26, 15, VERMILION) + circle(164, -26, 8, CREAM) + line("M164-26l24-14", INK)


def _mill() -> Iterator[str]:
    yield fit.cast_shadow(170)
    yield within(
        path("M-92 0L-56-250H56L92 0z", "#e6cfa8"),
        fit.wall(-92, -120, 184, 120, "#b4634a", "brick"),
        shade("M30-250H100V0H54z"),
    )
    yield path("M-68-246Q-60-304 0-312Q60-304 68-246z", darker(INDIGO, 0.15)) + land.fence(
        -84, -120, 7, TIMBER, 22
    )
    yield rect(-98, -122, 196, 8, TIMBER) + fit.window(-12, -190, 24, 34)
    yield path(arch(-52, -100, 104, 100), GLOW, stroke=TIMBER, width=6) + fit.stores(-2, -2)
    sail = rect(4, -150, 36, 116, CREAM, stroke=TIMBER, width=2.5) + line(
        "M22-150V-34M4-121H40M4-92H40M4-63H40", TIMBER, 1.4
    )
    yield from (
        place(sail + line("M0 0V-156", TIMBER, 6), 0, -266, turn=angle) for angle in (38, 128, 218, 308)
    )
    yield (
        circle(0, -266, 11, BRASS, stroke=TIMBER, width=3)
        + fit.sack(-98, 14, 1.2)
        + fit.sack(92, 14, 1.1)
        + fit.sack(116, 20)
    )


def _post_house() -> Iterator[str]:
    yield (
        fit.cast_shadow(230)
        + fit.wall(-115, -140, 230, 140, "#c05a44", "plank")
        + fit.thatch(-115, -138, 230, 84, STRAW)
    )
    yield (
        path("M-38-140V-184L0-216 38-184V-140z", CREAM)
        + line("M-46-180L0-219 46-180", TIMBER, 7)
        + fit.wheel(0, -172, 19, WOOD)
    )
    yield path(arch(-16, -112, 108, 112), DUSK, stroke=CREAM, width=6) + fit.window(
        -90, -100, 40, 50, GLOW, CREAM
    )
    yield fit.lantern(-32, -112) + fit.crate(-128, -20, 32)


def _moor_gate() -> Iterator[str]:
    yield mirrored(
        fit.wall(70, -44, 70, 44, "#a8a090", "brick") + fit.wall(48, -110, 30, 112, "#c4b8a4", "brick")
    )
    yield line("M-63-108a63 56 0 0 1 126 0", "#c4b8a4", 28)
    yield path("M-11-182H11L8-148H-8z", SILVER) + fit.lantern(0, -148, 1.1)
    yield dots(darker(MOSS, 0.2), 11, -72, -100, -66, -124, -52, -148, -76, -76, 70, -60) + dots(
        VERMILION, 3.5, -70, -104, -58, -140, -78, -78, -68, -122
    )


@picture("expedition/places/southmoor", land.SCENE, scale=1.5)
def southmoor() -> Iterator[str]:
    yield land.sky(340, "#4f9c9c", "#b4d0a8", "#fbe2a0") + land.moon(1010, 170, 58)
    yield (
        cloud(130, 120, 2.4, CREAM)
        + cloud(790, 110, 1.8, CREAM)
        + cloud(1190, 150, 2, CREAM)
        + land.birds(330, 60)
    )
    yield (
        land.far_tower(1230, 310, 0.62, "#9a8cb0")
        + land.hills(310, 40, "#b494bc", 6, 330)
        + land.hills(350, 34, HEATHER, 9, 380)
    )
    yield within(
        land.hills(395, 26, "#e2b858", 5, 420),
        line("".join(f"M{x} 340l-120 120" for x in range(0, 1400, 22)), "#c8983c", 3),
    )
    yield place(_cottage(CREAM, "#b4634a", False), 372, 396, 0.5) + place(
        _cottage(CREAM, STRAW, False), 668, 400, 0.55
    )
    yield place(_cottage(PLASTER, "#b4634a", False), 1000, 396, 0.45)
    yield wash("M0 430Q320 410 640 426T1280 420V744H0z", "#b4bc64", "#8aa050", "#4a6644")
    yield from land.tufts(446, "#55763c", lighter(HEATHER, 0.2), 190, 4)
    yield path(
        (
            "M1150 392Q1090 440 1084 490Q1000 530 800 510L540 490H470L440 560 150 552 140 600"
            "Q400 600 520 640L500 744H690Q690 650 860 618Q1200 580 1186 480Q1150 440 1162 392z"
        ),
        "#e6c488",
    )
    yield line("M1136 480Q1120 570 840 586T600 700", "#c8a068", 4, dash="26 20")
    yield (
        land.tree(24, 500, 1.7, MOSS)
        + land.tree(656, 470, 1.05, MOSS)
        + land.tree(1000, 470, 0.95, "#d0903c")
    )
    yield place(_mill(), 510, 492, 0.98) + place(_bowyer(), 180, 552, 0.98)
    yield (
        place(_post_house(), 830, 496)
        + place(_moor_gate(), 1136, 486)
        + folk.cart(770, 570, 0.76)
        + fit.signpost(1230, 556, 0.9)
    )
    yield from fit.bunting((300, 330), (440, 372), 14, 7)
    yield from fit.bunting((584, 372), (712, 362), 14, 7)
    yield path("M-10 672Q200 644 350 682T440 754H-10z", "#5f9fb0", stroke="#d8cf98", width=7)
    yield (
        line("M60 700h70M200 686h50M280 722h90", CREAM, 3)
        + folk.goose(170, 726, 1.2)
        + folk.goose(226, 734, 0.8)
    )
    for x, y, size in (
        (50, 650, 1.2),
        (350, 662, 1),
        (880, 690, 1.3),
        (1060, 650, 1.1),
        (1230, 700, 1.8),
        (1120, 736, 1.6),
    ):
        yield land.bush(x, y, size, HEATHER, lighter(HEATHER, 0.6))
    yield folk.walker(440, 610, 1.15, INDIGO, "shopper") + folk.walker(600, 560, 0.95, VERMILION, "porter")
    yield folk.walker(1120, 540, 0.95, JADE, "climber") + folk.walker(660, 644, 1.25, VIOLET, "farmer", True)
    yield folk.goose(740, 640, 1.1) + folk.goose(780, 650, 0.8) + folk.cat(270, 586)
