"""Tuning the encoder with LoRA, so that coreferring mentions get like vectors."""

from typing import Any, cast

import torch
from pydantic import Field
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from hgcn.encoders.encoder import unit_embeddings
from hgcn.encoders.lora import SCALE, Adapter, trainable
from hgcn.encoders.quantisation import halve_frozen_layers
from hgcn.encoders.transformer import TOP_LAYER, TransformerEncoder
from hgcn.records.annotation import Annotation
from hgcn.records.document import KINDS
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import LearningRate, Params
from hgcn.runtime.tensors import Standardiser, gold_pairs
from hgcn.training.examples import LabelledStory, gold_of, in_parts
from hgcn.training.loop import Resumption, TrainingLoop, shuffled

_SAMPLE_STORIES = 50
_WARM_UP = 0.1
_LOSS_LEARNING_RATE = 0.01
_BLANK = "_"


class AdaptParams(Params):
    epochs: int = Field(ge=0)
    rank: int = Field(ge=1, le=256)
    learning_rate: LearningRate
    step_words: int = Field(ge=1)
    dropout: float = Field(ge=0, lt=1)
    word_dropout: float = Field(ge=0, lt=1, alias="blanking")


class CosineLoss(nn.Module):
    """Weighted mean BCE over pairs of mentions, on a learnt linear function of their cosine."""

    def __init__(self) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.tensor(10.0))
        self.shift = nn.Parameter(torch.tensor(-5.0))

    def forward(self, cosines: Tensor, same: Tensor, weights: Tensor) -> Tensor:
        logits = self.scale * cosines + self.shift
        total = binary_cross_entropy_with_logits(logits, same, weight=weights, reduction="sum")
        return total / weights.sum().clamp(min=1e-9)


def with_lora(model: torch.nn.Module, rank: int) -> torch.nn.Module:
    from peft import LoraConfig, get_peft_model  # slow to import

    config = LoraConfig(r=rank, lora_alpha=SCALE * rank, target_modules="all-linear")
    return get_peft_model(model, config).eval()


def lora_encoder(
    params: EncoderParams, hardware: Hardware, *, rank: int, seed: int
) -> TransformerEncoder:
    encoder = TransformerEncoder(params, hardware)
    torch.manual_seed(seed)
    encoder.model = with_lora(encoder.model, rank)
    encoder.layers = [TOP_LAYER]
    if hardware.precision == "bf16":
        halve_frozen_layers(encoder.model)
        for layer in encoder.model.modules():
            if hasattr(layer, "lora_A"):
                cast(
                    Any, layer
                ).cast_input_dtype_enabled = False  # autocast would only cast it back
    return encoder


def start_dropout(model: torch.nn.Module, rate: float) -> None:
    for layer in model.modules():
        if isinstance(layer, torch.nn.Dropout):
            layer.train().p = rate


def train_adapter(
    stories: list[LabelledStory],
    params: AdaptParams,
    encoder: TransformerEncoder,
    resumption: Resumption,
) -> Adapter:
    """A step reads some documents of one story, and which ones meet changes with each epoch."""
    with torch.no_grad():
        sample = encoder.encode([story[0].annotation for story in stories[:_SAMPLE_STORIES]])
    standardiser = Standardiser(encoder.backbone.width).fit(torch.cat(sample))
    losses = nn.ModuleDict({kind: CosineLoss() for kind in KINDS})
    groups = [
        (trainable(encoder.model).values(), params.learning_rate),
        (losses.parameters(), _LOSS_LEARNING_RATE),
    ]
    loop = TrainingLoop(groups, resumption, warm_up=_WARM_UP)

    def take_step(story: LabelledStory) -> None:
        annotations = [example.annotation for example in story]
        noisy = [_with_word_dropout(annotation, params.word_dropout) for annotation in annotations]
        words, total = encoder.encode(noisy, shuffle=True), torch.zeros(())
        for kind in KINDS:
            vectors = unit_embeddings(annotations, words, kind, standardiser)
            total = total + losses[kind](vectors @ vectors.T, *gold_pairs(gold_of(story, kind)))
        loop.update(total)

    start_dropout(encoder.model, params.dropout)
    epochs = [
        shuffled(in_parts(map(shuffled, stories), params.step_words)) for _ in range(params.epochs)
    ]
    loop.run(epochs, take_step)
    return Adapter.of(
        encoder.model, revision=encoder.revision, rank=params.rank, precision=encoder.precision
    )


def _with_word_dropout(annotation: Annotation, rate: float) -> Annotation:
    """With some words hidden, so that no one word can give a training chain away."""
    sentences = list(annotation.sentences)
    for number in annotation.trees:
        draws = zip(sentences[number], torch.rand(len(sentences[number])).tolist(), strict=True)
        sentences[number] = [_BLANK if draw < rate else word for word, draw in draws]
    return annotation.model_copy(update={"sentences": sentences})
