"""The pairs of mentions that a run gets wrong, by likely cause."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import combinations

from hgcn.evaluation.partitions import MentionId, partition_of
from hgcn.records.annotation import Annotation
from hgcn.records.document import Document, Kind

WRONG_MERGE, MISSED_LINK = ERRORS = ("wrong merges", "missed links")
CAUSES = ("topic split", "pronoun", "missing argument", "same lemma", "different lemma")
_PRONOUN_TAGS = frozenset({"PRP", "PRP$", "WP", "WP$", "WDT", "DT"})
_CONTEXT = 60


@dataclass(frozen=True)
class AnalysedMention:
    """What is known of one mention."""

    gold: Hashable
    predicted: Hashable
    topic: str | None
    lemma: str
    is_pronoun: bool
    lacks_arguments: bool
    in_context: str


Pair = tuple[AnalysedMention, AnalysedMention]


def find_mistakes(
    key: list[Document], response: list[Document], annotations: list[Annotation], kind: Kind
) -> dict[str, dict[str, list[Pair]]]:
    """The wrong pairs, by error and then by cause."""
    mentions = list(_analysed(key, response, annotations, kind))
    mistakes: dict[str, dict[str, list[Pair]]] = {e: {c: [] for c in CAUSES} for e in ERRORS}
    for first, second in _pairs(mentions, lambda mention: mention.predicted):
        if first.gold != second.gold:
            mistakes[WRONG_MERGE][_cause(first, second)].append((first, second))
    for first, second in _pairs(mentions, lambda mention: mention.gold):
        if first.predicted != second.predicted:
            mistakes[MISSED_LINK][_cause(first, second)].append((first, second))
    return mistakes


def examples(pairs: list[Pair], count: int) -> list[Pair]:
    """One pair for each of the commonest pairs of lemmas."""
    alike = defaultdict(list)
    for pair in pairs:
        alike[frozenset(mention.lemma for mention in pair)].append(pair)
    return [group[0] for group in sorted(alike.values(), key=len, reverse=True)[:count]]


def _cause(first: AnalysedMention, second: AnalysedMention) -> str:
    """The first of `CAUSES` that applies."""
    applies = (
        first.topic != second.topic,
        first.is_pronoun or second.is_pronoun,
        first.lacks_arguments or second.lacks_arguments,
        first.lemma == second.lemma,
        True,
    )
    return CAUSES[applies.index(True)]


def _pairs(
    mentions: list[AnalysedMention], cluster: Callable[[AnalysedMention], Hashable]
) -> Iterator[Pair]:
    members = defaultdict(list)
    for mention in mentions:
        members[cluster(mention)].append(mention)
    for group in members.values():
        yield from combinations(group, 2)


def _analysed(
    key: list[Document], response: list[Document], annotations: list[Annotation], kind: Kind
) -> Iterator[AnalysedMention]:
    gold, predicted = partition_of(key, kind), partition_of(response, kind)
    topics = {document.id: document.topic for document in response}
    for document, annotation in zip(key, annotations, strict=True):
        with_arguments = {link.event for link in annotation.links}
        for number, mention in enumerate(document.mentions):
            if mention.kind != kind:
                continue
            identity, placed = MentionId.of(document, mention), annotation.mentions[number]
            text, start, end = document.text, mention.start, mention.end
            before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
            yield AnalysedMention(
                gold=gold[identity],
                predicted=predicted.get(identity, identity),
                topic=topics.get(document.id),
                lemma=annotation.head_lemma(placed),
                is_pronoun=annotation.trees[placed.sentence].tags[placed.head] in _PRONOUN_TAGS,
                lacks_arguments=kind == "event" and number not in with_arguments,
                in_context=" ".join(f"{document.id}: {before}[{text[start:end]}]{after}".split()),
            )
