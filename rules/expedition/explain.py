"""`fourseals explain element` and `explain chimera`."""

from collections.abc import Mapping, Sequence
from math import isfinite

from rules.core.contract import BadQuestion, Explanation, Factor, Topic
from rules.expedition import chimeras
from rules.expedition.elements import matchup
from rules.expedition.tables import Tables


def _one_of(given: Mapping[str, str], key: str, options: Sequence[str]) -> int:
    if given[key] not in options:
        raise BadQuestion(f'{key} is "{given[key]}"; it should be one of {", ".join(options)}')
    return options.index(given[key])


def _multiplier(given: Mapping[str, str], key: str) -> float:
    try:
        value = float(given[key])
    except ValueError:
        value = 0.0
    if not (isfinite(value) and value > 0):
        raise BadQuestion(f'{key} is "{given[key]}"; it should be a multiplier above 0, such as 1.2')
    return value


def _explain_element(tables: Tables, given: Mapping[str, str]) -> Explanation:
    elements = list(tables.elements.kinds)
    attack = [None, *elements][_one_of(given, "attack", ["none", *elements])]
    target = [None, *elements][_one_of(given, "target", ["none", *elements])]
    found = matchup(tables.elements, attack, target)
    factors = (Factor(found.mark, found.multiplier), Factor("effective", "yes" if found.effective else "no"))
    return Explanation(found.multiplier, factors)


def _explain_chimera(tables: Tables, given: Mapping[str, str]) -> Explanation:
    rules = tables.rules.chimeras
    stack = chimeras.stack(
        rules,
        _multiplier(given, "seal"),
        _one_of(given, "meat", [str(level) for level in range(len(rules.meat) + 1)]),
        _one_of(given, "bond", [str(rank) for rank in range(len(rules.bond) + 1)]),
        bool(_one_of(given, "fed", ["false", "true"])),
        _multiplier(given, "incubator"),
    )
    factors = (*(Factor(name, value) for name, value in stack.items()), Factor("clamp", rules.clamp))
    return Explanation(chimeras.clamped(rules, stack), factors)


TOPICS = {
    "element": Topic(defaults={"attack": "none", "target": "none"}, work=_explain_element),
    "chimera": Topic(
        defaults={"seal": "1", "meat": "0", "bond": "0", "fed": "false", "incubator": "1"},
        work=_explain_chimera,
    ),
}
