"""What `fourseals sim desk` counts."""

from collections import Counter
from collections.abc import Sequence

from rules.core.contract import Event
from rules.desk.events import Audited, Bought, Combined, Enacted, FilesArrived, Impeached, IncidentBroke
from rules.desk.state import State


def approvals_signed(state: State) -> int:
    run = state.run
    return (run.round - 1) * run.tables.rules.term.approvals + run.signed


def tally(state: State, events: Sequence[Event], seat: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for event in events:
        match event:
            case Combined(hand=hand):
                counts[f"hands.{hand}"] += 1
            case Enacted(protocol):
                counts[f"protocols.{protocol}"] += 1
            case Bought(ware):
                counts[f"wares.{ware}"] += 1
            case Audited(passed=passed):
                counts.update(audits=1, failed_audits=int(not passed))
            case IncidentBroke() | Impeached():
                counts[event.kind] += 1
            case FilesArrived(on_desk=files) if files >= 10:
                counts["ten_files"] = 1
    return counts


def summarise(counts: Counter[str], games: int) -> dict[str, object]:
    def shares(group: str) -> dict[str, float]:
        rows = {key.partition(".")[2]: count for key, count in counts.items() if key.startswith(f"{group}.")}
        return {row: round(count / sum(rows.values()), 3) for row, count in sorted(rows.items())}

    return {
        "runs_reaching_ten_files": round(counts["ten_files"] / games, 3),
        "audits_failed": round(counts["failed_audits"] / max(1, counts["audits"]), 3),
        "incidents_per_run": round(counts["incident"] / games, 2),
        "impeachments_per_run": round(counts["impeached"] / games, 2),
        "hands": shares("hands"),
        "protocols": shares("protocols"),
        "wares": shares("wares"),
    }
