"""Putting a position into words: captions, what the opponent says, and what a long press explains."""

from collections.abc import Sequence

from game.catalog.words import Words
from game.ui.targets import Tip
from game.views.duel.panels import FRIEND, Face, Speaker
from rules.core.text import Text
from rules.duel import engine, lines, turns
from rules.duel.play import outcome_of
from rules.duel.state import Position
from rules.duel.tables import SIDES, Power, Voice

_TURNS_A_MUSING = 6
_HANDBOOK = {
    "place": "duel/black",
    "threats": "duel/cards/threats",
    "aids": "duel/cards/hint",
    "ladder": "duel/faces/seol",
    "swap2": "icons/scales",
    "cards": "duel/cards/magpie",
    "review": "duel/cards/old_manual",
}


def side(words: Words, colour: int) -> str:
    return words(f"duel.side.{SIDES[colour]}")


def whose_turn(words: Words, position: Position) -> str:
    colour = side(words, position.colour)
    if position.ending:
        return result(words, position)
    if position.rung and position.mover:
        return words("duel.bar.thinking")
    if position.stage != "play":
        return words("duel.bar.swap2")
    return words("duel.bar.yours" if position.rung else "duel.bar.turn", side=colour)


def result(words: Words, position: Position) -> str:
    outcome = outcome_of(position)
    if outcome is None or outcome.winner is None:
        return words("duel.result.drawn" if outcome else "duel.result.unfinished")
    if position.puzzle:
        return words("duel.result.unsolved" if outcome.winner else "duel.result.solved")
    if position.rung:
        return words("duel.result.lost" if outcome.winner else "duel.result.won")
    return words("duel.result.side_won", side=side(words, position.colour))


def ending(words: Words, position: Position) -> str:
    key = f"duel.ending.{position.ending or 'unfinished'}"
    return words(key, side=side(words, position.colour), line=len(position.winning_line), n=position.turn)


def instruction(words: Words, position: Position) -> str | None:
    """What the rules need from a person now, where it is not simply a stone."""
    if position.ending or (position.rung and position.mover):
        return None
    if position.stage != "play":
        return words(f"duel.stage.{position.stage}")
    if position.puzzle:
        left = (position.turn_limit - position.turn) // 2 + 1
        return words("duel.stage.puzzle", side=side(words, position.colour), n=left)
    return None


def _remark(voice: Voice, position: Position, threats: Sequence[Sequence[lines.Threat]]) -> Text:
    if outcome := outcome_of(position):
        return {None: voice.drawn, 0: voice.lost, 1: voice.won}[outcome.winner]
    if threats[position.seat_of(0)]:
        return voice.pressed
    if threats[position.seat_of(1)]:
        return voice.attacking
    spell = position.turn // _TURNS_A_MUSING
    return voice.musing[(spell - 1) % len(voice.musing)] if spell else voice.greeting


def speaker(words: Words, position: Position, threats: Sequence[Sequence[lines.Threat]]) -> Speaker:
    """`threats` has black's, then white's."""
    told, tables = instruction(words, position), position.tables
    if position.rung is None:
        speech = told or (ending(words, position) if position.ending else words(position.rules.blurb))
        caption = whose_turn(words, position)
        return Speaker(words("duel.setup.friend"), FRIEND, position.colour, caption, speech)
    rung, colour = tables.rung(position.rung), position.seat_of(1)
    speech = told or words("duel.board.quote", line=_remark(rung.says, position, threats))
    if position.puzzle:
        number = list(tables.puzzles).index(position.puzzle) + 1
        caption = words("duel.puzzles.defender", side=side(words, colour))
        return Speaker(words("duel.puzzles.number", n=number), rung.picture, colour, caption, speech)
    footer = words("duel.board.style", style=rung.style)
    if position.stage != "play":
        caption = words("duel.setup.rung", n=position.rung, of=len(tables.rungs))
        return Speaker(words(rung.name), rung.picture, None, caption, speech, footer)
    caption = words("duel.board.rung", side=side(words, colour), n=position.rung, of=len(tables.rungs))
    return Speaker(words(rung.name), rung.picture, colour, caption, speech, footer)


def threat_name(words: Words, threats: Sequence[lines.Threat]) -> str:
    fours = sum(threat.kind == "four" for threat in threats)
    if fours and fours < len(threats):
        return words("duel.threat.four_three")
    return words(f"duel.threat.{'four' if fours else 'open_three'}{'s' * (len(threats) > 1)}")


def effects(words: Words, power: Power) -> str:
    return " ".join(words(effect.describe()) for effect in power.effects)


def power_face(words: Words, power: Power, cost: int, wait: int = 0) -> Face:
    stamp = words("duel.cards.wait", n=wait) if wait else ""
    return Face(words(power.name), power.picture, effects(words, power), cost, stamp=stamp)


def power_tip(words: Words, power: Power, skill: bool) -> Tip:
    terms = words("duel.tip.skill" if skill else "duel.tip.card", cost=power.cost, n=power.cooldown)
    return Tip(words(power.name), f"{effects(words, power)}\n{terms}", power.picture)


def focus_tip(words: Words, position: Position) -> Tip:
    deck = position.deck
    assert deck
    text = words(
        "duel.tip.focus",
        gain=deck.focus_per_turn,
        limit=deck.focus_limit,
        plays=deck.plays_per_turn,
        discount=deck.combo_discount,
        every=deck.draw_every,
        hand=deck.hand_limit,
    )
    return Tip(words("duel.cards.focus"), text, "duel/coin")


def point_tip(words: Words, position: Position, point: int) -> Tip:
    letter, said, picture = position.board[point], [], None
    if letter != lines.EMPTY:
        colour = lines.MARKS.index(letter)
        last = max(index for index, stroke in enumerate(position.history) if stroke.point == point)
        move = 1 + sum(not stroke.by_card for stroke in position.history[:last])
        said.append(words("duel.tip.stone", side=side(words, colour), n=move))
        if threats := [t for t in lines.threats(position.board, colour, position.laws) if point in t.stones]:
            said.append(words("duel.tip.threat", threat=threat_name(words, threats)))
        picture = f"duel/{SIDES[colour]}"
    elif ban := lines.broken_ban(position.board, point, position.colour, position.laws):
        said.append(words("duel.refuse.forbidden", shape=words(f"duel.ban.{ban}")))
    elif point not in turns.spellbound(position):
        said.append(words("duel.tip.empty"))
    for kind, spells in (("seal", position.seals), ("fog", position.fogs), ("extra", position.extras)):
        said += [
            words(
                f"duel.tip.{kind}",
                side=side(words, position.seat_of(spell.seat)),
                n=spell.until - position.turn,
            )
            for spell in spells
            if lines.distance(point, spell.point, position.size) <= spell.radius
        ]
    return Tip(lines.name_of(point, position.size), "\n".join(said), picture)


def handbook(words: Words, position: Position | None = None) -> list[Tip]:
    passages = (
        [Tip(words(position.rules.name), words(position.rules.blurb), "icons/scroll")] if position else []
    )
    passages += [
        Tip(words(f"duel.help.{name}_title"), words(f"duel.help.{name}"), picture)
        for name, picture in _HANDBOOK.items()
    ]
    if not engine.IS_COMPILED:
        passages.append(Tip(words("duel.help.slow_title"), words("duel.help.slow"), "icons/warning"))
    return passages
