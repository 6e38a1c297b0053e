"""`fourseals check`: every fault in the content and mods, at once."""

from argparse import Namespace

from attrs import asdict

from game.catalog.faults import ContentError
from game.catalog.loading import Catalog, installed_mods
from game.tools.common import print_json


def run(args: Namespace) -> int:
    mods = [*installed_mods(), *args.mod]
    faults = []
    try:
        Catalog(mods, whole=True)
    except ContentError as error:
        faults = error.faults
    if args.json:
        print_json({"ok": not faults, "faults": [asdict(fault) for fault in faults]})
    else:
        print("\n".join(map(str, faults)) or f"No faults in the content or its mods ({len(mods)}).")
    return 1 if faults else 0
