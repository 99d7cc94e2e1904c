import csv
from pathlib import Path

import pandas
import pytest

from hgcn.formats import intake
from hgcn.formats.folders import find_inputs
from hgcn.formats.inputs import read_inputs
from tests.support import Project

TEXT = 'One, "two";\nthree é'
QUOTED = '"One, ""two"";\nthree é"'


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("a.csv", f"id,text,date\nx,{QUOTED},\n", "utf-8"),
        ("a.CSV", f"ID; Text ;\r\n\r\nx ;{QUOTED};\r\n;;\r\n", "utf-8-sig"),
        ("a.csv", f"sep=;\nid;text\nx;{QUOTED}", "cp1252"),
        ("a.csv", f"My articles,\n,\nid,text\nx,{QUOTED}", "utf-8"),
        ("a.tsv", f"text\tid\ttokens\n{QUOTED}\tx\t12\n", "utf-16"),
        (
            "a.jsonl",
            '\r\n{"Id": "x", "Text": "One, \\"two\\";\\nthree é", "mentions": null}',
            "utf-8-sig",
        ),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content, encoding):
    (path := tmp_path / name).write_bytes(content.encode(encoding))
    [document] = read_inputs([path])
    assert (document.id, document.text, document.date) == ("x", TEXT, None)
    assert "mentions" not in document.model_fields_set


def test_a_folder_gives_each_file_once_and_names_what_it_skips(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("my news/a b.txt", "my news/deep/c.md", "my news/.hidden.txt", "my news/d.png"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(b"one\r\ntwo")
    files, skipped = find_inputs([Path("my news"), Path("my news/deep/c.md")])
    found = {document.id: document.text for document in read_inputs(files)}
    assert found == dict.fromkeys(["my news/a b.txt", "my news/deep/c.md"], "one\r\ntwo")
    assert skipped == {"files of another type": [Path("my news/d.png")]}


def test_a_long_cell_is_read_and_the_limit_of_the_process_stays(tmp_path):
    (path := tmp_path / "a.csv").write_text("text\n" + "word " * 50_000)
    before = csv.field_size_limit()
    assert len(read_inputs([path])[0].text) == 250_000 > before
    assert csv.field_size_limit() == before


MENTION = '{"text": "a b", "mentions": [{"kind": "event", "start": %d, "end": %d}]}'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.jsonl",
            '{"id": 1, "text": ""}\n{"id": "1", "text": ""}',
            "a.jsonl:2: the id '1' is used twice, first at a.jsonl:1",
        ),
        ("a.jsonl", MENTION % (0, 9), "a.jsonl:1: [0, 9] is not a span of a text of 3"),
        ("a.jsonl", MENTION % (1, 2), "a.jsonl:1: the mention at 1 is only white space"),
        ("a.jsonl", '{"text": ""}\n{"text": "cut', "a.jsonl:2: Invalid JSON"),
        ("a.jsonl", "[1]", "a.jsonl:1, item 1: expected an object"),
        ("a.csv", "", "a.csv: no documents"),
        ("a.jsonl", "\n", "a.jsonl: no documents"),
        ("a.txt", "\x89PNG\0", "a.txt:1: binary data"),
        ("a.txt", "x" * 101, "a.txt: 101 characters, past the limit of 100"),
        ("a.csv", "id,words\n1,x", "a.csv:1: the header has no column named text"),
        ("a.csv", 'id,text\n1,"a\nb"\n2,"open', "a.csv:4: a broken row"),
        ("a.csv", "id,text\n1,one, two", "a.csv:2: a broken row: 3 cells, under a header of 2"),
        ("a.csv", "text,date\nx,3/4/2020", "a.csv:2: the date '3/4/2020' could be"),
    ],
)
def test_bad_input_is_named_before_the_model_loads(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr(intake, "MOST_CHARACTERS", 100)
    (tmp_path / name).write_text(content)
    (tmp_path / "out").write_text("old")
    assert message in Project(tmp_path).error("resolve", name, "-o", "out", "--model", "absent")
    assert (tmp_path / "out").read_text() == "old"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("in/a.txt -o in/../in/a.txt", "is also an input"),
        ("in --html link", "link: is also an input"),
        ("in -o x --csv ./x", "two outputs have the same path"),
        ("in -o in", "in: is a folder"),
        ("in -o in/a.txt/x", "cannot be written"),
        ("absent -o x", "absent: no such file or folder"),
    ],
)
def test_bad_paths(tmp_path, arguments, message):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.txt").write_text("Text.")
    (tmp_path / "link").symlink_to("in/a.txt")
    assert message in Project(tmp_path).error("resolve", *arguments.split())
    assert (tmp_path / "in/a.txt").read_text() == "Text."


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.csv", "a.tsv.gz", "a.parquet"])
def test_a_file_that_is_too_long_to_hold_keeps_every_row_and_field(tmp_path, monkeypatch, name):
    monkeypatch.setattr("hgcn.runtime.streams._HELD", 3)
    rows = [
        {"text": f"Café {n} shut.", "title": f"T{n}", "source": f"S{n}", "url": f"http://a/{n}"}
        for n in range(10)
    ]
    frame, path = (
        pandas.DataFrame(rows).assign(date=["01/02/2024"] * 9 + ["13/02/2024"]),
        tmp_path / name,
    )
    if "json" in name:
        frame.to_json(path, orient="records", lines=name == "a.jsonl")
    elif "sv" in name:
        frame.to_csv(path, sep="," if name == "a.csv" else "\t", index=False, encoding="cp1252")
    else:
        frame.to_parquet(path)
    documents = read_inputs([path])
    assert [document.model_dump(include=set(rows[0])) for document in documents] == rows
    assert (documents[0].date, documents[-1].date) == ("2024-02-01", "2024-02-13")
