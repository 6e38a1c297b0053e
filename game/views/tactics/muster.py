"""The band: choosing who rides, healing them and buying their equipment."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import get_args

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import BOLD
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.views.app import App
from game.views.tactics import figures, furniture, tips
from game.views.tactics.base import FieldMatch, FieldScreen
from game.views.tactics.furniture import KEYS, PRIMARY
from rules.core.contract import Event
from rules.tactics import actions as act
from rules.tactics import camp, campaign
from rules.tactics import events as ev
from rules.tactics.ids import ARMY_SIZE, Slot
from rules.tactics.muster import stats_of
from rules.tactics.state import ENEMY, PLAYER
from rules.tactics.steward import best_party

ROSTER = Box(10, 62, 924, 640)
_WARE_ROW = 76


class MusterScreen(FieldScreen):
    stages = ("camp", "raid")

    def __init__(
        self,
        app: App,
        match: FieldMatch,
        screen_for: Callable[[App, FieldMatch], FieldScreen],
        target: str | None,
    ) -> None:
        """With no target, the band is only being looked after."""
        super().__init__(app, match, screen_for)
        self.target_id = target
        self.party = list(best_party(self.seen)) if target else []
        self.chosen = self.seen.war.posted("band")[0]
        self._roster = Scroll(self.window.theme.touch)

    def back(self) -> None:
        self.hand_over()

    def play_out(self, events: Sequence[Event]) -> None:
        for event in events:
            self.sound("coin" if isinstance(event, ev.Bought) else "tactics/mend")

    def _toggle(self, officer: str) -> None:
        if officer in self.party:
            self.party.remove(officer)
        elif len(self.party) < ARMY_SIZE:
            self.party.append(officer)

    def _tap(self, officer: str) -> None:
        """The first tap on someone who is riding only shows them."""
        if self.target_id and (officer == self.chosen or officer not in self.party):
            self._toggle(officer)
        self.chosen = officer

    def backdrop(self, c: Canvas) -> None:
        furniture.table(c)
        furniture.panel(c)

    def compose(self, c: Canvas) -> None:
        words, band = self.words, self.seen.war.posted("band")
        self.camp_header(c, words("tactics.muster.title" if self.target_id else "tactics.realm.band"))
        columns, height = (
            (3 if len(band) <= 6 else 4, 312) if len(band) <= 8 else (5, 208) if len(band) <= 15 else (5, 190)
        )
        rows = ceil(len(band) / columns)
        with widgets.scrolling(c, "roster", ROSTER, rows * height + 14, self._roster) as page:
            for officer, box in zip(band, page.inset(10, 14).grid(columns, rows, 14), strict=False):
                self._card(c, officer, box)
        self._panel(c)
        if self.target_id:
            self._line_up(c, self.target_id)
        else:
            c.paragraph(words("tactics.muster.advice"), KEYS.inset(12, 0), 18, c.inks.dim, valign="centre")
            widgets.primary(
                c, "confirm", PRIMARY, words("tactics.muster.to_map"), self.back, icon="icons/scroll"
            )

    def _card(self, c: Canvas, officer: str, box: Box) -> None:
        stats, hp, full = camp.condition(self.seen, officer)
        c.target(
            f"officer:{officer}",
            box,
            partial(self._tap, officer),
            inspect=tips.of_officer(self.words, self.tables, officer, stats),
        )
        if officer == self.chosen:
            materials.halo(c, box, strength=0.9)
        resting = bool(self.target_id) and officer not in self.party
        photo = figures.card(c, self.words, self.tables, officer, box, PLAYER, (hp, full), resting)
        if officer in self.party:
            c.disc((photo.right - 20, photo.y + 20), 17, c.inks.cream)
            c.disc((photo.right - 20, photo.y + 20), 15, c.inks.darker(c.inks.jade, 0.15))
            c.icon("icons/check", (photo.right - 20, photo.y + 20), 19, c.inks.cream)
        for place, item in enumerate(self.seen.war.records[officer].kit):
            c.picture(
                self.tables.equipment[item].picture,
                Box(photo.x + 4 + 30 * place, photo.bottom - 32, 28, 28),
                radius=5,
            )

    def _panel(self, c: Canvas) -> None:
        words, officer, inks = self.words, self.chosen, c.inks
        stats, hp, full = camp.condition(self.seen, officer)
        is_lord = officer == self.tables.rules.campaign.lord
        page = furniture.heading(c, words(f"tactics.muster.{'lord' if is_lord else 'officer'}"))
        page = figures.profile(c, words, self.tables, officer, stats, PLAYER, page)
        furniture.ledger_row(c, page.row(0, 28), words("tactics.stat.hp"), f"{hp} / {full}")
        kit = {(row := self.tables.equipment[item]).slot: row for item in self.seen.war.records[officer].kit}
        for slot, box in zip(get_args(Slot), page.row(36, 226).rows(4, 5), strict=True):
            item = kit.get(slot)
            tip = tips.of_equipment(words, item) if item else None
            down = c.target(f"slot:{slot}", box, partial(self.open, Armoury(self, slot)), inspect=tip)
            c.rect(box, inks.manila.faded(0.9 if down else 0.45), 8)
            picture, text = box.column(0, box.h).inset(3), box.trim(left=box.h + 6, right=6)
            if item:
                c.picture(item.picture, picture, radius=6)
            else:
                c.rect(picture, inks.soft, 6, stroke=1.5, stripes=8)
                c.icon("icons/plus", picture.centre, 20, inks.soft)
            c.text(words(item.name if item else f"tactics.slot.{slot}"), text.row(4, 24), 17, inks.ink, BOLD)
            c.text(
                tips.bonuses(words, item) if item else words("tactics.muster.empty"),
                text.row(28, 20),
                16,
                inks.soft,
            )
        heal, ride = page.last_row(116).rows(2, 8)
        price = camp.heal_price(self.seen, officer)
        label = words("tactics.muster.heal", n=price) if price else words("tactics.muster.fit")
        widgets.button(
            c,
            "heal",
            heal,
            label,
            partial(self.attempt, act.Heal(officer)),
            icon="tactics/icons/healing",
            look="outline",
            refusal=self.refusal(act.Heal(officer)),
        )
        if self.target_id:
            riding = officer in self.party
            full_up = (
                words("tactics.muster.full", n=ARMY_SIZE)
                if not riding and len(self.party) == ARMY_SIZE
                else None
            )
            widgets.button(
                c,
                "ride",
                ride,
                words(f"tactics.muster.{'stay' if riding else 'ride'}"),
                partial(self._toggle, officer),
                icon="icons/minus" if riding else "icons/plus",
                look="outline",
                refusal=full_up,
            )

    def _line_up(self, c: Canvas, target: str) -> None:
        words, war, party = self.words, self.seen.war, campaign.by_rank(self.tables, self.party)
        place, raid = self.tables.strongholds[target], self.seen.stage == "raid"
        furniture.key(c, "to_map", KEYS.column(0, 96), words("tactics.muster.map"), "icons/back", self.back)
        strip = KEYS.trim(left=106)
        materials.plate(c, strip)
        ours, theirs = strip.inset(10, 7).columns(2, 56)
        c.icon("tactics/icons/general", strip.centre, 36, c.inks.gilt)
        for number, box in enumerate(ours.columns(ARMY_SIZE, 6)):
            materials.tray(c, box)
            if number < len(party):
                c.target(f"party:{party[number]}", box, partial(self._toggle, party[number]))
                figures.portrait(c, self.tables, party[number], box, PLAYER)
            if party and not number:
                c.disc((box.x + 10, box.y + 10), 13, c.inks.ink)
                c.icon("tactics/icons/lord", (box.x + 10, box.y + 10), 19, c.inks.glow)
        foes = war.raiders if raid else campaign.garrison(self.seen, target)
        for number, (foe, box) in enumerate(zip(foes, theirs.columns(ARMY_SIZE, 6), strict=False)):
            stats = stats_of(self.tables, foe, campaign.enemy_kit(self.seen, target))
            c.target(f"foe:{number}", box, inspect=tips.of_officer(words, self.tables, foe, stats))
            figures.portrait(c, self.tables, foe, box, ENEMY)
        action = act.Defend(party) if raid else act.March(target, party)
        widgets.primary(
            c,
            "confirm",
            PRIMARY,
            words(f"tactics.muster.{action.kind}"),
            partial(self.attempt, action),
            note=words(place.name),
            icon="tactics/icons/flag",
            refusal=self.refusal(action),
        )


class Armoury(Dialog):
    """What can be bought for one slot of the chosen officer."""

    def __init__(self, muster: MusterScreen, slot: Slot) -> None:
        super().__init__()
        self.muster, self.slot = muster, slot

    def _buy(self, buy: act.Buy) -> None:
        self.back()
        self.muster.attempt(buy)

    def compose(self, c: Canvas) -> None:
        words, muster, inks = self.words, self.muster, c.inks
        wares = [(key, row) for key, row in muster.tables.equipment.items() if row.slot == self.slot]
        title = words(
            "tactics.muster.armoury",
            slot=words(f"tactics.slot.{self.slot}"),
            name=muster.tables.officers[muster.chosen].name,
        )
        body = self.sheet(c, title, 600, _WARE_ROW * len(wares) + 40)
        purse = words(
            "tactics.muster.purse",
            n=muster.seen.war.supplies,
            resale=100 * muster.tables.rules.campaign.resale,
        )
        c.text(purse, body.last_row(30), 17, inks.soft)
        with widgets.scrolling(c, "wares", body.trim(bottom=40), _WARE_ROW * len(wares), self.scroll) as page:
            for place, (key, row) in enumerate(wares):
                box, buy = page.row(place * _WARE_ROW, _WARE_ROW - 8), act.Buy(key, muster.chosen)
                c.picture(row.picture, box.column(0, box.h), radius=8)
                text = box.trim(left=box.h + 14, right=170)
                c.text(words(row.name), text.row(6, 30), 21, inks.ink, BOLD)
                c.text(tips.bonuses(words, row), text.row(36, 26), 17, inks.soft)
                owned = key in muster.seen.war.records[muster.chosen].kit
                label = words("tactics.muster.carried") if owned else str(camp.price_of(muster.seen, buy))
                widgets.button(
                    c,
                    f"buy:{key}",
                    box.last_column(160).inset(0, 6),
                    label,
                    partial(self._buy, buy),
                    icon=None if owned else "tactics/icons/supplies",
                    refusal=muster.refusal(buy),
                )
