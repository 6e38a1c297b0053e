"""Single combat: two officers, and a stance each, chosen in secret."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin

from game.catalog.words import figure
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box, Point
from game.ui.targets import Tip
from game.views.app import App
from game.views.tactics import figures, furniture, tips
from game.views.tactics.base import FieldMatch, FieldScreen
from game.views.tactics.battle import BattleScreen
from game.views.tactics.playback import pop
from rules.core.contract import Event
from rules.tactics import actions as act
from rules.tactics import events as ev
from rules.tactics.duel import duel_of, stakes
from rules.tactics.state import Unit

STAGE = Box(26, 72, 1228, 440)
STANCES = Box(14, 530, 922, 258)


class DuelScreen(FieldScreen):
    stages = ("duel",)

    def __init__(
        self, app: App, match: FieldMatch, screen_for: Callable[[App, FieldMatch], FieldScreen]
    ) -> None:
        super().__init__(app, match, screen_for)
        self.shown = self.seen.fight.copy()
        duel = duel_of(self.shown)
        # Left, then right.
        self.pair = sorted((duel.challenger, duel.rival), key=lambda index: self.shown.units[index].side)
        self.stance: str | None = None
        self.last: ev.Clashed | None = None
        self.exchange = duel.exchange

    def _spot(self, index: int) -> Point:
        return STAGE.cx + (300 if self.pair.index(index) else -300), STAGE.y + 200

    def react(self, events: Sequence[Event]) -> None:
        motion = self.motion
        if self.seen.stage == "duel":
            self.exchange = duel_of(self.seen.fight).exchange
        if not isinstance(clash := events[0], ev.Clashed):
            return
        self.last = clash
        motion.run("clash", motion.slow)
        self.sound("tactics/blade" if any(clash.damage) else "tactics/guard", motion.normal)
        for index, damage in zip(clash.units, clash.damage, strict=True):
            motion.after(
                motion.normal,
                partial(setattr, self.shown.units[index], "hp", self.seen.fight.units[index].hp),
            )
            motion.show(partial(self._wound, index, damage), 1.5 * motion.slow, motion.normal)
            if damage:
                self.sound("tactics/hit", motion.normal)
                motion.run(("hurt", index), motion.normal, motion.normal)
        if self.seen.stage != "duel":
            self._finish(clash, [event for event in events if not isinstance(event, ev.Hurt)])

    def _wound(self, index: int, damage: int, c: Canvas, share: float) -> None:
        text = figure(-damage) if damage else self.words("tactics.duel.unhurt")
        pop(c, text, self._spot(index), c.inks.alarm if damage else c.inks.cream, 44 if damage else 26, share)

    def _finish(self, clash: ev.Clashed, aftermath: Sequence[Event]) -> None:
        motion, units = self.motion, self.seen.fight.units
        upright = [
            self.tables.officers[units[index].officer].name for index in clash.units if units[index].hp
        ]
        verdict = self.words(
            f"tactics.duel.{('both_fall', 'won', 'parted')[len(upright)]}", name=upright[0] if upright else ""
        )
        self.sound("tactics/gong", motion.slow)
        motion.show(
            lambda c, share: furniture.banner(c, verdict, STAGE, c.inks.night, share),
            3 * motion.slow,
            motion.slow,
        )

        def rejoin() -> None:
            screen = BattleScreen(self.app, self.match, self.screen_for)
            self.app.show(screen)
            screen.rejoin(self.shown, aftermath)

        motion.after(4 * motion.slow, rejoin)

    def backdrop(self, c: Canvas) -> None:
        furniture.table(c)
        furniture.scroll(c, STAGE)
        c.picture("tactics/lists", STAGE.inset(6), fit="cover", part=Box(0, 0.2, 1, 0.8))

    def compose(self, c: Canvas) -> None:
        words, rules = self.words, self.tables.rules.duel
        count = words("tactics.duel.exchange", n=self.exchange + 1, of=rules.exchanges)
        furniture.chips(
            c,
            self.top_bar(c, words("tactics.duel.title")),
            [("exchange", "icons/hourglass", count, tips.of_order(words, self.tables, "challenge"))],
        )
        for index, plate in zip(self.pair, STAGE.last_row(100).inset(110, 14).columns(2, 190), strict=True):
            self._plate(c, self.shown.units[index], plate)
        if self.last:
            self._exchange(c, self.last)
        busy = words("tactics.order.busy") if self.match.computer or self.seen.stage != "duel" else None
        for stance, box in zip(
            self.tables.stances, STANCES.columns(len(self.tables.stances), 12), strict=True
        ):
            self._card(c, stance, box)
        own = self.tables.officers[self.shown.units[self.pair[self.match.viewer]].officer].name
        advice = Box(952, 530, 314, 168)
        materials.paper(c, advice)
        c.text(
            words("tactics.duel.chooses", name=own), advice.inset(16, 10).row(0, 32), 22, c.inks.ink, TITLE
        )
        hint = "secret" if self.seen.level is None else "advice"
        c.paragraph(words(f"tactics.duel.{hint}"), advice.trim(16, 48, 16, 8), 17, c.inks.soft, SERIF)
        refusal = busy or (None if self.stance else words("tactics.duel.choose"))
        widgets.primary(
            c,
            "confirm",
            furniture.PRIMARY,
            words("tactics.duel.clash"),
            self._clash,
            icon="tactics/icons/general",
            refusal=refusal,
        )

    def _clash(self) -> None:
        stance, self.stance = self.stance, None
        self.attempt(act.Clash(stance or ""))

    def _choose(self, stance: str) -> None:
        if stance == self.stance and self.seen.stage == "duel" and not self.match.computer:
            self._clash()
        else:
            self.stance = stance

    def _plate(self, c: Canvas, unit: Unit, box: Box) -> None:
        words, inks = self.words, c.inks
        materials.plate(c, box)
        c.target(f"duellist:{unit.side}", box, inspect=tips.of_unit(words, self.shown, unit))
        inner = box.inset(16, 8)
        used = c.text(
            words("tactics.forecast.officer", might=unit.stats.might, hp=unit.hp),
            inner.row(0, 32),
            19,
            inks.gilt,
            BOLD,
            "right",
        )
        c.text(
            words(self.tables.officers[unit.officer].name),
            inner.row(0, 32).trim(right=used.w + 8),
            26,
            inks.paper,
            TITLE,
        )
        figures.health(c, inner.row(38, 14), unit.hp, unit.max_hp)

    def _exchange(self, c: Canvas, clash: ev.Clashed) -> None:
        for index, stance in zip(clash.units, clash.stances, strict=True):
            row, at = (
                self.tables.stances[stance],
                (STAGE.cx + (62 if self.pair.index(index) else -62), STAGE.y + 74),
            )
            figures.token(c, row.icon, at, 84, self.shown.units[index].side)
            label = Box.around((at[0], at[1] + 60), 104, 28)
            c.rect(label, c.inks.ink, 8)
            c.text(self.words(row.name), label, 18, c.inks.cream, BOLD, "centre")

    def _card(self, c: Canvas, stance: str, box: Box) -> None:
        words, inks, row = self.words, c.inks, self.tables.stances[stance]
        own, other = (
            self.shown.units[self.pair[side]] for side in (self.match.viewer, 1 - self.match.viewer)
        )
        payoffs = stakes(self.tables, own, other, stance)
        tip = Tip(words(row.name), words("tactics.duel.reading"))
        down = c.target(f"stance:{stance}", box, partial(self._choose, stance), inspect=tip)
        box = box.moved(0, 2 * down)
        if stance == self.stance:
            materials.halo(c, box)
        materials.paper(c, box)
        page = box.inset(16, 12)
        c.disc((page.x + 30, page.y + 30), 30, inks.darker(figures.colour_of(c, self.match.viewer), 0.15))
        c.icon(row.icon, (page.x + 30, page.y + 30), 38, inks.cream)
        c.text(words(row.name), page.row(0, 60).trim(left=74), 30, inks.ink, TITLE)
        header, *lines = page.trim(top=68).rows(len(payoffs) + 1)
        cells = [
            (header, words("tactics.duel.against"), words("tactics.duel.deal"), words("tactics.duel.take"))
        ]
        cells += [
            (line, words(self.tables.stances[key].name), str(dealt), str(taken))
            for line, (key, (dealt, taken)) in zip(lines, payoffs.items(), strict=True)
        ]
        for line, label, deal, take in cells:
            size = 16 if line is header else 22
            c.text(label, line.trim(right=124), min(size, 18), inks.soft if line is header else inks.ink)
            c.text(
                deal, line.trim(right=62).last_column(62), size, inks.darker(inks.jade, 0.3), BOLD, "right"
            )
            c.text(take, line.last_column(62), size, inks.vermilion, BOLD, "right")
            c.rect(line.last_row(1), inks.soft.faded(0.2))

    def animate(self, c: Canvas) -> None:
        charge = sin(pi * self.motion.at("clash")) ** 3
        for place, index in enumerate(self.pair):
            unit, (x, y), inward = self.shown.units[index], self._spot(index), -1 if place else 1
            x += inward * 170 * charge + 10 * sin(6 * pi * self.motion.at(("hurt", index)))
            with c.placed((x, y), inward * (8 * charge if unit.hp else -9)):
                frame = Box.around((0, -14), 250, 280)
                materials.paper(c, frame.inset(-7), c.inks.gilt, 12, lift=2)
                figures.portrait(c, self.tables, unit.officer, frame, unit.side, faded=not unit.hp)
