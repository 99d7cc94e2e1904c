import csv
import json

import pytest

from hgcn.corpora.conll import read_conll
from hgcn.formats import outputs
from tests.support import ARTICLES, Project, marked, read_jsonl, write_jsonl


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("written"))
    given = marked("🙂 [=1+1] {sank} [-New  York] .").model_dump(
        include={"text", "mentions"}, exclude_none=True
    )
    given["mentions"] = [m | {"cluster": "mine", "note": 1} for m in reversed(given["mentions"])]
    own = [
        given | {"id": "@a", "topic": "story-1", "source": {"page": 3}},
        {"id": "none", "text": "A ferry sank.", "mentions": []},
        {"id": "empty", "text": ""},
    ]
    write_jsonl(project / "own.jsonl", own)
    formats = ["-o", "out.jsonl", "--csv", "out.csv", "--conll", "out.conll"]
    project.output("resolve", "own.jsonl", ARTICLES / "museum.txt", *formats, "--fast")
    return project, own, read_jsonl(project / "out.jsonl")


def test_given_mentions_and_fields_are_kept_but_not_their_clusters(written):
    _, own, (given, none, empty, raw) = written
    keys = ("kind", "start", "end", "note")
    assert [[m[k] for k in keys] for m in given["mentions"]] == [
        [m[k] for k in keys] for m in own[0]["mentions"]
    ]
    assert "mine" not in json.dumps(given)
    assert (given["source"], given["topic"]) == ({"page": 3}, "story-1")
    assert "story-1" not in (none["topic"], empty["topic"], raw["topic"])
    assert none["mentions"] == empty["mentions"] == []


def test_offsets_index_the_untouched_text(written):
    raw = written[2][-1]
    assert raw["text"] == (ARTICLES / "museum.txt").read_text(encoding="utf-8")
    fillers = [filler for m in raw["mentions"] for filler in m.get("roles", [])]
    assert fillers
    assert all(raw["text"][m["start"] : m["end"]] == m["text"] for m in raw["mentions"] + fillers)
    assert all(0 <= m["confidence"] <= 1 and m["cluster_name"] for m in raw["mentions"])


def test_no_csv_cell_is_a_formula(written):
    project, _, documents = written
    with (project / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == sum(len(document["mentions"]) for document in documents)
    assert (rows[2]["document"], rows[2]["text"]) == ("'@a", "'=1+1")
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_conll_holds_the_same_chains(written):
    project, _, documents = written
    [conll] = read_conll(project / "out.conll").values()
    chains = [m["cluster"][1:] for document in documents for m in document["mentions"]]
    assert {c: len(spans) for c, spans in conll.chains.items()} == {
        c: chains.count(c) for c in chains
    }
    assert conll.chains[chains[1]][0][0] > conll.chains[chains[2]][0][1]


def test_a_failed_write_leaves_the_old_output(resolver, tmp_path, monkeypatch):
    def full_disk(_):
        yield "half"
        raise OSError("disk full")

    monkeypatch.setitem(outputs._WRITERS, "csv", full_disk)
    (path := tmp_path / "out.csv").write_text("old")
    with pytest.raises(OSError, match="disk full"):
        outputs.save(resolver.resolve([]), path)
    assert path.read_text() == "old"
