"""The simple players that the planner is measured against."""

from collections.abc import Sequence

from rules.core.contract import Bot
from rules.core.dice import Dice
from rules.desk import audit
from rules.desk.actions import Action, Buy, Combine, Dispose, PayJustification, PayToken, Swipe
from rules.desk.services import Relieve
from rules.desk.state import Run


def random_bot(run: Run, legal: Sequence[Action], dice: Dice) -> Action:
    return dice.pick("bot", legal)


def waiting_bot(files: int) -> Bot[Run, Action]:
    """Swipes toward the lower gauge, and plays its best hand of `files` or more (any, at full ink)."""

    def choose(run: Run, legal: Sequence[Action], dice: Dice) -> Action:
        if run.stage != "desk":
            return _best_errand(run, legal)
        least = 0 if run.ink >= run.law.ink_cap else files
        hands = [action for action in legal if isinstance(action, Combine) and len(action.files) >= least]
        if hands:
            return max(hands, key=lambda combine: _immediate_gain(run, combine))
        card = run.card
        if card is None:
            return legal[0]
        swipes = [action for action in legal if isinstance(action, Swipe)]
        return min(swipes, key=lambda swipe: run.gauges[card.files(swipe.side)[0].axis])

    return choose


def _immediate_gain(run: Run, combine: Combine) -> tuple[int, float]:
    return run.tables.hands[combine.hand].score, sum(run.gauges[file.axis] for file in combine.files)


def _best_errand(run: Run, legal: Sequence[Action]) -> Action:
    """Eases the highest gauge and pays the audit when it can; otherwise moves on."""
    rules = run.tables.rules.audit
    purse = sum(run.tokens.values()) * rules.per_token
    purse += sum(map(int, run.justifications.values())) * rules.per_justification

    def gain(action: Action) -> float:
        match action:
            case Buy(ware) if isinstance(effect := run.tables.wares[ware].effect, Relieve):
                return run.gauges[effect.axis] * effect.amount
            case Dispose(file):
                return run.gauges[file.axis]
            case PayJustification() if 0 < audit.shortfall(run) <= purse:
                return rules.per_justification
            case PayToken() if 0 < audit.shortfall(run) <= purse:
                return rules.per_token
        return 0

    return max(legal, key=gain)
