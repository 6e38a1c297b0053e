"""After a battle: who dealt what, and either the spoils or why it was lost."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box, Point, lerp
from game.ui.motion import ease_in
from game.ui.targets import Tip
from game.views.app import App
from game.views.expedition import news, symbols, tips
from game.views.expedition.base import PRIMARY, TowerMatch, TowerScreen
from game.views.expedition.playback import Playback
from rules.expedition import events as ev
from rules.expedition.scouting import lessons

_CHART_STEPS = 48

Spoil = tuple[Tip, Callable[[Canvas, Box], object]]


def _spoils(screen: TowerScreen, aftermath: news.Aftermath) -> list[Spoil]:
    tables, words, say, found = screen.tables, screen.words, screen.say_in("report"), list[Spoil]()

    def tile(event: ev.Gained, c: Canvas, box: Box) -> None:
        symbols.item_tile(c, tables, event.item, box)

    def beast(species: str, stars: int, c: Canvas, box: Box) -> None:
        symbols.creature(c, tables, species, box)
        if stars:
            symbols.stars(c, stars, (box.cx, box.bottom - 10), 13)
        else:
            symbols.emblem(c, symbols.icon("heart"), (box.right - 13, box.bottom - 13), 24, c.inks.alarm)

    for event in aftermath.events:
        match event:
            case ev.Gained(item):
                found.append((tips.item(words, tables, item), partial(tile, event)))
            case ev.Bonded(chimera, ranked_up):
                title = say(
                    "rank" if ranked_up else "pip",
                    species=tables.species[chimera.species].name,
                    n=chimera.bond if ranked_up else chimera.pips,
                )
                found.append(
                    (
                        Tip(title, tips.passage(words, tables, "chimeras").text),
                        partial(beast, chimera.species, 0),
                    )
                )
            case ev.Looted(species=species, stars=stars, verse=verse):
                title = say("material", species=tables.species[species].name)
                found.append((Tip(title, say("material_text")), partial(beast, species, stars)))
                if verse:
                    tip = Tip(f"“{words(tables.verses[verse].text)}”", say("verse_text"), "icons/scroll")
                    found.append((tip, lambda c, box: symbols.emblem(c, "icons/scroll", box.centre, box.h)))
    return found


def _takings(aftermath: news.Aftermath) -> dict[str, int]:
    looted = (event for event in aftermath.events if isinstance(event, ev.Looted))
    return next(({**event.purse.amounts(), "meat": event.meat} for event in looted), {})


def spoils_strip(c: Canvas, screen: TowerScreen, aftermath: news.Aftermath, box: Box) -> None:
    c.text(screen.words("expedition.report.spoils"), box.row(8, 32).column(0, 180), 22, c.inks.paper, TITLE)
    symbols.amounts(c, _takings(aftermath), box.row(46, 30), c.inks.paper, "left")
    cells = box.trim(190, 14, 0, 14).columns(4, 4)
    for index, ((tip, draw), cell) in enumerate(zip(_spoils(screen, aftermath), cells, strict=False)):
        draw(c, cell)
        c.target(f"spoil:{index}", cell, inspect=tip)


class ReportScreen(TowerScreen):
    def __init__(self, app: App, match: TowerMatch, aftermath: news.Aftermath, fresh: bool = False) -> None:
        super().__init__(app, match)
        self.aftermath, self.record, self.fresh = aftermath, aftermath.fought.record, fresh
        if fresh:
            self.motion.run("stamp", self.motion.quick, self.motion.normal)
            self.sound("win" if self.record.won else "lose")

    def back(self) -> None:
        news.announce(self.leave(), self.aftermath.later if self.fresh else ())

    def backdrop(self, c: Canvas) -> None:
        symbols.scenery(c, self.tables.chapter(self.aftermath.fought.trip.chapter).picture, dimmed=0.55)

    def compose(self, c: Canvas) -> None:
        say, record, inks = self.say_in("report"), self.record, c.inks
        self.bar(c, say("title"))
        self._ledger(c, Box(14, 70, 730, 718))
        sheet = Box(758, 70, 510, 630)
        materials.paper(c, sheet, lift=2)
        page, leader = sheet.inset(22, 18), next(each for each in record.cast if each.part == "leader")
        symbols.creature(c, self.tables, leader.row, Box(page.x, page.y, 150, 130))
        symbols.health(c, Box(page.x + 2, page.y + 136, 146, 8), leader.last_hp / leader.most_hp)
        c.text(say("spoils" if record.won else "why"), page.row(158, 40), 26, inks.ink, TITLE)
        c.rect(page.row(202, 1.5), inks.soft.faded(0.5))
        below = page.trim(top=214)
        if record.won:
            chip = page.row(158, 38).last_column(240)
            c.rect(chip, inks.ink, 8)
            symbols.amounts(c, _takings(self.aftermath), chip, inks.paper)
            spoils = _spoils(self, self.aftermath)[:7]
            for index, ((tip, draw), row) in enumerate(
                zip(spoils, below.rows(len(spoils), 6, 68), strict=True)
            ):
                draw(c, row.column(0, row.h))
                c.text(tip.title, row.trim(left=row.h + 14), 20, inks.ink, SERIF)
                c.target(f"spoil:{index}", row, inspect=tip)
        else:
            reasons = lessons(self.aftermath.before, self.aftermath.fought.door, record)[:5]
            for reason, row in zip(reasons, below.rows(len(reasons), 2, 84), strict=True):
                c.icon("icons/warning", (row.x + 14, row.cy), 26, inks.vermilion)
                c.paragraph(self.words(reason), row.trim(left=42), 19, inks.ink, SERIF, valign="centre")
        widgets.primary(
            c, "go_on", PRIMARY, self.words("expedition.story.go_on"), self.back, icon="icons/forward"
        )

    def _ledger(self, c: Canvas, sheet: Box) -> None:
        say, record, tables, inks = self.say_in("report"), self.record, self.tables, c.inks
        materials.paper(c, sheet, lift=2)
        page = sheet.inset(22, 16)
        c.text(say("dealt"), page.row(0, 40), 26, inks.ink, TITLE)
        c.text(say("taken"), page.row(0, 40), 17, inks.soft, align="right")
        c.rect(page.row(46, 1.5), inks.soft.faded(0.5))
        ours = [(index, each) for index, each in enumerate(record.cast) if each.part in ("member", "chimera")]
        best = max(1, *(each.dealt for _, each in ours))
        rows = page.trim(top=58, bottom=44).rows(len(ours), 8, 92 if len(ours) < 5 else 72)
        chart = page.trim(top=rows[-1].bottom - page.y + 14, bottom=44)
        if chart.h > 100:
            self._chart(c, chart)
        for (index, each), row in zip(ours, rows, strict=True):
            face = row.column(0, row.h)
            named = tables.recruits[each.row] if each.part == "member" else tables.species[each.row]
            if each.part == "member":
                symbols.portrait(c, tables, each.row, face, each.element)
            else:
                symbols.creature(c, tables, each.row, face)
            symbols.element(c, tables, each.element, (face.right - 8, face.y + 14), 14)
            text = Box(face.right + 18, row.cy - 27, row.w - face.w - 110, 54)
            used = c.text(self.words(named.name), text.row(0, 28), 21, inks.ink, TITLE)
            marks = [beat.note for beat in record.beats if beat.what == "hit" and beat.actor == index]
            counts = [say(mark, n=marks.count(mark)) for mark in ("weak", "resist") if mark in marks]
            c.text(" · ".join(counts), text.row(0, 28).trim(left=used.w + 12), 16, inks.soft, align="right")
            bar = text.last_row(22)
            materials.meter(
                c,
                bar.trim(right=74),
                each.dealt / best,
                symbols.element_ink(c, tables, each.element),
                track=inks.soft.faded(0.15),
            )
            c.text(f"{each.dealt:,}", bar, 20, inks.ink, BOLD, "right")
            c.text(f"{each.taken:,}", row.row(row.h / 2 - 27, 28), 18, inks.oxblood, align="right")
            if not each.last_hp:
                c.text(say("fell"), row.row(row.h / 2 + 5, 22), 16, inks.vermilion, BOLD, "right")
        seconds = round(record.ticks * tables.rules.battle.tick, 1)
        summary = say("summary", seconds=seconds, hits=record.effective_hits, openings=record.gate_openings)
        c.text(summary, page.last_row(36), 18, inks.soft, align="centre")

    def _chart(self, c: Canvas, box: Box) -> None:
        """Both sides' HP through the fight, over the times when the gate stood open."""
        say, record, inks, play = self.say_in("report"), self.record, c.inks, Playback(self.record)
        plot, sides = box.trim(top=30), (("member", inks.indigo), ("leader", inks.vermilion))
        c.rect(plot, inks.soft.faded(0.1), 6)
        key = box.row(0, 26)
        for name, ink in (*sides, ("gate", inks.jade.faded(0.35))):
            c.rect(Box(key.x, key.cy - 6, 20, 12), ink, 3)
            key = key.trim(left=c.text(say(f"chart_{name}"), key.trim(left=26), 16, inks.soft).w + 46)
        lines: dict[str, list[Point]] = {part: [] for part, _ in sides}
        for strip in plot.inset(6).columns(_CHART_STEPS):
            for part, points in lines.items():
                side = [index for index, each in enumerate(record.cast) if each.part == part]
                share = sum(play.hp[i] for i in side) / sum(record.cast[i].most_hp for i in side)
                points.append((strip.cx, strip.bottom - strip.h * share))
            if play.gate_open:
                c.rect(strip, inks.jade.faded(0.2))
            play.advance((record.ticks + 1) / (_CHART_STEPS - 1))
        for part, ink in sides:
            for start, end in pairwise(lines[part]):
                c.line(start, end, ink, 3)

    def animate(self, c: Canvas) -> None:
        slam, won = self.motion.at("stamp"), self.record.won
        with c.placed((1090, 156), -6, lerp(2.4, 1, ease_in(slam)), slam):
            text = self.words("expedition.report.won" if won else "expedition.report.lost")
            materials.imprint(
                c, text, (0, 0), 0, c.inks.darker(c.inks.jade, 0.3) if won else c.inks.vermilion, 42
            )
