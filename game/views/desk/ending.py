"""The last page of a run."""

from functools import partial

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box, lerp
from game.ui.motion import ease_in
from game.views.desk.base import DeskScreen
from rules.core.text import Blank
from rules.desk.endings import DIRECTOR
from rules.desk.tables import Ending


class EndingScreen(DeskScreen):
    stages = ("over",)

    @property
    def ending(self) -> Ending:
        return self.seen.tables.endings[self.seen.ending or ""]

    @property
    def won(self) -> bool:
        return self.match.outcome is not None and self.match.outcome.winner == DIRECTOR

    def back(self) -> None:
        self.app.to_title()

    def backdrop(self, c: Canvas) -> None:
        materials.wood(c)
        materials.blotter(c, Box(-60, 0, 660, 868) if c.portrait else Box(24, 72, 1232, 608))
        materials.lamp(c, c.frame.centre, c.frame.w * 1.3, 900)
        materials.vignette(c)

    def _sheet(self, c: Canvas) -> Box:
        return Box(20, 420, 500, 430) if c.portrait else Box(724, 104, 492, 544)

    def compose(self, c: Canvas) -> None:
        run, words, inks, ending = self.seen, self.words, c.inks, self.ending
        self.top_bar(c, words(self.app.catalog.covers["desk"].name))
        photo = Box(46, 70, 448, 354) if c.portrait else Box(58, 118, 650, 516)
        with c.turned(photo.centre, -1.6):
            materials.paper(c, photo, radius=4, lift=2.5)
            c.picture(ending.picture, photo.inset(12), fit="cover", radius=2)
        sheet = self._sheet(c)
        materials.paper(c, sheet, radius=4, lift=2.5)
        c.picture("props/paperclip", Box(sheet.right - 60, sheet.y - 14, 24, 56))
        page = sheet.inset(26, 16) if c.portrait else sheet.inset(34, 26)
        axis = run.tables.axes[ending.axis].gauge if ending.axis else ""
        cause = words(f"desk.ending.{ending.cause}", gauge=axis, round=run.round)
        c.text(
            cause,
            page.row(0, 26).trim(right=40),
            18,
            inks.darker(inks.jade, 0.3) if self.won else inks.vermilion,
            BOLD,
        )
        c.text(words(ending.title), page.row(28, 52), 36, inks.ink, TITLE)
        c.rect(page.row(86, 1.5), inks.soft.faded(0.5))
        c.paragraph(words(ending.text), page.trim(top=98, bottom=104), 21, inks.ink, SERIF, leading=1.45)
        figures: dict[str, Blank] = {
            "files": run.file_count,
            "precedents": len(run.precedents),
            "seed": str(self.match.header.seed),
        }
        c.text(words("desk.ending.figures", **figures), page.last_row(24), 16, inks.soft)
        c.picture("props/signature", Box(page.x, page.bottom - 84, 120, 40), tint=inks.indigo)
        leave, again = (
            (Box(8, 884, 190, 66), Box(208, 879, 324, 76))
            if c.portrait
            else (Box(40, 706, 240, 66), Box(916, 692, 324, 92))
        )
        widgets.button(
            c, "to_title", leave, words("ui.pause.to_title"), self.app.to_title, icon="icons/folder"
        )
        widgets.primary(
            c,
            "again",
            again,
            words("desk.ending.again"),
            partial(self.app.begin, "desk"),
            note=words("desk.ending.again_note"),
        )

    def animate(self, c: Canvas) -> None:
        slam, sheet, stamp = self.motion.at("stamp"), self._sheet(c), self.words(self.ending.stamp)
        at = (sheet.right - 40 - materials.imprint_width(stamp, 28) / 2, sheet.bottom - 88)
        with c.placed(at, -7, lerp(2.4, 1, ease_in(slam)), slam):
            materials.imprint(c, stamp, (0, 0), 0, c.inks.indigo if self.won else c.inks.vermilion, 28)

    def arrive(self) -> None:
        motion = self.motion
        motion.run("appear", 2 * motion.slow)
        motion.run("stamp", motion.quick, 2.5 * motion.slow)
        self.sound("win" if self.won else "lose")
        self.sound("big_stamp", 2.5 * motion.slow + motion.quick)
