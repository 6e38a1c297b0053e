"""Choosing an opponent, a ruleset, a colour and an opening."""

from functools import partial
from typing import Any, get_args

from attrs import evolve

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Reader
from game.ui.fonts import SERIF, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.targets import Tip
from game.views.app import App
from game.views.base import AppScreen
from game.views.duel import goban, panels, talk
from game.views.duel.progress import progress_of
from game.views.duel.puzzles import PuzzlesScreen
from game.views.duel.shelf import Shelf
from rules.duel import flaws
from rules.duel.tables import SIDES, OpeningRule

_BUTTON, _GAP = 50, 8


class SetupScreen(AppScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tables, self.progress = app.catalog.tables("duel"), progress_of(app)
        self.choice = self.progress.value.choice
        self.scroll = Scroll(app.window.theme.touch)

    def choose(self, **changes: Any) -> None:
        self.choice = evolve(self.choice, **changes)
        self.progress.change(lambda kept: evolve(kept, choice=self.choice))

    def backdrop(self, c: Canvas) -> None:
        goban.table(c)

    def compose(self, c: Canvas) -> None:
        app, words, setup = self.app, self.words, self.choice.setup(self.tables)
        help_ = partial(self.open, Reader(words("ui.screen.help"), talk.handbook(words)))
        title = words(app.catalog.covers["duel"].name)
        room = widgets.top_bar(c, title, self.back, [("help", "icons/help", help_, None)]).inset(0, 10)
        beaten = self.progress.value.beaten_at(self.tables, setup.ruleset)
        panels.chip(c, room, "duel/crown", words("duel.setup.beaten", n=sum(beaten), of=len(beaten)))
        self._ladder(c, beaten)
        who = self._opponent()
        panels.speaker_card(c, Box(8, 276, 524, 116) if c.portrait else Box(18, 382, 520, 310), who)
        self._rules(c, Box(8, 402, 524, 398) if c.portrait else Box(552, 382, 714, 310))
        others = Box(8, 810, 524, 56) if c.portrait else Box(18, 716, 520, 66)
        puzzles, shelf = others.columns(2, 12)
        widgets.button(
            c,
            "puzzles",
            puzzles,
            words("duel.puzzles.title"),
            lambda: app.show(PuzzlesScreen(app)),
            icon="icons/star",
        )
        widgets.button(
            c,
            "records",
            shelf,
            words("duel.records.title"),
            lambda: self.open(Shelf(self)),
            icon="icons/scroll",
        )
        widgets.primary(
            c,
            "start",
            Box(8, 874, 524, 80) if c.portrait else Box(906, 706, 360, 84),
            words("duel.setup.start"),
            partial(app.start, "duel", setup),
            note=f"{who.name} · {words(self.tables.rulesets[setup.ruleset].name)}",
            icon="icons/play",
        )

    def _opponent(self) -> panels.Speaker:
        words, setup = self.words, self.choice.setup(self.tables)
        if setup.friend:
            name, caption = words("duel.setup.friend"), words("duel.setup.one_screen")
            return panels.Speaker(name, panels.FRIEND, None, caption, words("duel.setup.friend_about"))
        rung = self.tables.rung(setup.rung)
        return panels.Speaker(
            words(rung.name),
            rung.picture,
            None,
            words("duel.setup.rung", n=setup.rung, of=len(self.tables.rungs)),
            words("duel.board.quote", line=rung.says.greeting),
            words("duel.board.style", style=rung.style),
        )

    def _ladder(self, c: Canvas, beaten: list[bool]) -> None:
        """A staircase in landscape, with the friend's place at its foot. Two plain rows in portrait."""
        words, setup, count = self.words, self.choice.setup(self.tables), len(beaten) + 1
        if c.portrait:
            boxes = Box(10, 68, 520, 196).grid(max(5, (count + 1) // 2), 2, 10)
        else:
            boxes = []
            for index, step in enumerate(Box(18, 70, 1248, 298).columns(count, 4, widest=150)):
                block = step.last_row(40 + 104 * index / max(1, count - 1))
                self._stair(c, block, words(self.tables.rung(index).name if index else "duel.setup.friend"))
                boxes.append(Box(step.x + 6, block.y - 148, step.w - 12, 146))
        for number, box in zip(range(count), boxes, strict=False):
            rung = self.tables.rung(number) if number else None
            chosen = setup.friend if rung is None else not setup.friend and setup.rung == number
            if rung is None:
                name, tap = "friend", partial(self.choose, friend=True)
                tip = Tip(words("duel.setup.friend"), words("duel.setup.friend_about"), panels.FRIEND)
            else:
                name, tap = f"rung:{number}", partial(self.choose, friend=False, rung=number)
                about = words("duel.tip.rung", n=number, of=len(beaten), style=rung.style)
                tip = Tip(words(rung.name), about, rung.picture)
            box = box.moved(0, 2 * c.target(name, box, tap, inspect=tip))
            if chosen:
                materials.halo(c, box)
            materials.paper(c, box)
            c.picture(rung.picture if rung else panels.FRIEND, box.inset(4), fit="cover", radius=7)
            if rung:
                c.icon("duel/price", (box.x + 15, box.y + 15), 38)
                c.text(str(number), Box(box.x, box.y, 30, 30), 18, c.inks.ink, TITLE, "centre")
                if beaten[number - 1]:
                    panels.tick(c, (box.right - 16, box.bottom - 16), 14)

    def _stair(self, c: Canvas, block: Box, name: str) -> None:
        materials.shadow(c, block, 4)
        c.picture("backdrops/wood", block, fit="cover", radius=4, part=Box(block.x / 1500, 0.3, 0.14, 0.2))
        c.rect(block.row(0, 4), c.inks.brass, 2)
        if block.w > 125:
            c.text(name, block.row(7, 28).inset(2, 0), 17, c.inks.paper, align="centre")

    def _rules(self, c: Canvas, box: Box) -> None:
        words, setup, inks = self.words, self.choice.setup(self.tables), c.inks
        rules, page = self.tables.rulesets[setup.ruleset], box.inset(16, 14)
        materials.paper(c, box)
        self._rulesets(c, page.row(0, 2 * _BUTTON + _GAP + 10 * (len(self.tables.rulesets) > 8)))
        c.paragraph(words(rules.blurb), page.row(120, 52), 19, inks.ink, SERIF, valign="centre")
        below = page.trim(top=180)
        c.line((page.x, below.y - 4), (page.right, below.y - 4), inks.soft.faded(0.5), 1, dashes=6)
        if c.portrait:
            colours, openings, note = below.row(8, _BUTTON), below.row(68, _BUTTON), below.trim(top=124)
        else:
            row = below.row(8, _BUTTON)
            colours, openings, note = row.column(0, 260), row.trim(left=290), below.trim(top=62)
        for colour, cell in enumerate(colours.columns(2, _GAP)):
            side, label = SIDES[colour], talk.side(words, colour)
            tip = Tip(label, words(f"duel.setup.{side}"), f"duel/{side}")
            refusal = words("duel.setup.no_colour") if setup.friend else None
            widgets.button(
                c, f"colour:{side}", cell, f"     {label}", partial(self.choose, colour=side),
                look="outline", chosen=side == setup.colour and not refusal, refusal=refusal, inspect=tip,
            )  # fmt: skip
            at = cell.x + 26, cell.cy
            c.disc(at, 13.5, inks.paper)
            goban.stone(c, at, colour, 24)
        current = setup.opening or rules.opening
        for opening, cell in zip(get_args(OpeningRule), openings.columns(3, _GAP), strict=True):
            label = words(f"duel.opening.{opening}")
            unfit = flaws.opening_problem(self.tables, rules, opening, rules.size)
            widgets.button(
                c, f"opening:{opening}", cell, label, partial(self.choose, opening=opening),
                look="outline", chosen=opening == current,
                refusal=words("duel.setup.unfit", ruleset=rules.name) if unfit else None,
                inspect=Tip(label, words(f"duel.opening.{opening}_about")),
            )  # fmt: skip
        c.paragraph(words(f"duel.opening.{current}_about"), note, 17, inks.soft, valign="centre")

    def _rulesets(self, c: Canvas, view: Box) -> None:
        rulesets, across, current = self.tables.rulesets, 4, self.choice.setup(self.tables).ruleset
        height = -(-len(rulesets) // across) * (_BUTTON + _GAP) - _GAP
        with widgets.scrolling(c, "rulesets", view, height, self.scroll) as page:
            for index, (ruleset, rules) in enumerate(rulesets.items()):
                cell = page.row(index // across * (_BUTTON + _GAP), _BUTTON).columns(across, _GAP)[
                    index % across
                ]
                name = self.words(rules.name)
                widgets.button(
                    c, f"ruleset:{ruleset}", cell, name, partial(self.choose, ruleset=ruleset),
                    look="outline", chosen=ruleset == current, inspect=Tip(name, self.words(rules.blurb)),
                )  # fmt: skip
