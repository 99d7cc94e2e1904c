"""From predicted mentions to the objects that users get."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from hgcn.annotation.entity_types import fitting_role
from hgcn.inference.cluster_names import Namer
from hgcn.inference.predictions import PredictedMention
from hgcn.inference.titles import story_title
from hgcn.records.annotation import ROLES, Role, Segments
from hgcn.records.document import Document
from hgcn.records.results import (
    Cluster,
    ClusterNames,
    EntityType,
    Filler,
    Mention,
    ResolvedDocument,
    Result,
    Story,
)


class Assembly:
    """`add` each document in order, and then take the `result`.

    A mention whose confidence is under `min_confidence` gets a cluster of its own.
    """

    def __init__(self, identities: Mapping[int, int], min_confidence: float = 0) -> None:
        self._identities, self._name = identities, ClusterNames()
        self._min_confidence = min_confidence
        self._documents: list[ResolvedDocument] = []
        self._namer = Namer()

    def add(
        self,
        document: Document,
        segments: Segments,
        predicted: Mapping[int, list[PredictedMention]],
        *,
        story: str,
        copy_of: str | None,
    ) -> None:
        given = defaultdict(list)  # a given mention keeps its own offsets and place
        for number, mark in enumerate(segments.mention_spans):
            given[mark.sentence].append(number)
        mentions: dict[int, Mention] = {}
        for sentence, found in sorted(predicted.items()):
            words = segments.offsets[sentence]
            spans = [
                (document.mentions[n].start, document.mentions[n].end) for n in given[sentence]
            ]
            spans = spans or [(words[f.first_word][0], words[f.last_word][1]) for f in found]
            places = [
                (start, end, document.text[start:end], self._cluster(prediction))
                for (start, end), prediction in zip(spans, found, strict=True)
            ]
            clusters = [place[3] for place in places]
            for n, (prediction, place) in enumerate(zip(found, places, strict=True)):
                roles = tuple(Filler(role, *places[filler]) for role, filler in prediction.roles)
                phrase = prediction.phrase and (
                    min(words[prediction.phrase[0]][0], place[0]),
                    max(words[prediction.phrase[1]][1], place[1]),
                )
                mention = Mention(
                    document.id,
                    prediction.kind,
                    *place,
                    prediction.confidence,
                    roles,
                    prediction.type,
                    phrase,
                )
                if prediction.type:
                    self._namer.add_entity(mention.cluster, prediction.wording, prediction.type)
                else:
                    self._namer.add_event(
                        mention.cluster, mention.text, prediction.wording, clusters
                    )
                mentions[given[sentence][n] if given[sentence] else len(mentions)] = mention
        in_order = [mentions[number] for number in range(len(mentions))]
        self._documents.append(
            ResolvedDocument(
                document.id, document.text, story, copy_of, in_order, segments.offsets, document
            )
        )

    def result(self) -> Result:
        source_of = {document.id: document.copy_of or document.id for document in self._documents}
        members: dict[str, list[Mention]] = defaultdict(list)
        told: dict[str, list[ResolvedDocument]] = defaultdict(list)
        types = self._namer.types()
        names = self._namer.names(types)
        for document in self._documents:
            document.mentions[:] = [_typed(mention, types) for mention in document.mentions]
            told[document.story].append(document)
            for mention in document.mentions:
                members[mention.cluster].append(mention)
        clusters = []
        for cluster, mentions in members.items():
            roles, name = _roles(mentions), names[cluster]
            sources = len({source_of[mention.document] for mention in mentions})
            clusters.append(Cluster(cluster, mentions[0].kind, name, sources, mentions, roles))
        clusters.sort(key=lambda cluster: (-cluster.sources, -len(cluster.mentions)))
        by_id = {cluster.id: cluster for cluster in clusters}
        stories = [
            Story(
                story,
                story_title(documents, by_id),
                len({source_of[d.id] for d in documents}),
                [d.id for d in documents],
            )
            for story, documents in told.items()
        ]
        return Result(self._documents, sorted(stories, key=lambda story: -story.sources), by_id)

    def _cluster(self, prediction: PredictedMention) -> str:
        if prediction.confidence < self._min_confidence:
            return self._name(prediction.kind, object())
        return self._name(
            prediction.kind, self._identities.get(prediction.cluster, prediction.cluster)
        )


def _typed(mention: Mention, types: Mapping[str, EntityType]) -> Mention:
    """With its cluster's type, or with only the fillers whose clusters' types fit their roles."""
    if mention.kind == "entity":
        own = types[mention.cluster]
        return mention if mention.type == own else replace(mention, type=own)
    fitting = [
        (fitting_role(filler.role, types[filler.cluster]), filler) for filler in mention.roles
    ]
    if all(role == filler.role for role, filler in fitting):
        return mention
    fillers = dict.fromkeys(replace(filler, role=role) for role, filler in fitting if role)
    return replace(mention, roles=tuple(fillers))


def _roles(mentions: list[Mention]) -> dict[Role, list[str]]:
    stated = Counter((filler.role, filler.cluster) for m in mentions for filler in m.roles)
    roles = defaultdict(list)
    for (role, cluster), _ in stated.most_common():
        roles[role].append(cluster)
    return {role: roles[role] for role in ROLES if role in roles}
