"""Word vectors from a Hugging Face encoder."""

from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer
from transformers.utils import cached_file, logging

from hgcn.annotation.records import Annotation
from hgcn.encoders.batching import by_length
from hgcn.encoders.params import EncoderParams
from hgcn.encoders.windows import Window, plan_windows
from hgcn.errors import InputError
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
        name, revision = params.encoder, params.revision
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(
                name, revision=revision, add_prefix_space=True, split_special_tokens=True
            )
            model = AutoModel.from_pretrained(name, revision=revision, dtype=torch.float32)
        except (OSError, ValueError) as error:
            raise InputError(name, f"cannot load this encoder at {revision}: {error}") from error
        self.model = model.eval().to(hardware.device)
        self._window, self._hardware = params.window, hardware
        self._layers = slice(None)
        self._limit = min(self._tokenizer.model_max_length, _MOST_PIECES) - 2
        # The hub's cache names a snapshot's folder after its commit.
        self.revision = Path(str(cached_file(name, "config.json", revision=revision))).parent.name

    def use_tuned(self, model: Any) -> None:
        """Tuning has most hold on the top layer, so from now on only that one is read."""
        self.model, self._layers = model.eval(), slice(-1, None)

    def encode(self, annotations: list[Annotation]) -> list[Tensor]:
        """For each document, the vectors of its parsed sentences' words: (words, width)."""
        plans = [self._plan(annotation) for annotation in annotations]
        inputs = sorted({plan.read(window) for plan in plans for window in plan.windows})
        encoded: dict[tuple[int, ...], Tensor] = {}
        budget = _TRAINING_BATCH_PIECES if torch.is_grad_enabled() else _BATCH_PIECES
        for batch in by_length(inputs, budget=budget):
            encoded |= zip(batch, self._run(batch), strict=True)
        return [self._pool(plan, encoded) for plan in plans]

    def _plan(self, annotation: Annotation) -> _Plan:
        words = list(chain.from_iterable(annotation.sentences))
        split = self._tokenizer(words, add_special_tokens=False)["input_ids"] if words else []
        split = [pieces or [self._tokenizer.unk_token_id] for pieces in split]
        word_starts = [0, *accumulate(map(len, split))]
        first_words = [0, *accumulate(map(len, annotation.sentences))]
        bounds = [word_starts[word] for word in first_words]
        lengths = [stop - start for start, stop in zip(bounds, bounds[1:], strict=False)]
        wanted = [
            range(word_starts[word], word_starts[word + 1])
            for sentence in annotation.trees
            for word in range(first_words[sentence], first_words[sentence + 1])
        ]
        wanted_pieces = set(chain.from_iterable(wanted))
        windows = plan_windows(lengths, size=self._window, limit=self._limit)
        needed = [window for window in windows if not wanted_pieces.isdisjoint(window.keep)]
        return _Plan(list(chain.from_iterable(split)), needed, wanted)

    def _run(self, batch: list[tuple[int, ...]]) -> Tensor:
        tokenizer = self._tokenizer
        rows = [[tokenizer.cls_token_id, *pieces, tokenizer.sep_token_id] for pieces in batch]
        inputs = tokenizer.pad({"input_ids": rows}, padding_side="right", return_tensors="pt")
        with self._hardware.autocast():
            output = self.model(**inputs.to(self._hardware.device), output_hidden_states=True)
        return torch.stack(output.hidden_states[self._layers]).float().mean(0)[:, 1:].cpu()

    def _pool(self, plan: _Plan, encoded: dict[tuple[int, ...], Tensor]) -> Tensor:
        if not plan.words:
            return torch.empty(0, self.model.config.hidden_size)
        kept = [
            encoded[plan.read(w)][w.keep.start - w.read.start : w.keep.stop - w.read.start]
            for w in plan.windows
        ]
        row_of = {p: row for row, p in enumerate(p for w in plan.windows for p in w.keep)}
        return mean_of_rows(torch.cat(kept), [[row_of[p] for p in word] for word in plan.words])
