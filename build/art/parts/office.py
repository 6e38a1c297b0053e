"""Furniture and stationery."""

import math
import random

from art.inks import INK, MANILA, PAPER, VERMILION, darker, lighter
from art.svg import NONE, circle, join, line, path, place, polar, rect


def paper_pile(x: float, y: float, w: float, count: int, seed: int = 1, colour: str = PAPER) -> str:
    """A wavering stack centred on x and standing on y, 6.5 tall for each of `count` files."""
    chance = random.Random(seed)
    return join(
        place(
            rect(-w / 2, 0, w, 6.5, colour if chance.random() < 0.75 else MANILA, stroke=INK, width=1.1),
            x + chance.uniform(-3, 3) + 5 * math.sin(level / 4 + seed),
            y - (level + 1) * 6.5,
            turn=chance.uniform(-3, 3),
        )
        for level in range(count)
    )


def sheet(
    x: float, y: float, scale: float = 1, *, turn: float = 0, colour: str = PAPER, ink: str = INK
) -> str:
    """A typed page, 40 by 52, centred."""
    page = rect(-20, -26, 40, 52, colour, 1.5, stroke=ink, width=1.1)
    return place(page + line("M-13-16h26m-26 8h26m-26 8h26m-26 8h15", ink, 2), x, y, scale, turn=turn)


def folder(x: float, y: float, scale: float = 1, *, turn: float = 0, colour: str = MANILA) -> str:
    """A tabbed folder, 64 by 50, centred."""
    body = join(
        path("M-32 22V-25h22l5 6H32V22z", darker(colour, 0.25), stroke=INK, width=1.1),
        rect(-27, -17, 55, 20, PAPER),
        rect(-32, -12, 64, 37, colour, 2, stroke=INK, width=1.1),
    )
    return place(body, x, y, scale, turn=turn)


def desk(x: float, y: float, w: float = 120, h: float = 48, colour: str = INK, trim: str = MANILA) -> str:
    """A pedestal desk from the front, centred on x, with its top at y."""
    pedestal = w * 0.27
    parts = [rect(x - w / 2, y, w, 13, colour)]
    for left in (x - w / 2, x + w / 2 - pedestal):
        parts.append(rect(left, y, pedestal, h, colour))
        for drawer in range(int((h - 8) / 13)):
            top = y + 9 + drawer * 13
            parts.append(rect(left + 4, top, pedestal - 8, 10, NONE, 1, stroke=trim, width=0.9))
            parts.append(circle(left + pedestal / 2, top + 5, 1.4, trim))
    return join(parts, rect(x - w / 2 - 4, y, w + 8, 5, trim, 1))


def telephone(x: float, y: float, scale: float = 1, colour: str = VERMILION, *, turn: float = 0) -> str:
    """A dial telephone 136 wide, reaching 42 above x, y and 54 below."""
    body = join(
        path("M-34-12H34L54 40Q56 50 44 50H-44Q-56 50-54 40z", darker(colour, 0.15)),
        rect(-52, 46, 104, 8, INK, 3),
        rect(-24, -26, 8, 16, INK) + rect(16, -26, 8, 16, INK),
        path("M-68-10Q-70-42 0-42T68-10Q54-2 38-10L34-24H-34L-38-10Q-54-2-68-10z", colour),
        line("M-48-30Q-24-38 10-36", lighter(colour, 0.5), 3),
        circle(0, 18, 25, PAPER),
        (circle(*polar(0, 18, 18, 69 + hole * 33), 3.7, INK) for hole in range(9)),
        circle(0, 18, 9, colour),
    )
    return place(body, x, y, scale, turn=turn)
