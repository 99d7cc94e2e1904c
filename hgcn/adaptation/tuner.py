"""The loop that trains an encoder's LoRA weights. `adapt` and `train-rescorer` share it."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import TypeVar

import torch
from pydantic import BaseModel
from torch import Tensor, nn
from tqdm import tqdm

from hgcn.adaptation.objective import CosineLoss
from hgcn.corpus.document import KINDS
from hgcn.encoders.adapter import trainable
from hgcn.resumption import Resumption

Step = TypeVar("Step")
_WARM_UP = 0.1
_LOSS_LEARNING_RATE = 0.01
_CHECKPOINT_SECONDS = 15


class _Progress(BaseModel):
    losses: list[float] = []  # of each step so far


def tune(
    model: nn.Module,
    epochs: Sequence[Sequence[Step]],
    loss_of: Callable[[Step, nn.ModuleDict], Tensor],
    learning_rate: float,
    resumption: Resumption,
) -> None:
    """`loss_of` is given a step and a `CosineLoss` for each kind. Each epoch prints its mean."""
    losses = nn.ModuleDict({kind: CosineLoss() for kind in KINDS})
    weights = list(trainable(model).values())
    optimiser = torch.optim.Adam(weights, fused=True)
    optimiser.add_param_group({"params": list(losses.parameters())})
    live = [*weights, *losses.parameters()]
    progress = resumption.restore(live, optimiser, _Progress())
    done, steps, first, saved = progress.losses, sum(map(len, epochs)), 0, monotonic()
    for number, epoch in enumerate(epochs, 1):
        for step in tqdm(epoch[len(done) - first :], f"epoch {number}", leave=False, disable=None):
            share = min((len(done) + 1) / _WARM_UP, (steps - len(done)) / (1 - _WARM_UP), steps)
            peaks = learning_rate, _LOSS_LEARNING_RATE
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * share / steps
            loss = loss_of(step, losses)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            done.append(loss.item())
            if monotonic() - saved >= _CHECKPOINT_SECONDS:
                resumption.save(live, optimiser, progress)
                saved = monotonic()
        tqdm.write(f"epoch {number}  loss {sum(done[first : first + len(epoch)]) / len(epoch):.4f}")
        first += len(epoch)
