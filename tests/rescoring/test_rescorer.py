import pytest
import torch
from torch.testing import assert_close

from hgcn.rescoring.cross_encoder import CrossEncoder, Opinions
from hgcn.rescoring.rescorer import changes, choose_pairs
from hgcn.rescoring.sentences import Sentence, sentences_of, sum_by_sentence
from tests.support import annotate, marked


def test_doubt_adds_up_by_sentence(spacy_pipeline):
    story = annotate([marked("[a] {b} [c]\n{d}"), marked("[e]")], spacy_pipeline)
    tables = {"entity": torch.ones(3, 3), "event": 10 * torch.ones(2, 2)}
    assert sum_by_sentence(sentences_of(story), tables).tolist() == [[0, 10, 2], [0] * 3, [0] * 3]


@pytest.mark.parametrize(("budget", "expected"), [(0, []), (1, ["ac"]), (100, ["ac", "ab"])])
def test_the_budget_goes_to_the_most_doubtful_pairs_and_never_to_sure_ones(budget, expected):
    sentences = [Sentence([name]) for name in "abc"]
    doubt = torch.tensor([[0, 1, 2], [0, 0, 0.001], [0, 0, 0]])
    pairs = choose_pairs(sentences, doubt, budget=budget)
    assert [a.words[0] + b.words[0] for a, b in pairs] == expected


def test_a_pair_moves_by_the_mean_of_its_opinions():
    opinions = Opinions(torch.tensor([0, 1]), torch.tensor([1, 0]), torch.tensor([0.9, 0.7]))
    directions = torch.tensor([[1, 0], [0.6, 0.8], [0, 1]])
    expected = torch.tensor([[0, 0.2, 0], [0.2, 0, 0], [0, 0, 0]])
    assert_close(changes(opinions, directions), expected)


@pytest.mark.parametrize(("budget", "is_used"), [(0, False), (2, True)])
def test_predict_rereads_only_with_a_budget(project, monkeypatch, budget, is_used):
    pairs, read = [], CrossEncoder.read
    monkeypatch.setattr(CrossEncoder, "read", lambda self, p: pairs.extend(p) or read(self, p))
    project.set({"predict.rescoring_budget": budget}).output("predict")
    assert bool(pairs) == is_used
