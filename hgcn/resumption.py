"""Saving and restoring all that the next step of training depends on."""

from dataclasses import dataclass

import torch
from pydantic import BaseModel
from torch import Tensor
from tqdm import tqdm

from hgcn.checkpoints import Checkpoints
from hgcn.weights import Settings


@dataclass(frozen=True)
class Resumption:
    checkpoints: Checkpoints
    key: str

    def save(self, live: list[Tensor], optimiser: torch.optim.Optimizer, notes: BaseModel) -> None:
        tensors = {f"live {number}": tensor for number, tensor in enumerate(live)}
        for number, state in optimiser.state_dict()["state"].items():
            tensors |= {f"optimiser {number} {name}": value for name, value in state.items()}
        tensors["random"] = torch.get_rng_state()
        if torch.cuda.is_available():
            tensors["cuda"] = torch.cuda.get_rng_state()
        self.checkpoints.save(self.key, {n: t.detach().cpu() for n, t in tensors.items()}, notes)

    @torch.no_grad()
    def restore(
        self, live: list[Tensor], optimiser: torch.optim.Optimizer, start: Settings
    ) -> Settings:
        """Overwrite `live` and `optimiser`, and return the saved notes, or else `start`."""
        if not (saved := self.checkpoints.load(self.key, type(start))):
            return start
        tensors, notes = saved
        for number, tensor in enumerate(live):
            tensor.copy_(tensors[f"live {number}"])
        state: dict[int, dict[str, Tensor]] = {}
        for group, *place in map(str.split, tensors):
            if group == "optimiser":
                value = tensors[" ".join([group, *place])]
                state.setdefault(int(place[0]), {})[place[1]] = value.clone()
        optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
        torch.set_rng_state(tensors["random"].clone())
        if "cuda" in tensors:
            torch.cuda.set_rng_state(tensors["cuda"].clone())
        tqdm.write("Going on from a checkpoint")
        return notes
