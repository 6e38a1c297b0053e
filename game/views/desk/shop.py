"""The shop. The desk stays in view, since most of what is sold acts on it."""

from collections.abc import Sequence
from functools import cached_property, partial
from math import ceil

from game.ui import materials, widgets
from game.ui.canvas import Canvas, paragraph_height
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.theme import WHITE
from game.views.desk import cards, effects, instruments, piles, rack, tips
from game.views.desk.logbook import Line
from game.views.desk.table import TableScreen
from rules.core.contract import Event
from rules.desk import actions as act
from rules.desk import events as ev
from rules.desk import shop
from rules.desk.state import Ware


class ShopScreen(TableScreen):
    stages = ("shop",)

    @cached_property
    def _scroll(self) -> Scroll:
        return Scroll(self.window.theme.touch)

    def backdrop(self, c: Canvas) -> None:
        materials.wood(c)
        materials.blotter(c, Box(-60, 0, 660, 446) if c.portrait else Box(10, 66, 672, 574))
        materials.lamp(c, (280, 270) if c.portrait else (560, 360), 1300, 860)
        materials.vignette(c)

    def compose(self, c: Canvas) -> None:
        words = self.words
        self.header(c, words("desk.shop.title"))
        self._shelf(c)
        instruments.dial_faces(c, self)
        piles.piles(c, self)
        self.ticker(c)
        rack.asset_row(c, self)
        rack.pockets(c, self, Box(1106, 572, 162, 78))
        self._services(c)
        instruments.audit_plate(c, self, self._audit_box(c))
        box = Box(204, 879, 328, 76) if c.portrait else Box(982, 694, 286, 96)
        leave, note = partial(self.attempt, act.LeaveShop()), words("desk.shop.leave_note")
        widgets.primary(c, "leave_shop", box, words("desk.shop.leave"), leave, note=note, icon="icons/gavel")

    def animate(self, c: Canvas) -> None:
        instruments.needles(c, self)
        instruments.audit_meter(c, self, self._audit_box(c))

    def _audit_box(self, c: Canvas) -> Box:
        return Box(12, 888, 178, 52) if c.portrait else Box(698, 694, 272, 96)

    def _shelf(self, c: Canvas) -> None:
        wares = self.seen.shop.wares
        view, height = (Box(0, 58, 540, 386), 117) if c.portrait else (Box(14, 70, 664, 566), 176)
        rows = ceil(len(wares) / 2)
        with widgets.scrolling(c, "shelf", view, rows * (height + 9) + 7, self._scroll) as page:
            inner = page.inset(8, 0).moved(0, max(0, view.h - page.h) / 2)
            for row in range(rows):
                shelf, line = wares[2 * row : 2 * row + 2], inner.row(8 + row * (height + 9), height)
                for ware, box in zip(shelf, line.columns(len(shelf), 9, (inner.w - 9) / 2), strict=True):
                    self._ware(c, ware, box)
        if not wares:
            c.text(self.words("desk.shop.bare"), view, 22, c.inks.dim, SERIF, "centre")

    def _ware(self, c: Canvas, ware: Ware, box: Box) -> None:
        run, words, inks = self.seen, self.words, c.inks
        face, sold = tips.face_of(words, run, ware), ware in run.shop.sold
        show = partial(self.open, cards.WareCard(self, ware))
        box = box.moved(0, 2 * c.target(f"ware:{ware.kind}:{ware.id}", box, show, inspect=show))
        materials.paper(c, box, inks.darker(inks.manila, 0.25) if sold else None, lift=1.5)
        page = box.inset(7)
        picture = page.column(0, 92) if c.portrait else Box(page.x, page.y, 104, 76)
        c.picture(face.picture, picture, fit="cover", radius=5, tint=inks.paper.faded(0.4) if sold else WHITE)
        side = page.row(0, picture.h).trim(left=picture.w + 9)
        if c.portrait:
            c.paragraph(face.name, side.row(0, 46), 19, inks.ink, TITLE, valign="centre", leading=1.2)
            c.text(face.kind, side.row(46, 22), 16, inks.vermilion)
        else:
            c.text(face.name, side.row(-2, 26), 21, inks.ink, TITLE)
            c.text(face.kind, side.row(23, 20), 16, inks.vermilion)
            effect = page.trim(top=80, bottom=-4)
            fits = paragraph_height(face.effect, effect.w, 16) * 1.26 / 1.36 <= effect.h
            c.paragraph(
                face.effect if fits else face.gist, effect, 20, inks.ink, valign="centre", leading=1.26
            )
        tag = side.last_row(31)
        if sold:
            materials.imprint(c, words("desk.shop.sold"), tag.centre, -3, inks.oxblood, 16)
            return
        token, price = shop.tag_of(run, ware)
        c.rect(tag, inks.ink, 8)
        c.icon(run.tables.tokens[token].picture, (tag.x + 19, tag.cy), 25)
        label = words("desk.shop.price", n=price, token=run.tables.tokens[token].name)
        c.text(label, tag.trim(left=38), 18, inks.paper if run.tokens[token] >= price else inks.alarm, BOLD)

    def _services(self, c: Canvas) -> None:
        run, words, inks = self.seen, self.words, c.inks
        rules = run.tables.rules.shop
        boxes = Box(8, 797, 524, 70).columns(2, 8) if c.portrait else Box(698, 536, 396, 144).rows(2, 8)
        fee = words("desk.shop.any_tokens", n=shop.price_of(run, rules.disposal_price))
        token = run.tables.tokens[rules.reroll_token].name
        price = words("desk.shop.price", n=shop.price_of(run, rules.reroll_price), token=token)
        picker = cards.FilePicker(
            self, words("desk.shop.shredder"), words("desk.shop.shredder_effect"), act.Dispose
        )
        jammed = (
            self.refusal(act.Dispose(files[0]))
            if (files := run.distinct_files())
            else words("desk.refuse.nothing_to_act_on")
        )
        entries: list[tuple[str, str, widgets.Tap, str | None]] = [
            ("shredder", fee, partial(self.open, picker), jammed),
            ("reroll", price, partial(self.attempt, act.Reroll()), self.refusal(act.Reroll())),
        ]
        for (name, cost, tap, refusal), box in zip(entries, boxes, strict=True):
            widgets.button(c, name, box, "", tap, look="lacquer", refusal=refusal)
            with c.placed((0, 0), alpha=0.5 if refusal else 1):
                c.icon(f"icons/{name}", (box.x + 36, box.cy), 36, inks.gilt)
                text = Box.around(box.centre, box.w, 48).trim(left=70, right=6)
                c.text(words(f"desk.shop.{name}"), text.row(0, 26), 20, inks.paper, TITLE)
                c.text(cost, text.last_row(22), 16, inks.gilt)
        if not c.portrait:
            c.text(words("desk.rack.pockets"), Box(1106, 540, 162, 28), 18, inks.paper, TITLE, "centre")

    def arrive(self, lines: Sequence[Line]) -> None:
        self.sound("coin")
        self._shown = Line(self.words("desk.log.shop_begins"))

    def play_out(self, events: Sequence[Event], lines: Sequence[Line]) -> None:
        for event in events:
            if isinstance(event, ev.Bought):
                spot = (270, 250) if self.layout.portrait else (346, 350)
                stamp = partial(effects.stamp_falls, self.words("desk.shop.sold"), spot)
                self.motion.show(stamp, 1.5 * self.motion.slow)
            if isinstance(event, ev.Bought | ev.AssetSold | ev.ShopStocked):
                self.sound("deal" if isinstance(event, ev.ShopStocked) else "coin")
        self.show_lines(lines)
