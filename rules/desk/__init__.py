"""The Desk: swipe, stack, combine, survive the council."""

from rules.core.contract import Game
from rules.desk import explain, flaws, play, rounds, snippets, stats
from rules.desk.actions import Action
from rules.desk.bots import BOTS
from rules.desk.measures import MEASURES
from rules.desk.state import Run, Setup, State
from rules.desk.tables import Tables

GAME: Game[Tables, Setup, State, Action, Run] = Game(
    id="desk",
    start=rounds.start,
    to_move=play.to_move,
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
    table_doubts=snippets.style_flaws,
    reached_by_name=("departments",),
    state_flaws=flaws.state_flaws,
    setup_flaws=flaws.setup_flaws,
    bots=lambda tables: BOTS,
    topics=explain.TOPICS,
    progress=lambda state: state.run.round,
    length=lambda state: state.run.approvals,
    tally=stats.tally,
    summarise=stats.summarise,
    measures=MEASURES,
)
