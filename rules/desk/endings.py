"""Choosing the ending."""

from rules.core.contract import Outcome
from rules.desk.events import Ended
from rules.desk.state import Run

DIRECTOR, FATE = 0, 1


def end(run: Run, cause: str, axis: str | None = None) -> Ended:
    tables = run.tables
    facts = {
        "files": run.file_count,
        "highest_gauge": max((run.gauges[a] for a, row in tables.axes.items() if row.lethal), default=0.0),
        "round": run.round,
        "punishments": len(run.punishments),
    }
    fitting = [
        ending
        for ending, row in tables.endings.items()
        if row.cause == cause and row.axis in (None, axis) and (row.when is None or row.when(**facts))
    ]
    run.ending = max(fitting, key=lambda ending: tables.endings[ending].rank)
    run.stage, run.card = "over", None
    return Ended(run.ending)


def outcome_of(run: Run) -> Outcome | None:
    if run.ending is None:
        return None
    return Outcome(run.ending, DIRECTOR if run.tables.endings[run.ending].cause == "term" else FATE)
