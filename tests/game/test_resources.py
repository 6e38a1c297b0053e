"""The baked files are exactly those that build/ draws and synthesises."""

from importlib import import_module
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[2] / "build"


@pytest.fixture(autouse=True)
def _build_on_the_path(monkeypatch):
    monkeypatch.syspath_prepend(BUILD)


def test_every_picture_drawn_is_baked_and_none_is_stale(catalog):
    assert import_module("art.__main__").import_pictures() == []
    assert set(catalog.sources.resources("images")) == set(import_module("art.registry").PICTURES)


def test_every_sound_is_baked_and_none_is_stale(catalog):
    for file in (BUILD / "sound").glob("[a-z]*.py"):
        import_module(f"sound.{file.stem}")
    assert set(catalog.sources.resources("sounds")) == set(import_module("sound.effects").EFFECTS)
