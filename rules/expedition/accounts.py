"""Opening an account."""

from rules.core.dice import Dice
from rules.expedition import climbing, company
from rules.expedition.actions import SetOut
from rules.expedition.ids import Purse
from rules.expedition.state import Account, Member, Setup, State
from rules.expedition.tables import Tables


def start(tables: Tables, setup: Setup, seed: int) -> State:
    rules, outfit = tables.rules.account, tables.chapter(setup.chapter).outfit
    wallet = Purse(rules.gold + outfit.gold, rules.ochl + outfit.ochl, outfit.prospects)
    account = Account(tables, setup.campaign, setup.chapter, rules.home, wallet, rules.meat)
    for recruit in dict.fromkeys([*company.candidates(account, "start"), *outfit.recruits]):
        company.enlist(account, recruit)
    for member in account.squad if outfit.kit else ():
        account.members[member] = Member(pack_level=outfit.pack)
        company.equip(account, member, outfit.kit, outfit.stars)
    state = State(account, Dice(seed))
    if not setup.campaign:
        list(climbing.set_out(account, SetOut(setup.chapter), state.dice))
    return state
