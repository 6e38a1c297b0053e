"""The line on which each key of a TOML file stands. Needed only once something is wrong."""

from collections import Counter
from pathlib import Path

import tree_sitter_toml
from tree_sitter import Language, Node, Parser

from game.catalog.reading import Unreadable, read_text
from rules.core.fields import KeyPath

_KEYS = ("bare_key", "quoted_key", "dotted_key")


class Positions:
    def __init__(self, file: Path) -> None:
        self._lines: dict[KeyPath, int] = {}
        self._repeats: Counter[KeyPath] = Counter()
        try:
            source = read_text(file).encode()
        except Unreadable:
            return
        self._visit(Parser(Language(tree_sitter_toml.language())).parse(source).root_node, ())

    def line_of(self, path: KeyPath) -> int:
        """The line of the key, or of the nearest table around it."""
        return next((self._lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in self._lines), 1)

    def _visit(self, node: Node, path: KeyPath) -> None:
        children = [child for child in node.named_children if child.type != "comment"]
        if children and children[0].type in _KEYS:
            path += _key_parts(children.pop(0))
        if node.type == "table_array_element":
            self._repeats[path] += 1
            path += (self._repeats[path] - 1,)
        for length in range(1, len(path) + 1):
            self._lines.setdefault(path[:length], node.start_point[0] + 1)
        for index, child in enumerate(children):
            self._visit(child, (*path, index) if node.type == "array" else path)


def _key_parts(node: Node) -> KeyPath:
    if node.type == "dotted_key":
        return tuple(part for child in node.named_children for part in _key_parts(child))
    return ((node.text or b"").decode().strip("\"'"),)
