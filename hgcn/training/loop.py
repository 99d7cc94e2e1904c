"""The one training loop: Adam on a linear schedule, with checkpoints and a choice of epoch."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from statistics import fmean
from time import monotonic
from typing import Any, NamedTuple

import torch
from pydantic import BaseModel
from torch import Tensor, nn
from tqdm import tqdm

from hgcn.runtime.checkpoints import Checkpoints
from hgcn.runtime.hardware import deterministic

_CHECKPOINT_SECONDS = 15


class Epoch(BaseModel):
    losses: list[float] = []  # of each update
    score: float = 0  # on dev
    details: Any = None


class _Progress(BaseModel):
    steps: int = 0
    finished: list[Epoch] = []
    current: Epoch = Epoch()


class Resumption(NamedTuple):
    checkpoints: Checkpoints
    key: str


def rate_share(step: int, steps: int, warm_up: float) -> float:
    """The learning rate rises to its peak over the `warm_up` share of steps, then falls to zero."""
    rising = (step + 1) / (warm_up * steps) if warm_up else 1
    falling = (steps - step) / ((1 - warm_up) * steps)
    return min(rising, falling, 1)


class TrainingLoop:
    def __init__(
        self,
        groups: Sequence[tuple[Iterable[Tensor], float]],
        resumption: Resumption,
        *,
        warm_up: float = 0,
    ) -> None:
        """Each group is some weights and their peak rate. The first one's gradient is clipped."""
        self._optimiser = torch.optim.Adam(
            [{"params": list(weights), "peak": peak} for weights, peak in groups], fused=True
        )
        self._weights = [w for group in self._optimiser.param_groups for w in group["params"]]
        self._best: list[Tensor] = []
        self._resumption, self._warm_up, self._progress = resumption, warm_up, _Progress()

    @property
    def epochs(self) -> list[Epoch]:
        return self._progress.finished

    @property
    def best(self) -> Epoch:
        return max(self.epochs, key=lambda epoch: epoch.score)

    def update(self, loss: Tensor) -> None:
        self._optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._optimiser.param_groups[0]["params"], 1.0, foreach=True)
        self._optimiser.step()
        self._progress.current.losses.append(loss.item())

    @deterministic()
    def run[Step](
        self,
        epochs: Sequence[Sequence[Step]],
        take_step: Callable[[Step], object],
        evaluate: Callable[[], tuple[float, Any]] | None = None,
    ) -> None:
        """`take_step` calls `update`, once or more.

        `evaluate` gives a dev score and JSON to keep with it. With it, the weights end as those of
        the best epoch.
        """
        self._restore()
        progress, saved = self._progress, monotonic()
        starts = [0, *accumulate(map(len, epochs))]
        for number in range(len(self.epochs), len(epochs)):
            left = epochs[number][progress.steps - starts[number] :]
            for step in tqdm(left, f"epoch {number + 1}", leave=False, disable=None):
                for group in self._optimiser.param_groups:
                    group["lr"] = group["peak"] * rate_share(
                        progress.steps, starts[-1], self._warm_up
                    )
                take_step(step)
                progress.steps += 1
                if monotonic() - saved >= _CHECKPOINT_SECONDS:
                    self._save()
                    saved = monotonic()
            self._finish_epoch(evaluate)
        self._save()  # in case what follows it is killed
        for weight, best in zip(self._weights, self._best, strict=False):
            weight.data.copy_(best)

    def _finish_epoch(self, evaluate: Callable[[], tuple[float, Any]] | None) -> None:
        epoch, self._progress.current = self._progress.current, Epoch()
        line = f"epoch {len(self.epochs) + 1}  loss {fmean(epoch.losses or [0]):.4f}"
        if evaluate:
            epoch.score, epoch.details = evaluate()
            line += f"  dev {epoch.score:.2f}"
            if not self.epochs or epoch.score > self.best.score:
                self._best = [weight.detach().clone() for weight in self._weights]
        self.epochs.append(epoch)
        tqdm.write(line)

    def _save(self) -> None:
        tensors = {f"weight {n}": weight for n, weight in enumerate(self._weights)}
        tensors |= {f"best {n}": weight for n, weight in enumerate(self._best)}
        for number, state in self._optimiser.state_dict()["state"].items():
            tensors |= {f"adam {number} {name}": value for name, value in state.items()}
        tensors["random"] = torch.get_rng_state()
        if torch.cuda.is_available():
            tensors["cuda"] = torch.cuda.get_rng_state()
        checkpoints, key = self._resumption
        checkpoints.save(key, {n: t.detach().cpu() for n, t in tensors.items()}, self._progress)

    def _restore(self) -> None:
        checkpoints, key = self._resumption
        if not (saved := checkpoints.load(key, _Progress)):
            return
        tensors, self._progress = {name: t.clone() for name, t in saved[0].items()}, saved[1]
        for number, weight in enumerate(self._weights):
            weight.data.copy_(tensors[f"weight {number}"])
        self._best = [
            tensors[n] for i in range(len(self._weights)) if (n := f"best {i}") in tensors
        ]
        state: dict[int, dict[str, Tensor]] = defaultdict(dict)
        for name, value in tensors.items():
            if name.startswith("adam"):
                _, index, part = name.split()
                state[int(index)][part] = value
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": state})
        torch.set_rng_state(tensors["random"])
        if "cuda" in tensors:
            torch.cuda.set_rng_state(tensors["cuda"])
        tqdm.write("Going on from a checkpoint")


def shuffled[Step](items: Sequence[Step]) -> list[Step]:
    return [items[index] for index in torch.randperm(len(items))]
