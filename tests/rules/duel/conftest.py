import pytest

from game.catalog.loading import Catalog

# The numbers that these tests count on, whatever an author makes of the shipped ones.
PINNED = """
[duel.rulesets]
freestyle = { size = 15, line = 5 }
three_on_four = { name.en = "", blurb.en = "", size = 4, line = 3 }
four_on_four = { name.en = "", blurb.en = "", size = 4, line = 4 }
brief = { name.en = "", blurb.en = "", size = 15, line = 5, turn_limit = 3 }
trial = { name.en = "", blurb.en = "", size = 15, line = 5, deck = "trial" }

[duel.decks.trial]
cards = { t_gain = 1 }
skills = ["t_skill"]
opening_hand = 0
hand_limit = 4
draw_every = 99
opening_focus = { black = 4, white = 4 }
focus_per_turn = 1
focus_limit = 5
combo_discount = 1
plays_per_turn = 3
"""
POWERS = {
    "cards.t_seal": (2, 'kind = "seal", turns = 1'),
    "cards.t_slide": (2, 'kind = "slide", whose = "own", reach = 2'),
    "cards.t_lift": (3, 'kind = "lift", whose = "foe"'),
    "cards.t_extra": (3, 'kind = "extra_stone", apart = 5'),
    "cards.t_fog": (1, 'kind = "fog", radius = 1, turns = 1'),
    "cards.t_sweep": (1, 'kind = "sweep"'),
    "cards.t_tax": (1, 'kind = "tax", focus = 3'),
    "cards.t_gain": (0, 'kind = "gain", focus = 2'),
    "skills.t_skill": (1, 'kind = "draw", cards = 2'),
}


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    powers = "".join(
        f'[duel.{key}]\nname.en = ""\npicture = "duel/coin"\ncooldown = 2\n'
        f"cost = {cost}\neffects = [{{ {effect} }}]\n"
        for key, (cost, effect) in POWERS.items()
    )
    mod = tmp_path_factory.mktemp("duel") / "pinned.toml"
    mod.write_text(PINNED + powers)
    return Catalog([mod]).tables("duel")
