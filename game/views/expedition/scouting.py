"""What stands behind a door, drawn for the landing and for the formation."""

from game.ui import materials
from game.ui.canvas import Align, Canvas
from game.ui.fonts import BOLD, TITLE
from game.ui.geometry import Box
from game.ui.targets import Tip
from game.ui.theme import Ink
from game.views.expedition import symbols, tips
from game.views.expedition.base import TowerScreen
from rules.expedition import counters
from rules.expedition.elements import answer_to
from rules.expedition.scouting import Scouting
from rules.expedition.skills import ByEffectiveHit
from rules.expedition.state import Door


def foe_card(c: Canvas, screen: TowerScreen, seen: Scouting, index: int, box: Box, key: str = "foe") -> None:
    tables, words, inks, foe = screen.tables, screen.words, c.inks, seen.foes[index]
    row, picture = tables.species[foe.species], box.trim(bottom=33)
    c.target(
        f"{key}:{index}",
        box,
        inspect=tips.species(words, tables, foe.species, bool(seen.gates) and not index),
    )
    symbols.creature(c, tables, foe.species, picture, (8, 0))
    aside = words("expedition.scout.escort") if index else words(tables.elements.kinds[row.element].name)
    symbols.name_strip(c, box.last_row(33), words(row.name), aside, (0, 8))
    symbols.element(c, tables, row.element, (box.x + 24, box.y + 24))
    hp = Box(box.x + 5, picture.bottom - 28, c.width_of(f"{foe.hp:,}", 16, BOLD) + 32, 23)
    c.rect(hp, inks.ink.faded(0.8), 11)
    c.icon(symbols.icon("heart"), (hp.x + 14, hp.cy), 14, inks.alarm)
    c.text(f"{foe.hp:,}", hp.trim(left=25), 16, inks.paper, BOLD)
    for place, skill in enumerate(row.skills if index or not seen.gates else ()):
        symbols.emblem(
            c, tables.skills[skill].picture, (box.right - 19 - 31 * place, picture.bottom - 19), 28, inks.dim
        )


def weak_to(c: Canvas, screen: TowerScreen, element: str, box: Box) -> None:
    """The element is also named, where there is room."""
    tables, answer = screen.tables, answer_to(screen.tables.elements, element)
    used = c.text(screen.words("expedition.scout.weak_to"), box, 17, c.inks.soft)
    symbols.element(c, tables, answer, (used.right + 21, box.cy), 15)
    name, room = (
        screen.words(tables.elements.kinds[answer].name) if answer else "",
        box.trim(left=used.w + 41),
    )
    if c.width_of(name, 17, BOLD) <= room.w:
        c.text(name, room, 17, c.inks.ink, BOLD)


def threats(screen: TowerScreen, seen: Scouting) -> list[tuple[Tip, str, bool]]:
    """The leader's gate and skills: what each is, what answers it, and whether the squad does."""
    tables, words = screen.tables, screen.words
    if seen.gates is None:
        return []
    answer = answer_to(tables.elements, tables.species[seen.foes[0].species].element)
    hits = words("expedition.scout.hits", element=tables.elements.kinds[answer].name) if answer else ""
    listed = [(tips.gate(words, tables, seen.gates), hits, bool(seen.gate_breakers))]
    for name, members in seen.answers.items():
        counter = tables.skills[name].counter
        advice = hits if isinstance(counter, ByEffectiveHit) else words(counters.advice(tables, counter))
        listed.append((tips.skill(words, tables, name), advice, bool(members)))
    return listed


def advice_line(c: Canvas, screen: TowerScreen, advice: str, box: Box, size: float, ink: Ink) -> None:
    """Introduced as a counter, where there is room."""
    full = screen.words("expedition.scout.counter", counter=advice)
    c.text(full if c.width_of(full, size) <= box.w else advice, box, size, ink)


def summary(screen: TowerScreen, seen: Scouting) -> Tip:
    """Every threat in one tip, for where they are listed too closely to be held one by one."""
    say, listed = screen.say_in("scout"), threats(screen, seen)
    if not listed:
        return Tip(say("trash"), say("trash_text"), symbols.icon("skirmish"))
    parts = (
        f"{tip.title} ({say('countered' if done else 'unanswered')})\n{tip.text}" for tip, _, done in listed
    )
    return Tip(tally(screen, seen), "\n\n".join(parts), symbols.icon("gate"))


def tally(screen: TowerScreen, seen: Scouting) -> str:
    answered = [done for _, _, done in threats(screen, seen)]
    if not answered:
        return screen.words("expedition.scout.no_gate")
    return screen.words("expedition.scout.tally", n=sum(answered), of=len(answered))


def verdict(c: Canvas, screen: TowerScreen, answered: bool, box: Box, align: Align = "right") -> None:
    inks, text = (
        c.inks,
        screen.words("expedition.scout.countered" if answered else "expedition.scout.unanswered").upper(),
    )
    stamp = Box.around((0, 0), min(box.w - 4, c.width_of(text, 16, BOLD) + (42 if answered else 20)), 28)
    ink = inks.darker(inks.jade, 0.3) if answered else inks.cream
    with c.placed((box.x + stamp.w / 2 if align == "left" else box.right - stamp.w / 2, box.cy), -1.5):
        if not answered:
            c.rect(stamp.inset(-2), inks.darker(inks.vermilion, 0.15), 5, grain=0.12)
        c.rect(stamp, ink, 4, stroke=2 if answered else 1, grain=0.6)
        if answered:
            c.icon("icons/check", (stamp.x + 16, 0), 15, ink)
        c.text(text, stamp.trim(left=29 if answered else 10, right=4), 16, ink, BOLD)


def panel(c: Canvas, screen: TowerScreen, door: Door, seen: Scouting, box: Box) -> None:
    tables, inks, say = screen.tables, c.inks, screen.say_in("scout")
    materials.paper(c, box)
    page = box.inset(10)
    cards = page.row(0, 196).columns(len(seen.foes), 8, 384)
    if seen.gates:
        # One mount holds the leader and its threats, so that they are not taken for the escorts'.
        for mount in (cards[0].inset(-4).trim(bottom=-12), page.trim(top=200).inset(-4, 0).trim(bottom=-4)):
            c.rect(mount, inks.manila, 8)
    for index, card in enumerate(cards):
        foe_card(c, screen, seen, index, card)
    label = screen.words(tables.doors[door.row].name) if seen.gates else say("leader")
    symbols.flag(c, label, (cards[0].right - 4 - symbols.flag_width(c, label) / 2, box.y + 20))
    below, leader = page.trim(top=205), tables.species[door.foes[0]]
    if seen.gates is None:
        c.text(say("trash"), below.row(4, 36).inset(8, 0), 22, inks.ink, TITLE)
        weak_to(c, screen, leader.element, below.row(4, 36).last_column(200))
        c.text(say("trash_text"), below.row(44, 28).inset(8, 0), 17, inks.soft)
        return
    listed = threats(screen, seen)
    for index, ((tip, advice, answered), cell) in enumerate(
        zip(listed, below.columns(len(listed), 16, 376), strict=True)
    ):
        c.target(f"threat:{index}", cell, inspect=tip)
        symbols.emblem(c, tip.picture or "", (cell.x + 23, cell.y + 24), 46)
        c.text(tip.title, cell.row(0, 26).trim(left=54), 19, inks.ink, BOLD)
        advice_line(c, screen, advice, cell.row(26, 24).trim(left=54, right=-6), 17, inks.ink)
        verdict(c, screen, answered, cell.last_row(30).trim(left=54), "left")
        screen.mark(f"threat:{index}", cell, answered)
        if index:
            c.rect(Box(cell.x - 8, cell.y, 1, cell.h), inks.soft.faded(0.35))


def digest(c: Canvas, screen: TowerScreen, seen: Scouting | None, box: Box) -> None:
    """The little that fits beside the open baggage: the leader, or with no door the next tower."""
    tables, account, inks = screen.tables, screen.seen, c.inks
    materials.paper(c, box)
    page = box.inset(8)
    if seen is None:
        number = account.trip.chapter if account.trip else account.chapter
        chapter = tables.chapter(number)
        c.picture(chapter.picture, page.row(0, 140), fit="cover", radius=(8, 0))
        symbols.name_strip(c, page.row(140, 33), screen.words(chapter.name), radius=(0, 8))
        symbols.element(c, tables, chapter.element, (page.x + 24, page.y + 24))
        weak_to(c, screen, chapter.element, page.row(180, 34).inset(6, 0))
        c.paragraph(screen.words("expedition.scout.unscouted"), page.trim(6, 218, 2), 16, inks.soft)
        c.target("tower", box, inspect=tips.tower(screen.words, tables, number))
        return
    foe_card(c, screen, seen, 0, page.row(0, 166))
    weak_to(c, screen, tables.species[seen.foes[0].species].element, page.row(171, 32).inset(4, 0))
    c.target("threats", page.trim(top=170), inspect=summary(screen, seen))
    for index, (tip, _, answered) in enumerate(threats(screen, seen)):
        row = page.row(206 + 29 * index, 27).inset(4, 0)
        screen.mark(f"threat:{index}", row, answered)
        symbols.emblem(c, tip.picture or "", (row.x + 13, row.cy), 26)
        c.text(tip.title, row.trim(left=32, right=22), 17, inks.ink, BOLD)
        mark, ink = (
            ("icons/check", inks.darker(inks.jade, 0.2)) if answered else ("icons/close", inks.vermilion)
        )
        c.icon(mark, (row.right - 10, row.cy), 19, ink)


def cycle(c: Canvas, screen: TowerScreen, box: Box) -> None:
    tables, inks, kinds = screen.tables, c.inks, screen.tables.elements.kinds
    materials.paper(c, box)
    c.target("cycle", box, inspect=tips.passage(screen.words, tables, "elements"))
    c.text(screen.words("expedition.scout.cycle"), box.row(6, 24).inset(14, 0), 17, inks.soft)
    ring = [name for name, row in kinds.items() if row.beats][:1]
    while ring and (following := kinds[ring[-1]].beats) and following not in ring:
        ring.append(following)
    order = [*ring, *(name for name in kinds if name not in ring)]
    cells = box.row(34, 40).inset(6, 0).columns(len(order))
    for index, (name, cell) in enumerate(zip(order, cells, strict=True)):
        symbols.element(c, tables, name, cell.centre, min(18, cell.w / 3))
        if index < len(ring) - 1:
            c.icon("icons/arrow_right", (cell.right, cell.cy), 15, inks.ink)
        elif index == len(ring) - 1:
            first, y = cells[0].cx, box.bottom - 9
            for start, end in (((cell.cx, y - 10), (cell.cx, y)), ((cell.cx, y), (first, y))):
                c.line(start, end, inks.ink, 2)
            c.icon("icons/arrow_up", (first, y - 6), 14, inks.ink)
            c.rect(Box(cell.right, box.y + 34, 1, box.h - 44), inks.soft.faded(0.4))
