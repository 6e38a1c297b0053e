"""Grounds and motifs that the protocols and wares share."""

from collections.abc import Callable

from art.inks import BRASS, INK, PAPER, STEEL, VERMILION, darker, lighter
from art.parts import backdrop, halftone, rings
from art.registry import BILL, Painter, picture
from art.svg import Point, circle, join, line, path, place, rect

ICE = "#c9e0e8"
OCHRE = darker(BRASS, 0.14)


def protocol(name: str) -> Callable[[Painter], Painter]:
    return picture(f"desk/protocols/{name}", BILL, scale=3)


def ware(name: str) -> Callable[[Painter], Painter]:
    return picture(f"desk/wares/{name}", BILL, scale=3)


def ground(colour: str, centre: Point = (97, 56), floor: float | None = None) -> str:
    boards = "" if floor is None else rect(0, floor, BILL[0], BILL[1] - floor, darker(colour, 0.72))
    return backdrop(BILL, colour, centre) + boards


def punitive_ground(centre: Point = (97, 60), floor: float = 94) -> str:
    return join(
        rect(0, 0, *BILL, darker(VERMILION, 0.42)),
        rings(*centre, darker(VERMILION, 0.3)),
        halftone(0, -2, BILL[0], 44, INK, 5, up=True, weight=0.42),
        rect(0, floor, BILL[0], BILL[1] - floor, INK),
    )


def outlined(data: str, fill: str) -> str:
    return path(data, fill, stroke=INK, width=1.3)


def arrow(x: float, y: float, turn: float = 0, scale: float = 1, colour: str = PAPER) -> str:
    return place(outlined("M-15-5H1V-13L17 0 1 13V5H-15z", colour), x, y, scale, turn=turn)


def drop(x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    return place(path("M0-8C2-4 5-1 5 3a5 5 0 0 1-10 0C-5-1-2-4 0-8z", colour), x, y, scale)


def bowler(x: float, y: float, scale: float = 1, turn: float = 0, band: str = VERMILION) -> str:
    """A hat with the middle of its brim on x, y."""
    crown = path("M-11 0Q-12-16 0-16T11 0z", INK) + rect(-11, -5, 22, 3, band)
    return place(crown + line("M-17-1Q0 2 17-1", INK, 3), x, y, scale, turn=turn)


def candle(x: float, y: float, height: float = 14) -> str:
    stick = rect(x - 2.5, y - height, 5, height, PAPER, 1, stroke=INK, width=0.8)
    flame = y - height - 5
    return circle(x, flame, 7, BRASS, opacity=0.3) + stick + drop(x, flame, 0.55, lighter(BRASS))


def icicles(x: float, y: float, count: int, length: float = 12) -> str:
    spikes = (
        f"l3 {length * (0.4 + index * 7 % 5 / 6):.1f}L{x + 6 * index + 6} {y}" for index in range(count)
    )
    return path(f"M{x} {y - 2}v2{join(spikes)}v-2z", ICE)


def snowflake(x: float, y: float, scale: float = 1) -> str:
    arm = line("M0-9V9M-3-8L0-5 3-8M-3 8L0 5 3 8", ICE, 1.3)
    return join(place(arm, x, y, scale, turn=turn) for turn in (0, 60, 120))


def padlock(x: float, y: float, scale: float = 1) -> str:
    shackle = "M-7-6v-7a7 7 0 0 1 14 0v7"
    body = join(
        line(shackle, INK, 6) + line(shackle, STEEL, 3.4),
        rect(-12, -8, 24, 20, BRASS, 3, stroke=INK, width=1.3),
        circle(0, 0, 3, INK) + path("M-1 0h2l2 8h-6z", INK),
    )
    return place(body, x, y, scale)
