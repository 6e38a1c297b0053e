"""The furniture that The Board's screens share: the opponent's card, the ladder, chips and playing cards."""

from collections.abc import Sequence

from attrs import frozen

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SANS, SERIF, TITLE
from game.ui.geometry import Box, Point
from game.ui.targets import Tip
from game.ui.theme import WHITE
from game.views.duel import goban

FRIEND = "duel/faces/friend"


@frozen
class Speaker:
    name: str
    picture: str
    # Beside a stone of this colour, under the name.
    colour: int | None
    caption: str
    speech: str
    footer: str = ""
    # A beaten rung's portrait bears a seal.
    sealed: bool = False


def landmark(c: Canvas, name: str, box: Box) -> None:
    """Something for a hint to point at. It takes no input, so it goes under whatever does."""
    c.target(f"mark:{name}", box, backing=True)


def chip(c: Canvas, name: str, room: Box, icon: str, tip: Tip) -> Box:
    """The tip's title, at the right of the room. Returns what is left of it."""
    return widgets.chip(c, name, room, icon, tip.title, tip)


def bubble(c: Canvas, box: Box, text: str) -> None:
    inks, size = c.inks, 23 if box.h > 150 else 18
    box = Box.around(box.centre, box.w, min(box.h, c.paragraph_height(text, box.w - 22, size, SERIF) + 36))
    c.rect(box, inks.cream, 10)
    c.rect(box, inks.ink, 10, stroke=1.5)
    with c.placed((box.x + 1.5, box.cy), -90):
        c.picture("duel/tail", Box(-10, -15, 20, 15), tint=inks.ink, fit="stretch")
        c.picture("duel/tail", Box(-8, -11.5, 16, 12.5), tint=inks.cream, fit="stretch")
    c.paragraph(text, box.inset(11, 3), size, inks.ink, SERIF, valign="centre", leading=1.28)


def face_box(box: Box) -> Box:
    photo = box.inset(8 if box.h < 150 else 10)
    return photo.column(0, min(photo.h * 0.9, 240))


def speaker_card(c: Canvas, box: Box, who: Speaker, spare: float = 0) -> None:
    """`spare` is left clear at the right. A low card puts the caption beside the name."""
    inks, photo = c.inks, face_box(box)
    materials.paper(c, box)
    c.picture(who.picture, photo, fit="cover", radius=7)
    if who.sealed:
        seal(c, photo)
    page = box.trim(photo.right - box.x + 15, 8, 10 + spare, 8)
    if box.h < 150:
        name = c.text(who.name, page.row(0, 30).trim(right=page.w * 0.5), 22, inks.ink, TITLE)
        caption, speech = page.row(1, 30).trim(left=name.w + 12), page.trim(top=35)
    else:
        c.text(who.name, page.row(2, 36), 28, inks.ink, TITLE)
        caption, speech = page.row(39, 26), page.trim(top=72, bottom=32 if who.footer else 2)
        c.text(who.footer, page.last_row(26), 16, inks.ink, BOLD)
    if who.colour is not None:
        goban.stone(c, (caption.x + 10, caption.cy), who.colour, 19)
    c.text(who.caption, caption.trim(left=0 if who.colour is None else 26), 16, inks.soft)
    bubble(c, speech, who.speech)


def seal(c: Canvas, photo: Box) -> None:
    size = min(64, photo.w * 0.45)
    c.icon("duel/victor", (photo.right - size * 0.42, photo.bottom - size * 0.42), size)


def tick(c: Canvas, at: Point, radius: float = 12) -> None:
    c.disc(at, radius + 1.5, c.inks.paper)
    c.disc(at, radius, c.inks.jade)
    c.icon("icons/check", at, radius * 1.2, c.inks.cream)


def ladder(c: Canvas, box: Box, beaten: Sequence[bool], rung: int, face: str) -> None:
    inks, wood = c.inks, c.inks.darker(c.inks.brass, 0.3)
    c.rect(box, inks.night, 8)
    x, rows = box.x + 48, box.inset(0, 6).rows(len(beaten))[::-1]
    for side in (-1, 1):
        c.line((x + side * 17, box.y + 6), (x + side * 23, box.bottom - 6), wood, 3.5)
    for number, (row, done) in enumerate(zip(rows, beaten, strict=True), 1):
        at = x, row.cy
        c.line((x - 19, row.cy), (x + 19, row.cy), wood, 3)
        if number == rung or row.h >= 17:
            ink, font = (inks.glow, BOLD) if number == rung else (inks.dim, SANS)
            c.text(str(number), row.column(2, 22), 16, ink, font, "centre")
        c.disc(at, 9, inks.jade if done else inks.chip)
        if done or number == len(beaten):
            c.icon("icons/check" if done else "duel/crown", at, 11, inks.cream if done else inks.brass)
    at = x, min(max(rows[rung - 1].cy, box.y + 18), box.bottom - 18)
    c.disc(at, 16, inks.glow)
    c.picture(face, Box.around(at, 28), fit="cover", radius=14, part=Box(0.15, 0.12, 0.7, 0.66))
    if beaten[rung - 1]:
        tick(c, (at[0] + 19, at[1] + 5), 7)


def coins(c: Canvas, box: Box, held: int, limit: int, spending: int = 0) -> None:
    for index, cell in enumerate(box.columns(limit, widest=33)):
        size = min(cell.w, box.h) * 1.1
        if index < held:
            c.icon("duel/coin", cell.centre, size, WHITE.faded(0.35 if index >= held - spending else 1))
        else:
            c.icon("duel/dashes", cell.centre, size * 0.95, c.inks.brass.faded(0.7))


@frozen
class Face:
    """What a card shows."""

    name: str
    picture: str
    text: str = ""
    cost: int | None = None
    # An icon and a few words, along the foot.
    foot: tuple[str, str] | None = None
    # Stamped across the picture.
    stamp: str = ""
    # A skill comes back, and is marked so.
    returns: bool = False


def card(c: Canvas, box: Box, face: Face, chosen: bool = False, dull: bool = False) -> None:
    """A low box gets only the picture and the name."""
    inks, small = c.inks, box.h < 140
    if chosen:
        materials.halo(c, box)
    materials.paper(c, box)
    inner = box.inset(4 if small else 6)
    photo = inner.trim(bottom=24) if small else inner.row(0, min(inner.w * 0.72, inner.h * 0.46))
    band = inner.row(photo.h, 24 if small else 30)
    c.picture(face.picture, photo, fit="cover", radius=(6, 0))
    c.rect(band, inks.darker(inks.indigo, 0.4) if face.returns else inks.ink, (0, 6 if small else 0))
    c.text(face.name, band.inset(3, 0), 16 if small else 20, inks.paper, TITLE, "centre")
    if not small:
        page = inner.trim(1, photo.h + band.h + 3, 1, 32 if face.foot else 0)
        c.paragraph(face.text, page, 17, inks.ink, align="centre", valign="centre", leading=1.24)
    if face.foot and not small:
        icon, words = face.foot
        foot = inner.last_row(30)
        c.rect(foot.row(0, 1).inset(6, 0), inks.soft.faded(0.4))
        used = c.text(words, foot.trim(left=24, top=2), 16, inks.ink, BOLD, "centre")
        c.icon(icon, (used.x - 14, used.cy), 18, inks.ink)
    if dull:
        c.rect(photo, inks.night.faded(0.55), (6, 0))
    if face.returns:
        c.disc((photo.right - 13, photo.y + 13), 11, inks.paper)
        c.icon("icons/reroll", (photo.right - 13, photo.y + 13), 16, inks.ink)
    if face.stamp:
        plaque = Box.around(photo.centre, min(photo.w, c.width_of(face.stamp, 16, BOLD) + 16), 26)
        c.rect(plaque, inks.paper, 4)
        c.rect(plaque.inset(2), inks.vermilion, 3, stroke=1.5)
        c.text(face.stamp, plaque.inset(4, 0), 16, inks.darker(inks.vermilion, 0.15), BOLD, "centre")
    if face.cost is not None and not face.stamp:
        at = box.x + 15, box.y + 15
        c.icon("duel/price", at, 40 if small else 46)
        c.text(str(face.cost), Box.around(at, 24), 19 if small else 22, inks.ink, TITLE, "centre")


def card_back(c: Canvas, box: Box) -> None:
    materials.paper(c, box)
    c.rect(box.inset(5), c.inks.oxblood, 6)
    c.rect(box.inset(5), c.inks.ink.faded(0.25), 6, stripes=9)
    c.rect(box.inset(10), c.inks.brass, 4, stroke=1.3)
    c.icon("duel/coin", box.centre, min(box.w, box.h) * 0.6)
