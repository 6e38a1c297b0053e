"""`fourseals tune`: changes values by writing a one-file mod, if the content is sound with them."""

import shutil
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w

from game.catalog.faults import ContentError, Fault, dotted
from game.catalog.keys import parse_key, parse_value, toml_value, value_at
from game.catalog.loading import Catalog
from game.catalog.reading import Unreadable, read_text, read_toml
from game.errors import UserError
from game.storage.documents import present, replace_whole, sibling
from game.tools.common import catalog_for, print_json
from game.tools.show import merged_value, present_key
from rules.core.fields import KeyPath
from rules.registry import GAME_IDS


def _current(catalog: Catalog, path: KeyPath) -> Any:
    with suppress(UserError):
        return merged_value(catalog, path)
    return None


def assign(mod: dict[str, Any], catalog: Catalog, key: str, text: str) -> KeyPath:
    """Sets one key in a mod's table, and returns it. `catalog` is the content that the mod changes."""
    if (section := parse_key(key)[0]) in GAME_IDS:
        catalog.tables(str(section))
    path, value = present_key(catalog, key), parse_value(text)
    if text.encode(errors="replace").decode() != text:
        raise UserError(f"{key}: the value is not text in this terminal's encoding")
    is_words = isinstance(_current(catalog, path), str) or path[-1] in catalog.languages
    if is_words and not isinstance(value, str):
        value = text
    table: Any = mod
    for depth, part in enumerate(path[:-1], 1):
        if not isinstance(path[depth], int):
            table = table[part] if isinstance(part, int) else table.setdefault(part, {})
            if not isinstance(table, dict):
                raise UserError(f'{dotted(path[:depth])} is not a table, so it has no key "{path[depth]}"')
            continue
        # A mod replaces a list whole, so one entry is changed in a copy of it.
        if isinstance(table, dict) and part not in table:
            table[part] = deepcopy(merged_value(catalog, path[:depth]))
        table = table[part]
        if value_at(table, path[depth : depth + 1]) is None:
            raise UserError(f"{dotted(path[:depth])} has no entry [{path[depth]}]; entries count from [0]")
    table[path[-1]] = value
    return path


def tried(mods: Sequence[Path], draft: Path, text: str) -> Catalog:
    """The content with a drafted mod. Its faults are told by key, since the draft is about to go."""
    draft.write_text(text, encoding="utf-8")
    try:
        return Catalog(mods)
    except ContentError as error:
        lines = (f"{f.key}: {f.problem}" if f.file == draft else str(f) for f in error.faults)
        raise UserError("\n".join(lines)) from None


def _existing(file: Path) -> tuple[str, dict[str, Any]]:
    try:
        return (read_text(file), read_toml(file)) if present(file) else ("", {})
    except Unreadable as error:
        raise ContentError([Fault(file, error.line, "(file)", error.problem)]) from None


def run(args: Namespace) -> int:
    file: Path = args.into.resolve()
    old_text, mod = _existing(args.into)
    args.mod = [other for other in args.mod if other.resolve() != file]
    before = catalog_for(args)
    # The opening comments are kept, a `#:schema` line among them.
    heading = "".join(takewhile(lambda line: line.startswith("#"), f"{old_text}\n".splitlines(keepends=True)))
    had_comments = old_text.count("#") > heading.count("#") + tomli_w.dumps(mod).count("#")
    old_mod = deepcopy(mod)
    paths = [assign(mod, before, key, text) for key, text in args.given]
    if clash := next((path for path in paths if value_at(mod, path) is None), None):
        raise UserError(f"{dotted(clash)} is undone by a later key that replaces the table around it")
    text = f"{heading}\n{tomli_w.dumps(mod)}".lstrip()
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.toml")
        mods = [draft if other.resolve() == file else other for other in before.sources.mods]
        try:
            tried(mods if draft in mods else [*mods, draft], draft, text)
        except UserError as error:
            raise UserError(f"{error}\n{args.into} was not written.") from None
    if had_comments:
        kept = shutil.copyfile(file, sibling(file, "bak"))
        print(f"Comments inside the file are not kept; the old one is now {kept}", file=sys.stderr)
    replace_whole(file, text)

    def was(path: KeyPath) -> object:
        return next((v for v in (value_at(old_mod, path), _current(before, path)) if v is not None), None)

    changes = {dotted(path): {"old": was(path), "new": value_at(mod, path)} for path in paths}
    if args.json:
        print_json({"file": args.into, "changes": changes})
        return 0
    for key, change in changes.items():
        old = "(not set)" if change["old"] is None else toml_value(change["old"])
        print(f"{key}: {old} -> {toml_value(change['new'])}")
    print(f"Wrote {args.into}. Use it with --mod {args.into}")
    return 0
