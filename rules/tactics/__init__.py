"""The Field: five officers a side, and armies that break by morale as often as by wounds."""

from rules.core.contract import Game
from rules.tactics import bots, explain, flaws, play, stats
from rules.tactics.actions import Action
from rules.tactics.measures import MEASURES
from rules.tactics.state import Setup, State, World
from rules.tactics.tables import Tables

GAME: Game[Tables, Setup, State, Action, World] = Game(
    id="tactics",
    start=play.start,
    to_move=lambda state: play.decider(state.world),
    actions=play.actions,
    preview=play.preview,
    apply=play.apply,
    observe=play.observe,
    imagine=play.imagine,
    outcome=play.outcome,
    tables_type=Tables,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    table_flaws=flaws.table_flaws,
    state_flaws=flaws.state_flaws,
    setup_flaws=flaws.setup_flaws,
    bots=bots.roster,
    topics=explain.TOPICS,
    progress=play.progress,
    length=play.progress,
    tally=stats.tally,
    summarise=stats.summarise,
    measures=MEASURES,
    seats=lambda setup: 1 if setup.campaign else 2,
    computer=play.computer,
)
