"""The settlement between a round and its council: wares, disposal and the reroll."""

from collections.abc import Iterator

from attrs import evolve, frozen

from rules.core.contract import Event, InvalidMove
from rules.core.numbers import round_half_up
from rules.desk import favour, gauges
from rules.desk.actions import Buy, Dispose, Reroll
from rules.desk.audit import from_the_purse, vet_tokens
from rules.desk.events import Bought, FileRemoved, FilesArrived, ShopStocked
from rules.desk.ids import GRADES, File
from rules.desk.services import ChangeGrade, ChangeSeal, Court, FileService, GainInk, Relieve
from rules.desk.state import Run, Shop, State
from rules.desk.tuning import value_at


@frozen
class Price:
    tokens: dict[str, int]


def surcharge(run: Run) -> int:
    return round_half_up(value_at(run.tables.rules.shop.surcharge, run.file_count))


def price_of(run: Run, base: int) -> int:
    return round_half_up(base * run.law.price_factor) + surcharge(run)


def needs_file(run: Run, ware: str) -> bool:
    return isinstance(run.tables.wares[ware].effect, FileService)


def open_shop(state: State) -> Iterator[Event]:
    run = state.run
    run.stage, run.shop = "shop", Shop()
    yield _stock(state, state.dice.between("shop", *run.tables.rules.shop.wares) + run.law.shop_slots)


def _stock(state: State, count: int) -> ShopStocked:
    run = state.run
    # What was on show goes to the back, so that a reroll shows something new.
    fresh = [ware for ware in run.tables.wares if ware not in run.shop.wares]
    wares = state.dice.sample("shop", fresh, max(0, count))
    wares += state.dice.sample("shop", run.shop.wares, count - len(wares))
    run.shop = evolve(run.shop, wares=tuple(wares), sold=())
    return ShopStocked(run.shop.wares)


def _pay(run: Run, price: Price) -> None:
    for token, amount in price.tokens.items():
        run.tokens[token] -= amount


def _vet_price(run: Run, token: str, base: int) -> Price:
    amount = price_of(run, base)
    vet_tokens(run, token, amount)
    return Price({token: amount})


def _vet_on_desk(run: Run, file: File | None) -> File:
    if file is None:
        raise InvalidMove("desk.refuse.pick_a_file")
    if not run.count(file):
        raise InvalidMove("desk.refuse.no_such_file")
    return file


def vet_buy(run: Run, buy: Buy) -> Price:
    if buy.ware not in run.shop.wares:
        raise InvalidMove("desk.refuse.not_on_sale")
    if buy.ware in run.shop.sold:
        raise InvalidMove("desk.refuse.sold_out")
    ware = run.tables.wares[buy.ware]
    price = _vet_price(run, ware.token, ware.price)
    match ware.effect:
        case ChangeGrade() | ChangeSeal() as service:
            file = _vet_on_desk(run, buy.file)
            if service.changed(file) == file or service.changed(file).grade not in GRADES:
                raise InvalidMove("desk.refuse.file_unchanged")
        case _ if buy.file is not None:
            raise InvalidMove("desk.refuse.takes_no_file")
        case GainInk() if run.ink >= run.law.ink_cap or not run.tables.rules.ink.enabled:
            raise InvalidMove("desk.refuse.ink_full")
    return price


def play_buy(state: State, buy: Buy, price: Price) -> Iterator[Event]:
    run = state.run
    _pay(run, price)
    run.shop = evolve(run.shop, sold=(*run.shop.sold, buy.ware))
    yield Bought(buy.ware)
    match run.tables.wares[buy.ware].effect:
        case Relieve(axis, amount):
            gauges.shift(run, axis, -amount)
        case GainInk(amount):
            run.ink = min(run.law.ink_cap, run.ink + amount)
        case Court(seat, amount):
            courted = [member for member in state.favour if run.tables.factions[member].seat == seat]
            yield from favour.shift(state, dict.fromkeys(courted, amount))
        case ChangeGrade() | ChangeSeal() as service:
            old = _vet_on_desk(run, buy.file)
            new = service.changed(old)
            # The file takes its share of the gauge with it.
            for file, change in ((old, -1), (new, 1)):
                run.stack(file, change)
                gauges.shift(run, file.axis, change * run.tables.rules.gauges.per_file)
            yield FileRemoved(old)
            yield FilesArrived((new,), "shop", run.file_count)


def vet_dispose(run: Run, dispose: Dispose) -> Price:
    """Any tokens will do."""
    rules = run.tables.rules.shop
    if run.shop.disposals >= rules.disposals:
        raise InvalidMove("desk.refuse.no_disposals")
    need, have = price_of(run, rules.disposal_price), sum(run.tokens.values())
    if have < need:
        raise InvalidMove("desk.refuse.no_tokens_at_all", need=need, have=have)
    _vet_on_desk(run, dispose.file)
    return Price(from_the_purse(run, need))


def play_dispose(state: State, dispose: Dispose, price: Price) -> Iterator[Event]:
    run = state.run
    _pay(run, price)
    run.stack(dispose.file, -1)
    run.shop = evolve(run.shop, disposals=run.shop.disposals + 1)
    yield FileRemoved(dispose.file)


def vet_reroll(run: Run, reroll: Reroll) -> Price:
    rules = run.tables.rules.shop
    if run.shop.rerolls >= rules.rerolls or not run.shop.wares:
        raise InvalidMove("desk.refuse.no_rerolls")
    return _vet_price(run, rules.reroll_token, rules.reroll_price)


def play_reroll(state: State, reroll: Reroll, price: Price) -> Iterator[Event]:
    run = state.run
    _pay(run, price)
    run.shop = evolve(run.shop, rerolls=run.shop.rerolls + 1)
    yield _stock(state, len(run.shop.wares))
