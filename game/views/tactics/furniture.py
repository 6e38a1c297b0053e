"""The fittings of every screen of the Field: the table, the scroll, the side panel and its keys."""

from collections.abc import Sequence

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SERIF, TITLE, width_of
from game.ui.geometry import Box
from game.ui.targets import Tip
from game.ui.theme import Ink
from game.ui.widgets import Tap

PANEL = Box(952, 70, 314, 630)
KEYS = Box(14, 712, 922, 76)
PRIMARY = Box(952, 710, 314, 80)


def table(c: Canvas) -> None:
    materials.felt(c, c.page, 0)
    materials.lamp(c, c.frame.centre, 1500, 1000)
    materials.vignette(c)


def scroll(c: Canvas, box: Box, picture: str = "tactics/parchment") -> None:
    """A hand scroll, lying open between its rollers."""
    inks = c.inks
    materials.shadow(c, box, 0, 2)
    c.picture(picture, box, fit="stretch")
    for x in (box.x - 12, box.right):
        roller = Box(x, box.y - 2, 12, box.h + 4)
        c.rect(roller, inks.oxblood, 3)
        c.rect(roller.column(2.5, 3), inks.lighter(inks.vermilion, 0.1), 1.5)
        for y in (roller.y - 8, roller.bottom - 3):
            c.rect(Box(x - 1.5, y, 15, 11), inks.gilt, 4, to=inks.darker(inks.brass))


def panel(c: Canvas, box: Box = PANEL) -> None:
    with c.turned(box.centre, 0.5):
        materials.paper(c, box, c.inks.manila)
    materials.paper(c, box)
    materials.paper(c, Box(box.cx - 35, box.y - 7, 70, 17), c.inks.brass, 5, lift=0.6)


def heading(c: Canvas, text: str) -> Box:
    """Titles the side panel, and returns the room under the title."""
    page = PANEL.inset(15, 12)
    c.text(text, page.row(0, 34), 23, c.inks.ink, TITLE, "centre")
    return page.trim(top=36)


def chips(c: Canvas, room: Box, entries: Sequence[tuple[str, str, str, Tip]]) -> Box:
    """Named figures at the right of the top bar. Returns the room left."""
    for name, icon, label, tip in reversed(entries):
        box = room.last_column(width_of(label, 17) + 54).inset(0, 10)
        materials.chip(c, box)
        c.icon(icon, (box.x + 21, box.cy), 23, c.inks.brass)
        c.text(label, box.trim(left=40), 17, c.inks.paper)
        c.target(f"chip:{name}", box.inset(0, -6), inspect=tip)
        room = room.trim(right=box.w + 8)
    return room


def key(
    c: Canvas,
    name: str,
    box: Box,
    label: str,
    icon: str,
    tap: Tap,
    *,
    note: str = "",
    refusal: str | None = None,
    chosen: bool = False,
    inspect: Tip | None = None,
) -> None:
    """An ivory key. A narrow one has its icon over its label, and its note beside the icon."""
    inks = c.inks
    down = c.target(name, box, tap, refusal=refusal, inspect=inspect)
    face = box.trim(bottom=6).moved(0, 4 if down else -3 if chosen else 0)
    lettering = inks.dim.faded(0.62) if refusal else inks.ink
    if refusal:
        c.rect(box, inks.blotter.mix(inks.night, 0.55), 10)
    else:
        colour = inks.glow.mix(inks.cream, 0.25) if chosen else inks.paper
        materials.shadow(c, box)
        c.rect(box.trim(top=6), inks.darker(colour, 0.4), 10)
        materials.paper(c, face, colour, lift=0)
    if chosen:
        c.rect(face, inks.cream, 10, stroke=2.5)
    if box.w < 150:
        c.icon(icon, (face.cx - 12 * bool(note), face.y + 25), 30, lettering)
        c.text(label, face.last_row(30).inset(4, 0), 17, lettering, BOLD, "centre")
        c.text(note, Box(face.cx + 8, face.y + 14, 40, 22), 18, lettering, BOLD)
        return
    width = min(face.w - 64, max(width_of(label, 19, BOLD), width_of(note, 16)))
    words = Box(face.cx - (width + 42) / 2 + 42, face.y, width, face.h)
    c.icon(icon, (words.x - 26, face.cy), 30, lettering)
    c.text(label, words.moved(0, -10 if note else 0), 19, lettering, BOLD)
    c.text(note, words.moved(0, 12), 16, lettering)


def ledger_row(c: Canvas, box: Box, label: str, value: str, ink: Ink | None = None) -> None:
    used = c.text(value, box, 17, ink or c.inks.ink, BOLD, "right")
    c.text(label, box.trim(right=used.w + 8), 17, c.inks.ink)
    c.rect(box.last_row(1), c.inks.soft.faded(0.2))


def note(c: Canvas, box: Box, text: str, icon: str, ink: Ink) -> None:
    c.rect(box, ink.faded(0.16), 8)
    c.icon(icon, (box.x + 23, box.cy), 24, ink)
    c.paragraph(text, box.trim(44, 1, 6, 1), 16, c.inks.ink, BOLD, valign="centre", leading=1.25)


def banner(c: Canvas, text: str, across: Box, ink: Ink, share: float) -> None:
    """An announcement that fades in and out as `share` runs from 0 to 1."""
    box = Box.around(across.centre, min(across.w, width_of(text, 32, TITLE) + 140), 68)
    with c.placed((40 * (0.5 - share), 0), alpha=min(1, 6 * share, 6 * (1 - share))):
        c.rect(box, ink.faded(0.95), 4)
        c.rect(box.inset(5), c.inks.gilt, 2, stroke=1.5)
        c.text(text, box.inset(16, 0), 32, c.inks.cream, TITLE, "centre")


def story(c: Canvas, text: str, box: Box, size: float = 18) -> Box:
    return c.paragraph(text, box, size, c.inks.soft, SERIF)


def seal(c: Canvas, text: str, ink: Ink, size: float) -> None:
    """A stamp on a slip of paper, at the origin."""
    c.rect(Box.around((0, 0), materials.imprint_width(text, size) + 4, size * 1.75 + 4), c.inks.cream, 6)
    materials.imprint(c, text, (0, 0), 0, ink, size)
