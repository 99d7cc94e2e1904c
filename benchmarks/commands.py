"""Each feature through the command line, as a whole process, on a small and a large input."""

import json
import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.articles import Article, write_each_format, write_jsonl
from benchmarks.processes import Cost, run_module
from hgcn.records.document import Document, Mention
from hgcn.records.jsonl import write_records
from hgcn.stages.common import STAGES

Costs = Iterator[tuple[str, Cost]]
_OUTPUTS = {"--output": "jsonl", "--conll": "conll", "--html": "html"} | dict.fromkeys(
    "--csv --stories --events --entities --roles --timelines --disagreements --exclusives "
    "--resolved-text".split(),
    "csv",
)
_SCORED = 200_000  # mentions


def run_hgcn(*arguments: object, cores: int = 0) -> Cost:
    return run_module("hgcn", *arguments, cores=cores)[0]


def formats(articles: list[Article], folder: Path) -> Costs:
    for name, path in write_each_format(articles, folder / "formats"):
        yield f"`resolve`, {name}", run_hgcn("resolve", path, "-o", folder / "out.jsonl")


def store(articles: list[Article], more: list[Article], folder: Path) -> Costs:
    at = "--store", folder / "news.db"
    for name, some in (("make a store", articles), (f"add {len(more)} to it", more)):
        yield name, run_hgcn("resolve", write_jsonl(some, folder / "in.jsonl"), *at)
    for option, suffix in _OUTPUTS.items():
        output = folder / f"{option.strip('-')}.{suffix}"
        yield f"`{option}` from it", run_hgcn("resolve", *at, option, output)
    with (folder / "output.jsonl").open(encoding="utf-8") as result:
        story = json.loads(next(result))["topic"]
    yield "`timeline`", run_hgcn("timeline", story, *at)
    yield "`disagreements`", run_hgcn("disagreements", *at)
    yield "`changes`", run_hgcn("changes", *at)
    yield "`correct`", run_hgcn("correct", "same", articles[0]["id"], articles[1]["id"], *at)
    yield "`remove`", run_hgcn("remove", articles[2]["id"], *at)


def score(folder: Path) -> Costs:
    files = [folder / "key.jsonl", folder / "response.jsonl"]
    for seed, file in enumerate(files, 1):
        write_records(file, _labelled(seed))
    yield f"`score`, {_SCORED:,} mentions", run_hgcn("score", *files)


def stages(folder: Path) -> Costs:
    """The whole pipeline from nothing, outside DVC."""
    shutil.copytree("corpora", folder / "corpora")
    shutil.copy("params.yaml", folder)
    for stage in STAGES:
        yield f"`{stage}`", run_module("hgcn", stage, folder=folder)[0]


def _labelled(seed: int) -> list[Document]:
    """Random chains of very uneven size. Two seeds disagree on a fifth of the mentions."""
    shared, own, per_document = random.Random(0), random.Random(seed), 100

    def mention(start: int) -> Mention:
        chain = int(_SCORED / 2 * shared.random() ** 4)
        chain = own.randrange(_SCORED // 2) if own.random() < 0.1 else chain
        return Mention(kind="event", start=start, end=start + 1, cluster=str(chain))

    return [
        Document(text="x" * per_document, mentions=list(map(mention, range(per_document))))
        for _ in range(_SCORED // per_document)
    ]
