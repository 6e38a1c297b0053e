import pytest

from game.catalog.reading import read_toml


@pytest.fixture
def mod(tmp_path):
    return tmp_path / "mods/mine.toml"


def test_it_writes_a_mod_and_then_updates_it(fourseals, mod):
    assert (
        fourseals("tune", "desk.hands.pair.score=12", "--into", mod, "desk.hands.pair.run=false").status == 0
    )
    ran = fourseals(
        "tune", "desk.hands.pair.score=13", "desk.hands.pair.name.en=1984", "--into", mod, "--json"
    )
    assert ran.json["changes"]["desk.hands.pair.score"] == {"old": 12, "new": 13}
    assert read_toml(mod) == {
        "desk": {"hands": {"pair": {"score": 13, "run": False, "name": {"en": "1984"}}}}
    }


def test_one_entry_of_a_list_is_changed_in_a_copy_of_the_list(fourseals, mod, write):
    base = write("base.toml", "desk.rules.gauges.rise = [{ files = 1, value = 1 }, { files = 5, value = 2 }]")
    fourseals("tune", "desk.rules.gauges.rise[1].value=4", "--into", mod, "--mod", base)
    assert read_toml(mod)["desk"]["rules"]["gauges"]["rise"] == [
        {"files": 1, "value": 1},
        {"files": 5, "value": 4},
    ]
    assert fourseals("show", "desk.rules.gauges.rise[1].value", "--json", "--mod", base).json == 2


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("desk.hands.pair.score=-1", "it should be from 0 to"),
        ("desk.hands.pair.scroe=1", 'did you mean "score"?'),
        ("desk.hands.pair.justification=1,5", "or a comma"),
        ("desk.hands.pair.justification=nan", "finite"),
        ("desk.hands.pair.ink.more=1", "is not a table"),
        ("desk.hands.pair.groups[3]=1", "has no entry [3]"),
        ("desk.hands.pair.name.en=\udcff", "encoding"),
    ],
    ids=ascii,
)
def test_a_bad_change_writes_nothing(fourseals, write, change, complaint):
    mod = write("mine.toml", "desk.hands.pair.ink = 1")
    ran = fourseals("tune", "desk.hands.pair.rank=3", change, "--into", mod)
    assert (ran.status, mod.read_text()) == (1, "desk.hands.pair.ink = 1")
    assert complaint in ran.err


def test_an_unreadable_mod_is_not_overwritten(fourseals, write):
    mod = write("mine.toml", "score = 1,5")
    assert fourseals("tune", "desk.hands.pair.rank=3", "--into", mod).status == 1
    assert mod.read_text() == "score = 1,5"


def test_no_comment_is_lost(fourseals, write):
    text = "#:schema mod.json\n# Mine\n[desk.hands.pair]\nink = 1 # why\n"
    mod = write("mine.toml", text)
    assert "mine.toml.bak" in fourseals("tune", "desk.hands.pair.rank=3", "--into", mod).err
    assert mod.read_text().startswith("#:schema mod.json\n# Mine\n")
    assert mod.with_name("mine.toml.bak").read_text() == text


def test_it_mends_an_installed_mod(fourseals, write):
    mod = write("home/mods/mine.toml", "desk.hands.pair.score = -5")
    assert fourseals("tune", "desk.hands.pair.score=5", "--into", mod).status == 0
    assert fourseals("show", "desk.hands.pair.score", "--json").json == 5


def test_show_says_which_file_set_each_value(fourseals, write):
    mods = [
        write("a.toml", "[desk.hands.pair]\nscore = 1\nink = 1"),
        write("b.toml", "\n\ndesk.hands.pair.ink = 2"),
    ]
    options = ["--mod", mods[0], "--mod", mods[1]]
    sources = fourseals("show", "desk.hands.pair", "--json", "--sources", *options).json["sources"]
    assert (sources["desk.hands.pair.score"], sources["desk.hands.pair.ink"]) == (
        f"{mods[0]}:2",
        f"{mods[1]}:3",
    )
    assert "hands.toml:" in sources["desk.hands.pair.rank"]
    assert fourseals("show", "desk.hands.pair.ink", *options).out.split() == [
        *("desk.hands.pair.ink", "=", "2", "#", f"{mods[1]}:3")
    ]
    assert fourseals("show", "desk.hands.pair.run").out.split()[2:] == ["false", "#", "default"]
