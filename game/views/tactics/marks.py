"""What is drawn over and around a battlefield: zones, the planned path, the order of turns, the legend."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.catalog.words import Words
from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, TITLE
from game.ui.geometry import Box
from game.ui.theme import Ink
from game.views.tactics import figures, ground, tips
from game.views.tactics.chart import Chart, arrowhead
from game.views.tactics.plan import Plan, aim_of
from rules.tactics.board import cells_of, mask_of
from rules.tactics.state import Battle, World
from rules.tactics.turns import coming_turns

# Lighter than any ink, since blue laid thinly on parchment turns grey.
_SKY = Ink(0.62, 0.78, 1.0)


def zones(c: Canvas, chart: Chart, reach: int, danger: int) -> None:
    c.kept(("zones", chart.key, reach, danger), partial(_zones, c, chart, reach, danger))


def _zones(c: Canvas, chart: Chart, reach: int, danger: int) -> None:
    """Reach is washed, dotted and ruled round. Danger is hatched, and shows through it."""
    inks, wet = c.inks, ground.waters(chart.board)
    blue = inks.indigo.mix(_SKY, 0.72)
    # A red wash would turn water grey, and reach has to show against a sea without hiding a river.
    chart.fill(c, danger & ~wet & ~reach, inks.vermilion.faded(0.09))
    chart.fill(c, reach & ~wet, blue.faded(0.55))
    afloat = blue.mix(inks.cream, 0.6).faded(0.7) if ground.is_sea(chart.board) else blue.faded(0.24)
    chart.fill(c, reach & wet, afloat)
    chart.fill(c, danger, inks.darker(inks.vermilion, 0.1).faded(0.3), "_hatch")
    chart.outline(c, danger, inks.vermilion, 2.5, dashes=10)
    chart.outline(c, reach, inks.cream, 6)
    chart.outline(c, reach, inks.darker(inks.indigo, 0.2), 3)
    for cell in cells_of(reach):
        c.disc(chart.centre(cell), 6, inks.cream)
        c.disc(chart.centre(cell), 4, inks.darker(inks.indigo, 0.2))


def fittings(c: Canvas, chart: Chart, battle: Battle) -> None:
    """Ladders, and flags over the villages that have been emptied."""
    size = chart.size
    for cell in battle.ladders:
        c.icon("tactics/icons/ladder", chart.centre(cell), size * 0.95, c.inks.ink)
        c.icon("tactics/icons/ladder", chart.centre(cell), size * 0.85, c.inks.glow)
    for x, y in map(chart.centre, battle.looted):
        c.icon("tactics/icons/flag", (x + size * 0.25, y - size * 0.3), size * 0.4, c.inks.oxblood)


def spotlight(c: Canvas, chart: Chart, cell: int) -> None:
    chart.fill(c, 1 << cell, c.inks.glow)
    chart.outline(c, 1 << cell, c.inks.ink, 4)


def struck(c: Canvas, chart: Chart, plan: Plan) -> None:
    """All that the chosen order would touch."""
    if plan.order and plan.forecast:
        aim = aim_of(plan.battle, plan.order)
        cells = [plan.battle.units[impact.unit].cell for impact in plan.forecast.impacts]
        chart.fill(
            c,
            mask_of(cells if aim is None else [aim, *cells]),
            c.inks.darker(c.inks.vermilion, 0.3).faded(0.7),
        )


def targets(c: Canvas, chart: Chart, plan: Plan) -> None:
    for cell in cells_of(plan.aims):
        chart.outline(c, 1 << cell, c.inks.darker(c.inks.vermilion, 0.3), 8)
        chart.outline(c, 1 << cell, c.inks.cream, 3, dashes=9)


def intention(c: Canvas, chart: Chart, plan: Plan) -> None:
    """The path that the order would walk, and where it points."""
    inks, battle, size = c.inks, plan.battle, chart.size
    if not (plan.order and plan.forecast):
        return
    aim, points = aim_of(battle, plan.order), [chart.centre(cell) for cell in plan.forecast.path]
    if len(points) > 1:
        ink = inks.darker(figures.colour_of(c, battle.actor.side), 0.2)
        for colour, width in ((inks.cream, 12), (ink, 7.5)):
            for start, end in pairwise(points):
                c.line(start, end, colour, width)
        arrowhead(c, points[-2], points[-1], 0.5, size * 0.36, ink)
        c.disc(points[-1], size * 0.35, inks.lighter(ink, 0.7))
        c.rect(Box.around(points[-1], size * 0.7), ink, size, stroke=2, stripes=8)
        c.icon(battle.tables.classes[battle.actor.stats.calling].icon, points[-1], size * 0.42, ink)
    if aim is not None and aim != plan.forecast.path[-1]:
        distance = battle.board.distance(plan.forecast.path[-1], aim)
        if distance > 1:
            c.line(points[-1], chart.centre(aim), inks.ink, 3, dashes=12)
        arrowhead(c, points[-1], chart.centre(aim), 1 - 0.53 / distance, size * 0.26, inks.glow)


def tag_box(c: Canvas, chart: Chart, cell: int, text: str, taken: int) -> Box:
    """Beside a cell, on whichever side hides least."""
    (x, y), half = chart.centre(cell), chart.size * 0.55
    w, h = c.width_of(text, 22, BOLD) + 22, c.text_size(22) + 9
    offsets = ((0, -half - 20), (0, half + 20), (half + w / 2, 0), (-half - w / 2, 0))

    def hidden(box: Box) -> float:
        covered = [box.overlap(chart.box(other)) for other in cells_of(taken)]
        shown = box.overlap(chart.view)
        return round(sum(part.w * part.h for part in covered) + 3 * (w * h - shown.w * shown.h))

    return min((Box.around((x + dx, y + dy), w, h) for dx, dy in offsets), key=hidden)


def tag(c: Canvas, box: Box, text: str) -> None:
    c.rect(box, c.inks.ink, 8)
    c.rect(box, c.inks.gilt, 8, stroke=1.5)
    c.text(text, box, 22, c.inks.glow, BOLD, "centre")


def turn_order(
    c: Canvas,
    words: Words,
    battle: Battle,
    box: Box,
    pick: Callable[[int], object],
    inspect: Callable[[int], object],
) -> None:
    """`pick` takes an officer, and `inspect` a cell."""
    inks, tables = c.inks, battle.tables
    materials.plate(c, box)
    if not (turns := coming_turns(battle)):
        return
    unit, now = battle.units[turns[0]], box.inset(5).column(0, 232)
    materials.paper(c, now, lift=0, radius=7)
    c.target("turn:now", now, inspect=tips.topic(words, tables, "round"))
    figures.portrait(c, tables, unit.officer, now.column(0, now.h), unit.side)
    label = now.trim(left=now.h + 8, right=46)
    c.text(
        words("tactics.bar.acting" if battle.clock >= 0 else "tactics.bar.first"),
        label.row(2, 20),
        16,
        inks.soft,
    )
    c.text(words(tables.officers[unit.officer].name), label.row(23, 23), 20, inks.ink, TITLE)
    figures.token(c, tables.classes[unit.stats.calling].icon, (now.right - 24, now.cy), 38, unit.side)
    slots = box.trim(left=244, right=6).columns(9)
    c.line((now.right, box.cy), slots[max(0, len(turns) - 2)].centre, inks.brass.faded(0.6), 2)
    for place, (index, slot) in enumerate(zip(turns[1:], slots, strict=False), 2):
        unit = battle.units[index]
        c.target(f"turn:{index}", slot, partial(pick, index), inspect=partial(inspect, unit.cell))
        figures.token(c, tables.classes[unit.stats.calling].icon, (slot.cx + 7, slot.cy - 2), 40, unit.side)
        c.disc((slot.cx - 17, slot.cy + 13), (c.text_size(16) + 7) / 2, inks.paper)
        c.text(str(place), Box.around((slot.cx - 17, slot.cy + 13), 24), 16, inks.ink, BOLD, "centre")


def _swatch(c: Canvas, name: str, box: Box) -> None:
    inks = c.inks
    if name in ("friend", "foe"):
        figures.token(c, "tactics/icons/general", box.centre, 23, name == "foe")
    elif name == "morale":
        c.rect(box.inset(4.5, -1), inks.ink, 2)
        c.rect(box.inset(6.5, 1).last_row(11), inks.glow)
    elif name == "reach":
        c.rect(box, _SKY, 3)
        c.rect(box, inks.indigo, 3, stroke=2)
        c.disc(box.centre, 3, inks.darker(inks.indigo, 0.2))
    else:
        c.rect(box, inks.vermilion.faded(0.6), 3, stripes=6)
        c.rect(box, inks.vermilion, 3, stroke=2)


def legend(c: Canvas, words: Words, world: World, box: Box, goal: str) -> None:
    """Each entry is a target as tall as the box, with its text a little above the middle."""
    inks, x, lead = c.inks, box.x, 25
    labels = {name: tips.army_name(words, world, side) for side, name in enumerate(("friend", "foe"))}
    labels |= {name: words(f"tactics.legend.{name}") for name in ("reach", "danger", "morale")}
    widths = [c.width_of(label, 16) for label in labels.values()]
    squeeze = min(1, (box.w - (lead + 12) * len(labels)) / (sum(widths) + c.width_of(goal, 16, BOLD)))
    for (name, label), width in zip(labels.items(), widths, strict=True):
        entry = Box(x, box.y, lead + width * squeeze + 12, box.h)
        tip = tips.topic(words, world.tables, "counter" if name in ("friend", "foe") else name)
        c.target(f"legend:{name}", entry, inspect=tip)
        _swatch(c, name, Box.around((x + 10, box.cy - 3), 20, 18))
        c.text(label, entry.trim(lead, 0, 11, 6), 16, inks.ink)
        x = entry.right
    rest = box.trim(left=x - box.x)
    used = c.text(goal, rest.trim(bottom=6), 16, inks.darker(inks.vermilion, 0.2), BOLD, "right")
    c.target("goal", rest.last_column(used.w), inspect=tips.topic(words, world.tables, "officers"))
