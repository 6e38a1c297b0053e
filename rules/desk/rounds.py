"""The start of a run, and of each round."""

from collections.abc import Iterator

from rules.core.contract import Event
from rules.core.dice import Dice
from rules.desk import deck, endings, favour
from rules.desk.events import RoundBegan
from rules.desk.state import EMPTY_PILE, Council, Run, Setup, Shop, State
from rules.desk.tables import Tables


def start(tables: Tables, setup: Setup, seed: int) -> State:
    dice = Dice(seed)
    seated = favour.seat_council(tables, dice)
    run = Run(
        tables=tables,
        stage="desk",
        round=1,
        phase=1,
        signed=0,
        piles=dict.fromkeys(tables.axes, EMPTY_PILE),
        gauges=dict.fromkeys(tables.axes, tables.rules.gauges.start),
        ink=tables.rules.ink.cap,
        tokens={token: row.start for token, row in tables.tokens.items()},
        justifications=dict.fromkeys(tables.justifications, 0.0),
        merit=0,
        paid=0,
        quota_cut=0,
        cleared=dict.fromkeys(tables.axes, 0),
        incidents=(),
        held=(),
        bundle=(),
        seen=(),
        precedents=(),
        protocols=(),
        punishments=(),
        shop=Shop(),
        council=Council({member: favour.stance_at(tables, value) for member, value in seated.items()}),
    )
    state = State(run, dice, seated, dict.fromkeys(seated, ()))
    list(_open_desk(state))
    return state


def next_round(state: State) -> Iterator[Event]:
    run = state.run
    if run.round >= run.tables.rules.term.rounds:
        yield endings.end(run, "term")
        return
    run.round += 1
    run.signed = run.merit = run.paid = run.quota_cut = 0
    run.justifications = dict.fromkeys(run.justifications, 0.0)
    run.cleared = dict.fromkeys(run.cleared, 0)
    run.incidents = ()
    run.ink = min(run.ink, run.law.ink_cap)
    yield RoundBegan(run.round)
    yield from _open_desk(state)


def _open_desk(state: State) -> Iterator[Event]:
    state.run.stage = "desk"
    yield from deck.advance_phase(state.run)
    state.run.bundle = deck.roll_bundle(state)
    yield from deck.deal(state)
