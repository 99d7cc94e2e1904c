import pytest
import torch

from hgcn.model.constraints import Conflicts
from tests.support import annotate, marked


@pytest.mark.parametrize(
    ("kind", "texts", "expected"),
    [
        (
            "entity",
            ["[Maria Lopez] met [John Brady] .", "[Mary Lopez] thanked [Brady] ."],
            [[0, 1], [1, 2]],
        ),
        ("entity", ["[He] thanked [her] and [the crowd] ."], [[0, 1]]),
        ("entity", ["It rained [on Monday] , [Monday night] and [Friday] ."], [[0, 2], [1, 2]]),
        ("event", ["He {said} it {fell} .\nShe {said} no .", "He {said} so ."], [[0, 2]]),
        ("event", ["[Nothing] ."], []),
    ],
)
def test_conflicts(spacy_pipeline, kind, texts, expected):
    story = annotate(map(marked, texts), spacy_pipeline)
    mentions = [(a, m) for a in story for m in a.mentions if m.kind == kind]
    conflicts = Conflicts.of(kind, mentions, torch.zeros(2, 0, dtype=int)).under(torch.arange(0))
    assert conflicts.triu().nonzero().tolist() == expected
    assert conflicts.equal(conflicts.T)


@pytest.mark.parametrize(("clusters", "expected"), [([0, 0, 1], []), ([0, 1, 2], [[0, 1]])])
def test_statements_conflict_when_their_speakers_differ(spacy_pipeline, clusters, expected):
    texts = ["He {said} so .", "She {said} so .", "It {fell} .", "It is {said} ."]
    mentions = [(a, a.mentions[0]) for a in annotate(map(marked, texts), spacy_pipeline)]
    conflicts = Conflicts.of("event", mentions, torch.tensor([[0, 1, 2], [0, 1, 2]]))
    assert conflicts.under(torch.tensor(clusters)).triu().nonzero().tolist() == expected
