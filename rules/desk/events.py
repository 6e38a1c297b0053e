"""Everything that can happen in a run, in the order a View should show it."""

from typing import ClassVar, Literal

from attrs import frozen

from rules.core.contract import Event
from rules.desk.ids import File
from rules.desk.state import Side


@frozen
class Reveal(Event):
    reveals: ClassVar[bool] = True


@frozen
class Signed(Reveal):
    kind: ClassVar[str] = "signed"
    dilemma: str
    side: Side


@frozen
class Held(Event):
    kind: ClassVar[str] = "held"
    dilemma: str


@frozen
class Dealt(Reveal):
    kind: ClassVar[str] = "dealt"
    dilemma: str


@frozen
class GaugesRose(Event):
    kind: ClassVar[str] = "gauges_rose"
    amounts: dict[str, float]


@frozen
class FilesArrived(Event):
    kind: ClassVar[str] = "files_arrived"
    files: tuple[File, ...]
    source: Literal["choice", "bundle", "shop"]
    on_desk: int


@frozen
class FileRemoved(Event):
    kind: ClassVar[str] = "file_removed"
    file: File


@frozen
class IncidentBroke(Reveal):
    kind: ClassVar[str] = "incident"
    incident: str
    axis: str
    gauge: float


@frozen
class PrecedentSet(Event):
    kind: ClassVar[str] = "precedent_set"
    precedent: str


@frozen
class PhaseBegan(Event):
    kind: ClassVar[str] = "phase_began"
    phase: int


@frozen
class Combined(Event):
    kind: ClassVar[str] = "combined"
    hand: str
    files: tuple[File, ...]
    merit: int
    justification: str
    justifications: float
    tokens: dict[str, int]


@frozen
class ShopStocked(Reveal):
    kind: ClassVar[str] = "shop_stocked"
    wares: tuple[str, ...]


@frozen
class Bought(Event):
    kind: ClassVar[str] = "bought"
    ware: str


@frozen
class BillsTabled(Reveal):
    kind: ClassVar[str] = "bills_tabled"
    bills: tuple[str, ...]


@frozen
class Paid(Event):
    kind: ClassVar[str] = "paid"
    merit: int


@frozen
class MotionCarried(Event):
    kind: ClassVar[str] = "motion_carried"
    motion: str


@frozen
class FavourShifted(Reveal):
    """A reveal even when no stance changes, since that too says something of the hidden favour."""

    kind: ClassVar[str] = "favour_shifted"
    new_stances: dict[str, str]


@frozen
class FavourRevealed(Reveal):
    kind: ClassVar[str] = "favour_revealed"
    member: str
    favour: tuple[float, ...]


@frozen
class VotesCast(Reveal):
    kind: ClassVar[str] = "votes_cast"
    votes: dict[str, str]


@frozen
class Enacted(Event):
    kind: ClassVar[str] = "enacted"
    protocol: str


@frozen
class Audited(Reveal):
    kind: ClassVar[str] = "audited"
    merit: int
    quota: int
    passed: bool
    punishment: str | None
    pardon: str | None


@frozen
class Impeached(Reveal):
    kind: ClassVar[str] = "impeached"


@frozen
class Defended(Reveal):
    kind: ClassVar[str] = "defended"
    members: tuple[str, ...]
    won: bool


@frozen
class RoundBegan(Reveal):
    kind: ClassVar[str] = "round_began"
    round: int


@frozen
class Ended(Reveal):
    kind: ClassVar[str] = "ended"
    ending: str
