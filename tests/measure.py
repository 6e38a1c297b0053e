"""Runs the modules of tests/bench or tests/balance. Each has a `main` that says whether its targets hold."""

import sys
from importlib import import_module
from pathlib import Path


def report(name, value, low=None, high=None, unit=""):
    """Prints a figure beside its target, and returns whether it is within it."""
    holds = (low is None or value >= low) and (high is None or value <= high)
    bounds = [
        f"{word} {bound:g}{unit}"
        for word, bound in (("at least", low), ("at most", high))
        if bound is not None
    ]
    verdict = f"{'ok' if holds else 'MISSED'} ({', '.join(bounds)})" if bounds else ""
    print(f"  {name:<58}{value:>9.2f}{unit:<4}{verdict}", flush=True)
    return holds


def main(folder, *names):
    known = sorted(file.stem for file in (Path(__file__).parent / folder).glob("[a-z]*.py"))
    if unknown := set(names) - set(known):
        sys.exit(f"No such module in tests/{folder}: {', '.join(unknown)}. There are: {', '.join(known)}")
    held = []
    for name in names or known:
        print(name, flush=True)
        held.append(import_module(f"tests.{folder}.{name}").main())
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
