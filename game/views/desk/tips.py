"""What a long press says of each thing on the desk, and the handbook behind the ? button."""

from game.catalog.words import Words
from game.ui.targets import Tip
from rules.desk import audit, gauges, hands, shop
from rules.desk.shapes import Shape
from rules.desk.state import Run


def gauge(words: Words, run: Run, axis: str) -> Tip:
    row, rules = run.tables.axes[axis], run.tables.rules
    text = words(
        "desk.tip.gauge",
        about=row.about,
        value=run.gauges[axis],
        stage=gauges.stage_of(run, axis),
        axis=row.name,
        per_file=rules.gauges.per_file,
        rise=gauges.rises(run)[axis],
    )
    return Tip(words(row.gauge), text, row.seal)


def pile(words: Words, run: Run, axis: str) -> Tip:
    row, rules = run.tables.axes[axis], run.tables.rules
    steps = [
        words("desk.tip.rise_step", files=step.files, rise=run.law.rise(axis, step.files))
        for step in rules.gauges.rise
    ]
    incident = "desk.tip.incident_spent" if axis in run.incidents else "desk.tip.incident"
    lines = [
        words("desk.tip.pile", gauge=row.gauge),
        *steps,
        words(incident, files=rules.incidents.files, gauge=rules.incidents.gauge),
    ]
    return Tip(words(row.name), "\n".join(lines), row.seal)


def tokens(words: Words, run: Run) -> Tip:
    tables = run.tables
    sources = [
        words("desk.tip.token_source", axis=row.name, token=tables.tokens[row.token].name)
        if row.token
        else words("desk.tip.token_choice", axis=row.name)
        for row in tables.axes.values()
    ]
    text = "\n".join([words("desk.tip.tokens", surcharge=shop.surcharge(run)), *sources])
    return Tip(words("desk.tip.tokens_title"), text, next(iter(tables.tokens.values())).picture)


def justifications(words: Words, run: Run) -> Tip:
    tables = run.tables
    held = [
        words("desk.tip.held", kind=tables.justifications[kind].name, amount=amount)
        for kind, amount in run.justifications.items()
        if amount
    ]
    text = "\n".join([words("desk.tip.justifications", cap=tables.rules.combine.justification_cap), *held])
    return Tip(
        words("desk.bar.justifications"), text, tables.justifications[tables.rules.combine.mixed].picture
    )


def ink(words: Words, run: Run) -> Tip:
    text = words("desk.tip.ink", gain=run.tables.rules.ink.per_approval, cap=run.law.ink_cap)
    return Tip(words("desk.desk.ink"), text, "props/inkwell")


def quota(words: Words, run: Run) -> Tip:
    rules = run.tables.rules.audit
    text = words(
        "desk.tip.audit",
        quota=audit.quota(run),
        token=rules.per_token,
        justification=rules.per_justification,
        pardon=rules.pardon * 100,
    )
    return Tip(words("desk.audit.title"), text, "icons/scales")


def protocol(words: Words, run: Run, protocol_id: str) -> Tip:
    row = run.tables.protocols[protocol_id]
    lasts = words("desk.tip.punitive" if row.type == "punitive" else "desk.tip.passed")
    return Tip(
        words(row.name), f"{words(row.effect.describe(run.tables))} {lasts}\n{words(row.text)}", row.picture
    )


def bundle(words: Words, run: Run) -> Tip:
    term = run.tables.rules.term
    text = words("desk.tip.bundle", approval=term.bundle_approval, files=term.bundle_files)
    return Tip(words("desk.tip.bundle_title"), text, "desk/cards/bundle")


def impeachment(words: Words, run: Run) -> Tip:
    rules = run.tables.rules.impeachment
    text = words("desk.tip.impeachment", hostile=rules.hostile, nominees=rules.nominees)
    return Tip(words("desk.council.impeachment"), text, "icons/gavel")


def chronicle(words: Words, run: Run) -> list[Tip]:
    phase = run.tables.phase(run.phase)
    rows = [run.tables.precedents[precedent] for precedent in run.precedents]
    return [
        Tip(words("desk.desk.phase", n=run.phase, name=phase.name), words(phase.text), "icons/hourglass"),
        *(Tip(words(row.name), words(row.text), "icons/scroll") for row in rows),
    ]


def hand_table(words: Words, run: Run) -> Tip:
    law, lines = run.law, []
    for hand_id, hand in sorted(run.tables.hands.items(), key=lambda row: (row[1].score, row[1].rank)):
        if hand_id in law.shapes:
            shape = law.shapes[hand_id][-1]
            cost = hands.ink_cost(law, hand_id, shape.min_files)
            lines.append(
                words("desk.help.hand", hand=hand.name, shape=shape.describe(), merit=hand.score, ink=cost)
            )
        else:
            lines.append(words("desk.help.hand_banned", hand=hand.name, shape=Shape.of(hand).describe()))
    return Tip(words("desk.help.hands_title"), "\n".join(lines), "icons/star")


def handbook(words: Words, run: Run) -> list[Tip]:
    term = run.tables.rules.term

    def passage(name: str, picture: str) -> Tip:
        return Tip(
            words(f"desk.help.{name}_title"),
            words(f"desk.help.{name}", rounds=term.rounds, approvals=term.approvals),
            picture,
        )

    return [
        passage("goal", "icons/hourglass"),
        passage("signing", "icons/arrow_right"),
        passage("combining", "icons/stamp"),
        hand_table(words, run),
        *([ink(words, run)] if run.tables.rules.ink.enabled else []),
        tokens(words, run),
        justifications(words, run),
        quota(words, run),
        passage("council", "icons/scroll"),
        impeachment(words, run),
    ]
