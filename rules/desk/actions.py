"""Everything the Director can do."""

from typing import ClassVar, TypeAlias

from attrs import frozen

from rules.desk.ids import FactionId, File, HandId, JustificationId, ProtocolId, TokenId, WareId
from rules.desk.state import Side


@frozen
class Swipe:
    kind: ClassVar[str] = "swipe"
    side: Side


@frozen
class Hold:
    kind: ClassVar[str] = "hold"


@frozen
class Combine:
    """`token` is what files with no token of their own earn; without it, the scarcest."""

    kind: ClassVar[str] = "combine"
    hand: HandId
    files: tuple[File, ...]
    token: TokenId | None = None


@frozen
class CloseRound:
    kind: ClassVar[str] = "close_round"


@frozen
class Buy:
    kind: ClassVar[str] = "buy"
    ware: WareId
    file: File | None = None


@frozen
class Dispose:
    kind: ClassVar[str] = "dispose"
    file: File


@frozen
class Reroll:
    kind: ClassVar[str] = "reroll"


@frozen
class LeaveShop:
    kind: ClassVar[str] = "leave_shop"


@frozen
class PayToken:
    kind: ClassVar[str] = "pay_token"
    token: TokenId


@frozen
class PayJustification:
    kind: ClassVar[str] = "pay_justification"
    justification: JustificationId


@frozen
class Strike:
    kind: ClassVar[str] = "strike"
    bill: ProtocolId


@frozen
class Defer:
    kind: ClassVar[str] = "defer"
    bill: ProtocolId


@frozen
class Lift:
    kind: ClassVar[str] = "lift"
    protocol: ProtocolId


@frozen
class CutQuota:
    kind: ClassVar[str] = "cut_quota"


@frozen
class Unmask:
    kind: ClassVar[str] = "unmask"
    member: FactionId


@frozen
class Review:
    kind: ClassVar[str] = "review"
    member: FactionId


@frozen
class CallVote:
    kind: ClassVar[str] = "call_vote"


@frozen
class Flip:
    """Moves one vote in the count. Whose vote it was makes no difference."""

    kind: ClassVar[str] = "flip"
    away_from: ProtocolId
    bill: ProtocolId


@frozen
class Adjourn:
    kind: ClassVar[str] = "adjourn"


@frozen
class Nominate:
    kind: ClassVar[str] = "nominate"
    members: tuple[FactionId, ...]


MotionAction: TypeAlias = Strike | Defer | Lift | CutQuota | Unmask | Review | Flip
Action: TypeAlias = (
    Swipe
    | Hold
    | Combine
    | CloseRound
    | Buy
    | Dispose
    | Reroll
    | LeaveShop
    | PayToken
    | PayJustification
    | MotionAction
    | CallVote
    | Adjourn
    | Nominate
)
