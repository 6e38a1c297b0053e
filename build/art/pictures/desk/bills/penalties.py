"""The protocols that punish a failed audit."""

from collections.abc import Iterator

from art.inks import BRASS, INK, MANILA, PAPER, STEEL, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, desk, eye, tentacle, token
from art.pictures.desk.bills.motifs import (
    ICE,
    bowler,
    drop,
    icicles,
    outlined,
    protocol,
    punitive_ground,
    snowflake,
)
from art.svg import NONE, circle, ellipse, join, line, path, place, rect, ring, within


@protocol("standing_inspection")
def standing_inspection() -> Iterator[str]:
    """The inspector is mostly lens."""
    yield punitive_ground((97, 30))
    yield (
        line("M124 28L178 15", INK, 12) + line("M124 28L178 15", MANILA, 9) + line("M124 28L142 24", BRASS, 8)
    )
    yield circle(97, 33, 29, VERMILION) + eye(97, 33, 27, BRASS) + ring(97, 33, 29, BRASS, 4.5)
    for x in (16, 39, 62, 132, 155, 178):
        yield clerk(x, 96, 0.5, MANILA, pose="cheer" if x == 155 else "stand", glasses=INK)
    yield clerk(97, 96, 0.29, PAPER, glasses=INK)
    yield drop(108, 72, 0.4, ICE) + drop(86, 74, 0.4, ICE)


@protocol("open_hearings")
def open_hearings() -> Iterator[str]:
    """The anomaly takes the oath in front of the public."""
    yield punitive_ground((97, 44))
    yield tentacle(126, 62, -62, 84, 13, 7, lighter(VIOLET, 0.1), PAPER)
    yield (
        path("M72 62C68 8 126 8 122 62z", lighter(VIOLET, 0.1))
        + eye(97, 39, 16)
        + bowler(99, 22, 0.95, 8, BRASS)
    )
    yield outlined("M62 62H132L127 104H67z", MANILA) + rect(57, 58, 80, 7, PAPER, 1, stroke=INK, width=1.2)
    yield path("M91 57h12l-6 5zM95 64h4l3 16-5 5-5-5z", VERMILION)
    for x, turn in ((62, 34), (75, 22)):
        yield place(
            line("M0 0V-14", STEEL, 2) + rect(-4, -24, 8, 12, STEEL, 4, stroke=INK, width=1), x, 58, turn=turn
        )
    for x, y in ((14, 116), (42, 124), (152, 124), (180, 116)):
        yield clerk(x, y, 0.62, MANILA, pose="cheer", glasses=INK, tie=VERMILION) + ellipse(
            x + 0.4, y - 47.5, 1.3, 1.6, INK
        )


@protocol("deferred_maintenance")
def deferred_maintenance() -> Iterator[str]:
    """A burst main, treated with a plaster and a bucket."""
    yield punitive_ground((104, 44))
    limb = lighter(VIOLET, 0.12)
    yield tentacle(108, 32, 36, 104, 15, -7, limb, PAPER) + tentacle(92, 32, 134, 84, 13, 7, limb, PAPER)
    yield outlined("M-2 16H78Q100 2 122 16H196V36H122Q100 48 78 36H-2z", STEEL) + line(
        "M0 21H72M128 21H194", PAPER, 2
    )
    for x in (26, 160):
        yield rect(x, 12, 9, 28, BRASS, 2, stroke=INK, width=1.2)
    yield path("M80 27l8-8 5 3 7-7 7 6 6-2 8 8-8 7-6-1-7 6-7-6-5 1z", INK) + eye(100, 27, 13, VIOLET)
    plaster = rect(-14, -4.5, 28, 9, MANILA, 4, stroke=INK, width=1) + rect(-4, -3, 8, 6, PAPER)
    yield place(plaster, 120, 22, turn=52)
    yield drop(101, 54, 0.7, limb) + drop(101, 68, 0.55, limb) + ellipse(104, 97, 34, 3.5, limb)
    yield outlined("M88 77H114L111 96H91z", STEEL) + ellipse(101, 77, 13, 2.6, limb, stroke=INK, width=1)
    yield outlined("M22 62H36L44 96H14z", BRASS) + line("M29 72v10M29 89v.1", INK, 3.5)


@protocol("frozen_budget")
def frozen_budget() -> Iterator[str]:
    """This year's allocation, as a snowman."""
    yield punitive_ground()
    yield line("M84 50L58 38m8 4l-4-10m4 10l-10 3M110 50L136 38m-8 4l4-10m-4 10l10 3", MANILA, 2.2)
    yield token("budget", 97, 80, 23) + token("budget", 97, 50, 17) + circle(97, 26, 12, PAPER)
    yield circle(93, 24, 1.6, INK) + circle(101, 24, 1.6, INK) + line("M93 33q4-3 8 0", INK, 1.2)
    yield (
        path("M97 26l15 3-15 1z", VERMILION)
        + bowler(96, 17, 0.8, -8, ICE)
        + line("M87 37H107l4 12", VERMILION, 4.5)
    )
    yield path("M0 90Q26 80 58 92T130 92 194 86V104H0z", ICE)
    yield snowflake(26, 26, 1.3) + snowflake(166, 24, 1) + snowflake(160, 64, 1.3) + snowflake(38, 66, 0.8)


@protocol("hiring_freeze")
def hiring_freeze() -> Iterator[str]:
    """The post has been vacant since the last ice age."""
    yield punitive_ground((97, 40))
    vacancy = "M68 62Q68 44 88 42a15 16 0 1 1 18 0Q126 44 126 62"
    yield path(vacancy, INK, opacity=0.55) + line(vacancy, PAPER, 1.8, dash="4 4")
    yield desk(97, 62, 124, 36, darker(MANILA, 0.5), MANILA)
    yield path("M30 63q2-8 16-6t30 1 36 0 34-2 18 7z", PAPER) + icicles(31, 65, 22, 16)
    yield place(token("staff", 0, 0, 11), 144, 46, turn=12) + line("M131 58L158 33", VERMILION, 3.5)
    yield line("M0 0L40 12M0 0L30 30M0 0L12 40M14 0Q10 3 13 4Q8 6 10 10Q5 9 4 13", ICE, 0.8)
    yield line("M30 0Q24 4 28 8Q19 12 21 21Q11 19 8 28Q4 24 0 29", ICE, 0.8)
    yield (
        line("M30 30V44", ICE, 0.7)
        + snowflake(30, 47, 0.6)
        + snowflake(174, 22, 1.1)
        + snowflake(180, 72, 0.7)
    )


@protocol("vendor_blacklist")
def vendor_blacklist() -> Iterator[str]:
    """Two of the three stalls have been redacted."""
    yield punitive_ground()
    for x in (8, 70, 132):
        yield rect(x, 28, 54, 66, MANILA, stroke=INK, width=1.2)
        yield within(
            rect(x + 5, 36, 44, 40, lighter(BRASS, 0.5)),
            clerk(x + 27, 112, 0.72, pose="cheer" if x == 70 else "stand", glasses=PAPER, tie=VERMILION),
        )
        yield join(
            path(
                f"M{x - 2 + stripe * 9.66} 18h9.700v13a4.8 4.8 0 0 1-9.7 0z",
                PAPER if stripe % 2 else VERMILION,
            )
            for stripe in range(6)
        )
        if x == 70:
            yield rect(x + 2, 75, 50, 4, darker(MANILA, 0.5)) + circle(
                x + 27, 86, 4, NONE, stroke=INK, width=1.4
            )
            continue
        for y, turn in ((49, -5), (64, 3), (80, -3)):
            yield place(rect(-31, -6, 62, 12, INK), x + 27, y, turn=turn)
