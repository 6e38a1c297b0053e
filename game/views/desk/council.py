"""The council: thirteen faces, three bills, the audit, and what justifications can still change."""

from collections.abc import Sequence
from functools import partial

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Answer, Question
from game.ui.fonts import BOLD, SERIF, TITLE
from game.ui.geometry import Box
from game.ui.motion import overshoot
from game.views.desk import business, chamber, dossier, effects, record, tips
from game.views.desk.base import DeskScreen
from game.views.desk.logbook import Line
from rules.core.contract import Event
from rules.desk import actions as act
from rules.desk import audit, council, favour
from rules.desk import events as ev

_TILTS = (-1.2, 0.4, 1.2)


class CouncilScreen(DeskScreen):
    stages = ("hearing", "tally")
    _picked: str | None = None

    @property
    def bill(self) -> str:
        """The bill that motions apply to. Until one is tapped: the harshest, or the mildest for a flip."""
        bills = self.seen.council.bills
        return self._picked if self._picked in bills else bills[0 if self.seen.stage == "tally" else -1]

    def backdrop(self, c: Canvas) -> None:
        chamber.backdrop(c)

    def compose(self, c: Canvas) -> None:
        run, words = self.seen, self.words
        self.header(c, words("desk.council.title"))
        chamber.seats(c, self, self._open_dossier, self._open_dossier)
        chamber.hostile_count(c, self)
        mood = words("desk.council.mood", risk=int(run.risk), loss=round(favour.board_loss(run)))
        place = Box(204, 306, 330, 50) if c.portrait else Box(310, 258, 660, 28)
        c.paragraph(mood, place, 18, c.inks.paper, SERIF, "left" if c.portrait else "centre", "centre")
        self._expected = council.expected_votes(run)
        for index, (bill, box) in enumerate(self._bill_boxes(c)):
            self._bill(c, bill, box, _TILTS[index])
        self._audit(c)
        self._motions(c)
        if not c.portrait:
            record.latest(c, self, run)
        box = Box(184, 879, 348, 76) if c.portrait else Box(1000, 696, 266, 94)
        if run.stage == "hearing":
            action: act.Action = act.CallVote()
            note = words("desk.council.one_passes")
        else:
            action, note = (
                act.Adjourn(),
                words("desk.council.take_penalty" if audit.shortfall(run) else "desk.council.accept"),
            )
        widgets.primary(
            c,
            action.kind,
            box,
            words(f"desk.council.{action.kind}"),
            partial(self.attempt, action),
            note=note,
            icon="icons/gavel",
        )
        if c.portrait:
            self.justification_plate(c, Box(8, 880, 168, 74))

    def _bill_boxes(self, c: Canvas) -> list[tuple[str, Box]]:
        bills = self.seen.council.bills
        boxes = (
            Box(8, 364, 524, 254).columns(len(bills), 8, 200)
            if c.portrait
            else Box(298, 302, 680, 286).columns(len(bills), 18, 215)
        )
        return list(zip(bills, boxes, strict=True))

    def _bill(self, c: Canvas, bill: str, box: Box, tilt: float) -> None:
        run, words, inks = self.seen, self.words, c.inks
        row = run.tables.protocols[bill]
        c.target(
            f"bill:{bill}",
            box,
            partial(setattr, self, "_picked", bill),
            inspect=tips.protocol(words, run, bill),
        )
        with c.turned(box.centre, 0 if c.portrait else tilt):
            if bill == self.bill:
                materials.halo(c, box)
            materials.paper(c, box, lift=2)
            page = box.inset(6 if c.portrait else 10)
            picture = page.row(0, 76 if c.portrait else 104)
            c.picture(row.picture, picture, fit="cover", radius=4)
            c.disc((picture.x + 17, picture.y + 17), 14, inks.paper)
            record.vote_mark(c, run.council.bills, bill, (picture.x + 17, picture.y + 17), 18)
            if bill == self.bill:
                c.picture("props/paperclip", Box(box.right - 42, box.y - 12, 24, 56))
            c.text(
                words(row.name),
                page.row(picture.h + 3, 30),
                19 if c.portrait else 23,
                inks.ink,
                TITLE,
                "centre",
            )
            effect = page.trim(top=picture.h + 33, bottom=52)
            c.paragraph(
                tips.prose(words, row.describe(run.tables)),
                effect,
                17,
                inks.ink,
                SERIF,
                "centre",
                "centre",
                1.26,
            )
            c.line(
                (page.x + 4, effect.bottom + 2), (page.right - 4, effect.bottom + 2), inks.soft, 1, dashes=6
            )

    def animate(self, c: Canvas) -> None:
        """The count, which after a vote comes in one seat at a time."""
        run, words, inks = self.seen, self.words, c.inks
        members, tally = list(run.council.stances), run.council.tally
        counted = self.motion.at("count") * len(members)
        leader = council.leading_bill(run) if counted == len(members) else None
        for index, (bill, box) in enumerate(self._bill_boxes(c)):
            votes = (
                sum(tally.get(member) == bill for member in members[: int(counted)])
                if tally
                else round(self._expected[bill])
            )
            with c.turned(box.centre, 0 if c.portrait else _TILTS[index]):
                foot = box.last_row(58).inset(8 if c.portrait else 14, 4)
                ink = inks.vermilion if bill == leader else inks.indigo
                materials.pips(
                    c, (foot.cx, foot.y + 12), len(members), votes, foot.w / len(members) / 2.7, ink, 2.7
                )
                label = words(
                    "desk.council.votes"
                    if tally
                    else "desk.council.about_short"
                    if c.portrait
                    else "desk.council.about",
                    n=votes,
                )
                used = c.text(label, foot.last_row(26), 16, inks.soft)
                if bill == leader:
                    verdict = words("desk.council.passes" if tally else "desk.council.leading").upper()
                    c.text(
                        verdict, foot.last_row(26).trim(left=used.w + 2), 16, inks.vermilion, BOLD, "right"
                    )
        if tally:
            minute = run.council.record[-1]
            for index, (member, box) in enumerate(chamber.seat_boxes(c, run).items()):
                if counted > index:
                    with c.placed((box.right - 13, box.y + 13), scale=overshoot(min(1, counted - index))):
                        materials.paper(c, Box.around((0, 0), 30), inks.cream, 15)
                        record.vote_mark(c, minute.bills, minute.votes[member], (0, 0), 19)

    def _audit(self, c: Canvas) -> None:
        run, words, inks = self.seen, self.words, c.inks
        box = Box(8, 626, 524, 66) if c.portrait else Box(18, 376, 260, 212)
        short = audit.shortfall(run)
        materials.paper(c, box)
        page = box.inset(14, 4).trim(right=250) if c.portrait else box.inset(16, 10)
        c.target("audit", page.inset(-8, 0).row(0, 58 if c.portrait else 120), inspect=tips.quota(words, run))
        c.text(words("desk.audit.title"), page.row(0, 34).column(0, 100), 24, inks.ink, TITLE)
        c.text(
            f"{audit.standing(run)} / {audit.quota(run)}",
            page.row(0, 34).trim(left=100),
            24,
            inks.ink,
            TITLE,
            "right",
        )
        business.audit_bar(c, run, page.row(38, 12))
        stamp = words("desk.audit.short", short=short) if short else words("desk.audit.passed")
        colour = inks.vermilion if short else inks.darker(inks.jade, 0.2)
        if c.portrait:
            materials.imprint(c, stamp, (page.right + 76, box.cy), -5, colour, 16)
        else:
            c.text(words("desk.audit.sum", hands=run.merit, paid=run.paid), page.row(56, 24), 16, inks.soft)
            remark = words("desk.audit.penalty_warning" if short else "desk.audit.no_penalty")
            c.paragraph(
                remark, page.row(84, 44).column(0, 92), 16, colour, BOLD, valign="centre", leading=1.25
            )
            materials.imprint(c, stamp, (page.right - 64, page.y + 106), -6, colour, 16)
        button = box.inset(6).last_column(104) if c.portrait else box.inset(10).last_row(56)
        label = words("desk.audit.pay_short" if c.portrait else "desk.audit.pay")
        pay = partial(self.open, business.Payment(self))
        refusal = None if audit.accepts_payment(run) else words("desk.refuse.audit_met")
        widgets.button(c, "pay", button, label, pay, look="lacquer", icon="icons/scales", refusal=refusal)

    def _motions(self, c: Canvas) -> None:
        run, words = self.seen, self.words
        if c.portrait:
            *boxes, spare = Box(8, 700, 524, 172).grid(2, 3, 5)
            show_record = partial(self.open, record.RecordSheet(run))
            undoable = self.match.can_undo
            widgets.button(
                c,
                "record",
                spare.trim(right=58 * undoable),
                words("desk.record.title"),
                show_record,
                icon="icons/scroll",
                look="lacquer",
            )
            self.undo_button(c, (spare.right - 26, spare.cy))
        else:
            c.text(words("desk.council.spend"), Box(1002, 360, 264, 30), 19, c.inks.paper, TITLE)
            boxes = Box(1000, 394, 266, 292).rows(5, 5)
        moves: list[act.MotionAction] = [
            act.Strike(self.bill),
            act.Defer(self.bill),
            council.flip_toward(run, self.bill),
            act.CutQuota(),
            act.Lift(next(iter(run.punishments), "")),
        ]
        for motion, box in zip(moves, boxes, strict=True):
            business.motion_button(
                c, self, box, motion, self._choose_penalty if isinstance(motion, act.Lift) else None
            )

    def _choose_penalty(self) -> None:
        tables, words = self.seen.tables, self.words
        answers = [
            Answer(
                f"lift:{protocol}",
                words(tables.protocols[protocol].name),
                partial(self.attempt, act.Lift(protocol)),
            )
            for protocol in dict.fromkeys(self.seen.punishments)
        ]
        self.open(Question(words(tables.motions.lift.name), "", answers))

    def _open_dossier(self, member: str) -> None:
        self.open(dossier.Dossier(self, member))

    def arrive(self, lines: Sequence[Line]) -> None:
        self.sound("gavel")

    def play_out(self, events: Sequence[Event], lines: Sequence[Line]) -> None:
        motion, members = self.motion, len(self.seen.council.stances)
        for event in events:
            match event:
                case ev.VotesCast():
                    self._picked = None
                    motion.run("count", 3 * motion.slow)
                    for seat in range(1, members + 1):
                        self.sound("vote", 3 * motion.slow * seat / members)
                case ev.MotionCarried():
                    self.sound("stamp")
                    spot = (self.layout.frame.cx, 450)
                    motion.show(
                        partial(effects.stamp_falls, self.words("desk.council.carried"), spot),
                        1.5 * motion.slow,
                    )
                case ev.Paid():
                    self.sound("coin")
