"""A run of The Desk: what the Director knows (`Run`), and what is kept from them (`State`)."""

from typing import Annotated, Literal, TypeAlias

from attrs import define, field, frozen

from rules.core.dice import Dice
from rules.core.fields import Amount, Count, Positive, Shift, Size
from rules.desk.ids import (
    GRADES,
    AxisId,
    DilemmaId,
    EndingId,
    FactionId,
    File,
    JustificationId,
    PrecedentId,
    ProtocolId,
    StanceId,
    TokenId,
    WareId,
)
from rules.desk.law import Law, law_of
from rules.desk.tables import Tables

Side: TypeAlias = Literal["left", "right"]
Stage: TypeAlias = Literal["desk", "shop", "hearing", "tally", "impeachment", "over"]
Pile: TypeAlias = tuple[Count, Count, Count, Count]

SIDES: tuple[Side, Side] = ("left", "right")
EMPTY_PILE: Pile = (0, 0, 0, 0)


@frozen
class Setup:
    """Every run starts on the same terms, so there is nothing to choose."""


@frozen
class Card:
    """A dilemma as dealt, with the files each choice brings."""

    dilemma: DilemmaId
    left: Annotated[tuple[File, ...], Size(1)]
    right: Annotated[tuple[File, ...], Size(1)]
    was_held: bool = False

    def files(self, side: Side) -> tuple[File, ...]:
        return self.left if side == "left" else self.right


@frozen
class Shop:
    wares: tuple[WareId, ...] = ()
    sold: tuple[WareId, ...] = ()
    rerolls: Count = 0
    disposals: Count = 0


@frozen
class Minute:
    """One council's entry in the vote record. Bills run from mild to harsh."""

    round: Positive
    bills: tuple[ProtocolId, ...]
    votes: dict[FactionId, ProtocolId]


@frozen
class Council:
    # Every seat in order, with the stance it shows.
    stances: dict[FactionId, StanceId]
    bills: tuple[ProtocolId, ...] = ()
    deferred: tuple[ProtocolId, ...] = ()
    # The count as it stands, flipped votes included.
    tally: dict[FactionId, ProtocolId] = field(factory=dict)
    record: tuple[Minute, ...] = ()
    unmasked: dict[FactionId, Shift] = field(factory=dict)
    dossiers: dict[FactionId, tuple[Shift, ...]] = field(factory=dict)
    served: tuple[FactionId, ...] = ()
    # Where play goes after a won defence.
    after_defence: Literal["hearing", "tally", "next_round"] = "next_round"


@define(kw_only=True, slots=False)
class Run:
    """The player's observation. Only its dicts are changed in place, which keeps `copy` cheap."""

    tables: Tables = field(eq=False, repr=False)
    stage: Stage
    round: Positive
    phase: Positive
    # Approvals signed this round. The latest one's rise is settled at the next signature.
    signed: Count
    piles: dict[AxisId, Pile]
    gauges: dict[AxisId, Amount]
    ink: Count
    tokens: dict[TokenId, Count]
    justifications: dict[JustificationId, Amount]
    merit: Count
    paid: Count
    quota_cut: Count
    cleared: dict[AxisId, Count]
    incidents: tuple[AxisId, ...]
    card: Card | None = None
    held: tuple[Card, ...]
    bundle: tuple[File, ...]
    seen: tuple[DilemmaId, ...]
    precedents: tuple[PrecedentId, ...]
    protocols: tuple[ProtocolId, ...]
    punishments: tuple[ProtocolId, ...]
    shop: Shop
    council: Council
    ending: EndingId | None = None

    def copy(self) -> "Run":
        twin = object.__new__(Run)
        twin.__dict__.update(self.__dict__)
        twin.piles = self.piles.copy()
        twin.gauges = self.gauges.copy()
        twin.tokens = self.tokens.copy()
        twin.justifications = self.justifications.copy()
        twin.cleared = self.cleared.copy()
        return twin

    @property
    def law(self) -> Law:
        return law_of(self.tables, self.protocols + self.punishments)

    @property
    def file_count(self) -> int:
        return sum(map(sum, self.piles.values()))

    def count(self, file: File) -> int:
        return (
            self.piles[file.axis][file.grade - 1] if file.axis in self.piles and file.grade in GRADES else 0
        )

    def distinct_files(self) -> list[File]:
        return [File(axis, grade) for axis, pile in self.piles.items() for grade in GRADES if pile[grade - 1]]

    def stack(self, file: File, change: int) -> None:
        counts = list(self.piles[file.axis])
        counts[file.grade - 1] += change
        self.piles[file.axis] = (counts[0], counts[1], counts[2], counts[3])


@define
class State:
    run: Run
    dice: Dice
    favour: dict[FactionId, Shift]
    # Each member's favour as every earlier council closed.
    past_favour: dict[FactionId, tuple[Shift, ...]]

    def copy(self) -> "State":
        return State(self.run.copy(), self.dice.copy(), self.favour.copy(), self.past_favour.copy())
