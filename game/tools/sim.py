"""`fourseals sim`: bot playouts under one content, or under several on the same seeds."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w
from tqdm import tqdm

from game.catalog.faults import dotted, suggest
from game.catalog.keys import toml_value, value_at
from game.catalog.loading import Catalog
from game.errors import BadUsage, UserError
from game.storage.documents import present, replace_whole
from game.tools import figures
from game.tools.common import catalog_for, print_json, setup_from
from game.tools.drafts import assign, tried
from game.tools.playouts import Result, Trial, playouts
from game.tools.report import Run, page
from rules.core.formula import FormulaError
from rules.registry import game_named


def _played(contents: Sequence[tuple[Catalog, Trial]], games: int, jobs: int | None) -> Iterator[Result]:
    # A log file gets a line now and then; a terminal gets a moving bar.
    pause = 0.2 if sys.stderr.isatty() else 10
    with closing(playouts(contents, games, jobs)) as results:
        yield from tqdm(
            results, total=games * len(contents), unit="game", leave=False, delay=pause, mininterval=pause
        )


def _trial(args: Namespace, catalog: Catalog) -> Trial:
    game = game_named(args.mode)
    setup, bots = setup_from(args.setup, game, catalog), game.bots(catalog.tables(game.id))
    trial = Trial(game.id, args.bot, args.versus or args.bot, setup, args.seed or 0)
    for name in (trial.bot, trial.versus):
        if name not in bots:
            raise UserError(f'{game.id} has no bot "{name}"; {suggest(name, bots)}')
    if game.seats(setup) == 1 and trial.versus != trial.bot:
        raise UserError(f"This game of {game.id} is played alone, so --versus has no seat to fill")
    return trial


def _split(values: str) -> list[str]:
    """At the commas that stand outside brackets and quotes."""
    parts, depth = [""], 0
    for piece in re.findall(r'"(?:[^"\\]|\\.)*"|.', values, re.DOTALL):
        depth += (piece in "([{") - (piece in ")]}")
        if piece == "," and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts]


def _variants(args: Namespace, base: Catalog, folder: Path) -> Iterator[tuple[str, dict[str, Any], Catalog]]:
    """Each other content: its label, what says which it is in JSON, and its tables."""
    if args.against:
        catalog = Catalog([*base.sources.mods, args.against])
        yield f"with {args.against.resolve().name}", {"mod": str(args.against)}, catalog
    for number, text in enumerate(_split(args.sweep[1]) if args.sweep else ()):
        mod: dict[str, Any] = {}
        path, draft = assign(mod, base, args.sweep[0], text), folder / f"sweep-{number}.toml"
        catalog, value = tried([*base.sources.mods, draft], draft, tomli_w.dumps(mod)), value_at(mod, path)
        yield f"{dotted(path)} = {toml_value(value)}", {"key": dotted(path), "value": value}, catalog


def _check_report_file(file: Path) -> None:
    """Before the run, so that a long one is not played for nothing."""
    if file.suffix.lower() not in (".html", ".htm"):
        raise BadUsage(f"--report {file}: the page's name should end in .html")
    folder = next(parent for parent in file.resolve().parents if present(parent))
    if file.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UserError(f"--report {file}: cannot be written there")


def _print_tree(report: dict[str, Any], depth: int = 0) -> None:
    for key, value in report.items():
        nested = isinstance(value, dict)
        print(f"{'  ' * depth + str(key):<31} {'' if nested else value}".rstrip())
        if nested:
            _print_tree(value, depth + 1)


def _print_runs(base: Run, *others: Run) -> None:
    rates = {
        key: figures.percent(base.summary[key]) for key in ("win_rate", "first_player") if base.summary[key]
    }
    shown = {key: value for key, value in base.summary.items() if key != "rows" and value is not None} | rates
    _print_tree({key: value for key, value in shown.items() if key != "stats" or not others})
    for other in others:
        print(f"\n{other.label}: wins {figures.percent(other.summary['win_rate'])}")
        print(f"  {figures.verdict(other.summary['change'], len(other.results))}")


def run(args: Namespace) -> int:
    if args.report:
        _check_report_file(args.report)
    base = catalog_for(args)
    results: list[Result] = []
    with TemporaryDirectory() as folder:
        variants = [("current content", {}, base), *_variants(args, base, Path(folder))]
        contents = [(catalog, _trial(args, catalog)) for _, _, catalog in variants]
        try:
            with suppress(KeyboardInterrupt):
                for result in _played(contents, args.games, args.jobs):
                    results.append(result)
        except FormulaError as error:
            places = dict.fromkeys(catalog.blame(error) for catalog, _ in contents)
            raise UserError("\n".join([place for place in places if place != str(error)] or places)) from None
    games = len(results) // len(contents)
    if games < args.games:
        print(f"Stopped after {games} of {args.games} games.", file=sys.stderr)
    if not games:
        return 130
    runs: list[Run] = []
    for index, (label, identity, catalog) in enumerate(variants):
        own = results[index :: len(variants)][:games]
        difference = {"change": figures.change(runs[0].results, own)} if runs else {}
        runs.append(
            Run(label, catalog, own, identity | figures.summary(catalog, args.mode, own) | difference)
        )
    others = [other.summary for other in runs[1:]]
    if args.json:
        print_json(
            runs[0].summary
            | ({"against": others[0]} if args.against else {"sweep": others} if others else {})
        )
    else:
        _print_runs(*runs)
    if args.report:
        replace_whole(args.report, page(contents[0][1], dict(args.setup), runs))
        print(f"Wrote {args.report}", file=sys.stderr)
    return 0 if games == args.games else 130
