"""People in the provinces who stepped forward."""

from collections.abc import Iterator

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
from art.parts import (
    clerk,
    eye,
    halftone,
    hand,
    skyline,
    stars,
    tentacle,
)
from art.pictures.desk.bills.motifs import (
    outlined,
)
from art.pictures.desk.early.props import chair, face, heart
from art.pictures.desk.endings.props import scatter, tree
from art.pictures.desk.middle.scenery import (
    dilemma,
    ground,
    house,
    sky,
    woman,
)
from art.svg import (
    NONE,
    circle,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    within,
)


@dilemma
def admission_of_fault() -> Iterator[str]:
    """One hand up, under the swarm. The management has stepped back."""
    yield sky(darker(BRASS, 0.15), centre=(170, 130), glow=MANILA, horizon=196) + ground(196)
    locust = (
        ellipse(0, 0, 12, 3.6, INK)
        + circle(12, -1, 4, INK)
        + circle(13, -2, 1.4, VERMILION)
        + path("M6-2L-12-14-14-6z", PAPER)
        + line("M0 0L-8-7-12 8M6 2l2 6M14-4l6-6", INK, 1.3)
    )
    yield from (place(locust, x, y + 8, 0.5 + y / 130, turn=24) for x, y in scatter(46, 280, 62, 4))
    yield place(locust, 238, 100, 2.3, turn=-24, flip=True)
    yield from (clerk(x, 198, 0.82, darker(BRASS, 0.6), flip=True) for x in (14, 40, 66))
    yield (
        woman(160, 204, 1.12, darker(INDIGO, 0.2), arms="M-8-68L-22-54M8-68L17-82 18-102")
        + path("M153 146h15l6 32h-27z", PAPER)
        + path("M150 108q10-14 20-1z", VERMILION)
    )
    yield (
        line("M136 122L130 194", WOOD, 3)
        + line("M130 192l-9 12M130 192l-2 13M130 192l6 12", PAPER, 3.4)
        + outlined("M188 184h24l-3 22h-18z", STEEL)
    )


@dilemma
def wiped_witness() -> Iterator[str]:
    """The wedding photograph has been half rubbed out. She is waiting to be introduced."""
    yield sky(darker(VIOLET, 0.15), centre=(110, 70), glow=lighter(VIOLET, 0.4), horizon=200) + ground(202)
    couple = (
        clerk(88, 112, 0.82, tie=VERMILION, glasses=PAPER)
        + woman(126, 112, 0.8, VERMILION, flip=True)
        + heart(107, 36, 0.6)
    )
    yield within(
        rect(56, 20, 104, 92, MANILA), couple, line("M116 58l34-26-32 46 36-24-34 44 34-20-22 30", PAPER, 11)
    ) + rect(56, 20, 104, 92, NONE, stroke=BRASS, width=6)
    yield place(
        outlined("M-24-12H24V12H-24z", lighter(VERMILION, 0.4)) + outlined("M4-12H24V12H4z", INDIGO),
        168,
        70,
        turn=-36,
    ) + hand(208, 42, 0.6, turn=-124)
    yield from (circle(146 + x, 114 + y, 1.6, PAPER) for x, y in scatter(9, 20, 40, 2))
    yield (
        chair(74, 206, 0.9, WOOD)
        + clerk(74, 206, 0.9, pose="sit", hat=False, glasses=PAPER)
        + line("M68 132h12", PAPER, 4)
    )
    yield (
        woman(216, 206, 1, VERMILION, flip=True, arms="M8-68L18-54 32-56M-8-68L-12-46")
        + line("M184 150l-6-14", JADE, 2)
        + circle(177, 133, 5, PAPER)
        + circle(177, 133, 2, BRASS)
    )


@dilemma
def foster_cub() -> Iterator[str]:
    """A spoon, and a keeper in a home-made suit."""
    yield (
        sky(darker(JADE, 0.2), centre=(170, 130), glow=lighter(JADE, 0.4), horizon=190)
        + skyline(280, 192, darker(JADE, 0.4), height=40, seed=7)
        + ground(192)
    )
    yield (
        path("M-10 200V40Q10 0 66 14T128 110L120 200z", INK)
        + eye(76, 66, 30, BRASS, look=1, lid=darker(VIOLET, 0.3))
        + line("M72 108q20 14 38-4", PAPER, 2.4)
        + heart(150, 40, 1.2)
    )
    yield (
        line("M100 186Q190 226 246 184", INK, 20)
        + tentacle(244, 186, -44, 90, 20, -6, INK, VIOLET)
        + tentacle(110, 142, -10, 54, 18, -3, INK, VIOLET, wave=0.3)
    )
    yield (
        mirrored(tentacle(176, 176, 130, 40, 12, 5, VIOLET, PAPER), 196)
        + line("M189 176v20h-6M203 176v20h6", WOOD, 7)
        + outlined("M168 180V116a28 32 0 0 1 56 0V180z", VIOLET)
        + eye(196, 98, 12, BRASS)
    )
    yield (
        circle(196, 126, 16, INK)
        + place(face(), 196, 125, 0.52)
        + line("M192 133h8", INK, 1.2)
        + outlined("M182 144h28q0 24-14 24t-14-24z", PAPER)
        + line("M216 146V176", BRASS, 2, dash="2 3")
    )
    yield (
        line("M140 126L168 134", STEEL, 3.4)
        + ellipse(172, 134, 9, 4.4, STEEL)
        + ellipse(172, 131, 6, 3, JADE)
    )


@dilemma
def signal_box() -> Iterator[str]:
    """The points are set away from the lights."""
    yield (
        sky(darker(INDIGO, 0.3), centre=(216, 110), glow=lighter(INDIGO, 0.3), horizon=110)
        + stars(280, 70, 30, 6)
        + place(skyline(130, 0, height=44, seed=4), 40, 108)
        + ground(106, darker(JADE, 0.1), darker(JADE, 0.5))
    )
    for track, rail in (("M30 214Q112 180 106 108", SLATE), ("M10 218Q120 196 200 176", BRASS)):
        yield (
            path(track, NONE, stroke=WOOD, width=20, dash="3 7")
            + path(track, NONE, stroke=rail, width=12)
            + path(track, NONE, stroke=INK, width=7)
        )
    yield (
        outlined("M186 122H254V184H186z", VERMILION)
        + outlined("M180 72H260V124H180z", lighter(BRASS, 0.3))
        + path("M170 74L220 44 270 74z", INK)
        + clerk(234, 132, 0.58, pose="point", flip=True, glasses=PAPER)
        + line("M204 124L211 90", VERMILION, 3.4)
        + rect(178, 122, 84, 12, INK)
    )
    yield (
        tentacle(20, 140, -110, 80, 18, -6, INK, VIOLET)
        + tentacle(46, 140, -80, 70, 16, -6, INK, VIOLET)
        + path("M-10 130Q80 116 104 170L116 196-10 220z", INK, stroke=VIOLET, width=2)
        + eye(66, 158, 19, look=1)
    )
    yield path("M50 186" + "l5 11 5-13" * 6 + "z", PAPER)


@dilemma
def last_address() -> Iterator[str]:
    """A dune the height of the sky, and a woman sweeping the step."""
    yield sky(darker(VERMILION, 0.1), centre=(190, 130), glow=MANILA, horizon=190) + ground(
        188, JADE, darker(JADE, 0.6)
    )
    dune = path(
        "M0 30Q90-14 160 30Q186 54 166 72Q150 48 122 70Q84 110 118 190L130 220H0z",
        BRASS,
        stroke=INK,
        width=1.3,
    )
    yield within(
        dune,
        halftone(0, 70, 180, 150, darker(BRASS, 0.4), 5),
        line("M0 62Q70 14 140 36M0 100Q50 56 104 54", MANILA, 2.4),
    ) + eye(62, 104, 22, look=1, lid=darker(BRASS, 0.2))
    yield (
        place(house(0, 0, 0.6), 30, 176, turn=-28)
        + house(206, 192, 2, roof=INK, window=INDIGO)
        + line("M224 104q-6-8 0-14t0-14", PAPER, 2.4)
        + house(262, 190, 0.6, roof=INDIGO)
    )
    yield (
        woman(160, 204, 0.8, flip=True, arms="M8-68L20-52M-8-68L14-44")
        + circle(165, 133, 4, PAPER)
        + line("M150 152L134 196", WOOD, 2.6)
        + outlined("M130 192l9 3-1 12-17-5z", VERMILION)
        + tree(264, 214, 1.1, darker(JADE))
    )
