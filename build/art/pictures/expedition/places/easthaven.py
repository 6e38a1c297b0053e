"""Easthaven, the market city, at dusk."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, PAPER, VERMILION, VIOLET, WOOD, darker
from art.pictures.expedition.pen import CREAM, DUSK, GLOW, IRON, PLASTER, TIMBER, arch, box, wash
from art.pictures.expedition.places import fittings as fit
from art.pictures.expedition.places import folk, land
from art.registry import picture
from art.svg import circle, ellipse, line, path, place, rect, within

SLATES = "#55506e"


def _shop() -> Iterator[str]:
    yield (
        fit.cast_shadow(270)
        + rect(60, -410, 28, 70, "#8a4034")
        + rect(56, -414, 36, 9, TIMBER)
        + land.smoke(76, -428)
    )
    yield fit.wall(-135, -180, 270, 180, "#d9b482") + fit.wall(-147, -310, 294, 134, PLASTER)
    yield line("M-145-308V-178H145V-308M-50-308V-178M50-308V-178M-145-214H145", TIMBER, 6)
    yield line("M-145-178l48-36 47 36 50-36 50 36 47-36 48 36", TIMBER, 6)
    yield fit.tiled_roof(-147, -308, 294, 76, VERMILION, 44)
    for x in (-115, -17, 81):
        yield fit.window(x, -280, 34, 50) + fit.flower_box(x - 6, -228)
    yield rect(-119, -132, 160, 96, GLOW, stroke=TIMBER, width=5)
    yield rect(62, -126, 52, 124, "#f2b458", stroke=TIMBER, width=7) + folk.walker(
        87, -2, 1.35, JADE, "shopper", True
    )
    yield rect(-127, -38, 176, 38, WOOD) + rect(-131, -42, 184, 8, TIMBER)
    yield (
        line("M-106-112Q-88-20-68-112", IRON, 6, dash="4 8") + fit.rucksack(-62, -42) + fit.rucksack(-20, -42)
    )
    yield fit.flask(27, -42, JADE)
    yield from fit.awning(-135, -166, 270, 40, JADE, 11)
    yield fit.lantern(-149, -110, 1.2) + fit.lantern(149, -110, 1.2)


def _warehouse() -> Iterator[str]:
    yield (
        fit.cast_shadow(220)
        + fit.wall(-110, -138, 220, 138, "#b4634a", "brick")
        + rect(-110, -22, 220, 22, "#8d7a80")
    )
    yield fit.wall(-76, -222, 152, 70, PLASTER)
    yield fit.tiled_roof(-110, -128, 220, 36, SLATES) + fit.tiled_roof(-76, -220, 152, 44, SLATES)
    yield (
        rect(-22, -204, 44, 42, DUSK, 2, stroke=TIMBER, width=3)
        + fit.window(-60, -202, 18, 28)
        + fit.window(42, -202, 18, 28)
    )
    yield line("M0-204V-156l-13 12M0-156l13 12", PAPER) + circle(0, -202, 6, BRASS) + fit.crate(-14, -146, 28)
    yield path(arch(-56, -104, 112, 102), GLOW, stroke="#d9c5b6", width=9) + fit.stores(0, -4)
    yield (
        fit.window(-96, -96, 20, 32)
        + fit.window(76, -96, 20, 32)
        + fit.barrel(100, 18)
        + fit.crate(-112, -14, 36)
    )


def _guild_hall() -> Iterator[str]:
    yield fit.wall(-128, -186, 256, 186, "#c9b5ae", "brick") + fit.tiled_roof(-128, -182, 256, 58, INDIGO, 38)
    yield (
        fit.wall(-44, -320, 88, 112, "#d9c5b6")
        + fit.tiled_roof(-44, -316, 88, 56, INDIGO, 36)
        + fit.pennant(0, -372)
    )
    yield circle(0, -262, 27, CREAM, stroke=BRASS, width=5) + line("M0-280V-262l12 8", INK, 3)
    for x in (-94, 94):
        yield fit.banner(x, -160, VIOLET) + fit.window(x - 11, -54, 22, 36)
    yield rect(-64, -168, 15, 166, PAPER) + rect(49, -168, 15, 166, "#b8a8a4")
    yield path(arch(-42, -126, 84, 126), darker(VIOLET, 0.5), stroke="#9d8d92", width=6)
    yield line("M0-122V0M-38-84H38M-38-26H38", BRASS, 2.5) + line(
        "M-11-60a5 5 0 1 0 .1 0M11-60a5 5 0 1 0 .1 0", GLOW
    )
    yield from fit.steps(0, -2, 160, "#e2cdb8")


def _carriage_office() -> Iterator[str]:
    yield fit.wall(-130, -200, 260, 200, "#dba66c") + rect(-130, -80, 260, 80, "#94604c")
    yield fit.tiled_roof(-130, -196, 260, 72, darker(JADE, 0.15), 44)
    yield path("M-46-208V-262L0-300 46-262V-208z", PLASTER) + line(
        "M-56-256L0-303 56-256", darker(JADE, 0.55), 10
    )
    yield fit.wheel(0, -244, 22, WOOD) + line("M-127-190V0M127-190V0", TIMBER, 6)
    yield path(arch(-66, -156, 132, 156), DUSK, stroke=WOOD, width=8)
    yield (
        fit.window(-114, -140, 30, 46)
        + fit.window(84, -140, 30, 46)
        + fit.lantern(-72, -180)
        + fit.lantern(72, -180)
    )


def _city_gate() -> Iterator[str]:
    yield fit.wall(-92, -170, 184, 170, "#a98c94", "brick") + fit.wall(
        -62, -230, 124, 56, darker(VERMILION, 0.15), "plank"
    )
    yield fit.tiled_roof(-84, -166, 168, 24, SLATES) + fit.tiled_roof(-62, -226, 124, 40, SLATES)
    yield fit.window(-38, -216, 16, 22) + fit.window(22, -216, 16, 22)
    view = path("M-50-46Q0-80 50-52V0H-50z", "#8f8a62") + path("M-40 0Q20-30 0-62H6Q44-30 40 0z", "#e9bc84")
    yield within(path(arch(-48, -130, 96, 132), "#f9d08a"), view, land.far_tower(-22, -56, 0.24, "#94648a"))
    yield line("M-48 0V-82a48 48 0 0 1 96 0V0", "#e2cdb8", 9) + fit.lantern(-70, -110) + fit.lantern(70, -110)


@picture("expedition/places/easthaven", land.SCENE, scale=1.5)
def easthaven() -> Iterator[str]:
    yield land.sky(330, "#464a8c", "#9a6594", "#ea9468", "#f9d08a") + land.moon(480, 190, 80)
    yield (
        land.streak(210, 140, 0.9, "#f7c790")
        + land.streak(760, 160, 0.6, "#f0b088")
        + land.streak(1060, 130, 0.8, "#f0b088")
    )
    yield land.hills(250, 60, "#b9788a", 4) + land.far_tower(500, 290, 1.1, "#6f5080") + land.birds(960, 70)
    yield from land.rooftops(335, "#94648a", 50, 90, 3)
    yield from land.rooftops(405, "#654572", 70, 125, 8)
    yield wash(box(0, 455, 1280, 289), "#d9a070", "#c4845e", "#6f4450") + ellipse(
        620, 610, 430, 95, GLOW, opacity=0.22
    )
    yield from land.paving(464, CREAM, "#8a4e44")
    yield land.tree(522, 468, 0.95) + land.tree(790, 470, 1)
    yield place(_city_gate(), 1182, 476, 1) + place(_guild_hall(), 655, 466, 0.95)
    yield (
        place(_warehouse(), 408, 498, 0.92)
        + place(_shop(), 152, 556, 0.9)
        + place(_carriage_office(), 940, 510, 0.88)
    )
    yield from fit.bunting((250, 214), (612, 176), 30, 17)
    yield from fit.bunting((698, 176), (940, 244), 26, 12)
    yield folk.coach(872, 566, 0.8) + fit.barrel(24, 580, 1.2) + fit.signpost(1246, 540, 0.8)
    yield folk.walker(548, 530, 0.75, VERMILION, "farmer") + folk.walker(
        745, 532, 0.72, INDIGO, "shopper", True
    )
    yield folk.walker(1160, 520, 0.8, BRASS, "climber") + folk.walker(472, 566, 0.9, INDIGO, "porter")
    yield folk.walker(1120, 600, 1, JADE, "porter", True) + fit.fountain(636, 584)
    yield folk.stall(380, 700, 1.1, VERMILION) + folk.stall(850, 722, 1.05, INDIGO)
    yield folk.walker(500, 660, 1.2, VIOLET, "shopper", True) + folk.walker(268, 650, 1.15, BRASS, "farmer")
    yield folk.walker(748, 660, 0.8, BRASS, "shopper") + folk.walker(130, 670, 1.15, INDIGO, "porter")
    yield (
        folk.walker(600, 724, 1.4, VERMILION, "climber")
        + folk.walker(680, 728, 1.34, JADE, "climber")
        + folk.cat(500, 722)
    )
