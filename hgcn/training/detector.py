"""Fitting the mention detector, on what each corpus does and does not say of a span."""

from itertools import chain
from math import ceil
from typing import NamedTuple

import torch
from pydantic import Field
from torch import Tensor

from hgcn.annotation.detector import (
    LONGEST,
    Detector,
    DetectorSettings,
    Sentence,
    Spans,
    SpanScorer,
)
from hgcn.corpora.splits import corpus_of, exhaustive_kinds
from hgcn.encoders.features import Features
from hgcn.records.annotation import AnnotatedMention, Annotation, Tree
from hgcn.records.document import KINDS, Document, Kind
from hgcn.runtime.batching import even_parts
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import LearningRate, Params
from hgcn.training.loop import Resumption, TrainingLoop, shuffled

_SENTENCES_A_STEP = 16
_SAMPLE = 500  # sentences
_OTHERS = 0.25  # of the first corpus's sentences: how many of each other corpus an epoch reads
_NEITHER = len(KINDS)


class DetectorParams(Params):
    epochs: int = Field(ge=1)
    learning_rate: LearningRate
    threshold: float = Field(gt=0, lt=1)


class LabelledSentence(NamedTuple):
    annotation: Annotation
    number: int
    allowed: Tensor  # (words, LONGEST, 3): the classes that each span may have


def labelled_sentences(
    documents: list[Document], annotations: list[Annotation]
) -> list[list[LabelledSentence]]:
    """By corpus. The first sets the extent of a mention, and the others meet it at the head."""
    corpora: dict[str, list[LabelledSentence]] = {corpus_of(d): [] for d in documents}
    marked = {m.kind for document in documents for m in document.mentions}
    pairs = sorted(zip(documents, annotations, strict=True), key=lambda pair: pair[1].fingerprint)
    for document, annotation in pairs:
        # A kind that no corpus marks is never detected, so it is never allowed.
        unknown = marked.difference(exhaustive_kinds(document))
        is_first = corpus_of(document) == next(iter(corpora))
        for number in annotation.complete:
            mentions = [m for m in annotation.mentions if m.sentence == number]
            if mentions or unknown != marked:
                allowed = _allowed(annotation.trees[number], mentions, unknown, exact=is_first)
                corpora[corpus_of(document)].append(LabelledSentence(annotation, number, allowed))
    return [sentences for sentences in corpora.values() if sentences]


def _allowed(
    tree: Tree, mentions: list[AnnotatedMention], unknown: set[Kind], *, exact: bool
) -> Tensor:
    """An unmarked span is no mention, unless of a kind that the corpus leaves `unknown`."""
    allowed = torch.tensor([*(kind in unknown for kind in KINDS), True])
    allowed = allowed.repeat(len(tree.words), LONGEST, 1)
    for mention in [] if exact else mentions:
        for first in range(max(mention.head - LONGEST + 1, 0), mention.head + 1):
            allowed[first, mention.head - first :, KINDS.index(mention.kind)] = True
    for mention in mentions:
        words = mention.words if exact else _core(tree, mention)
        if words and (more := words[-1] - words[0]) < LONGEST:
            allowed[words[0], more] = torch.arange(_NEITHER + 1) == KINDS.index(mention.kind)
    return allowed


def _core(tree: Tree, mention: AnnotatedMention) -> list[int]:
    """The words on which every convention agrees, if there are any."""
    tag = tree.ner_tags[mention.head]
    if tag == "PERSON":
        return [w for w in mention.words if tree.ner_tags[w] == tag and abs(w - mention.head) < 3]
    return mention.words if len(mention.words) == 1 and not tag else []


def train_detector(
    corpora: list[list[LabelledSentence]],
    features: Features,
    params: DetectorParams,
    resumption: Resumption,
    *,
    seed: int,
) -> Detector:
    torch.manual_seed(seed)
    device, (first, *others) = Hardware.choose("fp32").device, corpora

    def spans_of(labelled: list[LabelledSentence]) -> Spans:
        sentences = [Sentence.of(a, n, features[a.fingerprint].detection) for a, n, _ in labelled]
        return Spans.of(sentences, device)

    sample = spans_of(first[:_SAMPLE]).vectors
    network = SpanScorer(sample.shape[1]).to(device)
    network.standardiser.fit(sample)
    loop = TrainingLoop([(network.parameters(), params.learning_rate)], resumption)

    def take_step(step: list[LabelledSentence]) -> None:
        spans, allowed = spans_of(step), torch.cat([s.allowed for s in step]).to(device)
        likelihoods = network(spans).log_softmax(2).masked_fill(~allowed, -torch.inf).logsumexp(2)
        loop.update(-likelihoods[spans.fits].mean())

    def epoch() -> list[list[LabelledSentence]]:
        drawn = (shuffled(corpus)[: ceil(_OTHERS * len(first))] for corpus in others)
        sentences = shuffled([*first, *chain(*drawn)])
        return even_parts(sentences, [1] * len(sentences), limit=_SENTENCES_A_STEP)

    loop.run([epoch() for _ in range(params.epochs)], take_step)
    marked = {m.kind for corpus in corpora for s in corpus for m in s.annotation.mentions}
    settings = DetectorSettings(
        word_width=sample.shape[1],
        features=features.signature,
        thresholds=dict.fromkeys(sorted(marked), params.threshold),
    )
    return Detector(network.eval(), settings)
