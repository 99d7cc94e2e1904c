"""Whole runs, and their outputs as the inputs of later ones."""

import gzip
import json
import stat
from pathlib import Path

import pandas
import pytest
import spacy

import hgcn
from hgcn.formats.folders import find_inputs
from hgcn.formats.inputs import read_inputs
from hgcn.formats.own_outputs import MARK
from tests.support import ARTICLES, Project, read_jsonl, write_jsonl

FILES = Path(__file__).parent / "files"
SANK = "A ferry sank off Lesbos on Monday, killing ten people."


@pytest.fixture(scope="module")
def result(resolver):
    own = {"title": {"rendered": "Chess"}, "score": float("nan"), "topic": "story-9"}
    return resolver.resolve([SANK, {"text": "Weller won.", "mentions": []} | own])


@pytest.fixture
def out(result, tmp_path):
    hgcn.save(result, tmp_path / "out.jsonl")
    return tmp_path / "out.jsonl"


def given(*paths):
    documents = read_inputs(list(paths))
    return [(d.topic, "mentions" in d.model_fields_set) for d in documents]


def test_what_was_found_is_forgotten_and_what_was_given_stays(out):
    assert given(out) == [(None, False), ("story-9", True)]


def test_a_users_corrections_count_as_given(out):
    first, _ = read_jsonl(out)
    write_jsonl(out, [first | {"topic": "ferry", "mentions": first["mentions"][1:]}])
    assert given(out) == [("ferry", True)]


def test_a_result_of_the_first_release_loses_its_story_number(out):
    first, _ = read_jsonl(out)
    del first[MARK]
    assert given(write_jsonl(out, [first])) == [(None, True)]


def test_two_results_share_no_story_or_id(out, tmp_path):
    first, _ = read_jsonl(out)
    other = write_jsonl(tmp_path / "other.jsonl", [first | {"text": SANK.upper()}])
    documents = read_inputs([out, other])
    assert [(d.id, d.topic) for d in documents[::2]] == [("1", None), (f"{other}:1", None)]


def test_outputs_left_in_the_input_folder_add_nothing(resolver, tmp_path):
    (tmp_path / "a.txt").write_text(SANK)
    result = resolver.resolve(read_inputs([tmp_path / "a.txt"]))
    for suffix in ("jsonl", "csv", "html", "conll"):
        hgcn.save(result, tmp_path / f"out.{suffix}")
    assert [d.text for d in read_inputs(find_inputs([tmp_path]).files)] == [SANK]
    assert "an output of hgcn" in Project(tmp_path).error("resolve", "out.csv")


def test_the_output_is_json_and_keeps_odd_fields(out):
    lines = out.read_text(encoding="utf-8").splitlines()
    first, second = (json.loads(line, parse_constant=pytest.fail) for line in lines)
    assert (second["title"], second["score"]) == ({"rendered": "Chess"}, None)
    ferry = next(m for m in first["mentions"] if m["text"] == "ferry")
    assert SANK[slice(*ferry["phrase"])] == "A ferry"
    assert all(("type" in m) == (m["kind"] == "entity") for m in first["mentions"])


def test_a_replaced_output_keeps_its_permissions(result, out):
    out.chmod(0o600)
    hgcn.save(result, out)
    assert stat.S_IMODE(out.stat().st_mode) == 0o600


def test_a_name_gets_its_format_or_is_refused(result, out, tmp_path):
    hgcn.save(result, packed := tmp_path / "out.jsonl.gz")
    assert gzip.decompress(packed.read_bytes()) == out.read_bytes()
    for suffix in ("xlsx", "tsv", "pdf"):
        error = Project(tmp_path).error("resolve", out, "-o", f"x.{suffix}")
        assert f"does not write .{suffix}" in error


def test_empty_and_foreign_texts_pass_through_alone(resolver, caplog):
    rows = [*read_jsonl(FILES / "not-english.jsonl"), {"id": "d", "text": None}, float("nan")]
    documents = resolver.resolve(rows).documents
    assert [bool(d.mentions) for d in documents] == [False, False, True, False, False]
    assert documents[0].text == rows[0]["text"]
    assert len({d.story for d in documents}) == 5
    assert not any(d.copy_of for d in documents)
    assert "2 documents not in English unresolved: a (de), b (es)" in caplog.text
    assert "2 documents with no text unresolved: d, 5" in caplog.text


def test_a_frame_gives_its_rows(resolver):
    frame = pandas.DataFrame({"words": [SANK], "key": ["a"]})
    [document] = resolver.resolve(frame, columns={"text": "words", "id": "key"}).documents
    assert (document.id, document.text) == ("a", SANK)


def test_a_docs_json_keeps_the_clusters(resolver):
    resolver.resolve(doc := spacy.blank("en")(SANK))
    clusters = [span["kb_id"] for span in doc.to_json()["spans"]["hgcn_events"]]
    assert clusters == [span.id_ for span in doc.spans["hgcn_events"]]
    assert clusters[0].startswith("v")


def test_yesterdays_result_and_a_new_article_make_one_story(resolver, tmp_path):
    old, new = (ARTICLES / f"flood-{name}.txt" for name in ("courier", "herald"))
    hgcn.save(resolver.resolve(read_inputs([old])), out := tmp_path / "out.jsonl")
    assert len(resolver.resolve(read_inputs([out, new])).stories) == 1


def test_join_topics(tmp_path):
    old, new = read_inputs([ARTICLES / f"flood-{name}.txt" for name in ("courier", "herald")])
    rows = [{"text": old.text, "topic": "flood"}, {"text": new.text}]
    write_jsonl(tmp_path / "in.jsonl", [row | {"mentions": []} for row in rows])
    for option, story in (([], "story-1"), (["--join-topics"], "flood")):
        lines = Project(tmp_path).output("resolve", "in.jsonl", *option).splitlines()
        assert [json.loads(line)["topic"] for line in lines] == ["flood", story]


def test_min_confidence(resolver, tmp_path):
    texts = [SANK, "Ten people died on Monday when a ferry sank near Lesbos."]
    rows = [{"text": text, "topic": "ferry"} for text in texts]
    assert resolver.resolve(rows).events[0].sources == 2
    assert resolver.resolve(rows, min_confidence=1).events[0].sources == 1
    for bad in (-0.1, 50, float("nan")):
        with pytest.raises(hgcn.InputError, match="expected 0 to 1"):
            resolver.resolve(rows, min_confidence=bad)
        refusal = Project(tmp_path).invoke("resolve", "--min-confidence", bad)
        assert "expected 0 to 1" in refusal.stderr
