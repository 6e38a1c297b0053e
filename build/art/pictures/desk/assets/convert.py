"""Assets that turn files and habits into something to spend."""

from collections.abc import Iterator

from art.inks import (
    BRASS,
    CARD,
    INDIGO,
    INK,
    JADE,
    MANILA,
    PAPER,
    STEEL,
    VERMILION,
    VIOLET,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from art.parts import (
    cloud,
    eye,
    glyph,
    paper_pile,
    sheet,
    sparkle,
    telephone,
    tentacle,
)
from art.pictures.desk.assets.tile import BLUE, GOLD, GREEN, GREY, PURPLE, RED, asset
from art.pictures.desk.bills.motifs import (
    ICE,
    drop,
    outlined,
)
from art.pictures.desk.early.props import heart
from art.pictures.desk.endings.props import scatter
from art.pictures.desk.middle.scenery import (
    coin,
    skull,
)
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


@asset(GREEN)
def pulp_mill() -> Iterator[str]:
    yield rect(-33, -28, 10, 30, INK) + rect(-33, -23, 10, 4, VERMILION) + cloud(-12, -22, 0.3)
    yield path("M-38 29V-4L-18-15V-4L2-15V-4L22-15V29z", INK) + join(
        rect(x, 2, 8, 9, BRASS) for x in (-32, -19, -6)
    )
    yield outlined("M22 31H-22V22H22z", PAPER) + circle(22, 12, 19, PAPER, stroke=INK, width=1.3)
    yield ring(22, 12, 12, MANILA, 2) + circle(22, 12, 5, VERMILION)


@asset(GOLD)
def hotline() -> Iterator[str]:
    yield telephone(0, -1, 0.56) + mirrored(line("M33-26l6-5M41-18l6-2", PAPER, 2.6))


@asset(BLUE)
def gift_shop() -> Iterator[str]:
    """A snow globe."""
    yield within(
        circle(0, -6, 26, ICE),
        ellipse(0, 18, 26, 9, CARD),
        tentacle(-2, 16, -95, 52, 14, 7, VIOLET, PAPER),
        (circle(x - 24, y - 30, 1.5, WHITE) for x, y in scatter(16, 48, 40, 2)),
    )
    yield (
        ring(0, -6, 26, INK, 1.4) + outlined("M-20 16H20L26 31H-26z", VERMILION) + rect(-9, 21, 18, 5, BRASS)
    )
    yield line("M20 18Q32 16 33 6", INK, 1.2) + place(
        outlined("M0 0L7-6V-22H-7V-6z", MANILA) + coin(0, -13, 4.5), 32, 9, turn=16
    )


@asset(RED)
def cuttings_book() -> Iterator[str]:
    yield rect(-41, -23, 82, 52, INK, 3) + mirrored(outlined("M0-22Q18-30 38-25V23Q18 19 0 26z", MANILA))
    yield sheet(-20, -1, 0.66, turn=-8) + heart(-12, 13, 0.7) + sheet(22, -12, 0.4, turn=80)
    blade = outlined("M-3 4L8-28 4 6z", STEEL) + ring(-5, 15, 6.5, INK, 3.6) + line("M0 2L-3 8", INK, 3.6)
    yield place(mirrored(blade), 22, 10, turn=-30)


@asset(PURPLE)
def expense_account() -> Iterator[str]:
    card = within(
        rect(-36, -23, 72, 46, BRASS, 5), rect(-36, -15, 72, 9, INK), line("M-28 15H10", INK, 3, dash="6 5")
    )
    yield place(
        card + outlined("M-29-2h14v10h-14z", PAPER) + eye(22, 6, 11),
        turn=-11,
    )
    yield sparkle(34, -26, 8) + sparkle(-38, 22, 5)


@asset(GREEN)
def ink_squid() -> Iterator[str]:
    yield path("M-34 30q-8-8 4-10q6-8 18-2h26q14-6 18 2q14 4 2 10z", INK) + drop(36, 4, 1) + drop(-37, 2, 0.8)
    yield mirrored(tentacle(9, 8, 30, 42, 9, -6, VERMILION, PAPER) + tentacle(4, 8, 76, 30, 8, -4, VERMILION))
    yield outlined("M0-33L21-15 12-13Q18 2 13 12H-13Q-18 2-12-13L-21-15z", VERMILION)
    yield mirrored(circle(7, 1, 6.5, PAPER, stroke=INK, width=1) + circle(7, 1, 2.4, INK))


@asset(BLUE)
def slush_fund() -> Iterator[str]:
    """A piggy bank in dark glasses."""
    pink = lighter(VERMILION, 0.5)
    yield coin(-4, -23, 9) + line("M-30 2q-10 0-8-7t4 3", pink, 2.6) + line("M-16 20v8M12 20v8", pink, 9)
    yield ellipse(-2, 5, 30, 21, pink, stroke=INK, width=1.3) + outlined("M8-12L17-24 22-8z", VERMILION)
    yield rect(25, 1, 12, 14, VERMILION, 4, stroke=INK, width=1.3) + line("M-12-12H3", INK, 3)
    yield path("M0-5H32Q32 4 25 3L20-1Q19 7 12 7T4-2z", INK) + line("M14 16q5 2 9-1", INK, 1.5)


@asset(PURPLE)
def soapbox() -> Iterator[str]:
    yield outlined("M-29 4H29V31H-29z", BRASS) + line("M-29 13H29M-29 22H29M-22 4V31M22 4V31", WOOD, 1.6)
    yield glyph("pr", 0, -14, 42) + line("M27-26l9-4M29-17h11M28-8l9 4", PAPER, 2.6)
    yield from (
        circle(x, y, r, ICE, stroke=INK, width=1)
        for x, y, r in ((-33, -4, 6), (-29, -19, 4), (-38, -26, 2.6))
    )


@asset(GOLD)
def salvage_drive() -> Iterator[str]:
    yield paper_pile(-12, 12, 36, 6, 3) + line("M-12-26V10", VERMILION, 2.6)
    yield outlined("M-38 4H14L10 21H-34z", VERMILION) + line("M12 12L22 6", INK, 2.6)
    yield from (circle(x, 24, 7.5, INK) + circle(x, 24, 2.4, PAPER) for x in (-25, 1))
    yield (
        line("M26 18v13M34 18v13", INK, 4)
        + rect(21, -2, 18, 22, darker(JADE, 0.3), 4)
        + path("M23-2H37L30 9z", VERMILION)
    )
    yield (
        circle(30, -11, 10, INK)
        + mirrored(circle(26, -10, 3.4, PAPER), 30)
        + path("M13-15H41Q41-26 30-26T20-19z", VERMILION)
    )


@asset(GREEN)
def pension_fund() -> Iterator[str]:
    """A nest egg that nobody has come for."""
    yield outlined("M0-31C16-31 23-6 22 4Q20 24 0 24T-22 4C-23-6-16-31 0-31z", lighter(BRASS, 0.1))
    yield skull(0, -7, 0.52) + line("M-14-12q2-9 7-13", CARD, 2.4)
    yield outlined("M-37 8Q0 20 37 8Q32 32 0 32T-37 8z", WOOD) + line(
        "M-41 12L-8 24M-24 24L14 18M4 27L41 12M-38 5l14 9", MANILA, 1.6
    )


@asset(GREY)
def second_ledger() -> Iterator[str]:
    for x, turn, cover in ((-17, -10, VERMILION), (17, 10, INK)):
        book = rect(-17, -23, 38, 50, PAPER, 3, stroke=INK, width=1.2) + rect(
            -20, -27, 38, 50, cover, 3, stroke=INK, width=1.2
        )
        yield place(
            book + line("M-14-26V22", BRASS, 1.6) + rect(-8, -19, 20, 9, PAPER) + coin(2, 6, 8),
            x,
            0,
            turn=turn,
        )


@asset(RED)
def twin_stamp() -> Iterator[str]:
    stamp = join(
        outlined("M-5-10H5Q2 6 9 10H-9Q-2 6-5-10z", BRASS),
        circle(0, -17, 12, BRASS, stroke=INK, width=1.3) + eye(0, -17, 9, INDIGO),
        outlined("M-18 21V14q0-5 5-5H13q5 0 5 5V21z", PAPER) + rect(-16, 21, 32, 6, INK),
    )
    yield mirrored(place(stamp, 21, 1, turn=8))
