"""What several commands need."""

import json
import sys
import tomllib
from argparse import Namespace
from collections.abc import Iterator, Sequence

from game.catalog.loading import Catalog, load_for_play
from game.catalog.strict import Flawed
from game.errors import UserError
from rules.core.contract import AnyGame


def catalog_for(args: Namespace, whole: bool = False) -> Catalog:
    catalog = load_for_play(args.mod, whole)
    for mod, error in catalog.left_off.items():
        print(f"The mod {mod.name} was left off:\n{error}", file=sys.stderr)
    return catalog


def setup_from(pairs: Sequence[tuple[str, str]], game: AnyGame, catalog: Catalog) -> object:
    def value_of(text: str) -> object:
        try:
            return tomllib.loads(f"value = {text}")["value"]
        except (ValueError, RecursionError):
            return text

    tables = catalog.tables(game.id)
    try:
        setup = catalog.loader.load({key: value_of(text) for key, text in pairs}, game.setup_type)
        if flaws := list(game.setup_flaws(tables, setup)):
            raise Flawed(flaws)
    except Flawed as error:
        raise UserError(f"--setup {error}") from None
    return setup


def input_lines(most: int) -> Iterator[bytes]:
    """The lines of stdin that are not blank. A longer one is cut off one byte past `most`."""
    while line := sys.stdin.buffer.readline(most + 1):
        rest = line
        while len(rest) > most and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(most + 1)
        if line.strip():
            yield line


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str), flush=True)
