"""From findings to the objects that users get."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from hgcn.annotation.plain import plain
from hgcn.annotation.records import ROLES, Role
from hgcn.annotation.segments import Segments
from hgcn.corpus.document import Document
from hgcn.corpus.labels import ClusterNames
from hgcn.resolving.findings import Finding
from hgcn.results import Cluster, Filler, Mention, ResolvedDocument, Result, Story

_TITLE_CHARACTERS = 110


class Assembly:
    """`add` each document in order, and then take the `result`."""

    def __init__(self, identities: Mapping[int, int]) -> None:
        self._identities, self._name = identities, ClusterNames()
        self._documents: list[ResolvedDocument] = []
        self._wordings: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def add(
        self,
        document: Document,
        segments: Segments,
        findings: Mapping[int, list[Finding]],
        *,
        story: str,
        copy_of: str | None,
    ) -> None:
        given = defaultdict(list)  # a given mention keeps its own offsets and place
        for number, mark in enumerate(segments.marks):
            given[mark.sentence].append(number)
        mentions: dict[int, Mention] = {}
        for sentence, found in sorted(findings.items()):
            words = segments.offsets[sentence]
            spans = [
                (document.mentions[n].start, document.mentions[n].end) for n in given[sentence]
            ]
            spans = spans or [(words[f.first_word][0], words[f.last_word][1]) for f in found]
            places = [
                (start, end, document.text[start:end], self._cluster(finding))
                for (start, end), finding in zip(spans, found, strict=True)
            ]
            for n, (finding, place) in enumerate(zip(found, places, strict=True)):
                roles = tuple(Filler(role, *places[filler]) for role, filler in finding.roles)
                mention = Mention(document.id, finding.kind, *place, finding.confidence, roles)
                mentions[given[sentence][n] if given[sentence] else len(mentions)] = mention
                self._wordings[mention.cluster][_one_line(mention.text)] += finding.naming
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
        for document in self._documents:
            told[document.story].append(document)
            for mention in document.mentions:
                members[mention.cluster].append(mention)
        names = {cluster: _best_wording(wordings) for cluster, wordings in self._wordings.items()}
        clusters = []
        for cluster, mentions in members.items():
            roles, name = _roles(mentions), names[cluster]
            # "Kill" and "die" may be one event, but their subjects differ.
            own = _roles([m for m in mentions if roles and _one_line(m.text) == name])
            if parties := dict.fromkeys(names[own[role][0]] for role in ROLES[:2] if role in own):
                name = f"{name} ({', '.join(parties)})"
            sources = len({source_of[mention.document] for mention in mentions})
            clusters.append(Cluster(cluster, mentions[0].kind, name, sources, mentions, roles))
        clusters.sort(key=lambda cluster: (-cluster.sources, -len(cluster.mentions)))
        by_id = {cluster.id: cluster for cluster in clusters}
        stories = [
            Story(
                story,
                _title(documents, by_id),
                len({source_of[d.id] for d in documents}),
                [d.id for d in documents],
            )
            for story, documents in told.items()
        ]
        return Result(self._documents, sorted(stories, key=lambda story: -story.sources), by_id)

    def _cluster(self, finding: Finding) -> str:
        return self._name(finding.kind, self._identities.get(finding.cluster, finding.cluster))


def _one_line(text: str) -> str:
    return " ".join(plain(text).split()) or text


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


def _title(documents: list[ResolvedDocument], clusters: Mapping[str, Cluster]) -> str:
    """Of the documents' first sentences, the one that holds most of what is widely reported."""
    openings = []
    for document in documents:
        sentences = [
            (words[0][0], words[-1][1]) for words in document.sentences[:3] if len(words) > 3
        ]
        for start, end in sentences[:1]:
            inside = {m.cluster for m in document.mentions if start <= m.start < end}
            weight = sum(clusters[cluster].sources for cluster in inside) / (end - start + 40)
            openings.append((weight, _one_line(document.text[start:end])))
    title = max(openings)[1] if openings else " ".join(documents[0].text.split()) or documents[0].id
    return title if len(title) <= _TITLE_CHARACTERS else title[: _TITLE_CHARACTERS - 1] + "…"
