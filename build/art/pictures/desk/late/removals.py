"""Land, sea and colour being packed away."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    INDIGO,
    INK,
    JADE,
    MANILA,
    NIGHT,
    PAPER,
    SLATE,
    STEEL,
    VERMILION,
    VIOLET,
    WOOD,
    darker,
    lighter,
    mix,
)
from art.parts import clerk, eye, glyph, halftone, hand, paper_pile, skyline, stars, tentacle
from art.pictures.desk.middle.scenery import dilemma, ground, house, quaver, sky, waves
from art.svg import NONE, arc, circle, ellipse, join, line, path, place, polar, rect, ring, transform, within


@dilemma
def sea_drained() -> Iterator[str]:
    """A bath plug the size of an island, lifted from a whirlpool."""
    yield sky(darker(VIOLET, 0.6), glow=darker(VERMILION, 0.15), horizon=112) + stars(280, 60, 22, 6)
    swirl = [polar(0, 0, 36 + turn * 0.085, turn) for turn in range(0, 2000, 6)]
    whirlpool = line(swirl, JADE, 14) + line(swirl, PAPER, 2.4, dash="46 30 12 24")
    yield within(
        rect(0, 108, 280, 112, darker(JADE, 0.55)),
        place(transform(whirlpool, "scale(1 .36)"), 140, 162),
        halftone(0, 184, 280, 38, NIGHT),
    )
    yield ellipse(140, 162, 50, 18, INK, stroke=BRASS, width=4)
    plug = join(
        path("M-58 0L-48 28Q0 50 48 28L58 0z", INK, stroke=MANILA, width=1.5),
        ellipse(0, 0, 60, 17, VERMILION) + ellipse(0, -1, 44, 11, darker(VERMILION, 0.3)),
        ellipse(0, -2, 13, 5, BRASS) + ring(0, -13, 10, BRASS, 4),
        line("M-42 22Q-30 28-16 29", SLATE, 2.6),
    )
    yield line("M112 114v22M134 120v26M160 118v14", lighter(JADE, 0.5), 3, dash="9 6")
    yield place(plug, 140, 76, turn=8)
    yield line("M144 50Q148 20 176-6", BRASS, 1.6) + line("M144 50Q148 20 176-6", BRASS, 8, dash="0.1 10")
    liner = join(
        path("M-12-14l2-16h8l-1 16zM4-14l2-16h8l-1 16z", VERMILION),
        rect(-24, -16, 46, 10, PAPER) + path("M-42-10L36-6 30 8H-30z", INK, stroke=PAPER, width=1.2),
        line("M-26-2H26", BRASS, 2.4, dash="0.1 6"),
    )
    yield place(liner, 214, 156, 0.95, turn=-22)
    yield path("M30 170h36l-7 9H36z", PAPER) + clerk(48, 171, 0.36, PAPER, pose="point")


@dilemma
def landscape_rolled() -> Iterator[str]:
    """The countryside is a carpet, and there are floorboards under it."""
    yield sky(darker(INDIGO, 0.55), centre=(118, 104), glow=INDIGO, horizon=170) + stars(280, 90, 36, 13)
    boards = "M0 179H280M0 191H280M0 206H280M40 168l-4 11M96 179l-3 12M30 191l-6 15M150 191v15M226 179l4 12"
    yield ground(168, darker(BRASS, 0.2)) + line(boards, darker(WOOD, 0.5), 1.6)
    tree = line("M0 0V-10", WOOD, 3.4) + path("M-10-8L0-34 10-8z", lighter(JADE, 0.2))
    church = rect(-7, -32, 14, 32, PAPER) + path("M-9-31L0-56 9-31z", VERMILION) + circle(0, -22, 3, INK)
    yield circle(116, 100, 66, NIGHT)
    for turn in range(60, 700, 37):
        caught = house(0, 0, 0.46, window=BRASS) if turn % 3 else place(tree, scale=0.56)
        yield place(caught, *polar(116, 100, 63 - turn * 0.068, 90 + turn), turn=turn)
    for inset, colour, width in ((0, MANILA, 5), (4, JADE, 5)):
        coil = [polar(116, 100, 67 - inset - turn * 0.068, 90 + turn) for turn in range(0, 880, 5)]
        yield line([(284, 167 - inset), *coil], colour, width)
    yield (
        place(church, 204, 162, 1.1, turn=16)
        + house(240, 161, 0.95, window=BRASS)
        + place(tree, 270, 161, 1.2)
    )
    yield place(house(0, 0, 0.6), 176, 162, turn=30)
    yield place(clerk(0, 0, 0.78, pose="carry", glasses=PAPER), 16, 180, turn=18)
    yield tentacle(-12, 66, 0, 120, 24, -5.5, VIOLET, PAPER, wave=0.6)


@dilemma
def colours_recalled() -> Iterator[str]:
    """The rainbow is being wound on to a cotton reel, red first."""
    yield sky(darker(SLATE, 0.6), centre=(96, 190), glow=SLATE, horizon=190)
    for index, colour in enumerate((BRASS, JADE, INDIGO, VIOLET)):
        yield ring(96, 190, 118 - index * 14, colour, 14.4)
    yield path(arc(96, 190, 132, 170, 262), NONE, stroke=VERMILION, width=14)
    yield line(arc(96, 190, 138, 268, 360), PAPER, 1.4, dash="4 5")
    yield path("M77 59.4Q110 54 132 38T176 34T226 58", NONE, stroke=VERMILION, width=13)
    reel = join(
        within(
            rect(-22, -30, 44, 60, VERMILION), line(join(f"M-24 {y}l48 5" for y in range(-30, 30, 7)), INK, 1)
        ),
        rect(-31, -38, 62, 9, MANILA, 4) + rect(-31, 29, 62, 9, MANILA, 4),
        line("M0-39V-48H22V-58", STEEL, 4),
    )
    yield line("M238 110L226 194M238 110L258 194M230 164h20", STEEL, 4) + place(reel, 238, 80)
    yield skyline(280, 194, darker(SLATE, 0.55), height=34, seed=5, windows=STEEL) + ground(192)
    yield clerk(86, 200, 0.7, PAPER, pose="carry", glasses=INK)
    yield glyph("external", 114, 154, 22, STEEL)


@dilemma
def dust_sheets() -> Iterator[str]:
    """A hand draws a sheet over the city, as if over furniture."""
    yield sky(darker(VERMILION, 0.55), centre=(200, 110), glow=darker(VERMILION, 0.05), horizon=186)
    yield skyline(280, 190, height=64, seed=7) + ground(188)
    yield path("M188 190V96H184V70L200 54 216 70V96H212V190z", INK) + circle(200, 82, 10, BRASS)
    yield line("M200 75v7l5 3", INK, 1.8) + path("M195 112h3v60h-3zm7 0h3v60h-3z", BRASS)
    fold = mix(PAPER, VIOLET, 0.55)
    cloth = "M-4 112Q6 110 8 96H30Q34 110 42 108Q44 70 68 68V58H76V68Q98 72 102 96Q110 92 110 66H134"
    cloth += "Q180 56 214 32Q170 84 164 130Q162 170 172 196q-14 10-28 2q-16 10-32 0q-16 10-32 1"
    cloth += "q-16 9-30-1q-16 10-30 1q-12 6-24 0z"
    creases = "M10 100Q14 150 6 196M30 102Q26 150 34 198M52 90Q46 140 54 194M72 74V128M92 92Q98 140 92 198"
    creases += "M112 72Q118 140 112 194M134 72Q128 130 140 196M204 42Q156 84 150 150M196 46Q164 66 142 76"
    yield within(
        path(cloth, PAPER, stroke=INK, width=1.5),
        halftone(0, 120, 180, 86, fold, 5, weight=0.46),
        line(creases, fold, 2.2),
        (rect(x, y, 7, 10, BRASS, 1) for x, y in ((16, 116), (59, 104), (78, 104), (119, 84), (119, 104))),
    )
    yield hand(238, 30, 0.72, JADE, turn=-108, sleeve=INK) + line("M216 40l-12 8", JADE, 5.4)
    yield path("M54 204Q66 190 72 160Q80 190 92 204z", BRASS, stroke=INK, width=1.5)
    yield clerk(73, 204, 0.32, glasses=PAPER) + clerk(236, 206, 0.44, PAPER, pose="walk")


@dilemma
def ark_manifest() -> Iterator[str]:
    """Filing cabinets board in pairs while the giraffes wait behind the rope."""
    yield sky(darker(INDIGO, 0.45), glow=darker(JADE, 0.15), horizon=190)
    yield line(
        join(f"M{x} {x * 7 % 30 - 30}l-44 220" for x in range(10, 330, 17)), lighter(INDIGO), 1, dash="9 24"
    )
    yield rect(164, 62, 116, 46, MANILA) + path("M152 64L178 38H284V64z", VERMILION)
    yield paper_pile(222, 106, 22, 5, 3) + paper_pile(256, 106, 22, 5, 6) + rect(174, 72, 24, 36, INK)
    yield within(
        path("M126 78Q134 104 160 104H284V190H190Q128 172 126 78z", WOOD),
        line("M130 116Q160 126 284 124M140 140Q170 148 284 146M158 164Q190 170 284 168", INK, 1.6),
        halftone(124, 130, 160, 62, INK),
    )
    yield ground(188) + line("M72 192L184 110", MANILA, 5)
    for x, y in ((98, 169), (132, 144), (166, 119)):
        for shift, colour in ((-7, darker(JADE, 0.2)), (3, STEEL)):
            drawers = join(
                rect(-7, top, 14, 8, NONE, stroke=INK, width=1) + rect(-2, top + 3, 4, 2, INK)
                for top in (-40, -30, -20)
            )
            cabinet = line("M-4-9l-4 8M4-9l3 4 3 1", PAPER, 2.4) + rect(
                -10, -43, 20, 34, colour, 1, stroke=INK, width=1
            )
            yield place(cabinet + drawers, x + shift, y - shift * 0.7, turn=-8)
    outline = "M-18 0V-52Q-18-62-2-66L8-122 6-134 12-128H16L30-118 28-112 18-114 16-54V0H11L8-42H-8L-13 0z"
    spots = ((-10, -54), (2, -50), (10, -62), (2, -66), (10, -78), (9, -92), (13, -104))
    giraffe = within(path(outline, BRASS, stroke=INK, width=1), (circle(x, y, 3.4, WOOD) for x, y in spots))
    giraffe += circle(17, -122, 1.6, INK) + line("M13-128v-7", BRASS, 2)
    yield place(giraffe, 16, 194, 1.14) + place(giraffe, 44, 196, 0.98)
    yield line("M4 172Q36 192 68 172", VERMILION, 3.4) + line("M68 170V200M4 170V200", PAPER, 3)
    yield waves(202, darker(INDIGO, 0.3), PAPER)


@dilemma
def last_flame() -> Iterator[str]:
    """A snuffer comes down over the city; the cook has the last flame behind her back."""
    yield sky(darker(VIOLET, 0.7), glow=darker(VIOLET, 0.3), horizon=190)
    yield join(circle(190, 138, radius, VERMILION, opacity=0.26) for radius in (104, 78, 54))
    yield line("M84 50L-6 12", STEEL, 6)
    snuffer = within(
        path("M0-50Q10-46 16-20L40 40H-40L-16-20Q-10-46 0-50z", STEEL),
        rect(8, -50, 40, 90, SLATE, opacity=0.6) + halftone(-42, 0, 84, 42, SLATE, 5),
    )
    snuffer += ellipse(0, 40, 40, 9, INK, stroke=STEEL, width=2.4) + eye(
        0, 6, 19, VIOLET, look=0.9, lid=SLATE
    )
    yield place(snuffer, 72, 78, turn=-12)
    for x, top in ((24, 156), (50, 170), (76, 160)):
        yield rect(x - 7, top, 14, 40, lighter(VIOLET, 0.5), 2) + line(f"M{x} {top}v-5", INK, 2)
        yield line(f"M{x} {top - 8}q-6-6 0-11t0-10", SLATE, 1.8)
    yield ground(192)
    yield path("M130 196Q124 150 138 128Q132 104 152 98Q174 102 174 128Q184 160 180 196z", INK)
    yield path("M131 188Q126 150 139 130L138 110 150 108 152 132Q158 160 154 188z", PAPER)
    yield circle(150, 86, 13, MANILA) + path("M139 84l-6 7 7 2z", MANILA) + circle(163, 86, 7, INK)
    yield (
        line("M141 85q3 2 6 0", INK, 1.4) + circle(143, 94, 1.6, INK) + quaver(126, 82, 0.7, PAPER, turn=-12)
    )
    yield rect(139, 62, 25, 14, PAPER) + join(
        circle(x, y, 10, PAPER) for x, y in ((139, 57), (152, 51), (165, 57))
    )
    yield line("M162 112L178 150 196 154", INK, 11) + line("M196 154q12 6 22-4", PAPER, 9)
    yield line("M200 151l-2 9m8-8v9m5-11l3 8", MANILA, 1.2)
    flame = "M0 0C-24-2-20-24-10-34Q-10-26-5-26Q-8-44 6-56Q4-42 14-30C24-16 18 0 0 0z"
    yield place(path(flame, BRASS), 207, 149) + place(path(flame, PAPER), 207, 148, 0.48)
    for level in range(5):
        yield place(
            path("M-15-9H15Q13 2 0 2T-15-9z", PAPER, stroke=INK, width=1),
            254 + level % 2 * 2,
            192 - level * 7,
        )
    yield line("M250 148q-5-6 0-11t0-10m10 21q-5-6 0-11", PAPER, 1.8)
