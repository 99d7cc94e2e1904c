import pytest

from hgcn.model.conflicts import find_conflicts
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
    conflicts = find_conflicts(kind, [(a, m) for a in story for m in a.mentions if m.kind == kind])
    assert conflicts.triu().nonzero().tolist() == expected
    assert conflicts.equal(conflicts.T)
