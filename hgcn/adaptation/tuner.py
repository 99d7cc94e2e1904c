"""The loop that trains an encoder's LoRA weights. `adapt` and `train-rescorer` share it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

from hgcn.adaptation.objective import CosineLoss
from hgcn.corpus.document import KINDS
from hgcn.encoders.adapter import trainable

Step = TypeVar("Step")
_WARM_UP = 0.1
_LOSS_LEARNING_RATE = 0.01


def tune(
    model: nn.Module,
    epochs: Sequence[Sequence[Step]],
    loss_of: Callable[[Step, nn.ModuleDict], Tensor],
    learning_rate: float,
) -> None:
    """`loss_of` is given a step and a `CosineLoss` for each kind. Each epoch prints its mean."""
    losses = nn.ModuleDict({kind: CosineLoss() for kind in KINDS})
    weights = list(trainable(model).values())
    optimiser = torch.optim.Adam(weights, learning_rate, fused=True)
    optimiser.add_param_group({"params": list(losses.parameters()), "lr": _LOSS_LEARNING_RATE})
    steps = sum(map(len, epochs))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min((step + 1) / _WARM_UP, (steps - step) / (1 - _WARM_UP), steps) / steps,
    )
    for number, epoch in enumerate(epochs, 1):
        total = 0.0
        for step in tqdm(epoch, desc=f"epoch {number}", leave=False, disable=None):
            loss = loss_of(step, losses)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        tqdm.write(f"epoch {number}  loss {total / len(epoch):.4f}")
