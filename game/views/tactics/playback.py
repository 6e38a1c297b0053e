"""A battle's events, played in order on a copy of the field as it stood before them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import pi, sin
from typing import TYPE_CHECKING

from game.catalog.words import figure
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, width_of
from game.ui.geometry import Box, Point, lerp
from game.ui.motion import ease_out
from game.ui.theme import Ink
from game.views.tactics import furniture
from game.views.tactics.chart import arrowhead
from game.views.tactics.dispatches import dispatch
from rules.core.contract import Event
from rules.tactics import events as ev
from rules.tactics.effects import Blast, is_friendly

if TYPE_CHECKING:
    from game.views.tactics.battle import BattleScreen


def pop(
    c: Canvas, text: str, at: Point, ink: Ink, size: float, share: float, icon: str | None = None
) -> None:
    """A figure that jumps up and fades."""
    lead = size if icon else 0
    box = Box.around((at[0], at[1] - 26 * ease_out(share)), width_of(text, size, BOLD) + 16 + lead, size + 8)
    with c.turned(box.centre, scale=1 + 0.4 * max(0, 1 - 6 * share), alpha=min(1, 4 * (1 - share))):
        c.rect(box, c.inks.ink, 8)
        if icon:
            c.icon(icon, (box.x + 6 + lead / 2, box.cy), size * 0.9, ink)
        c.text(text, box.trim(left=lead), size, ink, BOLD, "centre")


class Playback:
    """`clock` is when the next event starts, and `end` when the last figure has been read."""

    def __init__(self, screen: BattleScreen, events: Sequence[Event]) -> None:
        self.screen, self.motion, self.chart, self.battle = screen, screen.motion, screen.chart, screen.shown
        self.clock = self.end = 0.0
        self._cells = [unit.cell for unit in self.battle.units]
        self._swayed: dict[int, int] = {}
        self._paths: dict[int, tuple[int, ...]] = {}
        self._lunges: dict[int, int] = {}
        for event in events:
            if line := dispatch(screen.words, self.battle, event):
                self.motion.after(self.clock, partial(screen.log.append, line))
            self._play(event)
        self.end = max(self.end, self.clock)

    def place_of(self, index: int) -> Point:
        """Where a counter is drawn just now."""
        chart, at = self.chart, self.motion.at
        path = self._paths.get(index, (self.battle.units[index].cell,))
        x, y = chart.along(path, at(("walk", index)))
        if index in self._lunges:
            (to_x, to_y), reach = chart.centre(self._lunges[index]), 0.45 * sin(pi * at(("lunge", index)))
            x, y = lerp(x, to_x, reach), lerp(y, to_y, reach)
        return x + 5 * sin(6 * pi * at(("hurt", index))), y

    def _set(self, owner: object, name: str, value: object) -> None:
        self.motion.after(self.clock, partial(setattr, owner, name, value))

    def _sound(self, name: str) -> None:
        self.screen.sound(f"tactics/{name}", self.clock)

    def _pop(
        self, cell: int, text: str, ink: Ink, size: float = 24, drop: float = -0.3, icon: str | None = None
    ) -> None:
        def draw(c: Canvas, share: float) -> None:
            x, y = self.chart.centre(cell)
            pop(c, text, (x, y + drop * self.chart.size), ink, size, share, icon)

        self.motion.show(draw, 1.5 * self.motion.slow, self.clock)
        self.end = max(self.end, self.clock + self.motion.slow)

    def _burst(self, cell: int, icon: str, ink: Ink, radius: int = 0) -> None:
        def draw(c: Canvas, share: float) -> None:
            at, size = self.chart.centre(cell), self.chart.size
            with c.clipped(self.chart.view), c.placed((0, 0), alpha=min(1, 3 * (1 - share))):
                self.chart.fill(c, self.chart.board.disc(cell, radius), ink.faded(0.45))
                c.disc(at, size * (0.5 + radius + 0.4) * ease_out(share), c.inks.cream, stroke=4)
                c.disc(at, size * 0.42, ink)
                c.icon(icon, at, size * lerp(1.1, 0.62, ease_out(share)), c.inks.cream)

        self.motion.show(draw, self.motion.slow, self.clock)
        self.clock += self.motion.normal

    def _flight(self, origin: int, target: int, ink: Ink) -> None:
        def draw(c: Canvas, share: float) -> None:
            path = (origin, target)
            with c.clipped(self.chart.view):
                c.line(
                    self.chart.along(path, max(0, share - 0.3)), self.chart.along(path, share * 0.999), ink, 3
                )
                arrowhead(c, self.chart.centre(origin), self.chart.centre(target), share, 16, ink)

        self.motion.after(self.clock, partial(self.chart.reveal, target))
        self.motion.show(draw, self.motion.normal, self.clock)
        self.clock += self.motion.normal

    def _lunge(self, index: int, cell: int) -> None:
        self._lunges[index] = cell
        self.motion.run(("lunge", index), self.motion.normal, self.clock)
        self.clock += self.motion.normal / 2

    def _banner(self, text: str, ink: Ink, sound: str, seconds: float) -> None:
        self.clock = max(self.clock, self.end)
        self._sound(sound)
        self.motion.show(
            lambda c, share: furniture.banner(c, text, self.chart.view, ink, share), seconds, self.clock
        )
        self.clock += seconds * 0.8

    def _leave(self, event: ev.Left) -> None:
        cell, label = self._cells[event.unit], self.screen.words(f"tactics.fate.{event.fate}")

        def draw(c: Canvas, share: float) -> None:
            with c.placed(self.chart.centre(cell), -8, max(1, 2 - 8 * share), min(1, 5 * (1 - share))):
                furniture.seal(c, label, c.inks.vermilion, 20)

        self.clock = max(self.clock, self.end)
        self._swayed = {}
        self._sound("fall")
        self.motion.run(("leave", event.unit), self.motion.normal, self.clock)
        self.motion.show(draw, 2 * self.motion.slow, self.clock)
        self.clock += self.motion.normal
        self._set(self.battle.units[event.unit], "exit", event.exit)
        self.clock += self.motion.normal

    def _invoke(self, event: ev.Invoked) -> None:
        art, inks, cell = (
            self.battle.tables.arts[event.art],
            self.screen.window.inks,
            self._cells[event.target],
        )
        blast = art.effect if isinstance(art.effect, Blast) else None
        ink = (
            inks.jade if is_friendly(art.effect) else inks.vermilion if blast and blast.burns else inks.violet
        )
        self._sound(art.school)
        self._pop(self._cells[event.unit], self.screen.words(art.name), inks.cream, 18, icon=art.icon)
        self._flight(self._cells[event.unit], cell, ink)
        if event.success:
            self._burst(cell, art.icon, ink, blast.radius if blast else 0)
        else:
            self.screen.sound("refuse", self.clock)
            self._pop(cell, self.screen.words("tactics.pop.failed"), inks.dim, 18)

    def _play(self, event: Event) -> None:
        screen, motion, units, cells = self.screen, self.motion, self.battle.units, self._cells
        inks, words = screen.window.inks, screen.words
        match event:
            case ev.Moved(index, path):
                seconds = motion.quick * 0.7 * len(path)
                self._paths[index], cells[index] = path, path[-1]
                self._sound("march")
                motion.run(("walk", index), seconds, self.clock)
                motion.after(self.clock, partial(self.chart.reveal, path[-1]))
                self.clock += seconds
            case ev.Struck(index, target, "melee"):
                self._lunge(index, cells[target])
                self._sound("blade")
            case ev.Struck(index, target):
                self._sound("arrow")
                self._flight(cells[index], cells[target], inks.ink)
            case ev.Hurt(index, damage, hp):
                self._set(units[index], "hp", hp)
                self._sound("hit")
                motion.run(("hurt", index), motion.normal, self.clock)
                self._pop(cells[index], figure(-damage), inks.alarm)
            case ev.Blocked(index):
                self._sound("guard")
                self._pop(cells[index], words("tactics.pop.blocked"), inks.cream, 18)
            case ev.Healed(index, amount, hp):
                self._set(units[index], "hp", hp)
                self._sound("mend")
                self._pop(cells[index], figure(amount, signed=True), inks.calm)
            case ev.MoraleChanged(index, change, morale):
                self._set(units[index], "morale", morale)
                # A second change at the same moment is written under the first.
                row = self._swayed[index] = self._swayed.get(index, -1) + 1
                ink = inks.glow if change > 0 else inks.dim
                self._pop(
                    cells[index],
                    figure(change, signed=True),
                    ink,
                    16,
                    0.35 + 0.42 * row,
                    "tactics/icons/flag",
                )
            case ev.Invoked():
                self._invoke(event)
            case ev.Inspired(index):
                self._sound("drum")
                self._burst(cells[index], "tactics/icons/entertainer", inks.brass, 1)
            case ev.Guarded(index):
                self._sound("guard")
                self._burst(cells[index], "tactics/icons/shield", inks.slate)
            case ev.Looted(index):
                screen.sound("coin", self.clock)
                self._burst(cells[index], "tactics/icons/supplies", inks.brass)
            case ev.TurnLost(index):
                self.clock = max(self.clock, self.end)
                self._sound("stratagem")
                self._burst(cells[index], "tactics/icons/confusion", inks.violet)
                self._pop(cells[index], words("tactics.pop.confused"), inks.cream, 18)
            case ev.GateStruck(index, gate, damage, hp):
                self._lunge(index, gate)
                self._sound("ram")
                self._set(self.battle, "gate", hp)
                self._pop(gate, figure(-damage), inks.glow)
                if not hp:
                    motion.after(self.clock, partial(screen.refresh, backdrop=True))
                    self._banner(words("tactics.banner.breach"), inks.oxblood, "fall", 2 * motion.slow)
            case ev.LadderRaised(index, wall):
                self._lunge(index, wall)
                self._sound("guard")
                self._burst(wall, "tactics/icons/ladder", inks.brass)
            case ev.Left():
                self._leave(event)
            case ev.Challenged(index, target):
                self._lunge(index, cells[target])
                self._banner(words("tactics.banner.challenge"), inks.oxblood, "drum", 1.5 * motion.slow)
            case ev.Answered(index, accepted):
                self._sound("gong") if accepted else screen.sound("refuse", self.clock)
                self._pop(
                    cells[index],
                    words(f"tactics.pop.{'accepts' if accepted else 'declines'}"),
                    inks.cream,
                    18,
                )
            case ev.Broke(side):
                army = words(f"tactics.army.{'friend' if screen.seen.level is None else 'versus'}{side}")
                self._banner(words("tactics.banner.broke", army=army), inks.oxblood, "gong", 3 * motion.slow)
            case ev.RoundBegan(number):
                self._swayed = {}
                self._banner(words("tactics.banner.round", n=number), inks.night, "drum", 1.3 * motion.slow)
            case ev.TurnBegan(index):
                self.clock = max(self.clock, self.end) + motion.quick
