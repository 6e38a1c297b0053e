"""The side panel of a battle: an order's forecast, factor by factor, or one officer's condition."""

from collections.abc import Sequence
from typing import TypeAlias

from game.catalog.words import Words, figure
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.theme import Ink
from game.views.tactics import figures, furniture, tips
from game.views.tactics.plan import aim_of, mode_of
from rules.tactics import actions as act
from rules.tactics import combat
from rules.tactics.forecast import Forecast, Impact
from rules.tactics.ids import MAX_MORALE
from rules.tactics.state import Battle, Unit

# A label, a value, and whether it is good news (1), bad (-1) or neither.
Row: TypeAlias = tuple[str, str, float]
_ROW = 27


def span(low: int, high: int) -> str:
    return figure(-low, signed=True) if low < 0 else str(low) if low == high else f"{low}–{high}"


def percent(share: float, signed: bool = False) -> str:
    return f"{figure(round(100 * share, 1), signed)}%"


class Panel:
    def __init__(self, c: Canvas, words: Words, battle: Battle, scroll: Scroll) -> None:
        self.c, self.words, self.battle, self.tables, self.scroll = c, words, battle, battle.tables, scroll

    def _name(self, unit: Unit) -> str:
        return self.words(self.tables.officers[unit.officer].name)

    def _explain(self, topic: str, box: Box) -> None:
        self.c.target(f"gauge:{topic}", box, inspect=tips.topic(self.words, self.tables, topic))

    def _tone(self, news: float) -> Ink:
        inks = self.c.inks
        return (
            inks.darker(inks.jade, 0.25)
            if news > 0
            else inks.darker(inks.vermilion, 0.12)
            if news
            else inks.ink
        )

    def officer(self, unit: Unit, title: str, lines: Sequence[str]) -> None:
        """An officer's figures, over as many of the latest lines as fit."""
        c, words, terrain = self.c, self.words, self.battle.board.ids[unit.cell]
        page = figures.profile(
            c, words, self.tables, unit.officer, unit.stats, unit.side, furniture.heading(c, title)
        )
        c.text(words("tactics.stat.hp"), page.row(0, 24), 17, c.inks.ink, BOLD)
        c.text(f"{unit.hp} / {unit.max_hp}", page.row(0, 24), 17, c.inks.ink, BOLD, "right")
        figures.health(c, page.row(26, 12), unit.hp, unit.max_hp)
        self._explain("hp", page.row(-4, 48))
        self._morale(page.row(46, 46), unit, 0)
        rate = combat.defence_rate(self.tables, unit.stats, terrain, unit.guarding)
        label = words("tactics.forecast.defence_on", terrain=self.tables.terrain[terrain].name)
        furniture.ledger_row(c, page.row(96, 32), label, percent(rate))
        self._explain("defence", page.row(92, 48))
        room, shown = page.trim(top=138), []
        spare = room.h
        for line in reversed(lines):
            height = c.paragraph_height(line, room.w - 16, 16) + 6
            if (spare := spare - height) < 0:
                break
            shown.append((line, height))
        for age, (line, height) in reversed(list(enumerate(shown))):
            c.disc(
                (room.x + 4, room.y + c.text_size(16) * 0.7),
                3,
                c.inks.soft.faded(0.5) if age else c.inks.vermilion,
            )
            c.paragraph(line, room.row(0, height).trim(left=16), 16, c.inks.soft if age else c.inks.ink)
            room = room.trim(top=height)

    def _morale(self, box: Box, unit: Unit, change: int, alarm: int = 0) -> None:
        c, bands = self.c, combat.bands_by_morale(self.tables)
        after = max(0, min(MAX_MORALE, unit.morale + change))
        band = bands[after].name if after else self.words("tactics.fate.rout")
        self._explain("morale", box.inset(0, -1))
        c.icon("tactics/icons/flag", (box.x + 9, box.y + 12), 18, c.inks.ink)
        used = c.text(
            f"{unit.morale} → {span(*sorted((max(0, after + alarm), after)))}" if change else str(after),
            box.row(0, 24),
            17,
            self._tone(change),
            BOLD,
            "right",
        )
        label = (
            self.words("tactics.forecast.morale", band=band)
            if not change
            else self.words("tactics.forecast.their_morale")
            if c.large_text
            else self.words("tactics.forecast.morale_of", name=self._name(unit))
        )
        c.text(label, box.row(0, 24).trim(left=24, right=used.w + 6), 17, c.inks.ink, BOLD)
        figures.spirit(c, box.row(28, 12), self.tables, unit.morale, change)

    def _parties(self, box: Box, unit: Unit, cell: int, works: bool = False) -> None:
        """The officer, and whoever or whatever is on a cell."""
        c, words, battle = self.c, self.words, self.battle
        other = next((each for _, each in battle.standing() if each.cell == cell and not works), None)
        for who, half in zip((unit, None if other is unit else other), box.columns(2, 10), strict=True):
            photo = half.row(0, 108)
            if who:
                c.target(f"who:{int(who is not unit)}", half, inspect=tips.of_unit(words, battle, who))
                figures.portrait(c, self.tables, who.officer, photo, who.side)
                name, detail = (
                    self._name(who),
                    words("tactics.forecast.officer", might=who.stats.might, hp=who.hp),
                )
            else:
                terrain = battle.board.terrain[cell]
                c.target(f"ground:{battle.board.ids[cell]}", half, inspect=tips.of_cell(words, battle, cell))
                c.rect(
                    photo,
                    c.inks.lighter(c.inks.indigo, 0.5) if terrain.flows else c.inks.manila,
                    8,
                    grain=0.06,
                )
                c.picture(
                    "tactics/shapes/hex" if battle.board.hexes else "tactics/shapes/square",
                    photo.inset(8),
                    tint=c.inks.cream.faded(0.4),
                )
                if terrain.picture:
                    c.picture(terrain.picture, photo)
                name, detail = words(terrain.name), words("tactics.forecast.cover", n=100 * terrain.defence)
            c.text(name, half.row(110, 24), 20, c.inks.ink, TITLE, "centre")
            c.text(detail, half.row(136, 20).inset(-2, 0), 16, c.inks.soft, align="centre")
        at = (box.cx, box.y + 56)
        c.disc(at, 20, c.inks.gilt)
        c.disc(at, 18, c.inks.ink)
        c.icon("icons/arrow_right", at, 22, c.inks.glow)

    def _headline(self, box: Box, label: str, value: str, aside: str, foot: str) -> None:
        c = self.c
        c.rect(box, c.inks.ink, 10)
        inner = box.inset(13, 8)
        used = c.text(value, inner.row(0, 50).last_column(140), 46, c.inks.glow, TITLE, "right")
        c.text(label.upper(), inner.row(2, 22).trim(right=used.w + 4), 16, c.inks.gilt)
        c.text(aside, inner.row(26, 22).trim(right=used.w + 4), 16, c.inks.paper)
        c.paragraph(foot, inner.trim(top=52, bottom=-4), 16, c.inks.paper, valign="centre", leading=1.2)

    def _harm(self, box: Box, hp: int, full: int, low: int, high: int, aside: str) -> None:
        words = self.words
        self._headline(
            box, words(f"tactics.forecast.{'healing' if low < 0 else 'damage'}"), span(low, high), aside, ""
        )
        figures.health(self.c, box.row(62, 14).inset(13, 0), hp, full, low, high)
        left = words("tactics.forecast.left", left=span(max(0, hp - high), max(0, hp - low)), full=full)
        self.c.text(left, box.row(80, 22).inset(13, 0), 16, self.c.inks.paper)

    def _blow_rows(self, forecast: Forecast) -> list[Row]:
        rows: list[Row] = []
        for place, line in enumerate(forecast.factors):
            name = self.words(line.name)
            if line.most is not None:
                rows.append((name, f"×{figure(line.value)}–{figure(line.most)}", 0))
            elif not place:
                rows.append((name, figure(line.value), 0))
            elif line.value != 1:
                arrow = "▲" if line.value > 1 else "▼"
                rows.append((name, f"{arrow} {percent(line.value - 1, signed=True)}", line.value - 1))
        return rows

    def _term_rows(self, forecast: Forecast, scale: float) -> list[Row]:
        return [
            (self.words(line.name), percent(line.value / scale, signed=bool(place)), line.value * bool(place))
            for place, line in enumerate(forecast.factors)
            if line.value
        ]

    def _victim_rows(self, impacts: Sequence[Impact]) -> list[Row]:
        units, side = self.battle.units, self.battle.actor.side
        return [
            (
                self._name(units[hit.unit]),
                self.words("tactics.forecast.also", n=-hit.low),
                -(units[hit.unit].side == side),
            )
            for hit in impacts
        ]

    def _summary(self, box: Box, order: act.Order, forecast: Forecast) -> list[Row]:
        """Draws the dark box, and returns the rows that account for it."""
        words, battle, actor = self.words, self.battle, self.battle.actor
        first = forecast.impacts[0] if forecast.impacts else Impact(battle.acting)
        target = battle.units[first.unit]
        match order:
            case act.Attack() | act.Shoot():
                aside = words(f"tactics.forecast.{'sure' if first.high else 'blocked'}")
                self._harm(box, target.hp, target.max_hp, first.low, first.high, aside)
                return self._blow_rows(forecast)
            case act.Batter() if forecast.gate:
                self._harm(
                    box,
                    battle.gate,
                    self.tables.rules.siege.gate_hp,
                    *forecast.gate,
                    words("tactics.forecast.sure"),
                )
                ram: list[Row] = [(words("tactics.forecast.ram"), f"×{figure(actor.stats.ram)}", 1)]
                return self._blow_rows(forecast) + ram * (actor.stats.ram != 1)
            case act.Cast(art):
                if first.high:
                    aside = words("tactics.forecast.succeeds", n=forecast.chance or 0)
                    self._harm(box, target.hp, target.max_hp, first.low, first.high, aside)
                else:
                    effect = words(self.tables.arts[art].effect.sentence())
                    self._headline(box, words("tactics.forecast.chance"), f"{forecast.chance}%", "", effect)
                return self._victim_rows(forecast.impacts[1:]) + self._term_rows(forecast, 100)
            case act.Inspire():
                lift = figure(first.morale, signed=True)
                self._headline(box, words("tactics.stat.morale"), lift, "", words("tactics.forecast.inspire"))
                return [(self._name(battle.units[hit.unit]), lift, 1) for hit in forecast.impacts]
            case act.Retreat():
                self._headline(
                    box,
                    words("tactics.forecast.capture"),
                    f"{forecast.chance}%",
                    "",
                    words("tactics.forecast.retreat"),
                )
                return []
            case act.Challenge():
                return self._challenge(box, actor, target)
        before, after = forecast.defence or (0, 0)
        foot = words(f"tactics.forecast.{order.kind}", cap=100 * self.tables.rules.battle.defence_cap)
        self._headline(
            box,
            words("tactics.stat.defence"),
            percent(after),
            words("tactics.forecast.was", n=percent(before)),
            foot,
        )
        guard: list[Row] = [(words("tactics.order.guard"), f"×{figure(self.tables.rules.battle.guard)}", 1)]
        village: list[Row] = [
            (words("tactics.forecast.village"), words("tactics.forecast.also", n=forecast.village or 0), 1)
        ]
        return (
            self._term_rows(forecast, 1)
            + guard * isinstance(order, act.Guard)
            + village * (forecast.village is not None)
        )

    def _challenge(self, box: Box, unit: Unit, rival: Unit) -> list[Row]:
        words, rules = self.words, self.tables.rules
        terms = words("tactics.forecast.terms", n=rules.duel.exchanges)
        self._headline(
            box, words("tactics.stat.might"), f"{unit.stats.might} : {rival.stats.might}", "", terms
        )
        return [
            (words("tactics.stat.hp"), f"{unit.hp} : {rival.hp}", unit.hp - rival.hp),
            (words("tactics.forecast.refusal"), figure(rules.morale.refusal.amount, signed=True), 0),
        ]

    def _rows(self, view: Box, rows: Sequence[Row]) -> None:
        with widgets.scrolling(self.c, "factors", view, _ROW * len(rows), self.scroll) as page:
            for place, (label, value, news) in enumerate(rows):
                furniture.ledger_row(self.c, page.row(place * _ROW, _ROW), label, value, self._tone(news))

    def _dark_box(self, page: Box, wordy: bool) -> Box:
        """One that holds a sentence, and not a bar, grows with the text."""
        return page.row(162, 134 if wordy and self.c.large_text else 108)

    def challenge(self, challenger: Unit, rival: Unit) -> None:
        """As the one challenged sees it."""
        c, words = self.c, self.words
        page = furniture.heading(c, words("tactics.forecast.challenged"))
        self._parties(page.row(0, 156), rival, challenger.cell)
        box = self._dark_box(page, wordy=True)
        c.target("forecast", box, inspect=tips.of_order(words, self.tables, "challenge"))
        room = page.trim(top=box.bottom - page.y + 4)
        self._rows(room.row(0, 70), self._challenge(box, rival, challenger))
        furniture.story(c, words("tactics.forecast.dare", name=self._name(challenger)), room.trim(top=74))

    def forecast(self, order: act.Order, forecast: Forecast) -> None:
        c, words, battle, inks = self.c, self.words, self.battle, self.c.inks
        what = (
            self.tables.arts[order.art].name
            if isinstance(order, act.Cast)
            else words(f"tactics.order.{order.kind}")
        )
        page = furniture.heading(c, words("tactics.forecast.title", order=what))
        aim = aim_of(battle, order)
        self._parties(
            page.row(0, 156),
            battle.actor,
            forecast.path[-1] if aim is None else aim,
            isinstance(order, act.Batter | act.Ladder),
        )
        box = self._dark_box(page, not (forecast.gate or any(hit.high for hit in forecast.impacts[:1])))
        rows = self._summary(box, order, forecast)
        about = (
            tips.of_art(words, self.tables, order.art)
            if isinstance(order, act.Cast)
            else tips.of_order(words, self.tables, mode_of(battle, order))
        )
        c.target("forecast", box, inspect=about)
        room = page.trim(top=box.bottom - page.y + 4, bottom=52)
        if forecast.impacts and (first := forecast.impacts[0]).morale and not isinstance(order, act.Inspire):
            room = self._shock(room, len(rows), first)
        self._rows(room, rows)
        if forecast.factors:
            sums = room.row(0, min(room.h, max(2, len(rows)) * _ROW))
            c.target("terms", sums, inspect=tips.of_factors(words, forecast.factors))
        terms = [f"{words(line.name)}\u00a0{percent(line.value)}" for line in forecast.cover if line.value]
        if terms and battle.units[forecast.impacts[0].unit].guarding:
            terms.append(f"{words('tactics.order.guard')}\u00a0×{figure(self.tables.rules.battle.guard)}")
        cover, spare = (
            words("tactics.forecast.cover_sum", terms=" · ".join(terms)),
            room.trim(top=_ROW * len(rows) + 4),
        )
        if terms and c.paragraph_height(cover, spare.w, 16) <= spare.h:
            c.paragraph(cover, spare, 16, inks.soft)
        self._explain("danger", page.last_row(48))
        if forecast.threats:
            danger = words("tactics.forecast.threats", n=forecast.threats)
            furniture.note(c, page.last_row(48), danger, "icons/warning", inks.vermilion)
        else:
            furniture.note(c, page.last_row(48), words("tactics.forecast.safe"), "icons/check", inks.jade)

    def _shock(self, room: Box, rows: int, impact: Impact) -> Box:
        """The target's morale, stamped if it changes band. Returns the room left above."""
        c, bands, unit = self.c, combat.bands_by_morale(self.tables), self.battle.units[impact.unit]
        after = max(0, min(MAX_MORALE, unit.morale + impact.morale))
        if (not after or bands[after] is not bands[unit.morale]) and room.h - rows * _ROW >= 100:
            stamp = self.words(bands[after].name) if after else self.words("tactics.fate.rout")
            box, width = room.last_row(52), materials.imprint_width(stamp, 17)
            materials.imprint(c, stamp, (box.x + width / 2 + 2, box.cy), -4, c.inks.vermilion, 17)
            result = (
                self.words("tactics.forecast.band", n=100 * bands[after].attack)
                if after
                else self.words("tactics.forecast.routs")
            )
            c.paragraph(result, box.trim(left=width + 12), 16, c.inks.ink, valign="centre", leading=1.2)
            room = room.trim(bottom=54)
        self._morale(room.last_row(47).row(0, 46), unit, impact.morale, impact.alarm)
        return room.trim(bottom=50)
