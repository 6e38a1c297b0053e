"""Sheets of paper laid over a screen. Back closes exactly one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from attrs import frozen

from game.catalog.words import Words
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import SERIF, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.motion import ease_out
from game.ui.targets import Tip
from game.ui.theme import WHITE

if TYPE_CHECKING:
    from game.ui.screen import Screen

MARGIN = 28
HEADING = 80


class Dialog:
    screen: Screen
    # While it is open, letter keys, Space and Backspace go to `typed` and not to the focus.
    takes_typing = False

    def __init__(self) -> None:
        self.focus: str | None = None

    @property
    def words(self) -> Words:
        return self.screen.window.words

    def attach(self, screen: Screen) -> None:
        self.screen = screen
        self.scroll = Scroll(screen.window.theme.touch)
        screen.motion.run(self, screen.motion.quick)

    def compose(self, c: Canvas) -> None:
        """Everything in it, with its targets. It is called for every frame that is drawn."""

    def typed(self, text: str) -> None:
        """Letters from a keyboard, or "\\b" for Backspace."""

    def poll(self) -> None:
        """Called every frame while it is on top."""

    def back(self) -> None:
        self.screen.close(self)

    def draw(self, c: Canvas) -> None:
        c.target("outside", c.page, self.back, backing=True)
        shown = ease_out(self.screen.motion.at(self))
        with c.placed((0, 30 * (1 - shown)), alpha=shown):
            self.compose(c)

    def sheet(self, c: Canvas, title: str, width: float, height: float) -> Box:
        """A titled sheet with room for `height` under its heading, as far as the screen allows."""
        inks = c.inks
        size = min(width + 2 * MARGIN, c.frame.w - 24), min(height + HEADING + MARGIN, c.frame.h - 48)
        box = Box.around(c.frame.centre, *size)
        with c.turned(box.centre, -1.2):
            materials.paper(c, box.inset(-4), inks.manila, lift=3)
        materials.paper(c, box)
        c.picture("props/paperclip", Box(box.right - 120, box.y - 16, 24, 56))
        c.target("sheet", box, backing=True)
        c.text(title, box.row(12, 52).trim(left=MARGIN, right=124), 28, inks.ink, TITLE)
        c.rect(box.row(66, 1.5).inset(MARGIN, 0), inks.soft.faded(0.5))
        widgets.button(
            c,
            "close",
            Box(box.right - 68, box.y + 10, 52, 48),
            "",
            self.back,
            icon="icons/close",
            look="outline",
        )
        return box.trim(MARGIN, HEADING, MARGIN, MARGIN)

    def text_width(self, c: Canvas, width: float) -> float:
        return min(width, c.frame.w - 24 - 2 * MARGIN)


class TipDialog(Dialog):
    def __init__(self, tip: Tip) -> None:
        super().__init__()
        self.tip = tip

    def compose(self, c: Canvas) -> None:
        tip, width = self.tip, self.text_width(c, 520)
        lead = 128 if tip.picture else 0
        height = max(c.paragraph_height(tip.text, width - lead - 4, 19, SERIF), 112 if tip.picture else 0)
        body = self.sheet(c, tip.title, width, height + 4)
        with widgets.scrolling(c, "text", body, height, self.scroll) as page:
            if tip.picture:
                tint = c.inks.ink if "icons/" in tip.picture else WHITE
                c.picture(tip.picture, Box(page.x, page.y, 112, 112), tint=tint, radius=6)
            c.paragraph(tip.text, page.trim(left=lead, right=4), 19, c.inks.ink, SERIF)


@frozen
class Answer:
    name: str
    label: str
    choose: Callable[[], object]
    icon: str | None = None
    look: widgets.Look = "brass"

    @staticmethod
    def declining(name: str, label: str) -> Answer:
        """It only closes the question, and must not look like an answer that acts."""
        return Answer(name, label, lambda: None, "icons/back", "outline")


class Question(Dialog):
    """Some text over a column of buttons. Choosing one closes it."""

    def __init__(self, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__()
        self.title, self.text, self.answers = title, text, answers

    def choose(self, answer: Answer) -> None:
        self.screen.close(self)
        answer.choose()

    def compose(self, c: Canvas) -> None:
        width = self.text_width(c, 440)
        above = c.paragraph_height(self.text, width, 19, SERIF) + 18 if self.text else 4
        body = self.sheet(c, self.title, width, above + 72 * len(self.answers) - 12)
        if self.text:
            c.paragraph(self.text, body.row(0, above), 19, c.inks.ink, SERIF)
        for answer, box in zip(self.answers, body.trim(top=above).rows(len(self.answers), 12), strict=True):
            choose = partial(self.choose, answer)
            widgets.button(c, answer.name, box, answer.label, choose, icon=answer.icon, look=answer.look)


class Reader(Dialog):
    """A scrolling sheet of headed passages, each a Tip."""

    def __init__(self, title: str, passages: Sequence[Tip]) -> None:
        super().__init__()
        self.title, self.passages = title, passages

    def compose(self, c: Canvas) -> None:
        width = self.text_width(c, 700)
        body = self.sheet(c, self.title, width, sum(passage_heights(c, self.passages, width)))
        scroll_of_passages(c, self.passages, body, self.scroll)


def passage_heights(c: Canvas, passages: Sequence[Tip], width: float) -> list[float]:
    return [max(76, 48 + c.paragraph_height(tip.text, width - 80, 18)) for tip in passages]


def scroll_of_passages(c: Canvas, passages: Sequence[Tip], view: Box, scroll: Scroll) -> None:
    heights = passage_heights(c, passages, view.w)
    with widgets.scrolling(c, "text", view, sum(heights), scroll) as page:
        for tip, top, height in zip(passages, accumulate(heights, initial=0.0), heights, strict=False):
            box = page.row(top, height)
            if not box.overlap(view).h:
                continue
            if tip.picture:
                mask = "icons/" in tip.picture
                spot = Box(box.x, box.y + 4, 60, 60).inset(8 if mask else 0)
                c.picture(tip.picture, spot, tint=c.inks.vermilion if mask else WHITE, fit="cover", radius=6)
            c.text(tip.title, box.row(0, 32).trim(left=76), 21, c.inks.ink, TITLE)
            c.paragraph(tip.text, box.trim(76, 32, 4), 18, c.inks.soft)
