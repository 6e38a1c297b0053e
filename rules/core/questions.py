"""Reading the inputs of a topic of `fourseals explain`."""

from collections.abc import Collection, Mapping

from rules.core.contract import BadQuestion


def number(given: Mapping[str, str], key: str, low: float, high: float, whole: bool = True) -> float:
    try:
        if low <= (value := int(given[key]) if whole else float(given[key])) <= high:
            return value
    except ValueError:
        pass
    raise BadQuestion(f'{key} is "{given[key]}"; use a {"whole " * whole}number from {low} to {high}')


def choice(given: Mapping[str, str], key: str, options: Collection[str]) -> str:
    if given[key] not in options:
        raise BadQuestion(f'{key} is "{given[key]}"; use one of {", ".join(options)}')
    return given[key]


def flag(given: Mapping[str, str], key: str) -> bool:
    return choice(given, key, ("true", "false")) == "true"
