"""The endings that only a route can reach."""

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
from art.parts import (
    clerk,
    cloud,
    eye,
    halftone,
    paper_pile,
    rings,
    sheet,
    skyline,
    sparkle,
    stars,
    tentacle,
)
from art.pictures.desk.assets.tile import flame
from art.pictures.desk.bills.motifs import (
    ICE,
    candle,
    drop,
    outlined,
)
from art.pictures.desk.early.props import chair, face, key
from art.pictures.desk.endings.props import ending, lamp, scatter
from art.pictures.desk.marks import SHIELD
from art.pictures.desk.middle.scenery import (
    ground,
    house,
    sky,
    waves,
    woman,
)
from art.pictures.desk.routes import chain, crown, gold_mask
from art.registry import DILEMMA
from art.svg import (
    circle,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    rect,
    ring,
    within,
)


@ending("full_handover")
def full_handover() -> Iterator[str]:
    """The shield stays on the gate. The Director goes home arm in arm."""
    yield (
        sky(INDIGO, centre=(204, 150), glow=lighter(BRASS, 0.3), horizon=172)
        + stars(280, 70, 30, 2)
        + cloud(226, 56, 0.7)
    )
    yield skyline(280, 178, lighter(INDIGO, 0.1), height=26, seed=8, windows=PAPER) + ground(
        176, darker(JADE, 0.4), INK
    )
    yield (
        path("M40 186H104L280 196V220H96z", MANILA)
        + rect(0, 26, 132, 160, darker(SLATE, 0.4))
        + rect(0, 18, 140, 10, INK)
    )
    yield from (rect(x, 6, 14, 14, INK) for x in range(2, 140, 24))
    yield path("M22 186V92a46 46 0 0 1 92 0V186z", INK, stroke=BRASS, width=3) + line(
        "M68 46V186", SLATE, 1.4
    )
    lid = line("M-24-8Q0 14 24-8M0 4v11M-12 1l-5 10M12 1l5 10", INK, 4)
    yield place(path(SHIELD, STEEL, stroke=BRASS, width=7) + lid, 68, 102, 0.8)
    yield from (key(x, 162, 0.32) + rect(x - 3, 174, 6, 7, PAPER) for x in (36, 52, 68, 84, 100))
    yield clerk(128, 194, 0.62, INDIGO, pose="carry", glasses=PAPER) + sheet(151, 156, 0.3, turn=10)
    yield clerk(204, 208, 1.05, pose="walk", glasses=PAPER, tie=VERMILION)
    yield woman(238, 208, 1, VERMILION, arms="M-8-68L-14-54-24-58M8-68L14-46")


@ending("chain_released")
def chain_released() -> Iterator[str]:
    """The jars stand open, and the smallest has the flame."""
    yield rect(0, 0, *DILEMMA, NIGHT) + rings(224, 48, darker(VIOLET, 0.62), gap=20) + stars(280, 220, 40, 5)
    yield from (circle(224, 48, radius, BRASS, opacity=0.2) for radius in (44, 31, 20))
    for x, y, scale in ((218, 76, 0.75), (180, 104, 0.9), (236, 140, 1.2), (158, 48, 1.05), (188, 172, 0.8)):
        legs = join(tentacle(dx, 2, 112 - dx * 3, 30, 7, 5, JADE) for dx in (-8, 0, 8))
        yield place(
            legs + path("M-14 4a14 17 0 0 1 28 0z", lighter(JADE, 0.2)) + eye(0, -4, 8, BRASS),
            x,
            y,
            scale,
            turn=28,
        )
    yield flame(225, 64, 1.05)
    yield within(
        path("M0 40H70L82 62 72 88 94 110 88 140 110 176H0z", darker(JADE, 0.4)),
        halftone(0, 40, 120, 90, INK, 4, up=True),
    )
    for y in (92, 136):
        yield rect(0, y, 70, 4, BRASS)
        yield from (
            rect(x, y - 24, 17, 24, lighter(JADE, 0.5), 4, stroke=INK, width=1)
            + line(f"M{x} {y - 28}l15-8", BRASS, 3.4)
            for x in (4, 26, 48)
        )
    yield path("M0 174H150L136 190 108 196 84 214 50 206 0 220z", SLATE) + rect(0, 172, 150, 5, MANILA)
    yield (
        clerk(106, 173, 1, PAPER, pose="point", hat=False, glasses=INK)
        + chain((146, 112), (154, 196))
        + chain((20, 168), (86, 168))
    )


@ending("last_footnote")
def last_footnote() -> Iterator[str]:
    """The page has a picture of the Director writing on the page."""

    def spread(inset: str) -> str:
        pages = rect(16, 20, 248, 172, darker(VERMILION, 0.3), 5) + mirrored(
            outlined("M140 28Q84 8 24 20V182Q84 172 140 188z", PAPER), 140
        )
        text = join(line(f"M36 {y}q46-7 92 4", INK, 2.4, dash="16 5 8 5 24 5") for y in range(40, 150, 12))
        note = (
            line("M36 154h34M152 154h34", INK, 1.2)
            + sparkle(156, 165, 5, VERMILION)
            + line("M164 166q6-8 8 0t8-1t10 0", VERMILION, 1.6)
        )
        plate = within(rect(150, 42, 98, 84, darker(INDIGO, 0.4)), place(inset, 150, 45, 0.35))
        return (
            pages
            + text
            + note
            + plate
            + ring(199, 84, 56, JADE, 7)
            + ring(199, 84, 56, BRASS, 2.4, dash="3 5")
        )

    head = outlined("M186 21Q204 14 216 25L203 28 213 35Q196 39 186 34z", JADE) + circle(197, 24, 2, BRASS)
    writer = clerk(232, 216, 0.8, pose="point", flip=True, glasses=PAPER, tie=VERMILION) + line(
        "M191 166L208 156", BRASS, 2.4
    )
    scene = ""
    for _ in range(4):
        scene = spread(scene) + head + rect(0, 208, 280, 12, INK) + writer + lamp(44, 209, 0.8)
    yield sky(darker(INDIGO, 0.4), centre=(140, 110), glow=INDIGO, horizon=210) + scene


@ending("masquerade_closed")
def masquerade_closed() -> Iterator[str]:
    """The mask is off, and the chairs are going up."""
    yield sky(darker(VERMILION, 0.6), centre=(130, 90)) + ground(178, darker(BRASS, 0.55), INK)
    yield path("M110 0H150L196 196H64z", BRASS, opacity=0.3) + ellipse(130, 196, 66, 13, BRASS)
    yield path("M0 0H56Q46 80 10 110Q22 150 20 190H0z", darker(VERMILION, 0.15)) + line(
        "M36 0Q32 66 6 104M16 0Q16 60 2 100", darker(VERMILION, 0.5), 3
    )
    yield from (path(f"M{x} 0q28 24 56 0z", VERMILION, stroke=BRASS, width=2) for x in range(0, 280, 56))
    yield clerk(116, 198, 1.4, pose="carry", hat=False, tie=BRASS)
    hair = path("M-21-2Q-24-22-12-24L-17-4zM21-2Q24-22 12-24L17-4z", STEEL)
    yield place(
        face() + hair + line("M-5 16q5 3 10 0M-9-16h18M-14 6l4 2M14 6l-4 2", WOOD, 1.2), 116, 76, 0.66
    )
    yield gold_mask(168, 132, 0.4, 20)
    yield from (chair(252, 184 - level * 13, 0.8, MANILA, flip=True) for level in range(5))
    yield clerk(216, 186, 0.72, PAPER, pose="bow", flip=True, hat=False, glasses=INK)
    yield gold_mask(44, 204, 0.2, -70) + gold_mask(206, 206, 0.17, 60) + gold_mask(72, 182, 0.13, 110)
    yield from (rect(x, 184 + y, 3, 2, PAPER) for x, y in scatter(30, 280, 34, 3))


@ending("salvaged_crown")
def salvaged_crown() -> Iterator[str]:
    """It is several sizes too large, and is being lowered very carefully."""
    yield sky(darker(VIOLET, 0.15), centre=(140, 84), glow=lighter(VIOLET, 0.45), horizon=176) + stars(
        280, 90, 40, 7
    )
    yield path("M50 180C40-10 240-10 230 180z", darker(VIOLET, 0.72)) + mirrored(
        eye(104, 62, 19, BRASS, lid=darker(VIOLET, 0.5), look=0.5), 140
    )
    yield circle(140, 130, 44, lighter(VIOLET, 0.35))
    arm = "M14 196C-6 110 60 84 102 104"
    yield mirrored(
        line(arm, INK, 14)
        + line(arm, MANILA, 4, dash="0.1 10")
        + tentacle(96, 102, 20, 34, 13, 5, INK, wave=0),
        140,
    )
    yield (
        crown(140, 122, 1.2)
        + line("M114 122q-5 5 0 10t0 10M166 122q5 6 0 11t0 12", JADE, 3)
        + drop(122, 136, 0.5, ICE)
        + drop(158, 152, 0.5, ICE)
    )
    yield (
        place(house(0, 0, 0.8), 46, 190, turn=-22)
        + place(house(0, 0, 0.7), 238, 188, turn=26)
        + waves(178, darker(INDIGO, 0.4), lighter(VIOLET, 0.5))
    )
    yield paper_pile(140, 214, 56, 4, 3) + clerk(140, 189, 0.6, hat=False, glasses=PAPER, tie=VERMILION)
    yield waves(204, INK, VIOLET, shift=12) + join(candle(x, 208, 10) for x in (30, 62, 94, 186, 218, 250))
