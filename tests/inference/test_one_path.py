"""`predict`, on stored annotations and vectors, against `resolve` on the text."""

import pytest

from tests.support import read_jsonl, write_jsonl


def groups(documents):
    stories, clusters = {}, {}
    for d in documents:
        stories.setdefault(d["topic"], set()).add(d["id"])
        for m in d["mentions"]:
            clusters.setdefault(m["cluster"], set()).add((d["id"], m["kind"], m["start"], m["end"]))
    return [set(map(frozenset, found.values())) for found in (stories, clusters)]


@pytest.mark.parametrize("chunk_words", [8000, 60])
@pytest.mark.parametrize("setting", ["finished", "paper"])
def test_predict_and_resolve_give_the_same_clusters(
    request, tmp_path, monkeypatch, setting, chunk_words
):
    monkeypatch.setattr("hgcn.inference.chunks.CHUNK_WORDS", chunk_words)
    project = request.getfixturevalue(setting).copy(tmp_path / "project")
    corpus = read_jsonl(project / "data/corpus.jsonl")
    last = next(d for d in corpus if d["split"] == "test")
    corpus.append(last | {"id": "copy", "text": last["text"] + "\n"})
    write_jsonl(project / "data/corpus.jsonl", corpus)
    project.set({"detector.epochs": 40}).run("annotate")
    for stem, hidden in (("test", {"topic"}), ("test.predicted", {"topic", "mentions"})):
        test = [{k: d[k] for k in d.keys() - hidden} for d in corpus if d["split"] == "test"]
        write_jsonl(project / "test.jsonl", test)
        project.output("resolve", "test.jsonl", "--model", "data/export", "-o", "out.jsonl")
        resolved = read_jsonl(project / "out.jsonl")
        assert any("copy_of" in document for document in resolved)
        assert max(map(len, groups(resolved)[1])) > 2
        assert groups(resolved) == groups(read_jsonl(project / f"data/predictions/{stem}.jsonl"))
