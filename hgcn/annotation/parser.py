"""Dependency trees over given words."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from spacy.language import Language
from spacy.tokens import Doc

from hgcn.records.annotation import ROOT, Annotation, Segments, Tree


def parse_documents(pipeline: Language, documents: Mapping[str, Segments]) -> Iterator[Annotation]:
    """For each fingerprint and its segments, an annotation that has no mentions yet."""
    trees = parse(pipeline, (s.sentences[i] for s in documents.values() for i in s.wanted))
    for fingerprint, segments in documents.items():
        yield Annotation.of(fingerprint, segments, islice(trees, len(segments.wanted)))


def parse(pipeline: Language, sentences: Iterable[list[str]]) -> Iterator[Tree]:
    """One tree for each sentence: the parser may neither split it nor retokenise it."""
    docs = (
        Doc(pipeline.vocab, words=words, sent_starts=[i == 0 for i in range(len(words))])
        for words in sentences
    )
    for doc in pipeline.pipe(docs):
        yield Tree(
            words=[token.text for token in doc],
            lemmas=[token.lemma_.lower() for token in doc],
            tags=[token.tag_ for token in doc],
            name_types=[token.ent_type_ for token in doc],
            relations=[token.dep_ for token in doc],
            parents=[ROOT if token.head == token else token.head.i for token in doc],
        )
