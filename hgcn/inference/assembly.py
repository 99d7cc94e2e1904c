"""From predicted mentions to the objects that users get."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from hgcn.annotation.normalisation import one_line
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
        self._types: dict[str, dict[EntityType, float]] = defaultdict(lambda: defaultdict(float))
        self._documents: list[ResolvedDocument] = []
        self._wordings: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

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
                if prediction.type and prediction.type != "other":
                    self._types[mention.cluster][prediction.type] += prediction.naming
                mentions[given[sentence][n] if given[sentence] else len(mentions)] = mention
                self._wordings[mention.cluster][one_line(mention.text)] += prediction.naming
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
        types = {c: max(sorted(votes), key=votes.__getitem__) for c, votes in self._types.items()}
        for document in self._documents:
            document.mentions[:] = [
                m if types.get(m.cluster, m.type) == m.type else replace(m, type=types[m.cluster])
                for m in document.mentions
            ]
            told[document.story].append(document)
            for mention in document.mentions:
                members[mention.cluster].append(mention)
        names = {cluster: _best_wording(wordings) for cluster, wordings in self._wordings.items()}
        clusters = []
        for cluster, mentions in members.items():
            roles, name = _roles(mentions), names[cluster]
            # "Kill" and "die" may be one event, but their subjects differ.
            own = _roles([m for m in mentions if roles and one_line(m.text) == name])
            if parties := dict.fromkeys(names[own[role][0]] for role in ROLES[:2] if role in own):
                name = f"{name} ({', '.join(parties)})"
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


def _best_wording(wordings: dict[str, float]) -> str:
    """The commonest, written out in full: "Obama" also counts for "Barack Obama"."""
    commonest = sorted(wordings, key=lambda wording: -wordings[wording])[:10]

    def support(wording: str) -> float:
        last = wording.rpartition(" ")[2]
        is_name = wording != last and wording[0].isupper() and last[0].isupper()
        return wordings[wording] + (0.9 * wordings.get(last, 0) + 0.1 * wordings[wording]) * is_name

    return max(commonest, key=lambda wording: (support(wording), not wording.isupper()))


def _roles(mentions: list[Mention]) -> dict[Role, list[str]]:
    stated = Counter((filler.role, filler.cluster) for m in mentions for filler in m.roles)
    roles = defaultdict(list)
    for (role, cluster), _ in stated.most_common():
        roles[role].append(cluster)
    return {role: roles[role] for role in ROLES if role in roles}
