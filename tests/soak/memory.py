"""One running program plays all the games in turn, fully drawn. What it holds must level off."""

import gc
import json
import sys
from collections import Counter
from functools import lru_cache
from random import Random

import psutil
from arcade.gl import Texture2D

from game.ui.screen import Screen
from rules.registry import GAME_IDS
from tests.soak.monkey import Monkey
from tests.soak.parts import Job
from tests.soak.player import forked
from tests.soak.rig import Rig
from tests.soak.tally import Tally

_CACHE = type(lru_cache(print))
_SECONDS_AN_INPUT, _MINUTES_A_CENSUS = 2, 4
# Caches are still filling in a shorter run, which is held only to the ceilings.
_MINUTES_TO_LEVEL = 60
_CEILINGS = {"MB of textures": 256, "screens": 6}
# The last third's peak may pass the peak before it by this share, and by this much more.
_ALLOWED = {"MB resident": (0.05, 8), "MB of textures": (0.1, 17), "objects": (0.1, 5_000), "screens": (0, 2)}
_ALLOWED |= {"threads": (0, 2), "open files": (0, 3)}


def _count_outside_caches(say):
    """In a child, so that the program's own caches stay full. One with a size limit cannot leak."""
    ours = [module for name, module in sys.modules.items() if name.startswith(("game.", "rules."))]
    for thing in (thing for module in ours for thing in vars(module).values()):
        if type(thing) is _CACHE and thing.cache_parameters()["maxsize"]:
            thing.cache_clear()
    gc.collect()
    say(json.dumps(Counter(type(thing).__qualname__ for thing in gc.get_objects())))


def _census():
    status, (said,) = forked(_count_outside_caches)()
    assert status == 0
    return Counter(json.loads(said))


def _held(app):
    gc.collect()
    app.window.ctx.gc()
    process, objects = psutil.Process(), gc.get_objects()
    textures = [thing for thing in objects if issubclass(type(thing), Texture2D) and thing.glo.value]
    return {
        "MB resident": process.memory_info().rss / 2**20,
        "MB of textures": sum(t.width * t.height * t.components for t in textures) / 2**20,
        "screens": sum(issubclass(type(thing), Screen) for thing in objects),
        "threads": process.num_threads(),
        "open files": process.num_fds(),
    }


def _play_a_minute(monkey):
    rig = monkey.rig
    if monkey.match is None or monkey.match.outcome:
        rig.app.to_title()
        monkey.deal()
    monkey.skip_ahead()
    for _ in range(60 // _SECONDS_AN_INPUT):
        monkey.any_input()
        for frame in range(_SECONDS_AN_INPUT * 10):
            rig.frame(0.1, composed=frame == 0)
    monkey.change_a_setting()
    rig.paint()


def run(job):
    samples, censuses = [], []
    with Rig(Random(job.seed), blind=False) as rig:
        rig.open((1280, 800))
        # A program that has quit has let go of everything.
        rig.never_quitting()
        monkeys = [Monkey(Job(game_id, job.seed, 0, Tally()), rig) for game_id in GAME_IDS]
        for minute in range(job.size):
            job.tally.done += 1
            _play_a_minute(monkeys[minute % len(monkeys)])
            if minute % _MINUTES_A_CENSUS == 0:
                censuses.append(_census())
            samples.append(_held(rig.app) | {"objects": censuses[-1].total()})
            job.trace(samples[-1])
            over = {name: samples[-1][name] for name, most in _CEILINGS.items() if samples[-1][name] > most}
            assert not over, f"it holds too much: {over}"
    for name, more in (censuses[-1] - censuses[len(censuses) // 2]).most_common(6):
        job.tally.count("objects gained in the second half", name, more)
    third = max(1, len(samples) // 3)
    thirds, grown = (samples[:third], samples[third:-third] or samples, samples[-third:]), []
    for name, (share, slack) in _ALLOWED.items():
        peaks = [max(sample[name] for sample in part) for part in thirds]
        for label, peak in zip(("first third", "second", "last"), peaks, strict=True):
            job.tally.count(f"most {name}", label, round(peak))
        grown += [name] if peaks[-1] > max(peaks[:-1]) * (1 + share) + slack else []
    assert not grown or job.size < _MINUTES_TO_LEVEL, f"still growing: {', '.join(grown)}"
