"""Watching a battle that the rules have already fought. Everything drawn follows from the clock."""

from functools import partial
from math import pi, sin
from weakref import WeakKeyDictionary

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import BOLD, TITLE, width_of
from game.ui.geometry import Box, Point, lerp
from game.ui.motion import ease_out, overshoot
from game.ui.theme import BLACK, WHITE
from game.views.app import App
from game.views.expedition import news, report, symbols, tips
from game.views.expedition.base import PRIMARY, TowerMatch, TowerScreen
from game.views.expedition.playback import Playback, volleys
from rules.expedition.fighters import Beat

_SPEEDS = (1, 2, 3, 4)
# The speed last chosen, for as long as the program runs.
_speeds: WeakKeyDictionary[App, int] = WeakKeyDictionary()

_MEMBERS = ((410, 372), (380, 590), (252, 352), (222, 570), (84, 462))
_CHIMERAS = ((580, 520), (560, 680), (590, 360), (720, 330), (400, 200))
_ESCORTS = ((825, 490), (800, 650), (925, 640), (860, 370))
_LEADER = Box.around((1075, 455), 330)
_BANNER = Box(700, 70, 566, 96)
_GATE = (925, 262)
_STATES = {"stun": "stone_quake", "chill": "tide_chill", "burn": "ember_burn"}
_SOUNDS = {"fall": "fall", "skill": "skill", "countered": "link", "add": "skill", "heal": "heal"}
# In seconds of the viewer's time, whatever the speed.
_FLIGHT, _FLOAT, _CALL, _LINGER, _QUIET = 0.2, 0.8, 1.3, 0.9, 0.11
_VOLLEY = 0.27
_MOST_MISSILES = 6


class BattleScreen(TowerScreen):
    def __init__(self, app: App, match: TowerMatch, aftermath: news.Aftermath) -> None:
        super().__init__(app, match)
        self.aftermath, self.record = aftermath, aftermath.fought.record
        self.play = Playback(self.record)
        self.chapter = self.tables.chapter(aftermath.fought.trip.chapter)
        self.row = self.tables.doors[aftermath.fought.door.row]
        self.gated = self.row.rank != "trash"
        self.leader = next(index for index, each in enumerate(self.record.cast) if each.part == "leader")
        self.boxes: dict[int, Box] = {}
        self._since_sound = 0.0
        ticks = _VOLLEY / self.tables.rules.battle.tick
        self._volleys = {speed: volleys(self.record, ticks * speed) for speed in _SPEEDS}
        self._seat()

    @property
    def speed(self) -> int:
        return _speeds.get(self.app, 2)

    def _ticks(self, seconds: float) -> float:
        return seconds * self.speed / self.tables.rules.battle.tick

    def _seat(self) -> None:
        """Newcomers take the first place that nobody standing holds."""
        for index in (index for index in self.play.present if index not in self.boxes):
            spots, size = {
                "member": (_MEMBERS, (136, 186)),
                "chimera": (_CHIMERAS, (160, 160)),
                "escort": (_ESCORTS, (140, 140)),
                "leader": ((_LEADER.centre,), (_LEADER.w, _LEADER.h)),
            }[self.record.cast[index].part]
            taken = [box for other, box in self.boxes.items() if self.play.hp[other]]
            options = [Box.around(spot, *size) for spot in spots]
            self.boxes[index] = next((box for box in options if box not in taken), options[-1])

    def back(self) -> None:
        self.finish()

    def finish(self) -> None:
        from game.views.expedition.landing import LandingScreen

        if self.record.won and not self.gated and self.seen.stage == "doors":
            self.go(partial(LandingScreen, aftermath=self.aftermath))
            self.sound("coin")
        else:
            self.go(partial(report.ReportScreen, aftermath=self.aftermath, fresh=True))

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.dialogs:
            return
        was_open, beats = self.play.gate_open, self.play.advance(self._ticks(seconds))
        self._since_sound += seconds
        if self.play.gate_open and not was_open:
            self.sound("expedition/gate")
        elif beats:
            self._hear(beats)
        self._seat()
        if any(beat.what in ("fall", "add") for beat in beats):
            self.refresh()
        self.redraw()
        if self.play.now > self.record.ticks + self._ticks(_LINGER):
            self.finish()

    def _hear(self, beats: list[Beat]) -> None:
        special = next((_SOUNDS[beat.what] for beat in beats if beat.what in _SOUNDS), None)
        blow = next((beat for beat in beats if beat.what == "hit"), None)
        if special and special != "heal":
            self.sound(f"expedition/{special}")
        elif self._since_sound > _QUIET and (blow or special):
            self._since_sound = 0
            name = "heal" if blow is None else "maul" if blow.actor >= self.leader else blow.note
            self.sound(f"expedition/{name if name in ('heal', 'maul', 'weak', 'resist') else 'hit'}")

    def backdrop(self, c: Canvas) -> None:
        symbols.scenery(c, self.chapter.picture)

    def compose(self, c: Canvas) -> None:
        words, tables, inks, say = self.words, self.tables, c.inks, self.say_in("battle")
        self.bar(c, f"{words(self.chapter.name)} · {words(self.row.name)}")
        for index, box in self.boxes.items():
            entrant = self.record.cast[index]
            if entrant.part != "member":
                ground = Box.around((box.cx, box.bottom - box.h * 0.05), box.w * 0.7, box.h * 0.1)
                if self.play.hp[index] and entrant.part == "chimera":
                    c.disc(box.centre, box.w * 0.52, inks.glow.faded(0.3), blur=10)
                    c.disc(box.centre, box.w * 0.52, inks.glow, stroke=3)
                elif self.play.hp[index]:
                    c.rect(ground, BLACK.faded(0.4), 30, blur=7)
                continue
            materials.paper(c, box, lift=2.5)
            page = box.inset(5)
            symbols.portrait(c, tables, entrant.row, page.row(0, 128), entrant.element, (6, 0))
            symbols.name_strip(
                c, page.row(128, 28), words(tables.recruits[entrant.row].name), radius=(0, 6), size=19
            )
            symbols.element(c, tables, entrant.element, (page.right - 17, page.y + 18), 16)
            symbols.emblem(c, tables.role_of(entrant.row).picture, (page.x + 16, page.y + 16), 26)
            if not self.play.hp[index]:
                c.rect(box, inks.night.faded(0.7), 10)
                c.icon("icons/close", (box.cx, box.y + 70), 64, inks.alarm)
        species = tables.species[self.record.cast[self.leader].row]
        materials.plate(c, _BANNER)
        c.target(
            "leader",
            _BANNER,
            inspect=tips.species(words, tables, self.record.cast[self.leader].row, self.gated),
        )
        symbols.element(c, tables, species.element, (_BANNER.x + 32, _BANNER.y + 30))
        c.text(words(species.name), _BANNER.row(10, 40).trim(left=60, right=100), 27, inks.paper, TITLE)
        for place, skill in enumerate(species.skills):
            c.icon(
                tables.skills[skill].picture, (_BANNER.right - 30 - 42 * place, _BANNER.y + 30), 32, inks.glow
            )
        materials.plate(c, Box(14, 70, 330, 70))
        c.icon("icons/hourglass", (44, 105), 30, inks.gilt)
        for speed, box in zip(_SPEEDS, Box(14, 726, 300, 60).columns(len(_SPEEDS), 8), strict=True):
            choose = partial(_speeds.__setitem__, self.app, speed)
            widgets.button(
                c, f"speed:{speed}", box, f"×{speed}", choose, look="lacquer", chosen=speed == self.speed
            )
        widgets.primary(c, "skip", PRIMARY, say("skip"), self.finish, icon=symbols.icon("skip"))

    def animate(self, c: Canvas) -> None:
        play, beats, calm = self.play, self.record.beats, self.window.reduced_motion
        flight = self._ticks(_FLIGHT)
        coming = [beats[index] for index in play.between(play.now, play.now + flight)]
        landed = [beats[index] for index in play.between(play.now - flight, play.now)]
        lunges = {b.actor: 1 - abs(b.tick - play.now) / flight for b in (*landed, *coming) if b.what == "hit"}
        struck = {b.target for b in landed if b.what == "hit"}
        for index, box in self.boxes.items():
            self._fighter(c, index, box, 0 if calm else lunges.get(index, 0), index in struck and not calm)
        self._gauges(c)
        blows = [beat for beat in coming if beat.what == "hit" and not calm]
        for beat in blows[:_MOST_MISSILES]:
            self._missile(c, beat, 1 - (beat.tick - play.now) / flight)
        span = self._ticks(_FLOAT)
        for beat in self._volleys[self.speed]:
            if play.now - span < beat.tick <= play.now:
                self._floater(c, beat, (play.now - beat.tick) / span)
        span = self._ticks(_CALL)
        calls = [
            beats[i]
            for i in play.between(play.now - span, play.now)
            if beats[i].what in ("skill", "countered", "add")
        ]
        for row, beat in enumerate(calls[-2:]):
            self._call(c, beat, row, (play.now - beat.tick) / span)

    def _fighter(self, c: Canvas, index: int, box: Box, lunge: float, struck: bool) -> None:
        entrant, play, inks = self.record.cast[index], self.play, c.inks
        if entrant.part == "member":
            if struck and play.hp[index]:
                c.rect(box.inset(5).row(0, 128), inks.vermilion.faded(0.35), (6, 0))
            symbols.health(c, box.inset(8, 7).last_row(11), play.hp[index] / entrant.most_hp)
        elif play.hp[index] or struck:
            ours = entrant.part == "chimera"
            bob = 0 if self.window.reduced_motion else 3 * sin(play.now * 0.25 + index)
            place = box.moved((34 if ours else -34) * lunge**2 + (-4 if ours else 4) * struck, bob)
            tint = WHITE.mix(inks.alarm, 0.25 * struck).faded(1 if play.hp[index] else 0.5)
            c.picture(self.tables.species[entrant.row].picture, place, tint=tint, mirrored=ours)
            if index != self.leader:
                symbols.health(
                    c, Box.around((box.cx, box.bottom + 2), 84, 7), play.hp[index] / entrant.most_hp
                )
        states = [icon for what, icon in _STATES.items() if play.states.get((index, what), 0) > play.now]
        for place_, icon in enumerate(states if play.hp[index] else ()):
            symbols.emblem(c, symbols.icon(icon), (box.x + 24 + 38 * place_, box.y + 112), 34, inks.alarm)

    def _gauges(self, c: Canvas) -> None:
        play, inks, rules, say = self.play, c.inks, self.tables.rules.battle, self.say_in("battle")
        hp, most, bar = (
            play.hp[self.leader],
            self.record.cast[self.leader].most_hp,
            _BANNER.inset(16, 14).last_row(24),
        )
        materials.meter(c, bar, hp / most, inks.vermilion)
        c.text(f"{hp:,} / {most:,}", bar, 16, inks.cream, BOLD, "centre")
        seconds = min(play.now, self.record.ticks) * rules.tick
        late = self.gated and seconds >= self.chapter.gates.overtime
        c.text(
            say("overtime" if late else "clock", n=int(seconds)),
            Box(70, 76, 260, 34),
            22,
            inks.alarm if late else inks.paper,
            BOLD,
        )
        track = Box(70, 116, 256, 9)
        materials.meter(c, track, seconds / rules.limit, inks.alarm if late else inks.brass)
        if self.gated:
            c.rect(
                track.column(track.w * min(1, self.chapter.gates.overtime / rules.limit), 2).inset(0, -3),
                inks.paper,
            )
            self._gate(c)

    def _gate(self, c: Canvas) -> None:
        """A shield that falls in two while effective hits keep landing."""
        play, inks = self.play, c.inks
        apart = ease_out(min(1, (play.now - play.gate_opened) / self._ticks(_FLOAT))) if play.gate_open else 0
        c.disc(_GATE, 50, inks.night.faded(0.75))
        if play.gate_open:
            c.icon(symbols.icon("gate_broken"), _GATE, 70, inks.calm)
        for side in (-1, 1) if apart < 1 else ():
            at = (_GATE[0] + 110 * side * apart, _GATE[1] + 60 * apart**2)
            with c.placed(at, 70 * side * apart, 1 + apart, 1 - apart**3):
                half = Box(18.5 * (side - 1), -37, 37, 74)
                c.picture(
                    symbols.icon("gate"),
                    half,
                    tint=inks.glow.mix(inks.cream, apart),
                    part=Box((side + 1) / 4, 0, 0.5, 1),
                    fit="stretch",
                )
        left = (play.gate_until - play.now) / self.tables.rules.battle.ticks(
            self.tables.rules.battle.gate_opens
        )
        c.arc(
            _GATE,
            52,
            5,
            -90,
            360 * (left if play.gate_open else 1),
            inks.calm if play.gate_open else inks.glow,
        )
        text = self.words("expedition.battle.gate_open" if play.gate_open else "expedition.battle.gate_shut")
        symbols.shout(
            c,
            text,
            (_GATE[0], _GATE[1] - 60),
            21 + 12 * sin(pi * apart),
            inks.calm if play.gate_open else inks.glow,
        )

    def _missile(self, c: Canvas, beat: Beat, share: float) -> None:
        if beat.actor not in self.boxes or beat.target not in self.boxes:
            return
        (x1, y1), (x2, y2) = self.boxes[beat.actor].centre, self.boxes[beat.target].centre
        element = self.record.cast[beat.actor].element

        def along(part: float) -> Point:
            return lerp(x1, x2, part), lerp(y1, y2, part) - 70 * sin(pi * part)

        ink = c.inks.lighter(symbols.element_ink(c, self.tables, element), 0.45)
        c.line(along(max(0, share - 0.14)), along(share), ink.faded(0.6), 6)
        ours = self.tables.elements.kinds[element].picture if element else symbols.icon("link")
        c.icon(
            symbols.icon("frenzy") if beat.actor >= self.leader else ours,
            along(share),
            40,
            c.inks.lighter(ink),
        )

    def _floater(self, c: Canvas, beat: Beat, share: float) -> None:
        """Each kind rises in a lane of its own."""
        inks, say, box = c.inks, self.say_in("battle"), self.boxes[beat.target]
        text, size, ink, lane = (
            str(beat.amount),
            26,
            inks.cream if beat.target >= self.leader else inks.alarm,
            (0.1, 0.35),
        )
        if beat.what == "heal":
            text, ink, lane = f"+{beat.amount}", inks.calm, (0.36, 0)
        elif beat.what == "intercept":
            text, size, ink, lane = say("intercept"), 21, inks.glow, (0, -0.3)
        elif beat.note == "weak":
            text, size, ink, lane = say("weak", n=beat.amount), 34, inks.glow, (-0.36, 0.05)
        elif beat.note in ("resist", "dulled"):
            text, size, ink, lane = say(beat.note, n=beat.amount), 20, inks.dim, (-0.3, 0.55)
        at = (box.cx + box.w * lane[0], box.cy + box.h * lane[1] - size * 3.6 * share)
        popped = 1 if self.window.reduced_motion else overshoot(min(1, 0.3 + share * 5))
        with c.placed(at, 0, popped, min(1, 3 - 3 * share)):
            plate = Box.around((0, -0.36 * size), width_of(text, size, BOLD) + 16, 1.14 * size)
            c.rect(
                plate, inks.darker(inks.vermilion, 0.25) if beat.note == "weak" else inks.night.faded(0.8), 8
            )
            c.glyphs(text, (plate.x + 8, 0), size, ink, BOLD)

    def _call(self, c: Canvas, beat: Beat, row: int, share: float) -> None:
        inks, say = c.inks, self.say_in("battle")
        text, picture = say("add"), symbols.icon("den")
        if beat.what != "add":
            skill = self.tables.skills[beat.note]
            text, picture = say(beat.what, skill=skill.name), skill.picture
        box = Box.around((600, 206 + 56 * row), width_of(text, 24, TITLE) + 78, 48)
        with c.placed((0, 0), alpha=min(1, 5 - 5 * share)):
            c.rect(box, inks.darker(inks.jade, 0.3) if beat.what == "countered" else inks.vermilion, 10)
            symbols.emblem(c, picture, (box.x + 25, box.cy), 40)
            c.glyphs(text, (box.x + 56, box.cy + 9), 24, inks.cream, TITLE)
