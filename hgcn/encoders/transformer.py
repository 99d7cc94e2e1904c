"""Word vectors from a Hugging Face encoder."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise

import torch
from torch import Tensor

from hgcn.encoders.lora import Adapter
from hgcn.encoders.pretrained import load_pretrained
from hgcn.encoders.quantisation import halve_frozen_layers, padding, quantise
from hgcn.encoders.readouts import Readout, mean_of_layers, top_layer
from hgcn.encoders.windows import Window, plan_windows, story_windows
from hgcn.records.annotation import Annotation
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.batching import by_length
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.tensors import mean_of_rows

_BATCH_PIECES = {"cpu": 1024, "cuda": 4096}  # on a CPU, a larger batch falls out of the cache
_MOST_PIECES = 512
# A thread that does not train may set this to a pool's `map`.
MAP_BATCHES: ContextVar[Callable[..., Iterable[list[Tensor]]]] = ContextVar("map", default=map)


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
        self.backbone = backbone = load_pretrained(params.encoder, params.revision)
        self.model = backbone.model.eval().requires_grad_(False).to(hardware.device)
        self.revision, self.files = backbone.folder.name, backbone.folder
        self.precision: str = hardware.precision
        self.readouts: list[Readout] = [mean_of_layers(slice(None))]  # one for each output
        self._params, self._hardware = params, hardware
        self._limit = min(backbone.positions, _MOST_PIECES) - 2

    @property
    def outputs(self) -> int:
        return len(self.readouts)

    def prepare(self, adapter: Adapter, *, fast: bool = False) -> None:
        """Ready it for inference, with the adapter's weights if it has any.

        If `fast`, it stops at the adapter's early exit.
        """
        if adapter.weights:
            count, exit_layer = self.backbone.layers, adapter.settings.exit_layer
            # The detector reads the middle layers, which tuning leaves more general.
            middle = slice(count // 4, exit_layer + 1 if exit_layer else 3 * count // 4)
            self.readouts = [top_layer, mean_of_layers(middle)]
            if fast:
                self.readouts[0] = adapter.early_exit().to(self._hardware.device)
                self.backbone = self.backbone.truncated(exit_layer)
            adapter.merge_into(self.model)
            if self._hardware.int8 and self.backbone.quantisable:
                quantise(self.backbone, self.encode_together)
                self.precision = "int8"
        if self._hardware.precision == "bf16":
            halve_frozen_layers(self.model)

    def encode(self, story: list[Annotation]) -> list[Tensor]:
        return self.encode_apart([story])

    def encode_apart(self, stories: list[list[Annotation]]) -> list[Tensor]:
        """The documents of each story in turn. No window holds two stories."""
        documents = list(chain(*stories))
        if not (words := self._params.story_window):
            size = self._params.window
            return self._encode([self._plan(a.sentences, a.trees, size) for a in documents])
        windows = [
            [(first + d, s) for d, s in window]
            for story, first in zip(stories, accumulate(map(len, stories), initial=0), strict=False)
            for window in story_windows(story, words=words)
        ]
        encoded = self.encode_together([[documents[d].sentences[s] for d, s in w] for w in windows])
        found = dict(zip(chain(*windows), chain(*encoded), strict=True))
        return [
            torch.cat([self._no_words(), *(found[d, s] for s in annotation.trees)])
            for d, annotation in enumerate(documents)
        ]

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
        batches = list(by_length(inputs, budget=_BATCH_PIECES[self._hardware.device.type]))
        for batch, rows in zip(batches, MAP_BATCHES.get()(self._run, batches), strict=True):
            encoded |= zip(batch, rows, strict=True)
        return [self._pool(plan, encoded) for plan in plans]

    def _plan(
        self, sentences: Sequence[Sequence[str | None]], chosen: Iterable[int], size: int
    ) -> _Plan:
        """`None` is the separator."""
        words = list(chain.from_iterable(sentences))
        pieces: dict[str | None, list[int]] = {None: [self.backbone.separator]}
        if distinct := [word for word in set(words) if word is not None]:
            pieces |= zip(distinct, self.backbone.split(distinct), strict=True)
        split = [pieces[word] or [self.backbone.unknown] for word in words]
        word_starts = [0, *accumulate(map(len, split))]
        first_words = [0, *accumulate(map(len, sentences))]
        bounds = [word_starts[word] for word in first_words]
        lengths = [stop - start for start, stop in pairwise(bounds)]
        wanted = [
            range(word_starts[word], word_starts[word + 1])
            for sentence in chosen
            for word in range(first_words[sentence], first_words[sentence + 1])
        ]
        wanted_pieces = set(chain.from_iterable(wanted))
        windows = plan_windows(lengths, size=size, limit=self._limit)
        needed = [window for window in windows if not wanted_pieces.isdisjoint(window.keep)]
        return _Plan(list(chain.from_iterable(split)), needed, wanted)

    def _run(self, batch: list[tuple[int, ...]]) -> list[Tensor]:
        rows = [[self.backbone.opening, *pieces, self.backbone.separator] for pieces in batch]
        if self.precision == "int8" and (spare := padding(sum(map(len, rows)))):
            rows.append([self.backbone.separator] * spare)
        with self._hardware.autocast():
            states = self.backbone.states(rows)
            outputs = [readout(states) for readout in self.readouts]
        encoded = torch.cat(outputs, 1).cpu().split(list(map(len, rows)))
        return [row[1:] for row in encoded[: len(batch)]]

    def _pool(self, plan: _Plan, encoded: dict[tuple[int, ...], Tensor]) -> Tensor:
        if not plan.words:
            return self._no_words()
        kept = [
            encoded[plan.read(w)][w.keep.start - w.read.start : w.keep.stop - w.read.start]
            for w in plan.windows
        ]
        row_of = {p: row for row, p in enumerate(p for w in plan.windows for p in w.keep)}
        return mean_of_rows(torch.cat(kept), [[row_of[p] for p in word] for word in plan.words])

    def _no_words(self) -> Tensor:
        return torch.empty(0, self.outputs * self.backbone.width)
