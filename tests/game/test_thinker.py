import threading
import time

from game.thinker import Thinker


def until_stopped(stop):
    while not stop[0]:
        time.sleep(0.001)
    return "stopped"


def test_a_thought_is_stopped_when_its_time_is_up():
    thinker, results = Thinker(in_process=False), []
    thinker.start(until_stopped, 0.01, results.append)
    thinker.wait()
    assert (thinker.poll(), results, thinker.busy) == (True, ["stopped"], False)


def test_a_new_thought_stops_the_old_whose_result_is_dropped():
    thinker, results, running = Thinker(in_process=False), [], threading.Event()
    thinker.start(lambda stop: running.set() or until_stopped(stop), 3_600, results.append)
    running.wait()
    thinker.start(lambda stop: "second", 3_600, results.append)
    thinker.wait()
    thinker.poll()
    assert results == ["second"]
