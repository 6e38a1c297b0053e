"""Things that fly, slam and fade. Each is given to `Motion.show` with all but its last two arguments."""

from math import pi, sin

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, TITLE, width_of
from game.ui.geometry import Box, Point, lerp
from game.ui.motion import ease_in, ease_out
from game.views.desk import card, piles, symbols
from rules.desk.ids import File
from rules.desk.state import Run

TILT_PER_PIXEL = 0.055


def _between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def card_leaves(face: card.Face, start: Point, end: Point, shrink: float, c: Canvas, share: float) -> None:
    offset = _between(start, end, share)
    pose = (offset[0] * TILT_PER_PIXEL, lerp(1, shrink, share), 1 - ease_in(share))
    with c.placed(offset), c.turned(card.card_box(c).centre, *pose):
        card.draw(c, face)


def file_lands(run: Run, file: File, start: Point, c: Canvas, share: float) -> None:
    x, y = _between(start, piles.cell_of(c, run, file).centre, ease_out(share))
    with c.placed((0, 0), alpha=min(1, 5 * (1 - share))):
        symbols.file_card(
            c, run.tables, file, (x, y - 60 * sin(pi * share)), -25 * (1 - share), lerp(1.2, 0.65, share)
        )


def file_leaves(run: Run, file: File, c: Canvas, share: float) -> None:
    x, y = piles.cell_of(c, run, file).centre
    with c.placed((0, 0), alpha=1 - ease_in(share)):
        symbols.file_card(c, run.tables, file, (x, y - 70 * ease_out(share)), 30 * share, 0.8)


def hand_is_stamped(
    run: Run, files: tuple[File, ...], name: str, merit: str, c: Canvas, share: float
) -> None:
    """The files gather over the piles, and the hand's name comes down on them."""
    inks = c.inks
    centre = (270, 600) if c.portrait else (982, 370)
    gathered, slam = ease_out(min(1, share / 0.25)), min(1, max(0, (share - 0.25) / 0.1))
    shown = files[:10]
    with c.placed((0, -40 * ease_in(share)), alpha=min(1, 5 * (1 - share))):
        for index, file in enumerate(shown):
            place = index - (len(shown) - 1) / 2
            end = (centre[0] + place * min(84, 400 / len(shown)), centre[1] - 30 + place**2 * 2)
            at = _between(piles.cell_of(c, run, file).centre, end, gathered)
            symbols.file_card(c, run.tables, file, at, place * 5 * gathered, lerp(0.7, 1.55, gathered))
        if slam:
            with c.placed((centre[0], centre[1] + 50), -5, lerp(2.2, 1, ease_in(slam)), slam):
                materials.paper(
                    c, Box.around((0, 0), materials.imprint_width(name, 34) + 16, 76), inks.cream, lift=3
                )
                materials.imprint(c, name, (0, 0), 0, inks.vermilion, 34)
                tag = Box.around((0, 58), width_of(merit, 26, TITLE) + 36, 44)
                materials.plate(c, tag, lit=True)
                c.text(merit, tag, 26, inks.gilt, TITLE, "centre")


def stamp_falls(text: str, at: Point, c: Canvas, share: float) -> None:
    slam = min(1, share / 0.2)
    with c.placed(at, -8, lerp(2, 1, ease_in(slam)), slam * min(1, 4 * (1 - share))):
        materials.paper(
            c, Box.around((0, 0), materials.imprint_width(text, 24) + 10, 52), c.inks.cream, lift=2
        )
        materials.imprint(c, text, (0, 0), 0, c.inks.vermilion, 24)


def tile_jumps(picture: str, slot: Box, c: Canvas, share: float) -> None:
    swell = sin(pi * share)
    with c.placed((0, -14 * swell)), c.turned(slot.centre, -5 * swell, 1 + 0.22 * swell, min(1, 4 * swell)):
        materials.halo(c, slot)
        c.picture(picture, slot, fit="cover", radius=10)


def label_rises(text: str, at: Point, c: Canvas, share: float) -> None:
    width = min(c.frame.w - 16, width_of(text, 19, BOLD) + 28)
    x = min(max(at[0], width / 2 + 8), c.frame.w - width / 2 - 8)
    box = Box.around((x, at[1] - 34 * ease_out(share)), width, 36)
    with c.placed((0, 0), alpha=min(1, 8 * share, 4 * (1 - share))):
        materials.plate(c, box, lit=True)
        c.text(text, box.inset(6, 0), 19, c.inks.gilt, BOLD, "centre")
