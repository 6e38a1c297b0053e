"""The contract's operations. Each action is vetted against the observation alone, then played."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, Generic, TypeVar

from attrs import frozen

from rules.core.contract import Event, InvalidMove, Outcome, Refusal
from rules.core.dice import Dice
from rules.desk import actions as act
from rules.desk import approvals, audit, council, endings, favour, hands, impeachment, motions, offers, shop
from rules.desk.actions import Action
from rules.desk.state import SIDES, Run, Stage, State

A = TypeVar("A")
V = TypeVar("V")


@frozen
class Rule(Generic[A, V]):
    """`vet` refuses or returns its findings, which are both the forecast and what `play` works from."""

    stages: tuple[Stage, ...]
    vet: Callable[[Run, A], V]
    play: Callable[[State, A, V], Iterator[Event]]


def _always(run: Run, action: object) -> None:
    """The stage is the only condition."""


_SITTING: tuple[Stage, ...] = ("hearing", "tally")
_MOTIONS = (act.Strike, act.Defer, act.Lift, act.CutQuota, act.Unmask, act.Review, act.Flip)
_RULES: dict[type, Rule[Any, Any]] = {
    act.Swipe: Rule(("desk",), approvals.vet_swipe, approvals.play_swipe),
    act.Hold: Rule(("desk",), approvals.vet_hold, approvals.play_hold),
    act.Combine: Rule(("desk",), hands.vet_combine, hands.play_combine),
    act.CloseRound: Rule(("desk",), approvals.vet_close, approvals.play_close),
    act.Buy: Rule(("shop",), shop.vet_buy, shop.play_buy),
    act.Dispose: Rule(("shop",), shop.vet_dispose, shop.play_dispose),
    act.Reroll: Rule(("shop",), shop.vet_reroll, shop.play_reroll),
    act.LeaveShop: Rule(("shop",), _always, council.play_leave_shop),
    act.PayToken: Rule(_SITTING, audit.vet_pay_token, audit.play_pay_token),
    act.PayJustification: Rule(_SITTING, motions.vet_pay_justification, motions.play_pay_justification),
    **dict.fromkeys(_MOTIONS, Rule(_SITTING, motions.vet_motion, motions.play_motion)),
    act.CallVote: Rule(("hearing",), _always, council.play_call_vote),
    act.Adjourn: Rule(("tally",), _always, council.play_adjourn),
    act.Nominate: Rule(("impeachment",), impeachment.vet_nominate, impeachment.play_nominate),
}


def _vet(run: Run, action: Action) -> object:
    rule = _RULES[type(action)]
    if run.stage not in rule.stages:
        raise InvalidMove(f"desk.not_now.{run.stage}")
    return rule.vet(run, action)


def _is_legal(run: Run, action: Action) -> bool:
    try:
        _vet(run, action)
    except InvalidMove:
        return False
    return True


def to_move(state: State) -> int:
    return endings.DIRECTOR


def actions(state: State) -> list[Action]:
    run = state.run
    if run.stage == "desk":
        moves: list[Action] = [*map(act.Swipe, SIDES), act.Hold()] if run.card else [act.CloseRound()]
        return [*(move for move in moves if _is_legal(run, move)), *offers.affordable(run)]
    if run.stage == "impeachment":
        size = run.tables.rules.impeachment.nominees
        friends_first = sorted(impeachment.eligible(run), key=lambda member: -favour.estimate(run, member))
        return [act.Nominate(members) for members in combinations(friends_first, size)]
    return [move for move in _candidates(run) if _is_legal(run, move)]


def _candidates(run: Run) -> Iterator[Action]:
    if run.stage == "shop":
        files = run.distinct_files()
        yield act.LeaveShop()
        for ware in run.shop.wares:
            yield from (
                (act.Buy(ware, file) for file in files) if shop.needs_file(run, ware) else [act.Buy(ware)]
            )
        yield from map(act.Dispose, files)
        yield act.Reroll()
    elif run.stage in _SITTING:
        yield from (act.CallVote(), act.Adjourn())
        yield from map(act.PayToken, run.tokens)
        yield from map(act.PayJustification, run.justifications)
        yield from motions.possible_motions(run)


def preview(state: State, action: Action) -> object:
    run = state.run
    try:
        findings = _vet(run, action)
    except InvalidMove as refused:
        return Refusal(refused.reason)
    if isinstance(action, act.Swipe) and run.card:
        return approvals.forecast_swipe(run, action, run.card)
    return findings


def apply(state: State, action: Action) -> list[Event]:
    findings = _vet(state.run, action)
    return list(_RULES[type(action)].play(state, action, findings))


def observe(state: State, player: int) -> Run:
    return state.run.copy()


def imagine(run: Run, seed: int) -> State:
    dice, council_seen = Dice(seed), run.council
    guessed: dict[str, float] = {}
    past = {}
    for member, stance in council_seen.stances.items():
        low, high = favour.stance_span(run.tables, stance)
        guessed[member] = council_seen.unmasked.get(member, low + dice.fraction("imagine") * (high - low))
        known = council_seen.dossiers.get(member, ())
        past[member] = known + (guessed[member],) * (run.round - 1 - len(known))
    return State(run.copy(), dice, guessed, past)


def outcome(state: State) -> Outcome | None:
    return endings.outcome_of(state.run)
