"""The shop. The desk stays in view, since most of what is sold acts on it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.targets import Tip
from game.ui.theme import WHITE
from game.views.desk import effects, instruments, piles, symbols
from game.views.desk.base import DeskScreen
from rules.core.contract import Event
from rules.desk import actions as act
from rules.desk import events as ev
from rules.desk import shop
from rules.desk.ids import File

_SHREDDER = "desk/wares/disposal"


class ShopScreen(DeskScreen):
    stages = ("shop",)
    # The ware being considered, or the shredder, and the file it would be used on.
    ware: str | None = None
    shredding = False
    file: File | None = None
    _scroll: Scroll | None = None

    def backdrop(self, c: Canvas) -> None:
        materials.wood(c)
        materials.blotter(c, Box(-60, 0, 660, 452) if c.portrait else Box(10, 66, 672, 614))
        materials.lamp(c, (280, 270) if c.portrait else (560, 360), 1300, 860)
        materials.vignette(c)

    def compose(self, c: Canvas) -> None:
        words = self.words
        self.header(c, words("desk.shop.title"))
        self._shelf(c)
        instruments.dial_faces(c, self)
        piles.piles(c, self, [self.file] if self.file else [], self._pick_file)
        self._services(c)
        self._order_form(c)
        instruments.audit_plate(c, self, self._audit_box(c))
        box = Box(204, 879, 328, 76) if c.portrait else Box(982, 694, 286, 96)
        leave = partial(self.attempt, act.LeaveShop())
        widgets.primary(
            c,
            "leave_shop",
            box,
            words("desk.shop.leave"),
            leave,
            note=words("desk.shop.leave_note"),
            icon="icons/gavel",
        )

    def animate(self, c: Canvas) -> None:
        instruments.needles(c, self)
        instruments.audit_meter(c, self, self._audit_box(c))

    def _audit_box(self, c: Canvas) -> Box:
        return Box(12, 888, 178, 52) if c.portrait else Box(698, 694, 272, 96)

    def _shelf(self, c: Canvas) -> None:
        wares = self.seen.shop.wares
        view, height = (Box(0, 58, 540, 392), 182) if c.portrait else (Box(20, 76, 652, 594), 278)
        rows = ceil(len(wares) / 3)
        self._scroll = self._scroll or Scroll(self.window.theme.touch)
        with widgets.scrolling(c, "shelf", view, rows * (height + 10) + 8, self._scroll) as page:
            inner = page.inset(8 if c.portrait else 12, 0).moved(0, max(0, view.h - page.h) / 2)
            for row in range(rows):
                shelf = wares[3 * row : 3 * row + 3]
                line = inner.row(9 + row * (height + 10), height)
                for ware, box in zip(
                    shelf, line.columns(len(shelf), 10, widest=(inner.w - 20) / 3), strict=True
                ):
                    self._ware(c, ware, box)
        if not wares:
            c.text(self.words("desk.shop.bare"), view, 22, c.inks.dim, SERIF, "centre")

    def _ware(self, c: Canvas, ware_id: str, box: Box) -> None:
        run, words, inks = self.seen, self.words, c.inks
        ware, sold = run.tables.wares[ware_id], ware_id in run.shop.sold
        name, effect, price = (
            words(ware.name),
            words(ware.effect.describe(run.tables)),
            shop.price_of(run, ware.price),
        )
        refusal = self.refusal(act.Buy(ware_id)) if sold else None
        c.target(
            f"ware:{ware_id}",
            box,
            partial(self._consider, ware_id),
            inspect=Tip(name, effect, ware.picture),
            refusal=refusal,
        )
        if ware_id == self.ware:
            materials.halo(c, box)
        materials.paper(c, box, inks.darker(inks.manila, 0.25) if sold else None, lift=1.5)
        page = box.inset(8)
        picture = page.row(0, 88 if c.portrait else 116)
        c.picture(ware.picture, picture, fit="cover", radius=5, tint=inks.paper.faded(0.4) if sold else WHITE)
        c.text(name, page.row(picture.h + 4, 32), 19 if c.portrait else 23, inks.ink, TITLE, "centre")
        if not c.portrait:
            c.paragraph(effect, page.row(picture.h + 38, 54), 17, inks.ink, SERIF, "centre", "centre")
        tag = page.last_row(40 if c.portrait else 46)
        if sold:
            materials.imprint(c, words("desk.shop.sold"), tag.centre, -5, inks.oxblood, 19)
            return
        c.rect(tag, inks.ink, 8)
        colour = inks.paper if run.tokens[ware.token] >= price else inks.alarm
        c.icon(run.tables.tokens[ware.token].picture, (tag.x + 24, tag.cy), 30)
        c.text(
            words("desk.shop.price", n=price, token=run.tables.tokens[ware.token].name),
            tag.trim(left=46),
            20,
            colour,
            BOLD,
        )

    def _services(self, c: Canvas) -> None:
        run, words, inks = self.seen, self.words, c.inks
        rules = run.tables.rules.shop
        shredder, reroll = (Box(8, 724, 524, 54) if c.portrait else Box(14, 692, 664, 98)).columns(2, 8)
        fee = words("desk.shop.any_tokens", n=shop.price_of(run, rules.disposal_price))
        price = words(
            "desk.shop.price",
            n=shop.price_of(run, rules.reroll_price),
            token=run.tables.tokens[rules.reroll_token].name,
        )
        entries: list[tuple[str, Box, str, widgets.Tap, str | None]] = [
            ("shredder", shredder, fee, partial(self._consider, None), None),
            ("reroll", reroll, price, partial(self.attempt, act.Reroll()), self.refusal(act.Reroll())),
        ]
        for name, box, cost, tap, refusal in entries:
            widgets.button(
                c,
                name,
                box,
                "",
                tap,
                look="lacquer",
                refusal=refusal,
                chosen=name == "shredder" and self.shredding,
            )
            with c.placed((0, 0), alpha=0.5 if refusal else 1):
                if name == "shredder" and not c.portrait:
                    c.picture(_SHREDDER, box.inset(6).column(0, 104), fit="cover", radius=7)
                else:
                    c.icon(f"icons/{name}", (box.x + box.h * 0.56, box.cy), box.h * 0.56, inks.gilt)
                text = Box.around(box.centre, box.w, 48).trim(
                    left=box.h * 1.15 + 10 * (not c.portrait), right=6
                )
                c.text(words(f"desk.shop.{name}"), text.row(0, 26), 20, inks.paper, TITLE)
                c.text(cost, text.last_row(22), 16, inks.gilt)

    def _order(self) -> act.Buy | act.Dispose | None:
        if self.ware:
            return act.Buy(self.ware, self.file if shop.needs_file(self.seen, self.ware) else None)
        return act.Dispose(self.file) if self.shredding and self.file else None

    def _order_form(self, c: Canvas) -> None:
        run, words, inks, order = self.seen, self.words, c.inks, self._order()
        box = Box(8, 786, 524, 86) if c.portrait else Box(698, 536, 570, 144)
        materials.paper(c, box)
        page = box.inset(14, 6) if c.portrait else box.inset(20, 14)
        title, text = words("desk.shop.form"), words("desk.shop.advice")
        if self.ware:
            row = run.tables.wares[self.ware]
            title, text = words(row.name), words(row.effect.describe(run.tables))
        elif self.shredding:
            title, text = words("desk.shop.shredder"), words("desk.shop.shredder_effect")
        if self.ware or self.shredding:
            wants_file = self.shredding or (self.ware is not None and shop.needs_file(run, self.ware))
            if wants_file and self.file is None:
                text = words("desk.shop.tap_a_file", effect=text)
            button = Box.around(
                (page.right - (56 if c.portrait else 76), page.cy), 112 if c.portrait else 152, 66
            )
            refusal = self.refusal(order) if order else words("desk.refuse.pick_a_file")
            widgets.button(
                c, "buy", button, words("desk.shop.buy"), partial(self._place, order), refusal=refusal
            )
            page = page.trim(right=button.w + 10)
            if wants_file and self.file:
                symbols.file_card(c, run.tables, self.file, (page.right - 30, page.cy), 4, 0.8)
                page = page.trim(right=62)
        c.text(title, page.row(0, 28 if c.portrait else 38), 21 if c.portrait else 27, inks.ink, TITLE)
        c.paragraph(text, page.trim(top=28 if c.portrait else 42), 18, inks.soft, SERIF)

    def _consider(self, ware: str | None) -> None:
        self.ware, self.shredding = ware, ware is None

    def _pick_file(self, file: File) -> None:
        self.file = None if file == self.file else file

    def _place(self, order: act.Buy | act.Dispose | None) -> None:
        if order:
            self.attempt(order)

    def arrive(self) -> None:
        self.sound("coin")

    def play_out(self, events: Sequence[Event]) -> None:
        run, motion = self.seen, self.motion
        self.ware, self.shredding, self.file = None, False, None
        c, start = self.window.new_canvas(self.layout), (0.0, 0.0)
        for event in events:
            match event:
                case ev.Bought():
                    self.sound("coin")
                    spot = (270, 826) if c.portrait else (982, 606)
                    motion.show(
                        partial(effects.stamp_falls, self.words("desk.shop.sold"), spot), 1.5 * motion.slow
                    )
                case ev.FileRemoved(file):
                    start = piles.cell_of(c, run, file).centre
                    motion.show(partial(effects.file_leaves, run, file), motion.slow)
                    self.sound("shred")
                case ev.FilesArrived(files):
                    motion.show(partial(effects.file_lands, run, files[0], start), motion.slow)
                case ev.ShopStocked():
                    self.sound("deal")
