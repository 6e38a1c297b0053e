"""Spending at the council: the button for a motion, and paying the audit."""

from functools import partial

from game.catalog.words import Words, figure
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import BOLD, TITLE
from game.ui.geometry import Box
from game.ui.targets import Tip
from game.views.desk import symbols, tips
from game.views.desk.base import DeskScreen
from rules.desk import actions as act
from rules.desk import audit, motions, purse
from rules.desk.state import Run


def fallout(words: Words, run: Run, justification: str) -> tuple[str, str]:
    """Whom spending it would anger, in short, and everyone it would move, in full."""
    changes = motions.spending(run, justification).favour
    names = {member: words(run.tables.factions[member].member) for member in changes}
    angered = [names[member] for member, change in changes.items() if change < 0]
    short = (
        words("desk.motion.angers", members=", ".join(angered))
        if angered
        else words("desk.motion.angers_nobody")
    )
    moves = ", ".join(f"{names[member]} {figure(change, signed=True)}" for member, change in changes.items())
    return short, words("desk.motion.favour", changes=moves) if moves else short


def spend_button(
    c: Canvas,
    screen: DeskScreen,
    name: str,
    box: Box,
    kind: str,
    label: Tip,
    tap: widgets.Tap,
    refusal: str | None,
    note: str = "",
) -> None:
    """A lacquer button that costs one justification of a kind."""
    run, inks, words = screen.seen, c.inks, screen.words
    short, full = fallout(words, run, kind)
    row, held = run.tables.justifications[kind], run.justifications[kind]
    tip = Tip(label.title, f"{label.text}\n{words('desk.motion.costs', kind=row.name)} {full}", row.picture)
    widgets.button(c, name, box, "", tap, look="lacquer", refusal=refusal, chosen=not refusal, inspect=tip)
    with c.placed((0, 0), alpha=0.6 if refusal else 1):
        symbols.rosette(c, run.tables, kind, (box.x + 26, box.cy - 3), 44)
        text = Box.around(box.centre, box.w, 46).trim(left=52, right=8)
        count = c.text(f"×{figure(held)}", text.row(0, 24), 18, inks.gilt, BOLD, "right")
        c.text(label.title, text.row(0, 24).trim(right=count.w + 4), 18, inks.paper, BOLD)
        remark = (note or short) if held >= 1 else words("desk.motion.needs", kind=row.name)
        c.text(remark, text.last_row(20), 16, inks.alarm if held >= 1 and short != full else inks.dim)


def motion_button(
    c: Canvas, screen: DeskScreen, box: Box, motion: act.MotionAction, tap: widgets.Tap | None = None
) -> None:
    tables, words = screen.seen.tables, screen.words
    row = tables.motions.of(motion.kind)
    label = tips.motion(words, tables, motion.kind)
    note = (
        words("desk.motion.after_count")
        if isinstance(motion, act.Flip) and screen.seen.stage == "hearing"
        else ""
    )
    tap = tap or partial(screen.attempt, motion)
    spend_button(c, screen, motion.kind, box, row.justification, label, tap, screen.refusal(motion), note)


def audit_bar(c: Canvas, run: Run, box: Box) -> None:
    materials.meter(
        c,
        box,
        audit.standing(run) / max(1, audit.quota(run)),
        c.inks.darker(c.inks.jade, 0.2),
        track=c.inks.manila,
    )


class Payment(Dialog):
    """One token or justification at a time, or enough tokens at once."""

    def __init__(self, desk: DeskScreen) -> None:
        super().__init__()
        self.desk = desk

    def _settle(self) -> None:
        run = self.desk.seen
        for token, count in purse.from_the_purse(run, audit.tokens_owed(run)).items():
            for _ in range(count):
                self.desk.attempt(act.PayToken(token))
        self.back()

    def compose(self, c: Canvas) -> None:
        desk, words, inks = self.desk, self.words, c.inks
        run, rules = desk.seen, desk.seen.tables.rules.audit
        kinds = [kind for kind, amount in run.justifications.items() if amount >= 1]
        body = self.sheet(c, words("desk.audit.pay"), 480, 250 + 62 * len(kinds))
        mark, short = audit.pardon_mark(run), audit.shortfall(run)
        aim = (
            words("desk.audit.short", short=short)
            if short
            else words("desk.audit.pardon_at", mark=mark)
            if mark
            else words("desk.audit.met")
        )
        c.text(aim, body.row(0, 32).trim(right=130), 19, inks.vermilion if short else inks.ink, BOLD)
        c.text(
            f"{audit.standing(run)} / {audit.quota(run)}",
            body.row(0, 32).last_column(126),
            24,
            inks.ink,
            TITLE,
            "right",
        )
        audit_bar(c, run, body.row(38, 12))
        c.text(
            words("desk.audit.rates", token=rules.per_token, justification=rules.per_justification),
            body.row(58, 28),
            17,
            inks.soft,
        )
        for (token, row), box in zip(
            run.tables.tokens.items(), body.row(94, 64).columns(len(run.tokens), 8), strict=True
        ):
            pay = act.PayToken(token)
            widgets.button(
                c,
                f"pay:{token}",
                box,
                "",
                partial(desk.attempt, pay),
                look="lacquer",
                refusal=desk.refusal(pay),
            )
            c.icon(row.picture, (box.x + 28, box.cy), 34)
            c.text(
                words("desk.shop.price", n=run.tokens[token], token=row.name),
                box.trim(left=52, right=4),
                19,
                inks.paper,
                BOLD,
            )
        for kind, box in zip(kinds, body.trim(top=166).rows(len(kinds), 6, 56), strict=True):
            offer = act.PayJustification(kind)
            label = Tip(
                words("desk.audit.pay_justification", kind=run.tables.justifications[kind].name),
                words("desk.audit.pay_tip", merit=rules.per_justification),
            )
            spend_button(
                c,
                desk,
                f"pay:{kind}:justification",
                box,
                kind,
                label,
                partial(desk.attempt, offer),
                desk.refusal(offer),
            )
        owed, held = audit.tokens_owed(run), sum(run.tokens.values())
        refusal = words("desk.refuse.no_tokens_at_all", need=owed, have=held) if owed > held else None
        label_text = words("desk.audit.settle", n=owed) if owed else words("desk.audit.done")
        widgets.button(
            c, "settle", body.last_row(66), label_text, self._settle, icon="icons/stamp", refusal=refusal
        )
