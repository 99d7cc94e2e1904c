"""Any BERT-like encoder, through transformers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from hgcn.encoders.backbone import Backbone


def load_auto_model(name: str | Path, folder: Path, **where: Any) -> Backbone:
    """`folder` is where its files are, or will be once downloaded."""
    with _quiet():
        model = AutoModel.from_pretrained(name, dtype=torch.float32, **where)
        tokenizer = AutoTokenizer.from_pretrained(
            name, add_prefix_space=True, split_special_tokens=True, **where
        )
    model.pooler = None  # never read, and random in most checkpoints
    if len(tokenizer) < model.config.vocab_size / 2:  # transformers makes up an empty one
        raise OSError("its tokeniser's files are missing")

    def states(rows: list[list[int]]) -> list[Tensor]:
        inputs = tokenizer.pad({"input_ids": rows}, padding_side="right", return_tensors="pt")
        output = model(**inputs.to(model.device), output_hidden_states=True)
        return [layer[inputs["attention_mask"].bool()] for layer in output.hidden_states]

    return Backbone(
        folder=folder,
        model=model,
        states=states,
        split=lambda words: tokenizer(words, add_special_tokens=False)["input_ids"],
        opening=tokenizer.cls_token_id,
        separator=tokenizer.sep_token_id,
        unknown=tokenizer.unk_token_id,
        positions=tokenizer.model_max_length,
        layers=model.config.num_hidden_layers,
        width=model.config.hidden_size,
    )


@contextmanager
def _quiet() -> Iterator[None]:
    """Without the report that lists the pretraining head as unused."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
