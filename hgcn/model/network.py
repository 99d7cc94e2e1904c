"""HGCN: from a topic's word vectors to a score for each pair of mentions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, nn

from hgcn.model.batch import ORDER, OTHER, TopicBatch
from hgcn.model.cluster_vectors import cluster_vectors
from hgcn.model.document_gcn import document_vectors
from hgcn.model.gcn import GCN
from hgcn.model.pair_features import FEATURE_NAMES, Comparison
from hgcn.model.pair_scorer import FeatureBlock, PairScorer
from hgcn.model.params import ModelParams
from hgcn.model.regulariser import regulariser
from hgcn.model.sentence_gcn import sentence_vectors
from hgcn.model.similarity_scorer import SimilarityScorer, event_ceilings
from hgcn.model.tfidf_documents import TFIDF_WIDTH, TfIdfDocuments
from hgcn.records.annotation import ROLES
from hgcn.records.document import Kind
from hgcn.runtime.tensors import Standardiser

_SAMPLE = 60  # topics
_SENT_BLOCKS: dict[str, tuple[str, ...]] = {"head": ("sent head",), "none": ()}  # with no GCN


@dataclass(frozen=True)
class Encoding:
    """All that the current clusters do not change."""

    words: Tensor  # standardised
    blocks: dict[Kind, dict[str, FeatureBlock]]  # sent(m) and doc(m)
    comparisons: dict[Kind, Comparison]  # for the similarity scorer


class HGCN(nn.Module):
    def __init__(
        self, params: ModelParams, *, word_width: int, features: list[str] | None = None
    ) -> None:
        """`features` names what a stored similarity scorer reads. A new one reads all."""
        super().__init__()
        self.params = params
        self.standardiser = Standardiser(word_width)

        gcn = partial(GCN, layers=params.layers, residual=params.residual)
        count = {"separate": 2, "shared": 1}.get(params.sentence_gcn, 0)
        self.sentence_gcns = nn.ModuleList(gcn(width=word_width) for _ in range(count))
        mention_width = 2 * word_width if count else word_width
        self.document_gcn = gcn(width=mention_width) if params.document == "gcn" else None
        self.tfidf = TfIdfDocuments() if params.document == "tfidf" else None

        self._sent_blocks = _SENT_BLOCKS.get(params.sentence_gcn, ("sent head", "sent tree"))
        widths = dict.fromkeys(self._sent_blocks, word_width)
        if params.document != "none":
            widths["doc"] = TFIDF_WIDTH if self.tfidf else mention_width
        if params.cluster_vectors:
            widths |= {f"{role} cluster": word_width for role in ROLES}
        scorer: Callable[..., nn.Module]
        if params.scorer == "vectors":
            self.features = list(widths)
            scorer = partial(PairScorer, block_widths=list(widths.values()))
        else:
            self.features = features or (
                ["span"] if params.scorer == "cosine" else [*FEATURE_NAMES, *widths]
            )
            scorer = partial(SimilarityScorer, features=self.features)
        self.scorers = nn.ModuleDict({k: scorer(hidden_width=params.scorer_width) for k in ORDER})

    def fit_inputs(self, batches: list[TopicBatch]) -> None:
        """Measure on the training topics what standardises the inputs."""
        self.standardiser.fit(torch.cat([batch.word_vectors() for batch in batches[:_SAMPLE]]))
        if self.tfidf:
            self.tfidf.fit([batch.ngrams for batch in batches])

    def encode(self, batch: TopicBatch, kinds: Sequence[Kind] = ORDER) -> Encoding:
        """sent(m), doc(m) and the pair features, for those of `kinds` that have a pair."""
        words = self.standardiser(batch.word_vectors())
        sent = {
            kind: sentence_vectors(self._sentence_gcn(kind), words, mentions.trees())
            if self.sentence_gcns
            else words[mentions.heads]
            for kind, mentions in batch.mentions.items()
        }
        doc = self._documents(batch, torch.cat(list(sent.values())))
        encoding = Encoding(
            words, {kind: {} for kind in kinds if len(batch.mentions[kind].indices) > 1}, {}
        )
        for kind, blocks in encoding.blocks.items():
            mentions = batch.mentions[kind]
            parts = map(FeatureBlock, sent[kind].split(words.shape[1], 1))
            blocks |= zip(self._sent_blocks, parts, strict=False)
            if doc is not None:
                blocks["doc"] = FeatureBlock(doc, mentions.document_of)
            if mentions.features:
                encoding.comparisons[kind] = mentions.features.compare(words)
        return encoding

    def forward(self, batch: TopicBatch, encoding: Encoding, kind: Kind, others: Tensor) -> Tensor:
        """Pair logits for `kind`, from R(m) = [sent, doc, cluster] under the clusters `others`."""
        mentions, heads = batch.mentions[kind], encoding.words[batch.mentions[OTHER[kind]].heads]
        blocks = encoding.blocks[kind] | {
            f"{role} cluster": cluster_vectors(heads, others, links, mentions=len(mentions.indices))
            for role, links in zip(ROLES, mentions.links, strict=True)
            if self.params.cluster_vectors
        }
        if self.params.scorer == "vectors":
            return self.scorers[kind](list(blocks.values()))
        comparison, even_odds = encoding.comparisons[kind], self.params.event_cosine
        logits = self.scorers[kind](comparison, blocks)
        if kind == "entity" or even_odds is None or self.training:
            return logits
        return logits.minimum(event_ceilings(comparison, even_odds))

    def disagreement(self, batch: TopicBatch, encoding: Encoding, kind: Kind) -> Tensor:
        """Σ L_reg over the mentions of `kind`; zero unless there are two sentence GCNs."""
        if len(self.sentence_gcns) < 2:
            return encoding.words.new_zeros(())
        gcns = self._sentence_gcn("entity"), self._sentence_gcn("event")
        return regulariser(*gcns, encoding.words, batch.mentions[kind].full_trees())

    def _sentence_gcn(self, kind: Kind) -> GCN:
        gcn = self.sentence_gcns[0 if kind == "entity" else -1]
        assert isinstance(gcn, GCN)
        return gcn

    def _documents(self, batch: TopicBatch, nodes: Tensor) -> Tensor | None:
        if self.document_gcn:
            return document_vectors(self.document_gcn, nodes, batch.documents())
        if self.tfidf:
            return self.tfidf(batch.ngrams)
        return batch.documents().max_pool(nodes) if self.params.document == "max_pool" else None
