"""Ways to spoil good input, and the caps on what reading it may cost."""

import re
import resource
import signal
from contextlib import contextmanager
from copy import deepcopy

import psutil

CPU_SECONDS, MEMORY_BYTES = 5, 512 * 2**20

_SIGNS = [*"\0\r\n\t \"'\\[]{}(),.=#-+*/<>:!_%e0", "\ufeff", "\u202e", "\u2028", "한", "٣", "²", "😀", '"""']
_WORDS = [
    "nan",
    "inf",
    "-0",
    "1e999",
    "9" * 19,
    "9" * 5000,
    "null",
    "true",
    "\\ud800",
    "\\u0000",
    "2030-01-31",
]
_NUMBERS = (0, -1, 1, 2, 3, 5, 7, 21, 99, 100, 1000, 10**6, 2**31, 2**63 - 1, 0.0, 0.5, -0.5, 1e-9, 1e308)
_VALUES = (
    *_NUMBERS,
    float("nan"),
    True,
    "",
    "x",
    "{x}",
    "{",
    "0",
    "1/0",
    "한" * 5000,
    [],
    [[]],
    [0],
    {},
    {"x": 1},
)


def spoil_bytes(raw, random):
    for _ in range(random.choice((1, 1, 1, 2, 5))):
        start = random.randint(0, len(raw))
        end = min(len(raw), start + random.choice((0, 1, 1, 4, 40, 400)))
        if random.random() < 0.3 and (numbers := list(re.finditer(rb"\d+", raw[:20_000]))):
            start, end = random.choice(numbers).span()
            patch = str(random.choice([*_NUMBERS, *_WORDS])).encode()
        else:
            piece = random.choice([random.choice(_SIGNS).encode(), raw[start:end], random.randbytes(2)])
            patch = random.choice([b"", piece, piece, piece * random.choice((2, 30, 3_000, 60_000))])[
                :300_000
            ]
        raw = raw[:start] + patch + (b"" if random.random() < 0.03 else raw[end:])
    return raw.decode(errors="replace").encode("utf-16") if random.random() < 0.01 else raw


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        # Sentences are most of the content, and would get most of the damage.
        if key not in ("en", "ko") or "{" in str(value[key]):
            yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def spoil_table(table, random):
    """Well formed still, and often of the right type, so that it gets past the parser."""
    table = deepcopy(table)
    for _ in range(random.choice((1, 1, 1, 2))):
        if not (places := list(_places(table))):
            break
        holder, key = random.choice(places)
        old, roll = holder[key], random.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.3:
            holder[key] = deepcopy(random.choice(_VALUES))
        elif isinstance(old, bool):
            holder[key] = not old
        elif isinstance(old, int | float):
            holder[key] = random.choice([*_NUMBERS, old + 1, old - 1])
        elif isinstance(old, list):
            holder[key] = random.choice([[], old[:1], old[1:], old[::-1], old * 2, old * 30])
        else:
            alike = [other[name] for other, name in places if name == key and type(other[name]) is type(old)]
            holder[key] = deepcopy(random.choice(alike)) if random.random() < 0.8 else type(old)()
    return table


class TooSlow(BaseException):
    """Not an Exception, so that the code on trial cannot swallow it."""


@contextmanager
def time_capped():
    def out_of_time(*_):
        raise TooSlow

    handler = signal.signal(signal.SIGPROF, out_of_time)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        yield
    except TooSlow as error:
        raise AssertionError(f"took over {CPU_SECONDS} s of CPU") from error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


@contextmanager
def memory_capped():
    """Not for screens: a graphics driver reserves far more than it uses, and crashes if it cannot."""
    limits = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + MEMORY_BYTES, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)
