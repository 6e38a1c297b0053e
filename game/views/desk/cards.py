"""The sheets that open on a tap: what an asset, a consumable or a ware does, and which file to use it on."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import frozen

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box
from game.views.desk import chronicle, logbook, symbols, tips
from game.views.desk.base import DeskScreen
from rules.core.contract import Refusal
from rules.desk import actions as act
from rules.desk import assets, shop, stock, tools
from rules.desk.deeds import Deed
from rules.desk.ids import GRADES, File
from rules.desk.specialties import Gilding
from rules.desk.state import AssetWare, ConsumableWare, PrecedentWare, Ware


@frozen
class Button:
    name: str
    label: str
    tap: widgets.Tap
    icon: str
    refusal: str | None = None


class DeskDialog(Dialog):
    def __init__(self, desk: DeskScreen) -> None:
        super().__init__()
        self.desk = desk

    def play(self, action: act.Action) -> None:
        self.desk.close(self)
        self.desk.attempt(action)

    def button(self, name: str, label: str, action: act.Action, icon: str) -> Button:
        return Button(name, label, partial(self.play, action), icon, self.desk.refusal(action))


class FilePicker(DeskDialog):
    """The desk's sixteen cells. `action_for` gives what a tap on one plays."""

    def __init__(
        self, desk: DeskScreen, title: str, text: str, action_for: Callable[[File], act.Action]
    ) -> None:
        super().__init__(desk)
        self.title, self.text, self.action_for = title, text, action_for

    def choose(self, file: File) -> None:
        self.play(self.action_for(file))

    def compose(self, c: Canvas) -> None:
        run, inks, width = self.desk.seen, c.inks, self.text_width(c, 520)
        above = c.paragraph_height(self.text, width, 18, SERIF) + 14
        body = self.sheet(c, self.title, width, above + 4 * 70)
        c.paragraph(self.text, body.row(0, above), 18, inks.ink, SERIF)
        for (axis, row), line in zip(run.tables.axes.items(), body.trim(top=above).rows(4, 6), strict=True):
            c.icon(row.seal, (line.x + 28, line.cy), 54)
            c.text(f"{int(run.gauges[axis])}%", line.column(60, 52), 18, inks.soft, BOLD)
            for grade, cell in zip(GRADES, line.trim(left=116).columns(len(GRADES), 6), strict=True):
                self._cell(c, File(axis, grade), cell)

    def _cell(self, c: Canvas, file: File, cell: Box) -> None:
        run, inks = self.desk.seen, c.inks
        if not run.count(file):
            c.rect(cell, inks.soft.faded(0.08), 10)
            symbols.grade(c, file, (cell.cx, cell.y + 18), 5, inks.soft.faded(0.25))
            return
        refusal = self.desk.refusal(self.action_for(file))
        name = f"pick:{file.axis}:{file.grade}"
        widgets.button(c, name, cell, "", partial(self.choose, file), look="outline", refusal=refusal)
        with c.placed((0, 0), alpha=0.4 if refusal else 1):
            symbols.grade(c, file, (cell.cx, cell.y + 18), 5.5, symbols.axis_ink(c, run.tables, file.axis))
            c.text(str(run.count(file)), cell.last_row(36), 24, inks.ink, BOLD, "centre")


class _GildPicker(FilePicker):
    def choose(self, file: File) -> None:
        self.desk.close(self)
        self.desk.open(_SealPicker(self.desk, self.title, file))


class _SealPicker(DeskDialog):
    def __init__(self, desk: DeskScreen, title: str, file: File) -> None:
        super().__init__(desk)
        self.title, self.file = title, file

    def compose(self, c: Canvas) -> None:
        run, words, inks = self.desk.seen, self.words, c.inks
        body = self.sheet(c, self.title, 480, 250)
        symbols.file_card(c, run.tables, self.file, (body.x + 32, body.y + 42), -4)
        c.paragraph(
            words("desk.rack.pick_a_seal"),
            body.row(0, 84).trim(left=80),
            19,
            inks.ink,
            SERIF,
            valign="centre",
        )
        others = [axis for axis in run.tables.axes if axis != self.file.axis]
        for axis, box in zip(others, body.last_row(150).columns(len(others), 8), strict=True):
            widgets.button(
                c, f"seal:{axis}", box, "", partial(self.play, act.Gild(self.file, axis)), look="outline"
            )
            c.icon(run.tables.axes[axis].seal, (box.cx, box.y + 48), 76)
            c.text(words(logbook.axis_name(run, axis)), box.row(90, 26), 19, inks.ink, TITLE, "centre")
            pile = words("desk.rack.pile", n=sum(run.piles[axis]), gauge=int(run.gauges[axis]))
            c.text(pile, box.row(116, 24), 16, inks.soft, align="centre")


def specialty_picker(desk: DeskScreen) -> FilePicker:
    run = desk.seen
    tip = tips.specialty(desk.words, run, run.route or "")
    if not isinstance(run.law.specialty, Gilding):
        return FilePicker(desk, tip.title, tip.text, act.Enshrine)

    def anywhere(file: File) -> act.Action:
        return act.Gild(file, next(axis for axis in run.piles if axis != file.axis))

    return _GildPicker(desk, tip.title, tip.text, anywhere)


class Card(DeskDialog):
    """A picture, what the thing does, a remark, and buttons."""

    def face(self) -> tips.Face:
        raise NotImplementedError

    def status(self) -> str:
        return ""

    def buttons(self) -> Iterator[Button]:
        raise NotImplementedError

    def use_button(self, deed: Deed | None, action_for: Callable[[File | None], act.Action]) -> Button:
        label, action = self.words("desk.rack.use"), action_for(None)
        forecast = self.desk.match.preview(action)
        if not tools.needs_file(deed) or (
            isinstance(forecast, Refusal) and forecast.reason.key != tools.WANTS_FILE
        ):
            return self.button("use", label, action, "icons/bolt")

        def pick() -> None:
            self.desk.close(self)
            self.desk.open(FilePicker(self.desk, self.face().name, self.face().effect, action_for))

        return Button("use", label, pick, "icons/bolt")

    def compose(self, c: Canvas) -> None:
        face, status, buttons, inks = self.face(), self.status(), list(self.buttons()), c.inks
        width = self.text_width(c, 560)
        effect, remark = (
            c.paragraph_height(face.effect, width, 20),
            c.paragraph_height(status, width, 18, BOLD),
        )
        lead = 218 if not (c.portrait and c.large_text) else 166
        head = max(152, 34 + c.paragraph_height(face.flavour, width - lead, 18, SERIF))
        body = self.sheet(
            c, face.name, width, head + 14 + effect + (remark + 8) * bool(status) + 82 * bool(buttons)
        )
        c.picture(face.picture, Box(body.x, body.y + 2, lead - 18, 148), fit="cover", radius=8)
        side = body.row(0, head).trim(left=lead)
        c.text(face.kind, side.row(0, 28), 17, inks.vermilion, BOLD)
        c.paragraph(face.flavour, side.trim(top=32), 18, inks.soft, SERIF)
        c.paragraph(face.effect, body.row(head + 12, effect + 2), 20, inks.ink)
        if status:
            c.paragraph(status, body.row(head + 20 + effect, remark + 2), 18, inks.indigo, BOLD)
        for button, box in zip(buttons, body.last_row(64).columns(len(buttons), 10), strict=True):
            widgets.button(
                c, button.name, box, button.label, button.tap, icon=button.icon, refusal=button.refusal
            )


class AssetCard(Card):
    def __init__(self, desk: DeskScreen, asset: str) -> None:
        super().__init__(desk)
        self.asset = asset

    def face(self) -> tips.Face:
        return tips.face_of(self.words, self.desk.seen, AssetWare(self.asset))

    def status(self) -> str:
        run, words, asset = self.desk.seen, self.words, self.asset
        row, wear, charges = run.tables.assets[asset], run.wear[asset], assets.charges_left(run, asset)
        parts = [words("desk.rack.fired", n=wear.fired)] if row.effect else []
        if row.growth or row.per:
            parts.append(words("desk.rack.power", times=assets.power(run, asset)))
        if row.growth and assets.growth_of(row, wear) < row.growth.most:
            parts.append(words("desk.rack.stack", n=wear.fired % row.growth.every, of=row.growth.every))
        if charges is not None:
            parts.append(words("desk.rack.charges", n=charges))
        elif row.period > 1:
            parts.append(words("desk.rack.waiting", n=row.period - wear.waited))
        return " · ".join(parts)

    def buttons(self) -> Iterator[Button]:
        run, words, row = self.desk.seen, self.words, self.desk.seen.tables.assets[self.asset]
        yield Button(
            "log",
            words("desk.log.title"),
            partial(chronicle.open_log, self.desk),
            "icons/scroll",
        )
        if run.stage == "shop":
            label = words(
                "desk.rack.sell", n=stock.resale(run, self.asset), token=run.tables.tokens[row.token].name
            )
            yield self.button("sell", label, act.Sell(self.asset), "icons/door")
        elif assets.charges_left(run, self.asset) is not None:
            yield self.use_button(row.effect, partial(act.Activate, self.asset))


class ConsumableCard(Card):
    def __init__(self, desk: DeskScreen, consumable: str) -> None:
        super().__init__(desk)
        self.consumable = consumable

    def face(self) -> tips.Face:
        return tips.face_of(self.words, self.desk.seen, ConsumableWare(self.consumable))

    def buttons(self) -> Iterator[Button]:
        effect = self.desk.seen.tables.consumables[self.consumable].effect
        yield self.use_button(effect, partial(act.Use, self.consumable))


class WareCard(Card):
    def __init__(self, desk: DeskScreen, ware: Ware) -> None:
        super().__init__(desk)
        self.ware, self.focus = ware, "buy"

    def face(self) -> tips.Face:
        return tips.face_of(self.words, self.desk.seen, self.ware)

    def status(self) -> str:
        run, words = self.desk.seen, self.words
        if isinstance(self.ware, PrecedentWare):
            return tips.hastening(words, run)
        patrons = stock.patrons(run, self.ware.id) if isinstance(self.ware, AssetWare) else []
        names = ", ".join(words(run.tables.factions[member].member) for member in patrons)
        return (
            words("desk.shop.pleases", members=names, favour=run.tables.rules.assets.patron_favour)
            if names
            else ""
        )

    def buttons(self) -> Iterator[Button]:
        run = self.desk.seen
        token, price = shop.tag_of(run, self.ware)
        label = self.words("desk.shop.buy", n=price, token=run.tables.tokens[token].name)
        yield self.button("buy", label, act.Buy(self.ware), "icons/stamp")
