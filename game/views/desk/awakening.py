"""A route calls: what it offers, what it asks, and the choice to answer."""

from collections.abc import Sequence
from functools import partial

from game.ui import materials, widgets
from game.ui.canvas import Canvas, paragraph_height
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box, lerp
from game.ui.motion import ease_in, ease_out
from game.views.desk import tips
from game.views.desk.base import DeskScreen
from game.views.desk.logbook import Line
from rules.core.contract import Event
from rules.desk import actions as act


def _picture_box(c: Canvas) -> Box:
    return Box(12, 66, 516, 210) if c.portrait else Box(36, 96, 600, 470)


class AwakeningScreen(DeskScreen):
    stages = ("awakening",)

    @property
    def route(self) -> str:
        return self.seen.calling or ""

    def backdrop(self, c: Canvas) -> None:
        c.picture(self.seen.tables.routes[self.route].picture, c.page, fit="cover")
        c.rect(c.page, c.inks.night.faded(0.86))
        materials.lamp(c, _picture_box(c).centre, 1100, 900)
        materials.vignette(c)

    def compose(self, c: Canvas) -> None:
        run, words, inks = self.seen, self.words, c.inks
        row, picture = run.tables.routes[self.route], _picture_box(c)
        self.header(c, words("desk.route.awakening"))
        materials.halo(c, picture, strength=0.5)
        c.picture(row.picture, picture, fit="cover", radius=10)
        title = Box(12, 280, 516, 48) if c.portrait else Box(36, 586, 600, 76)
        c.text(words(row.name), title, 36 if c.portrait else 50, inks.gilt, TITLE, "centre")
        sheet = Box(12, 332, 516, 538) if c.portrait else Box(668, 84, 584, 588)
        materials.paper(c, sheet, radius=4, lift=2.5)
        page, size = (sheet.inset(18, 12), 17) if c.portrait else (sheet.inset(30, 24), 20)
        top = c.paragraph(words(row.text), page.row(0, page.h * 0.28), size + 2, inks.ink, SERIF).h + size
        for tip in tips.route(words, run, self.route):
            c.rect(page.row(top - size / 2, 1), inks.soft.faded(0.4))
            c.text(tip.title, page.row(top, 28), size + 4, inks.vermilion, TITLE)
            height = min(page.h - top - 28, paragraph_height(tip.text, page.w, size))
            c.paragraph(tip.text, page.row(top + 28, height), size, inks.ink)
            top += 28 + height + size
        decline, accept = (
            (Box(8, 884, 190, 66), Box(208, 879, 324, 76))
            if c.portrait
            else (Box(40, 706, 240, 66), Box(916, 692, 336, 92))
        )
        refuse = partial(self.attempt, act.Decline())
        widgets.button(
            c,
            "decline",
            decline,
            words("desk.route.decline"),
            refuse,
            icon="icons/close",
            refusal=self.refusal(act.Decline()),
        )
        note = words("desk.route.decline_note", favour=run.tables.rules.routes.independence)
        if c.portrait:
            c.paragraph(note, page.last_row(44), 16, inks.indigo, valign="centre")
        else:
            if page.h - top > 70:
                stamp = words(row.stamp)
                at = (page.right - materials.imprint_width(stamp, 26) / 2, page.bottom - 28)
                materials.imprint(c, stamp, at, -6, inks.indigo, 26)
            c.paragraph(note, Box(300, 706, 590, 66), 17, inks.dim, BOLD, valign="centre")
        awaken = partial(self.attempt, act.Awaken())
        widgets.primary(
            c,
            "awaken",
            accept,
            words("desk.route.accept"),
            awaken,
            note=words("desk.route.accept_note"),
            icon=row.mark,
        )

    def _mark_flares(self, c: Canvas, share: float) -> None:
        with c.placed(c.frame.centre, alpha=1 - ease_in(share)):
            c.rect(Box.around((0, 0), 2 * c.page.w, 2 * c.page.h), c.inks.night)
            c.disc((0, 0), lerp(60, 420, ease_out(share)), c.inks.glow.faded(0.5), blur=90)
            c.icon(
                self.seen.tables.routes[self.route].mark, (0, 0), lerp(90, 300, ease_out(share)), c.inks.gilt
            )

    def arrive(self, lines: Sequence[Line]) -> None:
        self.motion.show(self._mark_flares, 3 * self.motion.slow)
        self.sound("phase")
        self.sound("big_stamp", 2 * self.motion.slow)

    def play_out(self, events: Sequence[Event], lines: Sequence[Line]) -> None:
        """One route was declined, and another calls at once."""
        self.refresh(backdrop=True)
        self.arrive(lines)
