"""References to the Desk's rows, which the loaders check in content, saves and actions alike."""

from typing import Annotated, TypeAlias

from attrs import frozen

from rules.core.fields import Range, Ref

GRADES = (1, 2, 3, 4)
TOP_GRADE = GRADES[-1]

Grade: TypeAlias = Annotated[int, Range(1, TOP_GRADE)]
AxisId: TypeAlias = Annotated[str, Ref("desk.axes")]
DepartmentId: TypeAlias = Annotated[str, Ref("desk.departments")]
DilemmaId: TypeAlias = Annotated[str, Ref("desk.dilemmas")]
EndingId: TypeAlias = Annotated[str, Ref("desk.endings")]
FactionId: TypeAlias = Annotated[str, Ref("desk.factions")]
HandId: TypeAlias = Annotated[str, Ref("desk.hands")]
JustificationId: TypeAlias = Annotated[str, Ref("desk.justifications")]
PrecedentId: TypeAlias = Annotated[str, Ref("desk.precedents")]
ProtocolId: TypeAlias = Annotated[str, Ref("desk.protocols")]
StanceId: TypeAlias = Annotated[str, Ref("desk.stances")]
TokenId: TypeAlias = Annotated[str, Ref("desk.tokens")]
WareId: TypeAlias = Annotated[str, Ref("desk.wares")]


@frozen(order=True, cache_hash=True)
class File:
    axis: AxisId
    grade: Grade
