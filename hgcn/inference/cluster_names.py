"""Choosing each cluster's name and type from those of its mentions."""

from collections import Counter, defaultdict
from typing import NamedTuple, get_args

from hgcn.annotation.name_parts import Name, fold, initials
from hgcn.annotation.normalisation import one_line
from hgcn.annotation.people import TITLES
from hgcn.annotation.places import REGIONS
from hgcn.annotation.wording import POSSESSIVE, Wording
from hgcn.records.results import EntityType

_POSSESSIVES = {
    pronoun: forms.split()[0]
    for forms in (
        "my i me",
        "your you",
        "his he him",
        "her she",
        "its it",
        "our we us",
        "their they them",
        "whose who",
    )
    for pronoun in forms.split()
}
_STRAY = 0.1  # a longer name this much rarer than the usual one may be of something else
_COMMON_TRIGGER = 3.0  # what it is worth that all of an event's mentions use a word


class _Party(NamedTuple):
    cluster: str


class _Candidate(NamedTuple):
    weight: float
    parts: tuple[str | _Party, ...]


class Namer:
    """`add_entity` or `add_event` each mention, and then ask for the `types` and `names`."""

    def __init__(self) -> None:
        self._types: dict[str, Counter[EntityType]] = defaultdict(Counter)
        self._entities: dict[str, dict[tuple[bool, str], float]] = defaultdict(
            lambda: defaultdict(float)
        )
        self._triggers: dict[str, Counter[str]] = defaultdict(Counter)
        self._events: dict[str, dict[str, _Candidate]] = defaultdict(dict)  # the best by trigger

    def add_entity(self, cluster: str, wording: Wording, own_type: EntityType) -> None:
        self._entities[cluster][wording.is_name, one_line(str(wording.parts[0]))] += wording.weight
        # "It" and "the thing" say nothing against a type.
        self._types[cluster][own_type] += own_type != "other" or wording.is_name

    def add_event(self, cluster: str, trigger: str, wording: Wording, clusters: list[str]) -> None:
        """`clusters` are those of its sentence's mentions."""
        parts = tuple(p if isinstance(p, str) else _Party(clusters[p]) for p in wording.parts)
        trigger, candidate = trigger.lower(), _Candidate(wording.weight, parts)
        self._triggers[cluster][trigger] += 1
        best = self._events[cluster].setdefault(trigger, candidate)
        if _order(candidate) > _order(best):
            self._events[cluster][trigger] = candidate

    def types(self) -> dict[str, EntityType]:
        order = get_args(EntityType)
        return {
            cluster: max(order, key=votes.__getitem__) if votes.total() else "other"
            for cluster, votes in self._types.items()
        }

    def names(self, types: dict[str, EntityType]) -> dict[str, str]:
        names = {c: _entity_name(wordings, types[c]) for c, wordings in self._entities.items()}
        for cluster, candidates in self._events.items():
            counts = self._triggers[cluster]
            _, name = max(
                (
                    weight + _COMMON_TRIGGER * counts[trigger] / counts.total(),
                    _joined([p if isinstance(p, str) else names[p.cluster] for p in parts]),
                )
                for trigger, (weight, parts) in candidates.items()
            )
            names[cluster] = one_line(name)
        return names


def _joined(parts: list[str]) -> str:
    if parts[1:2] == [POSSESSIVE]:
        owner = _POSSESSIVES.get(parts[0].lower()) or parts[0] + POSSESSIVE.removesuffix(
            "s" * parts[0].endswith("s")
        )
        parts = [owner, *parts[2:]]
    return " ".join(parts)


def _order(candidate: _Candidate) -> tuple[float, list[str]]:
    """Ties go by the words, as the order of the documents must not decide."""
    return candidate.weight, [part for part in candidate.parts if isinstance(part, str)]


def _entity_name(wordings: dict[tuple[bool, str], float], entity_type: EntityType) -> str:
    """The commonest proper name, written out in full; or else the commonest description."""
    names = {text: weight for (is_name, text), weight in wordings.items() if is_name}
    if not names:
        return _commonest({text: weight for (_, text), weight in wordings.items()})
    usual = _commonest(names)
    short = _words(usual, entity_type)

    def is_fuller(text: str) -> bool:
        words = _words(text, entity_type)
        if len(short) == 1 and short[0] in initials(words):
            return True
        if short in REGIONS:  # "Va."
            return REGIONS[short][1] == words
        if entity_type == "person":
            return len(short) == 1 < len(words) and short[0] in words
        is_usual = entity_type != "place" and names[text] > _STRAY * names[usual]
        return is_usual and set(short) < set(words)

    return _commonest({text: names[text] for text in filter(is_fuller, names)} or {usual: 1})


def _words(text: str, entity_type: EntityType) -> Name:
    words = tuple(word for word in map(fold, text.split()) if word and word != "the")
    if entity_type != "person":
        return words
    return (*(word for word in words[:-1] if word not in TITLES), *words[-1:])


def _commonest(weights: dict[str, float]) -> str:
    return max(
        weights, key=lambda t: (round(weights[t], 6), not t.isupper(), len(t), not t.isascii(), t)
    )
