"""The bot that every game has."""

from collections.abc import Sequence

from rules.core.contract import ActionT
from rules.core.dice import Dice


def random_bot(seen: object, legal: Sequence[ActionT], dice: Dice) -> ActionT:
    return dice.pick("bot", legal)
