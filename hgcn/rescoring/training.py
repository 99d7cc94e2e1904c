"""Teaching the cross-encoder, on the pairs of sentences that are hardest to judge apart."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from hgcn.adaptation.objective import gold_pairs
from hgcn.adaptation.stories import Story, gold_of
from hgcn.adaptation.student import student
from hgcn.adaptation.tuner import tune
from hgcn.checkpoints import Checkpoints, key_of
from hgcn.corpus.document import KINDS, Kind
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.features import Features
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.hardware import Hardware
from hgcn.rescoring.cross_encoder import CrossEncoder
from hgcn.rescoring.params import RescorerParams
from hgcn.rescoring.sentences import Sentence, sentences_of, sum_by_sentence
from hgcn.resumption import Resumption

_PAIRS_A_STEP = 8
_SAMPLE_PAIRS = 25
_UNSURE_COSINE, _UNSURE_WIDTH = 0.45, 0.3


@dataclass(frozen=True)
class _Lesson:
    sentences: list[Sentence]
    gold: dict[Kind, tuple[Tensor, Tensor]]
    difficulty: Tensor  # (sentences, sentences)

    @classmethod
    def of(cls, story: Story, features: Features, standardiser: Standardiser) -> "_Lesson":
        annotations = [annotation for annotation, _ in story]
        words = [torch.tensor(features.vectors[a.fingerprint]) for a in annotations]
        gold = {kind: gold_pairs(gold_of(story, kind)) for kind in KINDS}
        doubt = {}
        for kind, (_, weights) in gold.items():
            vectors = standardiser.mentions(annotations, words, kind)
            distance = (vectors @ vectors.T - _UNSURE_COSINE) / _UNSURE_WIDTH
            doubt[kind] = weights * (-distance.square()).exp().clamp(min=1e-6)
        sentences = sentences_of(annotations)
        return cls(sentences, gold, sum_by_sentence(sentences, doubt))

    def draw(self, count: int) -> list[tuple[Sentence, Sentence]]:
        chances = (self.difficulty + self.difficulty.T).flatten()
        drawn = chances.multinomial(min(count, int(chances.count_nonzero()))).tolist()
        places = (divmod(cell, len(self.sentences)) for cell in drawn)
        return [(self.sentences[first], self.sentences[second]) for first, second in places]


def train_rescorer(
    stories: list[Story],
    features: Features,
    start: Adapter,
    params: RescorerParams,
    checkpoints: Checkpoints,
    inputs: list[Path],
) -> Adapter | None:
    """None if no story has two sentences to compare."""
    firsts = [features.vectors[story[0][0].fingerprint] for story in stories]
    fast = Standardiser.of(torch.cat(list(map(torch.tensor, firsts))))
    lessons = [_Lesson.of(story, features, fast) for story in stories]
    if not (lessons := [lesson for lesson in lessons if lesson.difficulty.any()]):
        return None
    hardware, teaching = Hardware.choose(params.precision), params.rescorer
    encoder = student(params.embed, hardware, rank=start.settings.rank, seed=params.seed)
    encoder.model.load_state_dict(start.weights, strict=False)
    with torch.no_grad():
        sample = [[s.words for s in lesson.draw(1)[0]] for lesson in lessons[:_SAMPLE_PAIRS]]
        words = [torch.cat(pair) for pair in encoder.encode_together(sample)]
    reader = CrossEncoder(encoder, Standardiser.of(torch.cat(words)))

    def loss_of(lesson: _Lesson, losses: nn.ModuleDict) -> Tensor:
        total = torch.zeros(())
        for kind, (first, second, cosines) in reader.read(lesson.draw(_PAIRS_A_STEP)).items():
            total = total + losses[kind](cosines, *(t[first, second] for t in lesson.gold[kind]))
        return total

    sizes = torch.tensor([float(len(lesson.sentences)) for lesson in lessons])
    order = sizes.multinomial(-(-teaching.pairs // _PAIRS_A_STEP), replacement=True)
    resumption = Resumption(checkpoints, key_of(params, hardware, encoder.backbone.folder, *inputs))
    tune(encoder.model, [[lessons[n] for n in order]], loss_of, teaching.learning_rate, resumption)
    adapter = Adapter.of(
        encoder.model,
        revision=encoder.revision,
        rank=start.settings.rank,
        precision=hardware.precision,
    )
    return Adapter(adapter.weights | reader.standardiser._asdict(), adapter.settings)
