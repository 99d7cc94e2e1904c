"""Tuning the encoder with LoRA, so that coreferring mentions get like vectors."""

from collections.abc import Iterator
from copy import copy
from itertools import chain, islice
from math import ceil
from typing import Any

import torch
from pydantic import Field
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from hgcn.encoders.encoder import encode_story, unit_embeddings
from hgcn.encoders.lora import EXIT, SCALE, Adapter, trainable
from hgcn.encoders.quantisation import halve_frozen_layers
from hgcn.encoders.readouts import EarlyExit, top_layer
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.encoders.windows import interleaved_runs
from hgcn.records.annotation import Annotation
from hgcn.records.document import KINDS
from hgcn.records.vectors import EncoderParams, LayerOutputs
from hgcn.runtime.batching import CHUNK_WORDS
from hgcn.runtime.checkpoints import cache_key
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import LearningRate, Params
from hgcn.runtime.tensors import Standardiser, gold_pairs
from hgcn.training.examples import Example, LabelledStory, gold_of, in_parts, packed
from hgcn.training.loop import Resumption, TrainingLoop, shuffled

_SAMPLE_STORIES = 50
_BLANK = "_"
_WARM_UP = 0.1
_CLOSING_RATE = 0.6  # of the peak
_CLOSING_WORDS = 0.07  # of `corpus_words`: enough that the other corpora are not forgotten
_LOSS_LEARNING_RATE = 0.01
_LOSS_WEIGHTS = (1, 0.5)  # of the top layer, and of the early exit
_UNMARKED_KEPT = 0.3  # a sentence with no mention costs as much as any, and is only context
Step = list[LabelledStory]  # pieces of text, each read in a window of its own


class AdaptParams(Params):
    epochs: int = Field(ge=0)
    rank: int = Field(ge=1, le=256)
    learning_rate: LearningRate
    step_words: int = Field(ge=1)
    dropout: float = Field(ge=0, lt=1)
    word_dropout: float = Field(ge=0, lt=1, alias="blanking")
    held_out: float = Field(0, ge=0, lt=1)
    closing_epochs: int = Field(0, ge=0)
    corpus_words: int | None = Field(None, ge=1)
    exit_layer: int = Field(0, ge=0)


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


class Objective(nn.Module):
    """The loss on one of the encoder's outputs, summed over the kinds."""

    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.standardiser = Standardiser(sample.shape[1]).fit(sample)
        self.losses = nn.ModuleDict({kind: CosineLoss() for kind in KINDS})

    def forward(self, examples: list[Example], words: list[Tensor]) -> Tensor:
        annotations, total = [example.annotation for example in examples], torch.zeros(())
        for kind, loss in ((kind, self.losses[kind]) for kind in KINDS):
            vectors = unit_embeddings(annotations, words, kind, self.standardiser)
            total = total + loss(vectors @ vectors.T, *gold_pairs(gold_of(examples, kind)))
        return total


def with_lora(model: torch.nn.Module, rank: int) -> torch.nn.Module:
    from peft import LoraConfig, get_peft_model  # slow to import

    config = LoraConfig(r=rank, lora_alpha=SCALE * rank, target_modules="all-linear")
    return get_peft_model(model, config).eval()


def lora_encoder(
    params: EncoderParams, hardware: Hardware, *, rank: int, seed: int, exit_layer: int = 0
) -> TransformerEncoder:
    encoder = TransformerEncoder(params, hardware)
    torch.manual_seed(seed)
    encoder.model = with_lora(encoder.model, rank)
    encoder.readouts = [top_layer]
    if exit_layer:
        head = EarlyExit(layer=exit_layer, width=encoder.backbone.width).to(hardware.device)
        encoder.model.add_module(EXIT, head)
        encoder.readouts.append(head)
    if hardware.precision == "bf16":
        halve_frozen_layers(encoder.model)
        layer: Any
        for layer in encoder.model.modules():
            if hasattr(layer, "lora_A"):
                layer.cast_input_dtype_enabled = False  # autocast would only cast it back
    return encoder


def set_dropout(model: torch.nn.Module, rate: float) -> None:
    for layer in model.modules():
        if isinstance(layer, torch.nn.Dropout):
            layer.train().p = rate


class EncoderTrainer:
    """Call `tune`, `encode_held_out` and `close` in turn.

    The scorer learns how far to trust the encoder, so it needs vectors of stories that the encoder
    has not seen. Those are held out at first, and join the closing epochs.
    """

    def __init__(
        self,
        corpora: list[list[LabelledStory]],
        params: AdaptParams,
        encoder: TransformerEncoder,
        resumption: Resumption,
    ) -> None:
        self._corpora = list(map(shuffled, corpora))
        self._params, self._encoder, self._resumption = params, encoder, resumption
        self._held_out = [int(params.held_out * len(stories)) for stories in corpora]
        with torch.no_grad():
            sample = encoder.encode([story[0].annotation for story in corpora[0][:_SAMPLE_STORIES]])
        self._objectives = nn.ModuleList(
            map(Objective, torch.cat(sample).chunk(encoder.outputs, 1))
        )

    def tune(self) -> None:
        params, pairs = self._params, zip(self._corpora, self._held_out, strict=True)
        parts = [(stories[held_out:], params.corpus_words) for stories, held_out in pairs]
        self._run("tuning", parts, params.epochs, params.learning_rate)

    def encode_held_out(self, *, fast: bool = False) -> Iterator[tuple[str, LayerOutputs]]:
        """From the top layer or, if `fast`, from the early exit."""
        set_dropout(self._encoder.model, 0)
        encoder = copy(self._encoder)
        encoder.readouts = [encoder.readouts[-1 if fast else 0]]
        for stories, held_out in zip(self._corpora, self._held_out, strict=True):
            for part in in_parts(stories[:held_out], CHUNK_WORDS):
                story = [example.annotation for example in part]
                names = (annotation.fingerprint for annotation in story)
                yield from zip(names, encode_story(encoder, story), strict=True)

    def close(self) -> Adapter:
        """Mostly on the first corpus, whose conventions the model then follows."""
        params, (first, *others) = self._params, self._corpora
        words = params.corpus_words and ceil(_CLOSING_WORDS * params.corpus_words)
        parts = [(first, params.corpus_words), *((stories, words) for stories in others)]
        self._run("closing", parts, params.closing_epochs, _CLOSING_RATE * params.learning_rate)
        encoder = self._encoder
        return Adapter.of(
            encoder.model,
            revision=encoder.revision,
            rank=params.rank,
            precision=encoder.precision,
            exit_layer=params.exit_layer,
        )

    def _run(
        self,
        phase: str,
        parts: list[tuple[list[LabelledStory], int | None]],
        epochs: int,
        rate: float,
    ) -> None:
        """Each part is a corpus's stories, and the most words of it in an epoch."""
        set_dropout(self._encoder.model, self._params.dropout)
        groups = [
            (trainable(self._encoder.model).values(), rate),
            (self._objectives.parameters(), _LOSS_LEARNING_RATE),
        ]
        checkpoints, key = self._resumption
        loop = TrainingLoop(
            groups, Resumption(checkpoints, cache_key(key, phase)), warm_up=_WARM_UP
        )
        draws = [
            _epochs(stories, epochs, words, self._params.step_words) for stories, words in parts
        ]
        mixed = [shuffled(list(chain(*steps))) for steps in zip(*draws, strict=True)]
        loop.run(mixed, lambda step: loop.update(self._loss(step)))

    def _loss(self, step: Step) -> Tensor:
        examples = list(chain(*step))
        annotations = [example.annotation for example in examples]
        noisy = (_with_word_dropout(a, self._params.word_dropout) for a in annotations)
        words = self._encoder.encode_apart([list(islice(noisy, len(piece))) for piece in step])
        outputs = zip(*(matrix.chunk(self._encoder.outputs, 1) for matrix in words), strict=True)
        parts = zip(_LOSS_WEIGHTS, self._objectives, outputs, strict=False)
        return torch.stack(
            [weight * loss(examples, list(own)) for weight, loss, own in parts]
        ).sum()


def _epochs(
    stories: list[LabelledStory], count: int, most_words: int | None, step_words: int
) -> list[list[Step]]:
    """A corpus too large for one epoch goes on in the next."""
    pending: list[Step] = []
    epochs = []
    for _ in range(count):
        steps = shuffled(_steps(stories, step_words))
        size = min(len(steps), ceil(most_words / step_words)) if most_words else len(steps)
        pending += steps if len(pending) < size else []
        epochs.append(pending[:size])
        del pending[:size]
    return epochs


def _steps(stories: list[LabelledStory], words: int) -> list[Step]:
    """Two windows of one story, cut as `resolve` cuts them. Short stories share a step."""
    steps: list[Step] = []
    short = []
    for whole in shuffled(stories):
        story = list(map(_thinned, shuffled(whole)))
        runs = [
            _excerpt(story[run[0][0]], [sentence for _, sentence in run])
            for run in interleaved_runs([example.annotation for example in story])
        ]
        pieces = shuffled([p for p in in_parts([runs], ceil(words / 2)) if any(c for _, c in p)])
        if len(pieces) == 1:
            short += pieces
        else:
            # An odd piece out is paired with the first again.
            steps += map(list, zip(pieces[::2], pieces[1::2] + pieces[:1], strict=False))
    return steps + packed(short, words * 3 // 4)


def _thinned(example: Example) -> Example:
    marked = {mention.sentence for mention in example.annotation.mentions}
    kept = (n for n in example.annotation.trees if n in marked or torch.rand(()) < _UNMARKED_KEPT)
    return _excerpt(example, list(kept))


def _excerpt(example: Example, sentences: list[int]) -> Example:
    whole, gold = example
    kept = [n for n, mention in enumerate(whole.mentions) if mention.sentence in sentences]
    annotation = Annotation.model_construct(
        version=whole.version,
        fingerprint=whole.fingerprint,
        sentences=whole.sentences,
        trees={number: whole.trees[number] for number in sentences},
        mentions=[whole.mentions[n] for n in kept],
    )
    return Example(annotation, [gold[n] for n in kept])


def _with_word_dropout(annotation: Annotation, rate: float) -> Annotation:
    """With some words hidden, so that no one word can give a training chain away."""
    sentences = list(annotation.sentences)
    for number in annotation.trees:
        draws = zip(sentences[number], torch.rand(len(sentences[number])).tolist(), strict=True)
        sentences[number] = [_BLANK if draw < rate else word for word, draw in draws]
    return annotation.model_copy(update={"sentences": sentences})
