"""What a run of playouts adds up to. Every interval is a 95% confidence interval."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, TypeAlias

from game.catalog.loading import Catalog
from game.tools.playouts import Result
from rules.registry import game_named

Z = 1.959964
# `value`, `low` and `high`.
Estimate: TypeAlias = dict[str, float]


def _estimate(value: float, low: float, high: float) -> Estimate:
    return {"value": round(value, 4) + 0.0, "low": round(low, 4) + 0.0, "high": round(high, 4) + 0.0}


def rate(hits: float, games: int) -> Estimate:
    """Wilson's interval, which holds at few games and at rates near 0 or 1."""
    share, weight = hits / games, Z * Z / games
    middle = (share + weight / 2) / (1 + weight)
    half = sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return _estimate(share, middle - half, middle + half)


def paired_rate_change(gained: int, lost: int, games: int) -> Estimate:
    """Agresti and Min's interval, from the seeds won under one content and not under the other."""
    size, change = games + 2, gained - lost
    half = Z * sqrt(gained + lost + 1 - change * change / size) / size
    return _estimate(change / games, max(-1, change / size - half), min(1, change / size + half))


def _mean(values: Sequence[float]) -> Estimate:
    half = Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return _estimate(fmean(values), fmean(values) - half, fmean(values) + half)


def _share(parts: Sequence[int], wholes: Sequence[int]) -> Estimate:
    """A ratio of sums over games. Picks within one game are alike, so the games are what is counted."""
    total = sum(wholes)
    share = sum(parts) / total
    if len(parts) == 1:
        return _estimate(share, 0, 1)
    misses = [part - share * whole for part, whole in zip(parts, wholes, strict=True)]
    half = Z * stdev(misses) * sqrt(len(parts)) / total
    return _estimate(share, max(0, share - half), min(1, share + half))


def change(before: Sequence[Result], after: Sequence[Result]) -> dict[str, Any]:
    pairs = list(zip(before, after, strict=True))
    gained, lost = (sum(new.won - old.won == way for old, new in pairs) for way in (1, -1))

    def course(result: Result) -> object:
        return result.outcome, result.actions, result.length, result.tally

    return {
        "win_rate": paired_rate_change(gained, lost, len(pairs)),
        "length": _mean([new.length - old.length for old, new in pairs]),
        "games_changed": sum(course(old) != course(new) for old, new in pairs),
    }


def _rows(catalog: Catalog, mode: str, results: Sequence[Result]) -> dict[str, dict[str, Any]]:
    """For each `group.row` of the tally: how many games had it and won, and its share of the group."""
    met = Counter(key for result in results for key in +result.tally if "." in key)
    won = Counter(key for result in results if result.won for key in +result.tally)
    # A group named after a table lists all its rows, so that one which is never picked shows.
    picks = {}
    for group in {key.partition(".")[0] for key in met}:
        picks[group] = [
            sum(n for key, n in (+r.tally).items() if key.startswith(f"{group}.")) for r in results
        ]
        met.update({f"{group}.{row}": 0 for row in catalog.sources.rows(f"{mode}.{group}")})
    groups: dict[str, dict[str, Any]] = {}
    for key, games in sorted(met.items()):
        group, _, row = key.partition(".")
        groups.setdefault(group, {})[row] = {
            "games": games,
            "pick_rate": rate(games, len(results)),
            "share": _share([max(0, result.tally[key]) for result in results], picks[group]),
            "win_rate": rate(won[key], games) if games else None,
        }
    return groups


def summary(catalog: Catalog, mode: str, results: Sequence[Result]) -> dict[str, Any]:
    games, lengths = len(results), sorted(result.length for result in results)
    ended = [(result, result.outcome) for result in results if result.outcome]
    wins, draws = sum(result.won for result in results), sum(end.winner is None for _, end in ended)
    # A draw is half a win for the first player.
    opened = [
        0.5 if end.winner is None else end.winner == r.opener for r, end in ended if r.opener is not None
    ]
    tally: Counter[str] = Counter()
    for result in results:
        tally.update(result.tally)
    return {
        "games": games,
        "wins": wins,
        "losses": len(ended) - wins - draws,
        "draws": draws,
        "unfinished": games - len(ended),
        "actions": sum(result.actions for result in results),
        "cpu_seconds": round(sum(result.cpu_seconds for result in results), 3),
        "win_rate": rate(wins, games),
        "first_player": rate(sum(opened), len(opened)) if opened else None,
        "outcomes": dict(sorted(Counter(end.id for _, end in ended).items())),
        "length": {name: lengths[games * n // 10] for name, n in (("p10", 1), ("median", 5), ("p90", 9))},
        "stats": game_named(mode).summarise(+tally, games),
        "rows": _rows(catalog, mode, results),
    }


def percent(estimate: Estimate) -> str:
    return "{value:.1%} ({low:.1%} to {high:.1%})".format(**estimate)


def verdict(difference: dict[str, Any], games: int) -> str:
    """What a change did, in a sentence."""
    if not difference["games_changed"]:
        return f"None of the {games} games went differently."
    wins, length = difference["win_rate"], difference["length"]
    sure = "higher" if wins["low"] > 0 else "lower" if wins["high"] < 0 else "within chance"
    return (
        "Win rate {:+.1f} points ({:+.1f} to {:+.1f}), ".format(*(100 * part for part in wins.values()))
        + f"which is {sure}. "
        + "Length {value:+.1f} ({low:+.1f} to {high:+.1f}). ".format(**length)
        + f"{difference['games_changed']} of {games} games went differently."
    )
