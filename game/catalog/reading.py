"""Reading one TOML file, however an editor saved it."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

MAX_BYTES = 2_000_000
MAX_DEPTH = 20

_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_SLIPS = {
    r"[“”‘’]": 'it has curly quotes; use straight ones (")',
    r"=\s*-?\d+,\d+\s*(#.*)?$": "it has a decimal comma; write a point, as in 1.5",
    r"=\s*-?[\d.]+\s*%": "it has a percent sign; write a plain number",
    r"=\s*(True|False|TRUE|FALSE)\b": "write true and false in lower case",
    r"[\u00a0\u200b\u3000]": "it has a non-breaking, wide or invisible space; type an ordinary one",
}


class Unreadable(Exception):
    def __init__(self, problem: str, line: int = 1) -> None:
        super().__init__(problem)
        self.problem, self.line = problem, line


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from None
    if len(raw) > MAX_BYTES:
        raise Unreadable(f"is over {MAX_BYTES:,} bytes; split it")
    encoding = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), "utf-8")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Unreadable("is not UTF-8 text; save it as UTF-8", line) from None
    if "\0" in text:
        raise Unreadable("is not UTF-8 text (it has zero bytes); save it as UTF-8")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def read_toml(file: Path) -> dict[str, Any]:
    text = read_text(file)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        table = None
    except ValueError as error:
        raise _syntax_error(text, str(error)) from None
    if table is None or _too_deep(table, MAX_DEPTH):
        raise Unreadable(f"nests more than {MAX_DEPTH} deep; flatten it")
    return table


def _too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_too_deep(child, room - 1) for child in children)


def _syntax_error(text: str, complaint: str) -> Unreadable:
    lines = text.split("\n")
    place = re.search(r" \(at line (\d+), column \d+\)", complaint)
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    cause = next((advice for slip, advice in _SLIPS.items() if re.search(slip, lines[number - 1])), None)
    return Unreadable(
        f"is not valid TOML: {cause or complaint.replace(place[0] if place else '', '')}", number
    )
