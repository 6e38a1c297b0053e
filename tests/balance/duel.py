"""The Board's balance targets: python -m tests.balance.duel [ladder] [swap2] [arcana]"""

import sys

from game.catalog.loading import Catalog
from game.tools.sim import Trial, simulate
from rules.duel.state import Setup

# Fewer games where each costs seconds.
LADDER_GAMES = {2: 400, 3: 400, 4: 400, 5: 300, 6: 200, 7: 100, 8: 60}


def play(catalog, bot, versus, games, **setup):
    return simulate(catalog, Trial("duel", bot, versus, Setup(**setup), 0), games)


def score(report):
    return (report["wins"] + report["draws"] / 2) / report["games"]


def ladder(catalog):
    report = play(catalog, "greedy", "rung1", 400, opening="balanced")
    yield "greedy beats rung1", report["wins"] / 400, 0.501, 1, report
    for rung, games in LADDER_GAMES.items():
        report = play(catalog, f"rung{rung}", f"rung{rung - 1}", games, opening="balanced")
        yield f"rung{rung} scores against rung{rung - 1}", score(report), 0.65, 0.9, report


def swap2(catalog):
    report = play(catalog, "planner", "planner", 400, opening="swap2")
    yield "first player under Swap2", report["stats"]["first_player_win_rate"], 0.45, 0.55, report


def arcana(catalog):
    report = play(catalog, "planner", "planner", 400, ruleset="arcana")
    yield "first player in arcana", report["stats"]["first_player_win_rate"], 0.45, 0.55, report
    report = play(catalog, "planner", "cardless", 200, ruleset="arcana")
    yield "cards beat no cards", report["wins"] / 200, 0.65, 1, report


def main(parts=()) -> bool:
    catalog, held = Catalog(), True
    for part in (ladder, swap2, arcana):
        for name, figure, low, high, report in part(catalog) if not parts or part.__name__ in parts else ():
            holds = low <= figure <= high
            held &= holds
            print(
                f"{name:<28}{figure:6.1%}  target {low:.0%}-{high:.0%}  {'ok' if holds else 'MISSED'}  "
                f"({report['games']} games, median {report['length']['median']} turns)",
                flush=True,
            )
    return held


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
