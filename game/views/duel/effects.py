"""How each event looks and sounds. Every function returns how long the next must wait."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import TITLE, width_of
from game.ui.geometry import Box, lerp
from game.ui.motion import Effect, ease_in, ease_out, overshoot
from game.views.duel import goban, panels, talk
from rules.core.contract import Event
from rules.duel import events as ev
from rules.duel import lines
from rules.duel.tables import SIDES

if TYPE_CHECKING:
    from game.views.duel.board import BoardScreen

# In units of the theme's `slow`: an opponent's card stays long enough to be read.
_CARD_STAYS, _OWN_CARD_STAYS, _BANNER_STAYS = 3.4, 1, 2.6


def play_out(screen: BoardScreen, events: Sequence[Event]) -> None:
    delay = 0.0
    for event in events:
        match event:
            case ev.Placed(point, colour):
                delay += _land(screen, point, colour, delay)
            case ev.Lifted(point, colour):
                delay += _lift(screen, point, colour, delay)
            case ev.Slid(point, to):
                delay += _slide(screen, point, to, delay)
            case ev.Played():
                delay += _show_card(screen, event, delay)
            case ev.Drew():
                screen.sound("deal", delay + screen.motion.quick)
            case ev.Chose(seat, option):
                who = "friend" if screen.seen.position.rung is None else "they" if seat else "you"
                screen.sound("stamp", delay)
                delay += _banner(screen, screen.words(f"duel.chose.{who}_{option}"), delay)
            case ev.Ended():
                _end(screen, delay)


def _arrive(screen: BoardScreen, point: int, effect: Effect, seconds: float, delay: float) -> None:
    """The stone is left off the board until its effect has brought it there."""
    screen.in_flight.add(point)
    screen.motion.show(effect, seconds, delay)
    screen.motion.after(delay + seconds, partial(screen.in_flight.discard, point))


def _land(screen: BoardScreen, point: int, colour: int, delay: float) -> float:
    def fall(c: Canvas, share: float) -> None:
        board, height = screen.goban, 1 - ease_in(share)
        x, y = board.centre(point)
        goban.stone(c, (x, y - 14 * height), colour, board.width * (1 + 0.4 * height), min(1, 0.4 + share))

    def ripple(c: Canvas, share: float) -> None:
        radius = screen.goban.width * (0.5 + 0.6 * ease_out(share))
        c.disc(screen.goban.centre(point), radius, c.inks.cream.faded(0.9 * (1 - share)), stroke=3)

    motion = screen.motion
    _arrive(screen, point, fall, motion.quick, delay)
    motion.show(ripple, motion.normal, delay + motion.quick)
    screen.sound(f"duel/{SIDES[colour]}", delay + motion.quick * 0.8)
    return motion.quick


def _lift(screen: BoardScreen, point: int, colour: int, delay: float) -> float:
    seconds = delay + screen.motion.slow

    def rise(c: Canvas, share: float) -> None:
        board, height = screen.goban, max(0, share * seconds - delay) / screen.motion.slow
        x, y = board.centre(point)
        goban.stone(c, (x, y - 50 * height), colour, board.width * (1 + 0.5 * height), 1 - ease_in(height))

    screen.motion.show(rise, seconds)
    screen.sound("duel/lift", delay)
    return screen.motion.normal


def _slide(screen: BoardScreen, point: int, to: int, delay: float) -> float:
    colour, seconds = lines.MARKS.index(screen.seen.position.board[to]), delay + screen.motion.normal

    def glide(c: Canvas, share: float) -> None:
        board, along = screen.goban, ease_out(max(0, share * seconds - delay) / screen.motion.normal)
        (x, y), (to_x, to_y) = board.centre(point), board.centre(to)
        goban.stone(c, (lerp(x, to_x, along), lerp(y, to_y, along)), colour, board.width)

    _arrive(screen, to, glide, seconds, 0)
    screen.sound("duel/slide", delay)
    return screen.motion.normal


def _envelope(share: float, edge: float) -> float:
    """Rises to 1, stays, and falls."""
    return min(1, share / edge, (1 - share) / edge)


def _show_card(screen: BoardScreen, played: ev.Played, delay: float) -> float:
    position, words = screen.seen.position, screen.words
    power = (position.tables.skills if played.skill else position.tables.cards)[played.power]
    face = talk.power_face(words, power, power.cost)
    stays = _CARD_STAYS if position.rung and played.seat else _OWN_CARD_STAYS

    def present(c: Canvas, share: float) -> None:
        shown = _envelope(share, 0.3 / stays)
        with c.placed(screen.goban.face.centre, -4, 0.9 + 0.4 * overshoot(shown), shown):
            panels.card(c, Box.around((0, 0), 170, 250), face)
            if played.combo > 1:
                materials.badge(c, words("duel.cards.combo", n=played.combo), (60, -120))

    screen.motion.show(present, stays * screen.motion.slow, delay)
    screen.sound("stamp" if power.aimed else "coin", delay)
    return stays * screen.motion.slow * 0.9


def _banner(screen: BoardScreen, text: str, delay: float) -> float:
    def unfurl(c: Canvas, share: float) -> None:
        shown, size = _envelope(share, 0.14), 28 if c.portrait else 40
        box = Box.around((0, 0), min(screen.goban.face.w, width_of(text, size, TITLE) + 90), size * 2.3)
        with c.placed(screen.goban.face.centre, -3, 1.5 - 0.5 * ease_out(min(1, share * 7)), shown):
            materials.paper(c, box, c.inks.cream, 6, lift=3)
            c.rect(box.inset(7), c.inks.vermilion, 4, stroke=4, grain=0.6)
            c.text(text, box.inset(18, 0), size, c.inks.vermilion, TITLE, "centre")

    screen.motion.show(unfurl, _BANNER_STAYS * screen.motion.slow, delay)
    return screen.motion.slow


def _end(screen: BoardScreen, delay: float) -> None:
    position, outcome = screen.seen.position, screen.match.outcome
    assert outcome

    def flash(point: int, c: Canvas, share: float) -> None:
        radius = screen.goban.width * (0.5 + 0.5 * ease_out(share))
        c.disc(screen.goban.centre(point), radius, c.inks.cream.faded(1 - share), stroke=6)

    for point in position.winning_line:
        screen.motion.show(partial(flash, point), screen.motion.slow, delay)
        delay += screen.motion.quick / 2
    delay += screen.motion.normal
    lost = position.rung and outcome.winner == 1
    screen.sound("gavel" if outcome.winner is None else "lose" if lost else "win", delay)
    _banner(screen, talk.result(screen.words, position), delay)
