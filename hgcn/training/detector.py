"""Fitting the detector to the fully annotated sentences."""

import torch
from pydantic import Field
from torch import Tensor
from torch.nn.functional import cross_entropy

from hgcn.annotation.detector import (
    LONGEST,
    Detector,
    DetectorSettings,
    Sentence,
    Spans,
    SpanScorer,
)
from hgcn.encoders.features import Features
from hgcn.records.annotation import Annotation
from hgcn.records.document import KINDS
from hgcn.records.vectors import EncoderSignature
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import LearningRate, Params
from hgcn.training.loop import Resumption, TrainingLoop

LabelledSentence = tuple[Sentence, Tensor]  # with the class of each span: (words, LONGEST)
_SENTENCES_A_STEP = 16


class DetectorParams(Params):
    epochs: int = Field(ge=1)
    learning_rate: LearningRate
    threshold: float = Field(gt=0, lt=1)


def labelled_sentences(annotations: list[Annotation], features: Features) -> list[LabelledSentence]:
    examples: list[LabelledSentence] = []
    for annotation in sorted(annotations, key=lambda annotation: annotation.fingerprint):
        sentences = Sentence.all_complete(annotation, features.vectors[annotation.fingerprint])
        classes = {s.number: torch.full((len(s.facts), LONGEST), len(KINDS)) for s in sentences}
        for mention in annotation.mentions:
            first, more = mention.words[0], mention.words[-1] - mention.words[0]
            if mention.sentence in classes and more < LONGEST:
                classes[mention.sentence][first, more] = KINDS.index(mention.kind)
        examples += zip(sentences, classes.values(), strict=True)
    return examples


def train_detector(
    examples: list[LabelledSentence],
    params: DetectorParams,
    signature: EncoderSignature,
    resumption: Resumption,
    *,
    seed: int,
) -> Detector:
    torch.manual_seed(seed)
    device = Hardware.choose("fp32").device
    words = torch.cat([sentence.vectors for sentence, _ in examples])
    network = SpanScorer(words.shape[1])
    network.standardiser.fit(words)
    loop = TrainingLoop([(network.to(device).parameters(), params.learning_rate)], resumption)

    def take_step(step: Tensor) -> None:
        sentences, classes = zip(*(examples[index] for index in step), strict=True)
        spans = Spans.of(list(sentences), device)
        gold = torch.cat(classes).to(device)
        loop.update(cross_entropy(network(spans)[spans.fits], gold[spans.fits]))

    orders = (torch.randperm(len(examples)) for _ in range(params.epochs))
    loop.run([order.split(_SENTENCES_A_STEP) for order in orders], take_step)
    seen = torch.cat([classes for _, classes in examples]).unique().tolist()
    thresholds = {kind: params.threshold for n, kind in enumerate(KINDS) if n in seen}
    settings = DetectorSettings(
        word_width=words.shape[1], features=signature, thresholds=thresholds
    )
    return Detector(network.eval(), settings)
