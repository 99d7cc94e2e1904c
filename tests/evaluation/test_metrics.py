import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hgcn.evaluation.metrics import link_score, score
from tests.support import Project, outside_data, write_jsonl


def partition(text):
    return {mention: cluster for cluster in text.split() for mention in cluster}


KEY, RESPONSE = partition("abc defg"), partition("ab cd fghi")


def test_a_case_worked_by_hand():
    scores = score(KEY, RESPONSE).metrics
    found = {name: (s.recall / 100, s.precision / 100) for name, s in scores.items()}
    assert found["muc"] == pytest.approx((2 / 5, 2 / 5))
    assert found["bcub"] == pytest.approx(((5 / 3 + 5 / 4) / 7, (2 + 1 + 1) / 8))
    assert found["ceafe"] == pytest.approx((1.3 / 2, 1.3 / 3))
    assert found["lea"] == pytest.approx(((3 / 3 + 4 / 6) / 7, (2 + 4 / 6) / 8))
    links = link_score(KEY, RESPONSE)
    assert (links.recall, links.precision) == pytest.approx((100 * 2 / 9, 100 * 2 / 8))


def test_singletons_are_dropped_from_both_sides():
    assert score(partition("ab c d"), partition("ab c e"), singletons=False).conll_f1 == 100
    assert score(partition("ab c d"), partition("ab c e")).conll_f1 < 100


def test_nothing_scores_zero():
    assert score({}, {}).conll_f1 == score(KEY, {}).conll_f1 == 0


PARTITIONS = st.dictionaries(st.integers(0, 9), st.integers(0, 3), min_size=1)


@given(PARTITIONS, PARTITIONS)
def test_ceafe_finds_the_best_of_all_alignments(key, response):
    keys, responses = ([{m for m in p if p[m] == c} for c in range(4)] for p in (key, response))
    best = max(
        sum(2 * len(k & r) / (len(k) + len(r)) for k, r in zip(keys, order, strict=True) if k)
        for order in permutations(responses)
    )
    recall = score(key, response).metrics["ceafe"].recall
    assert recall == pytest.approx(100 * best / len(set(key.values())), abs=1e-9)


def score_files(key, response):
    return json.loads(Project(key.parent).output("score", key, response, "--json"))


def test_the_official_scorers_cases():
    folder = outside_data("SCORER_CASES").resolve()
    cases = json.loads((folder / "expected.json").read_text())
    assert len(cases) == 36
    for response, expected in cases.items():
        found = score_files(folder / expected["key"], folder / response)
        for metric in ("muc", "bcub", "ceafe"):
            assert found[metric] == pytest.approx(expected[metric], abs=0.01), (response, metric)


def test_the_rerun_of_barhom_et_al():
    folder = outside_data("ECB_PLUS_REFERENCE").resolve()
    found = score_files(*(folder / f"barhom-rerun.event.{s}.conll" for s in ("key", "response")))
    f1 = [found[metric]["f1"] for metric in ("muc", "bcub", "ceafe", "lea")]
    assert [*f1, found["conll_f1"]] == pytest.approx([82.06, 79.79, 75.79, 67.6, 79.21], abs=0.0101)


def document(clusters, text="abc"):
    mentions = [
        {"kind": "event", "start": i, "end": i + 1, "cluster": c} for i, c in enumerate(clusters)
    ]
    return {"id": "d", "text": text, "mentions": mentions}


def test_jsonl_files_are_scored_by_kind_and_no_cluster_means_alone(tmp_path):
    key = write_jsonl(tmp_path / "key.jsonl", [document("xxx")])
    found = score_files(key, write_jsonl(tmp_path / "r.jsonl", [document([None, None, "y"])]))
    assert found["event"]["bcub"] == {"recall": 33.33, "precision": 100, "f1": 50}
    assert found["entity"]["conll_f1"] == 0


def test_files_that_do_not_line_up_are_refused(tmp_path):
    write_jsonl(tmp_path / "key.jsonl", [document("xx")])
    write_jsonl(tmp_path / "other.jsonl", [document("xx", "xyz")])
    (tmp_path / "key").write_text("#begin document d\na\t(1)\nb\t(1)\n#end document\n")
    (tmp_path / "short").write_text("#begin document d\nb\t(1)\n#end document\n")
    error = Project(tmp_path).error
    assert "other.jsonl: the text of d differs" in error("score", "key.jsonl", "other.jsonl")
    assert "short: d has 1 tokens, but 2 in key" in error("score", "key", "short")
    assert "two CoNLL or two JSONL" in error("score", "key", "key.jsonl")
    assert "absent: No such file" in error("score", "key", "absent")
