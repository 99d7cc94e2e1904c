"""Joining the profiles that are of one person, organisation or place, and no namesake."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from hgcn.annotation.lexicon import word_set
from hgcn.annotation.names import EntityType, Name, Profile
from hgcn.annotation.people import COMMON_SURNAMES, GENDER

# Every town or country has its own "City Council" and "Supreme Court".
_GENERIC = word_set(
    """air and army assembly attorney authority bank board cabinet central church city coast college
    commission committee council county court defence defense department district education fire
    force foreign general government guard health high hospital house interior justice ministry
    national navy of office parliament police public school senate service sheriff state supreme
    university"""
)
_SOME_OVERLAP, _MUCH_OVERLAP = 0.2, 0.5
_USUAL_TYPE = 0.75
_MOST_CANDIDATES = 20
_MOST_KNOWN = 200  # under one short form


@dataclass(eq=False)
class _Identity:
    cluster: int
    name: Name
    traits: set[str]
    context: set[str]
    size: int = 1


def link_names(profiles: Mapping[int, Profile]) -> dict[int, int]:
    """For each cluster with a profile, the cluster that stands for its identity."""
    types: dict[Name, Counter[EntityType]] = defaultdict(Counter)
    for profile in profiles.values():
        types[profile.name] += Counter(profile.types)
    known: dict[tuple[EntityType, Name], list[_Identity]] = defaultdict(list)
    linked = {}
    # Those that say most come first, so that a bare surname finds its full name waiting.
    for cluster, profile in sorted(
        profiles.items(), key=lambda p: (len(p[1].name) < 2, not p[1].traits)
    ):
        name = profile.name
        # The tagger slips now and then, so a name that is nearly always of one sort always is.
        [(usual, count)] = types[name].most_common(1)
        entity_type = (
            usual
            if count >= _USUAL_TYPE * types[name].total()
            else Counter(profile.types).most_common(1)[0][0]
        )
        candidates = known[entity_type, name]
        candidates[:] = sorted(candidates, key=lambda i: -i.size)[:_MOST_CANDIDATES]
        if identity := _choose(profile, entity_type, candidates):
            identity.traits |= profile.traits
            identity.context.update(profile.context)
            identity.size += 1
        else:
            identity = _Identity(cluster, name, set(profile.traits), set(profile.context))
        aliases = [name[-1:]] if entity_type == "person" else profile.short_forms
        for alias in (name, *aliases):
            if (
                len(namesakes := known[entity_type, alias]) < _MOST_KNOWN
                and identity not in namesakes
            ):
                namesakes.append(identity)
        linked[cluster] = identity.cluster
    return linked


def _choose(
    profile: Profile, entity_type: EntityType, candidates: list[_Identity]
) -> _Identity | None:
    name, best, most = profile.name, None, -1.0
    others = set(profile.context).difference(name)
    for identity in candidates:
        overlap = len((others & identity.context).difference(identity.name)) / (len(others) + 1)
        agrees = bool(profile.traits & identity.traits)
        if profile.traits and identity.traits and not agrees:
            needed = _MUCH_OVERLAP if entity_type == "person" else 1
        elif _GENERIC.issuperset(name) or (
            len(name) == 1 and name[0] in GENDER and entity_type == "person"
        ):
            needed = _MUCH_OVERLAP
        elif not agrees and _has_namesakes(
            profile, entity_type, identity, sum(i.size for i in candidates)
        ):
            needed = _SOME_OVERLAP
        else:
            needed = 0
        if overlap >= needed and agrees + overlap > most:
            best, most = identity, agrees + overlap
    return best


def _has_namesakes(
    profile: Profile, entity_type: EntityType, identity: _Identity, stories: int
) -> bool:
    name = profile.name
    if entity_type == "person":
        # A bare surname goes to whoever has most of the stories that give it in full.
        is_shared = len(name) == 1 and identity.size < 2 * (stories - identity.size)
        return name[-1] in COMMON_SURNAMES or is_shared
    if entity_type == "place" and len(name) == 1 and profile.traits != identity.traits:
        words = profile.context if identity.traits else identity.context
        return (profile.traits | identity.traits).isdisjoint(word[:3] for word in words)
    return False
