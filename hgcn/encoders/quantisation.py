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
_STEP = 16
_ZERO = 128
_ROUNDER = 2.0**23  # added to a float, it leaves the nearest whole number in the lowest bits


def padding(pieces: int) -> int:
    """oneDNN compiles and keeps half a megabyte for each shape that it meets, so it meets few."""
    return -pieces % _STEP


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

    def __init__(
        self, weight: Tensor, bias: Tensor, sample: Tensor, *, inplace: bool = False
    ) -> None:
        """It overwrites `weight`, and with `inplace` each input."""
        super().__init__()
        self._inplace = inplace
        mean, spread = sample.mean(0), sample.std(0)
        size = (spread + spread.median()).sqrt()
        self._factor, self._shift = 1 / size, -mean / size
        self._bias = bias.addmv(weight, mean)
        self._scales = _largest(weight.mul_(size))[:, 0] / _largest_weight()
        steps = weight.div_(self._scales[:, None]).round_().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(steps, None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._rounder = torch.full_like(size, _ROUNDER + _ZERO)

    def forward(self, rows: Tensor) -> Tensor:
        """All around the product is in fp32, as torch's passes over bf16 are slower."""
        rows = rows.float()
        rows = torch.addcmul(self._shift, rows, self._factor, out=rows if self._inplace else None)
        scales = _largest(rows) / 127
        torch.addcmul(self._rounder, rows, 1 / scales, out=rows)
        # Unsigned, since for signed inputs the kernel is thousands of times as slow.
        steps = rows.view(torch.int32).to(torch.uint8)
        weights = self._packed, self._scales, self._zeros, None
        products = torch.ops.onednn.qlinear_pointwise(
            steps, 1.0, _ZERO, *weights, 1.0, 0, torch.float, "none", [], ""
        )
        return torch.addcmul(self._bias, products, scales, out=products)


def _largest_weight() -> int:
    """Without VNNI, each two products are first summed in 16 bits, which 2 × 255 × 64 fits."""
    return 127 if any(map(torch.cpu.get_capabilities().get, ("avx512_vnni", "avx_vnni"))) else 64


def _largest(rows: Tensor) -> Tensor:
    return rows.amax(1, keepdim=True).maximum(-rows.amin(1, keepdim=True)).clamp_(min=1e-9)


@torch.no_grad()
def quantise(backbone: Backbone, encode: Callable[[list[list[list[str]]]], object]) -> None:
    """`encode` runs the backbone on groups of sentences."""
    model, samples = backbone.model, dict[str, Tensor]()
    for name in backbone.quantisable:
        model.get_submodule(name).register_forward_pre_hook(
            lambda _, rows, name=name: samples.update({name: rows[0].float()})
        )
    encode([[_SAMPLE.split()]])
    for name, sample in samples.items():  # each float layer is freed as it is replaced
        linears = [n for n in model.get_submodule(name).modules() if isinstance(n, nn.Linear)]
        weight, bias = (torch.cat([getattr(n, p) for n in linears]) for p in ("weight", "bias"))
        inplace = name.endswith("output.dense")  # the others' inputs are residuals too
        model.set_submodule(name, Int8Linear(weight, bias, sample, inplace=inplace))
