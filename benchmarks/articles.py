"""The user's whole articles, in each format that `resolve` reads."""

import csv
import gzip
import json
from collections.abc import Iterator
from html import escape
from itertools import islice
from pathlib import Path

import pyarrow
import pyarrow.parquet

from hgcn.records.jsonl import json_lines

Article = dict[str, str | None]
SHORT = Path("corpora/articles")
FEW = 10  # whole articles, for a small input
_FIELDS = ("title", "date", "source", "url", "text")  # and no topic, so that stories are found


def read_articles(path: Path, most: int) -> list[Article]:
    with path.open(encoding="utf-8-sig") as file:
        rows = islice(json_lines(file, path), most)
        return [{"id": f"a{n}"} | {field: row.get(field) for field in _FIELDS} for n, row in rows]


def write_jsonl(articles: list[Article], path: Path) -> Path:
    path.write_text("".join(json.dumps(article) + "\n" for article in articles))
    return path


def write_each_format(articles: list[Article], folder: Path) -> Iterator[tuple[str, Path]]:
    folder.mkdir()
    yield "JSONL", (lines := write_jsonl(articles, folder / "all.jsonl"))
    (path := folder / "all.jsonl.gz").write_bytes(gzip.compress(lines.read_bytes(), 1))
    yield "gzipped JSONL", path
    (path := folder / "all.json").write_text(json.dumps(articles))
    yield "JSON", path
    with (path := folder / "all.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([articles[0].keys(), *(row.values() for row in articles)])
    yield "CSV", path
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(articles), path := folder / "all.parquet")
    yield "Parquet", path
    for name, suffix, shown in (("text files", "txt", str), ("web pages", "html", _page)):
        (path := folder / suffix).mkdir()
        for article in articles:
            (path / f"{article['id']}.{suffix}").write_text(shown(article["text"] or ""), "utf-8")
        yield name, path


def _page(text: str) -> str:
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
    return f'<html><meta charset="utf-8"><body><article>{paragraphs}</article></body></html>'
