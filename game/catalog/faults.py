"""Faults in content, with their files and lines."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from attrs import frozen

from game.errors import UserError
from rules.core.fields import KeyPath


def dotted(path: KeyPath) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")


def suggest(wrong: str, options: Iterable[str], most: int = 12) -> str:
    """What would be right: the nearest option, or else the list."""
    known = list(options)
    if near := get_close_matches(wrong.lower(), known, n=1):
        return f'did you mean "{near[0]}"?'
    if not known:
        return "nothing belongs here"
    return f"use one of {', '.join(known[:most])}{', ...' if len(known) > most else ''}"


@frozen(order=True)
class Fault:
    file: Path
    line: int
    key: str
    problem: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.key}: {self.problem}"


class ContentError(UserError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))
