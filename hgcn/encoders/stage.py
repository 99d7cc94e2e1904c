"""The `embed` stage: run the chosen encoder over a corpus, into a features file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from pydantic import Field
from torch import Tensor
from tqdm import tqdm

from hgcn.annotation.records import Annotation
from hgcn.corpus.jsonl import read_records
from hgcn.encoders import elmo_files
from hgcn.encoders.elmo import ElmoEncoder
from hgcn.encoders.features import Origin, Vectors, write_features
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.hardware import Hardware, Precision
from hgcn.params import Params, read_params

_DOCUMENTS_AT_ONCE = 256


class EncoderParams(Params):
    encoder: str
    revision: str
    window: int = Field(ge=1)


class EmbedParams(Params):
    precision: Precision
    embed: EncoderParams


class Encoder(Protocol):
    revision: str

    def encode(self, annotations: list[Annotation]) -> list[Tensor]:
        """For each document, the vectors of its parsed sentences' words: (words, width)."""


def run(*, params: Path, annotations: Path, features: Path) -> None:
    chosen = read_params(params, EmbedParams)
    documents = {record.fingerprint: record for _, record in read_records(annotations, Annotation)}
    hardware = Hardware.choose(chosen.precision)
    encoder = _load(chosen.embed, hardware)
    origin = Origin(
        encoder=chosen.embed.encoder,
        revision=encoder.revision,
        window=chosen.embed.window,
        precision=hardware.precision,
    )
    write_features(features, origin, _encode(encoder, documents))


def _load(chosen: EncoderParams, hardware: Hardware) -> Encoder:
    if files := elmo_files.locate(chosen.encoder):
        return ElmoEncoder(files, hardware)
    return TransformerEncoder(
        chosen.encoder, revision=chosen.revision, window=chosen.window, hardware=hardware
    )


def _encode(encoder: Encoder, documents: dict[str, Annotation]) -> Iterator[tuple[str, Vectors]]:
    # Batches shift the last bits of a vector, so they follow the content and not the file order.
    names = sorted(documents)
    with tqdm(desc="embed", total=len(names), unit="document", disable=None) as bar:
        for start in range(0, len(names), _DOCUMENTS_AT_ONCE):
            chunk = names[start : start + _DOCUMENTS_AT_ONCE]
            encoded = encoder.encode([documents[name] for name in chunk])
            yield from zip(chunk, (matrix.half().numpy() for matrix in encoded), strict=True)
            bar.update(len(chunk))
