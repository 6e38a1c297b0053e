"""What a shop ware can do. Each kind gives the sentence that says so; shop.py carries it out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypeAlias

from attrs import frozen

from rules.core.fields import Amount, Positive, Range
from rules.core.text import Message, message
from rules.desk.ids import AxisId, File

if TYPE_CHECKING:
    from rules.desk.tables import Tables


@frozen
class Relieve:
    kind: ClassVar[str] = "relieve"
    axis: AxisId
    amount: Amount

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.relieve", gauge=tables.axes[self.axis].gauge, amount=self.amount)


@frozen
class GainInk:
    kind: ClassVar[str] = "gain_ink"
    amount: Positive

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.gain_ink", amount=self.amount)


@frozen
class Court:
    kind: ClassVar[str] = "court"
    seat: Literal["board", "director"]
    amount: Amount

    def describe(self, tables: Tables) -> Message:
        return message(f"desk.effect.court_{self.seat}", amount=self.amount)


@frozen
class ChangeGrade:
    kind: ClassVar[str] = "change_grade"
    amount: Annotated[int, Range(-3, 3)]

    def changed(self, file: File) -> File:
        return File(file.axis, file.grade + self.amount)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.change_grade", amount=self.amount)


@frozen
class ChangeSeal:
    kind: ClassVar[str] = "change_seal"
    axis: AxisId

    def changed(self, file: File) -> File:
        return File(self.axis, file.grade)

    def describe(self, tables: Tables) -> Message:
        return message("desk.effect.change_seal", axis=tables.axes[self.axis].name)


FileService: TypeAlias = ChangeGrade | ChangeSeal
Service: TypeAlias = Relieve | GainInk | Court | FileService
