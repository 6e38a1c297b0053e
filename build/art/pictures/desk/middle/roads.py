"""Roads, railways and what travels on them."""

from collections.abc import Iterator

from art.inks import BLACK, BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker, lighter
from art.parts import clerk, cloud, eye, glyph, halftone, sheet, skyline, stars, tentacle
from art.pictures.desk.middle.scenery import coin, dilemma, ground, house, quaver, sky, waves
from art.svg import (
    NONE,
    arc,
    circle,
    clip,
    cut,
    ellipse,
    join,
    line,
    path,
    place,
    polar,
    rect,
    ring,
    through,
    within,
)


@dilemma
def town_in_transit() -> Iterator[str]:
    """A town on its own legs, held up by a very small barrier."""
    yield sky(BRASS, centre=(116, 80), glow=PAPER, horizon=186)
    yield path("M0 176Q50 156 110 178T280 168V220H0z", JADE) + ground(192)
    boot = path("M-7-20H7V-9Q24-8 24 0H-7z", VERMILION) + rect(-8, -2, 33, 4, INK)
    yield line("M92 112L102 150 82 178M138 112L150 146 134 178", darker(WOOD, 0.5), 7)
    yield line("M66 108L60 146 32 166M158 108L182 138 172 176", INK, 9)
    yield place(boot, 82, 191, 0.8) + place(boot, 134, 191, 0.8)
    yield place(boot, 22, 178, turn=38) + place(boot, 172, 191)
    yield path("M102 94V48L114 16 126 48V94z", INK) + circle(114, 56, 7, PAPER)
    yield line("M114 51v5h4", INK, 1.4)
    yield house(76, 80, 0.9, INK, INK, BRASS) + house(148, 78, 0.9, INK, INK, BRASS)
    yield house(54, 95, 0.95) + house(92, 96, 0.85) + house(134, 96, 0.9) + house(172, 95, 1.05)
    yield path("M28 94H200L186 112 164 116 146 128 116 124 92 131 70 119 44 114z", INK)
    yield rect(26, 92, 176, 7, JADE, 3) + line("M46 112q-6 10 0 16M118 124q6 8-1 16", INK, 2)
    yield line("M192 104Q224 98 222 124", INK, 5) + sheet(223, 130, 0.42, turn=14)
    yield (
        rect(252, 140, 26, 52, VERMILION)
        + path("M247 141L265 124 283 141z", INK)
        + rect(258, 149, 14, 16, INK)
    )
    yield clerk(232, 194, 0.46, pose="point", flip=True)
    yield rect(198, 176, 58, 6, PAPER, stroke=INK, width=1.4) + rect(198, 182, 4, 11, INK)
    yield path("M204 176h9v6h-9zm18 0h9v6h-9zm18 0h9v6h-9z", VERMILION)
    yield line("M6 207H280", MANILA, 2, dash="16 14")


@dilemma
def circle_line() -> Iterator[str]:
    """An express biting its own last carriage, round a station clock."""
    yield sky(VERMILION, centre=(140, 116), glow=darker(VERMILION, 0.45), horizon=206)
    for x, y, radius in (
        (160, 22, 9),
        (143, 18, 12),
        (120, 19, 14),
        (94, 24, 16),
        (66, 34, 18),
        (40, 52, 14),
    ):
        yield circle(x, y, radius, PAPER)
    yield rect(133, 160, 14, 60, INK) + circle(140, 118, 52, PAPER, stroke=BRASS, width=5)
    yield clip(circle(140, 118, 49, INK), halftone(88, 118, 104, 56, MANILA, 5))
    yield join(line([polar(140, 118, 39, a), polar(140, 118, 45, a)], INK, 2.4) for a in range(0, 360, 30))
    yield line("M140 118L119 104", INK, 5) + glyph("threat", 142, 118, 30, INK)
    yield line("M146 112Q160 96 168 104T160 112", VERMILION, 3)
    for start in range(-62, 220, 52):
        yield line(arc(140, 118, 70, start - 4, start + 50), INK, 3)
        bend = through([polar(140, 118, 72, start + step * 4.7) for step in range(11)])
        yield path(bend, NONE, stroke=INK, width=23)
        for offset in (9, 23.5, 38):
            yield place(
                rect(-4.5, -5, 9, 10, BRASS, 1.5), *polar(140, 118, 74, start + offset), turn=start + offset
            )
        yield join(
            circle(*polar(140, 118, 59, start + at), 5, INK, stroke=PAPER, width=1.2) for at in (9, 38)
        )
    engine = join(
        path(
            "M-46 0V-38H-50V-43H-20V-28H14V-36L10-46H28L24-36V-28H36L58-34 50-20 36-14 56-2 52 4H30V0z",
            JADE,
            stroke=INK,
            width=2,
        ),
        path("M38-16l3-6 3 9 2-11 4 8 1-9zM38-12l7-2-1 6 7-2-1 6z", PAPER),
        rect(-41, -36, 14, 13, BRASS, 2) + line("M-12-27v20M0-27v20", BRASS, 2) + eye(21, -18, 11, BRASS),
        (circle(x, 0, r, VERMILION, stroke=PAPER, width=2) for x, r in ((-30, 10), (-6, 8), (16, 8))),
        line("M-30 2H16", PAPER, 2.4),
    )
    yield place(engine, 128, 64, 0.95, turn=-4)
    yield ground(204) + clerk(246, 205, 0.66, pose="case", flip=True, glasses=PAPER)
    yield line("M28 204V140", INK, 4) + rect(20, 116, 16, 32, INK, 8) + circle(28, 139, 5, lighter(JADE))


@dilemma
def far_bank() -> Iterator[str]:
    """A viaduct that leaves the river behind and lands on another world."""
    yield sky(darker(VIOLET, 0.3), centre=(222, 62), glow=VIOLET, horizon=176) + stars(280, 130, 46, 4)
    yield within(
        circle(230, 72, 44, JADE),
        halftone(184, 64, 94, 56, darker(JADE, 0.6), 5),
        ellipse(250, 48, 9, 6, darker(JADE, 0.3)),
    )
    yield eye(240, 76, 23, BRASS, look=-0.9)
    yield skyline(280, 178, darker(VIOLET, 0.6), height=26, seed=3) + waves(176, darker(INDIGO, 0.4), INDIGO)
    deck = "M-4 146C90 146 120 66 204 62"
    arches = (
        (6, 162, 30),
        (46, 150, 26),
        (81, 131, 22),
        (111, 109, 18),
        (136, 92, 15),
        (158, 80, 12),
        (177, 73, 10),
    )
    piers = path(deck + "V78L190 92 173 104 154 124 132 156 106 200H-4z", PAPER)
    holes = (rect(x, y, w, 140, BLACK, w / 2) for x, y, w in arches)
    yield cut(within(piers, halftone(0, 130, 160, 72, darker(MANILA, 0.3), 5)), holes)
    for x, y, tall in ((14, 144, 26), (84, 116, 21), (128, 86, 16), (164, 68, 12)):
        yield line(f"M{x} {y}v{-tall}", INK, 2) + circle(x, y - tall, tall / 6, BRASS)
    yield line(deck, VERMILION, 6) + waves(196, INK, INDIGO, shift=10)
    yield clerk(44, 136, 0.6, pose="case", glasses=PAPER, tie=VERMILION)
    yield tentacle(202, 50, -140, 66, 11, -5, JADE, PAPER) + coin(158, 38, 8)
    yield path("M196 186h44l-8 10h-30z", BRASS) + clerk(218, 187, 0.34, PAPER, pose="point", flip=True)


@dilemma
def last_round() -> Iterator[str]:
    """A postman fading from the back wheel forward, in a village that is only dotted lines."""
    dusk = darker(JADE, 0.12)
    yield sky(dusk, glow=MANILA, horizon=190)
    for x, scale in ((30, 2.0), (104, 2.9), (226, 2.6)):
        outline = "M-15 0V-24H-19L0-42 7-35V-41H12V-31L19-24H15V0M-10-19h7v8h-7zM3 0V-19h7V0"
        yield place(line(outline, PAPER, 0.8, dash="2 1.7"), x, 150, scale)
    yield rect(200, 100, 18, 21, BRASS) + circle(209, 110, 3.5, INK) + path("M203 121q6-12 12 0z", INK)
    rider = join(
        ring(78, 165, 25, INK, 4.5) + ring(164, 165, 25, INK, 4.5),
        line("M78 165L102 126 118 165 150 122 164 165M78 165H118M102 128H149L146 110H158", INK, 4),
        path("M90 122Q90 84 116 70L136 82 116 124z", INK) + circle(132, 62, 11, INK),
        line("M102 118L132 130 120 162H130M124 82L140 102 154 108", INK, 9),
        line("M128 80L154 84 174 72", INK, 8) + path("M141 60l7 6-7 2z", INK),
        path("M120 55L119 42 146 46 143 54 154 59z", VERMILION),
        rect(66, 98, 36, 28, VERMILION, 4) + line("M86 100L120 74", VERMILION, 4),
    )
    fading = place(halftone(0, 0, 170, 96, BLACK, 5, weight=0.56), 140, 30, turn=90)
    yield cut(rider, fading)
    envelope = rect(-12, -8, 24, 16, PAPER, stroke=INK, width=1) + line("M-12-8L0 2 12-8", INK, 1)
    for x, y, turn in ((185, 66, -20), (54, 84, 24), (30, 62, -16)):
        yield place(envelope + circle(0, 2, 2.4, VERMILION), x, y, turn=turn)
    yield ground(192) + line("M0 206H150", MANILA, 2, dash="1 7") + line("M156 206H280", MANILA, 2)
    yield path("M236 194V146q0-14 15-14t15 14v48z", VERMILION) + path(
        "M233 145h36v4h-36zm9 10h18v4h-18z", INK
    )
    yield rect(244, 165, 14, 14, PAPER)


@dilemma
def ring_road_bandsman() -> Iterator[str]:
    """One tuba, and the audience that it is leading away from town."""
    yield sky(VIOLET, centre=(226, 120), glow=lighter(VERMILION, 0.3), horizon=184)
    yield skyline(280, 186, darker(VIOLET, 0.35), height=44, seed=6, windows=PAPER)
    body = "M-14 200V160a20 24 0 0 1 44 0V200M84 200Q64 130 72 92Q82 46 128 60"
    yield line(body, INK, 34) + line("M-14 190V160a20 24 0 0 1 44 0V190", JADE, 7, dash="0.1 14")
    yield line("M76 186Q58 130 65 92Q70 64 92 54", JADE, 9, dash="0.1 16")
    for x, y, turn in ((56, 120, -90), (57, 88, -70), (72, 56, -45), (100, 40, -10)):
        yield place(path("M-11 4L0-16 11 4z", INK), x, y, turn=turn)
    yield path("M100 50Q140 24 176 56Q190 70 180 86Q140 112 98 88z", INK)
    yield eye(134, 58, 17, BRASS, look=0.8, lid=JADE) + eye(163, 62, 10, BRASS, look=0.8, lid=JADE)
    yield path("M116 78Q148 94 180 78Q150 108 116 78z", PAPER)
    yield line("M127 82v8m10-6v10m10-9v10m10-10v8m10-10v7", INK, 1.6)
    yield ground(190) + line("M0 206H280", PAPER, 2.4, dash="18 14")
    yield clerk(214, 192, 0.82, VERMILION, pose="walk", hat=False) + circle(215, 125, 6.4, PAPER)
    yield rect(208, 107, 13, 14, INK, 2) + line("M214 107v-7", PAPER, 3.4)
    yield ellipse(228, 150, 11, 14, NONE, stroke=BRASS, width=6) + line("M219 128l8 4v22", BRASS, 2.4)
    yield path("M235 150Q238 122 224 106L264 112Q246 124 243 152z", BRASS)
    yield place(ellipse(0, 0, 22, 6, INK, stroke=BRASS, width=3), 244, 108, turn=9)
    yield (
        quaver(244, 88, 1.1, PAPER, turn=10)
        + quaver(224, 64, 1.25, PAPER)
        + quaver(198, 46, 1.1, PAPER, turn=-14)
    )


@dilemma
def whales_aloft() -> Iterator[str]:
    """A whale in a holding pattern, and the man with the bats."""
    yield sky(lighter(VERMILION, 0.08), glow=BRASS, horizon=190)
    outline = "M-104-14Q-104-42-70-42Q10-44 60-10Q80 0 88-22Q70-32 72-50Q88-46 96-34Q108-46 124-42"
    outline += "Q120-24 100-19Q96 26 40 32Q-20 46-76 34Q-104 26-104-14z"
    belly = "M-106 4Q-60 16-46 8Q10 34 90 10V50H-106z"
    grooves = "M-96 15Q-30 34 40 27M-86 25Q-40 38 0 35"
    far = path(outline, darker(VERMILION, 0.35))
    yield place(far, 226, 128, 0.3) + place(far, 42, 28, 0.24) + cloud(236, 158, 0.8, MANILA)
    whale = within(
        path(outline, darker(INDIGO, 0.55)),
        halftone(-110, -48, 240, 44, INDIGO, 5, up=True),
        path(belly, PAPER) + line(grooves, INDIGO, 1.4),
    )
    whale += (
        path("M-30 16Q-22 54 12 62Q10 36-4 18z", INK) + circle(-48, -4, 7, PAPER) + circle(-47, -2, 3, INK)
    )
    whale += line("M-58-13L-42-17", PAPER, 1.6)
    yield place(whale, 138, 82, 1.08, turn=-5) + cloud(34, 128, 0.9)
    yield line("M98 128v7m18 4v8m58-26v8m-84 16v6", PAPER, 2.2)
    plane = path("M-20 0Q-20-4-12-4H12L18-12H22L20 2H4L12 12H6L-6 3H-14Q-20 3-20 0z", INK)
    yield place(plane, 168, 160, 0.9, turn=8) + line("M192 163h30", PAPER, 1.6, dash="5 5")
    yield skyline(280, 204, height=24, seed=9) + ground(202)
    yield path("M52 204V184L44 172H84L76 184V204z", INK) + rect(52, 176, 24, 5, BRASS)
    yield clerk(64, 173, 0.36, pose="cheer") + circle(54, 136, 4, PAPER) + circle(74, 136, 4, PAPER)


@dilemma
def anomaly_gap() -> Iterator[str]:
    """A tentacle on a missile carrier, in a general's cap."""
    yield sky(darker(VERMILION, 0.1), centre=(170, 80), glow=MANILA, horizon=186)
    for x in (18, 52, 86):
        yield line(f"M{x} 120V28", INK, 2) + path(f"M{x} 30q13-6 26 2l-6 8 6 9q-13-8-26-2z", BRASS)
    yield skyline(280, 186, darker(VERMILION, 0.45), height=70, seed=12, windows=None)
    yield line("M132 156L158 112", INK, 7) + line("M30 154L176 106", INK, 6)
    missile = join(
        path("M8-20L-10-36H-26L-14 0-26 30H-10L8 20z", INK),
        tentacle(-10, 0, -3, 290, 50, -7.5, JADE, PAPER, wave=0.16),
        rect(24, -25, 7, 48, INK) + rect(112, -21, 7, 38, INK),
        eye(72, -4, 22, VERMILION, look=0.7, lid=darker(JADE, 0.4)),
        path("M50-22L42-42Q74-58 104-42L96-22z", INK) + rect(50, -28, 46, 6, BRASS),
        path("M60-22H110Q90-12 60-22z", INK) + circle(74, -39, 5, BRASS),
    )
    yield place(missile, 42, 130, turn=-17)
    yield path("M18 154H206V132H236L250 150H262V176H18z", INK) + path("M213 138h19l9 13h-28z", BRASS)
    yield ground(186)
    for x in (40, 70, 100, 130, 160, 232):
        yield circle(x, 177, 13, INK, stroke=MANILA, width=2) + circle(x, 177, 4, VERMILION)
    for x in range(14, 280, 28):
        yield clerk(x, 232, 0.46, PAPER, pose="walk") + line(f"M{x + 6} 210l5-26", PAPER, 1.8)
