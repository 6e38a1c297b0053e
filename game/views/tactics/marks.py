"""What is drawn over and around a battlefield: zones, the planned path, the order of turns, the legend."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.catalog.words import Words
from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, TITLE, width_of
from game.ui.geometry import Box
from game.ui.theme import Ink
from game.views.tactics import figures, ground, tips
from game.views.tactics.chart import Chart, arrowhead
from game.views.tactics.plan import Plan, aim_of
from rules.tactics.board import cells_of, mask_of
from rules.tactics.state import Battle
from rules.tactics.turns import coming_turns

# Lighter than any ink, since blue laid thinly on parchment turns grey.
_SKY = Ink(0.62, 0.78, 1.0)


def danger(c: Canvas, chart: Chart, cells: int) -> None:
    # A red wash would turn water grey.
    chart.fill(c, cells & ~ground.waters(chart.board), c.inks.vermilion.faded(0.09))
    chart.fill(c, cells, c.inks.vermilion.faded(0.26), "_hatch")
    chart.outline(c, cells, c.inks.vermilion, 2.5, dashes=10)


def reach(c: Canvas, chart: Chart, cells: int) -> None:
    """It has to show against a sea, and must not hide a river."""
    inks, wet = c.inks, cells & ground.waters(chart.board)
    blue = inks.indigo.mix(_SKY, 0.72)
    chart.fill(c, cells ^ wet, blue.faded(0.5))
    chart.fill(
        c, wet, blue.mix(inks.cream, 0.45).faded(0.62) if ground.is_sea(chart.board) else blue.faded(0.24)
    )
    chart.outline(c, cells, inks.cream, 6)
    chart.outline(c, cells, inks.indigo, 3)
    for cell in cells_of(cells):
        c.disc(chart.centre(cell), 5, inks.cream)
        c.disc(chart.centre(cell), 3.5, inks.indigo)


def spotlight(c: Canvas, chart: Chart, cell: int) -> None:
    chart.fill(c, 1 << cell, c.inks.glow)
    chart.outline(c, 1 << cell, c.inks.ink, 2.5)


def targets(c: Canvas, chart: Chart, plan: Plan) -> None:
    """Every target open to the order, and all that the chosen one would touch."""
    if plan.order and plan.forecast:
        aim = aim_of(plan.battle, plan.order)
        struck = [plan.battle.units[impact.unit].cell for impact in plan.forecast.impacts]
        chart.fill(c, mask_of(struck if aim is None else [aim, *struck]), c.inks.alarm.faded(0.85))
    for cell in cells_of(plan.aims):
        chart.outline(c, 1 << cell, c.inks.cream, 6)
        chart.outline(c, 1 << cell, c.inks.vermilion, 3)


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


def tag_box(chart: Chart, cell: int, text: str, taken: int) -> Box:
    """Beside a cell, on whichever side hides least."""
    (x, y), half = chart.centre(cell), chart.size * 0.55
    w, h = width_of(text, 22, BOLD) + 22, 31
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


def turn_order(c: Canvas, words: Words, battle: Battle, box: Box, pick: Callable[[int], object]) -> None:
    inks, tables = c.inks, battle.tables
    materials.plate(c, box)
    if not (turns := coming_turns(battle)):
        return
    unit, now = battle.units[turns[0]], box.inset(5).column(0, 232)
    materials.paper(c, now, lift=0, radius=7)
    figures.portrait(c, tables, unit.officer, now.column(0, now.h), unit.side)
    label = now.trim(left=now.h + 8, right=46)
    c.text(
        words("tactics.bar.acting" if battle.clock >= 0 else "tactics.bar.first"),
        label.row(3, 20),
        16,
        inks.soft,
    )
    c.text(words(tables.officers[unit.officer].name), label.row(22, 24), 20, inks.ink, TITLE)
    figures.token(c, tables.classes[unit.stats.calling].icon, (now.right - 24, now.cy), 38, unit.side)
    slots = box.trim(left=244, right=6).columns(9)
    c.line((now.right, box.cy), slots[max(0, len(turns) - 2)].centre, inks.brass.faded(0.6), 2)
    for place, (index, slot) in enumerate(zip(turns[1:], slots, strict=False), 2):
        unit = battle.units[index]
        c.target(f"turn:{index}", slot, partial(pick, index), inspect=tips.of_unit(words, battle, unit))
        figures.token(c, tables.classes[unit.stats.calling].icon, (slot.cx + 7, slot.cy - 2), 40, unit.side)
        c.disc((slot.cx - 17, slot.cy + 13), 11.5, inks.paper)
        c.text(str(place), Box.around((slot.cx - 17, slot.cy + 13), 24), 16, inks.ink, BOLD, "centre")


def legend(c: Canvas, words: Words, box: Box, armies: tuple[str, str], goal: str) -> None:
    inks, x = c.inks, box.x
    labels = (*armies, *(words(f"tactics.legend.{name}") for name in ("reach", "danger", "morale")))
    for place, label in enumerate(labels):
        swatch = Box.around((x + 11, box.cy), 20, 18)
        if place < 2:
            c.icon(
                f"tactics/shapes/{('friend', 'foe')[place]}", swatch.centre, 21, figures.colour_of(c, place)
            )
        elif place < 4:
            ink = (inks.indigo, inks.vermilion)[place - 2]
            c.rect(swatch, ink.faded(0.45), 3, stripes=6 * (place - 2))
            c.rect(swatch, ink, 3, stroke=2)
        else:
            c.rect(swatch.inset(4.5, -1), inks.ink, 2)
            c.rect(swatch.inset(6.5, 1).last_row(11), inks.glow)
        x = c.text(label, Box(x + 26, box.y, 130, box.h), 16, inks.ink).right + 14
    c.text(goal, box.trim(left=x - box.x), 16, inks.darker(inks.vermilion, 0.2), BOLD, "right")
