"""The simple players that the planner is measured against."""

from collections.abc import Sequence

from rules.core.contract import Bot
from rules.core.dice import Dice
from rules.desk import actions as act
from rules.desk import audit
from rules.desk.actions import Action
from rules.desk.bots.appraisal import build_worth, deed_worth
from rules.desk.bots.deduction import accusation, safest_committee
from rules.desk.bots.errands import answer_the_call
from rules.desk.bots.judge import rounds_left
from rules.desk.deeds import Relieve
from rules.desk.state import AssetWare, ConsumableWare, Run


def random_bot(run: Run, legal: Sequence[Action], dice: Dice) -> Action:
    return dice.pick("bot", legal)


def waiting_bot(files: int) -> Bot[Run, Action]:
    """Swipes toward the lower gauge, and plays its best hand of `files` or more (any, at full ink)."""

    def choose(run: Run, legal: Sequence[Action], dice: Dice) -> Action:
        if run.stage == "awakening":
            return answer_the_call(run, legal)
        if run.stage == "impeachment":
            return safest_committee(run, legal)
        if run.stage != "desk":
            return accusation(run, legal) or max(legal, key=lambda action: _errand_gain(run, action))
        least = 0 if run.ink >= run.law.ink_cap else files
        hands = [action for action in legal if isinstance(action, act.Combine) and len(action.files) >= least]
        if hands:
            return max(hands, key=lambda combine: _immediate_gain(run, combine))
        tools = [action for action in legal if isinstance(action, act.Use | act.Activate | act.Gild)]
        if tools and _tool_gain(run, tool := max(tools, key=lambda action: _tool_gain(run, action))) > 0:
            return tool
        card = run.card
        if card is None:
            return legal[0]
        swipes = [action for action in legal if isinstance(action, act.Swipe)]
        return min(swipes, key=lambda swipe: run.gauges[card.files(swipe.side)[0].axis])

    return choose


def _immediate_gain(run: Run, combine: act.Combine) -> tuple[int, float]:
    return run.tables.hands[combine.hand].score, sum(run.gauges[file.axis] for file in combine.files)


def _tool_gain(run: Run, action: act.Use | act.Activate | act.Gild) -> float:
    if isinstance(action, act.Gild):
        return run.gauges[action.file.axis] - run.gauges[action.axis]
    row = (
        run.tables.assets[action.asset]
        if isinstance(action, act.Activate)
        else run.tables.consumables[action.consumable]
    )
    gain = deed_worth(run.tables, row.effect) + deed_worth(run.tables, row.risk)
    return gain * (run.gauges[action.file.axis] / run.law.gauge_limit if action.file else 1)


def _errand_gain(run: Run, action: Action) -> float:
    """Buys the best asset it can, then relief, and pays the audit when it can; otherwise moves on."""
    tables, left = run.tables, rounds_left(run)
    match action:
        case act.Buy(AssetWare(asset)):
            return (
                build_worth(tables, (*run.assets, asset), left) - build_worth(tables, run.assets, left)
            ) * left
        case act.Buy(ConsumableWare(ware)) if isinstance(effect := tables.consumables[ware].effect, Relieve):
            return effect.amount * left / tables.rules.term.rounds
        case act.Use(file=None):
            return _tool_gain(run, action)
        case act.Lift():
            return tables.rules.audit.per_justification * 2
        case act.PayJustification() | act.PayToken() if 0 < audit.shortfall(run) <= _means(run):
            rules = tables.rules.audit
            return rules.per_token if isinstance(action, act.PayToken) else rules.per_justification
    return 0


def _means(run: Run) -> int:
    rules = run.tables.rules.audit
    whole = sum(map(int, run.justifications.values()))
    return sum(run.tokens.values()) * rules.per_token + whole * rules.per_justification
