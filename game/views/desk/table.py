"""What the screens with the piles in view share: the ticker, and the engine seen and heard at work."""

from collections.abc import Sequence
from functools import partial

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, SANS, width_of
from game.ui.geometry import Box, Point
from game.views.desk import chronicle, effects, instruments, logbook, piles, rack
from game.views.desk.base import DeskScreen
from game.views.desk.logbook import Line
from rules.desk import events as ev
from rules.desk import gauges, purse


class TableScreen(DeskScreen):
    # The line on the ticker. It lags behind the log while a chain is being shown.
    _shown: Line | None = None

    def ticker(self, c: Canvas) -> None:
        run, words, inks = self.seen, self.words, c.inks
        box = Box(8, 704, 524, 27) if c.portrait else Box(14, 650, 664, 32)
        if c.portrait:
            self.undo_button(c, rack.undo_spot(run))
        else:
            c.target("ticker", box.inset(0, -8), partial(self.open, chronicle.log_sheet(self)))
        if run.stage == "desk" and (axis := gauges.collapsing(run)):
            materials.paper(c, box, inks.vermilion, 2)
            c.icon("icons/warning", (box.x + 18, box.cy), 22, inks.cream)
            warning = words("desk.desk.last_chance", gauge=run.tables.axes[axis].gauge)
            c.text(warning, box.trim(left=36, right=4), 17, inks.cream, BOLD)
            return
        materials.paper(c, box, radius=2)
        extra = purse.surcharge(run)
        key = "desk.desk.files_surcharged" if extra else "desk.desk.files"
        total, room = words(key, n=run.file_count, extra=extra), box.trim(left=30, right=10)
        line = self._shown or (self.log[-1] if self.log else Line(words(f"desk.log.{run.stage}_begins")))
        text = logbook.written(words, run, line)
        # The count gives way to a long line.
        total = total if width_of(text, 16) + width_of(total, 16, BOLD) + 12 < room.w else ""
        count = c.text(
            total, room, 16, inks.vermilion if extra else inks.soft, BOLD if extra else SANS, "right"
        )
        c.icon("icons/bolt", (box.x + 16, box.cy), 18, inks.vermilion)
        c.text(text, room.trim(right=count.w + 10), 17, inks.ink)

    def show_lines(self, lines: Sequence[Line], delay: float = 0) -> None:
        """Each firing in its turn: the tile jumps, and what it did flies or floats."""
        motion, c = self.motion, self.window.new_canvas(self.layout)
        slots = dict(zip(self.seen.assets, rack.asset_slots(c, self.seen), strict=False))
        step = min(motion.slow, 4 * motion.slow / max(1, len(lines)))
        for index, line in enumerate(lines):
            when = delay + index * step if index else 0
            motion.after(when, partial(setattr, self, "_shown", line if index + 1 < len(lines) else None))
            slot = slots.get(line.asset or "")
            if slot:
                motion.show(
                    partial(effects.tile_jumps, self.seen.tables.assets[line.asset or ""].picture, slot),
                    motion.slow,
                    when,
                )
                self.sound("vote", when)
            self._show_result(c, line, when, slot.centre if slot else c.frame.centre)
        self._shown = lines[0] if len(lines) > 1 else None

    def _show_result(self, c: Canvas, line: Line, when: float, source: Point) -> None:
        run, motion = self.seen, self.motion
        match line.event:
            case ev.Purged(files) | ev.Converted(files) | ev.Quarantined(files):
                for index, file in enumerate(files[:6]):
                    motion.show(
                        partial(effects.file_leaves, run, file), motion.slow, when + index * motion.quick / 2
                    )
                self.sound("hold" if isinstance(line.event, ev.Quarantined) else "shred", when)
            case ev.FilesArrived((file, *_), "deed") | ev.SpecimenKept(file) | ev.Cycled(file):
                motion.show(partial(effects.file_lands, run, file, source), motion.slow, when)
                self.sound("file", when + motion.normal)
            case ev.FileChanged(old, new):
                motion.show(
                    partial(effects.file_lands, run, new, piles.cell_of(c, run, old).centre),
                    motion.slow,
                    when,
                )
                self.sound("file", when + motion.normal)
            case ev.Enshrined(file):
                motion.show(partial(effects.file_leaves, run, file), 2 * motion.slow, when)
                self.sound("phase", when)
            case ev.GaugeMoved(axis):
                motion.show(
                    partial(effects.label_rises, line.text, instruments.dial_centre(c, self, axis)),
                    2 * motion.slow,
                    when,
                )
            case ev.AssetGained() | ev.PrecedentSet() | ev.ChainLinked() if run.stage == "desk":
                motion.show(
                    partial(effects.label_rises, line.text, (c.frame.w * 0.5 if c.portrait else 346, 420)),
                    3 * motion.slow,
                    when,
                )
                self.sound("coin", when)
            case _ if line.asset:
                motion.show(
                    partial(effects.label_rises, line.text, (source[0], source[1] - 40)),
                    2 * motion.slow,
                    when,
                )
