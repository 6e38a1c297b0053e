"""The real command in a real window, against a bare arcade window drawing one picture. Needs Xvfb."""

import json
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from game import folders
from rules.registry import GAME_IDS
from tests.measure import report
from tests.xvfb import virtual_display

ROUNDS = 7

# The process reads its own peak, since the one that the system tells a parent starts from the parent's.
PEAK = """
def print_peak():
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
"""
# Prints the CPU time at each frame, from the start of the process, and leaves some seconds after the first.
METER = (
    PEAK
    + """
import os, sys, time, arcade, pyglet
frames, flip, linger = [], arcade.Window.flip, float(sys.argv[1])
def leave(_):
    print(frames)
    print_peak()
    os._exit(0)
def counted_flip(window):
    flip(window)
    window.ctx.finish()
    if not frames:
        pyglet.clock.schedule_once(leave, linger)
    frames.append([time.process_time(), time.monotonic()])
arcade.Window.flip = counted_flip
"""
)
BARE = f"""
window = arcade.Window(1280, 800, antialiasing=False)
picture = arcade.SpriteList()
picture.append(arcade.Sprite({str(folders.RESOURCES / "images/backdrops/wood.webp")!r}, 0.8, 640, 400))
window.on_draw = lambda: (window.clear(), picture.draw())
arcade.run()
"""
TITLE = "from game.cli import main; main([])"
SMOKE = PEAK + "import sys; from game.cli import main; main(['smoke', sys.argv[1], '--json']); print_peak()"


def run(environment, *words):
    """What the process prints, and its peak memory in MB."""
    printed, kilobytes = subprocess.check_output([sys.executable, *words], env=environment).splitlines()
    return json.loads(printed), int(kilobytes) / 1024


def main():
    with TemporaryDirectory() as home, virtual_display(home) as environment:
        # As installed, with bytecode: the first round compiles it, and the median leaves that round out.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
        pairs = [[run(environment, "-c", METER + body, "0") for body in (BARE, TITLE)] for _ in range(ROUNDS)]
        (bare_time, bare_memory), (title_time, title_memory) = (
            (median(frames[0][0] for frames, _ in runs), median(memory for _, memory in runs))
            for runs in zip(*pairs, strict=True)
        )
        print(f"  (the bare window takes {bare_time:.2f} s of CPU and {bare_memory:.0f} MB)")
        frames, _ = run(environment, "-c", METER + TITLE, "6")
        late = sum(moment > frames[0][1] + 3 for _, moment in frames)
        held = [
            report("CPU time to the title", title_time / bare_time, high=2, unit="x"),
            report("peak memory at the title", title_memory / bare_memory, high=2.5, unit="x"),
            report("frames drawn by the still title in 3 s", late, high=0),
        ]
        for game_id in GAME_IDS:
            _, memory = run(environment, "-c", SMOKE, game_id)
            held.append(
                report(f"peak memory over a whole {game_id} game", memory / bare_memory, high=2.5, unit="x")
            )
    return all(held)
