"""Word vectors from a frozen Hugging Face encoder."""

from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer
from transformers.utils import cached_file, logging

from hgcn.annotation.records import Annotation
from hgcn.encoders.batching import by_length
from hgcn.encoders.windows import Window, plan_windows
from hgcn.errors import InputError
from hgcn.hardware import Hardware

_BATCH_PIECES = 1024
_MOST_PIECES = 512


@dataclass(frozen=True)
class _Plan:
    pieces: list[int]
    windows: list[Window]  # only those that reach a parsed sentence
    words: list[range]  # the pieces of each word of the parsed sentences

    def read(self, window: Window) -> tuple[int, ...]:
        return tuple(self.pieces[window.read.start : window.read.stop])


class TransformerEncoder:
    """A word's vector is the mean over its pieces and over all layers, the embeddings included."""

    def __init__(self, name: str, *, revision: str, window: int, hardware: Hardware) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(
                name, revision=revision, add_prefix_space=True, split_special_tokens=True
            )
            model = AutoModel.from_pretrained(name, revision=revision, dtype=torch.float32)
        except (OSError, ValueError) as error:
            raise InputError(name, f"cannot load this encoder at {revision}: {error}") from error
        self._model = model.eval().to(hardware.device)
        self._window, self._hardware = window, hardware
        self._limit = min(self._tokenizer.model_max_length, _MOST_PIECES) - 2
        # The hub's cache names a snapshot's folder after its commit.
        self.revision = Path(str(cached_file(name, "config.json", revision=revision))).parent.name

    @torch.inference_mode()
    def encode(self, annotations: list[Annotation]) -> list[Tensor]:
        """For each document, the vectors of its parsed sentences' words: (words, width)."""
        plans = [self._plan(annotation) for annotation in annotations]
        inputs = sorted({plan.read(window) for plan in plans for window in plan.windows})
        encoded: dict[tuple[int, ...], Tensor] = {}
        for batch in by_length(inputs, budget=_BATCH_PIECES):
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
            output = self._model(**inputs.to(self._hardware.device), output_hidden_states=True)
        return torch.stack(output.hidden_states).float().mean(0)[:, 1:].cpu()

    def _pool(self, plan: _Plan, encoded: dict[tuple[int, ...], Tensor]) -> Tensor:
        pieces = torch.empty(len(plan.pieces), self._model.config.hidden_size)
        for window in plan.windows:
            start, stop, shift = window.keep.start, window.keep.stop, window.read.start
            pieces[start:stop] = encoded[plan.read(window)][start - shift : stop - shift]
        words = [pieces[word.start : word.stop].mean(0) for word in plan.words]
        return torch.stack(words) if words else pieces[:0]
