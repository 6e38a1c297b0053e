"""The board during play: stones, threats, forbidden points, and the forecast of what is being aimed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.canvas import Canvas
from game.views.duel import goban, talk
from rules.duel import arcana, lines
from rules.duel import effects as fx
from rules.duel.state import Position

if TYPE_CHECKING:
    from game.views.duel.board import BoardScreen

# "Tap again" is said for this many stones, by when it has been learnt.
_STONES_COACHED = 2
# Threat marks have names only for five in a row.
_NAMED_LINE = 5


def draw(c: Canvas, screen: BoardScreen) -> None:
    board, position, aim = screen.goban, screen.seen.position, screen.aim
    action = aim.action(screen.seen)
    forecast = screen.match.preview(action) if action else None
    after = forecast if isinstance(forecast, Position) else position
    marked = screen.progress.value.threat_marks and not position.ending
    own = position.seat_of(screen.seen.seat)

    board.labels(c, aim.point)
    board.spells(c, after if aim.cast else position)
    if marked:
        for colour in (own, 1 - own):
            for threat in screen.threats[colour]:
                board.band(c, threat.stones, c.inks.jade if colour == own else c.inks.vermilion)
    if position.winning_line:
        board.band(c, position.winning_line, c.inks.vermilion)
    for point in screen.forbidden:
        board.cross(c, point)
    if aim.point is not None:
        board.sights(c, aim.point)

    changed = {point for point, letter in enumerate(after.board) if letter != position.board[point]}
    board.stones(c, position.board, screen.in_flight | changed)
    if not screen.in_flight:
        board.last_move(c, position)
    for point in changed:
        if after.board[point] == lines.EMPTY:
            goban.stone(c, board.centre(point), lines.MARKS.index(position.board[point]), board.width, 0.3)
            board.cross(c, point)
        else:
            board.ghost(c, point, lines.MARKS.index(after.board[point]))
    _options(c, screen)

    if aim.point is not None and after is not position:
        if aim == screen.hinted_aim:
            board.callout(c, aim.point, [screen.words("duel.board.hinted")], position.board, dark=True)
        elif screen.stones_placed < _STONES_COACHED and not aim.cast:
            board.callout(c, aim.point, [screen.words("duel.board.tap_again")], position.board, dark=True)
    elif marked and not aim.cast and not screen.waiting and position.laws.line == _NAMED_LINE:
        _warning(c, screen, 1 - own)


def _warning(c: Canvas, screen: BoardScreen, colour: int) -> None:
    position, words = screen.seen.position, screen.words
    last = position.history[-1].point if position.history else -1
    if threats := [threat for threat in screen.threats[colour] if last in threat.stones]:
        rows = [words("duel.board.last_move"), talk.threat_name(words, threats)]
        screen.goban.callout(c, last, rows, position.board)


def _options(c: Canvas, screen: BoardScreen) -> None:
    """For a card that moves stones: those it can take, or where the chosen one can go."""
    aim, board, position = screen.aim, screen.goban, screen.seen.position
    effect = arcana.power_of(position.tables, aim.cast).aimed if aim.cast else None
    if not isinstance(effect, fx.Slide | fx.Lift):
        return
    if aim.at is None:
        points = [point for point, letter in enumerate(position.board) if letter != lines.EMPTY]
    else:
        points = list(arcana.slides(position, aim.at, effect.reach)) if isinstance(effect, fx.Slide) else []
    for point in points:
        if aim.moved_to(point, screen.match, screen.seen).objection(screen.match, screen.seen):
            continue
        if aim.at is None:
            board.ring(c, point, c.inks.indigo)
        elif point != aim.to:
            c.disc(board.centre(point), board.width * 0.2, c.inks.indigo)
