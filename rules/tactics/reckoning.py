"""Why a battle ended as it did."""

from collections import Counter
from typing import Literal, TypeAlias

from attrs import frozen

from rules.tactics.state import Battle, Exit

Cause: TypeAlias = Exit | Literal["keep", "time"]


@frozen
class Losses:
    """What a battle cost one army. Its morale is the mean over all who fought."""

    officers: int
    exits: Counter[Exit]
    morale: int

    @property
    def out(self) -> int:
        return self.exits.total()


def losses(battle: Battle, side: int) -> Losses:
    army = [unit for unit in battle.units if unit.side == side]
    exits = Counter(unit.exit for unit in army if unit.exit)
    return Losses(len(army), exits, sum(unit.morale for unit in army) // len(army))


def cause(battle: Battle) -> Cause:
    """What most broke the loser. Retreats count only if nobody was driven off, as they follow a break."""
    if battle.broken is None:
        return "time"
    if battle.stormed:
        return "keep"
    exits = losses(battle, battle.broken).exits
    if not (exits["rout"] or exits["wounds"]):
        return "retreat"
    return "rout" if exits["rout"] >= exits["wounds"] else "wounds"
