"""`fourseals check`: every fault in the content and mods, at once."""

import sys
from argparse import Namespace

from attrs import asdict, evolve

from game import folders
from game.catalog.advice import warnings_of
from game.catalog.faults import ContentError
from game.catalog.loading import Catalog
from game.catalog.media import resource_faults
from game.storage.mods import InstalledMods
from game.tools.common import print_json


def run(args: Namespace) -> int:
    installed = InstalledMods(
        folders.home(), lambda notice: print(Catalog().words()(notice), file=sys.stderr)
    )
    mods = installed.before(args.mod) + args.mod
    faults, warnings = [fault for mod in mods for fault in resource_faults(mod)], []
    try:
        warnings = warnings_of(Catalog(mods, whole=True), args.all)
    except ContentError as error:
        faults = error.faults + faults
    if args.json:
        found = {"faults": list(map(asdict, faults)), "warnings": list(map(asdict, warnings))}
        print_json({"ok": not faults, **found})
    else:
        for line in (*(evolve(doubt, problem=f"warning: {doubt.problem}") for doubt in warnings), *faults):
            print(line)
        if not faults:
            print(f"No faults in the content{''.join(f', {mod.resolve().name}' for mod in mods)}.")
    return 1 if faults else 0
