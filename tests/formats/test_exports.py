"""Files as analysts' tools write them. Those in files/ are invented and model-labelled."""

import gzip
import io
import json
import sys
import zipfile
from datetime import date, datetime
from pathlib import Path

import pandas
import polars
import pytest

from hgcn.formats import inputs
from hgcn.formats.columns import Columns
from hgcn.formats.folders import find_inputs
from hgcn.formats.intake import take_in
from hgcn.formats.tables import frame_rows
from hgcn.records.jsonl import Entry
from hgcn.runtime.errors import InputError

FILES = Path(__file__).parent / "files"
SANK, DIED = "A ferry sank off Lesbos on Monday.", "Ten died when a ferry capsized."


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads `content` from a file called `name`, or from a pipe if that is "-"."""
    monkeypatch.chdir(tmp_path)

    def read(name, content, format=None, **options):
        content = content.encode() if isinstance(content, str) else content
        if name == "-":
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        else:
            Path(name).write_bytes(content)
        return inputs.read_inputs([Path(name)], format, Columns(**options))

    return read


def case(name):
    return inputs.read_inputs([FILES / name])


def texts(documents):
    return [document.text for document in documents]


@pytest.mark.parametrize("way", ["named", "piped", "gzipped", "gzipped and piped"])
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("array.json", [SANK, DIED]),
        ("pretty.json", [SANK]),
        ("excel-unicode.txt", [SANK, DIED]),
        ("title-row.csv", [SANK]),
        ("us-dates.csv", [SANK, DIED]),
        ("opening-quote.tsv", ['"We are sorry," the captain said.', DIED]),
        ("swallowed-rows.tsv", ['"We are sorry for the loss', DIED, 'He is 6 ft 2"', SANK]),
        ("cut-emoji.jsonl", ["cut emoji \ufffd here"]),
        ("null-text.jsonl", ["A ferry sank off Tarvos on Monday.", ""]),
        ("page.html", ["A ferry sank off Tarvos on Monday."]),
    ],
)
def test_texts(read, name, expected, way):
    content = (FILES / name).read_bytes()
    if "gzipped" in way:
        name, content = f"{name}.gz", gzip.compress(content)
    assert texts(read("-" if "piped" in way else name, content)) == expected


@pytest.mark.parametrize("name", ["news-service.json", "archive-export.csv"])
def test_usual_names(name):
    assert [(d.title, d.outlet, d.day, d.text[:7]) for d in case(name)] == [
        ("Ferry sinks off Corvo", "Corvo Courier", date(2024, 3, 4), "A ferry"),
        ("Ten dead at sea", "Island Herald", date(2024, 3, 5), "Ten peo"),
    ]


@pytest.mark.parametrize(
    "value",
    [
        [SANK, DIED],
        {"response": {"total": 2, "results": [{"body": SANK}, {"body": DIED}]}},
        {"description": "My search", "items": [{"summary": "x", "body": SANK}, {"text": DIED}]},
        {"content": [{"content": SANK}, {"content": DIED}]},
        {"id": {"0": "a", "1": "b"}, "text": {"0": SANK, "1": DIED}},
        {"text": [SANK, DIED]},
    ],
)
def test_shapes_of_json(read, value):
    assert texts(read("-", json.dumps(value, indent=2))) == [SANK, DIED]


@pytest.mark.parametrize(
    "prose",
    [
        "Text, photos and video by our staff\nA ferry sank, police said.",
        "Ferry sinks\nSource: wire | Date: Monday\nTen died.",
        "Date, time\nMonday, noon",
        "[Updated] A ferry sank.",
        '["Sorry"] was all he said.',
        "BMW recalls cars.",
        "Sinkings\n| Date | Source |\n| Monday | wire |",
        "| Date | Source |\n| Monday | wire |\nTen died.",
        "",
    ],
)
def test_prose_is_one_text(read, prose):
    assert texts(read("-", prose)) == [prose]


def test_a_quoted_tsv_keeps_its_line_breaks_and_tabs(read):
    [document] = read("a.tsv", 'id\ttext\na\t"One ""a"".\n\tTwo."\n')
    assert document.text == 'One "a".\n\tTwo.'


def test_two_possible_texts_are_refused_until_one_is_named(read):
    table = "Content,Body,key,topic\na,b,k,sport"
    with pytest.raises(InputError, match="each of Content, Body could be the text.*--column"):
        read("a.csv", table)
    [document] = read("a.csv", table, named={"text": "body", "id": "key", "topic": ""})
    assert (document.text, document.id, document.topic) == ("b", "k", None)
    assert document.model_extra == {"Content": "a", "key": "k", "own_topic": "sport"}
    with pytest.raises(InputError, match="no input has a column named 'when'"):
        read("a.csv", "text\na", named={"date": "when"})


def test_text_wins_with_a_notice(read, caplog):
    assert texts(read("a.csv", "body,text\na,b")) == ["b"]
    assert "each of text, body could be the text" in caplog.text


def test_a_nested_field_can_be_named(read):
    content = json.dumps({"hits": [{"fields": {"words": SANK}}]})
    assert texts(read("a.json", content, named={"text": "fields.words"})) == [SANK]


def test_a_row_of_data_is_not_taken_for_the_header(read):
    with pytest.raises(InputError, match="no column named text"):
        read("a.csv", "id,kind,words\n1,article,a\n2,article,b")


@pytest.mark.parametrize("name", ["nan-topic.jsonl", "na-topic.csv"])
def test_a_missing_topic_is_no_topic(name):
    assert [document.topic for document in case(name)] == [None] * 6


def test_missing_ids_and_texts(read):
    found = read("a.csv", "id,text,date\nNA,nan,NaT\nNULL,b,0001-01-01T00:00:00Z")
    assert [(d.id, d.text, d.date) for d in found] == [("1", "", None), ("2", "b", None)]


@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("us-dates.csv", ["2024-03-04", "2024-03-15"]),
        ("epoch-ms.jsonl", ["2024-02-05"]),
        ("compact-date.jsonl", ["2019-11-19"]),
    ],
)
def test_dates(name, days):
    assert [document.date for document in case(name)] == days


def test_only_a_column_that_stays_ambiguous_is_refused(read):
    table = "date,text\n03/04/2024,a\n"
    assert read("a.csv", table + "15/04/2024,b")[0].date == "2024-04-03"
    assert read("a.csv", table, date_order="mdy")[0].date == "2024-03-04"
    for more in ("", "15/04/2024,b\n04/15/2024,c"):
        with pytest.raises(InputError, match="a.csv:2: .*2024-04-03 or 2024-03-04.*--date-order"):
            read("a.csv", table + more)


def test_a_usual_name_that_holds_something_else_passes_through(read):
    [document] = read("a.jsonl", '{"text": "a", "published": true, "link": {"to": 1}}')
    assert (document.date, document.url, document.model_extra["published"]) == (None, None, True)


ROWS = {"Body": [SANK, None], "id": [7, None], "date": [datetime(2024, 3, 4, 9), None]}


@pytest.mark.parametrize(
    "frame",
    [
        pandas.DataFrame(ROWS),
        pandas.DataFrame(ROWS).convert_dtypes().set_index("id"),
        polars.DataFrame(ROWS),
        polars.DataFrame(ROWS).lazy(),
        polars.DataFrame(ROWS).to_arrow(),
    ],
    ids=lambda frame: type(frame).__name__,
)
def test_frames(frame):
    table = [Entry("", str(n), row) for n, row in enumerate(frame_rows(frame), 1)]
    found = [(d.id, d.text, d.day) for _, d in take_in([table], Columns())]
    assert found == [("7", SANK, date(2024, 3, 4)), ("2", "", None)]


@pytest.mark.parametrize("name", ["a.parquet", "-"])
def test_parquet(read, name):
    content = pandas.DataFrame(ROWS).to_parquet()
    found = [(d.id, d.text, d.day) for d in read(name, content)]
    assert found == [("7", SANK, date(2024, 3, 4)), ("2", "", None)]
    with pytest.raises(InputError, match="not readable as Parquet"):
        read(name, content[:-9])


def test_a_saved_page_has_its_title_date_and_outlet(read):
    paragraph = "Rescuers searched the water off Corvo all night, and found %d more survivors."
    [page] = read(
        "a.htm",
        f"""<html><head><title>Ferry sinks | Corvo Courier</title>
        <meta property="og:site_name" content="Corvo Courier">
        <meta property="article:published_time" content="2024-03-04T18:20:00Z">
        <link rel="canonical" href="https://courier.example/ferry"></head>
        <body><nav><a href="/">Home</a></nav><article><h1>Ferry sinks</h1>
        {"".join(f"<p>{paragraph % n}</p>" for n in range(2, 7))}</article>
        <footer>Copyright 2021</footer></body></html>""",
    )
    assert (page.title, page.date, page.source) == ("Ferry sinks", "2024-03-04", "Corvo Courier")
    assert page.url == "https://courier.example/ferry"
    assert page.text.split("\n\n") == ["Ferry sinks", *(paragraph % n for n in range(2, 7))]


def zipped(member):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(member, "x")
    return content.getvalue()


@pytest.mark.parametrize("name", ["-", "a.txt"])
@pytest.mark.parametrize(
    ("content", "what"),
    [
        ("%PDF-1.4\n1 0 obj", "a PDF file"),
        (zipped("word/document.xml"), "a Word document"),
        (zipped("xl/workbook.xml"), "a spreadsheet"),
        (r"{\rtf1 A ferry sank.}", "an RTF document"),
        ('<?xml version="1.0"?>\n<rss version="2.0"></rss>', "an RSS or Atom feed"),
        ("<feed><entry/></feed>", "an RSS or Atom feed"),
    ],
    ids=lambda value: value if str(value).startswith("a") else "",
)
def test_other_formats_are_refused_by_name(read, name, content, what):
    with pytest.raises(InputError, match=f"{what}, which hgcn does not read"):
        read(name, content)


def test_bad_gzip(read, monkeypatch):
    content = gzip.compress(b"word " * 100)
    with pytest.raises(InputError, match="a damaged gzip file"):
        read("a.gz", content[:-9])
    monkeypatch.setattr(inputs, "MOST_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="unpacks past 100 bytes"):
        read("a.gz", content)


def test_a_mixed_file_is_refused_with_its_line():
    with pytest.raises(InputError, match=r"mixed-encoding\.csv:3: a byte that is not UTF-8"):
        case("mixed-encoding.csv")


def test_a_folder_follows_links_and_names_what_it_leaves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = "README.md LICENSE licence-plates.txt p.html p_files/ad.html ../far/b.txt ../not.txt"
    for name in names.split():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_text("Text.")
    for link, target in {"more": "../far", "up": "..", "gone.txt": "x", "loop": "loop"}.items():
        Path("in", link).symlink_to(target)
    files, skipped = find_inputs([Path("in")])
    assert list(map(str, files)) == ["in/licence-plates.txt", "in/more/b.txt", "in/p.html"]
    assert {reason: [path.name for path in paths] for reason, paths in skipped.items()} == {
        "files about the folder": ["LICENSE", "README.md"],
        "broken links": ["gone.txt", "loop"],
        "the parts of saved pages": ["p_files"],
        "links to an enclosing folder": ["up"],
    }
