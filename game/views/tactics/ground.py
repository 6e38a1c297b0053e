"""A battlefield's terrain, painted on its scroll."""

from itertools import combinations, pairwise

from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, lerp
from game.ui.theme import WHITE, Ink
from game.views.tactics.chart import Chart
from rules.tactics.board import Board, board_of, cells_of, mask_of
from rules.tactics.tables import Layout, Tables

_BEND = (0, 0.2, 0.4, 0.6, 0.8, 1)
# Water that covers more of a map than this is a sea, and less is a river.
_SEA_SHARE = 0.4


def _between(a: Point, b: Point, share: float = 0.5) -> Point:
    return lerp(a[0], b[0], share), lerp(a[1], b[1], share)


def _links(board: Board, cell: int, cells: int) -> list[int]:
    """On squares a ribbon also cuts a corner, where nothing else joins the two cells."""
    near = board.around[cell] & cells
    corners = [
        other
        for other in cells_of(board.disc(cell, 2) & cells & ~near if not board.hexes else 0)
        if (board.around[other] & board.around[cell]).bit_count() == 2 and other != cell and not board.around[other] & near
    ]
    return cells_of(near) + corners


def _ribbon(chart: Chart, cells: int, bends: bool) -> list[tuple[Point, Point]]:
    board, strokes = chart.board, []
    for cell in cells_of(cells):
        here, (column, row) = chart.centre(cell), board.spot(cell)
        ends = [_between(here, chart.centre(other)) for other in _links(board, cell, cells)]
        down, across = (row == board.height - 1) - (row == 0), (column == board.width - 1) - (column == 0)
        if len(ends) == 1 and (down or across):
            ends.append((here[0] + across * (not down) * chart.size * 3, here[1] + down * chart.size))
        if bends and len(ends) > 1:
            for a, b in combinations(ends, 2):
                strokes += pairwise(_between(_between(a, here, t), _between(here, b, t), t) for t in _BEND)
        else:
            strokes += [(here, end) for end in ends or [here]]
    return strokes


def _stroke(c: Canvas, strokes: list[tuple[Point, Point]], ink: Ink, width: float, dashes: float = 0) -> None:
    for start, end in strokes:
        c.line(start, end, ink, width, dashes=dashes)


def _waters(c: Canvas, chart: Chart, wet: int) -> None:
    inks, size = c.inks, chart.size
    water = inks.indigo.mix(inks.jade, 0.5).mix(WHITE, 0.36)
    if wet.bit_count() > chart.board.size * _SEA_SHARE:
        c.rect(chart.view, water.mix(inks.paper, 0.25), to=water, grain=0.04)
        chart.fill(c, chart.board.everything ^ wet, inks.paper.faded(0.55))
        return
    strokes = _ribbon(chart, wet, bends=True)
    _stroke(c, strokes, inks.darker(inks.indigo, 0.2), size * 0.7 + 3)
    _stroke(c, strokes, water, size * 0.7)
    _stroke(c, strokes, water.mix(inks.indigo, 0.22), size * 0.36)


def _walls(c: Canvas, chart: Chart, works: int) -> None:
    inks, size, strokes = c.inks, chart.size, _ribbon(chart, works, bends=False)
    stone = inks.paper.mix(inks.slate, 0.3)
    for drop, ink, width in ((0.14, inks.ink, 0.5), (0.14, inks.darker(stone, 0.22), 0.45), (-0.04, inks.ink, 0.5), (-0.04, stone, 0.45)):
        with c.placed((0, size * drop)):
            _stroke(c, strokes, ink, size * width)
    with c.placed((0, size * -0.04)):
        _stroke(c, strokes, inks.darker(stone, 0.5), size * 0.26)


def paint(c: Canvas, chart: Chart, board: Board) -> None:
    """`board` is the ground as it is now, and the chart's own is the ground before any breach."""
    inks, size, whole = c.inks, chart.size, chart.board
    with c.clipped(chart.view):
        if whole.works:
            chart.fill(c, whole.inside, inks.brass.faded(0.2))
        _waters(c, chart, mask_of(cell for cell, terrain in enumerate(board.terrain) if terrain.flows))
        for cell, terrain in enumerate(board.terrain):
            if terrain.wash:
                chart.fill(c, 1 << cell, inks.named[terrain.wash].faded(0.3))
        chart.fill(c, board.everything, inks.soft.faded(0.22), "_edge")
        _walls(c, chart, board.works)
        for cell, terrain in enumerate(board.terrain):
            picture = terrain.picture
            if cell == board.goal:
                picture = "tactics/terrain/keep"
            elif whole.ids[cell] != board.ids[cell]:
                picture = "tactics/terrain/rubble"
            if picture:
                c.picture(picture, Box.around(chart.centre(cell), size * (1.0 if board.walls >> cell & 1 else 1.33)))
    c.rect(chart.view, inks.ink.faded(0.85), stroke=1.6)


def miniature(c: Canvas, tables: Tables, layout: Layout, box: Box) -> None:
    """A whole map in a box, with where each army forms up."""
    chart = Chart(board_of(tables, layout, False), box)
    c.picture("tactics/parchment", box, fit="stretch")
    paint(c, chart, chart.board)
    for icon, spots in (("sword", layout.attackers), ("shield", layout.defenders)):
        for spot in spots:
            at = chart.centre(chart.board.cell(spot))
            c.disc(at, chart.size * 0.38, c.inks.ink)
            c.icon(f"tactics/icons/{icon}", at, chart.size * 0.5, c.inks.cream)
