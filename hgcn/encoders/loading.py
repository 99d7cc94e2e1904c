"""The encoder that the params name, with its LoRA weights."""

from hgcn.encoders.elmo import ElmoEncoder
from hgcn.encoders.elmo_files import is_elmo, locate
from hgcn.encoders.encoder import Encoder
from hgcn.encoders.lora import Adapter
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Hardware


def load_encoder(
    params: EncoderParams,
    adapter: Adapter,
    source: object,
    hardware: Hardware,
    *,
    fast: bool = False,
) -> Encoder:
    """`source` names the adapter in errors."""
    misfit = InputError(source, f"made for another encoder than {params.encoder}; train it again")
    if is_elmo(params.encoder):
        if adapter.weights:
            raise misfit
        return ElmoEncoder(locate(params.encoder), hardware)
    encoder = TransformerEncoder(params, hardware)
    if adapter.weights and adapter.settings.revision != encoder.revision:
        raise misfit
    encoder.prepare(adapter, fast=fast)
    return encoder
