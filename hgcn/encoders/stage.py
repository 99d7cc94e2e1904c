"""The `embed` stage: run the chosen encoder over a corpus, into a features file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import torch
from torch import Tensor
from tqdm import tqdm

from hgcn.annotation.records import Annotation
from hgcn.corpus.jsonl import read_records
from hgcn.encoders import elmo_files
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.elmo import ElmoEncoder
from hgcn.encoders.features import Origin, Vectors, write_features
from hgcn.encoders.params import EmbedParams, EncoderParams
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.errors import InputError
from hgcn.hardware import Hardware
from hgcn.params import read_params

_DOCUMENTS_AT_ONCE = 256


class Encoder(Protocol):
    revision: str

    def encode(self, annotations: list[Annotation]) -> list[Tensor]:
        """For each document, the vectors of its parsed sentences' words: (words, width)."""


def run(*, params: Path, annotations: Path, adapter: Path, features: Path) -> None:
    chosen = read_params(params, EmbedParams)
    documents = {record.fingerprint: record for _, record in read_records(annotations, Annotation)}
    hardware = Hardware.choose(chosen.precision)
    tuned = Adapter.load(adapter)
    encoder = _load(chosen.embed, tuned, adapter, hardware)
    origin = Origin(
        encoder=chosen.embed.encoder,
        revision=encoder.revision,
        window=chosen.embed.window,
        adapter=tuned.digest(),
        precision=hardware.precision,
    )
    write_features(features, origin, _encode(encoder, documents))


def _load(chosen: EncoderParams, adapter: Adapter, source: Path, hardware: Hardware) -> Encoder:
    encoder: Encoder
    if elmo_files.is_elmo(chosen.encoder):
        encoder = ElmoEncoder(elmo_files.locate(chosen.encoder), hardware)
    else:
        encoder = TransformerEncoder(chosen, hardware)
    if adapter.weights:
        if (
            not isinstance(encoder, TransformerEncoder)
            or adapter.settings.revision != encoder.revision
        ):
            raise InputError(source, f"made for another encoder than {chosen.encoder}; rerun adapt")
        encoder.use_tuned(adapter.merged_into(encoder.model))
    return encoder


def _encode(encoder: Encoder, documents: dict[str, Annotation]) -> Iterator[tuple[str, Vectors]]:
    # Batches shift the last bits of a vector, so they follow the content and not the file order.
    names = sorted(documents)
    with tqdm(desc="embed", total=len(names), unit="document", disable=None) as bar:
        for start in range(0, len(names), _DOCUMENTS_AT_ONCE):
            chunk = names[start : start + _DOCUMENTS_AT_ONCE]
            with torch.inference_mode():
                encoded = encoder.encode([documents[name] for name in chunk])
            yield from zip(chunk, (matrix.half().numpy() for matrix in encoded), strict=True)
            bar.update(len(chunk))
