"""An encoder that is ready to be tuned."""

import torch
from peft import LoraConfig, get_peft_model
from peft.tuners.lora import LoraLayer

from hgcn.encoders.adapter import SCALE
from hgcn.encoders.params import EncoderParams
from hgcn.encoders.precision import halve_frozen_layers
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.hardware import Hardware


def with_lora(model: torch.nn.Module, rank: int) -> torch.nn.Module:
    config = LoraConfig(r=rank, lora_alpha=SCALE * rank, target_modules="all-linear")
    return get_peft_model(model, config).eval()


def student(
    params: EncoderParams, hardware: Hardware, *, rank: int, seed: int
) -> TransformerEncoder:
    encoder = TransformerEncoder(params, hardware)
    torch.manual_seed(seed)
    encoder.model = with_lora(encoder.model, rank)
    encoder.read_top_layer()
    if hardware.precision == "bf16":
        halve_frozen_layers(encoder.model)
        for layer in encoder.model.modules():
            if isinstance(layer, LoraLayer):
                layer.cast_input_dtype_enabled = False  # autocast would only cast it back
    return encoder


def start_dropout(model: torch.nn.Module, rate: float) -> None:
    for layer in model.modules():
        if isinstance(layer, torch.nn.Dropout):
            layer.train().p = rate
