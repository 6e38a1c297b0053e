"""The rows of content/desk/."""

from typing import Annotated, Literal

from attrs import field, frozen

from rules.core.fields import (
    Amount,
    Change,
    Colour,
    Count,
    Picture,
    Positive,
    Probability,
    Range,
    Shift,
    Size,
    Variables,
)
from rules.core.formula import Formula
from rules.core.text import Text
from rules.desk.amendments import Amendment
from rules.desk.ids import AxisId, DepartmentId, FactionId, HandId, JustificationId, PrecedentId, TokenId
from rules.desk.services import Service
from rules.desk.tuning import BotTuning, Tuning


@frozen
class Axis:
    name: Text
    gauge: Text
    about: Text
    colour: Colour
    icon: Picture
    seal: Picture
    justification: JustificationId
    # A full gauge ends the run. An axis that is not lethal feeds the council's `risk` instead.
    lethal: bool
    # Without a token of its own, the player chooses which one its files earn.
    token: TokenId | None = None


@frozen
class Token:
    name: Text
    picture: Picture
    start: Count


@frozen
class Justification:
    name: Text
    picture: Picture
    favour: dict[FactionId, Shift] = field(factory=dict)


@frozen
class Hand:
    name: Text
    rank: Change
    score: Count
    justification: Amount
    ink: Count
    # Either `groups` of equal grade, each of a different grade, or a number of files.
    groups: Annotated[tuple[Annotated[int, Range(1, 20)], ...], Size(0, 4)] = ()
    min_files: Positive | None = None
    max_files: Positive | None = None
    same_axis: bool = False
    run: bool = False
    always_mixed: bool = False
    top_grade_bonus: Amount = 1.0
    # A ban on any of these bans this hand too.
    contains: tuple[HandId, ...] = ()


@frozen
class Phase:
    name: Text
    text: Text
    tags: Count
    by_round: Positive
    second_file: Probability
    grades: tuple[Amount, Amount, Amount, Amount]
    protocols: Annotated[int, Range(0, 4)]


@frozen
class Named:
    name: Text


@frozen
class Choice:
    axis: AxisId
    label: Text
    precedent: PrecedentId | None = None


@frozen
class Snippet:
    title: Text
    text: Text
    stamp: Text
    picture: Picture
    human: bool = field(default=False, kw_only=True)


@frozen
class Dilemma(Snippet):
    phases: Annotated[tuple[Positive, ...], Size(1)]
    department: DepartmentId
    left: Choice
    right: Choice
    # Its place in the story. Story cards are dealt in order, and once.
    story: Positive | None = None


@frozen
class Incident(Snippet):
    axis: AxisId


@frozen
class Ending(Snippet):
    cause: Literal["collapse", "impeachment", "term"]
    axis: AxisId | None = None
    # Of the endings that fit, the highest rank is the one reached.
    rank: Change = 0
    when: Annotated[Formula, Variables(("files", "highest_gauge", "round", "punishments"))] | None = None


@frozen
class Precedent:
    name: Text
    text: Text


@frozen
class Protocol:
    name: Text
    text: Text
    picture: Picture
    type: Literal["hand", "rate", "punitive"]
    effect: Amendment
    severity: Shift = 0.0
    sponsors: tuple[FactionId, ...] = ()


@frozen
class Ware:
    name: Text
    picture: Picture
    token: TokenId
    price: Count
    effect: Service


@frozen
class Faction:
    name: Text
    member: Text
    creed: Text
    picture: Picture
    seat: Literal["board", "director"]
    axis: AxisId | None = None


@frozen
class Stance:
    name: Text
    colour: Colour
    # The highest favour that shows as this stance.
    up_to: Shift
    hostile: bool = False


@frozen
class Motion:
    name: Text
    justification: JustificationId


@frozen
class Motions:
    """What justifications buy. Each field is named after its action's kind."""

    strike: Motion
    defer: Motion
    lift: Motion
    cut_quota: Motion
    unmask: Motion
    review: Motion
    flip: Motion

    def of(self, kind: str) -> Motion:
        motion: Motion = getattr(self, kind)
        return motion


# Compared by identity, so that what is derived from tables can be cached against them.
@frozen(eq=False)
class Tables:
    rules: Tuning
    bots: BotTuning
    axes: Annotated[dict[str, Axis], Size(4, 4)]
    tokens: Annotated[dict[str, Token], Size(1, 3)]
    justifications: Annotated[dict[str, Justification], Size(1)]
    hands: Annotated[dict[str, Hand], Size(1)]
    phases: Annotated[dict[str, Phase], Size(1)]
    departments: dict[str, Named]
    dilemmas: Annotated[dict[str, Dilemma], Size(1)]
    incidents: dict[str, Incident]
    precedents: dict[str, Precedent]
    protocols: dict[str, Protocol]
    wares: dict[str, Ware]
    factions: dict[str, Faction]
    stances: Annotated[dict[str, Stance], Size(1)]
    motions: Motions
    endings: dict[str, Ending]

    def phase(self, number: int) -> Phase:
        """Phases count from 1, in the order they are written."""
        return list(self.phases.values())[number - 1]
