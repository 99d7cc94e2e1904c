"""What a store costs in quality, time and memory: python -m benchmarks.store COMMAND"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

import hgcn
from benchmarks.processes import run_module
from hgcn.evaluation.metrics import score
from hgcn.evaluation.partitions import score_documents
from hgcn.records.document import Document
from hgcn.records.jsonl import read_documents
from hgcn.records.results import Result
from hgcn.stages.common import echo_table

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_BATCHES = 5
_ADDED = 20


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("file", type=_FILE)
@click.option("--split", help="Only the documents of this split.")
@click.option("--stories-only", is_flag=True, help="Give no mentions, so that no model runs.")
@click.option("--seeds", default=1, show_default=True, help="Of the batches at random.")
def batches(file: Path, split: str | None, stories_only: bool, seeds: int) -> None:
    """One run against five batches. Each document's `topic` is its gold story, and is hidden."""
    key = [d for d in read_documents(file) if split is None or d.split == split]
    hidden: dict[str, object] = {"topic": None}
    hidden |= {"mentions": []} if stories_only else {}
    texts = [document.model_copy(update=hidden) for document in key]
    resolver = hgcn.load()
    rows = {"one run": _scores(key, whole := resolver.resolve(texts))}
    orders = {"by date": sorted(texts, key=lambda d: str(whole.document(d.id).day))}
    for seed in range(seeds):
        orders[f"at random, {seed}"] = random.Random(seed).sample(texts, len(texts))
    for name, order in orders.items():
        with hgcn.Store(resolver=resolver) as store:
            kept = defaultdict(list)
            before: list[dict[object, str]] = [{}, {}]
            for n in range(_BATCHES):
                store.add(order[n * len(order) // _BATCHES : (n + 1) * len(order) // _BATCHES])
                after = list(_ids(result := store.result()))
                for what, old, new in zip(("story", "cluster"), before, after, strict=True):
                    if old:
                        same, left = len(old.items() & new.items()), len(old.keys() & new.keys())
                        kept[f"{what} ids kept"].append(100 * same / len(old))
                        if what == "cluster":
                            kept["of the mentions still found"].append(100 * same / left)
                before = after
        rows[name] = _scores(key, result)
        rows[name] |= {what: min(shares) for what, shares in kept.items()}
        if before[1] and not any(document.mentions for document in key):
            rows[name]["F1 against one run"] = score([*_ids(whole)][1], before[1]).conll_f1
    echo_table(rows, ".1f")


@main.command()
@click.argument("pool", type=_FILE)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--documents", default=3000, show_default=True)
@click.option("--fast", is_flag=True)
@click.option("--no-mentions", is_flag=True, help="Give no mentions, so that no model runs.")
def scale(pool: Path, folder: Path, documents: int, fast: bool, no_mentions: bool) -> None:
    """A store of POOL's first documents, against one of a tenth, and then the next 20 added.

    FOLDER must be new. The large store stays there, as large.db.
    """
    folder.mkdir(parents=True)
    stretches = {
        "small": (0, documents // 10),
        "large": (0, documents),
        "alone": (documents, documents + _ADDED),
    }
    for name, stretch in stretches.items():
        with pool.open(encoding="utf-8") as lines, (folder / f"{name}.jsonl").open("w") as file:
            for line in islice(lines, *stretch):
                fields = json.loads(line) | ({"mentions": []} if no_mentions else {})
                print(json.dumps(fields), file=file)
    rows = {}
    for title, name, store in (
        (f"{documents // 10:,} documents", "small", "small"),
        (f"{documents:,} documents", "large", "large"),
        (f"{_ADDED} alone", "alone", "alone"),
        (f"{_ADDED} added", "alone", "large"),
    ):
        path = folder / f"{store}.db"
        arguments = [folder / f"{name}.jsonl", "--store", path, *["--fast"] * fast]
        cost, output = run_module("hgcn", "resolve", *arguments)
        click.echo(f"{title}: {cost}\n{output}", err=True)
        rows[title] = {"seconds": cost.seconds, "peak GB": cost.gigabytes}
        rows[title]["store MB"] = path.stat().st_size / 1e6
    echo_table(rows)


def _ids(result: Result) -> Iterator[dict[object, str]]:
    yield {document.id: document.story for document in result.documents}
    mentions = (mention for document in result.documents for mention in document.mentions)
    yield {(m.document, m.kind, m.start, m.end): m.cluster for m in mentions}


def _scores(key: list[Document], result: Result) -> dict[str, float]:
    found = [result.document(document.id) for document in key]
    gold, stories = {d.id: d.topic for d in key}, {d.id: d.story for d in found}
    scores = {"story B³": score(gold, stories).metrics["bcub"].f1}
    if any(d.mentions for d in key) and any(d.mentions for d in found):
        response = [
            own.labelled(d.story, own.mentions, [m.cluster for m in d.mentions])
            for own, d in zip(key, found, strict=True)
        ]
        marked = {mention.kind for document in key for mention in document.mentions}
        by_kind = score_documents(key, response)
        scores |= {f"{kind} F1": by_kind[kind].conll_f1 for kind in sorted(marked)}
    return scores


if __name__ == "__main__":
    main()
