"""The combine evaluator: which hands some files make, what a hand costs and what it earns."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import frozen

from rules.core.contract import Event, InvalidMove
from rules.desk import gauges
from rules.desk.actions import Combine
from rules.desk.events import Combined
from rules.desk.ids import TOP_GRADE, File
from rules.desk.law import Law
from rules.desk.state import Run, State
from rules.desk.tuning import value_at


@frozen
class Reward:
    ink: int
    merit: int
    justification: str
    # What is kept once the cap has taken its share.
    justifications: float
    tokens: dict[str, int]
    # The token that was open to choice, if any was.
    chosen_token: str | None


def hands_made(law: Law, files: Sequence[File]) -> list[str]:
    """The playable hands that exactly these files make, by score and then by rank."""
    if not all(map(law.allows, files)):
        return []
    return [hand for hand, shapes in law.shapes.items() if any(shape.fits(files) for shape in shapes)]


def ink_cost(law: Law, hand: str, size: int) -> int:
    ink = law.tables.rules.ink
    if not ink.enabled:
        return 0
    extra = max(0, size - law.shapes[hand][0].min_files)
    return min(law.ink_cap, law.tables.hands[hand].ink + extra * ink.per_extra_file)


def justification_earned(law: Law, hand_id: str, files: Sequence[File]) -> tuple[str, float]:
    tables = law.tables
    hand, rules = tables.hands[hand_id], tables.rules.combine
    amount = hand.justification
    if len(files) > law.shapes[hand_id][0].min_files:
        amount = max(amount, value_at(rules.long_hand, len(files)))
    if any(file.grade == TOP_GRADE for file in files):
        amount += hand.top_grade_bonus
    typed = not hand.always_mixed and len({file.axis for file in files}) == 1
    kind = tables.axes[files[0].axis].justification if typed else rules.mixed
    return kind, max(0.0, amount + law.justification_change)


def token_choices(run: Run) -> list[str]:
    blocked = run.law.blocked_tokens
    return [token for token in run.tokens if token not in blocked]


def reward_of(run: Run, combine: Combine) -> Reward:
    tables, law = run.tables, run.law
    rules = tables.rules.combine
    chosen = None
    tokens: dict[str, int] = {}
    for file in combine.files:
        token = tables.axes[file.axis].token
        if token is None:
            chosen = (
                chosen or combine.token or min(token_choices(run), key=run.tokens.__getitem__, default=None)
            )
            token = chosen
        if token is not None and token not in law.blocked_tokens:
            tokens[token] = tokens.get(token, 0) + rules.tokens_per_file
    kind, amount = justification_earned(law, combine.hand, combine.files)
    room = max(0.0, rules.justification_cap - sum(run.justifications.values()))
    ink = ink_cost(law, combine.hand, len(combine.files))
    return Reward(ink, tables.hands[combine.hand].score, kind, min(amount, room), tokens, chosen)


def vet_files(run: Run, files: Sequence[File]) -> None:
    law = run.law
    for file, wanted in Counter(files).items():
        if run.count(file) < wanted:
            raise InvalidMove("desk.refuse.no_such_file")
        if file.axis in law.banned_axes:
            raise InvalidMove("desk.refuse.axis_banned", axis=run.tables.axes[file.axis].name)
        if file.grade < law.min_grade:
            raise InvalidMove("desk.refuse.grade_banned", grade=law.min_grade)


def vet_combine(run: Run, combine: Combine) -> Reward:
    law = run.law
    if combine.hand not in run.tables.hands:
        raise InvalidMove("desk.refuse.unknown", id=combine.hand)
    name = run.tables.hands[combine.hand].name
    if combine.hand not in law.shapes:
        raise InvalidMove("desk.refuse.hand_banned", hand=name)
    vet_files(run, combine.files)
    shapes = law.shapes[combine.hand]
    if not any(shape.fits(combine.files) for shape in shapes):
        raise InvalidMove("desk.refuse.not_that_hand", hand=name, shape=shapes[0].describe())
    if combine.token is not None and combine.token not in token_choices(run):
        raise InvalidMove("desk.refuse.token_blocked")
    reward = reward_of(run, combine)
    if reward.ink > run.ink:
        raise InvalidMove("desk.refuse.no_ink", need=reward.ink, have=run.ink)
    return reward


def take_reward(run: Run, files: Sequence[File], reward: Reward) -> None:
    for file in files:
        run.stack(file, -1)
        run.cleared[file.axis] += 1
        gauges.shift(run, file.axis, -run.tables.rules.gauges.per_file)
    for token, amount in reward.tokens.items():
        run.tokens[token] += amount
    run.ink -= reward.ink
    run.merit += reward.merit
    run.justifications[reward.justification] += reward.justifications


def play_combine(state: State, combine: Combine, reward: Reward) -> Iterator[Event]:
    take_reward(state.run, combine.files, reward)
    yield Combined(
        combine.hand, combine.files, reward.merit, reward.justification, reward.justifications, reward.tokens
    )
