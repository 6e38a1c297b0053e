"""Stepping through a finished game, to the move that lost it and the one that would not have."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Reader
from game.ui.fonts import SERIF, TITLE
from game.ui.geometry import Box, Point
from game.ui.targets import Intent, Tip
from game.views.app import App
from game.views.base import AppScreen
from game.views.duel import goban, panels, records, talk
from game.views.duel.analysis import Analysis, affordable, thinker
from game.views.duel.chart import Chart
from game.views.duel.drags import Trace
from game.views.duel.progress import progress_of
from rules.duel import lines, review
from rules.duel.review import Blame, Line
from rules.duel.state import Position, Setup
from rules.duel.tables import SIDES

# The game as it went, the losing move with its punishment, or the better move with its line.
Showing: TypeAlias = Literal["game", "blamed", "better"]


class ReviewScreen(AppScreen):
    def __init__(
        self, app: App, final: Position, leave: Callable[[], object], analysis: Analysis | None = None
    ) -> None:
        super().__init__(app)
        self.final, self._leave = final, leave
        self.analysis = analysis or Analysis(final)
        self.steps = self.analysis.steps
        self.step = self.moves = len(self.steps) - 1
        self.showing: Showing = "game"
        self.blame: Blame | None = None
        self.settled = False

    @property
    def colour(self) -> int:
        """Whose chances are drawn: the person's, or else the loser's."""
        if self.final.rung:
            return self.final.seat_of(0)
        return 1 - self.final.colour if self.final.winning_line else 0

    def back(self) -> None:
        self._leave()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if thinker().poll():
            self.refresh()
        if not (self.settled or thinker().busy or self.analysis.advance()):
            thinking = self.final.tables.thinking
            nodes = affordable(self.final, thinking.blame_nodes)
            job = partial(review.blame, self.final, self.analysis.scores, nodes)
            thinker().start(job, thinking.review_seconds, self._settle)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        thinker().cancel()

    def go_to(self, step: int) -> None:
        step = max(0, min(self.moves, step))
        if step != self.step and step:
            self.sound(f"duel/{SIDES[self.steps[step - 1].colour]}")
        self.step, self.showing = step, "game"
        self.refresh()

    def show(self, showing: Showing) -> None:
        if self.blame:
            self.step, self.showing = self.blame.step + (showing == "blamed"), showing

    def play_on(self) -> None:
        final, start = self.final, self._fork()
        choice = progress_of(self.app).value.choice.setup(final.tables)
        setup = Setup(
            final.ruleset,
            final.rung or choice.rung,
            friend=final.rung is None and choice.friend,
            colour=SIDES[final.seat_of(0) if final.rung else start.colour],
            opening="free",
            size=final.size,
            history=start.history,
        )
        self.app.start("duel", setup)

    def backdrop(self, c: Canvas) -> None:
        goban.table(c)
        goban.Goban(c.portrait, self.final.size).wood(c)

    def compose(self, c: Canvas) -> None:
        words = self.words
        help_ = partial(self.open, Reader(words("ui.screen.help"), talk.handbook(words, self.final)))
        buttons = [
            ("export", "icons/scroll", partial(records.export, self, self.final), None),
            ("help", "icons/help", help_, None),
        ]
        room = widgets.top_bar(c, words("duel.review.title"), self.back, buttons).inset(0, 10)
        room = panels.chip(c, room, "icons/hourglass", words("duel.review.step", n=self.step, of=self.moves))
        if not c.portrait:
            panels.chip(c, room, "duel/flag", talk.result(words, self.final))
        self._board(c)
        if c.portrait:
            self._verdict(c, Box(8, 63, 524, 108))
            self._chart(c, Box(8, 720, 524, 86))
            self._lines(c, Box(124, 814, 408, 52))
            self._stepper(c, Box(6, 814, 112, 52), ends=False)
        else:
            self._verdict(c, Box(740, 70, 526, 212))
            self._lines(c, Box(740, 294, 526, 60))
            self._chart(c, Box(740, 366, 526, 256))
            materials.plate(c, Box(740, 634, 526, 64))
            self._stepper(c, Box(740, 634, 526, 64), ends=True)
        start = self._fork()
        widgets.primary(
            c,
            "play_on",
            Box(8, 874, 524, 80) if c.portrait else Box(740, 710, 526, 80),
            words("duel.review.play_on"),
            self.play_on,
            note=words(
                "duel.review.fork", side=talk.side(words, start.colour), n=self.steps.index(start) + 1
            ),
            icon="icons/play",
            refusal=words("duel.review.step_back") if start.ending else None,
        )

    def _settle(self, found: tuple[list[int], Blame | None]) -> None:
        scores, self.blame = found
        self.analysis.correct(scores)
        self.settled = True
        # Someone who has begun to step through the game is left where they are.
        if self.blame and self.step == self.moves:
            self.sound("stamp")
            self.show("blamed")

    def _fork(self) -> Position:
        """Where playing on would start: with the losing move in view, just before it."""
        return self.steps[self.step - (self.showing == "blamed")]

    def _point_played(self, step: int) -> int:
        return self.steps[step + 1].history[-1].point

    def _name(self, point: int) -> str:
        return lines.name_of(point, self.final.size)

    def _board(self, c: Canvas) -> None:
        board, position, blame = goban.Goban(c.portrait, self.final.size), self.steps[self.step], self.blame
        line = Line((), None)
        if blame and self.showing != "game":
            line = blame.punishment if self.showing == "blamed" else blame.better
        board.labels(c, position.history[-1].point if position.history and self.showing != "better" else None)
        ahead = position.board
        for point, colour in line.stones:
            ahead = lines.with_mark(ahead, point, lines.MARKS[colour])
        if line.winner is not None:
            made = lines.line_made(ahead, line.stones[-1][0], line.winner, position.laws)
            board.band(c, made, c.inks.vermilion if self.showing == "blamed" else c.inks.jade)
        elif position.winning_line:
            board.band(c, position.winning_line, c.inks.vermilion)
        board.stones(c, position.board)
        for number, (point, colour) in enumerate(line.stones, 1):
            board.numbered(c, point, colour, number, 0.8)
        if blame and self.showing == "better":
            board.ring(c, line.stones[0][0], c.inks.darker(c.inks.jade, 0.2))
            if ahead[played := self._point_played(blame.step)] == lines.EMPTY:
                board.cross(c, played)
        elif blame and self.step == blame.step + 1:
            board.accuse(c, position.history[-1])
        else:
            board.last_move(c, position)

    def _story(self) -> tuple[str, str]:
        words, blame = self.words, self.blame
        if not self.settled:
            done = len(self.analysis.scores)
            stage = "duel.review.reading" if done <= self.moves else "duel.review.tracing"
            return words("duel.review.working"), words(stage, n=done, of=self.moves)
        if blame is None:
            return words("duel.review.no_blame"), talk.ending(words, self.final)
        loser, winner = (talk.side(words, self.final.colour ^ other) for other in (1, 0))
        better = self._name(blame.better.stones[0][0])
        if self.showing == "better":
            wins = blame.better.winner == 1 - self.final.colour
            text = words("duel.review.wins" if wins else "duel.review.holds", side=loser, point=better)
            return words("duel.review.better_at", point=better), text
        if self.showing == "game":
            text = words("duel.review.stepping", point=better)
        elif blame.punishment.winner == self.final.colour:
            moves = sum(colour == self.final.colour for _, colour in blame.punishment.stones)
            text = words("duel.review.forced", side=winner, n=moves, point=better)
        else:
            text = words("duel.review.slipped", side=loser, point=better)
        return self._accusation(blame), text

    def _accusation(self, blame: Blame) -> str:
        key = "duel.review.losing_at" if blame.proven else "duel.review.worst_at"
        return self.words(key, n=blame.step + 1, point=self._name(self._point_played(blame.step)))

    def _verdict(self, c: Canvas, box: Box) -> None:
        inks, (title, text) = c.inks, self._story()
        materials.paper(c, box)
        page = box.inset(16, 5)
        if not c.portrait:
            face = self.final.tables.rung(self.final.rung).picture if self.final.rung else panels.FRIEND
            picture = "duel/cards/hint" if self.showing == "better" else face
            c.picture(picture, box.inset(10).column(0, 150), fit="cover", radius=7)
            page = box.trim(178, 12, 14, 10)
            if self.final.deck and self.blame:
                text += " " + self.words("duel.review.no_cards")
        accent = inks.darker(inks.jade if self.showing == "better" else inks.vermilion, 0.2)
        head = page.row(0, 32 if c.portrait else 42)
        c.text(title, head, 23 if c.portrait else 28, accent if self.blame else inks.ink, TITLE)
        c.paragraph(
            text, page.trim(top=head.h + 2 + 4 * (not c.portrait)), 19 if c.portrait else 21, inks.ink, SERIF
        )
        if not self.settled:
            share = len(self.analysis.scores) / (self.moves + 4)
            materials.meter(c, page.last_row(12).moved(0, -6), share, inks.indigo, track=inks.manila)

    def _lines(self, c: Canvas, room: Box) -> None:
        words = self.words
        refusal = (
            None if self.blame else words("duel.review.no_blame" if self.settled else "duel.review.working")
        )
        views: list[tuple[Showing, str]] = [("blamed", "icons/warning"), ("better", "duel/lantern")]
        for (showing, icon), box in zip(views, room.columns(2, 8), strict=True):
            label, chosen = words(f"duel.review.{showing}"), showing == self.showing
            widgets.button(
                c, showing, box, label, partial(self.show, showing),
                icon=icon, look="lacquer", refusal=refusal, chosen=chosen,
            )  # fmt: skip

    def _chart(self, c: Canvas, box: Box) -> None:
        words, chart, blame = self.words, Chart(box, self.moves), self.blame

        def scrub(at: Point) -> None:
            if chart.step_under(at) != self.step:
                self.go_to(chart.step_under(at))

        side = talk.side(words, self.colour)
        title = words("duel.chart.yours") if self.final.rung else words("duel.chart.of", side=side)
        tip = Tip(title, words("duel.tip.review_chance"))
        c.target("chart", box, drag=Trace(scrub), backing=True)
        # A strip for each move, so that a tap needs no coordinates. The focus has the stepper.
        pitch = chart.x_of(1) - chart.x_of(0)
        for step in range(self.moves + 1):
            strip = Box(chart.x_of(step) - pitch / 2, box.y, pitch, box.h).overlap(box)
            c.target(f"step:{step}", strip, partial(self.go_to, step), inspect=tip, backing=True)
        blamed = (blame.step, self._accusation(blame)) if blame else None
        chart.draw(c, words, title, self.analysis.chances(self.colour), self.step, blamed)

    def _stepper(self, c: Canvas, room: Box, ends: bool) -> None:
        buttons = [
            ("previous", "icons/back", self.step - 1, Intent.PREVIOUS),
            ("next", "icons/forward", self.step + 1, Intent.NEXT),
        ]
        if not ends:
            for (name, icon, step, key), cell in zip(buttons, room.columns(2), strict=True):
                widgets.round_button(c, name, cell.centre, icon, partial(self.go_to, step), key)
            return
        for (name, icon, step, key), x in zip(buttons, (room.x + 110, room.right - 110), strict=True):
            widgets.round_button(c, name, (x, room.cy), icon, partial(self.go_to, step), key)
        widgets.round_button(c, "first", (room.x + 44, room.cy), "duel/first", partial(self.go_to, 0))
        widgets.round_button(
            c, "last", (room.right - 44, room.cy), "duel/last", partial(self.go_to, self.moves)
        )
        caption = self.words("duel.review.start")
        if self.step:
            side, point = (
                talk.side(self.words, self.steps[self.step - 1].colour),
                self._point_played(self.step - 1),
            )
            caption = self.words("duel.review.played", n=self.step, side=side, point=self._name(point))
        c.text(caption, room.inset(144, 0), 21, c.inks.paper, TITLE, "centre")
