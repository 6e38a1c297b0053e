"""`fourseals sim`: bot playouts. Game n has seed S + n, so the results do not depend on --jobs."""

import signal
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from attrs import frozen
from tqdm import tqdm

from game.catalog.faults import suggest
from game.catalog.loading import Catalog
from game.errors import UserError
from game.tools.common import catalog_for, print_json, setup_from
from rules.core.contract import Event, Outcome
from rules.core.dice import Dice
from rules.registry import game_named

ACTION_CAP = 20_000


@frozen
class Trial:
    mode: str
    bot: str
    versus: str
    setup: object
    seed: int


@frozen
class Result:
    seat: int
    outcome: Outcome | None
    actions: int
    length: int
    cpu_seconds: float
    tally: Counter[str]


def play_out(catalog: Catalog, trial: Trial, number: int) -> Result:
    game, tables = game_named(trial.mode), catalog.tables(trial.mode)
    seat, seed, bots = number % game.seats(trial.setup), trial.seed + number, game.bots(tables)
    began = time.process_time()
    state, dice = game.start(tables, trial.setup, seed), Dice(seed)
    events: list[Event] = []
    steps = 0
    while game.outcome(state) is None and steps < ACTION_CAP:
        mover = game.to_move(state)
        # A seat beyond those that are measured belongs to the game's own opponent.
        own = game.computer(state) if mover >= game.seats(trial.setup) else None
        bot = bots[own or (trial.bot if mover == seat else trial.versus)]
        events += game.apply(state, bot(game.observe(state, mover), game.actions(state), dice))
        steps += 1
    spent = time.process_time() - began
    return Result(
        seat, game.outcome(state), steps, game.length(state), spent, game.tally(state, events, seat)
    )


_worker_catalog = cache(Catalog)


def _play_in_worker(mods: tuple[Path, ...], trial: Trial, number: int) -> Result:
    return play_out(_worker_catalog(mods), trial, number)


def _results(catalog: Catalog, trial: Trial, games: int, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(partial(play_out, catalog, trial), range(games))
        return
    # Ctrl-C is for the parent, which ends the pool.
    with get_context("spawn").Pool(min(jobs, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play_in_worker, tuple(catalog.sources.mods), trial), range(games), 4)


def simulate(catalog: Catalog, trial: Trial, games: int, jobs: int = 1) -> dict[str, Any]:
    progress = tqdm(
        _results(catalog, trial, games, jobs), total=games, file=sys.stderr, disable=None, leave=False
    )
    results = list(progress)
    ended = [(result.seat, result.outcome) for result in results if result.outcome]
    wins = sum(outcome.winner == seat for seat, outcome in ended)
    draws = sum(outcome.winner is None for _, outcome in ended)
    lengths = sorted(result.length for result in results)
    return {
        "games": games,
        "wins": wins,
        "losses": len(ended) - wins - draws,
        "draws": draws,
        "unfinished": games - len(ended),
        "actions": sum(result.actions for result in results),
        "cpu_seconds": round(sum(result.cpu_seconds for result in results), 3),
        "outcomes": dict(sorted(Counter(outcome.id for _, outcome in ended).items())),
        "length": {
            name: lengths[games * tenth // 10] for name, tenth in (("p10", 1), ("median", 5), ("p90", 9))
        },
        "stats": game_named(trial.mode).summarise(
            sum((result.tally for result in results), Counter()), games
        ),
    }


def _print_tree(report: dict[str, Any], depth: int = 0) -> None:
    for key, value in report.items():
        nested = isinstance(value, dict)
        print(f"{'  ' * depth + key:<32}{'' if nested else value}".rstrip())
        if nested:
            _print_tree(value, depth + 1)


def run(args: Namespace) -> int:
    game, catalog = game_named(args.mode), catalog_for(args)
    trial = Trial(
        game.id, args.bot, args.versus or args.bot, setup_from(args.setup, game, catalog), args.seed or 0
    )
    bots = game.bots(catalog.tables(game.id))
    for name in (trial.bot, trial.versus):
        if name not in bots:
            raise UserError(f'{game.id} has no bot "{name}"; {suggest(name, bots)}')
    if game.seats(trial.setup) == 1 and trial.versus != trial.bot:
        raise UserError(f"This game of {game.id} is played alone, so --versus has no seat to fill")
    report = simulate(catalog, trial, args.games, args.jobs)
    (print_json if args.json else _print_tree)(report)
    return 0
