"""How a battle ended, and how a campaign did."""

from collections.abc import Sequence
from functools import partial

from game.catalog.words import figure
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import SERIF, TITLE
from game.ui.geometry import Box, lerp
from game.ui.motion import ease_in
from game.views.tactics import figures, furniture, ground, tips
from game.views.tactics.base import FieldScreen
from game.views.tactics.furniture import KEYS, PRIMARY
from rules.core.contract import Event
from rules.tactics import actions as act
from rules.tactics.ids import ARMY_SIZE
from rules.tactics.state import ENEMY, PLAYER, Unit

SCROLL = Box(18, 74, 914, 624)


class _Finale(FieldScreen):
    def _fanfare(self, winner: int | None) -> None:
        lost = winner == ENEMY and self.seen.level is not None
        self.sound("tactics/gong" if winner is None else "lose" if lost else "win")
        self.motion.run("stamp", self.motion.quick, self.motion.slow)
        self.sound("big_stamp", self.motion.slow + self.motion.quick)

    def _ways_out(self, c: Canvas) -> None:
        app, words = self.app, self.words
        title, other, _ = KEYS.columns(3, 10)
        furniture.key(c, "to_title", title, words("ui.pause.to_title"), "icons/folder", app.to_title)
        furniture.key(
            c, "to_setup", other, words("tactics.result.other"), "icons/scroll", partial(app.begin, "tactics")
        )
        widgets.primary(
            c,
            "confirm",
            PRIMARY,
            words("tactics.result.again"),
            partial(app.start, "tactics", self.match.setup),
            icon="icons/reroll",
        )


class ResultScreen(_Finale):
    stages = ("result", "over")

    def react(self, events: Sequence[Event]) -> None:
        self.hand_over(events)

    def arrive(self, events: Sequence[Event]) -> None:
        self._fanfare(self.seen.fight.winner)

    def backdrop(self, c: Canvas) -> None:
        furniture.table(c)
        furniture.scroll(c, SCROLL)
        furniture.panel(c)

    def _cards(self) -> list[tuple[int, Unit, Box]]:
        battle = self.seen.fight
        return [
            (index, unit, box)
            for side in (PLAYER, ENEMY)
            for army in [[(n, unit) for n, unit in enumerate(battle.units) if unit.side == side]]
            for (index, unit), box in zip(
                army,
                SCROLL.inset(22, 0)
                .row(122 + 248 * side, 232)
                .columns(len(army), 12, widest=(SCROLL.w - 92) / ARMY_SIZE),
                strict=True,
            )
        ]

    def compose(self, c: Canvas) -> None:
        words, battle = self.words, self.seen.fight
        title = tips.battle_name(words, battle)
        if self.seen.campaign:
            self.camp_header(c, title)
            widgets.primary(
                c,
                "confirm",
                PRIMARY,
                words("tactics.result.proceed"),
                partial(self.attempt, act.Proceed()),
                icon="icons/forward",
            )
            c.paragraph(words("tactics.result.advice"), KEYS.inset(12, 0), 18, c.inks.dim, valign="centre")
        else:
            self.top_bar(c, title)
            self._ways_out(c)
        for index, unit, box in self._cards():
            c.target(
                f"officer:{index}", box, inspect=tips.of_officer(words, self.tables, unit.officer, unit.stats)
            )
            lost = unit.fate == "dead" or battle.is_prisoner(unit)
            photo = figures.card(
                c, words, self.tables, unit.officer, box, unit.side, (unit.hp, unit.max_hp), lost
            )
            if unit.fate:
                fate = "freed" if unit.fate == "captured" and not lost else unit.fate
                with c.placed((photo.cx, photo.bottom - 26), -6):
                    furniture.seal(
                        c, words(f"tactics.fate.{fate}"), c.inks.vermilion if lost else c.inks.slate, 18
                    )
        self._report(c)

    def _report(self, c: Canvas) -> None:
        words, battle, war = self.words, self.seen.fight, self.seen.campaign
        page = furniture.heading(c, words("tactics.result.title"))
        ground.miniature(c, self.tables, battle.layout, page.row(4, 176), battle.attacker)
        friendly = self.seen.level is None and battle.winner == ENEMY
        result = self.tables.results.of(
            (battle.result or "draw").replace("defeat", "victory") if friendly else battle.result or "draw"
        )
        furniture.story(c, words(result.text), page.row(190, 76))
        rows = [
            ("rounds", str(battle.round)),
            ("standing", f"{len(battle.standing(PLAYER))} : {len(battle.standing(ENEMY))}"),
        ]
        report = war and war.report
        if report:
            rows += [
                ("supplies", figure(report.supplies, signed=True)),
                ("fame", figure(report.fame, signed=True)),
            ]
        for place, (name, value) in enumerate(rows):
            furniture.ledger_row(c, page.row(270 + 32 * place, 32), words(f"tactics.result.{name}"), value)
        news = []
        if report and (changed := report.gained or report.lost):
            text = words(
                f"tactics.result.{'gained' if report.gained else 'lost'}",
                place=self.tables.strongholds[changed].name,
            )
            news.append((text, "tactics/icons/flag", c.inks.indigo if report.gained else c.inks.vermilion))
        if report and report.freed:
            news.append((words("tactics.result.freed", n=len(report.freed)), "icons/door", c.inks.jade))
        for box, entry in zip(page.last_row(140).rows(2, 8), news, strict=False):
            furniture.note(c, box, *entry)

    def animate(self, c: Canvas) -> None:
        battle, slam = self.seen.fight, self.motion.at("stamp")
        verdict = self.words(self.tables.results.of(battle.result or "draw").name)
        if self.seen.level is None and battle.winner is not None:
            verdict = self.words(
                "tactics.result.wins", army=self.words(f"tactics.army.friend{battle.winner}")
            )
        ink = c.inks.slate if battle.winner is None else figures.colour_of(c, battle.winner)
        with c.placed((SCROLL.cx, SCROLL.y + 60), -2, lerp(2.4, 1, ease_in(slam)), slam):
            materials.imprint(c, verdict, (0, 0), 0, ink, 44)


class EndingScreen(_Finale):
    stages = ("over",)

    def arrive(self, events: Sequence[Event]) -> None:
        self._fanfare(self.match.outcome.winner if self.match.outcome else None)

    def back(self) -> None:
        self.app.to_title()

    def backdrop(self, c: Canvas) -> None:
        furniture.table(c)
        furniture.scroll(c, SCROLL)
        furniture.panel(c)

    def compose(self, c: Canvas) -> None:
        words, war = self.words, self.seen.war
        ending = self.tables.endings.of(war.ending or "")
        self.top_bar(c, words("tactics.realm.title"))
        c.picture(ending.picture, SCROLL.inset(8), fit="cover")
        page = furniture.PANEL.inset(22, 26)
        c.paragraph(words(ending.name), page.row(0, 90), 32, c.inks.ink, TITLE, "centre", "centre", 1.25)
        c.rect(page.row(98, 1.5), c.inks.soft.faded(0.5))
        c.paragraph(words(ending.text), page.row(112, 220), 20, c.inks.ink, SERIF, leading=1.45)
        rows = {"months": war.turn, "held": len(war.held), "band": len(war.posted("band")), "fame": war.fame}
        for box, (name, value) in zip(page.last_row(128).rows(4), rows.items(), strict=True):
            furniture.ledger_row(c, box, words(f"tactics.result.{name}"), str(value))
        self._ways_out(c)

    def animate(self, c: Canvas) -> None:
        slam, won = (
            self.motion.at("stamp"),
            self.match.outcome is not None and self.match.outcome.winner == PLAYER,
        )
        with c.placed((furniture.PANEL.cx, furniture.PANEL.y + 416), -7, lerp(2.4, 1, ease_in(slam)), slam):
            verdict = self.tables.results.of("victory" if won else "defeat").name
            materials.imprint(
                c, self.words(verdict), (0, 0), 0, figures.colour_of(c, PLAYER if won else ENEMY), 30
            )
