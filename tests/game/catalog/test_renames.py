import pytest
import tomli_w

from game.catalog.loading import Catalog

LEFT = b'{"kind": "swipe", "side": "left"}\n'


@pytest.fixture
def renaming(catalog, write):
    """A mod that gives every row of a table a new id."""

    def rename_all(table):
        rows = catalog.sources.tree.get(f"desk.{table}")
        renamed = {f"new_{old}": row for old, row in rows.items()} | dict.fromkeys(rows, {"remove": True})  # noqa: RUF024
        steps = {old: f"new_{old}" for old in rows}
        return write("renaming.toml", tomli_w.dumps({"desk": {table: renamed, "renames": {table: steps}}}))

    return rename_all


def test_an_old_save_follows_a_renamed_row(fourseals, renaming, tmp_path):
    pipe = ["pipe", "desk", "--seed", 1, "--save", tmp_path / "run.toml"]
    before = fourseals(*pipe, stdin=LEFT).out.splitlines()[-1]
    after = fourseals(*pipe, "--mod", renaming("dilemmas")).out
    assert '"new_' in after
    assert after.replace('"new_', '"').partition('"events"')[0] == before.partition('"events"')[0]


def test_references_older_mods_and_typed_keys_follow_too(fourseals, renaming, write):
    mods = [renaming("hands"), write("old.toml", '[desk.hands.triple]\nscore = 1\ncontains = ["pair"]')]
    triple = Catalog(mods).tables("desk").hands["new_triple"]
    assert (triple.score, triple.contains) == (1, ("new_pair",))
    assert (
        fourseals("show", "desk.hands.triple.score", "--json", "--mod", mods[0], "--mod", mods[1]).json == 1
    )
    faulty = write("old.toml", "\n[desk.hands.triple]\nscore = 1.5")
    assert f"{faulty}:3: desk.hands.triple.score" in fourseals("check", "--mod", mods[0], "--mod", faulty).out


def test_a_rename_must_lead_from_no_row_to_a_row(faults_of):
    found = faults_of(
        '[desk.renames]\nhands.pair = "flush"\nhands.a = "b"\nhands.b = "a"\nhands.c = "piar"\n'
        'hnads.x = "y"\nhands.older = "old"\nhands.old = "triple"'
    )
    assert [fault.split(": ")[1].removeprefix("desk.renames.") for fault in found] == [
        *("hands.pair", "hands.a", "hands.b", "hands.c", "hnads")
    ]
    assert found[3].endswith('did you mean "pair"?')
