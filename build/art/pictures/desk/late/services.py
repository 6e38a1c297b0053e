"""Time, gravity, death and other services being withdrawn."""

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
)
from art.parts import bust, clerk, desk, eye, halftone, hand, paper_pile, rings, sheet, skyline, stars
from art.pictures.desk.middle.scenery import (
    HEIGHT,
    WIDTH,
    bowler,
    dilemma,
    ground,
    house,
    quaver,
    skull,
    sky,
    woman,
)
from art.svg import (
    NONE,
    arc,
    circle,
    clip,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    polar,
    rect,
    ring,
    within,
)


@dilemma
def gravity_rationed() -> Iterator[str]:
    """Houses on strings like balloons, held by a man who is tied to a weight."""
    yield sky(darker(JADE, 0.55), centre=(140, 90), glow=darker(JADE, 0.05), horizon=204) + stars(
        280, 110, 30, 8
    )
    homes = (
        (66, 88, 1.35, -32),
        (112, 72, 1.3, -10),
        (168, 76, 1.45, 14),
        (212, 104, 1.25, 40),
        (136, 110, 0.95, 2),
    )
    yield join(line(f"M{x} {y}Q{(x + 140) / 2} 126 142 142", PAPER, 1.2) for x, y, _, _ in homes)
    for index, (x, y, scale, turn) in enumerate(homes):
        home = house(0, 0, 1, (PAPER, BRASS)[index % 2], VERMILION) + path("M-17 0H17L8 6 0 4-9 7z", INK)
        yield place(home, x, y, scale, turn=turn)
    yield skyline(280, 220, darker(JADE, 0.7), height=30, seed=17, windows=None) + ground(208)
    yield place(clerk(0, 0, 0.62, pose="cheer", hat=False, glasses=PAPER, tie=VERMILION), 120, 196, turn=7)
    yield bowler(102, 132, 0.42, turn=-30)
    yield (
        line("M124 196Q160 208 190 192", PAPER, 1.2)
        + ring(196, 182, 6, INK, 3)
        + path("M184 186h24l6 24h-36z", INK)
    )
    yield (
        place(desk(0, 0, 70, 34), 32, 140, 0.7, turn=-24)
        + sheet(24, 116, 0.3, turn=30)
        + sheet(54, 118, 0.26, turn=-20)
    )
    cat = ellipse(0, 0, 13, 7, INK) + path("M9-2L10-14 15-9 21-13 22-1Q15 5 9-2z", INK)
    yield place(cat + line("M-8 4l-4 9M-3 5v9M6 5l3 9M-12-2q-10-2-8-13", INK, 2.8), 248, 150, turn=150)


@dilemma
def thursday_withdrawn() -> Iterator[str]:
    """A wall calendar with one column torn out, and a commuter jumping the gap."""
    yield sky(darker(VIOLET, 0.6), centre=(152, 170)) + stars(280, 220, 70, 15)
    yield eye(156, 182, 22, BRASS)
    left = "M8 92H124l-5 12 7 14-6 12 6 16-7 14 6 14-5 16 5 14-4 20H8z"
    right = "M272 92H188l5 14-6 12 6 16-7 12 6 16-5 14 6 14-6 14 4 20H272z"
    grid = join(f"M{x} 116V220" for x in (46, 84, 230)) + join(f"M0 {y}H280" for y in (148, 180, 212))
    crosses = join(f"M{x} {y}l18 16m0-16l-18 16" for x in (18, 56, 94) for y in (124, 156))
    yield within(
        path(left + right, PAPER),
        halftone(0, 160, 280, 62, MANILA, 5),
        rect(0, 92, 280, 24, VERMILION) + line(grid, INK, 1.6) + line(crosses, INK, 3),
        ellipse(210, 132, 13, 10, NONE, stroke=VERMILION, width=3),
    )
    yield join(
        circle(x, 104, 4, INK) + line(f"M{x} 104C{x - 10} 96 {x - 6} 80 {x + 4} 90", STEEL, 3)
        for x in (27, 65, 103, 211, 250)
    )
    leaper = clerk(0, 0, 1, BRASS, pose="walk", hat=False, glasses=INK, tie=VERMILION) + rect(
        20, -48, 20, 15, VERMILION, 2
    )
    yield place(leaper, 146, 90, 0.72, turn=20) + bowler(140, 32, 0.42, BRASS, turn=-24)
    yield line("M104 74Q114 56 130 54", PAPER, 1.6, dash="3 5")
    yield clerk(84, 92, 0.5, PAPER, pose="bow") + clerk(46, 92, 0.5, PAPER, pose="case")
    yield place(clerk(0, 49, 1, PAPER, pose="cheer"), 156, 132, 0.34, turn=140) + sheet(
        138, 152, 0.2, turn=30
    )


@dilemma
def death_resigns() -> Iterator[str]:
    """Death walks out with a cardboard box and a pot plant, leaving the scythe."""
    yield sky(darker(VERMILION, 0.4), centre=(160, 96)) + ground(190)
    yield paper_pile(24, 150, 34, 19, 2) + paper_pile(60, 150, 30, 11, 4) + desk(42, 150, 92, 44)
    yield line("M104 194L86 44", MANILA, 4) + path("M84 42Q122 20 146 50Q118 40 87 56z", STEEL)
    yield rect(226, 48, 60, 142, BRASS, stroke=INK, width=5) + halftone(230, 110, 50, 78, PAPER, 5)
    yield path("M228 190H280V220H150z", darker(BRASS, 0.35))
    robe = "M150 46Q192 34 196 78Q196 94 188 104L196 194l-14-6-12 10-14-9-14 9-12-9-22 7"
    robe += "Q134 150 138 106Q126 66 150 46z"
    yield path(robe, INK, stroke=darker(VERMILION, 0.1), width=1.2) + skull(174, 76, 0.8, turn=8)
    yield line("M184 194v6h12M140 196l-4 5h10", PAPER, 4)
    yield line("M212 112Q210 86 224 88Q232 92 228 104M212 100q-6-8-10 0", JADE, 2.6)
    yield circle(228, 107, 5, VIOLET) + path("M204 108h18l-2 14h-14z", VERMILION)
    yield place(path("M-7-14H7L-7 14H7z", PAPER) + line("M-9-14H9M-9 14H9", BRASS, 3), 186, 118, turn=-12)
    yield rect(170, 120, 62, 36, MANILA, stroke=INK, width=1.6) + rect(192, 128, 18, 6, INK, 3)
    yield line("M152 112L154 146 174 152", SLATE, 1.6) + line("M172 146h14m-14 5h16m-16 5h13", INK, 5.4)
    yield line("M172 146h14m-14 5h16m-16 5h13", PAPER, 3)


def _horseman(horse: str, rider: str) -> str:
    """Facing left, hooves on the origin, about 150 tall."""
    body = "M-30-50Q-40-66-44-84L-62-72-70-80-52-106-52-116-44-108"
    body += "Q-22-104-14-78H28Q44-76 42-52Q10-40-30-50z"
    return join(
        line("M40-70Q58-66 54-30", rider, 7),
        line("M-26-54L-28-2M-14-52L-12-2M24-52L28-28 24-2M35-56L42-28 40-2", horse, 7),
        path(body, horse) + line("M-42-107Q-22-102-14-80", rider, 5) + circle(-52, -94, 2.4, INK),
        path("M-8-72L-6-112Q-14-138 6-142Q20-134 16-114L34-70 12-62 4-40H-8z", rider),
        skull(0, -124, 0.4) + line("M-4-102L-24-92", rider, 7) + line("M-26-92L-62-78", BRASS, 1.4),
    )


@dilemma
def horsemen_clamped() -> Iterator[str]:
    """The pale horse wears a wheel clamp, and the warden is still writing."""
    yield sky(darker(VERMILION, 0.35), centre=(170, 110), glow=VERMILION, horizon=186) + ground(184)
    yield place(_horseman(darker(VERMILION, 0.7), darker(VERMILION, 0.7)), 280, 184, 0.82)
    yield place(_horseman(darker(JADE, 0.2), INK), 246, 186, 0.92)
    yield place(_horseman(BRASS, INK), 204, 190, 1.0)
    yield line("M132 92L128 26", MANILA, 3) + path("M127 24Q166 8 190 34Q160 26 129 36z", STEEL)
    yield place(_horseman(PAPER, INK), 156, 196, 1.1)
    yield (
        path("M125 166L146 198H104z", BRASS, stroke=INK, width=2)
        + circle(125, 186, 6, INK)
        + rect(124, 183, 2, 6, BRASS)
    )
    yield sheet(96, 90, 0.3, turn=-30, colour=BRASS)
    yield line("M0 204H280M0 211H280", BRASS, 3)
    yield (
        line("M18 196V92", INK, 3)
        + circle(18, 80, 14, INDIGO, stroke=PAPER, width=3)
        + line("M9 71l18 18", PAPER, 3)
    )
    yield woman(52, 198, 0.84, arms="M-8-68L2-54 18-58M8-68L24-56") + circle(54, 129, 5.4, PAPER)
    yield (
        path("M45 126L44 116H61L60 123 67 127z", INK)
        + rect(45, 121, 15, 3, BRASS)
        + sheet(73, 146, 0.27, turn=16)
    )


@dilemma
def donated_years() -> Iterator[str]:
    """A young man in the top of an hourglass runs out, grain by grain, over the town."""
    yield sky(darker(INDIGO, 0.6), centre=(140, 116)) + ground(196)
    glass = "M88 30H192Q200 92 146 118Q198 138 194 192H86Q82 138 134 118Q80 92 88 30z"
    yield within(
        path(glass, darker(VERMILION, 0.1)),
        halftone(80, 30, 120, 60, darker(VERMILION, 0.55), 5, up=True),
        bust(140, 112, 0.72, hat=False) + path("M128 52Q130 38 146 42l8-4-2 14z", INK),
        halftone(84, 76, 114, 28, BRASS, 4, weight=0.62) + rect(84, 102, 114, 17, BRASS),
        rect(80, 119, 120, 80, darker(INDIGO, 0.15)),
        path("M84 192Q120 180 140 158Q160 180 196 192z", BRASS),
        line("M140 118V160", BRASS, 3, dash="0.1 5"),
        house(106, 192, 0.62, INK, INK, PAPER) + house(174, 192, 0.7, INK, INK, PAPER),
        house(130, 193, 0.5, INK, INK, PAPER) + house(151, 193, 0.42, INK, INK, PAPER),
    )
    yield line("M162 84L174 70 174 58", INK, 7) + hand(174, 58, 0.26, turn=8, sleeve=NONE)
    yield line(glass, PAPER, 2.4) + line(
        "M97 42Q97 66 108 82M98 168Q102 150 114 142", PAPER, 2.6, opacity=0.7
    )
    yield mirrored(line("M74 30V192", BRASS, 5) + join(circle(74, y, 6, BRASS) for y in (60, 112, 164)), 140)
    yield rect(62, 21, 156, 11, BRASS, 4) + rect(62, 190, 156, 11, BRASS, 4)
    yield clerk(250, 200, 0.66, PAPER, pose="carry", flip=True, glasses=INK) + sheet(229, 160, 0.28, turn=-12)


@dilemma
def last_cellist() -> Iterator[str]:
    """One cello keeps a circle of colour, with a cradle in it, open in the silence."""
    yield rect(0, 0, WIDTH, HEIGHT, NIGHT) + skyline(
        280, 188, darker(SLATE, 0.65), height=120, seed=3, windows=NIGHT
    )
    yield join(
        ring(140, 122, radius, BRASS, 1.4, opacity=alpha) for radius, alpha in ((101, 0.7), (109, 0.35))
    )
    yield within(
        circle(140, 122, 94, BRASS),
        rings(122, 130, lighter(BRASS, 0.3), gap=20, reach=130),
        halftone(44, 130, 190, 58, VERMILION, 5),
        rect(40, 186, 200, 40, darker(VERMILION, 0.45)),
    )
    for x, y, turn in ((24, 62, 118), (258, 56, -120), (8, 150, 76), (274, 150, -80)):
        yield hand(x, y, 0.68, SLATE, turn=turn, flip=x > 140, sleeve=darker(SLATE, 0.6))
    yield line("M82 128V188M82 158h20", WOOD, 4)
    yield path("M88 158Q82 108 104 98Q122 98 122 130L146 150 150 188H94z", INK)
    yield (
        circle(111, 85, 11, PAPER) + path("M99 92Q92 68 120 75Q108 80 106 94z", INK) + circle(96, 76, 7, INK)
    )
    yield line("M112 86q3 2 6 0", INK, 1.2)
    waist = "M0-38Q20-38 18-20Q10-12 13-4Q28 6 23 22Q18 36 0 36z"
    cello = mirrored(path(waist, VERMILION) + line("M9-4q-3 8 2 16", INK, 1.6)) + rect(
        -1, -38, 2, 74, VERMILION
    )
    cello += line("M0-76V-6M0 20V30", INK, 5) + line("M0 34V46M-6 12H6", INK, 2) + circle(0, -79, 5, INK)
    yield place(cello + line("M0-70V20", PAPER, 0.8), 134, 146, turn=-2)
    yield line("M116 104L142 104", INK, 6) + circle(135, 99, 4, PAPER)
    yield (
        line("M96 112L84 138 104 152", INK, 7)
        + line("M100 154L170 142", PAPER, 2)
        + circle(106, 152, 4, PAPER)
    )
    yield circle(192, 156, 6, PAPER) + path("M174 160H200V142Q216 144 215 162Q212 178 194 178T174 160z", INK)
    yield line("M176 182Q194 192 214 182M186 177v8m18-8v8", INK, 2.6)
    yield quaver(160, 76, 1.2, turn=8) + quaver(184, 98, 1.05, turn=14) + quaver(198, 126, 0.85, turn=20)


def _goose(neck: float) -> str:
    """Facing right, feet on the origin, with a neck `neck` long."""
    top = -40 - neck
    return join(
        line("M-4-16V0h8M5-16V0h8", VERMILION, 2.6),
        line(f"M14-34Q20 {top + 18} 13 {top}", PAPER, 9),
        path("M-36-44Q-14-38 6-44Q26-42 22-26Q16-10-8-14Q-28-18-36-44z", PAPER),
        path("M-24-35Q-4-40 8-32Q-6-16-24-35z", STEEL),
        ellipse(16, top, 8.5, 6.5, PAPER) + path(f"M22 {top - 4}l15 5-15 4z", VERMILION),
        circle(17, top - 1.5, 1.6, INK),
    )


@dilemma
def south_withdrawn() -> Iterator[str]:
    """Geese with luggage at the enquiries window, under a compass with no south."""
    yield sky(darker(INDIGO, 0.45), glow=darker(INDIGO, 0.05), horizon=190)
    yield circle(78, 66, 44, BRASS) + clip(
        circle(78, 66, 44, INK), halftone(32, 70, 92, 42, darker(BRASS), 5)
    )
    bird = path("M-9-4Q-3-6 0-1Q3-6 9-4Q3-2 0 4Q-3-2-9-4z", INK)
    query = [polar(78, 53, 19, angle) for angle in range(180, 420, 46)] + [(78, 75), (78, 83), (78, 99)]
    yield join(place(bird, x, y, 0.95) for x, y in query)
    yield rect(176, 0, 104, 200, darker(VERMILION, 0.45)) + halftone(178, 130, 104, 62, INK)
    yield path("M188 140V108a36 26 0 0 1 72 0V140z", BRASS) + bust(228, 140, 0.5)
    yield line("M188 140V108a36 26 0 0 1 72 0V140", INK, 3) + rect(168, 138, 104, 6, MANILA)
    yield path(arc(224, 50, 27, 140, 400) + "l-9-7-7 6-6-8-8 8-5-5z", PAPER, stroke=BRASS, width=3.4)
    yield (
        path("M224 26l5 22h-10z", VERMILION)
        + path("M202 48l22-4 22 4-22 4z", INK)
        + circle(224, 48, 3, BRASS)
    )
    yield ground(190)
    yield join(place(_goose(n), x, 188, 0.62, opacity=0.45) for x, n in ((6, 40), (50, 52), (98, 44)))
    yield place(_goose(30), 20, 198, 0.9) + place(_goose(36), 78, 198, 0.95) + bowler(92, 122, 0.4)
    yield place(_goose(38), 146, 198, 1.18) + sheet(192, 115, 0.3, turn=60)
    for x, colour in ((44, JADE), (104, BRASS)):
        yield rect(x - 4, 182, 24, 17, colour, 2) + line(f"M{x + 4} 182v-4h8v4", colour, 2)
