"""`fourseals show`: one value of the merged content, and the file that set each part of it."""

from argparse import Namespace
from typing import Any

from game.catalog.faults import dotted, suggest
from game.catalog.keys import parse_key, toml_key, toml_value, value_at
from game.catalog.layers import leaves
from game.catalog.loading import Catalog
from game.catalog.shapes import fields_of, is_record
from game.catalog.strict import plain
from game.errors import UserError
from game.tools.common import catalog_for, print_json
from rules.core.fields import Flaw, KeyPath
from rules.registry import GAME_IDS

_COMMENT_COLUMN = 44


def _defaults(catalog: Catalog, path: KeyPath) -> dict[str, Any]:
    """The loaded fields of the row at a key, which include those that no file sets."""
    row = catalog.tables(str(path[0])) if path and path[0] in GAME_IDS else None
    for part in path[1:]:
        row = row[part] if isinstance(row, dict | tuple) else getattr(row, str(part), None)  # type: ignore[index]
    loaded = {f.name: getattr(row, f.name) for f in fields_of(type(row))} if is_record(type(row)) else {}
    return {name: value for name, value in loaded.items() if value is not None}


def merged_value(catalog: Catalog, path: KeyPath) -> Any:
    value: Any = catalog.sources.tree.root
    for depth, part in enumerate(path):
        around, value = value, value_at(value, (part,))
        if value is not None:
            continue
        defaults = _defaults(catalog, path[:depth]) if isinstance(around, dict) else {}
        if part in defaults:
            value = plain(defaults[str(part)])
        elif isinstance(around, list):
            raise UserError(f"{dotted(path[:depth])} is a list of {len(around)}; its first entry is [0]")
        else:
            advice = suggest(str(part), {**around, **defaults} if isinstance(around, dict) else ())
            raise UserError(f'{dotted(path[:depth]) or "The content"} has no key "{part}"; {advice}')
    return value


def present_key(catalog: Catalog, key: str) -> KeyPath:
    """A typed key, with any old id in it renamed."""
    path: KeyPath = ()
    for part in parse_key(key):
        path += (catalog.sources.renamed(dotted(path), part) if path and isinstance(part, str) else part,)
    return path


def run(args: Namespace) -> int:
    section = str(parse_key(args.key)[0])
    catalog = catalog_for(args)
    if section in GAME_IDS:
        catalog.tables(section)
    tree, path = catalog.sources.tree, present_key(catalog, args.key)
    value = merged_value(catalog, path)
    if args.json and not args.sources:
        print_json(value)
        return 0
    values = dict(leaves(value, path)) or {path: value}
    places = {
        key: "default" if value_at(tree.root, key) is None else f"{place.file}:{place.line}"
        for key, place in zip(values, tree.locate(Flaw(key, "") for key in values), strict=True)
    }
    if args.json:
        print_json({"value": value, "sources": {dotted(key): place for key, place in places.items()}})
        return 0
    # With full keys, so that any line can be pasted into a one-file mod.
    for key, leaf in values.items():
        name = dotted(key) if any(isinstance(part, int) for part in key) else toml_key(key)
        print(f"{f'{name} = {toml_value(leaf)}':<{_COMMENT_COLUMN}}  # {places[key]}")
    return 0
