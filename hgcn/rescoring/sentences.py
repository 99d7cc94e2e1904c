"""A story's mentions by sentence, so that one pass over two sentences scores all their pairs."""

from collections import defaultdict
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn.functional import one_hot

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import KINDS, Kind


@dataclass(frozen=True)
class Sentence:
    words: list[str]
    # For each kind, a mention's number in the story, and the words that make its vector.
    mentions: dict[Kind, dict[int, list[int]]] = field(default_factory=lambda: defaultdict(dict))


def sentences_of(story: list[Annotation]) -> list[Sentence]:
    """Those that hold a mention. Each kind's mentions are numbered in the order of `story`."""
    sentences: dict[tuple[int, int], Sentence] = {}
    counts = dict.fromkeys(KINDS, 0)
    for index, annotation in enumerate(story):
        for mention in annotation.mentions:
            words = annotation.sentences[mention.sentence]
            sentence = sentences.setdefault((index, mention.sentence), Sentence(words))
            sentence.mentions[mention.kind][counts[mention.kind]] = mention.weighted_words
            counts[mention.kind] += 1
    return list(sentences.values())


def sum_by_sentence(sentences: list[Sentence], tables: dict[Kind, Tensor]) -> Tensor:
    """From a value for each pair of mentions to one for each pair of different sentences."""
    total = torch.zeros(len(sentences), len(sentences))
    for kind, table in tables.items():
        places = sorted(
            (m, s) for s, sentence in enumerate(sentences) for m in sentence.mentions[kind]
        )
        members = one_hot(torch.tensor([s for _, s in places], dtype=torch.long), len(sentences))
        total += members.T.float() @ table @ members.float()
    return total.triu(1)
