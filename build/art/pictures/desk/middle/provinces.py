"""Farms, pits, schools and churchyards."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, SLATE, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import clerk, cloud, eye, glyph, halftone, hand, rings, sheet, stars, tentacle
from art.pictures.desk.middle.scenery import (
    HEIGHT,
    WIDTH,
    bowler,
    coin,
    dilemma,
    ground,
    house,
    skull,
    sky,
    woman,
)
from art.svg import NONE, circle, clip, ellipse, join, line, mirrored, path, place, polar, rect, ring, within


def _sunflower(x: float, y: float, radius: float, root: float) -> str:
    """A flower on a stem rooted at x = `root`, staring at the middle of the picture's foot."""
    petals = (
        place(path("M12 0Q24-11 36 0Q24 11 12 0z", BRASS, stroke=darker(BRASS, 0.45), width=0.8), turn=angle)
        for angle in range(0, 360, 24)
    )
    side = 1 if x < 140 else -1
    head = join(petals, circle(0, 0, 21, INK), eye(0, 0, 18, VERMILION, look=side * 0.9))
    leaf = path("M0 0Q10-20 34-14Q24 6 0 0z", darker(JADE, 0.35))
    stem = line(f"M{root} 220Q{root - side * 8} {y + 10} {x} {y}", darker(JADE, 0.6), radius / 6)
    return join(
        stem,
        place(leaf, root - side * 2, y / 2 + 122, radius / 36, flip=side < 0),
        place(head, x, y, radius / 36, turn=side * 24),
    )


@dilemma
def attentive_crop() -> Iterator[str]:
    """Every sunflower watches the inspector, and none of them the sun."""
    yield sky(INDIGO, centre=(140, 170), glow=lighter(JADE, 0.5), horizon=180) + circle(254, 30, 13, PAPER)
    yield ground(178, JADE, darker(JADE, 0.6)) + path("M132 178h16l36 42H96z", MANILA)
    for flower in (
        (122, 44, 25, 92),
        (190, 66, 44, 246),
        (62, 72, 48, 20),
        (230, 140, 33, 268),
        (52, 150, 28, 22),
    ):
        yield _sunflower(*flower)
    yield _sunflower(100, 128, 19, 78) + _sunflower(182, 146, 16, 204)
    yield clerk(138, 200, 0.72, pose="carry", glasses=PAPER, tie=VERMILION) + sheet(160, 158, 0.3, turn=14)


@dilemma
def mr_pell() -> Iterator[str]:
    """A family out walking: father, mother, baby, dog and sun are all Mr Pell."""
    face = join(
        circle(-17, 2, 4, PAPER) + circle(17, 2, 4, PAPER) + ellipse(0, 0, 17, 19, PAPER),
        ring(-7, -2, 5.5, INK, 1.6) + ring(7, -2, 5.5, INK, 1.6),
        mirrored(circle(7, -2, 1.6, INK) + path("M0 6Q10 4 15 14Q5 16 0 10z", INK)),
        ellipse(0, 4, 3, 3.4, VERMILION) + bowler(0, -11, 0.92),
    )
    yield sky(lighter(JADE, 0.08), centre=(236, 52), glow=MANILA, horizon=170)
    yield circle(236, 50, 29, BRASS) + place(face, 236, 55, 0.9)
    for x in (22, 158, 204, 256):
        yield house(x, 172, 1.4, darker(JADE, 0.4), darker(JADE, 0.65), INK) + place(face, x - 9, 152, 0.26)
    yield ground(172, darker(VERMILION, 0.2), darker(VERMILION, 0.65))
    yield clerk(76, 198, 1.36, pose="stand", tie=VERMILION) + place(face, 76, 76, 1.15)
    yield woman(132, 198, 1.25, VERMILION, arms="M-8-68L-22-52-30-54M8-68L18-54 34-50")
    yield join(circle(*polar(132, 100, 14, a), 2.2, PAPER) for a in range(40, 150, 20)) + place(
        face, 132, 88, 1.05
    )
    yield place(face, 216, 136, 0.72, turn=-10) + line("M174 135l14 16", INK, 3)
    yield path("M186 148H228V122Q254 124 254 150Q252 178 220 178T186 148z", INK) + line(
        "M190 156H250", BRASS, 2
    )
    yield join(ring(x, 187, 10, PAPER, 2.6) + circle(x, 187, 2.4, PAPER) for x in (202, 238))
    yield line("M54 142Q50 164 30 170", PAPER, 1.4)
    yield line("M28 182H56", INK, 14) + line("M27 186v12m7-12v12m17-12v12m7-12v12M60 180l6-10", INK, 3.6)
    yield place(face, 24, 168, 0.62, turn=-10)


@dilemma
def living_seam() -> Iterator[str]:
    """The pit in section, with a heart at the foot of the shaft."""
    yield (
        sky(BRASS) + path("M170 62L214 30 262 62z", darker(BRASS, 0.5)) + house(128, 62, 0.7, INK, INK, BRASS)
    )
    yield line("M36 62L50 28H58L92 62M42 46H74M50 28V62", INK, 3.4) + ring(54, 30, 11, INK, 3)
    yield ground(60, darker(VIOLET, 0.5))
    for y, colour in ((84, darker(VIOLET, 0.3)), (116, darker(VIOLET, 0.65)), (166, INK)):
        yield path(f"M0 {y}Q70 {y - 18} 140 {y}T280 {y - 6}V220H0z", colour)
    yield clip(rect(0, 62, 280, 160, INK), rings(186, 138, VIOLET, gap=20, reach=130, opacity=0.4))
    yield path("M46 60H62V140H150V194H14V140H46z", BRASS) + halftone(16, 162, 128, 30, darker(BRASS), 5)
    yield (
        line("M54 40V104", INK, 1.5)
        + rect(48, 104, 12, 18, INK)
        + line("M18 194V142H146M72 142v52", INK, 3.4)
    )
    arteries = "M176 108Q170 72 208 74M196 106Q212 84 246 92T284 80M162 112Q150 88 120 92T84 80"
    yield line(arteries, darker(VERMILION, 0.25), 11) + line("M220 160Q250 160 256 184T284 200", INDIGO, 7)
    yield within(
        path("M184 108Q150 92 138 124Q132 166 198 200Q238 166 234 126Q224 92 184 108z", VERMILION),
        halftone(130, 140, 110, 62, darker(VERMILION, 0.55), 5),
        line("M188 106Q176 140 196 190M183 132l-20 14-4 14M185 150l24-8 10 8M204 143l4-16", INK, 2.6),
        line("M148 130Q150 114 166 114", lighter(VERMILION, 0.6), 3.4),
    )
    yield clerk(98, 194, 0.5, pose="point", hat=False) + path("M92 151q6-11 12 0z", PAPER)
    yield line("M100 155Q112 186 140 152", INK, 1.8) + circle(143, 150, 5.5, PAPER, stroke=INK, width=2)
    yield path("M26 172H62L57 188H31z", INK) + join(
        circle(x, 190, 4, INK) + circle(x + 1, 169, 6, VERMILION) for x in (35, 51)
    )


@dilemma
def new_pupil() -> Iterator[str]:
    """The teacher shares a small desk with the new pupil while the class leaves."""
    yield rect(0, 0, WIDTH, HEIGHT, darker(BRASS, 0.2)) + halftone(
        0, 0, 280, 150, darker(BRASS, 0.6), up=True
    )
    yield rect(72, 34, 130, 76, darker(JADE, 0.5), stroke=MANILA, width=4) + glyph("threat", 102, 64, 36)
    yield (
        ground(186) + rect(12, 92, 48, 94, PAPER, stroke=INK, width=4) + path("M14 186H58L90 220H0z", MANILA)
    )
    for x, scale in ((25, 0.4), (46, 0.46)):
        yield clerk(x, 188, scale, pose="walk", hat=False, flip=True) + circle(x, 188 - 86 * scale, 6, INK)
        yield rect(x + 3, 188 - 68 * scale, 8, 11, VERMILION, 2)
    yield path("M170 190Q176 140 196 112Q166 116 160 88Q156 48 204 44Q270 42 272 130L276 190z", INK)
    yield eye(182, 82, 14, look=-0.8) + eye(213, 76, 11, look=-0.8) + eye(202, 98, 7, look=-0.8)
    yield place(
        path("M-16 0Q-15-18 0-18T16 0L-28 3z", VERMILION) + circle(-3, -9, 3.4, BRASS), 196, 47, turn=-10
    )
    yield path("M196 116l14 10 16-14-2 14-14 2-12 2z", PAPER)
    yield within(path("M206 124h8l4 26-8 8-7-8z", VERMILION), line("M200 138l20-6m-20 15l20-6", BRASS, 2.4))
    yield tentacle(256, 110, -80, 96, 14, -6, INK, MANILA)
    yield woman(128, 196, 1.08, VERMILION, arms="M-8-68L-10-46M8-68L20-50 40-50")
    yield ellipse(130, 107, 6.5, 8, PAPER) + path("M121 110Q118 94 136 99Q126 102 126 110z", INK)
    yield circle(120, 100, 5.5, INK) + ring(133, 106, 2.4, INK, 1)
    yield rect(100, 152, 140, 22, MANILA, stroke=INK, width=1.6) + line("M108 175V200M232 175V200", MANILA, 5)
    yield path("M160 151l-5-13 21 4 21-4-5 13z", PAPER, stroke=INK, width=1.2) + line("M176 142v9", INK, 1.2)
    yield line("M170 153V174M130 162h10m60 0h10", INK, 1.6)
    yield circle(228, 145, 6.5, VERMILION) + line("M228 139l3-4", JADE, 2)


@dilemma
def cathedral_ascending() -> Iterator[str]:
    """The cathedral goes up, and the bishop's ladder is just too short."""
    yield sky(lighter(INDIGO, 0.1), centre=(128, 86), glow=PAPER, horizon=196)
    yield cloud(36, 92, 1.0) + cloud(240, 62, 1.15)
    half = join(
        path("M0 0H-56V-44L-46-54V-72L-33-112-20-72V-58L0-80z", INK),
        path("M-38-50v-12q5-10 10 0v12zM-39-12v-20q6-12 12 0v20z", BRASS),
        line("M-52-40H-22", SLATE, 1.6),
    )
    church = join(
        path("M-60-1H60L50 12 30 14 18 26-6 18-24 22-44 12z", darker(WOOD, 0.4)),
        line("M-40 12q-5 9 0 16M-14 18q5 8 0 14M36 12q4 8-1 14", INK, 1.8),
        mirrored(half) + rect(-1, -78, 2, 78, INK),
        circle(0, -47, 17, VERMILION, stroke=BRASS, width=2.6) + eye(0, -47, 14, JADE),
        path("M-10 0V-14Q0-34 10-14V0z", BRASS) + rect(-62, -2, 124, 5, JADE, 2),
    )
    yield place(church, 126, 130, turn=-6)
    yield ground(192) + ellipse(124, 194, 62, 6, darker(WOOD, 0.2))
    yield join(circle(x, y, r, INK) for x, y, r in ((104, 174, 2.4), (136, 168, 3), (150, 181, 2)))
    yield line("M204 194L216 164 228 194M208 184h16m-12-10h8", INK, 2.6)
    yield clerk(216, 165, 0.52, VERMILION, pose="point", hat=False, flip=True)
    yield path("M209 132L205 164H227L223 132z", VERMILION) + circle(216, 122, 4.4, MANILA)
    yield path("M211 119V111L216 102 221 111V119z", BRASS, stroke=INK, width=1) + line(
        "M216 130v32", PAPER, 2.4
    )
    yield line("M202 134L192 114q-6-8-10-1", BRASS, 2.2)
    yield clerk(22, 194, 0.4, pose="case") + woman(42, 194, 0.4) + clerk(256, 194, 0.4, pose="cheer")


@dilemma
def back_pay() -> Iterator[str]:
    """A pensioner sits up in his grave and presents the bill."""
    yield sky(darker(VIOLET, 0.2), centre=(108, 92), glow=VIOLET, horizon=170) + stars(280, 90, 30, 7)
    yield circle(108, 90, 62, BRASS) + clip(
        circle(108, 90, 62, INK), halftone(44, 90, 130, 64, darker(BRASS), 5)
    )
    yield path("M0 170Q100 154 280 164V220H0z", darker(JADE, 0.55))
    for x, y, turn in ((22, 150, -8), (254, 144, 8)):
        placard = line("M12 20V-30", INK, 3) + rect(-6, -56, 34, 28, PAPER) + coin(11, -42, 10)
        mourner = path("M-13 24Q-13 8 0 8T13 24z", INK) + placard + skull(0, 0, 0.46)
        yield place(mourner, x, y, turn=turn, flip=x > 140)
    yield path("M72 196Q66 128 92 120H124Q146 126 144 196z", INK)
    yield line("M108 116V176M95 132q13 7 26 0M93 143q15 8 30 0M95 154q13 7 26 0M99 165q9 5 18 0", PAPER, 3.4)
    yield skull(108, 88, 1.2, turn=-6) + bowler(104, 68, 1.2, turn=-10) + ring(118, 87, 9, BRASS, 2.2)
    yield line("M134 130L160 118 172 76M80 132L58 150 48 132", INK, 13)
    yield hand(48, 132, 0.42, turn=-24, sleeve=NONE)
    yield ground(188) + path("M50 190Q108 168 170 190z", INK)
    bill = "M172 46H214Q208 120 216 160Q222 186 284 180V208Q186 214 178 166Q170 120 172 46z"
    yield within(
        path(bill, PAPER, stroke=INK, width=1.4),
        line(join(f"M180 {y}h15m6 0h5" for y in range(60, 130, 9)), INK, 2),
        line(
            "M183 136h22m-22 4h22M204 186l10-10m2 16l8-12m6 15l4-12m9 14l2-12m11 12v-12m12 12v-12",
            VERMILION,
            2,
        ),
        coin(196, 156, 8),
    )
    yield line("M168 66h11m-12 6h13m-12 6h10", INK, 6.4) + line("M168 66h11m-12 6h13m-12 6h10", PAPER, 3.6)
