import csv
import json
import subprocess
import sys
from datetime import date

import pandas
import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow.parquet import read_table

import hgcn
from hgcn.formats.answers import sorting
from hgcn.formats.answers.answered import Answers
from hgcn.formats.answers.tables import TABLES
from hgcn.formats.folders import find_inputs
from hgcn.formats.inputs import read_inputs
from tests.support import ARTICLES, Project, read_jsonl, write_jsonl


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("name", TABLES)
def test_every_form_holds_the_same_rows(flood, name, tmp_path):
    rows = [row._asdict() for row in flood.table(name)]
    hgcn.save(flood, tmp_path / "t.parquet", name)
    hgcn.save(flood, tmp_path / "t.csv", name)
    assert rows
    assert read_table(tmp_path / "t.parquet").to_pylist() == rows
    assert [list(row) for row in read_csv(tmp_path / "t.csv")] == [list(row) for row in rows]
    assert flood.to_pandas(name).shape == (len(rows), len(rows[0]))
    (tmp_path / "a.txt").write_text("A ferry sank.")
    assert find_inputs([tmp_path])[0] == [tmp_path / "a.txt"]


@pytest.mark.parametrize("name", TABLES)
def test_an_empty_result_keeps_its_columns_and_types(flood, name, tmp_path):
    empty = Answers([], [], {})
    hgcn.save(empty, tmp_path / "t.parquet", name)
    hgcn.save(empty, tmp_path / "t.csv", name)
    assert read_table(tmp_path / "t.parquet").schema == flood.table(name).to_arrow().schema
    assert list(pandas.read_csv(tmp_path / "t.csv")) == flood.table(name).columns
    assert list(empty.to_pandas(name)) == flood.table(name).columns


def test_columns_have_real_types(flood):
    schema = flood.table("events").to_arrow().schema
    assert [schema.field(name).type for name in ("day", "sources", "participant_ids")] == [
        pyarrow.date32(),
        pyarrow.int64(),
        pyarrow.list_(pyarrow.string()),
    ]
    assert flood.to_pandas().day.dt.year.min() == 2009


def test_stories_entities_and_roles(flood):
    story = next(iter(flood.table("stories")))
    assert story[2:8] == (2, 3, 3, "d1", date(2024, 3, 5), date(2024, 3, 8))
    assert (story.main_event_id, story.events, story.disagreements) == ("killed", 4, 1)
    [ann] = [row for row in flood.table("entities") if row.entity == "ann"]
    assert (ann.type, ann.mentions, ann.sources, ann.stories, ann.events) == ("person", 4, 3, 2, 3)
    roles = {(r.role, r.entity, r.sources) for r in flood.table("roles") if r.event == "killed"}
    assert roles == {
        ("arg0", "flood", 2),
        ("arg1", "dead", 2),
        ("location", "leeds", 1),
        ("time", "monday", 1),
    }


@pytest.mark.parametrize("name", TABLES)
def test_no_cell_is_a_formula(collection, name, tmp_path):
    texts = ["[=1+1]:a {killed}:v 12 [people]:n .", "[=1+1]:a {killed}:v 15 [people]:n ."]
    result = collection(*({"text": text, "source": "@x", "story": "-s"} for text in texts))
    hgcn.save(result, tmp_path / "t.csv", name)
    cells = [cell for row in read_csv(tmp_path / "t.csv") for cell in row.values()]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert name == "exclusives" or any(cell.startswith("'") for cell in cells)


def test_bad_names_are_refused(flood, tmp_path):
    with pytest.raises(hgcn.InputError, match="expected one of stories, events"):
        flood.table("evnts")
    with pytest.raises(hgcn.InputError, match="a table is written as .csv or .parquet"):
        hgcn.save(flood, tmp_path / "events.html", "events")
    refused = Project(tmp_path).invoke("resolve", ARTICLES, "--events", "events.xlsx")
    assert (refused.exit_code, "does not write .xlsx" in refused.stderr) == (2, True)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers())))
def test_sorting_on_disk_is_sorting(rows):
    def key(row):
        return row[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sorting, "_RUN", 3)
        patch.setattr("hgcn.runtime.streams._HELD", 2)
        assert list(sorting.external_sort(rows, key)) == sorted(rows, key=key)


def test_jsonl_has_values_quantities_and_statuses(flood, tmp_path):
    hgcn.save(flood, path := tmp_path / "out.jsonl")
    mentions = {mention["text"]: mention for mention in read_jsonl(path)[0]["mentions"]}
    assert mentions["on Monday"]["value"] == mentions["killed"]["value"] == "2024-03-04"
    assert json.dumps(mentions["people"]["quantity"]) == "12"
    assert mentions["killed"]["status"] == "happened"
    assert not {"value", "quantity", "status"} & set(mentions["flood"])


def test_an_earlier_result_forgets_its_values_but_not_the_users(collection, tmp_path):
    result = collection({"text": "It {sank}:v on Monday .", "date": "2024-03-05"})
    result.documents[0].given.mentions[0].status = "checked"
    hgcn.save(result, path := tmp_path / "out.jsonl")
    [record] = read_jsonl(path)
    assert record["mentions"][0]["value"] == "2024-03-04"
    [document] = read_inputs([write_jsonl(path, [record | {"date": "2024-03-12"}])])
    [fields] = document.model_dump()["mentions"]
    assert (fields["status"], "value" in fields) == ("checked", False)


def test_a_run_that_writes_no_table_imports_none():
    code = "import sys, hgcn.formats.outputs; print('pyarrow' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_readmes_commands(tmp_path):
    project, store = Project(tmp_path), ["--store", "news.db"]
    project.output("resolve", *ARTICLES.glob("flood-*"), *store)
    later = ARTICLES.with_name("later-articles.csv")
    project.output("resolve", later, *store, "--events", "events.csv")
    assert "2024-03-04" in [row["date"] for row in read_csv(project / "events.csv")[:3]]
    lines = project.output("timeline", "Elena Marsh", *store).splitlines()
    assert any(line.startswith("2024-03-06 ") and "suspended" in line for line in lines)
    assert lines.index(min(lines[:-1], key=lambda line: line[:10])) == 0
    assert "  5  " in project.output("disagreements", *store)
