"""The commands, with the tiny model."""

import csv
import json

import pytest

from tests.support import ARTICLES, Project, read_jsonl, write_jsonl

ROW = {
    "text": "A ferry sank.",
    "title": "Ferry lost",
    "source": "Herald",
    "url": "https://a.example",
}
STORE = ("--store", "news.db")


@pytest.fixture
def here(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def model(finished):
    return "--model", finished / "data/export"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_store_gives_what_a_run_without_one_gives(here, model):
    plain = here.output("resolve", ARTICLES, *model)
    assert json.loads(plain.splitlines()[0])["mentions"]
    assert here.output("resolve", ARTICLES, *model, *STORE) == ""
    assert here.output("resolve", *STORE, stdin="This is not read.") == plain
    assert "Nothing has changed" in here.invoke("resolve", ARTICLES, *model, *STORE).stderr
    assert "made by another model" in here.error("remove", ARTICLES / "comet.txt", *STORE)


def test_a_days_work(here, model):
    for text in ("A ferry sank off Lesbos.", "Astronomers found a comet."):
        here.output("resolve", "-", *STORE, *model, "--changes", "new.csv", stdin=text)
    assert [(r["change"], r["id"]) for r in rows(here / "new.csv") if r["kind"] == "story"] == [
        ("new", "story-2")
    ]
    here.output("correct", "same", "story-2", "story-1", "--note", "=1+1", *STORE, *model)
    assert "merged  story  story-2  into story-1" in here.output("changes", *STORE)
    here.output("corrections", *STORE, "-o", "corrections.csv")
    assert [row["note"] for row in rows(here / "corrections.csv")] == ["'=1+1"]
    here.output("undo", 1, *STORE, *model)
    here.output("resolve", *STORE, "-o", "all.jsonl")
    ferry, comet = read_jsonl(here / "all.jsonl")
    assert (ferry["topic"], comet["topic"]) == ("story-1", "story-3")
    here.output("remove", ferry["id"], *STORE, *model)
    here.output("rebuild", *STORE, *model)
    assert json.loads(here.output("resolve", *STORE)) == comet


def test_rows_with_no_id_do_not_replace_yesterdays(here, model):
    for text in ("A ferry sank.", "A comet came."):
        write_jsonl(here / "today.jsonl", [ROW | {"text": text}])
        here.output("resolve", "today.jsonl", *STORE, *model)
    found = [json.loads(line) for line in here.output("resolve", *STORE).splitlines()]
    assert [{key: d[key] for key in ROW} for d in found] == [ROW, ROW | {"text": "A comet came."}]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resolve", *STORE], "no such store"),
        (["resolve", ARTICLES, "--store", "a.jsonl", "-o", "a.jsonl"], "is the store"),
        (["changes", "--store", "."], "cannot be opened"),
    ],
)
def test_refusals(here, arguments, message):
    assert message in here.error(*arguments)
    assert not list(here.folder.iterdir())
