"""From a segmented document and its mentions to an `Annotation`."""

from collections.abc import Iterator
from itertools import islice

from spacy.language import Language

from hgcn.annotation.heads import head_word
from hgcn.annotation.linking import RoleLabeller, link_roles
from hgcn.annotation.parser import parse
from hgcn.annotation.records import Annotation, PlacedMention, Tree
from hgcn.annotation.segments import Segments
from hgcn.annotation.within_document import cluster_within_document
from hgcn.corpus.document import Document


def annotate(
    documents: list[Document], pipeline: Language, labeller: RoleLabeller
) -> Iterator[Annotation]:
    """Only the sentences that hold a mention are parsed, as no other tree is ever read."""
    segmented = [Segments.of(document) for document in documents]
    parses = parse(pipeline, (s.sentences[i] for s in segmented for i in s.with_mentions))
    for document, segments in zip(documents, segmented, strict=True):
        wanted = segments.with_mentions
        trees = dict(zip(wanted, islice(parses, len(wanted)), strict=True))
        yield link(document, segments, trees, labeller)


def link(
    document: Document, segments: Segments, trees: dict[int, Tree], labeller: RoleLabeller
) -> Annotation:
    """Add the heads, the roles and E⁰ to a parsed document."""
    mentions = [
        PlacedMention(
            kind=mention.kind,
            sentence=sentence,
            words=words,
            head=head_word(trees[sentence], words),
        )
        for mention, (sentence, words) in zip(document.mentions, segments.places, strict=True)
    ]
    return Annotation(
        version=1,
        fingerprint=document.fingerprint(),
        sentences=segments.sentences,
        trees=trees,
        mentions=mentions,
        links=link_roles(mentions, trees, labeller),
        initial_clusters=cluster_within_document(mentions, trees),
    )
