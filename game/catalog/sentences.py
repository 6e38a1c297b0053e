"""Holding mods to the sentences the program asks for, and to the blanks it fills."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from game.catalog.faults import suggest
from game.catalog.tree import Tree
from game.catalog.words import BLANK
from rules.core.fields import Flaw, KeyPath
from rules.core.text import FALLBACK_LANGUAGE

# For every sentence, the blanks that each language's version uses.
Blanks: TypeAlias = dict[KeyPath, dict[str, set[str]]]


def _entries(table: object) -> Iterator[tuple[str, Any]]:
    return iter(table.items() if isinstance(table, dict) else ())


def blanks_in(tree: Tree) -> Blanks:
    return {
        (section, "text", group, name): {
            language: {found[1] for found in BLANK.finditer(str(words))}
            for language, words in _entries(versions)
        }
        for section in tree.root
        for group, rows in _entries(tree.get(f"{section}.text"))
        for name, versions in _entries(rows)
    }


def sentence_flaws(shipped: Blanks, merged: Blanks) -> Iterator[Flaw]:
    for path in shipped.keys() - merged.keys():
        yield Flaw(path, "is a sentence the game needs; it can be changed but not removed")
    for path, versions in merged.items():
        if path not in shipped:
            siblings = [str(known[-1]) for known in shipped if known[:-1] == path[:-1]]
            yield Flaw(path, f"is not a sentence the game uses; {suggest(str(path[-1]), siblings)}")
            continue
        filled = shipped[path].get(FALLBACK_LANGUAGE, set())
        for language, blanks in versions.items():
            for blank in blanks - filled:
                yield Flaw(
                    (*path, language), f"has the unknown blank {{{blank}}}; {suggest(blank, sorted(filled))}"
                )
