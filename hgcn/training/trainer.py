"""The training loop: Algorithm 1 on each topic, with a step after each scoring."""

from functools import partial

import torch
from pydantic import BaseModel
from torch import Tensor
from tqdm import tqdm

from hgcn.clustering.algorithm1 import alternate
from hgcn.corpus.document import KINDS, Kind
from hgcn.hardware import Hardware
from hgcn.model.network import HGCN
from hgcn.model.topic import Topic
from hgcn.resumption import Resumption
from hgcn.training.examples import Examples
from hgcn.training.loss import coreference_loss, total_loss
from hgcn.training.params import TrainParams
from hgcn.training.thresholds import Sweep, sweep_thresholds


class Epoch(BaseModel):
    number: int
    loss: float  # the mean for a pair
    dev: Sweep

    @property
    def row(self) -> dict[str, float]:
        scores = {f"dev_{kind}": round(self.dev.best[kind], 2) for kind in KINDS}
        return {"epoch": self.number, "loss": round(self.loss, 4), **scores}


class History(BaseModel):
    epochs: list[Epoch] = []

    @property
    def best(self) -> Epoch:
        return max(self.epochs, key=lambda epoch: sum(epoch.dev.best.values()))


class Trainer:
    def __init__(
        self, train: Examples, dev: Examples, params: TrainParams, hardware: Hardware
    ) -> None:
        self._train, self._dev, self._params, self._hardware = train, dev, params, hardware
        torch.manual_seed(params.seed)
        width = train.topics[0].words.shape[1]
        self.network = HGCN(params.model, word_width=width).to(hardware.device)
        self.network.fit_inputs(train.topics)
        self._optimiser = torch.optim.Adam(self.network.parameters(), fused=True)
        self._loss, self._pairs = 0.0, 0

    def fit(self, resumption: Resumption) -> History:
        """The network is left with the weights of its best epoch."""
        current = list(self.network.state_dict().values())
        best = [weight.clone() for weight in current]
        history = resumption.restore(current + best, self._optimiser, History())
        while len(history.epochs) < self._params.train.epochs:
            history.epochs.append(epoch := self._epoch(history.epochs))
            if history.best is epoch:
                best = [weight.clone() for weight in current]
            resumption.save(current + best, self._optimiser, history)
            tqdm.write("  ".join(f"{name} {value}" for name, value in epoch.row.items()))
        self.network.load_state_dict(dict(zip(self.network.state_dict(), best, strict=True)))
        return history

    def _epoch(self, earlier: list[Epoch]) -> Epoch:
        schedule, topics, number = self._params.train, self._train.topics, len(earlier) + 1
        thresholds = earlier[-1].dev.thresholds if earlier else dict.fromkeys(KINDS, 0.5)
        self.network.train()
        self._loss, self._pairs = 0.0, 0
        order = tqdm(torch.randperm(len(topics)), f"epoch {number}", leave=False, disable=None)
        for done, index in enumerate(order, len(earlier) * len(topics)):
            left = 1 - done / (schedule.epochs * len(topics))
            self._optimiser.param_groups[0]["lr"] = schedule.learning_rate * left
            step = partial(self._step, topics[index])
            alternate(topics[index], step, thresholds, max_rounds=schedule.max_rounds)
        sweep = sweep_thresholds(self.network, self._dev, thresholds, self._hardware)
        return Epoch(number=number, loss=self._loss / max(self._pairs, 1), dev=sweep)

    def _step(self, topic: Topic, kind: Kind, others: Tensor) -> Tensor:
        network, alpha = self.network, self._params.alpha(kind)
        labels = [self._train.gold[kind][place] for place in topic.mentions[kind].places]
        with self._hardware.autocast():
            encoding = network.encode(topic)
            logits: Tensor = network(topic, encoding, kind, others)
            gold = torch.tensor(labels, device=logits.device)
            loss = coreference_loss(logits, gold, chain_weights=self._params.train.chain_weights)
            if alpha < 1:  # at 1 the regulariser has no weight, and is a third of the work
                loss = total_loss(loss, network.disagreement(topic, encoding, kind), alpha=alpha)
        self._optimiser.zero_grad()
        loss.backward()
        # The loss is a sum over pairs, so unclipped the largest topics would drown the rest.
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        self._optimiser.step()
        self._loss += loss.item()
        self._pairs += len(labels) * (len(labels) - 1)
        return logits
