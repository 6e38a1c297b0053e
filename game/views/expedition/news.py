"""Showing and sounding what has happened, outside battles."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from attrs import frozen

from game.ui import materials, widgets
from game.ui.canvas import Canvas, paragraph_height
from game.ui.dialogs import Dialog
from game.ui.fonts import SERIF, TITLE, width_of
from game.ui.geometry import Box
from game.ui.motion import overshoot
from game.views.expedition import symbols, tips
from rules.core.contract import Event
from rules.expedition import events as ev
from rules.expedition.state import Account, Item

if TYPE_CHECKING:
    from game.views.expedition.base import TowerScreen

_SOUNDS: dict[type[Event], str] = {
    ev.Rearranged: "file",
    ev.Arrived: "swipe",
    ev.Gained: "coin",
    ev.Parted: "coin",
    ev.Improved: "expedition/heal",
    ev.Condensed: "expedition/link",
    ev.Hired: "stamp",
    ev.Claimed: "stamp",
    ev.Founded: "big_stamp",
    ev.Reached: "deal",
    ev.Camped: "expedition/heal",
    ev.Returned: "gavel",
    ev.ChapterOpened: "phase",
}


@frozen
class Aftermath:
    """A fight, the account as it went in, and everything that came of it."""

    before: Account
    fought: ev.Fought
    events: tuple[Event, ...]

    @property
    def later(self) -> list[Event]:
        """What the battle and its report do not show."""
        return [
            e for e in self.events if isinstance(e, ev.Parted | ev.Returned | ev.ChapterOpened | ev.Reached)
        ]


class Story(Dialog):
    """A picture over a passage. `footer` draws a strip beneath them, and `act` replaces the plain button."""

    def __init__(
        self,
        title: str,
        picture: str,
        text: str,
        footer: Callable[[Canvas, Box], object] | None = None,
        act: Callable[[Canvas, Box], object] | None = None,
    ) -> None:
        super().__init__()
        self.title, self.picture, self.text, self.footer, self.act = title, picture, text, footer, act

    def compose(self, c: Canvas) -> None:
        height = paragraph_height(self.text, 760, 21, SERIF)
        body = self.sheet(c, self.title, 760, 372 + height)
        c.picture(self.picture, body.row(0, 264), fit="cover", radius=6)
        c.paragraph(self.text, body.trim(top=278, bottom=90), 21, c.inks.ink, SERIF)
        strip = body.last_row(78)
        if self.footer:
            self.footer(c, strip.trim(right=286))
        if self.act:
            self.act(c, strip.last_column(272))
        else:
            label = self.words("expedition.story.go_on")
            widgets.primary(c, "noted", strip.last_column(272), label, self.back, icon="icons/forward")


def chapter_title(screen: TowerScreen, number: int) -> str:
    return screen.words("expedition.story.chapter", n=number, name=screen.tables.chapter(number).name)


def chapter_story(screen: TowerScreen, number: int) -> Story:
    chapter = screen.tables.chapter(number)
    return Story(chapter_title(screen, number), chapter.picture, screen.words(chapter.story))


def _homecoming(screen: TowerScreen, event: ev.Returned, lost: Sequence[Item]) -> Story:
    say, tables = screen.say_in("home"), screen.tables
    text = say(f"{event.result}_text")
    if event.lost.gold or event.lost.ochl:
        text += " " + say("lost", gold=event.lost.gold, ochl=event.lost.ochl)
    if lost:
        text += " " + say(
            "dropped", items=", ".join(tips.item_name(screen.words, tables, item) for item in lost)
        )

    def banked(c: Canvas, box: Box) -> None:
        used = c.text(say("banked"), box, 21, c.inks.ink, TITLE)
        symbols.price(c, box.inset(0, 16).column(used.w + 14, 200), event.kept)

    return Story(say(event.result), tables.places[screen.seen.place].picture, text, banked)


def _slip(text: str, draw: Callable[[Canvas, Box], object], row: int, c: Canvas, share: float) -> None:
    box = Box.around((0, 0), width_of(text, 23, TITLE) + 124, 88)
    at = (c.frame.cx, 330 + 98 * row - 30 * share)
    with c.placed(at, -2, overshoot(min(1, share * 6)), min(1, (1 - share) * 5)):
        materials.paper(c, box, c.inks.cream, lift=3)
        draw(c, box.inset(8).column(0, 72))
        c.text(text, box.trim(left=96), 23, c.inks.ink, TITLE)


def slip(screen: TowerScreen, text: str, draw: Callable[[Canvas, Box], object], row: int = 0) -> None:
    screen.motion.show(partial(_slip, text, draw, row), 2 * screen.motion.slow, row * screen.motion.quick)


def _slip_for(screen: TowerScreen, event: Event) -> tuple[str, Callable[[Canvas, Box], object]] | None:
    say, tables, words = screen.say_in("news"), screen.tables, screen.words
    match event:
        case ev.Gained(item) | ev.Condensed(item) | ev.Parted(item, "sold"):
            text = say(event.kind, item=tips.item_name(words, tables, item))
            return text, lambda c, box: symbols.item_tile(c, tables, item, box)
        case ev.Hired(recruit):
            text = say("hired", name=tables.recruits[recruit].name)
            return text, lambda c, box: symbols.portrait(c, tables, recruit, box, None)
        case ev.Claimed(quest):
            text = say("claimed", quest=tables.quests[quest].name)
            return text, lambda c, box: symbols.emblem(c, symbols.icon("quests"), box.centre, box.w)
    return None


def announce(screen: TowerScreen, events: Sequence[Event]) -> None:
    if sounds := [_SOUNDS[type(event)] for event in events if type(event) in _SOUNDS]:
        screen.sound(sounds[-1])
    slips = [found for event in events if (found := _slip_for(screen, event))]
    for row, (text, draw) in enumerate(slips):
        slip(screen, text, draw, row)
    lost = [event.item for event in events if isinstance(event, ev.Parted) and event.how == "lost"]
    for event in events if screen.seen.stage != "over" else ():
        match event:
            case ev.Returned():
                screen.open(_homecoming(screen, event, lost), behind=True)
            case ev.ChapterOpened(number):
                screen.open(chapter_story(screen, number), behind=True)
            case ev.Founded(name):
                picture = screen.tables.places[screen.seen.place].picture
                screen.open(Story(name, picture, screen.words("expedition.guild.founded", name=name)))
