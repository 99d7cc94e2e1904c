"""The training loop: Algorithm 1 on each topic, with a step after each scoring."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor
from tqdm import tqdm

from hgcn.clustering.algorithm1 import alternate
from hgcn.corpus.document import KINDS, Kind
from hgcn.hardware import Hardware
from hgcn.model.network import HGCN
from hgcn.model.topic import Topic
from hgcn.training.examples import Examples
from hgcn.training.loss import coreference_loss, total_loss
from hgcn.training.params import TrainParams
from hgcn.training.thresholds import Sweep, sweep_thresholds


@dataclass(frozen=True)
class Epoch:
    number: int
    loss: float  # the mean for a pair
    weights: dict[str, Tensor]
    dev: Sweep


class Trainer:
    def __init__(
        self, train: Examples, dev: Examples, params: TrainParams, hardware: Hardware
    ) -> None:
        self._train, self._dev, self._params, self._hardware = train, dev, params, hardware
        torch.manual_seed(params.seed)
        width = train.topics[0].words.shape[1]
        self.network = HGCN(params.model, word_width=width).to(hardware.device)
        self.network.fit_inputs(train.topics)
        rate = params.train.learning_rate
        self._optimiser = torch.optim.Adam(self.network.parameters(), rate, fused=True)
        self._loss, self._pairs = 0.0, 0

    def epochs(self) -> Iterator[Epoch]:
        schedule, topics = self._params.train, self._train.topics
        thresholds = dict.fromkeys(KINDS, 0.5)
        total = schedule.epochs * len(topics)
        decay = torch.optim.lr_scheduler.LinearLR(self._optimiser, 1, 0, total)
        for number in range(1, schedule.epochs + 1):
            self.network.train()
            self._loss, self._pairs = 0.0, 0
            order = torch.randperm(len(topics)).tolist()
            for index in tqdm(order, desc=f"epoch {number}", leave=False, disable=None):
                step = partial(self._step, topics[index])
                alternate(topics[index], step, thresholds, max_rounds=schedule.max_rounds)
                decay.step()
            sweep = sweep_thresholds(self.network, self._dev, thresholds, self._hardware)
            thresholds = sweep.thresholds
            weights = {name: value.clone() for name, value in self.network.state_dict().items()}
            yield Epoch(number, self._loss / max(self._pairs, 1), weights, sweep)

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
