"""A bot that looks ahead, on imagined copies of the run, and keeps the line it judges best."""

from collections.abc import Sequence
from math import ceil, exp

from rules.core.dice import Dice
from rules.desk import actions as act
from rules.desk import approvals, audit, council, deck, favour, gauges, hands, offers, play
from rules.desk.actions import Action
from rules.desk.services import Court
from rules.desk.state import SIDES, Run, State

_LOST = -1e9


def planner(run: Run, legal: Sequence[Action], dice: Dice) -> Action:
    if len(legal) == 1 or run.stage == "impeachment":
        return legal[0]
    state = play.imagine(run, dice.between("bot", 0, 2**31))
    if run.stage == "desk":
        return _plan_desk(state, legal)
    return _plan_shop(state, legal) if run.stage == "shop" else _plan_council(state, legal)


def _danger(run: Run, axis: str, gauge: float, files: int) -> float:
    """The cost of one axis, growing ever faster with where its gauge is heading."""
    weights, law, rules = run.tables.bots.planner, run.law, run.tables.rules
    heading = gauge + law.rise(axis, files) * weights.horizon
    if axis not in run.incidents and files >= rules.incidents.files - 2:
        heading += weights.crowding * rules.incidents.gauge * min(2, files + 3 - rules.incidents.files)
    if run.tables.axes[axis].lethal:
        lead, scale, weight = heading - law.gauge_limit, weights.gauge_scale, 1.0
    else:
        lead, scale, weight = heading - rules.gauges.limit, weights.risk_scale, weights.risk_weight
    return 100 * weight * exp(min(50.0, lead / scale)) + weights.file * files


class _Judge:
    """Scores desks that differ only in their piles, gauges, ink and merit."""

    def __init__(self, run: Run) -> None:
        self._weights = run.tables.bots.planner
        self._quota = audit.quota(run)
        self._dangers: dict[tuple[str, float, int, bool], float] = {}

    def _danger(self, run: Run, axis: str, gauge: float, files: int) -> float:
        key = (axis, gauge, files, axis in run.incidents)
        if key not in self._dangers:
            self._dangers[key] = _danger(run, axis, gauge, files)
        return self._dangers[key]

    def standing(self, run: Run) -> float:
        weights = self._weights
        return (
            weights.ink * run.ink
            + weights.merit * min(run.merit, self._quota)
            + weights.justification * sum(run.justifications.values())
            - sum(self._danger(run, axis, run.gauges[axis], sum(pile)) for axis, pile in run.piles.items())
        )

    def gain(self, run: Run, combine: act.Combine) -> tuple[float, int]:
        """What a combine would add to `standing`, and its ink."""
        weights, per_file = self._weights, run.tables.rules.gauges.per_file
        taken: dict[str, int] = {}
        for file in combine.files:
            taken[file.axis] = taken.get(file.axis, 0) + 1
        ink = hands.ink_cost(run.law, combine.hand, len(combine.files))
        score = run.tables.hands[combine.hand].score
        gain = weights.merit * min(score, max(0, self._quota - run.merit)) - weights.ink * ink
        for axis, count in taken.items():
            gauge, files = run.gauges[axis], sum(run.piles[axis])
            gain += self._danger(run, axis, gauge, files)
            gain -= self._danger(run, axis, gauge - count * per_file, files - count)
        return gain, ink

    def outlook(self, run: Run) -> float:
        """`standing`, plus the best hand on the desk, worth less for each approval its ink must wait."""
        if run.ending:
            return _LOST
        refill = max(1, run.tables.rules.ink.per_approval)
        best = 0.0
        for offer in offers.offers(run):
            gain, ink = self.gain(run, offer)
            best = max(best, gain * self._weights.prospect ** (1 + max(0, ceil((ink - run.ink) / refill))))
        return self.standing(run) + best


def _after(state: State, action: Action) -> State:
    future = state.copy()
    play.apply(future, action)
    return future


def _plan_desk(state: State, legal: Sequence[Action]) -> Action:
    run, judge = state.run, _Judge(state.run)
    combines = [action for action in legal if isinstance(action, act.Combine)]
    combines.sort(key=lambda combine: -judge.gain(run, combine)[0])
    score, move = _best_signature(state, judge)
    if run.card and act.Hold() in legal and _worth_holding(run):
        move = act.Hold()
    for combine in combines[: run.tables.bots.planner.breadth]:
        combined, _ = _best_signature(_after(state, combine), judge)
        if combined > score:
            score, move = combined, combine
    return move


def _best_signature(state: State, judge: _Judge) -> tuple[float, Action]:
    card = state.run.card
    if card is None:
        return judge.outlook(_after(state, act.CloseRound()).run), act.CloseRound()
    lines = []
    for swipe in map(act.Swipe, SIDES):
        future = state.copy()
        list(approvals.sign(future, swipe, card))
        lines.append((judge.outlook(future.run), swipe))
    return max(lines, key=lambda line: line[0])


def _worth_holding(run: Run) -> bool:
    """Put off a card that is heavy either way until the bundle has been dealt with."""
    heavy = run.card is not None and min(len(run.card.left), len(run.card.right)) > 1
    return heavy and approvals.bundle_in(run) is not None and deck.approvals_left(run) > 2


def _purse(run: Run) -> float:
    """Tokens, less the cost of the audit: paid in tokens or failed, whichever is cheaper."""
    weights, rules = run.tables.bots.planner, run.tables.rules.audit
    tokens = sum(run.tokens.values())
    spare = sum(map(int, run.justifications.values())) * rules.per_justification
    owed = ceil(max(0, audit.shortfall(run) - spare) / max(1, rules.per_token))
    fine = min(weights.punishment, owed * weights.token) if owed <= tokens else weights.punishment
    return weights.token * tokens - fine


def _plan_shop(state: State, legal: Sequence[Action]) -> Action:
    run, judge = state.run, _Judge(state.run)
    weights = run.tables.bots.planner

    def worth(action: Action) -> float:
        if isinstance(action, act.LeaveShop):
            return judge.outlook(run) + _purse(run)
        future = _after(state, action)
        if isinstance(action, act.Reroll):
            # Judged blind: the imagined stock says nothing of the real one.
            return judge.outlook(run) + _purse(future.run) + weights.reroll
        courted = 0.0
        if isinstance(action, act.Buy) and isinstance(run.tables.wares[action.ware].effect, Court):
            courted = _goodwill(run, {m: future.favour[m] - state.favour[m] for m in state.favour})
        return judge.outlook(future.run) + _purse(future.run) + courted

    purchases = [action for action in legal if not isinstance(action, act.Reroll)]
    best = max(purchases, key=worth)
    return max(legal, key=worth) if isinstance(best, act.LeaveShop) else best


def _goodwill(run: Run, changes: dict[str, float]) -> float:
    """Favour matters as impeachment nears."""
    nearness = (1 + len(favour.seeming_hostile(run))) / run.tables.rules.impeachment.hostile
    pressure = gauges.risk(run) / run.tables.rules.gauges.limit
    return run.tables.bots.planner.favour * (nearness + pressure) * sum(changes.values())


def _burden(run: Run) -> float:
    """The severity that the next round can expect."""
    protocols = run.tables.protocols
    deferred = sum(protocols[bill].severity for bill in run.council.deferred) / run.tables.rules.council.bills
    if not run.council.tally:
        odds = {bill: votes**3 for bill, votes in council.expected_votes(run).items()}
        return deferred + sum(protocols[bill].severity * odd for bill, odd in odds.items()) / sum(
            odds.values()
        )
    flips = int(run.justifications[run.tables.motions.flip.justification])
    votes, leader = council.counted_votes(run), council.leading_bill(run)
    # A flip still to come counts for a little less than one already made.
    within_reach = [
        protocols[bill].severity + 0.01 * (votes[leader] - count + 1)
        for bill, count in votes.items()
        if count + flips > votes[leader] - flips
    ]
    return deferred + min([protocols[leader].severity, *within_reach])


def _plan_council(state: State, legal: Sequence[Action]) -> Action:
    run, weights = state.run, state.run.tables.bots.planner

    def worth(future: State) -> float:
        after = future.run
        changes = {member: future.favour[member] - state.favour[member] for member in state.favour}
        score = (
            _purse(after) - weights.punishment * len(after.punishments) - weights.severity * _burden(after)
        )
        return score + _goodwill(run, changes) + (_LOST if after.stage != run.stage else 0.0)

    errands = [action for action in legal[1:] if not isinstance(action, act.Unmask | act.Review)]
    scores = {action: worth(_after(state, action)) for action in errands}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is not None and scores[best] > worth(state) + 1e-6:
        return best
    payments = [action for action in errands if isinstance(action, act.PayToken | act.PayJustification)]
    if run.stage == "tally" and audit.shortfall(run) and _can_pass(run) and payments:
        return max(payments, key=scores.__getitem__)
    return legal[0]


def _can_pass(run: Run) -> bool:
    weights = run.tables.bots.planner
    return weights.token * sum(run.tokens.values()) - _purse(run) < weights.punishment
