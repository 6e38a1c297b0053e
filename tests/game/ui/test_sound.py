from game.ui.sound import Sounds


def test_every_shipped_sound_plays(window, catalog):
    files = catalog.sources.resources("sounds")
    sounds = Sounds(files)
    sounds.volume = 0.0001
    for name in files:
        sounds.play(name)
    assert files
    assert not sounds.failed


def test_a_missing_or_broken_sound_is_noted_and_play_goes_on(window, write):
    sounds = Sounds({"broken": str(write("broken.wav", "not a sound"))})
    sounds.play("broken")
    sounds.play("missing")
    assert sounds.failed == {"broken", "missing"}
