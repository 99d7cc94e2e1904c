"""Running an encoder's linear layers in fewer bits."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from hgcn.encoders.backbone import Backbone

# Any prose will do: it only shows which channels are large.
_SAMPLE = """Storm cuts power to 40,000 homes . Officials in Portland , Oregon said on Tuesday that
two people had died after a tree fell on their car . " We have never seen anything like it , " Mayor
Ann Lee told reporters . The company , which was bought last year for $ 3.2 billion , is accused of
ignoring warnings . Police arrested its former chief , and he will appear in court next week ."""
_ZERO = 128


def halve_frozen_layers(model: nn.Module) -> None:
    """Autocast would otherwise cast these weights again for each batch."""
    for layer in model.modules():
        if isinstance(layer, nn.Linear) and not layer.weight.requires_grad:
            layer.bfloat16()


class Int8Linear(nn.Module):
    """8-bit weights with a scale for each output, and 8-bit inputs with one for each row.

    A few input channels are far larger than the rest, so each is first centred and scaled, and
    the weights undo that (after Xiao et al. 2023, SmoothQuant).
    """

    def __init__(self, weight: Tensor, bias: Tensor, sample: Tensor, dtype: torch.dtype) -> None:
        super().__init__()
        mean, spread = sample.mean(0), sample.std(0)
        size = (spread + spread.median()).sqrt()
        self._factor, self._shift = 1 / size, -mean / size
        self._bias, self._dtype = bias.addmv(weight, mean).to(dtype), dtype
        weight = weight * size
        self._scales = _largest(weight)[:, 0] / 127
        steps = weight.div_(self._scales[:, None]).round_().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(steps, None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)

    def forward(self, rows: Tensor) -> Tensor:
        rows = torch.addcmul(self._shift, rows, self._factor)
        scales = _largest(rows) / 127
        # The kernel needs unsigned inputs, but the cast to signed ones is far faster.
        steps = rows.div_(scales).round_().to(torch.int8).view(torch.uint8).add_(_ZERO)
        weights = self._packed, self._scales, self._zeros, None
        products = torch.ops.onednn.qlinear_pointwise(
            steps, 1.0, _ZERO, *weights, 1.0, 0, self._dtype, "none", [], ""
        )
        return torch.addcmul(self._bias, products, scales.to(self._dtype))


def _largest(rows: Tensor) -> Tensor:
    return rows.amax(1, keepdim=True).maximum(-rows.amin(1, keepdim=True)).clamp_(min=1e-9)


@torch.no_grad()
def quantise(
    backbone: Backbone, encode: Callable[[list[list[list[str]]]], object], dtype: torch.dtype
) -> None:
    """`encode` runs the backbone on groups of sentences. `dtype` is that of the layers' outputs."""
    layers = {name: backbone.model.get_submodule(name) for name in backbone.quantisable}
    samples: dict[nn.Module, Tensor] = {}
    for layer in layers.values():
        layer.register_forward_pre_hook(lambda at, rows: samples.update({at: rows[0]}))
    encode([[_SAMPLE.split()]])
    for name, layer in layers.items():
        linears = [part for part in layer.modules() if isinstance(part, nn.Linear)]
        weight, bias = (torch.cat([getattr(n, p) for n in linears]) for p in ("weight", "bias"))
        backbone.model.set_submodule(name, Int8Linear(weight, bias, samples[layer].float(), dtype))
