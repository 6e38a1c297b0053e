import ctypes
import os
import subprocess
import sys

import pytest

COMMANDS = [
    "play desk",
    "smoke desk",
    "sim desk",
    "pipe desk",
    "replay save.toml",
    "check",
    "show ui",
    "explain hand files=hr:1",
    "tune ui.theme.touch.slop=9 --into tuned.toml",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_refuses_a_broken_mod(fourseals, write, command, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    helped = fourseals(command.split()[0], "--help")
    assert (helped.status, "--mod" in helped.out) == (0, True)
    mod = write("mod.toml", "\ndesk.hands.pair.scroe = 1")
    ran = fourseals(*command.split(), "--mod", mod)
    assert ran.status == 1
    assert f"{mod}:2: desk.hands.pair.scroe: is not a known key" in ran.out + ran.err


@pytest.mark.parametrize(
    ("command", "status", "complaint"),
    [
        ("dance", 2, "invalid choice"),
        ("sim chess", 2, "invalid choice"),
        ("sim desk --games 0", 2, "whole number from 1"),
        ("sim desk --seed x", 2, "whole number"),
        ("sim desk --setup term", 2, "KEY=VALUE"),
        ("sim desk --fast", 2, "unrecognized"),
        ("play desk --size big", 2, "like 1280x800"),
        ("explain hnad", 2, 'did you mean "hand"?'),
        ("sim desk --bot gredy", 1, 'did you mean "greedy"?'),
        ("sim desk --versus random", 1, "played alone"),
        ("sim desk --setup nonsense=1", 1, "nonsense: is not a known key"),
        ("sim desk --setup nonsense=" + "[" * 2000, 1, "nonsense: is not a known key"),
        ("play desk --lang tlh", 1, 'no language "tlh"'),
        ("explain hand file=hr:1", 1, 'did you mean "files"?'),
        ("explain hand files=hr:9", 1, "needs a grade"),
        ("show desk.hnads", 1, 'did you mean "hands"?'),
        ("show ui --mod nowhere", 1, "nowhere:1: (file): cannot be read"),
        ("show desk..[x", 1, "is not a key"),
        ("show desk.hands.pair.groups[7]", 1, "is a list of 1"),
        ("tune ui.theme.touch.slop=9", 2, "--into"),
        ("tune ui.theme.touch.slop=9 --into .", 1, "cannot be read"),
        ("sim desk --report page.toml", 2, "should end in .html"),
        ("sim desk --against a.toml --sweep a=1", 2, "not allowed with"),
        ("sim desk --against nowhere.toml", 1, "nowhere.toml:1"),
        ("sim desk --sweep desk.hands.pair.score=1,x", 1, 'desk.hands.pair.score: is "x"'),
        ("sim desk --sweep desk.hands.pair.scroe=1", 1, 'did you mean "score"?'),
        ("replay nowhere.toml", 1, "nowhere.toml"),
        ("replay .", 1, "cannot be read"),
        ("pipe desk --save .", 1, "not a save"),
        ("check --mod " + "x" * 300, 1, "name too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_its_cause_and_exit_code(fourseals, tmp_path, monkeypatch, command, status, complaint):
    monkeypatch.chdir(tmp_path)
    ran = fourseals(*command.split())
    assert ran.status == status
    assert complaint in ran.out + ran.err


def test_with_no_display_it_names_smoke_and_sim(fourseals, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("DISPLAY", raising=False)
    ran = fourseals()
    assert ran.status == 1
    assert all(word in ran.err for word in ("no display", "fourseals smoke", "fourseals sim"))


def test_a_missing_library_is_named_with_its_package(fourseals, monkeypatch):
    def load(library):
        if library == "libEGL.so.1":
            raise OSError(library)

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(ctypes, "CDLL", load)
    ran = fourseals("smoke", "desk")
    assert ran.status == 1
    assert "libEGL.so.1. On Debian or Ubuntu: apt-get install libegl1" in ran.err


def test_commands_that_draw_nothing_import_no_graphics(home, tmp_path):
    script = """
import sys
from game.cli import main
for command in sys.argv[1:]:
    assert main(command.split()) == 0, command
assert not {"arcade", "pyglet"} & sys.modules.keys()
"""
    commands = [
        "pipe desk --save save.toml",
        "sim desk --games 1 --bot random --report page.html",
        *COMMANDS[4:],
    ]
    done = subprocess.run(
        [sys.executable, "-c", script, *commands],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        input=b"",
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode()
    assert "네 개의 인장" in done.stdout.decode()


def test_show_prints_the_merged_value_as_json_or_as_a_mod(fourseals, write):
    mod = write("mod.toml", "desk.hands.pair.score = 12")
    assert fourseals("--mod", mod, "show", "desk.hands.pair.score", "--json").out == "12\n"
    pasted = write("pasted.toml", fourseals("show", "desk.hands.pair", "--mod", mod).out)
    assert fourseals("show", "desk.hands.pair", "--json", "--mod", pasted).json["score"] == 12


def test_check_passes_the_shipped_content_and_covers_installed_mods(fourseals, write):
    assert fourseals("check").status == 0
    mod = write("home/mods/mine.toml", "desk.hands.pair.ink = 1.5")
    ran = fourseals("check", "--json")
    assert (ran.status, ran.json["ok"]) == (1, False)
    problem = "is 1.5; it should be a whole number"
    assert ran.json["faults"] == [
        {"file": str(mod), "line": 1, "key": "desk.hands.pair.ink", "problem": problem}
    ]


def test_explain_shows_its_factors_wherever_the_options_stand(fourseals, write):
    mod = write("mod.toml", "desk.hands.pair.score = 12")
    answer = fourseals("explain", "hand", "--mod", mod, "files=hr:1,pr:1", "--json").json
    assert answer["value"] == ["pair"]
    assert {"name": "pair.score", "value": 12} in answer["factors"]
    assert fourseals("explain", "hand", "files=hr:1,pr:1").out.endswith("= pair\n")
