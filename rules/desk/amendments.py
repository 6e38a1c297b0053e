"""What a protocol can do. Each kind changes the law, and gives the sentence that says how."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, TypeAlias

from attrs import frozen

from rules.core.fields import Amount, Change, Range, Shift
from rules.core.text import Message, message
from rules.desk.ids import AxisId, Grade, HandId, TokenId

if TYPE_CHECKING:
    from rules.desk.law import Law
    from rules.desk.tables import Tables


@frozen
class BanHand:
    kind: ClassVar[str] = "ban_hand"
    hand: HandId

    def amend(self, law: Law) -> None:
        law.banned_hands.add(self.hand)

    def describe(self, tables: Tables) -> Message:
        name = tables.hands[self.hand].name
        others = [hand.name for hand in tables.hands.values() if self.hand in hand.contains]
        if len(others) == 1:
            return message("desk.effect.ban_two_hands", hand=name, other=others[0])
        return message("desk.effect.ban_hand_family" if others else "desk.effect.ban_hand", hand=name)


@frozen
class MoreFiles:
    kind: ClassVar[str] = "more_files"
    hand: HandId

    def amend(self, law: Law) -> None:
        law.longer_hands.add(self.hand)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.more_files", hand=tables.hands[self.hand].name)


@frozen
class FewerFiles:
    kind: ClassVar[str] = "fewer_files"

    def amend(self, law: Law) -> None:
        law.fewer_files = True

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.fewer_files")


@frozen
class BanAxis:
    kind: ClassVar[str] = "ban_axis"
    axis: AxisId

    def amend(self, law: Law) -> None:
        law.banned_axes.add(self.axis)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.ban_axis", axis=tables.axes[self.axis].name)


@frozen
class MinGrade:
    kind: ClassVar[str] = "min_grade"
    grade: Grade

    def amend(self, law: Law) -> None:
        law.min_grade = max(law.min_grade, self.grade)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.min_grade", grade=self.grade)


@frozen
class GaugeLimit:
    kind: ClassVar[str] = "gauge_limit"
    limit: Annotated[float, Range(1, 1_000)]

    def amend(self, law: Law) -> None:
        law.gauge_limit = min(law.gauge_limit, self.limit)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.gauge_limit", limit=self.limit)


@frozen
class JustificationChange:
    kind: ClassVar[str] = "justification_change"
    amount: Shift

    def amend(self, law: Law) -> None:
        law.justification_change += self.amount

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.justification_change", amount=self.amount)


@frozen
class SteeperRise:
    kind: ClassVar[str] = "steeper_rise"
    steps: Annotated[int, Range(1, 10)]

    def amend(self, law: Law) -> None:
        law.rise_steps += self.steps

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.steeper_rise", steps=self.steps)


@frozen
class ExtraRise:
    kind: ClassVar[str] = "extra_rise"
    axis: AxisId
    amount: Shift

    def amend(self, law: Law) -> None:
        law.extra_rise[self.axis] = law.extra_rise.get(self.axis, 0.0) + self.amount

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.extra_rise", gauge=tables.axes[self.axis].gauge, amount=self.amount)


@frozen
class PriceFactor:
    kind: ClassVar[str] = "price_factor"
    factor: Amount

    def amend(self, law: Law) -> None:
        law.price_factor *= self.factor

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.price_factor", factor=self.factor)


@frozen
class BlockToken:
    kind: ClassVar[str] = "block_token"
    token: TokenId

    def amend(self, law: Law) -> None:
        law.blocked_tokens.add(self.token)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.block_token", token=tables.tokens[self.token].name)


@frozen
class ShopSlots:
    kind: ClassVar[str] = "shop_slots"
    amount: Change

    def amend(self, law: Law) -> None:
        law.shop_slots += self.amount

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.shop_slots", amount=self.amount)


@frozen
class InkCap:
    kind: ClassVar[str] = "ink_cap"
    amount: Annotated[int, Range(-10, 10)]

    def amend(self, law: Law) -> None:
        law.ink_cap = max(1, law.ink_cap + self.amount)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.ink_cap", amount=self.amount)


@frozen
class HoldSlots:
    kind: ClassVar[str] = "hold_slots"
    amount: Change

    def amend(self, law: Law) -> None:
        law.hold_slots = max(0, law.hold_slots + self.amount)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.hold_slots", amount=self.amount)


Amendment: TypeAlias = (
    BanHand
    | MoreFiles
    | FewerFiles
    | BanAxis
    | MinGrade
    | GaugeLimit
    | JustificationChange
    | SteeperRise
    | ExtraRise
    | PriceFactor
    | BlockToken
    | ShopSlots
    | InkCap
    | HoldSlots
)
