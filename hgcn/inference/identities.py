"""Joining the profiles that are of one person, organisation or place, and no namesake."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hgcn.annotation.lexicon import word_set
from hgcn.annotation.name_parts import Name, given_forms
from hgcn.annotation.names import Profile
from hgcn.annotation.people import COMMON_SURNAMES, GENDER
from hgcn.annotation.places import REGIONS
from hgcn.records.results import EntityType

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
    traits: set[str] = field(default_factory=set)
    context: set[str] = field(default_factory=set)
    marks: dict[str, str] = field(default_factory=dict)
    documents: set[str] = field(default_factory=set)
    size: int = 0  # stories

    def add(self, profile: Profile) -> None:
        self.traits |= profile.traits
        self.context.update(profile.context)
        self.marks = profile.marks | self.marks
        self.documents.update(profile.documents)

    def admits(self, profile: Profile) -> bool:
        differing = {
            fact for fact, own in profile.marks.items() if self.marks.get(fact, own) != own
        }
        if differing == {"generation"} and "" in (
            self.marks["generation"],
            profile.marks["generation"],
        ):
            # Some papers always write a "Jr." that others leave out.
            return bool(self.traits & profile.traits) and self.documents.isdisjoint(
                profile.documents
            )
        return not differing


class Settled(NamedTuple):
    """What an earlier run found of a cluster."""

    identity: int
    stories: int  # that mention the identity


def link_names(
    profiles: Mapping[int, Profile],
    stories: Mapping[int, Hashable] | None = None,
    settled: Mapping[int, Settled] | None = None,
) -> dict[int, int]:
    """For each cluster with a profile, the cluster that stands for its identity.

    Inside one of `stories`, or one document, the same name needs no other evidence.
    The `settled` clusters keep their identities, which the others may join.
    """
    settled, earlier = settled or {}, dict[int, _Identity]()
    types: dict[Name, Counter[EntityType]] = defaultdict(Counter)
    for profile in profiles.values():
        types[profile.name].update(profile.types)
    known: dict[tuple[EntityType, Name], list[_Identity]] = defaultdict(list)
    by_source: dict[tuple[EntityType, Name, Hashable], list[_Identity]] = defaultdict(list)
    acronyms: dict[Name, EntityType] = {}  # whatever the tagger takes them for
    linked = {}
    for cluster in sorted(profiles, key=lambda n: (n not in settled, _rank(profiles[n]))):
        profile = profiles[cluster]
        name, entity_type = profile.name, _usual_type(profile, types[profile.name])
        entity_type = acronyms.get(name, entity_type)
        keys = _keys(name, entity_type)
        sources: set[Hashable] = {*profile.documents, *([(stories[cluster],)] if stories else ())}
        if cluster in settled:
            label, size = settled[cluster]
            identity = earlier.setdefault(label, _Identity(label, name, size=size))
        else:
            near = {
                i
                for key in keys
                for source in sources
                for i in by_source.get((entity_type, key, source), ())
            }
            for key in keys:
                namesakes = known[entity_type, key]
                namesakes[:] = sorted(namesakes, key=lambda i: -i.size)[:_MOST_CANDIDATES]
            far = list(dict.fromkeys(i for key in keys for i in known[entity_type, key]))
            chosen = _choose(profile, entity_type, sorted(near, key=lambda i: i.cluster), far)
            if not chosen and not types[name] and len(name) == 1:  # it may be no name at all
                linked[cluster] = cluster
                continue
            identity = chosen or _Identity(cluster, name)
            identity.size += identity not in near
        identity.add(profile)
        for alias in _aliases(profile, entity_type):
            lists = (by_source[entity_type, alias, source] for source in sources)
            for namesakes in (known[entity_type, alias], *lists):
                if len(namesakes) < _MOST_KNOWN and identity not in namesakes:
                    namesakes.append(identity)
        if entity_type != "person":
            acronyms |= {
                short: entity_type
                for short in profile.short_forms
                if short[0] not in name and short not in REGIONS
            }
        linked[cluster] = identity.cluster
    return linked


def search_names(profile: Profile) -> set[Name]:
    """Two profiles can only be linked if they share one, whichever of its types each is given."""
    types: list[EntityType] = ["organisation", *profile.types]
    return {alias for entity_type in types for alias in _aliases(profile, entity_type)}


def _aliases(profile: Profile, entity_type: EntityType) -> list[Name]:
    short = [profile.name[-1:]] if entity_type == "person" else profile.short_forms
    return [*_keys(profile.name, entity_type), *short]


def _rank(profile: Profile) -> tuple[bool, bool, int]:
    """Those that say most come first, so that a bare surname finds its full name waiting."""
    return len(profile.name) < 2, not profile.traits, -sum(profile.types.values())


def _usual_type(profile: Profile, everywhere: Counter[EntityType]) -> EntityType:
    """The tagger slips now and then, so a name that is nearly always of one type always is."""
    if not everywhere:
        return "organisation"  # the likeliest of the names that it misses
    usual = max(sorted(everywhere), key=everywhere.__getitem__)
    count = everywhere[usual]
    is_settled = count >= _USUAL_TYPE * everywhere.total() or len(profile.name) > 1
    return usual if is_settled or not profile.types else Counter(profile.types).most_common(1)[0][0]


def _keys(name: Name, entity_type: EntityType) -> list[Name]:
    """A person is also filed under each name that the first may be short for."""
    if entity_type != "person" or len(name) == 1:
        return [name]
    return [(form, *name[1:]) for form in sorted(given_forms(name[0]))]


def _choose(
    profile: Profile, entity_type: EntityType, near: list[_Identity], far: list[_Identity]
) -> _Identity | None:
    def is_elsewhere(identity: _Identity) -> bool:
        both = profile.traits and identity.traits
        return entity_type == "place" and bool(both) and profile.traits.isdisjoint(identity.traits)

    near, far = (
        [i for i in some if i.admits(profile) and not is_elsewhere(i)] for some in (near, far)
    )
    if near:
        same = [identity for identity in near if identity.name == profile.name]
        near = (
            [identity for identity in near if len(identity.name) > 1]
            if entity_type == "person"
            else []
        )
        # A surname that two people of the story share stays on its own.
        if len(profile.name) == 1 and len(near) > 1:
            return same[0] if same else None
        if same or near:
            return (same if len(profile.name) > 1 and same else near or same)[0]
    best, most = None, -1.0
    others, stories = set(profile.context).difference(profile.name), sum(i.size for i in far)
    for identity in far:
        overlap = len((others & identity.context).difference(identity.name)) / (len(others) + 1)
        evidence = overlap + bool(profile.traits & identity.traits)
        if overlap >= _overlap_needed(profile, entity_type, identity, stories) and evidence > most:
            best, most = identity, evidence
    return best


def _overlap_needed(
    profile: Profile, entity_type: EntityType, identity: _Identity, stories: int
) -> float:
    """The share of the names around a cluster that an identity of another story must have too."""
    name, agrees = profile.name, bool(profile.traits & identity.traits)
    if profile.traits and identity.traits and not agrees:
        return _MUCH_OVERLAP
    if _GENERIC.issuperset(name) or (
        entity_type == "person" and len(name) == 1 and name[0] in GENDER
    ):
        return _MUCH_OVERLAP
    if agrees or name in REGIONS:
        return 0
    # A short form goes to whoever has most of the stories that give it in full.
    has_namesakes = len(name) == 1 and identity.size < 2 * (stories - identity.size)
    if entity_type == "person":
        if len(name) < len(identity.name) and identity.size < 2:
            return _MUCH_OVERLAP  # a surname that is never spelt out is of someone well known
        is_nickname = len(name) > 1 and name != identity.name
        has_namesakes |= is_nickname or name[-1] in COMMON_SURNAMES
    elif entity_type == "place" and name == identity.name:
        words = profile.context if identity.traits else identity.context
        regions = profile.traits ^ identity.traits
        has_namesakes = len(name) == 1 and bool(regions) and regions.isdisjoint(words)
    elif name != identity.name and name[0] in identity.name:
        has_namesakes = True  # "Republican" for the Republican Party
    return _SOME_OVERLAP if has_namesakes else 0
