"""ELMo (Peters et al. 2018) for inference: a character CNN, highway layers and two biLSTMs."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import conv1d, pad
from torch.nn.utils.rnn import pack_sequence, unpack_sequence

from hgcn.encoders.elmo_files import CharacterOptions, ElmoFiles, LstmOptions
from hgcn.records.annotation import Annotation
from hgcn.runtime.batching import by_length
from hgcn.runtime.hardware import Hardware

_SENTENCE_START, _SENTENCE_END, _WORD_START, _WORD_END, _PADDING = range(256, 261)
_BATCH_WORDS = 8192
_CNN_BATCH = 256
Word = tuple[int, ...]  # UTF-8 bytes, or a sentence boundary


class CharacterEncoder:
    """A word's vector from its spelling alone."""

    def __init__(self, weights: dict[str, Tensor], options: CharacterOptions) -> None:
        self._length = options.max_characters_per_token
        self._activation = getattr(torch, options.activation)
        self._embeddings = weights["char_embed"]
        self._filters = [
            (weights[f"CNN/W_cnn_{i}"][0].permute(2, 1, 0).contiguous(), weights[f"CNN/b_cnn_{i}"])
            for i in range(len(options.filters))
        ]
        self._highways = [
            [weights[f"CNN_high_{i}/{x}_{part}"] for part in ("transform", "carry") for x in "bW"]
            for i in range(options.n_highway)
        ]
        self._projection = weights["CNN_proj/b_proj"], weights["CNN_proj/W_proj"]

    def __call__(self, words: Sequence[Word]) -> Tensor:
        """(words, projection width)."""
        spelt = [(_WORD_START, *word[: self._length - 2], _WORD_END) for word in words]
        # Windows of pure padding are all alike, so one of them gives the same maximum as many.
        widest = max(kernel.shape[2] for kernel, _ in self._filters)
        length = min(self._length, max(map(len, spelt)) + widest)
        ids = torch.tensor([word + (_PADDING,) * (length - len(word)) for word in spelt])
        characters = self._embeddings[ids].mT  # (words, embedding width, length)
        pooled = [conv1d(characters, kernel, bias).amax(2) for kernel, bias in self._filters]
        hidden = self._activation(torch.cat(pooled, dim=1))
        for transform_bias, transform, gate_bias, gate in self._highways:
            share = torch.addmm(gate_bias, hidden, gate).sigmoid()
            hidden = hidden.lerp(torch.addmm(transform_bias, hidden, transform).relu(), share)
        return torch.addmm(self._projection[0], hidden, self._projection[1]).float()


@dataclass(frozen=True)
class ProjectedLstm:
    """One direction of one layer. Its state starts at zero for every sentence."""

    input_weights: Tensor  # (width, 4 × cells): input, candidate, forget and output gates
    state_weights: Tensor
    bias: Tensor
    projection: Tensor  # (cells, width)
    options: LstmOptions

    @classmethod
    def read(cls, weights: dict[str, Tensor], cell: str, options: LstmOptions) -> ProjectedLstm:
        projection = weights[f"{cell}/W_P_0"]
        cells = len(projection)
        # TensorFlow adds 1 to the forget gate as it runs, and does not store it.
        bias = weights[f"{cell}/B"] + pad(projection.new_ones(cells), (2 * cells, cells))
        input_weights, state_weights = weights[f"{cell}/W_0"].chunk(2)
        return cls(input_weights, state_weights, bias, projection, options)

    def __call__(self, inputs: Tensor, rows: Tensor, batch_sizes: list[int]) -> Tensor:
        """Run over the packed sequence `inputs[rows]`, whose repeated rows are multiplied once."""
        from_inputs = torch.addmm(self.bias, inputs, self.input_weights)
        memory = inputs.new_zeros(batch_sizes[0], len(self.projection))
        cell_clip, state_clip = self.options.cell_clip, self.options.proj_clip
        states: list[Tensor] = []
        for step in rows.split(batch_sizes):
            gates = from_inputs.index_select(0, step)
            if states:
                gates = torch.addmm(gates, states[-1][: len(step)], self.state_weights)
            write, candidate, keep, show = gates.float().chunk(4, dim=1)
            memory = memory[: len(step)].mul_(keep.sigmoid_())
            memory.addcmul_(write.sigmoid_(), candidate.tanh_()).clamp_(-cell_clip, cell_clip)
            state = show.sigmoid_().mul_(memory.tanh()) @ self.projection
            states.append(state.float().clamp_(-state_clip, state_clip))
        return torch.cat(states)


class ElmoEncoder:
    """A word's vector is the mean of its three layers. Each sentence is read on its own."""

    def __init__(self, files: ElmoFiles, hardware: Hardware) -> None:
        options = files.read_options()
        weights = {name: array.to(hardware.device) for name, array in files.read_weights().items()}
        cell = "RNN_{}/RNN/MultiRNNCell/Cell{}/LSTMCell".format
        with files.expecting_arrays():
            self.characters = CharacterEncoder(weights, options.char_cnn)
            self._forward, self._backward = (
                [
                    ProjectedLstm.read(weights, cell(direction, layer), options.lstm)
                    for layer in range(options.lstm.n_layers)
                ]
                for direction in (0, 1)
            )
        self._hardware = hardware
        self._width = 2 * self._forward[0].projection.shape[1]
        self.revision, self.files, self.outputs = files.digest(), files.weights, 1
        self.precision: str = hardware.precision

    def encode(self, story: list[Annotation]) -> list[Tensor]:
        documents = [[tuple(tree.words) for tree in a.trees.values()] for a in story]
        vectors = self.encode_sentences([words for document in documents for words in document])
        nothing = torch.empty(0, self._width)
        return [torch.cat([nothing, *map(vectors.__getitem__, d)]) for d in documents]

    def encode_sentences(self, sentences: list[tuple[str, ...]]) -> dict[tuple[str, ...], Tensor]:
        vectors: dict[tuple[str, ...], Tensor] = {}
        for batch in by_length(sorted(set(sentences)), budget=_BATCH_WORDS):
            vectors |= zip(batch, (layers.mean(1) for layers in self.layers(batch)), strict=True)
        return vectors

    @torch.inference_mode()
    def layers(self, sentences: Sequence[Sequence[str]]) -> list[Tensor]:
        """For each sentence, (words, layers, width), with the forward half of the width first."""
        spelt = [
            [(_SENTENCE_START,), *(tuple(word.encode()) for word in words), (_SENTENCE_END,)]
            for words in sentences
        ]
        vocabulary = sorted({word for words in spelt for word in words}, key=lambda w: (len(w), w))
        row_of = {word: row for row, word in enumerate(vocabulary)}
        with self._hardware.device, self._hardware.autocast():
            rows = [torch.tensor([row_of[word] for word in words]) for words in spelt]
            starts = range(0, len(vocabulary), _CNN_BATCH)
            types = torch.cat([self.characters(vocabulary[i : i + _CNN_BATCH]) for i in starts])
        with self._hardware.autocast():
            # Neither direction needs to read the boundary at which it ends.
            forward = _run(self._forward, types, [row[:-1] for row in rows])
            backward = _run(self._backward, types, [row[1:].flip(0) for row in rows])
        pairs = zip(forward, backward, strict=True)
        return [torch.cat([ahead[1:], back[1:].flip(0)], dim=2).cpu() for ahead, back in pairs]


def _run(stack: list[ProjectedLstm], types: Tensor, sentences: list[Tensor]) -> list[Tensor]:
    """One direction's layers, the word types first: (words, layers, width) for each sentence."""
    packed = pack_sequence(sentences, enforce_sorted=False)
    batch_sizes = packed.batch_sizes.tolist()
    layers = [types[packed.data], stack[0](types, packed.data, batch_sizes)]
    every_row = torch.arange(len(packed.data), device=types.device)
    for lstm in stack[1:]:
        layers.append(layers[-1] + lstm(layers[-1], every_row, batch_sizes))
    return unpack_sequence(packed._replace(data=torch.stack(layers, dim=1)))
