"""Choosing each cluster's name and type from those of its mentions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import get_args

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


def name_entity(said: Iterable[tuple[Wording, EntityType]]) -> tuple[str, EntityType]:
    """From each mention's wording, and its type by its own words."""
    votes: Counter[EntityType] = Counter()
    wordings: dict[tuple[bool, str], float] = defaultdict(float)
    for (wording, own_type), count in Counter(said).items():
        wordings[wording.is_name, one_line(str(wording.parts[0]))] += count * wording.weight
        # "It" and "the thing" say nothing against a type.
        votes[own_type] += count * (own_type != "other" or wording.is_name)
    usual: EntityType = (
        max(get_args(EntityType), key=votes.__getitem__) if votes.total() else "other"
    )
    return _entity_name(wordings, usual), usual


def name_event(said: Iterable[tuple[str, Wording]], party: Callable[[int], str]) -> str:
    """From each mention's text and wording. `party` names the cluster of a wording's mention."""
    by_trigger, total = defaultdict(list), 0
    for trigger, wording in said:
        by_trigger[trigger.lower()].append(wording)
        total += 1
    candidates = []
    for wordings in by_trigger.values():
        share = _COMMON_TRIGGER * len(wordings) / total
        for wording in sorted(wordings, key=_order, reverse=True):
            parts = [part if isinstance(part, str) else party(part) for part in wording.parts]
            parties = {n: parts[n] for n, part in enumerate(wording.parts) if isinstance(part, int)}
            # "Comey fired Comey" comes of a wrong link or parse, and the last is what it befell.
            lasts = {name: n for n, name in parties.items()}
            repeats = parties.keys() - lasts.values()
            repeats |= {n + 1 for n in repeats if parts[n + 1] == POSSESSIVE}
            kept = [part for n, part in enumerate(parts) if n not in repeats]
            candidates.append((not repeats, wording.weight + share, _joined(kept)))
            if not repeats:
                break
    return one_line(max(candidates)[2])


def _joined(parts: list[str]) -> str:
    if parts[1:2] == [POSSESSIVE]:
        owner = _POSSESSIVES.get(parts[0].lower()) or parts[0] + POSSESSIVE.removesuffix(
            "s" * parts[0].endswith("s")
        )
        parts = [owner, *parts[2:]]
    return " ".join(parts)


def _order(wording: Wording) -> tuple[float, list[str]]:
    """Ties go by the words, as the order of the documents must not decide."""
    return wording.weight, [part for part in wording.parts if isinstance(part, str)]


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
