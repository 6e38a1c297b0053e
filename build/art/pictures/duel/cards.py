"""Arcana's cards and skills, and the three aids. Each is drawn about the middle of its picture."""

from collections.abc import Callable

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, WOOD, darker
from art.parts import backdrop, cloud, eye, hand, sparkle
from art.pictures.duel.furniture import coin, stone, wax
from art.registry import Painter, picture
from art.svg import arc, circle, ellipse, join, line, mirrored, path, place, rect, ring

SIZE = (150, 108)


def card(name: str, ink: str) -> Callable[[Painter], Painter]:
    def register(paint: Painter) -> Painter:
        on_ground = picture(f"duel/cards/{name}", SIZE, scale=2.5)
        return on_ground(lambda: backdrop(SIZE, darker(ink, 0.1)) + place(paint(), 75, 54))

    return register


def slate(x: float, y: float, radius: float = 18) -> str:
    return circle(x, y, radius + 1.8, PAPER) + stone(x, y, radius, white=False)


def shell(x: float, y: float, radius: float = 18) -> str:
    return stone(x, y, radius, white=True)


def ghost(x: float, y: float, radius: float = 16) -> str:
    return ring(x, y, radius, PAPER, 2, dash="4 6")


def crossing(x: float, y: float) -> str:
    return line(f"M{x - 46} {y}h92M{x} {y - 22}v44", PAPER, 2)


@card("wax", INDIGO)
def wax_stick() -> str:
    stick = place(rect(-7, -50, 14, 50, VERMILION, 3) + rect(-7, -36, 14, 6, BRASS), 6, -20, turn=50)
    return crossing(0, 24) + wax(0, 24, 20) + stick + path("M2-16q7 12 0 15q-7-3 0-15z", VERMILION)


@card("great_seal", INDIGO)
def great_seal() -> str:
    turtle = path("M-22-12Q-20-38 2-38T24-12z", BRASS) + line("M-20-18L-32-28", BRASS, 10)
    plates = line("M-12-14l4-11H10l5 11M-8-25l-3-8M10-25l4-8", darker(BRASS), 1.5) + circle(
        -34, -30, 1.5, INK
    )
    print_ = rect(-32, 26, 64, 20, VERMILION, 2) + line("M-24 32h18v8h-18M4 40v-8h20v8H13", PAPER, 2)
    return turtle + plates + rect(-30, -13, 60, 28, JADE, 3) + rect(-30, 9, 60, 6, darker(JADE)) + print_


@card("nudge", JADE)
def nudge() -> str:
    finger = line("M-46-2H-16", PAPER, 10) + rect(-66, -8, 30, 30, PAPER, 10) + rect(-90, -11, 26, 36, INK)
    return finger + slate(9, 0) + ghost(50, 0) + line("M2-30h26l-7-6m7 6l-7 6", BRASS, 3)


@card("skate", JADE)
def skate() -> str:
    blade = line("M8 24H48q9 0 9-9M18 12v12M38 12v12", PAPER, 3.5)
    scarf = path("M12-18Q-6-30-20-22L-14-14Q0-20 10-8z", VERMILION)
    return line("M4 27Q-60 34-56 10T-30 14T-72 40", PAPER, 1.6) + scarf + blade + slate(28, -6, 20)


@card("cats_paw", VERMILION)
def cats_paw() -> str:
    toes = join(
        circle(x, y, 8, PAPER) + circle(x, y + 1, 3.6, VERMILION) for x, y in ((-13, 6), (0, 12), (13, 6))
    )
    paw = line("M0-80V-6", INK, 34) + circle(0, -5, 18, PAPER) + toes + ellipse(0, -6, 8, 6, VERMILION)
    return place(paw, -20, -2, turn=-35) + shell(32, 20) + line("M52 2l8-7M57 16h10", PAPER, 2.5)


@card("gust", VERMILION)
def gust() -> str:
    wind = line("M-66-14H-12a12 12 0 1 0-12-12M-58 2H8M-66 18H-4a11 11 0 1 1-11 11", PAPER, 4.5)
    return wind + shell(40, -8) + place(path("M0 0q10-12 20 0q-10 10-20 0z", BRASS), 22, 26, turn=-20)


@card("magpie", JADE)
def magpie() -> str:
    body = path("M-70 26L-26 2Q-10-22 14-18Q22-34 34-22L50-16 34-10Q28 20-18 16z", INK)
    wing = path("M-14-4L-44-44Q-4-42 10-10z", INK) + path("M-12-12L-28-34Q-8-30 0-12z", PAPER)
    return (
        body
        + wing
        + path("M-12 12Q4-4 24 0Q12 16-12 12z", PAPER)
        + circle(28, -21, 2, PAPER)
        + shell(52, -3, 12)
    )


@card("recall", BRASS)
def recall() -> str:
    bowl = path("M-4 8H60Q62 44 28 44T-4 8z", WOOD) + ellipse(28, 8, 32, 7, darker(WOOD))
    return ghost(-46, 26) + line("M-46 4Q-40-36 0-32", PAPER, 3, dash="1 8") + bowl + slate(22, -20, 15)


@card("far_star", VIOLET)
def far_star() -> str:
    stars = sparkle(44, -24, 30, BRASS) + sparkle(-30, -32, 7) + sparkle(24, 30, 6)
    return line("M-44 24L44-24", PAPER, 2, dash="1 7") + stars + slate(-44, 24) + slate(44, -24, 9)


@card("echo", VIOLET)
def echo() -> str:
    waves = join(line(arc(-44, 0, radius, -32, 32), PAPER, 3.2) for radius in (31, 44, 57))
    return waves + slate(-44, 0) + slate(46, 0)


@card("mist", INDIGO)
def mist() -> str:
    return slate(4, -10, 22) + cloud(-22, 24, 1.1) + cloud(30, 30, 0.9, MANILA) + line("M-50 36H0", PAPER, 3)


@card("sea_fog", INDIGO)
def sea_fog() -> str:
    tower = path("M-11 40L-6-20H6L11 40z", PAPER) + path("M-7-8H7L8 4H-8z", VERMILION)
    lamp = rect(-7, -33, 14, 13, BRASS) + path("M-10-33L0-44 10-33z", INK)
    return tower + lamp + cloud(-42, 34, 1.2) + cloud(44, 28, 1.1) + cloud(0, 52, 1.4, MANILA)


@card("broom", BRASS)
def broom() -> str:
    straw = path("M-7 0H7L22 40H-22z", PAPER) + line("M-4 12L-11 39M0 12V39M4 12L11 39", WOOD, 1.2)
    brush = line("M0-70V0", INK, 6) + straw + rect(-9, 0, 18, 7, VERMILION, 2)
    return place(brush, 10, 0, turn=30) + wax(-48, 24, 12) + cloud(-44, -6, 0.5)


@card("old_manual", BRASS)
def old_manual() -> str:
    page = path("M0-28Q24-38 52-30V30Q24 22 0 32z", PAPER) + line("M14-22V18M27-24V16M40-24V16", WOOD, 1)
    leaves = mirrored(page + line("M8-14H47M8-2H47M8 10H47", WOOD, 1)) + line("M0-28V32", WOOD, 1.5)
    stones = join(circle(x, y, 5, INK) for x, y in ((14, 10), (27, -2), (40, -14), (-27, -2)))
    return rect(-57, -28, 114, 64, darker(INDIGO), 3) + leaves + stones + ring(-14, -14, 5, VERMILION, 2)


@card("toll", VERMILION)
def toll() -> str:
    return hand(-34, 22, 1.15, turn=80) + coin(18, -8, 13) + coin(42, -28, 13) + coin(-8, -32, 11)


@card("tea", JADE)
def tea() -> str:
    cup = path("M-32-2H32Q30 34 0 34T-32-2z", PAPER) + ellipse(0, -2, 32, 6, darker(BRASS, 0.2))
    steam = line("M-14-14q-8-9 0-16t0-14M14-14q-8-9 0-16t0-14", PAPER, 3)
    return ellipse(0, 36, 44, 6, INK) + cup + steam + line("M-24 14Q0 24 24 14", INDIGO, 3) + coin(0, -26, 8)


@card("ponder", INDIGO)
def ponder() -> str:
    glass = path("M-22-34H22Q22-8 3 0Q22 8 22 34H-22Q-22 8-3 0Q-22-8-22-34z", PAPER)
    grains = join(
        circle(x, y, 5, INK)
        for x, y in ((-6, -20), (6, -20), (0, -10), (-11, 27), (0, 27), (11, 27), (0, 15))
    )
    return glass + grains + line("M-28-37H28M-28 37H28", BRASS, 7) + sparkle(48, -18, 9) + sparkle(-48, 14, 7)


@card("ward", INDIGO)
def ward() -> str:
    rope = line("M-80-34Q0-2 80-34", MANILA, 8) + line("M-80-34Q0-2 80-34", WOOD, 3, dash="2 9")
    pepper = path("M-6 4Q-8 22 4 34Q8 18 6 4z", VERMILION) + rect(-6, 0, 12, 6, JADE, 2)
    charms = place(pepper, -42, -21) + rect(-7, -16, 14, 24, INK, 3) + place(pepper, 42, -21)
    return crossing(0, 34) + charms + rope


@card("pluck", JADE)
def pluck() -> str:
    sticks = "M70-58L-16-13M76-48L10 22"
    lifted = ellipse(-8, 42, 24, 5, INK, opacity=0.4) + shell(-8, 10, 20)
    return lifted + line(sticks, INK, 8) + line(sticks, BRASS, 5) + sparkle(-46, -12, 11) + sparkle(38, 30, 7)


@card("twin_step", VIOLET)
def twin_step() -> str:
    leap = line("M-62 8h16M-66 22h14", PAPER, 3) + ellipse(4, 42, 46, 5, INK, opacity=0.4)
    return (
        leap
        + slate(-20, 10, 20)
        + slate(28, -14, 20)
        + sparkle(52, -32, 12, BRASS)
        + sparkle(-28, -26, 7, BRASS)
    )


@card("undo", INDIGO)
def undo() -> str:
    turn_back = line(arc(0, 0, 40, 190, 500), PAPER, 6) + path("M-53-13L-27-9-43 12z", PAPER)
    return turn_back + slate(0, 0, 21) + sparkle(58, -30, 7, BRASS)


@card("hint", JADE)
def hint() -> str:
    glow = join(circle(0, 0, radius, BRASS, opacity=0.22) for radius in (52, 42))
    ribs = line("M0-26V26M-8-26Q-26 0-8 26M8-26Q26 0 8 26", darker(VERMILION), 1.6)
    body = ellipse(0, 0, 32, 27, VERMILION) + ellipse(0, 0, 17, 21, BRASS, opacity=0.85) + ribs
    caps = rect(-14, -31, 28, 7, INK, 2) + rect(-14, 24, 28, 7, INK, 2)
    cord = line("M0-60V-30", INK, 2.5) + line("M0 31v7M0 38l-4 11M0 38v12M0 38l4 11", BRASS, 2.2)
    return glow + cord + body + caps + sparkle(-54, -22, 8, PAPER) + sparkle(54, 20, 6, PAPER)


@card("threats", VIOLET)
def threats() -> str:
    mark = rect(-58, 4, 116, 42, VERMILION, 21, stroke=PAPER, width=2)
    return eye(0, -25, 30, BRASS) + mark + join(shell(x, 25, 16) for x in (-36, 0, 36))
