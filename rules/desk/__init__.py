"""The Desk: swipe, stack, combine, survive the council."""

from rules.core.contract import Game
from rules.desk import bots, explain, flaws, planner, play, rounds, stats
from rules.desk.actions import Action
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
    state_flaws=flaws.state_flaws,
    bots=lambda tables: {
        "random": bots.random_bot,
        "greedy": bots.waiting_bot(0),
        "planner": planner.planner,
        **{f"wait{files}": bots.waiting_bot(files) for files in (3, 4, 5)},
    },
    topics=explain.TOPICS,
    progress=lambda state: state.run.round,
    length=stats.approvals_signed,
    tally=stats.tally,
    summarise=stats.summarise,
)
