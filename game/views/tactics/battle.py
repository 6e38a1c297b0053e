"""Deployment and battle. A tap previews an order, and a second tap or the stamp gives it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import TipDialog
from game.ui.fonts import SERIF
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.targets import Intent
from game.views.app import App
from game.views.tactics import figures, furniture, ground, marks, orders, tips
from game.views.tactics.base import FieldMatch, FieldScreen
from game.views.tactics.chart import ZOOMS, Chart
from game.views.tactics.furniture import KEYS, PRIMARY
from game.views.tactics.panel import Panel, span
from game.views.tactics.plan import Plan, aim_of
from game.views.tactics.playback import Playback
from rules.core.contract import Event
from rules.tactics import actions as act
from rules.tactics.board import board_of, cells_of, mask_of
from rules.tactics.movement import deployment_zone, threatened
from rules.tactics.state import Battle

STRIP = Box(14, 64, 810, 58)
SCROLL = Box(18, 134, 914, 568)
VIEW = SCROLL.trim(6, 6, 6, 32)


class BattleScreen(FieldScreen):
    stages = ("deploy", "battle", "challenge")

    def __init__(
        self, app: App, match: FieldMatch, screen_for: Callable[[App, FieldMatch], FieldScreen]
    ) -> None:
        super().__init__(app, match, screen_for)
        # The field as drawn, which lags behind the rules while events are played.
        self.shown = self.seen.fight.copy()
        self.chart = Chart(
            board_of(self.tables, self.shown.layout, False), VIEW, partial(self.refresh, backdrop=True)
        )
        self.log: list[str] = []
        self.playback: Playback | None = None
        self.plan: Plan | None = None
        # The officer being looked at, or being given a place before the battle.
        self.picked: int | None = None
        self._factors = Scroll(self.window.theme.touch)
        self._await_orders()

    @property
    def awaiting(self) -> str | None:
        """The stage, when it is waiting for a person."""
        return None if self.playback or self.match.computer else self.seen.stage

    @property
    def side(self) -> int:
        """Whose goal and charges are shown. Between friends it waits for a turn to be played out."""
        friends = self.seen.level is None and self.shown.clock >= 0
        return self.shown.actor.side if friends else self.match.viewer

    def _await_orders(self) -> None:
        self.plan = Plan(self.match, self.shown, self.report) if self.awaiting == "battle" else None

    def react(self, events: Sequence[Event]) -> None:
        self.plan = self.picked = None
        self.playback = Playback(self, events)
        self.motion.after(self.playback.end, self._catch_up)

    def rejoin(self, before: Battle, events: Sequence[Event]) -> None:
        """Plays what followed a single combat."""
        self.shown = before
        self.react(events)

    def _catch_up(self) -> None:
        self.shown, self.playback = self.seen.fight.copy(), None
        if self.seen.stage not in self.stages:
            self.hand_over()
            return
        self.chart.reveal(self.shown.actor.cell)
        self._await_orders()

    def back(self) -> None:
        if self.picked is None and not (self.plan and self.plan.order):
            self.pause()
        self.picked = None
        if self.plan:
            self.plan.clear()

    def _hurry(self) -> bool:
        """A touch meant to skip one officer's turn must not also spend the next officer's."""
        if self.playback is None or self.shown.clock == self.seen.fight.clock:
            return False
        self.motion.skip()
        self.refresh()
        return True

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._point(x, y)[1] < KEYS.y - 4 or not self._hurry():
            super().on_mouse_press(x, y, button, modifiers)

    def intend(self, intent: Intent) -> None:
        if intent in (Intent.ACCEPT, Intent.PRIMARY) and self._hurry():
            return
        super().intend(intent)
        if self.focus and self.focus.startswith("cell:"):
            self.chart.reveal(int(self.focus.removeprefix("cell:")))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if self.dialogs or not VIEW.holds(self._point(x, y)):
            super().on_mouse_scroll(x, y, scroll_x, scroll_y)
        elif scroll_y:
            self._zoom(1 if scroll_y > 0 else -1)

    def _zoom(self, steps: int) -> None:
        self.chart.zoom_by(
            steps, self.shown.units[self.shown.acting if self.picked is None else self.picked].cell
        )

    def _unit_at(self, cell: int) -> int | None:
        return next((index for index, unit in self.shown.standing() if unit.cell == cell), None)

    def _pick(self, index: int) -> None:
        if self.plan:
            self.plan.clear()
        self.picked = None if index == self.picked else index
        self.chart.reveal(self.shown.units[index].cell)

    def _tap(self, cell: int) -> None:
        battle, plan, there = self.shown, self.plan, self._unit_at(cell)
        placing = (
            self.awaiting == "deploy"
            and self.picked is not None
            and battle.units[self.picked].side == battle.deploying
        )
        if (
            placing
            and self.picked is not None
            and there != self.picked
            and (there is None or battle.units[there].side == battle.deploying)
        ):
            self.attempt(act.Place(self.picked, cell))
        elif plan and plan.order and plan.confirms(cell):
            self.attempt(plan.order)
        elif plan and plan.point_at(cell):
            self.picked = None
        elif there is not None:
            self._pick(there)
        elif plan and self.picked is None:
            self.refuse(self.refusal(act.Move(cell)) or "")
        else:
            self.picked = None

    def _inspect_cell(self, cell: int) -> None:
        battle, there = self.shown, self._unit_at(cell)
        tip = (
            tips.of_cell(self.words, battle, cell)
            if there is None
            else tips.of_unit(self.words, battle, battle.units[there])
        )
        self.open(TipDialog(tip))

    def _army_names(self) -> tuple[str, str]:
        kind = "friend" if self.seen.level is None else "versus"
        return self.words(f"tactics.army.{kind}0"), self.words(f"tactics.army.{kind}1")

    def backdrop(self, c: Canvas) -> None:
        furniture.table(c)
        furniture.scroll(c, SCROLL)
        furniture.panel(c)
        ground.paint(c, self.chart, self.shown.board)

    def compose(self, c: Canvas) -> None:
        self._header(c)
        marks.turn_order(c, self.words, self.shown, STRIP, self._pick)
        for name, steps, x, shortcut in (("minus", -1, 856, Intent.PREVIOUS), ("plus", 1, 910, Intent.NEXT)):
            with c.placed((0, 0), alpha=1 if 0 <= self.chart.zoom + steps < len(ZOOMS) else 0.45):
                widgets.round_button(
                    c, f"zoom:{name}", (x, STRIP.cy), f"icons/{name}", partial(self._zoom, steps), shortcut
                )
        with c.clipped(VIEW):
            self._field(c)
        marks.legend(c, self.words, SCROLL.last_row(32).inset(12, 0), self._army_names(), self._goal())
        self._panel(c)
        self._controls(c)

    def _header(self, c: Canvas) -> None:
        battle, words, rules = self.shown, self.words, self.tables.rules
        entries = [
            ("round", "icons/hourglass", words("tactics.bar.round", n=battle.round, of=rules.battle.rounds)),
            ("gate", "tactics/icons/wall", words("tactics.bar.gate", n=battle.gate, of=rules.siege.gate_hp)),
            (
                "officers",
                "tactics/icons/flag",
                words("tactics.bar.officers", ours=len(battle.standing(0)), theirs=len(battle.standing(1))),
            ),
        ]
        chips = [
            (*entry, tips.topic(words, self.tables, entry[0]))
            for entry in entries
            if entry[0] != "gate" or self.chart.board.gates
        ]
        room = furniture.chips(c, self.top_bar(c, words(self.app.catalog.covers["tactics"].name)), chips)
        c.text(tips.battle_name(words, battle), room.moved(-8, 2), 19, c.inks.gilt, SERIF)

    def _goal(self) -> str:
        battle, side = self.shown, self.side
        if battle.broken is not None:
            return self.words(f"tactics.goal.{'flee' if battle.broken == side else 'pursue'}")
        role = "attack" if side == battle.attacker else "defend"
        return self.words(f"tactics.goal.{role}{'' if battle.board.goal is None else '_keep'}")

    def _field(self, c: Canvas) -> None:
        battle, chart, plan, live = self.shown, self.chart, self.plan, self.shown.occupied()
        watched = [] if self.picked is None else [battle.units[self.picked]]
        if self.awaiting == "deploy":
            live |= (zone := deployment_zone(battle, battle.deploying))
            marks.reach(c, chart, zone)
        elif plan:
            foes = [unit for unit in watched if unit.side != battle.actor.side] or [
                unit for _, unit in battle.standing(1 - battle.actor.side)
            ]
            marks.danger(
                c, chart, mask_of(cell for foe in foes for cell in cells_of(threatened(battle, foe)))
            )
            if not battle.moved:
                marks.reach(
                    c,
                    chart,
                    plan.reach | battle.board.spread(plan.reach) & battle.occupied(battle.actor.side),
                )
            live |= plan.reach | plan.aims
        if battle.clock >= 0 and not self.playback:
            marks.spotlight(c, chart, battle.actor.cell)
        for unit in watched:
            marks.spotlight(c, chart, unit.cell) if battle.clock < 0 else chart.outline(
                c, 1 << unit.cell, c.inks.ink, 4
            )
        if plan:
            marks.targets(c, chart, plan)
        ground.raise_features(c, chart, battle.board)
        for cell in battle.ladders:
            c.icon("tactics/icons/ladder", chart.centre(cell), chart.size * 0.95, c.inks.ink)
            c.icon("tactics/icons/ladder", chart.centre(cell), chart.size * 0.85, c.inks.glow)
        for cell in battle.looted:
            x, y = chart.centre(cell)
            c.icon(
                "tactics/icons/flag",
                (x + chart.size * 0.25, y - chart.size * 0.3),
                chart.size * 0.4,
                c.inks.oxblood,
            )
        if plan:
            marks.intention(c, chart, plan)
        c.target("map", VIEW, drag=chart, backing=True)
        for cell in () if self.playback else range(battle.board.size):
            inspect = partial(self._inspect_cell, cell)
            c.target(
                f"cell:{cell}",
                chart.box(cell),
                partial(self._tap, cell),
                inspect=inspect,
                fine=True,
                backing=not live >> cell & 1,
            )

    def _panel(self, c: Canvas) -> None:
        battle, words, plan = self.shown, self.words, self.plan
        panel = Panel(c, words, battle, self._factors)
        if plan and plan.order and plan.forecast:
            panel.forecast(plan.order, plan.forecast)
        elif self.picked is not None:
            unit = battle.units[self.picked]
            advice = [words("tactics.hint.place")] * (
                self.awaiting == "deploy" and unit.side == battle.deploying
            )
            panel.officer(unit, self._army_names()[unit.side], tips.conditions(words, battle, unit) + advice)
        elif self.awaiting == "challenge" and battle.duel:
            panel.challenge(battle.units[battle.duel.challenger], battle.units[battle.duel.rival])
        elif battle.clock < 0:
            role = "attack" if battle.deploying == battle.attacker else "defend"
            advice = [
                words(f"tactics.hint.{role}", n=self.tables.rules.battle.rounds),
                words("tactics.hint.deploy"),
            ]
            panel.officer(battle.standing(battle.deploying)[0][1], words("tactics.bar.deploy"), advice)
        else:
            advice = [words("tactics.hint.moved" if battle.moved else "tactics.hint.turn")] * bool(
                plan and battle.round == 1
            )
            panel.officer(battle.actor, self._army_names()[battle.actor.side], self.log[-12:] + advice)

    def _controls(self, c: Canvas) -> None:
        words, battle = self.words, self.shown
        if self.awaiting == "challenge":
            cost = words("tactics.order.decline_note", n=self.tables.rules.morale.refusal.amount)
            decline, accept = (partial(self.attempt, act.Answer(answer)) for answer in (False, True))
            furniture.key(
                c,
                "decline",
                KEYS.last_column(300),
                words("tactics.order.decline"),
                "icons/close",
                decline,
                note=cost,
            )
            widgets.primary(
                c, "confirm", PRIMARY, words("tactics.order.accept"), accept, icon="tactics/icons/general"
            )
        elif battle.clock < 0:
            busy = None if self.awaiting else words("tactics.order.busy")
            orders.undo_key(c, self, KEYS.last_column(96), busy)
            army, ready = self._army_names()[battle.deploying], partial(self.attempt, act.Ready())
            widgets.primary(
                c,
                "confirm",
                PRIMARY,
                words("tactics.order.ready"),
                ready,
                note=army,
                icon="tactics/icons/flag",
                refusal=busy,
            )
            orders.army_keys(c, self, KEYS.trim(right=104), self._pick)
        else:
            orders.keys(c, self)
            orders.stamp(c, self)

    def _tag(self) -> tuple[Box, str] | None:
        plan = self.plan
        if (
            not (plan and plan.order and (forecast := plan.forecast))
            or (aim := aim_of(self.shown, plan.order)) is None
        ):
            return None
        harm = forecast.gate or next(((hit.low, hit.high) for hit in forecast.impacts[:1] if hit.high), None)
        text = span(*harm) if harm else f"{forecast.chance}%" if forecast.chance is not None else None
        taken = self.shown.occupied() | mask_of(forecast.path)
        return (marks.tag_box(self.chart, aim, text, taken), text) if text else None

    def animate(self, c: Canvas) -> None:
        battle, chart, tag = self.shown, self.chart, self._tag()
        forecast = self.plan and self.plan.forecast
        harm = {hit.unit: (hit.low, hit.high) for hit in forecast.impacts} if forecast else {}
        places = [
            (index, unit, self.playback.place_of(index) if self.playback else chart.centre(unit.cell))
            for index, unit in battle.standing()
        ]
        with c.clipped(VIEW):
            for index, unit, at in places:
                with c.placed((0, 0), alpha=1 - self.motion.at(("leave", index)) % 1):
                    figures.counter(c, battle, unit, at, chart.size)
            for index, unit, at in places:
                plate = figures.plate_of(at, chart.size)
                covered = tag is not None and min(tag[0].overlap(plate)[2:]) > 0
                figures.health_plate(c, unit, plate, harm.get(index, (0, 0)), not covered)
            if tag:
                marks.tag(c, *tag)
