"""What a long press says, and the handbook."""

from game.catalog.words import Words
from game.ui.targets import Tip
from game.views.expedition.symbols import icon
from rules.core.text import Blank
from rules.expedition import counters, skills
from rules.expedition.elements import answer_to
from rules.expedition.profiles import profile_of
from rules.expedition.state import Account, Item
from rules.expedition.tables import Combo, Gates, Tables

_PASSAGES = {
    "scout": "icons/eye",
    "elements": icon("fire"),
    "gates": icon("gate"),
    "skills": icon("gale_dive"),
    "packs": icon("pack"),
    "climbs": icon("tower"),
    "chimeras": icon("sage"),
    "world": icon("map"),
}


def handbook(words: Words, tables: Tables) -> list[Tip]:
    elements, rules = tables.elements, tables.rules
    blanks: dict[str, Blank] = {
        "weak": elements.weak,
        "resist": elements.resist,
        "into_void": elements.into_void,
        "from_void": elements.from_void,
        "opens": rules.battle.gate_opens,
        "limit": rules.battle.limit,
        "front": rules.battle.front_line,
        "loses": rules.floors.defeat_loses * 100,
        "clamp": rules.chimeras.clamp,
    }
    return [
        Tip(words(f"expedition.help.{name}"), words(f"expedition.help.{name}_text", **blanks), picture)
        for name, picture in _PASSAGES.items()
    ]


def passage(words: Words, tables: Tables, name: str) -> Tip:
    return handbook(words, tables)[list(_PASSAGES).index(name)]


def currency(words: Words, account: Account, name: str) -> Tip:
    text = words(f"expedition.bar.{name}_text")
    if account.trip and name != "meat":
        text += "\n" + words("expedition.bar.haul", n=account.wallet.amounts()[name])
    return Tip(words(f"expedition.bar.{name}"), text, icon(name))


def item_name(words: Words, tables: Tables, item: Item) -> str:
    if item.chimera:
        return words("expedition.item.orb", species=tables.species[item.chimera.species].name)
    return words(tables.items[item.row].name)


def item_figures(words: Words, tables: Tables, item: Item) -> str:
    gear, power = tables.items[item.row], tables.rules.stars.power[item.stars - 1]
    figures = {
        "attack": gear.attack,
        "heal": gear.heal,
        "hp": gear.hp,
        "defence": gear.defence,
        "haste": gear.haste * 100,
    }
    parts = [
        words(f"expedition.item.{name}", n=round(value * power), every=gear.cooldown)
        for name, value in figures.items()
        if value
    ]
    return " · ".join(parts) or words("expedition.item.summons" if item.chimera else "expedition.item.inert")


def combo_gain(words: Words, *combos: Combo) -> str:
    gains = {"power": sum(each.power for each in combos), "speed": sum(each.speed for each in combos)}
    return ", ".join(words(f"expedition.item.{name}", n=gain * 100) for name, gain in gains.items() if gain)


def item_combos(words: Words, tables: Tables, item: Item) -> list[str]:
    family, lines = tables.items[item.row].family, []
    for combo in tables.combos.values():
        for side, mine, other in (("takes", combo.taker, combo.giver), ("gives", combo.giver, combo.taker)):
            if mine == family:
                gain = combo_gain(words, combo)
                lines.append(words(f"expedition.item.{side}", other=tables.families[other].name, gain=gain))
    return lines


def item(words: Words, tables: Tables, thing: Item) -> Tip:
    gear = tables.items[thing.row]
    lines = [words(gear.text), item_figures(words, tables, thing), *item_combos(words, tables, thing)]
    if gear.element:
        key = "channels" if gear.channel else "elemental"
        lines.append(words(f"expedition.item.{key}", element=tables.elements.kinds[gear.element].name))
    if thing.found:
        lines.append(words("expedition.item.found"))
    return Tip(f"{item_name(words, tables, thing)} {'★' * thing.stars}", "\n".join(lines), gear.picture)


def member_figures(words: Words, account: Account, member: str) -> str:
    made = profile_of(account, member)
    figures = {"attack": round(made.per_second(), 1), "hp": made.hp, "defence": round(made.defence)}
    return words("expedition.member.figures", **figures)


def member(words: Words, account: Account, name: str) -> Tip:
    recruit, role = account.tables.recruits[name], account.tables.role_of(name)
    lines = [words(recruit.text), f"{words(role.name)}: {words(role.text)}"]
    if name in account.members:
        lines.append(member_figures(words, account, name))
    return Tip(words(recruit.name), "\n".join(lines), recruit.picture)


def skill(words: Words, tables: Tables, name: str) -> Tip:
    row = tables.skills[name]
    counter = words("expedition.scout.counter", counter=counters.advice(tables, row.counter))
    return Tip(words(row.name), f"{words(skills.describe(row.effect))}\n{counter}", row.picture)


def gate(words: Words, tables: Tables, gates: Gates) -> Tip:
    text = words(
        "expedition.scout.gate_text",
        armour=gates.armour,
        regeneration=gates.regeneration * 100,
        opens=tables.rules.battle.gate_opens,
        overtime=gates.overtime,
        every=tables.rules.battle.add_every,
    )
    return Tip(words("expedition.scout.gate"), text, icon("gate"))


def species(words: Words, tables: Tables, name: str, with_skills: bool = True) -> Tip:
    row, kinds = tables.species[name], tables.elements.kinds
    lines = [words(row.text)]
    if answer := answer_to(tables.elements, row.element):
        lines.append(
            words("expedition.scout.nature", element=kinds[row.element].name, answer=kinds[answer].name)
        )
    for each in (skill(words, tables, skill_id) for skill_id in row.skills if with_skills):
        lines.append(f"{each.title}: {each.text}")
    return Tip(words(row.name), "\n".join(lines), row.picture)
