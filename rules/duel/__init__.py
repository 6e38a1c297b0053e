"""The Board: so many in a row, against a ladder of opponents."""

from rules.core.contract import Game
from rules.duel import bots, flaws, play, starts, stats
from rules.duel.actions import Action
from rules.duel.measures import MEASURES
from rules.duel.state import Observation, Setup, State
from rules.duel.tables import Tables

GAME: Game[Tables, Setup, State, Action, Observation] = Game(
    id="duel",
    start=starts.start,
    to_move=play.to_move,
    actions=play.actions,
    preview=play.preview,
    apply=play.apply,
    observe=play.observe,
    imagine=play.imagine,
    outcome=lambda state: play.outcome_of(state.position),
    tables_type=Tables,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    table_flaws=flaws.table_flaws,
    state_flaws=flaws.state_flaws,
    setup_flaws=flaws.setup_flaws,
    reached_by_name=("cards", "skills", "decks"),
    bots=bots.bots,
    topics={},
    progress=lambda state: state.position.turn,
    length=lambda state: state.position.turn,
    tally=stats.tally,
    summarise=stats.summarise,
    measures=MEASURES,
    seats=lambda setup: 2,
    computer=play.computer,
)
