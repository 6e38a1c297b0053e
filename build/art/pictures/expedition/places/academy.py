"""The academy, by moonlight."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker
from art.parts import sparkle, stars
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    FLAME,
    GLOW,
    LILAC,
    MINT,
    PLASTER,
    TIMBER,
    arch,
    box,
    dots,
    glow,
    shade,
    wash,
)
from art.pictures.expedition.places import fittings as fit
from art.pictures.expedition.places import folk, land
from art.registry import picture
from art.svg import NONE, circle, clip, ellipse, line, mirrored, path, place, rect, ring, within

ASHLAR = "#c4bcd0"
COPPER = "#3f8f86"


def _hall() -> Iterator[str]:
    yield fit.wall(-52, -268, 104, 70, ASHLAR) + line("M0-340V-372", BRASS, 4) + sparkle(0, -378, 13, GLOW)
    ribs = line("M0-344V-266M0-344Q-34-316-30-266M0-344Q34-316 30-266", darker(COPPER), 2)
    yield within(
        path("M-62-266Q-64-330 0-344Q64-330 62-266z", COPPER), ribs, shade("M10-344Q44-316 38-266H70V-344z")
    )
    yield (
        rect(-66, -270, 132, 8, BRASS, 3)
        + fit.window(-38, -256, 16, 26)
        + fit.window(-8, -256, 16, 26)
        + fit.window(22, -256, 16, 26)
    )
    yield fit.wall(-170, -160, 340, 160, ASHLAR, "brick") + fit.tiled_roof(-170, -158, 340, 54, COPPER, 40)
    yield mirrored(
        fit.window(128, -130, 26, 48) + fit.window(128, -64, 26, 44) + fit.banner(102, -140, VERMILION)
    )
    yield rect(-76, -156, 152, 156, darker(ASHLAR, 0.35)) + path(
        "M-92-152L0-216 92-152z", PAPER, stroke=darker(COPPER), width=5
    )
    yield path("M0-168Q-10-176-22-172V-188Q-10-192 0-184Q10-192 22-188V-172Q10-176 0-168z", VERMILION) + line(
        "M0-184V-168", PAPER
    )
    yield glow(0, -50, 100) + path(arch(-30, -112, 60, 112), GLOW, stroke=TIMBER, width=4)
    yield mirrored(rect(40, -148, 13, 148, PAPER) + rect(64, -148, 13, 148, PAPER))
    yield from fit.steps(0, -2, 170, "#d8d0d8")


def _megnum_tower() -> Iterator[str]:
    yield glow(0, -330, 130, LILAC, 0.6) + fit.wall(-46, -270, 92, 270, "#8d7cb0", "brick")
    yield path("M-46-240L-62-266V-316H62V-266L46-240z", "#a494c4") + shade("M30-316H62V-266L46-240H30z")
    yield path("M-80-312Q-26-340-6-400L26-420 16-392Q30-340 80-312z", darker(VIOLET, 0.3)) + line(
        "M-78-312H78", BRASS, 5
    )
    yield circle(0, -284, 19, LILAC, stroke=BRASS, width=4) + path("M3-298L-8-281H-1L-3-270 8-287H1z", DUSK)
    yield fit.window(-26, -214, 20, 34, LILAC, DUSK) + fit.window(6, -150, 20, 34, LILAC, DUSK)
    yield path(arch(-22, -70, 44, 70), VERMILION, stroke=DUSK, width=4) + line(
        "M-46-176Q-96-168-50-152Q30-140 78-176Q90-192 46-194", GLOW, 2.5
    )
    yield sparkle(-72, -166, 10, GLOW) + sparkle(84, -250, 8, LILAC) + sparkle(-84, -360, 9, LILAC)


def _store() -> Iterator[str]:
    yield (
        fit.cast_shadow(170)
        + fit.wall(-85, -140, 170, 140, PLASTER)
        + fit.tiled_roof(-85, -138, 170, 58, VERMILION, 36)
    )
    yield (
        glow(0, -60, 120, GLOW, 0.5)
        + rect(-70, -96, 140, 62, GLOW, stroke=TIMBER, width=5)
        + rect(-78, -36, 156, 36, WOOD)
    )
    yield (
        fit.flask(-52, -38, VERMILION)
        + fit.flask(-28, -38, INDIGO)
        + fit.round_shield(4, -56, 16, JADE)
        + fit.rucksack(30, -38)
    )
    yield from fit.awning(-80, -124, 160, 26, INDIGO, 7)
    yield fit.lantern(-96, -92) + fit.lantern(96, -92)


def _vault() -> Iterator[str]:
    yield (
        fit.cast_shadow(160)
        + fit.wall(-80, -130, 160, 130, "#a8685c", "brick")
        + fit.tiled_roof(-80, -128, 160, 56, "#55608e", 36)
    )
    yield (
        path(arch(-52, -102, 104, 102), GLOW, stroke=ASHLAR, width=8)
        + fit.stores(-2, -3)
        + fit.barrel(84, 12)
    )


def _chimera() -> Iterator[str]:
    yield line("M40-40Q76-40 66-76", JADE, 7) + ellipse(62, -80, 10, 6, JADE) + circle(58, -82, 1.5, INK)
    yield path("M0-52Q10-104 52-104L42-88 50-82 36-72 40-62 20-50z", VIOLET) + line(
        "M-24-30V-3M-8-30V-3M24-30V-3M38-34V-3", darker(BRASS, 0.15), 10
    )
    yield ellipse(8, -40, 40, 20, BRASS) + dots(
        FLAME, 13, -50, -72, -34, -80, -18, -70, -16, -52, -32, -42, -50, -50
    )
    yield line("M-44-84Q-56-100-42-104M-26-86Q-18-102-30-106", CREAM, 4) + circle(-35, -61, 17, MANILA)
    yield (
        dots(INK, 2.2, -43, -65, -29, -65) + path("M-40-58h8l-4 5z", INK) + line("M-42-51q6 3 12 0", INK, 1.4)
    )


def _pen() -> Iterator[str]:
    yield (
        ellipse(0, 0, 128, 26, "#8d88a8") + ellipse(0, -4, 116, 20, "#c8a860") + glow(0, -60, 130, MINT, 0.45)
    )
    yield place(_chimera(), 0, -4, 1.05)
    yield mirrored(line("M0-160Q112-150 112-2M0-160Q78-140 78 10M0-160Q40-140 42-112", BRASS, 3.5))
    yield line("M-94-92Q0-128 94-92M-112-4Q0 34 112-4M-112-22Q0 16 112-22", BRASS, 3.5) + circle(
        0, -172, 12, MINT, stroke=BRASS, width=3
    )


def _quest_board() -> Iterator[str]:
    yield (
        glow(0, -70, 110, GLOW, 0.4)
        + line("M-58 0V-112M58 0V-112", TIMBER, 8)
        + rect(-62, -106, 124, 76, WOOD, stroke=TIMBER, width=4)
    )
    for x, y, turn in ((-38, -76, -6), (-4, -70, 4), (36, -80, 7), (24, -52, -8)):
        notice = (
            rect(-14, -17, 28, 34, PAPER)
            + line("M-8-6H8M-8 1H8M-8 8H2", WOOD, 1.6)
            + circle(0, -14, 2.6, VERMILION)
        )
        yield place(notice, x, y, turn=turn)
    yield fit.tiled_roof(-60, -112, 120, 24, COPPER, 16) + fit.lantern(76, -112, 0.9)


def _gate() -> Iterator[str]:
    yield (
        line("M-56-120Q0-190 56-120M-56-104Q0-160 56-104", BRASS, 4)
        + ring(0, -160, 12, BRASS, 3)
        + sparkle(0, -160, 9, GLOW)
    )
    yield mirrored(
        land.fence(84, 0, 3, INK, 64)
        + fit.wall(52, -126, 32, 128, ASHLAR, "brick")
        + rect(47, -134, 42, 10, PAPER, 3)
    )
    yield mirrored(glow(68, -148, 44) + circle(68, -147, 12, GLOW))


@picture("expedition/places/academy", land.SCENE, scale=1.5)
def academy() -> Iterator[str]:
    yield (
        land.sky(400, "#161c3c", "#2f4080", "#7f8cc0")
        + stars(1280, 300, 150)
        + land.moon(850, 130, 62, PAPER)
    )
    yield (
        land.streak(760, 170, 0.9, "#8d9cd0")
        + land.streak(250, 130, 1, "#55649c")
        + land.far_tower(1190, 350, 1.05, "#38427c")
    )
    yield land.hills(360, 46, "#3f4c88", 7) + land.hills(400, 24, "#2c4468", 3)
    yield from (land.pine(x, 430, 0.7 + x % 5 * 0.1, "#24485a") for x in range(10, 1060, 43))
    yield wash(box(0, 424, 1280, 320), "#3f7a78", "#2f6662", "#1d3540")
    yield from land.tufts(440, "#24504e", MINT, 110)
    walks = path(
        (
            "M560 450H700L720 520Q1040 520 1110 470Q1140 430 1150 396H1164Q1170 440 1206 480Q1160 580 850 600"
            "Q760 640 800 744H460Q500 650 420 612L110 590 100 540 330 530 320 470H400L420 526 540 520z"
        ),
        "#9a94b4",
    )
    yield walks + clip(walks, land.paving(440, CREAM, DUSK)) + ellipse(630, 520, 170, 46, GLOW, opacity=0.2)
    yield (
        land.tree(238, 450, 1.3, "#c878a0")
        + land.tree(1060, 452, 1, "#c878a0")
        + land.tree(20, 470, 1.5, JADE)
    )
    yield place(_megnum_tower(), 930, 462) + place(_hall(), 630, 452) + place(_vault(), 350, 474, 0.95)
    yield place(_gate(), 1160, 484) + place(_store(), 124, 546, 1.05)
    yield ellipse(630, 600, 92, 26, NONE, stroke=GLOW, width=2.5, opacity=0.7) + ellipse(
        630, 600, 70, 18, NONE, stroke=GLOW, width=2, dash="3 9"
    )
    yield fit.lamp_post(490, 540) + fit.lamp_post(770, 540) + land.bush(830, 470, 1, JADE)
    yield place(_quest_board(), 350, 700, 1.1) + place(_pen(), 880, 690, 0.95)
    yield folk.walker(585, 520, 0.85, VERMILION, "scholar") + folk.walker(
        680, 524, 0.85, INDIGO, "climber", True
    )
    yield folk.walker(470, 706, 1.3, BRASS, "scholar", True) + folk.walker(
        1130, 540, 0.95, VERMILION, "climber"
    )
    yield (
        folk.walker(630, 606, 1.15, VIOLET, "scholar")
        + folk.walker(716, 712, 1.3, JADE, "shepherd")
        + folk.cat(210, 590)
    )
    yield (
        land.bush(50, 740, 2, darker(JADE), LILAC)
        + land.bush(160, 750, 1.5, darker(JADE, 0.2), LILAC)
        + land.bush(1220, 750, 2.2, darker(JADE), LILAC)
    )
