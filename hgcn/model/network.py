"""HGCN: from a topic's word vectors to a score for each pair of mentions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, nn

from hgcn.annotation.records import ROLES
from hgcn.corpus.document import Kind
from hgcn.model import cues, tfidf
from hgcn.model.cluster_vectors import cluster_vectors
from hgcn.model.document_gcn import document_vectors
from hgcn.model.gcn import GCN
from hgcn.model.pair_scorer import Block, PairScorer
from hgcn.model.params import ModelParams
from hgcn.model.regulariser import regulariser
from hgcn.model.sentence_gcn import sentence_vectors
from hgcn.model.similarity_scorer import SimilarityScorer
from hgcn.model.topic import ORDER, OTHER, Topic


@dataclass(frozen=True)
class Encoding:
    """All that the current clusters do not change."""

    words: Tensor  # standardised
    blocks: dict[Kind, list[Block]]  # sent(m) and doc(m)


class HGCN(nn.Module):
    word_mean: Tensor
    word_scale: Tensor

    def __init__(self, params: ModelParams, *, word_width: int) -> None:
        super().__init__()
        self.params = params
        self.register_buffer("word_mean", torch.zeros(word_width))
        self.register_buffer("word_scale", torch.ones(word_width))

        gcn = partial(GCN, layers=params.layers, residual=params.residual)
        count = {"separate": 2, "shared": 1, "none": 0}[params.sentence_gcn]
        self.sentence_gcns = nn.ModuleList(gcn(width=word_width) for _ in range(count))
        mention_width = 2 * word_width if count else word_width
        self.document_gcn = gcn(width=mention_width) if params.document == "gcn" else None
        self.tfidf = tfidf.TfIdf() if params.document == "tfidf" else None

        widths = [word_width] * 2 if count else []
        if params.document != "none":
            widths.append(tfidf.WIDTH if self.tfidf else mention_width)
        if params.cluster_vectors:
            widths += [word_width] * len(ROLES)
        self.scorers = nn.ModuleDict({kind: _scorer(params, widths) for kind in ORDER})

    def fit_inputs(self, topics: list[Topic]) -> None:
        """Measure on the training topics what standardises the inputs."""
        words = torch.cat([topic.words for topic in topics]).float()
        self.word_mean, self.word_scale = words.mean(0), words.std(0).clamp(min=1e-6)
        if self.tfidf:
            self.tfidf.fit(torch.cat([t.term_counts for t in topics if t.term_counts is not None]))

    def encode(self, topic: Topic) -> Encoding:
        words = (topic.words.float() - self.word_mean) / self.word_scale
        blocks: dict[Kind, list[Block]] = {kind: [] for kind in ORDER}
        nodes = []
        for kind, mentions in topic.mentions.items():
            if self.sentence_gcns:
                nodes.append(sentence_vectors(self._sentence_gcn(kind), words, mentions.trees))
                blocks[kind] += [Block(half) for half in nodes[-1].chunk(2, dim=1)]
            else:
                nodes.append(words[mentions.heads])
        if self.params.document != "none":
            documents = self._documents(topic, torch.cat(nodes))
            for kind, mentions in topic.mentions.items():
                blocks[kind].append(Block(documents, mentions.document_of))
        return Encoding(words, blocks)

    def forward(self, topic: Topic, encoding: Encoding, kind: Kind, others: Tensor) -> Tensor:
        """Pair logits for `kind`, from R(m) = [sent, doc, cluster] under the clusters `others`."""
        return self.scoring(topic, encoding, kind)(others)

    def scoring(self, topic: Topic, encoding: Encoding, kind: Kind) -> Callable[[Tensor], Tensor]:
        """`forward` as a function of the other kind's clusters alone."""
        mentions, blocks = topic.mentions[kind], encoding.blocks[kind]
        if mentions.cues:
            blocks = mentions.cues.blocks(encoding.words) + blocks
        scorer = self.scorers[kind]
        assert isinstance(scorer, PairScorer | SimilarityScorer)
        score, heads = scorer.given(blocks), encoding.words[topic.mentions[OTHER[kind]].heads]
        roles, count = mentions.links if self.params.cluster_vectors else [], len(mentions.places)
        return lambda others: score(
            [cluster_vectors(heads, others, of, mentions=count) for of in roles]
        )

    def disagreement(self, topic: Topic, encoding: Encoding, kind: Kind) -> Tensor:
        """Σ L_reg over the mentions of `kind`; zero unless there are two sentence GCNs."""
        if len(self.sentence_gcns) < 2:
            return encoding.words.new_zeros(())
        gcns = self._sentence_gcn("entity"), self._sentence_gcn("event")
        return regulariser(*gcns, encoding.words, topic.mentions[kind].full_trees())

    def _sentence_gcn(self, kind: Kind) -> GCN:
        gcn = self.sentence_gcns[0 if kind == "entity" else -1]
        assert isinstance(gcn, GCN)
        return gcn

    def _documents(self, topic: Topic, nodes: Tensor) -> Tensor:
        if self.document_gcn:
            return document_vectors(self.document_gcn, nodes, topic.documents)
        if self.tfidf:
            return self.tfidf(topic.term_counts)
        return topic.documents.max_pool(nodes)


def _scorer(params: ModelParams, widths: list[int]) -> nn.Module:
    if params.scorer == "vectors":
        return PairScorer(block_widths=widths, hidden_width=params.scorer_width)
    # The span's cue and the two halves of sent(m) hold the mention's own vector.
    own = (0,) if params.sentence_gcn == "none" else (0, cues.COUNT, cues.COUNT + 1)
    noise = [params.cosine_noise * (block in own) for block in range(cues.COUNT + len(widths))]
    return SimilarityScorer(noise=noise, hidden_width=params.scorer_width)
