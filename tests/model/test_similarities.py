import math

import pytest
import torch
from torch.testing import assert_close

from hgcn.annotation.records import Annotation, PlacedMention
from hgcn.model.cues import COUNT, Cues
from hgcn.model.pair_scorer import Block
from hgcn.model.similarity_scorer import SimilarityScorer, cosines
from hgcn.topics.background import Background
from tests.support import tree


def test_the_cues_of_two_mentions():
    sentence = tree("red/JJ/amod/1 car/NN/nsubj/2 hit/VBD/ROOT/-1 car/NN/dobj/2")
    places = [("entity", [0, 1]), ("event", [2]), ("entity", [3])]
    annotation = Annotation(
        version=1,
        fingerprint="",
        sentences=[sentence.words],
        trees={0: sentence},
        mentions=[PlacedMention(kind=k, sentence=0, words=w, head=w[-1]) for k, w in places],
        links=[(1, "arg0", 0), (1, "arg1", 2)],
        initial_clusters=[0, 1, 2],
    )
    words = torch.tensor([[0.0, 12], [4, 0], [1, 2], [1, 0]])
    blocks = Cues.of(
        [(annotation, 0, 0), (annotation, 2, 0)], Background(documents=7, counts={"car": 3})
    ).blocks(words)
    expected = {
        "span": 1 / math.sqrt(2),  # (red + 3 car) / 4 = (3, 3), against (1, 0)
        "nearby events": 1,
        "nearby entities": 1,
        "head lemma": 1,
        "lemmas": 1 / math.sqrt(2),
        "trigrams": 3 / math.sqrt(7 * 3),
        "tag": 1,
        "document": 1,
        "sentence": 1,
        "initial cluster": 0,
        **dict.fromkeys(["arg0", "arg1", "location", "time"], 0),
        "weighted words": 1 / math.sqrt(10),  # "red" weighs log 8, and "car" log 2
        "dependents": 0,
        "sentence's words": 1,
        "document's words": 1,
    }
    assert len(blocks) == COUNT
    assert [cosines(b)[0, 1].item() for b in blocks] == pytest.approx(list(expected.values()))


def test_the_scorer_is_symmetric_and_blind_to_direction():
    torch.manual_seed(0)
    scorer, vectors = SimilarityScorer(noise=[0], hidden_width=4), torch.randn(5, 3)
    scorer.output.weight.data.normal_()
    rotation = torch.linalg.qr(torch.randn(3, 3)).Q
    logits = scorer([Block(vectors)])
    assert_close(logits, logits.T)
    assert_close(logits, scorer([Block(vectors @ rotation)]), atol=1e-4, rtol=0)
    assert logits.std() > 1


def test_cosines_are_blurred_only_in_training():
    scorer, blocks = SimilarityScorer(noise=[0.1], hidden_width=4), [Block(torch.eye(100))]
    assert (scorer(blocks) - scorer.eval()(blocks)).std().item() == pytest.approx(1, abs=0.05)
    assert_close(scorer(blocks), scorer(blocks))


def test_near_pairs_score_as_in_the_dense_table_and_the_rest_score_low(monkeypatch):
    monkeypatch.setattr("hgcn.model.similarity_scorer._NEIGHBOURS", 3)
    torch.manual_seed(0)
    blocks = [Block(torch.randn(30, 40)), Block(torch.randn(4, 5), torch.randint(4, (30,)))]
    scorer = SimilarityScorer(noise=[0, 0], hidden_width=4).eval()
    for weight in scorer.parameters():
        weight.data.normal_()
    sparse, dense = scorer.given(blocks[:1])(blocks[1:]), scorer(blocks)
    near = sparse != -8
    torch.testing.assert_close(sparse[near], dense[near], atol=1e-4, rtol=1e-4)
    assert near.gather(1, cosines(blocks[0]).topk(3).indices).all()
    assert near.float().mean() < 0.3
