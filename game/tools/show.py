"""`fourseals show`: one value of the merged content."""

from argparse import Namespace

import tomli_w

from game.catalog.faults import suggest
from game.errors import UserError
from game.tools.common import catalog_for, print_json


def run(args: Namespace) -> int:
    value = catalog_for(args, whole=True).sources.tree.root
    parts = args.key.split(".")
    for depth, part in enumerate(parts):
        if not isinstance(value, dict) or part not in value:
            advice = suggest(part, value if isinstance(value, dict) else ())
            raise UserError(f'{".".join(parts[:depth]) or "The content"} has no key "{part}"; {advice}')
        value = value[part]
    if args.json:
        print_json(value)
        return 0
    # Printed with its full key, so that it can be pasted into a one-file mod.
    for part in reversed(parts):
        value = {part: value}
    print(tomli_w.dumps(value), end="")
    return 0
