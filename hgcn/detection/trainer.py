"""Fitting the detector to the fully annotated sentences."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import KINDS
from hgcn.detection.network import SpanScorer
from hgcn.detection.params import Fitting
from hgcn.detection.spans import LONGEST, Sentence, Spans
from hgcn.encoders.features import Features

Example = tuple[Sentence, Tensor]  # with the class of each span: (words, LONGEST)
_SENTENCES_A_STEP = 16


def examples_of(annotations: list[Annotation], features: Features) -> list[Example]:
    examples: list[Example] = []
    for annotation in sorted(annotations, key=lambda annotation: annotation.fingerprint):
        sentences = Sentence.all_complete(annotation, features.vectors[annotation.fingerprint])
        classes = {s.number: torch.full((len(s.facts), LONGEST), len(KINDS)) for s in sentences}
        for mention in annotation.mentions:
            first, more = mention.words[0], mention.words[-1] - mention.words[0]
            if mention.sentence in classes and more < LONGEST:
                classes[mention.sentence][first, more] = KINDS.index(mention.kind)
        examples += zip(sentences, classes.values(), strict=True)
    return examples


def fit(examples: list[Example], fitting: Fitting, device: torch.device) -> SpanScorer:
    words = torch.cat([sentence.vectors for sentence, _ in examples]).float()
    network = SpanScorer(words.shape[1])
    network.word_mean, network.word_scale = words.mean(0), words.std(0).clamp(min=1e-6)
    optimiser = torch.optim.Adam(network.to(device).parameters(), fitting.learning_rate, fused=True)
    steps = [
        s
        for _ in range(fitting.epochs)
        for s in torch.randperm(len(examples)).split(_SENTENCES_A_STEP)
    ]
    decay = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(steps))
    for step in steps:
        sentences, classes = zip(*(examples[index] for index in step), strict=True)
        spans = Spans.of(list(sentences), device)
        loss = cross_entropy(network(spans)[spans.fits], torch.cat(classes).to(device)[spans.fits])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        decay.step()
    return network.eval()
