"""Outdoor parts shared by the pictures of phases 2 and 3."""

import math

from art.inks import BRASS, INK, PAPER, VERMILION, darker, lighter
from art.parts import halftone, rings
from art.registry import DILEMMA, Painter, picture
from art.svg import Point, circle, ellipse, join, line, path, place, rect

WIDTH, HEIGHT = DILEMMA


def dilemma(paint: Painter) -> Painter:
    """Register a picture for the dilemma that the function is named after."""
    return picture(f"desk/dilemmas/{paint.__name__}", DILEMMA)(paint)


def sky(colour: str, *, centre: Point | None = None, glow: str | None = None, horizon: float = 180) -> str:
    """One ink that darkens overhead, with rings about `centre` and a `glow` along the horizon."""
    parts = [rect(0, 0, WIDTH, HEIGHT, colour)]
    if centre:
        parts.append(rings(*centre, lighter(colour, 0.11)))
    parts.append(halftone(0, 0, WIDTH, 90, darker(colour, 0.6), up=True, weight=0.46))
    if glow:
        parts.append(halftone(0, horizon - 76, WIDTH, 76, glow, weight=0.6))
        parts.append(rect(0, horizon - 2, WIDTH, HEIGHT, glow))
    return join(parts)


def ground(y: float, colour: str = INK, dots: str | None = None) -> str:
    shading = halftone(0, y + 2, WIDTH, HEIGHT - y + 4, dots, 5, weight=0.45) if dots else ""
    return rect(0, y, WIDTH, HEIGHT - y, colour) + shading


def waves(y: float, colour: str, crest: str | None = None, *, span: int = 28, shift: float = 0) -> str:
    """Scalloped water from y to the foot of the picture."""
    surface = f"M{shift - span} {y}" + f"q{span / 2} {span * 0.4} {span} 0" * (int(WIDTH / span) + 3)
    return path(f"{surface}V{HEIGHT}H{-span}z", colour) + (line(surface, crest, 1.6) if crest else "")


def house(
    x: float, y: float, scale: float = 1, wall: str = PAPER, roof: str = VERMILION, window: str = INK
) -> str:
    """A cottage 36 wide and 42 tall, standing on x, y."""
    body = join(
        rect(7, -41, 5, 13, roof),
        rect(-15, -25, 30, 25, wall),
        path("M-19-24L0-42 19-24z", roof),
        path("M-10-19h7v8h-7zM3-19h7v19h-7z", window),
    )
    return place(body, x, y, scale)


def woman(
    x: float,
    y: float,
    scale: float = 1,
    colour: str = INK,
    *,
    arms: str = "M-8-68L-13-44M8-68L13-44",
    flip: bool = False,
) -> str:
    """A figure in a skirt, 92 tall, facing right. `arms` is path data from shoulders at (±8, -68)."""
    body = join(
        line("M-5-22V-2h4M5-22V-2h5", colour, 4),
        path("M-3-77L-10-71-7-52-17-19H17L7-52 11-64 9-71 3-77z", colour),
        ellipse(1, -83, 6.5, 7.5, colour) + circle(-6, -88, 4.5, colour),
        line(arms, colour, 5),
    )
    return place(body, x, y, scale, flip=flip)


def ladder(foot: Point, top: Point, colour: str = INK, width: float = 14) -> str:
    length = math.dist(foot, top)
    rails = f"M0 {-width / 2}H{length:.1f}M0 {width / 2}H{length:.1f}"
    rungs = join(f"M{along} {-width / 2}v{width}" for along in range(6, int(length), round(width * 0.7)))
    heading = math.degrees(math.atan2(top[1] - foot[1], top[0] - foot[0]))
    return place(line(rails + rungs, colour, width / 6), *foot, turn=heading)


def bowler(x: float, y: float, scale: float = 1, colour: str = INK, *, turn: float = 0) -> str:
    """A hat 50 wide with its brim on x, y."""
    crown = path("M-17 0Q-19-24 0-24T17 0z", colour) + rect(-17, -7, 34, 4, VERMILION)
    return place(crown + line("M-25-2Q0 4 25-2", colour, 4), x, y, scale, turn=turn)


def top_hat(x: float, y: float, scale: float = 1, colour: str = INK, *, turn: float = 0) -> str:
    crown = path("M-15 0L-18-36H18L15 0z", colour) + rect(-15.5, -10, 31, 6, VERMILION)
    return place(crown + line("M-26-3Q0 4 26-3", colour, 4.5), x, y, scale, turn=turn)


def skull(x: float, y: float, scale: float = 1, *, turn: float = 0) -> str:
    """A skull 40 wide, centred between its eyes."""
    body = join(
        path("M-20-4Q-20-24 0-24T20-4Q20 10 12 13V23Q0 28-12 23V13Q-20 10-20-4z", PAPER),
        ellipse(-8.5, 0, 6, 6.5, INK) + ellipse(8.5, 0, 6, 6.5, INK) + path("M0 6l3 6h-6z", INK),
        line("M-11 18H11M-6 15v7M0 15v8M6 15v7", INK, 1.2),
    )
    return place(body, x, y, scale, turn=turn)


def coin(x: float, y: float, radius: float) -> str:
    face = circle(0, 0, 10, BRASS, stroke=INK, width=1.2) + rect(-3, -3, 6, 6, INK)
    return place(face + line("M-7-2A7 7 0 0 1-2-7", PAPER, 1.2), x, y, radius / 10)


def quaver(x: float, y: float, scale: float = 1, colour: str = INK, *, turn: float = 0) -> str:
    body = ellipse(0, 0, 5, 3.8, colour) + line("M4 0V-18Q6-12 11-10", colour, 2.2)
    return place(body, x, y, scale, turn=turn)
