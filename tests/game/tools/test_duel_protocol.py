import io
import re
import sys

import pytest

from game.cli import main


@pytest.fixture
def talk(monkeypatch, capsys):
    def replies(*lines):
        sent = b"\r\n".join(line if isinstance(line, bytes) else line.encode() for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"INFO timeout_turn 40\n" + sent)))
        assert main(["engine"]) == 0
        return capsys.readouterr().out.splitlines()

    return replies


def board(own, other):
    return ["BOARD", *(f"{p},1" for p in own.split()), *(f"{p},2" for p in other.split()), "DONE"]


def test_a_session(talk):
    replies = talk(
        "START 20",
        "INFO folder C:\\x",
        "BEGIN",
        "TAKEBACK 10,10",
        "turn 10,10",
        "RESTART",
        "ABOUT",
        "END",
        "BEGIN",
    )
    assert replies[:3] == ["OK", "10,10", "OK"]
    assert re.fullmatch(r"\d+,\d+", replies[3])
    assert replies[4] == "OK"
    assert replies[5].startswith('name="Four Seals"')
    assert len(replies) == 6


@pytest.mark.parametrize(("rule", "reply"), [(0, "3,0"), (1, "4,9"), (4, "4,9")])
def test_the_rule_decides_whether_six_wins(talk, rule, reply):
    stones = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14")
    assert talk("START 15", f"INFO rule {rule}", *stones) == ["OK", reply]


@pytest.mark.parametrize("limit", ["time_left 0", "timeout_turn 0", "timeout_turn -5", "max_memory 1"])
def test_it_moves_under_any_limit(talk, limit):
    assert re.fullmatch(r"\d+,\d+", talk("START 15", f"INFO {limit}", "TURN 0,0")[1])


def test_each_malformed_line_gets_one_error_and_changes_nothing(talk):
    bad = [
        "START",
        "START 4",
        "START x",
        "TURN 15,0",
        "TURN 1",
        "TURN ²,1",
        "TURN " + "9" * 5000,
        "TAKEBACK 1,1",
    ]
    replies = talk(
        "BEGIN", "START 15", *bad, "INFO rule x", *board("1,1 1,1", "x"), b"\xff\x00", "FLY", "BEGIN"
    )
    words = [reply.split()[0] for reply in replies]
    assert words == ["ERROR", "OK", *["ERROR"] * (len(bad) + 2), "UNKNOWN", "UNKNOWN", "7,7"]


def test_a_full_or_unfinished_board_is_an_error(talk):
    full = board(" ".join(f"{x},{y}" for x in range(5) for y in range(5)), "")
    assert talk("START 5", *full, "BOARD", "1,1,1") == [
        "OK",
        "ERROR the board is full",
        "ERROR BOARD has no DONE",
    ]
