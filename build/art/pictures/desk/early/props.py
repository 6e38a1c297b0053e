"""Grounds, people and props that these cards share."""

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, darker, lighter
from art.parts import halftone, rings
from art.registry import DILEMMA
from art.svg import Point, circle, ellipse, join, line, mirrored, path, place, rect, ring, within


def wall(colour: str, focus: Point | None = None) -> str:
    """A ground that darkens toward the top, ringed around `focus`."""
    bands = rings(*focus, lighter(colour, 0.14)) if focus else ""
    return rect(0, 0, *DILEMMA, colour) + bands + halftone(0, 0, 280, 96, darker(colour, 0.6), up=True)


def glow(horizon: float, colour: str, depth: float = 80) -> str:
    """Light that gathers down to the horizon, for silhouettes to stand against."""
    return halftone(0, horizon - depth, 280, depth + 2, colour, weight=0.6)


def floor(top: float, colour: str = INK, shade: str | None = None) -> str:
    dots = halftone(0, top + 4, 280, 220 - top, shade) if shade else ""
    return rect(0, top, 280, 220 - top, colour) + dots


def waves(level: float, colour: str, *, span: int = 28, shift: float = 0) -> str:
    """Scalloped water from `level` to the foot of the card."""
    crests = f"q{span / 2} {span * 0.42} {span} 0" * (280 // span + 3)
    return path(f"M{shift - span} {level}{crests}V220H{-span}z", colour)


def woman(x: float, y: float, scale: float = 1, colour: str = INK, *, arms: str, flip: bool = False) -> str:
    """A figure 95 tall facing right. `arms` is path data from the shoulders, at (-9, -68) and (9, -68)."""
    body = join(
        path("M-4-75L-11-71-8-52-17-20H17L8-52 11-71 4-75z", colour),
        line("M-5-22V-2h4M6-22V-2h5", colour, 4.5),
        ellipse(0, -82, 6.4, 7.6, colour) + circle(-6, -90, 4.6, colour),
        line(arms, colour, 5.2),
    )
    return place(body, x, y, scale, flip=flip)


def face(skin: str = PAPER, *, shut: bool = False) -> str:
    """A neck and a mouthless head, 40 by 50, centred. The mouth belongs at y = 15."""
    shade = darker(skin, 0.2)
    open_eye = ellipse(9, -1, 4.6, 3.2, PAPER, stroke=INK, width=1) + circle(9, -1, 2, INK)
    return join(
        path("M-8 16H8V34L0 40-8 34z", shade),
        mirrored(ellipse(20, 2, 3.5, 6, shade)),
        within(
            path("M-20-4Q-20-26 0-26T20-4Q20 18 8 24Q0 28-8 24Q-20 18-20-4z", skin),
            path("M14-28Q18 6 4 28H24V-28z", shade),
        ),
        mirrored(line("M5-1q4 4 9 0", INK, 1.5) if shut else open_eye),
        mirrored(line("M4-9L14-6.5", INK, 1.7)),
        line("M1 1L3 9H-1", darker(skin, 0.5), 1.2),
    )


def bowler(x: float, y: float, scale: float = 1, colour: str = INK, *, turn: float = 0) -> str:
    """A hat 40 wide, resting on x, y."""
    crown = path("M-13 0Q-15-20 0-20T13 0z", colour) + rect(-13, -6, 26, 4, VERMILION)
    return place(crown + line("M-19-2Q0 3 19-2", colour, 3.6), x, y, scale, turn=turn)


def chair(x: float, y: float, scale: float = 1, colour: str = INK, *, flip: bool = False) -> str:
    """A chair from the side that fits a seated clerk drawn with the same arguments."""
    return place(line("M-19-56L-15-19H14V-1M-15-19L-17-1", colour, 4), x, y, scale, flip=flip)


def envelope(x: float, y: float, scale: float = 1, *, turn: float = 0) -> str:
    cover = rect(-18, -12, 36, 24, PAPER, 1.5, stroke=INK, width=1) + line("M-17-11L0 3 17-11", INK, 1)
    return place(cover + heart(0, 3, 0.5), x, y, scale, turn=turn)


def heart(x: float, y: float, scale: float = 1, colour: str = VERMILION) -> str:
    return place(path("M0 10C-20-3-7-16 0-6C7-16 20-3 0 10z", colour), x, y, scale)


def coin(x: float, y: float, radius: float) -> str:
    rim = circle(0, 0, 10, BRASS, stroke=INK, width=0.9) + ring(0, 0, 7.2, darker(BRASS), 0.9)
    return place(rim + rect(-2.4, -2.4, 4.8, 4.8, INK), x, y, radius / 10)


def key(x: float, y: float, scale: float = 1, colour: str = BRASS, *, turn: float = 0) -> str:
    """An upright key 70 long, centred."""
    bow = ring(0, -22, 10, colour, 6) + line("M-6-7H6", colour, 4)
    return place(bow + path("M-3-12H3V15H16V21H11V26H16V32H3V36H-3z", colour), x, y, scale, turn=turn)


def pen(x: float, y: float, scale: float = 1, *, turn: float = 0) -> str:
    """A fountain pen 150 tall, standing on its nib at x, y."""
    body = join(
        rect(-9, -150, 18, 104, INK, 8) + path("M-8-52H8L6-32H-6z", INK),
        path("M-6-33H6L10-19 0 0-10-19z", BRASS, stroke=INK, width=1),
        line("M0-2V-19", INK, 1) + circle(0, -20, 1.8, INK),
        rect(-9, -60, 18, 6, BRASS) + line("M-4-140V-68", PAPER, 1.6, opacity=0.4),
    )
    return place(body, x, y, scale, turn=turn)


def globe(x: float, y: float, radius: float) -> str:
    land = (
        "M-44-30L-22-42-8-34-16-22-10-14-24-6-20 2-6 6-2 18-14 42-20 24-28 10-27 0-42-12z"
        "M6-40L30-44 50-20 44-4 32-12 28-4 34 6 24 32 16 30 12 10 2 4 4-10 16-16 4-24z"
    )
    ball = within(
        circle(0, 0, 50, INDIGO),
        path(land, lighter(JADE, 0.25)),
        halftone(-52, 4, 104, 50, darker(INDIGO, 0.6), 5, weight=0.42),
    )
    return place(ball + ring(0, 0, 50, MANILA, 1.6), x, y, radius / 50)
