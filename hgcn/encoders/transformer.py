"""Word vectors from a Hugging Face encoder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any

import torch
from torch import Tensor

from hgcn.annotation.records import Annotation
from hgcn.encoders.batching import by_length
from hgcn.encoders.params import EncoderParams
from hgcn.encoders.pretrained import load_pretrained
from hgcn.encoders.windows import Window, plan_windows
from hgcn.hardware import Hardware
from hgcn.pooling import mean_of_rows

_BATCH_PIECES = 1024
_TRAINING_BATCH_PIECES = 256  # a step holds few sentences, so larger batches are mostly padding
_MOST_PIECES = 512


@dataclass(frozen=True)
class _Plan:
    pieces: list[int]
    windows: list[Window]  # only those that reach a parsed sentence
    words: list[range]  # the pieces of each word of the parsed sentences

    def read(self, window: Window) -> tuple[int, ...]:
        return tuple(self.pieces[window.read.start : window.read.stop])


class TransformerEncoder:
    """A word's vector is the mean over its pieces and, while frozen, over all the layers."""

    def __init__(self, params: EncoderParams, hardware: Hardware) -> None:
        self._tokenizer, model, self.revision = load_pretrained(params.encoder, params.revision)
        self.model = model.eval().to(hardware.device)
        self._window, self._hardware = params.window, hardware
        self._views = [slice(None)]  # each is some layers, whose mean gives part of a vector
        self._limit = min(self._tokenizer.model_max_length, _MOST_PIECES) - 2
        self._pieces: dict[str | None, list[int]] = {None: [self._tokenizer.sep_token_id]}

    def use_tuned(self, model: Any) -> None:
        """Tuning has most hold on the top layer, so from now on only that one is read."""
        self.model, self._views = model.eval(), [slice(-1, None)]

    def add_middle_layers(self) -> None:
        """Follow each vector with the middle layers' mean, which tuning leaves more general."""
        layers = self.model.config.num_hidden_layers
        self._views.append(slice(layers // 4, 3 * layers // 4))

    @property
    def no_words(self) -> Tensor:
        return torch.empty(0, len(self._views) * self.model.config.hidden_size)

    def encode(self, annotations: list[Annotation]) -> list[Tensor]:
        """For each document, the vectors of its parsed sentences' words: (words, width)."""
        return self._encode([self._plan(a.sentences, a.trees, self._window) for a in annotations])

    def encode_together(self, groups: list[list[list[str]]]) -> list[list[Tensor]]:
        """The word vectors of each sentence of each group, read in one pass with its group."""
        plans = []
        for group in groups:
            separated = [part for sentence in group for part in ([None], sentence)][1:]
            plans.append(self._plan(separated, range(0, len(separated), 2), self._limit))
        return [
            list(words.split([len(sentence) for sentence in group]))
            for group, words in zip(groups, self._encode(plans), strict=True)
        ]

    def _encode(self, plans: list[_Plan]) -> list[Tensor]:
        inputs = sorted({plan.read(window) for plan in plans for window in plan.windows})
        encoded: dict[tuple[int, ...], Tensor] = {}
        budget = _TRAINING_BATCH_PIECES if torch.is_grad_enabled() else _BATCH_PIECES
        for batch in by_length(inputs, budget=budget):
            encoded |= zip(batch, self._run(batch), strict=True)
        return [self._pool(plan, encoded) for plan in plans]

    def _plan(
        self, sentences: Sequence[Sequence[str | None]], chosen: Iterable[int], size: int
    ) -> _Plan:
        """`None` is the separator."""
        words = list(chain.from_iterable(sentences))
        if new := list(set(words).difference(self._pieces)):
            found = self._tokenizer(new, add_special_tokens=False)["input_ids"]
            unknown = [self._tokenizer.unk_token_id]
            self._pieces |= zip(new, (pieces or unknown for pieces in found), strict=True)
        split = [self._pieces[word] for word in words]
        word_starts = [0, *accumulate(map(len, split))]
        first_words = [0, *accumulate(map(len, sentences))]
        bounds = [word_starts[word] for word in first_words]
        lengths = [stop - start for start, stop in zip(bounds, bounds[1:], strict=False)]
        wanted = [
            range(word_starts[word], word_starts[word + 1])
            for sentence in chosen
            for word in range(first_words[sentence], first_words[sentence + 1])
        ]
        wanted_pieces = set(chain.from_iterable(wanted))
        windows = plan_windows(lengths, size=size, limit=self._limit)
        needed = [window for window in windows if not wanted_pieces.isdisjoint(window.keep)]
        return _Plan(list(chain.from_iterable(split)), needed, wanted)

    def _run(self, batch: list[tuple[int, ...]]) -> Tensor:
        tokenizer = self._tokenizer
        rows = [[tokenizer.cls_token_id, *pieces, tokenizer.sep_token_id] for pieces in batch]
        inputs = tokenizer.pad({"input_ids": rows}, padding_side="right", return_tensors="pt")
        with self._hardware.autocast():
            output = self.model(**inputs.to(self._hardware.device), output_hidden_states=True)
        means = [torch.stack(output.hidden_states[view]).float().mean(0) for view in self._views]
        return torch.cat(means, 2)[:, 1:].cpu()

    def _pool(self, plan: _Plan, encoded: dict[tuple[int, ...], Tensor]) -> Tensor:
        if not plan.words:
            return self.no_words
        kept = [
            encoded[plan.read(w)][w.keep.start - w.read.start : w.keep.stop - w.read.start]
            for w in plan.windows
        ]
        row_of = {p: row for row, p in enumerate(p for w in plan.windows for p in w.keep)}
        return mean_of_rows(torch.cat(kept), [[row_of[p] for p in word] for word in plan.words])
