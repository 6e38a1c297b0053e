from game.tools import playouts

SIM = ["sim", "desk", "--bot", "random", "--games", 9, "--json"]


def test_the_counts_add_up_and_do_not_depend_on_jobs(fourseals, write):
    mod = write("mod.toml", "desk.rules.term.approvals = 9")
    alone, shared, reseeded = (
        fourseals(*SIM, "--mod", mod, *more).json | {"cpu_seconds": 0}
        for more in (["--jobs", 1], ["--jobs", 2], ["--seed", 100])
    )
    assert alone == shared != reseeded
    assert alone["wins"] + alone["losses"] + alone["draws"] == sum(alone["outcomes"].values()) == 9
    assert 0 < alone["length"]["p10"] <= alone["length"]["median"] <= alone["length"]["p90"]


def test_a_game_past_the_action_cap_is_unfinished(fourseals, monkeypatch):
    monkeypatch.setattr(playouts, "ACTION_CAP", 3)
    report = fourseals(*SIM).json
    assert (report["unfinished"], report["losses"], report["actions"]) == (9, 0, 27)
