"""Checks across fields and rows, for tables and for saved states."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from rules.core.fields import Flaw
from rules.core.formula import FormulaError
from rules.desk.ids import GRADES
from rules.desk.impeachment import eligible
from rules.desk.state import State
from rules.desk.tables import Hand, Tables


def table_flaws(tables: Tables) -> Iterator[Flaw]:
    yield from _tuning_flaws(tables)
    yield from _deck_flaws(tables)
    yield from _council_flaws(tables)
    yield from _ending_flaws(tables)
    for hand_id, hand in tables.hands.items():
        if problem := _hand_problem(hand):
            yield Flaw(("hands", hand_id), problem)


def _hand_problem(hand: Hand) -> str | None:
    if hand.groups and (hand.min_files or hand.max_files):
        return "has both groups and a number of files; the groups already say how many"
    if not hand.groups and not hand.min_files:
        return "says nothing of its files; give it groups, such as [2, 2], or min_files"
    if hand.min_files and hand.max_files and hand.max_files < hand.min_files:
        return f"has max_files under min_files; make it {hand.min_files} or more"
    if hand.run and (hand.min_files or 0) > len(GRADES):
        return f"is a run of more files than there are grades; make min_files {len(GRADES)} or less"
    return None


def _tuning_flaws(tables: Tables) -> Iterator[Flaw]:
    rules = tables.rules
    ladders = {
        ("gauges", "rise"): rules.gauges.rise,
        ("combine", "long_hand"): rules.combine.long_hand,
        ("shop", "surcharge"): rules.shop.surcharge,
    }
    for path, steps in ladders.items():
        if any(lower.files >= upper.files for lower, upper in pairwise(steps)):
            yield Flaw(("rules", *path), "is out of order; list the steps by rising number of files")
    spans = {
        ("shop", "wares"): rules.shop.wares,
        ("council", "board_start"): rules.council.board_start,
        ("council", "director_start"): rules.council.director_start,
    }
    for path, (low, high) in spans.items():
        if low > high:
            yield Flaw(("rules", *path), f"runs backwards; write [{high}, {low}]")
    try:
        for number in range(1, rules.term.rounds + 1):
            rules.audit.quota(round=number)
    except FormulaError as error:
        yield Flaw(("rules", "audit", "quota"), str(error))


def _deck_flaws(tables: Tables) -> Iterator[Flaw]:
    for number, (phase_id, phase) in enumerate(tables.phases.items(), 1):
        if not any(phase.grades):
            yield Flaw(("phases", phase_id, "grades"), "is all zeros; give at least one grade a weight")
        if not any(number in row.phases and not row.story for row in tables.dilemmas.values()):
            yield Flaw(("phases", phase_id), f"has no cards; add {number} to the phases of some dilemma")
    for dilemma, row in tables.dilemmas.items():
        if max(row.phases) > len(tables.phases):
            problem = f"names phase {max(row.phases)}; use 1 to {len(tables.phases)}"
            yield Flaw(("dilemmas", dilemma, "phases"), problem)
    for axis in tables.axes:
        if not any(row.axis == axis for row in tables.incidents.values()):
            yield Flaw(("axes", axis), f'has no incident; add one with axis = "{axis}"')


def _council_flaws(tables: Tables) -> Iterator[Flaw]:
    punitive = [row.type == "punitive" for row in tables.protocols.values()]
    if all(punitive) or not any(punitive):
        yield Flaw(("protocols",), "needs at least one punitive protocol and one of another type")
    for faction, row in tables.factions.items():
        if row.seat == "director" and row.axis is None:
            yield Flaw(("factions", faction), "is a director with no axis; say which one they watch")
    directors = sum(row.seat == "director" for row in tables.factions.values())
    if directors < tables.rules.council.directors:
        yield Flaw(("rules", "council", "directors"), f"is more than the {directors} director factions")
    seats = len(tables.factions) - directors + tables.rules.council.directors
    if not 1 <= seats <= 15:
        yield Flaw(("factions",), f"seats {seats} members; the chamber holds 1 to 15")


def _ending_flaws(tables: Tables) -> Iterator[Flaw]:
    certain = {(row.cause, row.axis) for row in tables.endings.values() if row.when is None}
    for cause in ("impeachment", "term"):
        if (cause, None) not in certain:
            yield Flaw(("endings",), f'needs an ending with cause = "{cause}" and no axis or condition')
    for axis, row in tables.axes.items():
        if row.lethal and certain.isdisjoint({("collapse", axis), ("collapse", None)}):
            yield Flaw(
                ("endings",), f'needs an ending with cause = "collapse", axis = "{axis}" and no condition'
            )


def state_flaws(state: State) -> Iterator[Flaw]:
    run, tables, council = state.run, state.run.tables, state.run.council
    ledgers: dict[tuple[str, ...], tuple[Mapping[str, object], Mapping[str, object]]] = {
        ("run", "piles"): (run.piles, tables.axes),
        ("run", "gauges"): (run.gauges, tables.axes),
        ("run", "cleared"): (run.cleared, tables.axes),
        ("run", "tokens"): (run.tokens, tables.tokens),
        ("run", "justifications"): (run.justifications, tables.justifications),
        ("run", "council", "stances"): (council.stances, state.favour | council.unmasked),
        ("favour",): (state.favour, council.stances),
        ("past_favour",): (state.past_favour, council.stances),
    }
    for path, (ledger, wanted) in ledgers.items():
        if missing := [key for key in wanted if key not in ledger]:
            yield Flaw(path, f"has no entry for {', '.join(missing)}")
    if run.phase > len(tables.phases):
        yield Flaw(("run", "phase"), f"is {run.phase}, but there are {len(tables.phases)} phases")
    stage = council.after_defence if run.stage == "impeachment" else run.stage
    broken = (
        (run.stage == "over") != (run.ending is not None)
        or (stage in ("hearing", "tally") and not council.bills)
        or (stage == "tally" and not council.tally)
        or (run.stage == "impeachment" and len(eligible(run)) < tables.rules.impeachment.nominees)
    )
    if broken:
        yield Flaw(("run", "stage"), f'is "{run.stage}", which does not fit the rest of the save')
