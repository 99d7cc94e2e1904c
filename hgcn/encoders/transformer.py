"""Word vectors from a Hugging Face encoder."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import accumulate, chain

import torch
from torch import Tensor

from hgcn.annotation.records import Annotation
from hgcn.encoders.batching import by_length
from hgcn.encoders.params import EncoderParams
from hgcn.encoders.pretrained import load_pretrained
from hgcn.encoders.windows import Window, plan_windows
from hgcn.hardware import Hardware
from hgcn.pooling import mean_of_rows

_BATCH_PIECES = {"cpu": 512, "cuda": 4096}  # on a CPU, a larger batch falls out of the cache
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
        self.revision, self._window, self._hardware = backbone.folder.name, params.window, hardware
        self._views = [slice(None)]  # each is some layers, whose mean gives part of a vector
        self._limit = min(backbone.positions, _MOST_PIECES) - 2

    def read_top_layer(self) -> None:
        """Tuning has most hold on the top layer, so a tuned encoder gives only that one."""
        self._views = [slice(-1, None)]

    def add_middle_layers(self) -> None:
        """Follow each vector with the middle layers' mean, which tuning leaves more general."""
        layers = self.backbone.layers
        self._views.append(slice(layers // 4, 3 * layers // 4))

    @property
    def no_words(self) -> Tensor:
        return torch.empty(0, len(self._views) * self.backbone.width)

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

    def _run(self, batch: list[tuple[int, ...]]) -> list[Tensor]:
        rows = [[self.backbone.opening, *pieces, self.backbone.separator] for pieces in batch]
        with self._hardware.autocast():
            states = self.backbone.states(rows)
        means = [torch.stack(states[view]).float().mean(0) for view in self._views]
        return [row[1:] for row in torch.cat(means, 1).cpu().split(list(map(len, rows)))]

    def _pool(self, plan: _Plan, encoded: dict[tuple[int, ...], Tensor]) -> Tensor:
        if not plan.words:
            return self.no_words
        kept = [
            encoded[plan.read(w)][w.keep.start - w.read.start : w.keep.stop - w.read.start]
            for w in plan.windows
        ]
        row_of = {p: row for row, p in enumerate(p for w in plan.windows for p in w.keep)}
        return mean_of_rows(torch.cat(kept), [[row_of[p] for p in word] for word in plan.words])
