"""RoBERTa (Liu et al. 2019) over rows laid end to end.

Against the same model in transformers, it computes no padding and saves seconds of imports.
"""

from math import e, log2
from pathlib import Path
from typing import Literal, cast

import torch
from pydantic import BaseModel
from safetensors.torch import load_file
from tokenizers import Tokenizer
from tokenizers.models import BPE
from tokenizers.pre_tokenizers import ByteLevel
from torch import Tensor, nn
from torch.nn.functional import gelu

from hgcn.encoders.backbone import Backbone
from hgcn.encoders.quantisation import padding

FILES = ("config.json", "tokenizer.json", "model.safetensors")
_NEAR_OVERFLOW = 1e30


class Config(BaseModel):
    model_type: Literal["roberta"]
    hidden_act: Literal["gelu"]
    position_embedding_type: Literal["absolute"] = "absolute"
    is_decoder: Literal[False] = False
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    max_position_embeddings: int
    layer_norm_eps: float
    bos_token_id: int
    eos_token_id: int
    pad_token_id: int


class Projections(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query, self.key, self.value = (_linear(width, width) for _ in range(3))

    def forward(self, hidden: Tensor) -> Tensor:
        return torch.cat([self.query(hidden), self.key(hidden), self.value(hidden)], 1)


class _Output(nn.Module):
    def __init__(self, width: int, config: Config) -> None:
        super().__init__()
        self.dense = _linear(width, config.hidden_size)
        self.dropout = nn.Dropout(0)
        self.LayerNorm = nn.LayerNorm(config.hidden_size, config.layer_norm_eps)

    def forward(self, inner: Tensor, hidden: Tensor) -> Tensor:
        return self.LayerNorm(hidden + self.dropout(self.dense(inner)))


class _Layer(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        width, self._heads = config.hidden_size, config.num_attention_heads
        self.attention = nn.ModuleDict(
            {"self": Projections(width), "output": _Output(width, config)}
        )
        self.intermediate = nn.ModuleDict({"dense": _linear(width, config.intermediate_size)})
        self.output = _Output(config.intermediate_size, config)

    def forward(self, hidden: Tensor, lengths: list[int]) -> Tensor:
        projected = self.attention["self"](hidden).view(len(hidden), 3, self._heads, -1)
        is_quantised = not isinstance(self.attention["self"], Projections)
        attend = _attend_from_first if is_quantised else _attend
        activate = torch.ops.aten.gelu_ if is_quantised else gelu
        attended = torch.cat([attend(row) for row in projected.split(lengths)])
        hidden = self.attention["output"](attended.flatten(1), hidden)
        return self.output(activate(self.intermediate["dense"](hidden)), hidden)


def _attend(row: Tensor) -> Tensor:
    """(pieces, 3, heads, width) → (pieces, heads, width). On a CPU, this beats the fused kernel."""
    query, key, value = row.permute(1, 2, 0, 3).contiguous()
    weights = (query * query.shape[2] ** -0.5 @ key.mT).softmax(2)
    return (weights @ value).transpose(0, 1)


def _attend_from_first(row: Tensor) -> Tensor:
    """The same in two thirds of the time, for inference on a CPU.

    Softmax subtracts each query's largest score. That of the first piece serves nearly always, and
    can be subtracted from the keys.
    """
    length = len(row)
    padded = row.new_zeros(*row.shape[1:3], length + padding(length), row.shape[3])
    padded[:, :, :length] = row.permute(1, 2, 0, 3)
    query, key, value = padded
    key[:, :length] -= row[0, 1, :, None]
    weights = (query.mul_(query.shape[2] ** -0.5 * log2(e)) @ key.mT).exp2_()
    sums = weights[:, :length, :length].sum(2, keepdim=True)
    if sums.max() > _NEAR_OVERFLOW:
        return _attend(row)
    return ((weights @ value)[:, :length] / sums).transpose(0, 1)


class Roberta(nn.Module):
    def __init__(self, config: Config, file: Path) -> None:
        super().__init__()
        self._first_position = config.pad_token_id + 1
        # Through a mapping of their own, so that only the rows in use take memory.
        tables, weights = _read_weights(file), _read_weights(file)
        self._tables = [
            tables[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        ]
        norm = nn.LayerNorm(config.hidden_size, config.layer_norm_eps)
        self.embeddings = nn.ModuleDict({"LayerNorm": norm})
        layers = nn.ModuleList(_Layer(config) for _ in range(config.num_hidden_layers))
        self.encoder = nn.ModuleDict({"layer": layers})
        self.load_state_dict(
            {n: weights[n].to(torch.float, copy=weights[n].dim() == 1) for n in self.state_dict()},
            assign=True,
        )

    def forward(self, rows: list[list[int]]) -> list[Tensor]:
        words, positions, types = self._tables
        pieces, lengths = [piece for row in rows for piece in row], list(map(len, rows))
        places = torch.cat([torch.arange(length) for length in lengths]) + self._first_position
        embedded = words[torch.tensor(pieces)].float() + positions[places] + types[0]
        states = [self.embeddings["LayerNorm"](embedded.to(next(self.parameters()).device))]
        for layer in self.encoder["layer"].children():
            states.append(layer(states[-1], lengths))
        return states


def _read_weights(file: Path) -> dict[str, Tensor]:
    return {name.removeprefix("roberta."): weight for name, weight in load_file(file).items()}


def _linear(inputs: int, outputs: int) -> nn.Linear:
    return nn.Linear(inputs, outputs, device="meta")


def load_roberta(folder: Path, config: Config) -> Backbone | None:
    """None if its tokeniser is not RoBERTa's own byte-level BPE."""
    _, tokenizer_file, weights_file = (folder / name for name in FILES)
    tokenizer = Tokenizer.from_file(str(tokenizer_file))
    if not (isinstance(tokenizer.model, BPE) and isinstance(tokenizer.pre_tokenizer, ByteLevel)):
        return None
    tokenizer.pre_tokenizer = ByteLevel(add_prefix_space=True)
    tokenizer.encode_special_tokens = True  # "</s>" in a text is text
    tokenizer.no_padding()
    tokenizer.no_truncation()
    model = Roberta(config, weights_file)
    return Backbone(
        folder=folder,
        model=model,
        states=model,
        split=lambda words: [tokenizer.encode(w, add_special_tokens=False).ids for w in words],
        opening=config.bos_token_id,
        separator=config.eos_token_id,
        unknown=tokenizer.token_to_id("<unk>") or 0,
        positions=config.max_position_embeddings - config.pad_token_id - 1,
        layers=config.num_hidden_layers,
        width=config.hidden_size,
        quantisable=[n for n, _ in model.named_modules() if n.endswith((".self", ".dense"))],
        stack=cast(nn.ModuleList, model.encoder["layer"]),
    )
