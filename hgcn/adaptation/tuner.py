"""The tuning loop: one training topic a step."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from tqdm import tqdm

from hgcn.adaptation.objective import CosineLoss
from hgcn.adaptation.params import Tuning
from hgcn.annotation.records import Annotation
from hgcn.corpus.document import KINDS, Kind
from hgcn.encoders.adapter import trainable
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.pooling import mean_of_rows

Example = tuple[Annotation, list[int]]  # a document, and the gold cluster of each of its mentions
_WARM_UP = 0.1
_LOSS_LEARNING_RATE = 0.01


def tune(
    encoder: TransformerEncoder, topics: list[list[Example]], tuning: Tuning
) -> Iterator[float]:
    """Train the encoder's LoRA weights, and yield each epoch's mean loss."""
    # A few dimensions dominate the raw vectors, and would dominate their cosines.
    with torch.no_grad():
        sample = torch.cat(encoder.encode([topic[0][0] for topic in topics]))
    mean, scale = sample.mean(0), sample.std(0).clamp(min=1e-6)

    losses = nn.ModuleDict({kind: CosineLoss() for kind in KINDS})
    weights = list(trainable(encoder.model).values())
    optimiser = torch.optim.Adam(weights, tuning.learning_rate)
    optimiser.add_param_group({"params": list(losses.parameters()), "lr": _LOSS_LEARNING_RATE})
    steps = tuning.epochs * len(topics)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min((step + 1) / _WARM_UP, (steps - step) / (1 - _WARM_UP), steps) / steps,
    )
    for epoch in range(1, tuning.epochs + 1):
        total, order = 0.0, torch.randperm(len(topics)).tolist()
        for index in tqdm(order, desc=f"epoch {epoch}", leave=False, disable=None):
            topic = topics[index]
            words = [(matrix - mean) / scale for matrix in encoder.encode([a for a, _ in topic])]
            loss = torch.stack([losses[k](*_mentions(topic, words, k)) for k in KINDS]).sum()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        yield total / len(topics)


def _mentions(topic: list[Example], words: list[Tensor], kind: Kind) -> tuple[Tensor, Tensor]:
    """The vector and the gold cluster of each mention of `kind`."""
    vectors, gold = [], []
    for (annotation, clusters), matrix in zip(topic, words, strict=True):
        chosen = {i: m for i, m in enumerate(annotation.mentions) if m.kind == kind}
        vectors.append(mean_of_rows(matrix, [annotation.span_rows(m) for m in chosen.values()]))
        gold += [clusters[number] for number in chosen]
    return torch.cat(vectors), torch.tensor(gold)
