import math

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from hgcn.model.batch import build_batch
from hgcn.model.pair_features import FEATURE_NAMES, Comparison, near_pairs
from hgcn.model.params import ModelParams
from hgcn.model.similarity_scorer import SimilarityScorer, event_ceilings
from hgcn.records.vectors import LayerOutputs
from hgcn.runtime.params import read_yaml
from hgcn.stories.tfidf import DocumentFrequencies
from tests.import_graph import ROOT
from tests.support import annotate, marked


def compare(markup, pipeline):
    """The features of the entities of one document, by the pair's numbers."""
    [annotation] = annotate([marked(markup)], pipeline)
    words = np.random.default_rng(0).normal(size=(annotation.parsed_words, 8)).astype(np.float16)
    params = ModelParams(**read_yaml(ROOT / "params.yaml")["model"])
    frequencies = DocumentFrequencies(documents=7, counts={"car": 3})
    vectors = {annotation.fingerprint: LayerOutputs(words, words)}
    batch = build_batch({0: annotation}, vectors, params, frequencies)
    _, pairs, columns = batch.mentions["entity"].features.compare(batch.word_vectors().float())
    assert sorted(columns) == sorted(FEATURE_NAMES)
    return torch.tensor(words).float(), {
        pair: {name: column[n].item() for name, column in columns.items()}
        for n, pair in enumerate(zip(*(side.tolist() for side in pairs), strict=True))
    }


def test_the_features_of_two_mentions(spacy_pipeline):
    words, found = compare("The [red car] {hit} a [car] .", spacy_pipeline)
    expected = {
        "span": torch.cosine_similarity(words[1] + 3 * words[2], words[5], dim=0).item(),
        "head": torch.cosine_similarity(words[2], words[5], dim=0).item(),
        "nearby events": 1,
        "head lemma": 1,
        "lemmas": 1 / math.sqrt(2),
        "trigrams": 3 / math.sqrt(7 * 3),
        "same string": 0,
        "same sentence": 1,
        "same parent": 1,
        "both have arg0": 0,
        "mention tfidf": 1 / math.sqrt(10),  # "red" weighs log 8, and "car" log 2
        "document tfidf": 1,
        "both definite": 0,
        "either definite": 0.5,
        "later definite": -0.5,
        "later object": 0.5,
        "span against both bests": 0,
    }
    assert {name: found[0, 1][name] for name in expected} == pytest.approx(expected, abs=1e-5)


def test_the_scorer_reads_its_features_by_name_and_far_pairs_score_low():
    scorer = SimilarityScorer(features=["other", "span"], hidden_width=4)
    columns = {"span": torch.tensor([0.8]), "unused": torch.ones(1), "other": torch.ones(1)}
    logits = scorer(Comparison(3, (torch.tensor([2]), torch.tensor([0])), columns), {})
    assert_close(logits, torch.tensor([[-8.0, -8, 3], [-8, -8, -8], [3, -8, -8]]))


def test_near_pairs_are_the_nearest_and_all_that_are_alike(monkeypatch):
    monkeypatch.setattr("hgcn.model.pair_features._NEIGHBOURS", 1)
    table = torch.tensor(
        [[-1, 0.9, 0.3, 0], [0.9, -1, 0.8, 0.1], [0.3, 0.8, -1, 0], [0, 0.1, 0, -1]]
    )
    assert torch.stack(near_pairs(table), 1).tolist() == [[0, 1], [0, 2], [1, 2], [1, 3]]


def test_events_far_from_the_lead_need_a_high_cosine_and_bare_verbs_a_higher():
    columns = {
        "span": [0.6, 0.6, 0.6, 0.6, 0.6],
        "both verb": [0, 1, 1, 1, 1],
        "dependents tfidf": [0, 0.3, 0, 0, 0],
        "same document": [0, 0, 0, 1, 0],
        "both in the lead": [0, 0, 0, 0, 1],
    }
    pairs = torch.zeros(5, dtype=torch.long), torch.arange(1, 6)
    comparison = Comparison(6, pairs, {n: torch.tensor(c).float() for n, c in columns.items()})
    assert event_ceilings(comparison, 0.7)[0, 1:].tolist() == pytest.approx(
        [-1, -1, -2.5, math.inf, math.inf], abs=1e-5
    )
