"""The campaign's map: whom to march on, or what to defend."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Answer, Question, TipDialog
from game.ui.fonts import BOLD, width_of
from game.ui.geometry import Box, Point
from game.ui.targets import Tip
from game.ui.theme import Ink
from game.views.app import App
from game.views.tactics import figures, furniture, ground, tips
from game.views.tactics.base import FieldMatch, FieldScreen
from game.views.tactics.furniture import KEYS, PRIMARY
from game.views.tactics.muster import MusterScreen
from game.views.tactics.prisoners import PrisonerScreen
from rules.core.contract import Event
from rules.tactics import actions as act
from rules.tactics import campaign
from rules.tactics import events as ev
from rules.tactics.camp import condition
from rules.tactics.ids import ARMY_SIZE
from rules.tactics.muster import stats_of
from rules.tactics.state import ENEMY, PLAYER
from rules.tactics.tables import Stronghold

SCROLL = Box(18, 74, 914, 624)
_PICTURES = {
    "field": "tactics/terrain/village",
    "siege": "tactics/terrain/gate",
    "sea": "tactics/terrain/island",
}


def _spot(row: Stronghold) -> Point:
    land = SCROLL.trim(20, 20, 20, 30)
    return land.x + land.w * row.at[0], land.y + land.h * row.at[1]


class RealmScreen(FieldScreen):
    stages = ("camp", "raid")

    def __init__(
        self, app: App, match: FieldMatch, screen_for: Callable[[App, FieldMatch], FieldScreen]
    ) -> None:
        super().__init__(app, match, screen_for)
        self.chosen = self._likeliest()

    def _open_targets(self) -> list[str]:
        return [action.stronghold for action in self.match.actions() if isinstance(action, act.March)]

    def _likeliest(self) -> str:
        return self.seen.war.front or next(iter(self._open_targets()), self.seen.war.held[0])

    def play_out(self, events: Sequence[Event]) -> None:
        words, motion, clock = self.words, self.motion, 0.0
        self.chosen = self._likeliest()
        for event in events:
            match event:
                case ev.MonthBegan(turn, income):
                    text, ink, sound = (
                        words("tactics.realm.month", n=turn, income=income),
                        self.window.inks.night,
                        "coin",
                    )
                case ev.Raided(place) | ev.Abandoned(place):
                    name = self.tables.strongholds[place].name
                    text, ink, sound = (
                        words(f"tactics.realm.{event.kind}", place=name),
                        self.window.inks.oxblood,
                        "tactics/drum",
                    )
                case ev.Volunteered(officer):
                    more = words("tactics.realm.volunteer", name=self.tables.officers[officer].name)
                    dialog = TipDialog(tips.of_officer(words, self.tables, officer, None, more))
                    motion.after(clock, partial(self.open, dialog, behind=True))
                    self.sound("tactics/mend", clock)
                    continue
                case _:
                    continue
            self.sound(sound, clock)
            motion.show(partial(_announce, text, ink), 2.5 * motion.slow, clock)
            clock += 2.5 * motion.slow

    def arrive(self, events: Sequence[Event]) -> None:
        self.play_out(events)

    def backdrop(self, c: Canvas) -> None:
        furniture.table(c)
        furniture.scroll(c, SCROLL, "tactics/realm")
        c.rect(SCROLL.inset(6), c.inks.ink.faded(0.85), stroke=1.6)
        furniture.panel(c)

    def compose(self, c: Canvas) -> None:
        places, held, inks = self.tables.strongholds, self.seen.war.held, c.inks
        self.camp_header(c, self.words("tactics.realm.title"))
        for key, row in places.items():
            for other in row.roads:
                ours = (key in held) + (other in held)
                c.line(_spot(row), _spot(places[other]), inks.cream.faded(0.7), 8)
                c.line(
                    _spot(row),
                    _spot(places[other]),
                    (inks.soft, inks.vermilion, inks.indigo)[ours],
                    4 if ours else 2.5,
                    dashes=0 if ours == 2 else 13,
                )
        targets = self._open_targets()
        for key, row in places.items():
            self._stronghold(c, key, row, key in targets or key == self.seen.war.front)
        self._panel(c)
        self._controls(c)

    def _stronghold(self, c: Canvas, key: str, row: Stronghold, contested: bool) -> None:
        inks, (x, y), name = c.inks, _spot(row), self.words(row.name)
        side = PLAYER if key in self.seen.war.held else ENEMY
        picture = (
            "tactics/terrain/keep" if row.role == "capital" else _PICTURES[self.tables.maps[row.map].theatre]
        )
        c.target(
            f"stronghold:{key}",
            Box.around((x, y), 84),
            partial(setattr, self, "chosen", key),
            inspect=Tip(name, self.words(row.story), picture),
        )
        if key == self.chosen:
            materials.halo(c, Box.around((x, y), 80), 40)
        c.disc((x + 1, y + 3), 40, inks.ink.faded(0.4), blur=4)
        c.disc((x, y), 40, inks.cream if side == ENEMY else inks.lighter(inks.indigo, 0.6))
        c.disc((x, y), 40, figures.colour_of(c, side) if contested or side == PLAYER else inks.soft, stroke=4)
        c.picture(picture, Box.around((x, y - 4), 80))
        if contested or side == PLAYER:
            figures.token(
                c,
                f"tactics/icons/{'general' if contested else 'flag'}",
                (x + 32, y - 30),
                32,
                ENEMY if contested else PLAYER,
            )
        label = Box.around((x, y + 46), width_of(name, 16, BOLD) + 18, 25)
        label = label.moved(min(0, SCROLL.right - 10 - label.right) + max(0, SCROLL.x + 10 - label.x), 0)
        c.rect(label, inks.darker(inks.indigo, 0.25) if side == PLAYER else inks.ink, 6)
        c.text(name, label, 16, inks.cream, BOLD, "centre")

    def _panel(self, c: Canvas) -> None:
        words, world, war, row = self.words, self.seen, self.seen.war, self.tables.strongholds[self.chosen]
        page, layout = furniture.heading(c, words(row.name)), self.tables.maps[row.map].layout(war.grid)
        furniture.story(c, words(row.story), page.row(0, 74), 17)
        ground.miniature(
            c, self.tables, layout, page.row(78, 176), ENEMY if self.chosen in war.held else PLAYER
        )
        raided, ours = self.chosen == war.front, self.chosen in war.held
        facts = [("ground", words(f"tactics.theatre.{layout.theatre}")), ("income", str(row.income))]
        facts += [] if ours else [("spoils", str(row.spoils))]
        for place, (name, value) in enumerate(facts):
            furniture.ledger_row(c, page.row(260 + 26 * place, 26), words(f"tactics.realm.{name}"), value)
        foes = war.raiders if raided else () if ours else campaign.garrison(world, self.chosen)
        if foes:
            c.text(
                words(f"tactics.realm.{'raiders' if raided else 'garrison'}"),
                page.row(344, 26),
                17,
                c.inks.oxblood,
                BOLD,
            )
        kit = campaign.enemy_kit(world, self.chosen) if foes else ()
        for place, (foe, box) in enumerate(zip(foes, page.row(372, 72).columns(ARMY_SIZE, 4), strict=False)):
            c.target(
                f"foe:{place}",
                box,
                inspect=tips.of_officer(words, self.tables, foe, stats_of(self.tables, foe, kit)),
            )
            figures.portrait(c, self.tables, foe, box.trim(bottom=10), ENEMY)
            figures.health(c, box.last_row(7), *condition(world, foe)[1:])
        for item, box in zip(kit, page.row(452, 48).columns(ARMY_SIZE, 4), strict=False):
            c.target(f"kit:{item}", box, inspect=tips.of_equipment(words, self.tables.equipment[item]))
            c.picture(self.tables.equipment[item].picture, box, radius=6)
        reason = self._obstacle()
        text = reason or words(f"tactics.realm.{'must_defend' if raided else 'may_march'}")
        icon, ink = (
            ("tactics/icons/flag", c.inks.indigo)
            if ours and not raided
            else ("tactics/icons/lock", c.inks.slate)
            if reason
            else ("tactics/icons/general", c.inks.vermilion)
        )
        furniture.note(c, page.last_row(62), text, icon, ink)

    def _obstacle(self) -> str | None:
        war = self.seen.war
        if war.front:
            return (
                None
                if self.chosen == war.front
                else self.words("tactics.realm.raid_first", place=self.tables.strongholds[war.front].name)
            )
        return self.refusal(act.March(self.chosen, tuple(war.posted("band")[:1])))

    def _muster(self, target: str | None) -> None:
        self.app.show(MusterScreen(self.app, self.match, self.screen_for, target))

    def _ask(self, action: act.Rest | act.Abandon) -> None:
        words, name = self.words, action.kind
        answer = Answer("yes", words(f"tactics.realm.{name}"), partial(self.attempt, action), "icons/check")
        text = words(f"tactics.realm.{name}_warning", percent=100 * self.tables.rules.campaign.rest)
        self.open(Question(words(f"tactics.realm.{name}"), text, [answer]))

    def _controls(self, c: Canvas) -> None:
        words, war, raid = self.words, self.seen.war, self.seen.stage == "raid"
        band, cells, last = KEYS.columns(3, 10)
        wounded = sum(bool(war.records[officer].wounds) for officer in war.posted("band"))
        roll = words("tactics.realm.band_note", n=len(war.posted("band")), wounded=wounded)
        furniture.key(
            c,
            "band",
            band,
            words("tactics.realm.band"),
            "tactics/icons/supplies",
            partial(self._muster, None),
            note=roll,
        )
        jailed = war.posted("jailed")
        refusal = (
            words("tactics.refuse.not_now")
            if raid
            else None
            if jailed
            else words("tactics.realm.empty_cells")
        )
        cells_note = words("tactics.realm.cells_note", n=len(jailed), captive=len(war.posted("captive")))

        def visit() -> None:
            self.app.show(PrisonerScreen(self.app, self.match, self.screen_for))

        furniture.key(
            c,
            "cells",
            cells,
            words("tactics.prisoners.title"),
            "tactics/icons/lock",
            visit,
            note=cells_note,
            refusal=refusal,
        )
        action: act.Rest | act.Abandon = act.Abandon() if raid else act.Rest()
        label, note = words(f"tactics.realm.{action.kind}"), words(f"tactics.realm.{action.kind}_note")
        furniture.key(
            c,
            action.kind,
            last,
            label,
            "icons/door" if raid else "icons/hourglass",
            partial(self._ask, action),
            note=note,
        )
        place = words(self.tables.strongholds[self.chosen].name)
        widgets.primary(
            c,
            "confirm",
            PRIMARY,
            words("tactics.muster.title"),
            partial(self._muster, self.chosen),
            note=place,
            icon="tactics/icons/flag",
            refusal=self._obstacle(),
        )


def _announce(text: str, ink: Ink, c: Canvas, share: float) -> None:
    furniture.banner(c, text, SCROLL, ink, share)
