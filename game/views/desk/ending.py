"""The last page of a run."""

from collections.abc import Sequence
from functools import partial

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box, lerp
from game.ui.motion import ease_in
from game.views.desk.base import DeskScreen
from game.views.desk.gallery import GalleryScreen
from game.views.desk.logbook import Line
from rules.core.text import Blank
from rules.desk.endings import DIRECTOR
from rules.desk.state import Finish
from rules.desk.tables import Ending, Snippet

_RECALLED = 2


class EndingScreen(DeskScreen):
    stages = ("over",)

    @property
    def finish(self) -> Finish:
        assert self.seen.finish is not None
        return self.seen.finish

    @property
    def ending(self) -> Ending:
        return self.seen.tables.endings[self.finish.ending]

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
        return Box(14, 318, 512, 386) if c.portrait else Box(724, 104, 492, 544)

    def compose(self, c: Canvas) -> None:
        run, words, inks, ending = self.seen, self.words, c.inks, self.ending
        self.top_bar(c, words(self.app.catalog.covers["desk"].name))
        photo = Box(70, 66, 400, 262) if c.portrait else Box(96, 96, 560, 432)
        with c.turned(photo.centre, -1.6):
            materials.paper(c, photo, radius=4, lift=2.5)
            c.picture(ending.picture, photo.inset(12), fit="cover", radius=2)
        sheet = self._sheet(c)
        materials.paper(c, sheet, radius=4, lift=2.5)
        c.picture("props/paperclip", Box(sheet.right - 60, sheet.y - 14, 24, 56))
        page = sheet.inset(22, 12) if c.portrait else sheet.inset(34, 26)
        axis = run.tables.axes[self.finish.axis].gauge if self.finish.axis else ""
        cause = words(f"desk.ending.{self.finish.cause}", gauge=axis, round=run.round)
        c.text(
            cause,
            page.row(0, 26).trim(right=40),
            18,
            inks.darker(inks.jade, 0.3) if self.won else inks.vermilion,
            BOLD,
        )
        c.text(words(ending.title), page.row(28, 52), 36, inks.ink, TITLE)
        c.rect(page.row(86, 1.5), inks.soft.faded(0.5))
        c.paragraph(
            words(ending.text),
            page.trim(top=94, bottom=92 if c.portrait else 104),
            21,
            inks.ink,
            SERIF,
            leading=1.45,
        )
        figures: dict[str, Blank] = {
            "files": run.file_count,
            "precedents": len(run.precedents),
            "seed": str(self.match.header.seed),
        }
        c.text(words("desk.ending.figures", **figures), page.last_row(24), 16, inks.soft)
        c.picture("props/signature", Box(page.x, page.bottom - 72, 120, 40), tint=inks.indigo)
        self._recall(c, Box(14, 712, 512, 146) if c.portrait else Box(52, 526, 652, 138))
        leave, gallery, again = (
            (Box(8, 884, 80, 66), Box(96, 884, 150, 66), Box(254, 879, 278, 76))
            if c.portrait
            else (Box(40, 706, 240, 66), Box(296, 706, 240, 66), Box(916, 692, 324, 92))
        )
        visit = partial(self.app.show, GalleryScreen(self.app, partial(self.app.show, self)))
        widgets.button(c, "gallery", gallery, words("desk.gallery.short"), visit, icon="icons/star")
        widgets.button(
            c,
            "to_title",
            leave,
            "" if c.portrait else words("ui.pause.to_title"),
            self.app.to_title,
            icon="icons/folder",
        )
        widgets.primary(
            c,
            "again",
            again,
            words("desk.ending.again"),
            partial(self.app.begin, "desk"),
            note=words("desk.ending.again_note"),
        )

    def _recall(self, c: Canvas, box: Box) -> None:
        """The first and the last of the people whom the run's reports rounded off."""
        run, words, inks = self.seen, self.words, c.inks
        met: list[Snippet] = [run.tables.dilemmas[dilemma] for dilemma in run.human_dilemmas]
        met[1:1] = [run.tables.incidents[incident] for incident in run.human_incidents]
        if not met:
            return
        materials.paper(c, box, inks.manila, 3, lift=2)
        page = box.inset(16, 8)
        c.text(words("desk.ending.outliers", n=len(met)), page.row(0, 26), 17, inks.oxblood, BOLD)
        recalled = met if len(met) <= _RECALLED else [met[0], met[-1]]
        for snippet, line in zip(recalled, page.trim(top=28).rows(_RECALLED, 2), strict=False):
            c.picture(snippet.picture, line.column(0, 56).inset(0, 2), fit="cover", radius=3)
            text = words(snippet.callback or snippet.title)
            c.paragraph(text, line.trim(left=66), 18, inks.ink, SERIF, valign="centre", leading=1.25)

    def animate(self, c: Canvas) -> None:
        slam, sheet, stamp = self.motion.at("stamp"), self._sheet(c), self.words(self.ending.stamp)
        at = (
            sheet.right - 40 - materials.imprint_width(stamp, 28) / 2,
            sheet.bottom - (70 if c.portrait else 88),
        )
        with c.placed(at, -7, lerp(2.4, 1, ease_in(slam)), slam):
            materials.imprint(c, stamp, (0, 0), 0, c.inks.indigo if self.won else c.inks.vermilion, 28)

    def arrive(self, lines: Sequence[Line]) -> None:
        motion = self.motion
        motion.run("appear", 2 * motion.slow)
        motion.run("stamp", motion.quick, 2.5 * motion.slow)
        self.sound("win" if self.won else "lose")
        self.sound("big_stamp", 2.5 * motion.slow + motion.quick)
