import math

import pytest
import torch
from torch.nn.functional import normalize
from torch.testing import assert_close

from hgcn.model.pair_features import FEATURE_NAMES, MentionInContext, PairFeatures
from hgcn.model.pair_scorer import FeatureBlock
from hgcn.model.similarity_scorer import SimilarityScorer, cosines
from hgcn.records.annotation import ROLES, AnnotatedMention, Annotation
from hgcn.stories.tfidf import DocumentFrequencies
from tests.support import tree


def test_the_features_of_two_mentions():
    sentence = tree("red/JJ/amod/1 car/NN/nsubj/2 hit/VBD/ROOT/-1 car/NN/dobj/2")
    places = [("entity", [0, 1]), ("event", [2]), ("entity", [3])]
    annotation = Annotation(
        version=1,
        fingerprint="",
        sentences=[sentence.words],
        trees={0: sentence},
        mentions=[AnnotatedMention(kind=k, sentence=0, words=w, head=w[-1]) for k, w in places],
        links=[(1, "arg0", 0), (1, "arg1", 2)],
        initial_clusters=[0, 1, 2],
    )
    words = torch.tensor([[0.0, 12], [4, 0], [1, 2], [1, 0]])
    hit, frequencies = annotation.mentions[1], DocumentFrequencies(documents=7, counts={"car": 3})
    mentions = [
        MentionInContext(annotation, number, 0, [hit, annotation.mentions[2 - number]], {role})
        for number, role in ((0, "arg0"), (2, "arg1"))
    ]
    blocks = PairFeatures.of(mentions, frequencies).blocks(words)
    expected = {
        "span": 1 / math.sqrt(2),  # (red + 3 car) / 4 = (3, 3), against (1, 0)
        "nearby events": 1,
        "nearby entities": 1,
        "head lemma": 1,
        "lemmas": 1 / math.sqrt(2),
        "trigrams": 3 / math.sqrt(7 * 3),
        "same tag": 1,
        "same document": 1,
        "same sentence": 1,
        "same initial cluster": 0,
        **{f"both have {role}": 0 for role in ROLES},
        "mention tfidf": 1 / math.sqrt(10),  # "red" weighs log 8, and "car" log 2
        "dependents tfidf": 0,
        "sentence tfidf": 1,
        "document tfidf": 1,
    }
    pair = torch.tensor([0]), torch.tensor([1])
    found = {name: cosines(b, pair).item() for name, b in zip(FEATURE_NAMES, blocks, strict=True)}
    assert found == pytest.approx(expected)


def test_the_scorer_is_symmetric_and_blind_to_direction():
    torch.manual_seed(0)
    scorer, vectors = SimilarityScorer(features=1, hidden_width=4), torch.randn(5, 3)
    scorer.output.weight.data.normal_()
    rotation = torch.linalg.qr(torch.randn(3, 3)).Q
    logits = scorer(scorer.prepare([FeatureBlock(vectors)]), [])
    assert_close(logits, logits.T)
    assert_close(
        logits, scorer(scorer.prepare([FeatureBlock(vectors @ rotation)]), []), atol=1e-4, rtol=0
    )
    assert logits.std() > 1


def test_near_pairs_score_as_in_the_dense_table_and_the_rest_score_low(monkeypatch):
    monkeypatch.setattr("hgcn.model.similarity_scorer._NEIGHBOURS", 3)
    torch.manual_seed(0)
    blocks = [
        FeatureBlock(torch.randn(30, 40)),
        FeatureBlock(torch.randn(4, 5), torch.randint(4, (30,))),
    ]
    scorer = SimilarityScorer(features=2, hidden_width=4).eval()
    for weight in scorer.parameters():
        weight.data.normal_()
    sparse, dense = (scorer.train(t)(scorer.prepare(blocks[:1]), blocks[1:]) for t in (False, True))
    near = sparse != -8
    torch.testing.assert_close(sparse[near], dense[near], atol=1e-4, rtol=1e-4)
    own = normalize(blocks[0].vectors)
    assert near.gather(1, (own @ own.T).topk(3).indices[:, 1:]).all()
    assert near.float().mean() < 0.3
