"""Passing effects. Each draws one moment of itself, as `share` runs from 0 to 1."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin
from typing import TypeAlias

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import TITLE, width_of
from game.ui.geometry import Box, Point
from game.ui.motion import ease_in, ease_out, overshoot
from game.ui.theme import Ink
from game.views.expedition import symbols

Drawer: TypeAlias = Callable[[Canvas, Box], object]

_GOLDEN = 0.618034


def _scatter(index: int, salt: int = 0) -> float:
    """From 0 to 1: evenly spread, and the same on every frame."""
    return (index + 1) * (_GOLDEN + 0.137 * salt) % 1


def pop(share: float) -> float:
    """A scale that springs up to 1. It starts large, since each halving of a picture is decoded anew."""
    return 0.75 + 0.25 * overshoot(min(1, share))


def ring(at: Point, radius: float, ink: Ink, c: Canvas, share: float) -> None:
    c.disc(at, radius * (0.2 + 0.8 * ease_out(share)), ink.faded(1 - share), stroke=2 + 10 * (1 - share))


def shards(at: Point, reach: float, inks: Sequence[Ink], c: Canvas, share: float, count: int = 14) -> None:
    """Chips thrown out from a point, which then fall."""
    for index in range(count):
        angle, far = 2 * pi * _scatter(index), reach * (0.4 + 0.6 * _scatter(index, 1)) * ease_out(share)
        spot = (at[0] + far * cos(angle), at[1] + far * sin(angle) + 0.5 * reach * share**2)
        side = (5 + reach / 22) * (0.6 + _scatter(index, 2))
        with c.placed(spot, 500 * share * (_scatter(index, 3) - 0.5) + 40 * index, alpha=1 - share**3):
            c.rect(Box.around((0, 0), side, side * 0.6), inks[index % len(inks)], 1.5)


def burst(at: Point, reach: float, c: Canvas, share: float) -> None:
    ring(at, reach * 0.8, c.inks.glow, c, share)
    shards(at, reach, (c.inks.glow, c.inks.cream), c, share)


def confetti(c: Canvas, share: float) -> None:
    inks = (c.inks.glow, c.inks.vermilion, c.inks.cream, c.inks.calm, c.inks.indigo)
    for index in range(56):
        fall = share * (1 + 0.7 * _scatter(index, 1)) - 0.6 * _scatter(index, 2)
        x = c.frame.w * _scatter(index) + 26 * sin(9 * share + index)
        with c.placed((x, c.frame.h * fall), 400 * share + 50 * index, alpha=min(1, 5 - 5 * share)):
            c.rect(Box.around((0, 0), 17, 3 + 8 * abs(cos(11 * share + index))), inks[index % len(inks)], 1)


def pulse(box: Box, c: Canvas, share: float) -> None:
    """Round something that has just changed."""
    c.rect(box, c.inks.cream.faded(0.4 * (1 - share) ** 2), 8)
    c.rect(box.inset(-14 * ease_out(share)), c.inks.glow.faded(1 - share), 10, stroke=4)


def difference(amount: int, box: Box, c: Canvas, share: float) -> None:
    """What a purse has gained or lost, sinking from under it."""
    with c.placed((box.cx, box.bottom + 30 + 26 * ease_out(share)), alpha=min(1, 4 - 4 * share)):
        text = f"{amount:+,}".replace("-", "−")
        symbols.figure_plate(c, text, 24, c.inks.calm if amount > 0 else c.inks.alarm, c.inks.night)


def door_leaves(box: Box, c: Canvas, share: float) -> None:
    """A pair of doors swings back from what was behind them."""
    inks, width = c.inks, box.w / 2 * (1 - ease_in(share))
    timber = inks.darker(inks.oxblood.mix(inks.brass, 0.3), 0.3 + 0.4 * share)
    for leaf, handle in ((box.column(0, width), 0.86), (box.last_column(width), 0.14)):
        c.rect(leaf, timber, 6, to=inks.darker(timber, 0.3), grain=0.1)
        for panel in leaf.inset(width * 0.12, 30).rows(2, 60):
            c.rect(panel, inks.brass.faded(0.6), 4, stroke=2)
        c.disc((leaf.x + width * handle, leaf.cy), min(13, width / 8), inks.glow, stroke=4)


def headline(text: str, ink: Ink, c: Canvas, share: float) -> None:
    """A band across the screen, for the few things that matter most."""
    opened = ease_out(min(1, share * 6, (1 - share) * 6))
    band = Box.around((c.page.cx, 226), c.page.w, 104 * opened)
    c.rect(band, c.inks.night.faded(0.88))
    for edge in (band.row(0, 3), band.last_row(3)):
        c.rect(edge, ink.faded(opened))
    with c.placed((band.cx + 50 * (0.5 - share), band.cy), alpha=opened):
        c.glyphs(text, (-width_of(text, 52, TITLE) / 2, 19), 52, ink, TITLE)


def slip(text: str, draw: Drawer, row: int, c: Canvas, share: float) -> None:
    """A note with a picture. Several stack by `row`."""
    box = Box.around((0, 0), c.width_of(text, 23, TITLE) + 124, 88)
    at = (c.frame.cx, 330 + 98 * row - 30 * share)
    with c.placed(at, -2, pop(share * 6), min(1, share * 20, (1 - share) * 5)):
        materials.shadow(c, box, lift=3)
        materials.plate(c, box, lit=True)
        draw(c, box.inset(8).column(0, 72))
        c.text(text, box.trim(left=96), 23, c.inks.paper, TITLE)


def merging(draw: Drawer, c: Canvas, share: float) -> None:
    """Two of a thing rush together."""
    for side in (-1, 1):
        with c.placed((c.frame.cx + side * 260 * (1 - ease_in(share)), 330), side * 14 * (1 - share)):
            materials.shadow(c, Box.around((0, 0), 120), lift=3)
            draw(c, Box.around((0, 0), 120))


def slam(text: str, at: Point, ink: Ink, size: float, c: Canvas, share: float) -> None:
    """A stamp comes down, and stays."""
    with c.placed(at, -6, 2.4 - 1.4 * ease_in(share), share):
        materials.imprint(c, text, (0, 0), 0, ink, size)
