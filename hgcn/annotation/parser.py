"""Dependency trees over given words."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from spacy.language import Language
from spacy.tokens import Doc, Token

from hgcn.annotation.ner import ner_tags
from hgcn.annotation.spacy_model import is_default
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
    while batch := list(islice(docs, pipeline.batch_size)):
        if is_default(pipeline):
            batch = list(pipeline.pipe(batch, disable=["ner"]))
            names = ner_tags(pipeline.get_pipe("ner"), batch)
        else:
            batch = list(pipeline.pipe(batch))
            names = [[token.ent_type_ for token in doc] for doc in batch]
        gc.collect(1)  # spaCy leaves its activations, 10 MB an article, in reference cycles
        yield from map(_tree, map(list, batch), names, strict=True)


def _tree(tokens: list[Token], names: list[str]) -> Tree:
    heads = (token.head.i for token in tokens)
    return Tree(
        words=[token.text for token in tokens],
        lemmas=[token.lemma_.lower() for token in tokens],
        tags=[token.tag_ for token in tokens],
        name_types=names,
        relations=[token.dep_ for token in tokens],
        parents=[ROOT if head == word else head for word, head in enumerate(heads)],
    )
