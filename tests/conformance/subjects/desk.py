"""What the conformance suite needs to know of The Desk."""

from typing import get_args

from rules.desk import events as ev
from rules.desk import favour
from rules.desk.amendments import Amendment
from rules.desk.services import Service

# Each setup to play, and the bot that takes it through the most of the game.
SETUPS = [({}, "planner")]

# Content in which nothing ever presses the player.
HARMLESS = """
[desk.rules]
gauges = { per_file = 0, rise = [{ files = 1, value = 0 }] }
incidents.gauge = 0
ink.enabled = false
council.board_loss = 0
"""

# A sweep of these (setup, bot, games), under this mod, should meet everything `expected` lists.
SWEEP = [({}, "random", 30), ({}, "greedy", 30)]
SWEEP_MOD = """
[desk.rules]
gauges.per_file = 0
gauges.rise = [{ files = 1, value = 0.3 }]
incidents.gauge = 6
audit.quota = "45 * round"
council.board_loss = "6 + 0.2 * max(0, risk - 40)"
"""


def disturb(state, player):
    """Change only what the player cannot know."""
    state.dice.seed += 1
    for member, stance in state.run.council.stances.items():
        if member not in state.run.council.unmasked:
            state.favour[member] = favour.stance_span(state.run.tables, stance)[1]


def expected(tables):
    rows = (
        tables.dilemmas,
        tables.incidents,
        tables.precedents,
        tables.protocols,
        tables.wares,
        tables.hands,
    )
    kinds = [effect.kind for effect in get_args(Amendment) + get_args(Service)]
    return {*(row for table in rows for row in table), *tables.factions, *kinds}


def met(state, events):
    tables = state.run.tables
    yield from state.favour
    for event in events:
        match event:
            case ev.Dealt(row) | ev.IncidentBroke(row) | ev.PrecedentSet(row) | ev.Combined(row):
                yield row
            case ev.Enacted(row) | ev.Audited(punishment=str(row)):
                yield from (row, tables.protocols[row].effect.kind)
            case ev.Bought(row):
                yield from (row, tables.wares[row].effect.kind)
