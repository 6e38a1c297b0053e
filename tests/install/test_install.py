"""The game, installed into a fresh environment and run far from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv"]


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    """Built by way of the source archive, so that a file missing from either shows."""
    run(*UV, "build", "--out-dir", folder / "dist", cwd=CHECKOUT)
    return next((folder / "dist").glob("*.whl"))


def git_url(folder):
    """A repository of the checkout's files as they are now, committed or not."""
    git = [
        "git",
        f"--git-dir={folder / 'origin.git'}",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@invalid",
    ]
    run(*git, "init", "--bare", cwd=folder)
    run(*git, "--work-tree=.", "add", "--all", cwd=CHECKOUT)
    run(*git, "--work-tree=.", "commit", "--no-gpg-sign", "--message=Test", cwd=CHECKOUT)
    return f"git+{(folder / 'origin.git').as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_outside_the_checkout(source, tmp_path, home):
    environment = tmp_path / "environment"
    run(*UV, "venv", "--python", sys.executable, environment, cwd=tmp_path)
    run(*UV, "pip", "install", "--python", environment, source(tmp_path), cwd=tmp_path)
    programs = environment / ("Scripts" if sys.platform == "win32" else "bin")
    content = run(programs / "python", "-c", "from game.folders import CONTENT; print(CONTENT)", cwd=tmp_path)
    assert Path(content.strip()).is_relative_to(environment)
    assert json.loads(run(programs / "fourseals", "check", "--json", cwd=tmp_path))["ok"]
    short = tmp_path / "short.toml"
    short.write_text("desk.rules.term.rounds = 2")
    smoke = ["smoke", "desk", "--only", "tour", "--lang", "ko", "--mod", short, "--json"]
    report = json.loads(run(programs / "fourseals", *smoke, cwd=tmp_path))
    assert report["problems"] == []
    assert report["modes"]["desk"]["outcome"]
