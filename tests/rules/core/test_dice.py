from collections import Counter

from rules.core.dice import Dice


def test_a_seed_gives_the_same_rolls_on_every_platform():
    dice = Dice(1)
    # The top 53 bits of: printf 1/deck/0 | b2sum -l 64
    assert dice.fraction("deck") == (0xED6EB3454D612CBE >> 11) / 2**53
    assert dice.fraction("deck") == 0.5844297829479276
    assert [dice.between("die", 1, 6) for _ in range(10)] == [2, 4, 5, 3, 6, 3, 5, 5, 4, 1]
    assert Dice(-7).sample("s", "abcdefg", 4) == ["e", "a", "f", "g"]


def test_one_stream_does_not_disturb_another_and_a_copy_goes_its_own_way():
    dice = Dice(1)
    twin = dice.copy()
    dice.fraction("shop")
    assert dice.fraction("deck") == twin.fraction("deck")
    assert twin.counters == {"deck": 1}


def test_rolls_keep_their_odds():
    dice = Dice(3)
    weighted = Counter(dice.weighted("w", [1, 0, 3]) for _ in range(4000))
    assert weighted[1] == 0
    assert 2900 < weighted[2] < 3100
    assert 900 < sum(dice.chance("c", 0.25) for _ in range(4000)) < 1100
    assert {dice.pick("p", "abc") for _ in range(60)} == set("abc")
    assert sorted(dice.sample("s", "abc", 5)) == ["a", "b", "c"]
