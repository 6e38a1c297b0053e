"""The council chamber: its seats, its count of hostile members and its vote record."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.catalog.words import Words
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import BOLD, TITLE
from game.ui.geometry import Box, Point
from game.ui.theme import BLACK, WHITE, Ink
from game.views.desk import tips
from game.views.desk.base import DeskScreen
from rules.desk import council, favour
from rules.desk.state import Minute, Run

_ARC_RADIUS = 1290
_MARKS = {"mild": "icons/ring", "middle": "icons/pointer", "harsh": "icons/cross"}


def backdrop(c: Canvas) -> None:
    materials.wood(c)
    if c.portrait:
        materials.felt(c, c.page.trim(top=300 - c.page.y), 0)
        c.rect(c.page.row(300 - c.page.y, 2), c.inks.brass)
    else:
        table = Box.around((640, 224 + _ARC_RADIUS), 2 * _ARC_RADIUS)
        c.rect(table.inset(-66), c.inks.oxblood.mix(BLACK, 0.72), _ARC_RADIUS + 66)
        materials.felt(c, table, _ARC_RADIUS)
        c.rect(table, c.inks.brass, _ARC_RADIUS, stroke=2)
        with c.placed((1150, 110), 8):
            c.picture("props/gavel", Box.around((0, 0), 204, 108))
    materials.lamp(c, (c.frame.cx, 330), c.frame.w * 1.2, 880)
    materials.vignette(c)


def seat_boxes(c: Canvas, run: Run) -> dict[str, Box]:
    members = list(run.council.stances)
    if c.portrait:
        back = (len(members) + 1) // 2
        rows = Box(6, 62, 528, 232).rows(2, 4)
        boxes = rows[0].columns(back, 3, 73) + rows[1].columns(len(members) - back, 3, 73)
    else:
        columns = Box(14, 68, 1252, 152).columns(len(members), 4.5, 92)
        boxes = [box.moved(0, 128 * ((box.cx - 640) / 580) ** 2) for box in columns]
    return dict(zip(members, boxes, strict=True))


def stance_ink(c: Canvas, run: Run, member: str) -> Ink:
    return c.inks.named[run.tables.stances[run.council.stances[member]].colour]


def portrait(c: Canvas, run: Run, member: str, box: Box) -> None:
    """A bust in a brass arch, on the colour of its stance."""
    inks, ground = c.inks, stance_ink(c, run, member)
    arch, inner = (box.w / 2, 0), box.inset(3).trim(bottom=-3)
    materials.shadow(c, box, arch)
    c.rect(box, inks.gilt, arch, to=inks.darker(inks.brass, 0.3))
    c.rect(inner, ground, arch)
    layers = [
        ("backdrops/halo", inks.lighter(ground, 0.25)),
        ("backdrops/halftone", inks.darker(ground, 0.4)),
    ]
    for picture, tint in [*layers, (run.tables.factions[member].picture, WHITE)]:
        c.picture(picture, inner, tint=tint, radius=arch, fit="cover")


def seats(
    c: Canvas,
    screen: DeskScreen,
    tap: Callable[[str], object],
    inspect: Callable[[str], object],
    chosen: Collection[str] = (),
    barred: Collection[str] = (),
) -> None:
    run, words, inks = screen.seen, screen.words, c.inks
    for member, box in seat_boxes(c, run).items():
        down = c.target(f"seat:{member}", box, partial(tap, member), inspect=partial(inspect, member))
        label = box.last_row(42 if c.portrait else 50).moved(0, 2 * down)
        if member in chosen:
            materials.halo(c, box)
            c.rect(box, inks.gilt, 10)
        portrait(c, run, member, box.trim(bottom=label.h - 2).inset(1, 0))
        materials.paper(c, label, radius=5, lift=0.7)
        name, stance = label.rows(2)
        c.rect(stance, inks.darker(stance_ink(c, run, member), 0.2), (0, 5))
        c.text(words(run.tables.factions[member].member), name.inset(1, 0), 17, inks.ink, TITLE, "centre")
        c.text(
            words(run.tables.stances[run.council.stances[member]].name),
            stance,
            16,
            inks.cream,
            align="centre",
        )
        if member in barred:
            c.rect(box, inks.night.faded(0.55), (box.w / 2, 5), stripes=10)
        if member in chosen or member in run.council.unmasked:
            c.disc((box.x + 13, box.y + 13), 14, inks.paper)
            c.icon("icons/check" if member in chosen else "icons/eye", (box.x + 13, box.y + 13), 19, inks.ink)


def hostile_count(c: Canvas, screen: DeskScreen) -> None:
    run, words, inks = screen.seen, screen.words, c.inks
    box = Box(8, 306, 186, 50) if c.portrait else Box(16, 68, 186, 72)
    hostile, needed = len(favour.seeming_hostile(run)), run.tables.rules.impeachment.hostile
    materials.plate(c, box)
    c.target("impeachment", box, inspect=tips.impeachment(words, run))
    heading = box.inset(12, 0).row(box.h * 0.3 - 12, 24)
    c.text(words("desk.council.impeachment"), heading.trim(right=42), 17, inks.paper, TITLE)
    c.text(f"{hostile}/{needed}", heading.last_column(48), 18, inks.alarm, BOLD, "right")
    dots = min(needed, 15)
    materials.pips(c, (box.cx, box.y + box.h * 0.73), dots, hostile, min(7, 63 / dots), inks.alarm)


def vote_mark(c: Canvas, bills: Sequence[str], bill: str, at: Point, size: float) -> None:
    lean = council.harshness(bills, bill)
    _mark(c, "mild" if lean < 0 else "harsh" if lean > 0 else "middle", at, size)


def _mark(c: Canvas, kind: str, at: Point, size: float) -> None:
    ink = {"mild": c.inks.darker(c.inks.jade, 0.2), "middle": c.inks.slate, "harsh": c.inks.vermilion}[kind]
    c.icon(_MARKS[kind], at, size * (0.8 if kind == "middle" else 1), ink)


def _legend(c: Canvas, words: Words, box: Box, kinds: Sequence[str]) -> None:
    x = box.x
    for kind in kinds:
        _mark(c, kind, (x + 7, box.cy), 15)
        x = c.text(words(f"desk.record.{kind}"), box.trim(left=x - box.x + 18), 16, c.inks.soft).right + 9


def _faces(c: Canvas, run: Run, cells: Sequence[Box]) -> None:
    for member, cell in zip(run.council.stances, cells, strict=True):
        radius, ground = min(26, cell.w / 2 - 1), stance_ink(c, run, member)
        c.disc(cell.centre, radius, c.inks.darker(ground, 0.2))
        c.disc(cell.centre, radius - 3, c.inks.lighter(ground, 0.2))
        picture, crop = run.tables.factions[member].picture, Box(0.08, 0.07, 0.84, 0.764)
        c.picture(picture, Box.around(cell.centre, 2 * radius - 6), radius=radius, part=crop, fit="cover")


def _votes(
    c: Canvas, words: Words, run: Run, minutes: Sequence[Minute], rows: Sequence[Box], lead: float
) -> None:
    for minute, row in zip(minutes, rows, strict=False):
        c.rect(row.row(0, 1), c.inks.darker(c.inks.manila, 0.15))
        label = words("desk.record.round", n=minute.round) if lead > 60 else str(minute.round)
        c.text(label, row.column(4, lead - 6), 17, c.inks.ink)
        cells = row.trim(left=lead).columns(len(run.council.stances))
        for index, (member, cell) in enumerate(zip(run.council.stances, cells, strict=True)):
            if index % 2 == 0:
                c.rect(cell, c.inks.manila.faded(0.3))
            if minute.votes.get(member) in minute.bills:
                vote_mark(c, minute.bills, minute.votes[member], cell.centre, 21)


def record(c: Canvas, screen: DeskScreen) -> None:
    """The latest three councils. A tap opens them all."""
    run, words, inks, box = screen.seen, screen.words, c.inks, Box(16, 608, 968, 180)
    c.target("record", box, partial(screen.open, RecordSheet(run)))
    materials.paper(c, box)
    c.rect(box.column(0, 14), inks.darker(inks.vermilion, 0.4), 5)
    page = box.trim(left=24, right=10)
    c.text(words("desk.record.title"), page.row(8, 30).column(4, 160), 21, inks.ink, TITLE)
    _legend(c, words, page.row(40, 22).column(4, 166), ("mild", "harsh"))
    _faces(c, run, page.row(6, 60).trim(left=170).columns(len(run.council.stances)))
    rows = page.trim(top=69, bottom=4).rows(3)
    _votes(c, words, run, run.council.record[-3:], rows, 170)
    if not run.council.record:
        c.rect(rows[0].row(0, 1), inks.darker(inks.manila, 0.15))
        c.text(words("desk.record.empty"), rows[1], 18, inks.soft, align="centre")


class RecordSheet(Dialog):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run

    def compose(self, c: Canvas) -> None:
        run, words, lead = self.run, self.words, 28 if c.portrait else 110
        minutes = run.council.record
        height = 38 * max(2, len(minutes))
        body = self.sheet(c, words("desk.record.title"), 880, height + 96)
        _legend(c, words, body.row(0, 26), list(_MARKS))
        _faces(c, run, body.row(32, 60).trim(left=lead).columns(len(run.council.stances)))
        with widgets.scrolling(c, "votes", body.trim(top=96), height, self.scroll) as page:
            _votes(c, words, run, minutes, page.rows(len(minutes), tallest=38), lead)
            if not minutes:
                c.paragraph(
                    words("desk.record.empty"), page, 18, c.inks.soft, align="centre", valign="centre"
                )
