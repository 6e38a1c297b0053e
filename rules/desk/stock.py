"""Which assets and wares come up, and taking an asset on."""

from collections.abc import Collection
from typing import Literal

from rules.desk.events import AssetGained
from rules.desk.state import AssetWare, ConsumableWare, PrecedentWare, Run, State, Ware, Wear


def patrons(run: Run, asset: str) -> list[str]:
    """The seated factions that favour this sort of asset."""
    archetype = run.tables.assets[asset].archetype
    return [member for member in run.council.stances if run.tables.factions[member].archetype == archetype]


def asset_weights(run: Run, leaving: Collection[str] = ()) -> dict[str, float]:
    rules = run.tables.rules.assets
    backed = {run.tables.factions[member].archetype for member in run.council.stances}
    weights = {
        asset: rules.grades.get(row.grade, 0) * (rules.patron_weight if row.archetype in backed else 1)
        for asset, row in run.tables.assets.items()
        if asset not in run.assets
        and asset not in leaving
        and (row.archetype in backed or row.grade not in rules.needs_patron)
    }
    return {asset: weight for asset, weight in weights.items() if weight}


def draw_asset(state: State, stream: str, leaving: Collection[str] = ()) -> str | None:
    weights = asset_weights(state.run, leaving)
    return list(weights)[state.dice.weighted(stream, list(weights.values()))] if weights else None


def draw_ware(state: State, leaving: Collection[Ware]) -> Ware | None:
    run, dice = state.run, state.dice
    assets = asset_weights(run, [ware.id for ware in leaving if isinstance(ware, AssetWare)])
    shelves: dict[str, dict[Ware, float]] = {
        AssetWare.kind: {AssetWare(asset): weight for asset, weight in assets.items()},
        ConsumableWare.kind: {w: 1 for w in map(ConsumableWare, run.tables.consumables) if w not in leaving},
        PrecedentWare.kind: {
            ware: 1
            for ware in map(PrecedentWare, run.tables.precedents)
            if ware not in leaving and ware.id not in run.precedents
        },
    }
    stocked = [
        (shelves[kind], share) for kind, share in run.tables.rules.shop.mix.items() if share and shelves[kind]
    ]
    if not stocked:
        return None
    shelf, _ = stocked[dice.weighted("shop", [share for _, share in stocked])]
    return list(shelf)[dice.weighted("shop", list(shelf.values()))]


def has_room(run: Run) -> bool:
    return len(run.assets) < run.tables.rules.assets.slots


def resale(run: Run, asset: str) -> int:
    return int(run.tables.assets[asset].price * run.tables.rules.assets.resale)


def acquire(run: Run, asset: str, source: Literal["shop", "project", "grant"]) -> AssetGained:
    """One that there is no room for is sold on the spot, so that nothing is lost."""
    if asset in run.assets or not has_room(run):
        run.tokens[run.tables.assets[asset].token] += resale(run, asset)
        return AssetGained(asset, source, sold_for=resale(run, asset))
    run.assets += (asset,)
    run.wear = {**run.wear, asset: Wear()}
    return AssetGained(asset, source)
