"""What lies round the card: the phase, the hold tray, the coming bundle, the ticker and the protocols."""

from functools import partial

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.dialogs import Reader
from game.ui.fonts import BOLD, SANS, TITLE, width_of
from game.ui.geometry import Box
from game.views.desk import symbols, tips
from game.views.desk.base import DeskScreen
from rules.desk import approvals, gauges, shop


def hold_box(c: Canvas) -> Box:
    return Box(196, 63, 148, 52) if c.portrait else Box(256, 80, 180, 56)


def bundle_box(c: Canvas) -> Box:
    return Box(8, 62, 180, 56) if c.portrait else Box(452, 78, 196, 62)


def hold_tray(c: Canvas, screen: DeskScreen, lit: bool = False) -> None:
    run, box = screen.seen, hold_box(c)
    materials.tray(c, box, lit)
    label = screen.words("desk.desk.hold", held=len(run.held), slots=run.law.hold_slots)
    words = box.trim(left=(box.w - width_of(label, 18)) / 2 + 18)
    if run.held:
        with c.placed((words.x - 26, box.cy), -7):
            materials.paper(c, Box.around((0, 0), 34, 42), radius=3)
            c.picture(run.tables.dilemmas[run.held[0].dilemma].picture, Box(-14, -18, 28, 26), fit="cover")
    else:
        c.icon("icons/arrow_up", (words.x - 22, box.cy), 26, c.inks.brass)
    if not lit:
        c.text(label, words, 18, c.inks.paper)


def phase_and_bundle(c: Canvas, screen: DeskScreen) -> None:
    """In portrait they share one place, and the bundle comes first."""
    run, words, inks = screen.seen, screen.words, c.inks
    wait, box = approvals.bundle_in(run), bundle_box(c)
    if wait:
        c.target("bundle", box, inspect=tips.bundle(words, run))
        label = words("desk.desk.bundle_next") if wait == 1 else words("desk.desk.bundle_in", n=wait)
        c.paragraph(
            label,
            box.column(0, 66),
            16,
            inks.alarm if wait == 1 else inks.gilt,
            BOLD,
            "right",
            "centre",
            1.25,
        )
        symbols.fan(c, run.tables, run.bundle, box.trim(left=70))
    elif not c.portrait:
        with c.placed((562, 116), 9):
            c.picture("props/pen", Box.around((0, 0), 200, 36))
    if wait and c.portrait:
        return
    box = box.inset(4, 2) if c.portrait else Box(44, 84, 204, 52)
    c.target(
        "chronicle",
        box,
        lambda: screen.open(Reader(words("desk.desk.chronicle"), tips.chronicle(words, run))),
    )
    name = run.tables.phase(run.phase).name
    c.text(
        words(name) if c.portrait else words("desk.desk.phase", n=run.phase, name=name),
        box.row(0, 26),
        17,
        inks.gilt,
        TITLE,
    )
    c.icon("icons/scroll", (box.x + 9, box.y + 38), 18, inks.dim)
    c.text(words("desk.desk.precedents", n=len(run.precedents)), box.trim(24, 26, 0, 2), 17, inks.paper)


def ticker(c: Canvas, screen: DeskScreen, latest: str) -> None:
    run, words, inks = screen.seen, screen.words, c.inks
    box = Box(124, 724, 408, 54) if c.portrait else Box(14, 650, 664, 32)
    if c.portrait and screen.match.can_undo:
        box = box.trim(right=56)
        screen.undo_button(c, (box.right + 30, box.cy))
    if axis := gauges.collapsing(run):
        materials.paper(c, box, inks.vermilion, 2)
        c.icon("icons/warning", (box.x + 18, box.cy), 22, inks.cream)
        warning = words("desk.desk.last_chance", gauge=run.tables.axes[axis].gauge)
        c.paragraph(warning, box.trim(left=36, right=4), 17, inks.cream, BOLD, valign="centre")
        return
    materials.paper(c, box, radius=2)
    extra = shop.surcharge(run)
    total = words("desk.desk.files_surcharged" if extra else "desk.desk.files", n=run.file_count, extra=extra)
    first, second = box.inset(8, 3).rows(2) if c.portrait else [box.inset(10, 0)] * 2
    count = c.text(
        total,
        second,
        16,
        inks.vermilion if extra else inks.soft,
        BOLD if extra else SANS,
        "left" if c.portrait else "right",
    )
    c.icon("icons/bolt", (first.x + 6, first.cy), 18, inks.vermilion)
    c.text(latest, first.trim(left=20, right=0 if c.portrait else count.w + 10), 17, inks.ink)


def protocols(c: Canvas, screen: DeskScreen) -> None:
    run, words, inks = screen.seen, screen.words, c.inks
    in_force = run.protocols + run.punishments
    slots = Box(8, 724, 110, 54).columns(2, 4) if c.portrait else Box(14, 692, 664, 98).columns(2, 8)
    every = partial(
        screen.open, Reader(words("desk.desk.in_force"), [tips.protocol(words, run, p) for p in in_force])
    )
    for index, (slot, protocol) in enumerate(zip(slots, in_force, strict=False)):
        row = run.tables.protocols[protocol]
        c.target(f"protocol:{index}", slot, every)
        materials.plate(c, slot)
        picture = slot.inset(4) if c.portrait else slot.inset(5).column(0, 112)
        c.picture(row.picture, picture, fit="cover", radius=7)
        if not c.portrait:
            text = slot.trim(left=128, right=6)
            c.text(
                words(row.name),
                text.row(5, 26),
                18,
                inks.alarm if row.type == "punitive" else inks.gilt,
                TITLE,
            )
            c.paragraph(
                words(row.effect.describe(run.tables)),
                text.trim(top=31, bottom=3),
                16,
                inks.paper,
                leading=1.28,
            )
    if len(in_force) > len(slots):
        materials.badge(c, f"+{len(in_force) - len(slots)}", (slots[-1].x + 16, slots[-1].y + 6))
    for slot in slots[len(in_force) :]:
        with c.placed((0, 0), alpha=0.6):
            materials.tray(c, slot)
        c.icon("icons/gavel", (slot.cx, slot.cy if c.portrait else slot.y + 34), 26, inks.dim.faded(0.4))
        if not c.portrait:
            c.text(words("desk.desk.no_protocol"), slot.row(54, 26), 16, inks.dim, align="centre")
