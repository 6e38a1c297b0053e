"""Everything round the board during play: the top bar, the opponent, the graph, the aids and the buttons."""

from __future__ import annotations

from functools import partial
from math import sin
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import SERIF, TITLE
from game.ui.geometry import Box
from game.ui.targets import Intent, Tip
from game.views.duel import aftermath, goban, hand, panels, talk
from game.views.duel.chart import Chart
from rules.duel import arcana, lines, turns
from rules.duel.actions import Choose, UseSkill

if TYPE_CHECKING:
    from game.views.duel.board import BoardScreen

_TILTS = (-2, 0, 2)
_LADDER = 84


class Places(NamedTuple):
    opponent: Box
    chart: Box
    aids: Box
    foot: Box


_LANDSCAPE = Places(
    Box(740, 70, 526, 212), Box(740, 294, 526, 152), Box(740, 462, 526, 232), Box(740, 710, 526, 80)
)
_PORTRAIT = Places(Box(8, 63, 524, 108), Box(8, 720, 524, 86), Box(8, 814, 524, 52), Box(8, 874, 524, 80))


def places(c: Canvas) -> Places:
    return _PORTRAIT if c.portrait else _LANDSCAPE


def draw(c: Canvas, screen: BoardScreen) -> None:
    position, at = screen.seen.position, places(c)
    _bar(c, screen)
    _opponent(c, screen, at.opponent)
    if position.deck and not position.ending:
        middle = Box(at.chart.x, at.chart.y, at.chart.w, at.aids.bottom - at.chart.y)
        hand.draw(c, screen, middle if c.portrait else middle.trim(bottom=56))
        if not c.portrait:
            _aids(c, screen, middle.last_row(52).moved(0, 6))
    else:
        (_task if position.puzzle else _chance)(c, screen, at.chart)
        (aftermath.panel if position.ending else _aids)(c, screen, at.aids)
    if position.ending:
        aftermath.foot(c, screen, at.foot)
    elif position.stage in turns.CHOOSING and not screen.waiting:
        _choices(c, screen, at.foot)
    else:
        (hand.purse if position.deck else _status)(c, screen, at.foot.column(0, 214))
        _confirm(c, screen, at.foot.trim(left=226))


def thinking_dots(c: Canvas, seconds: float) -> None:
    photo = panels.face_box(places(c).opponent)
    box = Box(photo.right - 58, photo.bottom - 30, 52, 24)
    c.rect(box, c.inks.cream, 12)
    for index in (-1, 0, 1):
        c.disc((box.cx + 13 * index, box.cy - 3 * max(0, sin(7 * seconds - index))), 3.6, c.inks.ink)


def _bar(c: Canvas, screen: BoardScreen) -> None:
    position, words = screen.seen.position, screen.words
    room = screen.top_bar(c, "" if c.portrait else words(screen.app.catalog.covers["duel"].name)).inset(0, 10)
    if c.portrait and position.deck and not position.ending:
        for index, aid in enumerate(reversed(_aid_list(screen))):
            tap = partial(screen.refuse, aid.refusal) if aid.refusal else aid.tap
            centre = room.right - 22 - 54 * index, room.cy
            widgets.round_button(c, aid.name, centre, aid.icon, tap)
            if aid.lit:
                c.disc(centre, 23, c.inks.glow, stroke=3.5)
        panels.chip(c, room.trim(right=162), "duel/flag", talk.whose_turn(words, position))
        return
    room = panels.chip(c, room, "icons/hourglass", words("duel.bar.move", n=position.turn))
    room = panels.chip(c, room, "duel/flag", talk.whose_turn(words, position))
    if not c.portrait:
        c.text(words(position.rules.name), room.moved(-10, 1), 19, c.inks.gilt)


def _opponent(c: Canvas, screen: BoardScreen, box: Box) -> None:
    position, words, cast = screen.seen.position, screen.words, screen.aim.cast
    who = talk.speaker(words, position, screen.threats)
    if position.deck and not position.ending:
        purse = position.purses[1 - screen.seen.seat]
        holdings = words("duel.cards.holdings", focus=purse.focus, n=purse.cards)
        if position.rung is None and not c.portrait:
            holdings = f"{talk.side(words, 1 - position.colour)} · {holdings}"
        elif position.rung is None:
            who = evolve(who, colour=1 - position.colour)
        who = evolve(who, caption=holdings) if c.portrait else evolve(who, footer=holdings)
    if cast:
        power = arcana.power_of(position.tables, cast)
        if c.portrait or isinstance(cast, UseSkill):
            caption = words("duel.cards.cost", n=arcana.cost_of(position, power))
            who = panels.Speaker(words(power.name), power.picture, None, caption, talk.effects(words, power))
    on_ladder = position.rung and not position.puzzle and not c.portrait
    panels.speaker_card(c, box, who, _LADDER + 8 if on_ladder else 0)
    if position.rung is None:
        return
    rung = position.tables.rung(position.rung)
    about = words("duel.tip.rung", n=position.rung, of=len(position.tables.rungs), style=rung.style)
    if played := screen.last_played:
        last = (position.tables.skills if played.skill else position.tables.cards)[played.power]
        about += "\n" + words("duel.tip.last_played", name=last.name, effect=talk.effects(words, last))
    c.target("opponent", box, inspect=Tip(words(rung.name), about, rung.picture))
    if on_ladder:
        beaten = screen.progress.value.beaten_at(position.tables, position.ruleset)
        panels.ladder(c, box.inset(10).last_column(_LADDER), beaten, position.rung, rung.picture)


def _chance(c: Canvas, screen: BoardScreen, box: Box) -> None:
    position, words = screen.seen.position, screen.words
    colour = position.seat_of(0) if position.rung else 0
    title = words("duel.chart.yours") if position.rung else words("duel.chart.of", side=talk.side(words, 0))
    tap = screen.review if position.ending else screen.toggle_chance
    c.target("chance", box, tap, inspect=Tip(title, words("duel.tip.chance")))
    if screen.shows_chance:
        moves = len(screen.analysis.steps) - 1
        chances = screen.analysis.chances(colour)
        Chart(box, moves).draw(c, words, title, chances, max(0, len(chances) - 1))
    else:
        materials.tray(c, box)
        c.text(words("duel.chart.hidden"), box.inset(12), 18, c.inks.dim, align="centre")


def _task(c: Canvas, screen: BoardScreen, box: Box) -> None:
    position, words = screen.seen.position, screen.words
    assert position.puzzle
    allowed = position.tables.puzzles[position.puzzle].win_in
    left = (position.turn_limit - position.turn + 2 - position.mover) // 2 - bool(position.ending)
    materials.paper(c, box)
    head = box.inset(18, 8).row(0, 36)
    c.text(words("duel.puzzles.win_in", n=allowed), head.trim(right=240), 24, c.inks.ink, TITLE)
    for index, cell in enumerate(head.last_column(230).columns(allowed, widest=34)):
        if index < left:
            goban.stone(c, cell.centre, position.seat_of(0), cell.w * 0.85)
        else:
            c.icon("duel/dashes", cell.centre, cell.w, c.inks.soft)
    advice = words("duel.puzzles.short_advice" if c.portrait else "duel.puzzles.advice")
    c.paragraph(advice, box.trim(18, 46, 18, 8), 18, c.inks.soft, SERIF, valign="centre")


class _Aid(NamedTuple):
    name: str
    icon: str
    tap: widgets.Tap
    refusal: str | None
    lit: bool
    state: str


def _aid_list(screen: BoardScreen) -> list[_Aid]:
    marks, hinting = screen.progress.value.threat_marks, screen.hinting
    return [
        _Aid("undo", "icons/undo", screen.take_back, screen.undo_refusal, False, "free"),
        _Aid("hint", "duel/lantern", screen.ask_hint, screen.waiting, hinting, "busy" if hinting else "free"),
        _Aid("threats", "icons/eye", screen.toggle_threats, None, marks, "on" if marks else "off"),
    ]


def _aids(c: Canvas, screen: BoardScreen, room: Box) -> None:
    words = screen.words
    for aid, box, tilt in zip(
        _aid_list(screen), room.columns(3, 8 if room.h < 100 else 16), _TILTS, strict=True
    ):
        label, text = words(f"duel.aid.{aid.name}"), words(f"duel.aid.{aid.name}_text")
        tip = Tip(label, words(f"duel.tip.{aid.name}"), f"duel/cards/{aid.name}")
        if room.h < 100:
            widgets.button(
                c, aid.name, box, label, aid.tap,
                icon=aid.icon, look="lacquer", refusal=aid.refusal, chosen=aid.lit, inspect=tip,
            )  # fmt: skip
            continue
        shortcut = {"undo": Intent.PREVIOUS, "hint": Intent.NEXT}.get(aid.name)
        down = c.target(aid.name, box, aid.tap, inspect=tip, refusal=aid.refusal, shortcut=shortcut)
        foot = "icons/check" if aid.state == "on" else aid.icon, words(f"duel.aid.{aid.state}")
        face = panels.Face(label, f"duel/cards/{aid.name}", text, foot=foot)
        with c.turned(box.centre, tilt), c.placed((0, 3 * down + abs(tilt) * 2 - 3)):
            panels.card(c, box, face, aid.state == "busy", aid.state == "off" or bool(aid.refusal))


def _status(c: Canvas, screen: BoardScreen, box: Box) -> None:
    position, words = screen.seen.position, screen.words
    box = box.trim(bottom=4)
    materials.plate(c, box)
    c.target("status", box, inspect=Tip(words(position.rules.name), words(position.rules.blurb)))
    c.disc((box.x + 36, box.cy), 25, c.inks.manila)
    goban.stone(c, (box.x + 36, box.cy), position.colour, 42)
    c.text(talk.side(words, position.colour), box.row(9, 30).trim(left=70), 21, c.inks.paper, TITLE)
    if position.rules.stones > 1:
        note = words("duel.board.stones_left", n=position.stones_left)
    else:
        note = words("duel.board.goal", n=position.laws.line)
    c.text(note, box.row(40, 24).trim(left=70, right=6), 16, c.inks.dim)


def _confirm(c: Canvas, screen: BoardScreen, box: Box) -> None:
    position, words, aim, refusal = screen.seen.position, screen.words, screen.aim, screen.confirm_refusal
    if aim.cast:
        label, name = words("duel.cards.play"), arcana.power_of(position.tables, aim.cast).name
        note = (
            words("duel.cards.pick_to" if aim.at is not None else "duel.cards.pick")
            if refusal
            else words(name)
        )
    else:
        label, note = (
            words("duel.board.place"),
            words("duel.bar.thinking" if screen.waiting else "duel.board.pick"),
        )
        if aim.at is not None:
            colour, point = talk.side(words, position.colour), lines.name_of(aim.at, position.size)
            note = words("duel.board.stone_at", side=colour, point=point)
    widgets.primary(c, "confirm", box, label, screen.confirm, note=note, refusal=refusal)


def _choices(c: Canvas, screen: BoardScreen, room: Box) -> None:
    choices = [action for action in screen.match.actions() if isinstance(action, Choose)]
    for choice, box in zip(choices, room.inset(0, 6).columns(len(choices), 10), strict=True):
        label = screen.words(f"duel.choose.{choice.option}")
        tip = Tip(screen.words("duel.help.swap2_title"), screen.words("duel.help.swap2"))
        widgets.button(c, f"choose:{choice.option}", box, label, partial(screen.play, choice), inspect=tip)
